"""Documents that repeat a withheld one, as a reply quotes a mail. They are too unlike it to be its near-copies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator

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
    for key in sorted(withheld):
        holders = [search_index.matching(database, probe, BOILERPLATE) for probe in _probes(database, key)]
        telling = [keys for keys in holders if len(keys) < BOILERPLATE]
        for holder, count in Counter(holder for keys in telling for holder in keys).items():
            if 2 * count >= len(telling) and holder not in withheld:
                found.setdefault(holder, key)
    return found


def _probes(database: Database, key: int) -> Iterator[str]:
    """Phrases for the index, from all over the text."""
    for block in contents.blocks_of(database, [key]):
        corpus, text = thaw([block]), contents.text_of(database, key).body
        terms, firsts = index_lines(corpus)[0].split(" "), corpus.sentence_words.tolist()
        long = [
            terms[first:stop][:MOST_WORDS]
            for first, stop, start in zip(firsts, firsts[1:], corpus.starts.tolist(), strict=False)
            if stop - first >= FEWEST_WORDS and not text.startswith(HEADINGS, text.rfind("\n", 0, start) + 1)
        ]
        for words in long[:: len(long) // PROBES + 1]:
            yield '"{}"'.format(" ".join(words).replace('"', '""'))
