"""The default extractor. It goes by the language that drafters use, and asks no model."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from pursuant.language.words import FUNCTION_WORDS
from pursuant.regulation.act import Act, ActNode, ActSpan
from pursuant.regulation.references.linking import Links
from pursuant.regulation.references.other_acts import AMENDING
from pursuant.regulation.rules.clauses import UNLESS, find_clause
from pursuant.regulation.rules.duty_holders import assign_duty_holders
from pursuant.regulation.rules.formalising import all_of, formalise
from pursuant.regulation.rules.lists import (
    as_condition,
    as_conditions,
    find_opener,
    is_lead_in,
    is_unless,
    list_name,
    mode_of,
)
from pursuant.regulation.rules.premises import defined_term, find_premises, is_premise
from pursuant.regulation.rules.roles import Roles
from pursuant.regulation.rules.rule import Conditions, Extracted, Rule, Wording, sentences

_AWAITS_A_VERB = re.compile(r"\b(?:shall|must)(?:, [^:]+)?$")
_ONLY_IF = re.compile(r"\bonly\b")
_ONLY_ANNOUNCES = re.compile(r"(?:(?:at least )?(?:one|any|all|both|each|either)(?: or more)? (?:of )?)?the following")
_LISTS_CASES = re.compile(r"cases|circumstances|situations|case of|^except")
_MAY_ONLY = re.compile(r"may (?!not\b)[^:]*\bonly\b")
_LEAD_END = 120


class DraftingExtractor:
    def extract(self, act: Act, units: list[ActNode], links: Links) -> Extracted:
        if not act.is_english:
            return Extracted(
                [], links, ["The act is not in English, so only its structure was read. Rules need --llm."]
            )
        reader = _Reader(Roles(act, find_premises(act)))
        rules = [
            rule
            for unit in act.units
            for rule in reader.read(unit, _Lead())
            if not is_premise(unit.title) or (rule.binds and rule.subject and not rule.binds_an_authority)
        ]
        assign_duty_holders(rules, links)
        return Extracted(rules, links)


@dataclass(frozen=True, slots=True)
class _Lead:
    """The words that a point's first sentence completes."""

    wording: Wording = field(default_factory=Wording)
    is_distant: bool = False
    """A whole sentence stands between, so only a command such as "Keep a log" completes it."""
    one_of: str | None = None
    is_used_up: bool = False
    """The point is already a condition of the rule that leads in to it."""


class _Reader:
    def __init__(self, roles: Roles) -> None:
        self._roles = roles

    def read(self, node: ActNode, lead: _Lead) -> Iterator[Rule]:
        if defined_term(node) or AMENDING.search(node.text[:400]):
            return
        for child in node.children:
            if child.after == 0 and child.unit is node.unit:
                yield from self.read(child, lead)
        distant = _Lead(lead.wording, is_distant=True)
        for index, text in enumerate(node.subparagraphs):
            points = [child for child in node.children if child.after == index + 1 and child.unit is node.unit]
            is_tail = index > 0 and text[0].islower() and any(child.after == index for child in node.children)
            found = [] if index in node.quoted or " | " in text else sentences(node.subparagraph(index))[is_tail:]
            lead_in = found.pop() if points and found and is_lead_in(found[-1]) else None
            for sentence in found:
                if rule := self._rule(node, sentence, lead):
                    yield rule
                lead = distant
            if lead_in:
                yield from self._read_list(lead_in, lead, points, _tail(node, index + 1))
            else:
                yield from (rule for point in points for rule in self.read(point, distant))
            lead = distant

    def _rule(self, node: ActNode, sentence: ActSpan, lead: _Lead) -> Rule | None:
        own = Wording((sentence,))
        if self._completes(sentence, lead):
            rule = formalise(node, lead.wording + own, self._roles)
        else:
            clause = find_clause(sentence.text, self._roles) if lead.is_used_up else None
            rule = None if lead.is_used_up and not (clause and clause.is_firm) else formalise(node, own, self._roles)
            if rule and lead.wording and not lead.is_distant:
                rule.statement, rule.context = lead.wording + own, lead.wording + rule.context
                outer = formalise(node, lead.wording, self._roles)
                if outer and outer.subject and not rule.subject and rule.kind != "scope":
                    rule.subject, rule.binds_an_authority = outer.subject, outer.binds_an_authority
        if rule and not lead.is_distant and rule.kind != "prohibition":
            rule.one_of = lead.one_of
        return rule

    def _completes(self, sentence: ActSpan, lead: _Lead) -> bool:
        """Return whether the sentence needs its lead-in to be a rule, or has a subject and a verb of its own."""
        if not lead.wording:
            return False
        clause = find_clause(sentence.text, self._roles)
        if lead.is_distant:
            first = sentence.text.split()[0].lower()
            is_command = (
                first not in FUNCTION_WORDS and not first.endswith(("s", "ed", "ing")) and sentence.text[0].isupper()
            )
            return (
                clause is None
                and (is_command or first.endswith("ss"))
                and bool(_AWAITS_A_VERB.search(lead.wording.text))
            )
        if clause is None:
            return True
        if find_clause(lead.wording.text, self._roles) is None:
            return clause.verb == 0
        before = sentence.text[: clause.verb]
        is_relative = re.search(r"\b(?:that|which|whether|how)\b", before[clause.subject :]) and not clause.actor
        is_reported = re.search(r"\b(?:provided|statement|ensure|state|provide) that\b", before)
        return bool(is_relative or is_reported) or not (clause.is_firm or (clause.actor and sentence.text[0].isupper()))

    def _read_list(self, lead_in: ActSpan, lead: _Lead, points: list[ActNode], tail: Wording) -> Iterator[Rule]:
        node, own = lead_in.node, Wording((lead_in,))
        wording = lead.wording + own if self._completes(lead_in, lead) else own
        mode = mode_of(lead_in.text, points)
        rule = (
            None
            if lead.is_used_up and find_clause(own.text, self._roles) is None
            else formalise(node, wording, self._roles)
        )
        if rule is None and tail:
            rule = formalise(node, wording + Wording(as_conditions(points, "all").spans) + tail, self._roles)
            yield from [rule] if rule else []
        elif rule and (whole := list(self._with_conditions(rule, lead_in, points, tail))):
            yield from whole
        elif rule and rule.kind == "prohibition" and _MAY_ONLY.match(rule.constraint.text):
            # What is forbidden is whatever the list leaves out, so no point is a rule by itself.
            allowed = Wording(as_conditions(points, "any").spans) + tail
            yield replace(rule, statement=rule.statement + allowed, constraint=rule.constraint + allowed)
        else:
            is_choice = mode == "any" and not (rule and rule.kind == "prohibition")
            inner = _Lead(
                wording, one_of=list_name(points) if is_choice else None, is_used_up=lead.is_used_up and not rule
            )
            for found in (found for point in points for found in self.read(point, inner)):
                if lead_in in found.statement.spans:
                    found.statement += tail
                    if excepts := UNLESS.match(tail.text):
                        found.unless = tail.cut(excepts.end())
                yield found
            return
        yield from (found for point in points for found in self.read(point, _Lead(is_used_up=True)))

    def _with_conditions(self, rule: Rule, lead_in: ActSpan, points: list[ActNode], tail: Wording) -> Iterator[Rule]:
        """Return the rules of a lead-in whose points are conditions. None if they are not."""
        text = rule.statement.text
        opener = find_opener(text, max(len(text) - len(lead_in.text) - 1, text.find(rule.constraint.text[:12]), 0))
        is_exception = rule.relief is not None and rule.kind == "permission"
        if opener is None and rule.kind != "scope" and not (is_exception and rule.subject is None):
            return
        stem = rule.statement.cut(opener.end()) if opener else Wording()
        stem = Wording() if _ONLY_ANNOUNCES.match(stem.text) or (opener and "follow" in opener[0]) else stem
        main = formalise(rule.node, rule.statement.cut(0, opener.start()), self._roles) if opener else None
        base = replace(rule, condition=main.condition, unless=main.unless, constraint=main.constraint) if main else rule
        is_only_if = bool(_ONLY_IF.search(text[-_LEAD_END:]))
        # With no "and" or "or" to go by, a duty is read as easy to set off and hard to escape.
        if opener and _LISTS_CASES.search(opener[0]):
            is_one_enough = True
        else:
            is_one_enough = not is_unless(opener) and (is_exception or (rule.kind != "permission" and not is_only_if))
        mode = mode_of(lead_in.text, points) or ("any" if is_one_enough else "all")
        # Where any one point is enough to lift a rule or to make something lawful, each is a rule of its own.
        is_choice = mode == "any" and not is_unless(opener) and (is_exception or is_only_if)
        for group in [[point] for point in points] if is_choice else [points]:
            listed: Wording | Conditions = as_condition(group[0]) if is_choice else as_conditions(group, mode)
            condition = stem + listed if isinstance(listed, Wording) else all_of(stem, listed)
            found = replace(base, statement=rule.statement + Wording(listed.spans) + tail, lifts=[])
            if is_unless(opener):
                found.unless = condition
            else:
                found.condition = all_of(base.condition, condition)
            if is_choice:
                found.node, found.one_of = group[0], list_name(points)
                found.kind = "duty" if found.kind == "prohibition" else found.kind
            yield found


def _tail(node: ActNode, index: int) -> Wording:
    """Return the words after a list that finish the sentence of its lead-in."""
    is_tail = index < len(node.subparagraphs) and node.subparagraphs[index][0].islower()
    return Wording(tuple(sentences(node.subparagraph(index))[:1])) if is_tail else Wording()
