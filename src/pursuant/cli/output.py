"""Where a run's report goes, and the exit status that follows from it."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pursuant.cli.console import DONE, FAILED_ON, NOT_ALL_ASSESSED, say

if TYPE_CHECKING:
    from pursuant.findings import Report, Result


@dataclass(frozen=True, slots=True)
class Output:
    format: str | None
    path: Path | None
    fail_on: str | None

    def check(self, inputs: Sequence[Path]) -> None:
        from pursuant.reports.formats import choose_format

        if self.path:
            choose_format(self.path, self.format, inputs)

    def write(self, report: "Report") -> None:
        from pursuant.reports import formats

        if self.path:
            formats.save(report, self.path, self.format)
            say(f"Wrote {self.path}.")
        elif self.format in {None, "text"}:
            from rich.console import Console

            from pursuant.reports import terminal

            terminal.show(report, Console(highlight=False))
        else:
            sys.stdout.buffer.write(formats.render(report, self.format or ""))

    def status(self, result: "Result") -> int:
        """A reviewer's ruling counts in place of the judge's verdict, and an accepted risk fails nothing."""
        standing = [finding.ruling or finding for finding in result.findings]
        open_gaps = [each for each in standing if each.gap and getattr(each, "action", None) != "accept_risk"]
        if self.fail_on and any(self.fail_on in ("gap", each.verdict) for each in open_gaps):
            return FAILED_ON
        return NOT_ALL_ASSESSED if result.errors or any(each.verdict == "not_assessed" for each in standing) else DONE


def output_options(
    format: Annotated[
        Literal["text", "json", "html"] | None,
        typer.Option("--format", help="The report's format. The default is text, or follows the extension of OUT."),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="OUT", help="Write the report here.")] = None,
    fail_on: Annotated[
        Literal["violated", "gap"] | None, typer.Option(help="Exit with status 1 if there is such a finding.")
    ] = None,
) -> Output:
    return Output(format, output, fail_on)
