TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

VERSION = "1.0.0"

# What cannot wait for the end of slow work: answering a press, or keeping the serial line busy.
chores: "list[Callable[[int], None]]" = []


def meanwhile(next_step_ms: int = 0) -> None:
    """Slow work calls this between its steps, with a guess at how long the next may take."""
    for chore in chores:
        chore(next_step_ms)


if __file__.endswith(".mpy"):
    from scoreband.pack import mount

    __path__ = mount(__file__.rpartition("/")[0])  # type: ignore[assignment]
