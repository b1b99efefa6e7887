"""Plain text and Markdown."""

from explorer.messages import Message
from explorer.readers.content import Content, Input, Unreadable, without_debris
from explorer.readers.decoding import decode

END_OF_FILE = b"\x1a"  # as DOS marked it
MOST_DEBRIS = 0.1  # random bytes hold over a tenth of control characters; printer codes in old text, far fewer
SHORT = 20  # characters, in which a stray code or two prove nothing


def read(source: Input) -> Content:
    decoded = decode(source.data.removesuffix(END_OF_FILE)).rstrip("\0")
    text = without_debris(decoded)
    if len(decoded) - len(text) + text.count("\ufffd") > MOST_DEBRIS * max(len(decoded), SHORT):
        raise Unreadable(Message("The file is damaged, or is not text as its name says."))
    return Content(text)
