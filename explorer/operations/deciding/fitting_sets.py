"""Which ready-made sets to offer for a collection."""

from collections.abc import Mapping

from explorer.meaning.editions import is_installed
from explorer.operations.deciding.exchange import set_names

LANGUAGES = {"commercial-contracts": "en", "non-disclosure": "en", "russian-contracts": "ru", "czech-contracts": "cs"}


def sets_for(languages: Mapping[str, int]) -> list[str]:
    """Those of the documents' languages, the commonest first, and those for any language. If none fits, all.

    With the meaning model the English ones, which are the largest, fit every language.
    """
    fitting = sorted(
        (name for name, code in LANGUAGES.items() if code in languages), key=lambda name: -languages[LANGUAGES[name]]
    )
    if fitting and is_installed():
        fitting += [name for name, code in LANGUAGES.items() if code == "en" and name not in fitting]
    return [*(fitting or LANGUAGES), *(name for name in set_names() if name not in LANGUAGES)]
