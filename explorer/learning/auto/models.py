"""What has been learned, and its stored form."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from explorer.arrays import Floats
from explorer.learning.auto.scorer import Bank, Scorer
from explorer.learning.auto.sections import Panel
from explorer.learning.summary import Summary
from explorer.learning.vocabulary import Vocabulary
from explorer.messages import dump_message, load_message
from explorer.packing import pack, unpack

# Of a packed model, which people keep in rubric sets. Raise it only when stored weights would mean something else
# (other stems, features or scales), and then convert the older ones in `Model.from_bytes`.
SET_FORMAT = 1
_INDEX = "index"
_KEPT_BANKS = 4  # each holds tens of megabytes


@dataclass(frozen=True)
class Model:
    """A rubric's scorer, and the coefficients that turn its scores into probabilities."""

    summary: Summary
    scorer: Scorer
    layer: Floats  # over the features of `context`; for sections, its rivalry with each topic of its panel
    gate: float = 0.0  # a clause that scores lower is never a candidate, whatever surrounds it
    by_sections: bool = False  # it scores topical sections whole, not clauses

    def to_bytes(self) -> bytes:
        features = self.scorer.features
        summary = _dump_summary(replace(self.summary, version=""))
        facts = [SET_FORMAT, summary, features.terms, self.scorer.bias, self.gate, self.by_sections]
        arrays = {
            "steps": np.diff(features.pairs, prepend=0),  # the pairs are in order, and small steps compress well
            "weights": features.idf.astype(np.float16),
            "layer": self.layer.astype(np.float32),
        }
        return pack(facts, arrays)

    @classmethod
    def from_bytes(cls, data: bytes) -> Model:
        (_, summary, terms, bias, gate, by_sections), arrays = unpack(data)
        features = Vocabulary(terms, np.cumsum(arrays["steps"]), arrays["weights"].astype(np.float32))
        return cls(_load_summary(summary), Scorer(features, bias), arrays["layer"], gate, by_sections)


class Models:
    """Every rubric's model. They stay packed until they are used."""

    def __init__(self, summaries: Mapping[int, Summary], panels: Mapping[int, str], parts: Mapping[str, bytes]) -> None:
        self.summaries = summaries
        self.panels = panels  # for each rubric that scores sections, the part that cuts them
        self._parts = parts
        self._models: dict[int, Model] = {}
        self._panels: dict[str, Panel] = {}
        self._banks: dict[tuple[int, ...], Bank] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Models, (self.summaries, self.panels, self._parts)

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes]) -> Models:
        _, rows = unpack(parts[_INDEX])[0] if parts else (SET_FORMAT, [])
        summaries = {rubric: _load_summary(summary) for rubric, summary, _ in rows}
        panels = {rubric: panel for rubric, _, panel in rows if panel}
        return cls(summaries, panels, {name: part for name, part in parts.items() if name != _INDEX})

    def to_parts(self) -> dict[str, bytes]:
        rows = [
            [rubric, _dump_summary(summary), self.panels.get(rubric, "")] for rubric, summary in self.summaries.items()
        ]
        return {_INDEX: pack([SET_FORMAT, rows]), **self._parts}

    def updated(self, listed: Iterable[int], fitted: Mapping[int, Model | Summary], panel: bytes = b"") -> Models:
        """Only the `listed` rubrics, with the `fitted` ones replaced. Those that score sections take `panel`."""
        summaries, panels, parts = {}, {}, {}
        panel_name = f"panel-{_digest(panel)}"
        for rubric in sorted(listed):
            new, name = fitted.get(rubric), _part(rubric)
            if isinstance(new, Summary):
                summaries[rubric] = new
            elif new:
                parts[name] = new.to_bytes()
                summaries[rubric] = replace(new.summary, version=_digest(parts[name] + panel * new.by_sections))
                if new.by_sections:
                    panels[rubric], parts[panel_name] = panel_name, panel
            else:
                summaries[rubric] = self.summaries[rubric]
                if name in self._parts:
                    parts[name] = self._parts[name]
                if kept_panel := self.panels.get(rubric):
                    panels[rubric], parts[kept_panel] = kept_panel, self._parts[kept_panel]
        return Models(summaries, panels, parts)

    def has(self, rubric: int) -> bool:
        return _part(rubric) in self._parts

    def packed(self, rubric: int) -> bytes:
        """The rubric's model as a base for another collection; empty if it has none."""
        return self._parts.get(_part(rubric), b"")

    def panel(self, rubric: int) -> Panel:
        if (name := self.panels[rubric]) not in self._panels:
            self._panels[name] = Panel.from_bytes(self._parts[name])
        return self._panels[name]

    def model(self, rubric: int) -> Model:
        if rubric not in self._models:
            self._models[rubric] = Model.from_bytes(self.packed(rubric))
        return self._models[rubric]

    def bank(self, rubrics: tuple[int, ...]) -> Bank:
        if rubrics not in self._banks:
            if len(self._banks) == _KEPT_BANKS:
                # The newest goes: batches ask for the same banks in turn, so the oldest is the next one needed.
                self._banks.popitem()
            self._banks[rubrics] = Bank([self.model(rubric).scorer for rubric in rubrics])
        return self._banks[rubrics]


def _part(rubric: int) -> str:
    return f"rubric-{rubric}"


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()


def _dump_summary(summary: Summary) -> dict[str, Any]:
    return asdict(replace(summary, lacks="")) | {"lacks": dump_message(summary.lacks)}


def _load_summary(fields: dict[str, Any]) -> Summary:
    values: dict[str, Any] = {name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()}
    return replace(Summary(**values), lacks=load_message(fields["lacks"]))
