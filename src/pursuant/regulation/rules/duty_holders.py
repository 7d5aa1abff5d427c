"""Finds who is bound by a rule that does not say, as in "the record shall be in writing"."""

import re
from collections import Counter
from itertools import groupby

from pursuant.regulation.act import ActNode
from pursuant.regulation.references.linking import Links, links_in
from pursuant.regulation.rules.roles import is_individual, split_roles
from pursuant.regulation.rules.rule import Rule

_PUBLIC_BUSINESS = re.compile(
    r"(?i)\b(?:(?:delegated|implementing) acts?|delegation of power|power to adopt|decision to revoke"
    r"|administrative fines?|(?:the|such|those) (?:penalties|fines)|penalty payments?|legislative measures?"
    r"|Member State law|national law|rules of procedure|technical standards|proceedings|legal basis)\b"
)
_LAID_DOWN_BY_LAW = re.compile(r"\bbe (?:laid down|determined|recognised) (?:by|in):? [\w ]{0,20}(?:law|legal basis)\b")
_STAFF = re.compile(r"\b(?:member|official|staff|expert|team)\b")
_SHORT_ROLE = re.compile(r"entity|body|institution|authority|plan|representative")
_BANS_FOR_ALL = re.compile(r"(?:shall be|is|are) (?:prohibited|forbidden|unlawful)")
_USUAL, _MAJORITY, _NEARLY_ALL = 0.6, 0.7, 0.85


def assign_duty_holders(rules: list[Rule], links: Links) -> None:
    """Give a subject to each rule that has none. An authority needs more evidence, since it could hide a gap."""
    _spell_out_short_roles(rules)
    _mark_staff_of_authorities(rules)
    stated = _once_a_list([rule for rule in rules if rule.binds and _names_a_bearer(rule)])
    usual = _dominant(stated, _USUAL)
    for unit, grouped in groupby(rules, key=lambda rule: rule.node.unit):
        in_unit = list(grouped)
        own = [rule for rule in stated if rule.node.unit is unit]
        for index, rule in enumerate(in_unit):
            if rule.subject or rule.kind == "scope" or rule.relief is not None:
                continue
            before = list(filter(_names_a_bearer, in_unit[:index]))
            bearer = _cited(rule, rules, links) or _nearby(rule, before, own) or _in_division(unit, stated) or usual
            is_public = _is_public_business(rule)
            # What "shall be prohibited" binds everybody, whoever else the article speaks to.
            bearer = usual if _BANS_FOR_ALL.match(rule.constraint.text) else bearer
            if bearer and (bearer.binds_an_authority or not is_public):
                rule.subject, rule.binds_an_authority = bearer.subject, bearer.binds_an_authority
            rule.binds_an_authority |= is_public


def _is_public_business(rule: Rule) -> bool:
    return bool(_PUBLIC_BUSINESS.search(rule.named.text[:60]) or _LAID_DOWN_BY_LAW.search(rule.constraint.text))


def _names_a_bearer(rule: Rule) -> bool:
    return rule.subject is not None and not is_individual(rule.subject)


def _once_a_list(rules: list[Rule]) -> list[Rule]:
    """Keep one rule of each list, since its points share one sentence."""
    return list({rule.statement.spans[0]: rule for rule in rules}.values())


def _spell_out_short_roles(rules: list[Rule]) -> None:
    """Expand a short role, such as "those entities", to the one that the article or the act names."""
    named = list(filter(_names_a_bearer, rules))
    companies = [rule for rule in named if not rule.binds_an_authority]
    usual = [_commonest(companies)] if companies else []
    for rule in (rule for rule in named if _SHORT_ROLE.fullmatch(rule.subject or "")):
        longer = [
            other
            for other in [*(other for other in named if other.node.unit is rule.node.unit), *usual]
            if (other.subject or "").endswith(f" {rule.subject}") and len(split_roles(other.subject or "")) == 1
        ]
        if longer:
            rule.subject, rule.binds_an_authority = longer[0].subject, longer[0].binds_an_authority


def _mark_staff_of_authorities(rules: list[Rule]) -> None:
    """Mark members and officials as an authority's, in an article that binds hardly anybody else."""
    for _, grouped in groupby(rules, key=lambda rule: rule.node.unit):
        in_unit = [rule for rule in grouped if rule.subject]
        staff = [rule for rule in in_unit if _STAFF.search(rule.subject or "") and not rule.binds_an_authority]
        if _public_share(_once_a_list([rule for rule in in_unit if rule not in staff])) >= _MAJORITY:
            for rule in staff:
                rule.binds_an_authority = True


def _cited(rule: Rule, rules: list[Rule], links: Links) -> Rule | None:
    """Take the subject from a cited rule, as for "the report referred to in paragraph 1"."""
    targets = [target for link in links_in(links, list(rule.named.spans)) for target in link.targets]
    if not targets or targets[0].node in rule.node.lineage():
        return None
    unit = targets[0].node.unit
    cited = [other for other in rules if other.node.unit is unit and any(map(targets[0].covers, other.statement.spans))]
    first = next((other for other in cited if other.binds), next(iter(cited), None))
    is_bearer = first and _names_a_bearer(first) and (unit is rule.node.unit or not first.binds_an_authority)
    return first if is_bearer else None


def _nearby(rule: Rule, before: list[Rule], own: list[Rule]) -> Rule | None:
    if before and _paragraph(before[-1].node) is _paragraph(rule.node):
        return before[-1]
    companies = [other for other in own if not other.binds_an_authority]
    if not before:
        return _commonest(companies) if len(companies) > len(own) / 2 else None
    last = next((other for other in reversed(before) if other.binds), before[-1])
    if not companies or (last.binds_an_authority and _public_share(own) >= _MAJORITY):
        return last
    return _commonest(companies)


def _in_division(unit: ActNode, stated: list[Rule]) -> Rule | None:
    around = [other for other in stated if unit.parent and other.node.unit.parent is unit.parent]
    # A directive addresses the Member States throughout, also where it is about what companies do.
    supervisors = [other for other in around if other.binds_an_authority and other.subject != "member state"]
    if supervisors and _public_share(around) >= _NEARLY_ALL and len(supervisors) >= len(around) / 2:
        own = [other for other in around if other.node.unit is unit and other.binds_an_authority]
        return _commonest(own or supervisors)
    return _dominant(around, _MAJORITY)


def _dominant(rules: list[Rule], share: float) -> Rule | None:
    """Return a rule of the role that most of these bind, apart from authorities."""
    companies = [rule for rule in rules if not rule.binds_an_authority]
    if not companies:
        return None
    likeliest = _commonest(companies)
    count = sum((likeliest.subject or "") in (rule.subject or "") for rule in companies)
    return likeliest if count >= len(companies) * share else None


def _public_share(rules: list[Rule]) -> float:
    return sum(rule.binds_an_authority for rule in rules) / max(len(rules), 1)


def _commonest(rules: list[Rule]) -> Rule:
    counts = Counter(rule.subject for rule in rules)
    return max(rules, key=lambda rule: counts[rule.subject])


def _paragraph(node: ActNode) -> ActNode:
    return next((outer for outer in node.lineage() if outer.type == "paragraph"), node.unit)
