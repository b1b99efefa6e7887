"""What people have said about whole documents: labels, reviews, catalogue fields, and which are withheld."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from explorer.store import journal
from explorer.store.database import Database, listed
from explorer.store.records import Coverage, Kind

_AMONG = "document IN (SELECT value FROM json_each(?))"


@dataclass
class CatalogueEntry:
    """One document's line in the catalogue. Rubrics are ids."""

    labels: list[int] = field(default_factory=list)
    absent: list[int] = field(default_factory=list)
    suggested: list[int] = field(default_factory=list)  # surest first
    coverage: dict[Coverage, list[str]] = field(default_factory=dict)  # the rosters of each kind
    fields: dict[str, str] = field(default_factory=dict)
    withheld: bool = False

    @property
    def reviewed(self) -> bool:
        return "reviewed" in self.coverage


def entries(database: Database, ids: Iterable[int], *, suggested: bool = True) -> dict[int, CatalogueEntry]:
    found = {key: CatalogueEntry() for key in ids}
    chosen = listed(found)
    for key, rubric, present in database.rows(f"SELECT document, rubric, present FROM labels WHERE {_AMONG}", chosen):
        (found[key].labels if present else found[key].absent).append(rubric)
    for key, kind, roster in database.rows(f"SELECT document, kind, roster FROM coverage WHERE {_AMONG}", chosen):
        found[key].coverage.setdefault(kind, []).append(roster)
    for key, name, value in database.rows(
        f"SELECT document, name, value FROM fields WHERE {_AMONG} ORDER BY id", chosen
    ):
        found[key].fields[name] = value
    for entry in journal.standing(database, Kind.WITHHELD, found):
        found[entry.document].withheld = True
    for key, rubric, _ in _suggested(database, _AMONG, chosen) if suggested else ():
        found[key].suggested.append(rubric)
    return found


def suggested_labels(database: Database, rubrics: Iterable[int]) -> list[tuple[int, int, float]]:
    """Document, rubric and score, surest first."""
    return _suggested(database, "rubric IN (SELECT value FROM json_each(?))", listed(rubrics))


def _suggested(database: Database, where: str, chosen: str) -> list[tuple[int, int, float]]:
    """A document is suggested for a rubric just when it has a suggested passage of it."""
    where = "s." + where.replace("?", "?1")
    return database.rows(
        f"""SELECT document, rubric, max(score) FROM (
            SELECT s.document, s.rubric, s.score FROM suggestions s JOIN cutoffs c USING (rubric)
            WHERE {where} AND s.overruled = 0 AND s.score >= c.cutoff) g
        WHERE NOT EXISTS (
            SELECT 1 FROM labels l CROSS JOIN lineage n WHERE l.document = g.document
            AND n.ancestor = iif(l.present, g.rubric, l.rubric) AND n.rubric = iif(l.present, l.rubric, g.rubric))
        AND NOT EXISTS (
            SELECT 1 FROM coverage v CROSS JOIN rosters r USING (roster)
            WHERE v.document = g.document AND v.kind != 'outdated' AND r.rubric = g.rubric)
        GROUP BY document, rubric ORDER BY 3 DESC, 1, 2""",
        chosen,
    )


def rosters(database: Database) -> dict[str, set[int]]:
    found = defaultdict(set)
    for roster, rubric in database.rows("SELECT roster, rubric FROM rosters"):
        found[roster].add(rubric)
    return found


def field_names(database: Database) -> list[str]:
    return database.column("SELECT name FROM fields GROUP BY name ORDER BY min(id)")
