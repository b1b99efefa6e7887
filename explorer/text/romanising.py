"""Whether a Cyrillic and a Latin word may be one name: Щербакова, Shcherbakova and Ščerbaková."""

import re
from functools import lru_cache

from explorer.text.inflections import ENDINGS

SHORTEST = 4  # letters; shorter words sound alike by chance
_LATIN = str.maketrans(
    dict(zip("абвгдезийклмнопрстуфыэжхцчшіїєґ", "abvgdeziiklmnoprstufiezhccsiieg", strict=True))
    | {"щ": "sc", "ю": "iu", "я": "ia", "ь": "", "ъ": ""}
)
# What the English, Czech, German and passport spellings disagree on is made the same, in this order.
_LEVELLED = (
    ("tsch|tch|kh|ch|t[sz]|tc", "c"), ("(?<=[sz])h", ""), ("h", "c"), ("x", "ks"), ("w|ff$", "v"), ("[yj]", "i"),
    ("i+[eo]", "e"), (r"(.)\1+", r"\1"),
)  # fmt: skip


def is_cyrillic(form: str) -> bool:
    return "Ѐ" <= form[:1] <= "ӿ"


@lru_cache(maxsize=50_000)
def sounds(form: str) -> frozenset[str]:
    """Of a word in lower case and without diacritics: roughly how it sounds, with and without a Russian ending."""
    whole = _levelled(form)
    found = {whole, *(whole.removesuffix(ending) for ending in _ENDINGS)} if form.isalpha() else set()
    return frozenset(sound for sound in found if len(sound) >= SHORTEST)


def _levelled(form: str) -> str:
    form = form.translate(_LATIN)
    for spellings, sound in _LEVELLED:
        form = re.sub(spellings, sound, form)
    return form


_ENDINGS = frozenset(map(_levelled, ENDINGS["ru"].split()))
