"""A progress bar on stderr, when that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int], object]


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Advance]:
    """With no total, the bar only shows that work goes on."""
    if not sys.stderr.isatty():
        yield lambda count: None
        return
    # Importing rich takes longer than a small transfer does.
    from rich import progress as rich
    from rich.console import Console

    columns = (label, rich.BarColumn(), rich.TaskProgressColumn(), rich.TimeElapsedColumn())
    with rich.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total or None)
        yield lambda count: bar.advance(task, count)
