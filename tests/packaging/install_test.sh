#!/usr/bin/env bash
# `cmake --install` of the real build, into a temporary prefix.
set -euo pipefail
# shellcheck source=tests/packaging/check.sh
source "$(dirname "${BASH_SOURCE[0]}")/check.sh"

prefix="$scratch/moved here"

install_and_move() {
    # With a component, it leaves the install_manifest.txt of a real installation alone.
    cmake --install "$BUILD_DIR" --component Unspecified --prefix "$scratch/first prefix" "$@" >/dev/null
    mv "$scratch/first prefix" "$prefix"
}

# expect_figures ENGINE...: the installed application measures them with nothing at all on the PATH.
expect_figures() {
    local result
    echo '{"id": 1, "tags": ["a", "b"]}' >orders.json
    result=$(PATH=$scratch/nothing "$prefix/bin/jsongauge" run orders.json "${@/#/--engine=}" --op decode \
        --budget 0.01 --throughput-only --json)
    expect "$(jq -r '[.results[] | select(.mb_per_s.median > 0).engine] | join(" ")' \
        <<<"$result")" "$*"
}

test_a_moved_prefix_measures_cpp_and_stripping_spares_the_worker() {
    install_and_move --strip
    expect_figures nlohmann
    PATH=$scratch/nothing "$prefix/bin/jsongauge" export last -o charts.png
    expect "$(head -c 4 charts.png | tail -c 3)" PNG
    cmp "$BUILD_DIR/libexec/jsongauge/jsongauge-nlohmann" "$prefix/libexec/jsongauge/jsongauge-nlohmann"

    # The engines that it starts are its own, and not those of the build tree.
    rm "$prefix/libexec/jsongauge/jsongauge-nlohmann"
    expect "$("$prefix/bin/jsongauge" engines --json | jq '.engines[] | select(.id == "nlohmann").available')" false
}

test_a_moved_prefix_measures_go_without_go() {
    has_go_engines || skip "the Go engines were not built"
    install_and_move
    expect_figures go1.26-json sonic
}

test_no_text_or_search_path_names_the_trees_and_no_test_comes_along() {
    install_and_move
    # The manual may quote a path such as /src.
    expect "$(grep -rlIF --exclude-dir=doc -e "$BUILD_DIR/" -e "$source_dir/" -e "first prefix" "$prefix" || true)" ""
    expect "$(readelf -d "$prefix/bin/jsongauge" "$prefix"/libexec/jsongauge/jsongauge-* |
        grep -F "$BUILD_DIR" || true)" ""
    expect "$(find "$prefix" -name '*_test.go' -o -name CMakeLists.txt -o -type l -o -empty)" ""
}

test_the_installed_sources_are_all_that_a_variant_is_built_from() {
    has_go_engines || skip "the Go engines were not built"
    install_and_move
    local engines="$prefix/libexec/jsongauge" toolchain module package
    # Not a build, which takes much longer; and with the user's own module cache, so that nothing is fetched.
    while read -r toolchain module package; do
        HOME=$real_home XDG_CACHE_HOME=$scratch/cache GOTOOLCHAIN=$toolchain GOFLAGS=-buildvcs=false \
            PATH=$PATH:/usr/local/go/bin go -C "$engines/sources/$module" list -deps "./$package" >/dev/null
    done < <(jq -r '.go // empty | "\(.toolchain) \(.module) \(.package)"' "$engines"/{go1.27-json-v2,sonic,goccy}.json)
    test -f "$engines/$(jq -r .python.script "$engines/orjson.json")"
}

test_an_engine_that_was_not_built_has_a_fix_without_the_build_folder() {
    fail_to_build_an_engine "$scratch/engines"
    mkdir "$scratch/engines/sources"
    expect "$(<"$scratch/engines/absent.json")" "*old build*"
    DESTDIR=$scratch/staged cmake "-DENGINE_DIR=$scratch/engines" "-DLICENCE_DIR=$scratch/none" \
        -DCMAKE_INSTALL_PREFIX=/opt/j -P "$source_dir/packaging/cmake/install-engines.cmake" >/dev/null
    expect "$(jq -r .unavailable "$scratch/staged/opt/j/libexec/jsongauge/absent.json")" \
        "Go is not installed. Install Go 1.21 or later (*), then build and install jsongauge again"
}

need jq
real_home=$HOME
isolate
"test_$1"
