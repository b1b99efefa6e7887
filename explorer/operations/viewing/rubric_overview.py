"""What is known of each rubric: in which documents it is, how good it is, and what would help it next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import reduce

from explorer.messages import Message
from explorer.operations.workspace import Workspace
from explorer.store import browsing, cells, contents, documents, labels, models, passages
from explorer.store.browsing import Filter
from explorer.store.cells import Cell, State
from explorer.store.models import Learned
from explorer.store.passages import Tally
from explorer.store.records import Document, Passage
from explorer.store.rubrics import Rubric, Tree
from explorer.text.language import language_name

ENOUGH_EXAMPLES = 10  # from which quality can be measured, and rises only slowly
GOOD, FAIR = 0.75, 0.5  # held-out F
LONGEST_QUOTE = 320  # characters: three lines under the table


@dataclass(frozen=True)
class Verdict:
    """In plain words."""

    quality: str
    next_step: str
    blind_spots: str  # the collection's languages that it has no evidence for, or ""


@dataclass(frozen=True)
class Detail:
    """One cell of the table."""

    document: Document
    rubric: Rubric
    cell: Cell
    passage: Passage | None  # the best one or, if none was found, the best under the cut-off
    quote: str
    said_absent: bool  # of this very rubric, and not through a review or an ancestor

    @property
    def may_be_absent(self) -> bool:
        return self.cell.state != State.ABSENT and not self.cell.confirmed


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
    return cells.column(
        workspace.database, tree, rubric, keys, languages_covered(tree, rubric, known, workspace.settings.method)
    )


def rows(
    workspace: Workspace, tree: Tree, learned: Mapping[int, Learned], own: Filter, by: int | None, found_first: bool
) -> list[int]:
    """The table's documents, in the order of a rubric's cells and then of their names."""
    keys = browsing.rows_of_table(workspace.database, own)
    if by:
        cells = column(workspace, tree, by, keys, learned)
        rank = {cell: place for place, cell in enumerate(sorted(set(cells.values())))}
        keys.sort(key=lambda key: rank[cells[key]], reverse=found_first)
    return keys


def counts(
    workspace: Workspace, tree: Tree, learned: Mapping[int, Learned], rubric: int, keys: Collection[int]
) -> Counter[State]:
    return Counter(cell.state for cell in column(workspace, tree, rubric, keys, learned).values())


def detail(workspace: Workspace, tree: Tree, learned: Mapping[int, Learned], rubric: int, key: int) -> Detail | None:
    """None if the document or the rubric has gone."""
    database = workspace.database
    if rubric not in tree or not (document := documents.by_id(database, key)):
        return None
    cell, family = column(workspace, tree, rubric, [key], learned)[key], tree.family(rubric)
    best = max(passages.of_documents(database, [key], family), key=lambda p: (p.decided, p.score), default=None)
    if not best and cell.state == State.NOT_FOUND:
        best = passages.best_candidate(database, key, family)
    quote = " ".join(contents.text_of(database, key).body[best.start : best.end].split()) if best else ""
    quote = quote if len(quote) <= LONGEST_QUOTE else quote[:LONGEST_QUOTE] + "…"
    return Detail(document, tree[rubric], cell, best, quote, rubric in labels.entries(database, [key])[key].absent)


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
            languages=reduce(lambda a, b: Message("{some}, {last}", some=a, last=b), map(language_name, blind[:5])),
            n=sum(languages[language] for language in blind),
        )
    if not own:
        return Verdict(Message("It has not learned yet."), "", "")
    if not (own.auto.version if method == "auto" else own.classifier):
        if tree.children(rubric.id) and covered != set():
            return Verdict(Message("It shows the passages of the rubrics under it."), "", spots)
        lacks = own.auto.lacks if method == "auto" else own.classifier_lacks
        if own.auto.version:
            return Verdict(
                Message("The chosen method learns only from labelled documents, and this rubric has too few."),
                Message("Choose the method “Automatic”."),
                "",
            )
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
        return Message("Not yet measured, so it may be far off. Its passages have ranks, not percentages.")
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
        return Message("Reject some wrong passages: “Teach” finds the doubtful ones.")
    return Message("Go on teaching it, or mark all its passages in a few documents and set them to reviewed.")
