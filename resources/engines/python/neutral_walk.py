"""Writes a decoded value out for the host to check."""

import math
import re
from typing import Any

NEEDS_ESCAPE = re.compile(r'["\\\x00-\x1f\ud800-\udfff]')


def walk(value: Any) -> str:
    """A value as JSON, without any codec's help."""
    if isinstance(value, str):
        return '"' + NEEDS_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04x}", value) + '"'
    if isinstance(value, dict):
        return "{" + ",".join([walk(key) + ":" + walk(member) for key, member in value.items()]) + "}"
    if isinstance(value, list):
        return "[" + ",".join([walk(element) for element in value]) + "]"
    if value is None or isinstance(value, bool):
        return {None: "null", False: "false", True: "true"}[value]
    if isinstance(value, float) and not math.isfinite(value):
        return "NaN" if math.isnan(value) else "1e999" if value > 0 else "-1e999"
    if isinstance(value, (int, float)):
        return repr(value)
    # What remains is a msgspec.Struct.
    members = [getattr(value, name) for name in value.__struct_fields__]
    return walk(dict(zip(value.__struct_encode_fields__, members)))
