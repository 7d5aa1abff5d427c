"""Where a run's report goes, and the exit status that follows from it."""

import os
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pursuant.cli.console import DONE, FAILED_ON, NOT_ALL_ASSESSED, say, warn
from pursuant.errors import PursuantError
from pursuant.reports import formats
from pursuant.service.outcomes import fails_on, is_assessed

if TYPE_CHECKING:
    from pursuant.documents.document import Source
    from pursuant.findings import Report, Result

OutputPaths = Annotated[
    list[Path] | None,
    typer.Option("--output", "-o", metavar="OUT", help="Write the report here. Repeat it for several formats."),
]


@dataclass(frozen=True, slots=True)
class ReportDestination:
    """One file, or standard output."""

    format: str | None
    path: Path | None

    @property
    def chosen(self) -> str:
        """The name of the format, from the option or the extension."""
        if self.path:
            return formats.choose_format(self.path, self.format)
        return formats.named(self.format or "text").name

    def check_place(self, inputs: Sequence[Path]) -> None:
        if self.path:
            formats.choose_format(self.path, self.format, inputs)
        elif (chosen := formats.FORMATS[self.chosen]).is_binary and sys.stdout.isatty():
            raise PursuantError(f"A terminal cannot show {chosen.name}. Add -o FILE{chosen.extension}.")

    def write(
        self, report: "Report", original: "Source | None" = None, *, warned: bool = True, said: Collection[str] = ()
    ) -> None:
        """Write a report, and show the warnings for its sender, but for those that were `said`.

        `warned` says that the report's own warnings and errors have gone to standard error already.
        """
        if self.path or self.chosen != "text":
            from pursuant.service.export import render_report

            export = render_report(report, self.chosen, original)
            for warning in export.warnings:
                if warning not in said:
                    warn(warning)
            send(export.content, self.path)
            return
        from rich.console import Console

        from pursuant.reports import terminal

        on_screen = warned and sys.stdout.isatty() and sys.stderr.isatty()
        terminal.show(report, Console(highlight=False), with_warnings=not on_screen)


@dataclass(frozen=True, slots=True)
class Output:
    destinations: Sequence[ReportDestination]
    fail_on: str | None

    @property
    def paths(self) -> list[Path]:
        return [each.path for each in self.destinations if each.path]

    def check(self, inputs: Sequence[Path]) -> None:
        """Refuse, before the work starts, what could not be written after it."""
        for each in self.destinations:
            each.check_place(inputs)
            if formats.named(each.chosen).needs_original:
                formats.only_word_file([str(path) for path in inputs], each.chosen)

    def status(self, result: "Result") -> int:
        if fails_on(result, self.fail_on):
            return FAILED_ON
        return DONE if is_assessed(result) else NOT_ALL_ASSESSED


def check_outputs(paths: list[Path] | None, format: str | None) -> list[Path]:
    """Return the files to write, each once."""
    distinct = list({os.path.realpath(path): path for path in paths or ()}.values())
    if format and distinct[1:]:
        raise PursuantError("--format is for one output. Leave it out, and each extension picks its format.")
    return distinct


def send(content: bytes, path: Path | None) -> None:
    from pursuant.files import write_whole

    if path:
        write_whole(path, content)
        say(f"Wrote {path}.")
    else:
        sys.stdout.buffer.write(content)


def output_options(
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="FORMAT",
            help=f"One of {', '.join(formats.FORMATS)}. The default is text, or follows the extension of OUT.",
        ),
    ] = None,
    outputs: OutputPaths = None,
    fail_on: Annotated[
        Literal["violated", "gap"] | None, typer.Option(help="Exit with status 1 if there is such a finding.")
    ] = None,
) -> Output:
    paths = check_outputs(outputs, format)
    return Output([ReportDestination(format, path) for path in paths] or [ReportDestination(format, None)], fail_on)
