"""Words the status of edits and replies, for every front end."""

from collections import Counter
from collections.abc import Iterable

from pursuant.documents.alignment_words import Run
from pursuant.language.printing import counted
from pursuant.redlines.edits import ProposedEdit, Redline
from pursuant.redlines.reply import TheirReply

MARKS = {"same": ("", ""), "removed": ("[-", "-]"), "added": ("{+", "+}")}
"""As `git diff --word-diff` has them."""


def edit_status(edit: ProposedEdit) -> str:
    if edit.dropped:
        return "not sent"
    if edit.problem:
        return "comment only"
    return {True: "closes the gap", False: "does not close the gap", None: "not checked"}[edit.closes]


def redline_tally(redline: Redline) -> str:
    counts = Counter(edit_status(edit) for edit in redline.edits)
    statuses = "; ".join(f"{status}: {count}" for status, count in counts.items())
    if not statuses:
        return "There is no gap to close."
    return f"{counted(len(redline.edits), 'edit')} ({statuses}). {counted(len(redline.remaining), 'gap')} left."


def reply_tally(reply: TheirReply) -> str:
    counts = Counter(each.status for each in reply.edits)
    ours = ", ".join(f"{counts[status]} {status}" for status in ("accepted", "countered", "rejected"))
    untracked = sum(each.untracked for each in reply.other_changes)
    return f"Our edits: {ours}. {counted(len(reply.other_changes), 'other change')}, {untracked} untracked."


def marked(runs: Iterable[Run]) -> str:
    return "".join(run.text.join(MARKS[run.change]) for run in runs)
