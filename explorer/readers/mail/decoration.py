"""Logos and icons within a mail's body, which are no documents."""

from mimetypes import MimeTypes

from explorer.readers.formats import IMAGES, SIGNATURES, extension

DECORATION = 20_000  # bytes; a picture within the body that is smaller is a logo or an icon, not a page
PICTURE_STARTS = (b"GIF8", *(start for start, kind in SIGNATURES.items() if kind in IMAGES))
TYPES = MimeTypes()  # Python's own table, not the system's, so that names are the same everywhere


def is_decoration(kind: str, name: str, data: bytes) -> bool:
    """Programs may state a part's type or its name, or neither."""
    if len(data) >= DECORATION:
        return False
    kinds = (kind.lower(), TYPES.types_map[True].get("." + extension(name), ""))
    return any(found.startswith("image/") for found in kinds) or data.startswith(PICTURE_STARTS)
