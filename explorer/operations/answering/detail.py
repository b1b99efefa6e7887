"""One document's answer, with all that a person needs to check it."""

from __future__ import annotations

from dataclasses import dataclass

from explorer.answers.candidates import Candidate, even
from explorer.operations.answering import amending
from explorer.operations.answering.answers import Answer, answers, options_of
from explorer.store import contents, documents, passages, rubrics
from explorer.store.database import Database
from explorer.store.records import Passage
from explorer.store.rubrics import Rubric

BEFORE, AFTER = 170, 130  # characters quoted around a value


@dataclass(frozen=True)
class Quoted:
    """A candidate, and its words among their neighbours."""

    candidate: Candidate
    before: str = ""
    words: str = ""
    after: str = ""


@dataclass(frozen=True)
class AnswerDetail:
    rubric: Rubric
    answer: Answer
    given: list[Quoted]
    others: list[Quoted]
    amendments: list[str]  # the titles of those that may have changed it
    source: Passage | None  # that it was read from


def answer_detail(database: Database, key: int, document: int) -> AnswerDetail | None:
    """None if the rubric has no answer, or either has gone."""
    rubric = rubrics.tree(database).get(key)
    if not (rubric and rubric.answer and documents.by_id(database, document)):
        return None
    answer = answers(database, rubric, [document]).get(document) or Answer(document, key, "suggested")
    text, known = contents.text_of(database, document).body, {one.value for one in (*answer.given, *answer.others)}
    unread = [Candidate(option, 0, 0, 0) for option in options_of(database, rubric) if option not in known]
    links = {one: other for one, other in amending.links(database).items() if other == document}
    doubts = documents.by_ids(database, amending.in_doubt(database, rubric, links).get(document, []))
    given, others = ([_quoted(text, one) for one in each] for each in (answer.given, (*answer.others, *unread)))
    start, end = answer.span or (0, 0)
    source = next(
        (p for p in passages.of_documents(database, [document], [key]) if p.start < end and start < p.end), None
    )
    return AnswerDetail(rubric, answer, given, others, [amendment.file_name for amendment in doubts.values()], source)


def _quoted(text: str, one: Candidate) -> Quoted:
    if not one.end:
        return Quoted(one)
    before, after = text[max(0, one.start - BEFORE) : one.start], text[one.end : one.end + AFTER]
    lead = "…" + even(before).partition(" ")[2] if one.start > BEFORE else even(before)
    trail = even(after).rpartition(" ")[0] + "…" if len(after) == AFTER else even(after)
    return Quoted(
        one, lead + " " * before[-1:].isspace(), even(text[one.start : one.end]), " " * after[:1].isspace() + trail
    )
