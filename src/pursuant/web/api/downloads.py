"""Answers that a browser saves as a file."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from fastapi import Response

from pursuant.reports.formats import Format

_LONGEST_WARNING = 300  # Clients refuse long headers.


def download(content: bytes, name: str, format: Format, warnings: Iterable[str] = ()) -> Response:
    """Answer with a file, and a percent-encoded `Pursuant-Warning` header for each warning."""
    stem = re.sub(r"\W+", "-", re.sub(r"\.[a-z]{2,4}$", "", name)).strip("-")[:80] or "report"
    disposition = f"attachment; filename*=UTF-8''{quote(stem + format.extension)}"
    response = Response(content, media_type=format.media_type, headers={"Content-Disposition": disposition})
    for warning in warnings:
        response.headers.append("Pursuant-Warning", quote(warning[:_LONGEST_WARNING]))
    return response
