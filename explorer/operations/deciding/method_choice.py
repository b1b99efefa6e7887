"""Choosing another method, classifier or setting, and saying which rubrics that changes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import reduce
from typing import Any

from explorer.learning.settings import Settings
from explorer.messages import Message
from explorer.operations.deciding.gate import editing
from explorer.operations.models.summaries import summary_under
from explorer.operations.workspace import Workspace
from explorer.store.journal import Entry
from explorer.store.models import Learned
from explorer.store.records import Kind
from explorer.store.rubrics import Rubric, Tree

NAMED = 4  # rubrics; the rest are counted


def configure(workspace: Workspace, **changes: Any) -> Settings:
    """One step of Undo. A default is not stored, so that better defaults reach old collections."""
    before = workspace.settings
    after = replace(before, **changes)
    if after != before:
        unsaid = asdict(Settings()) | workspace.database.fact("settings", {})
        with editing(workspace, Message("Change the settings")) as gate:
            for name, value in asdict(after).items():
                gate.set_value(Entry(Kind.SETTING, name=name, value=None if value == unsaid[name] else value))
    return after


def effects(tree: Tree, learned: Mapping[int, Learned], before: Settings, after: Settings) -> list[str]:
    """Sentences on the rubrics whose suggestions will change, and on those that will have none."""
    stopped, changed = [], []
    retrained = before.training_key() != after.training_key()
    for rubric in (rubric for rubric in tree if rubric.id in learned and not rubric.held):
        old, new = (summary_under(settings, learned[rubric.id]) for settings in (before, after))
        if old.version and not new.version:
            stopped.append(rubric)
        elif old.version != new.version or (retrained and new.version and (after.by_fragments or new.from_labels)):
            changed.append(rubric)
    said = []
    if stopped:
        said.append(
            Message(
                "This method learns only from labelled documents, so these now suggest nothing: {rubrics}.",
                rubrics=_listed(stopped),
            )
        )
    if changed:
        said.append(Message("The suggestions change for: {rubrics}.", rubrics=_listed(changed)))
    return [*said] or [Message("No rubric's suggestions change.")]


def _listed(rubrics: Sequence[Rubric]) -> str:
    names = reduce(
        lambda some, last: Message("{some}, {last}", some=some, last=last), (r.name for r in rubrics[:NAMED])
    )
    if len(rubrics) <= NAMED:
        return names
    return Message("{some} and {n} more", "{some} and {n} more", some=names, n=len(rubrics) - NAMED)
