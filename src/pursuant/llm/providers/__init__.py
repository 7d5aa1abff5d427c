"""Lists the providers, and holds a module for each one's SDK. Only the one in use is imported: each takes a second."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:  # The command line reads the table at every start.
    from pursuant.llm.calls import CallOutcome
    from pursuant.llm.endpoint import Endpoint
    from pursuant.llm.protocol import Request

_OLLAMA_PORT = 11434
RETRIES = 2
SECONDS_TO_CONNECT = 4
SECONDS_TO_DESCRIBE = 10

Served = tuple[str, int | None]
"""The model that will answer, and its context size if the server tells."""


@dataclass(frozen=True, slots=True)
class ProviderEntry:
    """All that the rest of `llm` knows of a provider. Nothing there tests a provider's name."""

    label: str
    """What the browser calls it."""
    connection: str
    """The class that implements `Provider`, in the module that has the provider's name."""
    default_url: str
    domain: str
    """The maker's own, which is trusted with the key in `key_variables`."""
    url_variable: str
    key_variables: tuple[str, ...]
    sdk_paths: tuple[str, ...] = ()
    """What its SDK adds to an address. Each is cut from the end of the user's, in turn."""
    default_path: str = ""
    """What its SDK needs after an address that has no path."""
    bare_host_port: int | None = None
    """If set, any host may be given without a scheme, and gets this port if it has none."""
    runs_on_azure: bool = False
    asked_context: int | None = None
    """The context size to ask for, if the client sets it and the server does not."""
    knows_its_models: bool = False
    """Whether "no such model" from `describe` is final. A gateway may just have no list."""
    relayed_models: tuple[str, ...] = ()
    """The endings of the names of models that a server passes on to `domain`."""


PROVIDERS = {
    "openai": ProviderEntry(
        label="OpenAI, or a server like it: Azure, Gemini, Mistral, vLLM",
        connection="OpenAiConnection",
        default_url="https://api.openai.com/v1",
        domain="api.openai.com",
        url_variable="OPENAI_BASE_URL",
        key_variables=("OPENAI_API_KEY",),
        default_path="/v1",
        runs_on_azure=True,
    ),
    "anthropic": ProviderEntry(
        label="Anthropic (Claude)",
        connection="AnthropicConnection",
        default_url="https://api.anthropic.com",
        domain="api.anthropic.com",
        url_variable="ANTHROPIC_BASE_URL",
        key_variables=("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        sdk_paths=("/v1",),
    ),
    "ollama": ProviderEntry(
        label="Ollama",
        connection="OllamaConnection",
        default_url=f"http://127.0.0.1:{_OLLAMA_PORT}",
        domain="ollama.com",
        url_variable="OLLAMA_HOST",
        key_variables=("OLLAMA_API_KEY",),
        sdk_paths=("/api", "/v1"),
        bare_host_port=_OLLAMA_PORT,
        asked_context=16_384,  # Ollama takes memory for all of it, so a model's own limit is too much to ask for.
        knows_its_models=True,
        relayed_models=("-cloud", ":cloud"),
    ),
}
"""By the name in `--llm NAME:MODEL`. To add a provider, write its module and enter it here."""


@dataclass
class CallError(Exception):
    """A call's failure, in the same terms for every SDK, once its retries are used up.

    `llm.faults` decides from it whether the run ends or one answer is lost, and removes credentials from the message.
    """

    kind: Literal["status", "unreachable", "timeout", "dropped"]
    """An HTTP error; no connection; silence for too long; or a connection that broke."""
    message: str = ""
    """The server's words, or the HTTP library's."""
    status: int = 0
    cause: BaseException | None = None
    """Why there was no connection, from which the user gets advice on proxies and certificates."""

    @classmethod
    def from_transport(cls, error: BaseException | None) -> "CallError":
        # By name, since the SDKs use two HTTP libraries with the same exceptions.
        name = type(error).__name__
        if name in ("ConnectError", "ConnectTimeout", "ProxyError"):
            return cls("unreachable", str(error), cause=error)
        return cls("timeout" if "Timeout" in name else "dropped", str(error))


class Provider(Protocol):
    """A connection to one server. `describe` and `send` raise `CallError`, and never an error of the SDK."""

    def __init__(self, endpoint: "Endpoint", timeout: float) -> None:
        """Set up the SDK's client, and send nothing. `timeout` is how many seconds the server may stay silent.

        Take the address, key and headers from `endpoint` alone. Follow no redirect, and use no proxy if it is local.
        """

    def describe(self, model: str) -> Served:
        """Ask the server about the model, and send no text of the user's."""
        ...

    def send(self, model: str, sent: "Request", context_tokens: int) -> "CallOutcome":
        """Make one call, from any thread. A refusal, or an answer that was cut off, is an outcome and no error."""
        ...

    def close(self) -> None: ...
