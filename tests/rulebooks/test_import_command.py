import pytest

from pursuant.rulebooks.loading import load_rulebook


@pytest.fixture(autouse=True)
def checklist(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Vendor checks.csv").write_text("Ref;Wortlaut\n1.10;The vendor deletes our data.\n")


def run(cli, *options):
    return cli("rulebook", "import", "Vendor checks.csv", "-o", "out.yaml", *options)


def test_it_writes_a_rulebook_that_loads(cli):
    result = run(cli, "--column", "text=Wortlaut")
    assert (result.returncode, result.stdout) == (0, "")
    assert 'text from "Wortlaut" (B)' in result.stderr
    content = load_rulebook("out.yaml").content
    assert (content.id, content.requirements[0].id) == ("vendor-checks", "1.10")


@pytest.mark.parametrize(
    ("options", "message"),
    [([], "row 1: no column of requirement text"), (["--column", "B"], "names no field"), (["--sheet", "x"], "sheets")],
)
def test_a_refusal_writes_nothing(cli, tmp_path, options, message):
    result = run(cli, *options)
    assert result.returncode == 2
    assert message in result.stderr
    assert not (tmp_path / "out.yaml").exists()


def test_a_missing_file(cli):
    result = cli("rulebook", "import", "absent.csv", "-o", "out.yaml")
    assert result.returncode == 2
    assert "absent.csv: cannot be read" in result.stderr


def test_it_replaces_only_by_force_and_names_older_examples(cli, tmp_path):
    (tmp_path / "out.yaml").write_text("mine")
    (tmp_path / "out.examples.yaml").write_text("format: 1\nexamples: [{text: Old., satisfied: gone}]")
    assert run(cli, "--column", "text=B").returncode == 2
    assert (tmp_path / "out.yaml").read_text() == "mine"
    warnings = run(cli, "--column", "text=B", "--force").stderr
    assert "out.examples.yaml was there before" in warnings
    assert 'cannot be used yet. out.examples.yaml, line 2: no requirement has the id "gone"' in warnings
