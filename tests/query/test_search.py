import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.query import QueryError, matching_sentences, parse, parse_for_rubric
from explorer.query.fts import phrase_lookup
from explorer.query.grammar import DEEPEST, LONGEST
from explorer.query.reading import reading, remarks
from explorer.query.tree import And, Near, Or, Phrase
from tests.query.shelf import Shelf

SHELF = Shelf(
    "Either party may terminate on written notice. See § 5(a)(1) and clause 14.3 of the AT&T lease.",
    "",
    "Termination of this part is a draft. We don't care. The car is let.",
    "Арендатор и/или его агент подписал договоры. Ещё отчёт 10/2020. Пять лет. О выдачѣ хлѣба.",
    "Řízení o smlouvě podle písm. a) skončilo v Praze. Ten byt má být volný, řekli Novákovi.",
    "The terminal licence cost $500, or 5 % less. Products are priced at [* * *].\n\nPutin paid. He went in ten days.",
    "Our licenses cost $3,500⁷ or $500,000, and 2.5% more for 5 products, to be put in section 5(a).",
    "承租人应当支付租金。임차인은 보증금을 지급한다.",
    languages=["en", "en", "en", "ru", "cs", "en", "en", "zh"],
)


@pytest.mark.parametrize(
    ("query", "hits"),
    [
        ("TERMINATED", ["terminate", "Termination", "terminal"]),
        ('"terminal"', ["terminal"]),
        ('"terminating"', ["terminate"]),
        ("terminat!", ["terminate", "Termination"]),
        ("terminat* NOT draft", ["terminate"]),
        ("terminat* and not draft", ["terminate"]),
        ("NOT(draft OR nothing) AND terminat*", ["terminate"]),
        ("licen?e", ["licence", "licenses"]),
        ('"licen?e"', ["licence"]),
        ("l*ses OR *ritten", ["written", "licenses"]),
        ("Putin paid?", ["Putin", "paid"]),
        ("“written notices”", ["written notice"]),
        ("'written notice'", ["written notice"]),
        ('"writ* notice"', ["written notice"]),
        ('"Putin"', ["Putin"]),
        ("pay go", ["paid", "went"]),
        ('"he goes"', ["He went"]),
        ("Praha", ["Praze"]),
        ('"Novák"', ["Novákovi"]),
        ("год", ["лет"]),
        ("ten", ["Ten", "ten"]),
        ("=byt", ["byt"]),
        ("=Products", ["Products"]),
        ('="written notices"', []),
        ('"$500"', ["$500"]),
        ("$500,000", ["$500,000"]),
        ('"3,500"', ["3,500"]),
        ("5%", ["5 %"]),
        ('"[***]"', ["[* * *]"]),
        ('priced /2 "[***]"', ["priced at [* * *]"]),
        ("notice /3 terminate", ["terminate on written notice"]),
        ("notice /2 terminate", []),
        ("terminate pre/3 notice", ["terminate on written notice"]),
        ("notice pre/3 terminate", []),
        ("notice w/s party", ["party may terminate on written notice"]),
        ("notice /s lease", []),
        ("Putin /p days", ["Putin paid. He went in ten days"]),
        ("Putin /p priced", []),
        ("party /2 terminate /2 written", ["party may terminate on written"]),
        ("party pre/9 notice pre/9 written", []),
        ('(party OR car) /2 ("may terminate" OR let)', ["party may terminate", "car is let"]),
        ("notice /5 notice", []),
        ("(draft lease) or agent or 14.3", ["14.3"]),
        ("(§ 5(a) OR nothing)", ["§ 5(a"]),
        ("(a)(1)", ["a)(1"]),
        ("AT&T", ["AT&T"]),
        ("don’t", ["don't"]),
        ("donʼt", ["don't"]),
        ("и/или 10/2020", ["и/или", "10/2020"]),
        ("договором отчеты «еще»", ["договоры", "Ещё", "отчёт"]),
        ("хлеб выдач*", ["выдачѣ", "хлѣба"]),
        ("rizeni smlouva", ["Řízení", "smlouvě"]),
        ("písm. a) - skončilo", ["písm", "a", "skončilo"]),
        ("party", ["party"]),
        ("care", ["care"]),
        ("租金 보증금", ["租金", "보증금"]),
        ("金租", []),
    ],
)
def test_queries_find_what_a_reader_expects(query, hits):
    assert SHELF.search(query) == hits


def test_not_can_stand_alone():
    assert SHELF.documents("NOT terminate NOT 5") == [1, 3, 4, 7]
    assert SHELF.documents("draft OR NOT (cost OR lease OR 租金)") == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("query", "position"),
    [
        ("", 0),
        (",", 0),
        ('a "b c', 2),
        ('a ""', 2),
        ("a (b OR c", 2),
        ("(a) )", 4),
        ("a OR", 4),
        ("a AND OR b", 6),
        ("a /0 b", 2),
        ("(a b) /3 c", 6),
        ("a /3 from:b", 2),
        ("a colour:red", 2),
        *(
            (f"a {false} b", 2)
            for false in [
                "NEAR",
                "near/5",
                "w/x",
                "/",
                "+s",
                "&",
                "||",
                "%",
                "-b",
                "+b",
                "!b",
                "b~2",
                "b^2",
                "*",
                "atleast5(b)",
                "b|c",
            ]
        ),
        ("( " * 50 + "a", 2 * DEEPEST),
        ("a " * LONGEST, LONGEST),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_query_points_at_its_fault(query, position):
    with pytest.raises(QueryError) as caught:
        parse(query)
    assert caught.value.position == position


@pytest.mark.parametrize("query", ["NOT a", "a OR NOT b", "a from:chen", "a in:Law"])
def test_a_rubric_must_ask_for_words(query):
    with pytest.raises(QueryError):
        parse_for_rubric(query)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("a or b c", "“a” OR (“b” AND “c”)"),
        ("end! pre/5 =Fee", "a word that begins with “end” and then exactly “Fee” within 5 words"),
        ("NOT from:(chen or ortiz)", "every document, but NOT (from has “chen” OR from has “ortiz”)"),
        ('a date:2016.. in:"Law"', "(“a” AND date is 2016 or later), in the passages of “Law”"),
    ],
)
def test_the_reading_shows_the_brackets_that_were_understood(query, words):
    assert reading(parse(query)) == words


def test_remarks_name_false_operators_and_absent_words():
    assert [remark[:24] for remark in remarks(SHELF.query("lease или zebra"))] == [
        "“или” was searched for a",
        "No document has: zebra",
    ]


@pytest.mark.parametrize("query", ["notice/5 lease", "lease and/or car", "lease not car", "lease +5 car"])
def test_what_is_nearly_an_operator_gets_a_remark(query):
    assert "searched for as a word" in remarks(SHELF.query(query))[0]


def test_the_largest_queries_are_answered():
    deep = "terminat* /3 notic*"
    for _ in range(DEEPEST):
        deep = f"lease OR a car NOT part NOT ({deep})"
    assert SHELF.search(deep) == ["lease"]
    assert SHELF.search(many := " OR ".join(["lease"] * 440)) == ["lease"] and reading(parse(many))
    assert SHELF.search("lease" + " NOT car" * 490) == ["lease"]


def test_a_phrase_with_too_many_spellings_is_checked_in_the_words():
    shelf, phrase = Shelf("terminate terminated " * 4, "terminal " * 7 + "lease"), '"' + "terminate " * 7 + '"'
    assert not phrase_lookup(shelf.query(phrase)).exact
    assert shelf.documents(phrase) == [0]
    assert shelf.search(f"lease NOT {phrase}") == ["lease"]


def test_a_rubric_marks_the_sentences_with_hits_in_its_unit():
    shelf = Shelf("Rent is $5. It is due.\n\nTax is owed. Rent rises.")
    marked = [
        matching_sentences(shelf.query("(rent due) OR ($5 tax)"), shelf.corpus, unit, shelf.bodies.__getitem__).tolist()
        for unit in ("sentence", "paragraph", "document")
    ]
    assert marked == [[], [0, 1], [0, 1, 2, 3]]


@settings(max_examples=400, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from([*'()"*?!=$%[/ -:^+a5я租⑴\0', "OR", "NOT", " /2 ", " /s ", "car ", "in:"])).map("".join)
)
def test_any_text_is_a_query_or_gets_a_message(text):
    try:
        SHELF.search(text)
        assert reading(parse(text))
    except QueryError as error:
        assert 0 <= error.position <= len(text)


def spans(side, words):
    """`words` are pairs of a term and the number of its sentence."""
    if isinstance(side, Or):
        return [span for option in side.options for span in spans(option, words)]
    return [
        (start, start + len(side.words))
        for start in range(len(words) - len(side.words) + 1)
        if all(term in word.terms for word, (term, _) in zip(side.words, words[start:], strict=False))
    ]


def holds(query, words):
    match query:
        case Phrase():
            return bool(spans(query, words))
        case Near(left, right, reach, ordered):
            pairs = [(one, other) for one in spans(left, words) for other in spans(right, words)]
            pairs += [] if ordered else [(other, one) for one, other in pairs]
            return any(
                b <= c and (words[a][1] == words[c][1] if reach == "sentence" else c - b < reach)
                for (a, b), (c, _) in pairs
            )
        case And(required, excluded):
            return all(holds(q, words) for q in required) and not any(holds(q, words) for q in excluded)
        case Or(options):
            return any(holds(q, words) for q in options)


WORDS = ["lease", "leases", "least", "rent", "rental", "café", "tax"]
words = st.sampled_from([*WORDS, "lea*", "lease!", "re?t", "absent"])
phrases = words | st.lists(words, min_size=1, max_size=3).map(lambda some: '"' + " ".join(some) + '"')
sides = st.lists(phrases, min_size=1, max_size=2).map(lambda some: "( " + " OR ".join(some) + " )")
queries = st.recursive(
    phrases
    | st.builds("{} {} {}".format, sides, st.sampled_from(["/1", "/2", "w/4", "pre/1", "pre/3"]), sides)
    | st.builds("{} {} {}".format, words, st.sampled_from(["/s", "pre/s"]), words),
    lambda inner: st.builds("( {} {} {} )".format, inner, st.sampled_from(["", "and", "OR", "NOT", "OR NOT"]), inner),
    max_leaves=5,
)
texts = st.lists(st.sampled_from([*WORDS, "rent. Tax"]), max_size=14).map(" ".join)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(texts, min_size=1, max_size=6), queries)
def test_arrays_index_and_a_naive_reading_agree(texts, text):
    shelf = Shelf(*texts)
    query, sentences = shelf.query(text), iter(shelf.batch.sentences(range(len(shelf.corpus.words))).tolist())
    documents = [[(term, next(sentences)) for term in line.split()] for line in shelf.lines]
    shelf.search(text)
    assert shelf.documents(text) == [n for n, words in enumerate(documents) if holds(query, words)]
