"""Repeats each piece of input into a long text, and prints those that take more than their share of time.

python benchmarks/fuzz/slowness.py [TARGET ...] [--characters 6000]
"""

import argparse
import sys
import time
from contextlib import suppress

from targets import TARGETS, Target

LONGER = 4
# Linear time grows 4 times, and quadratic time 16 times.
MOST_GROWTH = 9
TOO_QUICK_TO_TELL = 0.015
PASSAGE = 1200


def seconds_for(target: Target, piece: str, characters: int) -> float:
    text = f"Word {piece * (characters // len(piece))}x"
    start = time.process_time()
    with suppress(Exception):  # Those are for crashes.py to find.
        target.check(text)
    return time.process_time() - start


def is_slow(target: Target, piece: str, characters: int) -> bool:
    if not target.takes_long_text:
        return seconds_for(target, piece, PASSAGE) > 0.1
    short = seconds_for(target, piece, characters)
    return short > TOO_QUICK_TO_TELL and seconds_for(target, piece, LONGER * characters) > MOST_GROWTH * short


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=list(TARGETS))
    parser.add_argument("--characters", type=int, default=6000)
    options, failed = parser.parse_args(), False
    for name in options.targets:
        target = TARGETS[name]
        seconds_for(target, " ", 1)
        pieces = dict.fromkeys([*target.pieces, " ", ".", "1", "(", "-", "a.", ". ", "1,"])
        slow = [piece for piece in pieces if is_slow(target, piece, options.characters)]
        print(f"{name}: {len(pieces)} pieces, {len(slow)} slow", *map(repr, slow), flush=True)
        failed |= bool(slow)
    sys.exit(failed)


if __name__ == "__main__":
    main()
