import random

from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.catalogue.differences import differences
from explorer.catalogue.near_copies import find_groups, sketches
from explorer.catalogue.threads import Mail, find_contained, find_threads
from explorer.text.corpus import tokenise


def prose(seed, length):
    return [f"w{number}" for number in random.Random(seed).choices(range(500), k=length)]


def test_drafts_are_grouped_across_batches_and_other_texts_are_not():
    draft = ["changed" if place % 40 == 0 else word for place, word in enumerate(prose(1, 900))][:-50]
    half = prose(1, 450) + prose(3, 450)
    batches = [[prose(1, 900), prose(2, 900), prose(4, 12)], [half, draft, prose(4, 12), prose(5, 12)]]
    made = [s for batch in batches for s in sketches(tokenise(list(map(" ".join, batch)), ["en"] * len(batch)))]
    assert find_groups(b"".join(made)).tolist() == [0, 1, 2, 3, 0, 2, 6]


def test_two_words_are_too_few_to_compare():
    assert sketches(tokenise(["Agreed.", "", "Thank you"], ["en"] * 3)) == [b""] * 3
    assert not len(find_groups(b""))


def test_a_comparison_shows_the_words_that_changed():
    old, new = (
        "The fee is $1,500.00 a\nyear, and the Tenant shall pay it.",
        "The fee is $1,800.00 a year, and the Tenant shall not pay.",
    )
    changed = [(old[d.old_start : d.old_end], new[d.new_start : d.new_end]) for d in differences(old, new)]
    assert changed == [("1,500.00", "1,800.00"), ("", "not"), ("it", "")]


texts = st.lists(st.sampled_from(["a", "b", "c", "d", "e", ".", ","]), max_size=40).map(" ".join)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(texts, texts, texts, texts)
def test_the_differences_turn_one_text_into_the_other(one, two, three, four):
    old, new = f"{one} {two} {three}", f"{three} {one} {four} {three}"
    patched = old
    for d in reversed(differences(old, new)):
        patched = f"{patched[: d.old_start]} {new[d.new_start : d.new_end]} {patched[d.old_end :]}"
    assert patched.split() == new.split()


def threads(*mails):
    return [[mail.document for mail in thread] for thread in find_threads(mails)]


def test_headers_join_replies_even_if_the_first_message_is_missing():
    assert threads(Mail(1, "b", ("a",)), Mail(2, "x"), Mail(3, "c", ("a",)), Mail(4, "d", ("c",))) == [[1, 3, 4], [2]]


def test_a_reply_without_headers_joins_by_subject_and_people():
    first, other = Mail(1, subject="Lunch", people="ida@x, tom@x"), Mail(2, subject="Lunch", people="eva@x, jan@x")
    again, reply = Mail(4, subject="Lunch", people="ida@x"), Mail(3, subject="RE: Fw: lunch", people="Tom <tom@x>")
    assert threads(first, other, reply, again) == [[1, 3], [2], [4]]


def test_a_message_is_contained_only_with_all_its_words_and_attachments():
    thread = [
        Mail(1, "a"),
        Mail(2, "b", ("a",)),
        Mail(3, "c", ("a", "b")),
        Mail(4, "d", ("a",)),
        Mail(5, "c", ("a", "b")),
    ]
    last = "From: ida\n\nGood.\n\n> Yes.\n>> Is the boat\n>> ready?"
    bodies = {
        1: "From: ida\n\nIs the boat ready?",
        2: "From: tom\n\nYes.\n\n> Is the boat ready?",
        3: last,
        4: "Yes.",
        5: last,
    }
    assert find_contained(thread, bodies.get, lambda _: set()) == {1, 2, 3}
    assert find_contained(thread, bodies.get, lambda key: {"plan"} if key == 1 else set()) == {2, 3}
