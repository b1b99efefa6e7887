import pytest

from explorer.text.clauses import Outline
from explorer.text.corpus import tokenise

TEXT = "12.1 Except for fraud, neither party is liable for lost profits, unless it was warned. Notices go by post."


@pytest.mark.parametrize(
    ("first", "last", "quotation"),
    [
        ("Except", "warned", "Except for fraud, neither party is liable for lost profits, unless it was warned"),
        ("neither", "profits", "… neither party is liable for lost profits …"),
        ("Notices", "post.", "Notices go by post."),
    ],
)
def test_a_part_of_a_sentence_shows_that_it_is_cut(first, last, quotation):
    corpus = tokenise([TEXT], ["en"])
    outline = Outline(TEXT, corpus.starts, corpus.ends, corpus.kinds)
    assert outline.quotation(TEXT.index(first), TEXT.index(last) + len(last)) == quotation
