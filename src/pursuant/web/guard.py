"""Lets in only the user who started the server, and only from the server's own pages."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from secrets import compare_digest

from fastapi import Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from pursuant.documents.reading import MOST_BYTES

UPLOAD_LIMIT = f"{MOST_BYTES // 10**6} MB"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


@dataclass(frozen=True, slots=True)
class Guard:
    token: str
    port: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/?token={self.token}"

    async def admit(self, request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
        if refusal := self._refusal(request):
            status, why = refusal
            is_api = request.scope["path"].startswith("/api/")
            return JSONResponse({"detail": why}, status) if is_api else PlainTextResponse(why, status)
        response = await proceed(request)
        response.headers.update(_HEADERS)
        is_asset = request.scope["path"].startswith("/static/")
        response.headers["Cache-Control"] = "private, max-age=300" if is_asset else "no-store"
        if self._is_token(request.query_params.get("token")):
            response.set_cookie(self._cookie, self.token, httponly=True, samesite="lax")
        return response

    @property
    def _cookie(self) -> str:
        """Browsers share cookies between ports."""
        return f"pursuant-{self.port}"

    def _refusal(self, request: Request) -> tuple[int, str] | None:
        headers = request.headers
        host, origin = headers.get("host"), headers.get("origin")
        if host not in {f"127.0.0.1:{self.port}", f"localhost:{self.port}"}:
            return 403, f"This server answers only at 127.0.0.1:{self.port}."
        if origin not in {None, f"http://{host}"}:
            return 403, "Requests from other sites are refused."
        sent = [request.query_params.get("token"), headers.get("authorization", "").removeprefix("Bearer ")]
        # A browser adds the cookie unasked, so for a change it counts only from one of our pages.
        if request.method in {"GET", "HEAD"} or origin:
            sent.append(request.cookies.get(self._cookie))
        if not any(map(self._is_token, sent)):
            return 401, "Open the address that `pursuant review` printed, with its token. Each start makes a new one."
        if "transfer-encoding" in headers:
            return 411, "Send the request with a Content-Length."
        if int(headers.get("content-length", 0)) > MOST_BYTES:
            return 413, f"One upload is at most {UPLOAD_LIMIT}. Send the files in several."
        return None

    def _is_token(self, sent: str | None) -> bool:
        return compare_digest((sent or "").encode(errors="replace"), self.token.encode())
