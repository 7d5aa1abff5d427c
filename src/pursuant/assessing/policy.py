"""A rulebook as the policy graph that the gate walks."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.schema import Condition, Premise, Reference, Requirement
from pursuant.rulebooks.scoping import reasons_out_of_scope

CLOSURE_BUDGET = 16


def article_of(requirement: Requirement) -> str:
    """A requirement from a plain checklist is an article of its own."""
    return requirement.article or requirement.id


def term_of(premise: Premise) -> str:
    return premise.term or premise.id


def in_words(condition: str | Condition | None) -> str:
    if not isinstance(condition, Condition):
        return condition or ""
    return " and ".join(filter(None, [*map(in_words, condition.all), " or ".join(map(in_words, condition.any))]))


def binds(requirement: Requirement) -> bool:
    return requirement.kind in {"duty", "prohibition"}


def excludes(requirement: Requirement) -> bool:
    """Whether it is a scope rule that takes a scenario out of the rulebook."""
    return requirement.kind == "scope" and "excludes" in requirement.attributes.get("effect", ())


def relieves(requirement: Requirement) -> bool:
    return requirement.kind == "permission" or excludes(requirement)


def with_provisos(rulebook: Rulebook) -> Rulebook:
    """An `unless` becomes a permission that lifts its rule, as it does in `compile`."""
    stated = {(ref.to, in_words(each.condition)) for each in rulebook.requirements for ref in each.references}
    names, requirements = {each.id for each in rulebook.requirements}, []
    for each in rulebook.requirements:
        requirements.append(each)
        name, words = f"{each.id}-unless", in_words(each.unless)
        if words and binds(each) and (each.id, words) not in stated and name not in names:
            place = each.model_dump(include={"category", "citation", "provision", "subject"})
            lifts = [Reference(to=each.id, type="lifts")]
            requirements.append(
                Requirement(id=name, text=words, kind="permission", article=each.article, references=lifts, **place)
            )
    if len(requirements) == len(names):
        return rulebook
    return replace(rulebook, content=rulebook.content.model_copy(update={"requirements": requirements}))


class Policy:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook = with_provisos(rulebook)
        self.out_of_scope = reasons_out_of_scope(rulebook.content)
        self.requirements = [each for each in rulebook.requirements if each.id not in self.out_of_scope]
        self.by_id = {requirement.id: requirement for requirement in self.requirements}
        self.column = {requirement.id: column for column, requirement in enumerate(self.requirements)}
        self._terms = {premise.id: term_of(premise) for premise in rulebook.content.premises}

    @cached_property
    def articles(self) -> dict[str, list[Requirement]]:
        grouped = defaultdict(list)
        for requirement in self.requirements:
            grouped[article_of(requirement)].append(requirement)
        return dict(grouped)

    @cached_property
    def says_what_rules_concern(self) -> bool:
        return any(map(self.concerns, self.requirements))

    def concerns(self, requirement: Requirement) -> list[str]:
        """The terms, any one of which brings it into play. With none, it always is."""
        return [self._terms.get(name, name) for name in requirement.attributes.get("concerns", ())]

    def exceptions(self, requirement: Requirement) -> list[Requirement]:
        return [self.by_id[name] for name in self._lifted_by.get(requirement.id, ())]

    def lifted(self, exception: Requirement) -> list[Requirement]:
        return [self.by_id[name] for name, exceptions in self._lifted_by.items() if exception.id in exceptions]

    def closure(self, requirement: Requirement, budget: int = CLOSURE_BUDGET) -> list[Requirement]:
        """R(c) of equation 6. Its own exceptions come first, then permissions and then the rest, nearest first."""
        distances, frontier, distance = {requirement.id: 0}, {requirement.id}, 0
        while frontier and len(distances) <= budget:
            distance += 1
            frontier = {other for name in frontier for other in self._neighbours[name]} - distances.keys()
            distances |= dict.fromkeys(frontier, distance)
        own = self._lifted_by.get(requirement.id, ())
        reached = [each for each in self.requirements if distances.get(each.id)]
        reached.sort(key=lambda each: (each.id not in own, distances[each.id], binds(each)))
        return reached[:budget]

    @cached_property
    def _lifted_by(self) -> dict[str, list[str]]:
        lifted_by: dict[str, list[str]] = defaultdict(list)
        for source, target, kind in self._edges:
            if kind == "lifts" and source not in lifted_by[target]:
                lifted_by[target].append(source)
        return dict(lifted_by)

    @cached_property
    def _neighbours(self) -> dict[str, set[str]]:
        """References count in both directions, and rules of one provision are neighbours."""
        neighbours: dict[str, set[str]] = {name: set() for name in self.by_id}
        for source, target, _ in self._edges:
            neighbours[source].add(target)
            neighbours[target].add(source)
        together = defaultdict(set)
        for requirement in self.requirements:
            together[requirement.provision or requirement.citation or requirement.id].add(requirement.id)
        for names in together.values():
            for name in names:
                neighbours[name] |= names
        return neighbours

    @cached_property
    def _edges(self) -> list[tuple[str, str, str]]:
        """A reference to a provision leads to every rule within it."""
        within = defaultdict(list)
        for requirement in self.requirements:
            for name in dict.fromkeys([requirement.id, requirement.parent, *self._ancestors(requirement.provision)]):
                within[name].append(requirement.id)
        return [
            (requirement.id, target, reference.type)
            for requirement in self.requirements
            for reference in requirement.references
            for target in within.get(reference.to, ())
            if target != requirement.id
        ]

    def _ancestors(self, provision: str | None) -> Iterator[str]:
        seen = set()
        while provision and provision not in seen:
            seen.add(provision)
            yield provision
            provision = self._provision_parents.get(provision)

    @cached_property
    def _provision_parents(self) -> dict[str, str | None]:
        return {provision.id: provision.parent for provision in self.rulebook.content.provisions}
