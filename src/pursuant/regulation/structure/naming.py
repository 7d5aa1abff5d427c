"""Gives each provision its citation, and an id that depends on its numbers alone."""

import re
from collections import Counter
from collections.abc import Iterable

from pursuant.regulation.act import ActNode

ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_ARTICLES = {"article": ("art", "Art. "), "§": ("sec", "§ "), "requirement": ("req", "")}


def name_all(nodes: Iterable[ActNode]) -> None:
    """Set the id and citation of each node. Parents must come before their children."""
    seen: Counter[str] = Counter()
    for node in nodes:
        node.id, node.citation = _names(node)
        seen[node.id] += 1
        if seen[node.id] > 1:
            node.id += f"_{seen[node.id]}"


def _names(node: ActNode) -> tuple[str, str]:
    parent, number = node.parent, node.number
    slug = re.sub(r"[^\w.]+", "-", number).strip("-")
    if node.type == "article":
        prefix, word = _ARTICLES[node.word]
        return f"{prefix}-{slug}", f"{word}{number}"
    if parent is None or node.type not in {"paragraph", "point"}:
        own_id, own = f"{node.word}-{slug}".strip("-"), f"{node.word.title()} {number}".strip()
        # A part of the CFR is numbered through the whole title, and needs no chapter to tell it apart.
        if parent is None or (node.word == "part" and number.isdigit() and parent.unit.type != "annex"):
            return own_id, own
        return f"{parent.id}-{own_id}", f"{parent.citation}, {own}"
    base_id, base = parent.id, parent.citation
    if _in_later_list(node, parent.children):
        base_id, base = f"{base_id}-sub{node.after}", f"{base}, {_ordinal(node.after)} subparagraph"
    if node.word == "term":
        return f"{base_id}-{slug.lower()}", f"{base} “{number}”"
    if node.word == "indent":
        return f"{base_id}-indent{number}", f"{base}, {_ordinal(int(number))} indent"
    if "." in number and parent.type == "point" and number.startswith(f"{parent.number}."):
        return f"{base_id}.{number.rpartition('.')[2]}", base.removesuffix(parent.number) + number
    if parent.type in {"annex", "section"} or base.endswith(("subparagraph", "indent")):
        return f"{base_id}-{slug}", f"{base}, point {number if number[0].isdigit() else f'({number})'}"
    return f"{base_id}-{slug}", f"{base}({number})"


def _in_later_list(node: ActNode, siblings: list[ActNode]) -> bool:
    """Return whether its list starts the numbering again, so that the number alone would be ambiguous."""
    first = next(other for other in siblings if other.after == node.after)
    return any(other.number == first.number and other.after < node.after for other in siblings)


def _ordinal(number: int) -> str:
    return ORDINALS[number - 1] if 0 < number <= len(ORDINALS) else f"{number}th"
