"""Bytes to text: by the encoding that a file declares, or else by chardet's guess."""

import codecs

BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Names that in practice stand for a larger set of characters, as in the WHATWG's Encoding Standard.
SUPERSETS = {"iso8859-1": "cp1252", "iso8859-9": "cp1254", "gb2312": "gb18030", "gbk": "gb18030"}
SUPERSETS |= {"shift_jis": "cp932", "euc_kr": "cp949", "big5": "big5hkscs"}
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
    """By the encoding that a page or a message names, with � for each bad byte.

    A byte order mark outranks the name. ASCII, which mail programs name by default, says nothing of other bytes.
    """
    try:
        name = codecs.lookup((encoding or "ascii").lower().removeprefix("x-")).name
        if name != "ascii" and not data.startswith(BYTE_ORDER_MARKS):
            return data.decode(SUPERSETS.get(name, name), "replace")
    except (LookupError, ValueError):  # the name is that of no encoding
        pass
    return decode(data)
