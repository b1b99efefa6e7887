import struct

from compressed_rtf import compress

from explorer.readers import extract, read

SECTOR, STREAM = 512, 4096  # streams of this size need no table of small sectors
END, NONE = 0xFFFFFFFE, 0xFFFFFFFF


def compound_file(tree):
    """An OLE file of {name: bytes or another such tree}, with each stream padded with zeros."""
    entries, sectors, table = [], [], []

    def store(data):
        start, count = len(table), -(-len(data) // SECTOR)
        table.extend([*range(start + 1, start + count), END])
        sectors.append(data.ljust(count * SECTOR, b"\0"))
        return start

    def add(name, content, kind, sibling=NONE):
        entries.append(b"")
        place, child, start, size = len(entries) - 1, NONE, END, 0
        if isinstance(content, dict):
            for inner, value in content.items():
                child = add(inner, value, 1 if isinstance(value, dict) else 2, child)
        else:
            start, size = store(content.ljust(STREAM, b"\0")), STREAM
        wide = name.encode("utf-16-le")
        entries[place] = struct.pack("<64sHBBIII36xIQ", wide, len(wide) + 2, kind, 1, NONE, sibling, child, start, size)
        return place

    add("Root Entry", tree, 5)
    directory = store(b"".join(entries))
    first = store(struct.pack("<256I", *table, *[NONE] * (256 - len(table))))
    head = struct.pack(
        "<8s16x5H10x8I", bytes.fromhex("d0cf11e0a1b11ae1"), 62, 3, 0xFFFE, 9, 6, 2, directory, 0, STREAM, END, 0, END, 0
    )
    return (head + struct.pack("<2I", first, first + 1)).ljust(SECTOR, b"\xff") + b"".join(sectors)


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
    assert extract("a.msg", data, ("Договор.eml",)) == extract("a.msg", data, ("Договор.eml",))
