"""Acts on what a subject shows about itself: which conditional duties apply, its age, and which cautions it gets."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from pursuant.documents.document import Passage
from pursuant.findings import Finding, Verdict
from pursuant.language.patterns import holds_term, locate_term
from pursuant.language.words import stem_line
from pursuant.rulebooks.schema import Caution, Requirement
from pursuant.verdicts.dates import check_age
from pursuant.verdicts.finding import REVIEW_BELOW, cite, with_step

# Words decided that the duty applies, so a person checks it.
_MOST_CONFIDENCE = REVIEW_BELOW - 0.05
_DENIALS = {"no", "not", "never", "neither", "nor", "t", "whether"}
_RIGHTS = {"right", "ask", "request"}
_WORDS_DENIED = 7


def apply_conditions(
    requirements: Iterable[Requirement],
    findings: Mapping[str, Finding],
    passages: Sequence[Passage],
    today: date | None = None,
) -> dict[str, Finding]:
    """Apply each requirement's `applies_if` and `max_age` to the findings of any judge."""
    checked = dict(findings)
    for requirement in requirements:
        finding = findings[requirement.id]
        if requirement.applies_if and finding.verdict is Verdict.UNADDRESSED and not finding.gap:
            finding = _gap_if_shown(requirement, finding, _searched(requirement, findings, passages))
        checked[requirement.id] = check_age(requirement, finding, passages, today or date.today())
    return checked


def cautions_for(cautions: Iterable[Caution], passages: Sequence[Passage]) -> list[str]:
    """Return the text of each caution whose terms the subject holds."""
    return [caution.text for caution in cautions if _holds_any(passages, caution.terms)]


def _searched(
    requirement: Requirement, findings: Mapping[str, Finding], passages: Sequence[Passage]
) -> Sequence[Passage]:
    """Return the paragraphs that are quoted for the requirements in `applies_in`, or else all passages."""
    if not requirement.applies_in:
        return passages
    judged = [findings[name] for name in requirement.applies_in if name in findings]
    quoted = {(each.file, each.start) for finding in judged for each in finding.proof}
    paragraphs = {(each.file, each.block) for each in passages if (each.file, each.start) in quoted}
    return [each for each in passages if (each.file, each.block) in paragraphs]


def _gap_if_shown(requirement: Requirement, finding: Finding, passages: Sequence[Passage]) -> Finding:
    shows = next((each for each in passages if _affirms(stem_line(each.text), requirement.applies_if)), None)
    if shows is None or _holds_any(passages, requirement.applies_unless):
        return finding
    others = [each for each in finding.evidence if (each.file, each.start) != (shows.file, shows.start)]
    update = {
        "gap": True,
        "why": f"The first passage quoted shows that this applies. {finding.why}",
        "confidence": min(finding.confidence, _MOST_CONFIDENCE),
        "needs_review": True,
        "evidence": [cite(shows, "nearest"), *others],
        "question": None,
    }
    return with_step(finding.model_copy(update=update), "A passage holds a term of `applies_if`, so silence is a gap.")


def _affirms(stems: str, terms: Iterable[str]) -> bool:
    """Return whether a term is stated as a fact, unlike in "we never sell data" and "you may ask what we sell"."""
    openings = (stems[:at].split() for term in terms if (at := locate_term(term, stems)) is not None)
    return any(_DENIALS.isdisjoint(before[-_WORDS_DENIED:]) and _RIGHTS.isdisjoint(before) for before in openings)


def _holds_any(passages: Iterable[Passage], terms: Sequence[str]) -> bool:
    return bool(terms) and any(holds_term(terms, stem_line(passage.text)) for passage in passages)
