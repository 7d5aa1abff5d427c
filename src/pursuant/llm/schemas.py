"""Builds JSON Schemas from the few parts that every provider accepts."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

STRING: Schema = {"type": "string"}
INTEGER: Schema = {"type": "integer"}


def choice(values: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(values)}


def array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def record(**fields: Schema) -> Schema:
    """Build an object's schema. A model writes the fields in this order."""
    return {"type": "object", "properties": fields, "required": list(fields)}
