"""A hidden Markov model for each rubric, whose emissions come from the blocks left and right of a sentence."""

import numpy as np
from scipy import sparse

from explorer.arrays import Floats, Ints, offsets, ranges
from explorer.learning.settings import Settings
from explorer.markup.fragments import CUTOFF, Fragments, limits
from explorer.messages import Message

INSIDE, BEGIN, END, OUTSIDE = range(4)
STATES = (Message("Inside"), Message("Begin"), Message("End"), Message("Outside"))
# From the row's state to the column's. Fixed in advance, as in the paper, whose own figures our copy lacks.
TRANSITIONS = np.array([[0.8, 0, 0.2, 0], [0.7, 0, 0.2, 0.1], [0, 0.05, 0, 0.95], [0, 0.05, 0, 0.95]], np.float32)
SUREST = 0.99  # no one block may force a state
ENTRY = 5.5  # logits: a little over what the transitions charge for a passage of one sentence


def scores(text: Fragments, settings: Settings) -> Floats:
    """The path decides which side of the cut-off a sentence is on; its blocks decide how far."""
    path, support = decode(text, settings)
    return np.where(path == OUTSIDE, np.minimum(support, 0.99 * CUTOFF), np.maximum(support, CUTOFF))


def decode(text: Fragments, settings: Settings) -> tuple[Ints, Floats]:
    """Sentences by rubrics: the likeliest states, and the mean probability of the two blocks."""
    sentences, (firsts, stops) = np.arange(text.corpus.sentence_count), limits(text.corpus)
    left = _block(text, np.maximum(sentences - settings.hmm_block, firsts), sentences + 1, settings.hmm_block)
    right = _block(text, sentences, np.minimum(sentences + settings.hmm_block + 1, stops), settings.hmm_block)
    # l r, (1 - l) r, l (1 - r) and (1 - l)(1 - r), each divided by the last, which changes no path.
    emissions = np.zeros((len(STATES), *left.shape), np.float32)
    emissions[END], emissions[BEGIN] = _log_odds(left), _log_odds(right)
    emissions[INSIDE] = emissions[END] + emissions[BEGIN]
    return viterbi(emissions, text.corpus.document_sentences), (left + right) / 2


def path_from_scores(scores: Floats, cutoff: float) -> Ints:
    """The likeliest states of one document's sentences, from scores that some other method gave them.

    Those have seen their neighbours already, so no blocks are made: a passage begins where the score rises.
    """
    evidence = _log_odds(scores, cutoff) + ENTRY * (scores >= cutoff)
    before, after = (np.pad(evidence, 1, constant_values=-ENTRY)[side] for side in (slice(None, -2), slice(2, None)))
    emissions = np.zeros((len(STATES), len(scores), 1), np.float32)
    emissions[INSIDE, :, 0] = evidence + np.minimum(before, 0) + np.minimum(after, 0)
    emissions[BEGIN, :, 0] = evidence - np.maximum(before, 0)
    emissions[END, :, 0] = evidence - np.maximum(after, 0)
    return viterbi(emissions, np.array([0, len(scores)]))[:, 0]


def _block(text: Fragments, firsts: Ints, stops: Ints, reach: int) -> Floats:
    """Classifies each sentence together with a run of its neighbours, which count less the further they are."""
    members = ranges(firsts, stops)
    distances = np.abs(members - np.repeat(np.arange(len(firsts)), stops - firsts))
    weights = (1 - distances / (reach + 1)).astype(np.float32)
    blocks = sparse.csr_array((weights, members, offsets(stops - firsts)), shape=(len(firsts), len(firsts)))
    return text.classify(blocks @ text.counts)


def _log_odds(probabilities: Floats, cutoff: float = CUTOFF) -> Floats:
    """Measured from the cut-off, where a block speaks neither for the rubric nor against it."""
    bounded = probabilities.clip(1 - SUREST, SUREST)
    return np.asarray(np.log(bounded / (1 - bounded) * ((1 - cutoff) / cutoff)))


def viterbi(emissions: Floats, bounds: Ints) -> Ints:
    """The likeliest states, sentences by rubrics, given log emissions as states by sentences by rubrics.

    All documents and rubrics take each step together. Every first state is equally likely.
    """
    with np.errstate(divide="ignore"):
        moves = np.log(TRANSITIONS)[:, :, None, None]
    lengths = np.diff(bounds)
    order = np.argsort(-lengths, kind="stable")[: np.count_nonzero(lengths)]
    starts = bounds[order]
    going = np.searchsorted(-lengths[order], -np.arange(lengths.max(initial=0))).tolist()  # documents at each step
    best = emissions.copy()  # of the paths that reach each state of each sentence
    for step, documents in enumerate(going[1:], 1):
        rows = starts[:documents] + step
        reached = (best[:, None, rows - 1] + moves).max(axis=0)
        best[:, rows] += reached - reached[OUTSIDE]  # relative, so that a long document loses no precision
    path = np.empty(emissions.shape[1:], np.int8)
    lasts = bounds[order + 1] - 1
    path[lasts] = best[:, lasts].argmax(axis=0)
    for step in range(len(going) - 1, 0, -1):
        rows = starts[: going[step]] + step
        path[rows - 1] = (best[:, rows - 1] + moves[:, path[rows], 0, 0]).argmax(axis=0)
    return path
