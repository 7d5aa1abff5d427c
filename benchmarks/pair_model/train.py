"""Trains the adapter on the rounds that `pairs.py` wrote, and carries on where it was stopped.

Usage: python -m benchmarks.pair_model.train WORK. It writes WORK/adapter.npz.
"""

import random
import sys
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn.utils.rnn import pad_sequence

from benchmarks.pair_model.common import LABELS, NO_FAULT, json_lines
from benchmarks.pair_model.network import PairNetwork
from pursuant.models.adapters import ADAPTER_FORMAT
from pursuant.models.runtime import usable_cores
from pursuant.scoring.pair.base import load_tokenizer
from pursuant.scoring.pair.install import base_folder

PAIRS_A_BATCH, BATCHES_A_STEP = 6, 4
WARM_UP_STEPS, STEPS_A_CHECKPOINT = 15, 20
# Writers differ on where cutting down ends and going against begins, so each of the two shares its target.
TARGETS = torch.tensor([[1.0, 0, 0, 0], [0, 0.85, 0.15, 0], [0, 0.1, 0.9, 0], [0, 0, 0, 1.0], [1.0, 0, 0, 1.0]])


class Stage(NamedTuple):
    round: str
    rates: tuple[float, float]
    """The learning rate at the round's first and last step."""
    steps: slice = slice(None)


STAGES = {
    "1": Stage("1", (9e-4, 9e-4)),
    "2": Stage("2", (9e-4, 6e-4), slice(440)),
    "3": Stage("3", (6e-4, 2e-5)),
    "4": Stage("4", (2e-4, 2e-5)),
    "2, the rest": Stage("2", (5e-4, 5e-4), slice(440, 560)),
    "5": Stage("5", (6e-4, 1e-5)),
    "6": Stage("6", (5e-4, 1e-5)),
    "7": Stage("7", (6e-4, 1e-5)),
    "8": Stage("8", (5e-4, 1e-5)),
}


def steps_of(path: Path, tokenizer) -> list[list[tuple[torch.Tensor, torch.Tensor]]]:
    """A batch holds pairs of like length, and a step holds batches of any."""
    rows, chance = list(json_lines(path)), random.Random(0)
    chance.shuffle(rows)
    labels = [*LABELS, NO_FAULT]
    encoded = [(tokenizer.encode(row["text"], row["requirement"]).ids, labels.index(row["label"])) for row in rows]
    encoded.sort(key=lambda each: len(each[0]))
    batches = [
        (pad_sequence([torch.tensor(ids) for ids, _ in part], batch_first=True), TARGETS[[n for _, n in part]])
        for part in (encoded[at : at + PAIRS_A_BATCH] for at in range(0, len(encoded), PAIRS_A_BATCH))
    ]
    chance.shuffle(batches)
    steps = [batches[at : at + BATCHES_A_STEP] for at in range(0, len(batches), BATCHES_A_STEP)]
    return [sorted(step, key=lambda batch: -batch[0].numel()) for step in steps]


class Trainer:
    def __init__(self, base: Path, work: Path) -> None:
        self.work, self.checkpoint = work, work / "checkpoint.pt"
        self.tokenizer = load_tokenizer(base / "tokenizer.json")
        torch.manual_seed(0)
        self.network = PairNetwork({name: each.float() for name, each in load_file(base / "model.safetensors").items()})
        self.parameters = list(self.network.parameters())
        self.optimizer = torch.optim.AdamW(self.parameters, betas=(0.9, 0.98), weight_decay=0.01)
        self.done: dict[str, int] = {}
        if self.checkpoint.exists():
            saved = torch.load(self.checkpoint, weights_only=True)
            self.network.load_state_dict(saved["network"])
            self.optimizer.load_state_dict(saved["optimizer"])
            self.done = saved["done"]

    def train(self, name: str) -> None:
        stage, losses = STAGES[name], []
        steps = steps_of(self.work / f"round-{stage.round}.jsonl", self.tokenizer)
        steps, rates = steps[stage.steps], np.linspace(*stage.rates, len(steps))[stage.steps]
        last = len(steps)
        # One batch a core is faster than all cores on one batch, and does not stall beside other work.
        with ThreadPoolExecutor(min(usable_cores(), BATCHES_A_STEP), initializer=one_thread) as pool:
            for number in range(self.done.get(name, 0), last):
                self.done[name] = number + 1
                warmth = min(sum(self.done.values()) / WARM_UP_STEPS, 1)
                self.optimizer.param_groups[0]["lr"] = float(rates[number]) * warmth
                losses.append(self.step(list(pool.map(self.gradients, steps[number]))))
                if self.done[name] % STEPS_A_CHECKPOINT == 0 or self.done[name] == last:
                    self.save()
                    print(time.strftime("%X"), f"round {name}: {number + 1}/{last}, loss {np.mean(losses):.3f}")
                    losses.clear()

    def gradients(self, batch: tuple[torch.Tensor, torch.Tensor]) -> tuple[float, tuple[torch.Tensor, ...]]:
        logs, targets = self.network(batch[0]).log_softmax(-1), batch[1]
        # Where either of two classes is right, only their sum counts.
        either = logs.masked_fill(targets == 0, -1e4).logsumexp(-1)
        loss = -torch.where(targets.sum(-1) > 1.5, either, (targets * logs).sum(-1)).mean()
        return loss.item(), torch.autograd.grad(loss, self.parameters)

    def step(self, results: list[tuple[float, tuple[torch.Tensor, ...]]]) -> float:
        for parameter, *own in zip(self.parameters, *(gradients for _, gradients in results), strict=True):
            parameter.grad = sum(own) / len(own)
        torch.nn.utils.clip_grad_norm_(self.parameters, 1.0)
        self.optimizer.step()
        return sum(loss for loss, _ in results) / len(results)

    def save(self) -> None:
        state, partial = self.network.state_dict(), self.checkpoint.with_suffix(".part")
        torch.save({"network": state, "optimizer": self.optimizer.state_dict(), "done": self.done}, partial)
        partial.replace(self.checkpoint)
        arrays = {name: each.numpy().astype(np.float16) for name, each in state.items()}
        np.savez_compressed(self.work / "adapter.npz", format=np.array(ADAPTER_FORMAT), **arrays)


def one_thread() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


if __name__ == "__main__":
    warnings.filterwarnings("ignore", message=".*quantize.*")
    one_thread()
    # A third faster on a processor that has bfloat16. The others ignore it.
    torch.backends.mkldnn.matmul.fp32_precision = "bf16"
    trainer = Trainer(base_folder(), Path(sys.argv[1]))
    for name in STAGES:
        trainer.train(name)
