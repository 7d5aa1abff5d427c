"""Ollama's own protocol, the only one in which its context size can be set."""

import time
from typing import Any

import httpx
import ollama

from pursuant.models.llm.calls import Outcome
from pursuant.models.llm.endpoint import Endpoint
from pursuant.models.llm.protocol import Request
from pursuant.models.llm.providers import RETRIES, SECONDS_TO_CONNECT, SECONDS_TO_DESCRIBE, CallError, Served
from pursuant.models.llm.wire import CUT_OFF, chat_messages, dig, error_message, outcome_of, parsed, token_count

_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 60


class Connection:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        self._timeout = timeout
        # The SDK's `chat` cannot forbid truncation, and its errors drop Retry-After, so use its HTTP client.
        self._http: httpx.Client = ollama.Client(
            endpoint.base_url,
            headers={"Authorization": f"Bearer {endpoint.sdk_key}", **endpoint.headers},
            params=endpoint.query,
            follow_redirects=False,
            trust_env=not endpoint.local,
        )._client

    def describe(self, model: str) -> Served:
        facts = dig(self._post("/api/show", {"model": model}, SECONDS_TO_DESCRIBE, retries=0), "model_info")
        return model, token_count(dig(facts, f"{dig(facts, 'general.architecture')}.context_length"))

    def send(self, model: str, sent: Request, context_tokens: int) -> Outcome:
        request = {
            "model": model,
            "messages": chat_messages(sent),
            "format": sent.schema,
            "options": {"num_ctx": context_tokens, "num_predict": sent.max_tokens, "temperature": 0},
            "stream": False,
            "truncate": False,
            "shift": False,
        }
        body = self._post("/api/chat", request, self._timeout, RETRIES)
        return outcome_of(
            dig(body, "message", "content"),
            CUT_OFF if dig(body, "done_reason") == "length" or dig(body, "done") is False else None,
            dig(body, "prompt_eval_count"),
            dig(body, "eval_count"),
        )

    def close(self) -> None:
        self._http.close()

    def _post(self, path: str, body: dict[str, Any], seconds: float, retries: int) -> Any:
        """Retries as the other makers' SDKs do. Ollama's has no retries."""
        pause = _FIRST_PAUSE * 2 ** (RETRIES - retries)
        try:
            response = self._http.post(path, json=body, timeout=httpx.Timeout(seconds, connect=SECONDS_TO_CONNECT))
        except httpx.RequestError as error:
            if not retries:
                raise CallError.from_transport(error) from None
        else:
            if response.is_success:
                return parsed(response.text)
            if not retries or not (response.status_code == 429 or response.is_server_error):
                raise CallError("status", error_message(parsed(response.text)), response.status_code)
            if (asked := response.headers.get("Retry-After", "")).isdecimal():
                pause = min(int(asked), _LONGEST_PAUSE)
        time.sleep(pause)
        return self._post(path, body, seconds, retries - 1)
