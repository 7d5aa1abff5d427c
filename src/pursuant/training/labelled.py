"""Labelled documents, as `learn` and `eval` read them from JSON Lines."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from pursuant.auditing.reading import read_subject
from pursuant.documents.document import Passage, Source, Subject
from pursuant.errors import PursuantError
from pursuant.files import read_json_lines
from pursuant.findings import Verdict
from pursuant.graph.passages import LabelledPassages
from pursuant.language.printing import first_few
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.schema import Requirement

FILE_NAME = "documents.jsonl"
_FAIR_TAG = "1"
_NO_VALUE = "unspecified"
_Label = Annotated[str, StringConstraints(strip_whitespace=True)]


@dataclass(frozen=True, slots=True)
class Span:
    file: str
    start: int
    end: int
    verdict: Verdict

    def shared_with(self, file: str, start: int, end: int) -> int:
        return max(0, min(self.end, end) - max(self.start, start)) if file == self.file else 0

    def covers(self, passage: Passage) -> bool:
        shorter = min(self.end - self.start, passage.end - passage.start)
        return self.shared_with(passage.file, passage.start, passage.end) > shorter / 2


@dataclass(frozen=True, slots=True)
class Labelled:
    subject: Subject
    verdicts: dict[str, Verdict]
    spans: dict[str, list[Span]]
    """The evidence for each requirement that the subject was labelled against. It is empty where there is none."""


@dataclass(frozen=True, slots=True)
class LabelledSet:
    subjects: list[Labelled]
    warnings: list[str]


class _Segment(BaseModel):
    start: int
    end: int
    labels: list[_Label] = []
    tags: list[_Label] = []

    def marks(self, known: Collection[str]) -> set[str]:
        """Return those of the `known` labels that it has."""
        return {own for label in [*self.labels, *self.tags] if (own := _counts_for(label, known))}


class _DocumentLine(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    text: str
    segments: list[_Segment] = []
    verdicts: dict[_Label, Verdict] | None = None
    questions_asked: list[_Label] | None = None


def read_labelled(path: Path, rulebook: Rulebook) -> LabelledSet:
    """Read labelled documents from a JSON Lines file, or from a folder with `documents.jsonl` in it."""
    file = path / FILE_NAME if path.is_dir() else path
    if path.is_dir() and not file.exists():
        raise PursuantError(f"{path}: the folder has no {FILE_NAME}, which holds the documents with their labels.")
    lines = [_line(file, number, value) for number, value in read_json_lines(file)]
    if not lines:
        raise PursuantError(f"{file}: it holds no documents.")
    labels = {label for line in lines for segment in line.segments for label in segment.labels}
    labels |= {label for line in lines for label in line.verdicts or ()}
    tags = {tag for line in lines for segment in line.segments for tag in segment.tags}
    tied = _match_labels(labels | tags, file.resolve().parent.name, rulebook)
    if not tied:
        raise PursuantError(
            f"{file}: none of its labels ({first_few(sorted(labels)) or 'it has none'}) names a requirement of "
            f'{rulebook.content.id}. Use the ids, or give requirements aliases such as "{file.parent.name}:LABEL".'
        )
    known = {label for label, _ in tied}
    unknown = {label for label in labels if known.isdisjoint(_lineage(label))}
    ignored = first_few(sorted(unknown))
    warnings = [f"{file}: these labels name no requirement, and are left out: {ignored}."] if unknown else []
    return LabelledSet([_labelled(line, tied) for line in lines], warnings)


def evidence_of(labelled: Iterable[Labelled], rulebook: Rulebook) -> LabelledPassages:
    """Turn each span into one passage, labelled with all the requirements that it is evidence for."""
    passages = defaultdict(set)
    for each in labelled:
        texts = {document.name: document.text for document in read_subject(each.subject, rulebook).documents}
        for requirement_id, spans in each.spans.items():
            for span in spans:
                if text := texts.get(span.file, "")[span.start : span.end].strip():
                    passages[each.subject.name, text].add(requirement_id)
    return LabelledPassages.from_ids(rulebook, dict(sorted(passages.items())))


def _line(file: Path, number: int, value: object) -> _DocumentLine:
    if not isinstance(value, dict):
        raise PursuantError(f'{file}, line {number}: each line holds one object, with an "id" and a "text".')
    try:
        line = _DocumentLine.model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise PursuantError(f"{file}, line {number}: {where}: {first['msg']}.") from error
    if not line.text.strip():
        raise PursuantError(f"{file}, line {number}: the text is empty.")
    if any(not 0 <= segment.start <= segment.end <= len(line.text) for segment in line.segments):
        raise PursuantError(
            f"{file}, line {number}: a segment lies outside the text, of {len(line.text):,} characters."
        )
    return line


def _match_labels(labels: Collection[str], folder: str, rulebook: Rulebook) -> list[tuple[str, Requirement]]:
    """Match labels to requirements by the aliases for the folder's name.

    A renamed folder gets the scheme, or the ids, that fit most labels.
    """
    schemes: dict[str, list[tuple[str, Requirement]]] = defaultdict(list)
    for requirement in rulebook.requirements:
        for alias in [f":{requirement.id}", *requirement.aliases]:
            scheme, _, label = alias.partition(":")
            schemes[scheme].append((label, requirement))
    used = {
        scheme: {_counts_for(label, known) for label in labels} - {None}
        for scheme, known in ((scheme, dict(pairs)) for scheme, pairs in schemes.items())
    }
    scheme = folder if used.get(folder) else max(used, key=lambda scheme: len(used[scheme]))
    # A rulebook's ids may be words that the set was never labelled against.
    return [pair for pair in schemes[scheme] if used[scheme] and (scheme or pair[0] in used[scheme])]


def _lineage(label: str) -> list[str]:
    """Return `a.b.c`, `a.b` and `a` for `a.b.c`."""
    parts = label.split(".")
    return [".".join(parts[:length]) for length in range(len(parts), 0, -1)]


def _counts_for(label: str, known: Collection[str]) -> str | None:
    """Return the known label that one counts for: `purpose` for `purpose.marketing`, unless that is known itself.

    An unspecified value does not count for its parent.
    """
    lineage = [label] if label.endswith(f".{_NO_VALUE}") else _lineage(label)
    return next((each for each in lineage if each in known), None)


def _labelled(line: _DocumentLine, tied: list[tuple[str, Requirement]]) -> Labelled:
    name = f"{line.id}.txt"
    verdicts: dict[str, Verdict] = {}
    spans: dict[str, list[Span]] = {}
    known = dict(tied)
    marks = [segment.marks(known) for segment in line.segments]
    for label, requirement in tied:
        if line.questions_asked is not None and label not in line.questions_asked:
            continue
        stated = (line.verdicts or {}).get(label)
        usual = Verdict.VIOLATED if requirement.forbids_clauses else Verdict.SATISFIED
        stance = stated if stated in {Verdict.SATISFIED, Verdict.PARTIAL, Verdict.VIOLATED} else usual
        own = spans.setdefault(requirement.id, [])
        for segment, marked in zip(line.segments, marks, strict=True):
            if requirement.forbids_clauses and label + _FAIR_TAG in segment.tags:
                own.append(Span(name, segment.start, segment.end, Verdict.SATISFIED))
            elif label in marked:
                own.append(Span(name, segment.start, segment.end, stance or usual))
        if stated or line.verdicts is None:
            verdicts[requirement.id] = stated or (usual if own else Verdict.UNADDRESSED)
    return Labelled(Subject(line.id, (Source(name, line.text.encode(errors="replace")),)), verdicts, spans)
