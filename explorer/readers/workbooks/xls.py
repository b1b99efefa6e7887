"""How the cells of an XLS file look."""

from collections import defaultdict
from io import StringIO

import xlrd

from explorer.readers.workbooks.looks import PLAIN, CellLook, CellStyle, Font, Looks, cut_into_runs, look_of, style_of

SUPERSCRIPT = 1  # a font's escapement


class XlsLooks:
    def __init__(self, data: bytes) -> None:
        self._book = book = xlrd.open_workbook(
            file_contents=data,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,
            logfile=StringIO(),
        )
        fonts = (Font(bool(font.struck_out), font.escapement == SUPERSCRIPT) for font in book.font_list)
        self._fonts = defaultdict(Font, enumerate(fonts))
        codes = {number: code.format_str for number, code in book.format_map.items() if code.format_str}
        styles = (style_of(style.format_key, codes, self._fonts[style.font_index]) for style in book.xf_list)
        self._styles = defaultdict(CellStyle, enumerate(styles))

    def of(self, sheet: str) -> Looks:
        looks: dict[int, dict[int, CellLook]] = defaultdict(dict)
        if sheet not in self._book.sheet_names():  # a chart or macros
            return looks
        cells = self._book.sheet_by_name(sheet)
        for row in range(cells.nrows):
            for column, value in enumerate(cells.row_values(row)):
                if value == "":
                    continue
                changes = [(at, self._fonts[font]) for at, font in cells.rich_text_runlist_map.get((row, column), ())]
                runs = cut_into_runs(value, changes) if changes else []
                if (look := look_of(self._styles[cells.cell_xf_index(row, column)], runs)) != PLAIN:
                    looks[row][column] = look
        self._book.unload_sheet(sheet)
        return looks
