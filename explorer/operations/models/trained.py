"""Stored models inside a worker, which keeps the latest ones loaded."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from explorer.learning.settings import Settings
from explorer.operations.workspace import Workspace
from explorer.store import models
from explorer.store.models import Manifest

if TYPE_CHECKING:
    from explorer.learning.auto import Models
    from explorer.learning.documents import DocumentModels

AUTO, CLASSIFIER = "auto", "classifier"
Parcels = dict[str, bytes]

_loaded: dict[str, tuple[Manifest, Any]] = {}


@dataclass(frozen=True)
class Trained:
    """Names the collection's models, small enough to go with every task."""

    auto_parts: Manifest
    classifier_parts: Manifest
    settings: Settings

    @classmethod
    def of(cls, workspace: Workspace) -> Trained:
        database = workspace.database
        return cls(models.manifest(database, AUTO), models.manifest(database, CLASSIFIER), workspace.settings)

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(digest for _, digest in self.auto_parts + self.classifier_parts)

    def auto(self, parcels: Parcels) -> Models | None:
        from explorer.learning.auto import Models

        return _load(AUTO, Models, self.auto_parts, parcels)  # type: ignore[no-any-return]

    def classifier(self, parcels: Parcels) -> DocumentModels | None:
        from explorer.learning.documents import DocumentModels

        return _load(CLASSIFIER, DocumentModels, self.classifier_parts, parcels)  # type: ignore[no-any-return]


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
