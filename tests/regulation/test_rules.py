import pytest
from regulation.invented_acts import journal, lifted, rulebook_of, rules_of

from pursuant.rulebooks.schema import Condition, Limit


@pytest.fixture(scope="module")
def content():
    return rulebook_of(journal(), "act.html")


@pytest.fixture(scope="module")
def rules(content):
    return {requirement.id: requirement for requirement in content.requirements}


def is_public(requirement):
    return requirement.attributes.get("addressee") == ["authority"]


def test_definitions_are_a_glossary_and_neither_they_nor_amendments_are_rules(content):
    assert [premise.term for premise in content.premises] == ["keeper", "outage"]
    assert not {"2", "5"} & {requirement.article for requirement in content.requirements}


def test_a_point_keeps_its_lead_ins(rules):
    text = "The keeper shall enter in a log the fuel that was used, measured in hours of burning."
    assert (rules["art-3-1-b-ii-r1"].text, rules["art-3-1-b-ii-r1"].subject) == (text, "keeper")


def test_listed_conditions_make_one_rule(rules):
    rule = rules["art-3a-r1"]
    assert (rule.subject, rule.constraint, rule.on_silence) == ("keeper", "shall appoint a warden", "ask")
    listed = ["the beacon stands on an island", "the beacon is listed under Article 3 of Directive 2088/4/EU"]
    assert rule.condition == Condition(any=listed)


def test_spans_are_slices_of_the_provisions(content, rules):
    texts = {provision.id: provision.text for provision in content.provisions}

    def words(places):
        found = (place.replace("-", " ").rsplit(" ", 2) for place in places.split(", "))
        return [texts[id_.replace(" ", "-")][int(start) : int(end)] for id_, start, end in found]

    spans = rules["art-3a-r1"].spans
    assert words(spans["subject"]) + words(spans["constraint"]) == ["The keeper", "shall appoint a warden"]
    assert words(spans["condition"]) == rules["art-3a-r1"].condition.any
    for rule in content.requirements:
        assert all(part.lower() in rule.text.lower() for places in rule.spans.values() for part in words(places))


def test_an_exception_lifts_each_rule_of_its_paragraph_and_keeps_its_own_unless(rules):
    exception = rules["art-3-3-r1"]
    assert lifted(exception) == ["art-3-1-a-r1", "art-3-1-b-i-r1", "art-3-1-b-ii-r1"]
    assert (exception.kind, exception.unless) == ("permission", "one marks a reef")
    assert exception.attributes["threshold"] == ["fewer than 3 lamps"]


@pytest.mark.parametrize(
    ("sentence", "kind", "subject"),
    [
        ("Keepers must trim the wick.", "duty", "keeper"),
        ("Where fog lies, the keeper and the owner shall ring the bell.", "duty", "keeper and owner"),
        ("The wick shall be trimmed by the keeper. The keeper shall rest.", "duty", "keeper"),
        ("The keeper shall not sleep at night.", "prohibition", "keeper"),
        ("No keeper may sleep at night.", "prohibition", "keeper"),
        ("The keeper may leave only if a deputy is there.", "prohibition", "keeper"),
        ("It is unlawful for any keeper to dim the lamp.", "prohibition", "keeper"),
        ("A keeper who has a boat may fish.", "permission", "keeper"),
        ("A passenger shall have the right to obtain a map from the carrier.", "duty", "carrier"),
        ("Member States shall ensure that keepers trim the wick.", "duty", "keeper"),
        ("Member States shall ensure that, where fog lies, keepers ring the bell.", "duty", "keeper"),
        ("Member States shall prohibit keepers from selling oil.", "prohibition", "keeper"),
        ("Member States shall lay down rules requiring keepers to rest.", "duty", "keeper"),
        ("Member States shall ensure that no keeper sells oil.", "prohibition", "keeper"),
        ("Member States shall ensure that keepers may fish.", "permission", "keeper"),
        ("Member States shall ensure that the wick is trimmed by the keeper.", "duty", "keeper"),
        (
            "Member States shall ensure that passengers have the right to obtain a map from the carrier.",
            "duty",
            "carrier",
        ),
        ("Member States shall ensure that passengers are entitled to a map.", "duty", None),
        ("Shipyards shall keep a log. The keeper shall rest.", "duty", "shipyard"),
        ("The keeper may fish but shall not sell the catch.", "prohibition", "keeper"),
        ("It shall be the duty of each keeper to rest.", "duty", "keeper"),
        ("Keepers are not allowed to sleep.", "prohibition", "keeper"),
        ("This Regulation does not apply to torches.", "scope", None),
    ],
)
def test_kind_and_subject(sentence, kind, subject):
    rule = rules_of(sentence)["art-1-r1"]
    assert (rule.kind, rule.subject, is_public(rule)) == (kind, subject, False)


@pytest.mark.parametrize(
    "sentence",
    [
        "Competent authorities shall inspect keepers.",
        "The Commission is empowered to list the lamps.",
        "Member States shall fund the beacons.",
        "Member States shall ensure that the competent authority has a boat.",
    ],
)
def test_rules_for_authorities_are_marked(sentence):
    assert is_public(rules_of(sentence)["art-1-r1"])


def test_a_passive_rule_binds_whoever_it_points_back_to():
    rules = rules_of(
        "1. The keeper shall write a report.|2. The owner shall buy oil.|3. The owner shall buy wicks."
        "|4. The report referred to in paragraph 1 shall be signed.|5. The passenger shall be told of it."
    )
    assert (rules["art-1-4-r1"].subject, rules["art-1-5-r1"].subject) == ("keeper", "owner")


def test_a_general_ban_is_not_taken_for_an_authoritys_rule():
    rules = rules_of("1. False lights shall be prohibited.|2. The Commission shall publish a yearly list of them.")
    assert not is_public(rules["art-1-1-r1"])


def test_an_opening_condition_is_apart_from_the_constraint():
    rule = rules_of("Where shipping is heavy, the keeper shall light a second lamp.")["art-1-r1"]
    assert (rule.condition, rule.constraint) == ("shipping is heavy", "shall light a second lamp")


def test_alternatives_share_a_name_and_separate_duties_do_not():
    rules = rules_of(
        "The keeper shall own at least one of the following:|(a) a bell;|(b) a horn.",
        "The keeper shall own:|(a) a bell; and|(b) a horn.",
    )
    assert [rule.one_of for rule in rules.values()] == ["Art. 1", "Art. 1", None, None]


@pytest.mark.parametrize(
    "exception",
    [
        "|2. Paragraph 1 shall not apply in summer.",
        "|2. By way of derogation from paragraph 1, the keeper may use a horn.",
        "|2. The bell referred to in paragraph 1 shall not be required on a lake.",
        "|2. Paragraph 1 of Article 1 of this Regulation shall not apply to lakes.",
        "|2. The duty in paragraph 1 shall be waived on lakes.",
        "|2. In lieu of the bell of paragraph 1, the keeper may use a horn.",
        "|2. Islands are exempt from paragraph 1.",
        "|2. Member States may provide that paragraph 1 does not apply to lakes.",
        " Member States may exempt islands from that obligation.",
        " This obligation shall not apply in summer.",
        ", unless the sea is frozen.",
        ", except for days:|(a) in summer; and|(b) of mourning.",
        ", except:|(a) in summer; or|(b) on a lake.",
    ],
)
def test_each_kind_of_exception_points_at_the_rule_that_it_lifts(exception):
    duty = "1. The keeper shall ring the bell" + ("" if exception.startswith(",") else ".")
    first, *others = rules_of(duty + exception).values()
    assert first.kind == "duty"
    assert [(other.kind, lifted(other)) for other in others] == [("permission", [first.id])]


def test_a_list_of_all_that_is_allowed_is_one_prohibition():
    [rule] = rules_of("The keeper may burn only the following:|(a) oil;|(b) gas.").values()
    assert (rule.kind, rule.constraint) == ("prohibition", "may burn only the following: oil; gas")


def test_an_exception_to_another_act_lifts_nothing_here():
    rules = rules_of("The keeper shall ring the bell.", "Article 1 of Directive 2088/4/EU shall not apply to bells.")
    assert not any(map(lifted, rules.values()))


def test_notice_that_is_due_before_an_event_may_come_earlier():
    rule = rules_of("The keeper shall warn ships no later than 30 days before a repair.")["art-1-r1"]
    assert rule.limits == [Limit(min="30 days")]


def test_deadlines_are_limits_but_a_figure_in_a_condition_is_not_owed(rules):
    assert rules["art-3-2-r1"].limits == [Limit(max="48 hours")]
    late = rules_of("Where no report is sent within 2 days, the keeper shall say why by 1 May 2092.")["art-1-r1"]
    assert late.limits == [Limit(max="2 days", required=False)]
    assert late.attributes["deadline"] == ["by 1 May 2092"]
