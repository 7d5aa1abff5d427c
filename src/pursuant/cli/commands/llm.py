"""`pursuant llm`: test a connection, and read or clear the log of calls."""

import json
from typing import Annotated, Any

import typer

from pursuant.cli.console import CONSOLE, NOT_ALL_ASSESSED, say
from pursuant.cli.llm_options import llm_options
from pursuant.cli.options import TextOrJson, with_options
from pursuant.errors import PursuantError
from pursuant.language.printing import counted, printable
from pursuant.llm.settings import SPEC_FORMS, LlmSettings
from pursuant.service.llm import check_llm


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Test a language model's connection, and read or clear the log of its calls.")
    group.callback(invoke_without_command=True)(totals)
    for command in (check, log, show, clear):
        group.command()(command)
    app.add_typer(group, name="llm")


def totals(context: typer.Context) -> None:
    if context.invoked_subcommand:
        return
    from pursuant.service.call_log import call_totals

    path, rows = call_totals()
    print(printable(f"Log and cache: {path}"))
    for row in rows:
        print(printable(f"{row['model']}: {counted(row['calls'], 'call')}, {row['failed']:,} failed, {_tokens(row)}"))
    say(f"{'' if rows else 'No calls yet. '}See `pursuant llm --help` for check, log, show and clear.")


@with_options("llm", llm_options)
def check(llm: LlmSettings | None) -> None:
    """Ask the model one short question that holds none of your text."""
    if llm is None:
        raise PursuantError(f"Name the model to check with --llm: {SPEC_FORMS}.")
    if not (told := check_llm(llm, CONSOLE)):
        raise typer.Exit(NOT_ALL_ASSESSED)
    print(printable(told))


def log(
    last: Annotated[int, typer.Option(metavar="N", min=1, max=10**9, help="How many calls to list.")] = 20,
    output_format: TextOrJson = "text",
) -> None:
    """List the latest calls, without their text."""
    from pursuant.service.call_log import latest_calls

    rows = latest_calls(last)
    if output_format == "json":
        print(json.dumps({"calls": [{**row, "repair": bool(row["repair"])} for row in map(dict, rows)]}, indent=2))
    elif rows:
        print("\n".join(map(_line, rows)))
    else:
        say("No calls yet.")


def show(number: Annotated[int, typer.Argument(metavar="NUMBER", help="A call's number in the log.")]) -> None:
    """Print what one call sent, and what came back."""
    from pursuant.service.call_log import find_call

    row = find_call(number)
    print(_line(row))
    for part in ("system", "user", "answer"):
        print(f"\n[{part}]", *map(printable, (row[part] or "").splitlines()), sep="\n")


def clear(
    model: Annotated[str | None, typer.Option("--model", metavar="NAME", help="Only this model, as logged.")] = None,
    repairs: Annotated[bool, typer.Option("--repairs", help="Only second attempts, so that they are redone.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete calls from the log, with their text and their cached answers."""
    from pursuant.service.call_log import clear_calls

    def confirm(count: int) -> bool:
        question = f"Delete {counted(count, 'call')}? Later runs will pay for them again."
        return yes or typer.confirm(question, abort=True, err=True)

    say(f"Deleted {counted(clear_calls(model, repairs, confirm), 'call')}.")


def _line(row: Any) -> str:
    purpose = row["purpose"] + (" (repair)" if row["repair"] else "")
    result = f"failed: {row['failure']}" if row["failure"] else "; ".join(filter(None, [_tokens(row), row["problem"]]))
    return printable(f"{row['id']:>5}  {row['time']}  {row['model']} at {row['host']}  {purpose}  {result}")


def _tokens(row: Any) -> str:
    return f"{row['input_tokens']:,} tokens in, {row['output_tokens']:,} out"
