"""Corrupts a policy graph, to show that the scores notice."""

from random import Random

from pursuant.rulebooks.schema import Reference, Requirement, RulebookFile

_FIELDS = ("subject", "condition", "constraint", "context")


def corrupt(content: RulebookFile, delta: float, random: Random) -> RulebookFile:
    """Delete a share `delta` of the edges, add false ones, and swap fields. A rule goes with its DERIVES edge."""
    kept = [requirement for requirement in content.requirements if random.random() >= delta]
    return content.model_copy(update={"requirements": [_corrupted(each, content, delta, random) for each in kept]})


def _corrupted(requirement: Requirement, content: RulebookFile, delta: float, random: Random) -> Requirement:
    references = [reference for reference in requirement.references if random.random() >= delta]
    if random.random() < delta:
        references.append(Reference(to=random.choice(content.provisions).id))
    swapped = {
        field: getattr(random.choice(content.requirements), field) for field in _FIELDS if random.random() < delta
    }
    return requirement.model_copy(update={"references": references, **swapped})
