import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.query import QueryError, exact, find, matching_sentences, parse, resolve, to_fts
from explorer.query.grammar import DEEPEST, LONGEST
from explorer.query.tree import And, Near, Or, Phrase
from explorer.text.corpus import tokenise
from explorer.text.words import fold, split_words


class Shelf:
    """A few documents, with the dictionary and the index that a collection would keep for them."""

    def __init__(self, *texts, languages=None):
        self.texts, self.corpus = texts, tokenise(texts, languages or ["en"] * len(texts))
        self.languages, lexicon = set(self.corpus.languages), self.corpus.lexicon
        self.entries = [(fold(form), fold(stem)) for form, stem in zip(lexicon.forms, lexicon.stems, strict=True)]
        self.sentences = self.cut(self.corpus.sentence_words)
        self.documents = self.cut(self.corpus.sentence_words[self.corpus.document_sentences])

    def cut(self, bounds):
        keys = [self.entries[word][1] for word in self.corpus.words]
        return [keys[bounds[n] : bounds[n + 1]] for n in range(len(bounds) - 1)]

    def keys(self, folded):
        return {key for form, key in self.entries if form == folded}

    def keys_with_prefix(self, prefix):
        return {key for form, key in self.entries if form.startswith(prefix)}

    def search(self, text):
        """The text of the hits, having checked that the index agrees."""
        query = resolve(parse(text), self)
        rows, indexed = find(query, self.corpus).tolist(), set()
        with closing(sqlite3.connect(":memory:")) as index:
            index.execute("CREATE VIRTUAL TABLE t USING fts5(keys, tokenize=ascii, content='')")
            index.executemany("INSERT INTO t(rowid, keys) VALUES (?, ?)", enumerate(map(" ".join, self.documents)))
            if expression := to_fts(query):
                indexed = {row[0] for row in index.execute("SELECT rowid FROM t(?)", [expression])}
        found = {row[0] for row in rows}
        assert found == indexed if exact(query) else found <= indexed
        spans = [split_words(text)[1:] for text in self.texts]
        return [self.texts[d][spans[d][0][first] : spans[d][1][stop - 1]] for d, first, stop in rows]


SHELF = Shelf(
    "Either party may terminate on written notice. See § 5(a)(1) and clause 14.3 of the AT&T lease.",
    "",
    "Termination of this part is a draft. We don't care. The car is let.",
    "Арендатор и/или его агент подписал договоры. Ещё отчёт 10/2020.",
    "Řízení o smlouvě podle písm. a) skončilo.",
    languages=["en", "en", "en", "ru", "cs"],
)


@pytest.mark.parametrize(
    ("query", "hits"),
    [
        ("TERMINATED", ["terminate", "Termination"]),
        ("terminat* NOT draft", ["terminate"]),
        ("NOT(draft OR nothing) AND terminate", ["terminate"]),
        ("“written notices”", ["written notice"]),
        ('"writ* notice"', ["written notice"]),
        ("notice /3 terminate", ["terminate on written notice"]),
        ("notice /2 terminate", []),
        ('(party OR car) /2 ("may terminate" OR let)', ["party may terminate", "car is let"]),
        ("notice /5 notice", []),
        ("(draft lease) OR agent OR 14.3", ["14.3"]),
        ("(§ 5(a) OR nothing)", ["5(a"]),
        ("(a)(1)", ["a)(1"]),
        ("AT&T", ["AT&T"]),
        ("don’t", ["don't"]),
        ("и/или 10/2020", ["и/или", "10/2020"]),
        ("договором отчеты «еще»", ["договоры", "Ещё", "отчёт"]),
        ("rizeni smlouva", ["Řízení", "smlouvě"]),
        ("písm. a)", ["písm", "a"]),
        ("party", ["party"]),
        ("care", ["care"]),
        ("NEAR(lease) OR keys:lease OR ^car", ["car"]),
    ],
)
def test_queries_find_what_a_reader_expects(query, hits):
    assert SHELF.search(query) == hits


@pytest.mark.parametrize(
    ("query", "position"),
    [
        ("", 0),
        ("§", 0),
        ('a "b c', 2),
        ("a (b OR c", 2),
        ("(a) )", 4),
        ("a OR", 4),
        ("a AND OR b", 6),
        ("NOT a", 0),
        ("a OR NOT b", 5),
        ("wom*n", 3),
        ("a /0 b", 2),
        ("a /s b", 2),
        ("a -b", 2),
        ("(a b) /3 c", 6),
        ("a /3 b /3 c", 7),
        ("( " * 50 + "a", 2 * DEEPEST),
        ("a " * LONGEST, LONGEST),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_query_points_at_its_fault(query, position):
    with pytest.raises(QueryError) as caught:
        parse(query)
    assert caught.value.position == position


def test_the_largest_queries_fit_the_index():
    deep = "terminat* /3 notic*"
    for _ in range(DEEPEST):
        deep = f"lease OR a car NOT part NOT ({deep})"
    assert SHELF.search(deep) == ["lease"]
    assert SHELF.search(" OR ".join(["lease"] * 440)) == ["lease"]
    assert SHELF.search("lease" + " NOT car" * 490) == ["lease"]


def test_a_phrase_with_too_many_spellings_is_left_to_find():
    shelf, phrase = Shelf("terminate " * 7, "terminate lease"), '"' + "terminat* " * 7 + '"'
    assert not exact(resolve(parse(phrase), shelf))
    assert len(shelf.search(phrase)) == 1
    assert shelf.search(f"lease NOT {phrase}") == ["lease"]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*'()"*/ -:^+a5я⑴\0', "OR", "NOT", " /2 ", "car "])).map("".join))
def test_any_text_is_a_query_or_gets_a_message(text):
    try:
        SHELF.search(text)
    except QueryError as error:
        assert 0 <= error.position <= len(text)


def spans(phrases, keys):
    return [
        (start, start + len(phrase.words))
        for phrase in phrases
        for start in range(len(keys) - len(phrase.words) + 1)
        if all(k in w.keys or k.startswith(w.prefix or " ") for w, k in zip(phrase.words, keys[start:], strict=False))
    ]


def holds(query, keys):
    match query:
        case Phrase():
            return bool(spans([query], keys))
        case Near(left, right, n):
            return any(0 <= c - b < n or 0 <= a - d < n for a, b in spans(left, keys) for c, d in spans(right, keys))
        case And(required, excluded):
            return all(holds(q, keys) for q in required) and not any(holds(q, keys) for q in excluded)
        case Or(options):
            return any(holds(q, keys) for q in options)


WORDS = ["lease", "leases", "least", "rent", "rental", "café", "tax"]
words = st.sampled_from([*WORDS, "lea*", "lease*", "ren*", "absent"])
phrases = words | st.lists(words, min_size=2, max_size=3).map(lambda some: '"' + " ".join(some) + '"')
sides = st.lists(phrases, min_size=1, max_size=2).map(lambda some: "( " + " OR ".join(some) + " )")
queries = st.recursive(
    phrases | st.builds("{} /{} {}".format, sides, st.integers(1, 4), sides),
    lambda inner: st.builds("( {} {} {} )".format, inner, st.sampled_from(["", "AND", "OR", "NOT"]), inner),
    max_leaves=5,
)
texts = st.lists(st.sampled_from([*WORDS, "rent. Tax", "\n\n"]), max_size=14).map(" ".join)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(texts, min_size=1, max_size=6), queries)
def test_arrays_index_and_a_naive_reading_agree(texts, text):
    shelf = Shelf(*texts)
    shelf.search(text)
    query = resolve(parse(text), shelf)
    assert set(find(query, shelf.corpus)[:, 0]) == {n for n, keys in enumerate(shelf.documents) if holds(query, keys)}
    assert list(matching_sentences(query, shelf.corpus)) == [
        n for n, s in enumerate(shelf.sentences) if holds(query, s)
    ]
