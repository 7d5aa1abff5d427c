"""Puts a rulebook's wording into the names and defined terms of one document."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache

from pursuant.language.parties import Names, role_title
from pursuant.language.sides import third_person
from pursuant.language.words import plain

# fmt: off
_SAME_THINGS = [
    ["Personal Data", "Customer Personal Data", "Client Personal Data", "Company Personal Data", "Controller Data",
     "Controller Personal Data", "Personal Information", "Customer Data", "Client Data", "Protected Data"],
    ["Customer Data", "Customer Content", "Client Data", "Subscriber Data", "Customer Materials", "User Content",
     "Your Content", "Your Data", "User Data", "Content"],
    ["Services", "Service", "Cloud Service", "Cloud Services", "Subscription Services", "Subscription Service",
     "Products", "Product", "Platform", "Software"],
    ["Agreement", "Terms", "DPA", "Addendum", "Contract"],
    ["Fees", "Charges", "Subscription Fees"],
    ["Subscription Term", "Subscription Period", "Order Term", "Service Term", "Term"],
    ["Order Form", "Order"],
    ["Documentation"],
    ["Confidential Information"],
    ["sub-processor", "Sub-processor", "Subprocessor", "Sub-Processor", "subprocessor"],
    ["personal data breach", "Personal Data Breach", "Security Incident", "Security Breach", "Data Incident",
     "Data Breach"],
    ["data protection law", "Data Protection Law", "Data Protection Laws", "Applicable Data Protection Law",
     "Applicable Data Protection Laws", "Data Protection Legislation", "Applicable Data Protection Legislation"],
    ["data subject", "Data Subject"],
    ["supervisory authority", "Supervisory Authority"],
]
# fmt: on
_PLURALS = ("Services", "Products", "Terms", "Materials", "Laws")
_BRANDED_SERVICE = re.compile(r"[Tt]he ((?:[a-z]{0,2}[A-Z]\w* ){1,2}(?:Products|Services|Platform))\b(?! [A-Z])")
_PRONOUN_FORMS = {"we": ("we", "us", "our"), "you": ("you", "you", "your")}
_VERBS = {"is": "are", "has": "have", "does": "do", "was": "were"}
_MODALS = r"(?:shall|will|may|must|can)\b"
_FEWEST_USES, _LEAST_SHARE = 2, 0.25
_QUOTED_TERM, _MOST_TERMS = re.compile(r'"([A-Z][\w -]{1,40}?)[,.]?"'), 60
_PRONOUN_AND_IT = re.compile(r"(?:^|(?<=\. ))(We|You)\b[^.]*")
_BEFORE_AN_OBJECT = re.compile(
    r"\b(?:to|by|for|from|of|on|with|against|give|pay|tell|notify|inform|warn|help|allow|defend|indemnify|refund|name"
    r"|charge|identify|send|assist|credit|reimburse|bind|requires) $",
    re.IGNORECASE,
)


def in_own_terms(wording: str, parties: Names, text: str, pronouns: dict[str, str] | None = None) -> str:
    """Reword "The Processor shall" as "Provider will", if that is how the document speaks.

    `parties` has the document's names for each role, and `pronouns` the roles that it calls "we" and "you".
    """
    usage = _usage(text)
    wording = plain(wording)
    things = {group[0]: usage.commonest(group) for group in _SAME_THINGS}
    things["Services"] = things["Services"] or usage.branded_service
    spoken = {role: pronoun for pronoun, role in (pronouns or {}).items()}
    names = {role_title(role): _party_name(role, own, spoken.get(role), usage) for role, own in parties.items()}
    if not things["Customer Data"] and "Customer" in names:
        wording = re.sub(r"\b([Tt])he Customer Data\b", r"\1he Customer's data", wording)
    known = sorted([*things, *names], key=lambda term: (-len(term), term))
    pattern = (
        rf"(?<![\w-])(?P<article>(?i:the|this) )?(?P<term>{'|'.join(map(re.escape, known))})"
        r"(?P<ending>'s|s)?(?![\w-]| [A-Z][a-z])"
        r"(?P<verb>(?: \w+ly)? (?!the\b|this\b)[a-z]+\b(?![ -](?:data|breach|subject|processor|authority)))?"
    )

    def own_words(match: re.Match[str]) -> str:
        before = wording[: match.start()]
        if match["term"] in names:
            words = _party(match, names[match["term"]], before, usage)
        else:
            words = _thing(match, things[match["term"]], before, usage)
        # A brand such as "ePlum" keeps its small letter.
        opens = re.search(r"(?:^|[.?!] )$", before) and not words[1:2].isupper()
        return words[0].upper() + words[1:] if opens else words

    wording = _PRONOUN_AND_IT.sub(_without_it, re.sub(pattern, own_words, wording))
    if usage.count("will") > 2 * usage.count("shall"):
        wording = re.sub(r"\bshall\b", "will", wording)
    return wording.replace("'", "’") if text.count("’") > text.count("'") else wording


def defined_terms(text: str) -> list[str]:
    """Return the capitalised terms that a document puts in quotation marks and goes on to use, commonest first."""
    usage = _usage(text)
    counts = {term: usage.count(re.escape(term)) for term in _QUOTED_TERM.findall(plain(text))}
    used = [term for term, count in counts.items() if count >= _FEWEST_USES]
    return sorted(used, key=lambda term: -counts[term])[:_MOST_TERMS]


class _Usage:
    """Counts how one document uses words."""

    def __init__(self, text: str) -> None:
        self._text = plain(text)
        self._counts: dict[str, int] = {}

    def count(self, pattern: str) -> int:
        if pattern not in self._counts:
            starts = (match.start() for match in re.finditer(rf"{pattern}(?![\w-])", self._text))
            self._counts[pattern] = sum(not self._text[start - 1 : start].isalnum() for start in starts)
        return self._counts[pattern]

    def commonest(self, terms: list[str]) -> str | None:
        """Return the term that stands alone most often. A use within a longer term counts for that one."""
        if terms[0] == "Agreement":
            return _most({term: self.count(f"[Tt]h(?:is|ese) {term}") for term in terms}.items())
        if terms[0] == "Personal Data" and (exact := self._commonest_alone([t for t in terms if "Personal" in t])):
            # A contract that has both terms means more by "Customer Data".
            terms = [exact] if self.count(exact) >= _LEAST_SHARE * max(map(self.count, terms)) else terms
        return self._commonest_alone(terms)

    @cached_property
    def branded_service(self) -> str | None:
        """A name such as "Acme Products"."""
        return _most([("", 0), *Counter(_BRANDED_SERVICE.findall(self._text)).items()])

    def _commonest_alone(self, terms: list[str]) -> str | None:
        # "Terms" and "Laws" are terms of their own.
        alone = {term: self.count(rf"(?<=[a-z,] ){re.escape(term)}(?:(?<!Term)(?<!Law)s)?(?! [A-Z])") for term in terms}
        within = {term: sum(alone[other] for other in terms if other.endswith(f" {term}")) for term in terms}
        if terms[0] == "Services":
            alone = {term: self.count(rf"[Tt]he {term}(?! [A-Z])") for term in terms}
            within = dict.fromkeys(terms, 0)
        return _most((term, alone[term] - within[term]) for term in terms)

    def takes_article(self, term: str) -> bool:
        name = re.escape(term)
        return 2 * self.count(rf"[Tt]he {name}(?! [A-Z])") > self.count(rf"{name}(?! [A-Z]|\")")


@lru_cache(maxsize=4)
def _usage(text: str) -> _Usage:
    return _Usage(text)


def _most(counts: Iterable[tuple[str, int]]) -> str | None:
    term, count = max(counts, key=lambda pair: pair[1])
    return term if count >= _FEWEST_USES else None


def _party_name(role: str, own: Iterable[str], pronoun: str | None, usage: _Usage) -> str:
    """Return the name under which the party acts most often, which may be "we" or "you"."""
    acts = {name: usage.count(rf"{re.escape(name)} {_MODALS}") for name in own}
    if pronoun:
        acts[pronoun] = usage.count(rf"[{pronoun[0].upper()}{pronoun[0]}]{pronoun[1:]} {_MODALS}")
    return max(acts, key=lambda name: (acts[name], usage.count(re.escape(name))), default=role_title(role))


def _party(match: re.Match[str], name: str, before: str, usage: _Usage) -> str:
    ending, verb = match["ending"] or "", match["verb"] or ""
    if name not in _PRONOUN_FORMS:
        is_bare = usage.count(re.escape(name)) and not usage.takes_article(name)
        article = "" if is_bare or re.search(r"\b(?:an?|each|any) $", before, re.IGNORECASE) else "the "
        return f"{article}{name}{ending}{verb}"
    subject, as_object, possessive = _PRONOUN_FORMS[name]
    word = possessive if ending else as_object if _BEFORE_AN_OBJECT.search(before) else subject
    if name == "you" and usage.count("(?<=[a-z] )You") > usage.count("(?<=[a-z] )you"):
        word = word.capitalize()
    return word + (verb if ending or _BEFORE_AN_OBJECT.search(before) else _plural(verb))


def _without_it(sentence: re.Match[str]) -> str:
    """Make "We warrant that it will use its own staff" speak of us throughout."""
    subject, _, possessive = _PRONOUN_FORMS[sentence[1].lower()]
    text = re.sub(r"(?:(?<=that )|(?<=\bif ))it( [a-z]+)", lambda match: subject + _plural(match[1]), sentence[0])
    return re.sub(r"\bits(?= own\b| (?:staff|affiliates|subcontractors|obligations)\b)", possessive, text)


def _thing(match: re.Match[str], term: str | None, before: str, usage: _Usage) -> str:
    written, article, ending, verb = (
        match["term"],
        (match["article"] or "").lower(),
        match["ending"],
        match["verb"] or "",
    )
    if term is None:  # A capital would claim a definition that the document does not have.
        term = written if written == "Agreement" and usage.count(written) else written.lower()
    elif article == "this ":
        article = "these " if term.endswith(_PLURALS) else article
    elif written.endswith(" Data"):
        article = "the " if usage.takes_article(term) else ""
        term = "your" + term[4:] if term.startswith("Your ") and not usage.count(f"(?<=[a-z] ){term}") else term
    is_plural, is_subject = term.endswith(_PLURALS), not re.search(r"\b(?:in|of|under) $", before)
    if is_subject and is_plural != written.endswith(_PLURALS) and term != written.lower():
        verb = _plural(verb) if is_plural else _singular(verb)
    return f"{article}{term}{ending or ''}{verb}"


def _plural(verb: str) -> str:
    *adverbs, word = verb.split(" ")
    if word in _VERBS or word in {"as", "its", "unless", "this", "less"} or not word.endswith("s"):
        return " ".join([*adverbs, _VERBS.get(word, word)])
    return " ".join([*adverbs, re.sub(r"ie$", "y", re.sub(r"(?<=ss|sh|ch)e$", "", word[:-1]))])


def _singular(verb: str) -> str:
    return f" {third_person(verb[1:])}" if verb[1:] in {*_VERBS.values(), "end", "fail", "infringe", "fall"} else verb
