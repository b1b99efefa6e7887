"""The decisions that JSON lines bring with their documents."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from explorer.operations.adding.json_lines import Given, Names
from explorer.operations.deciding.gate import Gate, Label
from explorer.store.contents import PackedText
from explorer.store.journal import Entry
from explorer.store.notes import FLAG
from explorer.store.records import Kind
from explorer.store.sources import Source

Lines = dict[int, tuple[Given, PackedText]]  # by document


def take_given(gate: Gate, lines: Lines, source: Source, yielding: bool) -> None:
    """Lines that are read again are `yielding`: what a person has decided in the collection since stays as it is."""
    named: set[int] = set()

    def ids(paths: Iterable[Names]) -> list[int]:
        lineages = [gate.lineage(path) for path in paths]
        named.update(*lineages)
        return [lineage[-1] for lineage in lineages]

    labels: list[Label] = []
    covered: dict[tuple[Kind, str], list[int]] = defaultdict(list)  # documents, by kind and roster
    whole_import = f"import {source.id}"
    for key, (given, _) in lines.items():
        present, absent = ids(given.labels), ids(given.absent)
        labels += [(key, rubric, False) for rubric in absent] + [(key, rubric, True) for rubric in present]
        ids(passage.rubric for passage in given.passages)
        for kind, paths in ((Kind.LABELLED, given.labelled), (Kind.REVIEWED, given.reviewed)):
            if isinstance(paths, list) and paths:
                covered[kind, gate.enrol(gate.lineage(path)[-1] for path in paths)].append(key)
            elif paths:
                covered[kind, whole_import].append(key)
    gate.label(labels, yielding=yielding)
    for key, (given, packed) in lines.items():
        if given.passages or given.notes:
            _take_spans(gate, key, given, packed.unpack().body, yielding)
    gate.enrol(named, whole_import)
    for (kind, roster), keys in covered.items():
        gate.cover(keys, kind, roster)
    gate.set_fields({key: given.fields for key, (given, _) in lines.items() if given.fields}, yielding=yielding)
    gate.withhold([key for key, (given, _) in lines.items() if given.withheld])


def _take_spans(gate: Gate, key: int, given: Given, text: str, yielding: bool) -> None:
    for p in given.passages:
        entry = Entry(Kind.PASSAGE, key, gate.lineage(p.rubric)[-1], "", p.status, p.start, p.end)
        entry = entry._replace(who=p.by.who, time=p.by.time) if p.by else entry
        gate.decide(entry, text, yielding=yielding)
        if p.note:
            gate.note(entry._replace(kind=Kind.NOTE, value=p.note), text, yielding=yielding)
    for note in given.notes:
        rubric = gate.lineage(note.rubric)[-1] if note.rubric else 0
        entry = Entry(Kind.NOTE, key, rubric, FLAG if note.flag else "", note.text, note.start, note.end)
        gate.note(entry._replace(who=note.by.who, time=note.by.time) if note.by else entry, text, yielding=yielding)
