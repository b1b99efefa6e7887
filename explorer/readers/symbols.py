"""Tick boxes, and other signs that typists take from fonts of symbols, as the characters that they look like."""

TICKED, EMPTY = "☒", "☐"
# By font, and by the sign's code in it.
SYMBOLS = {
    "wingdings": dict(zip(b"opqr\xa8x\xfd\xfe\xfb\xfc", EMPTY * 5 + TICKED * 3 + "✗✓", strict=True)),
    "wingdings 2": dict(zip(b"*\xa3QRSTOP", EMPTY * 2 + TICKED * 4 + "✗✓", strict=True)),
    "symbol": dict(zip(b"-<>\xa3\xb3\xb9\xb1\xb0\xb4\xb8abgdmpDSW", "−<>≤≥≠±°×÷αβγδμπΔΣΩ", strict=True)),
}
# Where the font is not known: the private characters that stand for boxes in Wingdings, and seldom for anything else.
BOXES = {0xF000 + code: SYMBOLS["wingdings"][code] for code in b"o\xa8\xfd\xfe"}


def tick(ticked: bool) -> str:
    return TICKED if ticked else EMPTY


def symbol(font: str, code: int) -> str:
    """Empty for a mere ornament."""
    return SYMBOLS.get(font.lower(), {}).get(code & 0xFF, "")
