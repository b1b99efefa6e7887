import pytest

from explorer.operations.running.pool import Inline


@pytest.fixture
def shelf(collection, tmp_path):
    """Adds {name: bytes} as the folder `in`, and returns the collection."""

    def add(files, **options):
        for name, data in files.items():
            (path := tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data.encode() if isinstance(data, str) else data)
        collection.workspace.executor = lambda *_: Inline()
        collection.add(tmp_path / "in", **options)
        return collection

    return add
