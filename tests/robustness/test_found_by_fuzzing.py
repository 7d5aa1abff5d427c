"""What benchmarks/fuzz has found. A slow input is so long here that quadratic time would overrun the cap."""

import resource
import subprocess
import sys

import pytest
from documents.pdf_files import Pdf

from pursuant.documents.document import Source
from pursuant.documents.reading import read_document
from pursuant.language.quantities import find_quantities


def test_turkish_capitals_in_a_quantity():
    assert [(each.value, each.unit) for each in find_quantities("SİX MİNUTES, fıve days")] == [
        (6, "minute"),
        (5, "day"),
    ]


@pytest.mark.parametrize(
    "call",
    [
        "from pursuant.documents.sentences import split_sentences as f; assert list(f('Word ' + '!' * 400_000 + 'x'))",
        "from pursuant.language.parties import resolve_parties as f; f('A-' * 200_000, {'buyer': ['Buyer']})",
    ],
)
def test_an_endless_word(call):
    ended = subprocess.run(
        [sys.executable, "-c", call], preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (20, 20)), check=False
    )
    assert ended.returncode == 0


def test_lists_that_each_open_another_do_not_nest_for_ever():
    passages = read_document(Source("a.txt", b"1. The vendor shall do this:\n" * 200)).passages
    assert len(passages) == 200 and max(len(passage.lead_in) for passage in passages) < 400


@pytest.mark.parametrize("top", [45, 80])
def test_a_plain_heading_at_the_top_of_each_page_is_no_page_number(top):
    pdf = Pdf()
    for number, duty in enumerate(["keep records", "name an officer", "train staff", "report faults"], 56):
        pdf.line(f"Article {number}", top).line(f"Each operator shall {duty}.", 140).page()
    document = read_document(Source("act.pdf", pdf.data()))
    assert [f"Article {number}" in document.text for number in range(56, 60)] == [True] * 4
    assert not any(page.label for page in document.pages)
