"""Array types, and the index arithmetic that batches of ragged rows need."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Bools: TypeAlias = NDArray[np.bool_]
Sparse: TypeAlias = Any  # a SciPy CSR array; SciPy ships no types


def offsets(lengths: ArrayLike) -> Ints:
    """[2, 3] -> [0, 2, 5]."""
    return np.concatenate([[0], np.cumsum(np.asarray(lengths, np.int64))])


def owners(bounds: Ints) -> Ints:
    """[0, 2, 5] -> [0, 0, 1, 1, 1]."""
    return np.repeat(np.arange(len(bounds) - 1, dtype=np.int32), np.diff(bounds))


def ranges(starts: Ints, stops: Ints) -> Ints:
    """[1, 7], [3, 9] -> [1, 2, 7, 8]."""
    lengths = stops - starts
    bounds = offsets(lengths)
    return np.arange(bounds[-1]) + np.repeat(starts - bounds[:-1], lengths)
