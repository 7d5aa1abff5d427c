"""Past a limit, the refusal names it, within a cap on memory and on processor time."""

import io
import os
import resource
import zipfile

import pypdfium2
import pytest
from run_fakes import pursuant

HEAD = "format: 1\nid: big\n"
ALIASES = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
RULEBOOKS = {
    "25 MB": lambda: HEAD + "#" * 25_000_000,
    "30 levels": lambda: HEAD + "requirements: " + "[" * 200_000,
    "nested deeper": lambda: HEAD + "requirements: &a [*a]",
    "2,000,000 values": lambda: f"{HEAD}a0: &a0 x\n{ALIASES}",
    "aliases expanded": lambda: f"{HEAD}a: &a {'x' * 1_000_000}\nb: [{'*a, ' * 9_000}]",
    "5,000": lambda: HEAD + "requirements:\n" + "".join(f"- {{id: r{n}, text: Do it.}}\n" for n in range(5_001)),
}


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (1_000_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    """Each of these threads reserves memory, and a large machine starts many."""
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")


def blank_pdf(pages):
    document, file = pypdfium2.PdfDocument.new(), io.BytesIO()
    for _ in range(pages):
        document.new_page(100, 100).close()
    document.save(file)
    return file.getvalue()


def zip_bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", b" " * 70_000_000)
    return file.getvalue()


@pytest.mark.parametrize("limit", RULEBOOKS)
def test_a_rulebook_past_a_limit(tmp_path, limit):
    (path := tmp_path / "big.yaml").write_text(RULEBOOKS[limit]())
    ended = pursuant("audit", path, "-r", path, preexec_fn=capped)
    assert ended.returncode == 2
    assert limit in ended.stderr and ended.stderr.count("\n") == 1


def test_documents_past_a_limit_cost_only_themselves(tmp_path):
    files = {
        "pages.pdf": (blank_pdf(3_001), "3,000"),
        "bomb.docx": (zip_bomb(), "64 MB"),
        "long.txt": (b"word " * 2_000_001, "10,000,000 characters"),
        "items.md": (b"- a\n" * 200_002, "200,000 paragraphs"),
        "tags.html": (b"<b>" * 2_000_001, "2,000,000 tags"),
        "huge.pdf": (b"", "200 MB"),
    }
    for name, (data, _) in files.items():
        (tmp_path / name).write_bytes(data)
    os.truncate(tmp_path / "huge.pdf", 5_000_000_000)
    os.mkfifo(tmp_path / "pipe.txt")
    (tmp_path / "deep.html").write_text("<div>" * 5_000 + "The Recipient shall keep it secret.")
    (tmp_path / "sound.txt").write_text("The Recipient shall keep it secret.")
    ended = pursuant("audit", tmp_path, "-r", "nda", "--format", "jsonl", "--jobs", 1, preexec_fn=capped)
    errors = [line for line in ended.stderr.splitlines() if line.startswith("Error")]
    for name, (_, limit) in (files | {"pipe.txt": (b"", "a pipe")}).items():
        assert any(name in line and limit in line for line in errors), ended.stderr
    assert ended.returncode == 3 and len(errors) == len(files) + 1 and len(ended.stdout.splitlines()) == 10
