import pytest

from explorer.text.clauses import Outline
from explorer.text.corpus import tokenise

TEXT = """13. Fees

The fees are fixed.

14. Liability

14.1 Neither party is liable for:

(a) lost profit; or

(b) lost data.

14.2 Exceptions. Fraud is never excused. Nor is malice.

15. Notices

Notices are in writing.
"""


@pytest.mark.parametrize(
    ("words", "title", "first", "last"),
    [
        ("The fees", "13 Fees", "13.", "fixed."),
        ("lost profit", "14.1(a) Liability", "14.1", "data."),
        ("Nor is", "14.2 Exceptions", "14.2", "malice."),
        ("Notices are", "15 Notices", "15.", "writing."),
    ],
)
def test_a_passage_knows_its_clause(words, title, first, last):
    corpus = tokenise([TEXT], ["en"])
    clause = Outline(TEXT, corpus.starts, corpus.ends, corpus.kinds).clause_at(TEXT.index(words), TEXT.index(words) + 5)
    whole = TEXT[clause.start : clause.end].split()
    assert (clause.title, whole[0], whole[-1]) == (title, first, last)
