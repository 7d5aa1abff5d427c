"""The options of every command that can ask a language model."""

from typing import Annotated, Any

import typer

from pursuant.errors import PursuantError
from pursuant.llm.settings import SPEC_FORMS, LlmSettings

_DEFAULTS = LlmSettings("openai:MODEL")


def _option(name: str, metavar: str | None, text: str, least: int | None = None) -> Any:
    return typer.Option(name, metavar=metavar, help=text, min=least)


def llm_options(
    llm_spec: Annotated[str | None, _option("--llm", "SPEC", f"Ask a language model: {SPEC_FORMS}.")] = None,
    llm_url: Annotated[str | None, _option("--llm-url", "URL", "Another server, such as vLLM or llama.cpp.")] = None,
    batch_model: Annotated[str | None, _option("--batch-model", "MODEL", "The model that batch files name.")] = None,
    dry_run: Annotated[bool, _option("--dry-run", None, "Count the model's calls and tokens. Send nothing.")] = False,
    llm_budget: Annotated[
        int | None, _option("--llm-budget", "TOKENS", "Stop before the run's calls use more tokens than this.", 0)
    ] = None,
    llm_context: Annotated[
        int | None, _option("--llm-context", "TOKENS", "The model's context size, if its server does not tell.", 1)
    ] = None,
    llm_thinking: Annotated[
        int, _option("--llm-thinking", "TOKENS", "More room in each answer for a model to think.", 0)
    ] = _DEFAULTS.thinking_tokens,
    llm_concurrency: Annotated[
        int, _option("--llm-concurrency", "N", "The most calls at one time.", 1)
    ] = _DEFAULTS.concurrency,
    llm_timeout: Annotated[
        float, _option("--llm-timeout", "SECONDS", "How long the server may stay silent.")
    ] = _DEFAULTS.timeout,
    no_llm_cache: Annotated[bool, _option("--no-llm-cache", None, "Neither read nor keep a record of calls.")] = False,
) -> LlmSettings | None:
    settings = LlmSettings(
        _DEFAULTS.spec if llm_spec is None else llm_spec,
        url=llm_url,
        batch_model=batch_model if llm_spec else None,
        context_tokens=llm_context,
        thinking_tokens=llm_thinking,
        concurrency=llm_concurrency,
        timeout=llm_timeout,
        dry_run=dry_run,
        budget=llm_budget,
        cache=not no_llm_cache,
    )
    if llm_spec is not None:
        return settings
    if settings != _DEFAULTS or batch_model:
        raise PursuantError(f"--dry-run, --batch-model and the --llm-... options need --llm: {SPEC_FORMS}.")
    return None
