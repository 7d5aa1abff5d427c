import io
import json
import sys
from types import SimpleNamespace

import numpy as np
import pytest

UNTRAINED = ["blend", "bm25", "cosine", "ppr", "leiden", "heat", "bfs", "spectral"]
PASSAGES = ["We will report any data breach to you at once.", "The Irish courts decide each dispute – “finally”."]


@pytest.fixture
def passages(tmp_path):
    path = tmp_path / "passages.txt"
    path.write_text("\n\n".join(PASSAGES), encoding="utf-8")
    return path


@pytest.fixture
def match(cli, passages):
    def run(rulebook, *options):
        done = cli("match", passages, "-r", rulebook, "--format", "json", *options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["results"]

    return run


def ids(result):
    return [each["requirement"] for each in result["matches"]]


@pytest.mark.parametrize("method", UNTRAINED)
def test_each_method_ranks_whatever_the_order_of_requirements(method, match, write_rulebook, rules):
    results = match(write_rulebook(rules), "--method", method, "--top", 4)
    assert [(result["line"], result["text"]) for result in results] == [(1, PASSAGES[0]), (3, PASSAGES[1])]
    assert [(ids(result)[0], len(ids(result))) for result in results] == [("breach", 4), ("courts", 4)]
    assert match(write_rulebook(rules[::-1]), "--method", method, "--top", 4) == results


@pytest.mark.parametrize("method", UNTRAINED)
@pytest.mark.parametrize("size", [1, 2])
def test_tiny_rulebooks_of_duplicates_with_settings_too_large(method, size, match, write_rulebook):
    twins = [{"id": name, "text": "Breaches are reported."} for name in "ba"[:size]]
    result, _ = match(write_rulebook(twins, graph={"neighbours": 9, "eigenvectors": 9}), "--method", method, "--top", 9)
    assert sorted(ids(result)) == sorted("ba"[:size])
    assert np.isfinite([each["score"] for each in result["matches"]]).all()


def test_learned_needs_learn_and_then_uses_the_labels(cli, match, passages, write_rulebook, rules, jargon_data):
    path = write_rulebook(rules)
    refused = cli("match", passages, "-r", path, "--method", "learned")
    assert (refused.returncode, "Run `pursuant learn`" in refused.stderr) == (2, True)
    learned = path.with_name("learned.yaml")
    assert cli("learn", jargon_data, "-r", path, "-o", learned).returncode == 0
    passages.write_text("The office in Cork uses the green slip.\nThe office in Cork uses the amber flag.")
    for method in ("learned", "blend"):
        results = match(learned, "--method", method, "--top", 6)
        assert [(ids(result)[0], len(ids(result))) for result in results] == [("invoices", 6), ("breach", 6)]


def test_spectral_lists_what_reaches_the_thresholds_unless_top_is_given(match, write_rulebook, rules):
    path = write_rulebook(rules, graph={"thresholds": {"Incidents": 0.3, "Money": 0.9, "Disputes": 0.9}})
    assert [ids(result) for result in match(path, "--method", "spectral")] == [["breach", "forensics"], []]
    assert len(ids(match(path, "--method", "spectral", "--top", 3)[1])) == 3


def test_a_built_in_rulebook_reads_a_long_passage_to_its_end(match, passages):
    passages.write_text("It was a year like any other. " * 80 + "Our gross Scope 1 emissions were 41,000 tonnes CO2e.")
    assert "E1-6" in ids(match("esrs", "--top", 2)[0])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows_gives_the_same(encoding, match, passages, write_rulebook, rules):
    clean = match(write_rulebook(rules))
    passages.write_bytes("\r\n \r\n".join(PASSAGES).encode(encoding))
    assert match(write_rulebook(rules)) == clean


def test_standard_input_cannot_drive_the_terminal(cli, monkeypatch, write_rulebook, rules):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"A data breach \x1b[2J is reported.\n???")))
    shown = cli("match", "-", "-r", write_rulebook(rules), "--top", 1).stdout
    assert "\x1b" not in shown
    assert "The vendor tells us" in shown
    assert "Line 2: ???" in shown


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b" \n", "no passages"),
        ("a.txt", b"\0\1\2", "plain text"),
        ("a.pdf", b"%PDF", "use `audit`"),
        ("a.rtf", rb"{\rtf1 Fees}", "use `audit`"),
    ],
)
def test_a_file_with_no_passages_gets_a_message(name, content, cause, cli, tmp_path):
    assert "cannot be read" in cli("match", tmp_path / name, "-r", "nda").stderr
    (tmp_path / name).write_bytes(content)
    done = cli("match", tmp_path / name, "-r", "nda")
    assert (done.returncode, cause in done.stderr) == (2, True)


@pytest.mark.parametrize("options", [("--encoder", "some/model"), ("--method", "cross-encoder")])
def test_torch_models_name_the_extra(options, cli, passages, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    done = cli("match", passages, "-r", "nda", *options)
    assert (done.returncode, "pursuant[torch]" in done.stderr) == (2, True)


def test_torch_models_decide_the_ranking(match, monkeypatch, write_rulebook, rules):
    def model(name, model_kwargs):
        assert model_kwargs == {"use_safetensors": True}
        return SimpleNamespace(
            encode=lambda texts, **_: [[1, 0] if "Prices" in text or text in PASSAGES else [0, 1] for text in texts],
            predict=lambda pairs, **_: ["mediation" in query for query, _ in pairs],
        )

    library = SimpleNamespace(SentenceTransformer=model, CrossEncoder=model)
    monkeypatch.setitem(sys.modules, "sentence_transformers", library)
    path = write_rulebook(rules)
    assert ids(match(path, "--encoder", "some/model", "--method", "cosine")[0])[0] == "prices"
    assert ids(match(path, "--method", "cross-encoder")[0])[0] == "mediation"
