"""Finds a rulebook by name or path and loads it, with all that it extends."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from pursuant.errors import RulebookError
from pursuant.rulebooks.checking import check_examples, check_links, check_unique_ids
from pursuant.rulebooks.rulebook import ExampleSet, Rulebook, example_paths
from pursuant.rulebooks.schema import ExamplesFile, Premise, Provision, Requirement, RulebookFile
from pursuant.rulebooks.yaml_file import YamlFile, fail, suggestion

_BUILTIN = Path(__file__).parent / "builtin"
Identified = TypeVar("Identified", Requirement, Provision, Premise)


def builtin_names() -> list[str]:
    return sorted(folder.name for folder in _BUILTIN.iterdir() if (folder / f"{folder.name}.yaml").exists())


def load_rulebook(name_or_path: str | Path) -> Rulebook:
    path = _locate(str(name_or_path), Path())
    if path is None:
        raise RulebookError(_not_found(str(name_or_path)))
    return _load(path, ())


def _locate(name: str, folder: Path) -> Path | None:
    if name in builtin_names():
        return _BUILTIN / name / f"{name}.yaml"
    return folder / name if (folder / name).is_file() else None


def _not_found(name: str) -> str:
    names = builtin_names()
    return f'"{name}" is neither a file nor a built-in rulebook ({", ".join(names)}).{suggestion(name, names)}'


def _load(path: Path, extended_by: tuple[Path, ...]) -> Rulebook:
    file = YamlFile.from_path(path)
    own = file.parse(RulebookFile)
    chain = (*extended_by, path.resolve())
    bases = [_load_base(file, index, name, chain) for index, name in enumerate(own.extends)]
    content = _merged(own, [base.content for base in bases])
    if problems := [*check_unique_ids(file, own), *check_links(file, own, content)]:
        raise fail(problems)

    example_sets = [group for base in bases for group in base.example_sets]
    ids = frozenset(requirement.id for requirement in content.requirements)
    for examples_file in map(YamlFile.from_path, example_paths(path)):
        examples = examples_file.parse(ExamplesFile).examples
        if problems := list(check_examples(examples_file, examples, ids)):
            raise fail(problems)
        example_sets.append(ExampleSet(examples, ids))
    # Two bases may extend the same third one.
    example_sets = [group for index, group in enumerate(example_sets) if group not in example_sets[:index]]
    return Rulebook(content, example_sets, [path, *(inherited for base in bases for inherited in base.paths)])


def _load_base(file: YamlFile, index: int, name: str, chain: tuple[Path, ...]) -> Rulebook:
    path = _locate(name, file.path.parent)
    if path is None:
        raise RulebookError(file.problem(["extends", index], _not_found(name)))
    if path.resolve() in chain:
        raise RulebookError(file.problem(["extends", index], f'"{name}" leads back to this rulebook. Remove it.'))
    return _load(path, chain)


def _merged(own: RulebookFile, bases: list[RulebookFile]) -> RulebookFile:
    layers = [*bases, own]
    editions = dict.fromkeys(layer.edition for layer in layers if layer.edition)
    return own.model_copy(
        update={
            "edition": own.edition or "; ".join(editions) or None,
            "document_type": next((layer.document_type for layer in reversed(layers) if layer.document_type), None),
            "graph": next((layer.graph for layer in reversed(layers) if layer.graph), None),
            "parties": {role: names for layer in layers for role, names in layer.parties.items()},
            "requirements": _last_of_each_id(layer.requirements for layer in layers),
            "provisions": _last_of_each_id(layer.provisions for layer in layers),
            "premises": _last_of_each_id(layer.premises for layer in layers),
        }
    )


def _last_of_each_id(layers: Iterable[list[Identified]]) -> list[Identified]:
    return list({entry.id: entry for layer in layers for entry in layer}.values())
