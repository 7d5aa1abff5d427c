"""Text that explains and is never judged: defined terms, and the articles that state an act's purpose."""

import re
from dataclasses import dataclass

from pursuant.regulation.act import Act, ActNode

_PREMISE_TITLE = re.compile(
    r"(?i)(?:(?:general )?(?:definitions?|interpretation|subject[ -]matter|purposes?|objectives?|objects?|aims?"
    r"|statutory basis|authority|short title)(?: of (?:the|this) \w+)?(?:,? and |, |$))+$"
)
_QUOTED_TERM = re.compile(
    r"(?:(?:[Tt]he (?:terms?|words?)|[Aa]n?) )?[‘“«„\"'`] ?([^’”»“\"]{1,90}?)[,.]? ?[’”»“\"'](?!\w)"
)
_DEFINES = re.compile(r"\b(?:means?|has the (?:same )?meaning|have the meaning|includes?|refers? to|is defined)\b")
_TERM_IN_A_SENTENCE = re.compile(
    r"(?:For (?:the )?purposes? of [^,]+, |As used in [^,]+, )(?:the term )?"
    r"[‘“\"']?([\w -]{1,60}?)[’”\"']? (?:shall )?means?\b"
)
_UNQUOTED_TERM = re.compile(
    r"(?:The term )?((?!(?:The|This|It|For|In|As|An?) )[A-Z][\w()/’' -]{1,60}?),? "
    r"(?:means|shall mean|has the (?:same )?meaning|is defined|refers to)\b(?! of)"
)


@dataclass(frozen=True, slots=True)
class Explanation:
    node: ActNode
    text: str
    term: str | None = None


def is_premise(title: str) -> bool:
    """IsPremise of Algorithm 1."""
    return bool(_PREMISE_TITLE.match(title))


def defined_term(node: ActNode) -> str | None:
    if node.word == "term":
        return node.number
    if node.type == "recital" or not node.subparagraphs or 0 in node.quoted:
        return None
    text = node.subparagraphs[0]
    if quoted := _QUOTED_TERM.match(text):
        is_listed = node.type == "point" and (
            node.unit.title.lower().startswith(("def", "déf")) or len(node.unit.children) > 4
        )
        return quoted[1] if _DEFINES.search(text, quoted.end(), quoted.end() + 80) or is_listed else None
    if "definition" in node.unit.title.lower() and not any(outer.word == "term" for outer in node.lineage()):
        if unquoted := _UNQUOTED_TERM.match(text):
            return unquoted[1]
        if (
            node.title
            and node.type != "article"
            and not node.children
            and re.match(r"(?:An?|Any) (?!.*\b(?:shall|must)\b)", text)
        ):
            return node.title
    in_a_sentence = _TERM_IN_A_SENTENCE.match(text)
    return in_a_sentence[1] if in_a_sentence else None


def find_premises(act: Act) -> list[Explanation]:
    premises = []
    for node in act.nodes:
        if term := defined_term(node):
            premises.append(Explanation(node, whole_text(node), term))
        elif node.type == "article" and (node.subparagraphs or node.children) and is_premise(node.title):
            premises += [] if any(map(defined_term, node.walk())) else [Explanation(node, whole_text(node))]
    return premises


def whole_text(node: ActNode) -> str:
    """Return its own text with that of its points, in reading order."""
    parts = []
    for index in range(len(node.subparagraphs) + 1):
        parts += [f"{_label(child)}{whole_text(child)}" for child in node.children if child.after == index]
        parts += node.subparagraphs[index : index + 1]
    return " ".join(parts)


def _label(node: ActNode) -> str:
    return {"term": "", "indent": "— "}.get(node.word, f"({node.number}) ")
