"""Whole-document classifiers, each one rubric against the rest. Only training imports scikit-learn."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from explorer.learning.classifiers.base import Classifier

_CLASSES = {
    "svm": "Svm",
    "bayes": "Bayes",
    "knn": "Neighbours",
    "tree": "TreeClassifier",
    "rules": "Rules",
    "vmf": "Vmf",
    "vote": "Vote",
}


def classifier_named(name: str) -> type[Classifier]:
    found: type[Classifier] = getattr(import_module(f"{__name__}.{name}"), _CLASSES[name])
    return found
