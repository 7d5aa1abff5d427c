"""Finds a rulebook by name or path and loads it, with all that it extends."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from pursuant.errors import RulebookError
from pursuant.rulebooks.checking import check_examples, check_links, check_unique_ids
from pursuant.rulebooks.rulebook import ExampleSet, Rulebook, example_paths
from pursuant.rulebooks.schema import TIGHTENED_FIELDS, ExamplesFile, Premise, Provision, Requirement, RulebookFile
from pursuant.rulebooks.yaml_file import YamlFile, fail, suggestion

MOST_REQUIREMENTS = 5_000
_BUILTIN = Path(__file__).parent / "builtin"
Identified = TypeVar("Identified", Requirement, Provision, Premise)


def builtin_names() -> list[str]:
    return sorted(folder.name for folder in _BUILTIN.iterdir() if (folder / f"{folder.name}.yaml").exists())


def builtin_document_rulebooks() -> list[Rulebook]:
    """Those that say what type of document they are for. The others are for scenarios."""
    texts = {name: (_BUILTIN / name / f"{name}.yaml").read_bytes() for name in builtin_names()}
    return [load_rulebook(name) for name, text in texts.items() if b"\ndocument_type:" in text]


def builtin_weights() -> list[Path]:
    return sorted(_BUILTIN.glob("*/*.weights.npz"))


def load_rulebook(name_or_path: str | Path, *, to_read: bool = False) -> Rulebook:
    """One that is only `to_read` may be all provisions, as when an act in another language is compiled."""
    path = _locate(str(name_or_path), Path())
    if path is None:
        raise RulebookError(_not_found(str(name_or_path)))
    rulebook = _load(path, ())
    if not rulebook.requirements and not to_read:
        raise RulebookError(f"{path}: it holds provisions, but no requirements to check. Compile it with --llm.")
    if (count := len(rulebook.requirements)) > MOST_REQUIREMENTS and not to_read:
        raise RulebookError(f"{path}: it has {count:,} requirements, and the limit is {MOST_REQUIREMENTS:,}. Split it.")
    return rulebook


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
        written = examples_file.parse(ExamplesFile)
        if problems := list(check_examples(examples_file, written.examples, ids)):
            raise fail(problems)
        example_sets.append(ExampleSet(written.examples, frozenset(written.requirements) or ids))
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
            "scoped_out": {name: reason for layer in layers for name, reason in layer.scoped_out.items()},
            "graph": next((layer.graph for layer in reversed(layers) if layer.graph), None),
            "parties": {role: names for layer in layers for role, names in layer.parties.items()},
            "requirements": _with_additions(_last_of_each_id(base.requirements for base in bases), own.requirements),
            "provisions": _last_of_each_id(layer.provisions for layer in layers),
            "premises": _last_of_each_id(layer.premises for layer in layers),
        }
    )


def _with_additions(inherited: list[Requirement], own: list[Requirement]) -> list[Requirement]:
    """A requirement that tightens another takes from it whom it binds, and how."""
    by_id = {requirement.id: requirement for requirement in inherited}
    for requirement in own:
        taken: dict[str, object] = {}
        if base := by_id.get(requirement.tightens or ""):
            taken = {field: getattr(base, field) for field in TIGHTENED_FIELDS} | {"house": True}
        elif inherited and not requirement.citation:
            taken = {"house": True}
        stated = requirement.model_fields_set
        by_id[requirement.id] = requirement.model_copy(update={k: v for k, v in taken.items() if k not in stated})
    return list(by_id.values())


def _last_of_each_id(layers: Iterable[list[Identified]]) -> list[Identified]:
    return list({entry.id: entry for layer in layers for entry in layer}.values())
