from hypothesis import given
from hypothesis import strategies as st

from explorer.operations.viewing import gist

PREAMBLE = "Whatever else the parties may have written or said to each other before today and elsewhere " * 3


def stressed(found):
    return [found.text[start:end] for start, end in found.stressed]


def test_a_long_passage_shows_the_words_that_matter_and_keeps_its_negation():
    passage = PREAMBLE + "as agreed, in no event shall either party be liable for lost profits. " + PREAMBLE
    found = gist.of_passage(passage, ["liable", "profit"], "en", 125)
    assert found.text.startswith("…in no event shall") and stressed(found) == ["liable", "profits"]


def test_a_short_passage_or_one_with_no_telling_word_begins_at_its_beginning():
    assert gist.of_passage("The laws of\nOntario apply.", ["law"], "en", 125).text == "The laws of Ontario apply."
    assert gist.of_passage(PREAMBLE, ["law"], "en", 125).text.startswith("Whatever")


@given(st.text(max_size=300), st.text(max_size=300))
def test_a_hit_is_stressed_whatever_stands_around_it(before, after):
    assert stressed(gist.around_hit(before, "the\nhit", after, 125)) == ["the hit"]
