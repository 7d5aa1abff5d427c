"""Finds a rulebook by name or path and loads it, with all that it extends."""

import os
from dataclasses import replace
from pathlib import Path

from pursuant.errors import RulebookError
from pursuant.rulebooks.checking import check_examples, check_links, check_reasons, check_unique_ids
from pursuant.rulebooks.merging import Base, merge
from pursuant.rulebooks.rulebook import ExampleSet, Rulebook, example_paths
from pursuant.rulebooks.schema import ExamplesFile, RulebookFile
from pursuant.rulebooks.yaml_file import YamlFile, fail, suggestion

MOST_REQUIREMENTS = 5_000
_BUILTIN = Path(__file__).parent / "builtin"
_NOT_RULEBOOKS = {".xlsx", ".xls", ".csv", ".tsv", ".md", ".docx", ".pdf"}


def builtin_names() -> list[str]:
    return sorted(folder.name for folder in _BUILTIN.iterdir() if (folder / f"{folder.name}.yaml").exists())


def builtin_document_rulebooks() -> list[Rulebook]:
    """List the built-in rulebooks that have a document type. The others are for scenarios."""
    return [rulebook for rulebook in map(load_rulebook, builtin_names()) if rulebook.content.document_type]


def builtin_weights() -> list[Path]:
    return sorted(_BUILTIN.glob("*/*.weights.npz"))


def load_rulebook(name_or_path: str | Path, *, to_read: bool = False) -> Rulebook:
    """Load a rulebook by name or path. One that is only `to_read` may hold provisions and no requirement."""
    path = _locate(str(name_or_path), Path())
    if path is None:
        raise RulebookError(_not_found(str(name_or_path)))
    rulebook = _load(path, ()).rulebook
    if not rulebook.requirements and not to_read:
        raise RulebookError(f"{path}: it holds provisions, but no requirements to check. Compile it with --llm.")
    if (count := len(rulebook.requirements)) > MOST_REQUIREMENTS and not to_read:
        raise RulebookError(f"{path}: it has {count:,} requirements, and the limit is {MOST_REQUIREMENTS:,}. Split it.")
    return rulebook


def _locate(name: str, folder: Path) -> Path | None:
    if name in builtin_names():
        return _BUILTIN / name / f"{name}.yaml"
    return folder / name if os.path.isfile(folder / name) else None  # noqa: PTH113 (it takes any name)


def _not_found(name: str) -> str:
    names = builtin_names()
    return f'"{name}" is neither a file nor a built-in rulebook ({", ".join(names)}).{suggestion(name, names)}'


def _load(path: Path, extended_by: tuple[Path, ...]) -> Base:
    if path.suffix.lower() in _NOT_RULEBOOKS:
        raise RulebookError(f"{path}: a rulebook is YAML. `pursuant rulebook import` makes one from a checklist.")
    file = YamlFile.from_path(path)
    own = file.parse(RulebookFile)
    chain = (*extended_by, path.resolve())
    merged = merge(file, own, [_load_base(file, index, name, chain) for index, name in enumerate(own.extends)])
    content = merged.rulebook.content
    if problems := [*check_unique_ids(file, own), *check_links(file, own, content), *check_reasons(file)]:
        raise fail(problems)

    example_sets = [*merged.rulebook.example_sets]
    ids = frozenset(requirement.id for requirement in content.requirements)
    for examples_file in map(YamlFile.from_path, example_paths(path)):
        written = examples_file.parse(ExamplesFile)
        if problems := list(check_examples(examples_file, written.examples, ids, written.requirements)):
            raise fail(problems)
        example_sets.append(ExampleSet(written.examples, frozenset(written.requirements) or ids))
    # Two bases may extend the same third one.
    example_sets = [group for index, group in enumerate(example_sets) if group not in example_sets[:index]]
    return Base(replace(merged.rulebook, example_sets=example_sets), merged.authors)


def _load_base(file: YamlFile, index: int, name: str, chain: tuple[Path, ...]) -> Base:
    path = _locate(name, file.path.parent)
    if path is None:
        raise RulebookError(file.problem(["extends", index], _not_found(name)))
    if path.resolve() in chain:
        raise RulebookError(file.problem(["extends", index], f'"{name}" leads back to this rulebook. Remove it.'))
    return _load(path, chain)
