"""Fills the templates. Whatever a user or a document says stays text."""

from functools import cache
from operator import contains

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pursuant.documents.bundles import is_bundle
from pursuant.documents.file_types import accepted_suffixes
from pursuant.documents.reading import MOST_BYTES
from pursuant.language.file_names import ANNEX_WORDS
from pursuant.language.printing import counted, printable
from pursuant.language.sides import USUAL_SIDES
from pursuant.reports import wording
from pursuant.reports.formats import FORMATS
from pursuant.reports.reading_order import ordered_evidence
from pursuant.rulebooks.importers.stances import MEANINGS
from pursuant.web.guard import UPLOAD_LIMIT
from pursuant.web.messages import for_browser
from pursuant.web.pages.document import tone_of
from pursuant.web.pages.labels import SIGNS, STATES, classes_of, headings_of, label_of, link, sign_of, spoken


def page(name: str, status: int = 200, /, **values: object) -> HTMLResponse:
    return HTMLResponse(_environment().get_template(f"{name}.html.jinja").render(values), status)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("pursuant.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: value if isinstance(value, Markup) else printable(str(value)),
    )
    environment.globals.update(wording=wording, counted=counted, link=link, SIGNS=SIGNS, STATES=STATES)
    environment.globals.update(label_of=label_of, FORMATS=FORMATS, UPLOAD_LIMIT=UPLOAD_LIMIT, MOST_BYTES=MOST_BYTES)
    environment.globals.update(ordered_evidence=ordered_evidence, tone_of=tone_of, classes_of=classes_of, spoken=spoken)
    environment.globals.update(
        sign_of=sign_of, headings_of=headings_of, SUFFIXES=accepted_suffixes(), MEANINGS=MEANINGS
    )
    environment.globals.update(
        BUNDLES=[each for each in accepted_suffixes() if is_bundle(f"a{each}")],
        ANNEX_WORDS=sorted(ANNEX_WORDS),
        USUAL_SIDES=USUAL_SIDES,
    )
    environment.filters["said"] = for_browser
    environment.tests["contains"] = contains
    environment.filters["lines"] = lambda text: Markup("\n").join(map(printable, text.splitlines()))
    return environment
