import pytest

from explorer.places import home
from tests.export.reading_back import LAW, TEXT, everything_in, mark


def test_the_preview_names_a_near_copy_of_a_withheld_document(shelf, tmp_path):
    advice = " ".join(f"Point {n} of our advice concerns clause {n * 7} and its {n * 3} annexes." for n in range(40))
    collection = shelf({"final.txt": f"{advice} {LAW}", "draft.txt": f"Draft. {advice} {LAW}", "other.txt": TEXT})
    collection.withhold("in/final.txt")
    (warning,) = collection.export_preview(tmp_path / "out", "html", all_documents=True).warnings
    assert warning.document == "in/draft.txt" and "nearly the same as in/final.txt" in warning.text


@pytest.mark.parametrize("form", ["pdf", "docx", "html", "csv"])
def test_the_wording_follows_the_language_chosen_in_the_window(shelf, tmp_path, form):
    mark(collection := shelf({"a.txt": TEXT}), "in/a.txt", LAW)
    (home() / "window.ini").write_text('[General]\nlanguage=\\"cs\\"\n')
    collection.export(tmp_path / "own", form), collection.export(tmp_path / "asked", form, language="en")
    assert "Potvrzen" in everything_in(tmp_path / "own") and "Confirmed" not in everything_in(tmp_path / "own")
    assert "Confirmed" in everything_in(tmp_path / "asked")
