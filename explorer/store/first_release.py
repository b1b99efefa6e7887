"""The decisions of format 1, from its tables or from its backups, as entries of the journal.

Each uid comes from what the entry says, so that copies which are upgraded apart still know their common past.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from explorer.store import checks
from explorer.store.journal import Entry, uid_from
from explorer.store.records import Kind
from explorer.store.removals import Removed, name_digest
from explorer.store.resolving_rubrics import EXISTS, NAME, PARENT, PLACE
from explorer.store.rubrics import PROPERTIES, identity_for, roster_name

TABLES = (
    "rubrics", "bases", "labels", "decisions", "rosters", "coverage", "fields", "withheld", "removed", "checks",
    "answers", "documents",
)  # fmt: skip
Tables = Mapping[str, list[dict[str, Any]]]
UNSIGNED = {"who": "", "time": ""}  # format 1 did not say who made a rubric, a field or a withholding


def identities(tables: Tables) -> dict[int, str]:
    rubrics = {row["id"]: row for row in tables["rubrics"]}

    def identity(key: int | None) -> str | None:
        return None if key is None else identity_for(identity(rubrics[key]["parent"]), rubrics[key]["name"])

    return {key: identity(key) or "" for key in rubrics}


def entries(tables: Tables, removed_files: Mapping[str, str] = {}) -> list[Entry]:
    """`removed_files` gives the digest of a removed file's bytes by its name, where that is still known."""
    rubrics, documents = identities(tables), {row["id"]: row for row in tables["documents"]}
    said = (
        *_rubrics(tables, rubrics),
        *_decisions(tables, rubrics),
        *_removals(tables, removed_files),
        *_checks(tables),
    )
    found = {}
    for e in said:
        document = documents[e.document]["name"] if e.document else ""
        uid = uid_from(e.kind, document, rubrics.get(e.rubric), e.name, e.value, e.start, e.end, e.who, e.time)
        if e.kind == Kind.RUBRIC and e.name in (EXISTS, NAME, PARENT):
            uid = uid_from(rubrics[e.rubric], e.name, e.value)  # as for a rubric that is made today
        found[uid] = e._replace(uid=uid)
    return list(found.values())


def _rubrics(tables: Tables, rubrics: dict[int, str]) -> Iterator[Entry]:
    bases = {row["rubric"]: row["digest"] for row in tables["bases"]}
    for row in tables["rubrics"]:
        key = row["id"]
        values = {EXISTS: True, NAME: row["name"], PARENT: rubrics.get(row["parent"]), PLACE: key}
        stored = row | {"internal": bool(row["internal"]), "base": bases.get(key, "")}
        values |= {name: stored[name] for name, usual in PROPERTIES.items() if stored.get(name, usual) != usual}
        yield from (Entry(Kind.RUBRIC, 0, key, name, value) for name, value in values.items())


def _decisions(tables: Tables, rubrics: dict[int, str]) -> Iterator[Entry]:
    def signed(kind: str, row: dict[str, Any], name: str = "", value: Any = True) -> Entry:
        by = UNSIGNED | row
        return Entry(kind, row["document"], row.get("rubric", 0), name, value, who=by["who"], time=by["time"])

    for row in tables["labels"]:
        yield signed(Kind.LABEL, row, value=bool(row["present"]))
    for row in tables["decisions"]:
        span = {name: row[name] for name in ("start", "end", "placed", "lead", "quote", "trail")}
        yield signed(Kind.PASSAGE, row, value=row["status"])._replace(**span)
        if row["note"]:
            yield signed(Kind.NOTE, row, value=row["note"])._replace(**span)
    members = defaultdict(set)
    for row in tables["rosters"]:
        members[row["roster"]].add(row["rubric"])
    # The rosters of a source grow with it, and keep their names. The others were named by this copy's ids.
    names = {old: old if " " in old else roster_name({rubrics[key] for key in keys}) for old, keys in members.items()}
    yield from (Entry(Kind.ROSTER, 0, key, names[old], True) for old, keys in members.items() for key in sorted(keys))
    for row in tables["coverage"]:
        kind = Kind.LABELLED if row["kind"] == "labelled" else Kind.REVIEWED
        yield signed(kind, row, names.get(row["roster"], ""))._replace(placed=row["kind"] != "outdated")
    for row in tables["fields"]:
        yield signed(Kind.FIELD, row, row["name"], row["value"])
    digests = {row["id"]: row["digest"] for row in tables["documents"]}
    for row in tables["withheld"]:
        yield signed(Kind.WITHHELD, row, value=[digests[row["document"]]])


def _removals(tables: Tables, removed_files: Mapping[str, str]) -> Iterator[Entry]:
    """Format 1 kept the digest of a file's name, and for a member also those of its place and its bytes."""
    if not tables["removed"]:
        return
    holders = {name_digest(row["name"]): row["id"] for row in tables["documents"]}
    contents = {name_digest(name): digest for name, digest in removed_files.items()}
    for row in tables["removed"]:
        name, *member = row["name_digest"].split(" ")
        removed = Removed(*member) if member else Removed("", contents.get(name, ""))
        yield Entry(Kind.REMOVED, holders.get(name, 0) if member else 0, name=name, value=list(removed))


def _checks(tables: Tables) -> Iterator[Entry]:
    for check in tables["checks"]:
        frozen, rubric = json.loads(check["frozen"]), check["rubric"]
        key = f"{uid_from(frozen):x}"
        yield Entry(Kind.CHECK, 0, rubric, f"{key} {checks.BEGUN}", frozen, time=frozen["began"])
        for row in (row for row in tables["answers"] if row["check"] == check["id"]):
            asked = Entry(Kind.CHECK, row["document"], rubric, f"{key} {checks.DRAWN}", bool(row["found"]))
            yield asked._replace(time=frozen["began"])
            if row["present"] is not None:
                said = {"value": bool(row["present"]), "who": row["who"], "time": row["time"]}
                yield asked._replace(name=f"{key} {checks.ANSWER}", **said)
        if check["finished"]:
            yield Entry(Kind.CHECK, 0, rubric, f"{key} {checks.FINISHED}", True, time=check["finished"])
