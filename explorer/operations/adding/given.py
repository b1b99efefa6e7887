"""The decisions that a JSON line brings with its document."""

from __future__ import annotations

from collections.abc import Iterable

from explorer.operations.adding.json_lines import Given, Names
from explorer.operations.deciding.gate import Gate
from explorer.store.contents import PackedText
from explorer.store.journal import Entry
from explorer.store.notes import FLAG
from explorer.store.records import Kind
from explorer.store.sources import Source


def take_given(gate: Gate, key: int, given: Given, packed: PackedText, source: Source, yielding: bool) -> None:
    """A line that is read again is `yielding`: what a person has decided in the collection since stays as it is."""
    named: set[int] = set()

    def ids(paths: Iterable[Names]) -> list[int]:
        lineages = [gate.lineage(path) for path in paths]
        named.update(*lineages)
        return [lineage[-1] for lineage in lineages]

    present, absent = ids(given.labels), ids(given.absent)
    if labels := [(key, rubric, False) for rubric in absent] + [(key, rubric, True) for rubric in present]:
        gate.label(labels, yielding=yielding)
    text = packed.unpack().body if given.passages or given.notes else ""
    for rubric, p in zip(ids(p.rubric for p in given.passages), given.passages, strict=True):
        entry = Entry(Kind.PASSAGE, key, rubric, "", p.status, p.start, p.end)
        entry = entry._replace(who=p.by.who, time=p.by.time) if p.by else entry
        gate.decide(entry, text, yielding=yielding)
        if p.note:
            gate.note(entry._replace(kind=Kind.NOTE, value=p.note), text, yielding=yielding)
    for note in given.notes:
        rubric = gate.lineage(note.rubric)[-1] if note.rubric else 0
        entry = Entry(Kind.NOTE, key, rubric, FLAG if note.flag else "", note.text, note.start, note.end)
        gate.note(entry._replace(who=note.by.who, time=note.by.time) if note.by else entry, text, yielding=yielding)
    whole_import = gate.enrol(named, f"import {source.id}")
    for kind, paths in ((Kind.LABELLED, given.labelled), (Kind.REVIEWED, given.reviewed)):
        if paths:
            gate.cover([key], kind, gate.enrol(ids(paths)) if isinstance(paths, list) else whole_import)
    if given.fields:
        gate.set_fields({key: given.fields}, yielding=yielding)
    if given.withheld:
        gate.withhold([key])
