import numpy as np

from explorer.learning.stances import stances
from tests.learning.subjects import said


def table(*evidence):
    return stances(evidence, np.ones(len(evidence[0].labels), bool)).T


def test_unknown_documents_are_left_out_where_there_are_real_negatives():
    (own,) = table(said(1, [1] * 5 + [-1] * 12 + [0] * 30))
    assert own.tolist() == [1] * 5 + [-1] * 12 + [0] * 30


def test_without_them_unknown_documents_are_weak_negatives():
    (own,) = table(said(1, [1] * 5 + [0] * 30))
    assert ((own[5:] < 0) & (own[5:] > -0.5)).all()


def test_documents_filed_elsewhere_are_used_before_unknown_ones():
    own, _ = table(said(1, [1] * 12 + [0] * 20), said(2, [0] * 12 + [1] * 12 + [0] * 8))
    assert own.tolist() == [1] * 12 + [-1] * 12 + [0] * 8


def test_a_label_on_a_parent_says_nothing_against_its_children():
    _, child, _ = table(said(1, [1, 1, 1]), said(2, [1, 0, 0], ancestors=(1,)), said(3, [0, 1, 0], ancestors=(1,)))
    assert child.tolist() == [1, -1, 0]
