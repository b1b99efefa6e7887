"""The passage list for finders: one row for each distinct value, which one key decides everywhere."""

from __future__ import annotations

from explorer.operations.deciding import by_value
from explorer.operations.deciding.by_value import Value
from explorer.operations.viewing.lookups import VISIBLE
from explorer.operations.workspace import Workspace
from explorer.ui.kit.translation import tr
from explorer.ui.passages.rows import PassageListing, PassagePage, in_documents
from explorer.ui.state.focus import Filtered


def of_values(
    workspace: Workspace, name: str, family: tuple[int, ...], statuses: tuple[str, ...], filtered: Filtered
) -> PassageListing:
    def fetch(most: int) -> PassagePage:
        everything, by_hand = by_value.listed(workspace, family, filtered())
        values = [value for value in everything if statuses == VISIBLE or value.status in statuses]
        waiting = sum(bool(value.undecided) for value in everything)
        title = tr(
            "{rubric}: {values}, {waiting} to review",
            rubric=name,
            values=tr("{n} value", "{n} values", n=len(everything)),
            waiting=waiting,
        )
        most += len(everything) - waiting  # the review goes on after those that are done
        shown, more = values[:most], len(values) > most
        rest = [] if more else [passage for passage in by_hand if passage.status in statuses]
        return PassagePage(title if everything else name, [value.example for value in shown] + rest, more, tuple(shown))

    return PassageListing("rubric", fetch, tr("None found, which does not prove that there are none."))


def of_occurrences(workspace: Workspace, value: Value, filtered: Filtered) -> PassageListing:
    def fetch(most: int) -> PassagePage:
        found = by_value.occurrences(workspace, value, filtered())
        return PassagePage(
            tr("{words}: {count}", words=value.words, count=how_often(value)), found[:most], len(found) > most
        )

    return PassageListing("similar", fetch, tr("None found, which does not prove that there are none."))


def how_often(value: Value) -> str:
    if value.times == 1:
        return tr("once")
    times = tr("{n} time", "{n} times", n=value.times)
    return tr("{times} {documents}", times=times, documents=in_documents(value.documents))
