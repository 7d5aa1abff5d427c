import json

import numpy as np
import pytest
import yaml

from pursuant.errors import RulebookError
from pursuant.models.encoder import LazyEncoder
from pursuant.models.heads import load_heads
from pursuant.models.vector_cache import CachedEncoder, cached_bytes, trim
from pursuant.rulebooks.loading import load_rulebook
from pursuant.training.evaluation.folds import assign_folds

# The labels mean something that the requirement's text does not say, so only learning can find it.
RULES = {"format": 1, "id": "rules", "requirements": [{"id": "rule-7", "text": "Rule seven.", "aliases": "set:seven"}]}
ANIMALS = ["dogs", "cats", "horses", "parrots", "rabbits", "ferrets", "goats", "lizards"]
FILLER = ["Rent is due monthly.", "The tenant pays for water.", "Keys are handed over at noon.", "Smoking is banned."]


def labelled(number):
    sentences = [*FILLER[number % 4 :], *FILLER[: number % 4], f"This is lease number {number}."]
    text = " ".join([*sentences, "The tenant may keep things such as bicycles in the flat."])
    if number % 2:
        return {"id": f"lease-{number}", "text": text, "segments": [], "verdicts": {"seven": "unaddressed"}}
    clause = f"The tenant may keep pets such as {ANIMALS[number // 2 % 8]} in the flat."
    segment = {"start": len(text) + 1, "end": len(text) + 1 + len(clause), "labels": ["seven"]}
    return {
        "id": f"lease-{number}",
        "text": f"{text} {clause}",
        "segments": [segment],
        "verdicts": {"seven": "satisfied"},
    }


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rules.yaml").write_text(yaml.safe_dump(RULES))
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / "documents.jsonl").write_text("\n".join(json.dumps(labelled(n)) for n in range(32)))
    return tmp_path


def scores(cli, *arguments):
    return json.loads(cli("eval", "set", "--format", "json", *arguments).stdout)


def test_learning_beats_the_baseline_on_documents_that_it_did_not_see(cli, folder):
    before, after = scores(cli, "-r", "rules.yaml"), scores(cli, "-r", "rules.yaml", "--folds", 4)
    assert before["accuracy"] < 0.7 and before["majority_accuracy"] == 0.5
    assert (after["accuracy"], after["evidence_recall"], after["verdicts"]["satisfied"]["f1"]) == (1, 1, 1)


def test_learn_writes_the_same_plain_arrays_each_time(cli, folder):
    for name in ("a", "b"):
        assert cli("learn", "set", "-r", "rules.yaml", "-o", f"{name}.yaml").returncode == 0
    first, second = (np.load(f"{name}.weights.npz", allow_pickle=False) for name in "ab")
    assert all(np.array_equal(first[key], second[key]) for key in first)
    done = cli("eval", "set", "-r", "a.yaml")
    assert "1.000" in done.stdout
    assert "use --folds" in done.stderr


def test_an_edited_requirement_never_runs_on_stale_weights(cli, folder):
    cli("learn", "set", "-r", "rules.yaml")
    assert load_heads(load_rulebook("rules.yaml"), LazyEncoder()).by_id.keys() == {"rule-7"}
    (folder / "rules.yaml").write_text(yaml.safe_dump(RULES).replace("Rule seven", "Rule eight"))
    assert load_heads(load_rulebook("rules.yaml"), LazyEncoder()).by_id == {}


def test_weights_are_never_unpickled(folder):
    np.savez("rules.weights.npz", format=np.array([{"run": "me"}], dtype=object))
    with pytest.raises(RulebookError, match="damaged"):
        load_heads(load_rulebook("rules.yaml"), LazyEncoder())


def test_weights_from_a_newer_release_are_refused(folder):
    np.savez("rules.weights.npz", format=np.array(99))
    with pytest.raises(RulebookError, match="newer"):
        load_heads(load_rulebook("rules.yaml"), LazyEncoder())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("not json", "line 1: not valid JSON"),
        ('{"id": 1}', "line 1: text"),
        ('[{"id": 1, "text": "Short."}]', "line 1: each line holds one object"),
        ('{"id": 1, "text": " "}', "line 1: the text is empty"),
        ('{"id": 1, "text": "Short.", "segments": [{"start": 0, "end": 99}]}', "outside the text"),
        ('{"id": 1, "text": "Short.", "verdicts": {"eight": "satisfied"}}', "names a requirement"),
    ],
)
def test_bad_labels_get_the_line_and_the_cause(cli, folder, line, message):
    (folder / "bad.jsonl").write_text(line)
    done = cli("learn", "bad.jsonl", "-r", "rules.yaml", "-o", "out.yaml")
    assert (done.returncode, message in done.stderr, (folder / "out.yaml").exists()) == (2, True, False)


def test_learn_overwrites_no_rulebook_unasked(cli, folder):
    (folder / "mine.yaml").write_text("mine")
    assert cli("learn", "set", "-r", "rules.yaml", "-o", "mine.yaml").returncode == 2
    assert cli("learn", "set", "-r", "rules.yaml", "-o", "rules.yaml", "--force").returncode == 2
    assert (folder / "mine.yaml").read_text() == "mine"


def test_learn_overwrites_no_weights_of_another_rulebook_unasked(cli, folder):
    (folder / "mine.weights.npz").write_text("mine")
    assert cli("learn", "set", "-r", "rules.yaml", "-o", "mine.yml").returncode == 2
    assert (folder / "mine.weights.npz").read_text() == "mine"


def test_eval_says_when_there_is_nothing_to_score(cli, folder):
    (folder / "bare.jsonl").write_text(json.dumps(labelled(0) | {"verdicts": {}}))
    assert "No document has a verdict" in cli("eval", "bare.jsonl", "-r", "rules.yaml").stderr
    assert "has no documents.jsonl" in cli("eval", ".", "-r", "rules.yaml").stderr


def test_documents_of_one_name_share_a_fold():
    folds = assign_folds(["a", "b", "a", "c", "d"], 2)
    assert folds[0] == folds[2]
    assert set(folds) == {0, 1}


def test_a_vector_depends_on_its_own_text_alone_and_survives_the_cache(empty_cache):
    alone = LazyEncoder().encode(FILLER[:1])
    cached = CachedEncoder(LazyEncoder())
    fresh, again = cached.encode(FILLER), cached.encode(FILLER)
    assert np.array_equal(alone[0], fresh[0])
    assert np.array_equal(fresh, again)
    assert cached_bytes() > 0
    trim(0)
    assert cached_bytes() == 0
