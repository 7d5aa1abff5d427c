import pytest

from pursuant.language.patterns import holds_term
from pursuant.language.words import stem_line

OBJECTION = "object|oppose ... processing|our use"


@pytest.mark.parametrize(
    ("term", "text", "is_found"),
    [
        ("legal basis", "Our legal basis is consent.", True),
        ("legal basis", "The basis is legal.", False),
        ("notify", "It notifies us.", True),
        ("act", "The contract ends.", False),
        (OBJECTION, "You may object, at any time, to our use of it.", True),
        (OBJECTION, "Anyone can oppose processing.", True),
        (OBJECTION, "If you object to a change, leave.", False),
        (OBJECTION, "Our use goes on though you object.", False),
        ("data ... data", "We hold data.", False),
        ("keep|keep for ever ... ever", "We keep for ever.", True),
        ("... delete ...", "We delete it.", True),
        ("@", "Write to a@b.example.", False),
        ("|", "", False),
    ],
)
def test_the_phrases_of_a_term_stand_in_order_in_one_sentence(term, text, is_found):
    assert holds_term([term], stem_line(text)) is is_found
