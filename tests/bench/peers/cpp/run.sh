#!/usr/bin/env bash
# Times the C++ engines' typed calls with Google Benchmark, on a file of one document. Prints ENGINE OP MODEL NS_PER_OP
# LOW HIGH: the median, the least and the most CPU time of five repeats. ../../plain has the generic calls.
#
#   run.sh FILE TYPES MANIFESTS    TYPES holds the file's types.h, and MANIFESTS is a build's libexec/jsongauge
#
# ENGINES names other engines.
set -euo pipefail

usage="usage: run.sh FILE TYPES MANIFESTS"
file=${1:?$usage} types=${2:?$usage} manifests=${3:?$usage}
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
declare -A libraries=([simdjson]=-lsimdjson [simdjson-ondemand]=-lsimdjson [boost-json]=-lboost_json [yyjson]=-lyyjson)

"${CXX:-c++}" -std=c++20 -O3 -DNDEBUG -I "$here/../../../.." -c "$here/peer.cpp" -o "$work/peer.o"
for engine in ${ENGINES:-simdjson simdjson-ondemand rapidjson nlohmann boost-json}; do
    manifest=$manifests/$engine.json
    mapfile -t flags < <(jq -r '.cpp.flags - ["-shared", "-fPIC"] | .[]' "$manifest")
    "${CXX:-c++}" "${flags[@]}" -I "$manifests/$(jq -r .cpp.include "$manifest")" -I "$types" \
        "$manifests/$(jq -r .cpp.shape "$manifest")" "$work/peer.o" -o "$work/peer" \
        -lbenchmark ${libraries[$engine]:+"${libraries[$engine]}"}
    CORPUS=$file "$work/peer" --benchmark_repetitions=5 --benchmark_format=json | jq -r --arg engine "$engine" '
        .benchmarks | map(select(.run_type == "iteration")) | group_by(.name)[]
        | (map(.cpu_time | round) | sort) as $ns | "\($engine) \(.[0].name) typed \($ns[2]) \($ns[0]) \($ns[-1])"'
done
