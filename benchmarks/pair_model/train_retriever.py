"""Trains the retriever's adapter on the pair model's own pairs. It writes WORK/retriever.npz.

Usage: python -m benchmarks.pair_model.train_retriever DATA WORK

A requirement is drawn towards every text that speaks to it, for or against, and away from the rest of its batch.
"""

import math
import random
import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from benchmarks.pair_model import described, labelling, real_pairs, written_pairs
from benchmarks.pair_model.common import UNRELATED, Pair
from benchmarks.pair_model.pairs import whole_source
from pursuant.models.adapters import ADAPTER_FORMAT

BASE, REVISION = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
RANK, RATE, SHARPNESS = 32, 1.5e-3, 20.0
TEXTS_A_BATCH, TEXTS_A_CALL, MOST_TOKENS = 64, 16, 112
# How many of each source's texts are used.
SOURCES = {
    described.described_clauses: 2000,
    written_pairs.positions: 5200,
    written_pairs.near_misses: 1000,
    written_pairs.agreements: 300,
    written_pairs.examples: 900,
    labelling.labelled_hits: 500,
    real_pairs.cuad: 500,
    real_pairs.nda_evidence: 200,
}
# Two requirements that the base finds this alike may be the same one, so neither is the other's negative.
SAME_FROM = 0.75


class Adapted(nn.Module):
    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(RANK, frozen.in_features) / math.sqrt(frozen.in_features))
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, hidden):
        return self.frozen(hidden) + hidden @ self.down.T @ self.up.T


class Network:
    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(BASE, revision=REVISION)
        self.model = AutoModel.from_pretrained(BASE, revision=REVISION).eval().requires_grad_(False)
        for name, module in list(self.model.named_modules()):
            if name.startswith("encoder.") and isinstance(module, nn.Linear):
                self.model.set_submodule(name, Adapted(module))
        self.tuned = {name: each for name, each in self.model.named_parameters() if each.requires_grad}

    def encode(self, texts: list[str]) -> torch.Tensor:
        """Texts of like length go together, since padding costs as much as words."""
        order, means = np.argsort([len(text) for text in texts]), []
        for at in range(0, len(texts), TEXTS_A_CALL):
            part = [texts[row] for row in order[at : at + TEXTS_A_CALL]]
            tokens = self.tokenizer(part, padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
            means.append((self.model(**tokens).last_hidden_state * tokens["attention_mask"][..., None]).sum(1))
        return functional.normalize(torch.cat(means))[np.argsort(order)]


def batches(data: Path, work: Path) -> list[list[Pair]]:
    """A batch is from one source, and a requirement's near misses stand in it beside its hits."""
    chance, found = random.Random(0), []
    for source, count in SOURCES.items():
        by_text = defaultdict(list)
        for pair in whole_source(source, data, work):
            by_text[pair.text].append(pair)
        groups = defaultdict(list)
        for text, own in by_text.items():
            groups[own[0].requirement if source is written_pairs.positions else text].append(own)
        chosen = []
        for group in chance.sample(list(groups.values()), len(groups)):
            hits, misses = ([own for own in group if (own[0].label == UNRELATED) == kind] for kind in (False, True))
            chosen += chance.sample(hits, min(len(hits), 2)) + misses[:1]
        for at in range(0, min(count, len(chosen)), TEXTS_A_BATCH):
            found.append([pair for own in chosen[at : at + TEXTS_A_BATCH] for pair in own])
    return chance.sample(found, len(found))


def loss_of(network: Network, batch: list[Pair]) -> torch.Tensor:
    wanted, texts = (list(dict.fromkeys(pair[part] for pair in batch)) for part in (0, 1))
    is_hit, is_miss = torch.zeros((2, len(wanted), len(texts)), dtype=torch.bool)
    for pair in batch:
        (is_miss if pair.label == UNRELATED else is_hit)[wanted.index(pair.requirement), texts.index(pair.text)] = True
    plain = torch.from_numpy(real_pairs.ENCODER.encode(wanted))
    may_be_hit = (plain @ plain.T > SAME_FROM).float() @ is_hit.float() > 0
    scores = SHARPNESS * network.encode(wanted) @ network.encode(texts).T
    negatives = scores.masked_fill(may_be_hit & ~is_miss, -1e4)
    others = negatives.logsumexp(1, keepdim=True), negatives.logsumexp(0, keepdim=True)
    return sum(functional.softplus(each - scores)[is_hit].mean() for each in others) / 2


if __name__ == "__main__":
    data, work = map(Path, sys.argv[1:3])
    torch.manual_seed(0)
    network, steps = Network(), batches(data, work)
    optimizer = torch.optim.AdamW(network.tuned.values(), weight_decay=0.01)
    for number, batch in enumerate(steps):
        optimizer.param_groups[0]["lr"] = RATE * min((number + 1) / 10, 1 - number / len(steps))
        loss = loss_of(network, batch)
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.tuned.values(), 1.0)
        optimizer.step()
        if number % 10 == 0:
            print(time.strftime("%X"), f"{number}/{len(steps)}, loss {loss.item():.3f}", flush=True)
    arrays = {name: each.detach().numpy().astype(np.float16) for name, each in network.tuned.items()}
    np.savez_compressed(work / "retriever.npz", format=np.array(ADAPTER_FORMAT), **arrays)
