# shellcheck shell=bash
# The set-up that the scripts here share. They set $root to the top of the source tree and call `set_up`.
#
#   JSONGAUGE_CMAKE_ARGS         more arguments for configuring, separated by spaces
#   CMAKE_BUILD_PARALLEL_LEVEL   how many build jobs run at once; by default, one for each core

build_dir="${root:?}/build/release"
state_dir="$root/build/setup"
jobs="${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
# From this version on, Go fetches the other toolchains that the engines are built with.
oldest_go=1.21

# shellcheck source=packaging/packages/apt.sh
source "$root/packaging/packages/apt.sh"

say() {
    echo "jsongauge: $*" >&2
}

fail() {
    say "$@"
    exit 1
}

# quietly LOG COMMAND...
quietly() {
    "${@:2}" >>"$1" 2>&1 && return
    tail -n 30 "$1" >&2
    return 1
}

have() {
    command -v "$1" >/dev/null
}

# Whether the last step called $1 finished in the state $2, and its build is still there.
is_unchanged() {
    [[ -f $build_dir/build.ninja && -f $state_dir/$1 && $(<"$state_dir/$1") == "$2" ]]
}

remember() {
    printf '%s\n' "$2" >"$state_dir/$1"
}

# Go's own archive is unpacked here, often without being added to the PATH. CMake looks here too.
add_go_to_path() {
    PATH="$PATH:/usr/local/go/bin"
}

# The version of the Go on the PATH, such as 1.26.8, or nothing.
go_version() {
    GOTOOLCHAIN=local go version 2>/dev/null | sed -En 's/^go version [a-z ]*go([0-9.]+).*/\1/p' || true
}

is_recent_go() {
    [[ -n $1 ]] && printf '%s\n' "$oldest_go" "$1" | sort --version-sort --check=quiet
}

provide_go() {
    local version offered
    version=$(go_version)
    if is_recent_go "$version" || is_unchanged go "$version"; then
        return
    fi
    if [[ -z $version ]] && can_install; then
        [[ -n $(candidate_of golang-go) ]] || update_package_lists
        offered=$(candidate_of golang-go | sed -E 's/^([0-9]+:)?([0-9.]+).*/\2/')
        if is_recent_go "$offered"; then
            say "installing Go $offered"
            update_package_lists
            apt_get install --no-install-recommends golang-go && return
        fi
    fi
    say "the Go engines need Go $oldest_go or later${version:+, not $version}. Get it from https://go.dev/dl/," \
        "put its bin folder on the PATH and start again. Going on with the C++ engines."
    remember go "$version"
}

configure() {
    local arguments inputs
    read -ra arguments <<<"${JSONGAUGE_CMAKE_ARGS:-}"
    # CMake notices changes to its own files, but not a new Go.
    inputs="$root|$(command -v go || true)|$(go_version)|${arguments[*]}"
    if is_unchanged configure "$inputs"; then
        return
    fi
    # A cache holds absolute paths, so it is of no use once the tree has moved.
    if [[ -f $state_dir/root && $(<"$state_dir/root") != "$root" ]]; then
        arguments+=(--fresh)
    fi
    rm -f "$state_dir/configure"
    remember root "$root"
    if ! cmake --preset release --log-level=NOTICE "${arguments[@]}" >/dev/null; then
        rm -f "$state_dir"/packages-*
        fail "configuring failed; the messages above say what is missing"
    fi
    remember configure "$inputs"
}

# The minutes of CPU time that a target takes from nothing, on the machine of docs/performance.md.
say_how_long() {
    local minutes=0
    [[ -x $build_dir/bin/jsongauge ]] || minutes=11
    [[ $1 != all || -n $(compgen -G "$build_dir/tests/bin/*") ]] || minutes=$((minutes + 5))
    ((minutes == 0)) || say "the first build takes about $(((minutes + jobs - 1) / jobs)) min with $jobs jobs"
}

build() {
    local idle='^ninja: no work to do|Re-checking globbed directories'
    cmake --build "$build_dir" --target "$1" --parallel "$jobs" | { grep --line-buffered -Ev "$idle" || true; } ||
        fail "the build failed"
}

# set_up TARGET LIST...
# Installs what the lists in packaging/packages name, configures, and builds TARGET. The subshell leaves the caller its
# folder, standard input and standard output, and lets go of the lock before the application starts.
set_up() (
    exec </dev/null >&2
    cd "$root" || exit 1
    add_go_to_path
    if ! mkdir -p "$state_dir" || [[ ! -w $state_dir ]]; then
        fail "cannot write to $state_dir; was this tree built by another user?"
    fi
    exec 9>"$state_dir/lock"
    if have flock && ! flock --nonblock 9; then
        say "waiting for another set-up of this tree to finish"
        flock 9
    fi
    # A daemon that a step leaves behind, such as a compiler cache's, must not inherit the lock.
    {
        install_packages "${@:2}"
        provide_go
        configure
        say_how_long "$1"
        build "$1"
    } 9>&-
)

# set_up_sanitized TARGET...
# The same for build/sanitize, which borrows the engines of the usual build.
set_up_sanitized() (
    set_up all build test sanitize
    exec </dev/null >&2
    cd "$root" || exit 1
    add_go_to_path
    cmake --preset sanitize || fail "configuring the build with sanitizers failed"
    cmake --build --preset sanitize --parallel "$jobs" --target "$@" || fail "the build with sanitizers failed"
)
