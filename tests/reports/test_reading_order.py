from pursuant.reports.reading_order import grouped, is_unreadable, ordered_evidence


def order(build, result):
    groups = grouped(result, build.report().rulebook)
    return [(group.value, [entry.requirement.id for entry in entries]) for group, entries in groups.items() if entries]


def test_gaps_come_first_by_severity_then_questions(build, result):
    assert order(build, result) == [
        ("Gaps", ["notice", "audit"]),
        ("Open questions", ["officer"]),
        ("No gap found", ["copies", "penalty"]),
    ]


def test_what_was_not_decided_never_counts_as_no_gap(build):
    result = build.result(build.finding("audit", "not_assessed"), build.finding("unlisted", "insufficient"))
    assert order(build, result) == [("Open questions", ["unlisted"]), ("Not assessed", ["audit"])]


def test_the_limiting_clause_is_among_the_first_two(build):
    evidence = [build.evidence("copy"), build.evidence("breach"), build.evidence("unless", "limits")]
    finding = build.finding("notice", "partial", *evidence)
    assert [each.quote for each in ordered_evidence(finding)] == ["copy", "unless", "breach"]


def test_a_bundle_with_one_bad_file_is_still_readable(build):
    assert is_unreadable(build.unreadable())
    assert not is_unreadable(build.result(build.finding("audit", "unaddressed"), errors=["annex.pdf: it is empty."]))
