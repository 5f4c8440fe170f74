"""Shrunk source must do what the original does, on real MicroPython, and on the same lines."""

import ast
import re
import subprocess
from textwrap import dedent

import pytest

from scoreband_sim import image
from scoreband_sim.interpreter import micropython_path
from scoreband_sim.shrink import shrink

LIMITS = """
    from micropython import const
    MOST = const(40)
    NAME, MARK = "Zoë's {x}", b"\\xff\\n"
    LOW, HIGH = range(2)
    BELOW = -MOST
    SIZES = [1, 2]
"""
BASE = """
    class Base:
        def __init__(self):
            self._mine = "base"

        def _name(self):
            return self._mine

        def base_name(self):
            return self._name()
"""
CHILD = """
    from base import Base

    class Child(Base):
        def __init__(self):
            super().__init__()
            self._own = "child"

        def _other(self):
            return self._own

        def child_name(self):
            return self._other()
"""


@pytest.fixture
def output(tmp_path):
    """What `main` prints, once it is known to be the same before and after shrinking."""

    def run(sources):
        for name, source in sources.items():
            (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
        command = [micropython_path(), "main.py"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        return done.stdout + done.stderr

    def output(**sources):
        sources = {name: dedent(source) for name, source in sources.items()}
        before = run(sources)
        assert run(shrink(sources)) == before
        return before

    return output


def test_constants_give_way_to_their_values(output):
    main = """
        from limits import BELOW, HIGH, MARK, MOST, NAME, SIZES
        SIZES.append(MOST)
        print(NAME, MARK, HIGH, SIZES, 1 - BELOW, BELOW ** 2, MOST.to_bytes(1, "big"))
    """
    assert output(limits=LIMITS, main=main) == "Zoë's {x} b'\\xff\\n' 1 [1, 2, 40] 41 1600 b'('\n"
    shrunk = shrink({"limits": dedent(LIMITS), "main": dedent(main)})
    assert "MOST" not in shrunk["limits"] + shrunk["main"]
    assert "SIZES" in shrunk["limits"]


def test_constants_that_a_function_imports(output):
    main = """
        def late():
            from limits import HIGH
            from limits import MOST, SIZES
            return HIGH, MOST, SIZES
        print(late())
    """
    assert output(limits=LIMITS, main=main) == "(1, 40, [1, 2])\n"


def test_parameters_keep_their_meaning(output):
    main = """
        total = 5

        def add(total, step=1, len=len):
            def twice(amount):
                nonlocal total
                total += 2 * amount
            twice(step)
            return total + len("a")

        class Box:
            amount = 3

            def scaled(self, amount):
                return amount * self.amount

        print(add(1), add(1, step=2), total, Box().scaled(2))
    """
    assert output(main=main) == "4 6 5 6\n"


def test_constants_in_f_strings(output):
    main = """
        from limits import MOST, NAME
        row = {"a": 7, 40: "x"}
        print(f"{NAME} of {MOST}", f"{MOST:03d}/{row['a']}", f"{row[MOST]!r}: {NAME}")
        print(f"it's {row['a']}", f'"{len(NAME)}"', f"{'-'.join(['a', 'b'])}\\t{MOST}")
    """
    assert output(limits=LIMITS, main=main).splitlines() == [
        "Zoë's {x} of 40 040/7 'x': Zoë's {x}",
        'it\'s 7 "9" a-b\t40',
    ]


def test_a_traceback_keeps_its_line_numbers(output):
    main = '''
        """A docstring
        of two lines."""
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from typing import Any
        LIMIT = 3

        def divide(
            number: "Any",
        ):
            # A comment.
            if number > LIMIT:
                return 0
            elif number < 0:
                return 1
            try:
                return int(
                    "x"
                )
            except ValueError:
                return 1 // number

        divide(0)
    '''
    assert 'line 24, in <module>\n  File "main.py", line 22, in divide' in output(main=main)


def test_private_names_of_bases_in_other_modules_do_not_collide(output):
    main = """
        from child import Child

        class Grandchild(Child):
            def __init__(self):
                super().__init__()
                self._last = "grandchild"

            def _third(self):
                return self._last

        one = Grandchild()
        print(one.base_name(), one.child_name(), one._third())
    """
    assert output(base=BASE, child=CHILD, main=main) == "base child grandchild\n"
    assert "_mine" not in shrink({"base": dedent(BASE)})["base"]


def test_nor_do_those_of_a_base_that_is_named_through_its_module():
    child = (
        dedent(CHILD).replace("base import Base", "ui import base").replace("(Base", "(base.Base")
    )
    shrunk = shrink({"ui.base": dedent(BASE), "ui.child": child})
    in_base, in_child = (set(re.findall(r"self\.(_\w+)", source)) for source in shrunk.values())
    assert len(in_base | in_child) == 4


def test_private_names_follow_into_globals_keywords_and_imports(output):
    main = """
        import json as _json
        from os import sep as _separator
        _count = 0

        def _bump(_by=1):
            global _count
            _count += _by
            try:
                raise ValueError(_count)
            except ValueError as _error:
                return _json.dumps(_error.args)

        print(_bump(_by=2), _count, _separator)
    """
    assert output(main=main) == "[2] 2 /\n"


def test_every_function_of_the_firmware_stays_on_its_lines():
    def lines(source):
        nodes = ast.walk(ast.parse(source))
        return sorted(node.lineno for node in nodes if isinstance(node, ast.Return | ast.Raise))

    sources = {
        path.removeprefix("/lib/").removesuffix(".py").replace("/", "."): file.read_text("utf-8")
        for path, file in image.sources(image.BOARDS[0]).items()
        if file.suffix == ".py"
    }
    for name, shrunk in shrink(sources).items():
        assert lines(shrunk) == lines(sources[name]), name
