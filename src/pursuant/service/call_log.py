"""Reads and clears the log of a language model's calls, which is also their cache."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from pursuant.errors import PursuantError
from pursuant.llm.store import Store, store_path


def call_totals() -> tuple[Path, list[sqlite3.Row]]:
    """Return where the log is, and a row of totals for each model."""
    with _store() as store:
        return store_path(), store.totals()


def latest_calls(count: int) -> list[sqlite3.Row]:
    with _store() as store:
        return store.latest(count)


def find_call(number: int) -> sqlite3.Row:
    with _store() as store:
        row = store.call(number)
    if row is None:
        raise PursuantError(f"The log has no call {number}. `pursuant llm log` lists the numbers.")
    return row


def clear_calls(model: str | None, only_repairs: bool, confirm: Callable[[int], bool]) -> int:
    """Delete calls with their text and answers, if `confirm` agrees to their number. Return how many were deleted."""
    with _store() as store:
        models = [row["model"] for row in store.totals()]
        if model is not None and model not in models:
            raise PursuantError(f"The log has no model {model}. It has: {', '.join(models) or 'none'}.")
        count = store.count(model, only_repairs)
        if count and not confirm(count):
            return 0
        store.clear(model, only_repairs)
    return count


def _store() -> closing[Store]:
    return closing(Store(store_path()))
