"""A progress bar on standard error, shown only on a terminal and only for a long job."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from shutil import get_terminal_size
from typing import Self, TextIO, TypeVar

_Item = TypeVar("_Item")
_QUIET_SECONDS = 0.5


class Progress:
    """A progress bar. `total` is called only on a terminal, since counting may take a while."""

    def __init__(self, total: Callable[[], int], unit: str) -> None:
        from tqdm import tqdm  # Slow to import, and most commands show no bar.

        # tqdm's monitor thread would make it unsafe to fork workers.
        tqdm.monitor_interval = 0
        # Unless given a size, tqdm draws nothing on a terminal that does not report one.
        columns, rows = get_terminal_size()
        on_terminal = sys.stderr.isatty()
        self._bar = tqdm(
            total=total() if on_terminal else None,
            unit=f" {unit}",
            disable=not on_terminal,
            delay=_QUIET_SECONDS,
            leave=False,
            ncols=columns - 1,
            nrows=rows,
        )
        self._drawn = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def reach(self, done: int) -> None:
        self._drawn |= bool(self._bar.update(done - self._bar.n))

    @contextmanager
    def aside(self, stream: TextIO) -> Iterator[None]:
        """Keep the bar out of the way of a line that is printed to the same terminal."""
        blocking_starters = self._drawn and stream.isatty()
        if blocking_starters:
            self._bar.clear()
        yield
        if blocking_starters:
            self._bar.refresh()


def with_progress(items: Iterable[_Item], total: int, unit: str) -> Iterator[_Item]:
    with Progress(lambda: total, unit) as progress:
        for done, item in enumerate(items):
            progress.reach(done)
            yield item


@contextmanager
def page_progress() -> Iterator[Callable[[int, int], None]]:
    """A progress callback for work that learns its number of pages only once it has begun."""
    with ExitStack() as stack:
        bar = cache(lambda pages: stack.enter_context(Progress(lambda: pages, "pages")))
        yield lambda page, pages: bar(pages).reach(page - 1) if pages else None
