"""Answers that a browser saves as a file."""

import re
from urllib.parse import quote

from fastapi import Response

from pursuant.reports.formats import Format


def download(content: bytes, name: str, format: Format) -> Response:
    stem = re.sub(r"\W+", "-", re.sub(r"\.[a-z]{2,4}$", "", name)).strip("-")[:80] or "report"
    disposition = f"attachment; filename*=UTF-8''{quote(stem + format.extension)}"
    return Response(content, media_type=format.media_type, headers={"Content-Disposition": disposition})
