"""Says what compiling found, and what it made nothing of."""

from collections import Counter
from collections.abc import Sequence

from pursuant.language.printing import counted
from pursuant.regulation.compiling import Compiled
from pursuant.rulebooks.schema import Requirement

_MOST_LISTED = 40
_MOST_SUBJECTS = 8
_KINDS = {"duty": "duties", "prohibition": "prohibitions", "permission": "permissions", "scope": "scope rules"}


def summarise(compiled: Compiled) -> list[str]:
    content = compiled.content
    types = Counter[str](node.type for node in compiled.act.nodes if node.unit.type != "annex" or node.type == "annex")
    structure = ("chapter", "article", "paragraph", "point", "recital", "annex")
    unit_ids = {node.id for unit in compiled.units for node in unit.walk()}
    read = [each for each in content.provisions if each.id in unit_ids or each.type == "recital"]
    unresolved = [f'"{text}" in {provision.citation}' for provision in read for text in provision.unresolved]
    lines = {
        "Structure": ", ".join(counted(types[name], name) for name in structure if types[name]),
        "Glossary": counted(sum(bool(premise.term) for premise in content.premises), "term"),
        "Rules": _rules(content.requirements),
        "Subjects": _subjects(content.requirements),
        "References": f"{sum(len(provision.references) for provision in read):,} in this act, "
        f"{sum(len(provision.other_acts) for provision in read):,} to other acts, {len(unresolved):,} unresolved",
        "Unresolved": listed(unresolved),
        "No rule from": listed([node.citation for node in compiled.without_rules]) if content.requirements else "",
    }
    return [*filter(None, [content.title]), *(f"{name}: {text}" for name, text in lines.items() if text)]


def listed(items: Sequence[str]) -> str:
    more = f"; and {len(items) - _MOST_LISTED:,} more" if len(items) > _MOST_LISTED else ""
    return "; ".join(items[:_MOST_LISTED]) + more


def _rules(requirements: list[Requirement]) -> str:
    if not requirements:
        return "none"
    kinds = Counter[str](requirement.kind for requirement in requirements)
    exceptions = sum(any(link.type == "lifts" for link in each.references) for each in requirements)
    for_authorities = sum("addressee" in requirement.attributes for requirement in requirements)
    by_kind = ", ".join(f"{name} {kinds[kind]:,}" for kind, name in _KINDS.items() if kinds[kind])
    return f"{len(requirements):,} ({by_kind}); exceptions {exceptions:,}; addressed to authorities {for_authorities:,}"


def _subjects(requirements: list[Requirement]) -> str:
    binding = [each for each in requirements if each.kind in {"duty", "prohibition"}]
    counts = Counter(each.subject or "not stated" for each in binding if "addressee" not in each.attributes)
    return "; ".join(f"{subject} {count:,}" for subject, count in counts.most_common(_MOST_SUBJECTS))
