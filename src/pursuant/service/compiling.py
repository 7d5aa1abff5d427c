"""Compiles a regulation into a rulebook's file, and compares that with an older rulebook."""

import re
from dataclasses import dataclass
from pathlib import Path

from pursuant.errors import PursuantError, RulebookError
from pursuant.llm.settings import LlmSettings
from pursuant.regulation import changes
from pursuant.regulation.act import Act
from pursuant.regulation.compiling import Compiled, compile_act, read_act
from pursuant.regulation.selecting import Selection
from pursuant.regulation.summary import summarise
from pursuant.rulebooks.loading import load_rulebook
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.saving import check_output, save
from pursuant.service.listener import SILENT, Listener
from pursuant.service.llm import open_llm

_NOTICE = "Made by `pursuant compile`. Read the rules against the act before you rely on them, and edit them freely."


@dataclass(frozen=True)
class CompileOutcome:
    compiled: Compiled
    summary: list[str]
    """Lines on what was found, and on what has changed since the older rulebook if there is one."""


def compile_to_file(
    source: str,
    output: Path,
    selection: Selection,
    *,
    compare: str | None = None,
    publisher_url: str | None = None,
    force: bool = False,
    llm: LlmSettings | None = None,
    listener: Listener = SILENT,
) -> CompileOutcome | None:
    """Read or download an act, and write its rulebook. Return None, and write nothing, until the model has answered."""
    check_output(output, force=force)
    older = _older_rulebook(compare, output)
    act = _read_or_download(source, publisher_url)
    with open_llm(llm, listener) as client:
        extractor = None
        if client:
            from pursuant.regulation.llm.extractor import LlmExtractor

            extractor = LlmExtractor(client)
        compiled = compile_act(act, output.stem.strip() or "act", selection, extractor)
        if client and client.pending:
            listener.say(f"{output} is not written until the model has answered.")
            return None
    if not compiled.content.requirements and older and output.exists() and not compare:
        raise PursuantError(f"{source} gave no rules, so {output} was left as it is. Name another file.")
    save(compiled.content, output, _NOTICE)
    changed = changes.describe(changes.compare(older.requirements, compiled.content.requirements)) if older else []
    return CompileOutcome(compiled, [*summarise(compiled), *changed])


def measure_fidelity(compiled: Compiled, model_dir: Path | None = None, listener: Listener = SILENT) -> list[str]:
    """Return lines on how much of the act the rules hold, or none with a warning if that cannot be measured."""
    from pursuant.models.encoder import LazyEncoder
    from pursuant.regulation.fidelity.checks import check_fidelity, describe

    if not (compiled.act.is_english and compiled.content.requirements):
        listener.warn("Fidelity was not measured: it needs rules, in English.")
        return []
    return describe(check_fidelity(compiled, LazyEncoder(model_dir)))


def _read_or_download(source: str, publisher_url: str | None) -> Act:
    if re.match(r"(?i)\s*(?:celex|cfr):", source):
        from pursuant.regulation.download.names import download_act

        return download_act(source, publisher_url)
    from pursuant.documents.reading import load_source

    if publisher_url or re.match(r"https?://", source):
        raise PursuantError(f"{source}: only celex:NUMBER and cfr:TITLE/PART are downloaded. Or name a saved file.")
    return read_act([load_source(Path(source))])


def _older_rulebook(compare: str | None, output: Path) -> Rulebook | None:
    try:
        return load_rulebook(compare or output) if compare or output.exists() else None
    except RulebookError:
        if compare:
            raise
        return None
