"""Looks for the parts of a requirement that must each be there."""

from collections.abc import Mapping, Sequence

from pursuant.documents.document import Passage
from pursuant.language.patterns import holds_term
from pursuant.language.words import stem_line, words
from pursuant.rulebooks.schema import Element


def find_elements(elements: Sequence[Element], passages: Mapping[int, Passage]) -> dict[str, int | None]:
    """For each element that is wanted, the first of the passages that shows it. They go by their position."""
    stems = {
        at: stem_line(f"{passage.heading} {passage.with_lead_in}")
        for at, passage in passages.items()
        if elements and not passage.placeholder and not passage.is_heading
    }

    def first_with(terms: Sequence[str]) -> int | None:
        signs = [term for term in terms if not words(term)]  # Such as "@", which stands for an email address.
        for at, own in stems.items():
            if holds_term(terms, own) or any(sign in passages[at].text for sign in signs):
                return at
        return None

    return {
        each.name: first_with(each.terms or [each.name])
        for each in elements
        if (not each.applies_if or first_with(each.applies_if) is not None) and first_with(each.unless) is None
    }
