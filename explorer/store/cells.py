"""Documents by rubrics. "Not found" is only ever the model's word; "absent" is a person's."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum

from explorer.store import browsing, passages, suggestions
from explorer.store.database import Database
from explorer.store.passages import among
from explorer.store.rubrics import Tree


class State(IntEnum):
    """In the order of sorting."""

    ABSENT = 0  # a person said so, or reviewed the document and marked none
    NOT_FOUND = 1
    NOT_SEARCHED = 2  # the rubric has no model for the document's language, or its latest has not reached it yet
    NOT_FULLY_READ = 3
    FOUND = 4  # it has passages, or a label


@dataclass(frozen=True, order=True, slots=True)
class Cell:
    state: State
    passages: int = 0
    confirmed: int = 0
    labelled: bool = False  # a person has said that the document has the rubric


def column(
    database: Database, tree: Tree, rubric: int, keys: Collection[int], languages: Collection[str] | None
) -> dict[int, Cell]:
    """`languages` are those that the rubric can be found in; None is all."""
    family, line = tree.family(rubric), (rubric, *tree[rubric].ancestors)
    few = len(keys) <= 1000
    only = among("document", keys) if few else "1"
    counts = database.rows(
        "SELECT document, count(*), sum(status = 'confirmed') "
        f"FROM {passages.select(family, keys if few else None)} GROUP BY 1"
    )
    newest = database.value(f"SELECT max(generation) FROM standing WHERE {among('rubric', family)}")
    behind = suggestions.outdated(database, keys if few else None) if newest else []
    unsearched = [key for key, _, generation in behind if generation < newest] if newest else list(keys)
    if languages is not None:
        unsearched += browsing.ids_outside(database, languages, keys if few else None)
    layers = [
        (State.NOT_SEARCHED, unsearched),
        (State.NOT_FULLY_READ, database.column(
            f"SELECT id FROM documents WHERE status != 'ok' AND {among('id', keys) if few else 1}")),
        (State.ABSENT, database.column(
            f"SELECT document FROM coverage JOIN rosters USING (roster) JOIN documents d ON d.id = document "
            f"WHERE coverage.kind = 'reviewed' AND rubric = ? AND d.status = 'ok' AND {only} "
            f"AND NOT EXISTS (SELECT 1 FROM decisions s WHERE s.document = d.id AND NOT placed) "
            f"UNION ALL SELECT document FROM labels WHERE {among('rubric', line)} AND present = 0 AND {only}", rubric)),
    ]  # fmt: skip
    cells = dict.fromkeys(keys, Cell(State.NOT_FOUND))
    for state, own in layers:
        cells.update(dict.fromkeys(cells.keys() & own, Cell(state)))
    labelled = cells.keys() & database.column(
        f"SELECT document FROM labels WHERE {among('rubric', family)} AND present = 1 AND {only}"
    )
    cells.update(dict.fromkeys(labelled, Cell(State.FOUND, labelled=True)))
    for key, total, confirmed in counts:
        if key in cells:
            cells[key] = Cell(State.FOUND, total, confirmed, key in labelled)
    return cells
