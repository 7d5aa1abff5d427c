"""Stores subjects. Each has one id and a series of versions, whatever its files are called."""

import json
from dataclasses import dataclass
from typing import Any, Self

from pursuant.documents.document import Source, Subject, SubjectOptions
from pursuant.workspace.store import Conflict, NotFound, Workspace, digest, now

_LISTED = """SELECT latest.id, review, name, latest.version, versions.number, result, results.version,
    (SELECT variant_of FROM subjects WHERE id = latest.id)
    FROM latest JOIN versions ON versions.id = latest.version LEFT JOIN results ON results.id = result
    WHERE removed IS NULL"""


@dataclass(frozen=True, slots=True)
class SubjectRecord:
    """A subject as it stands."""

    id: int
    review: int
    name: str
    version: int
    """The id of its newest version."""
    number: int
    """That version's place in the series, from 1."""
    result: int | None
    """The id of its newest result."""
    judged_version: int | None
    variant_of: int | None

    @property
    def is_waiting(self) -> bool:
        return self.judged_version != self.version

    def judged(self) -> int:
        """Return the id of its newest result, for callers that need one."""
        if self.result is None:
            raise NotFound(f"{self.name} has not been judged yet.")
        return self.result


@dataclass(frozen=True, slots=True)
class Version:
    id: int
    number: int
    time: str
    files: list[str]
    result: int | None
    """The last one that it got."""
    is_read: bool
    """That result holds some text."""


@dataclass(frozen=True, slots=True)
class StoredSubject:
    """A version that is read from the workspace when its turn comes."""

    name: str
    workspace: Workspace
    version: int

    @classmethod
    def of(cls, workspace: Workspace, subject: SubjectRecord) -> Self:
        return cls(subject.name, workspace, subject.version)

    @property
    def options(self) -> SubjectOptions:
        values = self._column("options")
        if key := values.get("corrections"):
            values["corrections"] = self.workspace.fetch(key).decode()
        return SubjectOptions.from_dict(values)

    def load(self) -> Subject:
        sources = [Source(name, self.workspace.fetch(key), error) for name, key, error in self._column("files")]
        return Subject(self.name, tuple(sources), self.options)

    def _column(self, name: str) -> Any:
        query = f"SELECT {name} FROM versions WHERE id = ?"
        return json.loads(self.workspace.row(f"version {self.version}", query, self.version)[0])


def all_subjects(workspace: Workspace, review_id: int) -> list[SubjectRecord]:
    return [SubjectRecord(*row) for row in workspace.rows(f"{_LISTED} AND review = ? ORDER BY latest.id", review_id)]


def find_subject(workspace: Workspace, subject_id: int) -> SubjectRecord:
    return SubjectRecord(*workspace.row(f"subject {subject_id}", f"{_LISTED} AND latest.id = ?", subject_id))


def named(workspace: Workspace, review_id: int, name: str) -> SubjectRecord | None:
    rows = workspace.rows(f"{_LISTED} AND review = ? AND name = ?", review_id, name)
    return SubjectRecord(*rows[0]) if rows else None


def with_same_bytes(workspace: Workspace, review_id: int, subject: Subject) -> list[SubjectRecord]:
    rows = workspace.rows(f"{_LISTED} AND review = ? AND content = ?", review_id, _content(subject))
    return [SubjectRecord(*row) for row in rows]


def add_subject(workspace: Workspace, review_id: int, subject: Subject, name: str = "") -> SubjectRecord:
    """Add a subject, under its own name unless one is given. A name that is taken gets a number."""
    with workspace.transaction():
        return add_version(workspace, _insert(workspace, review_id, name or subject.name), subject)


def add_variant(workspace: Workspace, original: SubjectRecord, subject: Subject) -> SubjectRecord:
    """Add a subject that starts with the decisions that hold on another.

    They are compared with a copy of what they held on, which is its version 0, so the original can be erased.
    """
    with workspace.transaction():
        own = _insert(workspace, original.review, subject.name, original.id)
        held = workspace.rows(
            """SELECT decisions.requirement, action, verdict, gap, reviewer, time, note, rulings.evidence
            FROM rulings JOIN decisions ON id = decision WHERE rulings.result = ? AND reopened IS NULL""",
            original.result,
        )
        if held:
            version = _copy(workspace, "versions", "id", original.judged_version, subject=own, number=0)
            result = _copy(workspace, "results", "id", original.result, subject=own, version=version)
            _copy(workspace, "findings", "result", original.result, result=result)
            for row in held:
                workspace.insert("decisions", subject=own, result=result, **dict(row))
        return add_version(workspace, own, subject)


def _insert(workspace: Workspace, review_id: int, wanted: str, variant_of: int | None = None) -> int:
    name, copies = wanted, 1
    while named(workspace, review_id, name):
        copies += 1
        name = f"{wanted} ({copies})"
    return workspace.insert("subjects", review=review_id, name=name, location="", variant_of=variant_of)


def _copy(workspace: Workspace, table: str, key: str, value: int | None, **changed: int) -> int:
    """Copy the rows with this value, with some columns changed, and return the id of the last copy."""
    rows = workspace.rows(f"SELECT * FROM {table} WHERE {key} = ? ORDER BY rowid", value)
    copies = [{name: each for name, each in dict(row).items() if name != "id"} | changed for row in rows]
    return [workspace.insert(table, **copy) for copy in copies][-1]


def add_version(workspace: Workspace, subject_id: int, subject: Subject) -> SubjectRecord:
    """Store the subject as the next version, unless its files and options are those of the last."""
    with workspace.transaction():
        files = [[source.name, workspace.keep(source.data), source.error] for source in subject.sources]
        options = subject.options.as_dict()
        if subject.options.corrections:
            options["corrections"] = workspace.keep(subject.options.corrections.encode())
        last = workspace.rows("SELECT * FROM versions WHERE subject = ? AND number ORDER BY -id LIMIT 1", subject_id)
        if not last or (json.loads(last[0]["files"]), json.loads(last[0]["options"])) != (files, options):
            workspace.insert(
                "versions",
                subject=subject_id,
                number=last[0]["number"] + 1 if last else 1,
                time=now(),
                content=_content(subject),
                files=json.dumps(files),
                options=json.dumps(options),
            )
        return find_subject(workspace, subject_id)


def versions_of(workspace: Workspace, subject_id: int) -> list[Version]:
    rows = workspace.rows(
        """SELECT versions.id, number, time, files, results.id, documents FROM versions LEFT JOIN results
        ON results.id = (SELECT max(id) FROM results WHERE subject = versions.subject AND version = versions.id)
        WHERE versions.subject = ? AND number ORDER BY versions.id""",
        subject_id,
    )
    unread = {None, digest("[]")}
    return [
        Version(id, number, time, [name for name, *_ in json.loads(files)], result, documents not in unread)
        for id, number, time, files, result, documents in rows
    ]


def file_digests(workspace: Workspace, subject: SubjectRecord) -> dict[str, str]:
    """Return the SHA-256 of each file of the newest version, by name."""
    files = workspace.rows("SELECT files FROM versions WHERE id = ?", subject.version)[0][0]
    return {name: key for name, key, _ in json.loads(files)}


def judged_files(workspace: Workspace, subject: SubjectRecord) -> dict[str, bytes]:
    """Return the files that its newest result is of, by name."""
    judged = StoredSubject(subject.name, workspace, subject.judged_version or subject.version)
    return {source.name: source.data for source in judged.load().sources}


def rename(workspace: Workspace, subject: SubjectRecord, name: str) -> None:
    with workspace.transaction():
        if (other := named(workspace, subject.review, name)) and other.id != subject.id:
            raise Conflict(f'This review has another subject called "{name}".')
        workspace.change("UPDATE subjects SET name = ? WHERE id = ?", name, subject.id)


def remove(workspace: Workspace, subject: SubjectRecord) -> None:
    """Take a subject out of the grid and the exports. Its text and history stay in the file until it is erased."""
    workspace.change("UPDATE subjects SET removed = ? WHERE id = ?", now(), subject.id)


def removed_subjects(workspace: Workspace, review_id: int) -> dict[int, str]:
    """Return the names of the subjects that were removed and not erased, by id."""
    query = "SELECT id, name FROM subjects WHERE review = ? AND removed IS NOT NULL AND NOT erased"
    return dict(map(tuple, workspace.rows(query, review_id)))


def _content(subject: Subject) -> str:
    return digest(" ".join(sorted(digest(source.data) for source in subject.sources)))
