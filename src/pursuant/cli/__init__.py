"""The `pursuant` command. However it ends, it says why in one line."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from itertools import pairwise
from typing import NoReturn

from pursuant.cli.console import BAD_INPUT, CLOSED_PIPE, INTERRUPTED, error
from pursuant.errors import PursuantError, is_debugging, unexpected

_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    # Imports and rulebooks make many objects that last, and the collector would go through them again and again.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    try:
        _prepare_streams()
        _run_command()
    except PursuantError as problem:
        _end(str(problem), BAD_INPUT)
    except KeyboardInterrupt:
        error("Interrupted.")
        os._exit(INTERRUPTED)  # A thread may be waiting for a language model.
    except BrokenPipeError:
        _end("The output was closed before all of it was written.", CLOSED_PIPE)
    except Exception as problem:
        if is_debugging():
            raise
        if isinstance(problem, OSError) and problem.strerror:
            _end(f"{problem.filename or 'Reading or writing failed'}: {problem.strerror}.", BAD_INPUT)
        _end(f"{unexpected(problem)}.", BAD_INPUT)


def _prepare_streams() -> None:
    if isinstance(sys.stdout.buffer, io.FileIO):
        # With PYTHONUNBUFFERED, a write that a full disk cuts short would raise nothing.
        sys.stdout = open(sys.stdout.fileno(), "w", 1, sys.stdout.encoding, closefd=False)  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]


def _run_command() -> None:
    from pursuant.cli.app import build_app

    # As a path it would mean the current folder, and with --llm all of that would be sent.
    if any(not argument and option != "--text" for option, argument in pairwise(sys.argv)):
        raise PursuantError("An argument is empty. Is a shell variable not set?")
    try:
        build_app()(prog_name="pursuant")
    except SystemExit as ended:
        # Typer and Rich turn these two into silent exits, the second with the status that --fail-on uses.
        if ended.code == INTERRUPTED:
            raise KeyboardInterrupt from ended
        if isinstance(ended.__context__, BrokenPipeError):
            raise BrokenPipeError from ended
        sys.stdout.flush()
        raise


def _end(message: str, status: int) -> NoReturn:
    with suppress(OSError):
        error(message)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # Python would try again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
