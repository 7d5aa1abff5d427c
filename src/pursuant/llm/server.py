"""A model on a server: how much it can read, and which failures end the run."""

import re
from dataclasses import replace
from hashlib import sha256
from importlib import import_module

from pursuant.errors import PursuantError
from pursuant.llm.calls import CallOutcome, input_tokens
from pursuant.llm.endpoint import Endpoint, find_endpoint
from pursuant.llm.faults import fatal_at_the_start, fatal_fault, fault_reason
from pursuant.llm.prompts import estimate_tokens
from pursuant.llm.protocol import Answer, Failure, Request
from pursuant.llm.providers import PROVIDERS, CallError, Provider, Served
from pursuant.llm.settings import LlmSettings
from pursuant.llm.store import Store
from pursuant.llm.wire import brief, is_about_the_text, is_limit_too_high
from pursuant.network import network_advice

_HOSTED_CONTEXT, _UNTOLD_CONTEXT = 128_000, 32_768
_FAILURES_IN_A_ROW = 8


class Server:
    """A model on a server. What that tells of it is remembered, so that an offline rerun builds the same prompts."""

    def __init__(self, settings: LlmSettings, store: Store) -> None:
        self._settings = settings
        self._endpoint = endpoint = find_endpoint(settings.provider, settings.url, settings.key)
        self._provider: Provider | None = None
        self._fatal: str | None = None
        self._recent_failures: list[str] = []
        self._worth_retrying = False

        address = sha256(f"{settings.provider}:{settings.target} {endpoint.base_url}".encode()).hexdigest()
        try:
            if not settings.dry_run:
                store.note_served(address, *(self._connect() or store.served(address) or (settings.target, None)))
        except PursuantError as problem:
            self.close()
            if not store.served(address):
                raise
            self._fatal = str(problem)  # Raised only if the cache cannot answer.
        self._model, told_tokens = store.served(address) or (settings.target, None)
        self.name = f"{settings.provider}:{self._model}"
        self.host = endpoint.host
        self.identity = f"{self.name} {endpoint.base_url}"
        self.destination = _destination(settings, endpoint, self._model)
        self.context_tokens = _context_tokens(settings, endpoint, told_tokens)
        is_known = told_tokens or settings.context_tokens or PROVIDERS[settings.provider].asked_context
        self.most_tokens = self.context_tokens if is_known else _HOSTED_CONTEXT
        self.most_output_tokens: int | None = None

    def received(self, request: Request) -> None:
        return None

    def send(self, request: Request) -> CallOutcome:
        if self._fatal or not self._provider:
            raise PursuantError(self._fatal or "The connection to the model is closed.")
        if len(failures := self._recent_failures) >= _FAILURES_IN_A_ROW:
            return CallOutcome(Failure(f"not sent, after {_FAILURES_IN_A_ROW} failures in a row: {failures[0]}"))
        try:
            outcome = self._send_within_limit(self._provider, request)
        except CallError as error:
            if fatal := fatal_fault(error, self._settings, self._endpoint):
                self._fatal = fatal
                raise PursuantError(fatal) from None
            outcome = CallOutcome(Failure(fault_reason(error, self._settings, self._endpoint)))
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
            self._worth_retrying = True
        return outcome

    def finish(self) -> list[str]:
        return ["Failed calls are not cached: run the same command to try them again."] if self._worth_retrying else []

    def close(self) -> None:
        provider, self._provider = self._provider, None
        if provider:
            provider.close()

    def _send_within_limit(self, provider: Provider, request: Request) -> CallOutcome:
        """Send a request, and again with less room for thinking while the server finds its limit too high."""
        most = self.most_output_tokens or request.limit
        while True:
            request = replace(request, spare_tokens=max(min(most, request.limit) - request.max_tokens, 0))
            try:
                return provider.send(self._model, request, self.context_tokens)
            except CallError as error:
                if not request.spare_tokens or error.status not in (400, 422) or not is_limit_too_high(error.message):
                    raise
                # The message usually names the most that the model takes.
                named = [int(number) for number in re.findall(r"\b\d{4,7}\b", error.message.replace(",", ""))]
                most = max((each for each in named if each < request.limit), default=request.max_tokens)
                if not is_about_the_text(error.message):
                    self.most_output_tokens = most

    def _connect(self) -> Served | None:
        settings, endpoint = self._settings, self._endpoint
        if endpoint.official and not endpoint.key:
            raise PursuantError(f"{settings.spec} needs a key. {endpoint.key_advice}")
        module = import_module(f"{__package__}.providers.{settings.provider}")
        connection: type[Provider] = getattr(module, PROVIDERS[settings.provider].connection)
        try:
            self._provider = provider = connection(endpoint, settings.timeout)
        except Exception as error:  # Each HTTP library has its own errors for a bad host, proxy or certificate file.
            cause = network_advice(error, direct=endpoint.local) or f"{brief(endpoint.redact(str(error)))}."
            raise PursuantError(f"Cannot set up a connection to {endpoint.host}. {cause}") from None
        try:
            told: Served = provider.describe(settings.target)
        except CallError as error:
            if fatal := fatal_at_the_start(error, settings, endpoint):
                raise PursuantError(fatal) from None
            return None
        return told


def _context_tokens(settings: LlmSettings, endpoint: Endpoint, told: int | None) -> int:
    assumed = _HOSTED_CONTEXT if endpoint.official else _UNTOLD_CONTEXT
    wanted = settings.context_tokens or PROVIDERS[settings.provider].asked_context or told or assumed
    return min(wanted, told or wanted)


def _destination(settings: LlmSettings, endpoint: Endpoint, model: str) -> str:
    maker, sentence = PROVIDERS[settings.provider], f"Text goes to {model} at {endpoint.host}"
    if model.endswith(maker.relayed_models) and not endpoint.official:
        sentence += f", which passes it on to {maker.domain}"
    elif endpoint.local:
        sentence += ", on this machine"
    elif endpoint.base_url.startswith("http:"):
        sentence += ", unencrypted"
    return f"{sentence}." if model == settings.target else f"{sentence}. That server has no model {settings.target}."
