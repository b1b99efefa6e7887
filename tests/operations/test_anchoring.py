from hypothesis import given
from hypothesis import strategies as st

from explorer.operations.deciding.anchoring import follow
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
