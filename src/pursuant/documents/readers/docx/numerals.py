"""Writes a count in one of Word's number formats."""

_ROMAN = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40}
_ROMAN |= {"X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
_UNITS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_UNITS += ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
_TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ORDINAL_ENDINGS = {"one": "first", "two": "second", "three": "third", "ve": "fth", "eight": "eighth"}
_ORDINAL_ENDINGS |= {"nine": "ninth", "ty": "tieth", "": "th"}


def numeral(count: int, number_format: str) -> str:
    """Formats of other scripts, and counts that a format cannot show, are written in digits."""
    match number_format:
        case "none":
            return ""
        case "decimalZero":
            return f"{count:02}"
        case "ordinal":
            return f"{count}{'th' if 11 <= count % 100 <= 13 else {1: 'st', 2: 'nd', 3: 'rd'}.get(count % 10, 'th')}"
        case "upperLetter" | "lowerLetter" if 0 < count <= 780:
            # After z come aa, bb and cc.
            repeats, letter = divmod(count - 1, 26)
            return chr(ord("A" if number_format == "upperLetter" else "a") + letter) * (repeats + 1)
        case "upperRoman" | "lowerRoman" if 0 < count < 4000:
            return _roman(count) if number_format == "upperRoman" else _roman(count).lower()
        case "cardinalText" if 0 < count < 100:
            return _in_words(count).capitalize()
        case "ordinalText" if 0 < count < 100:
            return _ordinal(_in_words(count)).capitalize()
    return str(count)


def _roman(count: int) -> str:
    written = ""
    for letters, worth in _ROMAN.items():
        repeats, count = divmod(count, worth)
        written += letters * repeats
    return written


def _in_words(count: int) -> str:
    return _UNITS[count] if count < 20 else f"{_TENS[count // 10]}-{_UNITS[count % 10]}".rstrip("-")


def _ordinal(cardinal: str) -> str:
    ending = next(ending for ending in _ORDINAL_ENDINGS if cardinal.endswith(ending))
    return cardinal.removesuffix(ending) + _ORDINAL_ENDINGS[ending]
