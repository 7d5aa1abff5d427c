"""A redline as it is stored and edited. These classes are the format of the edits file, field for field."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, model_validator

from pursuant.documents.document import Document
from pursuant.documents.drafts import find_blanks
from pursuant.errors import PursuantError
from pursuant.files import write_whole
from pursuant.rulebooks.yaml_file import YamlFile

FORMAT = 1
_HEADER = """# Our working on a redline. Do not send this file: it shows which edits are fallbacks.
# Change `new`, `comment` and `dropped` as you like, and run the same command again.
"""
BRACKETED = re.compile(r"\[[^\[\]]*\]")


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class TextChange(_Stored):
    """New wording for one passage, or a new clause."""

    file: str
    clause: str = ""
    """Where it stands, for people: a number, a heading or both."""
    start: int = Field(ge=0)
    """Where `old` starts in the judged text. A new clause follows the paragraph that ends here."""
    old: str = ""
    new: str = ""
    like: int | None = Field(default=None, ge=0)
    """For a new clause: where the paragraph starts whose style and numbering it continues."""
    title: str = ""
    """The words that a new clause opens with, where its neighbours have such titles."""

    @property
    def end(self) -> int:
        return self.start + len(self.old)

    @property
    def blanks(self) -> list[str]:
        """The blanks that we brought in and have not filled."""
        found = dict.fromkeys([*BRACKETED.findall(self.new), *find_blanks(self.new)])
        return [blank for blank in found if blank not in self.old]


class ProposedEdit(_Stored):
    """All that we change for one requirement."""

    requirement: str
    title: str
    dropped: bool = False
    fallback: int = Field(default=0, ge=0)
    """The fallback that it offers, from 1, or 0 for the position itself."""
    comment: str = ""
    """For the other party."""
    changes: list[TextChange] = []
    method: str = ""
    """How it was drafted, such as `figure` or `model`."""
    problem: str | None = None
    """Why it goes out as a comment, and not as a change."""
    closes: bool | None = None
    """Whether the judge finds the gap closed once all is accepted. None where that was not checked."""


class RemainingGap(_Stored):
    """A gap that is left once every edit is accepted."""

    requirement: str
    title: str
    why: str
    is_new: bool = False
    """Our own edits open it."""


class Redline(_Stored):
    format: int = Field(ge=1, le=FORMAT)
    rulebook: str
    author: str
    """The name on the tracked changes and comments."""
    texts: dict[str, str]
    """For each file, the SHA-256 of the text that was judged."""
    edits: list[ProposedEdit] = []
    remaining: list[RemainingGap] = []

    @model_validator(mode="after")
    def _changes_known_files(self) -> Self:
        if unknown := {change.file for edit in self.edits for change in edit.changes} - self.texts.keys():
            raise ValueError(f'an edit changes "{min(unknown)}", which is not among the judged files')
        return self

    @property
    def live(self) -> list[ProposedEdit]:
        """The edits that go to the other party."""
        return [edit for edit in self.edits if not edit.dropped]

    def edit_for(self, requirement: str) -> ProposedEdit:
        for edit in self.edits:
            if edit.requirement == requirement:
                return edit
        ids = ", ".join(edit.requirement for edit in self.edits) or "none"
        raise PursuantError(f'There is no edit for "{requirement}". The edits: {ids}.')

    def with_edit(self, edit: ProposedEdit) -> Self:
        edits = [edit if each.requirement == edit.requirement else each for each in self.edits]
        return self.model_copy(update={"edits": edits})

    def of_documents(self, documents: Sequence[Document]) -> Self:
        """Return the redline under the documents' present names. Refuse it if a text is not the one judged."""
        present = {text_digest(document.text): document.name for document in documents}
        texts = {document.name: document.text for document in documents}
        if changed := [file for file, digest in self.texts.items() if digest not in present]:
            raise PursuantError(
                f"{changed[0]}: its text is no longer what was judged, so the edits would be misplaced. "
                "Draft the redline again."
            )
        same = {file for file, digest in self.texts.items() if text_digest(texts.get(file, "")) == digest}
        names = {file: file if file in same else present[digest] for file, digest in self.texts.items()}
        edits = []
        for edit in self.edits:
            changes = [change.model_copy(update={"file": names[change.file]}) for change in edit.changes]
            for change in changes:
                _check_place(edit, change, texts[change.file])
            edits.append(edit.model_copy(update={"changes": changes}))
        return self.model_copy(update={"edits": edits, "texts": {names[file]: self.texts[file] for file in names}})


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def load_redline(path: Path) -> Redline:
    return YamlFile.from_path(path).parse(Redline)


def save_redline(redline: Redline, path: Path) -> None:
    fields = redline.model_dump(mode="json", exclude_none=True)
    write_whole(path, (_HEADER + yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=120)).encode())


def _check_place(edit: ProposedEdit, change: TextChange, text: str) -> None:
    if text[change.start : change.end] != change.old or max(change.start, change.like or 0) > len(text):
        raise PursuantError(f'The edit for "{edit.requirement}": `old` is not the text at `start`. Change only `new`.')
