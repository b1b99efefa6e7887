"""What people have said about whole documents: labels, reviews, catalogue fields, and which are withheld."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from explorer.store import documents
from explorer.store.database import Database, listed
from explorer.store.records import Coverage, Signature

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
    for key in database.column(f"SELECT document FROM withheld WHERE {_AMONG}", chosen):
        found[key].withheld = True
    for key, rubric, _ in _suggested(database, _AMONG, chosen) if suggested else ():
        found[key].suggested.append(rubric)
    return found


def suggested_labels(database: Database, rubrics: Iterable[int]) -> list[tuple[int, int, float]]:
    """Document, rubric and score, surest first."""
    return _suggested(database, "rubric IN (SELECT value FROM json_each(?))", listed(rubrics))


def _suggested(database: Database, where: str, chosen: str) -> list[tuple[int, int, float]]:
    """The classifier speaks for rubrics that learned from labels; for the others, their passages do."""
    where = "s." + where.replace("?", "?1")
    return database.rows(
        f"""SELECT document, rubric, max(score) FROM (
            SELECT s.document, s.rubric, s.score FROM guesses s JOIN standing t USING (rubric)
            WHERE {where} AND t.guesser != ''
            UNION ALL
            SELECT s.document, s.rubric, s.score FROM suggestions s JOIN cutoffs c USING (rubric)
            WHERE {where} AND NOT c.by_classifier AND s.overruled = 0 AND s.score >= c.cutoff) g
        WHERE NOT EXISTS (
            SELECT 1 FROM labels l CROSS JOIN lineage n WHERE l.document = g.document
            AND n.ancestor = iif(l.present, g.rubric, l.rubric) AND n.rubric = iif(l.present, l.rubric, g.rubric))
        AND NOT EXISTS (
            SELECT 1 FROM coverage v CROSS JOIN rosters r USING (roster)
            WHERE v.document = g.document AND v.kind != 'outdated' AND r.rubric = g.rubric)
        GROUP BY document, rubric ORDER BY 3 DESC, 1, 2""",
        chosen,
    )


def put(database: Database, rows: Iterable[tuple[int, int, bool]], by: Signature, *, overwrite: bool = True) -> None:
    """Rows of document, rubric and whether it is present."""
    clash = "UPDATE SET present = ?3, who = ?4, time = ?5 WHERE present != ?3" if overwrite else "NOTHING"
    database.run_many(
        "INSERT INTO labels (document, rubric, present, who, time) SELECT id, ?2, ?3, ?4, ?5 FROM documents "
        f"WHERE id = ?1 ON CONFLICT DO {clash}",
        ((*row, by.who, by.time) for row in rows),
    )


def clear(database: Database, ids: Iterable[int], rubrics: Iterable[int], present: bool | None = None) -> None:
    database.run(
        f"DELETE FROM labels WHERE {_AMONG} AND rubric IN (SELECT value FROM json_each(?)) "
        "AND present = coalesce(?, present)",
        listed(ids), listed(rubrics), present,
    )  # fmt: skip


def enrol(database: Database, rubrics: Iterable[int], roster: str = "") -> str:
    """Puts rubrics on a roster. With no name given, equal lists share one."""
    members = sorted(set(rubrics))
    roster = roster or hashlib.sha256(listed(members).encode()).hexdigest()[:16]
    database.run_many("INSERT OR IGNORE INTO rosters (roster, rubric) VALUES (?, ?)", ((roster, r) for r in members))
    return roster


def rosters(database: Database) -> dict[str, set[int]]:
    found = defaultdict(set)
    for roster, rubric in database.rows("SELECT roster, rubric FROM rosters"):
        found[roster].add(rubric)
    return found


def cover(database: Database, ids: Iterable[int], kind: Coverage, roster: str, by: Signature) -> None:
    database.run(
        "INSERT OR IGNORE INTO coverage (document, roster, kind, who, time) SELECT id, ?, ?, ?, ? FROM documents "
        "WHERE id IN (SELECT value FROM json_each(?))",
        roster, kind, by.who, by.time, listed(ids),
    )  # fmt: skip


def unreview(database: Database, ids: Iterable[int]) -> None:
    database.run(f"DELETE FROM coverage WHERE {_AMONG} AND kind != 'labelled'", listed(ids))


def outdate_review(database: Database, document: int) -> None:
    database.run("UPDATE OR REPLACE coverage SET kind = 'outdated' WHERE document = ? AND kind = 'reviewed'", document)


def put_fields(database: Database, fields: Mapping[int, Mapping[str, str]]) -> None:
    database.run_many(
        "INSERT INTO fields (document, name, value) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = ?3",
        ((key, name, value) for key, own in fields.items() for name, value in own.items()),
    )


def field_names(database: Database) -> list[str]:
    return database.column("SELECT name FROM fields GROUP BY name ORDER BY min(id)")


def set_withheld(database: Database, ids: Iterable[int], withheld: bool) -> None:
    add = "INSERT OR IGNORE INTO withheld (document) SELECT value FROM json_each(?)"
    database.run(add if withheld else f"DELETE FROM withheld WHERE {_AMONG}", listed(ids))


def all_withheld(database: Database) -> set[int]:
    """The withheld documents with their members and duplicates, and theirs in turn."""
    found: set[int] = set()
    new = set(database.column("SELECT document FROM withheld"))
    while new:
        found |= new
        copies = database.column(
            "SELECT c.id FROM documents d JOIN documents c USING (digest) "
            "WHERE d.id IN (SELECT value FROM json_each(?)) AND digest != ''",
            listed(new),
        )
        new = documents.with_members(database, [*new, *copies]) - found
    return found


def merge(database: Database, source: int, target: int) -> None:
    """A document has the merged rubric if it had either. That it lacked the source says nothing of the target."""
    database.run(
        "INSERT INTO labels (document, rubric, present, who, time) SELECT document, ?2, 1, who, time FROM labels "
        "WHERE rubric = ?1 AND present ON CONFLICT DO UPDATE SET present = 1 WHERE NOT present",
        source, target,
    )  # fmt: skip
    if database.value("SELECT NOT EXISTS (SELECT 1 FROM rosters WHERE rubric = ?)", target):
        database.run(
            "INSERT INTO rosters (roster, rubric) SELECT roster, ? FROM rosters WHERE rubric = ?", target, source
        )
    database.run(
        "INSERT OR IGNORE INTO bases (rubric, digest, data) SELECT ?, digest, data FROM bases WHERE rubric = ?",
        target, source,
    )  # fmt: skip
