"""The calls that are measured. Their source is both run and offered for copying."""

import importlib
from collections.abc import Callable
from typing import Any

# A stored run can be continued only while these words stay the same.
SETTINGS = {
    "json": "default options, but no spaces in the output; non-ASCII text is escaped",
    "orjson": "default options",
    "msgspec": "one untyped Decoder and one Encoder, reused",
}
TYPED_NOTE = "In typed cells the Decoder has a type, whose records are msgspec.Struct classes."

# By library, model and operation.
CALLS = {
    "json": {
        "generic": {
            "decode": "decode = json.loads",
            "encode": 'encoder = json.JSONEncoder(separators=(",", ":"))\n'
            "encode = lambda value: encoder.encode(value).encode()",
        },
    },
    "orjson": {"generic": {"decode": "decode = orjson.loads", "encode": "encode = orjson.dumps"}},
    "msgspec": {
        "generic": {
            "decode": "decode = msgspec.json.Decoder().decode",
            "encode": "encode = msgspec.json.Encoder().encode",
        },
        "typed": {
            "decode": "decode = msgspec.json.Decoder(Document).decode",
            "encode": "encode = msgspec.json.Encoder().encode",
        },
    },
}


def define_calls(library: str, model: str, document_type: Any = None) -> dict[str, Callable[[Any], Any]]:
    """`decode` and `encode`. Only the fixed source above is run: a user's keys arrive inside a finished type."""
    names: dict[str, Any] = {library: importlib.import_module(library), "Document": document_type}
    exec("\n".join(CALLS[library][model].values()), names)
    return {op: names[op] for op in CALLS[library][model]}
