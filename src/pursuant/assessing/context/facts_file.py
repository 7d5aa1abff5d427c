"""The file in which a user corrects a scenario's facts and answers its open questions."""

from pathlib import Path
from typing import Self

import yaml
from pydantic import Field

from pursuant.documents.document import SubjectOptions
from pursuant.files import write_whole
from pursuant.findings import EntityType, FactStatus, Result
from pursuant.rulebooks.schema import Entry, Text, Texts
from pursuant.rulebooks.yaml_file import YamlFile

FORMAT = 2
"""Format 2 added `by`."""
ANSWERS_FILE = "answers.txt"
"""What quotes from the user's answers name as their file."""

_GUIDE = """\
# Correct what is wrong, then run again with --facts and this file.
# answers: write yes, no, or a whole sentence. Add `met: true` or `met: false` to settle the requirement yourself.
# sentences: a status is done, planned, negated or unknown. A negated fact is worded as if it held.
# entities: hypernyms are terms of the rulebook. Remove those that do not fit.
# Add `by: NAME` to any of these, and the memo says who made the correction.
"""


class StatedAnswer(Entry):
    requirement: Text | None = None
    """The one whose question it answers. With none, it is simply a further fact."""
    question: str = ""
    answer: str = ""
    met: bool | None = None
    by: str = ""

    @property
    def is_given(self) -> bool:
        return bool(self.answer.strip()) or self.met is not None


class StatedFact(Entry):
    subject: str = ""
    predicate: str = ""
    object: str = ""
    status: FactStatus = "done"


class Sentence(Entry):
    quote: Text
    facts: list[StatedFact] = Field(default=[])
    by: str = ""


class StatedEntity(Entry):
    name: Text
    type: EntityType = "other"
    hypernyms: Texts = Field(default=[])
    by: str = ""


class FactsFile(Entry):
    """Whatever it leaves out is extracted as usual."""

    format: int = Field(default=FORMAT, ge=1, le=FORMAT)
    answers: list[StatedAnswer] = Field(default=[])
    sentences: list[Sentence] = Field(default=[])
    entities: list[StatedEntity] = Field(default=[])

    @classmethod
    def from_options(cls, options: SubjectOptions) -> Self:
        return cls.model_validate_json(options.corrections) if options.corrections else cls()

    def as_options(self) -> SubjectOptions:
        """Return the options of a scenario that has these corrections."""
        is_empty = not (self.answers or self.sentences or self.entities)
        return SubjectOptions(corrections="" if is_empty else self.model_dump_json())


def read_facts(path: Path) -> FactsFile:
    return YamlFile.from_path(path).parse(FactsFile)


def write_facts(result: Result, earlier: FactsFile, path: Path) -> None:
    """Write the answers given so far, the questions that are now open, and the facts as they were read."""
    given = [answer for answer in earlier.answers if answer.is_given]
    answered = {answer.requirement for answer in given}
    asked = [
        StatedAnswer(requirement=each.requirement, question=each.question)
        for each in result.questions
        if each.requirement not in answered
    ]
    authors = {each.quote: each.by for each in earlier.sentences} | {each.name: each.by for each in earlier.entities}
    left_out = {" ".join(each.about.split()) for each in result.corrections if each.kind == "fact"}
    quotes = {each.quote: each for each in earlier.sentences if not each.facts and each.quote in left_out}
    for fact in result.facts:
        if fact.evidence.file != ANSWERS_FILE:
            quote = " ".join(fact.evidence.quote.split())
            stated = StatedFact(**fact.model_dump(include=set(StatedFact.model_fields)))
            sentence = quotes.setdefault(quote, Sentence(quote=quote, facts=[], by=authors.get(quote, "")))
            if stated not in sentence.facts:
                sentence.facts.append(stated)
    entities = [
        StatedEntity(
            name=each.name,
            type=each.type,
            hypernyms=[one.term for one in each.hypernyms],
            by=authors.get(each.name, ""),
        )
        for each in result.entities
    ]
    content = FactsFile(answers=[*given, *asked], sentences=list(quotes.values()), entities=entities)
    fields = content.model_dump(exclude_none=True)
    for entry in [*fields["answers"], *fields["sentences"], *fields["entities"]]:
        if not entry["by"]:
            del entry["by"]
    text = yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=120)
    write_whole(path, (_GUIDE + text).encode())
