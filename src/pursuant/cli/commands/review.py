"""`pursuant review`."""

from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from pursuant.auditing.settings import AuditSettings, check_llm_mode
from pursuant.cli.console import say
from pursuant.cli.llm_options import llm_options
from pursuant.cli.options import LlmModeOption, ModelDir, with_options
from pursuant.llm.settings import LlmSettings


def register(app: typer.Typer) -> None:
    app.command()(review)


@with_options("llm", llm_options)
def review(
    llm: LlmSettings | None,
    workspace: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where the work is kept. The default is in your data folder.")
    ] = None,
    rulebooks: Annotated[
        list[str] | None, typer.Option("--rulebook", "-r", metavar="RULEBOOK", help="Offer this rulebook too.")
    ] = None,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")] = 0,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    llm_mode: LlmModeOption = "all",
    model_dir: ModelDir = None,
) -> None:
    """Judge documents and scenarios in a browser, and confirm or correct each finding."""
    import webbrowser

    from pursuant.folders import default_workspace
    from pursuant.service.rulebooks import workspace_offering
    from pursuant.web.app import serve
    from pursuant.web.context import AppContext

    def announce(url: str) -> None:
        say(f"The workspace is {opened.path}. Open this address, and press Ctrl+C here to stop.")
        print(url, flush=True)
        if not no_browser:
            Thread(target=webbrowser.open, args=[url], daemon=True).start()

    check_llm_mode(llm_mode, has_llm=llm is not None)
    with workspace_offering(workspace or default_workspace(), rulebooks or []) as opened, suppress(KeyboardInterrupt):
        serve(AppContext(opened, AuditSettings(llm_mode=llm_mode, model_dir=model_dir), llm), port, announce)
