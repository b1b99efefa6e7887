from pathlib import PurePosixPath

from hypothesis import given
from hypothesis import strategies as st
from pathvalidate import is_valid_filename

from explorer.export.names import MOST_PATH, file_names

PARTS = st.sampled_from(
    ["..", "", "a", "A", "a.pdf", "a.txt", "CON", "nul.txt", "C:", "x\\..", "é", "e\u0301", "я" * 300]
)


def test_folders_and_plain_names_are_kept():
    names = ["Deals/acme.docx", "Deals/acme.pdf", "Deals/acme.pdf/v1.2", "../x", "Deals/What?.txt"]
    assert file_names(names, "pdf") == [
        "Deals/acme (docx).pdf", "Deals/acme.pdf", "Deals/acme.pdf files/v1.2.pdf", "x.pdf", "Deals/What_.pdf",
    ]  # fmt: skip
    assert file_names(["Index.txt"], "html", ["index.html"]) == ["Index (txt).html"]


@given(st.lists(st.lists(PARTS | st.text(max_size=5), min_size=1, max_size=6).map("/".join), unique=True, max_size=12))
def test_any_names_become_distinct_legal_paths_inside_the_folder(names):
    found = file_names(names, "pdf")
    paths = [PurePosixPath(name.casefold()) for name in found]
    assert len(set(paths)) == len(names) and not set(paths) & {folder for path in paths for folder in path.parents}
    for name in found:
        assert len(name) <= MOST_PATH
        assert all(part != ".." and is_valid_filename(part, platform="universal") for part in name.split("/"))


def test_a_container_and_its_members_can_be_exported_to_one_place_in_any_order():
    names = ["a.docx", "a.docx/scan.png", "b.PDF", "b.PDF/c.pdf", "b.PDF/c.pdf/d.txt"]
    files = set()
    for form in ("pdf", "docx", "html"):
        together = file_names(names, form)
        assert together == [file_names([name], form)[0] for name in names]
        files |= {PurePosixPath(name.casefold()) for name in together}
    assert not files & {folder for path in files for folder in path.parents}
