"""Stored models inside a worker, which keeps the latest ones loaded."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from explorer.learning.settings import Settings
from explorer.learning.summary import MODEL_FORMAT
from explorer.operations.workspace import Workspace
from explorer.store import models
from explorer.store.models import Manifest

if TYPE_CHECKING:
    from explorer.learning.auto import Models
    from explorer.learning.auto.pupils import Pupils
    from explorer.learning.documents import DocumentModels
    from explorer.markup.markers import Marker

AUTO, CLASSIFIER, PUPILS = "auto", "classifier", "pupils"
Parcels = dict[str, bytes]

_loaded: dict[str, tuple[Manifest, Any]] = {}


@dataclass(frozen=True)
class Trained:
    """Names the collection's models, small enough to go with every task."""

    auto_parts: Manifest
    classifier_parts: Manifest
    pupil_parts: Manifest
    settings: Settings

    @classmethod
    def of(cls, workspace: Workspace) -> Trained:
        database = workspace.database
        if is_stale(workspace):
            return cls((), (), (), workspace.settings)
        auto, classifier, pupils = (models.manifest(database, family) for family in (AUTO, CLASSIFIER, PUPILS))
        return cls(auto, classifier, pupils, workspace.settings)

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(digest for _, digest in self.auto_parts + self.classifier_parts + self.pupil_parts)

    def auto(self, parcels: Parcels) -> Models | None:
        from explorer.learning.auto import Models

        return _load(AUTO, Models, self.auto_parts, parcels)  # type: ignore[no-any-return]

    def classifier(self, parcels: Parcels) -> DocumentModels | None:
        from explorer.learning.documents import DocumentModels

        return _load(CLASSIFIER, DocumentModels, self.classifier_parts, parcels)  # type: ignore[no-any-return]

    def pupils(self, parcels: Parcels) -> Pupils | None:
        from explorer.learning.auto.pupils import Pupils

        return _load(PUPILS, Pupils, self.pupil_parts, parcels)  # type: ignore[no-any-return]

    def marker(self, parcels: Parcels) -> Marker:
        from explorer.markup.markers import AutoMarker, marker_of
        from explorer.markup.pupils import WithPupils

        marker = marker_of(self.auto(parcels), self.classifier(parcels), self.settings)
        if self.settings.by_fragments or not (pupils := self.pupils(parcels)):
            return marker
        return WithPupils(marker, {code: AutoMarker(p.models, p.classifier) for code, p in pupils.by_language.items()})


def is_stale(workspace: Workspace) -> bool:
    """Whether the stored models were learned by another release, and must be learned again before they are used."""
    last = workspace.database.fact("training", {})
    return bool(last) and last.get("format") != MODEL_FORMAT


def _load(family: str, kind: Any, manifest: Manifest, parcels: Parcels) -> Any:
    if not manifest:
        return None
    entry = _loaded.get(family)
    if not entry or entry[0] != manifest:
        _loaded[family] = entry = manifest, kind.from_parts({name: parcels[digest] for name, digest in manifest})
    return entry[1]


def changed_parts(parts: dict[str, bytes], manifest: Manifest) -> dict[str, bytes | None]:
    """None stands for a part that the store has already."""
    known = dict(manifest)
    return {name: None if known.get(name) == models.digest(data) else data for name, data in parts.items()}
