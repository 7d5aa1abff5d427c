import socket
from http.client import HTTPConnection

import httpx
import pytest

from pursuant.documents.reading import MOST_BYTES


@pytest.fixture
def stranger(api):
    with httpx.Client(base_url=api.root, trust_env=False) as client:
        yield client


@pytest.mark.parametrize("path", ["/", "/?token=wrong", "/?token=é", "/api/v1/reviews", "/static/app.js"])
def test_nothing_is_served_without_the_token(stranger, path):
    response = stranger.get(path)
    assert (response.status_code, "set-cookie" in response.headers) == (401, False)


def test_the_printed_address_lets_a_browser_in(api, stranger):
    assert api.url.startswith("http://127.0.0.1:")
    first = stranger.get(api.url)
    assert "HttpOnly" in first.headers["set-cookie"]
    assert "script-src 'self'" in first.headers["content-security-policy"]
    assert stranger.get("/api/v1/reviews").status_code == 200


@pytest.mark.parametrize(
    "headers", [{"Host": "example.test"}, {"Origin": "http://example.test"}, {"Origin": "null"}], ids=str
)
def test_other_hosts_and_origins_are_refused_even_with_the_token(api, headers):
    assert api.get("/reviews", headers=headers).status_code == 403


def test_the_cookie_alone_changes_nothing(api, stranger):
    stranger.get(api.url)
    assert stranger.delete("/api/v1/subjects/0").status_code == 401
    assert stranger.delete("/api/v1/subjects/0", headers={"Origin": api.root}).status_code == 404


def test_an_upload_over_the_limit_is_refused_before_it_is_read(api):
    connection = HTTPConnection(api.root.removeprefix("http://"))
    headers = {"Authorization": api.headers["Authorization"], "Content-Length": str(MOST_BYTES + 1)}
    connection.request("POST", "/api/v1/audit", headers=headers)
    response = connection.getresponse()
    assert (response.status, b"200 MB" in response.read()) == (413, True)
    connection.close()
    assert api.post("/audit", content=iter([b"of unknown length"])).status_code == 411


def test_no_request_reaches_a_file_of_the_server(api, tmp_path):
    path = tmp_path / "private.yaml"
    path.write_text("format: 1\nid: private\nrequirements:\n- {id: one, text: Nobody reads this.}\n")
    refusals = {
        "no rulebook of this workspace": api.upload("/audit", {"a.txt": "Text."}, rulebook=str(path)),
        "only a built-in": api.upload("/rulebooks", {"own.yaml": f"format: 1\nid: own\nextends: {path}\n"}),
        "only a built-in rulebook": api.upload("/rulebooks", {"own.txt": "Fees are fixed."}, extends=str(path)),
        "Expected UploadFile": api.post("/audit", data={"files": str(path), "rulebook": "nda"}),
    }
    for message, response in refusals.items():
        assert message in response.json()["detail"]
    _, (subject,) = api.audit({f"../..{tmp_path}/sent.txt": "The vendor keeps records."})
    assert not (tmp_path / "sent.txt").exists()
    assert ".." not in api.result(subject)["subject"]


def test_a_page_cannot_name_a_model_of_its_own(api):
    before = api.get("/reviews").json()
    response = api.upload("/audit", {"a.txt": "Text."}, rulebook="nda", judge="batch:elsewhere")
    assert "not on offer" in response.json()["detail"]
    assert api.get("/reviews").json() == before


def test_a_port_that_is_taken_gets_a_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ended = cli("review", "--no-browser", "--port", taken.getsockname()[1])
    assert (ended.returncode, "Leave out --port" in ended.stderr) == (2, True)
