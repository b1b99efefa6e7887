import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.text.sentences import CONTINUES, FURNITURE, HEADING, ITEM, LONGEST, NUMBERED, split_sentences


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "See 12 U.S.C. § 5 and Smith v. Jones, No. 4. |It applies."),
        ("en", "1. Term. |The term is five years. |2. Fees. |Acme Inc. pays Mr. J. Smith."),
        ("en", "It is owned by Acme Inc. |The buyer agrees."),
        ("en", 'He said "stop. |Then he left. |Nobody followed.'),
        (
            "en",
            "14.3 Governing Law\n|This Agreement is governed by the laws of the State of\n"
            "New York, whatever its rules on conflicts of laws say.",
        ),
        ("en", "It binds the seller for a period of eighteen\n\n(18) months thereafter. |It then ends."),
        ("en", "The seller shall:\r\n|(a) deliver the goods; and\r\n|(b) insure them."),
        (
            "ru",
            "Согласно ст. 5 п. 3 Закона договор заключён в г. Москве. |Он подписан А. С. Ивановым в 2005 г. |Это всё.",
        ),
        ("ru", "Статья 5. Срок действия\n|1. Договор действует год."),
        (
            "cs",
            "Podle § 5 odst. 2 písm. a) zákona č. 89/2012 Sb. rozhodl JUDr. Novák dne 2. 5. 2011. |Žaloba se zamítá.",
        ),
        ("en", "The cap applies.¹² |The prices follow.\n\n|A table of oak.\tEUR 400\n\n|A lamp.\t9"),
        ("de", "Er kam am 5. Mai gem. Abs. 2 an. |Dann ging er."),
    ],
)
def test_legal_text_is_cut_where_a_lawyer_would(language, marked):
    text = marked.replace("|", "")
    assert [text[a:b] for a, b, _ in split_sentences(text, language)] == [s.strip() for s in marked.split("|")]


def test_headings_and_page_numbers_are_known():
    text = "7. Audit Rights. The buyer may inspect the\n\n- 4 -\n\nbooks of the seller."
    kinds = [kind & (HEADING | NUMBERED | FURNITURE | CONTINUES) for _, _, kind in split_sentences(text, "en")]
    assert kinds == [HEADING | NUMBERED, 0, FURNITURE, CONTINUES]


@pytest.mark.parametrize(
    ("line", "furniture"),
    [("Strana 3 ze 9", True), ("str. 4", True), ("PAGE 3 OF 9", True), ("$12", False), ("12%", False)],
)
def test_page_numbers_are_furniture_and_sums_are_not(line, furniture):
    kinds = [kind for _, _, kind in split_sentences(f"Nájem činí:\n\n{line}\n\nPlatí se předem.", "cs")]
    assert bool(kinds[1] & FURNITURE) == furniture


@pytest.mark.parametrize("piece", ["word ", "x", "a; ", ". ", "\n", "a" + " " * 3000])
def test_no_sentence_is_endless(piece):
    assert all(0 < b - a <= LONGEST for a, b, _ in split_sentences("A " + piece * 3000, "en"))


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*'aB1.!?;:,"() \n\r\f😀\u00a0\u0301。', "Inc.", "ст.", "\r\n", "1. ", "(a) "])).map(
        "".join
    )
)
def test_sentences_hold_all_the_text_in_order(text):
    sentences = split_sentences(text, "en")
    assert "".join("".join(text[a:b].split()) for a, b, _ in sentences) == "".join(text.split())
    assert all(text[a:b] == text[a:b].strip() != "" for a, b, _ in sentences)


def test_a_long_sentence_is_cut_before_its_list_items():
    item = "is or becomes known to the public through no act or omission of the party that received it from the other"
    parts = ["The duty does not cover information which:", f"(a) {item};", f"(b) {item}; or", f"(c) {item}."]
    text = " ".join([*parts, "It ends."])
    found = [(text[start:end], bool(kind & ITEM)) for start, end, kind in split_sentences(text, "en")]
    assert found == list(zip([*parts, "It ends."], [False, True, True, True, False], strict=True))
