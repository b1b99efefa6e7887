import numpy as np
import pytest

from explorer.learning.calibration import Calibration


def test_probabilities_are_as_often_right_as_they_say():
    chance = np.random.default_rng(0)
    true = chance.random((8000, 3)) < [0.05, 0.2, 0.4]
    scores = (70 + 20 * (true * [2, 1.5, 1] + chance.normal(size=true.shape))).astype(np.float32)
    calibration = Calibration.fit(scores[:4000], np.where(true[:4000], 1.0, -1.0), [-1] * 3)
    said = calibration.probabilities(scores[4000:])
    for low in 0, 0.2, 0.4, 0.6:
        band = (said >= low) & (said < low + 0.2)
        assert true[4000:][band].mean() == pytest.approx(said[band].mean(), abs=0.05)


def test_only_unrelated_rubrics_are_rivals():
    # Columns: a parent, its two children, and a rubric on its own.
    calibration = Calibration.fit(np.full((1, 4), np.nan), np.zeros((1, 4)), [-1, 0, 0, -1])
    alone, parent, sibling, stranger = calibration.probabilities(
        np.array([[0, 0.6, 0, 0], [1, 0.6, 0, 0], [0, 0.6, 1, 0], [0, 0.6, 0, 1]])
    )
    assert parent[1] == alone[1] > sibling[1] == stranger[1]
    assert alone[0] == alone[1]
