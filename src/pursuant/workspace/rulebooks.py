"""The rulebooks that a workspace was judged with. It keeps a copy of each, so that the file stands alone."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from pursuant.database import database_errors
from pursuant.files import write_whole
from pursuant.findings import RulebookSummary
from pursuant.folders import cache_folder
from pursuant.language.words import plain
from pursuant.rulebooks.loading import builtin_names, load_rulebook
from pursuant.rulebooks.rulebook import ExampleSet, Rulebook
from pursuant.rulebooks.schema import OnSilence, Requirement, RulebookFile
from pursuant.rulebooks.snapshot import WEIGHTS, RulebookCopy, RulebookSnapshot
from pursuant.workspace.store import Workspace, digest, now

# What a requirement demands. Its title, severity, examples and the like do not bear on a decision.
_DEMANDS = {"text", "kind", "on_silence", "satisfied_when", "violated_when", "subject", "condition", "constraint"}
_DEMANDS |= {"unless", "elements", "limits", "max_age"}
NOT_KEPT = "It has questions that were asked in one review, and not kept."
"""The note of a copy that is on offer only while a review uses it."""
_COLUMNS = "id, digest, name, title, builtin, learned_from, note, time"


class RequirementTerms(NamedTuple):
    """What a decision depends on in a requirement."""

    fingerprint: str
    silence: OnSilence


@dataclass(frozen=True, slots=True)
class StoredRulebook:
    id: int
    digest: str
    name: str
    title: str
    builtin: bool
    learned_from: int | None
    """The rulebook that it was before it learned from decisions."""
    note: str
    time: str

    @property
    def choice(self) -> str:
        """What names it in the web app and its API."""
        return self.name if self.builtin else f"{self.name}@{self.id}"


def terms_of(requirement: Requirement) -> RequirementTerms:
    demands = requirement.model_dump_json(include=_DEMANDS, exclude_defaults=True)
    return RequirementTerms(digest(plain(demands))[:24], requirement.silence)


def store_rulebook(
    workspace: Workspace, rulebook: Rulebook, *, learned_from: int | None = None, note: str = ""
) -> StoredRulebook:
    snapshot = RulebookSnapshot.from_rulebook(rulebook)
    key, weights = snapshot.digest, snapshot.weights
    summary = rulebook.summary()
    with workspace.transaction():
        if not workspace.rows("SELECT 1 FROM rulebooks WHERE digest = ?", key):
            workspace.insert(
                "rulebooks",
                digest=key,
                name=summary.id,
                title=summary.title,
                builtin=rulebook.paths[0].is_relative_to(str(files("pursuant.rulebooks"))),
                learned_from=learned_from,
                note=note,
                time=now(),
                content=workspace.keep(snapshot.copy),
                weights=json.dumps([{ending: workspace.keep(own[ending]) for ending in own} for own in weights]),
                summary=summary.model_dump_json(),
                terms=json.dumps({each.id: terms_of(each) for each in rulebook.requirements}),
            )
        return StoredRulebook(*workspace.rows(f"SELECT {_COLUMNS} FROM rulebooks WHERE digest = ?", key)[0])


def find_rulebook(workspace: Workspace, rulebook_id: int) -> StoredRulebook:
    return StoredRulebook(*_row(workspace, rulebook_id, _COLUMNS))


def own_rulebooks(workspace: Workspace) -> list[StoredRulebook]:
    """List the rulebooks that are not built in, newest first."""
    query = f"""SELECT {_COLUMNS} FROM rulebooks
        WHERE NOT builtin AND (note != ? OR id IN (SELECT rulebook FROM reviews)) ORDER BY -id"""
    return [StoredRulebook(*row) for row in workspace.rows(query, NOT_KEPT)]


def summary_of(workspace: Workspace, rulebook_id: int) -> RulebookSummary:
    return RulebookSummary.model_validate_json(_row(workspace, rulebook_id, "summary")[0])


def content_of(workspace: Workspace, rulebook_id: int) -> RulebookFile:
    """Return a stored rulebook's own fields, without building its examples or weights."""
    copy = json.loads(workspace.fetch(_row(workspace, rulebook_id, "content")[0]))
    return RulebookFile.model_validate(copy["content"])


def all_terms(workspace: Workspace, rulebook_id: int) -> dict[str, RequirementTerms]:
    return {
        name: RequirementTerms(*terms) for name, terms in json.loads(_row(workspace, rulebook_id, "terms")[0]).items()
    }


def load_stored_rulebook(workspace: Workspace, rulebook_id: int) -> Rulebook:
    """Load a stored rulebook. A built-in one comes as this release has it."""
    row = _row(workspace, rulebook_id, "name, builtin, content, weights")
    if row["builtin"] and row["name"] in builtin_names():
        return load_rulebook(row["name"])
    copy = RulebookCopy.model_validate_json(workspace.fetch(row["content"]))
    paths = [_with_weights(workspace, keys) for keys in json.loads(row["weights"])]
    example_sets = [ExampleSet(examples, frozenset(ids)) for examples, ids in copy.example_sets]
    return Rulebook(copy.content, example_sets, paths or [_folder() / "bare.yaml"])


def clear_cached_weights() -> int:
    """Delete the cache's copies of every workspace's weights, and return their size. They are written again on use."""
    return _delete(_folder().glob("[!.]*"))


def clear_learned_weights(workspace: Workspace) -> None:
    """Delete the cache's copies of the weights that were learned from this workspace's decisions."""
    for (weights,) in workspace.rows("SELECT weights FROM rulebooks WHERE learned_from IS NOT NULL"):
        newest = _cached_path(json.loads(weights)[0])
        _delete(newest.with_suffix(ending) for ending in WEIGHTS)


def _delete(paths: Iterable[Path]) -> int:
    size = 0
    for path in paths:
        with suppress(FileNotFoundError):
            size += path.stat().st_size
            path.unlink()
    return size


def _with_weights(workspace: Workspace, keys: dict[str, str]) -> Path:
    """Return a path with these weights beside it, which is where a rulebook's weights are read from."""
    path = _cached_path(keys)
    with database_errors(path.parent):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    for ending in WEIGHTS:
        if ending in keys and not path.with_suffix(ending).exists():
            write_whole(path.with_suffix(ending), workspace.fetch(keys[ending]))
    return path


def _cached_path(keys: dict[str, str]) -> Path:
    return _folder() / f"{digest(json.dumps(keys, sort_keys=True))}.yaml"


def _folder() -> Path:
    return cache_folder() / "workspace-weights"


def _row(workspace: Workspace, rulebook_id: int, columns: str) -> sqlite3.Row:
    return workspace.row(f"rulebook {rulebook_id}", f"SELECT {columns} FROM rulebooks WHERE id = ?", rulebook_id)
