"""`pursuant mcp`."""

import gc
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Annotated

import typer

from pursuant.auditing.settings import AuditSettings
from pursuant.cli.console import say
from pursuant.cli.options import ModelDir
from pursuant.mcp.setup import CLIENTS, client_setup

_PRIVACY = "What the server returns, including the text of documents, goes to the assistant's provider."


def register(app: typer.Typer) -> None:
    app.command()(mcp)


def mcp(
    folders: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FOLDER...", help="Where the assistant may read documents and write exports.", show_default=False
        ),
    ] = None,
    workspace: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where the work is kept. The default is that of `review`.")
    ] = None,
    setup: Annotated[
        str | None, typer.Option(metavar="CLIENT", help=f"Only print the set-up for one of: {', '.join(CLIENTS)}.")
    ] = None,
    model_dir: ModelDir = None,
) -> None:
    """Let a chat assistant use Pursuant and be its judge, by MCP over standard input and output."""
    from pursuant.folders import default_workspace
    from pursuant.service.allowed_folders import AllowedFolders

    allowed = AllowedFolders.from_paths(folders or [])
    # A client starts the server from any folder, and without the user's environment.
    workspace = (workspace or default_workspace()).expanduser().absolute()
    if setup:
        program = shutil.which("pursuant", path=sysconfig.get_path("scripts")) or Path(sys.argv[0]).absolute()
        command = [program, "mcp", *allowed.roots, "--workspace", workspace]
        command += ["--model-dir", model_dir.absolute()] if model_dir else []
        advice, text = client_setup(setup, list(map(str, command)))
        say(f"{advice} Then restart the client. {_PRIVACY}")
        print(text)
        return

    gc.disable()  # The SDK's import makes no garbage, and is most of the start-up time.
    from pursuant.mcp.context import ToolContext
    from pursuant.mcp.server import build_server

    server = build_server(ToolContext(allowed, workspace, AuditSettings(model_dir=model_dir)))
    gc.freeze()
    gc.enable()
    say(f"Serving {allowed if allowed.roots else 'no folder'}, with the workspace {workspace}. {_PRIVACY}")
    server.run()
