"""Bytes to text, for files that do not say how they are encoded."""

import codecs

DEFAULTS = ("ascii", "iso8859-1", "utf-16")
# What offices and archives really hold. Every rare candidate left in is a chance of a wrong guess.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("iso8859-2", "iso8859-5", "koi8-r", "koi8-u", "cp866", "cp852"),
    *("cp932", "euc_jis_2004", "iso2022_jp_2", "gb18030", "big5hkscs", "cp949"),
)


def decode(data: bytes) -> str:
    """Line ends are kept as they are. A byte order mark is not part of the text."""
    return data.decode(detect(data), "replace")


def detect(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS, compat_names=False)
    return found["encoding"] or "utf-8"


def is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def decode_declared(data: bytes, encoding: str | None) -> str:
    """By the encoding that a page or a message names, unless that is one of the names that programs write blindly."""
    try:
        known = codecs.lookup(encoding or "ascii").name
        return decode(data) if known in DEFAULTS else data.decode(known)
    except (LookupError, ValueError):
        return decode(data)
