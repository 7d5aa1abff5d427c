"""What `audit` and `assess` do once they have a task and its subjects."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pursuant.cli.console import DONE, FAILED_ON, NOT_ALL_ASSESSED, error, progress, warn
from pursuant.cli.output import Output

if TYPE_CHECKING:
    from pursuant.runs.task import Loadable, Task


def carry_out(task: "Task", subjects: Sequence["Loadable"], output: Output) -> int:
    """Returns the exit status."""
    from pursuant.runs.running import run

    for warning in task.header.warnings:
        warn(warning)
    results = []
    with progress("Judging") as advance:
        for result in run(task, subjects):
            results.append(result)
            advance(len(results), len(subjects))
    for result in results:
        for line in result.errors:
            error(line)
        for warning in result.warnings:
            warn(f"{result.subject}: {warning}")
    output.write(task.header.model_copy(update={"results": results}))
    statuses = set(map(output.status, results))
    return next((status for status in (FAILED_ON, NOT_ALL_ASSESSED) if status in statuses), DONE)
