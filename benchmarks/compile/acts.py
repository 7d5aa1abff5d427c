"""What the benchmarks of `compile` share. Each takes the data folder as its first argument."""

import sys
from functools import cache
from pathlib import Path

from pursuant.documents.reading import load_source
from pursuant.regulation.compiling import Compiled, compile_act, read_act


def data_folder() -> Path:
    if len(sys.argv) < 2:
        sys.exit(f"Usage: python {sys.argv[0]} DATA")
    return Path(sys.argv[1])


def path_of(name: str) -> Path:
    return data_folder() / "regulations" / name


@cache
def compiled(name: str) -> Compiled:
    return compile_act(read_act([load_source(path_of(name))]), "act")


def report(name: str, found: object, is_met: bool) -> None:
    print(f"{'ok    ' if is_met else 'MISSED'} {name}: {found}")
