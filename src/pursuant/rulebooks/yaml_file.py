"""A YAML file that is read into a model, and can say on which line a mistake is."""

import difflib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pursuant.errors import RulebookError
from pursuant.files import decode

Model = TypeVar("Model", bound=BaseModel)
Location = Sequence[str | int]

_MAX_DEPTH = 30
_MAX_VALUES = 2_000_000
_MAX_PROBLEMS_SHOWN = 20
_SHAPES = {
    "list_type": 'a list, with "- " before each entry',
    "string_type": 'text. Put it in quotes if it holds ": " or starts with a bracket',
    "model_type": 'a set of "name: value" fields',
    "dict_type": 'a set of "name: value" fields',
    "int_parsing": "a whole number",
}


@dataclass(frozen=True)
class YamlFile:
    path: Path
    root: yaml.Node

    @classmethod
    def from_path(cls, path: Path) -> Self:
        try:
            text = decode(path.read_bytes())
        except OSError as error:
            raise RulebookError(f"{path}: cannot be read ({error.strerror}).") from error
        try:
            # Every scalar stays text, so that the id 1.10 and the word "no" are kept as typed.
            root = yaml.compose(text or "", Loader=yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise RulebookError(
                f"{path}, line {line}: not valid YAML ({error.problem}). "
                'Indent with spaces, and put text that holds ": " or " #" in quotes.'
            ) from error
        except yaml.YAMLError as error:
            raise RulebookError(f"{path}: this is not a YAML text file.") from error
        if not isinstance(root, yaml.MappingNode):
            raise RulebookError(f'{path}, line 1: expected fields such as "format: 1", "id:" and "requirements:".')
        return cls(path, root)

    def parse(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self._value(self.root, 0, iter(range(_MAX_VALUES))))
        except ValidationError as error:
            errors = error.errors()
            # Fields of a later format are not mistakes, so the format is all that is worth saying.
            errors = [e for e in errors if e["loc"] == ("format",) and e["type"] == "less_than_equal"] or errors
            raise fail(self.problem(e["loc"], _advice(e, model)) for e in errors) from error

    def problem(self, location: Location, message: str) -> str:
        return f"{self.path}, line {self._line(location)}: {message}"

    def _line(self, location: Location) -> int:
        node, line = self.root, self.root.start_mark.line
        for step in location:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                node = node.value[step]
                line = node.start_mark.line
            elif isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == step:
                        node, line = value, key.start_mark.line
                        break
        return int(line) + 1

    def _value(self, node: yaml.Node, depth: int, allowance: Iterator[int]) -> Any:
        if depth > _MAX_DEPTH or next(allowance, None) is None:
            raise RulebookError(
                f"{self.path}: nested over {_MAX_DEPTH} deep, or over {_MAX_VALUES:,} values with its aliases expanded."
            )
        if isinstance(node, yaml.ScalarNode):
            return node.value
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, depth + 1, allowance) for item in node.value]
        fields: dict[str, Any] = {}
        for key, value in node.value:
            if str(key.value) in fields:
                raise RulebookError(
                    f'{self.path}, line {key.start_mark.line + 1}: "{key.value}" is given twice. '
                    'Remove one, or put "- " before it if a new entry starts here.'
                )
            fields[str(key.value)] = None if _is_blank(value) else self._value(value, depth + 1, allowance)
        return {name: value for name, value in fields.items() if value is not None}


def fail(problems: Iterable[str]) -> RulebookError:
    lines = list(dict.fromkeys(problems))
    hidden = len(lines) - _MAX_PROBLEMS_SHOWN
    return RulebookError("\n".join(lines[:_MAX_PROBLEMS_SHOWN] + ([f"... and {hidden} more."] if hidden > 0 else [])))


def suggestion(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word.lower(), list(known), n=1)
    return f' Did you mean "{close[0]}"?' if close else ""


def _is_blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in {"", "~", "null"}


def _advice(error: ErrorDetails, model: type[BaseModel]) -> str:
    name = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "the file")
    match error["type"]:
        case "missing":
            return f'"{name}" is missing. Add ' + ('"format: 1".' if name == "format" else f'"{name}: ..." here.')
        case "extra_forbidden":
            schema = model.model_json_schema()
            fields = {field for part in [schema, *schema["$defs"].values()] for field in part.get("properties", ())}
            hint = suggestion(name, fields - {name}) or " Remove it, check its indent, or move it under `attributes`."
            return f'"{name}" is not a field here.{hint}'
        case "literal_error":
            return f'"{error["input"]}" is not a value of "{name}". Use {error["ctx"]["expected"]}.'
        case "less_than_equal" if name == "format":
            return f"format {error['input']} is from a newer Pursuant. Upgrade to open it."
        case "value_error":
            return f"{error['ctx']['error']}."
        case kind if kind in _SHAPES:
            entry = "each entry of " if isinstance(error["loc"][-1], int) else ""
            return f'{entry}"{name}" must be {_SHAPES[kind]}.'
        case _:
            return f'"{name}": {error["msg"]}.'
