"""What a collection holds, as rows: documents, passages, answers and hits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from explorer.api.naming import Naming, Place
from explorer.operations.answering import listing
from explorer.operations.deciding import by_value
from explorer.operations.searching import report
from explorer.operations.viewing import comparing, listings, records_of_work


class Listing(Naming):
    def documents(self, *, text: bool = False) -> Iterator[listings.DocumentRow]:
        return listings.list_documents(self.workspace, text)

    def rubrics(self) -> Iterator[listings.RubricRow]:
        return listings.list_rubrics(self.workspace)

    def passages(self, rubric: str | None = None) -> Iterator[listings.PassageRow]:
        """Best first. A rubric includes its descendants."""
        return listings.list_passages(self.workspace, rubric)

    def answers(self, rubric: str | None = None) -> Iterator[listing.AnswerRow]:
        """A row for each value. A rubric includes its descendants."""
        return listing.list_answers(self.workspace, rubric)

    def values(self, rubric: str | None = None) -> Iterator[by_value.ValueRow]:
        """The distinct values that finders matched, commonest first."""
        return by_value.rows(self.workspace, self._families(rubric))

    def amendments(self) -> Iterator[listing.AmendmentRow]:
        return listing.list_amendments(self.workspace)

    def search(self, query: str) -> listings.Hits:
        return listings.list_hits(self.workspace, query)

    def ask(self, question: str, top: int = 50) -> Iterator[listings.ReplyRow]:
        """The passages nearest in meaning, best first. Without the meaning model, by their words alone."""
        return iter(listings.list_replies(self.workspace, self.job, question, top))

    def reach(self, question: str) -> str:
        """How much of the collection the answer to this question rests on."""
        from explorer.operations.meaning import asking

        return asking.reach(self.workspace.database, question)

    def encode(self, *, any_language: bool = False) -> int:
        """Reads every passage for its meaning: for English questions, or for any. Returns how many documents."""
        from explorer.operations.meaning import filling

        return filling.fill_all(self.workspace, self.job, any_language)

    def search_report(
        self, queries: Sequence[str], out: Place | None = None, *, overwrite: bool = False
    ) -> list[report.ReportRow]:
        """What each query finds, and then all together. With `out`, it is saved as CSV too."""
        rows = report.report(self.workspace, self.job, queries.splitlines() if isinstance(queries, str) else queries)
        if out:
            report.save(self.workspace, rows, Path(out), overwrite=overwrite)
        return rows

    def topics(self, count: int | None = None) -> list[listings.TopicRow]:
        return listings.list_topics(self.workspace, self.job, count)

    def compare(self, old: str, new: str) -> list[comparing.DifferenceRow]:
        return comparing.list_differences(self.workspace.database, self._document(old), self._document(new))

    def segments(self, method: str = "div") -> Iterator[listings.Segment]:
        return listings.list_segments(self.workspace, self.job, method)

    def unplaced(self) -> Iterator[records_of_work.UnplacedRow]:
        return (row for _, row in records_of_work.unplaced(self.workspace))
