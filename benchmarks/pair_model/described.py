"""Real clauses for which a frontier model wrote requirements: some that a clause meets, breaks or only resembles.

Usage: python -m benchmarks.pair_model.described DATA > clauses.jsonl

That lists clauses which are not described yet. One clause thus has several labels, and only the requirement tells
them apart. The rows are kept in `data/described/` without their `text`.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from benchmarks.pair_model.common import OWN_DATA, Pair, digest, is_sealed, json_lines
from benchmarks.pair_model.real_pairs import as_subject, checklist, cuad_contracts
from benchmarks.pair_model.written_pairs import wording
from pursuant.auditing.reading import read_subject
from pursuant.documents.subject_text import SubjectText
from pursuant.scoring.windows import text_of, window_around

# No training text is about these, so that their rows of the `cuad` playbook show how a new topic is read.
LEFT_OUT = re.compile(r"first (?:refusal|offer|negotiation)|perpetu|irrevocabl", re.IGNORECASE)
BINDS = re.compile(r"\b(?:shall|will|must|may|agrees?|can|cannot|reserves?|not|no|owns?|retains?)\b", re.IGNORECASE)
# An unlabelled clause with one of these words is easily taken for a kind that it is not.
LOOKS_LIKE = re.compile(r"exclusive|terminat|liab|assign|compet|renew|title", re.IGNORECASE)
FEWEST_WORDS, MOST_WORDS = 18, 95
CONTRACTS, OF_EACH_KIND, OF_A_LOOK, OF_TERMS = 170, 22, 45, 150


@cache
def documents(data: Path) -> dict[str, dict]:
    """Leave out the sealed documents, and the contracts on which the judge is calibrated."""
    contracts = sorted(cuad_contracts(data), key=lambda row: digest("measured", row["id"]))[-CONTRACTS:]
    terms = [row for row in json_lines(data / "documents/claudette/documents.jsonl") if not is_sealed(row["id"])]
    return {f"cuad/{row['id']}": row for row in contracts} | {f"claudette/{row['id']}": row for row in terms}


@cache
def subject_of(data: Path, name: str) -> SubjectText:
    return read_subject(as_subject(name, documents(data)[name]["text"]), checklist({}))


def clauses_by_kind(data: Path) -> dict[str, list[dict]]:
    kinds = defaultdict(list)
    for name, row in documents(data).items():
        subject, at = subject_of(data, name), 0
        while at < len(subject.passages):
            window = window_around(subject.passages, at, subject.parties)
            start, end = subject.passages[window.positions[0]].start, subject.passages[window.positions[-1]].end
            labels = [own for s in row["segments"] if s["start"] < end and start < s["end"] for own in s["labels"]]
            is_usable = FEWEST_WORDS <= len(window.text.split()) <= MOST_WORDS and BINDS.search(window.text)
            if is_usable and not LEFT_OUT.search(" ".join([window.text, *labels])):
                look = LOOKS_LIKE.search(window.text)
                unlabelled = f"like {look[0].lower()}" if look else "none"
                kind = "terms" if name.startswith("claudette") else min(labels, default=unlabelled)
                kinds[kind].append({"document": name, "start": start, "end": end, "text": window.text})
            at = max(window.positions.stop, at + 1)
    return kinds


def described_clauses(data: Path) -> Iterator[Pair]:
    for path in sorted(OWN_DATA.glob("described/*.jsonl")):
        for row in json_lines(path):
            subject = subject_of(data, row["document"])
            if passages := [each for each in subject.passages if row["start"] < each.end and each.start < row["end"]]:
                text = text_of(passages, subject.parties)
                yield from (Pair(wording(each), text, each["label"]) for each in row["requirements"])


if __name__ == "__main__":
    done = {(row["document"], row["start"]) for path in OWN_DATA.glob("described/*.jsonl") for row in json_lines(path)}
    for kind, rows in clauses_by_kind(Path(sys.argv[1])).items():
        count = OF_TERMS if kind == "terms" else OF_A_LOOK if kind.startswith("like ") else OF_EACH_KIND
        new = [row for row in rows if (row["document"], row["start"]) not in done]
        print(*map(json.dumps, sorted(new, key=lambda row: digest(row["text"]))[:count]), sep="\n")
