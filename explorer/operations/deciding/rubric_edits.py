"""Changing the tree of rubrics. Each change is one transaction and one step of Undo."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import replace
from typing import Any

from explorer import query
from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.deciding import decide
from explorer.operations.workspace import Workspace
from explorer.store import contents, decisions, labels, rubrics
from explorer.store.rubrics import DEEPEST, Tree


def create(workspace: Workspace, names: tuple[str, ...], **values: Any) -> int:
    """Makes the rubric and any missing ancestors, or finds it."""
    with workspace.history.edit(Message("New rubric")):
        rubric = rubrics.Planter(workspace.database).ensure(tuple(map(_tidy, names)))
        update(workspace, rubric, **values)
    return rubric


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def update(workspace: Workspace, rubric: int, **values: Any) -> None:
    """Any of name, parent, colour, description, code, query, scope, reach and internal."""
    values |= {key: tidy(values[key]) for key, tidy in (("name", _tidy), ("query", str.strip)) if key in values}
    with workspace.history.edit(Message("Change a rubric")):
        _check(tree := rubrics.tree(workspace.database), rubric, values)
        # A rubric that is internal through its parent does not become public by being moved.
        if "parent" in values and tree.is_internal(tree[rubric].parent) and not tree.is_internal(values["parent"]):
            values["internal"] = True
        rubrics.update(workspace.database, rubric, **values)
        if "reach" in values:
            slide(workspace, rubric, values["reach"])


def _check(tree: Tree, key: int, values: dict[str, Any]) -> None:
    new = replace(tree[key], **values)
    if not new.name:
        raise InputError(Message("A rubric needs a name."))
    if new.parent in tree.family(key):
        raise InputError(Message("A rubric cannot go inside itself."))
    if (twin := tree.child_named(new.parent, new.name)) and twin.id != key:
        raise InputError(Message("There is already a rubric “{name}”. Merge the two instead.", name=twin.path))
    height = max(len(tree[member].names) for member in tree.family(key)) - len(tree[key].ancestors)
    if new.parent and len(tree[new.parent].names) + height > DEEPEST:
        raise InputError(Message("A rubric can be at most {most} levels deep.", most=DEEPEST))
    if not re.fullmatch("#[0-9a-fA-F]{6}", new.colour):
        raise InputError(Message("“{value}” is not a colour. Write it like #3d8fdd.", value=new.colour))
    if new.scope not in ("auto", "clause", "topic"):
        raise InputError(Message("A rubric's scope is auto, clause or topic."))
    if not -1 <= new.reach <= 1:
        raise InputError(Message("A rubric's reach goes from -1 (fewer, surer) to 1 (miss nothing)."))
    if new.query:
        query.parse(new.query)


def delete(workspace: Workspace, rubric: int) -> None:
    """With its descendants and their decisions."""
    with workspace.history.edit(Message("Delete “{name}”", name=rubrics.tree(workspace.database)[rubric].name)):
        rubrics.delete(workspace.database, rubric)


def merge(workspace: Workspace, source: int, target: int) -> None:
    """The target takes the source's labels, confirmed passages and children. Overlapping passages become one.

    A rejection is kept unless either rubric had that text confirmed.
    """
    database, tree = workspace.database, rubrics.tree(workspace.database)
    if target in tree.family(source):
        raise InputError(Message("A rubric cannot go inside itself."))
    old, new = tree[source], tree[target]
    with workspace.history.edit(Message("Merge “{name}”", name=old.name)):
        for child in tree.children(source):
            if (twin := rubrics.tree(database).child_named(target, child.name)) and twin.id != source:
                merge(workspace, child.id, twin.id)
            else:
                rubrics.update(database, child.id, parent=target)
        labels.merge(database, source, target)
        _merge_passages(workspace, source, target)
        both = f"({new.query}) OR ({old.query})" if new.query and old.query else new.query or old.query
        kept = {"description": new.description or old.description, "code": new.code or old.code, "query": both}
        rubrics.delete(database, source)
        update(
            workspace,
            target,
            **kept,
            internal=new.internal or (tree.is_internal(source) and not tree.is_internal(target)),
        )


def _merge_passages(workspace: Workspace, source: int, target: int) -> None:
    database, current = workspace.database, 0
    for old in decisions.of_rubric(database, source):
        moved = replace(old, rubric=target)
        if old.document != current:
            current, text = old.document, contents.text_of(database, old.document).body
        if not old.placed:
            decisions.put(database, [moved])
        elif old.status == "confirmed" or all(d.status == "rejected" for d in decisions.touching(database, moved)):
            decide.place(workspace, moved, text)


def slide(workspace: Workspace, rubric: int, reach: float) -> None:
    """Moves a rubric's cut-off, and those of the rubrics under it, whose passages it shows."""
    with workspace.history.edit(Message("Move the slider"), ("reach", rubric)):
        for key in rubrics.tree(workspace.database).family(rubric):
            rubrics.update(workspace.database, key, reach=reach)
