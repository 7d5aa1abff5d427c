"""Lines that read like the heading of an article, a division or an annex, in the EU's languages."""

import re
from dataclasses import dataclass
from typing import Literal

from pursuant.regulation.lines import without_italics
from pursuant.regulation.structure.markers import roman_value

_WORDS = {
    "article": "article art. artikel artículo articolo artigo artykuł článek článok articolul член άρθρο člen članak "
    "artikkel artikolu airteagal artikla cikk straipsnis pants",
    "chapter": "chapter chapitre kapitel capítulo capo hoofdstuk rozdział kapitola capitolul глава κεφαλαιο poglavje "
    "poglavlje kapitolu caibidil luku fejezet peatükk skyrius nodaļa",
    "section": "section abschnitt sección sezione secção afdeling sekcja oddíl oddiel secțiunea раздел τμήμα oddelek "
    "odjeljak avsnitt taqsima roinn jakso szakasz jagu skirsnis iedaļa",
    "title": "title titre titel título titolo tytuł hlava titlul дял τιτλος naslov avdelning",
    "part": "part partie teil parte deel część část",
    "annex": "annex annexe anhang anexo allegato bijlage załącznik příloha príloha anexa приложение παραρτημα priloga "
    "prilog bilag bilaga anness liite melléklet lisa priedas pielikums",
    **{word: word for word in ("book", "subtitle", "subchapter", "subpart", "subsection", "appendix", "schedule")},
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_WORD = "|".join(map(re.escape, sorted(_MEANINGS, key=len, reverse=True)))
LATIN = "bis|ter|quater|quinquies|sexies"
_NUMBER = (
    rf"\d{{1,4}}(?:\.\d+)?(?: ?(?:{LATIN})\b|[a-zA-Z]{{1,2}}\b| [a-z]$)?"
    r"|[IVXLC]{1,8}(?: ?[a-z]\b|[A-B]\b)?|[A-Z]{1,2}"
)
_CARDINALS = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN"]
_SPELLED = {word: str(number) for number, word in enumerate(_CARDINALS, 1)} | {"PREMIER": "1", "1ER": "1", "PRIMO": "1"}
_THEN = r"(?:\.?[ºo°]?\.?$|\.? ?[:—–-] ?|\.? )(?P<rest>.*)"
_CODE_NUMBER = r"\d+[A-Za-z]?(?:[.–-]\d+[A-Za-z]{0,3}(?:\([a-z\d]+\)(?=[-–(]))*)*"
_PATTERNS = [
    re.compile(rf"(?P<word>(?i:{_WORD})) (?P<number>(?i:{'|'.join(_SPELLED)})|{_NUMBER}){_THEN}"),
    re.compile(rf"(?P<number>{_NUMBER})\.? (?P<word>(?i:{_WORD}))$(?P<rest>)"),
    re.compile(rf"(?P<word>§§?|Sec\.|SEC\.) ?(?P<number>{_CODE_NUMBER}){_THEN}"),
    re.compile(r"(?P<word>(?i:appendix)) (?P<number>)(?P<rest>(?i:to (?:subpart|part|§) ).*)"),
    re.compile(r"(?P<word>)(?P<number>\d{3,5}(?:\.\d+){1,2})\.(?: |$)(?P<rest>.*)"),
]
_BARE = re.compile(
    r"(?P<number>\d{1,4}[A-Z]?(?:[.-]\d{1,4}[a-z]?){0,3})(?:\.? (?=[A-Z])|\.—(?=\()|\. (?=\())(?P<rest>.+)"
)
_UNNUMBERED = re.compile(rf"(?i:{_WORD})|(?i:sole article|article unique)")
_ATTACHED_TO = re.compile(r"(?i:to (?:subpart|part|§) ?[\w.]+(?: of part \d+)?) ?[—–-]? ?")
_CODED = re.compile(r"(?:\d+\. |• )?\w+ [Rr]equirements? (?P<code>[A-Z]{1,4}\d?) ?[-–] ?(?P<serial>\d+)\b[ :–—-]*(.*)")

Rank = Literal["article", "division", "annex"]


@dataclass(frozen=True, slots=True)
class Heading:
    word: str
    """In English. It is `§` for a section of a code."""
    number: str
    rest: str = ""
    """Its title, or the start of its text."""

    @property
    def rank(self) -> Rank:
        if self.word in {"article", "§", "requirement"}:
            return "article"
        return "annex" if self.word in {"annex", "appendix", "schedule"} else "division"


def find_heading(text: str) -> Heading | None:
    text = without_italics(text)
    if _UNNUMBERED.fullmatch(text) and text[0].isupper():
        heading = Heading(_MEANINGS.get(text.lower(), "article"), "1" if " " in text else "")
        return heading if heading.number or heading.rank == "annex" else None
    match = next(filter(None, (pattern.match(text) for pattern in _PATTERNS)), None)
    if match is None or text[0].islower():
        return None
    word, rest = _MEANINGS.get(match["word"].lower(), "§"), match["rest"]
    if word == "appendix" and (attached := _ATTACHED_TO.match(rest)):
        rest = rest[attached.end() :]
    # "Article 6 shall apply" and "Article 6 (1) of" are sentences that happen to start a line.
    if rest[:1].islower() or re.match(r"\((?![A-Z][a-z])\w+\)(?! [A-Z])|[,;]", rest):
        return None
    number = _SPELLED.get(match["number"].upper(), match["number"])
    return Heading(word, number.replace(" ", "").replace("–", "-"), re.sub(r"^\(([A-Z][a-z][^()]*)\)$", r"\1", rest))


def find_bare_heading(text: str) -> Heading | None:
    """Return a section with no word or sign before its number, such as "500.2 Program" or "3A Security"."""
    match = _BARE.fullmatch(text)
    return Heading("§", match["number"], match["rest"]) if match else None


def find_coded_heading(text: str) -> Heading | None:
    """Return a unit of a standard that goes by a code, such as "Disclosure Requirement E1-6"."""
    match = _CODED.fullmatch(text)
    if match is None or match[3][:1].islower():
        return None
    return Heading("requirement", f"{match['code']}-{match['serial']}", match[3])


def sort_key(number: str) -> tuple[tuple[int, str], ...]:
    """Order numbers: 4 before 4a before 5, and 164.9 before 164.10."""
    if value := roman_value(number):
        return ((value, ""),)
    return tuple((int(digits), letters.lower()) for digits, letters in re.findall(r"(\d+)([A-Za-z]*)", number))
