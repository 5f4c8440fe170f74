from contextlib import ExitStack

import pytest

from wearer import Wearer


@pytest.fixture
def wear():
    """Makes wearers as `Wearer` does, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Wearer(*arguments, **options))


@pytest.fixture
def wearer(wear):
    return wear()
