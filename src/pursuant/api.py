"""The public Python API. Everything else in the package may change between releases."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike, fspath
from os.path import exists
from pathlib import Path
from typing import Self
from warnings import warn

from pursuant import findings
from pursuant.assessing.settings import AssessSettings
from pursuant.auditing.settings import AuditSettings
from pursuant.errors import PursuantError
from pursuant.llm.settings import LlmSettings
from pursuant.service.assess import plan_assessment
from pursuant.service.audit import plan_audit
from pursuant.service.export import cut_for_other_party, save_report
from pursuant.service.running import RunPlan, run_to_report

AnyPath = str | PathLike[str]
_LONGEST_NAME_SHOWN = 200


class Report(findings.Report):
    """The results of one run. Its fields are those of the JSON format."""

    def only_gaps(self) -> Self:
        """Keep the findings that are gaps, with all our working. For the other party, see `for_other_party`."""
        results = [result.model_copy(update={"findings": result.gaps}) for result in self.results]
        return self.model_copy(update={"results": results})

    def for_other_party(self) -> Self:
        """Keep the open gaps, and nothing that the other party should not see."""
        report, warnings = cut_for_other_party(self)
        _warn_the_caller(warnings)
        return self.model_validate(dict(report))

    def save(self, path: AnyPath) -> None:
        """Write the report, in the format that the extension picks."""
        _warn_the_caller(save_report(self, Path(path)))


def audit(
    paths: AnyPath | Iterable[AnyPath],
    rulebook: AnyPath,
    *,
    bundle: bool = False,
    parties: Mapping[str, str | Sequence[str]] | None = None,
    side: str = "",
    pages: str | int | None = None,
    exact: bool = False,
    llm: str | None = None,
    llm_url: str | None = None,
) -> Report:
    """Check files or folders against a rulebook. The keywords are the options of `pursuant audit`."""
    names = {role: [given] if isinstance(given, str) else given for role, given in (parties or {}).items()}
    plan = plan_audit(
        _listed(paths),
        fspath(rulebook),
        grouping="bundle" if bundle else "file",
        parties=names,
        side=side,
        pages=None if pages is None else str(pages),
        settings=AuditSettings(exact=exact),
        llm=_llm_settings(llm, llm_url),
    )
    return _report(plan)


def assess(
    paths: AnyPath | Iterable[AnyPath] = (),
    rulebook: AnyPath | Sequence[AnyPath] = "gdpr",
    *,
    text: str | None = None,
    bundle: bool = False,
    facts: AnyPath | None = None,
    answers: Mapping[str, str | bool] | None = None,
    exact: bool = False,
    llm: str | None = None,
    llm_url: str | None = None,
) -> Report:
    """Say which articles a scenario infringes. The keywords are the options of `pursuant assess`.

    `answers` are to open questions, by requirement id: a sentence, or whether the requirement is met.
    """
    plan = plan_assessment(
        _listed(paths),
        fspath(rulebook) if isinstance(rulebook, str | PathLike) else [fspath(each) for each in rulebook],
        text=text,
        bundle=bundle,
        facts=Path(facts) if facts else None,
        answers=answers,
        settings=AssessSettings(exact),
        llm=_llm_settings(llm, llm_url),
    )
    return _report(plan)


def _listed(paths: AnyPath | Iterable[AnyPath]) -> list[Path]:
    names = [fspath(paths)] if isinstance(paths, str | PathLike) else [fspath(path) for path in paths]
    # Not `Path.exists`, which takes "" for the current folder, and raises if a whole text is given for a name.
    for name in names:
        if not exists(name):  # noqa: PTH110
            raise PursuantError(f'"{name[:_LONGEST_NAME_SHOWN]}": no such file or folder.')
    return list(map(Path, names))


def _llm_settings(spec: str | None, url: str | None) -> LlmSettings | None:
    if spec is None and url:
        raise PursuantError("llm_url needs llm, which names the model.")
    return None if spec is None else LlmSettings(spec, url=url)


def _report(plan: RunPlan) -> Report:
    return Report.model_validate(dict(run_to_report(plan)))


def _warn_the_caller(warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(warning, stacklevel=3)
