"""Removes the site around a document. A name or tag alone is never enough: dropped text would become a false gap."""

import re

from pursuant.documents.readers.html.tree import HtmlNode

_MENU_ROLES = {"navigation", "menu", "menubar", "search"}
_MENU = re.compile(
    r"(?:.*[-_])?(?:nav|navbar|navigation|menu|sidebar|breadcrumbs?|pagination)(?:[-_].*)?"
    r"|(?:top|main|side)(?:nav|menu|bar)|(?:social|share)[-_](?:links|icons|buttons|share)|related[-_](?:posts|articles)"
)
_EDGE = re.compile(r"(?:(?:site|global|page|main)[-_]?)?(?:header|footer)|masthead|colophon")
_SITE_EDGE = re.compile(r"(?:site|global)[-_]?(?:header|footer)")
_SECTIONS = {"section", "aside", "blockquote", "details", "dialog", "fieldset", "figure", "li"}
_COPYRIGHT = re.compile(r"©|\(c\) ?\d{4}|copyright \d{4}|all rights reserved", re.IGNORECASE)
_BANNER = re.compile(
    r"(?!(?:has|with|no|is)[-_]).*(?:cookies?|consent|gdpr)[-_]*(?:banner|bar|popup|overlay|toast)(?:[-_].*)?"
)
_CONSENT_TOOL = re.compile(
    r"onetrust-(?:consent|banner|pc)-sdk|cybotcookiebotdialog|cc-window|didomi-host|usercentrics-root|qc-cmp2-container"
    r"|cky-(?:consent-container|modal)|cmplz-cookiebanner|osano-cm-window|truste-consent-track|iubenda-cs-banner"
    r"|cookie-law-info-bar|clisettingspopup"
)
_ABOUT_CONSENT = re.compile(r".*(?:cookie|consent|gdpr|banner|popup).*")
_ACCEPTS = re.compile(r"\W*(?:(?:i |yes,? i )?(?:accept|agree|allow|understand)|ok(?:ay)?|got it|dismiss)\b", re.I)
_READERS_COMMENTS = re.compile(r"comments-area|comment-?list|comment-respond|disqus_thread")
_WORD_COMMENT = re.compile(r"msocommentreference|msocomanchor|msocomtxt")
_ICON = re.compile(r"material-(?:icons|symbols).*")
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-reader-text")
_SHORTCUT = re.compile(r"\W*(?:(?:skip|jump) (?:to|nav)\b.*|(?:back|return|go) to (?:the )?top\W*|[#¶↩🔗]\W*)", re.I)
_SHORT, _LONGEST_BANNER = 40, 150


def remove_furniture(root: HtmlNode) -> None:
    _move_tabs_to_their_panels(root)
    _Pruner(root).prune(root, in_content=False)


def is_contents_list(node: HtmlNode) -> bool:
    """Check whether it is a list of links to the page's own sections."""
    if node.tag not in {"ul", "ol", "nav", "div"} or not node.words or node.jump_words < 0.7 * node.words:
        return False
    if node.tag == "div" and not re.search(r"\btoc\b|table.of.contents", " ".join(node.names)):
        return False
    return sum(link.tag == "a" for link in node.walk()) > 1 and node.words - node.jump_words < _SHORT


class _Pruner:
    def __init__(self, root: HtmlNode) -> None:
        self._prose = _prose(root)
        contents = [node for node in root.walk() if _is_content(node) and _prose(node) > self._prose / 4]
        self._around_content = {outer for node in contents for outer in (node, *node.ancestors())}

    def prune(self, node: HtmlNode, in_content: bool) -> None:
        node.children = [
            child for child in node.children if isinstance(child, str) or not self._is_furniture(child, in_content)
        ]
        for child in node.elements:
            self.prune(child, in_content or _is_content(child))

    def _is_furniture(self, node: HtmlNode, in_content: bool) -> bool:
        if _is_never_read(node) or _is_sign_up_box(node) or node.is_named(_CONSENT_TOOL):
            return True
        if not node.words or node.tag in {"html", "body"} or self._holds_the_document(node):
            return False
        if _is_menu(node, in_content) or node.is_named(_READERS_COMMENTS):
            return True
        is_beside_content = bool(self._around_content) and not in_content
        if is_beside_content and node.get("id") == "comments":
            return True
        return _is_cookie_banner(node, in_content) or (not in_content and _is_site_edge(node, is_beside_content))

    def _holds_the_document(self, node: HtmlNode) -> bool:
        prose = _prose(node)
        rest = self._prose - prose
        return node in self._around_content or (prose > max(rest, node.link_words) and (prose > 150 or rest < 5))


def _prose(node: HtmlNode) -> int:
    return node.words - node.link_words - node.jump_words


def _is_content(node: HtmlNode) -> bool:
    return node.tag in {"main", "article"} or node.get("role") in {"main", "article"}


def _is_never_read(node: HtmlNode) -> bool:
    if node.tag == "template":
        # Templates with a directive are panels that open on a click.
        return not any(name.startswith(("shadowroot", "x-", "v-", "#")) for name in node.attributes)
    if node.tag in {"noscript", "video", "audio", "canvas"}:
        return node.words < _SHORT and (node.tag != "noscript" or "javascript" in node.text.lower())
    if node.style.get("mso-hide") == "all" or node.style.get("mso-element") in {"comment-list", "header", "footer"}:
        return True
    if node.is_named(_WORD_COMMENT) or (node.words == 1 and node.is_named(_ICON)):
        return True
    if node.words > 6:
        return False
    if node.is_named(_FOR_SCREEN_READERS):
        return any(outer.tag in {"a", "button"} for outer in node.ancestors())
    return node.tag == "a" and node.get("href").startswith("#") and bool(_SHORTCUT.fullmatch(node.text.strip()))


def _is_menu(node: HtmlNode, in_content: bool) -> bool:
    is_marked = node.tag in {"nav", "search"} or node.get("role") in _MENU_ROLES
    if is_marked:
        return not is_contents_list(node) and not _has_paragraph(node)
    if node.tag == "a" or node.link_words < 0.6 * node.words:
        return False
    is_link_row = (node.tag == "aside" and not in_content) or node.is_named(_MENU)
    return is_link_row and not _has_paragraph(node) and not _is_in_sentence(node)


def _is_sign_up_box(node: HtmlNode) -> bool:
    """Check whether it is a form of one empty field, for a search or a newsletter."""
    if node.tag != "form" or node.words > 3:
        return False
    fields = [part for part in node.walk() if part.tag == "input" and part.get("type") not in {"hidden", "submit"}]
    if len(fields) != 1 or fields[0].get("value"):
        return False
    return bool(re.search("e-?mail|search", " ".join(fields[0].attributes.values()), re.IGNORECASE))


def _has_paragraph(node: HtmlNode) -> bool:
    return any(
        sum(len(text.split()) for text in inner.children if isinstance(text, str)) >= 12 and _prose(inner) > 0
        for inner in node.walk()
    )


def _is_in_sentence(node: HtmlNode) -> bool:
    return any(outer.tag in {"p", "li", "td"} and _prose(outer) > _prose(node) for outer in node.ancestors())


def _is_site_edge(node: HtmlNode, is_beside_content: bool) -> bool:
    """Check whether it is a header or footer with some sign that it is the site's and not the document's."""
    if node.get("role") == "contentinfo":
        return True
    is_certain = node.get("role") == "banner" or node.is_named(_SITE_EDGE)
    is_tagged = node.tag in {"header", "footer"}
    if not (is_certain or is_tagged or node.is_named(_EDGE)) or node.tag in {"p", "span", "tr", "td", "th"}:
        return False
    if any(outer.tag in _SECTIONS for outer in node.ancestors()):
        return False
    inside = list(node.walk())
    has_title = any(inner.tag == "h1" and _prose(inner) for inner in inside)
    has_links = node.link_words > 0.3 * node.words or any(inner.tag == "nav" for inner in inside)
    if has_title or (_has_paragraph(node) and not is_certain and not _COPYRIGHT.search(node.text)):
        return is_beside_content and is_tagged and not has_title and (has_links or node.tag == "footer")
    has_copyright = (node.words < _SHORT or node.link_words > 0) and bool(_COPYRIGHT.search(node.text))
    return is_certain or has_links or has_copyright or (is_beside_content and is_tagged)


def _is_cookie_banner(node: HtmlNode, in_content: bool) -> bool:
    """Tell a cookie banner from a policy's section on cookies, which does not float and asks for no click."""
    floats = node.tag == "dialog" or "dialog" in node.get("role") or node.style.get("position") == "fixed"
    floats = floats or "fixed" in node.names
    if node.words > _LONGEST_BANNER or not (floats or node.is_named(_ABOUT_CONSENT)):
        return False
    if not re.search("cookie", node.text, re.IGNORECASE):
        return False
    inside = list(node.walk())
    if any(_ACCEPTS.match(part.text or part.get("value")) for part in inside if part.tag in {"button", "a", "input"}):
        return floats or node.is_named(_BANNER) or not (in_content or node.tag == "section")
    is_section = in_content or any(re.fullmatch(r"h[1-6]", part.tag) for part in inside)
    return node.is_named(_BANNER) and (floats or not is_section)


def _move_tabs_to_their_panels(root: HtmlNode) -> None:
    """Move each tab's text to the top of its panel, as its title."""
    nodes = list(root.walk())
    panels = {node.get("id"): node for node in nodes if node.get("role") == "tabpanel" and node.get("id")}
    for tab in nodes:
        panel = panels.get(tab.get("aria-controls") or tab.get("href").removeprefix("#"))
        if panel and panel.words and tab.get("role") == "tab" and tab.words < _SHORT and panel not in tab.walk():
            panel.children.insert(0, HtmlNode("summary", parent=panel, children=[tab.text], words=tab.words))
            tab.children = []
