import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.operations.deciding.anchoring import follow, follow_all
from explorer.store.journal import Entry

CLAUSE = "The laws of Ontario govern this agreement and all claims under it."
filler = st.text("abc 😀\n.", max_size=80)


def decided(text, start, end):
    return Entry("passage", 1, 1, value="confirmed").at(text, start, end)


@given(filler, filler, filler, filler)
def test_a_unique_clause_is_found_whatever_changes_around_it(a, b, c, d):
    old = a + CLAUSE + b
    moved = follow(decided(old, len(a), len(a) + len(CLAUSE)), c + CLAUSE.replace(" govern ", "\r\ngovern  ") + d, old)
    assert (moved.placed, moved.start, moved.quote.split()) == (True, len(c), CLAUSE.split())


def test_of_two_copies_the_decision_stays_with_its_own():
    first, second = f"Part one: sales. {CLAUSE} So much for sales.\n", f"Part two: loans. {CLAUSE} End of loans.\n"
    start = len(first) + second.index(CLAUSE)
    own = decided(first + second, start, start + len(CLAUSE))
    assert follow(own, second + first, first + second).start == second.index(CLAUSE)
    assert not follow(own, first, first + second).placed


def test_a_short_quote_needs_its_surroundings():
    old = "The rent is due monthly in advance."
    assert not follow(decided(old, 12, 15), "With all due respect, no.", old).placed


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The price is EUR 5,0007 under article 151.", "The price is EUR 5,000⁷ under article 15¹."),
        ("The fee is EUR 4075 a day in all.", "The fee is EUR 75 a day in all."),
        ("We agree to pay for the boat by June.", "We agree to pay\n> for the boat by June."),
        ("L E A S E of the old mill at Ware.", "LEASE of the old mill at Ware."),
    ],
)
def test_a_decision_follows_words_that_a_better_reader_spells_otherwise(old, new):
    before, after = f"Part one. {old} That is the first.\n\nNext come the terms. ", " Nothing else is owed by anyone."
    entry = decided(before + old + after, len(before), len(before) + len(old))
    text = "A chart that was lost.\n\n" + before.replace(old, new) + new + after
    (moved,) = follow_all([entry], text, before + old + after, same_bytes=True)
    assert (moved.placed, moved.quote, moved.start) == (True, new, text.rindex(new))
    assert not next(follow_all([entry], "Quite another page, about the weather.", "", same_bytes=True)).placed
