import bz2
import gzip
import lzma
import random
import tarfile
from io import BytesIO

import py7zr
import pytest

from explorer.readers import Unpacker, limits, read, seven_zip

FILES = {f"Smlouvy/nájem {n}.txt": f"Lease {n}. ".encode() * 30 for n in range(6)}


def tar(files, mode="w", **options):
    with tarfile.open(fileobj=(out := BytesIO()), mode=mode, **options) as archive:
        for name, data in files.items():
            (entry := tarfile.TarInfo(name)).size = len(data)
            archive.addfile(entry, BytesIO(data))
    return out.getvalue()


def seven(files, **options):
    with py7zr.SevenZipFile(out := BytesIO(), "w", **options) as archive:
        for name, data in files.items():
            archive.writestr(data, name)
    return out.getvalue()


PACKERS = {"tar": tar, "7z": seven, **{k: lambda files, k=k: tar(files, f"w:{k}") for k in ("gz", "bz2", "xz")}}


@pytest.mark.parametrize("kind", PACKERS)
def test_members_are_read_and_found_again_in_any_order(kind, monkeypatch):
    monkeypatch.setattr(seven_zip, "RUN", 600)
    whole, *members = read("misnamed.doc", data := PACKERS[kind](FILES))
    assert (whole.kind, whole.status) == (kind, "ok")
    assert {r.member[0]: r.text.encode() for r in members} == FILES
    unpacker = Unpacker("misnamed.doc", data)
    assert all(unpacker.member((name,)) == FILES[name] for name in reversed(FILES))


@pytest.mark.parametrize("kind", ["tar", "7z"])
def test_the_limits_hold_inside(kind, monkeypatch):
    data = PACKERS[kind](FILES)
    monkeypatch.setattr(limits, "MOST_UNPACKED_BYTES", 700)
    whole, *members = read("a", data)
    assert (whole.status, "limit" in whole.reason, len(members)) == ("partial", True, 2)


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress])
def test_one_packed_file_is_read_up_to_the_limit(pack, monkeypatch):
    assert read("a.txt.gz", pack(b"A lease."))[1].text == "A lease."
    monkeypatch.setattr(limits, "MOST_FILE_BYTES", 100_000)
    assert "limit" in read("a.gz", pack(bytes(10**6)))[0].reason


@pytest.mark.parametrize("kind", ["tar", "gz"])
def test_a_tar_cut_short_keeps_its_first_files_and_says_so(kind):
    data = PACKERS[kind]({"a.txt": b"First.", "b.bin": random.Random(0).randbytes(300_000), "c.txt": b"Last."})
    whole, first, *_ = read("a", data[:200_000])
    assert (whole.status, "damaged" in whole.reason, first.text) == ("partial", True, "First.")
    assert Unpacker("a", data[:200_000]).member(("a.txt",)) == b"First."


def test_names_in_an_old_tar_are_legible():
    data = tar({"../Договор аренды.txt": b"Text."}, format=tarfile.GNU_FORMAT, encoding="cp1251")
    assert read("a.tar", data)[1].member == ("Договор аренды.txt",)


@pytest.mark.parametrize("hide_names", [False, True])
def test_an_encrypted_7z_says_so(hide_names):
    assert "password" in read("a.7z", seven(FILES, password="x", header_encryption=hide_names))[-1].reason


def test_a_damaged_7z_keeps_the_files_before_the_damage():
    data = seven(FILES, filters=[{"id": py7zr.FILTER_COPY}]).replace(b"Lease 3", b"Spoilt.", 1)
    assert [r.status for r in read("a.7z", data)[1:5]] == ["ok", "ok", "ok", "unread"]
