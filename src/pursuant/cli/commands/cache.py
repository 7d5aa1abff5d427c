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
    from pursuant.models.vector_cache import SIZE_LIMIT, cached_bytes, vector_folder

    print(printable(f"Folder: {vector_folder()}"))
    print(f"Size: {cached_bytes() / 1e6:,.1f} MB of at most {SIZE_LIMIT / 1e6:,.0f} MB")


def clear() -> None:
    """Delete the vectors and scores. The models, the workspace and a language model's answers stay."""
    from pursuant.models.vector_cache import cached_bytes, trim

    size = cached_bytes()
    trim(0)
    say(f"Deleted {size / 1e6:,.1f} MB of vectors and scores.")
