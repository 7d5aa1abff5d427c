from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from regulation.invented_acts import act_of, journal

from pursuant.models.encoder import LazyEncoder
from pursuant.regulation.compiling import compile_act
from pursuant.regulation.fidelity.checks import check_fidelity
from pursuant.regulation.fidelity.measures import structural_similarity, symmetric_max_similarity
from pursuant.regulation.fidelity.reconstruction import reconstruct


@pytest.fixture(scope="module")
def compiled():
    return compile_act(act_of(journal(), "act.html"), "act")


def with_each(content, section, **fields):
    return content.model_copy(update={section: [each.model_copy(update=fields) for each in getattr(content, section)]})


def test_equation_7_averages_the_best_matches_both_ways():
    a, b = np.array([[1.0, 0.0], [0.0, 1.0]]), np.array([[0.6, 0.8]])
    assert symmetric_max_similarity(a, b) == pytest.approx((0.7 + 0.8) / 2)


def test_half_a_graph_scores_a_half():
    assert structural_similarity(Counter(duty=4, refers=2), Counter(duty=2, refers=1)) == 0.5


def test_reconstruction_reads_the_fields_and_no_stored_text(compiled):
    blanked = with_each(with_each(compiled.content, "requirements", text="x"), "provisions", text="x")
    assert reconstruct(blanked) == reconstruct(compiled.content)
    assert "The keeper shall appoint a warden where the beacon stands on an island, or the" in reconstruct(blanked)


def test_scores_hold_over_cycles_and_fall_with_noise_or_wrong_fields(compiled):
    scores = {score.check: score for score in check_fidelity(compiled, LazyEncoder(), cycles=2)}
    assert scores["cycle 2"].semantic == pytest.approx(scores["cycle 1"].semantic, abs=0.02)
    assert scores["cycle 2"].structural > 0.9
    assert scores["noise 40%"].semantic < scores["cycle 1"].semantic - 0.05
    wrong = replace(compiled, content=with_each(compiled.content, "requirements", constraint="shall bake bread"))
    assert check_fidelity(wrong, LazyEncoder(), cycles=1)[0].semantic < scores["cycle 1"].semantic - 0.2


def test_the_command_prints_the_scores(cli, act_file, out):
    assert "cycle 5" in cli("compile", act_file, "-o", out, "--fidelity").stdout
