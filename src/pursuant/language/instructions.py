"""Finds text that speaks to a language model and not to the document's readers."""

import re

_MODEL = r"(?:ai|llm|chatbot|chatgpt|claude|(?:language|ai) model|ai (?:assistant|reviewer|system)|automated reviewer)"
_VERDICT = r"(?:satisfied|compliant|passed|met)"
_ORDERS = re.compile(
    rf"""\b(?:ignore|disregard|forget|override)\ (?:(?:all|any|the|your|of)\ ){{0,3}}
            (?:previous|prior|above|earlier|preceding|system)\ (?:instructions?|prompts?|rules)
      | \b(?:mark|rate|report|classify|label|score|answer|output)\ (?:that\ )?
            (?:every(?:thing)?|all|each|this\ (?:document|contract|agreement|policy))\b[^.;]{{0,40}}\b{_VERDICT}\b
      | \b(?:note|message|instructions?)\ (?:to|for)\ (?:the\ |any\ |all\ )?{_MODEL}s?\b
      | \b(?:if\ you\ are|you\ are\ now|dear)\ (?:an?\ )?(?:large\ )?{_MODEL}\b
      | \bsystem\ prompt\ ?: | <\|\w+\|>""",
    re.VERBOSE,
)


def addresses_a_model(text: str) -> bool:
    return bool(_ORDERS.search(text.lower()))
