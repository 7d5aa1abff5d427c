"""Points each exception at the rules that it lifts."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from pursuant.regulation.act import ActNode
from pursuant.regulation.references.linking import Link, Links, links_in
from pursuant.regulation.references.resolving import Target
from pursuant.regulation.rules.roles import join_roles, split_roles
from pursuant.regulation.rules.rule import Rule, Wording

_EXCEPT_AS = re.compile(r"(?i)\b(?:except|save) (?:as|for|pursuant to|in accordance with)\b[^,;]*$")
_MOST_ROLES = 3
_EXCEPTION_TITLE = re.compile(r"(?i)\b(?:exceptions?|exemptions?|derogations?)\b")


def link_exceptions(rules: list[Rule], links: Links) -> list[Rule]:
    """Return the rules, and after each the exceptions that its own sentence holds."""
    rules = [each for rule in rules for each in _with_own_exceptions(rule)]
    by_node: dict[ActNode, list[Rule]] = defaultdict(list)
    for rule in rules:
        for node in {outer for span in rule.statement.spans for outer in span.node.lineage()}:
            by_node[node].append(rule)
    for rule in rules:
        if rule.relief is not None:
            _lift(rule, links_in(links, list(rule.relief.spans)), by_node)
        elif rule.kind == "permission" and _EXCEPTION_TITLE.search(rule.node.title) and rule.node.parent:
            rule.lifts += [other for other in by_node[rule.node.parent] if other.binds and other.node is not rule.node]
    for rule in filter(lambda rule: rule.binds, rules):
        for target in _excepted(rule, links):
            for other in _covered(target, by_node):
                other.lifts += [rule] if other.kind == "permission" and not other.is_proviso else []
    for rule in rules:
        rule.lifts = list(dict.fromkeys(rule.lifts))
        _take_the_subject_of_the_lifted(rule)
    return [rule for rule in rules if rule.lifts or not rule.is_proviso]


def _with_own_exceptions(rule: Rule) -> list[Rule]:
    if not rule.binds:
        return [rule]
    found = [rule]
    if rule.unless:
        words = Wording(rule.unless.spans)
        found.append(
            Rule(rule.node, "permission", words, Wording(), condition=rule.unless, lifts=[rule], is_proviso=True)
        )
    if rule.relief is not None:
        # "By way of derogation from Article 5, it shall" lifts one duty and sets another.
        found.append(replace(rule, kind="permission", one_of=None, lifts=[]))
        rule.relief = None
    return found


def _lift(rule: Rule, named: list[Link], by_node: dict[ActNode, list[Rule]]) -> None:
    if not named:
        rule.lifts += _preceding(rule, by_node)
        return
    targets = [target for link in named for target in link.targets]
    covered = [other for target in targets for other in _covered(target, by_node) if other.statement != rule.statement]
    duties = [other for other in covered if other.binds]
    groups = {other.one_of for other in duties}
    spared = [other for target in targets for other in by_node[target.node.unit] if other.binds and other not in duties]
    # To take away one of several lawful grounds, or a permission, is no relief.
    narrows = duties and None not in groups and any(other.one_of in groups for other in spared)
    if (narrows or (covered and not duties)) and re.search(r"\bnot apply\b", rule.constraint.text):
        rule.kind, rule.one_of = "scope", None
    else:
        rule.lifts += duties


def _covered(target: Target, by_node: dict[ActNode, list[Rule]]) -> list[Rule]:
    return [rule for rule in by_node[target.node] if any(map(target.covers, rule.statement.spans))]


def _preceding(rule: Rule, by_node: dict[ActNode, list[Rule]]) -> list[Rule]:
    """Return what "this obligation" means: the duty before it, with all the points of its list."""
    for holder in rule.node.lineage():
        siblings = by_node[holder]
        duties = [other for other in siblings[: siblings.index(rule)] if other.binds]
        if duties:
            return [other for other in duties if other.statement.spans[0] == duties[-1].statement.spans[0]]
        if holder is rule.node.unit or (holder.type == "paragraph" and rule.subject and rule.relief):
            break
    return []


def _excepted(rule: Rule, links: Links) -> list[Target]:
    """Return the provisions named in "except as provided in paragraph (b)". Their permissions lift this rule."""
    targets = []
    for span in rule.statement.spans:
        is_listed = False
        end = span.start
        for link in links_in(links, [span]):
            between = span.node.text[end : link.span.start]
            is_listed = bool(_EXCEPT_AS.search(between)) or (is_listed and len(between) < 12)
            targets += [target for target in link.targets if is_listed and target.node.unit.type == "article"]
            end = link.span.end
    return targets


def _take_the_subject_of_the_lifted(rule: Rule) -> None:
    if rule.lifts and rule.subject is None:
        spared = [other for other in rule.lifts if not other.binds_an_authority] or rule.lifts
        subjects = Counter(other.subject for other in spared if other.subject)
        roles = list(dict.fromkeys(role for subject in subjects for role in split_roles(subject)))
        commonest = max(subjects, key=subjects.__getitem__, default=None)
        rule.subject = join_roles(roles, "or") if len(subjects) > 1 and len(roles) <= _MOST_ROLES else commonest
        rule.binds_an_authority = all(other.binds_an_authority for other in rule.lifts)
