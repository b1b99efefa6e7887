"""From a BERT model's published weights to a quarter of their size, in a form that ONNX Runtime runs without PyTorch.

The words' embeddings stay outside the graph, in a file that is mapped into memory: most of its rows are never read.
"""

from __future__ import annotations

from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from explorer.meaning.editions import DIMENSIONS, EMBEDDINGS, GRAPH, HEADS

FUSED = "com.microsoft"  # the domain of ONNX Runtime's own operators
EPSILON = 1e-12  # of BERT's layer normalisation
# Seven bits, not eight: on processors without VNNI, sums of products of full bytes overflow.
WEIGHT_RANGE = 63
ROWS = 20_000  # of the embeddings at a time


def convert(weights: Path, folder: Path) -> None:
    with safe_open(weights, "np") as stored:
        _write_embeddings(stored.get_slice("embeddings.word_embeddings.weight"), folder / EMBEDDINGS)
        (folder / GRAPH).write_bytes(_Graph(stored).model().SerializeToString())


def _write_embeddings(table: Any, path: Path) -> None:
    """A byte a number, and a scale a row."""
    size = table.get_shape()[0]
    rows = np.empty(size, [("scale", "<f4"), ("values", "i1", DIMENSIONS)])
    for first in range(0, size, ROWS):
        values, scales = _quantised(table[first : min(first + ROWS, size)].T, 127)
        rows["values"][first : first + ROWS], rows["scale"][first : first + ROWS] = values.T, scales
    np.save(path, rows)


def _quantised(matrix: NDArray[np.float32], most: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """With a scale for each column."""
    scales = (np.abs(matrix).max(axis=0) / most).clip(1e-12).astype(np.float32)
    return np.round(matrix / scales).astype(np.int8), scales


class _Graph:
    """Takes `words` (texts, tokens, dimensions), their `positions` and the texts' `lengths`; gives `states`."""

    def __init__(self, stored: Any) -> None:
        self._get, self._names = stored.get_tensor, set(stored.keys())
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._numbers = count()

    def model(self) -> Any:
        placed = (
            self._get("embeddings.position_embeddings.weight") + self._get("embeddings.token_type_embeddings.weight")[0]
        )
        positions = self._node("Gather", self._constant(placed), "positions", domain="")
        states = self._normalised("embeddings", "words", positions)
        for layer in (f"encoder.layer.{number}" for number in count()):
            if f"{layer}.output.dense.weight" not in self._names:
                break
            states = self._layer(layer, states)
        self._nodes.append(helper.make_node("Identity", [states], ["states"]))
        shape: list[str | int] = ["texts", "tokens", DIMENSIONS]
        inputs = [
            helper.make_tensor_value_info("words", TensorProto.FLOAT, shape),
            helper.make_tensor_value_info("positions", TensorProto.INT32, ["tokens"]),
            helper.make_tensor_value_info("lengths", TensorProto.INT32, ["texts"]),
        ]
        output = helper.make_tensor_value_info("states", TensorProto.FLOAT, shape)
        graph = helper.make_graph(self._nodes, "encoder", inputs, [output], self._constants)
        return helper.make_model(
            graph, opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)], ir_version=8
        )

    def _layer(self, layer: str, states: str) -> str:
        query, key, value = (
            self._dense(f"{layer}.attention.self.{part}", states) for part in ("query", "key", "value")
        )
        attended = self._node("MultiHeadAttention", query, key, value, "", "lengths", num_heads=HEADS)
        attended = self._dense(f"{layer}.attention.output.dense", attended)
        states = self._normalised(f"{layer}.attention.output", attended, states)
        widened = self._node("Gelu", self._dense(f"{layer}.intermediate.dense", states))
        return self._normalised(f"{layer}.output", self._dense(f"{layer}.output.dense", widened), states)

    def _dense(self, name: str, given: str) -> str:
        weights, scales = _quantised(self._get(f"{name}.weight").T, WEIGHT_RANGE)
        bias = self._constant(self._get(f"{name}.bias"))
        return self._node("DynamicQuantizeMatMul", given, self._constant(weights), self._constant(scales), "", bias)

    def _normalised(self, name: str, given: str, skipped: str) -> str:
        gain, shift = (self._constant(self._get(f"{name}.LayerNorm.{part}")) for part in ("weight", "bias"))
        return self._node("SkipLayerNormalization", given, skipped, gain, shift, epsilon=EPSILON)

    def _constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name := f"c{next(self._numbers)}"))
        return name

    def _node(self, operator: str, *inputs: str, domain: str = FUSED, **attributes: Any) -> str:
        output = f"n{next(self._numbers)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], domain=domain, **attributes))
        return output
