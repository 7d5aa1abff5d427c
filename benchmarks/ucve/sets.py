"""The rulebook of each benchmark set, made from its `labels.json`."""

import json
import re
from pathlib import Path

from pursuant.rulebooks.schema import FORMAT, Requirement, RulebookFile

PAPER_K = {"opp115": 14, "claudette": 16, "esrs": 17}


def rulebook_of(folder: Path) -> RulebookFile:
    build = {"opp115": _opp115, "claudette": _claudette, "esrs": _esrs}[folder.name]
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    return RulebookFile(format=FORMAT, id=folder.name, requirements=build(labels))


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
