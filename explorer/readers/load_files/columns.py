"""What the columns of a DAT file hold. Every vendor names them differently."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from explorer.values.dates import find_dates

# Patterns for a header in lower case, less all but its letters. Of several, the first that any column fits counts.
_BEGIN, _NUMBER = "(beg|begin|beginning|start|first)", "(bates|doc|document|control|prod|production)"
_ATTACH, _SUFFIX = "(attach|attachment|att|family)", "(id|ids|no|num|number|)"
NUMBER = (
    f"(prod|production)?({_BEGIN}{_NUMBER}|{_NUMBER}{_BEGIN}|{_BEGIN}(?=n)){_SUFFIX}",
    f"{_NUMBER}(id|no|num|number)|bates|control|imagekey",
)
PARENT = (f"parent{_NUMBER}?{_SUFFIX}|parent{_BEGIN}{_NUMBER}",)
FAMILY = (
    f"(prod|production|bates)?({_BEGIN}{_ATTACH}|{_ATTACH}{_BEGIN})(bates)?{_SUFFIX}",
    "(group|family)(identifier|id)|(attach|attachment|family)range",
)
CHILDREN = (f"(attach|attachment|child){_NUMBER}?(ids?|bates)",)
TEXT_PATH = ("(extracted|full|ocr)?(text|txt|ocr)(file)?(path|link|file|location|precedence)?",)
NATIVE_PATH = ("native(file)?(path|link|file|location)?|(link|path)tonative", "filepath|doclink|itempath|filelink|link")
DATES = tuple(
    f"(email|doc|document)?(date(time)?{word}|{word}(date(time)?|on))(utc)?"
    for word in ("sent", "(master|sort|)", "(received|rcvd)", "(created|create)", "(last)?(modified|mod)")
)
# The names that these fields have in mail, under which they are given too.
MAIL_FIELDS = {name: f"(e?mail)?{name.lower()}" for name in ("From", "To", "Cc", "Bcc", "Subject")}
_COMPACT_DATE = re.compile(r"^((?:18|19|20)\d\d)(\d\d)(\d\d)\b")


def find(header: Sequence[str], patterns: Sequence[str]) -> list[int]:
    """The columns that fit, the likeliest first."""
    words = [re.sub("[^a-z]", "", title.lower()) for title in header]
    return [column for pattern in patterns for column, word in enumerate(words) if re.fullmatch(pattern, word)]


def dates(cells: set[str]) -> dict[str, str]:
    """Cell -> YYYY-MM-DD. Whether 05/06/2001 is in May or in June, the other cells settle; if not, it is left out."""
    ordered = sorted(cells)
    texts = [_COMPACT_DATE.sub(r"\1-\2-\3", re.sub(r"(?<=\d)T(?=\d)", " ", cell)) + " ; " for cell in ordered]
    ends = list(accumulate(map(len, texts)))
    found = (date for date in reversed(find_dates("".join(texts))) if len(date.value) == len("YYYY-MM-DD"))
    return {ordered[bisect_right(ends, date.start)]: date.value for date in found}
