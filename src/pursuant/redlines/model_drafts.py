"""Has a language model fit an edit to the clause. It is told the position that is offered, and no other tier."""

from collections.abc import Sequence
from typing import Any

from pursuant.documents.document import Passage
from pursuant.findings import Evidence
from pursuant.language.terms import defined_terms
from pursuant.language.words import plain
from pursuant.llm.asking import BadAnswer, Question, ask
from pursuant.llm.prompts import render
from pursuant.llm.protocol import Client, Failure, Pending, Request
from pursuant.llm.schemas import STRING, array, choice, record
from pursuant.redlines.candidates import Candidate
from pursuant.redlines.gaps import Gap, passages_at
from pursuant.redlines.passage_changes import changed
from pursuant.redlines.placement import Placer
from pursuant.redlines.splices import tidy

_MOST_PASSAGES, _NEIGHBOURS, _ANSWER_TOKENS = 30, 3, 1500


def model_edits(
    client: Client, gaps: Sequence[tuple[Gap, Sequence[Evidence]]], placer: Placer
) -> list[Candidate | Failure | Pending]:
    """Ask for one edit a gap. Each gap comes with the evidence of related requirements, which places a new clause."""
    return ask(client, [_question(gap, kin, placer) for gap, kin in gaps])


def _question(gap: Gap, kin: Sequence[Evidence], placer: Placer) -> Question[Candidate]:
    passages = {f"P{number}": passage for number, passage in enumerate(_shown(gap), 1)}
    context = {"parties": gap.reading.parties, "terms": defined_terms(gap.text), "sections": placer.sections}
    user = render(__package__, "draft", gap=gap, passages=passages, **context)
    edit = record(passage=choice(passages or ["none"]), new_text=STRING)
    schema = record(edits=array(edit), new_clause=STRING, section=choice([*placer.sections, "none"]), comment=STRING)

    def check(answer: Any) -> Candidate:
        texts = {each["passage"]: tidy(each["new_text"]) for each in answer["edits"] if each["passage"] in passages}
        changes = [
            changed(passages[label], new) for label, new in texts.items() if plain(new) != plain(passages[label].quote)
        ]
        if wording := tidy(answer["new_clause"]):
            nearest = [each for each in gap.finding.evidence if each.role == "nearest"]
            clause = placer.in_section(answer["section"], gap.requirement, wording) or (
                placer.beside(gap.faults[0], gap.requirement, wording)
                if gap.faults
                else placer.new_clause(gap.requirement, wording, nearest, kin)
            )
            changes += [clause] if clause else []
        if not changes:
            raise BadAnswer("it changes nothing. Reword a passage, or give a new clause")
        return Candidate("model", changes, tidy(answer["comment"]), is_sure=True)

    return Question(Request("redline", render(__package__, "draft_system"), user, schema, _ANSWER_TOKENS), check)


def _shown(gap: Gap) -> list[Passage]:
    """Return the passages at fault and the other evidence, with their neighbours, in the document's order."""
    passages = [passage for document in gap.reading.documents for passage in document.passages]
    cited = passages_at(gap.reading, [(each.file, each.start, each.end) for each in gap.finding.evidence])
    positions = [passages.index(each) for each in dict.fromkeys([*gap.faults, *cited])]
    near = [at + step * sign for step in range(_NEIGHBOURS + 1) for at in positions for sign in (1, -1)]
    usable = [at for at in dict.fromkeys(near) if 0 <= at < len(passages) and not passages[at].is_heading]
    return [passages[at] for at in sorted(usable[:_MOST_PASSAGES])]
