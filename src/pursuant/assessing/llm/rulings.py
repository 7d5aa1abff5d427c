"""Estimates the chance that a regulator cites each article, and marks unlikely violations as arguable.

A model that is given a plan of rules finds fault under every rule that is touched. So its verdicts are averaged with
the answers to two prompts that hold no plan.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from pursuant.assessing.arguable import as_arguable
from pursuant.assessing.llm.prompting import INTEGER, STRING, ScenarioExcerpt, array, chance, prompt, record
from pursuant.assessing.policy import Policy, question_for
from pursuant.findings import Finding, Verdict
from pursuant.llm.asking import Question
from pursuant.llm.protocol import Request
from pursuant.verdicts.rule_links import article_of

Chances = dict[str, float]
"""By article."""

CITED_FROM = 0.4
_NAMED, _UNNAMED = 0.7, 0.3
"""The chances that stand for an answer that gives none."""
_ANSWER_TOKENS = 1000
_NUMBER = re.compile(r"\d+(?:\.\d+)?[a-z]?")


def plain_request(policy: Policy, user: str, wording: int = 0, shots: Sequence[Mapping[str, str]] = ()) -> Request:
    system = prompt("plain_system", title=policy.title, sample=[*policy.articles][-1], wording=wording, shots=shots)
    return Request("plain", system, user, record(why=STRING, articles=array(STRING)), _ANSWER_TOKENS)


def article_named(words: str, policy: Policy) -> str:
    """Return the article that a model's words name, which is empty if they hold no number."""
    if words in policy.articles:
        return words
    number = "".join(_NUMBER.findall(words)[:1])
    spelled = (each for each in policy.articles if number and each.endswith(f" {number}"))
    return number if number in policy.articles else next(spelled, number)


def unplanned_readings(view: ScenarioExcerpt, policy: Policy) -> list[Question[Chances]]:
    """Build the two requests without a plan: the plain prompt, and a forecast of the ruling."""

    def plain(answer: Any) -> Chances:
        return {article_named(each, policy): _NAMED for each in answer["articles"]}

    def forecast(answer: Any) -> Chances:
        rising = sorted(answer["articles"], key=lambda each: each["chance"])
        return {article_named(each["article"], policy): chance(each["chance"]) for each in rising}

    user = prompt("unplanned", view=view)
    system = prompt("forecast_system", title=policy.title, sample=[*policy.articles][-1])
    schema = record(ruling=STRING, articles=array(record(article=STRING, chance=INTEGER)))
    return [
        Question(plain_request(policy, user), plain),
        Question(Request("forecast", system, user, schema, _ANSWER_TOKENS), forecast),
    ]


def mean_chances(findings: Sequence[Finding], plain: Chances, forecast: Chances, policy: Policy) -> Chances:
    planned: Chances = defaultdict(float)
    for each in findings:
        if each.verdict is Verdict.VIOLATED:
            article = article_of(policy.by_id[each.requirement])
            planned[article] = max(planned[article], each.confidence)
    return {
        each: round(fmean([planned.get(each, _UNNAMED), plain.get(each, _UNNAMED), forecast.get(each, 0.0)]), 3)
        for each in policy.articles
    }


def in_view_of_ruling(finding: Finding, chances: Chances, policy: Policy) -> Finding:
    requirement = policy.by_id[finding.requirement]
    cited = chances[article_of(requirement)]
    if finding.verdict is not Verdict.VIOLATED or cited >= CITED_FROM:
        return finding
    return as_arguable(finding, cited, question_for(requirement))
