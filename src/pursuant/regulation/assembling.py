"""Writes the policy graph down as a rulebook. `parent` is its CONTAIN edge, and `provision` its DERIVES edge."""

import re
from collections import Counter
from collections.abc import Iterable

from pursuant.regulation.act import Act, ActNode, ActSpan
from pursuant.regulation.references.linking import Link, Links, links_in
from pursuant.regulation.rules.contract_terms import (
    bans_a_term,
    contract_term,
    find_contract_rules,
    find_side_duties,
    is_about_a_contract,
    is_about_form,
    without_asides,
)
from pursuant.regulation.rules.limits import find_deadlines, find_headcounts, find_limits
from pursuant.regulation.rules.premises import find_premises
from pursuant.regulation.rules.roles import is_individual, singular, split_roles
from pursuant.regulation.rules.rule import Conditions, Rule, Wording
from pursuant.rulebooks.schema import (
    FORMAT,
    Condition,
    OnSilence,
    Premise,
    Provision,
    Reference,
    Requirement,
    RulebookFile,
)

_WHERE_APPLICABLE = re.compile(r"(?i)\b(?:where|if|when|as) (?:applicable|relevant|appropriate|any)\b")
_ONLY_POINTS = re.compile(
    r"\b(?:meets?|respects?|satisf(?:y|ies)|compl(?:y|ies) with) the (?:conditions|requirements) "
    r"(?:of|in|referred to in|laid down in|set out in) paragraphs? "
)
_TITLE_WORDS = 10
_LONGEST_JOINT = 3


def assemble(rulebook_id: str, act: Act, rules: list[Rule], links: Links) -> RulebookFile:
    ids, side_duties, for_contracts = _requirement_ids(rules), find_side_duties(rules), find_contract_rules(rules)
    requirements = [
        _requirement(rule, ids, links, is_side_duty=rule in side_duties, is_for_a_contract=rule in for_contracts)
        for rule in rules
    ]
    premises = [
        Premise(
            id=f"{premise.node.id}-premise",
            term=premise.term,
            text=premise.text,
            citation=premise.node.citation,
            provision=premise.node.id,
        )
        for premise in find_premises(act)
    ]
    return RulebookFile(
        format=FORMAT,
        id=rulebook_id,
        title=act.title or None,
        edition=act.edition,
        parties=_parties(rules),
        requirements=requirements,
        premises=premises,
        provisions=[_provision(node, links.get(node, [])) for node in act.nodes],
    )


def _requirement_ids(rules: list[Rule]) -> dict[Rule, str]:
    counts: Counter[ActNode] = Counter()
    ids = {}
    for rule in rules:
        counts[rule.node] += 1
        ids[rule] = f"{rule.node.id}-r{counts[rule.node]}"
    return ids


def _parties(rules: list[Rule]) -> dict[str, list[str]]:
    subjects = [rule.subject for rule in rules if rule.subject and rule.binds and not rule.binds_an_authority]
    public = {role for rule in rules if rule.subject and rule.binds_an_authority for role in split_roles(rule.subject)}
    counts = Counter(role for subject in subjects for role in split_roles(subject))
    return {
        role: [role]
        for role, _ in counts.most_common()
        if role not in public | {"person", "you"} and not is_individual(role)
    }


def _provision(node: ActNode, links: list[Link]) -> Provision:
    return Provision(
        id=node.id,
        type=node.type,
        number=node.number or None,
        article=node.article.number if node.article else None,
        parent=node.parent.id if node.parent else None,
        citation=node.citation,
        title=node.title or None,
        text=node.text or None,
        references=_distinct(target.node.id for link in links for target in link.targets),
        other_acts=_distinct(link.span.text for link in links if link.leads == "elsewhere"),
        unresolved=_distinct(link.span.text for link in links if link.leads == "nowhere"),
    )


def _requirement(
    rule: Rule, ids: dict[Rule, str], links: Links, *, is_side_duty: bool, is_for_a_contract: bool
) -> Requirement:
    node, text = rule.node, _text(rule)
    wording = _as_sentence(without_asides(text.removesuffix("."))) if is_for_a_contract else text
    lifted = {span.node for other in rule.lifts for span in other.statement.spans}
    cited = [target.node for link in links_in(links, list(rule.statement.spans)) for target in link.targets]
    attributes = {
        "addressee": ["authority"] if rule.binds_an_authority else [],
        "deadline": find_deadlines(text),
        "threshold": find_headcounts(text),
    }
    constraint = rule.constraint if _names_just_the_role(rule) else rule.named + rule.constraint
    fields: dict[str, Wording | Conditions] = {
        "subject": rule.named if _names_just_the_role(rule) else _mention_of_the_role(rule),
        "condition": rule.condition,
        "constraint": constraint,
        "context": rule.context,
        "unless": rule.unless,
    }
    return Requirement(
        id=ids[rule],
        text=_with_titles(wording, cited, node) if contract_term(rule) else wording,
        title=_title(rule),
        category=node.unit.title or node.unit.citation,
        citation=node.citation,
        article=node.article.number if node.article else None,
        provision=node.id,
        kind=rule.kind,
        on_silence=_on_silence(rule, is_side_duty=is_side_duty),
        subject=_subject(rule, wording),
        condition=_condition(rule.condition),
        constraint=constraint.text or None,
        context=rule.context.text or None,
        unless=_condition(rule.unless),
        references=[
            *(Reference(to=ids[other], type="lifts") for other in rule.lifts),
            *(Reference(to=to) for to in _distinct(target.id for target in cited if target not in lifted)),
        ],
        one_of=rule.one_of,
        limits=find_limits(text, (rule.context + rule.constraint).text if rule.binds else ""),
        attributes={name: values for name, values in attributes.items() if values},
        spans={name: ", ".join(_places(found.spans)) for name, found in fields.items() if found.spans},
    )


def _text(rule: Rule) -> str:
    text = contract_term(rule) or rule.statement.text
    if rule.is_proviso:
        text = f"{rule.node.citation} does not apply where {text}"
    return _as_sentence(text)


def _as_sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _subject(rule: Rule, text: str) -> str | None:
    """Return who is bound. Whoever must see to it that a contract has a term is not the one whom that term binds."""
    if not (contract_term(rule) and rule.subject):
        return rule.subject
    opens_a_clause = re.search(rf"(?:^|, )(?:[\w-]+ ){{0,6}}{re.escape(rule.subject)}", text.lower())
    return rule.subject if opens_a_clause else None


def _with_titles(text: str, cited: list[ActNode], node: ActNode) -> str:
    """Add the titles of the other articles that a term cites, as a contract may name only their topics."""
    titles = _distinct(each.title for each in cited if each.type == "article" and each.title and each is not node.unit)
    return f"{text.removesuffix('.')} ({'; '.join(titles)})." if titles else text


def _on_silence(rule: Rule, *, is_side_duty: bool) -> OnSilence | None:
    """Return what silence means, where that is not the default of the rule's kind."""
    if not rule.binds:
        return None
    is_in_a_contract = contract_term(rule) or is_about_a_contract(rule)
    # The paragraphs that such a rule points to have rules of their own.
    if is_about_form(rule) or bans_a_term(rule) or (is_in_a_contract and _ONLY_POINTS.search(rule.statement.text)):
        return "fine"
    return "ask" if is_side_duty or _holds_only_sometimes(rule) else None


def _title(rule: Rule) -> str:
    """Return its caption, or else the first words that are its own and not its lead-in's."""
    if rule.node.title and rule.node.type != "article" and rule.node.type != "annex" and not rule.is_proviso:
        return rule.node.title
    own = [span for span in rule.statement.spans if span.node is rule.node]
    is_led_in = bool(own) and own[0] is not rule.statement.spans[0]
    if rule.is_proviso:
        words = f"Unless {rule.statement.text}".split()
    else:
        start = own[0].text if is_led_in else rule.constraint.text if rule.binds else rule.statement.text
        words = re.sub(r"^(?:shall|must)(?:, [^,]+,)? (?!not\b)", "", start).split()
    title = " ".join(words[:_TITLE_WORDS]).rstrip(",;:") + ("…" if len(words) > _TITLE_WORDS else "")
    return title[:1].upper() + title[1:]


def _names_just_the_role(rule: Rule) -> bool:
    """Return whether the sentence's subject is only the role, unlike in "the record shall be kept"."""
    named = re.sub(r"\b(?:the|an?|each) ", "", rule.named.text.lower())
    return named == "" or singular(named) == rule.subject


def _mention_of_the_role(rule: Rule) -> Wording:
    mention = (
        re.search(rf"(?i)\b{re.escape(rule.subject.removesuffix('y'))}\w*", rule.statement.text)
        if rule.subject
        else None
    )
    return rule.statement.cut(*mention.span()) if mention else Wording()


def _holds_only_sometimes(rule: Rule) -> bool:
    """Return whether it is conditional. A duty that an event, such as a breach, sets off is not."""
    opening = rule.statement.spans[-1].text[:60]
    has_listed_conditions = len({span.node for span in rule.condition.spans}) > 1 and not rule.one_of
    return has_listed_conditions or bool(_WHERE_APPLICABLE.match(opening) or re.search(r"^[^,]*, if any\b", opening))


def _condition(condition: Wording | Conditions) -> str | Condition | None:
    if isinstance(condition, Wording):
        return condition.text or None
    parts = [part for part in map(_condition, condition.parts) if part]
    return Condition(**{condition.mode: parts}) if parts else None


def _places(spans: Iterable[ActSpan]) -> list[str]:
    joined: list[ActSpan] = []
    for span in spans:
        if joined and joined[-1].node is span.node and 0 <= span.start - joined[-1].end <= _LONGEST_JOINT:
            span = ActSpan(span.node, joined.pop().start, span.end)
        joined.append(span)
    return [f"{span.node.id} {span.start}-{span.end}" for span in joined]


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))
