"""Writes the training pairs of each round. Usage: python -m benchmarks.pair_model.pairs DATA WORK [ROUND...]

Most sources are too large for two cores, so each round takes a slice of each.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from benchmarks.pair_model import described, echoes, labelling, paragraphs, plans, real_pairs, written_pairs
from benchmarks.pair_model.common import Pair, digest, json_lines

MOST_WORDS = 135
# For each round, the part of each source that it takes, as shares of the whole. Past 1 it starts again.
ROUNDS = {
    "1": {
        written_pairs.examples: (0, 0.6),
        real_pairs.nda_evidence: (0, 0.4),
        real_pairs.nda_false_hits: (0, 0.25),
        real_pairs.unfair_terms: (0, 0.25),
        real_pairs.cuad: (0, 0.45),
    },
    "2": {
        written_pairs.positions: (0, 0.8),
        written_pairs.agreements: (0, 0.65),
        written_pairs.scenarios: (0, 0.65),
        labelling.labelled_hits: (0, 0.7),
        written_pairs.examples: (0.6, 0.7),
        real_pairs.nda_evidence: (0.4, 0.7),
        real_pairs.nda_false_hits: (0.25, 0.4),
        real_pairs.cuad: (0.45, 0.55),
    },
    "3": {
        paragraphs.long_paragraphs: (0, 1),
        written_pairs.clauses: (0, 2),
        written_pairs.agreements: (0.65, 1.15),
        written_pairs.positions: (0.8, 0.92),
        written_pairs.scenarios: (0.65, 1),
        written_pairs.scenarios_on_other_rules: (0, 0.4),
        labelling.labelled_hits: (0.7, 1),
        labelling.labelled_unsure: (0, 1),
        real_pairs.nda_evidence: (0.7, 0.92),
        real_pairs.nda_false_hits: (0.4, 0.48),
        real_pairs.cuad: (0.55, 0.65),
    },
    "4": {
        echoes.echoes: (0, 1),
        echoes.rulebook_wording: (0, 1),
        written_pairs.positions: (0.92, 0.945),
        written_pairs.clauses: (0, 0.35),
        paragraphs.long_paragraphs: (0, 0.06),
        written_pairs.agreements: (0.15, 0.2),
        written_pairs.scenarios: (0, 0.03),
        labelling.labelled_hits: (0, 0.1),
        real_pairs.nda_evidence: (0.92, 0.96),
    },
    "5": {
        described.described_clauses: (0, 1),
        written_pairs.near_misses: (0, 1),
        plans.twin_plans: (0, 1),
        written_pairs.neighbouring_duties: (0, 0.12),
        written_pairs.examples: (0.7, 0.78),
        written_pairs.positions: (0.945, 1),
        written_pairs.clauses: (0.35, 1),
        paragraphs.long_paragraphs: (0.06, 0.3),
        echoes.echoes: (0, 0.5),
        echoes.rulebook_wording: (0, 0.5),
        real_pairs.nda_evidence: (0, 0.45),
        real_pairs.nda_false_hits: (0.48, 0.75),
        real_pairs.unfair_terms: (0.25, 0.5),
        real_pairs.cuad: (0.65, 0.8),
    },
    "6": {
        described.described_clauses: (0, 0.3),
        written_pairs.described_paragraphs: (0, 0.7),
        written_pairs.near_misses: (0, 0.5),
        plans.twin_plans: (0, 0.5),
        written_pairs.positions: (0, 0.1),
        written_pairs.clauses: (0, 1),
        written_pairs.examples: (0.78, 0.84),
        paragraphs.long_paragraphs: (0.3, 0.5),
        echoes.echoes: (0.5, 1),
        echoes.rulebook_wording: (0, 1),
        real_pairs.nda_evidence: (0.45, 0.8),
        real_pairs.nda_false_hits: (0.75, 0.95),
        real_pairs.unfair_terms: (0.5, 0.7),
    },
    "7": {
        written_pairs.positions: (0.1, 1.1),
        written_pairs.described_paragraphs: (0.7, 1.7),
        described.described_clauses: (0.3, 1),
        written_pairs.near_misses: (0.5, 1),
        plans.twin_plans: (0.5, 1),
        written_pairs.scenarios: (0.03, 0.4),
        written_pairs.agreements: (0.2, 0.7),
        written_pairs.clauses: (0, 1),
        written_pairs.examples: (0.84, 1),
        paragraphs.long_paragraphs: (0.5, 0.8),
        echoes.echoes: (0, 0.5),
        echoes.rulebook_wording: (0, 1),
        labelling.labelled_hits: (0.1, 0.6),
        real_pairs.nda_evidence: (0.8, 1.6),
        real_pairs.nda_false_hits: (0, 0.3),
        real_pairs.unfair_terms: (0.7, 1.1),
        real_pairs.cuad: (0.8, 1),
    },
    "8": {
        written_pairs.positions: (0, 0.7),
        written_pairs.described_paragraphs: (0, 0.7),
        described.described_clauses: (0, 0.7),
        written_pairs.near_misses: (0, 0.6),
        plans.twin_plans: (0, 0.7),
        written_pairs.scenarios: (0.4, 1),
        written_pairs.agreements: (0.7, 1.4),
        written_pairs.clauses: (0, 1),
        written_pairs.examples: (0, 0.35),
        paragraphs.long_paragraphs: (0.8, 1.3),
        echoes.echoes: (0.5, 1),
        echoes.rulebook_wording: (0, 1),
        labelling.labelled_hits: (0.6, 1.1),
        labelling.labelled_unsure: (0, 1),
        real_pairs.nda_evidence: (0.6, 1.6),
        real_pairs.nda_false_hits: (0.3, 0.75),
        real_pairs.unfair_terms: (0.1, 0.6),
        real_pairs.cuad: (0, 0.3),
    },
}


def whole_source(source, data: Path, work: Path) -> list[Pair]:
    path = work / f"{source.__name__}.jsonl"
    if not path.exists():
        pairs = {pair for pair in source(data) if len(pair.text.split()) <= MOST_WORDS}
        write(path, sorted(pairs, key=lambda pair: (digest(pair.text), pair)))
    return [Pair(**row) for row in json_lines(path)]


def write(path: Path, pairs: list[Pair]) -> None:
    path.write_text("".join(json.dumps(pair._asdict()) + "\n" for pair in pairs), encoding="utf-8")


if __name__ == "__main__":
    data, work = map(Path, sys.argv[1:3])
    work.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[3:] or ROUNDS:
        chosen = []
        for source, (start, end) in ROUNDS[name].items():
            pairs = whole_source(source, data, work)
            part = (pairs * 2)[int(start * len(pairs)) : int(end * len(pairs))]
            words = sum(len(f"{pair.requirement} {pair.text}".split()) for pair in part)
            print(
                name,
                source.__name__,
                f"{len(part)} of {len(pairs)}, {words} words",
                dict(Counter(p.label for p in part)),
            )
            chosen += part
        write(work / f"round-{name}.jsonl", chosen)
