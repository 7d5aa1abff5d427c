"""Measures and clears what the cache holds that comes from a user's documents."""

from dataclasses import dataclass
from pathlib import Path

from pursuant.models.vector_cache import SIZE_LIMIT, cached_bytes, trim, vector_folder
from pursuant.workspace.rulebooks import clear_cached_weights


@dataclass(frozen=True, slots=True)
class CacheUsage:
    """Of the vectors and scores."""

    folder: Path
    size: int
    limit: int


def cache_usage() -> CacheUsage:
    return CacheUsage(vector_folder(), cached_bytes(), SIZE_LIMIT)


def clear_cache() -> int:
    """Delete the vectors, the scores and the copies of workspaces' weights. Return how many bytes they took."""
    size = cached_bytes()
    trim(0)
    return size + clear_cached_weights()
