"""Plans the assessment of scenarios, and saves the facts that it finds for the user to correct."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pursuant.assessing.context.facts_file import FactsFile, StatedAnswer, read_facts, write_facts
from pursuant.assessing.reading import typed_scenario
from pursuant.assessing.settings import AssessSettings
from pursuant.documents.subjects import find_subjects
from pursuant.errors import PursuantError
from pursuant.files import check_writable
from pursuant.findings import Result
from pursuant.llm.settings import LlmSettings
from pursuant.rulebooks.joining import load_joined
from pursuant.runs.task import Loadable
from pursuant.service.listener import SILENT, Listener
from pursuant.service.running import RunPlan


def plan_assessment(
    paths: Sequence[Path],
    rulebook: str | Sequence[str],
    *,
    text: str | None = None,
    bundle: bool = False,
    facts: Path | None = None,
    answers: Mapping[str, str | bool] | None = None,
    settings: AssessSettings | None = None,
    llm: LlmSettings | None = None,
    ignore: Sequence[Path] = (),
) -> RunPlan:
    """Find the scenarios and load the rulebook, or several as one.

    `answers` are by requirement id: a sentence, or whether it is met.
    """
    if (text is None) == (not paths):
        raise PursuantError("Give the scenario either as paths or as text.")
    files = find_subjects(paths, "bundle" if bundle else "file", but=[*ignore, *(llm.batch_files if llm else ())])
    if facts or answers:
        _check_one_scenario(len(files))
    options = _corrections(facts, answers or {}).as_options()
    subjects: list[Loadable] = [replace(each, options=options) for each in files]
    if text is not None:
        subjects = [replace(typed_scenario(text), options=options)]
    return RunPlan(
        load_joined([rulebook] if isinstance(rulebook, str) else rulebook), settings or AssessSettings(), subjects, llm
    )


def check_facts_output(plan: RunPlan, path: Path, read_from: Path | None) -> None:
    """Refuse a place for `save_facts`. A file is replaced only if its corrections were read, and so carry over."""
    _check_one_scenario(len(plan.subjects))
    if path.suffix.lower() not in {".yaml", ".yml"}:
        raise PursuantError(f"{path}: a facts file is YAML. End its name in .yaml.")
    check_writable(path)
    if path.exists() and not (read_from and path.samefile(read_from)):
        raise PursuantError(f"{path} exists. Name another file, or give it as --facts too to bring it up to date.")


def save_facts(plan: RunPlan, result: Result, path: Path, listener: Listener = SILENT) -> None:
    """Write the scenario's facts and open questions, after the corrections that it was given."""
    if not result.documents:
        listener.warn(f"There are no facts to save, so {path} was not written.")
        return
    write_facts(result, FactsFile.from_options(plan.subjects[0].options), path)
    listener.say(f"Wrote {path}. Correct it, answer its questions, and run again with --facts.")


def _check_one_scenario(count: int) -> None:
    if count > 1:
        raise PursuantError(f"Facts and answers are for one scenario, and there are {count}.")


def _corrections(facts: Path | None, answers: Mapping[str, str | bool]) -> FactsFile:
    corrections = read_facts(facts) if facts else FactsFile()
    given = [
        StatedAnswer(requirement=name, met=said)
        if isinstance(said, bool)
        else StatedAnswer(requirement=name, answer=said)
        for name, said in answers.items()
    ]
    return corrections.model_copy(update={"answers": [*corrections.answers, *given]})
