import base64
import binascii
import struct
from io import BytesIO
from types import SimpleNamespace as Fake

import pypff
import pytest
from hypothesis import given
from hypothesis import strategies as st
from olefile import OleFileIO

from explorer.readers import read
from explorer.readers.compound import repacked
from explorer.readers.mail.plain_body import plain_text
from tests.readers import builders

HEAD = b"From: ida@example.org\nMIME-Version: 1.0\n"
CMS = bytes.fromhex("06092a864886f70d0107")
DATA_MESSAGE = """<q:MessageDownloadResponse xmlns:q="http://isds.czechpoint.cz/v20/message"><q:dmReturnedMessage>
<p:dmDm xmlns:p="http://isds.czechpoint.cz/v20"><p:dmID>42</p:dmID><p:dmSender>Okresní soud</p:dmSender>
<p:dmAnnotation>Výzva</p:dmAnnotation><p:dmFiles><p:dmFile dmFileDescr="výzva.txt">
<p:dmEncodedContent>UGF5IHVwLg==</p:dmEncodedContent></p:dmFile></p:dmFiles></p:dmDm>
<q:dmDeliveryTime>2020-03-02T09:15:00.000+01:00</q:dmDeliveryTime></q:dmReturnedMessage></q:MessageDownloadResponse>"""


def texts(name, data):
    return {reading.member: reading.text for reading in read(name, data)}


def with_part(kind, data):
    return HEAD + b"Content-Type: %s\nContent-Transfer-Encoding: base64\n\n" % kind + base64.encodebytes(data)


def signed(content, *, streamed=True):
    """A signed container with no signers. Streamed, it states no lengths and cuts the content into pieces."""

    def plain(tag, value):
        return bytes([tag, 0x84]) + len(value).to_bytes(4) + value

    def nested(tag, value):
        return bytes([tag, 0x80]) + value + b"\0\0" if streamed else plain(tag, value)

    pieces = b"".join(plain(4, content[start : start + 7]) for start in range(0, len(content), 7))
    held = nested(0xA0, nested(0x24, pieces) if streamed else plain(4, content)) if content else b""
    data = plain(2, b"\1") + nested(0x31, b"") + nested(0x30, CMS + b"\1" + held) + nested(0x31, b"")
    return nested(0x30, CMS + b"\2" + nested(0xA0, nested(0x30, data)))


def tnef(*attributes):
    """Of (level, id, value)."""
    rows = (struct.pack("<BHHI", level, key, 6, len(value)) + value + b"\0\0" for level, key, value in attributes)
    return bytes.fromhex("789f3e220100") + b"".join(rows)


def properties(*rows):
    """Of (type, id, value), for types of no fixed length."""
    packed = (struct.pack("<HHII", kind, tag, 1, len(data)) + data + bytes(-len(data) % 4) for kind, tag, data in rows)
    return struct.pack("<I", len(rows)) + b"".join(packed)


def wide(**values):
    streams = {f"__substg1.0_{tag[1:]}001F": text.encode("utf-16-le") for tag, text in values.items()}
    return {"__properties_version1.0": b"", **streams}


@pytest.mark.parametrize(
    "separator",
    [
        b"From \r\n",
        b"From\n",
        b"From - Tue Mar  5 10:00:00 2019\n",
        b"From  Tue Mar  5 10:00:00 2019\n",
        b"From MAILER-DAEMON\n",
        b"From 1627@xxx Tue Mar 05 10:00:00 +0000 2019\n\n",
        b"From ida Tue Mar  5 10:00:00 2019\n>From ida Tue Mar  5 09:59:00 2019\n",
    ],
)
@pytest.mark.parametrize("first_lacks_it", [False, True])
def test_a_mailbox_is_cut_at_every_kind_of_separator_and_nowhere_else(separator, first_lacks_it):
    body = "From now on\nNote: pay early.\n\nFrom our files:\nFrom: Jan\nTo: Ida\nSubject: Old"
    data = b"".join(separator + builders.mail(body, subject=f"S{n}") + b"\n" for n in range(3))
    found = texts("a.mbox", data.removeprefix(separator) if first_lacks_it else data)
    assert list(found)[1:] == [("S0.eml",), ("S1.eml",), ("S2.eml",)]
    assert all("From now on" in text and text.endswith("Subject: Old") for text in list(found.values())[1:])


def test_a_letter_that_starts_with_from_is_no_mailbox():
    assert texts("a.txt", b"From the desk of Ida\nDate: today") == {(): "From the desk of Ida\nDate: today"}


@pytest.mark.parametrize(
    "start",
    [
        b"From x Tue Mar  5 10:00:00 2019\nDate: 2019-03-05T10:00:00Z",
        b"From x Tue Jan  1 10:00:00 2030\nDate: 5. b\xc5\x99ezna 2019",
        b"From -\nReceived: by b; 6 Mar 2019 01:00 +0000\nReceived: by a; 5 Mar 2019 23:59 +0000",
        b"From x Tue Mar  5 10:00:00 2019\nSubject: Undated",
    ],
)
def test_a_date_is_found_wherever_a_message_has_it(start):
    assert read("a.mbox", start + b"\n\nText.")[1].date == "2019-03-05"


def test_quoted_paragraphs_keep_their_marks():
    body = ">> We accept liability in full, for all of the losses that\n>> you list.\n>\n> Do you?\nNo."
    expected = [">> We accept liability in full, for all of the losses that you list.", "> Do you?", "No."]
    assert plain_text(body).split("\n\n") == expected


@given(st.lists(st.text("abc", min_size=1, max_size=9), min_size=2, max_size=30), st.integers(1, 20))
def test_flowed_text_is_the_same_wherever_it_was_cut(words, width):
    text = " ".join(words)
    lines = ["> " + text[start : start + width] for start in range(0, len(text), width)]
    body = " \r\n".join([*lines, "> ."]) + "\r\nMine."
    assert plain_text(body, flowed=True, delete_spaces=True) == f"> {text}.\n\nMine."


def test_a_stray_byte_costs_one_character():
    data = HEAD + b"Content-Type: text/plain; charset=utf-8\n\n" + "Řídí se právem".encode() + b" \xa9"
    assert read("a.eml", data)[0].text.endswith("Řídí se právem \ufffd")


def test_a_file_written_into_the_body_is_a_member():
    data = HEAD + b"\nSee below.\nbegin 644 terms.txt\n" + binascii.b2a_uu(b"The terms.") + b"`\nend\nBye."
    assert texts("a.eml", data) == {(): "From: ida@example.org\n\nSee below.\n\nBye.", ("terms.txt",): "The terms."}


def test_apple_mail_loses_its_length_and_its_notes():
    mail = builders.mail("Agreed.")
    data = b"%d   \n" % len(mail) + mail + b'<?xml version="1.0"?>\n<plist><key>flags</key></plist>\n'
    assert texts("1.emlx", data) == texts("a.eml", mail)


def test_both_the_author_and_the_one_who_sent_for_them_are_named():
    outlook = builders.compound_file(wide(x0042="The Director", x0C1A="Her Assistant", x0E04="Jan"))
    mail = b"From: The Director\nSender: Her Assistant\nTo: Jan\n\n"
    expected = {"From": "The Director", "Sender": "Her Assistant", "To": "Jan"}
    assert read("a.msg", outlook)[0].fields == read("a.eml", mail)[0].fields == expected


@pytest.mark.parametrize("streamed", [False, True])
def test_signed_mail_reads_like_any_other(streamed):
    inner = builders.mail("We accept.", attachments={"terms.txt": b"The terms."})
    data = with_part(b'application/pkcs7-mime; name="smime.p7m"', signed(inner, streamed=streamed))
    assert texts("a.eml", data) == {(): "From: ida@example.org\n\nWe accept.", ("terms.txt",): "The terms."}


@pytest.mark.parametrize("armour", [bytes, base64.encodebytes])
def test_a_signed_file_gives_the_document_inside(armour):
    data = armour(signed(builders.pdf("A lease.")))
    assert texts("lease.pdf.p7m", data) == {(): "", ("signed content.pdf",): "A lease."}


def test_what_a_signed_or_encrypted_container_lacks_is_said():
    encrypted = signed(b"?").replace(CMS + b"\2", CMS + b"\3")
    assert "only a signature" in read("a.p7s", signed(b""))[0].reason
    assert "damaged" in read("a.p7m", signed(b"A long lease.")[:-30])[0].reason
    assert "encrypted" in read("a.p7m", encrypted)[0].reason
    (mail,) = read("a.eml", with_part(b"application/pkcs7-mime", encrypted))
    assert (mail.status, "encrypted" in mail.reason) == ("partial", True)


def test_a_data_box_message_gives_its_envelope_and_its_files():
    message, file = read("a.zfo", signed(DATA_MESSAGE.encode()))
    assert (message.fields["From"], message.fields["Subject"], message.date) == ("Okresní soud", "Výzva", "2020-03-02")
    assert (file.member, file.text) == (("výzva.txt",), "Pay up.")


def test_winmail_gives_its_body_its_files_and_the_message_inside_it():
    inner = tnef((1, 0x8004, b"Old\0"), (1, 0x800C, b"Forwarded words.\0"))
    data = tnef(
        (1, 0x9007, struct.pack("<II", 1251, 0)),
        (1, 0x9003, properties((0x1F, 0x1000, "Only here.\0".encode("utf-16-le")))),
        *((2, 0x9002, bytes(14)), (2, 0x8010, "Акт.zip\0".encode("cp1251"))),
        (2, 0x800F, builders.archive({"a.txt": "Packed."})),
        *((2, 0x9002, bytes(14)), (2, 0x9005, properties((0xD, 0x3701, bytes(16) + inner)))),
    )
    members = {("Акт.zip",): "", ("Акт.zip", "a.txt"): "Packed.", ("Old.eml",): "Subject: Old\n\nForwarded words."}
    assert texts("winmail.dat", data) == {(): "Only here.", **members}
    mail = with_part(b"application/ms-tnef; name=winmail.dat", data)
    assert texts("a.eml", mail) == {(): "From: ida@example.org\n\nOnly here.", **members}
    assert "damaged" in read("a.eml", with_part(b"application/ms-tnef", data[:-9]))[1].reason


def test_an_attachment_that_outlook_only_links_to_is_listed():
    data = builders.compound_file(wide(x0037="Link") | {"__attach_version1.0_#00000000": wide(x3707="far.pdf")})
    assert [(r.member, r.status) for r in read("a.msg", data)] == [((), "ok"), (("far.pdf",), "unread")]


def test_a_storage_is_repacked_with_its_streams_and_nothing_else():
    streams = {f"Stream {n}": bytes([n + 1]) * (4096 + 900 * n) for n in range(5)}
    data = builders.compound_file({"Secret": b"privileged", "Object": {**streams, "Inner": {"Deep": b"d" * 4096}}})
    with OleFileIO(BytesIO(data)) as outer:
        packed = repacked(outer, ["Object"])
    with OleFileIO(BytesIO(packed), raise_defects=0) as inner:
        found = {path[-1]: inner.openstream(path).read() for path in inner.listdir()}
    assert found == {**streams, "Deep": b"d" * 4096} and b"privileged" not in packed


def test_quotations_in_html_mail_are_marked_too():
    mail = builders.mail("?", html='<p>Never agreed.</p><blockquote type="cite"><p>We accept.</p></blockquote>')
    assert read("a.eml", mail)[0].text.endswith("Never agreed.\n\n> We accept.")


def test_a_document_pasted_into_an_outlook_message_is_a_member():
    pasted = wide(x3001="Terms") | {"__substg1.0_3701000D": {"CONTENTS": builders.pdf("The terms.")}}
    data = builders.compound_file(wide(x0037="See") | {"__attach_version1.0_#00000000": pasted})
    assert texts("a.msg", data)["Terms.pdf",] == "The terms."


def test_a_pst_gives_its_folders_mail_and_lists_what_cannot_be_taken_out(monkeypatch):
    """No library writes PST, so this stands in for what libpff gives."""

    def item(texts, method=1, **more):
        rows = [(tag, 0x1F, text.encode("utf-16-le")) for tag, text in texts.items()] + [(0x3705, 3, bytes([method]))]
        entries = [Fake(entry_type=tag, value_type=kind, data=data) for tag, kind, data in rows]
        return Fake(record_sets=[Fake(entries=entries)], **more)

    def folder(identifier, name, messages=(), inner=()):
        mail = {"number_of_sub_messages": len(messages), "get_sub_message": messages.__getitem__}
        return Fake(identifier=identifier, name=name, sub_folders=inner, **mail)

    files = [item({0x3707: "a.txt"}, size=6, read_buffer=lambda _: b"Annex."), item({0x3001: "Old"}, method=5)]
    attached = {"number_of_attachments": 2, "get_attachment": files.__getitem__}
    mail = item({0x37: "\1\5RE: Rent", 0x1000: "Agreed."}, recipients=item({0x3001: "Jan"}), **attached)
    top = folder(0x22, "Top", inner=[folder(0x42, "Inbox", [mail]), folder(0x43, "Unread", [mail])])
    store = Fake(open_file_object=lambda _: None, root_folder=folder(0x122, None, inner=[top]))
    monkeypatch.setattr(pypff, "file", lambda: store)
    assert [(r.member, r.status, r.text) for r in read("a.pst", b"!BDN....SM")[1:]] == [
        (("Inbox/RE: Rent.eml",), "ok", "To: Jan\n\nSubject: RE: Rent\n\nAgreed."),
        (("Inbox/RE: Rent.eml", "a.txt"), "ok", "Annex."),
        (("Inbox/RE: Rent.eml", "Old"), "unread", ""),
    ]
