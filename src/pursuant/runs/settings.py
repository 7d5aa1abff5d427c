"""Where a run's work is done, and what one subject may cost. None of it changes a finding."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class RunSettings:
    jobs: int | None = None
    """The cores to use or, with a language model, the subjects to judge at a time."""
    cluster: str | None = None
    """The address of a Dask scheduler."""
    most_seconds: int = 900
    most_bytes: int = 2_000_000_000
