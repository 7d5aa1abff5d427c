"""Semantic and structural isomorphism."""

from collections import Counter

from pursuant.models.encoder import Matrix
from pursuant.rulebooks.schema import RulebookFile


def symmetric_max_similarity(a: Matrix, b: Matrix) -> float:
    """Equation 7, for two sets of unit vectors."""
    if not len(a) or not len(b):
        return 0.0
    cosines = a @ b.T
    return float(cosines.max(axis=1).mean() + cosines.max(axis=0).mean()) / 2


def graph_statistics(content: RulebookFile) -> Counter[str]:
    """Count the nodes and edges of each type, but not recitals and premises, which are not written again."""
    provisions = [provision for provision in content.provisions if provision.type != "recital"]
    counts = Counter[str](provision.type for provision in provisions)
    counts["contains"] = sum(provision.parent is not None for provision in provisions)
    for requirement in content.requirements:
        counts.update([requirement.kind, "derives", *(reference.type for reference in requirement.references)])
    return counts


def structural_similarity(a: Counter[str], b: Counter[str]) -> float:
    """Return the weighted Jaccard index. The paper gives no formula, and a cosine would not see half of a graph go."""
    return (a & b).total() / max((a | b).total(), 1)
