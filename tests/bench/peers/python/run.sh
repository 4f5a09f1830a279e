#!/bin/sh
# Times the Python engines' calls with timeit, on a file of one document. Prints ENGINE OP MODEL NS_PER_OP LOW HIGH:
# the median, the least and the most of seven repeats.
#
#   run.sh FILE               the generic cells
#   run.sh FILE SHAPE.json    msgspec's typed cells too
#
# PYTHON names an interpreter that has orjson and msgspec. Without it, the engines' versions go in a temporary one.
set -eu

: "${1:?usage: run.sh FILE [SHAPE.json]}"
here=$(dirname "$0")
engines=$here/../../../../resources/engines

if [ -z "${PYTHON:-}" ]; then
    work=$(mktemp -d)
    trap 'rm -r "$work"' EXIT
    python3 -m venv "$work"
    PYTHON=$work/bin/python
    sed -n 's/^jsongauge_python_engine(.* LIBRARY \([a-z]*\) *VERSION \([0-9.]*\).*/\1==\2/p' "$engines/CMakeLists.txt" |
        xargs "$PYTHON" -m pip install --quiet --disable-pip-version-check --only-binary=:all: >&2
fi
PYTHONPATH=$engines/python${PYTHONPATH:+:$PYTHONPATH} "$PYTHON" -B "$here/loop.py" "$@"
