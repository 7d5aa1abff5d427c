"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

Command = Callable[..., None]

RulebookOption = Annotated[
    str, typer.Option("--rulebook", "-r", metavar="RULEBOOK", help="A built-in name, or the path of a rulebook.")
]
RulebookArgument = Annotated[
    str, typer.Argument(metavar="RULEBOOK", help="A built-in name, or the path of a rulebook.")
]
TextOrJson = Annotated[Literal["text", "json"], typer.Option("--format", help="How to print the result.")]
ModelDir = Annotated[
    Path | None,
    typer.Option("--model-dir", metavar="DIR", help="Take the models from this folder, and download nothing."),
]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Neither read nor keep vectors and scores on disk.")]
LlmModeOption = Annotated[
    Literal["all", "cascade", "passages"],
    typer.Option(
        help="What the language model judges: every requirement; only those that the local judge is unsure of; "
        "or each passage against its nearest requirements, as in the UCVE paper."
    ),
]
ThresholdsOnly = Annotated[
    bool,
    typer.Option("--thresholds-only", help="Learn weights from the examples alone, and only thresholds from DATA."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace the output if it exists.")]


def with_options(name: str, build: Callable[..., object]) -> Callable[[Command], Command]:
    """Give a command the options of `build`, and pass it what `build` makes of them as `name`."""

    def decorate(command: Command) -> Command:
        shared = signature(build).parameters
        own = [parameter for parameter in signature(command).parameters.values() if parameter.name != name]
        parameters = [parameter.replace(kind=Parameter.KEYWORD_ONLY) for parameter in [*own, *shared.values()]]

        @wraps(command)
        def wrapped(**values: Any) -> None:
            built = build(**{option: values.pop(option) for option in shared})
            command(**values, **{name: built})

        wrapped.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        wrapped.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return wrapped

    return decorate
