"""What is known of each rubric: in which documents it is, how good it is, and what would help it next."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from explorer.messages import Message
from explorer.operations.workspace import Workspace
from explorer.store import models, overview
from explorer.store.models import Learned
from explorer.store.overview import Cell
from explorer.store.passages import Tally
from explorer.store.rubrics import Rubric, Tree
from explorer.text.language import language_name

ENOUGH_EXAMPLES = 10  # from which quality can be measured, and rises only slowly
GOOD, FAIR = 0.75, 0.5  # held-out F


@dataclass(frozen=True)
class Verdict:
    """In plain words."""

    quality: str
    next_step: str
    blind_spots: str  # the collection's languages that it has no evidence for, or ""


def languages_covered(tree: Tree, rubric: int, learned: Mapping[int, Learned], method: str) -> set[str] | None:
    """In which languages a rubric or one of its descendants can be found. None is all."""
    covered: set[str] = set()
    for key in tree.family(rubric):
        own = learned.get(key)
        if tree[key].query:
            return None
        if own and (own.auto.version if method == "auto" else own.classifier):
            if not own.auto.languages:
                return None
            covered.update(own.auto.languages)
    return covered


def column(
    workspace: Workspace, tree: Tree, rubric: int, keys: Collection[int], learned: Mapping[int, Learned] | None = None
) -> dict[int, Cell]:
    known = models.learned(workspace.database) if learned is None else learned
    return overview.column(
        workspace.database, tree, rubric, keys, languages_covered(tree, rubric, known, workspace.settings.method)
    )


def verdict(
    tree: Tree, rubric: Rubric, learned: Mapping[int, Learned], tally: Tally, method: str, languages: Mapping[str, int]
) -> Verdict:
    own, covered = learned.get(rubric.id), languages_covered(tree, rubric.id, learned, method)
    blind = [language for language in languages if covered and language not in covered]
    spots = ""
    if blind:
        spots = Message(
            "It has no examples in {languages}, so it finds little in {n} document. Confirm a passage there.",
            "It has no examples in {languages}, so it finds little in {n} documents. Confirm some passages there.",
            languages=", ".join(map(language_name, blind[:5])),
            n=sum(languages[language] for language in blind),
        )
    if not own:
        return Verdict(Message("It has not learned yet."), "", "")
    if not (own.auto.version if method == "auto" else own.classifier):
        if tree.children(rubric.id) and covered != set():
            return Verdict(Message("It shows the passages of the rubrics under it."), "", spots)
        lacks = own.auto.lacks if method == "auto" else own.classifier_lacks
        return Verdict(
            Message("Only its query finds passages.") if rubric.query else Message("It cannot find passages yet."),
            lacks,
            "",
        )
    return Verdict(_quality(own, method), _next_step(own, tally, method), spots)


def _quality(own: Learned, method: str) -> str:
    if method != "auto":
        return Message("It learned from whole documents. “Compare methods” measures how well.")
    if own.auto.inherited:
        return Message("It has too few examples of its own, so it leans on the rubric above it.")
    if own.auto.unmeasured:
        return Message("Ready-made from sample sentences, and not yet measured.")
    if own.auto.quality is None:
        return Message("Not yet measured. Its passages are in order, but have no percentages.")
    score = round(100 * own.auto.quality)
    if own.auto.quality >= GOOD:
        return Message("Good: it scores {score} out of 100 on examples that it did not learn from.", score=score)
    if own.auto.quality >= FAIR:
        return Message("Fair: it scores {score} out of 100 on examples that it did not learn from.", score=score)
    return Message("Weak: it scores {score} out of 100 on examples that it did not learn from.", score=score)


def _next_step(own: Learned, tally: Tally, method: str) -> str:
    if method != "auto":
        return Message("Label more documents, with and without this rubric.")
    if (own.auto.quality or 0) >= GOOD:
        return Message("Use “What did we miss?” to see whether you can stop.")
    if tally.confirmed < ENOUGH_EXAMPLES:
        return Message("Confirm {n} more passage.", "Confirm {n} more passages.", n=ENOUGH_EXAMPLES - tally.confirmed)
    if 3 * tally.rejected < tally.confirmed:
        return Message("Reject some wrong passages: “Teach this rubric” finds the doubtful ones.")
    return Message("Go on teaching it, or mark all its passages in a few documents and set them to reviewed.")
