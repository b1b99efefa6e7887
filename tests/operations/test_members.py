"""Containers that are read again after their members have been renumbered, renamed or removed."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.operations.adding.members import Seen, match, with_the_lost
from explorer.operations.running.pool import Inline
from tests.documents import write
from tests.readers import builders

SECRET, LAW, NEWS = "We would settle for a million.", "The laws of Ontario apply.", "Lunch is at noon."


@pytest.fixture
def add(collection, tmp_path):
    """Writes files, each time with a later date, and adds their folder."""
    collection.workspace.executor = lambda *_: Inline()
    collection.add_rubric("Law")
    times = iter(range(1, 100))

    def again(files):
        folder = write(tmp_path / "In", files)
        for name in files:
            os.utime(folder / name, (next(times),) * 2)
        return collection.add(folder)

    return again


def mail(body, **attachments):
    """With the same bytes each time."""
    message = builders.mail(body, attachments={f"{name}.txt": text.encode() for name, text in attachments.items()})
    boundary = message.partition(b'boundary="')[2].partition(b'"')[0]
    return message.replace(boundary, b"=part=") if boundary else message


def mailbox(*bodies):
    return builders.mbox(*map(mail, bodies))


def namesakes(*bodies):
    """A mail whose attachments all have one name."""
    message = mail("See these.", **{f"note{n}": body for n, body in enumerate(bodies)})
    for n in range(len(bodies)):
        message = message.replace(b"note%d.txt" % n, b"note.txt")
    return message


def numbered(*bodies):
    return builders.archive({f"{n}.txt": body.encode() for n, body in enumerate(bodies)})


def attached(*bodies):
    return builders.altered(builders.pdf("Cover."), attach={f"{n}.txt": body.encode() for n, body in enumerate(bodies)})


containers = pytest.mark.parametrize(
    ("name", "build"), [("a.mbox", mailbox), ("a.eml", namesakes), ("a.zip", numbered), ("a.pdf", attached)]
)


def holding(collection, words):
    return [row for row in collection.documents(text=True) if words in row.text]


def exported(collection, tmp_path):
    collection.export(tmp_path / "out.jsonl", "jsonl", all_documents=True, overwrite=True)
    return (tmp_path / "out.jsonl").read_text(encoding="utf-8")


@containers
def test_a_member_keeps_its_decisions_when_another_takes_its_name(collection, add, tmp_path, name, build):
    add({name: build(SECRET, LAW)})
    collection.withhold(holding(collection, SECRET)[0].id)
    (law,) = holding(collection, LAW)
    collection.confirm(law.id, "Law", start := law.text.index(LAW), start + len(LAW))
    collection.set_reviewed(law.id)
    for bodies in ((NEWS, SECRET, LAW), (LAW, NEWS, SECRET), (NEWS, LAW), (SECRET, LAW, NEWS)):
        add({name: build(*bodies)})
        out, (law,) = exported(collection, tmp_path), holding(collection, LAW)
        assert SECRET not in out and NEWS in out and LAW in out
        assert [(p.document, p.text) for p in collection.passages()] == [(law.id, LAW)] and law.reviewed
        assert [row.missing for row in holding(collection, SECRET)] == [SECRET not in bodies]


@containers
def test_a_removed_member_stays_out_and_its_successor_comes_in(collection, add, tmp_path, name, build):
    add({name: build(SECRET, LAW)})
    collection.remove(holding(collection, SECRET)[0].id)
    (tmp_path / "In" / name).rename(tmp_path / "In" / (name := "new " + name))
    add({})
    add({name: build(NEWS, SECRET, LAW)})
    assert [len(holding(collection, words)) for words in (NEWS, SECRET, LAW)] == [1, 0, 1]


def test_a_removed_container_stays_out_whole_and_comes_back_whole(collection, add, tmp_path):
    add({"a.mbox": mailbox(SECRET)})
    collection.remove("In/a.mbox")
    add({"a.mbox": mailbox(SECRET)})
    assert not list(collection.documents())
    collection.add(tmp_path / "In/a.mbox")
    assert len(list(collection.documents())) == 2


def test_of_a_removed_mailbox_that_has_grown_only_the_new_mail_comes_in(collection, add):
    add({"a.mbox": mailbox(SECRET)})
    collection.remove("In/a.mbox")
    add({"a.mbox": mailbox(NEWS, SECRET)})
    assert [len(holding(collection, words)) for words in (NEWS, SECRET)] == [1, 0]


def test_attachments_stay_with_their_own_mail_even_when_it_has_gone(collection, add, tmp_path):
    secret, other = mail("Private.", offer=SECRET, terms=LAW), mail("Public.", offer=NEWS)
    add({"a.mbox": builders.mbox(secret, other)})
    collection.withhold("In/a.mbox/Lease.eml")
    add({"a.mbox": builders.mbox(other)})
    add({"a.mbox": builders.mbox(other)})  # only touched
    out = exported(collection, tmp_path)
    assert NEWS in out and SECRET not in out and LAW not in out
    assert [(row.id, row.missing) for words in (NEWS, SECRET) for row in holding(collection, words)] == [
        ("In/a.mbox/Lease.eml/offer.txt", False),
        ("In/a.mbox/Lease.eml (2)/offer.txt", True),
    ]


def test_a_message_is_known_by_its_text_after_a_mail_program_has_flagged_it(collection, add, tmp_path):
    add({"a.mbox": mailbox(SECRET)})
    collection.withhold("In/a.mbox/Lease.eml")
    add({"a.mbox": builders.mbox(mail(NEWS), b"Status: RO\n" + mail(SECRET))})
    assert [row.id for row in collection.documents() if row.withheld] == ["In/a.mbox/Lease (2).eml"]
    assert SECRET not in exported(collection, tmp_path)


def test_an_edited_member_is_known_by_its_name_and_one_that_is_renamed_too_gets_a_warning(collection, add):
    add({"a.zip": builders.archive({"x.txt": SECRET.encode()})})
    collection.withhold("In/a.zip/x.txt")
    assert not add({"a.zip": builders.archive({"x.txt": b"Two million."})}).warning
    assert [row.withheld for row in holding(collection, "million")] == [True]
    assert "In/a.zip/x.txt" in add({"a.zip": builders.archive({"y.txt": b"Three million."})}).warning


def test_withheld_bytes_stay_so_when_files_are_renumbered(collection, add, tmp_path):
    add({"1.txt": SECRET})
    collection.withhold("In/1.txt")
    add({"1.txt": NEWS, "2.txt": SECRET})
    assert SECRET not in exported(collection, tmp_path)


def test_choosing_a_mail_for_export_does_not_bring_its_attachments(collection, add, tmp_path):
    add({"a.eml": mail(NEWS, offer=SECRET)})
    assert collection.export(tmp_path / "out.jsonl", "jsonl", documents=["In/a.eml"], all_documents=True).documents == 1


@st.composite
def readings(draw):
    top = draw(st.dictionaries(st.sampled_from("abc"), st.dictionaries(st.sampled_from("abc"), st.none())))
    places = [place for name, inner in top.items() for place in [(name,), *((name, own) for own in inner)]]
    return [Seen(place, draw(st.sampled_from("123456"))) for place in places]


@given(readings(), readings())
def test_no_two_members_get_one_place_and_bytes_that_occur_once_are_followed(old, new):
    found = match(old, new)
    places = with_the_lost(found, [m.place for m in old], [m.place for m in new])
    assert len({places[m.place] for m in old}) == len(old)
    for member in old:
        same = [m.place for m in new if m.digest == member.digest]
        if len(same) == 1 and sum(m.digest == member.digest for m in old) == 1:
            assert [found[member.place]] == same
    assert match(old, old) == {(): (), **{m.place: m.place for m in old}}


def test_an_edited_withheld_member_stays_in_when_its_old_bytes_are_kept_beside_it(collection, add, tmp_path):
    add({"a.zip": builders.archive({"offer.txt": SECRET.encode()})})
    collection.withhold("In/a.zip/offer.txt")
    add({"a.zip": builders.archive({"offer.txt": f"{SECRET} Or less.".encode(), "old.txt": SECRET.encode()})})
    assert len(holding(collection, SECRET)) == 2 and SECRET not in exported(collection, tmp_path)


def test_a_backup_from_before_the_renumbering_finds_each_member(collection, add):
    add({"a.zip": numbered(LAW)})
    collection.label("In/a.zip/0.txt", "Law")
    collection.workspace.back_up(after=0)
    (backup,) = collection.backups()
    add({"a.zip": numbered(NEWS, LAW)})
    collection.restore(backup.path)
    assert [row.text for row in collection.documents(text=True) if row.rubrics] == [LAW]
