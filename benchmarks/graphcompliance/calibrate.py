"""Fits the local judge's logistic models to the pair model, and chooses its threshold: python calibrate.py

It reads plans.jsonl, twins.jsonl and systems.jsonl, which no model is trained on. They are model-written and
model-labelled. The figures that it prints are of these same lines, and so are no measure of accuracy.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.gate.plans import merged
from pursuant.assessing.law import LawAssessor
from pursuant.assessing.local.calibration import SHIPPED, LogisticModel, shipped_calibration
from pursuant.assessing.local.look_ups import deadline_kept, exception_holds
from pursuant.assessing.local.readings import RuleReadings
from pursuant.assessing.policy import Policy
from pursuant.assessing.reading import read_scenario, typed_scenario
from pursuant.assessing.settings import AssessSettings
from pursuant.files import read_json_lines
from pursuant.rulebooks.loading import load_rulebook
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.pair.model import default_scorer
from pursuant.verdicts.rule_links import binds

LEAST_CLEAN = 0.87
"""The share of lawful plans in which nothing may be flagged."""
THRESHOLDS = np.arange(0.2, 0.91, 0.025).round(3).tolist()
DOUBTFUL = 0.6
"""From this share of the threshold, a rule is an open question."""
BROKEN = ["goes_against", "meets", "exception_meets", "exception_fails", "nearness", "leaning", "failing", "off_topic"]
HOLDS = ["meets", "goes_against", "exception_meets", "nearness", "leaning", "keeping", "failing"]
HOLDS += ["sentence_nearness", "sentence_leaning"]


@dataclass(frozen=True)
class ReadRule:
    rule: Requirement
    signals: dict[str, float]
    looked_up: bool | None
    """Whether it is broken, where a figure or a list says so."""
    window: str

    def chance(self, model: LogisticModel) -> float:
        return model.chance(self.signals) if self.looked_up is None else float(self.looked_up)


@dataclass(frozen=True)
class ReadTwins:
    line: dict
    violating: list[ReadRule]
    lawful: list[ReadRule]

    @property
    def is_plan(self) -> bool:
        """A plan's lawful twin breaks no rule at all, and is read whole."""
        return self.line["kind"].endswith("plan")

    @property
    def keeping(self) -> list[ReadRule]:
        return [each for each in self.lawful if each.rule.article == self.line["article"]]


def lines(name: str) -> list[dict]:
    return [line for _, line in read_json_lines(Path(__file__).with_name(name))]


def read(assessor: LawAssessor, text: str, article: str | None = None) -> list[ReadRule]:
    """Read each planned duty or classifying rule, or only those in one article."""
    policy, passages = assessor.policy, read_scenario(typed_scenario(text)).documents[0].passages
    scenario = Scenario(passages, assessor.extractor.extract(passages))
    screened = assessor.screener.screen(scenario)
    planned = merged(assessor.gate.plans(scenario, screened))
    rules = [each for each in planned if (binds(each) or each.shows) and article in {None, each.article}]
    readings = RuleReadings(policy, default_scorer(), scenario, screened)
    readings.read(rules)

    def looked_up(rule: Requirement) -> bool | None:
        lifting = (exception_holds(each, readings.positions, policy, scenario) for each in policy.exceptions(rule))
        if any(each and each.met for each in lifting):
            return False
        deadline = deadline_kept(rule, readings.window(rule), policy, scenario, screened)
        return not deadline.met if deadline else None

    return [
        ReadRule(each, readings.signals(each), looked_up(each), " ".join(map(scenario.wording, readings.window(each))))
        for each in rules
    ]


def read_twins(step: int) -> list[ReadTwins]:
    assessor = LawAssessor.from_policy(Policy(load_rulebook("gdpr")), AssessSettings())
    return [
        ReadTwins(
            line,
            read(assessor, line["violating"], line["article"]),
            read(assessor, line["lawful"], None if line["kind"].endswith("plan") else line["article"]),
        )
        for line in [*lines("plans.jsonl"), *lines("twins.jsonl")[::step]]
    ]


def fit(groups: Sequence[list[ReadRule]], negatives: Sequence[ReadRule], names: list[str], c: float) -> LogisticModel:
    """Fit where only one member of each group need be positive, by taking the likeliest in turns."""
    model = LogisticModel(weights={names[0]: 1.0}, bias=0)
    for _ in range(3):
        positives = [max(group, key=lambda each: model.chance(each.signals)) for group in groups if group]
        rows = np.array([[each.signals[name] for name in names] for each in [*positives, *negatives]])
        fitted = LogisticRegression(C=c, max_iter=1000).fit(rows, np.arange(len(rows)) < len(positives))
        weights = dict(zip(names, fitted.coef_[0].round(3).tolist(), strict=True))
        model = LogisticModel(weights=weights, bias=round(float(fitted.intercept_[0]), 3))
    return model


def fit_broken(twins: Sequence[ReadTwins]) -> LogisticModel:
    read_alone = [each.violating for each in twins if not any(one.looked_up for one in each.violating)]
    return fit(read_alone, [one for each in twins for one in each.lawful if one.looked_up is None], BROKEN, 3)


def fit_holds(twins: Sequence[ReadTwins]) -> LogisticModel:
    """A plan's line may list the rules that it `keeps`, and those that it is `silent` on."""
    kept, unkept = [], []
    for each in twins:
        kept += [each.keeping, *([one] for one in each.lawful if one.rule.id in each.line.get("keeps", ()))]
        unkept += [*each.violating, *(one for one in each.lawful if one.rule.id in each.line.get("silent", ()))]
    return fit(kept, unkept, HOLDS, 3)


def outcome(twins: ReadTwins, model: LogisticModel, threshold: float) -> str:
    """Return "both right", or the step that is to blame."""
    if flagged := [each for each in twins.keeping if each.chance(model) >= threshold]:
        return "lawful twin: " + ("look-up" if flagged[0].looked_up else "reading")
    if any(each.chance(model) >= threshold for each in twins.violating):
        return "both right"
    if not twins.violating:
        return "missed: gate"
    if any(model.chance(each.signals) >= threshold for each in twins.violating):
        return "missed: look-up"
    if {each.window for each in twins.violating} <= {each.window for each in twins.keeping}:
        return "missed: window"
    is_excepted = any(model.chance({**each.signals, "exception_meets": 0}) >= threshold for each in twins.violating)
    return "missed: " + ("exception" if is_excepted else "reading")


def clean_share(twins: Sequence[ReadTwins], model: LogisticModel, threshold: float) -> float:
    plans = [each for each in twins if each.is_plan]
    return sum(all(one.chance(model) < threshold for one in each.lawful) for each in plans) / len(plans)


def choose_threshold(twins: Sequence[ReadTwins], model: LogisticModel) -> float:
    """Return the threshold with most twins right, counting its neighbours', of those that leave enough plans clean."""
    right = [sum(outcome(each, model, threshold) == "both right" for each in twins) for threshold in THRESHOLDS]
    smoothed = dict(zip(THRESHOLDS, np.convolve(np.pad(right, 1, "edge"), [1, 2, 1], "valid"), strict=True))
    allowed = [each for each in THRESHOLDS if clean_share(twins, model, each) >= LEAST_CLEAN]
    return max(allowed or THRESHOLDS[-1:], key=smoothed.__getitem__)


def on_twins(twins: Sequence[ReadTwins]) -> dict:
    broken = fit_broken(twins)
    threshold = choose_threshold(twins, broken)
    print(f"From {threshold}, {clean_share(twins, broken, threshold):.2f} of lawful plans are clean.")
    for name, is_plan in [("Plans", True), ("Other twins", False)]:
        print(f"{name}: {dict(Counter(outcome(each, broken, threshold) for each in twins if each.is_plan == is_plan))}")
    return {
        "broken": broken,
        "holds": fit_holds(twins),
        "violated_from": threshold,
        "doubtful_from": round(threshold * DOUBTFUL, 3),
        "violated_in_a_case_from": max(threshold, shipped_calibration().violated_in_a_case_from),
    }


def on_systems() -> dict[str, LogisticModel]:
    """A rule of the system's own risk class should fit, and none of a graver class. Of the roles, only its own."""
    assessor = LawAssessor.from_policy(Policy(load_rulebook("ai-act")), AssessSettings())
    risks, roles = (each.classes for each in assessor.policy.classifications)
    fitting, unfitting, own_roles, other_roles = [], [], [], []
    for line in lines("systems.jsonl"):
        rules, graver = read(assessor, line["text"]), risks[: [*risks, "minimal"].index(line["risk_class"])]
        fitting.append([each for each in rules if each.rule.shows == line["risk_class"]])
        unfitting += [each for each in rules if each.rule.shows in graver]
        own_roles.append([each for each in rules if line["role"] and each.rule.shows == line["role"]])
        other_roles += [each for each in rules if each.rule.shows in set(roles) - {line["role"]}]
    return {
        "shown": fit(fitting, unfitting, ["nearness", "fits"], 100),
        "role": fit(own_roles, other_roles, ["nearness", "rival_nearness", "fits"], 100),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", type=int, default=1, help="read only every Nth line of twins.jsonl")
    calibration = shipped_calibration().model_copy(update=on_twins(read_twins(parser.parse_args().step)) | on_systems())
    SHIPPED.write_text(calibration.model_dump_json(indent=2) + "\n")
