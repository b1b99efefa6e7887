"""No markup: every sentence takes the whole document's score."""

from explorer.arrays import Floats
from explorer.learning.settings import Settings
from explorer.markup.fragments import Fragments


def scores(text: Fragments, settings: Settings) -> Floats:
    return text.models.suggest(text.corpus)[0][text.corpus.sentence_documents]
