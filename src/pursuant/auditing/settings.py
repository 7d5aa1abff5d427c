"""All that an audit depends on, besides the subject, the rulebook and the language model."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pursuant.errors import PursuantError

LlmMode = Literal["all", "cascade", "passages"]


@dataclass(frozen=True)
class AuditSettings:
    llm_mode: LlmMode = "all"
    model_dir: Path | None = None
    cache: bool = field(default=True, compare=False)
    exact: bool = False
    """UCVE as the paper has it: each passage is validated alone, against what spectral retrieval gives for it."""


def check_llm_mode(mode: LlmMode, *, has_llm: bool) -> None:
    """Refuse a mode that needs a language model where none is given."""
    if mode != "all" and not has_llm:
        raise PursuantError(f"--llm-mode {mode} needs --llm, which names the model.")
