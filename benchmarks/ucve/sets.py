"""The three benchmark sets: a rulebook made from `labels.json`, and the passages that have one of its labels."""

import json
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pursuant.rulebooks.schema import Requirement, RulebookFile

PAPER_K = {"opp115": 14, "claudette": 16, "esrs": 17}


@dataclass(frozen=True)
class LabelledSet:
    name: str
    content: RulebookFile
    texts: list[str]
    labels: np.ndarray
    """Passages by requirements."""
    documents: np.ndarray
    """The number of each passage's document."""

    def only(self, rows: np.ndarray) -> "LabelledSet":
        texts = np.array(self.texts, dtype=object)[rows].tolist()
        return LabelledSet(self.name, self.content, texts, self.labels[rows], self.documents[rows])

    def sample_of_documents(self, count: int) -> "LabelledSet":
        numbers = sorted(set(self.documents.tolist()))
        return self.only(np.isin(self.documents, random.Random(0).sample(numbers, min(count, len(numbers)))))

    def sample_of_passages(self, count: int) -> np.ndarray:
        return np.sort(random.Random(0).sample(range(len(self.texts)), min(count, len(self.texts))))


def load_set(data: Path, name: str) -> LabelledSet:
    folder = data / "documents" / name
    build, labels_of = _SETS[name]
    requirements = build(json.loads((folder / "labels.json").read_text(encoding="utf-8")))
    texts, rows, documents = [], [], []
    with (folder / "documents.jsonl").open(encoding="utf-8") as lines:
        for number, document in enumerate(map(json.loads, lines)):
            for segment in document["segments"]:
                labels = labels_of(segment)
                if any(row := [requirement.id in labels for requirement in requirements]):
                    texts.append(document["text"][segment["start"] : segment["end"]])
                    rows.append(row)
                    documents.append(number)
    content = RulebookFile(format=1, id=name, requirements=requirements)
    return LabelledSet(name, content, texts, np.array(rows), np.array(documents))


def _opp115(labels: list[dict]) -> list[Requirement]:
    names = {label["id"]: label["name"] for label in labels}
    return [
        Requirement(
            id=label["id"],
            title=label["name"],
            text=label["description"],
            category=names[label["parent"]],
            attributes={"attribute": label["name"]},
        )
        for label in labels
        if label["level"] == "attribute" and not label["optional"] and label["parent"] != "other"
    ]


def _opp115_attributes(segment: dict) -> set[str]:
    values = (label.rpartition(".") for label in segment["labels"] if label.count(".") == 2)
    return {attribute for attribute, _, value in values if value != "unspecified"}


def _claudette(labels: list[dict]) -> list[Requirement]:
    names = {label["id"]: label["name"] for label in labels}
    return [
        Requirement(
            id=label["id"], text=label["name"], category=names[label["parent"]], attributes={"level": label["id"][-1]}
        )
        for label in labels
        if label["level"] == "severity" and label["parent"] != "pinc"
    ]


def _esrs(labels: list[dict]) -> list[Requirement]:
    ids = {label["id"] for label in labels}
    return [
        Requirement(
            id=label["id"],
            title=label["name"],
            text=re.sub(r"^\d+\.\s*", "", label["description"].split("\n\n")[0].replace("*", "")),
            category=label["parent"],
            attributes={"pillar": label["parent"].removeprefix("ESRS ")[0]},
            references=sorted(ids & set(re.findall(r"\b[A-Z]+\d?-\d+", label["description"])) - {label["id"]}),
        )
        for label in labels
    ]


_SETS: dict[str, tuple[Callable[[list[dict]], list[Requirement]], Callable[[dict], set[str]]]] = {
    "opp115": (_opp115, _opp115_attributes),
    "claudette": (_claudette, lambda segment: set(segment.get("tags", []))),
    "esrs": (_esrs, lambda segment: set(segment["labels"])),
}
