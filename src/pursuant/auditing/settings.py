"""All that an audit depends on, besides the subject, the rulebook and the language model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pursuant.errors import PursuantError

LlmMode = Literal["all", "cascade", "passages"]


@dataclass(frozen=True)
class AuditSettings:
    parties: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a role, the names that the documents give it."""
    pages: tuple[range, ...] = ()
    llm_mode: LlmMode = "all"
    model_dir: Path | None = None
    cache: bool = True


def check_llm_mode(mode: LlmMode, *, has_llm: bool) -> None:
    """The local judge never stands in silently."""
    if mode != "all" and not has_llm:
        raise PursuantError(f"--llm-mode {mode} needs --llm, which names the model.")
