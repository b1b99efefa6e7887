"""The documents most worth comparing closely with a text: those that share its rarest words."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection
from itertools import accumulate

from explorer.store import contents, documents, search_index
from explorer.store.database import Database
from explorer.store.tokens import Block
from explorer.text.corpus import Corpus
from explorer.text.terms import family

PROBED_WORDS, TELLING_WORDS = 150, 25
SCATTERED = 0.3  # of the budget
COMMON = 3000  # documents; a word in more says little, and takes long to look up


def shortlist(database: Database, sample: Corpus, budget: int, among: Collection[int] | None = None) -> list[Block]:
    """All, if they have at most `budget` characters. Of more it takes fewer, since scattered ones load slowly."""
    lengths = documents.lengths(database)
    if among is not None:
        lengths = {key: lengths[key] for key in among if key in lengths}
    if sum(lengths.values()) <= budget:
        return contents.blocks_of(database, lengths)
    uses = Counter(family(sample.lexicon.stems[word]) for word in sample.words.tolist())
    probed = sorted(uses, key=lambda key: -len(key) * math.log(1 + uses[key]))[:PROBED_WORDS]
    holders = {key: found for key in probed if (found := search_index.matching(database, f'"{key}"*', COMMON))}
    telling = sorted(holders, key=lambda key: len(holders[key]))[:TELLING_WORDS]
    shared = Counter[int]()
    for key in telling:
        shared.update(dict.fromkeys(holders[key], round(100 * math.log(1 + len(lengths) / len(holders[key])))))
    # Of common words only the first holders were fetched, so the documents that have them all are asked for too.
    if common := [f'"{key}"*' for key in telling if len(holders[key]) == COMMON][:3]:
        shared.update(dict.fromkeys(search_index.matching(database, " AND ".join(common), COMMON), 100))
    ranked = [key for key, _ in shared.most_common() if key in lengths]
    spent = accumulate((lengths[key] for key in ranked), initial=0)
    return contents.blocks_of(
        database, (key for key, before in zip(ranked, spent, strict=False) if before < budget * SCATTERED)
    )
