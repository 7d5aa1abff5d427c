"""Applies a user's corrections and answers to a context graph."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pursuant.assessing.context.clauses import Clause
from pursuant.assessing.context.extraction import fact_of
from pursuant.assessing.context.facts_file import ANSWERS_FILE, Answer, FactsFile, StatedEntity
from pursuant.assessing.context.graph import ContextGraph, Scenario
from pursuant.assessing.context.hypernyms import Vocabulary
from pursuant.assessing.policy import Policy
from pursuant.documents.document import Document, Passage, Source
from pursuant.documents.reading import read_document
from pursuant.errors import PursuantError, UnreadableDocument
from pursuant.findings import Entity, Fact, Hypernym
from pursuant.language.words import mentions, plain
from pursuant.rulebooks.yaml_file import suggestion

_BARE = {True: "This requirement is met.", False: "This requirement is not met."}


@dataclass(frozen=True, slots=True)
class Answers:
    """The user's answers as a document, so that they are read and quoted like the scenario."""

    document: Document | None
    passages: dict[str, list[Passage]]
    """By requirement."""


def check_corrections(corrections: FactsFile, policy: Policy, vocabulary: Vocabulary) -> None:
    for answer in corrections.answers:
        if answer.requirement and answer.requirement not in policy.by_id:
            hint = suggestion(answer.requirement, policy.by_id)
            raise PursuantError(f'An answer names "{answer.requirement}", which is no requirement in scope.{hint}')
        if answer.met is not None and not answer.requirement:
            raise PursuantError("An answer with `met` needs the `requirement` that it settles.")
    for entity in corrections.entities:
        for term in sorted(set(entity.hypernyms) - vocabulary.terms):
            hint = suggestion(term, vocabulary.terms)
            raise PursuantError(f'The hypernym "{term}" of "{entity.name}" is no term of the rulebook.{hint}')


def read_answers(answers: Sequence[Answer]) -> Answers:
    text, spans = "", []
    for answer in answers:
        if said := " ".join(answer.answer.split()) or ("" if answer.met is None else _BARE[answer.met]):
            spans.append((answer.requirement, range(len(text), len(text) + len(said))))
            text += f"{said}\n\n"
    try:
        document = read_document(Source(ANSWERS_FILE, text.encode(errors="replace")))
    except UnreadableDocument:
        return Answers(None, {})
    passages: dict[str, list[Passage]] = defaultdict(list)
    for requirement, span in spans:
        if requirement:
            passages[requirement] += [passage for passage in document.passages if passage.start in span]
    return Answers(document, dict(passages))


def corrected(passages: list[Passage], graph: ContextGraph, corrections: FactsFile, answers: Answers) -> Scenario:
    entities = {entity.name.lower(): entity for entity in graph.entities}
    for stated in corrections.entities:
        entities[stated.name.lower()] = _entity(stated, entities.get(stated.name.lower()))
    stated_facts = {plain(sentence.quote): sentence.facts for sentence in corrections.sentences}
    extracted = defaultdict(list)
    for fact in graph.facts:
        extracted[fact.evidence.file, fact.evidence.start].append(fact)
    facts: list[Fact] = []
    for passage in passages:
        own = extracted[passage.file, passage.start]
        if (stated_own := stated_facts.get(plain(passage.quote))) is not None:
            own = [_fact(Clause(**each.model_dump()), passage, own, list(entities.values())) for each in stated_own]
        facts += own
    before, after = (
        {each.term for one in group for each in one.hypernyms} for group in (graph.entities, entities.values())
    )
    answered = {name: [passages.index(passage) for passage in own] for name, own in answers.passages.items()}
    return Scenario(passages, ContextGraph(list(entities.values()), facts), answered, frozenset(before - after))


def unused_corrections(passages: Sequence[Passage], corrections: FactsFile) -> list[str]:
    quotes = {plain(passage.quote) for passage in passages}
    return [
        f'The facts file has a sentence that the scenario no longer has, and it was left out: "{sentence.quote[:80]}"'
        for sentence in corrections.sentences
        if plain(sentence.quote) not in quotes
    ]


def _entity(stated: StatedEntity, extracted: Entity | None) -> Entity:
    known = {hypernym.term: hypernym for hypernym in extracted.hypernyms} if extracted else {}
    hypernyms = [known.get(term) or Hypernym(term=term, score=1.0, strong=True) for term in stated.hypernyms]
    return Entity(name=extracted.name if extracted else stated.name, type=stated.type, hypernyms=hypernyms)


def _fact(clause: Clause, passage: Passage, extracted: Sequence[Fact], entities: Sequence[Entity]) -> Fact:
    for fact in extracted:
        if Clause(fact.subject, fact.predicate, fact.object, fact.status) == clause:
            return fact
    statement = f"{clause.subject} {clause.predicate} {clause.object}"
    return fact_of(
        clause, passage, [each.name for each in entities if mentions(statement, [each.name])], corrected=True
    )
