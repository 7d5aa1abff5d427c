"""DeBERTa-v3 with a LoRA adapter, in PyTorch, written for training on a few CPU cores.

It computes what `pursuant.scoring.pair.graph` builds for ONNX Runtime. Relative positions are projected once, by the
base weights, and the last layer computes only the token that is classified.
"""

import math

import torch
from torch import nn
from torch.nn import functional

from pursuant.scoring.pair.base import HEADS, LAYERS, NORM_EPSILON, OUTLIERS, PROJECTIONS, WIDTH, relative_buckets

RANK, FIRST_TUNED_LAYER = 16, 4
# The base's classes that each of ours starts from: it has entailment, neutral and contradiction.
START_FROM = [[1.0, 0, 0], [0.2, 0.3, 0.5], [0, 0, 1.0], [0, 1.0, 0]]


def int8_product(rows, packed):
    """Scale each row first, so that one token's outliers do not cost the others their precision."""
    scale = rows.abs().amax(-1, keepdim=True).clamp_min_(1e-20)
    return torch.ops.quantized.linear_dynamic(rows / scale, packed, False).mul_(scale)


def pack_int8(weight):
    """Seven bits, because a processor without VNNI overflows on eight."""
    scales = weight.abs().amax(1).double().clamp_min(1e-9) / 63
    zeros = torch.zeros(len(weight), dtype=torch.long)
    return torch.ops.quantized.linear_prepack(torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8))


class FrozenProduct(torch.autograd.Function):
    """A product with weights that do not learn. In int8 it is twice as fast, and gradients bear the noise."""

    @staticmethod
    def forward(context, rows, layer):
        context.layer = layer
        if layer.outliers is None:
            return int8_product(rows, layer.packed)
        usual = int8_product(rows.index_fill(1, layer.outliers, 0), layer.packed)
        return usual.addmm_(rows[:, layer.outliers], layer.weight[:, layer.outliers].T)

    @staticmethod
    def backward(context, gradient):
        return int8_product(gradient, context.layer.packed_transposed), None


class Projection(nn.Module):
    def __init__(self, weight, bias, tuned, outliers):
        super().__init__()
        self.weight, self.bias, self.tuned = weight, bias, tuned
        self.outliers = outliers
        self.packed = pack_int8(weight if outliers is None else weight.index_fill(1, outliers, 0))
        if tuned:
            self.packed_transposed = pack_int8(weight.T.contiguous())
            self.down = nn.Parameter(torch.randn(RANK, weight.shape[1]) / math.sqrt(weight.shape[1]))
            self.up = nn.Parameter(torch.zeros(weight.shape[0], RANK))

    def forward(self, hidden):
        rows = hidden.flatten(0, 1)
        result = FrozenProduct.apply(rows, self) + self.bias
        if self.tuned:
            result = result.addmm_(rows @ self.down.T, self.up.T)
        return result.unflatten(0, hidden.shape[:2])


def by_head(hidden):
    return hidden.unflatten(-1, (HEADS, -1)).transpose(-2, -3)


class Layer(nn.Module):
    def __init__(self, base, number, positions):
        super().__init__()
        own = f"deberta.encoder.layer.{number}"
        for name, source in PROJECTIONS.items():
            weight, bias = base[f"{own}.{source}.weight"], base[f"{own}.{source}.bias"]
            outliers = torch.tensor(OUTLIERS[number]) if name == "contract" else None
            self.add_module(name, Projection(weight, bias, number >= FIRST_TUNED_LAYER, outliers))
        self.norms = [
            (base[f"{own}.{part}.LayerNorm.weight"], base[f"{own}.{part}.LayerNorm.bias"])
            for part in ("attention.output", "output")
        ]
        self.position_keys = by_head(functional.linear(positions, self.key.weight, self.key.bias))
        self.position_queries = by_head(functional.linear(positions, self.query.weight, self.query.bias))
        self.is_last = number == LAYERS - 1

    def forward(self, hidden, buckets, mask):
        asking = hidden[:, :1] if self.is_last else hidden
        buckets = buckets[: asking.shape[1]]
        used = slice(int(buckets.min()), int(buckets.max()) + 1)
        queries, keys = by_head(self.query(asking)), by_head(self.key(hidden))
        index = (buckets - used.start).expand(len(hidden), HEADS, -1, -1)
        scores = queries @ keys.mT + (queries @ self.position_keys[:, used].mT).gather(-1, index)
        scores = scores + (self.position_queries[:, used] @ keys.mT).gather(-2, index)
        weights = (scores / math.sqrt(3 * WIDTH / HEADS) + mask).softmax(-1)
        attended = (weights @ by_head(self.value(hidden))).transpose(1, 2).flatten(2)
        hidden = functional.layer_norm(asking + self.attended(attended), [WIDTH], *self.norms[0], NORM_EPSILON)
        widened = functional.gelu(self.expand(hidden))
        return functional.layer_norm(hidden + self.contract(widened), [WIDTH], *self.norms[1], NORM_EPSILON)


class PairNetwork(nn.Module):
    def __init__(self, base):
        super().__init__()
        self.embeddings = base["deberta.embeddings.word_embeddings.weight"]
        self.norm = base["deberta.embeddings.LayerNorm.weight"], base["deberta.embeddings.LayerNorm.bias"]
        norm = base["deberta.encoder.LayerNorm.weight"], base["deberta.encoder.LayerNorm.bias"]
        positions = functional.layer_norm(base["deberta.encoder.rel_embeddings.weight"], [WIDTH], *norm, NORM_EPSILON)
        self.layers = nn.ModuleList(Layer(base, number, positions) for number in range(LAYERS))
        self.pooler = base["pooler.dense.weight"], base["pooler.dense.bias"]
        self.classifier = nn.Linear(WIDTH, len(START_FROM))
        with torch.no_grad():
            self.classifier.weight.copy_(torch.tensor(START_FROM) @ base["classifier.weight"])
            self.classifier.bias.copy_(torch.tensor(START_FROM) @ base["classifier.bias"])

    def forward(self, ids):
        """`ids` are padded with zeros."""
        buckets = torch.from_numpy(relative_buckets(ids.shape[1]))
        mask = (ids == 0)[:, None, None] * -1e4
        hidden = functional.layer_norm(self.embeddings[ids], [WIDTH], *self.norm, NORM_EPSILON)
        for layer in self.layers:
            hidden = layer(hidden, buckets, mask)
        return self.classifier(functional.gelu(functional.linear(hidden[:, 0], *self.pooler)))
