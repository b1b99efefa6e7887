"""The date that a file states about itself."""

import re
from datetime import date

EARLIEST = 1971  # programs write the start of their own era (1601, 1904, 1970) for "unknown"
_DATE = re.compile(r"(?:D:)?(\d{4})-?(\d\d)-?(\d\d)")


def iso_date(stamp: str) -> str:
    """YYYY-MM-DD from an ISO 8601 or a PDF time stamp; "" if it holds no real date."""
    match = _DATE.match(stamp.strip())
    try:
        return date(*map(int, match.groups())).isoformat() if match and int(match[1]) >= EARLIEST else ""
    except ValueError:
        return ""
