"""Feeds the parsers random text, and prints the shortest input for each place where one fails.

python benchmarks/fuzz/crashes.py [TARGET ...] [--seconds 5] [--seed 0]
"""

import argparse
import random
import sys
import time
import traceback

from targets import ODD, TARGETS, Target


def failure(target: Target, pieces: list[str]) -> str | None:
    try:
        target.check("".join(pieces))
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
    return None


def shortened(target: Target, pieces: list[str], found: str) -> str:
    for at in reversed(range(len(pieces))):
        if failure(target, fewer := pieces[:at] + pieces[at + 1 :]) == found:
            pieces = fewer
    return "".join(pieces)


def mutated(piece: str, chance: random.Random) -> str:
    if chance.random() < 0.9:
        return piece
    return chance.choice([piece.upper(), piece.replace("i", "İ"), piece.replace("s", "ſ"), piece.replace("i", "ı")])


def fuzz(target: Target, seconds: float, chance: random.Random) -> tuple[int, dict[str, str]]:
    failures: dict[str, str] = {}
    tries, end = 0, time.process_time() + seconds
    while time.process_time() < end:
        tries += 1
        drawn = chance.choices(target.pieces * 3 + ODD, k=chance.choice([3, 8, 20, 60]))
        pieces = [mutated(piece, chance) for piece in drawn]
        if (found := failure(target, pieces)) and found not in failures:
            failures[found] = shortened(target, pieces, found)
    return tries, failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=list(TARGETS))
    parser.add_argument("--seconds", type=float, default=5, help="of CPU time for each target")
    parser.add_argument("--seed", type=int, default=0)
    options, failed = parser.parse_args(), False
    for name in options.targets:
        tries, failures = fuzz(TARGETS[name], options.seconds, random.Random(options.seed))
        print(f"{name}: {tries:,} inputs, {len(failures)} failures")
        for where, text in failures.items():
            print(f"  {where}: {text!r}")
        failed |= bool(failures)
    sys.exit(failed)


if __name__ == "__main__":
    main()
