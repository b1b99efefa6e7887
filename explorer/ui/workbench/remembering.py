"""The layout of the screen and the place in each collection, from one opening to the next."""

from __future__ import annotations

import hashlib
import os

from PySide6.QtWidgets import QSplitter

from explorer.ui.state.preferences import Preferences
from explorer.ui.workbench.workbench import Workbench


def remember(preferences: Preferences, bench: Workbench) -> None:
    for own in bench.findChildren(QSplitter):
        if own.objectName() and own.isVisible():
            preferences.set_state(f"layout/{own.objectName()}", own.saveState())
    preferences.set("view", [bench.viewer.wants_pages, bench.chart_panel.folded])
    focus = bench.focus
    offset = focus.passage.start if focus.passage else bench.viewer.view.visible_span()[0]
    preferences.set(_place(bench), [focus.rubric, sorted(focus.pinned), focus.document, offset])


def recall(preferences: Preferences, bench: Workbench) -> None:
    for own in bench.findChildren(QSplitter):
        own.restoreState(preferences.get_state(f"layout/{own.objectName()}"))
    bench.viewer.wants_pages, hidden = preferences.get("view", [False, False])
    bench.chart_panel.fold(hidden)
    rubric, pinned, document, offset = preferences.get(_place(bench), [None, [], None, 0])
    session, focus = bench.session, bench.focus
    bench.right.tree.tick(key for key in pinned if key in session.tree)
    focus.choose_rubric(rubric if rubric in session.tree else None)
    if session.look.document(document):
        focus.show_document(document)
        bench.viewer.go_to(offset)
    elif not len(session.tree):
        bench.centre.turn_to("first look")


def _place(bench: Workbench) -> str:
    return "place/" + hashlib.sha256(os.fsencode(bench.session.database.path)).hexdigest()[:16]
