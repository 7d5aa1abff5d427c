"""Keeps some articles or one subject, with all that is needed to read and to run their rules."""

import re
from collections import Counter
from dataclasses import dataclass

from pursuant.errors import PursuantError
from pursuant.language.words import phrases, stem_line
from pursuant.regulation.act import Act, Node
from pursuant.regulation.rules.roles import singular, split_roles
from pursuant.regulation.structure.headings import sort_key
from pursuant.rulebooks.schema import Provision, Requirement, RulebookFile

_WORD_BEFORE = re.compile(r"(?i)^(?:articles?|arts?\.?|sections?|secs?\.?|§+)\s*")
_RANGE = re.compile(r"(.+?)\s*(?:[-–]|\bto\b)\s*(.+)")
_MOST_SUBJECTS_SHOWN = 10


@dataclass(frozen=True)
class Selection:
    articles: str | None = None
    """Numbers and ranges, as in `28,32-34`."""
    subject: str | None = None

    def units(self, act: Act) -> list[Node]:
        units = act.units
        if self.articles is None:
            return units
        chosen = {unit for item in re.split(r"[,;]|\band\b", self.articles) for unit in _named(item.strip(), units)}
        if not chosen:
            raise PursuantError('--articles names no article. Write it like "28,32-34".')
        return [unit for unit in units if unit in chosen]

    def narrow(self, whole: RulebookFile, units: list[Node]) -> RulebookFile:
        if self.articles is None and self.subject is None:
            return whole
        unit_of = {node.id: unit for unit in units for node in unit.walk()}
        chosen = [requirement for requirement in whole.requirements if requirement.provision in unit_of]
        if self.subject is not None:
            chosen = _of_subject(chosen, self.subject)
            with_rules = {unit_of[requirement.provision or ""] for requirement in chosen}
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


def _named(item: str, units: list[Node]) -> list[Node]:
    def numbered(number: str) -> list[Node]:
        number = _WORD_BEFORE.sub("", number).lower()
        return [unit for unit in units if number == (unit.number if unit.type == "article" else unit.citation).lower()]

    if not item or (found := numbered(item)):
        return found if item else []
    articles = [unit for unit in units if unit.type == "article"]
    ends = _RANGE.fullmatch(item)
    if ends and re.fullmatch(r"\d[\w.]*", first := _WORD_BEFORE.sub("", ends[1])) and sort_key(ends[2]):
        found = [unit for unit in articles if sort_key(first) <= sort_key(unit.number) <= sort_key(ends[2])]
    if not found:
        span = f"{articles[0].number} to {articles[-1].number}"
        raise PursuantError(f'--articles: the act has no "{item}". Name whole articles, from {span}.')
    return found


def _of_subject(requirements: list[Requirement], subject: str) -> list[Requirement]:
    """Its rules, those that name nobody and so may be its too, and the scope rules that bear on them."""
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
    """The units, what the rules come from and cite, and the provisions that hold all those."""
    by_id = {provision.id: provision for provision in provisions}
    cited = {link.to for requirement in requirements for link in requirement.references if link.to in by_id}
    sources = {
        place.split()[0] for each in requirements for places in each.spans.values() for place in places.split(", ")
    }
    whole = unit_ids | {id_ for id_ in cited if by_id[id_].type not in {"chapter", "section"}}
    for provision in provisions:
        if provision.parent in whole:
            whole.add(provision.id)
    kept = whole | cited | sources | {requirement.provision for requirement in requirements}
    for provision in reversed(provisions):
        if provision.id in kept:
            kept.add(provision.parent)
    return [provision for provision in provisions if provision.id in kept]
