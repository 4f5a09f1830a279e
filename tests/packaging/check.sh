# shellcheck shell=bash
# What the test scripts here share. Each has test_ functions, and runs the one that its first argument names.

source_dir=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# expect VALUE PATTERN
expect() {
    # shellcheck disable=SC2053  # The right side is a pattern.
    if [[ $1 != $2 ]]; then
        printf 'line %s: expected: %s\ngot: %s\n%s' "${BASH_LINENO[0]}" "$2" "$1" "${err:+standard error:$'\n'$err}"
        exit 1
    fi
}

skip() {
    echo "Skipped: $*"
    exit 77
}

need() {
    local tool
    for tool in "$@"; do
        command -v "$tool" >/dev/null || skip "$tool is not installed"
    done
}

# Gives the test a home of its own, and starts it there.
isolate() {
    export HOME=$scratch/home LC_ALL=C.UTF-8
    unset DISPLAY WAYLAND_DISPLAY XDG_{DATA,CONFIG,CACHE}_HOME JSONGAUGE_ENGINE_{PATH,HOME} DESTDIR
    mkdir "$HOME"
    cd "$HOME" || exit 1
}

has_go_engines() {
    [[ -n ${JSONGAUGE_REQUIRE_ALL_ENGINES:-} ]] ||
        ! grep -q --exclude=yyjson.json '"unavailable"' "${BUILD_DIR:?}"/libexec/jsongauge/*.json
}

# Leaves in FOLDER the manifest that a build writes when there is no Go.
fail_to_build_an_engine() {
    cmake -DID=absent -DORDER=1 -DTOOLCHAIN=go1.27.3 -DPACKAGE=. "-DMODULE=$source_dir/resources/engines/goccy" \
        "-DDESTINATION=$1" "-DBUILD_DIR=$scratch/old build" "-DCMAKE_FIND_ROOT_PATH=$scratch" \
        -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY -P "$source_dir/packaging/cmake/go-build.cmake" 2>/dev/null
}
