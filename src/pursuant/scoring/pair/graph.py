"""Builds the pair model as an ONNX graph: merges the adapter into the base weights, and quantises them."""

import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from pursuant.models.adapters import Array, quantise
from pursuant.scoring.pair.base import HEADS, LAYERS, NORM_EPSILON, OUTLIERS, PROJECTIONS, WIDTH

# A token whose inputs are all small is not magnified further than this allows.
_LEAST_SCALE = 2.0
_OPSETS = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
_IR_VERSION = 9


def build_model(base: Callable[[str], Array], adapter: Mapping[str, Array]) -> onnx.ModelProto:
    """The graph reads one pair: its tokens' `embeddings`, and the `buckets` of their relative positions.

    `buckets` count from `first_bucket`, and only the rows of positions up to `end_bucket` are multiplied.
    """
    builder = _GraphBuilder(base, adapter)
    hidden = builder.norm("embeddings", "deberta.embeddings")
    for number in range(LAYERS):
        hidden = builder.layer(hidden, number)
    builder.classify(hidden)
    inputs = [
        helper.make_tensor_value_info("embeddings", TensorProto.FLOAT, ["tokens", WIDTH]),
        helper.make_tensor_value_info("buckets", TensorProto.INT64, [HEADS, "tokens", "tokens"]),
        helper.make_tensor_value_info("first_bucket", TensorProto.INT64, [1]),
        helper.make_tensor_value_info("end_bucket", TensorProto.INT64, [1]),
    ]
    outputs = [helper.make_tensor_value_info("logits", TensorProto.FLOAT, None)]
    graph = helper.make_graph(builder.nodes, "pair model", inputs, outputs, builder.constants)
    return helper.make_model(graph, opset_imports=_OPSETS, ir_version=_IR_VERSION)


class _GraphBuilder:
    """Each method adds nodes, and returns the name of their output."""

    def __init__(self, base: Callable[[str], Array], adapter: Mapping[str, Array]) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._read_base = base
        self._adapter = adapter
        rows = self._base("deberta.encoder.rel_embeddings.weight")
        rows = (rows - rows.mean(-1, keepdims=True)) / np.sqrt(rows.var(-1, keepdims=True) + NORM_EPSILON)
        scale, bias = self._weight_and_bias("deberta.encoder.LayerNorm")
        self._positions = rows * scale + bias

    def layer(self, hidden: str, number: int) -> str:
        asking, buckets = hidden, "buckets"
        if number == LAYERS - 1:  # Only the first token is classified.
            asking = self._node("Slice", hidden, np.array([0]), np.array([1]), np.array([0]))
            buckets = self._node("Slice", buckets, np.array([0]), np.array([1]), np.array([1]))
        attended = self._project(self._attention(asking, hidden, buckets, number), number, "attended")
        own = f"deberta.encoder.layer.{number}"
        hidden = self.norm(self._node("Add", asking, attended), f"{own}.attention.output")
        widened = self._node("Gelu", self._project(hidden, number, "expand"), domain="com.microsoft")
        return self.norm(self._node("Add", hidden, self._project(widened, number, "contract")), f"{own}.output")

    def norm(self, hidden: str, owner: str) -> str:
        parameters = self._weight_and_bias(f"{owner}.LayerNorm")
        return self._node("LayerNormalization", hidden, *parameters, epsilon=NORM_EPSILON)

    def classify(self, hidden: str) -> None:
        pooled = self._node("Gemm", hidden, *self._weight_and_bias("pooler.dense"), transB=1)
        classifier = self._adapter["classifier.weight"], self._adapter["classifier.bias"]
        logits = self._node("Gemm", self._node("Gelu", pooled, domain="com.microsoft"), *classifier, transB=1)
        self.nodes.append(helper.make_node("Identity", [logits], ["logits"]))

    def _attention(self, asking: str, hidden: str, buckets: str, number: int) -> str:
        """Disentangled attention: content to content, content to position, and position to content."""
        queries = self._by_head(self._project(asking, number, "query"))
        keys = self._node("Transpose", self._by_head(self._project(hidden, number, "key")), perm=[0, 2, 1])
        position_keys = self._node("Transpose", self._projected_positions(number, "key"), perm=[0, 2, 1])
        to_position = self._node("MatMul", queries, position_keys)
        from_position = self._node("MatMul", self._projected_positions(number, "query"), keys)
        scores = self._node(
            "Sum",
            self._node("MatMul", queries, keys),
            self._node("GatherElements", to_position, buckets, axis=2),
            self._node("GatherElements", from_position, buckets, axis=1),
        )
        scaled = self._node("Mul", scores, np.array(1 / math.sqrt(3 * WIDTH / HEADS), np.float32))
        values = self._by_head(self._project(hidden, number, "value"))
        attended = self._node("MatMul", self._node("Softmax", scaled, axis=-1), values)
        return self._node("Reshape", self._node("Transpose", attended, perm=[1, 0, 2]), np.array([-1, WIDTH]))

    def _projected_positions(self, number: int, name: str) -> str:
        """The adapter leaves these alone, as it did in training."""
        weight, bias = self._weight_and_bias(f"deberta.encoder.layer.{number}.{PROJECTIONS[name]}")
        projected = (self._positions @ weight.T + bias).reshape(len(self._positions), HEADS, -1).transpose(1, 0, 2)
        return self._node("Slice", projected, "first_bucket", "end_bucket", np.array([1]))

    def _project(self, hidden: str, number: int, name: str) -> str:
        weight, bias = self._weight_and_bias(f"deberta.encoder.layer.{number}.{PROJECTIONS[name]}")
        if (tuned := f"layers.{number}.{name}") + ".up" in self._adapter:
            weight += self._adapter[f"{tuned}.up"] @ self._adapter[f"{tuned}.down"]
        if name == "contract":
            return self._product_with_outliers(hidden, weight, bias, np.array(OUTLIERS[number]))
        return self._node("DynamicQuantizeMatMul", hidden, *quantise(weight), "", bias, domain="com.microsoft")

    def _product_with_outliers(self, hidden: str, weight: Array, bias: Array, outliers: Array) -> str:
        """Multiply the outliers as floats, and the rest in int8 with a scale for each token."""
        exact = self._node("Gemm", self._node("Gather", hidden, outliers, axis=1), weight[:, outliers], bias, transB=1)
        is_usual = np.ones(weight.shape[1], np.float32)
        is_usual[outliers] = 0
        rest = self._node("Mul", hidden, is_usual)
        scale = self._node("Max", self._node("ReduceMax", rest, axes=[1]), np.array(_LEAST_SCALE, np.float32))
        weights = quantise(weight * is_usual)
        product = self._node("DynamicQuantizeMatMul", self._node("Div", rest, scale), *weights, domain="com.microsoft")
        return self._node("Add", exact, self._node("Mul", product, scale))

    def _by_head(self, hidden: str) -> str:
        split = self._node("Reshape", hidden, np.array([-1, HEADS, WIDTH // HEADS]))
        return self._node("Transpose", split, perm=[1, 0, 2])

    def _base(self, name: str) -> Array:
        return self._read_base(name).astype(np.float32)

    def _weight_and_bias(self, owner: str) -> tuple[Array, Array]:
        return self._base(f"{owner}.weight"), self._base(f"{owner}.bias")

    def _node(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self.nodes.append(helper.make_node(operator, names, [f"{operator}_{len(self.nodes)}"], **attributes))
        return str(self.nodes[-1].output[0])

    def _constant(self, array: Array) -> str:
        self.constants.append(numpy_helper.from_array(array, f"constant_{len(self.constants)}"))
        return str(self.constants[-1].name)
