"""HTML as the lines that a browser would show. A table's row is a line with tabs."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from sudoku_table._formats.source import Line

_CHUNK = 1 << 18
# Unclosed tags are escaped, or the parser would rescan the rest of the page from each one.
_NEVER_CLOSED = re.compile(r"<(?!!--|[^<>]*+(?:<[^<>]*+){0,4}>)")
_BREAKS = frozenset({"br", "div", "li", "tr"})
_PARAGRAPHS = frozenset({"h1", "h2", "h3", "h4", "hr", "p", "pre", "table", "title"})


class _Page(HTMLParser):
    """An HTML parser that collects the visible text in `lines`."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._words: list[str] = []
        self._cells: list[list[str]] = []
        self._began = 0
        self._in_style = self._in_pre = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_style = tag == "style"
        self._in_pre |= tag == "pre"
        if tag in ("td", "th"):
            self._began = self._began or self.getpos()[0]
            self._cells.append([])
        elif tag == "input" and self._cells:
            self._cells[-1].append(dict(attrs).get("value") or "")
        else:
            self._break_at(tag)

    def handle_endtag(self, tag: str) -> None:
        self._in_style = False
        self._in_pre &= tag != "pre"
        self._break_at(tag)

    def handle_data(self, data: str) -> None:
        if self._cells:
            self._cells[-1].append(data)
        elif not self._in_style:
            for below, words in enumerate(re.split(r"\r\n?|\n", data)):
                if below:
                    self.end_line(even_if_empty=self._in_pre)
                self._began = self._began or self.getpos()[0] + below
                self._words.append(words)

    def _break_at(self, tag: str) -> None:
        if self._cells and tag not in ("tr", "table", "pre"):
            return
        if tag in _BREAKS or tag in _PARAGRAPHS:
            self.end_line()
        if tag in _PARAGRAPHS:
            self.end_line(even_if_empty=True)

    def end_line(self, even_if_empty: bool = False) -> None:
        cells = "\t".join(" ".join("".join(cell).split()) for cell in self._cells)
        words = "".join(self._words)
        if cells or words.strip() or even_if_empty:
            self.lines.append((self._began or self.getpos()[0], cells or words))
        self._words, self._cells, self._began = [], [], 0


def lines_of_page(text: str) -> Iterator[Line]:
    page, text = _Page(), _NEVER_CLOSED.sub("&lt;", text)
    for at in range(0, len(text), _CHUNK):
        # The parser gives up on a marked section that it does not know, as Word writes them.
        page.feed(text[at : at + _CHUNK].replace("<![", "<!"))
        yield from page.lines
        page.lines.clear()
    page.close()
    page.end_line()
    yield from page.lines
