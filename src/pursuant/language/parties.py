"""Which of a document's own names stand for which party, and whom a clause binds."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from pursuant.language.negation import common_acts

Names = Mapping[str, Sequence[str]]

_NAME = r"[A-Z][\w&-]{0,60}(?: [A-Z][\w&-]{0,60}){0,2}"
_OBLIGES = r"(?:shall|will|must|agrees?|undertakes?|has to|is (?:solely )?responsible)\b"
_ACTOR = re.compile(rf"\b(?:The |THE )?({_NAME}) (?:hereby )?(?:{_OBLIGES}|may\b)")
_DEFINITIONS = re.compile(r'\(([^()]{0,80}"[^()]{1,120})\)')
_QUOTED = re.compile(r'"(?:the )?([^"]{2,40}?)[,.]?"')
_ACTS_AS = r'"?\)?,? (?:is|are|acts? as|acting as|(?:will|shall) (?:be|act as)|as) (?:an? |the )?"?(?:data )?'
_NOT_A_PARTY = re.compile(
    r"(?:This|That|Such|Each|Either|Neither|Any|All|No|It|They|These|Nothing|The|Both|Part(?:y|ies))\b"
    r"|.*(?:Agreement|Information|Data|Addendum|DPA|Services?|Terms?|Materials?|Section|Clause|[Pp]rocessors?|Subject)$"
)
_FEWEST_ACTS = 3


class Parties:
    def __init__(self, names: Names) -> None:
        self.names = {role: list(own) for role, own in names.items()}
        roles = [(name.lower(), role) for role, own in names.items() for name in {role, *own}]
        # In a mutual agreement one name has several roles, and so tells nothing.
        self._roles = {name: role for name, role in roles if len({r for n, r in roles if n == name}) == 1}

    def in_roles(self, text: str) -> str:
        """The text with each party called by its role."""
        return self._pattern.sub(lambda name: self._roles[name[0].lower()], text) if self._roles else text

    def bound(self, text: str) -> set[str]:
        """The roles that the text obliges to do something. A party that "shall be notified" is not obliged."""
        pattern = rf"(?<!\w)({'|'.join(map(re.escape, self.names))})(?:, [^,]{{1,80}},)? (?:alone )?{_OBLIGES}"
        granted = r"(?! (?:not )?(?:that|and|have|receive|be (?:entitled|allowed|permitted|free|given|\w+ed by))\b)"
        text = self.in_roles(text)
        return {*re.findall(pattern + granted, text), *self._acting(text)} if self.names else set()

    def _acting(self, text: str) -> list[str]:
        """Duties with no modal verb: "The client informs the vendor", and "It is for the client to inform"."""
        roles = "|".join(map(re.escape, self.names))
        match = re.match(rf"(?:The )?({roles}) (?:\w+ly )?(\w+s) (?:the )?(?:{roles})\b", text)
        charged = re.findall(rf"\b(?:is|be) for (?:the )?({roles}) (?:alone )?to\b", text)
        return [match[1]] if match and common_acts(match[2]) else charged

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """Names count where they are capitalised, and the roles' own words anywhere."""
        spelled = [name for own in self.names.values() for name in own if name.lower() in self._roles]
        forms = [re.escape(form) for name in spelled for form in (name, name.upper(), name.capitalize())]
        forms += [f"(?i:{re.escape(role)})" for role in self.names if role.lower() in self._roles]
        return re.compile(rf"(?<![\w-])(?:{'|'.join(sorted(set(forms), key=lambda form: (-len(form), form)))})(?!\w)")


def resolve_parties(text: str, usual: Names, chosen: Names | None = None) -> Parties:
    """From plain text. What the user chose outranks what the document says, which outranks the usual names."""
    if not usual:
        return Parties({})
    acts = Counter(_ACTOR.findall(text))
    actors = [name for name, count in acts.most_common() if count >= _FEWEST_ACTS and not _NOT_A_PARTY.match(name)]
    roles = {name: role for role, names in usual.items() for name in names if _is_used(name, text, acts)}
    roles |= _defined_together(text, usual)
    roles |= _stated_roles(text, usual, [*actors, *roles])
    _give_last_role(roles, usual, actors, acts)
    for role, names in (chosen or {}).items():
        roles = {name: other for name, other in roles.items() if other != role} | dict.fromkeys(names, role)
    return Parties({role: [name for name in roles if roles[name] == role] for role in usual})


def _is_used(name: str, text: str, acts: Counter[str]) -> bool:
    """As a party, and not just as a word that happens to start a sentence or a heading."""
    return bool(acts[name] or acts[name.upper()]) or f'{name}"' in text or f"{name}'s" in text or f"the {name}" in text


def _defined_together(text: str, usual: Names) -> dict[str, str]:
    """As in `Acme Ltd ("Acme" or the "Processor")`."""
    known = {name.lower(): role for role, names in usual.items() for name in [role, *names]}
    found: dict[str, str] = {}
    for definition in _DEFINITIONS.findall(text):
        names = _QUOTED.findall(definition)
        roles = {known[name.lower()] for name in names if name.lower() in known}
        if len(roles) == 1 and not re.search(r"\b(?:each|together|collectively)\b", definition):
            found |= dict.fromkeys(filter(_is_name, names), roles.pop())
    return found


def _stated_roles(text: str, usual: Names, names: Iterable[str]) -> dict[str, str]:
    """As in "Acme acts as processor". A name that is said to have several roles is left alone."""
    spelled = {name.lower(): name for name in names if name.lower() not in usual}
    if not spelled:
        return {}
    statement = rf"\b({'|'.join(map(re.escape, spelled))}){_ACTS_AS}({'|'.join(map(re.escape, usual))})\b"
    stated = {(name.lower(), role.lower()) for name, role in re.findall(statement, text, re.IGNORECASE)}
    counts = Counter(name for name, _ in stated)
    return {spelled[name]: role for name, role in sorted(stated) if counts[name] == 1 and role in usual}


def _give_last_role(roles: dict[str, str], usual: Names, actors: list[str], acts: Counter[str]) -> None:
    """Where every role but one is seen to act, the busiest name that is left has that one."""
    acting = {role for name, role in roles.items() if acts[name] or acts[name.upper()]}
    idle = [role for role in usual if role not in acting]
    strangers = [name for name in actors if name.lower() not in map(str.lower, roles)]
    if len(idle) == 1 and acting and strangers:
        roles[strangers[0]] = idle[0]


def _is_name(name: str) -> bool:
    return bool(re.fullmatch(_NAME, name)) and not _NOT_A_PARTY.match(name)
