"""Who a sentence speaks of. Roles are told by the act's own definitions and by the nouns that drafters use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pursuant.regulation.act import Act
from pursuant.regulation.rules.actors import find_agencies, find_doers
from pursuant.regulation.rules.premises import Explanation

_ACTOR_NOUN = re.compile(
    r"entity|person|party|body|undertaking|business|company|firm|organi[sz]ation|institution|enterprise|microenterprise"
    r"|associate|representative|intermediary|beneficiary|subsidiary|fiduciary|counterparty|platform|bank"
    r"|clearinghouse|laboratory|professional|official|agent|applicant|participant|claimant|registrant|complainant|member"
    r"|respondent|recipient|client|merchant|tenant|consultant|landlord|subject|individual|patient|citizen|child|parent"
    r"|authority|agency|court|tribunal|government|secretariat|expert|staff|you|team|school"
    r"|depository|repository|venue|facility|hospital|utility|marketplace|notary|attorney|accountant|trustee"
    r"|provider|supplier|operator|manufacturer|owner|user|holder|sponsor|contractor|carrier|issuer|employer|officer"
)
_ACTOR = re.compile(rf"{_ACTOR_NOUN.pattern}|\w{{2,}}(?:er|or)|\w{{3,}}ee")
_NO_ACTOR = re.compile(
    r"order|transfer|matter|register|number|power|paper|letter|chapter|indicator|factor|sector|error|behaviou?r|parameter"
    r"|waiver|charter|identifier|trigger|answer|offer|manner|other|another|either|neither|whether|further|former|latter"
    r"|after|under|over|however|prior|major|minor|their|for|nor|her|per|later|earlier|higher|lower|greater|longer|water"
    r"|computer|server|container|disclaimer|reminder|remainder|quarter|cover|layer|barrier|dossier|header|border"
    r"|guarantee|degree|three|proper|together|larger|smaller|shorter|cent[er]+|folder|banner|filter|sensor|motor|labor"
    r"|colou?r|subchapter|consider|[rd]efer|infer|differ|confer|deliver|monitor|gather|alter|enter|recover|render"
    r"|administer|foster|hinder|agree|foresee|oversee|wherever|whenever|whatever|whichever|rather|earlier|thereafter"
)
_PUBLIC = re.compile(
    r"(?:^|\s)(?:authority|court|tribunal|government|secretariat|regulator|legislature|ombudsman|central bank"
    r"|member state|attorney general|point of contact)$"
    r"|^(?:(?:federal|state|public|government|executive|\w+ing) )?agency$"
    r"|enforcement agency$|accreditation body$|^committee$"
    r"|^union (?:institution|body)"
)
# Public only with a capital: "the Board" is an EU body, and "the board" runs a company.
_PUBLIC_NAME = re.compile(
    r"Commission|Parliament|Council|Board|Committee|Secretary|Office|Agency|Department|Administrat(?:or|ion)|Director"
    r"|Chair\w*|President|Supervisor|Overseer|Forum|Panel|Network|Group|Union|State|Bureau|Service|Centre|Minister"
    r"|Commissioner|Counsel|General|Archivist|Legislature|Governor|Congress|Conference|Authority|Court|Bank"
    r"|Superintendent|Coordinator|Unit"
)
_ADVISORY = re.compile(r"(?:advisory|scientific|oversight|expert) (?:forum|panel|committee|group)|agency board")
_INDIVIDUAL = re.compile(
    r"(?:^|\s)(?:subject|individual|consumer|patient|citizen|child|parent|requester|complainant|natural person"
    r"|affected person|passenger|worker|employee)$"
)
_DEFINED_AS_AN_ACTOR = re.compile(
    r"(?:means?|refers to),? (?:an?|any|the|each) (?:(?!of |by |to |for )[\w,-]+ ){0,5}?"
    r"(?:person|undertaking|entity|body|authority|agency|organi[sz]ation|institution|company|enterprise|firm"
    r"|provider|proprietorship|business|establishment|individual)\b"
)
_DETERMINER = re.compile(
    r"(?i)(?:(?:the|an?|each|every|any|all|no|such|that|those|these|this|its|their|both|neither|other) )*"
)
_WORD = re.compile(r"[\w’'/-]+")
_ENDS_A_NAME = re.compile(
    r"of|in|on|to|for|from|by|with|under|at|as|that|which|who|whose|whom|and|or|and/or|nor|shall|must|may|will|need|is|are|has"
    r"|should|would|have|does|do|can|cannot|other|within|through|when|where|if|responsible|competent|subject|not|also|then|therefore|the|an?"
    r"|except|without|upon|before|after|than|itself|themselves|\w+(?:ed|ing|ly)"
)
_MODIFIER = re.compile(r"competent|responsible|(?!referred|concern)\w+(?:ed|ing)|\w+ly")
_JOINED_ADJECTIVE = re.compile(r"\w+(?:al|ant|ic|ive|ate)")
_QUALIFIER = re.compile(
    r"^(?:(?:relevant|same|request(?:ing|ed)|respective|said|former|initial|new|prospective|first|single"
    r"|following|another|two|three|other) )+"
)
_NEXT_ACTOR = re.compile(r"(?:,? (?P<joint>and/or|and|or|nor)|,)(?:, (?:where|as|if|when) \w+,)? (?:of )?")
_ACRONYM = re.compile(r"[A-Z]{2,7}s?")
_SPELLED_OUT = re.compile(r"\(?[‘“]?([A-Z]{2,7})s?[’”]?\)")
_ACTS = re.compile(r"(\w+)(?: concerned)?,? (?:shall|must|may)\b(?!(?: \w+)? be\b)")
_LONGEST_NAME = 7


@dataclass(frozen=True, slots=True)
class Actor:
    role: str
    end: int
    is_public: bool

    @property
    def is_individual(self) -> bool:
        return is_individual(self.role)


def is_individual(role: str) -> bool:
    return bool(_INDIVIDUAL.search(role))


def join_roles(roles: Sequence[str], joint: str) -> str:
    *others, last = roles
    return f"{', '.join(others)} {joint} {last}" if others else last


def split_roles(subject: str) -> list[str]:
    """Return the roles of "controller and processor". In "natural or legal person" there is one."""
    roles = re.split(r", | and | or ", subject)
    return (
        [subject] if any(_JOINED_ADJECTIVE.fullmatch(role) and not _ACTOR.fullmatch(role) for role in roles) else roles
    )


class Roles:
    def __init__(self, act: Act, premises: Sequence[Explanation]) -> None:
        self._defined: dict[str, bool] = {}
        for premise in premises:
            if premise.term and (actor := _DEFINED_AS_AN_ACTOR.search(premise.text[: len(premise.term) + 110])):
                self._defined[singular(premise.term.lower())] = actor[0].endswith("authority") and "," not in actor[0]
        self._things = {singular(premise.term.lower()) for premise in premises if premise.term} - self._defined.keys()
        text = "\n".join(node.text for node in act.nodes)
        self._spelled_out = {premise.term: premise.text[:120] for premise in premises if premise.term}
        for acronym in _SPELLED_OUT.finditer(text):
            words = text[max(acronym.start() - 120, 0) : acronym.start()].split()
            self._spelled_out.setdefault(acronym[1], " ".join(words[-len(acronym[1]) - 2 :]))
        self._is_european = any(article.word == "article" for article in act.articles)
        self._acting = {singular(name.lower()) for name in _ACTS.findall(text)}
        self._doers = set(map(singular, find_doers(text)))
        # "Pilot in command" is read as far as "pilot".
        self._doers |= {term.partition(" in ")[0].split()[-1] for term in self._defined if " in " in term}
        self._agencies = find_agencies(text)

    def is_established(self, actor: Actor) -> bool:
        """Return whether the act defines it or has it do something, unlike "professional secrecy"."""
        heads = [role.rpartition(" ")[2] for role in split_roles(actor.role)]
        return actor.is_public or actor.role in self._defined or (self._acting | self._doers).issuperset(heads)

    def find(self, text: str, at: int = 0, *, before_a_verb: bool = False) -> Actor | None:
        """Return the actor, or the list of actors, whose name starts at `at`."""
        actor = self._one(text, at, before_a_verb)
        if actor is None:
            return None
        actors, joint = [actor], "and"
        while (more := _NEXT_ACTOR.match(text, actors[-1].end)) and (
            other := self._one(text, more.end(), before_a_verb)
        ):
            actors.append(other)
            joint = "or" if more["joint"] and "or" in more["joint"] else joint
        role = join_roles(list(dict.fromkeys(actor.role for actor in actors)), joint)
        return Actor(
            role,
            actors[-1].end,
            actors[0].is_public and all(actor.is_public or actor.role == "body" for actor in actors),
        )

    def _one(self, text: str, at: int, before_a_verb: bool) -> Actor | None:
        determiner = _DETERMINER.match(text, at)
        at = start = determiner.end() if determiner else at
        words: list[str] = []
        found = None
        while len(words) < _LONGEST_NAME and (word := _WORD.match(text, at)):
            is_joined = (
                word[0] in {"and", "or"} and not found and bool(words and _JOINED_ADJECTIVE.fullmatch(words[-1]))
            )
            is_modifier = not found and bool(_MODIFIER.fullmatch(word[0].lower()))
            is_noun = word[0] == "subject" and not found and not text.startswith(" to", word.end())
            if words and _ENDS_A_NAME.fullmatch(word[0]) and not (is_joined or is_modifier or is_noun):
                return found
            if not words and _ENDS_A_NAME.fullmatch(word[0].lower()) and not is_modifier:
                return None
            words.append(word[0])
            actor = self._actor(text[start : word.end()], word.end(), opens_the_text=start == 0)
            if found and not actor and before_a_verb and not word[0].lower().startswith(("service", "care")):
                return found
            found, at = actor, word.end() + 1
            if text[word.end() : at] != " ":
                break
        return found

    def _actor(self, name: str, end: int, opens_the_text: bool) -> Actor | None:
        role = _QUALIFIER.sub("", singular(name.lower().rpartition("’s ")[2].rpartition("'s ")[2]))
        head, written = role.rpartition(" ")[2], name.rpartition(" ")[2]
        if term := max((term for term in self._defined if f" {role}".endswith(f" {term}")), key=len, default=None):
            is_public = self._defined[term] or bool(_PUBLIC.search(term) or _PUBLIC_NAME.fullmatch(written))
            return Actor(term, end, is_public)
        has_a_capital = " " in name or not opens_the_text
        is_named = has_a_capital and _PUBLIC_NAME.fullmatch(written.removesuffix("s")) and name[0].isupper()
        if _PUBLIC.search(role) or is_named or _ADVISORY.fullmatch(role):
            return Actor(role, end, True)
        if _ACRONYM.fullmatch(name):
            return self._acronym(name.removesuffix("s"), end)
        if role in self._things and head not in self._acting and not _ACTOR_NOUN.fullmatch(head):
            return None
        noun = head.rpartition("-")[2] if head.startswith(("sub-", "micro-", "co-")) else head
        looks_like_one = _ACTOR.fullmatch(noun) or head in self._doers or role.endswith("health plan")
        return Actor(role, end, False) if looks_like_one and not _NO_ACTOR.fullmatch(noun) else None

    def _acronym(self, acronym: str, end: int) -> Actor | None:
        """Tell a body from a form by what it stands for. The EU does not spell out its own bodies, such as ESMA."""
        role, name = acronym.lower(), self._spelled_out.get(acronym)
        if name is None:
            is_public = acronym[0] == "E" and len(acronym) > 2 if self._is_european else acronym in self._agencies
            return Actor(role, end, is_public) if is_public or role in self._acting else None
        words = re.findall(r"\w+", name)
        if any(_PUBLIC_NAME.fullmatch(singular(word)) or word == "teams" for word in words):
            return Actor(role, end, True)
        return Actor(role, end, False) if any(_ACTOR_NOUN.fullmatch(singular(word.lower())) for word in words) else None


def singular(name: str) -> str:
    if name.endswith("ies"):
        return f"{name[:-3]}y"
    return re.sub(r"(?<=ss)es$|(?<![su'’])s$", "", name)
