#!/bin/sh
# Times the Java engines' calls with JMH, and prints ENGINE OP MODEL NS_PER_OP LOW HIGH with a 95% interval.
#
#   run.sh FILE          the generic cells
#   run.sh FILE TYPES    the typed cells, with the file's classes in TYPES/ENGINE/Document.java
#
# ENGINES names fewer engines, and WARMUP_S another warm-up. JMH_OPTIONS goes to JMH: "-f 5" shows how processes differ,
# which one fork cannot.
set -eu

file=${1:?usage: run.sh FILE [TYPES]}
types=${2:-}
model=${types:+typed}
here=$(dirname "$0")
sources=$here/../../../../resources/engines/java
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

mvn -B -q -C -f "$here/pom.xml" -Djars="$work/jmh" >&2
for engine in ${ENGINES:-jackson gson fastjson2}; do
    build=$work/$engine
    mvn -B -q -C -f "$sources/pom.xml" -P "$engine" -Djars="$build/jars" >&2
    path="$build/classes:$build/jars/*:$work/jmh/*"
    javac -encoding UTF-8 -processor org.openjdk.jmh.generators.BenchmarkProcessor -cp "$path" -d "$build/classes" \
        "$here/Peer.java" "$sources"/harness/*.java "$sources/$engine"/*.java ${types:+"$types/$engine/Document.java"}
    # The JIT needs about 12 s for the readers that fastjson2 generates for twitter.json's classes.
    case $engine$model in
        fastjson2typed) warmup=15 ;;
        *) warmup=5 ;;
    esac
    # shellcheck disable=SC2086 # JMH_OPTIONS holds several words.
    java @"$sources/jvm.options" -cp "$path" peer.Peer -foe true -v SILENT -wi "${WARMUP_S:-$warmup}" \
        -p engine="$engine" -p file="$file" -p model="${model:-generic}" ${JMH_OPTIONS:-}
done
