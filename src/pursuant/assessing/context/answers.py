"""Reads the user's answers: which settle their requirement outright, and which a judge has to read."""

from collections.abc import Sequence
from dataclasses import dataclass

from pursuant.assessing.context.facts_file import ANSWERS_FILE, StatedAnswer
from pursuant.assessing.policy import Policy, question_for
from pursuant.documents.document import Document, Passage, Source
from pursuant.documents.reading import read_document
from pursuant.errors import UnreadableDocument
from pursuant.language.replies import short_reply
from pursuant.language.words import plain
from pursuant.rulebooks.schema import Requirement


@dataclass(frozen=True, slots=True)
class ReadAnswer:
    given: StatedAnswer
    question: str
    passages: list[Passage]
    """What the user typed, and nothing else."""
    met: bool | None
    """What the answer comes to, if that is plain."""
    needs_reading: bool
    """Whether the judge reads it. Where `met` is False too, the judge may still find an exception in it."""


@dataclass(frozen=True, slots=True)
class Answers:
    document: Document | None
    """All that was typed, so that it can be quoted."""
    by_requirement: dict[str, ReadAnswer]
    """The last answer to each requirement of the policy."""
    further_facts: list[Passage]
    """Those that answer no question, and so are part of the scenario."""

    @property
    def for_the_judge(self) -> list[Passage]:
        read = [passage for each in self.by_requirement.values() if each.needs_reading for passage in each.passages]
        return [*self.further_facts, *read]


def read_answers(answers: Sequence[StatedAnswer], policy: Policy) -> Answers:
    given = [each for each in answers if each.is_given]
    text, spans = "", []
    for answer in given:
        said = " ".join(answer.answer.split())
        spans.append(range(len(text), len(text) + len(said)))
        text += f"{said}\n\n" if said else ""
    try:
        document = read_document(Source(ANSWERS_FILE, text.encode(errors="replace")))
    except UnreadableDocument:
        document = None
    read = Answers(document, {}, [])
    for answer, span in zip(given, spans, strict=True):
        passages = [each for each in document.passages if each.start in span] if document else []
        if not answer.requirement:
            read.further_facts.extend(passages)
        elif requirement := policy.by_id.get(answer.requirement):
            read.by_requirement[requirement.id] = _read(answer, requirement, passages)
    return read


def _read(answer: StatedAnswer, requirement: Requirement, passages: list[Passage]) -> ReadAnswer:
    question = answer.question or question_for(requirement)
    reply = short_reply(answer.answer)
    if answer.met is not None or reply == "unknown" or not passages:
        return ReadAnswer(answer, question, passages, answer.met, False)
    # A model words its own questions, and a yes to one of those may mean either.
    is_own_question = plain(question) == plain(question_for(requirement))
    if_yes = requirement.if_yes if requirement.question else "met"
    if not (reply and if_yes and is_own_question):
        return ReadAnswer(answer, question, passages, None, True)
    met = (reply == "yes") == (if_yes == "met")
    return ReadAnswer(answer, question, passages, met, reply == "no, because" and not met)
