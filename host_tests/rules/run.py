"""Runs the rules' tests on MicroPython: `micropython host_tests/rules/run.py`."""

import os
import sys

_NEEDS_PYTEST = "test_on_micropython.py"


def run(checkout):
    """Whether every test passed. The shim comes last, so micropython-lib's `unittest` wins."""
    tests = checkout + "/host_tests"
    sys.path[:0] = [checkout + "/firmware", tests]
    sys.path.append(tests + "/shim")
    import unittest

    ran, passed = 0, True
    for name in sorted(os.listdir(tests + "/rules")):
        if name.startswith("test_") and name != _NEEDS_PYTEST:
            result = unittest.main(__import__("rules." + name[:-3], None, None, ("*",)))
            ran += result.testsRun
            passed = passed and result.wasSuccessful()
    print(f"{ran} tests ran with {unittest.__file__}:", "all passed" if passed else "FAILED")
    return passed and ran > 0


if __name__ == "__main__":
    sys.exit(0 if run(__file__.rpartition("/")[0] + "/../..") else 1)
