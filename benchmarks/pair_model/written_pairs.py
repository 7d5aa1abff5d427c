"""Training pairs on model-written text."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.pair_model.common import (
    CUTS_DOWN,
    GOES_AGAINST,
    LABELS,
    MEETS,
    OWN_DATA,
    UNRELATED,
    Pair,
    digest,
    json_lines,
    pick,
)
from benchmarks.pair_model.real_pairs import ENCODER
from pursuant.language.parties import Parties
from pursuant.language.words import plain
from pursuant.rulebooks.loading import load_rulebook
from pursuant.scoring.scorer import as_ban, statement_of

LABEL_OF = {"satisfied": MEETS, "partial": CUTS_DOWN, "violated": GOES_AGAINST}
# How many of each rulebook's examples are used: one in so many.
EXAMPLE_RULEBOOKS = {"gdpr-dpa": 2, "gdpr-notice": 6, "ccpa-notice": 5, "nda": 6, "unfair-terms": 6, "esrs": 6}


def nearest_others(texts: list[str], requirements: list[str], named: list[set[int]]) -> list[list[int]]:
    """For each text, the two requirements that are most like it among those that it does not address."""
    likeness = ENCODER.encode(texts) @ ENCODER.encode(requirements).T
    return [
        [int(column) for column in np.argsort(-row) if column not in own][:2]
        for row, own in zip(likeness, named, strict=True)
    ]


def examples(_: Path) -> Iterator[Pair]:
    """The built-in rulebooks' own examples."""
    for name, one_in in EXAMPLE_RULEBOOKS.items():
        rulebook = load_rulebook(name)
        parties = Parties(rulebook.content.parties)
        for group in rulebook.example_sets:
            texts = {each.id: each.text for each in rulebook.requirements if each.id in group.requirement_ids}
            ids, wordings = list(texts), list(texts.values())
            chosen = [each for each in group.examples if digest(each.text) % one_in == 0]
            named = [{ids.index(own) for own in each.requirement_ids} for each in chosen]
            others = nearest_others([each.text for each in chosen], wordings, named)
            for example, near in zip(chosen, others, strict=True):
                text = parties.as_titles(
                    plain(f"{example.heading}. {example.text}" if example.heading else example.text)
                )
                own = [(texts[i], label) for verdict, label in LABEL_OF.items() for i in getattr(example, verdict)]
                if own:
                    requirement, label = pick(own, text)
                    yield Pair(requirement, text, label)
                if not own or digest(text) % 4 == 0:
                    yield Pair(wordings[pick(near, text)], text, UNRELATED)


def wording(row: dict) -> str:
    """Some bans lose their "No", as in a column of red flags, so that the model learns the mark that replaces it."""
    text = row["requirement"]
    if row["reading"] != "bans":
        return plain(text)
    is_bare = text.startswith("No ") and len(text.split()) < 8 and digest(text) % 5 == 0
    return as_ban(text[3:].capitalize() if is_bare else text)


def positions(_: Path) -> Iterator[Pair]:
    for path in sorted(OWN_DATA.glob("positions/*.jsonl")):
        for row in json_lines(path):
            yield from (Pair(wording(row), plain(text), label) for label in LABELS for text in row[label])


def described_paragraphs(_: Path) -> Iterator[Pair]:
    """Paragraphs with requirements of their own, and one edit that changes a label or only seems to."""
    for path in sorted(OWN_DATA.glob("paragraphs/*.jsonl")):
        for row in json_lines(path):
            requirements, edited = row["requirements"], plain(_edited(row["text"], row["edit"]))
            yield from (Pair(wording(each), plain(row["text"]), each["label"]) for each in requirements)
            yield from (Pair(wording(requirements[int(at)]), edited, own) for at, own in row["edit"]["labels"].items())


def agreements(_: Path) -> Iterator[Pair]:
    """Paragraphs that are labelled against a whole rulebook, each with edits that keep or change its labels."""
    for path in sorted(OWN_DATA.glob("agreements/*.jsonl")):
        rulebook = load_rulebook(path.name.partition(".")[0])
        texts, parties = {each.id: each.text for each in rulebook.requirements}, Parties(rulebook.content.parties)
        rows = list(json_lines(path))
        ids = [name for name in texts if any(name in _labels(row) for row in rows)]
        named = [{ids.index(name) for name in _labels(row)} for row in rows]
        others = nearest_others([row["text"] for row in rows], [texts[name] for name in ids], named)
        for row, near in zip(rows, others, strict=True):
            own = _labels(row)
            versions = [(row["text"], own | {ids[column]: UNRELATED for column in near})]
            for edit in row.get("edits", []):
                edited = _edited(row["text"], edit)
                # One duty that the edit leaves alone shows that a fault is not the whole paragraph's.
                kept = dict([pick(sorted(own.items()), edited)]) if own else {}
                versions.append((edited, kept | _labels(edit)))
            for text, labels in versions:
                shown = f"{row['heading']}. {text}" if row.get("heading") and digest(text) % 4 else text
                yield from (Pair(texts[name], parties.as_titles(plain(shown)), label) for name, label in labels.items())


def near_misses(_: Path) -> Iterator[Pair]:
    """Paragraphs that are also labelled with the requirements for which they could be mistaken."""
    for path in sorted(OWN_DATA.glob("near_misses/*.jsonl")):
        rulebook = load_rulebook(path.name.partition(".")[0])
        texts = {each.id: statement_of(each) for each in rulebook.requirements}
        parties = Parties(rulebook.content.parties)
        for row in json_lines(path):
            versions = [(row["text"], row), *((_edited(row["text"], edit), edit) for edit in row.get("edits", []))]
            for text, labelled in versions:
                shown = parties.as_titles(plain(text))
                yield from (Pair(texts[name], shown, label) for name, label in _labels(labelled).items())


def neighbouring_duties(_: Path) -> Iterator[Pair]:
    """An example of `gdpr-dpa` against its own requirement, and against one that is worded much like it."""
    rulebook = load_rulebook("gdpr-dpa")
    parties = Parties(rulebook.content.parties)
    for group in rulebook.example_sets:
        texts = {each.id: each.text for each in rulebook.requirements if each.id in group.requirement_ids}
        ids, wordings = list(texts), list(texts.values())
        chosen = [each for each in group.examples if each.satisfied]
        named = [{ids.index(own) for own in each.requirement_ids} for each in chosen]
        others = nearest_others([texts[each.satisfied[0]] for each in chosen], wordings, named)
        for example, near in zip(chosen, others, strict=True):
            text = parties.as_titles(plain(example.text))
            yield Pair(texts[example.satisfied[0]], text, MEETS)
            if near:
                yield Pair(wordings[pick(near, text)], text, UNRELATED)


def scenarios(_: Path) -> Iterator[Pair]:
    """Twins that differ in the deciding fact, and versions that are silent on it."""
    return _by_requirement_id("scenarios")


def clauses(_: Path) -> Iterator[Pair]:
    """Clauses on a built-in rulebook's requirements that differ in a few words."""
    return _by_requirement_id("clauses")


def scenarios_on_other_rules(_: Path) -> Iterator[Pair]:
    """A lawful scenario against the likeliest rule of another article, as the gate of `assess` would offer it."""
    rules = load_rulebook("gdpr").requirements
    articles = {each.id: each.article for each in rules}
    rows = list(json_lines(OWN_DATA / "scenarios" / "gdpr.jsonl"))
    # Breaking one of the principles or lacking a legal basis goes with too much else to be called unrelated.
    own = [
        {n for n, each in enumerate(rules) if each.article in {articles[row["requirement"]], "5", "6"}} for row in rows
    ]
    texts = [plain(row["meets"][0]) for row in rows]
    for text, near in zip(texts, nearest_others(texts, [each.text for each in rules], own), strict=True):
        yield Pair(rules[near[-1]].text, text, UNRELATED)


def _by_requirement_id(folder: str) -> Iterator[Pair]:
    for path in sorted(OWN_DATA.glob(f"{folder}/*.jsonl")):
        texts = {each.id: each.text for each in load_rulebook(path.stem).requirements}
        for row in json_lines(path):
            yield from (Pair(texts[row["requirement"]], plain(text), label) for label in LABELS for text in row[label])


def _edited(text: str, edit: dict) -> str:
    return text.replace(edit["old"], edit["new"], 1) if edit["old"] else f"{text} {edit['new']}"


def _labels(row: dict) -> dict[str, str]:
    return {name: label for label in LABELS for name in row.get(label, [])}
