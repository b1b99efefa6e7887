"""Web pages, and the bodies of mail written as such."""

import re

from lxml import etree

from explorer.readers.content import Content, Input, paragraphs, without_debris
from explorer.readers.decoding import decode_declared, is_utf8
from explorer.readers.office.numerals import LETTER_STYLES, numeral

UNSEEN = frozenset({"script", "style", "template", "svg", "xml", "select", "iframe", "del", "rt"})
BLOCKS = frozenset(
    """address article aside blockquote body button caption center dd details div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td textarea th title tr
    ul""".split()  # noqa: SIM905
)
LINE = 50  # characters; a line break after fewer ends a paragraph, and after more only wraps one
_HIDDEN = re.compile(r"(?i)display\s*:\s*none")
_CHARSET = re.compile(rb"""(?i)<meta\s[^<>]{0,200}?charset\s*=\s*["']?([\w-]+)""")


def read(source: Input) -> Content:
    declared = _CHARSET.search(source.data)
    # Programs that save a page as UTF-8 leave its old declaration standing.
    encoding = declared[1].decode() if declared and not is_utf8(source.data) else None
    return Content(html_text(decode_declared(source.data, encoding)))


def html_text(markup: str) -> str:
    parser = etree.HTMLParser(target=_Collector(), encoding="utf-8", huge_tree=True)
    parser.feed(without_debris(markup).encode() or b" ")
    return paragraphs(parser.close())


class _Collector:
    """Takes the parser's events. It builds no tree, so unclosed tags may nest to any depth."""

    def __init__(self) -> None:
        self._done: list[str] = []
        self._current: list[str] = []
        self._line = self._unseen = self._preformatted = 0
        self._lists: list[tuple[str, int]] = []  # the style and the next number of each open list
        self._marker = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        hidden = "hidden" in attributes or _HIDDEN.search(attributes.get("style", ""))
        # Some pages hide all of themselves until a script has run.
        if self._unseen or tag in UNSEEN or (hidden and tag not in ("html", "body")):
            self._unseen += 1
        elif tag == "br":
            self._break_line()
        elif tag in BLOCKS:
            self._end_paragraph()
            self._preformatted += tag == "pre"
            self._count(tag, attributes)

    def end(self, tag: str) -> None:
        if self._unseen:
            self._unseen -= 1
        elif tag in BLOCKS:
            self._end_paragraph()
            self._preformatted -= tag == "pre"
            self._marker = "" if tag == "li" else self._marker
            if tag in ("ol", "ul"):
                self._lists.pop()

    def data(self, text: str) -> None:
        for number, line in enumerate(() if self._unseen else text.split("\n") if self._preformatted else (text,)):
            if number:
                self._break_line()
            self._current.append(line)
            self._line += len(line.strip())

    def close(self) -> list[str]:
        self._end_paragraph()
        return self._done

    def _count(self, tag: str, attributes: dict[str, str]) -> None:
        stated = attributes.get("value" if tag == "li" else "start", "")
        if tag in ("ol", "ul"):
            style = LETTER_STYLES.get(attributes.get("type", ""), "decimal") if tag == "ol" else ""
            self._lists.append((style, int(stated) if stated.isdecimal() else 1))
        elif tag == "li" and self._lists and self._lists[-1][0]:
            style, number = self._lists[-1]
            number = int(stated) if stated.isdecimal() else number
            self._marker, self._lists[-1] = numeral(number, style) + ". ", (style, number + 1)

    def _break_line(self) -> None:
        if self._line < LINE:
            self._end_paragraph()
        self._current.append(" ")
        self._line = 0

    def _end_paragraph(self) -> None:
        if (text := "".join(self._current)).strip():
            self._done.append(self._marker + text)
            self._marker = ""
        self._current, self._line = [], 0
