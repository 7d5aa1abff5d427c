"""Keeps some articles or one subject, with all that is needed to read and to run their rules."""

import re
from collections import Counter
from dataclasses import dataclass

from pursuant.errors import PursuantError
from pursuant.language.words import phrases, stem_line
from pursuant.regulation.act import Act, ActNode
from pursuant.regulation.rules.roles import singular, split_roles
from pursuant.regulation.structure.headings import sort_key
from pursuant.rulebooks.schema import Provision, Requirement, RulebookFile

_WORD_BEFORE = re.compile(r"(?i)^(?:articles?|arts?\.?|sections?|secs?\.?|§+)\s*")
_RANGE = re.compile(r"(.+?)\s*(?:[-–]|\bto\b)\s*(.+)")
_PATH = re.compile(r"(?P<article>[^()]+?)\s*(?P<labels>(?:\(\w+\)\s*)+)(?:(?:[-–]|to)\s*\((?P<last>\w+)\))?")
_MOST_SUBJECTS_SHOWN, _MOST_PARTS_SHOWN = 10, 30


@dataclass(frozen=True)
class Selection:
    articles: str | None = None
    """Numbers and ranges, as in `28,32-34`. A number may go down to a paragraph or point, as in `164.504(e)`."""
    subject: str | None = None

    def units(self, act: Act) -> list[ActNode]:
        """Return the articles, annexes, paragraphs and points that are asked for, none of them inside another."""
        if self.articles is None:
            return act.units
        items = [item.strip() for item in re.split(r"[,;]|\band\b", self.articles)]
        chosen = {node for item in items for node in _named(item, act.units)}
        if not chosen:
            raise PursuantError('--articles names no article. Write it like "28,32-34".')
        return [node for node in act.nodes if node in chosen and chosen.isdisjoint(_holders(node))]

    def narrow(self, whole: RulebookFile, units: list[ActNode]) -> RulebookFile:
        if self.articles is None and self.subject is None:
            return whole
        unit_of = {node.id: unit for unit in units for node in unit.walk()}
        # A point that is one of a rule's conditions has no rule of its own, and brings that one.
        unit_by_rule = {
            each.id: unit_of[source]
            for each in whole.requirements
            for source in [each.provision or "", *_sources(each)]
            if source in unit_of and (source == each.provision or unit_of[source] is not unit_of[source].unit)
        }
        chosen = [requirement for requirement in whole.requirements if requirement.id in unit_by_rule]
        if self.subject is not None:
            chosen = _of_subject(chosen, self.subject)
            with_rules = {unit_by_rule[requirement.id] for requirement in chosen}
            units = [unit for unit in units if unit in with_rules]
        requirements = _with_exceptions(chosen, whole.requirements)
        provisions = _provisions(whole.provisions, {unit.id for unit in units}, requirements)
        kept = {entry.id for entry in requirements} | {provision.id for provision in provisions}
        words = stem_line(" ".join(requirement.text for requirement in requirements))
        premises = [
            premise if premise.provision in kept else premise.model_copy(update={"provision": None})
            for premise in whole.premises
            if premise.provision in kept or (premise.term and phrases([premise.term])[0] in words)
        ]
        roles = {role for each in requirements if each.subject for role in split_roles(each.subject)}
        parts = {
            "requirements": [
                each.model_copy(update={"references": [link for link in each.references if link.to in kept]})
                for each in requirements
            ],
            "provisions": [
                each.model_copy(update={"references": [to for to in each.references if to in kept]})
                for each in provisions
            ],
            "premises": premises,
            "parties": {role: names for role, names in whole.parties.items() if role in roles},
        }
        return whole.model_copy(update=parts)


def _named(item: str, units: list[ActNode]) -> list[ActNode]:
    def numbered(number: str) -> list[ActNode]:
        number = _WORD_BEFORE.sub("", number).lower()
        return [unit for unit in units if number == (unit.number if unit.type == "article" else unit.citation).lower()]

    if not item or (found := numbered(item)):
        return found if item else []
    if (path := _PATH.fullmatch(item)) and (holders := numbered(path["article"])):
        return _descend(holders[0], re.findall(r"\w+", path["labels"]), path["last"])
    articles = [unit for unit in units if unit.type == "article"]
    ends = _RANGE.fullmatch(item)
    if ends and re.fullmatch(r"\d[\w.]*", first := _WORD_BEFORE.sub("", ends[1])) and sort_key(ends[2]):
        found = [unit for unit in articles if sort_key(first) <= sort_key(unit.number) <= sort_key(ends[2])]
    if not found:
        span = f"{articles[0].number} to {articles[-1].number}"
        raise PursuantError(f'--articles: the act has no "{item}". Its articles run from {span}.')
    return found


def _descend(node: ActNode, labels: list[str], last: str | None) -> list[ActNode]:
    """Return the provision that the labels lead to, or the run from it to its sibling `last`."""
    for label in labels:
        node = _child(node, label)
    if last is None or node.parent is None:
        return [node]
    siblings = node.parent.children
    first, end = sorted([siblings.index(node), siblings.index(_child(node.parent, last))])
    return siblings[first : end + 1]


def _child(node: ActNode, label: str) -> ActNode:
    found = [each for each in node.children if each.number == label]
    found += [each for each in node.children if each.number.lower() == label.lower()]
    if not found:
        there = ", ".join(f"({each.number})" for each in node.children[:_MOST_PARTS_SHOWN]) or "no numbered parts"
        raise PursuantError(f"--articles: {node.citation} has no ({label}). It has {there}.")
    return found[0]


def _holders(node: ActNode) -> list[ActNode]:
    """Return the provisions of its own article or annex that hold it."""
    return [each for each in node.lineage() if each is not node and each.unit is node.unit]


def _sources(requirement: Requirement) -> list[str]:
    """Return the ids of the provisions whose words the requirement's fields hold."""
    return [place.split()[0] for places in requirement.spans.values() for place in places.split(", ")]


def _of_subject(requirements: list[Requirement], subject: str) -> list[Requirement]:
    """Return its rules, those that name nobody and so may be its too, and the scope rules that bear on them."""
    wanted = singular(re.sub(r"^(?:the|an?) ", "", " ".join(subject.lower().split()))).split()

    def is_its(requirement: Requirement) -> bool:
        roles = [requirement.subject, *split_roles(requirement.subject)] if requirement.subject else []
        return any(role.split()[-1:] == wanted[-1:] and set(wanted) <= set(role.split()) for role in roles)

    if not any(map(is_its, requirements)):
        counts = Counter(role for each in requirements if each.subject for role in split_roles(each.subject))
        known = ", ".join(role for role, _ in counts.most_common(_MOST_SUBJECTS_SHOWN)) or "none"
        raise PursuantError(f'--subject: no rule binds "{subject}". The commonest subjects: {known}.')
    articles = {requirement.article for requirement in requirements if is_its(requirement)}
    return [
        each
        for each in requirements
        if is_its(each)
        or (each.kind in {"duty", "prohibition"} and not each.subject and "addressee" not in each.attributes)
        or (each.kind == "scope" and (each.article in articles or re.search("(?i)scope|applicab", each.category or "")))
    ]


def _with_exceptions(chosen: list[Requirement], everything: list[Requirement]) -> list[Requirement]:
    ids = {requirement.id for requirement in chosen}
    groups = {requirement.one_of for requirement in chosen if requirement.one_of}
    ids |= {requirement.id for requirement in everything if requirement.one_of in groups}
    return [
        requirement
        for requirement in everything
        if requirement.id in ids or any(link.type == "lifts" and link.to in ids for link in requirement.references)
    ]


def _provisions(provisions: list[Provision], unit_ids: set[str], requirements: list[Requirement]) -> list[Provision]:
    """Return the units, what the rules come from and cite, and the provisions that hold all those."""
    by_id = {provision.id: provision for provision in provisions}
    cited = {link.to for requirement in requirements for link in requirement.references if link.to in by_id}
    sources = {source for requirement in requirements for source in _sources(requirement)}
    whole = unit_ids | {id_ for id_ in cited if by_id[id_].type not in {"chapter", "section"}}
    for provision in provisions:
        if provision.parent in whole:
            whole.add(provision.id)
    kept = whole | cited | sources | {requirement.provision for requirement in requirements}
    for provision in reversed(provisions):
        if provision.id in kept:
            kept.add(provision.parent)
    return [provision for provision in provisions if provision.id in kept]
