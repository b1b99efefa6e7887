"""The tree of rubrics."""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from explorer.errors import InputError
from explorer.learning.evidence import Scope
from explorer.messages import Message
from explorer.rubric_paths import join_path, name_key, split_path
from explorer.store.database import Database

# Neighbours differ in hue and lightness, and each can be read through on white and on dark grey.
COLOURS = (
    "#e8a317", "#3d8fdd", "#3fae6b", "#d9598c", "#8e6fd8", "#e2703a", "#1fb0b5", "#9aab2b", "#c86bc9", "#5f7fb8",
    "#b5835a", "#7f9299",
)  # fmt: skip
EDITABLE = ("parent", "name", "colour", "description", "code", "query", "scope", "reach", "internal")
DEEPEST = 32  # levels; archival schemes stay under ten


@dataclass(frozen=True)
class Rubric:
    id: int
    parent: int | None
    name: str
    colour: str
    description: str
    code: str
    query: str
    scope: Scope
    reach: float  # the slider: -1 "fewer, surer", 0 the model's own cut-off, 1 "miss nothing"
    internal: bool  # never exported
    names: tuple[str, ...]  # from the top of the tree down to its own
    ancestors: tuple[int, ...]  # nearest first

    @property
    def path(self) -> str:
        return join_path(self.names)


class Tree:
    """The rubrics at one moment. Iterates depth first, in the order in which they were made."""

    def __init__(self, rows: Iterable[Any] = ()) -> None:
        self._rubrics: dict[int, Rubric] = {}
        self._children: dict[int | None, list[Rubric]] = defaultdict(list)
        below = defaultdict(list)
        for row in rows:
            below[row[1]].append(row)
        waiting: list[tuple[Any, Rubric | None]] = [(row, None) for row in reversed(below[None])]
        while waiting:
            row, parent = waiting.pop()
            names, ancestors = (parent.names, (parent.id, *parent.ancestors)) if parent else ((), ())
            values: Any = (*row[:-1], bool(row[-1]), (*names, row[2]), ancestors)
            self._rubrics[row[0]] = rubric = Rubric(*values)
            self._children[rubric.parent].append(rubric)
            waiting += [(child, rubric) for child in reversed(below[rubric.id])]

    def __iter__(self) -> Iterator[Rubric]:
        return iter(self._rubrics.values())

    def __len__(self) -> int:
        return len(self._rubrics)

    def __contains__(self, key: object) -> bool:
        return key in self._rubrics

    def __getitem__(self, key: int) -> Rubric:
        if key not in self._rubrics:
            raise InputError(Message("This rubric no longer exists."))
        return self._rubrics[key]

    def get(self, key: int | None) -> Rubric | None:
        return self._rubrics.get(key or 0)

    def children(self, key: int | None) -> list[Rubric]:
        return self._children.get(key, [])

    def family(self, key: int) -> list[int]:
        """A rubric and its descendants."""
        return [key, *(member for child in self.children(key) for member in self.family(child.id))]

    def is_internal(self, key: int | None) -> bool:
        """By its own flag or an ancestor's."""
        return key is not None and any(self[own].internal for own in (key, *self[key].ancestors))

    def child_named(self, parent: int | None, name: str) -> Rubric | None:
        return next((child for child in self.children(parent) if name_key(child.name) == name_key(name)), None)

    def most_specific(self, keys: Iterable[int]) -> list[int]:
        """Leaves out those that a descendant in the list implies."""
        known = [key for key in keys if key in self._rubrics]
        implied = {ancestor for key in known for ancestor in self._rubrics[key].ancestors}
        return [key for key in dict.fromkeys(known) if key not in implied]

    def find(self, path: str) -> Rubric:
        """By its whole path or, if only one rubric has it, by the end of its path; in any letter case."""
        wanted = [name_key(name) for name in split_path(path)]
        found = [r for r in self if wanted and [name_key(name) for name in r.names[-len(wanted) :]] == wanted]
        found = [r for r in found if len(r.names) == len(wanted)] or found
        if not found:
            raise InputError(Message("There is no rubric called “{name}”.", name=path))
        if len(found) > 1:
            choices = "; ".join(r.path for r in found)
            raise InputError(Message("Several rubrics are called “{name}”: {choices}.", name=path, choices=choices))
        return found[0]


def tree(database: Database) -> Tree:
    return Tree(database.rows(f"SELECT id, {', '.join(EDITABLE)} FROM rubrics ORDER BY id"))


class Planter:
    """Finds rubrics by path and makes those that are missing. Good for one transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database
        known = tree(database)
        self._ids = {(rubric.parent, name_key(rubric.name)): rubric.id for rubric in known}
        self._uses = Counter(rubric.colour for rubric in known)

    def lineage(self, names: tuple[str, ...]) -> list[int]:
        """The ids from the top of the tree down to the rubric."""
        if not names or not all(names):
            raise InputError(Message("A rubric needs a name."))
        if len(names) > DEEPEST:
            raise InputError(Message("A rubric can be at most {most} levels deep.", most=DEEPEST))
        ids: list[int] = []
        for name in names:
            place = (ids[-1] if ids else None, name_key(name))
            if place not in self._ids:
                colour = min(COLOURS, key=self._uses.__getitem__)
                self._uses[colour] += 1
                sql = "INSERT INTO rubrics (parent, name, colour) VALUES (?, ?, ?)"
                self._ids[place] = key = self._database.run(sql, place[0], name, colour)
                self._database.run_many("INSERT OR IGNORE INTO lineage VALUES (?, ?)", ((key, a) for a in (*ids, key)))
            ids.append(self._ids[place])
        return ids

    def ensure(self, names: tuple[str, ...]) -> int:
        return self.lineage(names)[-1]


def update(database: Database, rubric: int, **values: Any) -> None:
    for column, value in values.items():
        assert column in EDITABLE
        database.run(f"UPDATE rubrics SET {column} = ?1 WHERE id = ?2 AND {column} IS NOT ?1", value, rubric)


def delete(database: Database, rubric: int) -> None:
    database.run("DELETE FROM rubrics WHERE id = ?", rubric)


def rebuild_lineage(database: Database) -> bool:
    """Whether the shape of the tree has changed."""
    wanted = {(rubric.id, ancestor) for rubric in tree(database) for ancestor in (rubric.id, *rubric.ancestors)}
    if wanted == set(database.rows("SELECT rubric, ancestor FROM lineage")):
        return False
    database.run("DELETE FROM lineage")
    database.run_many("INSERT INTO lineage VALUES (?, ?)", wanted)
    return True


def put_base(database: Database, rubric: int, data: bytes) -> None:
    database.run(
        "INSERT INTO bases (rubric, digest, data) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET digest = ?2, data = ?3",
        rubric, hashlib.sha256(data).hexdigest(), data,
    )  # fmt: skip


def base_digests(database: Database) -> dict[int, str]:
    """Of the ready-made models that rubrics came with. `store.models.parcel` gives their bytes."""
    return dict(database.rows("SELECT rubric, digest FROM bases"))
