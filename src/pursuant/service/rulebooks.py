"""The rulebooks that a workspace offers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from pursuant.errors import PursuantError
from pursuant.rulebooks.loading import builtin_names, load_rulebook
from pursuant.rulebooks.schema import RulebookFile
from pursuant.rulebooks.yaml_file import YamlFile
from pursuant.workspace.reviews import Kind
from pursuant.workspace.rulebooks import StoredRulebook, own_rulebooks, store_rulebook
from pursuant.workspace.store import Workspace


@dataclass(frozen=True, slots=True)
class Choice:
    rulebook: str
    """What names it in a request."""
    title: str
    note: str = ""
    suits: tuple[Kind, ...] = ("audit", "assess")
    builtin: bool = False


@contextmanager
def workspace_offering(path: Path, rulebooks: Sequence[str]) -> Iterator[Workspace]:
    """Open a workspace, and add these rulebooks to its own. A bad rulebook is refused before the file is made."""
    loaded = [load_rulebook(name) for name in rulebooks]
    with Workspace.from_path(path) as workspace:
        for rulebook in loaded:
            store_rulebook(workspace, rulebook)
        yield workspace


def choices(workspace: Workspace) -> list[Choice]:
    """List the workspace's own rulebooks, newest first, and then the built-in ones."""
    return [*map(choice_of, own_rulebooks(workspace)), *_builtin_choices()]


def choice_of(rulebook: StoredRulebook) -> Choice:
    if rulebook.builtin:
        return Choice(rulebook.choice, rulebook.title)
    origin = "learned" if rulebook.learned_from else "added"
    return Choice(rulebook.choice, f"{rulebook.title} (#{rulebook.id}, {origin} {rulebook.time[:10]})", rulebook.note)


def chosen(workspace: Workspace, name: str) -> StoredRulebook:
    """Find the rulebook that a request names, which is never a path."""
    if name in builtin_names():
        return store_rulebook(workspace, load_rulebook(name))
    for rulebook in own_rulebooks(workspace):
        if name in {rulebook.choice, rulebook.name}:
            return rulebook
    offered = ", ".join(choice.rulebook for choice in choices(workspace))
    raise PursuantError(f'"{name}" is no rulebook of this workspace. Upload it, or choose from: {offered}.')


@cache
def builtin_contents() -> list[RulebookFile]:
    """Read the built-in rulebooks without their examples, which would take a second."""
    folder = Path(str(files("pursuant.rulebooks")), "builtin")
    return [YamlFile.from_path(folder / name / f"{name}.yaml").parse(RulebookFile) for name in builtin_names()]


def _builtin_choices() -> list[Choice]:
    return [
        Choice(each.id, each.title or each.id, "", ("audit",) if each.document_type else ("audit", "assess"), True)
        for each in builtin_contents()
    ]
