"""Builds the MCP server. What a tool needs is imported when it is first called, so that the server starts quickly."""

import inspect
import traceback
from collections.abc import Callable
from functools import wraps
from importlib.metadata import version
from importlib.resources import files
from threading import Lock
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.types import CallToolResult, TextContent, ToolAnnotations

from pursuant.errors import PursuantError, is_debugging, unexpected
from pursuant.mcp.context import ToolContext
from pursuant.mcp.inputs import InputTools
from pursuant.mcp.judging import JudgingTools
from pursuant.mcp.negotiating import NegotiationTools
from pursuant.mcp.prompts import PROMPTS
from pursuant.mcp.reviews import ReviewTools

_LONGEST_ERROR = 4000


def build_server(context: ToolContext) -> MCPServer[None]:
    instructions = (files(__package__) / "templates" / "instructions.txt").read_text("utf-8")
    server: MCPServer[None] = MCPServer(
        "pursuant", title="Pursuant", instructions=instructions, version=version("pursuant"), log_level="WARNING"
    )
    inputs, judging, reviews = InputTools(context), JudgingTools(context), ReviewTools(context)
    negotiating = NegotiationTools(lambda: context.workspace, context.output, context.settings)
    reading: list[Callable[..., str]] = [
        inputs.list_files,
        inputs.list_rulebooks,
        reviews.list_reviews,
        reviews.get_findings,
        reviews.search,
        negotiating.their_reply,
    ]
    adding: list[Callable[..., str]] = [
        inputs.make_rulebook,
        judging.audit,
        judging.assess,
        judging.get_task,
        judging.submit_answer,
        reviews.compare,
        negotiating.redline,
    ]
    writing: list[Callable[..., str]] = [reviews.export, negotiating.export_redline]
    turn = Lock()
    for tool in [*reading, *adding, *writing]:
        server.add_tool(
            _guarded(tool, turn),
            description=" ".join((inspect.getdoc(tool) or "").split()),
            annotations=ToolAnnotations(
                read_only_hint=tool in reading, destructive_hint=tool in writing, open_world_hint=False
            ),
            structured_output=False,
        )
    for prompt in PROMPTS:
        server.prompt()(prompt)
    return server


def _guarded(tool: Callable[..., str], turn: Lock) -> Callable[..., Any]:
    """Run one tool at a time, and turn each error into a result that says what to do."""

    @wraps(tool)
    def call(**arguments: Any) -> CallToolResult:
        try:
            with turn:
                return _result(tool(**arguments))
        except PursuantError as error:
            message = str(error)
        except OSError as error:
            message = f"{error.filename or 'Reading or writing failed'}: {error.strerror}."
        except Exception as error:
            if is_debugging():
                traceback.print_exception(error)
            message = f"{unexpected(error)}."
        return _result(message[:_LONGEST_ERROR], is_error=True)

    return call


def _result(text: str, *, is_error: bool = False) -> CallToolResult:
    return CallToolResult(content=[TextContent(text=text.encode(errors="replace").decode())], is_error=is_error)
