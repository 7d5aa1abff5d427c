"""Scores the local judge on real decisions, beside its comparison with past cases alone.

python decisions.py DATA FIRST_YEAR LAST_YEAR [--most N]
"""

import argparse
import time
from pathlib import Path

from splits import decisions, digest

from pursuant.assessing.law import LawAssessor
from pursuant.assessing.policy import Policy
from pursuant.assessing.reading import typed_scenario
from pursuant.assessing.settings import AssessSettings
from pursuant.metrics import Counts
from pursuant.rulebooks.loading import load_rulebook


def by_past_cases(assessor: LawAssessor, text: str) -> set[str]:
    scores, thresholds = assessor.screener.resemblance(text), assessor.screener.thresholds
    return {article for article, score in scores.items() if score >= thresholds[article]}


def scores(found: list[set[str]], wanted: list[set[str]]) -> str:
    right = sum(len(one & other) for one, other in zip(found, wanted, strict=True))
    counts = Counts(right, sum(map(len, found)), sum(map(len, wanted)))
    return f"micro-F1 {counts.f_score(1):.3f}, micro-F2 {counts.f_score(2):.3f}, {counts}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("years", nargs=2)
    parser.add_argument("--most", type=int)
    options = parser.parse_args()
    first, last = options.years
    cases = [line for line in decisions(options.data) if first <= (line["date"] or "")[:4] <= last]
    cases = sorted(cases, key=digest)[: options.most]
    assessor = LawAssessor.from_policy(Policy(load_rulebook("gdpr")), AssessSettings())
    whole, seconds = [], []
    for line in cases:
        start = time.process_time()
        whole.append({each.article for each in assessor(typed_scenario(line["text"])).gaps})
        seconds.append(time.process_time() - start)
    wanted = [set(line["articles"]) for line in cases]
    print(f"{len(cases)} decisions. CPU seconds: mean {sum(seconds) / len(cases):.1f}, most {max(seconds):.1f}")
    print("The whole judge:", scores(whole, wanted))
    print("Past cases alone:", scores([by_past_cases(assessor, line["text"]) for line in cases], wanted))
