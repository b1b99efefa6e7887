"""Words too common to say what a text is about."""

from functools import cache


@cache
def stop_words(language: str) -> frozenset[str]:
    import stopwordsiso

    return frozenset(stopwordsiso.stopwords(language))
