import struct
from email import message_from_bytes, policy

import pytest
from compressed_rtf import compress

from explorer.readers import Unpacker, read
from tests.readers import builders
from tests.readers.builders import STREAM, compound_file


def test_an_outlook_message_gives_its_text_its_attachment_and_the_message_inside_it():
    inner = {
        "__properties_version1.0": bytes(24) + struct.pack("<HHIQ", 3, 0x3FFD, 0, 1251),
        "__substg1.0_0037001E": "Договор".encode("cp1251"),
        "__substg1.0_10090102": compress(rb"{\rtf1\ansi Only as RTF.}"),
    }
    data = compound_file(
        {
            "__properties_version1.0": b"",
            "__substg1.0_0037001F": "Nájem".encode("utf-16-le"),
            "__substg1.0_1000001F": "See both.".encode("utf-16-le"),
            "__attach_version1.0_#00000000": {"__substg1.0_3701000D": inner},
            "__attach_version1.0_#00000001": {
                "__substg1.0_3707001F": "příloha.txt".encode("utf-16-le"),
                "__substg1.0_37010102": b"An annex.".ljust(STREAM),
            },
        }
    )
    assert [(r.member, r.text.strip()) for r in read("a.msg", data)] == [
        ((), "Subject: Nájem\n\nSee both."),
        (("Договор.eml",), "Subject: Договор\n\nOnly as RTF."),
        (("příloha.txt",), "An annex."),
    ]
    assert Unpacker("a.msg", data).member(("Договор.eml",)) == Unpacker("a.msg", data).member(("Договор.eml",))


@pytest.mark.parametrize(
    ("name", "kind", "start", "kept"),
    [
        ("logo.JPEG", "application/octet-stream", b"?", False),
        ("logo.bmp", "application/octet-stream", b"BM", False),
        ("logo", "image/gif", b"?", False),
        ("ATT001", "application/octet-stream", b"\x89PNG\r\n", False),
        ("terms.txt", "application/octet-stream", b"Terms.", True),
    ],
)
def test_both_kinds_of_mail_leave_out_the_same_logos(name, kind, start, kept):
    texts = {"3707": name, "370E": kind, "3712": "logo@example.org"}
    attachment = {f"__substg1.0_{tag}001F": text.encode("utf-16-le") for tag, text in texts.items()}
    attachment["__substg1.0_37010102"] = start
    outlook = compound_file({"__properties_version1.0": b"", "__attach_version1.0_#00000000": attachment})
    mail = message_from_bytes(builders.mail("Hello."), policy=policy.default)
    mail.add_related(start, *kind.split("/"), cid="<logo@example.org>", filename=name, disposition="inline")
    for readings in read("a.msg", outlook), read("a.eml", mail.as_bytes()):
        assert [r.member for r in readings[1:]] == [(name,)] * kept
