"""A model on a server: how much it can read, and which failures end the run."""

import re
from dataclasses import replace
from hashlib import sha256
from importlib import import_module

from pursuant.errors import PursuantError
from pursuant.models.llm.calls import Outcome, input_tokens
from pursuant.models.llm.endpoint import Endpoint, find_endpoint
from pursuant.models.llm.prompts import estimate_tokens
from pursuant.models.llm.protocol import Answer, Failure, Request
from pursuant.models.llm.providers import SECONDS_TO_DESCRIBE, CallError, Provider, Served
from pursuant.models.llm.settings import LlmSettings
from pursuant.models.llm.store import Store
from pursuant.models.llm.wire import brief, is_about_the_text

_HOSTED_CONTEXT, _UNTOLD_CONTEXT = 128_000, 32_768
_OLLAMA_CONTEXT = 16_384  # Ollama takes memory for all of it, so a model's own limit is too much to ask for.
_FAILURES_IN_A_ROW = 8
_UNKNOWN_MODEL = re.compile(r"(invalid|unknown|not a valid) model|model.*(not found|does not exist)", re.IGNORECASE)
_NO_CREDIT = re.compile(r"exceeded your current quota|credit balance", re.IGNORECASE)


class Server:
    def __init__(self, settings: LlmSettings, endpoint: Endpoint, provider: Provider | None, served: Served) -> None:
        self._settings = settings
        self._endpoint = endpoint
        self._provider = provider
        self._model, told_tokens = served
        self._fatal: str | None = None
        self._recent_failures: list[str] = []
        self.name = f"{settings.provider}:{self._model}"
        self.host = endpoint.host
        self.identity = f"{self.name} {endpoint.base_url}"
        self.destination = _destination(settings, endpoint, self._model)
        self.context_tokens = _context_tokens(settings, endpoint, told_tokens)

    @classmethod
    def connect(cls, settings: LlmSettings, store: Store) -> "Server":
        """Remembers what the server tells, so that a dry run, or a rerun with no server, builds the same prompts."""
        endpoint = find_endpoint(settings.provider, settings.url)
        address = sha256(f"{settings.provider}:{settings.target} {endpoint.base_url}".encode()).hexdigest()
        remembered = store.served(address)
        served = remembered or (settings.target, None)
        if settings.dry_run:
            return cls(settings, endpoint, None, served)
        provider: Provider | None = None
        fatal = None
        if endpoint.official and not endpoint.key:
            fatal = f"{settings.spec} needs a key. Set {endpoint.key_variable}."
        else:
            module = import_module(f"{__package__}.providers.{settings.provider}")
            provider = module.Connection(endpoint, settings.timeout)
            try:
                served = provider.describe(settings.target)
                store.note_served(address, *served)
            except CallError as error:
                fatal = _fatal_at_the_start(error, settings, endpoint)
        server = cls(settings, endpoint, provider, served)
        if fatal and not remembered:
            server.close()
            raise PursuantError(fatal)
        server._fatal = fatal
        return server

    def received(self, request: Request) -> None:
        return None

    def send(self, request: Request) -> Outcome:
        if self._fatal or not self._provider:
            raise PursuantError(self._fatal or "The connection to the model is closed.")
        if len(failures := self._recent_failures) >= _FAILURES_IN_A_ROW:
            return Outcome(Failure(f"not sent, after {_FAILURES_IN_A_ROW} failures in a row: {failures[0]}"))
        try:
            outcome = self._provider.send(self._model, request, self.context_tokens)
        except CallError as error:
            if fatal := _fatal(error, self._settings, self._endpoint):
                self._fatal = fatal
                raise PursuantError(fatal) from None
            outcome = Outcome(Failure(_reason(error, self._settings, self._endpoint)))
        if isinstance(outcome.reply, Answer):
            self._recent_failures = []
            # Not every server counts, and the budget must hold all the same.
            return replace(
                outcome,
                input_tokens=outcome.input_tokens or input_tokens(request),
                output_tokens=outcome.output_tokens or estimate_tokens(outcome.reply.text),
            )
        if not is_about_the_text(outcome.reply.reason):
            self._recent_failures.append(outcome.reply.reason)
        return outcome

    def finish(self) -> list[str]:
        return ["Failed calls are not cached: run the same command to try them again."] if self._recent_failures else []

    def close(self) -> None:
        provider, self._provider = self._provider, None
        if provider:
            provider.close()


def _context_tokens(settings: LlmSettings, endpoint: Endpoint, told: int | None) -> int:
    if settings.provider == "ollama":
        wanted = settings.context_tokens or _OLLAMA_CONTEXT
    else:
        wanted = settings.context_tokens or told or (_HOSTED_CONTEXT if endpoint.official else _UNTOLD_CONTEXT)
    return min(wanted, told or wanted)


def _destination(settings: LlmSettings, endpoint: Endpoint, model: str) -> str:
    sentence = f"Text goes to {model} at {endpoint.host}"
    if settings.provider == "ollama" and model.endswith(("-cloud", ":cloud")) and not endpoint.official:
        sentence += ", which passes it on to ollama.com"
    elif endpoint.local:
        sentence += ", on this machine"
    elif endpoint.base_url.startswith("http:"):
        sentence += ", unencrypted"
    return f"{sentence}." if model == settings.target else f"{sentence}. That server has no model {settings.target}."


def _fatal_at_the_start(error: CallError, settings: LlmSettings, endpoint: Endpoint) -> str | None:
    if error.kind == "timeout":
        return f"{endpoint.host} did not answer within {SECONDS_TO_DESCRIBE} seconds."
    # A gateway may have no list of models, and a key may lack the right to read it. The first call will tell.
    if error.kind == "unreachable" or (settings.provider == "ollama" and _UNKNOWN_MODEL.search(error.message)):
        return _fatal(error, settings, endpoint)
    return None


def _fatal(error: CallError, settings: LlmSettings, endpoint: Endpoint) -> str | None:
    """The message for the user, if no request can succeed."""
    host, variable, reason = endpoint.host, endpoint.key_variable, _reason(error, settings, endpoint)
    if error.kind == "unreachable":
        return f"Cannot connect to {host} ({brief(endpoint.redact(error.message))}). Check that the server is running."
    if error.status == 401:  # Without the server's words, which may hold part of the key.
        if endpoint.login:
            return f"{host} refused the user and password in its URL (HTTP 401)."
        if endpoint.key:
            return f"{host} refused the key in {variable} (HTTP 401)."
        return f"{host} wants a key (HTTP 401). Set {variable}."
    if error.status == 404 or (error.status == 400 and _UNKNOWN_MODEL.search(error.message)):
        return f"{reason}. Check that it has the model {settings.target}, and that the address is right."
    if 300 <= error.status < 400:
        return f"{host} redirects elsewhere (HTTP {error.status}), and text is not sent on. Give the final address."
    return f"{reason}." if error.status in (402, 403, 405, 407) or _NO_CREDIT.search(error.message) else None


def _reason(error: CallError, settings: LlmSettings, endpoint: Endpoint) -> str:
    if error.kind == "timeout":
        return f"{endpoint.host} did not answer within {settings.timeout:g} seconds (see --llm-timeout)"
    if error.kind == "dropped":
        return f"{endpoint.host} dropped the connection"
    message = "" if error.message.lstrip().startswith("<") else brief(endpoint.redact(error.message))
    return f"{endpoint.host} answered HTTP {error.status}" + (f": {message}" if message else "")
