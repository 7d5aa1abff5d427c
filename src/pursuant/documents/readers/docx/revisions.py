"""Accepts tracked changes, and keeps one of each pair of alternative renderings."""

from pursuant.documents.readers.docx.markup import Element, W, find, remove

_REMOVALS = (W + "del", W + "moveFrom", W + "cellDel")
_ADDITIONS = (W + "ins", W + "moveTo", W + "cellIns")


def accept_changes(root: Element) -> bool:
    """Accept tracked changes, and return whether there were any. Deleted paragraph marks stay, for joining."""
    changed = next(root.iter(*_REMOVALS, *_ADDITIONS), None) is not None
    for former_formatting in list(root.iter(W + "pPrChange", W + "rPrChange", W + "trPrChange", W + "tcPrChange")):
        remove(former_formatting)
    for removal in list(root.iter(*_REMOVALS)):
        parent = removal.getparent()
        owner = None if parent is None else parent.getparent()
        if parent is None or owner is None or parent.tag not in {W + "trPr", W + "tcPr", W + "rPr"}:
            remove(removal)
        elif owner.tag != W + "pPr":
            remove(owner)
    return changed


def has_deleted_mark(paragraph: Element) -> bool:
    return any(find(paragraph, "pPr", "rPr", name) is not None for name in ("del", "moveFrom"))


def drop_twins(root: Element) -> None:
    """Keep one of the two forms in which Word writes a text box or a symbol: the first that has text."""
    for alternatives in list(root.iter("{*}AlternateContent")):
        twins = list(alternatives)
        with_text = [twin for twin in twins if next(twin.iter(W + "t"), None) is not None]
        for twin in twins:
            if twin is not (with_text or twins)[0]:
                remove(twin)
