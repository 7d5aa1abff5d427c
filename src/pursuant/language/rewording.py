"""Small rewordings of a contract's sentence: another figure, a firm promise, a carve-out struck."""

import re
from collections.abc import Iterator, Sequence

from pursuant.language.quantities import Quantity, find_quantities
from pursuant.language.sentence_kinds import any_of
from pursuant.language.units import MONTHS_OF_FEES
from pursuant.language.words import plain

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_DISCRETION = r"(?:in|at) (?:its|our|their|\w+['’]s) (?:(?:sole|absolute|own|and|reasonable) )*(?:discretion|option)"
# After "may", these reserve a right. Making them firm would promise nothing.
_RESERVED_ACTS = "process|use|transfer|store|share|disclose|retain|charge|engage|suspend|change|modify"
_SOFT_PROMISE = re.compile(
    r"\b(?:(?P<modal>shall|will) (?:(?:use|make) (?:its |our )?(?:(?:all|commercially|reasonable|good faith) )+"
    r"(?:efforts|endeavou?rs)|try|endeavou?r|aim|attempt|strive|seek) to"
    rf"|may(?! not| only| (?:be|have|{_RESERVED_ACTS})\b)"
    rf"(?:,? {_DISCRETION},?|,? but (?:is|are|shall) not (?:be )?\w+ to,?)?"
    r"|(?:aims?|intends?|tries|try|endeavou?rs?|strives?) to)(?= )"
)
_NOT_LIABLE = re.compile(r"\b((?:is|are|shall|will) )not ((?:be )?(?:liable|responsible)\b)")
_OPENS_CARVE_OUT = (
    r"(?:except|unless|save (?:for|that|where)|other than|excluding|provided(?:,? however,?)? that"
    r"|but only|but not(?! l)|only (?:if|where|when)|(?:and (?:in each case )?)?(?:solely|only) to the extent"
    r"|(?:so|as) long as|where (?:commercially|it|reasonably|feasible|practicable))\b"
)
_AT_A_PRICE = (
    r"at (?:the )?(?:\w+['’]s|your) (?:sole |own |reasonable )?(?:cost and expense|expense|costs?)"
    r"|at (?:\w+['’]s |its |our )then[- ]current (?:\w+ ){0,2}rates|for an additional (?:fee|charge)"
)
_CARVE_OUTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf" \({_OPENS_CARVE_OUT}[^()]*\)",
        rf", {_DISCRETION},(?= )|,? (?:and )?{_DISCRETION}",
        rf"[,;]? {_OPENS_CARVE_OUT}(?:[^,;]|,(?= (?:or|and|in which)\b)|,(?=[^,;]{{1,25}}(?:,| or | and )))*(?=[.;]$)",
    )
]
_PRICE = re.compile(rf", (?:{_AT_A_PRICE}),(?= )|,? (?:and )?(?:{_AT_A_PRICE})", re.IGNORECASE)
_RESTRICTS = re.compile(
    rf"\b(?:not?|never|neither|only|sole\w*|however|may|reserves?|limit\w*|exclu\w+|waive\w*)\b|\b{_OPENS_CARVE_OUT}",
    re.IGNORECASE,
)
_OPENING_CARVE_OUT = re.compile(rf"(?:{_OPENS_CARVE_OUT}|subject to\b)[^,]*, (\w)", re.IGNORECASE)
# A promise may always give way to the law, and to the party that it protects.
_HARMLESS = re.compile(r"\b(?:laws?|legal\w*|statut\w+|court|consent|instruct\w+|agreed)\b", re.IGNORECASE)
_SOON = re.compile(r"\b(?:without (?:undue )?delay|as soon as (?:reasonably )?(?:possible|practicable))\b")
_NO_NOTICE = re.compile(r"\b(?:with or without|without(?: any)?) (?:prior |advance )?notice(?: to you)?(?! or)", re.I)
_ASKS_NOTICE = re.compile(r"\bwithout (?:prior |advance )?notice\b", re.IGNORECASE)
_ASKS_CONSENT = re.compile(r"\bwithout (?:\S+ ){1,4}(?:consent|approval|permission)\b", re.IGNORECASE)
_AT_WILL = re.compile(r"\b(?:freely|any time|any reason|no reason|discretion|at will)\b", re.IGNORECASE)
_CLOSING_BAN = re.compile(
    r",? (?:(?:and|but) (?:shall|will|must|may) not|without (?:retaining|keeping))\b[^.;]*(?=\.$)"
)
_STARTS_LOWER = re.compile(
    r"(?:The|This|These|An?|Any|As|Each|Either|Neither|No|Nothing|If|When|On|At|For|In|Within|We|Except)\b"
)
_MODAL = r"(?= (?:may|can|reserves the right|has the right)\b)"


def find_in(quote: str, words: str) -> re.Match[str] | None:
    """Find plain words in a quote, whatever its typography and line breaks."""
    pattern = re.escape(words).replace(r"\ ", r"\s+").replace("'", "['’‘]").replace(r"\-", "[-‐‑–—]")
    return re.search(rf"(?<!\w){pattern}(?!\w)", quote)


def with_other_figure(quote: str, found: str, wanted: Quantity) -> str | None:
    """Replace the figure `found`, and spell the new one in the same way: "thirty (30) days", or "30 days"."""
    old = next((each for each in find_quantities(plain(quote)) if found in each.text), None)
    if old is None:
        return None
    if old.unit == MONTHS_OF_FEES:
        if len(old.parts) != 1 or wanted.unit != MONTHS_OF_FEES:
            return None
        old, wanted = old.parts[0], Quantity(wanted.value, "month", "")
    match = find_in(quote, old.text)
    if match is None or old.dimension != wanted.dimension:
        return None
    new, rest = _written_like(wanted, old.text), quote[match.end() :]
    if new.endswith("s") and rest[:2] in {"'s", "’s"}:
        rest = rest[0] + rest[2:]
    return quote[: match.start()] + (new.upper() if old.text.isupper() else new) + rest


def with_missing_figure(quote: str, figure: str, *, is_deadline: bool) -> str | None:
    """Add a deadline to "without undue delay", or put a period of notice in the place of "without notice"."""
    if is_deadline and (soon := _SOON.search(quote)):
        return f"{quote[: soon.end()]} and in any event within {figure}{quote[soon.end() :]}"
    if not is_deadline and (none := _NO_NOTICE.search(quote)):
        mark = "’" if "’" in quote else "'"
        notice = f"on at least {figure}{mark}{'' if figure.endswith('s') else 's'} written notice"
        return quote[: none.start()] + notice + quote[none.end() :]
    return None


def as_firm_promise(quote: str, names: list[str], modal: str) -> str | None:
    """Turn "may", "will try to" or "is not liable" into a promise by the party with one of these names."""
    actor = rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?:, [^,]{{1,80}},)? $"
    for pattern in (_SOFT_PROMISE, _NOT_LIABLE):
        matches = [each for each in pattern.finditer(quote) if re.search(actor, quote[: each.start()], re.IGNORECASE)]
        if len(matches) == 1:
            match = matches[0]
            words = match["modal"] or modal if pattern is _SOFT_PROMISE else match[1] + match[2]
            return quote[: match.start()] + words + quote[match.end() :]
    return None


def restricts(text: str) -> bool:
    """Return whether a sentence denies, limits or reserves anything, unlike a plain promise."""
    return bool(_RESTRICTS.search(text))


def without_price(quote: str) -> str | None:
    """Strike "at the customer's expense" and the like."""
    return _PRICE.sub("", quote) if _PRICE.search(quote) else None


def without_carve_outs(quote: str, ours: Sequence[str] = ()) -> Iterator[str]:
    """Yield the sentence with one more of its carve-outs struck each time. A discretion of one of `ours` stays."""
    names = any_of(ours)
    if ours and re.search(rf"\b{names}(?: may)?,? {_DISCRETION}|\b{names}['’]s (?:\w+ ){{0,3}}discretion", quote, re.I):
        patterns = [each for each in _CARVE_OUTS if _DISCRETION not in each.pattern]
    else:
        patterns = _CARVE_OUTS
    for pattern in patterns:
        if match := next((each for each in pattern.finditer(quote) if not _HARMLESS.search(each[0])), None):
            yield (quote := quote[: match.start()] + quote[match.end() :])
    if (opening := _OPENING_CARVE_OUT.match(quote)) and not _HARMLESS.search(opening[0]):
        yield opening[1].upper() + quote[opening.end() :]


def as_mutual_right(quote: str, holder: list[str], others: list[str]) -> str | None:
    """Give either party a right that one has, if the sentence names no party again."""
    names = "|".join(map(re.escape, [*holder, *others, "our", "us", "your", "its"]))
    opening = re.match(rf"(?:The )?(?:{'|'.join(map(re.escape, holder))}){_MODAL}", quote, re.IGNORECASE)
    if opening is None or re.search(rf"\b(?:{names})\b", quote[opening.end() :], re.IGNORECASE):
        return None
    return "Either party" + re.sub(r"^ reserve ", " reserves ", quote[opening.end() :])


def with_prior_notice(quote: str, position: str) -> str | None:
    """Turn "with or without notice" into a duty to give notice, if that is all that the position lacks."""
    none = _NO_NOTICE.search(quote)
    if not none or not _ASKS_NOTICE.search(position) or _AT_WILL.search(quote):
        return None
    return f"{quote[: none.start()]}after prior written notice{quote[none.end() :]}"


def with_consent(quote: str, position: str, holder: Sequence[str], consent: str) -> str | None:
    """Make a sentence's one right depend on `consent`, if that is all that the position lacks."""
    opening = re.match(rf"(?:The )?{any_of(holder)} (?:may|can)(?= (?!not\b|only\b)\w)", quote, re.IGNORECASE)
    if not opening or not _ASKS_CONSENT.search(position) or _AT_WILL.search(quote):
        return None
    rest = quote[opening.end() :]
    return None if re.search(r"\b(?:may|can|without|consent)\b", rest) else f"{opening[0]}, {consent},{rest}"


def without_closing_ban(quote: str) -> str | None:
    """Strike the ban that ends a sentence, as in "shall return it, and shall not keep a copy"."""
    return _CLOSING_BAN.sub("", quote) if _CLOSING_BAN.search(quote) else None


def as_override(wording: str) -> str:
    """Make wording prevail over the rest of the contract."""
    own = wording[0].lower() + wording[1:] if _STARTS_LOWER.match(wording) or wording.startswith("You ") else wording
    return f"Notwithstanding anything to the contrary, {own}"


def _written_like(figure: Quantity, model: str) -> str:
    if figure.dimension not in {"time", "%"} or figure.value % 1 or figure.value >= 100:
        return figure.text or f"{figure.value:g} {figure.unit}s"
    digits, spelled = f"{figure.value:g}", _spelled(int(figure.value))
    if figure.unit == "%":
        return f"{spelled} percent ({digits}%)" if "(" in model else f"{digits}%"
    number = f"{spelled} ({digits})" if "(" in model else digits if model[0].isdigit() or figure.value > 12 else spelled
    number = f"{digits} ({spelled})" if "(" in model and model[0].isdigit() else number
    # "A twelve-month period" and "the twelve (12) month period" take no plural.
    was_one = re.match(r"(?:1|one|an?)\b", model, re.IGNORECASE)
    is_plural = figure.value != 1 and (model.lower().endswith("s") or bool(was_one))
    joint = "-" if re.search(r"-[a-z]+[^s]$", model) and not is_plural else " "
    unit = figure.unit.title() if model.endswith(("Days", "Day")) and "business" in figure.unit else figure.unit
    return f"{number}{joint}{unit}{'s' * is_plural}"


def _spelled(number: int) -> str:
    ones = _ONES.split()
    if number < len(ones):
        return ones[number]
    return _TENS.split()[number // 10 - 2] + (f"-{ones[number % 10]}" if number % 10 else "")
