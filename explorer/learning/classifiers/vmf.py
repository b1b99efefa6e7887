"""Vasilyev's classifier: one von Mises-Fisher mixture for a rubric's documents, and one for the rest."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from explorer.arrays import Bools, Floats, Sparse, offsets
from explorer.learning.classifiers.base import Arrays, ExplanationNames, Separable
from explorer.learning.classifiers.linear import Planes, heaviest_words, plane

COMPONENTS = 3  # for a class, at most
COMPONENT_DOCUMENTS = 15  # a direction from fewer is mostly noise
DIRECTION_TERMS = 3000  # the heaviest, to keep the model small
ITERATIONS = 5  # of EM, at most: it runs for every class of every rubric in every fold


class Vmf(Separable):
    """The score is the difference of the two log densities, each divided by its concentration.

    In thousands of dimensions a small class's concentration is far overestimated, and would decide everything.
    """

    @staticmethod
    def learn(vectors: Sparse, positive: Bools, weights: Floats) -> Arrays:
        from explorer.learning.classifiers.mixture import VonMisesFisherMixture

        directions, concentrations, counts = [], [], []
        for side in positive, ~positive:
            count = int(np.clip(side.sum() // COMPONENT_DOCUMENTS, 1, COMPONENTS))
            mixture = VonMisesFisherMixture(count, ITERATIONS).fit(vectors[side], sample_weight=weights[side])
            components = zip(mixture.means_, np.log(mixture.weights_), strict=True)
            directions += [plane(mean, log_share, DIRECTION_TERMS) for mean, log_share in components]
            concentrations.append(mixture.concentration_)
            counts.append(count)
        return {name: np.concatenate([direction[name] for direction in directions]) for name in directions[0]} | {
            "directions": offsets([len(direction["terms"]) for direction in directions]),
            "concentrations": np.array(concentrations, np.float32),
            "counts": np.array(counts),
        }

    def _all(self, name: str) -> Floats:
        return np.concatenate([rubric[name] for rubric in self.rubrics])

    @cached_property
    def _planes(self) -> Planes:
        terms, weights = (
            [part for rubric in self.rubrics for part in np.split(rubric[name], rubric["directions"][1:-1])]
            for name in ("terms", "weights")
        )
        return Planes(terms, weights, self.size)

    def scores(self, vectors: Sparse) -> Floats:
        counts, concentrations = self._all("counts").astype(int), self._all("concentrations")
        components = self._planes.times(vectors) * np.repeat(concentrations, counts) + self._all("bias")
        densities = np.logaddexp.reduceat(components, offsets(counts)[:-1], axis=1) / concentrations
        return np.asarray(densities[:, ::2] - densities[:, 1::2])

    def _contrast(self, column: int) -> Floats:
        """Each term's mean weight in the rubric's mixture, less that in the other."""
        rubric = self.rubrics[column]
        signed = np.exp(rubric["bias"]) * np.repeat([1, -1], rubric["counts"])
        weights = rubric["weights"] * np.repeat(signed, np.diff(rubric["directions"]))
        return np.bincount(rubric["terms"], weights, self.size).astype(np.float32)

    def explain(self, vector: Sparse, column: int, wording: ExplanationNames) -> list[str]:
        return heaviest_words(np.arange(self.size), self._contrast(column), wording, vector)

    def describe(self, column: int, wording: ExplanationNames) -> list[str]:
        return heaviest_words(np.arange(self.size), self._contrast(column), wording)
