"""How the cells of an XLSX file look."""

import re
from collections import defaultdict
from functools import cache
from string import digits

from explorer.readers.office.odt_objects import get
from explorer.readers.package import Element, Package
from explorer.readers.workbooks.looks import PLAIN, CellLook, CellStyle, Font, Looks, Run, look_of, style_of

BOOK = "xl/workbook.xml"
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")  # how Excel writes a control character


def sheet_parts(package: Package) -> dict[str, str]:
    """By the names of the sheets."""
    book = package.root(BOOK)
    sheets = () if book is None else book.iterfind("{*}sheets/{*}sheet")
    return {sheet.get("name"): package.linked(BOOK).get(get(sheet, "id"), "") for sheet in sheets}


class XlsxLooks:
    def __init__(self, package: Package) -> None:
        self._package, self._parts = package, sheet_parts(package)
        self._styles = _styles(package.first(BOOK, "styles"))
        strings = (item for part in package.related(BOOK, "sharedStrings") for item in package.each(part, "si"))
        self._runs = {str(number): runs for number, item in enumerate(strings) if (runs := _runs(item))}

    def of(self, sheet: str) -> Looks:
        looks: dict[int, dict[int, CellLook]] = defaultdict(dict)
        whole = {number: look_of(style) for number, style in self._styles.items()}
        number = 0
        for row in self._package.each(self._parts[sheet], "row"):
            number, column = int(row.get("r", number + 1)), -1
            for cell in row:
                column = _column(name.rstrip(digits)) if (name := cell.get("r")) else column + 1
                style = cell.get("s", "0")
                runs = self._runs_in(cell)
                look = look_of(self._styles.get(style, CellStyle()), runs) if runs else whole.get(style, PLAIN)
                if look != PLAIN and len(cell):
                    looks[number - 1][column] = look
        return looks

    def _runs_in(self, cell: Element) -> list[Run]:
        kind = cell.get("t")
        if kind == "s" and self._runs:
            return self._runs.get(cell.findtext("{*}v"), [])
        return _runs(cell[-1]) if kind == "inlineStr" and len(cell) else []


def _styles(root: Element) -> dict[str, CellStyle]:
    if root is None:
        return {}
    codes = {int(code.get("numFmtId")): code.get("formatCode", "") for code in root.iterfind("{*}numFmts/{*}numFmt")}
    fonts = dict(enumerate(map(_font, root.iterfind("{*}fonts/{*}font"))))
    return {
        str(number): style_of(int(style.get("numFmtId", 0)), codes, fonts.get(int(style.get("fontId", 0)), Font()))
        for number, style in enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    }


def _font(font: Element) -> Font:
    struck = any(node.get("val") not in ("0", "false") for node in font.iterchildren("{*}strike"))
    return Font(struck, any(node.get("val") == "superscript" for node in font.iterchildren("{*}vertAlign")))


def _runs(string: Element) -> list[Run]:
    """None if it has one font throughout."""
    runs = list(string.iterchildren("{*}r"))
    if not runs:
        return []
    fonts = (next(map(_font, run.iterchildren("{*}rPr")), None) for run in (string, *runs))
    texts = (_ESCAPED.sub(lambda code: chr(int(code[1], 16)), run.findtext("{*}t", "")) for run in (string, *runs))
    return [(text, font) for text, font in zip(texts, fonts, strict=True) if text]


@cache
def _column(letters: str) -> int:
    """A is 0, and AA is 26."""
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(letters.upper()[::-1])) - 1
