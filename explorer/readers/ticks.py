"""Tick boxes, which every format stores as the same two characters."""

TICKED, EMPTY = "☒", "☐"
# Typists insert them as symbols. By font, and by the character's code in it.
SYMBOLS = {
    "wingdings": {**dict.fromkeys((0x6F, 0x70, 0x71, 0x72, 0xA8), EMPTY), **dict.fromkeys((0x78, 0xFD, 0xFE), TICKED)}
    | {0xFB: "✗", 0xFC: "✓"},
    "wingdings 2": {**dict.fromkeys((0x2A, 0xA3), EMPTY), **dict.fromkeys((0x51, 0x52, 0x53, 0x54), TICKED)}
    | {0x4F: "✗", 0x50: "✓"},
}


def tick(ticked: bool) -> str:
    return TICKED if ticked else EMPTY


def symbol(font: str, code: int) -> str:
    """The box or tick that a font of symbols draws for the code; "" for any other sign."""
    return SYMBOLS.get(font.lower(), {}).get(code & 0xFF, "")
