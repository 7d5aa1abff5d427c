"""How the EU's Cellar and the eCFR are asked for an act."""

import re
from urllib.parse import quote

import httpx
from lxml import html

from pursuant.errors import UnreadableDocument

CELLAR, ECFR = "https://publications.europa.eu", "https://www.ecfr.gov"
_SAVE_IT = "Open the act in a browser, save it, and compile that file"
# Acts from before 2004 were never made as XHTML.
_CELLAR_FORMATS = ["application/xhtml+xml", "text/html"]
_NOT_THERE = {httpx.codes.NOT_FOUND, httpx.codes.NOT_ACCEPTABLE}
_TIMEOUT = httpx.Timeout(180, connect=15)


class Unavailable(UnreadableDocument):
    """The publisher gives no answer now, though it may later."""


def open_client(url: str) -> httpx.Client:
    headers = {"Accept-Encoding": "gzip", "User-Agent": "pursuant"}
    return httpx.Client(base_url=url, headers=headers, follow_redirects=True, timeout=_TIMEOUT)


def celex_parts(client: httpx.Client, number: str) -> list[bytes]:
    statuses = set()
    for media_type in _CELLAR_FORMATS:
        headers = {"Accept": media_type, "Accept-Language": "eng"}
        response = _get(client, f"/resource/celex/{quote(number, safe='')}", headers)
        if response.status_code == httpx.codes.MULTIPLE_CHOICES:
            return [_content(_get(client, part, headers)) for part in _listed_parts(response)]
        if response.status_code not in _NOT_THERE:
            return [_content(response)]
        statuses.add(response.status_code)
    if httpx.codes.NOT_ACCEPTABLE in statuses:
        raise UnreadableDocument(f"the publisher has no English HTML of it. {_SAVE_IT}")
    raise UnreadableDocument("the publisher knows no act with this number")


def cfr_date(client: httpx.Client, title: str) -> str:
    """The last day for which the title is complete."""
    content = _content(response := _get(client, "/api/versioner/v1/titles.json"))
    try:
        dates = {str(each["number"]): each.get("up_to_date_as_of") for each in response.json()["titles"]}
    except (ValueError, KeyError, TypeError) as error:
        raise Unavailable(
            f"the publisher sent {len(content):,} bytes that are no list of titles. {_SAVE_IT}"
        ) from error
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", date := str(dates.get(title))):
        raise UnreadableDocument(f"the CFR has no title {title} with any text")
    return date


def cfr_part(client: httpx.Client, title: str, part: str, date: str) -> bytes:
    response = _get(client, f"/api/versioner/v1/full/{date}/title-{title}.xml?part={part}")
    if response.status_code == httpx.codes.NOT_FOUND:
        raise UnreadableDocument(f"title {title} of the CFR has no part {part}")
    return _content(response)


def _get(client: httpx.Client, url: str | httpx.URL, headers: dict[str, str] | None = None) -> httpx.Response:
    try:
        response = client.get(url, headers=headers)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = str(error) or type(error).__name__
        raise Unavailable(f"the download from {client.base_url.host} failed ({cause}). {_SAVE_IT}") from error
    if "x-amzn-waf-action" in response.headers or response.status_code == httpx.codes.ACCEPTED:
        raise Unavailable(f"the publisher answers programs with a challenge. {_SAVE_IT}")
    return response


def _content(response: httpx.Response) -> bytes:
    if response.status_code != httpx.codes.OK:
        raise Unavailable(f"the publisher answered {response.status_code} {response.reason_phrase}. {_SAVE_IT}")
    return response.content


def _listed_parts(response: httpx.Response) -> list[httpx.URL]:
    """The act and its annexes, in order. Each is asked of the host that listed it, whatever host its link names."""
    links = html.fromstring(b"<html>" + response.content).iter("a")
    paths = list(dict.fromkeys(response.url.join(link.get("href", "")).raw_path for link in links if link.get("href")))
    numbered = {int(found[1]): path for path in paths if (found := re.search(rb"/DOC_(\d+)$", path))}
    if not paths:
        raise Unavailable(f"the publisher's list of the act's parts is empty. {_SAVE_IT}")
    return [response.url.copy_with(raw_path=path) for path in [numbered[at] for at in sorted(numbered)] or paths]
