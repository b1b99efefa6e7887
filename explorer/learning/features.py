"""Words to vectors, as the settings say: which forms are one term, which are left out, and what each weighs."""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np
from scipy import sparse

from explorer.arrays import Ints, Sparse, offsets, ranges
from explorer.learning.settings import Settings
from explorer.learning.vocabulary import Vocabulary, unit_rows
from explorer.packing import pack, unpack
from explorer.text.corpus import Corpus, Lexicon
from explorer.text.sentences import FURNITURE
from explorer.text.stop_words import stop_words
from explorer.text.words import split_words, stem, word_form

# A title or a first sentence. Both were chosen on held-out training documents of four corpora.
OPENING_WORDS = 40
OPENING_WEIGHT = 1.5
REMEMBERED_FORMS = 2**18  # Porter stems and lemmas are slow, and each batch repeats most forms of the last


def term_names(lexicon: Lexicon, settings: Settings) -> list[str]:
    """The term of each form, or "" for numbers and stop words."""
    unwanted = frozenset(map(word_form, split_words(settings.own_stop_words)[0]))
    ignored = {
        lang: unwanted | stop_words(lang) if settings.stop_words else unwanted for lang in set(lexicon.languages)
    }
    terms = _reduced(lexicon, settings.word_forms)
    entries = zip(lexicon.forms, terms, lexicon.languages, strict=True)
    names = ["" if form in ignored[language] or form.isdigit() else term for form, term, language in entries]
    if unwanted:
        # A person types one form of a word and means them all, whichever of them this batch happens to hold.
        typed = [(form, language) for language in ignored for form in unwanted]
        banned = _own_terms(typed, settings.word_forms)
        names = ["" if entry in banned else entry[0] for entry in zip(names, lexicon.languages, strict=True)]
    return names


def _own_terms(typed: list[tuple[str, str]], word_forms: str) -> set[tuple[str, str]]:
    stems = [stem([form], language)[0] for form, language in typed]
    lexicon = Lexicon([form for form, _ in typed], stems, [language for _, language in typed])
    return set(zip(_reduced(lexicon, word_forms), lexicon.languages, strict=True))


def _reduced(lexicon: Lexicon, word_forms: str) -> list[str]:
    """A language with no Porter stemmer or no dictionary keeps its Snowball stems."""
    if word_forms == "written":
        return lexicon.forms
    if word_forms == "snowball":
        return lexicon.stems
    reducers = {language: _reducer(word_forms, language) for language in set(lexicon.languages)}
    entries = zip(lexicon.forms, lexicon.stems, map(reducers.get, lexicon.languages), strict=True)
    return [reduce(form) if reduce else snowball for form, snowball, reduce in entries]


@cache
def _reducer(word_forms: str, language: str) -> Callable[[str], str] | None:
    if word_forms == "porter":
        from nltk.stem import PorterStemmer

        return lru_cache(REMEMBERED_FORMS)(PorterStemmer().stem) if language == "en" else None
    from simplemma import Lemmatizer
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    lemmatize = Lemmatizer(cache_max_size=REMEMBERED_FORMS).lemmatize
    return (lambda form: lemmatize(form, language).lower()) if language in SUPPORTED_LANGUAGES else None


def without_furniture(corpus: Corpus) -> Corpus:
    """The same sentences, with no words in page numbers and running headers."""
    furniture, lengths = (corpus.kinds & FURNITURE) > 0, np.diff(corpus.sentence_words)
    if not furniture.any():
        return corpus
    words = corpus.words[np.repeat(~furniture, lengths)]
    return replace(corpus, words=words, sentence_words=offsets(np.where(furniture, 0, lengths)))


def _as_sentences(corpus: Corpus, words: Ints, bounds: Ints) -> Corpus:
    """Each document as one sentence: counting words once is twice as fast as adding up sentences."""
    blank = np.zeros(len(corpus), np.uint8)
    return Corpus(corpus.lexicon, words, bounds, blank, blank, blank, np.arange(len(corpus) + 1), corpus.languages)


@dataclass(frozen=True)
class Features:
    """Frozen at training, so that adding files changes no other document's vector."""

    settings: Settings
    vocabulary: Vocabulary
    words: list[str]  # the commonest written form of each term

    def __len__(self) -> int:
        return len(self.vocabulary)

    @classmethod
    def fit(cls, corpus: Corpus, settings: Settings) -> Features:
        names = term_names(corpus.lexicon, settings)
        vocabulary = Vocabulary.fit(
            corpus,
            names,
            corpus.document_sentences,
            pairs=settings.word_pairs,
            fewest=settings.fewest_documents,
            most=settings.largest_share,
        )
        rarest_first = np.argsort(np.bincount(corpus.words, minlength=len(names)), kind="stable").tolist()
        written = {names[form]: corpus.lexicon.forms[form] for form in rarest_first}
        return cls(settings, vocabulary, [written[term] for term in vocabulary.terms])

    def sentence_counts(self, corpus: Corpus) -> Sparse:
        return self.vocabulary.counts(without_furniture(corpus), term_names(corpus.lexicon, self.settings))

    def weigh(self, counts: Sparse, extra: Sparse | None = None) -> Sparse:
        """Counts to vectors of length one."""
        values = counts.data
        if self.settings.weights != "frequency":
            # A count under 1 is a neighbour's word at a discount, and stays as it is.
            once = np.minimum(values, 1)
            values = once if self.settings.weights == "binary" else once + np.log(np.maximum(values, 1))
        rows = sparse.csr_array((values, counts.indices, counts.indptr), counts.shape)
        rows = rows if extra is None else rows + extra
        rarity = self.vocabulary.idf.take(rows.indices) if self.settings.weights == "tf-idf" else np.float32(1)
        return unit_rows(rows, rows.data * rarity)

    def document_vectors(self, corpus: Corpus) -> Sparse:
        names, bounds = term_names(corpus.lexicon, self.settings), corpus.sentence_words[corpus.document_sentences]
        counts = self.vocabulary.counts(_as_sentences(corpus, corpus.words, bounds), names)
        if not self.settings.stress_opening:
            return self.weigh(counts)
        lengths = np.diff(bounds).clip(max=OPENING_WORDS)
        first_words = corpus.words[ranges(bounds[:-1], bounds[:-1] + lengths)]
        opening = self.vocabulary.counts(_as_sentences(corpus, first_words, offsets(lengths)), names)
        opening.data[:] = OPENING_WEIGHT
        return self.weigh(counts, opening)

    def word(self, feature: int) -> str:
        """A feature as people write it."""
        terms = self.vocabulary.terms
        return " ".join(self.words[bisect_left(terms, term)] for term in self.vocabulary.parts(feature))

    def to_bytes(self) -> bytes:
        facts = [json.loads(self.settings.training_key()), self.vocabulary.terms, self.words]
        return pack(facts, {"pairs": self.vocabulary.pairs, "idf": self.vocabulary.idf})

    @classmethod
    def from_bytes(cls, data: bytes) -> Features:
        (settings, terms, words), arrays = unpack(data)
        return cls(Settings(**settings), Vocabulary(terms, arrays["pairs"], arrays["idf"]), words)
