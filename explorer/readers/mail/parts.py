"""Sorts a message's parts into the text that a mail program would show, and attachments."""

import base64
import quopri
from contextlib import suppress
from email.message import Message as Part
from functools import partial

from explorer.messages import Message
from explorer.readers import limits
from explorer.readers.content import Member, Unreadable, paragraphs
from explorer.readers.decoding import decode_declared
from explorer.readers.formats import TNEF
from explorer.readers.mail import signed, tnef
from explorer.readers.mail.decoration import TYPES, is_decoration
from explorer.readers.mail.headers import VERBATIM, file_name, header, message_name, parse
from explorer.readers.mail.plain_body import plain_text, split_uuencoded

NEW_WORDS = 0.2  # a wrapped message's body is a second copy of the outer one if a smaller share of its words is new
MESSAGES = ("message/rfc822", "message/global")
# Signatures, and the icons that old Macs sent beside each file.
NO_CONTENT = (
    *("application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature"),
    "application/applefile",
)
SEALED = ("application/pkcs7-mime", "application/x-pkcs7-mime")
SEALED_NAME = "smime.p7m"
PGP_START = "-----BEGIN PGP MESSAGE-----"


class Parts:
    def __init__(self, message: Part) -> None:
        self.members: list[Member] = []
        self.lost: list[str] = []
        self._wrapped: list[str] = []  # the bodies inside signed parts and winmail.dat
        self.texts = self._texts(message, 0)
        for text in self._wrapped:
            words, known = set(text.split()), set(" ".join(self.texts).split())
            if len(words - known) > NEW_WORDS * len(words):
                self.texts.append(text)

    def _texts(self, part: Part, depth: int) -> list[str]:
        """`depth` counts the wrappings around the part."""
        kind, name = part.get_content_type(), file_name(part)
        inner = [child for child in part.get_payload() if isinstance(child, Part)] if part.is_multipart() else []
        if kind in MESSAGES and inner:
            name = name or message_name(header(inner[0], "Subject"))
            self.members.append(Member(name, partial(_attached_message, part, inner[0])))
        elif kind == "multipart/encrypted":
            self.lost.append(signed.encrypted().message)
        elif kind == "multipart/alternative" and inner:
            # The last is the richest, and the first may only say "see the HTML version".
            versions = [self._texts(child, depth) for child in inner]
            return next(filter(any, reversed(versions)), [])
        elif kind == "message/external-body":
            self.members.append(Member(name or "attachment", _absent))
        elif kind.startswith("message/") and inner:  # a report of delivery, which is written as headers
            lines = [f"{key}: {header(child, key)}" for child in inner for key in dict.fromkeys(child.keys())]
            return [paragraphs(lines), *(text for child in inner for text in self._texts(child, depth))]
        elif inner:
            return [text for child in inner for text in self._texts(child, depth)]
        elif kind.startswith(("text/plain", "text/html", "multipart/")) and not name and not _is_attachment(part):
            return [self._body(part)]
        elif kind not in NO_CONTENT and not self._unwrap(part, name, depth):
            self._attach(part, name)
        return []

    def _body(self, part: Part) -> str:
        body = decode_declared(_payload(part), part.get_content_charset())
        if part.get_content_type() == "text/html":
            from explorer.readers.html import html_text

            return html_text(body, mark_quotes=True)
        if body.lstrip().startswith(PGP_START):
            self.lost.append(signed.encrypted().message)
            return ""
        body, files = split_uuencoded(body)
        self.members += files
        form, delete_spaces = (str(part.get_param(name, "")).lower() for name in ("format", "delsp"))
        return plain_text(body, flowed=form == "flowed", delete_spaces=delete_spaces == "yes")

    def _unwrap(self, part: Part, name: str, depth: int) -> bool:
        """Reads a part that is the message itself, signed or packed by Outlook. If it is damaged, it is listed."""
        data = _payload(part)
        is_sealed = name.lower() == SEALED_NAME or (not name and part.get_content_type() in SEALED)
        if depth < limits.MOST_DEPTH and (is_sealed or data.startswith(TNEF)):
            with suppress(ValueError, Unreadable):
                message = parse(signed.content_of(data)) if is_sealed else tnef.message_of(data)
                self._wrapped.append("\n\n".join(filter(None, self._texts(message, depth + 1))))
                return True
            if signed.is_encrypted(data):
                self.lost.append(signed.encrypted().message)
                return True
        return False

    def _attach(self, part: Part, name: str) -> None:
        kind, data = part.get_content_type(), _payload(part)
        if _is_attachment(part) or not ("Content-ID" in part and is_decoration(kind, name, data)):
            ending = TYPES.guess_extension(kind) or (".txt" if kind.startswith("text/") else "")
            self.members.append(Member(name or "attachment" + ending, partial(bytes, data) if data else _absent))


def _absent() -> bytes:
    raise Unreadable(
        Message("The attachment is empty, or cannot be taken out of the mail. Save it from the mail program.")
    )


def _is_attachment(part: Part) -> bool:
    return part.get_content_disposition() == "attachment"


def _payload(part: Part) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def _attached_message(part: Part, message: Part) -> bytes:
    data = message.as_bytes(policy=VERBATIM)
    # The standard forbids encoding an attached message, so the parser does not expect it. Programs do it.
    encoding = part.get("Content-Transfer-Encoding", "").strip().lower()
    if encoding == "base64" and not message.keys():
        return base64.b64decode(data)
    return quopri.decodestring(data) if encoding == "quoted-printable" else data
