"""Resolves "we" and "the other side" in a playbook to roles, and finds who holds a right."""

import re
from collections.abc import Iterable

from pursuant.language.parties import Names, Parties, role_title

# fmt: off
_PAIRS: list[Names] = [
    {
        "customer": ["Customer", "Client", "Subscriber", "Licensee", "Buyer", "Purchaser"],
        "vendor": ["Vendor", "Provider", "Service Provider", "Supplier", "Licensor", "Seller", "Contractor",
                   "Consultant"],
    },
    {"controller": ["Controller", "Data Controller"], "processor": ["Processor", "Data Processor"]},
    {"discloser": ["Discloser", "Disclosing Party"], "recipient": ["Recipient", "Receiving Party"]},
    {"tenant": ["Tenant", "Lessee"], "landlord": ["Landlord", "Lessor"]},
    {"employer": ["Employer", "Company"], "employee": ["Employee", "Executive"]},
    {"borrower": ["Borrower"], "lender": ["Lender", "Bank"]},
    {"distributor": ["Distributor", "Reseller"], "manufacturer": ["Manufacturer", "Supplier", "Company"]},
]
# fmt: on
USUAL_SIDES = [role for pair in _PAIRS for role in pair]
"""The roles that are on offer where a rulebook names no parties."""
UNKNOWN_SIDES = "[our name]", "[the other party]"
"""The blanks that stand for the parties where nobody has said which we are."""

_SPEAKS = r"(?:want|need|require|prefer|expect|insist|reject|(?:do not|don't|will not|won't|cannot|never) accept)\b"
_WE = re.compile(rf"\b[Ww]e(?! {_SPEAKS})((?: \w+ly| never| always| also)?) ([a-z']+)\b")
_THEY = re.compile(r"\b[Tt]hey((?: \w+ly| never| always| also)?) ([a-z']+)\b")
_FIRST_PERSON = re.compile(r"\b(?:[Ww]e|us|[Oo]urs?)\b")
_OTHER_SIDE = re.compile(r"\b(?:(?:[Tt]he )?[Oo]ther side|(?:[Tt]he )?[Cc]ounter-?party)\b")
_MODAL = re.compile(r"(?:can(?:not|'t)?|may|must|shall|should|will|won't|would|could|might|and|or|\w+(?<!e)ed|paid)$")
_IRREGULAR = {"are": "is", "have": "has", "do": "does", "don't": "doesn't", "were": "was", "aren't": "isn't"}
_HAS_RIGHT = (
    r"(?:may|can|(?:(?:shall|will|must|should) )?(?:ha(?:s|ve)|reserves?|retains?) (?:an?|the) (?:right|option)"
    r"|(?:is|are|(?:shall|will|must|should) be) (?:entitled|free|able|allowed|permitted))\b(?! not| only)"
)
_ANY_PARTY = r"(?:(?:a|any|either|each) party|both parties|the parties)"
_NAMES_A_RIGHT = r"(?:(?:an?|the|our) )?(?:right|ability|option) (?:to|of)\b|termination for convenience"
_ASKS_FOR_BOTH = re.compile(
    r"^(?:mutual|reciprocal)\b(?! (?:\w+ )?(?:agreement|consent))|\b(?:is|are|be) (?:mutual|reciprocal)\b"
    r"|\b(?:protects?|binds?|appl(?:y|ies)(?: equally)? to) both (?:parties|sides)\b",
    re.IGNORECASE,
)
_BOTH = r"\b(?:mutual|reciprocal|neither|equally|alike|the other\b|each other|each side|recipient)"
_ACKNOWLEDGES = re.compile(r"\b\w+ (?:\w+ly )?(?:acknowledges?|agrees?|understands?)(?: and \w+)? that\b", re.I)
_DEFINITION_WITHIN = 250


def roles_for(parties: Names, side: str) -> Names:
    """Return the rulebook's parties. Where it has none, return the usual pair of roles to which `side` belongs."""
    if parties or not side:
        return parties
    by_role = (pair for pair in _PAIRS if side.casefold() in pair)
    return next(by_role, None) or next((pair for pair in _PAIRS if _role_called(side, pair)), _PAIRS[0])


def role_of(side: str, parties: Parties, usual: Names, text: str) -> str | None:
    """Return the role that `side` means: a role, a name for one, or a company that the plain text gives such a name."""
    if not side:
        return None
    if role := _role_called(side, parties.names) or _role_called(side, usual):
        return role
    defined = re.search(rf'{re.escape(side)}[^"]{{0,{_DEFINITION_WITHIN}}}("[^()]{{1,80}})\)', text, re.IGNORECASE)
    names = re.findall(r'"(?:the )?([^"]+?)[,.]?"', defined[1]) if defined else []
    return next(filter(None, (_role_called(name, parties.names) for name in names)), None)


def other_role(ours: str, roles: Iterable[str]) -> str:
    others = [role for role in roles if role != ours]
    return others[0] if len(others) == 1 else "other party"


def with_sides(text: str, ours: str, theirs: str) -> str:
    """Replace "we", "us", "our" and "the other side" with two names, such as "the customer" and "the vendor"."""
    written = text
    if _FIRST_PERSON.search(text) or text.startswith("They "):
        text = _THEY.sub(lambda match: f"{theirs}{match[1]} {third_person(match[2])}", text)
        text = re.sub(r"\b[Tt]heir\b(?! own)", lambda _: f"{theirs}'s", text)
        text = re.sub(r"\b[Tt]he other party\b", lambda _: theirs, text)
    text = _OTHER_SIDE.sub(lambda _: theirs, text)
    text = _WE.sub(lambda match: f"{ours}{match[1]} {third_person(match[2])}", text)
    text = re.sub(r"\b[Oo]urs?\b", lambda _: f"{ours}'s", re.sub(r"\bus\b", lambda _: ours, text))
    return text if text == written else re.sub(r"(?:^|(?<=[.?!] ))the\b", "The", text)


def sided_wording(wording: str, side: str | None, roles: Iterable[str], *, is_playbook: bool = False) -> str:
    """Call the parties in suggested wording by their roles, such as "the Customer".

    In the other party's paper, "we" would mean them. So where our side is unknown, the names are left as blanks.
    """
    roles, names_them = list(roles), bool(_OTHER_SIDE.search(wording))
    # Wording that says "you" is written in the document's own voice.
    if re.search(r"\b[Yy]our?\b", wording):
        return wording
    if side := side or _implied_side(wording, roles):
        return with_sides(wording, f"the {role_title(side)}", f"the {role_title(other_role(side, roles))}")
    return with_sides(wording, *UNKNOWN_SIDES) if is_playbook or names_them else wording


def _implied_side(wording: str, roles: list[str]) -> str | None:
    """Return our role in wording such as "The Processor shall tell us", which names one of two roles."""
    named = [role for role in roles if re.search(rf"(?<![\w-]){role_title(role)}\b(?! [A-Z])", wording)]
    if len(roles) != 2 or len(named) != 1:
        return None
    if _OTHER_SIDE.search(wording):
        return None if _FIRST_PERSON.search(wording) else named[0]
    return other_role(named[0], roles) if re.match(rf"(?:The )?{role_title(named[0])}\b", wording) else None


def third_person(verb: str) -> str:
    if verb in _IRREGULAR or _MODAL.match(verb):
        return _IRREGULAR.get(verb, verb)
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|sh|ch|x|o)$", r"\1e", verb)) + "s"


def claims_a_right(statement: str, ours: str) -> bool:
    """Return whether a requirement asks for a right that our side has to hold."""
    pattern = rf"(?:(?:the )?{re.escape(ours)}|{_ANY_PARTY}) {_HAS_RIGHT}|{_NAMES_A_RIGHT}"
    return bool(re.match(pattern, statement, re.IGNORECASE))


def right_holders(text: str, roles: Iterable[str]) -> set[str]:
    """Return the roles to which a text gives a right. The text calls each party by its role."""
    roles = list(roles)
    if re.search(rf"\b{_ANY_PARTY}\b[^.;]{{0,60}}? {_HAS_RIGHT}|\bby {_ANY_PARTY}", text, re.IGNORECASE):
        return set(roles)
    holds = r"\b{0}(?: (?:or|and) (?:the )?\w+)?(?:, [^,]{{1,80}},)? {1}|\bmay\b[^.;]{{0,60}}\bby (?:the )?{0}\b(?!')"
    granted = r"|\bgrants?(?: to)? (?:the )?{0}\b|\b{0}'s (?:option|request|election)|\b(?:allow|permit)s? (?:the )?{0}"
    return {each for each in roles if re.search((holds + granted).format(re.escape(each), _HAS_RIGHT), text, re.I)}


def asks_for_both(statement: str) -> bool:
    """Return whether a requirement wants a clause to hold for both parties."""
    return bool(_ASKS_FOR_BOTH.search(statement))


def is_one_sided(text: str, roles: Iterable[str]) -> bool:
    """Return whether clauses fail to speak of both parties. The text calls each party by its role."""
    roles = list(map(re.escape, roles))
    either = "|".join(roles)
    together = rf"\b(?:{either})(?:'s)? (?:n?or|and) (?:the )?(?:{either})\b"
    if re.search(rf"\bpart(?:y|ies)\b(?<!third.party)(?<!third.parties)|{_BOTH}|{together}", text, re.IGNORECASE):
        return False
    acts = r"(?<!to )(?<!to the )\b{0}(?:'s (?:\w+,? ){{0,4}}liab|\b[^.]{{0,80}}? (?:shall|will|may|must|is|are|be)\b)"
    sentences = (_ACKNOWLEDGES.sub("", each) for each in re.split(r"(?<=[.;]) ", text))
    firsts = (re.search(acts.format(f"({either})"), each, re.IGNORECASE) for each in sentences)
    return len({match[1].lower() for match in firsts if match}) < 2


def _role_called(name: str, names: Names) -> str | None:
    wanted = name.strip().casefold().removeprefix("the ")
    return next((role for role, own in names.items() if wanted in map(str.casefold, [role, *own])), None)
