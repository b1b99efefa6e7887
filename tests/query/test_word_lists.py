from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.places import home
from explorer.query import word_lists
from explorer.query.word_lists import SortedLines

WORDS = st.text("abя ", min_size=1, max_size=5)


@settings(derandomize=True, max_examples=200)
@given(st.dictionaries(WORDS, WORDS), WORDS, st.integers(1, 40))
def test_sorted_lines_answer_as_their_dictionary_does(values, other, stride):
    with patch.object(word_lists, "STRIDE", stride):
        lines = SortedLines(SortedLines.pack(values.items()))
    assert all(lines.get(key) == values.get(key, "") for key in (*values, other))


def test_a_dictionary_is_unpacked_once_and_again_if_its_file_is_damaged():
    with patch.object(word_lists, "_from_simplemma", return_value=b"words") as unpack:
        assert word_lists._stored("xx") == word_lists._stored("xx") == b"words" and unpack.call_count == 1
        (file,) = home("dictionaries").glob("xx-*")
        file.write_bytes(file.read_bytes()[:-3])
        assert word_lists._stored("xx") == b"words" and unpack.call_count == 2
