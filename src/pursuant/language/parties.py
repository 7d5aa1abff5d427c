"""Which of a document's own names stand for which party."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

Names = Mapping[str, Sequence[str]]

PARTY_WORDS = "processor controller provider vendor supplier customer party"
"""What contracts commonly call their parties. These words say nothing of a clause's topic."""

_NAME = r"[a-z]{0,2}[A-Z][\w&-]{0,60}(?: [A-Z][\w&-]{0,60}){0,2}"
_OBLIGES = r"(?:shall|will|must|agrees?|undertakes?|has to|is (?:solely )?responsible)\b"
_ACTOR = re.compile(rf"\b(?:The |THE )?({_NAME}) (?:hereby )?(?:{_OBLIGES}|may\b)")
_DEFINITIONS = re.compile(r'\(([^()]{0,80}"[^()]{1,120})\)')
_QUOTED = re.compile(r'"(?:the )?([^"]{2,40}?)[,.]?"')
_ACTS_AS = r'"?\)?,? (?:is|are|acts? as|acting as|(?:will|shall) (?:be|act as)|as) (?:an? |the )?"?'
_NOT_A_PARTY = re.compile(
    r"(?:This|That|Such|Each|Either|Neither|Any|All|No|It|They|These|Nothing|The|Both|Part(?:y|ies))\b"
    r"|(?:We|You)$|.*(?:Agreement|Information|Data|Addendum|Services?|Terms?|Materials?|Section|Clauses?|Laws?)$"
)
_FEWEST_ACTS, _BUSIER, _FEWEST_PRONOUNS = 3, 4, 8
_SUPPLIERS = {"Provider", "Supplier"}
_PRONOUNS = {"we": "we", "us": "we", "our": "we", "you": "you", "your": "you"}
_PRONOUN = re.compile(r"\b(?:[Ww]e|us|[Oo]ur|[Yy]our?|WE|OUR|YOUR?)\b(?!'\w)")
_LONG_FORMS = {"ll": "will", "re": "is", "ve": "has", "d": "would"}
_CONTRACTED = re.compile(r"(?:(?<=\bwe)|(?<=\byou))'(ll|re|ve|d)\b", re.IGNORECASE)
_BESIDE_YOU = re.compile(r"\b[Yy]ou and ([A-Za-z]*[A-Z][\w&-]*)|([A-Za-z]*[A-Z][\w&-]*) and you\b")
_DEFINES_PRONOUN = re.compile(
    r'"(we|you)[,.]?"[^".;()]{0,12}(?:"\w+,?"[^".;()]{0,6}){0,3}(?:means?|refers? to) ([^;]{1,90}?)(?:[.;] |\.?$)',
    re.IGNORECASE,
)


class Parties:
    def __init__(self, names: Names, pronouns: Mapping[str, str] | None = None) -> None:
        self.pronouns = dict(pronouns or {})
        """The roles of "we" and "you", where the document tells them."""
        self.names = {role: list(own) for role, own in names.items()}
        roles = [(name.lower(), role) for role, own in names.items() for name in {role, *own}]
        # In a mutual agreement one name has several roles, and so tells nothing.
        self._roles = {name: role for name, role in roles if len({r for n, r in roles if n == name}) == 1}

    def in_roles(self, text: str) -> str:
        """Return the text with each party called by its role."""
        return self._pattern.sub(lambda name: self._roles[name[0].lower()], text) if self._roles else text

    def as_titles(self, text: str) -> str:
        """Return the text with each party's own name replaced by its role as a defined term, such as "Processor"."""

        def title(name: re.Match[str]) -> str:
            role = self._roles[name[0].lower()]
            return name[0] if name[0].lower() == role else role_title(role)

        def title_of_pronoun(pronoun: re.Match[str]) -> str:
            word = pronoun[0].lower()
            role = self.pronouns.get(_PRONOUNS[word])
            return role_title(role) + "'s" * word.endswith("our") if role else pronoun[0]

        text = self._pattern.sub(title, text) if self._roles else text
        if not self.pronouns:
            return text
        spelled_out = _CONTRACTED.sub(lambda verb: f" {_LONG_FORMS[verb[1].lower()]}", text)
        return _PRONOUN.sub(title_of_pronoun, spelled_out)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """Match names where they are capitalised, and the roles' own words anywhere."""
        spelled = [name for own in self.names.values() for name in own if name.lower() in self._roles]
        forms = [re.escape(form) for name in spelled for form in (name, name.upper(), name.capitalize())]
        forms += [f"(?i:{re.escape(role)})" for role in self.names if role.lower() in self._roles]
        return re.compile(rf"(?<![\w-])(?:{'|'.join(sorted(set(forms), key=lambda form: (-len(form), form)))})(?!\w)")


def role_title(role: str) -> str:
    return role.replace("_", " ").title()


def resolve_parties(text: str, usual: Names, chosen: Names | None = None) -> Parties:
    """Find the parties in plain text. The user's names outrank the document's, which outrank the usual ones."""
    if not usual:
        return Parties({})
    acts = Counter(_ACTOR.findall(text))
    actors = [name for name, count in acts.most_common() if count >= _FEWEST_ACTS and _may_be_party(name, text, usual)]
    roles = {name: role for role, names in usual.items() for name in names if _is_used(name, text, acts)}
    roles |= _defined_together(text, usual)
    roles |= _stated_roles(text, usual, [*actors, *roles])
    _give_last_role(roles, usual, actors, acts)
    for role, given in (chosen or {}).items():
        roles = {name: other for name, other in roles.items() if other != role} | dict.fromkeys(given, role)
    names = {role: [name for name in roles if roles[name] == role] for role in usual}
    pronouns = _pronoun_roles(text, Parties(names), usual) or _standard_terms(text, usual)
    for pronoun, role in pronouns.items():
        if role not in (chosen or {}):
            names[role] += [name for name in _named_with(pronoun, text) if name not in roles]
    if (author := pronouns.get("we")) and not names[author] and "you" in pronouns:
        names[author] = [name for name in _brand(text) if name not in roles]
    return Parties(names, pronouns)


def _brand(text: str) -> list[str]:
    """Return the name under which the author of online terms speaks, as in "between you and Acme"."""
    beside = Counter(first or second for first, second in _BESIDE_YOU.findall(text))
    names = [name for name, _ in beside.most_common() if not _NOT_A_PARTY.match(name) and name.lower() not in _PRONOUNS]
    return [name for name in names if text.count(name) >= _FEWEST_PRONOUNS][:1]


def _may_be_party(name: str, text: str, usual: Names) -> bool:
    """Check that a name is not the document's own, or a third party's, such as a sub-contractor."""
    if any(name in names for names in usual.values()):
        return True
    is_derived = name.lower().removesuffix("s").endswith(tuple(usual)) or name.lower().startswith(_qualifiers(usual))
    # "This Acme Customer Agreement" names the document after a party.
    is_the_document = re.search(rf"[Tt]his {re.escape(name)}\b(?! [A-Z])", text)
    return not (_NOT_A_PARTY.match(name) or is_derived or is_the_document)


def _qualifiers(usual: Names) -> tuple[str, ...]:
    """Return the words that a rulebook puts before a role to make a name of it, each with its space."""
    own = ((role, name.lower()) for role, names in usual.items() for name in names)
    return tuple(sorted({name.removesuffix(role) for role, name in own if name.endswith(f" {role}")}))


def _role_pattern(usual: Names) -> str:
    """Return a pattern for "acts as" and a role, which it captures. "As Customer's agent" names none."""
    qualifiers, roles = "|".join(map(re.escape, _qualifiers(usual))), "|".join(map(re.escape, usual))
    return rf"{_ACTS_AS}(?:{qualifiers})?({roles})\b(?!'s)"


def _standard_terms(text: str, usual: Names) -> dict[str, str]:
    """Read terms that say "we" and "you" throughout, and define neither, as the supplier's."""
    suppliers = [role for role, names in usual.items() if _SUPPLIERS.intersection(names)]
    counts = Counter(_PRONOUNS[word.lower()] for word in _PRONOUN.findall(text))
    if len(usual) != 2 or len(suppliers) != 1 or min(counts["we"], counts["you"]) < _FEWEST_PRONOUNS:
        return {}
    return {"we": suppliers[0], "you": next(role for role in usual if role != suppliers[0])}


def _named_with(pronoun: str, text: str) -> list[str]:
    """Return the names that are defined together with a pronoun, as in `("Acme", "we" or "us")`."""
    groups = [_QUOTED.findall(definition) for definition in _DEFINITIONS.findall(text)]
    other = "you" if pronoun == "we" else "we"
    own = [names for names in groups if {pronoun, other} & set(map(str.lower, names)) == {pronoun}]
    return list(
        dict.fromkeys(name for names in own for name in names if _is_name(name) and name.lower() not in _PRONOUNS)
    )


def _pronoun_roles(text: str, parties: Parties, usual: Names) -> dict[str, str]:
    """Find the roles of pronouns, from `("Acme", "we")`, `"You" means the customer` and "we act as processor"."""
    said = _DEFINES_PRONOUN.findall(text)
    for definition in _DEFINITIONS.findall(text):
        said += [(name, definition) for name in _QUOTED.findall(definition) if name.lower() in {"we", "you"}]
    said += re.findall(rf"\b(we|you){_role_pattern(usual)}", text, re.IGNORECASE)
    votes: Counter[tuple[str, str]] = Counter()
    for pronoun, words in said:
        named = [role for role in usual if re.search(rf"(?<![\w-]){re.escape(role)}\b", parties.in_roles(words))]
        votes.update((pronoun.lower(), role) for role in named if len(named) == 1)
    found: dict[str, str] = {}
    for (pronoun, role), _ in votes.most_common():
        if pronoun not in found and role not in found.values():
            found[pronoun] = role
    if len(found) == 1 and len(usual) == 2:  # One tells the other.
        found[({"we", "you"} - found.keys()).pop()] = (usual.keys() - found.values()).pop()
    return found


def _is_used(name: str, text: str, acts: Counter[str]) -> bool:
    """Return whether a name is used for a party, and does not just happen to start a sentence or a heading."""
    forms = (f'{name}"', f"{name}'s", f"the {name}", f"{name} shall ", f"{name} will ")
    return bool(acts[name] or acts[name.upper()]) or any(form in text for form in forms)


def _defined_together(text: str, usual: Names) -> dict[str, str]:
    """Find names that are defined beside a known one, as in `Acme Ltd ("Acme" or the "Processor")`."""
    known = {name.lower(): role for role, names in usual.items() for name in [role, *names]}
    found: dict[str, str] = {}
    for definition in _DEFINITIONS.findall(text):
        names = _QUOTED.findall(definition)
        roles = {known[name.lower()] for name in names if name.lower() in known}
        if len(roles) == 1 and not re.search(r"\b(?:each|together|collectively)\b", definition):
            found |= dict.fromkeys(filter(_is_name, names), roles.pop())
    return found


def _stated_roles(text: str, usual: Names, names: Iterable[str]) -> dict[str, str]:
    """Find statements such as "Acme acts as vendor". A name that is given several roles is left alone."""
    spelled = {name.lower(): name for name in names if name.lower() not in usual}
    if not spelled:
        return {}
    statement = rf"\b({'|'.join(map(re.escape, spelled))}){_role_pattern(usual)}"
    stated = {(name.lower(), role.lower()) for name, role in re.findall(statement, text, re.IGNORECASE)}
    counts = Counter(name for name, _ in stated)
    return {spelled[name]: role for name, role in sorted(stated) if counts[name] == 1 and role in usual}


def _give_last_role(roles: dict[str, str], usual: Names, actors: list[str], acts: Counter[str]) -> None:
    """Give the one role that is not seen to act to the busiest name that is left."""
    stranger = next((name for name in actors if name.lower() not in map(str.lower, roles)), None)
    if stranger is None:
        return
    # Standard clauses in an annex let a role act now and then under its usual name.
    acted = {role: sum(acts[name] + acts[name.upper()] for name in roles if roles[name] == role) for role in usual}
    idle = [role for role in usual if acted[role] * _BUSIER < acts[stranger] and acted[role] < max(acted.values())]
    if len(idle) == 1:
        roles[stranger] = idle[0]


def _is_name(name: str) -> bool:
    return bool(re.fullmatch(_NAME, name)) and not _NOT_A_PARTY.match(name)
