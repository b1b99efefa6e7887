"""Answers in the window's language."""

from __future__ import annotations

from explorer.answers.showing import shown, shown_sum
from explorer.operations.answering.answers import Answer
from explorer.operations.answering.detail import AnswerDetail
from explorer.ui.kit.translation import said, tr


def worded(kind: str, answer: Answer) -> str:
    if not answer.given:
        return tr("none") if answer.status == "confirmed" else ""
    return "; ".join(said(shown(kind, value)) for value in answer.values)


def standing(detail: AnswerDetail) -> str:
    """How it came about, and why it might be wrong."""
    answer = detail.answer
    if answer.status == "disputed":
        state = tr("Disputed by {who}.", who=answer.who)
    elif answer.status == "confirmed":
        state = tr("Checked by {who}.", who=answer.who) if answer.who else tr("Checked.")
    else:
        state = tr("Not checked.") if answer.given else tr("No answer was found.")
    sums = [said(shown_sum(one.sum_of)) + "." for one in answer.given if one.sum_of]
    amended = [tr("It may have been changed by {names}.", names=", ".join(detail.amendments))] * bool(detail.amendments)
    return " ".join([*sums, state, *amended])
