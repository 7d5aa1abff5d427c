"""Whether a sentence demands, allows or denies what it speaks of."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from pursuant.language.words import FUNCTION_WORDS, stem, words


class Force(Enum):
    MUST = "must"
    MAY = "may"
    TRIES = "tries"
    DENIED = "denied"
    ONLY_IF = "only_if"
    """Denied, or allowed, short of a condition: "not without consent", "only with consent"."""


@dataclass(frozen=True, slots=True)
class Act:
    force: Force
    verbs: frozenset[str]
    """Stems, with those that mean the same in a contract made one."""
    phrase: str


_SAME_ACTS = (
    "notify inform tell alert warn advise report notice",
    "delete erase destroy purge return",
    "assist help support cooperate contribute participate assistance",
    "allow permit admit",
    "provide give supply furnish",
    "disclose reveal share divulge",
    "retain keep store",
    "copy reproduce duplicate",
    "liable liability responsible responsibility answer",
    "engage appoint subcontract",
    "audit inspect",
    "implement maintain apply adopt",
    "solicit entice recruit hire",
    "sell rent",
    "transfer export",
    "use",
    "encrypt",
)
_ACT_OF = {stem(verb): stem(group.split()[0]) for group in _SAME_ACTS for verb in group.split()}

_MODAL = r"(?:shall|will|must|may|can|agrees?(?: to)?|undertakes?(?: to)?)"
_BOUND = r"(?:required|obliged|obligated|bound|expected|called\ upon)"
_PROMISE = r"(?:commitment|promise|undertaking|warranty|assurance|guarantee|duty|obligation|responsibility)"
_FREE = r"(?:entitled|permitted|allowed|free|at\ liberty|authori[sz]ed)"
_FORCES = re.compile(
    rf"""\b(?:
    (?P<denied>
        (?:{_MODAL}\ )?(?:has|have|(?:is|are|be)\ under|accepts?|assumes?|bears?|owes?)\ no\ (?:\w+\ )?
            (?:(?:duty|obligation|right)(?:\ whatsoever)?\ to|(?=liability|responsibility))
      | (?:(?:makes?|gives?|offers?|undertakes?)\ no|disclaims?(?:\ a(?:ll|ny))?)\ (?:\w+\ )?{_PROMISE}
            (?:,[^,]{{1,40}},)?\ (?:to|for|that\ (?:it|we)\ will)
      | (?:may|can),?\ but
            \ (?:need\ not|(?:is|are|{_MODAL})\ not\ (?:be\ )?{_BOUND}\ to|ha(?:s|ve)\ no\ {_PROMISE}\ to),?
      | nothing\ (?:[\w.]+\ ){{0,6}}(?:oblig(?:at)?es?|requires?|compels?|binds?|commits?)\ (?:\w+\ ){{1,3}}?to
      | (?:declines|refuses)\ to
      | (?:{_MODAL}\ not\ be|(?:is|are)\ not)\ (?:{_BOUND}|{_FREE})\ to
      | (?:(?:does|do|{_MODAL})\ not|don't|doesn't|won't)\ (?:have|need)\ to
      | (?:is|are|{_MODAL}\ be)\ (?:excused|exempt|released|relieved)\ (?:from|of)(?:\ \w+\ (?:duty|obligation)\ to)?
      | {_MODAL}\ (?:in|under|at)\ no\ (?:circumstances?|event|case|time)
      | (?:{_MODAL}|does|do|need|is|are)\ (?:not|never)(?!\ (?:only|later|less|more|limited|unreasonably))
            (?:\ (?:undertake|promise|agree|commit))?(?:\ to)?
      | cannot | can't | won't | don't | doesn't | never
      | {_MODAL}\ (?:refuse|decline)\ to | (?:is|are)\ (?:prohibited|barred)\ from
      | (?:shall|will)\ (?=(?:provide|give|offer)\ no\b)
    )
    | (?P<tries>
        (?:{_MODAL}\ )?(?:(?:endeavou?r|aim|attempt|strive|hope|intend)s?|try|tries)\ to
      | {_MODAL}\ (?:use|make)\ (?:\w+\ ){{0,3}}(?:efforts|endeavou?rs)\ to
    )
    | (?P<may>(?:may|can|might)(?:\ (?:choose|elect|decide|opt)\ to)? | (?:is|are|{_MODAL}\ be)\ {_FREE}\ to
      | (?:reserves?|has|{_MODAL}\ have)\ the\ right\ to)
    | (?P<must>{_MODAL}(?:\ be\ {_BOUND}\ to)? | (?:is|are)\ {_BOUND}\ to | ha(?:s|ve)\ to | (?:is|are)\ to(?=\ be\b))
    )\b""",
    re.VERBOSE,
)
_NEGATIVE_SUBJECT = re.compile(r"(?:^|[,;:] |\b(?:that|and) )(?:neither|nothing|none|no|in no|under no)\b(?! later)")
_CONDITIONAL = re.compile(r"\b(?:if|unless|where|when|whether|which|who|that|as|extent)\b(?: [\w'-]+){0,4} $")
_CONDITION = re.compile(
    r"\b(?:without|unless|except|other than|until|save|beyond|outside|only|solely|longer than|subject to|provided"
    r"|with (?:[\w']+ ){0,4}(?:consent|approval|permission|authori[sz]ation))\b"
)
_UNCONDITIONALLY = re.compile(r"\bwithout (?:undue |unreasonable )?(?:delay|limitation)")
# A freedom that only the law limits is still a freedom.
_EVEN_SO = re.compile(rf"{_UNCONDITIONALLY.pattern}|\b(?:except|unless|save) (?:\w+ ){{0,2}}required by [^,;]*law")
_ASIDE = re.compile(r"\s*(?:,[^,]{1,90},|\([^()]{1,90}\))")
_LIGHT_WORDS = FUNCTION_WORDS | {"take", "make", "ensure", "remain", "stay", "held", "time", "first", "then", "itself"}
_SCOPE_WORDS = 8


@lru_cache(maxsize=4096)
def find_acts(text: str) -> tuple[Act, ...]:
    """From plain text. What stands in a condition or a relative clause, as in "if it does not", is left out."""
    lower = text.lower()
    found = list(_FORCES.finditer(lower))
    acts = []
    for match, end in zip(found, [*(later.start() for later in found[1:]), len(lower)], strict=False):
        before = lower[: match.start()].rpartition(";")[2]
        if _CONDITIONAL.search(before[-60:]) and not re.search(r"\b(?:agree|acknowledge)s? that [\w ]+$", before):
            continue
        force = Force(match.lastgroup)
        if _NEGATIVE_SUBJECT.search(before):
            force = Force.DENIED
        if force in {Force.DENIED, Force.MAY} and _has_condition(lower, force):
            force = Force.ONLY_IF
        verbs, length = _verbs(lower[match.end() : end])
        acts.append(Act(force, verbs, text[match.start() : match.end() + length].strip()))
    return tuple(acts)


def common_acts(text: str) -> frozenset[str]:
    """The acts that contracts commonly speak of, wherever the text names them."""
    return frozenset(_ACT_OF[word] for word in map(stem, words(text)) if word in _ACT_OF)


def same_act(word_stem: str) -> str:
    """One stem for all the verbs that mean the same in a contract."""
    return _ACT_OF.get(word_stem, word_stem)


def _has_condition(text: str, force: Force) -> bool:
    """ "May, without consent" is the opposite of a condition."""
    conditions = _CONDITION.findall((_UNCONDITIONALLY if force is Force.DENIED else _EVEN_SO).sub("", text))
    return any(force is Force.DENIED or condition != "without" for condition in conditions)


def _verbs(scope: str) -> tuple[frozenset[str], int]:
    """The first verb and those joined to it, and where the first one ends."""
    start = aside.end() if (aside := _ASIDE.match(scope)) else 0
    tokens = list(re.finditer(r"[a-z]+|,", scope[start:]))[:_SCOPE_WORDS]
    verbs, length, expects_verb = [], 0, True
    for token in tokens:
        word = token[0]
        if word in {",", "and", "or", "nor"}:
            expects_verb = True
        elif word in {"the", "a", "an", "any", "all", "its"}:
            break
        elif expects_verb and word not in _LIGHT_WORDS and (not word.endswith("ly") or stem(word) in _ACT_OF):
            verbs.append(same_act(stem(word)))
            length, expects_verb = length or start + token.end(), False
    return frozenset(verbs), length
