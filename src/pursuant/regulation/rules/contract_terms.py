"""Turns "the contract shall provide that ..." into the term that a contract must hold, so that one can be audited."""

import re
from collections.abc import Iterable

from pursuant.regulation.act import ActNode
from pursuant.regulation.rules.rule import Rule

_CONTRACT = r"(?:[\w-]+ ){0,3}?(?:contracts?|agreements?|contractual arrangements?)\b"
_ASIDE = r"(?:, [^,:;]{1,60},| also| further| at least| in particular)?"
_IS_A_CONTRACT = re.compile(rf"(?i)(?![\w -]*?\b(?:of|to|in|by|under|with) {_CONTRACT}){_CONTRACT}")
_STATES = re.compile(
    rf"(?i)(?:shall|must){_ASIDE}:? (?:stipulate|provide|require|specify|state|ensure){_ASIDE}:? that:? "
)
_OBLIGES = re.compile(
    rf"(?i)(?:shall|must){_ASIDE}:? (?:(?:require|oblige|obligate)|(?:include|contain|set out)[^:]*:"
    r" (?:the |an? )?(?:obligation|requirement)s? (?:of|for|on)) (?P<who>(?:the|each|an?) [\w -]{3,50}?) to "
)
_LISTS = re.compile(r"(?:shall|must)[^:]*? (?:include|contain|set out)\b[^:]*: ")
_DOES = re.compile(
    r"(?:shall|must):? (?P<verb>[Ee]stablish|[Aa]uthori[sz]e|[Ii]dentify|[Dd]escribe|[Pp]ermit|[Pp]rohibit|[Gg]rant) "
)
_MAY_NOT_ALLOW = re.compile(
    r"(?:shall|must|may) not (?:authori[sz]e|permit|allow|entitle) (?P<who>(?:the|each|an?) [\w -]{3,50}?) to "
)
_ENTERS_INTO = re.compile(r"(?:shall|must) (?:enter into|conclude) an? (?:\w+ )?(contract|agreement)\b[^:]*? that:? ")
_ITEM_AFTER_A_MODAL = re.compile(r"\b(will|shall|must): ([A-Z])(?=[a-z])")
_ASIDES = re.compile(
    r"^(?:With regard to|Without prejudice to|For the purposes of) (?:point|paragraph|Article|§)[^,]*, "
    r"|,? taking into account (?:the|its) [^,]*(?:,|$)"
    r"|, in ?so ?far as (?:this|that|it) is possible,"
    r"|, including with regard to [^,]*(?=,|$)"
    r"|, in particular \w+ing [^,]*$"
    r"|, except that: .*"
)
_PHRASE_BEFORE_THE_VERB = re.compile(
    r"(?P<who>[Tt]he \w+(?: \w+)??(?: will| shall| must)?),? "
    r"(?P<phrase>(?:at the|at termination|upon|on request|in accordance with|to the extent) [^,]*(?:, if \w+)?), "
)
_OF_FORM = re.compile(r"(?:shall|must) be (?:made |concluded |set out |drawn up )?in (?:writing|written|electronic)")


def contract_term(rule: Rule) -> str | None:
    """Return what the rule makes a contract say, without the lead-in. None if it dictates no term."""
    if not rule.binds or rule.is_proviso:
        return None
    text = rule.statement.text
    if enters := _ENTERS_INTO.search(text):
        rest = text[enters.end() :]
        return f"The {enters[1]} {rest[:1].lower()}{rest[1:]}"
    if not is_about_a_contract(rule):
        return None
    opening, _, predicate = text.partition(rule.named.text)
    predicate = predicate.lstrip(" ,")
    if states := _STATES.match(predicate):
        rest = predicate[states.end() :]
    elif obliges := _OBLIGES.match(predicate):
        rest = f"{obliges['who']} must {predicate[obliges.end() :]}"
    elif banned := _MAY_NOT_ALLOW.match(predicate):
        rest = f"{banned['who']} must not {predicate[banned.end() :]}"
    elif does := _DOES.match(predicate):
        rest = f"the contract must {does['verb'].lower()} {predicate[does.end() :]}"
    elif _LISTS.match(predicate):
        return text
    else:
        return None
    rest = _ITEM_AFTER_A_MODAL.sub(lambda item: f"{item[1]} {item[2].lower()}", rest)
    if led := _PHRASE_BEFORE_THE_VERB.match(rest):
        rest = f"{led['phrase']}, {led['who'].lower()} {rest[led.end() :]}"
    return opening + rest


def without_asides(text: str) -> str:
    """Drop the phrases that explain a term, which a contract seldom repeats and the pair model would look for."""
    return _ASIDES.sub("", text)


def bans_a_term(rule: Rule) -> bool:
    """Return whether it says what a contract may not allow, so that a silent contract meets it."""
    return is_about_a_contract(rule) and bool(_MAY_NOT_ALLOW.search(rule.statement.text))


def is_about_a_contract(rule: Rule) -> bool:
    """Return whether the sentence has a contract as its subject, and not the parties to one."""
    head = " ".join(rule.named.text.split()[:4])
    return bool(_IS_A_CONTRACT.match(head))


def is_about_form(rule: Rule) -> bool:
    """Return whether it only wants the contract in writing, which the document that is audited shows by being there."""
    return is_about_a_contract(rule) and bool(_OF_FORM.match(rule.constraint.text))


def find_contract_rules(rules: Iterable[Rule]) -> set[Rule]:
    """Find a contract's terms, and the duties and prohibitions that stand beside them."""
    binding = [rule for rule in rules if rule.binds]
    topics = {_topic(rule.node) for rule in binding if contract_term(rule)}
    return {rule for rule in binding if _topic(rule.node) in topics}


def find_side_duties(rules: Iterable[Rule]) -> set[Rule]:
    """Find the duties that stand beside a contract's terms and bind someone else, such as to choose a sound supplier.

    They are met outside the contract, so its silence on them proves nothing.
    """
    binding = [rule for rule in rules if rule.binds]
    bound: dict[ActNode, set[str | None]] = {}
    for rule in binding:
        if contract_term(rule):
            bound.setdefault(_topic(rule.node), set()).add(rule.subject)
    return {
        rule
        for rule in binding
        if rule.subject not in bound.get(_topic(rule.node), {rule.subject}) and not is_about_a_contract(rule)
    }


def _topic(node: ActNode) -> ActNode:
    """Return its article or, in a code, whose sections cover many topics, its outermost paragraph."""
    inside = [each for each in node.lineage() if each.unit is node.unit and each is not node.unit]
    return inside[-1] if inside and node.unit.word == "§" else node.unit
