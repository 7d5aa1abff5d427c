"""Everything that a rulebook's heads learn from, as one table of passages."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

from pursuant.auditing.reading import read_subject
from pursuant.documents.document import Passage
from pursuant.errors import PursuantError
from pursuant.findings import Verdict
from pursuant.language.parties import Parties
from pursuant.language.words import plain
from pursuant.models.encoder import Encoder
from pursuant.models.features import Features
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.scoring.scorer import Stance
from pursuant.scoring.windows import ruling_key, window_around
from pursuant.training.labelled import Labelled

UNKNOWN, UNRELATED, SATISFIED, PARTIAL, VIOLATED = range(-1, 4)
EXAMPLE = -1
LABELS = {Verdict.SATISFIED: SATISFIED, Verdict.PARTIAL: PARTIAL, Verdict.VIOLATED: VIOLATED}
_STANCES = {SATISFIED: Stance.MEETS, PARTIAL: Stance.CUTS_DOWN, VIOLATED: Stance.GOES_AGAINST}


@dataclass(frozen=True)
class Table:
    passages: list[Passage]
    features: list[Features]
    labels: NDArray[np.int8]
    """Passages by requirements."""
    subjects: NDArray[np.intp]
    """For each passage, the position of its subject in `verdicts`, or `EXAMPLE`."""
    verdicts: list[dict[str, Verdict]]

    @classmethod
    def from_labelled(cls, rulebook: Rulebook, labelled: Iterable[Labelled], encoder: Encoder) -> Self:
        rows = _Rows(rulebook, encoder)
        rows.add_examples()
        for each in labelled:
            rows.add_subject(each)
        return cls(rows.passages, rows.features, np.vstack(rows.labels), np.array(rows.subjects), rows.verdicts)

    def rulings(self, column: int) -> dict[int, int]:
        """Return `Head.rulings` for one requirement. A paragraph whose labels disagree is left out."""
        stances = defaultdict(set)
        for subject in range(len(self.verdicts)):
            rows = np.flatnonzero(self.subjects == subject)
            passages = [self.passages[row] for row in rows]
            for at in np.flatnonzero(self.labels[rows, column] > UNRELATED):
                key = ruling_key(passages, window_around(passages, int(at), Parties({})))
                stances[key].add(_STANCES[self.labels[rows[at], column]])
        return {key: int(own.pop()) for key, own in stances.items() if len(own) == 1}

    def opens_a_list(self) -> NDArray[np.bool_]:
        """Check whether a passage is a list's lead-in, which labellers mark though it says nothing alone."""
        opens = [item.lead_in.endswith(passage.text) for passage, item in pairwise(self.passages)]
        return np.array([*opens, False])


@dataclass
class _Rows:
    rulebook: Rulebook
    encoder: Encoder
    passages: list[Passage] = field(default_factory=list)
    features: list[Features] = field(default_factory=list)
    labels: list[NDArray[np.int8]] = field(default_factory=list)
    subjects: list[int] = field(default_factory=list)
    verdicts: list[dict[str, Verdict]] = field(default_factory=list)

    def add_examples(self) -> None:
        ids = [requirement.id for requirement in self.rulebook.requirements]
        for group in self.rulebook.example_sets:
            labelled = [
                {name: label for verdict, label in LABELS.items() for name in getattr(example, verdict)}
                for example in group.examples
            ]
            passages = [_passage(example.text, example.heading) for example in group.examples]
            silence = {name: UNRELATED if name in group.requirement_ids else UNKNOWN for name in ids}
            self._add(passages, [[own.get(name, silence[name]) for name in ids] for own in labelled])
        # A requirement's own examples say nothing certain about the others, but are mostly unrelated to them.
        own_labels: dict[str, dict[str, int]] = defaultdict(dict)
        for requirement in self.rulebook.requirements:
            if requirement.tightens:
                continue
            own_labels[requirement.text][requirement.id] = SATISFIED
            for verdict, label in (*LABELS.items(), ("unrelated", UNRELATED)):
                for text in getattr(requirement.examples, verdict):
                    own_labels[text][requirement.id] = label
        self._add([*map(_passage, own_labels)], [[own.get(n, UNRELATED) for n in ids] for own in own_labels.values()])

    def add_subject(self, labelled: Labelled) -> None:
        reading = read_subject(labelled.subject, self.rulebook)
        if reading.errors:
            raise PursuantError(reading.errors[0])
        labels = np.full((len(reading.passages), len(self.rulebook.requirements)), UNKNOWN, dtype=np.int8)
        for column, requirement in enumerate(self.rulebook.requirements):
            spans = labelled.spans.get(requirement.id)
            if spans or (spans is not None and labelled.verdicts.get(requirement.id) not in LABELS):
                labels[:, column] = UNRELATED
            for span in spans or ():
                labels[[span.covers(passage) for passage in reading.passages], column] = LABELS[span.verdict]
        self._add(reading.passages, labels, reading.parties, len(self.verdicts))
        self.verdicts.append(labelled.verdicts)

    def _add(
        self,
        passages: list[Passage],
        labels: Sequence[Sequence[int]] | NDArray[np.int8],
        parties: Parties | None = None,
        subject: int = EXAMPLE,
    ) -> None:
        parties = parties or Parties(self.rulebook.content.parties)
        vectors = self.encoder.encode([passage.text for passage in passages])
        self.passages += passages
        self.features += [Features.from_passage(*pair, parties) for pair in zip(passages, vectors, strict=True)]
        self.labels.append(np.array(labels, dtype=np.int8).reshape(len(passages), len(self.rulebook.requirements)))
        self.subjects += [subject] * len(passages)


def _passage(text: str, heading: str | None = None) -> Passage:
    return Passage("", 0, len(text), text, plain(text), heading=plain(heading or ""))
