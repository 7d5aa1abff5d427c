"""The tools that list files and rulebooks, and make a rulebook."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from pursuant.errors import PursuantError
from pursuant.language.printing import counted
from pursuant.mcp.context import Page, ToolContext
from pursuant.mcp.results import listing


class TypedPosition(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(min_length=3, description='One thing to check, such as "Breach notice within 48 hours".')
    reading: Literal["wants", "bans", "bounds"] = Field(
        description="wants: a clause must be there, so silence is a gap. bans: a clause must not be there. "
        "bounds: if there is such a clause it must keep to this, and silence is fine."
    )
    title: str = ""
    severity: Literal["low", "medium", "high"] = "medium"
    fallback: str = Field("", description="What we would settle for.")
    walk_away: str = Field("", description="What we would never sign.")


class InputTools:
    def __init__(self, context: ToolContext) -> None:
        self._context = context

    def list_files(self, folder: str = "", page: Page = 1) -> str:
        """List the user's files that this server may read, or those below one folder. Give paths as listed here."""
        folders = self._context.folders
        tops = [folders.resolve(folder)] if folder or not folders.roots else folders.roots
        if not all(top.is_dir() for top in tops):
            raise PursuantError(f"{folder}: no such folder. Leave out the folder to list everything.")
        found = dict.fromkeys(path for top in tops for path in folders.files(top))
        items = ({"path": folders.name_of(path), "bytes": path.stat().st_size} for path in found)
        return listing(f"{counted(len(found), 'file')}. A relative path starts at {folders.roots[0]}.", items, page)

    def list_rulebooks(self, rulebook: str | None = None, page: Page = 1) -> str:
        """List the rulebooks that documents or plans can be checked against. With a rulebook, list its roles and
        requirements. For GDPR Article 28 (data processing agreements), use gdpr-dpa."""
        from pursuant.mcp.views import rulebook_items
        from pursuant.service.rulebooks import choices, chosen
        from pursuant.workspace.rulebooks import load_stored_rulebook

        if rulebook:
            return listing(
                "",
                rulebook_items(
                    load_stored_rulebook(self._context.workspace, chosen(self._context.workspace, rulebook).id)
                ),
                page,
            )
        offered = choices(self._context.workspace)
        return listing(
            "", ({"rulebook": each.rulebook, "title": each.title, "for": each.suits} for each in offered), page
        )

    def make_rulebook(
        self,
        title: Annotated[str, Field(min_length=1, max_length=200)],
        positions: Annotated[list[TypedPosition], Field(max_length=500)] | None = None,
        file: Annotated[str, Field(description="In place of positions: a checklist (Excel, CSV, text, YAML).")] = "",
        extends: Annotated[str, Field(description="A built-in rulebook to which these are house positions.")] = "",
        scoped_out: Annotated[
            dict[str, str] | None, Field(description="Ids or categories of `extends` that do not apply, with reasons.")
        ] = None,
    ) -> str:
        """Make a rulebook of the user's own positions or checklist, and keep it in the workspace. Keep the user's
        words and figures. Show them how each position was read."""
        from pursuant.mcp.views import rulebook_items
        from pursuant.service.folder_intake import load_file
        from pursuant.service.importing import add_rulebook
        from pursuant.service.positions import add_typed_rulebook
        from pursuant.workspace.rulebooks import load_stored_rulebook

        if file and (positions or scoped_out):
            raise PursuantError("Give either a file, or positions and scoped_out.")
        if file:
            stored, notes = add_rulebook(self._context.workspace, [load_file(self._context.folders, file)], extends)
        else:
            rows = [each.model_dump() for each in positions or []]
            stored, notes = add_typed_rulebook(self._context.workspace, title, rows, extends, scoped_out or {})
        own = [
            each
            for each in rulebook_items(load_stored_rulebook(self._context.workspace, stored.id))
            if not extends or each.get("house")
        ]
        name = f'rulebook="{stored.choice}"'
        return listing(f"Made. Use it as {name}.", [{"notes": notes}, *own], see=f"list_rulebooks({name})")
