import numpy as np
import pytest

from pursuant.errors import PursuantError
from pursuant.graph import traversal
from pursuant.graph.matching import Matcher
from pursuant.graph.rankers import fit_rankers, load_rankers, save_rankers
from pursuant.models.encoder import LazyEncoder
from pursuant.rulebooks.loading import load_rulebook
from pursuant.training.graph_tuning import co_occurring_pairs, tune_for_documents
from pursuant.training.labelled import evidence_of, read_labelled


def test_a_greedy_walk_is_breadth_first_and_ends():
    weights = np.zeros((5, 5))
    weights[0, 1], weights[0, 2], weights[2, 3] = 1, 2, 9
    walks = traversal.traverse(weights + weights.T, np.array([0]), 0.0, np.random.default_rng(0))
    assert walks.targets[0, :4].tolist() == [2, 1, 3, -1]
    assert walks.sources[0, :3].tolist() == [0, 0, 2]


def test_credit_decays_and_reaches_three_hops_back():
    walks = traversal.traverse(np.eye(7, k=1) + np.eye(7, k=-1), np.array([0]), 0.0, np.random.default_rng(0))
    credits = traversal.step_credits(walks, np.arange(7)[None] == 5)[0]
    assert credits[:7] == pytest.approx([-0.05, 0.05, 0.05, 0.05, 0.9**4, -0.05, 0])


def test_multipliers_follow_the_edges_that_lead_to_labels(graph_of, rules):
    for number, rule in enumerate(rules):
        rule["article"] = str(number % 2)
    graph = graph_of(rules)
    cosines, labels = np.tile(np.eye(6)[0], (30, 1)), np.tile(np.arange(6) < 2, (30, 1))
    learned = traversal.learn_multipliers(graph, cosines, labels)
    assert learned["same_category"] > graph.multipliers["same_category"]
    assert learned["same_article"] < graph.multipliers["same_article"]
    assert learned["cosine"] == 1
    assert learned == traversal.learn_multipliers(graph, cosines, labels)
    assert (traversal.updated(2.99, 5), traversal.updated(0.01, -5)) == (3, 0)


def test_a_pair_needs_several_shared_passages():
    labels = np.array([[1, 1, 0]] * 4 + [[1, 0, 1]] * 2, dtype=bool)
    assert co_occurring_pairs(["a", "b", "c"], labels) == {"pair:a + b": 0.816}


def test_values_and_tags_count_for_what_they_fall_under(write_rulebook, write_labelled):
    rulebook = load_rulebook(write_rulebook([{"id": name, "text": name} for name in ("use.aim", "fee2", "1.1")]))
    passages = [
        ("Alpha.", {"labels": ["use", "use.aim.adverts", "use.aim.research"]}),
        ("Beta.", {"labels": ["use.aim.unspecified", "1.10"]}),
        ("Gamma.", {"labels": ["fee"], "tags": ["fee2"]}),
    ]
    labelled = read_labelled(write_labelled([passages]), rulebook)
    evidence = evidence_of(labelled.subjects, rulebook)
    assert evidence.texts == ["Alpha.", "Gamma."]
    assert evidence.labels.tolist() == [[True, False, False], [False, True, False]]
    assert labelled.warnings[0].endswith("left out: 1.10, fee, use.")


def test_labels_that_name_no_requirement_get_a_message(write_rulebook, write_labelled, rules):
    with pytest.raises(PursuantError, match=r"none of its labels \(pets\)"):
        read_labelled(write_labelled([[("Cats.", {"labels": ["pets"]})]]), load_rulebook(write_rulebook(rules)))


@pytest.mark.parametrize("size", [1, 2, 6])
def test_tuning_chooses_every_setting_or_none(size, write_rulebook, write_labelled, rules):
    rulebook = load_rulebook(write_rulebook(rules[:size]))
    documents = [
        [(f"Leak {n} of site {site} is reported.", {"labels": ["breach"]}) for n in range(7)] for site in "ABC"
    ]
    subjects = read_labelled(write_labelled(documents), rulebook).subjects
    settings = tune_for_documents(rulebook, subjects, LazyEncoder())
    assert None not in (settings.neighbours, settings.eigenvectors, settings.alpha)
    assert settings.thresholds.keys() == {rule["category"] for rule in rules[:size]}
    assert fit_rankers(rulebook, evidence_of(subjects, rulebook), LazyEncoder()).keys() == {"breach"}
    for few in (subjects[:1], []):
        assert tune_for_documents(rulebook, few, LazyEncoder()) is None
        assert fit_rankers(rulebook, evidence_of(few, rulebook), LazyEncoder()) == {}


def test_rankers_learn_what_the_wording_cannot_tell(write_rulebook, jargon_data, rules):
    path, encoder = write_rulebook(rules), LazyEncoder()
    rulebook = load_rulebook(path)
    texts = ["Bring the amber flag.", "Bring the blue folder.", "Bring the green slip.", "Bring the grey tower."]

    def best():
        return [matches[0].requirement for matches in Matcher(rulebook, encoder).match(texts)]

    before = best()
    rankers = fit_rankers(rulebook, evidence_of(read_labelled(jargon_data, rulebook).subjects, rulebook), encoder)
    assert save_rankers(rulebook, rankers, encoder.name, path) == [path.with_name("house.rankers.npz")]
    assert before != best() == ["breach", "forensics", "invoices", "courts"]
    unlabelled = Matcher(rulebook, encoder).match(["Both parties shall first try mediation."])
    assert unlabelled[0][0].requirement == "mediation"

    rules[0]["text"] = "The vendor sends a card at New Year."
    assert "breach" not in load_rankers(load_rulebook(write_rulebook(rules)), encoder).by_id
    assert save_rankers(rulebook, {}, encoder.name, path) == []
    assert not load_rankers(rulebook, encoder).by_id
