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


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_have_the_options_that_are_shown(page):
    reference = dict(re.findall(r"## `pursuant (.+?)`\n(.+?)```\n", read("docs/commands.md"), re.DOTALL))
    for line in re.findall(r"(?:^|`)pursuant ([a-z][^`#\n]*)", page.read_text(encoding="utf-8"), re.MULTILINE):
        first, *rest = line.split()
        known = reference.get(" ".join([first, *rest[:1]])) or reference[first]
        for option in re.findall(r"(?<= )--?[a-z][a-z-]*", line):
            assert re.search(rf" {option}[ ,]", known), line


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read("README.md")] == []


def test_the_map_of_the_papers_names_what_exists():
    section = read("docs/architecture.md").split("## From the papers")[1].split("\n## ")[0]
    tables = [re.findall(r"`([\w.]+)`", table) for table in section.split("\n\n")[1:] if "`" in table]
    assert len(tables) == 2
    for package, *names in tables:
        for name in names:
            assert pkgutil.resolve_name(name if name.startswith("pursuant.") else f"{package}.{name}")


def test_the_call_path_names_what_exists():
    section = read("docs/architecture.md").split("## One call path")[1].split("\n## ")[0]
    names = re.findall(r"`(\w+\.[\w.]+)`", section)
    assert names and all(pkgutil.resolve_name(f"pursuant.{name}") for name in names)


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
