import json
import os
import re
import sys
from contextlib import ExitStack, contextmanager

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from pursuant.auditing.settings import AuditSettings
from pursuant.mcp.context import ToolContext
from pursuant.mcp.server import build_server
from pursuant.service.allowed_folders import AllowedFolders

AGREEMENT = """# Hosting terms

1. The supplier shall tell the customer of a security breach within 72 hours.

2. The supplier shall delete the customer's data when the agreement ends.

3. The fees are due monthly.
"""
POSITIONS = [
    {"text": "The supplier notifies a security breach within 48 hours.", "reading": "wants"},
    {"text": "The supplier deletes the data at the end.", "reading": "wants"},
    {"text": "The customer may audit the supplier.", "reading": "wants"},
]


class Assistant:
    """The SDK's client, for tests that are not async."""

    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def result(self, tool, **arguments):
        return self.portal.call(self.client.call_tool, tool, arguments)

    def __call__(self, tool, **arguments):
        result = self.result(tool, **arguments)
        assert not result.is_error, result.content[0].text
        return result.content[0].text

    def error(self, tool, **arguments):
        result = self.result(tool, **arguments)
        assert result.is_error, result.content[0].text
        return result.content[0].text

    def items(self, tool, **arguments):
        return [json.loads(line) for line in self(tool, **arguments).splitlines() if line.startswith("{")]

    def rulebook(self, positions=POSITIONS, **arguments):
        return re.search(r'rulebook="(.+?)"', self("make_rulebook", title="House", positions=positions, **arguments))[1]

    def task(self, subject=1):
        """Fetch the pages that are due, and return the task's id and their text."""
        pages = [self("get_task", subject=subject)]
        while following := re.search(r"page=(\d+)\)\.$", pages[-1]):
            pages.append(self("get_task", subject=subject, page=int(following[1])))
        return re.match(r"Task (\S+),", pages[0])[1], "\n".join(pages)

    def submit(self, task, *findings, model="Model A"):
        return self("submit_answer", task=task, model=model, answer={"findings": list(findings)})


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr("pursuant.mcp.judging._SECONDS_FOR_A_CALL", 3600)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "papers").mkdir()
    (tmp_path / "papers" / "acme.md").write_text(AGREEMENT)
    return tmp_path / "papers"


@pytest.fixture
def workspace(tmp_path):
    return tmp_path / "work.sqlite"


@pytest.fixture
def connect(folder, workspace):
    """Start a server: the real command in the protocol that `mode` names, or with no mode one in this process."""

    @contextmanager
    def connected(mode=None):
        if mode:
            arguments = ["-c", "from pursuant.cli import main; main()", "mcp", folder, "--workspace", workspace]
            server = StdioServerParameters(command=sys.executable, args=list(map(str, arguments)), env=dict(os.environ))
        else:
            server = build_server(ToolContext(AllowedFolders.from_paths([folder]), workspace, AuditSettings()))
        with ExitStack() as stack:
            portal = stack.enter_context(start_blocking_portal())
            client = stack.enter_context(portal.wrap_async_context_manager(Client(server, mode=mode or "auto")))
            yield Assistant(portal, client)

    return connected


@pytest.fixture
def assistant(connect):
    with connect() as connected:
        yield connected
