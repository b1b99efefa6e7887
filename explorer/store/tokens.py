"""A corpus as stored bytes, and back. No SQL: worker processes do this work.

Documents added together share one lexicon. So there is no vocabulary of the whole collection to load or to keep in
step, memory stays flat, and a batch can travel to another computer on its own.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, starmap

import numpy as np

from explorer.arrays import Ints, offsets
from explorer.packing import compress, decompress
from explorer.text.corpus import Corpus, Lexicon, join
from explorer.text.old_russian import modern_spelling
from explorer.text.terms import term
from explorer.text.words import fold

SENTENCE_BYTES = 16  # start, end, kind and number of words, as 32-bit integers
JOINED_AT_ONCE = 500_000  # words; each takes 16 bytes while it is joined


@dataclass(frozen=True)
class Block:
    """Documents of one language on one lexicon."""

    language: str
    lexicon: bytes
    documents: list[int]
    words: list[bytes]
    sentences: list[bytes]


def freeze(corpus: Corpus, documents: list[int]) -> Block:
    words = corpus.words.astype(_word_type(corpus.lexicon))
    table = np.column_stack([corpus.starts, corpus.ends, corpus.kinds, np.diff(corpus.sentence_words)]).astype("<i4")
    cuts = corpus.document_sentences[1:-1]
    return Block(
        corpus.languages[0],
        compress("\n".join(corpus.lexicon.forms + corpus.lexicon.stems).encode()),
        documents,
        [part.tobytes() for part in np.split(words, corpus.sentence_words[cuts])],
        [part.tobytes() for part in np.split(table, cuts)],
    )


def thaw(blocks: list[Block]) -> Corpus:
    """The documents in the order of `block_documents`."""
    parts = [_thaw(block) for block in blocks]
    return join([part.compact() for part in parts]) if len(parts) != 1 else parts[0]


def block_documents(blocks: list[Block]) -> list[int]:
    return [document for block in blocks for document in block.documents]


def _thaw(block: Block) -> Corpus:
    lexicon = read_lexicon(block.lexicon, block.language)
    starts, ends, kinds, lengths = sentence_table(b"".join(block.sentences)).T.copy()
    return Corpus(
        lexicon,
        np.frombuffer(b"".join(block.words), _word_type(lexicon)).astype(np.int32),
        offsets(lengths),
        starts,
        ends,
        kinds.astype(np.uint8),
        offsets([len(table) // SENTENCE_BYTES for table in block.sentences]),
        [block.language] * len(block.documents),
    )


def sentence_table(data: bytes) -> Ints:
    return np.frombuffer(data, "<i4").reshape(-1, 4)


@lru_cache(maxsize=32)
def read_lexicon(data: bytes, language: str) -> Lexicon:
    entries = decompress(data).decode().split()
    size = len(entries) // 2
    return Lexicon(entries[:size], entries[size:], [language] * size)


def _word_type(lexicon: Lexicon) -> str:
    return "<u2" if len(lexicon.forms) <= 2**16 else "<u4"


def index_lines(corpus: Corpus) -> list[str]:
    """Each document as the search index takes it: the term of every word."""
    terms = np.array(list(map(term, corpus.lexicon.forms, corpus.lexicon.stems)), object)

    def line(first: int, stop: int) -> str:
        runs = (corpus.words[start : min(start + JOINED_AT_ONCE, stop)] for start in range(first, stop, JOINED_AT_ONCE))
        return " ".join(" ".join(terms[words].tolist()) for words in runs)

    return list(starmap(line, pairwise(corpus.sentence_words[corpus.document_sentences].tolist())))


def spellings(lexicon: Lexicon) -> list[str]:
    """`form term` for each form: it lets a word typed without its diacritics, or a pattern, find its terms."""
    plain = modern_spelling(lexicon.forms) if "ru" in lexicon.languages[:1] else lexicon.forms
    return [f"{fold(typed)} {term(*entry)}" for typed, *entry in zip(plain, lexicon.forms, lexicon.stems, strict=True)]
