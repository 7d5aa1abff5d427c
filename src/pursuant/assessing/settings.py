"""All that an assessment depends on, besides the scenario, the rulebook and the language model."""

from dataclasses import dataclass, field
from pathlib import Path

from pursuant.assessing.context.facts_file import FactsFile


@dataclass(frozen=True)
class AssessSettings:
    corrections: FactsFile = field(default_factory=FactsFile)
    exact: bool = False
    """Follow the paper's pipeline to the letter."""
    model_dir: Path | None = None
    cache: bool = True
