"""Which forms are one word, by simplemma's dictionaries: paid is pay, Praze is Praha, and terminal is only itself."""

from explorer.query.word_lists import word_lists

# Each dictionary takes seconds to prepare, so a stray letter in German does not bring in a fourth.
LANGUAGES = ("en", "cs", "ru")


def lemmas(form: str, language: str) -> set[str]:
    """The dictionary's headwords for a form in lower case; none if it does not know the form."""
    if language not in LANGUAGES or not form.isalpha() or is_cyrillic(form) != (language == "ru"):
        return set()
    entries = word_lists(language).lemmas
    # A name is only looked for if there is no common word: Most is a town, but most is a bridge.
    found = entries.get(form) or entries.get(form.capitalize())
    return {found.lower()} if found else set()


def is_cyrillic(form: str) -> bool:
    return "\u0400" <= form[:1] <= "\u04ff"


def regular_beginning(lemma: str) -> str:
    """How most forms of a word begin."""
    return lemma[: max(3, len(lemma) - 3)]


def irregular_forms(lemma: str, language: str) -> list[str]:
    """Those that begin otherwise: went, людей."""
    forms = word_lists(language).irregular.get(lemma)
    return forms.split("\t") if forms else []


def load(language: str) -> None:
    """Ahead of the first search."""
    if language in LANGUAGES:
        word_lists(language)
