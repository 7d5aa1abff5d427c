import pytest

from pursuant.errors import RulebookError
from pursuant.models.encoder import LazyEncoder
from pursuant.models.heads import load_heads
from pursuant.rulebooks.loading import load_rulebook
from pursuant.rulebooks.scoping import reasons_out_of_scope

LAW = "requirements: [{id: notice, text: Tell us., subject: vendor, severity: high}]"


@pytest.fixture
def written(tmp_path):
    def write(name, text):
        (tmp_path / f"{name}.yaml").write_text(f"format: 1\nid: {name}\n{text}\n")
        return tmp_path / f"{name}.yaml"

    write("law", LAW)
    return write


def changed(text):
    return f"extends: law.yaml\nrequirements: [{{id: notice, text: {text}}}]"


def test_rulebooks_that_share_an_id_keep_all_their_requirements_and_heads(written):
    both = load_rulebook(written("both", "extends: [gdpr-notice, ccpa-notice]"))
    apart = [each.text for name in ("gdpr-notice", "ccpa-notice") for each in load_rulebook(name).requirements]
    assert [each.text for each in both.requirements] == apart
    heads = load_heads(both, LazyEncoder()).by_id
    assert len(heads) == len(apart)
    assert {"retention", "ccpa-notice-retention"} <= heads.keys()


@pytest.mark.parametrize("order", ["strict.yaml, plain.yaml", "plain.yaml, strict.yaml"])
def test_a_change_survives_another_way_to_the_same_base(written, order):
    written("strict", changed("Tell us today."))
    written("plain", "extends: law.yaml")
    assert [each.text for each in load_rulebook(written("all", f"extends: [{order}]")).requirements] == [
        "Tell us today."
    ]


def test_rival_changes_must_be_settled(written):
    written("a", changed("Tell us today."))
    written("b", changed("Tell us in writing."))
    with pytest.raises(RulebookError, match=r'line 3.*both change "notice"'):
        load_rulebook(written("all", "extends: [a.yaml, b.yaml]"))
    settled = written("all", "extends: [a.yaml, b.yaml]\nrequirements: [{id: notice, text: Write today.}]")
    assert [each.text for each in load_rulebook(settled).requirements] == ["Write today."]


def test_the_provisions_of_two_laws_are_never_mixed(written):
    for name in "ab":
        written(name, f"provisions: [{{id: art-1, type: article, text: Law {name}.}}]")
    with pytest.raises(RulebookError, match='"art-1" different texts'):
        load_rulebook(written("all", "extends: [a.yaml, b.yaml]"))


def test_a_chain_of_tightening_leads_to_the_first_head_in_any_order(written):
    chain = "[{id: day, text: In a day., tightens: week}, {id: week, text: In a week., tightens: notice}]"
    day = load_rulebook(written("house", f"extends: law.yaml\nrequirements: {chain}")).requirements[1]
    assert (day.id, day.tightens, day.subject, day.severity, day.house) == ("day", "notice", "vendor", "high", True)


def test_scoping_out_reaches_the_deepest_part(written):
    parts = ", ".join(f"{{id: p{n + 1}, text: Part., parent: p{n}}}" for n in range(4))
    path = written("deep", f"scoped_out: {{p0: Not ours.}}\nrequirements: [{{id: p0, text: All.}}, {parts}]")
    assert len(reasons_out_of_scope(load_rulebook(path).content)) == 5
