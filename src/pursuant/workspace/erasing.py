"""Erases subjects and reviews, so that nothing of their files, text or decisions stays in the workspace's file."""

from collections.abc import Iterable

from pursuant.workspace.rulebooks import clear_learned_weights
from pursuant.workspace.store import Workspace, now

_RESULTS = "result IN (SELECT id FROM results WHERE subject = ?)"
_SUBJECT_ROWS = {"rulings": _RESULTS, "edit_checks": _RESULTS, "findings": _RESULTS}
_SUBJECT_ROWS |= dict.fromkeys(["decisions", "redlines", "results", "versions", "placements"], "subject = ?")
_SUBJECT_ROWS |= dict.fromkeys(["assistant_answers", "assistant_pages"], "subject = ?")
_BLOBS_IN_USE = """SELECT content FROM rulebooks
    UNION SELECT atom FROM rulebooks, json_tree(weights) WHERE atom IS NOT NULL
    UNION SELECT header FROM runs
    UNION SELECT documents FROM results
    UNION SELECT json_extract(value, '$[1]') FROM versions, json_each(files)
    UNION SELECT coalesce(json_extract(options, '$.corrections'), '') FROM versions"""


def erase_subjects(workspace: Workspace, subject_ids: Iterable[int]) -> None:
    """Erase subjects, whether or not they were removed before. A file that another subject also has is kept."""
    with workspace.transaction():
        _delete(workspace, subject_ids)
    workspace.compact()
    clear_learned_weights(workspace)


def erase_review(workspace: Workspace, review_id: int) -> None:
    """Erase a review with all its subjects. Its rulebook stays on offer."""
    with workspace.transaction():
        workspace.change("UPDATE reviews SET name = '', scoping = NULL, erased = 1 WHERE id = ?", review_id)
        _delete(workspace, [row[0] for row in workspace.rows("SELECT id FROM subjects WHERE review = ?", review_id)])
    workspace.compact()
    clear_learned_weights(workspace)


def _delete(workspace: Workspace, subject_ids: Iterable[int]) -> None:
    blanks = "name = '', location = '', relative_location = ''"
    for subject_id in subject_ids:
        workspace.change(f"UPDATE subjects SET {blanks}, erased = 1, removed = ? WHERE id = ?", now(), subject_id)
        workspace.change("UPDATE subjects SET variant_of = NULL WHERE variant_of = ?", subject_id)
        for table, condition in _SUBJECT_ROWS.items():
            workspace.change(f"DELETE FROM {table} WHERE {condition}", subject_id)
    workspace.change(f"DELETE FROM blobs WHERE digest NOT IN ({_BLOBS_IN_USE})")
