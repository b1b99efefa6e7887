"""What may be known of each rubric's model without loading it, whichever learner made it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict

from explorer.learning.settings import Settings
from explorer.learning.summary import CLASSIFIER_CUTOFF, CLASSIFIER_FLOOR, Summary
from explorer.messages import Message
from explorer.operations.workspace import Workspace
from explorer.store import models
from explorer.store.models import Learned


def summaries(workspace: Workspace) -> dict[int, Summary]:
    return summaries_under(workspace.settings, models.learned(workspace.database))


def summaries_under(settings: Settings, learned: Mapping[int, Learned]) -> dict[int, Summary]:
    return {rubric: summary_under(settings, result) for rubric, result in learned.items()}


def summary_under(settings: Settings, learned: Learned) -> Summary:
    """Of the model that finds the rubric's passages with these settings."""
    if not settings.by_fragments:
        return learned.auto
    if learned.auto.version and not learned.classifier:
        return Summary(
            lacks=Message(
                "The chosen method learns only from labelled documents, and this rubric has too few. "
                "Choose the method “Automatic”."
            )
        )
    return Summary(
        version=learned.classifier and models.digest(repr([learned.classifier, asdict(settings)]).encode()),
        lacks=learned.classifier_lacks,
        scope="topic",
        cutoff=CLASSIFIER_CUTOFF,
        floor=CLASSIFIER_FLOOR,
        calibrated=True,
        languages=learned.auto.languages,
    )
