"""Marks the words of a sentence with what governs them: a denial, a choice, a duty or an exception."""

from collections.abc import Collection, Iterator, Sequence

_GOVERNS = {
    **dict.fromkeys(["not", "no", "never", "nor", "neither", "nothing", "none", "cannot", "t", "without"], "not"),
    **dict.fromkeys(["disclaims", "declines", "refuses", "excused", "exempt", "relieved", "released"], "not"),
    **dict.fromkeys(["may", "can", "might", "could", "entitled", "free", "reserves", "discretion"], "may"),
    **dict.fromkeys(["option", "optional", "voluntary", "voluntarily", "elects", "chooses", "choosing"], "may"),
    **dict.fromkeys(["irrespective", "regardless", "disregard", "ignore", "override", "overrides"], "despite"),
    **dict.fromkeys(["lieu", "instead", "rather", "even"], "despite"),
    **dict.fromkeys(["shall", "will", "must", "undertakes", "agrees"], "shall"),
}
_EXCEPTS = {
    "except",
    "unless",
    "save",
    "excluding",
    "excludes",
    "but",
    "apart",
    "however",
    "despite",
    "notwithstanding",
    "provided",
}
_SPEAKERS = {"we", "you"}
_REACH, _EXCEPTION_REACH = 5, 16
_MODALS = ("shall", "may")


def scoped_words(words: Sequence[str], roles: Collection[str]) -> Iterator[tuple[str, str]]:
    """Pair each word with what governs it. A party governs the modal verb that follows it."""
    governor, actor = "", ""
    governed_to = excepted_to = -1
    is_first = True
    for position, word in enumerate(words):
        if force := _GOVERNS.get(word):
            # "Shall not" binds, where "has no duty" and "does not" release.
            follows_modal = governor in _MODALS and governed_to - position >= _REACH - 1
            governor = f"{governor} {force}" if follows_modal else force
            governed_to = position + _REACH
            yield actor, governor
            yield "any", governor
            if is_first:
                yield f"first {actor}", governor
            is_first = is_first and force == "shall" and words[position + 1 : position + 2] == ["not"]
        elif word in _EXCEPTS or words[position - 1 : position + 1] == ["other", "than"]:
            excepted_to = position + _EXCEPTION_REACH
            yield "any", "except"
        else:
            if position <= governed_to:
                yield governor, word
            if position <= excepted_to:
                yield "except", word
            if word in roles or word in _SPEAKERS:
                actor = word
