"""Turns one statement into ⟨subject, condition, constraint, context⟩."""

import re

from pursuant.regulation.act import ActNode
from pursuant.regulation.rules.clauses import (
    CONDITION,
    OPENING_CONDITION,
    UNLESS,
    MainClause,
    find_clause,
    mask_brackets,
)
from pursuant.regulation.rules.kinds import Force, force_of
from pursuant.regulation.rules.roles import Actor, Roles
from pursuant.regulation.rules.rule import Conditions, Rule, Wording
from pursuant.rulebooks.schema import Kind

_SCOPE_TITLE = re.compile(r"(?i)\b(?:scope|applicability|application)\b")
_DEROGATION = re.compile(
    r"(?i)\b(?:by (?:way of )?(?:derogation|exception) (?:from|to)|notwithstanding|as an exception to"
    r"|derogating from|^in lieu of)\b"
)
_PASSED_ON = re.compile(
    r"\b(?i:ensure|provide|require|stipulate|specify|state)s?(?:, [^:;]+?,)?:? that"
    r"(?:,[^:;]+?,(?= (?!or |and ))|:)? "
    r"|\b(?:require|oblige|obligate|(?P<bans>prohibit))s? |\bprovides? for (?=.{3,50} to (?!be ))"
    r"|\b(?:rules|measures|provisions|laws?) (?:requiring|obliging|(?P<banning>prohibiting)) "
)
_HAS_A_RIGHT = re.compile(r"(?: \w+)? (?:(?:has|have) (?:the|a) right|(?:is|are) entitled)\b")
_IS_FREE = re.compile(r" (?:may(?! not|[^:]*\bonly\b)|(?:is|are) (?:allowed|permitted|not (?:required|obliged)))\b")
_IS_BARRED = re.compile(
    r" (?:\w+ )?not\b|(?: will)?: (?:Do n|N)ot\b| (?:cannot|never|refrains?|(?:is|are) prohibited)\b| may\b"
)
_PASSIVE = re.compile(
    r"(?:[\w-]+ ){1,6}?(?:is|are) (?P<negated>not )?(?:\w+ly )?\w+(?:ed|en|pt|ld|de|nt) (?:\w+ ){0,3}?by "
)
_REMEDY = re.compile(r"\b(?:complaint|judicial|remedy|appeal|mandate)\b")
_MAY_EXEMPT = re.compile(
    r"may (?:(?:decide|choose) not to apply|(?:provide|decide) that(?= [^,;]{3,80} (?:do|does|shall) not apply)"
    r"|exempt [^;:]{1,120}? from(?= (?:\w+ ){0,3}(?:obligation|requirement|Article|paragraph|section|§)))"
)
_SPARED_FROM = re.compile(
    r"(?:shall be|is|are) (?:exempt(?:ed)?|excluded|released|relieved) from|(?:shall not be|is not|are not) subject to"
)
_NAMES_WHO = re.compile(
    r"(?:shall be|is) (?:(?:unlawful|prohibited|an? [\w ]{1,90}?) for|the (?:duty|responsibility) of) "
)
_AGENT = re.compile(r"(?:shall|must|may)(?:, [^,]+,)?(?: \w+){0,2} be \w+(?:[ ,][\w ,]{0,45}?)? (?:by|upon) ")
_DONE_TO = re.compile(
    r"(?:shall|must|may)(?:, [^,]+,)?(?: not| also)? be (?:\w+ly )?"
    r"(?:informed|notified|told|given|provided|offered|granted|paid|advised"
    r"|appointed|designated|selected|dismissed|penalised|consulted|charged|reimbursed|compensated|afforded)\b"
)
_PEOPLE_OF = re.compile(r"(?i)(?:the |an? |each )?(?:representatives|members?|staff|officials?|employees?|head) of ")
_OWNER = re.compile(r"(?<!use )(?<!number )\b(?:by|of|between|from) ")
_OWED_BY = re.compile(r"\b(?:from|request(?: that)?|direct|require) ")
_HOLDER = re.compile(r"(?i)(?:the |an? )?([\w -]+?)[’']s? ")


def formalise(node: ActNode, statement: Wording, roles: Roles) -> Rule | None:
    text = statement.text
    clause = find_clause(text, roles)
    force = clause and force_of(text, clause, bool(_SCOPE_TITLE.search(node.unit.title)))
    if not clause or not force:
        return None
    actor, kind = _bound(text, clause, force, roles)
    rule = Rule(node, kind, statement, statement.cut(clause.verb), named=statement.cut(clause.subject, clause.verb))
    if actor:
        rule.subject, rule.binds_an_authority = actor.role, actor.is_public
    _split_off_conditions(rule, clause)
    derogation = _DEROGATION.search(text)
    if derogation and (kind == "permission" or "erogation" in derogation[0]):
        rule.relief = statement.cut(derogation.start(), clause.subject if derogation.start() < clause.subject else None)
    elif force == "exception":
        is_spared = clause.actor or _SPARED_FROM.match(text, clause.verb)
        rule.relief = rule.named + rule.constraint if is_spared else rule.named
    elif exempts := _MAY_EXEMPT.match(text, clause.verb):
        rule.relief = statement.cut(exempts.end())
    return rule


def _bound(text: str, clause: MainClause, force: Force, roles: Roles) -> tuple[Actor | None, Kind]:
    actor = clause.actor
    if actor and (whose := _PEOPLE_OF.match(text, clause.subject)):
        actor = roles.find(text[: clause.verb].rstrip(), whose.end()) or actor
    if force == "right":
        # One person's right is another's duty, unless it is a right to go to an authority or a court.
        owing = _first_actor(_OWED_BY, text, clause.verb, roles)
        is_remedy = _REMEDY.search(text[clause.verb :][:80])
        if is_remedy or (actor and not actor.is_individual and not owing):
            return actor, "permission"
        return owing, "duty"
    kind: Kind = "permission" if force == "exception" else force
    if kind == "scope" or force == "exception":
        return actor, kind
    # A directive binds companies through national law, and a law binds a contractor through the contract.
    if (actor is None or actor.role == "member state") and (passed := _PASSED_ON.search(text, clause.verb)):
        is_near = kind == "duty" and passed.start() < clause.verb + 120
        if is_near and (bound := _passed_on(text, passed, roles, by_a_state=actor is not None)):
            return bound
    if clause.is_pronoun and (who := _NAMES_WHO.match(text, clause.verb)):
        return roles.find(text, who.end(), before_a_verb=True), kind
    agent = _AGENT.match(text, clause.verb)
    doer = roles.find(text, agent.end(), before_a_verb=True) if agent else None
    doer = doer if doer and roles.is_established(doer) and not doer.is_individual else None
    if actor and not actor.is_public and _DONE_TO.match(text, clause.verb):
        actor = doer  # Who "shall be informed" or "shall be appointed" has nothing to do.
    elif actor is None and not clause.is_pronoun:
        actor = doer or _owner(text[clause.subject : clause.verb].rstrip(), roles)
    elif clause.is_pronoun and (opening := OPENING_CONDITION.search(text, 0, clause.subject)):
        actor = roles.find(text, opening.end() + 1, before_a_verb=True)
    return actor, kind


def _passed_on(text: str, passed: re.Match[str], roles: Roles, *, by_a_state: bool) -> tuple[Actor | None, Kind] | None:
    """Return whom the words after "shall ensure that" bind, and how. None if only whoever has to ensure it."""
    at = passed.end()
    inner = roles.find(text, at, before_a_verb=True)
    if inner and not inner.is_public and _HAS_A_RIGHT.match(text, inner.end):
        owing = _first_actor(_OWED_BY, text, inner.end, roles)
        if owing or inner.is_individual:
            return None if _REMEDY.search(text[inner.end :][:80]) else (owing, "duty")
        return inner, "permission"
    passive = _PASSIVE.match(text, at) if by_a_state else None
    doer = roles.find(text, passive.end()) if passive else None
    if passive and doer and not (doer.is_individual or doer.is_public):
        return doer, "prohibition" if passive["negated"] else "duty"
    if inner is None or inner.is_individual:
        return None
    if _IS_FREE.match(text, inner.end):
        return inner, "permission"
    forbids = passed["bans"] or passed["banning"] or text.startswith("no ", at) or _IS_BARRED.match(text, inner.end)
    return inner, "prohibition" if forbids else "duty"


def _owner(subject: str, roles: Roles) -> Actor | None:
    """Return the actor in "processing by a processor" and "a business's use of data"."""
    holder = _HOLDER.match(subject)
    actor = roles.find(holder[1]) if holder else _first_actor(_OWNER, subject[:80], 0, roles)
    return actor if actor and not actor.is_individual and roles.is_established(actor) else None


def _first_actor(before: re.Pattern[str], text: str, start: int, roles: Roles) -> Actor | None:
    actors = (roles.find(text, word.end(), before_a_verb=True) for word in before.finditer(text, start))
    return next((actor for actor in actors if actor and not actor.is_individual), None)


def _split_off_conditions(rule: Rule, clause: MainClause) -> None:
    statement, text = rule.statement, mask_brackets(rule.statement.text)
    conditions = []
    opening = OPENING_CONDITION.search(text, 0, clause.subject)
    unless = UNLESS.match(text[: clause.subject].lower())
    if unless:
        rule.unless = statement.cut(unless.end(), clause.subject)
    else:
        rule.context = statement.cut(0, opening.start() if opening else clause.subject)
        conditions += [statement.cut(opening.end(), clause.subject)] if opening else []
    # A clause in a lead-in, or between commas after "shall", is followed by more of the duty.
    last_piece = len(text) - len(statement.spans[-1].text)
    end = len(text)
    if unless := UNLESS.search(text, clause.verb):
        is_aside = unless.start() - clause.verb < 12 or unless.start() < last_piece - 60 or unless.start() == last_piece
        stop = text.find(", ", unless.end()) if is_aside else -1
        rule.unless = statement.cut(unless.end(), stop if stop > 0 else None)
        end = end if stop > 0 else unless.start()
    closing = CONDITION.search(text, clause.verb, end)
    if closing and text[clause.verb : closing.start()].count(" ") > 1 - text.startswith("appl", clause.verb):
        conditions.append(statement.cut(closing.end(), end))
        end = closing.end() if "only" in closing[0] else closing.start()
    rule.constraint = statement.cut(clause.verb, end)
    rule.condition = all_of(*conditions)


def all_of(*conditions: Wording | Conditions) -> Wording | Conditions:
    parts = tuple(filter(None, conditions))
    return Conditions("all", parts) if len(parts) > 1 else next(iter(parts), Wording())
