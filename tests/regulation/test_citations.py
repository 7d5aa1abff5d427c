import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from regulation.invented_acts import articles, rulebook_of

from pursuant.regulation.references.citations import find_citations

NUMBER = st.builds("{}{}".format, st.integers(1, 199), st.sampled_from(["", "", "a", "b"]))
PARAGRAPH, LETTER = st.integers(1, 20).map(str), st.sampled_from("abcdefgh")
POINT = st.tuples(NUMBER, PARAGRAPH, LETTER, st.integers(0, 3))
BEFORE = st.sampled_from(["", "as set out in ", "under ", "(see "])
AFTER = st.sampled_from(["", ".", " shall apply", ";", ", the keeper", " within 30 days", ", 30 days after"])
PIECES = ["Article", "Articles", "paragraph", "point", "§", "of", "this", "and", "to", ",", "(a)", "(1)", "3", "IV"]
quick = settings(max_examples=60, deadline=None)


def parsed(text, in_a_code=False):
    return [citation for listed in find_citations(text, in_a_code) for citation in listed]


def path(citation):
    return tuple(label for part in citation.parts for label in part.ranges[0][0])


def cited(article, paragraph, letter, style):
    return [
        f"Article {article}({paragraph})({letter})",
        f"Article {article}({paragraph}), point ({letter})",
        f"point ({letter}) of Article {article}({paragraph})",
        f"point ({letter}) of paragraph {paragraph} of Article {article}",
    ][style]


@settings(max_examples=200, deadline=None)
@given(st.lists(POINT, min_size=1, max_size=3), st.sampled_from([" or ", ", ", ", and ", " and in "]), BEFORE, AFTER)
def test_each_way_to_cite_points_gives_the_same_paths(points, joint, before, after):
    written = [cited(*point) for point in points]
    found = parsed(text := before + joint.join(written) + after)
    assert list(map(path, found)) == [point[:3] for point in points]
    assert [text[citation.start : citation.end] for citation in found] == written


@quick
@given(st.lists(st.tuples(NUMBER, st.none() | NUMBER), min_size=2, max_size=5), st.sampled_from(["and", "or"]), AFTER)
def test_lists_keep_every_number_and_range(items, joint, after):
    *others, last = [f"{first} to {end}" if end else first for first, end in items]
    [citation] = parsed(f"Articles {', '.join(others)} {joint} {last}{after}")
    assert citation.parts[0].ranges == tuple(((first,), (end or first,)) for first, end in items)


@quick
@given(st.integers(1, 999), st.integers(1, 999), LETTER, PARAGRAPH, st.sampled_from(["i", "iv", "xii"]), AFTER)
def test_a_section_of_the_cfr_keeps_its_labels(part, section, letter, paragraph, numeral, after):
    [citation] = parsed(f"§ {part}.{section}({letter})({paragraph})({numeral}){after}", in_a_code=True)
    assert path(citation) == (f"{part}.{section}", letter, paragraph, numeral)


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map(" ".join), st.booleans())
def test_any_text_gives_citations_in_order_and_inside_it(text, in_a_code):
    edges = [edge for citation in parsed(text, in_a_code) for edge in (citation.start, citation.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


def citing(words):
    first = f"1. Lamps are:|(a) red;|(b) green.|2. Bells are:|(a) loud;|(b) heavy.|Bells are rung under {words}."
    content = rulebook_of("CHAPTER I\n\nAll\n\n" + articles(first, *["1. It is lit at dusk.|2. It is tall."] * 4))
    return next(provision for provision in content.provisions if provision.id == "art-1-2")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Articles 2 to 4 and 5", "art-2 art-3 art-4 art-5"),
        ("Article 3(1) and (2)", "art-3-1 art-3-2"),
        ("paragraph 1", "art-1-1"),
        ("the preceding paragraph", "art-1-1"),
        ("this Chapter", "chapter-I"),
        ("point (a) of the first subparagraph", "art-1-2-a"),
        ("paragraph 1, points (a) and (b)", "art-1-1-a art-1-1-b"),
        ("paragraph 1, and above all under point (b) thereof", "art-1-1 art-1-1-b"),
        ("paragraph 1 and Article 3 of Directive 2088/4/EU", "art-1-1"),
        ("Article 2 of this Regulation and Article 3 of Regulation (EU) No 7/2080", "art-2"),
    ],
)
def test_references_lead_to_their_provisions(words, expected):
    assert citing(words).references == expected.split()


@pytest.mark.parametrize(
    "words",
    [
        "Articles 2 and 3 of Directive 2088/4/EU",
        "Article 2(1), point (a), of Regulation (EU) 2080/7",
        "Article 2 of that Directive",
        "Article 3 TFEU",
        "Article 4 of the Convention on Bells",
        "Directive 2088/4/EU, and in particular Article 2 thereof",
    ],
)
def test_another_acts_articles_are_not_linked_to_this_one(words):
    provision = citing(words)
    assert (provision.references, provision.unresolved) == ([], [])
    assert provision.other_acts


def test_a_reference_to_nothing_is_listed():
    assert citing("Article 40").unresolved == ["Article 40"]
