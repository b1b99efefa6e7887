"""Words too common to say what a text is about."""

from functools import cache

# The public lists were made for web search and fiction. In legal and archive text these words name a subject.
_SUBJECTS = {
    "en": "act bill case cases computer copy fire goods home information interest interests invention member members "
    "mill mine order orders research reserved right state states value website wells work works",
    "ru": "вода война город деньги дорога жена женщина жизнь земля книга комната мать машина москва народ отец "
    "процентов работа ребенок россия русский советский страна улица",
    "cs": "design strana zpravy zprávy",
    "de": "mittel ordnung recht rechte rechten sache",
}


@cache
def stop_words(language: str) -> frozenset[str]:
    import stopwordsiso

    return frozenset(stopwordsiso.stopwords(language)) - set(_SUBJECTS.get(language, "").split())
