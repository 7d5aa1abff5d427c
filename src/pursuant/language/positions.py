"""Tells from its wording whether a checklist's row wants a clause, bans one, or bounds one if it is there.

Under a ban or a bound, a document's silence is no gap. A row wrongly read as one hides a missing clause, so a row
that could be either is read as wanting a clause, and marked as unsure.
"""

import re
from typing import Literal, NamedTuple

from pursuant.language.words import plain

Stance = Literal["wants", "bans", "bounds"]


class StanceGuess(NamedTuple):
    stance: Stance
    sure: bool = True


def _any_of(alternatives: str, before: str = r"\b") -> re.Pattern[str]:
    """Compile comma-separated phrases. A `*` stands for the rest of a word."""
    listed = (" ".join(each.split()).replace("*", r"\w*") for each in re.split(r",\s", alternatives))
    return re.compile(rf"{before}(?:{'|'.join(listed)})(?!\w)")


_CONTRACTIONS = [
    (re.compile(r"\bcan'?t\b|\bcannot\b"), "can not"),
    (re.compile(r"\bwon'?t\b"), "will not"),
    (re.compile(r"\bshan't\b"), "shall not"),
    (re.compile(r"\b(must|should|do|does|is|are|has|have|need|would)n'?t\b"), r"\1 not"),
]
_LABEL = re.compile(r"[\w &/-]{2,40}(?::| -) (?=\w)")
_LONGEST_READ = 600

_PAPER = "agreement|contract|terms|nda|dpa|msa|sla|licen[cs]e|lease|notice|policy|report|statement|clause|document"
_ABOUT_THE_PAPER = re.compile(rf"(?:(?:the|this|their|our|an?) )?(?:\S+ ){{0,2}}(?:{_PAPER})s? $")
_NEGATION = re.compile(
    r"\b(?:(?:must|may|can|should|shall|will|would|do|does|is|are|need) (?:not|never)(?! only| just| merely)|never"
    r"|(?:has|have|gets?|takes?|pays?|bears?|be|is|are|contains?|includes?|imposes?) no(?!-)"
    r"|not (?:be |to be )?(?!limited|needed)\w+ed)\b"
)
_SUBORDINATE = _any_of("if, that, which, who, when, where, whether, unless, even, because, so, until, why, how")
_PROMISE = _any_of(
    """promis*, commits?, commitment (?:to|not|that), undertak*, covenants? (?:not|to|that), warrants?, represents,
    certif(?:y|ies), agrees?, confirms?, guarantees?, pledges?, acknowledges?, ensures?, states?, says?, provides that,
    prohibits?, forbids?, bars?, (?:obliged|required|obligation|duty)(?= not)"""
)
_WANTS_IT_WRITTEN = re.compile(
    r"\b(?:says? so|(?:must|should|to) be (?:expressly )?(?:stated|said|spelled out|spelt out|written in)"
    r"|(?:must|should|to) (?:\w+ly )?(?:commit|promise|undertake|confirm|warrant)(?: (?:to )?(?:this|it|so))?\W*$"
    r"|(?:express|explicit|written) (?:promise|commitment|undertaking|statement|ban|prohibition))"
    r"|^no[- ][\w -]+ (?:warranty|covenant|undertaking|commitment|clause|pledge) (?:is )?(?:required|needed|from)\b"
)
_REJECTS = _any_of(
    """reject, refuse (?:any|all), strike, flag, red flags?, avoid, resist, push back, object to, watch (?:out )?for,
    beware, deal-?breaker, unacceptable, not (?:ok|okay|acceptable), nothing, neither, none of, never, do not,
    absence of, (?:delete|remove|exclude) (?:\\S+ ){0,5}(?:clauses?|provisions?|terms?|wording|language|rights?),
    (?:must|should|may|can) not, there (?:must|should|shall|is|are) (?:be )?(?:no|not), not(?! only| \\w+ than),
    no(?![-.]| \\w+ than)""",
    before="^",
)
_IS_REJECTED = re.compile(
    r"\b(?:is|are) (?:strictly )?(?:prohibited|forbidden|banned|unacceptable|a deal-?breaker|a red flag)\W*$"
    r"|\b(?:must|should) be (?:struck|rejected)\b|\b(?:must|should) be free (?:of|from)\b"
)
# The law or custom wants these parties' restraint in writing.
_PROMISOR = _any_of(
    "(?:sub-?)?processors?, business associates?, recipients?, receiving party, data importer, importer"
)

_IF_PRESENT = re.compile(
    r"\bif any\b|\bif (?:there is|there's) (?:one|any)\b|(?:, |\()(?:if|where|when) (?:\w+ ){0,4}?"
    r"(?:\w+ed|any|kept|made|set|given|present|taken|held|paid|sold|applicable|payable)[,)]"
)
_CONDITION = re.compile(r"(?:if|where|to the extent) (?:[^,]+,|(?:\S+ ){2,6})")
_OPTIONAL_TERM = _any_of(
    f"""there is, there's, there are, we must, (?:{_PAPER}) (?:has|contains|includes|allows|permits|provides|sets),
    (?:is|are) (?:used|allowed|permitted|charged|required|needed|imposed|claimed|recorded|kept|set|offered|included),
    (?:is|are) (?:granted|given|payable|taken|limited|capped), appl(?:y|ies)"""
)
_RESTRICTS = _any_of("only, limited, confined, capped, not, never, at most, no \\w+ than")
# These come about whatever the paper says, so a row about "any" of them wants it dealt with.
_EVENT = _any_of(
    """breach(?:es)?, incidents?, sub-?processors?, sub-?contractors?, personnel, staff, employees, persons?, defects?,
    vulnerabilit*, personal data, customer data, complaints?, outages?, disputes?, data subject*"""
)
_CEILING = _any_of(
    """(?:no|not|not be) (?:more|longer|higher|greater|worse|shorter|later|less|fewer)(?: \\w+)? than, not exceed,
    at most, max, maximum, capped at, limited to, or less, or shorter, not (?:\\w+ ){1,2}(?:more|longer) than"""
)
# Terms that cost the reader something, and that a contract can do without.
_BURDEN = _any_of(
    """renew*, fees?, charges?, interest, uplifts?, increases?, rises?, escalat*, penalt*, deposits?, non-?compete*,
    non-?solicit*, probation*, audits, payment terms?, minimum term, initial term, lock-?in, exclusiv*, commissions?,
    notice (?:period|to|needed|required), retainer, retainage, holdbacks?, mark-?ups?, liquidated damages, surviv*"""
)
_PROTECTION = _any_of("liabilit*, breach*, incidents?, notif*, delet*, respon*, refund*, within")

_QUESTION = _any_of("is, are, do, does, did, can, could, may, will, would, has, have, must, should, was, were", "^")
_ASKS_FOR_DISCLOSURE = re.compile(
    rf"\b(?:{_PAPER})s? (?:\w+ly )?(?:say|state|describe|explain|disclose|identify|mention|list|name|give|inform|tell"
    r"|specify|set out|define|include|cover|address|report|show)\b"
    r"|\b(?:disclosed|described|explained|stated|reported|identified|listed|published|documented|specified)"
    r"(?:\W*$| (?:in|for|together|separately|and)\b)"
)
_SAFEGUARD_AGAINST = _any_of(
    """prohibit*, forbid*, prevent*, barred, ban, banned, protect(?:s|ed)?, refrain*, opt[- ]out, object to, promise*,
    commit(?:s|ted)?, undertake*, told, notif(?:y|ied|ies), informed, free of charge, right to, avoid*, detect*"""
)
_HARM = _any_of(
    """sells?, sold, sale of, monetis*, monetiz*, rents? out, data brokers?, from brokers, advertis*, for marketing,
    (?:shar*|disclos*|pass*) (?:\\S+ ){0,5}(?:with|to) (?:third|partners|affiliates|other compan)*,
    train (?:\\S+ ){0,2}(?:ai|models?), (?:ai|model) training, (?:its|their) own purposes, profiling, fingerprint*,
    (?:location|users?|visitors?|customers?) tracked, tracks? (?:users?|visitors?|customers?|location), keystroke*,
    without (?:\\S+ ){0,3}(?:consent|notice|approval|permission|telling|asking|authori[sz]ation|warning|limit),
    unilateral*, sole discretion, sole remedy, indefinite*, perpetual*, irrevocabl*, unlimited, uncapped, covert*,
    secretly, hidden, backdoors?, automatic* renew*, auto-?renew*, renews? automatically, arbitration, class action,
    waive*, disclaim*, forfeit*, exclusivity, non-?compete, penal(?:ty|ties|ise|ize), liquidated damages,
    charged? (?:\\S+ ){0,2}(?:fees?|extra), (?:late|exit|termination|cancellation) (?:fees?|charges?), offshore,
    outside (?:of )?the (?:eea|eu|uk|us|country), plain ?text, clear ?text, end-of-life, child labou?r, forced labou?r,
    un(?:approved|encrypted|supported|monitored|necessary|treated|related|restricted|paid|licensed|patched),
    shared (?:accounts?|passwords?|credentials), default passwords?, claims? ownership, exclude (?:\\w+ )?liability,
    been (?:fined|sued|sanctioned|breached|convicted), (?:suffered|experienced|had) (?:an?|any) (?:\\w+ )?breach*"""
)
_LETS = re.compile(rf"\b(?:{_PAPER})s? (?:allow|permit|let)\b(?! us| you| (?:the )?customer)|\b(?:allowed|permitted)\b")
_THEY_MAY = re.compile(
    r"(?:can|may|could) (?:they|(?:the )?(?:vendor|supplier|provider|processor|landlord|employer|licensor|lender))\b"
)
_OTHERS_MAY = re.compile(r"(?:can|may|could) (?!(?:the |an? )?(?:we|i|customer|individual|consumer|data subject))")
_SAFEGUARD = _any_of(
    """encrypt*, tested, review*, audit*, certif*, train(?:ed|ing), polic(?:y|ies), plans?, process(?:es)?, procedures?,
    program(?:me)?s?, controls?, secur*, back(?:ed )?ups?, logs?, logged, monitored, scann*, patch*, delet*, eras*,
    insur*, approv*, assess*, authenticat*, sign-on, mfa, sso, revoked, restrict*, segment*, segregat*, separated,
    checks?, maintain*, appoint*, designat*, support*, available, offered, provided?, given, export*, rights?,
    reports?, record*, investigat*, compl(?:y|ies|iant), capped, refund*, indemnif*, warrant*, guarantee*, assist*,
    mechanism, channel, regular*, periodic*, independent, confidential*, return*, can (?:we|i|customers?|individuals)"""
)


def read_stance(row: str) -> StanceGuess:
    """Work out what one row of a checklist asks of a document."""
    text = plain(row[:_LONGEST_READ]).lower()
    for contraction, written_out in _CONTRACTIONS:
        text = contraction.sub(written_out, text)
    guess = _read(text)
    # In "Renewal: no auto-renewal" the position follows its label.
    if guess.stance == "wants" and (label := _LABEL.match(text)) and not _says_to_write_it(text, label.end()):
        return _read(text[label.end() :])
    return guess


def _read(text: str) -> StanceGuess:
    if "?" in text and (_QUESTION.match(text) or text.endswith("?")):
        return _read_question(text.partition("?")[0])
    if _WANTS_IT_WRITTEN.search(text):
        return StanceGuess("wants")
    if _IF_PRESENT.search(text):
        return StanceGuess("bounds")
    if _IS_REJECTED.search(text):
        return StanceGuess("bans")
    if _REJECTS.match(text):
        return _read_rejection(text)
    if text.startswith("any "):
        is_event = _EVENT.search(" ".join(re.split(r" (?:must|shall|should|is|are|will|may) ", text)[0].split()[:5]))
        return StanceGuess("wants", sure=False) if is_event else StanceGuess("bounds")
    if condition := _CONDITION.match(text):
        return _read_conditional(condition[0], text[condition.end() :])
    if (ceiling := _CEILING.search(text)) and not _says_to_write_it(text, ceiling.start()):
        is_optional = _BURDEN.search(text[: ceiling.end()]) and not _PROTECTION.search(text)
        if is_optional or "than" in ceiling[0] or "exceed" in ceiling[0]:
            return StanceGuess("bounds" if is_optional else "wants")
    return _read_statement(text)


def _says_to_write_it(text: str, end: int) -> bool:
    return bool(_WANTS_IT_WRITTEN.search(text) or _PROMISE.search(text, 0, end))


def _read_rejection(text: str) -> StanceGuess:
    """Read it as a ban, unless it asks for a promise, as "No sub-processing without our consent" does."""
    is_conditional = text.startswith("no ") and re.search(r"\b(?:without|unless)\b", text)
    if is_conditional and re.search(r"sub-?(?:process|contract)|transfer|disclos|assign", text):
        return StanceGuess("wants", sure=False)
    return StanceGuess("bans")


def _read_conditional(condition: str, rest: str) -> StanceGuess:
    if not _EVENT.search(condition) and (_OPTIONAL_TERM.search(condition) or _RESTRICTS.search(rest)):
        return StanceGuess("bounds")
    return StanceGuess("wants", sure=False)


def _read_statement(text: str) -> StanceGuess:
    """Read a row by the first negation in its main clause."""
    negation = _NEGATION.search(text)
    if not negation:
        return StanceGuess("wants")
    subject = text[: negation.start()]
    follows_a_demand = re.search(r"[;,.] |\b(?:must|shall|should|will|can|may) \w", subject)
    if follows_a_demand or _SUBORDINATE.search(subject) or _PROMISE.search(subject.partition(" ")[2]):
        return StanceGuess("wants")
    if _ABOUT_THE_PAPER.fullmatch(subject):
        return StanceGuess("bans")
    # "The vendor shall not ..." is worded as the clause that is wanted.
    if negation[0].startswith("shall") or _PROMISOR.search(subject):
        is_about_a_right = re.match(r" (?:be (?:able|entitled|allowed|permitted|free)|have)\b", text[negation.end() :])
        return StanceGuess("bans") if is_about_a_right else StanceGuess("wants", sure=False)
    return StanceGuess("bans")


def _read_question(text: str) -> StanceGuess:
    """Read a question's stance. One that wants "no" is a ban."""
    harm, safeguard = _HARM.search(text), _SAFEGUARD_AGAINST.search(text)
    if not _QUESTION.match(text) and not text.startswith("any "):
        return StanceGuess("wants", sure=not harm)
    if _ASKS_FOR_DISCLOSURE.search(text):
        return StanceGuess("wants", sure=not harm)
    if safeguard and (not harm or safeguard.start() < harm.start() or text.endswith(safeguard[0])):
        return StanceGuess("wants", sure=not _THEY_MAY.match(text))
    if harm:
        # "Can we leave without penalty?" and "Is there no arbitration?" want "yes".
        is_denied = re.search(r"\b(?:no|not|never|without|free)\b", text[: harm.start()])
        is_ours = re.match(r"\w+ (?:we|i) (?!have to|need to)|is there an? (?:\w+ )?(?:process|policy|cap|limit)", text)
        return StanceGuess("wants", sure=False) if is_denied or is_ours else StanceGuess("bans")
    if _LETS.search(text) or _OTHERS_MAY.match(text):
        return StanceGuess("wants", sure=False)
    return StanceGuess("wants", sure=bool(_SAFEGUARD.search(text)))
