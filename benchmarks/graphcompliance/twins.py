"""Scores the local judge on twins: python twins.py TWINS.jsonl

Beside the "both right" of `pursuant eval`, it counts the lawful twins in which nothing is flagged, and their
recommendations, and the articles that are flagged in violating twins besides their own.
"""

import sys
from collections import Counter
from pathlib import Path

from pursuant.assessing.law import LawAssessor
from pursuant.assessing.policy import Policy
from pursuant.assessing.reading import typed_scenario
from pursuant.assessing.settings import AssessSettings
from pursuant.files import read_json_lines
from pursuant.rulebooks.loading import load_rulebook

if __name__ == "__main__":
    assess, counts = LawAssessor.from_policy(Policy(load_rulebook("gdpr")), AssessSettings()), Counter()
    for _, line in read_json_lines(Path(sys.argv[1])):
        article, lawful = str(line["article"]), assess(typed_scenario(line["lawful"]))
        flagged = {each.article for each in assess(typed_scenario(line["violating"])).gaps}
        is_caught, is_passed = article in flagged, all(each.article != article for each in lawful.gaps)
        counts.update(
            {
                "twins": 1,
                "both right": int(is_caught and is_passed),
                "caught": int(is_caught),
                "other articles flagged": len(flagged - {article}),
                "passed": int(is_passed),
                "lawful with nothing flagged": int(not lawful.gaps),
                lawful.recommendation.outcome: 1,
            }
        )
    print(dict(counts))
