"""Rebuilds the screening of the built-in rulebooks for scenarios: python build.py DATA [gdpr|ai-act|general]

Weights come from a rulebook's examples, the pair model's training scenarios and privaci-gdpr. The decisions of gdprhub
from before 2023 give the thresholds alone. `general` is what an untaught rulebook uses. It is built only when named,
since it changes the verdicts of users' rulebooks.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from splits import earlier_decisions

from pursuant.assessing.local.screening import GENERAL_WEIGHTS, own_weights
from pursuant.assessing.local.weights import ScreeningWeights, write_screening
from pursuant.assessing.policy import Policy
from pursuant.files import read_json_lines
from pursuant.models.encoder import Encoder
from pursuant.models.vector_cache import document_encoder
from pursuant.rulebooks.loading import load_rulebook
from pursuant.training.cases.labelled import Case, as_cases, read_cases
from pursuant.training.cases.learning import save_screening
from pursuant.training.cases.thresholds import with_tuned_thresholds
from pursuant.training.cases.training import train_screening

WRITTEN = Path(__file__).parents[1] / "pair_model" / "data"


def scenarios(path: Path, policy: Policy) -> dict[str, set[str]]:
    """Return each scenario that speaks to a rule, with that rule. A line names its rule by id or by text."""
    about = defaultdict(set)
    for _, line in read_json_lines(path):
        for rule in policy.requirements:
            if line["requirement"] in {rule.id, rule.text}:
                # A scenario that a scope rule does not fit is about something else.
                for text in line["meets"] + (line["goes_against"] if rule.kind != "scope" else []):
                    about[text].add(rule.id)
    return about


def twins() -> Iterator[tuple[str, str, list[str], list[str]]]:
    """Yield each lawful and violating plan, the rules that tell them apart, and the rules that both keep."""
    for _, line in read_json_lines(WRITTEN / "scenarios/gdpr.jsonl"):
        for lawful, violating in zip(line["meets"], line["goes_against"], strict=False):
            yield lawful, violating, [line["requirement"]], []
    for path in sorted(WRITTEN.glob("plans/gdpr.*.jsonl")):
        for _, line in read_json_lines(path):
            deciding = [line["requirement"], *filter(None, [line.get("exception")]), *line.get("also_broken", ())]
            yield line["lawful"], line["violating"], deciding, line.get("also_held", [])


def difference(text: str, twin: str) -> str:
    """Return the sentences that the twin lacks."""
    return " ".join(each for each in re.split(r"(?<=[.?!])\s+", text) if each not in twin)


def gdpr(data: Path, policy: Policy, encoder: Encoder) -> ScreeningWeights:
    cases = as_cases(read_cases(data / "cases/privaci-gdpr"))
    about, stances = scenarios(WRITTEN / "scenarios/gdpr.jsonl", policy), {}
    for lawful, violating, deciding, held in twins():
        if policy.by_id[deciding[0]].kind == "scope":
            continue
        for text, twin, stance in [(lawful, violating, -1.0), (violating, lawful, 1.0)]:
            about[text] |= {*deciding, *held}
            if sentences := difference(text, twin):
                about[sentences] |= set(deciding)
                stances[sentences] = dict.fromkeys(deciding, stance)
    weights = train_screening(policy, cases, encoder, about, stances)
    return with_tuned_thresholds(weights, [Case(**line) for line in earlier_decisions(data)], encoder)


def ai_act(data: Path, policy: Policy, encoder: Encoder) -> ScreeningWeights:
    """There are no past cases, so it gets no precedents."""
    weights = train_screening(policy, [], encoder, scenarios(WRITTEN / "positions/ai-systems.jsonl", policy))
    return replace(weights, precedents=weights.precedents.first(0), thresholds={})


def general() -> ScreeningWeights:
    """Keep only the stance that the articles of gdpr share."""
    weights = own_weights(Policy(load_rulebook("gdpr")))
    return ScreeningWeights(
        weights.encoder, weights.topics.first(0), weights.stance.first(1), weights.precedents.first(0), {}
    )


if __name__ == "__main__":
    builders = {"gdpr": gdpr, "ai-act": ai_act}
    for name in sys.argv[2:] or builders:
        if name == "general":
            write_screening(general(), GENERAL_WEIGHTS)
            continue
        policy = Policy(load_rulebook(name))
        print(*save_screening(builders[name](Path(sys.argv[1]), policy, document_encoder(None)), policy, name, None))
