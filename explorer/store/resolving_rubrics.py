"""From the journal's entries about rubrics to one tree, which is the same whatever order they came in."""

from __future__ import annotations

import json
from collections import defaultdict
from itertools import count
from typing import Any

from explorer.rubric_paths import name_key
from explorer.store import journal, rubrics
from explorer.store.database import Database, listed
from explorer.store.journal import Entry
from explorer.store.records import Kind
from explorer.store.rubrics import DEEPEST, GUARDS, PROPERTIES
from explorer.values.personal.finders import WORDS, of_words

# Beside its properties, a rubric has entries of these names. Its parent is an identity, and its place orders siblings.
EXISTS, NAME, PARENT, PLACE = "exists", "name", "parent", "place"
# What a rubric finds its passages by, and so what a black-out rubric removes.
SEEKERS = ("query", "finder")
Said = dict[str, Any]


def resolve_rubrics(database: Database) -> bool:
    """Returns whether the shape of the tree has changed."""
    entries = sorted(journal.standing(database, Kind.RUBRIC, [0]), key=lambda entry: entry.uid)
    identities, said = rubrics.identities(database), _said(entries)
    ids = {identity: key for key, identity in identities.items() if key in said}
    parents = {key: ids.get(values.get(PARENT, "")) for key, values in said.items()}
    # Two colleagues may each have moved a rubric under the other's.
    for key in sorted(said, key=identities.__getitem__):
        if key in (above := _ancestors(parents, key)) or len(above) >= DEEPEST:
            parents[key] = None
    for (key, seeker), value in _widest(entries).items():
        if any(said[member].get("black_out") for member in (key, *_ancestors(parents, key))):
            said[key][seeker] = value
    wanted = [key for key, values in said.items() if values.get(EXISTS) or _is_in_use(database, key)]
    alive = {member for key in wanted for member in (key, *_ancestors(parents, key))}
    taken: set[tuple[int | None, str]] = set()
    rows = []
    for place, key in enumerate(sorted(alive, key=lambda key: (said[key].get(PLACE, 0), identities[key]))):
        name = said[key].get(NAME, "?")
        names = (f"{name} ({n})" if n > 1 else name for n in count(1))
        name = next(wish for wish in names if (parents[key], name_key(wish)) not in taken)
        taken.add((parents[key], name_key(name)))
        properties = {field: value for field, value in said[key].items() if field in PROPERTIES}
        rows.append((key, parents[key], name, place, properties.get("reach", 0), json.dumps(properties)))
    database.run("PRAGMA defer_foreign_keys = ON")
    database.run_many(
        "INSERT INTO rubrics (id, parent, name, place, reach, properties) VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
        "ON CONFLICT DO UPDATE SET (parent, name, place, reach, properties) = (?2, ?3, ?4, ?5, ?6)",
        rows,
    )
    database.run("DELETE FROM rubrics WHERE id NOT IN (SELECT value FROM json_each(?))", listed(alive))
    lineage = {(key, above) for key in alive for above in (key, *_ancestors(parents, key))}
    if lineage == set(database.rows("SELECT rubric, ancestor FROM lineage")):
        return False
    database.run("DELETE FROM lineage")
    database.run_many("INSERT INTO lineage VALUES (?, ?)", lineage)
    return True


def _said(entries: list[Entry]) -> dict[int, Said]:
    """Of two values for a property, a guard's "yes" counts; otherwise the same one in every copy."""
    said: dict[int, Said] = defaultdict(dict)
    for entry in entries:
        values = said[entry.rubric]
        if entry.name not in values or (entry.name in GUARDS and entry.value):
            values[entry.name] = entry.value
    return dict(said)


def _widest(entries: list[Entry]) -> dict[tuple[int, str], str]:
    """By rubric and seeker, what finds all that its sides find: a dispute must not uncover what was blacked out."""
    sides = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.merged):
        if entry.name in SEEKERS and entry.value:
            sides[entry.rubric, entry.name].append(entry.value)
    return {place: _united(place[1], list(dict.fromkeys(values))) for place, values in sides.items()}


def _united(seeker: str, values: list[str]) -> str:
    """Of finders that cannot be joined, the first, which is this copy's own."""
    if len(values) == 1:
        return values[0]
    if seeker == "query":
        return " OR ".join(f"({query})" for query in sorted(values))
    if all(finder.startswith(WORDS) for finder in values):
        return of_words(line for finder in sorted(values) for line in finder.removeprefix(WORDS).splitlines())
    return values[0]


def _ancestors(parents: dict[int, int | None], key: int) -> list[int]:
    """Nearest first. In a circle it ends with a repeat."""
    found: list[int] = []
    while (above := parents[found[-1] if found else key]) and above not in found:
        found.append(above)
    return found


def _is_in_use(database: Database, rubric: int) -> bool:
    """A rubric that one person deleted while another decided under it stays, so that no decision is lost."""
    sql = "SELECT 1 FROM journal WHERE standing AND cancels = 0 AND rubric = ? AND document != 0 LIMIT 1"
    return bool(database.value(sql, rubric))


def may_come_or_go(database: Database, keys: frozenset[int]) -> bool:
    """Whether one of these rubrics exists only for as long as it is in use."""
    declared = database.column(
        "SELECT rubric FROM journal WHERE document = 0 AND kind = 'rubric' AND name = ? AND +standing AND cancels = 0 "
        "AND rubric IN (SELECT value FROM json_each(?))",
        EXISTS, listed(keys),
    )  # fmt: skip
    return not keys.issubset(declared)
