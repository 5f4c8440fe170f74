"""Lets a long test go on past a failing case, and fail at its end with them all."""

from contextlib import contextmanager

import pytest

from scoreband_sim.errors import SimError

_MOST_SHOWN = 12


class Faults:
    def __init__(self):
        self._found = []

    @contextmanager
    def case(self, name, then=None):
        """`then` puts things right for the next case, if this one fails."""
        try:
            yield
        except (AssertionError, SimError, ValueError) as error:
            line = error.__traceback__
            while line.tb_next and "/host_tests/" in line.tb_next.tb_frame.f_code.co_filename:
                line = line.tb_next
            place = f"{line.tb_frame.f_code.co_name}:{line.tb_lineno}"
            self._found.append(f"{name}\n    {place}: {type(error).__name__}: {_gist(error)}")
            if then:
                then()

    def assert_none(self):
        if self._found:
            shown = "\n".join(self._found[:_MOST_SHOWN])
            pytest.fail(f"{len(self._found)} cases failed:\n{shown}", pytrace=False)


def _gist(error):
    """A traceback from the watch ends with its cause; anything else starts with it."""
    return (
        str(error)[-600:] if isinstance(error, SimError) else str(error).partition("\n")[0][:600]
    )


def assert_same(found, wanted, otherwise):
    if found != wanted:
        raise AssertionError(f"{otherwise}: {differences(found, wanted)}")


def differences(found, wanted, path=""):
    """The first few places at which two dumps differ."""
    if found == wanted:
        return []
    if isinstance(found, list) and isinstance(wanted, list):
        found, wanted = dict(enumerate(found)), dict(enumerate(wanted))
    if not (isinstance(found, dict) and isinstance(wanted, dict)):
        return [f"{path} is {found!s:.24}, not {wanted!s:.24}"]
    return [
        place
        for key in {**found, **wanted}
        for place in differences(found.get(key), wanted.get(key), f"{path}/{key}")
    ][:4]
