"""Finds what was edited between two versions of a text. Moving, renumbering and reformatting are no edits."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np

from pursuant.documents.alignment_words import Run, compare_words, differ, wording
from pursuant.documents.document import Passage
from pursuant.documents.extraction import Block, Extraction, Page
from pursuant.documents.passages import build_document
from pursuant.findings import JudgedDocument
from pursuant.language.words import content_stems

_LEAST_ALIKE = 0.45
_SAME_PLACE_BONUS, _MOST_IN_A_PLACE = 0.35, 4
_CANDIDATES = 3


@dataclass(frozen=True, slots=True)
class Edit:
    """A passage that was added, removed or reworded."""

    old: Passage | None
    new: Passage | None
    runs: list[Run]
    """They include the lead-in of a list item, if that is not the same."""
    own_runs: list[Run]
    """Without a lead-in that was itself reworded, for a list of all edits has that one already."""


def passages_of(document: JudgedDocument) -> list[Passage]:
    """Cut the text of a saved result into passages again."""
    blocks = [Block(each.start, each.end, each.kind, each.level) for each in document.blocks]  # type: ignore[arg-type]
    pages = [Page(each.start, each.page) for each in document.blocks if each.page]
    return build_document(document.file, Extraction(document.text, blocks, pages)).passages


def find_edits(old: Sequence[Passage], new: Sequence[Passage]) -> list[Edit]:
    """List the edits in the order of the new version, with each removed passage where it used to stand."""
    before, after = _AlignedText(old), _AlignedText(new)
    places = _match_in_order(before, after)
    _match_moved(before, after)
    edited_before, edited_after = before.not_within(after), after.not_within(before)
    for left, right in _likely_pairs(before, after, places):
        if left in before.loose and right in after.loose and (left in edited_before or right in edited_after):
            _match(before, left, after, right)
    numbers = _renumbering(before, after)
    pairs: list[tuple[int | None, int | None]] = [(None, right) for right in edited_after & after.loose]
    pairs += [(left, None) for left in edited_before & before.loose]
    pairs += [
        (left, right)
        for left, right in before.partners.items()
        if before.wordings[left] != after.wordings[right] or _lead_in_changed(old[left], new[right])
    ]
    pairs.sort(key=lambda pair: (places[pair[0] or 0].start, pair[0]) if pair[1] is None else (pair[1], len(old)))
    lead_ins = set(after.lead_ins)
    edits = [
        _edit(None if left is None else old[left], None if right is None else new[right], numbers, lead_ins)
        for left, right in pairs
    ]
    return [edit for edit in edits if differ(edit.runs)]


class _AlignedText:
    """Passages go by their position. One is loose until it has a partner in the other version."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self.passages = passages
        self.wordings = [wording(passage.text) for passage in passages]
        self.lead_ins = [wording(passage.lead_in) for passage in passages]
        self.loose = set(range(len(passages)))
        self.partners: dict[int, int] = {}

    def not_within(self, other: "_AlignedText") -> set[int]:
        """Return the loose passages that are more than the other's loose text, cut up in a new way."""
        text = " ".join(words if at in other.loose else "\n" for at, words in enumerate(other.wordings))
        text = f" {text} "
        return {at for at in self.loose if f" {self.wordings[at]} " not in text}


@dataclass(frozen=True, slots=True)
class _Replacement:
    """Where the new version has something else in place of an old passage."""

    start: int
    instead: range


def _match(before: _AlignedText, left: int, after: _AlignedText, right: int) -> None:
    before.partners[left], after.partners[right] = right, left
    before.loose.remove(left)
    after.loose.remove(right)


def _match_in_order(before: _AlignedText, after: _AlignedText) -> dict[int, _Replacement]:
    old, new = (list(zip(version.lead_ins, version.wordings, strict=True)) for version in (before, after))
    places: dict[int, _Replacement] = {}
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        lefts, rights = range(old_start, old_end), range(new_start, new_end)
        if tag == "equal":
            for left, right in zip(lefts, rights, strict=True):
                _match(before, left, after, right)
        else:
            is_small = max(len(lefts), len(rights)) <= _MOST_IN_A_PLACE
            places |= dict.fromkeys(lefts, _Replacement(new_start, rights if is_small else range(0)))
    return places


def _match_moved(before: _AlignedText, after: _AlignedText) -> None:
    """Pair passages that have only moved: first under the same lead-in, and then under any."""
    for with_lead_in in (True, False):
        waiting = defaultdict(list)
        for right in sorted(after.loose, reverse=True):
            waiting[after.lead_ins[right] if with_lead_in else "", after.wordings[right]].append(right)
        for left in sorted(before.loose):
            if twins := waiting[before.lead_ins[left] if with_lead_in else "", before.wordings[left]]:
                _match(before, left, after, twins.pop())


def _likely_pairs(
    before: _AlignedText, after: _AlignedText, places: Mapping[int, _Replacement]
) -> Iterator[tuple[int, int]]:
    """List likely pairs, best first, by the Dice coefficient of their stems and by standing in the same place."""
    sizes, holders = np.ones(len(after.passages)), defaultdict(list)
    for right in after.loose:
        stems = _stems(after.wordings[right])
        sizes[right] = len(stems)
        for stem in stems:
            holders[stem].append(right)
    index = {stem: np.array(rights) for stem, rights in holders.items()}
    scored = []
    for left in before.loose:
        stems, scores = _stems(before.wordings[left]), np.zeros(len(sizes))
        for stem in stems & index.keys():
            scores[index[stem]] += 2
        scores /= sizes + len(stems)
        scores[list(places[left].instead)] += _SAME_PLACE_BONUS
        alike = sorted((-scores[right], left, int(right)) for right in np.flatnonzero(scores >= _LEAST_ALIKE))
        scored += alike[:_CANDIDATES]
    return ((left, right) for _, left, right in sorted(scored))


def _stems(words: str) -> set[str]:
    return set(content_stems(words) or [words])


def _renumbering(before: _AlignedText, after: _AlignedText) -> set[tuple[str, str]]:
    """Return the old and the new number of each clause, and of the sections above it."""
    numbers = set()
    for left, right in before.partners.items():
        old, new = (re.findall(r"\d+", each.clause) for each in (before.passages[left], after.passages[right]))
        numbers |= {(".".join(old[:depth]), ".".join(new[:depth])) for depth in range(1, len(old) + 1)}
    return numbers


def _lead_in_changed(old: Passage, new: Passage) -> bool:
    """Check whether an item moved, as from under "may:" to "shall not:". Not every format shows a lead-in."""
    return (
        bool(old.lead_in and new.lead_in)
        and old.lead_in != new.lead_in
        and wording(old.lead_in) != wording(new.lead_in)
    )


def _edit(old: Passage | None, new: Passage | None, numbers: set[tuple[str, str]], new_lead_ins: set[str]) -> Edit:
    own = compare_words(old.text if old else "", new.text if new else "", numbers)
    if not (old and new and _lead_in_changed(old, new)):
        return Edit(old, new, own, own)
    whole = compare_words(old.with_lead_in, new.with_lead_in, numbers)
    changed_lists = wording(old.lead_in) in new_lead_ins
    return Edit(old, new, whole, whole if changed_lists else own)
