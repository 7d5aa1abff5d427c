"""Removes the text that a page never shows. What a reader can open, as in an accordion or a tab, stays."""

import re
from collections.abc import Iterator

from pursuant.documents.readers.html.tree import HtmlNode, Tree

_PANEL = re.compile(
    r"accordion|collaps|toggl|expand|faq|modal|dialog|pop-?(?:up|over)|drop-?down|disclosure|spoiler|reveal|tooltip"
    r"|drawer|carousel|slide|fade|animat|(?:read|show|see|learn)[-_]?more|(?:\b|_)(?:tabs?|pane|panel)(?:\b|\d|_)"
    r"|tab(?:content|pane)|\b(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table)"
)
_PANEL_ROLES = {"tabpanel", "dialog", "alertdialog", "tooltip"}
_PANEL_ATTRIBUTES = {"aria-labelledby", "x-show", "v-show", "ng-show", "data-state", "data-aos", "data-w-id", "popover"}
_POINTS_AT = re.compile(r"href|for|aria-(?:controls|owns|describedby)|popovertarget|on\w+|@click|data-(?!line|place).*")
_NAME = re.compile(r"[\w:-]+")
_NOTHING = re.compile(r"0*\.?0+[a-z%]*")
_TINY_FONT = re.compile(r"0*\.?0+[a-z%]*|(?:[01]?\.\d+|1)(?:px|pt)")
_FAR_OUTSIDE = re.compile(r"-(?:\d{4,}|999)(?:px|pt)|-\d{3,}(?:r?em|vw|vh)")
_CLIPPED = re.compile(r"rect\((?:[01](?:px)?[, ]*){4}\)|inset\((?:50|100)%\)")
_WHITE = "#ffffff"
_COLOUR_NAMES = {"white": _WHITE, "black": "#000000"}
_LEVELS_TO_A_PANEL = 3


def find_hidden(tree: Tree) -> set[HtmlNode]:
    """Find the elements that no reader can see or open."""
    hidden = list(_hidden(tree.root, tree))
    targets = _targets(tree) if hidden else set()
    # Some sites hide the whole page until a script has run.
    most_words = 0.8 * tree.root.words if tree.scripts else tree.root.words
    return {
        node
        for node in hidden
        if node.tag not in {"html", "body"} and node.words <= most_words and not _can_be_opened(node, targets)
    }


def remove_hidden(root: HtmlNode, hidden: set[HtmlNode]) -> int:
    """Empty those of the hidden elements that are still in the tree, and return how many words went."""
    return sum(_empty(node) for node in root.walk() if node in hidden) if hidden else 0


def _hidden(root: HtmlNode, tree: Tree) -> Iterator[HtmlNode]:
    for node in root.walk():
        if not node.words and node.tag != "img":
            continue
        if "hidden" in node.attributes or (node.tag == "dialog" and "open" not in node.attributes):
            if node.style.get("display", "none") == "none" and node.get("hidden") != "until-found":
                yield node
        elif node.style and (_is_hidden(node.style) or _is_unreadable(node, tree)):
            yield node


def _is_hidden(style: dict[str, str]) -> bool:
    def has(pattern: re.Pattern[str], *names: str) -> bool:
        return any(pattern.fullmatch(style[name]) for name in names if name in style)

    return (
        style.get("display") == "none"
        or style.get("visibility") in {"hidden", "collapse"}
        or style.get("transform", "").replace(" ", "") in {"scale(0)", "scale(0,0)"}
        or has(_NOTHING, "opacity")
        or has(_FAR_OUTSIDE, "left", "top", "right", "text-indent", "margin-left")
        or has(_CLIPPED, "clip", "clip-path")
        or (
            style.get("overflow") in {"hidden", "clip"}
            and has(_TINY_FONT, "height", "max-height", "width", "max-width")
        )
    )


def _is_unreadable(node: HtmlNode, tree: Tree) -> bool:
    """Check whether its letters are too small to see, or match their ground. Inner elements may undo that."""
    if _TINY_FONT.fullmatch(node.style.get("font-size", "")):
        # A size of nothing is also a trick to close the gaps between boxes, whose own size a linked sheet sets.
        return not any("font-size" in inner.style or inner.get("class") for inner in _inside(node))
    colour = _colour(node.style.get("color", ""))
    if not colour or (colour != "transparent" and colour != _ground(node, tree)):
        return False
    repaints = ("color", "background", "background-color", "background-clip")
    return "background-clip" not in node.style and not any(
        name in each.style for each in _inside(node) for name in repaints
    )


def _inside(node: HtmlNode) -> Iterator[HtmlNode]:
    return (inner for inner in node.walk() if inner is not node)


def _ground(node: HtmlNode, tree: Tree) -> str:
    """Return the colour behind an element, or nothing where a picture or a linked style sheet may give it."""
    for outer in (node, *node.ancestors()):
        if "background-image" in outer.style or outer.get("background"):
            return ""
        if paint := outer.style.get("background-color") or outer.style.get("background") or outer.get("bgcolor"):
            if _colour(paint.lower()) != "transparent":
                return _colour(paint.lower())
        elif outer.names and tree.links_styles:
            return ""
    return _WHITE


def _colour(value: str) -> str:
    value = value.replace(" ", "")
    if re.fullmatch(r"transparent|rgba\(.*,0*\.?0+\)", value):
        return "transparent"
    if parts := re.fullmatch(r"rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})(?:,1)?\)", value):
        return "#" + "".join(f"{int(part):02x}" for part in parts.groups())
    if re.fullmatch(r"#[0-9a-f]{3}", value):
        return "#" + "".join(2 * digit for digit in value[1:])
    return _COLOUR_NAMES.get(value, value if re.fullmatch(r"#[0-9a-f]{6}|[a-z]+", value) and value != "inherit" else "")


def _targets(tree: Tree) -> set[str]:
    """Collect the ids and classes that a control or a script names."""
    values = [value for node in tree.root.walk() for name, value in node.attributes.items() if _points(name, value)]
    quoted = re.findall(r"""["'`]([\w\s.#:>,-]{1,80})["'`]""", tree.scripts)
    names = set(_NAME.findall(" ".join([*values, *quoted]).lower()))
    # Scripts name these for other elements, and an element's own name says nothing of a way to open it.
    return names - {"hidden", "none", "hide", "d-none", "invisible"}


def _points(name: str, value: str) -> bool:
    return bool(_POINTS_AT.fullmatch(name)) and (name != "href" or value.startswith(("#", "javascript:")))


def _can_be_opened(node: HtmlNode, targets: set[str]) -> bool:
    if "can-show" in node.style or not targets.isdisjoint(node.names):
        return True
    if node.get("role") in _PANEL_ROLES or not _PANEL_ATTRIBUTES.isdisjoint(node.attributes):
        return True
    if _PANEL.search(" ".join(node.names)):
        return True
    # A hidden paragraph in a panel stays hidden when the panel opens, unless it is all that the panel holds.
    near = [node, *(outer for outer in node.ancestors() if outer.words - node.words <= 25)][:_LEVELS_TO_A_PANEL]
    return any(
        _follows_a_control(each) or _is_widget(each) for each in near if each.tag not in {"body", "html", "root"}
    )


def _is_widget(node: HtmlNode) -> bool:
    in_widget = node.tag not in {"p", "span"} and node.parent is not None and node.parent.tag != "body"
    return bool(_PANEL.search(" ".join([*node.names, *(node.parent.names if in_widget and node.parent else [])])))


def _follows_a_control(node: HtmlNode) -> bool:
    before = node.previous
    if before is None or before.words > 25:
        return False
    return any(
        each.tag == "button"
        or each.opens_a_panel
        or each.get("role") == "button"
        or each.style.get("cursor") == "pointer"
        or not {"onclick", "@click"}.isdisjoint(each.attributes)
        or bool(_PANEL.search(" ".join(each.names)) and not _is_hidden(each.style))
        for each in before.walk()
    )


def _empty(node: HtmlNode) -> int:
    words = node.words
    for outer in (node, *node.ancestors()):
        outer.words -= words
    # A cell keeps its place in the row.
    node.tag, node.children, node.attributes = node.tag if node.tag in {"td", "th", "tr"} else "span", [], {}
    return words
