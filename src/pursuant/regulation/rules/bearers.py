"""Finds who is bound by a rule that does not say, as in "the record shall be in writing"."""

import re
from collections import Counter
from itertools import groupby

from pursuant.regulation.act import Node
from pursuant.regulation.rules.roles import is_individual
from pursuant.regulation.rules.rule import Rule

_PUBLIC_BUSINESS = re.compile(
    r"(?i)\b(?:(?:delegated|implementing) acts?|delegation of power|power to adopt|decision to revoke|administrative fines?"
    r"|(?:the|such|those) (?:penalties|fines)|penalty payments?|legislative measures?|Member State law|national law"
    r"|rules of procedure|technical standards|proceedings)\b"
)
_MAJORITY = 0.7


def assign_bearers(rules: list[Rule]) -> None:
    """To mark a company's duty as an authority's would hide a gap, so that needs more evidence than the reverse."""
    stated = [rule for rule in rules if rule.subject and rule.binds and not is_individual(rule.subject)]
    for unit, grouped in groupby(rules, key=lambda rule: rule.node.unit):
        in_unit = list(grouped)
        own = [rule for rule in stated if rule.node.unit is unit]
        for index, rule in enumerate(in_unit):
            if rule.subject or rule.kind == "scope" or rule.relief is not None:
                continue
            bearer = _bearer(rule, in_unit[:index], own, stated)
            is_public_business = bool(_PUBLIC_BUSINESS.search(rule.named.text[:60]))
            if bearer and (bearer.binds_an_authority or not is_public_business):
                rule.subject, rule.binds_an_authority = bearer.subject, bearer.binds_an_authority
            rule.binds_an_authority |= is_public_business


def _bearer(rule: Rule, before: list[Rule], own: list[Rule], stated: list[Rule]) -> Rule | None:
    before = [other for other in before if other.subject and not is_individual(other.subject)]
    if before and _paragraph(before[-1].node) is _paragraph(rule.node):
        return before[-1]
    duties = [other for other in before if other.binds]
    companies = [other for other in own if not other.binds_an_authority]
    if duties and (not duties[-1].binds_an_authority or len(companies) <= len(own) * (1 - _MAJORITY)):
        return duties[-1]
    if companies:
        return _commonest(companies)
    division = rule.node.unit.parent
    around = [other for other in stated if division and other.node.unit.parent is division]
    public = [other for other in around if other.binds_an_authority]
    if around and len(public) >= len(around) * _MAJORITY:
        return (before or own or [_commonest(public)])[-1 if before else 0]
    companies = [other for other in around if not other.binds_an_authority]
    likeliest = _commonest(companies) if companies else None
    share = sum(other.subject == likeliest.subject for other in companies) / len(companies) if likeliest else 0
    return likeliest if share >= _MAJORITY else None


def _commonest(rules: list[Rule]) -> Rule:
    counts = Counter(rule.subject for rule in rules)
    return max(rules, key=lambda rule: counts[rule.subject])


def _paragraph(node: Node) -> Node:
    return next((outer for outer in node.lineage() if outer.type == "paragraph"), node.unit)
