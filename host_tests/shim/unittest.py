"""As much of `unittest` as the rules' tests use, for a MicroPython that has none."""

import sys


class _Raises:
    def __init__(self, kind):
        self._kind = kind

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        if kind is None:
            raise AssertionError(f"{self._kind.__name__} was not raised")
        self.exception = error
        return issubclass(kind, self._kind)


class TestCase:
    def assertEqual(self, first, second, msg=""):
        self.assertTrue(first == second, f"{first!r} != {second!r} {msg}")

    def assertIn(self, member, container, msg=""):
        self.assertTrue(member in container, f"{member!r} is not in {container!r} {msg}")

    def assertTrue(self, value, msg=""):
        if not value:
            raise AssertionError(msg)

    def assertRaises(self, kind):
        return _Raises(kind)


class TestResult:
    testsRun = failed = 0

    def wasSuccessful(self):
        return not self.failed


def main(module):
    result = TestResult()
    for case in module.__dict__.values():
        if isinstance(case, type) and issubclass(case, TestCase):
            for name in sorted(dir(case)):
                if name.startswith("test"):
                    _run(case, name, result)
    return result


def _run(case, name, result):
    result.testsRun += 1
    try:
        getattr(case(), name)()
    except Exception as error:
        result.failed += 1
        print(f"FAIL: {case.__name__}.{name}")
        sys.print_exception(error)
