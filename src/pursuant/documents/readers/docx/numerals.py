"""Writes a count in one of Word's number formats."""

_ROMAN = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40}
_ROMAN |= {"X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


def numeral(count: int, number_format: str) -> str:
    """Write a count in a number format. Words, other scripts and counts that it cannot show become digits."""
    match number_format:
        case "none":
            return ""
        case "decimalZero":
            return f"{count:02}"
        case "upperLetter" | "lowerLetter" if 0 < count <= 780:
            # After z come aa, bb and cc.
            repeats, letter = divmod(count - 1, 26)
            return chr(ord("A" if number_format == "upperLetter" else "a") + letter) * (repeats + 1)
        case "upperRoman" | "lowerRoman" if 0 < count < 4000:
            return _roman(count) if number_format == "upperRoman" else _roman(count).lower()
    return str(count)


def _roman(count: int) -> str:
    written = ""
    for letters, worth in _ROMAN.items():
        repeats, count = divmod(count, worth)
        written += letters * repeats
    return written
