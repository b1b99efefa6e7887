from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QTextCursor

from explorer.ui.kit import positions
from explorer.ui.viewer.highlights import Highlight, layered
from explorer.ui.viewer.text_view import TextView

AWKWARD = [
    "😀",
    "\r\n",
    "\r",
    "\n",
    "\ufeff",
    "e\u0301",
    "\u00a0",
    "\0",
    "\f",
    "\u2029",
    "\ufdd0",
    "\ud800",
    " ",
    "ж",
    "𐌲",
    "\t",
]
around = st.lists(st.sampled_from(AWKWARD), max_size=40).map("".join)


@given(around, around, st.sampled_from([5000, 12]))
def test_a_highlight_sits_on_the_right_characters(qapp, monkeypatch, before, after, longest):
    monkeypatch.setattr(positions, "LONGEST_PARAGRAPH", longest)
    text, view = before + "MARK" + after, TextView()
    view.show_text(text)
    span = len(before), len(before) + 4
    cursor = QTextCursor(view.document())
    cursor.setPosition(view.positions.to_qt(span[0]))
    cursor.setPosition(view.positions.to_qt(span[1]), QTextCursor.MoveMode.KeepAnchor)
    view.setTextCursor(cursor)
    assert cursor.selectedText().replace("\u2029", "") == "MARK"
    assert view.selection() == span
    assert view.document().characterCount() - 1 == view.positions.to_qt(len(text))


def test_only_the_passage_is_painted(qtbot):
    view, text = TextView(), "\ufeff😀😀\r\nplain 😀 MARKED plain"
    qtbot.addWidget(view)
    view.resize(600, 200)
    view.show_text(text)
    view.show()
    plain = view.viewport().grab().toImage()
    start = text.index("MARKED")
    view.set_highlights([Highlight(start, start + 6, "#ff0000", "suggested")])
    painted = view.viewport().grab().toImage()
    changed = [(x, y) for x in range(30, 560) for y in range(0, 120, 3) if painted.pixel(x, y) != plain.pixel(x, y)]
    point = type(view.pos())
    edges = [view.cursorForPosition(point(pick(changed)[0], changed[len(changed) // 2][1])) for pick in (min, max)]
    assert [view.positions.from_qt(cursor.position()) for cursor in edges] == [start, start + 6]


def test_overlapping_rubrics_keep_lines_of_their_own():
    own = [Highlight(a, b, "#000", "suggested") for a, b in ((0, 10), (5, 20), (12, 15))]
    assert [level for _, level in layered(own)] == [0, 1, 0]
