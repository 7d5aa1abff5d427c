"""Where a provider's calls go, and which credentials go with them."""

import os
import re
from base64 import b64encode
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from pursuant.errors import PursuantError
from pursuant.llm.providers import PROVIDERS, ProviderEntry

KEY_VARIABLE = "PURSUANT_LLM_KEY"

_CALL_PATH = re.compile(r"(/chat/completions|/messages|/api/chat)?/*$")
_AZURE_DOMAINS = (".openai.azure.com", ".cognitiveservices.azure.com", ".services.ai.azure.com", ".openai.azure.us")
_AZURE_DEPLOYMENT = re.compile(r"/openai/deployments/")
_AZURE_ROOT = re.compile(r"(/openai)?(/v1)?(/responses)?")
_SHORTEST_SECRET = 4
_SHORTEST_TOKEN_IN_A_PATH = 16


@dataclass(frozen=True, slots=True, repr=False)
class Endpoint:
    host: str
    """With its port. The only part of the address that may be shown or stored."""
    base_url: str
    query: dict[str, str]
    local: bool
    official: bool
    is_azure: bool
    key_variable: str
    key_advice: str
    """A sentence on where a missing key belongs."""
    key: str | None
    login: str | None
    """The user and password of the URL, encoded for a header."""
    secrets: tuple[str, ...]

    @property
    def sdk_key(self) -> str:
        """Return the key, and never nothing, or the SDK would look for the maker's key by itself."""
        return self.key or "none"

    @property
    def headers(self) -> dict[str, str]:
        if self.login:
            return {"Authorization": f"Basic {self.login}"}
        headers = {} if self.official else {"Authorization": f"Bearer {self.sdk_key}"}
        # Azure's routes by deployment take a key only in this header. An Entra token, which is a JWT, stays a bearer.
        return headers | ({"api-key": self.key} if self.is_azure and self.key and self.key.count(".") != 2 else {})

    def redact(self, message: str) -> str:
        """Remove the credentials from a message, since servers repeat them in their errors."""
        for secret in sorted(self.secrets, key=len, reverse=True):
            message = message.replace(secret, "***")
        return message


def find_endpoint(provider: str, url: str | None, given_key: str | None = None) -> Endpoint:
    """Find the address and its key. A maker's key goes only to the maker, or to the address in the maker's variable."""
    maker = PROVIDERS[provider]
    configured = None if url else os.environ.get(maker.url_variable)
    parts = _split((url or configured or maker.default_url).strip(), maker, "--llm-url" if url else maker.url_variable)
    hostname = parts.hostname or ""
    official = parts.scheme == "https" and f".{hostname}".endswith(f".{maker.domain}")
    variables = maker.key_variables if official or configured else (KEY_VARIABLE,)
    variable = next((name for name in variables if os.environ.get(name, "").strip()), variables[0])
    variable = "the settings" if given_key else variable
    key = (given_key or os.environ.get(variable, "")).strip() or None
    if key and not (key.isascii() and key.isprintable()):
        raise PursuantError(f"The key in {variable} holds a character that no key has. Copy it again.")

    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    login = b64encode(f"{user}:{password}".encode()).decode() if user or password else None
    query = dict(parse_qsl(parts.query))
    tokens = [step for step in parts.path.split("/") if len(step) >= _SHORTEST_TOKEN_IN_A_PATH]
    secrets = [key, login, password or user, parts.password, parts.query, *query.values(), *tokens]
    host = parts.netloc.rpartition("@")[2].lower()
    path = _base_path(parts.path, maker)
    is_azure = maker.runs_on_azure and (hostname.endswith(_AZURE_DOMAINS) or bool(_AZURE_DEPLOYMENT.search(path)))
    if is_azure and _AZURE_ROOT.fullmatch(path):
        path = "/openai/v1"
        query.pop("api-version", None)  # That route refuses the dated versions.
    return Endpoint(
        host=host,
        base_url=f"{parts.scheme}://{host}{path}",
        query=query,
        local=_is_local(hostname),
        official=official,
        is_azure=is_azure,
        key_variable=variable,
        key_advice=f"Set {variable}." if given_key is None else "Enter it in the model's settings.",
        key=key,
        login=login,
        secrets=tuple(secret for secret in secrets if secret and len(secret) >= _SHORTEST_SECRET),
    )


def _split(url: str, maker: ProviderEntry, source: str) -> SplitResult:
    # The message never repeats the URL, which may hold a password.
    wrong = PursuantError(
        f"{source} is not an address like https://HOST:PORT/PATH. Percent-encode any / ? # or @ in a password."
    )
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        port = parts.port
        host = (parts.hostname or "").encode("idna")
    except ValueError:
        raise wrong from None
    if (
        parts.scheme not in ("http", "https")
        or not host
        or re.search(r"[\s\x00-\x1f\x7f]|//.*[/?#].*@", parts.geturl())
    ):
        raise wrong
    if "://" in url:
        return parts
    if maker.bare_host_port:
        return parts if port else parts._replace(netloc=f"{parts.netloc}:{maker.bare_host_port}")
    if not _is_local(parts.hostname or ""):
        raise PursuantError(f"{source} must begin with https:// or http://.")
    return parts


def _base_path(path: str, maker: ProviderEntry) -> str:
    """Turn a server's root, its /v1 or a call's whole address into the path that the provider's SDK wants."""
    path = _CALL_PATH.sub("", path)
    for ending in maker.sdk_paths:
        path = path.removesuffix(ending)
    return path or maker.default_path


def _is_local(hostname: str) -> bool:
    try:
        address = ip_address(hostname)
    except ValueError:
        return hostname == "localhost"
    return address.is_loopback or address.is_unspecified
