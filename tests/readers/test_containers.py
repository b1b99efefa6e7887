from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_LZMA, ZIP_STORED, ZipFile

import pytest

from explorer.errors import InputError
from explorer.readers import Unpacker, limits, read
from tests.readers import builders


def test_members_follow_their_container_and_can_be_extracted():
    letter = builders.mail("See the lease.", attachments={"lease.docx": builders.docx("A lease."), "bad.pdf": b"?"})
    data = builders.archive({"in/box.mbox": builders.mbox(letter, letter), "__MACOSX/._x": "?", "../last.txt": "End."})
    readings = read("all.zip", data)
    box = "in/box.mbox"
    assert [(r.member, r.status) for r in readings[:5]] == [
        ((), "ok"),
        ((box,), "ok"),
        ((box, "Lease.eml"), "ok"),
        ((box, "Lease.eml", "lease.docx"), "ok"),
        ((box, "Lease.eml", "bad.pdf"), "unread"),
    ]
    assert [r.member for r in readings[5::3]] == [(box, "Lease (2).eml"), ("last.txt",)]
    assert all(sha256(Unpacker("all.zip", data).member(r.member)).hexdigest() == r.digest for r in readings)
    with pytest.raises(InputError, match=r"gone\.txt"):
        Unpacker("all.zip", data).member(("gone.txt",))


def test_mail_gives_its_heading_and_unwrapped_paragraphs():
    body = "> The Tenant shall keep the premises in good repair and shall return\n> them in May.\nAgreed.\nThanks"
    (reading,) = read("a.eml", builders.mail(body, subject="Nájemní smlouva"))
    assert reading.date == "2019-03-05"
    assert reading.text.split("\n\n") == [
        "From: Sender <sender@example.org>",
        "To: reader@example.org",
        "Date: Tue, 05 Mar 2019 10:00:00 +0100",
        "Subject: Nájemní smlouva",
        "> The Tenant shall keep the premises in good repair and shall return them in May.",
        "Agreed.",
        "Thanks",
    ]


def test_only_one_version_of_a_body_is_read():
    assert read("a.eml", builders.mail("See the HTML.", html="<p>Agreed.</p>"))[0].text.endswith("Lease\n\nAgreed.")


def test_old_mail_with_raw_bytes_in_its_headers_is_read():
    data = "Subject: Договор\nContent-Type: text/plain; charset=koi8-r\n\nСогласен.".encode("koi8-r")
    assert read("a.eml", data)[0].text == "Subject: Договор\n\nСогласен."


@pytest.mark.parametrize(
    ("name", "encoding"),
    [(name, encoding) for name in ("Договор аренды.txt", "АКТ.txt", "иск 5.txt") for encoding in ("cp866", "cp1251")]
    + [
        (name, encoding)
        for name in ("Nájemní smlouva.txt", "Příloha č. 1.txt", "žaloba.txt")
        for encoding in ("cp852", "cp1250")
    ]
    + [("Kündigung.txt", "cp850"), ("Договор.txt", "utf-8")],
)
def test_names_in_old_archives_are_legible(name, encoding):
    assert read("a.zip", builders.archive({name: "Text."}, encoding=encoding))[1].member == (name,)


def test_nesting_past_the_limit_is_refused():
    data = b"Text."
    for depth in range(limits.MOST_DEPTH + 3):
        data = builders.archive({"a.zip" if depth else "a.txt": data})
    readings = read("a.zip", data)
    assert len(readings) == limits.MOST_DEPTH + 1
    assert (readings[-1].status, "limit" in readings[-1].reason) == ("unread", True)


def test_an_archive_that_unpacks_past_the_limit_keeps_what_was_read(monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNPACKED_BYTES", 250)
    whole, *members = read("a.zip", builders.archive({f"{n}.txt": "word " * 20 for n in range(9)}))
    assert (whole.status, "limit" in whole.reason, len(members)) == ("partial", True, 2)


def test_a_member_past_the_limit_costs_only_itself(monkeypatch):
    monkeypatch.setattr(limits, "MOST_FILE_BYTES", 1000)
    readings = read("a.zip", builders.archive({"big.txt": "word " * 999, "small.txt": "Text."}))
    assert [reading.status for reading in readings] == ["ok", "unread", "ok"]


@pytest.mark.parametrize("method", [ZIP_STORED, ZIP_BZIP2, ZIP_LZMA])
def test_other_ways_of_packing_are_read(method):
    text = " ".join(f"Clause {n}." for n in range(999))
    with ZipFile(out := BytesIO(), "w", method) as archive:
        archive.writestr("a.txt", text)
    assert read("a.zip", out.getvalue())[1].text == text


def test_mail_gives_its_fields_and_its_place_in_a_thread():
    thread = b"Message-ID: <c@x>\nIn-Reply-To: <b@x> (Anna's)\nReferences: <a@x>\n <b@\n x>\n"
    (reading,) = read("a.eml", thread + builders.mail("Agreed.", subject="Nájem"))
    assert reading.fields == {"From": "Sender <sender@example.org>", "To": "reader@example.org", "Subject": "Nájem"}
    assert (reading.message_id, reading.replies_to) == ("c@x", ("a@x", "b@x"))
