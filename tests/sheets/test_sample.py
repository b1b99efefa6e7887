from explorer.resources import shipped
from explorer.sheets.labels import read_labels
from explorer.sheets.trees import read_tree


def test_the_sample_labels_fit_its_documents_and_its_tree():
    root = shipped("resources", "sample")
    documents = [path.relative_to(root).as_posix() for path in (root / "Sample").rglob("*") if path.is_file()]
    tree = [heading.path for heading in read_tree("rubrics.csv", (root / "rubrics.csv").read_bytes())]
    sheet = read_labels("labels.csv", (root / "labels.csv").read_bytes(), documents, tree)
    assert not sheet.problems
    assert set(sheet.rubrics) == {path for path in tree if len(path) == 2}
    assert len(documents) / 2 < len(sheet.labels) < len(documents)
