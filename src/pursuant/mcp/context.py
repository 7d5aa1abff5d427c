"""Holds what all tools share. A tool's docstring and its parameters' descriptions are what the assistant reads."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from pursuant.auditing.settings import AuditSettings
from pursuant.service.allowed_folders import AllowedFolders

if TYPE_CHECKING:
    from pursuant.service.assistant import AssistantWork
    from pursuant.workspace.store import Workspace
    from pursuant.workspace.subjects import SubjectRecord

Page = Annotated[int, Field(ge=1)]


@dataclass
class ToolContext:
    folders: AllowedFolders
    workspace_path: Path
    settings: AuditSettings

    @cached_property
    def workspace(self) -> "Workspace":
        from pursuant.workspace.store import Workspace

        return Workspace.from_path(self.workspace_path)

    @cached_property
    def work(self) -> "AssistantWork":
        from pursuant.service.assistant import AssistantWork

        return AssistantWork(self.workspace, self.settings)

    def judge_locally(self, subject: "SubjectRecord") -> None:
        from pursuant.service.reviews import judge_review

        judge_review(self.workspace, subject.review, self.settings, only=[subject.id])

    def output(self, name: str, overwrite: bool) -> Path:
        """Return the path to write to, if it lies in an allowed folder and is no judged document."""
        from pursuant.service.folder_intake import judged_paths

        return self.folders.output(name, judged_paths(self.workspace, self.folders), overwrite=overwrite)
