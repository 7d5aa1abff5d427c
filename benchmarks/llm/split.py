"""Prepares the benchmarks' data: python benchmarks/llm/split.py DATA OUT

A third of each set, chosen by a hash of the id, goes to OUT/test. Prompts and weights come from OUT/train alone.
OUT/gdpr200.yaml holds that set's label names and descriptions, and no examples.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from pursuant.rulebooks.saving import save
from pursuant.rulebooks.schema import FORMAT, Requirement, RulebookFile


def split(source: Path, out: Path) -> None:
    parts: dict[str, list[bytes]] = {"train": [], "test": []}
    for line in (source / "documents.jsonl").read_bytes().splitlines(keepends=True):
        is_test = sha256(json.loads(line)["id"].encode()).digest()[0] % 3 == 0
        parts["test" if is_test else "train"].append(line)
    for name, lines in parts.items():
        (out / name / source.name).mkdir(parents=True, exist_ok=True)
        (out / name / source.name / "documents.jsonl").write_bytes(b"".join(lines))


def bare_rulebook(source: Path) -> RulebookFile:
    requirements = [
        Requirement(id=label["id"], title=label["name"], text=label["description"])
        for label in json.loads((source / "labels.json").read_bytes())
    ]
    return RulebookFile(format=FORMAT, id=source.name, title="Privacy policies of apps", requirements=requirements)


if __name__ == "__main__":
    data, out = map(Path, sys.argv[1:])
    for name in ("contractnli", "gdpr200"):
        split(data / "documents" / name, out)
    save(bare_rulebook(data / "documents" / "gdpr200"), out / "gdpr200.yaml")
