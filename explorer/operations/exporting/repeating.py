"""Documents that repeat a withheld one, as a reply quotes a mail. They are too unlike it to be its near-copies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import pairwise

from explorer.store import contents, search_index
from explorer.store.database import Database
from explorer.store.tokens import index_lines, thaw

PROBES = 6  # sentences of each withheld document that are looked for
FEWEST_WORDS, MOST_WORDS = 8, 16  # of a sentence: fewer are a set phrase, and more tell no better
BOILERPLATE = 50  # documents: a sentence in so many is a disclaimer
HEADINGS = ("From: ", "Sender: ", "On behalf of: ", "To: ", "Cc: ", "Bcc: ", "Date: ", "Subject: ")


def repeating(database: Database, withheld: Collection[int]) -> dict[int, int]:
    """The documents that have half the sentences of a withheld one, each with the first such."""
    found: dict[int, int] = {}
    holding = cache(lambda probe: search_index.matching(database, probe, BOILERPLATE))
    for key, probes in sorted(_probes(database, sorted(withheld))):
        telling = [keys for keys in map(holding, probes) if len(keys) < BOILERPLATE]
        for holder, count in Counter(holder for keys in telling for holder in keys).items():
            if 2 * count >= len(telling) and holder not in withheld:
                found.setdefault(holder, key)
    return found


def _probes(database: Database, keys: list[int]) -> Iterator[tuple[int, list[str]]]:
    """For each document, phrases for the index from all over its text."""
    for block in contents.paged_blocks(database, keys):
        corpus = thaw([block])
        bounds = pairwise(corpus.document_sentences.tolist())
        for key, line, (first, stop) in zip(block.documents, index_lines(corpus), bounds, strict=True):
            edges = corpus.sentence_words[first : stop + 1] - corpus.sentence_words[first]
            terms, text = line.split(" "), contents.text_of(database, key).body
            sentences = zip(pairwise(edges.tolist()), corpus.starts[first:stop].tolist(), strict=True)
            long = [
                " ".join(terms[begin:end][:MOST_WORDS])
                for (begin, end), start in sentences
                if end - begin >= FEWEST_WORDS and not text.startswith(HEADINGS, text.rfind("\n", 0, start) + 1)
            ]
            yield key, ['"{}"'.format(words.replace('"', '""')) for words in long[:: len(long) // PROBES + 1]]
