"""What may be known of each rubric's model without loading it, whichever learner made it."""

from __future__ import annotations

from dataclasses import asdict, replace

from explorer.learning.settings import Settings
from explorer.learning.summary import CLASSIFIER_CUTOFF, CLASSIFIER_FLOOR, Summary
from explorer.messages import Message
from explorer.operations.workspace import Workspace
from explorer.store import models
from explorer.store.models import Learned


def summaries(workspace: Workspace) -> dict[int, Summary]:
    settings, learned = workspace.settings, models.learned(workspace.database)
    return {rubric: summary_under(settings, result) for rubric, result in learned.items()}


def summary_under(settings: Settings, learned: Learned) -> Summary:
    """Of the model that finds the rubric's passages with these settings."""
    if not settings.by_fragments:
        if not (learned.auto.from_labels and learned.classifier):
            return learned.auto
        return replace(learned.auto, version=learned.auto.version + learned.classifier, trial=learned.classifier_trial)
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
