"""Presents a rulebook as GraphCompliance's policy graph."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from pursuant.findings import Finding, Verdict
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.schema import Premise, Requirement
from pursuant.rulebooks.scoping import reasons_out_of_scope
from pursuant.verdicts.rule_links import RuleLinks, article_of, binds, with_provisos

CLOSURE_BUDGET = 16


def term_of(premise: Premise) -> str:
    return premise.term or premise.id


def question_for(requirement: Requirement) -> str:
    return requirement.question or f"Is this met? {requirement.text}"


def laws_of(rulebook: Rulebook) -> list[str]:
    return list(dict.fromkeys(each.law for each in rulebook.requirements if each.law))


class Policy:
    def __init__(self, rulebook: Rulebook, law: str | None = None) -> None:
        """With `law`, take that law's part of the rulebook. What names no law goes with the first."""
        self.rulebook = rulebook = with_provisos(rulebook)
        content, first = rulebook.content, next(iter(laws_of(rulebook)), None)
        self.law = law
        self.title = law or content.title or content.id
        self.out_of_scope = reasons_out_of_scope(content)
        self.listed = [each for each in rulebook.requirements if law in {None, self._law_of(each) or first}]
        self.requirements = [each for each in self.listed if each.id not in self.out_of_scope]
        self.premises = [each for each in content.premises if law in {None, each.law or first}]
        shown = {each.shows for each in self.requirements}
        self.classifications = [each for each in content.classifications if shown.intersection(each.classes)]
        self.by_id = {requirement.id: requirement for requirement in self.requirements}
        self.column = {requirement.id: column for column, requirement in enumerate(self.requirements)}
        self.links = RuleLinks(self.requirements, content.provisions)
        self._terms = {premise.id: term_of(premise) for premise in self.premises}
        self.terms = {*self._terms.values(), *(each.subject for each in self.requirements if each.subject)}

    def _law_of(self, requirement: Requirement) -> str | None:
        """Return its law. An exception that names none belongs to that of the rule that it lifts."""
        lifted = {each.to for each in requirement.references if each.type == "lifts"}
        if requirement.law or not lifted:
            return requirement.law
        return next((each.law for each in self.rulebook.requirements if each.id in lifted), None)

    @cached_property
    def articles(self) -> dict[str, list[Requirement]]:
        grouped = defaultdict(list)
        for requirement in self.requirements:
            grouped[article_of(requirement)].append(requirement)
        return dict(grouped)

    @cached_property
    def classifying(self) -> list[Requirement]:
        """Return the rules that put a scenario in a class, or on which other rules depend."""
        needed = {name for each in self.requirements for name in each.only_for}
        return [each for each in self.requirements if each.shows or each.id in needed]

    def rivals(self, requirement: Requirement) -> list[Requirement]:
        """For a rule that shows a role, or another class with no default, return the rules that show the others."""
        classes = {
            name
            for each in self.classifications
            if not each.otherwise and requirement.shows in each.classes
            for name in each.classes
        }
        return [each for each in self.classifying if each.shows in classes - {requirement.shows}]

    def concerns(self, requirement: Requirement) -> list[str]:
        """Return the terms, any one of which brings it into play."""
        return self.named(requirement.concerns)

    def named(self, premises: Iterable[str]) -> list[str]:
        """Return the terms of the premises with these ids."""
        return [self._terms.get(name, name) for name in premises]

    def failed_scope(self, findings: Mapping[str, Finding]) -> Requirement | None:
        """Return a scope rule that must hold, if the user has answered that neither it nor any alternative does."""
        needed = [each for each in self.requirements if each.kind == "scope" and each.effect == "includes"]
        denied = {
            each.id
            for each in needed
            if findings[each.id].trace.method == "answer" and findings[each.id].verdict is Verdict.NOT_APPLICABLE
        }
        for each in needed:
            if denied >= {each.id, *(other.id for other in needed if each.one_of and other.one_of == each.one_of)}:
                return each
        return None

    def exceptions(self, requirement: Requirement) -> list[Requirement]:
        return self.links.exceptions(requirement)

    def lifted(self, exception: Requirement) -> list[Requirement]:
        return [self.by_id[name] for name, exceptions in self.links.lifted_by.items() if exception.id in exceptions]

    def closure(self, requirement: Requirement, budget: int = CLOSURE_BUDGET) -> list[Requirement]:
        """Return R(c) of equation 6. Its own exceptions come first, then permissions, then the nearest."""
        distances, frontier, distance = {requirement.id: 0}, {requirement.id}, 0
        while frontier and len(distances) <= budget:
            distance += 1
            frontier = {other for name in frontier for other in self._neighbours[name]} - distances.keys()
            distances |= dict.fromkeys(frontier, distance)
        own = self.links.lifted_by.get(requirement.id, ())
        reached = [each for each in self.requirements if distances.get(each.id)]
        reached.sort(key=lambda each: (each.id not in own, distances[each.id], binds(each)))
        return reached[:budget]

    @cached_property
    def _neighbours(self) -> dict[str, set[str]]:
        """Link rules by references in both directions, and by a shared provision."""
        neighbours: dict[str, set[str]] = {name: set() for name in self.by_id}
        for source, target, _ in self.links.edges:
            neighbours[source].add(target)
            neighbours[target].add(source)
        together = defaultdict(set)
        for requirement in self.requirements:
            together[requirement.provision or requirement.citation or requirement.id].add(requirement.id)
        for names in together.values():
            for name in names:
                neighbours[name] |= names
        return neighbours
