"""`pursuant cache`."""

import typer

from pursuant.cli.console import say
from pursuant.language.printing import printable


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Show or clear the vectors and scores that are kept of documents.")
    group.callback(invoke_without_command=True)(_by_default)
    for command in (show, clear):
        group.command()(command)
    app.add_typer(group, name="cache")


def _by_default(context: typer.Context) -> None:
    if not context.invoked_subcommand:
        show()


def show() -> None:
    """Say where the vectors and scores are, and how much room they take."""
    from pursuant.service.caches import cache_usage

    usage = cache_usage()
    print(printable(f"Folder: {usage.folder}"))
    print(f"Size: {usage.size / 1e6:,.1f} MB of at most {usage.limit / 1e6:,.0f} MB")


def clear() -> None:
    """Delete the vectors, scores and copies of weights. Models, workspaces and a language model's answers stay."""
    from pursuant.service.caches import clear_cache

    say(f"Deleted {clear_cache() / 1e6:,.1f} MB of vectors, scores and copies of weights.")
