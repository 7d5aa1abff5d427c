import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_command_reference_is_current():
    script = ROOT / "scripts" / "command_reference.py"
    printed = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True).stdout
    assert read("docs/commands.md") == printed, "Run `make reference`."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read("README.md")] == []


def test_the_map_of_the_papers_names_what_exists():
    section = read("docs/architecture.md").split("## From the papers")[1].split("\n## ")[0]
    tables = [re.findall(r"`([\w.]+)`", table) for table in section.split("\n\n")[1:] if "`" in table]
    assert len(tables) == 2
    for package, *names in tables:
        for name in names:
            assert pkgutil.resolve_name(name if name.startswith("pursuant.") else f"{package}.{name}")


@pytest.fixture
def beside_the_examples(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)


def test_the_python_example_runs(beside_the_examples, capsys):
    exec(re.search(r"```python\n(.*?)```", read("docs/api.md"), re.DOTALL)[1], {})
    printed = capsys.readouterr().out
    assert "ten business days" in printed
    assert "'33'" in printed
    assert Path("gaps.xlsx").exists()
