"""Training pairs on model-written twin plans, of which one is wholly lawful."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.pair_model.common import GOES_AGAINST, MEETS, NO_FAULT, OWN_DATA, Pair, digest, json_lines
from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.gate.plans import merged
from pursuant.assessing.law import LawAssessor
from pursuant.assessing.local.readings import RuleReadings
from pursuant.assessing.policy import Policy
from pursuant.assessing.reading import read_scenario, typed_scenario
from pursuant.assessing.settings import AssessSettings
from pursuant.language.words import plain
from pursuant.rulebooks.loading import load_rulebook
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.pair.model import default_scorer
from pursuant.verdicts.rule_links import binds

DRAWN_FROM = 5


def twin_plans(_: Path) -> Iterator[Pair]:
    assessor = LawAssessor.from_policy(Policy(load_rulebook("gdpr")), AssessSettings())
    texts = {each.id: plain(each.text) for each in assessor.policy.requirements}
    for row in (row for path in sorted(OWN_DATA.glob("plans/*.jsonl")) for row in json_lines(path)):
        lawful, violating = plain(row["lawful"]), plain(row["violating"])
        deciding = [row["requirement"], *filter(None, [row.get("exception")])]
        for name in deciding:
            yield Pair(texts[name], lawful, MEETS)
            yield Pair(texts[name], violating, GOES_AGAINST)
        for name in row.get("also_broken", [])[:1]:
            yield Pair(texts[name], lawful, NO_FAULT)
            yield Pair(texts[name], violating, GOES_AGAINST)
        for name in row.get("also_held", [])[: digest(lawful) % 2]:
            yield Pair(texts[name], lawful, MEETS)
        others = [each for each in planned_duties(assessor, lawful) if each.id not in deciding][:DRAWN_FROM]
        for rule in sorted(others, key=lambda each: digest(each.id, lawful))[:2]:
            yield Pair(texts[rule.id], lawful, NO_FAULT)


def planned_duties(assessor: LawAssessor, text: str) -> list[Requirement]:
    """The duties that the gate would have read against a plan, nearest first."""
    passages = read_scenario(typed_scenario(text)).documents[0].passages
    scenario = Scenario(passages, assessor.extractor.extract(passages))
    screened = assessor.screener.screen(scenario)
    readings = RuleReadings(assessor.policy, default_scorer(), scenario, screened)
    return sorted(filter(binds, merged(assessor.gate.plans(scenario, screened))), key=readings.nearness, reverse=True)
