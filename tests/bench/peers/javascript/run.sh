#!/bin/sh
# Times the calls of the engine `node` in a plain loop, on a file of one document. Prints ENGINE OP MODEL NS_PER_OP
# LOW HIGH: the median, the least and the most of seven repeats. NODE names another binary.
set -eu

file=${1:?usage: run.sh FILE}
# A process for each, since V8 sizes its heap by what has run.
for op in decode encode; do
    "${NODE:-node}" "$(dirname "$0")/loop.js" "$file" "$op"
done
