"""Cuts a sentence of legal English at its main verb: what comes first, who is bound, to what, and when."""

import re
from dataclasses import dataclass

from pursuant.regulation.rules.roles import Actor, Roles

_MODAL = re.compile(
    r"\b(?:(?P<firm>shall|must)|(?P<may>may(?! \d))|will|need not|cannot|(?:has|have) (?:the|a) right"
    r"|(?:is|are) (?:also |not )?(?:required|obliged|obligated|permitted|allowed|authori[sz]ed|empowered|entitled)"
    r"(?= to\b|,)"
    r"|(?:is|are) (?:lawful|permitted|allowed)(?= only\b)|(?:is|are) under (?:an|the) obligation"
    r"|(?:is|are) (?:inapplicable|not applicable|waived)|(?<=s )are to(?= be \w+ed\b)"
    r"|(?:is|are) (?:hereby )?(?:prohibited|forbidden|exempt(?:ed)?|responsible for"
    r"|not (?:permitted|required|allowed)$)"
    r"|(?<=[Ii]t )is (?:unlawful|a violation|an? (?:unfair|deceptive|abusive))"
    r"|(?:does|do) not (?:apply|need|have to)|appl(?:y|ies)(?= (?:to|only|also|from)\b|$))\b"
)
_RELATIVE = re.compile(r"\b(?:which|that|who|as|whichever)(?:, [^,]+,)? $")
_SOFT_RELATIVE = re.compile(r"\b(?:which|that|whom?|whose|where|whether|when|if|how|what|as|to)\b(?: [\w’'-]+){0,4} $")
_SUBORDINATE = re.compile(
    r"(?i)(?:where|if|when|whenever|in|for|by|with|without|on|upon|at|after|before|prior|to|as|unless|except|subject"
    r"|notwithstanding|taking|having|once|until|within|during|under|from|following|pending|however|nevertheless"
    r"|where(?:as|ver)|furthermore|moreover|additionally|also|insofar|given|based|pursuant|while|although"
    r"|irrespective|regardless|consistent|no later|not later|acting|apart|save|provided|together|through|including"
    r"|which|and|or|but|such as|other than|either|because|accordingly|thereafter|alternatively|otherwise|even|only"
    r"|according|depending|beginning|starting|effective|due|should|generally|therefore|similarly|likewise)\b"
)
_PRONOUN = re.compile(r"(?i)(?:it|they|he or she|he|she)\b")
_OPENS_A_NAME = re.compile(r"(?:the|an?|each|every|any|all|no|such|that|those|these|this|its|their|[A-Z]\w+)\b")
# "Where appropriate" and "when assessing" set no condition.
_HEDGE = (
    r"(?! (?:applicable|appropriate|necessary|possible|relevant|feasible|any|available|needed|required,|so\b))"
    r"(?!(?<=[Ww]hen) \w+ing (?!is |are |has |of ))"
)
_IF = (
    r"(?:only )?(?:in (?:any|the) case (?:where|of)|in cases where|if and to the extent that|where|if|when|whenever"
    r"|provided,? that|to the extent(?: that)?|in ?so ?far as|(?:as|so) long as|on condition that)"
)
CONDITION = re.compile(
    rf"(?<!even)(?<!\bas)(?<!particular)(?<!including)(?<!State)(?<!place)(?<!except)(?<!time)"
    rf"(?<!especially) {_IF}\b{_HEDGE}"
)
OPENING_CONDITION = re.compile(rf"(?i)(?:^|, )(?:{_IF}|in the event (?:of|that)|in case of|once)\b{_HEDGE}")
UNLESS = re.compile(
    r"\b(?:unless|(?:except|save) (?:where|when|if|in ?so ?far as|to the extent that|in cases where))\b"
)


@dataclass(frozen=True, slots=True)
class MainClause:
    subject: int
    verb: int
    """Where each starts."""
    is_firm: bool
    """The verb is "shall" or "must"."""
    actor: Actor | None
    is_pronoun: bool


def find_clause(text: str, roles: Roles) -> MainClause | None:
    masked = mask_brackets(text)
    modals = [modal for modal in _MODAL.finditer(masked) if _is_main(masked, modal)]
    if not modals:
        return None
    # "Systems to which it applies shall" and "persons the provider may name shall" have their main verb later.
    modal = modals[0]
    firm = next((later for later in modals if later["firm"]), modal)
    between = masked[modal.end() : firm.start()]
    # In "may add a logo but shall not hide the label" it is the duty that has to be checked.
    is_limited = modal["may"] and re.fullmatch(r" (?!not\b)[^;:]* but ", between)
    if is_limited or not re.search(r"\b(?:and|but|or|provided|case|that|which|if)\b|[;:]", between):
        modal = firm
    subject = _subject_start(masked[: modal.start()], roles)
    actor = roles.find(masked[: modal.start()].rstrip(), subject)
    if modal[0] in {"will", "cannot"} and actor is None:
        return None
    return MainClause(subject, modal.start(), bool(modal["firm"]), actor, bool(_PRONOUN.match(masked, subject)))


def mask_brackets(text: str) -> str:
    """Blank the asides in brackets, and keep the offsets."""
    return re.sub(r"\((?:[^()]|\([^()]*\)){12,}\)", lambda aside: f"({'_' * (len(aside[0]) - 2)})", text)


def _is_main(text: str, modal: re.Match[str]) -> bool:
    before = text[: modal.start()]
    if _RELATIVE.search(before[-120:]) and not re.search(r"\b(?:to|of|for) that $", before):
        return False
    if modal["firm"]:
        return True
    if _SUBORDINATE.match(before) and not _has_main_clause(before):
        return False
    relative = _SOFT_RELATIVE.search(before[-80:])
    # In "a provider that sells data may", the relative clause already has its verb.
    has_own_verb = relative and re.match(
        r"(?:which|that|who) (?:\w+s|is|are|has|have|\w+ed) \w|(?:to|as) ", relative[0]
    )
    is_determiner = relative and re.search(r"(?:^|,|\b(?:of|to|in|by|for|under|with)) ?that [\w ]+$", before[-80:])
    return not relative or bool((has_own_verb and not before.endswith(" to ")) or is_determiner)


def _has_main_clause(before: str) -> bool:
    return any(not _SUBORDINATE.match(segment) for segment in before.rstrip(", ").split(", ")[1:])


def _subject_start(before: str, roles: Roles) -> int:
    """Find where the subject starts: after the opening phrases, and before the asides that follow it."""
    if not _SUBORDINATE.match(before):
        return 0
    before = before.rstrip()
    starts = [comma.end() for comma in re.finditer(r"[,:;] (?:then )?", before)]
    names = [
        start for start in starts if not _SUBORDINATE.match(before, start) and not re.match(r"\w+ing ", before[start:])
    ]
    if (
        not before.endswith(",")
        and starts
        and starts[-1] in names
        and not re.search(r" (?:and|or) ", before[starts[-1] :])
    ):
        names = [
            start
            for start in names
            if start == starts[-1] or ((actor := roles.find(before, start)) and actor.end > starts[-1])
        ]
        return names[0]
    actors = {start: actor for start in names if (actor := roles.find(before, start))}
    opened = [
        start
        for start in names
        if start in actors or _OPENS_A_NAME.match(before, start) or _PRONOUN.match(before, start)
    ]
    if opened:
        return next((start for start, actor in actors.items() if actor.end > opened[-1] >= start), opened[-1])
    # With no comma, as in "to that end the controller shall", the last article starts it.
    articles = [word.start() for word in re.finditer(r"(?<= )(?:the|an?|each|it|they)\b", before)]
    last = [start for start in articles if (actor := roles.find(before, start)) and actor.end == len(before)]
    return (last or names or articles or [0])[-1 if not last else 0]
