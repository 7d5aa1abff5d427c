"""Replaces emails and zip archives by the files in them. All of it happens in memory."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import PurePath

from pursuant.documents.bundles.members import OverLimit, UnpackBudget, is_users_file, safe_name
from pursuant.documents.document import Source
from pursuant.errors import UnreadableDocument

MOST_LEVELS = 4
_OPENERS = {".zip": "archive", ".eml": "mime", ".msg": "outlook"}
BUNDLE_SUFFIXES = tuple(_OPENERS)


def is_bundle(name: str) -> bool:
    return PurePath(name).suffix.lower() in _OPENERS


def unpack(sources: Iterable[Source]) -> tuple[Source, ...]:
    """Return the sources with each bundle replaced by its files, which are named like `mail.eml/dpa.docx`.

    A bundle that cannot be opened, or that is past a limit, stays as one source with an error.
    """
    found: list[Source] = []
    for source in sources:
        try:
            found += list(_files(source, UnpackBudget(), 1))
        except OverLimit as cause:
            found.append(Source(source.name, source.data, str(cause)))
    return tuple(found)


def _files(source: Source, budget: UnpackBudget, level: int) -> Iterator[Source]:
    if source.error or not is_bundle(source.name):
        yield source
        return
    if level > MOST_LEVELS:
        raise OverLimit(f"it has archives or emails inside one another past the limit of {MOST_LEVELS} levels")
    try:
        members = _members(source, budget)
    except UnreadableDocument as cause:
        yield Source(source.name, source.data, str(cause))
        return
    for member in members:
        yield from _files(member, budget, level + 1)


def _members(source: Source, budget: UnpackBudget) -> list[Source]:
    if not source.data.strip():
        raise UnreadableDocument("the file is empty")
    opener = import_module(f"{__name__}.{_OPENERS[PurePath(source.name).suffix.lower()]}")
    members: dict[str, Source] = {}
    for member in opener.members(source.data, budget):
        name = wanted = safe_name(member.name)
        if not is_users_file(name):
            continue
        # Evidence names its file, so two attachments cannot share a name.
        copies = 1
        while name in members:
            copies += 1
            suffix = PurePath(wanted).suffix
            name = f"{wanted.removesuffix(suffix)} ({copies}){suffix}"
        members[name] = Source(f"{source.name}/{name}", member.data, member.error)
    if not members:
        raise UnreadableDocument("it holds no documents")
    return list(members.values())
