"""Describes a gap for the drafters: what we ask for, the passages at fault, and our wording in their terms."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pursuant.documents.document import Passage
from pursuant.documents.subject_text import SubjectText
from pursuant.findings import Evidence, Finding, Verdict
from pursuant.language.rewording import restricts
from pursuant.language.sentence_kinds import topic_stems
from pursuant.language.sides import other_role, sided_wording
from pursuant.language.terms import in_own_terms
from pursuant.language.words import plain
from pursuant.rulebooks.schema import Requirement

_AGAINST = ("contradicts", "limits")
_FEW_STEMS = 6
_DOUBTFUL_BELOW = 0.7


@dataclass(frozen=True, eq=False)
class Gap:
    requirement: Requirement
    """The position that is offered: the preferred one or a fallback."""
    finding: Finding
    faults: list[Passage]
    """None where a clause is missing."""
    reading: SubjectText
    side: str | None
    needed: frozenset[tuple[str, int]] = frozenset()
    """The file and start of each passage that meets another of our requirements."""
    is_playbook: bool = False

    @cached_property
    def text(self) -> str:
        """The text whose terms the wording takes: the document at fault, or else all of them."""
        files = {each.file for each in self.faults[:1]}
        return "\n".join(each.text for each in self.reading.documents if each.name in files or not files)

    @cached_property
    def wording(self) -> str | None:
        """The rulebook's wording in the document's terms. A position that reads as a clause is its own wording."""
        parties, wording = self.reading.parties, self.requirement.fix or self._as_clause
        if not wording:
            return None
        return self.in_own_terms(sided_wording(plain(wording), self.side, parties.names, is_playbook=self.is_playbook))

    @property
    def is_doubtful(self) -> bool:
        """The judge may have blamed the wrong sentence, and no reviewer has looked."""
        return self.finding.ruling is None and self.finding.confidence < _DOUBTFUL_BELOW

    def is_needed(self, passage: Passage) -> bool:
        return (passage.file, passage.start) in self.needed

    def is_on_topic(self, passage: Passage) -> bool:
        """Return whether a passage shares words with the position or the worst clause. One that does not is kept."""
        own = self.requirement
        cues = " ".join(word for group in own.cues for word in group)
        worst = "" if passage is self.faults[0] else self.faults[0].text
        topic = topic_stems(" ".join(filter(None, [own.title, own.text, own.fix, own.violated_when, cues, worst])))
        stems = topic_stems(passage.text)
        return len(stems & topic) >= (1 if len(stems) <= _FEW_STEMS else 2)

    @property
    def further_faults(self) -> list[Passage]:
        """The passages at fault, besides the worst, that can be struck with nothing else lost."""
        return [each for each in self.faults[1:] if self.is_on_topic(each) and not self.is_needed(each)]

    @property
    def our_role(self) -> str | None:
        """Our side or, if none is named, the party to which the duty is owed."""
        return self.side or (self.bound_role and other_role(self.bound_role, self.reading.parties.names))

    @property
    def _as_clause(self) -> str | None:
        roles = "|".join(map(re.escape, self.reading.parties.names)) or "party"
        text = plain(self.requirement.text)
        if not re.match(
            rf"(?:(?:the )?(?:{roles})|n?either party|each party) (?:shall|must|will|may|can)\b", text, re.I
        ):
            return None
        text = re.sub(r"\bcan\b", "may", re.sub(r"\bmust\b", "shall", text)).rstrip(".") + "."
        return re.sub(rf"(?<![\w-])(?:{roles})\b", lambda role: role[0].title(), text)

    def in_own_terms(self, words: str) -> str:
        parties = self.reading.parties
        return in_own_terms(words, parties.names, self.text, parties.pronouns)

    def names_of(self, role: str) -> list[str]:
        parties = self.reading.parties
        return [role, *parties.names.get(role, []), *(each for each, own in parties.pronouns.items() if own == role)]

    @property
    def bound_role(self) -> str | None:
        """The role on which the position puts a duty."""
        roles, requirement = self.reading.parties.names, self.requirement
        if requirement.kind != "duty":
            return None
        opening = re.match(r"(?:the )?(\w+) (?!may\b|can\b)", requirement.text.lower())
        return next((each for each in (requirement.subject, opening and opening[1]) if each and each in roles), None)


def faulty_evidence(finding: Finding) -> list[Evidence]:
    """Return the quotes that have to change: those that a reviewer chose, or else those that speak against."""
    made = finding.outcome
    if made.verdict is Verdict.UNADDRESSED:
        return []
    if made is not finding and made.evidence:
        return made.evidence
    against = [each for each in finding.proof if each.role in _AGAINST]
    # A plain promise beside the worst clause is worth keeping, even if it does not go far enough.
    others = [each for each in against[1:] if each.role == "contradicts" or restricts(each.quote)]
    return [*against[:1], *others] or finding.proof[:1]


def passages_at(reading: SubjectText, spans: Sequence[tuple[str, int, int]]) -> list[Passage]:
    """Return the passages that overlap each (file, start, end), without headings."""
    found = (
        passage
        for file, start, end in spans
        for document in reading.documents
        if document.name == file
        for passage in document.passages
        if passage.start < end and start < passage.end and not passage.is_heading
    )
    return list(dict.fromkeys(found))
