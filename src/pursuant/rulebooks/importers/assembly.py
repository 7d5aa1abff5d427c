"""Gives a draft its missing ids, and checks it as a rulebook would be checked, naming rows instead of lines."""

import hashlib
import re
import unicodedata
from pathlib import PurePath
from typing import Any, TypeVar, cast

from pydantic import BaseModel, ValidationError

from pursuant.language.printing import counted
from pursuant.language.words import FUNCTION_WORDS, plain, words
from pursuant.rulebooks.checking import check_examples, check_links
from pursuant.rulebooks.importers.draft import BadChecklist, Draft, Record, listing, quoted
from pursuant.rulebooks.importers.imported import Imported
from pursuant.rulebooks.importers.layout import ABOUT, EXAMPLE_SETS, label
from pursuant.rulebooks.schema import FORMAT, ExamplesFile, RulebookFile
from pursuant.rulebooks.yaml_file import Location, YamlFile

Model = TypeVar("Model", bound=BaseModel)


def assemble(name: str, draft: Draft) -> Imported:
    _make_ids(draft)
    if not draft.sections["requirements"] and not draft.settings.get("extends"):
        raise BadChecklist("it holds no requirements.")
    for records in draft.sections.values():
        _refuse_duplicates(records)
    settings = {field: value for field, value in draft.settings.items() if value != ""}
    places = _Places(draft.sections)
    content = places.validate(RulebookFile, {"format": FORMAT, "id": _slug(PurePath(name).stem), **settings})
    examples = {}
    for group, records in draft.examples.items():
        settings = {"format": FORMAT, **draft.example_settings.get(group, {})}
        examples[group] = _Places({"examples": records}, EXAMPLE_SETS).validate(ExamplesFile, settings)
    # What a rulebook extends is at hand only once it is saved, so the links of such a one are checked on loading.
    if not content.extends:
        list(check_links(cast(YamlFile, places), content, content))
        ids = {requirement.id for requirement in content.requirements}
        for group, records in draft.examples.items():
            list(check_examples(cast(YamlFile, _Places({"examples": records})), examples[group].examples, ids))
    return Imported(content, examples, draft.notes, draft.warnings)


def _slug(text: str) -> str:
    return "-".join(words(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)))) or "checklist"


def _stable_id(text: str, category: str = "") -> str:
    """Depends on no other row, and on neither letter case nor punctuation."""
    said = words(plain(text))
    telling = [word[:20] for word in said if word not in FUNCTION_WORDS]
    # Items that share a lead-in differ at the end.
    chosen = [*telling[:3], *telling[3:][-2:]]
    digest = hashlib.sha256(" ".join([*said, *words(category)]).encode()).hexdigest()[:4]
    return f"{_slug(' '.join(chosen))}-{digest}"


def _make_ids(draft: Draft) -> None:
    kept, repeats = [], []
    made: dict[str, Record] = {}
    for record in draft.sections["requirements"]:
        if "id" not in record.fields and (text := record.fields.get("text")):
            id_ = _stable_id(str(text))
            if id_ in made and made[id_].fields.get("category") != record.fields.get("category"):
                id_ = _stable_id(str(text), str(record.fields.get("category", "none")))
            record.fields["id"] = id_
            if id_ in made and made[id_].fields == record.fields:
                repeats.append(f"{record.place} (as {made[id_].place})")
                continue
            made[id_] = record
        kept.append(record)
    draft.sections["requirements"] = kept
    if made:
        draft.notes.append(
            f"Made {counted(len(made), 'id')} from the text. Each stays the same until its text changes."
        )
    if repeats:
        draft.warnings.append(f"Left out, as repeats: {listing(repeats)}.")


def _refuse_duplicates(records: list[Record]) -> None:
    seen: dict[str, Record] = {}
    for record in records:
        id_ = str(record.fields.get("id", ""))
        if id_ and (first := seen.setdefault(id_, record)) is not record:
            advice = "Give each its own."
            if re.fullmatch(r"\d+\.\d", id_):
                advice += f" If you typed {id_}0, Excel dropped the zero: format the column as Text and type it again."
            elif id_.isdecimal():
                advice += " If the numbers start again in each section, add --column id= to leave them out."
            raise BadChecklist(f"the id {quoted(id_)} is used twice, first in {first.place}. {advice}", record.place)


class _Places:
    """Stands in for a rulebook's YAML file: it knows where each entry is, and raises the first problem."""

    def __init__(self, sections: dict[str, list[Record]], settings_sheet: str = ABOUT) -> None:
        self._sections, self._settings_sheet = sections, settings_sheet

    def problem(self, location: Location, message: str) -> str:
        match location:
            case [str(section), int(index), *_] if section in self._sections:
                raise BadChecklist(message, self._sections[section][index].place)
        raise BadChecklist(message, f'sheet "{self._settings_sheet}"')

    def validate(self, model: type[Model], settings: dict[str, Any]) -> Model:
        sections = {name: [record.fields for record in records] for name, records in self._sections.items()}
        try:
            return model.model_validate(settings | sections)
        except ValidationError as error:
            first = error.errors()[0]
            location = first["loc"]
            field = label(str(location[min(2, len(location) - 1) if location[0] in sections else 0]))
            if first["type"] == "missing":
                cause = (
                    f'"{field}" is empty' if label(str(location[-1])) == field else f'"{field}" lacks "{location[-1]}"'
                )
            elif first["type"] == "literal_error":
                cause = f'{quoted(str(first["input"]))} in "{field}" should be {first["ctx"]["expected"]}'
            elif first["type"] in {"model_type", "dict_type"}:
                cause = (
                    f'in "{field}", {quoted(str(first["input"]))} should be written as "name: value", each name once'
                )
            else:
                cause = f'in "{field}", {first["msg"].removeprefix("Value error, ")}'
            raise BadChecklist(self.problem(location, f"{cause}.")) from error
