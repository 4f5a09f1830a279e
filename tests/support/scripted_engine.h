#pragma once

#include <string>

#include "tests/support/files.h"

namespace jsongauge::test {

/// Writes an engine in shell that decodes by copying the corpus, and claims `nsPerOp` for each operation. It
/// waits that long beside a child process, so the host takes its word.
/// `arms` are cases on the request's type that take precedence. Every process that is prepared adds its id to the
/// file `visits`.
inline void writeScriptedEngine(const TempDir& folder, const std::string& id, int nsPerOp,
                                const std::string& arms = "") {
    folder.write(id + ".json",
                 R"({"id": ")" + id + R"(", "command": ["bash", ")" + (folder.path() / id).string() + "\"]}");
    folder.write(id, "ns=" + std::to_string(nsPerOp) + R"sh(
reply() { echo "{\"type\": \"$type\"${1:+, $1}}" >&"$JSONGAUGE_FD"; }
field() { [[ $line =~ \"$1\":\"?([^\",}]*) ]] && value=${BASH_REMATCH[1]}; }
claim() {
    [[ $COPROC ]] || coproc { exec cat 2>&- 3>&-; }
    printf -v seconds %d.%06d $(($1 / 1000000000)) $(($1 / 1000 % 1000000))
    read -rt "$seconds" <&"$COPROC"
    reply "\"elapsed_ns\": $1${2:+, $2}"
}
while read -r line <&"$JSONGAUGE_FD"; do
    field type; type=$value
    case $type in
    )sh" + arms + R"sh(
    hello) reply '"protocol": 1, "version": "1", "cells": [{"op": "decode", "model": "generic", "io": "buffer"}]' ;;
    prepare) field corpus; corpus=$value; echo "${0##*/}" >> "${0%/*}/visits"; reply ;;
    sample) field iterations; claim $((value * ns)) ;;
    verify) field values && echo "$(< "$corpus")" > "$value"; reply ;;
    *) reply ;;
    esac
done
)sh");
}

}  // namespace jsongauge::test
