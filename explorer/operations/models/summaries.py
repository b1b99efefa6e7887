"""What may be known of each rubric's model without loading it, whichever learner made it."""

from __future__ import annotations

from dataclasses import asdict, replace

from explorer.learning.settings import Settings
from explorer.learning.summary import CLASSIFIER_CUTOFF, CLASSIFIER_FLOOR, LOWEST_FLOOR, USUAL_CUTOFF, Summary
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
        summary = learned.auto
        if summary.from_labels and learned.classifier:
            summary = replace(summary, version=summary.version + learned.classifier, trial=learned.classifier_trial)
        return _with_pupils(summary, dict(learned.pupils)) if learned.pupils else summary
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


def _with_pupils(summary: Summary, versions: dict[str, str]) -> Summary:
    if not summary.version:
        summary = Summary(cutoff=USUAL_CUTOFF, floor=LOWEST_FLOOR)
    languages, version = tuple(sorted({*summary.languages, *versions})), summary.version + "".join(versions.values())
    return replace(summary, version=version, languages=languages, calibrated=False)  # a pupil's scores only rank
