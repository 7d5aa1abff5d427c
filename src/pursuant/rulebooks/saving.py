"""Writes rulebooks and their examples as YAML that a person can read and edit."""

from pathlib import Path

import yaml

from pursuant.errors import PursuantError
from pursuant.files import check_writable, write_whole
from pursuant.rulebooks.schema import TIGHTENED_FIELDS, ExamplesFile, Requirement, RulebookFile


def check_output(path: Path, *, force: bool) -> None:
    """Refuse a rulebook's output path before the work starts."""
    if path.suffix.lower() not in {".yaml", ".yml"}:
        raise PursuantError(f"{path}: a rulebook is a YAML file. End its name in .yaml.")
    check_writable(path)
    if path.exists() and not force:
        raise PursuantError(f"{path} exists. Name another file, or add --force to replace it.")


def save(content: RulebookFile | ExamplesFile, path: Path, comment: str = "") -> None:
    fields = content.model_dump(mode="json", exclude_defaults=True)
    for requirement, written in zip(getattr(content, "requirements", ()), fields.get("requirements", ()), strict=False):
        # What is left out here would be taken from the requirement that it tightens.
        if isinstance(requirement, Requirement) and requirement.tightens:
            written |= requirement.model_dump(mode="json", include=requirement.model_fields_set & set(TIGHTENED_FIELDS))
    header = "".join(f"# {line}\n" for line in comment.splitlines())
    text = yaml.dump(fields, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=120)
    write_whole(path, (header + text).encode())
