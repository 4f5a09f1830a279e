"""Makes msgspec's types from a shape, as objects, so that no key of a user's file is ever part of source text."""

import importlib
import json
from pathlib import Path
from typing import Any, Optional

SCALARS = {"any": Any, "bool": bool, "int64": int, "uint64": int, "float64": float, "string": str}


def read_type(shape_file: str) -> Any:
    return type_of(json.loads(Path(shape_file).read_bytes()))


def type_of(shape: dict[str, Any]) -> Any:
    kind = shape["kind"]
    made: Any
    if kind in SCALARS:
        made = SCALARS[kind]
    elif kind == "struct":
        made = struct_of(shape["fields"])
    elif kind in ("slice", "map"):
        element = type_of(shape["element"])
        made = list[element] if kind == "slice" else dict[str, element]  # type: ignore[valid-type]
    else:
        raise ValueError(f"a shape of the kind {kind} is not supported")
    return Optional[made] if shape.get("nullable") else made  # noqa: UP045


def struct_of(fields: list[dict[str, Any]]) -> Any:
    """msgspec finds a member by its key and keeps it in a slot, so the attributes' names have no bearing on speed."""
    msgspec = importlib.import_module("msgspec")  # The other libraries' engines run without it.
    declarations, keys = [], {}
    for index, field in enumerate(fields):
        name, shape = f"field_{index}", field["type"]
        may_be_missing = shape.get("nullable") or shape["kind"] == "any"
        declarations.append((name, type_of(shape), None if may_be_missing else msgspec.NODEFAULT))
        keys[name] = field["key"]
    # With kw_only, a required field may follow one that has a default, so the file's order is kept.
    return msgspec.defstruct("Record", declarations, rename=keys, kw_only=True)
