"""What learning has added to each rubric's list, and what it has dropped, since a person last dismissed that.

Before a rubric is marked anew, the suggestions that it shows are copied. Its shift is the difference from that copy.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal

from explorer.store.database import Database, listed
from explorer.store.passages import among
from explorer.store.records import Passage

Side = Literal["new", "dropped"]

_SHOWN = "s.rubric = c.rubric AND s.overruled = 0 AND s.score >= c.cutoff"
_SAME = "e.document = s.document AND e.rubric = s.rubric AND e.start < s.end AND e.end > s.start"
# The model's cut-off at another position of the slider, so that moving the slider adds and drops nothing.
_AT = "(t.cutoff - {0} * iif({0} > 0, t.cutoff - t.floor + 1e-6, 0.8 * (1 - t.cutoff)))"
_WITH_CUTOFFS = "baselines b JOIN standing t USING (rubric) JOIN cutoffs c USING (rubric)"
_SIDES = {
    "new": f"""
        SELECT s.document, s.rubric, s.start, s.end, s.score, iif(s.matched, 'matched', 'suggested')
        FROM {_WITH_CUTOFFS} CROSS JOIN suggestions s
        WHERE {{which}} AND {_SHOWN} AND s.score >= {_AT.format("b.reach")} AND s.document <= b.last_document
        AND NOT EXISTS (SELECT 1 FROM earlier e WHERE {_SAME} AND e.original)""",
    "dropped": f"""
        SELECT e.document, e.rubric, e.start, e.end, 0.0, 'suggested'
        FROM {_WITH_CUTOFFS} CROSS JOIN earlier e
        WHERE {{which}} AND e.rubric = b.rubric AND EXISTS (SELECT 1 FROM documents WHERE id = e.document)
        AND NOT EXISTS (SELECT 1 FROM suggestions s WHERE {_SAME}
            AND (s.overruled OR s.score >= min(c.cutoff, {_AT.format("e.reach")})))
        AND NOT EXISTS (SELECT 1 FROM decisions s WHERE {_SAME} AND s.placed)
        AND NOT EXISTS (SELECT 1 FROM labels WHERE document = e.document AND rubric = e.rubric AND NOT present)
        AND NOT EXISTS (SELECT 1 FROM coverage v CROSS JOIN rosters r USING (roster)
            WHERE v.document = e.document AND v.kind = 'reviewed' AND r.rubric = e.rubric)""",
}


def remember(database: Database, rubrics: Collection[int]) -> None:
    """For just before these rubrics get new models. What came since the first copy is added, in case it goes again."""
    for rubric in rubrics:
        is_first = not database.value("SELECT 1 FROM baselines WHERE rubric = ?", rubric)
        if is_first:
            dismiss(database, [rubric])  # a deleted rubric's rows outlive its baseline
        database.run(
            "INSERT OR IGNORE INTO earlier SELECT s.document, s.rubric, s.start, s.end, r.reach, ?2 "
            f"FROM rubrics r JOIN cutoffs c ON c.rubric = r.id CROSS JOIN suggestions s WHERE r.id = ?1 AND {_SHOWN} "
            f"AND NOT EXISTS (SELECT 1 FROM earlier e WHERE {_SAME})",
            rubric, is_first,
        )  # fmt: skip
        database.run(
            "INSERT OR IGNORE INTO baselines SELECT id, reach, (SELECT max(document) FROM marked) FROM rubrics "
            "WHERE id = ?1 AND EXISTS (SELECT 1 FROM earlier WHERE rubric = ?1)",
            rubric,
        )


def dismiss(database: Database, rubrics: Collection[int]) -> None:
    for table in ("baselines", "earlier"):
        database.run(f"DELETE FROM {table} WHERE rubric IN (SELECT value FROM json_each(?))", listed(rubrics))


def count(database: Database, rubrics: Collection[int], side: Side) -> int:
    return int(database.value(f"SELECT count(*) FROM ({_select(rubrics, side)})"))


def passages(database: Database, rubrics: Collection[int], side: Side, most: int = -1) -> list[Passage]:
    """A dropped one has no score."""
    rows = database.rows(f"{_select(rubrics, side)} ORDER BY 5 DESC, 1, 3 LIMIT ?", most)
    return [Passage(*row) for row in rows]


def _select(rubrics: Collection[int], side: Side) -> str:
    return _SIDES[side].format(which=among("b.rubric", rubrics))
