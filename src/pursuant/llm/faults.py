"""Puts a server's faults into words, and tells those that end a run from those that cost one answer."""

import re

from pursuant.llm.endpoint import Endpoint
from pursuant.llm.providers import PROVIDERS, SECONDS_TO_DESCRIBE, CallError
from pursuant.llm.settings import LlmSettings
from pursuant.llm.wire import brief
from pursuant.network import network_advice

_UNKNOWN_MODEL = re.compile(r"(invalid|unknown|not a valid) model|model.*(not found|does not exist)", re.IGNORECASE)
_WRONG_KEY = re.compile(r"api.key.(not valid|invalid|expired)|(invalid|incorrect|a valid) api.key", re.IGNORECASE)
_NO_CREDIT = re.compile(r"exceeded your current quota|credit balance", re.IGNORECASE)


def fatal_at_the_start(error: CallError, settings: LlmSettings, endpoint: Endpoint) -> str | None:
    if error.kind == "timeout":
        return f"{endpoint.host} did not answer within {SECONDS_TO_DESCRIBE} seconds."
    # A gateway may have no list of models, and a key may lack the right to read it. The first call will tell.
    lacks_the_model = PROVIDERS[settings.provider].knows_its_models and _UNKNOWN_MODEL.search(error.message)
    if error.kind == "unreachable" or lacks_the_model:
        return fatal_fault(error, settings, endpoint)
    return None


def fatal_fault(error: CallError, settings: LlmSettings, endpoint: Endpoint) -> str | None:
    """Return the message for the user, if no request can succeed."""
    host, variable, reason = endpoint.host, endpoint.key_variable, fault_reason(error, settings, endpoint)
    if error.kind == "unreachable":
        advice = network_advice(error.cause or error, direct=endpoint.local) or "Check that the server is running."
        return f"Cannot connect to {host} ({brief(endpoint.redact(error.message))}). {advice}"
    # Without the server's words, which may hold part of the key. Gemini answers a wrong key with 400.
    if error.status == 401 or (error.status == 400 and _WRONG_KEY.search(error.message)):
        if endpoint.login:
            return f"{host} refused the user and password in its URL (HTTP {error.status})."
        if endpoint.key:
            return f"{host} refused the key in {variable} (HTTP {error.status})."
        return f"{host} wants a key (HTTP {error.status}). {endpoint.key_advice}"
    if error.status == 404 or (error.status == 400 and _UNKNOWN_MODEL.search(error.message)):
        return f"{reason}. Check that it has the model {settings.target}, and that the address is right."
    if 300 <= error.status < 400:
        return f"{host} redirects elsewhere (HTTP {error.status}), and text is not sent on. Give the final address."
    return f"{reason}." if error.status in (402, 403, 405, 407) or _NO_CREDIT.search(error.message) else None


def fault_reason(error: CallError, settings: LlmSettings, endpoint: Endpoint) -> str:
    if error.kind == "timeout":
        return f"{endpoint.host} did not answer within {settings.timeout:g} seconds (see --llm-timeout)"
    if error.kind == "dropped":
        return f"{endpoint.host} dropped the connection"
    message = "" if error.message.lstrip().startswith("<") else brief(endpoint.redact(error.message))
    return f"{endpoint.host} answered HTTP {error.status}" + (f": {message}" if message else "")
