"""Word's binary format, from Word 6 to 2003: the text as Word shows it with all changes accepted."""

from collections.abc import Iterator
from io import BytesIO

import numpy as np
from olefile import OleFileIO

from explorer.arrays import Bools
from explorer.readers.content import Content, Input, paragraphs
from explorer.readers.dates import iso_date
from explorer.readers.decoding import detect
from explorer.readers.office import doc_file, doc_pictures
from explorer.readers.office.doc_file import CHARACTER_PAGES, PARAGRAPH_PAGES, Values, WordFile, number
from explorer.readers.office.doc_styles import UNSTATED, Numbering, Styles
from explorer.readers.office.pasted import scanned_pages

BODY, FOOTNOTES, HEADERS, ENDNOTES, BOXES, HEADER_BOXES = 0, 1, 2, 5, 6, 7  # stories; the comments are number 4
NOTE_TABLES = {FOOTNOTES: (2, 3), ENDNOTES: (46, 47)}  # where notes are referred to, and where their texts lie
BOX_TEXTS = 56  # the table of where each text box's text lies
CELL_END, PARAGRAPH_END, FIELD, FIELD_RESULT, FIELD_END = 0x07, 0x0D, 0x13, 0x14, 0x15
# Tabs and breaks are spaces, and one code is a hyphen. Other controls stand for pictures, notes and the like.
CONTROLS = {**dict.fromkeys(range(32), ""), **dict.fromkeys((0x09, 0x0A, 0x0B, 0x0C, 0x0E), " "), 0x1E: "-"}
CHARACTER_SET, MACINTOSH = 0x14, 0x100  # a place in Word 6's header, and a value of it


def read(source: Input) -> Content:
    with OleFileIO(BytesIO(source.data)) as storage:
        main, first, second, data = (
            storage.openstream(name).read() if storage.exists(name) else b""
            for name in ("WordDocument", "0Table", "1Table", "Data")
        )
        file = WordFile(main, (first, second))
        created = storage.get_metadata().create_time
    text = _Text(file)
    body = [line for story in (BODY, BOXES, FOOTNOTES, ENDNOTES) for line in text.lines(story)]
    margins = dict.fromkeys(line for story in (HEADERS, HEADER_BOXES) for line in text.lines(story))
    whole = paragraphs(_decoded(file, [*body, *margins]))
    pictures = [] if file.old else doc_pictures.pictures(file, data, text.unseen)
    return Content(whole, iso_date(str(created)), scanned_pages(pictures, whole))


class _Text:
    def __init__(self, file: WordFile) -> None:
        self._file, styles = file, Styles(file)
        self._numbering = Numbering(file, styles)
        ends = np.isin(file.codes, (CELL_END, PARAGRAPH_END))
        sections = np.array([end - 1 for _, end, _ in file.records(doc_file.SECTIONS, 12)], int)
        sections = sections[sections < len(ends)]
        ends[sections[file.codes[sections] == ord("\f")]] = True
        paragraph_styles = file.values(PARAGRAPH_PAGES, doc_file.PARAGRAPH_STYLE)
        deleted = np.isin(file.values(CHARACTER_PAGES, doc_file.DELETED), (1, doc_file.AGAINST_STYLE))
        self.unseen: Bools = deleted | _hidden(file, styles, paragraph_styles, ends)
        for story in file.stories:
            self._hide_field_codes(story)
        for span in self._orphans():
            self.unseen[span] = deleted[span] = True
        self.unseen |= file.values(CHARACTER_PAGES, doc_file.SYMBOL) != 0  # a "(" stands in for each symbol
        # A paragraph whose mark is deleted runs on into the next one, and takes no number.
        self._ends = np.flatnonzero(ends & (~deleted | (file.codes == CELL_END)))
        lists = (file.values(PARAGRAPH_PAGES, sprm, UNSTATED) for sprm in (doc_file.LIST, doc_file.LIST_LEVEL))
        self._settings = np.column_stack([values[self._ends] for values in (paragraph_styles, *lists)])
        self._settings[deleted[self._ends], 1] = 0
        self._shown = np.where(self.unseen, 0, file.codes).astype("<u2").tobytes()

    def lines(self, story: int) -> Iterator[str]:
        start, stop = self._file.stories[story].start, self._file.stories[story].stop
        within = slice(*np.searchsorted(self._ends, (start, stop)))
        for end, settings in zip(self._ends[within].tolist(), self._settings[within].tolist(), strict=True):
            label, words = self._numbering.label(*settings), self._words(start, end)
            if words.strip():
                yield f"{label} {words}"
            start = end + 1
        yield self._words(start, stop)

    def _words(self, start: int, end: int) -> str:
        return self._shown[2 * start : 2 * end].decode("utf-16-le", "ignore").translate(CONTROLS)

    def _hide_field_codes(self, story: range) -> None:
        """A field that never ends hides nothing."""
        codes = self._file.codes
        marks = story.start + np.flatnonzero(np.isin(codes[story.start : story.stop], (FIELD, FIELD_RESULT, FIELD_END)))
        unclosed: list[list[int]] = []
        for at in marks.tolist():
            if codes[at] == FIELD:
                unclosed.append([at])
            elif unclosed:
                unclosed[-1].append(at)
                if codes[at] == FIELD_END:
                    self.unseen[slice(*unclosed.pop()[:2])] = True

    def _orphans(self) -> Iterator[slice]:
        """Notes and text boxes that hang on deleted or hidden text. They need not be marked so themselves."""
        file = self._file
        for story, (references, texts) in NOTE_TABLES.items():
            notes = [] if file.old and story == ENDNOTES else file.records(texts, 0)
            for (at, *_), (start, end, _) in zip(file.records(references, 2) if notes else (), notes, strict=False):
                if self.unseen[at : at + 1].any():
                    yield slice(file.stories[story].start + start, file.stories[story].start + end)
        if not file.old:
            gone = {shape[:4] for at, _, shape in file.records(doc_file.SHAPES, 26) if self.unseen[at : at + 1].any()}
            for start, end, box in file.records(BOX_TEXTS, 22):
                if box[14:18] in gone:
                    yield slice(file.stories[BOXES].start + start, file.stories[BOXES].start + end)


def _hidden(file: WordFile, styles: Styles, paragraph_styles: Values, ends: Bools) -> Bools:
    # A paragraph's style is known only at its end.
    marks = np.append(np.flatnonzero(ends), len(ends) - 1)
    by_style = np.zeros(len(ends), bool)
    for keys in (
        np.repeat(paragraph_styles[marks], np.diff(marks, prepend=-1)),
        file.values(CHARACTER_PAGES, doc_file.CHARACTER_STYLE, UNSTATED),
    ):
        by_style |= np.isin(keys, [key for key in np.unique(keys).tolist() if styles.hides(key)])
    own = file.values(CHARACTER_PAGES, doc_file.HIDDEN, doc_file.AS_STYLE)
    hidden: Bools = np.where(own < doc_file.AS_STYLE, own != 0, by_style ^ (own == doc_file.AGAINST_STYLE))
    return hidden


def _decoded(file: WordFile, lines: list[str]) -> list[str]:
    if not file.in_code_page:
        return lines
    data = "\n".join(lines).encode("latin-1")
    encoding = "mac-roman" if number(file.main, CHARACTER_SET) == MACINTOSH else detect(data)
    return data.decode(encoding, "replace").split("\n")
