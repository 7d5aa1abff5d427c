"""Whether a result passes. A reviewer's ruling counts in place of the judge's verdict."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pursuant.findings import Result


def fails_on(result: "Result", threshold: str | None) -> bool:
    """Check whether it has an open `gap`, or a finding that is `violated`. An accepted risk fails nothing."""
    unaccepted = (each for each in result.findings if not (each.ruling and each.ruling.action == "accept_risk"))
    return any(each.outcome.gap and threshold in ("gap", each.outcome.verdict) for each in unaccepted)


def is_assessed(result: "Result") -> bool:
    """Check whether every file was read, and every requirement has a verdict."""
    return not result.errors and all((each.ruling or each).verdict != "not_assessed" for each in result.findings)
