"""Shows a run of `audit` or `assess` as it goes, and writes its report."""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pursuant.cli.console import CONSOLE, error, progress, say, warn, worst_status
from pursuant.cli.output import Output, ReportDestination
from pursuant.cli.run_options import RunOptions
from pursuant.files import is_special, whole_file
from pursuant.reports import formats

if TYPE_CHECKING:
    from pursuant.findings import Report, Result
    from pursuant.service.running import RunPlan


def carry_out(
    plan: "RunPlan", output: Output, options: RunOptions, then: Callable[["Result"], None] | None = None
) -> int:
    """Run the plan, and return the exit status. Once the report is written, `then` is given the last result."""
    from pursuant.service.running import start_run

    destinations = list(output.destinations)
    if plan.is_dry_run and output.paths:  # It has no verdicts, and must not replace a report that has.
        say(f"A dry run does not write {', '.join(map(str, output.paths))}.")
        destinations = [ReportDestination(None, None)]
    first = destinations[0]
    to_screen = bool(formats.named(first.chosen).streamer) and not first.path and sys.stdout.isatty()
    shown = _RunDisplay(output, len(plan.subjects), to_screen)
    # A workspace keeps track itself, and its decisions may have changed.
    resumable = [each.path for each in destinations if each.path and each.chosen == "jsonl" and not options.workspace]
    journal = next((path for path in resumable if not is_special(path)), None)
    others = [each for each in destinations if not journal or each.path != journal]
    with start_run(plan, options.settings, workspace=options.workspace, journal=journal, listener=CONSOLE) as run:
        for warning in run.header.warnings:
            warn(warning)
        with closing(shown.passing_on(run.results)) as results:
            if not others:
                deque(results, maxlen=0)
            elif len(others) == 1 and formats.named(others[0].chosen).streamer:
                _stream(run.header, results, others[0])
            else:
                _write_at_end(run.header, results, others)
        if journal:
            say(f"Wrote {journal}.")
        if then and shown.last and not plan.is_dry_run:
            then(shown.last)
    return worst_status(shown.statuses)


@dataclass
class _RunDisplay:
    """Shows progress and each result's problems, and notes its exit status."""

    output: Output
    total: int
    streams_to_screen: bool
    statuses: set[int] = field(default_factory=set)
    last: "Result | None" = None

    def passing_on(self, results: Iterable["Result"]) -> Generator["Result", None, None]:
        with nullcontext() if self.streams_to_screen else progress("Judging") as advance:
            for done, result in enumerate(results, 1):
                for line in result.errors:
                    error(line)
                for warning in result.warnings:
                    warn(f"{result.subject}: {warning}")
                self.statuses.add(self.output.status(result))
                self.last = result
                if advance:
                    advance(done, self.total)
                yield result


def _stream(header: "Report", results: Iterable["Result"], destination: ReportDestination) -> None:
    pieces = formats.stream(header, results, destination.chosen)
    if path := destination.path:
        with whole_file(path) as stream:
            stream.writelines(pieces)
        say(f"Wrote {path}.")
        return
    for piece in pieces:
        sys.stdout.buffer.write(piece)
        sys.stdout.flush()


def _write_at_end(header: "Report", results: Iterable["Result"], destinations: list[ReportDestination]) -> None:
    from pursuant.runs.spool import Spool

    with closing(Spool()) as spool:
        for result in results:
            spool.append(result)
        report = header.model_copy(update={"results": spool})
        for each in destinations:
            if formats.named(each.chosen).streamer:
                _stream(header, spool, each)
            else:
                each.write(report)
