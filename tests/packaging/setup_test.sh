#!/usr/bin/env bash
# Runs one test_ function below: setup_test.sh NAME
# The real scripts, CMake and Ninja build a tiny project on a pretend system, whose PATH holds fakes of apt and sudo.
# shellcheck disable=SC2016  # The fakes' bodies expand when they run.
set -euo pipefail
# shellcheck source=tests/packaging/check.sh
source "$(dirname "${BASH_SOURCE[0]}")/check.sh"

system=$scratch
tree="$system/a tree"

fake() {
    printf '#!/bin/bash\ncd "%s"\n%s\n' "$system" "$2" >"$system/bin/$1"
    chmod +x "$system/bin/$1"
}

fake_go() {
    fake go "echo go version go$1 linux/amd64"
}

make_system() {
    mkdir "$system/bin"
    local tool
    for tool in awk bash cat chmod cmake cp ctest cut dirname echo env flock grep mkdir mktemp mv ninja nproc \
        readlink realpath rm sed sleep sort tail uname xargs; do
        ln -s "$(type -P "$tool")" "$system/bin/"
    done
    echo present >"$system/installed"
    printf '%s\n' "absent 1.0" "renamed2 2.0" "for-deb 1.0" "for-tests 1.0" "golang-go 2:1.19~1" >"$system/offered"
    touch "$system/log"
    fake id 'echo 0'
    fake sudo 'echo sudo >>log; exec "$@"'
    fake dpkg-query 'sed "s/^/installed /" installed; echo config-files absent'
    fake apt-cache '[[ ! -f lists ]] || awk -v name="$2" '\''$1 == name { print "  Candidate:", $2 }'\'' offered'
    fake apt-get '[[ $DEBIAN_FRONTEND == noninteractive ]] || exit 9
        cat; echo noise
        while [[ $1 != update && $1 != install ]]; do shift; done
        if [[ $1 == update ]]; then echo update >>log; echo >lists; exit; fi
        shift 2; echo "install $*" >>log; printf "%s\n" "$@" >>installed'
}

make_tree() {
    mkdir -p "$tree/packaging/packages"
    cp "$source_dir"/packaging/{deb,run,test,setup.sh} "$tree/packaging/"
    cp "$source_dir/packaging/packages/apt.sh" "$tree/packaging/packages/"
    sed -i "s|/usr/local/go/|$system/go/|" "$tree/packaging/setup.sh"
    cp "$source_dir/CMakePresets.json" "$tree/"
    printf '%s\n' "# a comment" present "absent !potato" "" "renamed1 renamed2" >"$tree/packaging/packages/build.txt"
    sed -n 's/^VERSION_CODENAME=/not-here !/p' /etc/os-release >>"$tree/packaging/packages/build.txt"
    echo for-deb >"$tree/packaging/packages/deb.txt"
    echo for-tests >"$tree/packaging/packages/test.txt"
    printf '%s\n' '#!/bin/bash' 'printf "%s|" "$PWD" "$@" "$(cat)"' 'exit "${STATUS:-0}"' >"$tree/application"
    chmod +x "$tree/application"
    cat >"$tree/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.25)
project(tiny LANGUAGES NONE)
file(APPEND "$system/log" "configure\n")
file(MAKE_DIRECTORY "\${PROJECT_BINARY_DIR}/bin")
add_custom_command(OUTPUT built DEPENDS application VERBATIM
    COMMAND bash -c "echo build >>$system/log; sleep 0.2"
    COMMAND cp "\${PROJECT_SOURCE_DIR}/application" bin/jsongauge
    COMMAND cp bin/jsongauge built)
add_custom_target(jsongauge DEPENDS built)
add_custom_target(test_program ALL COMMAND bash -c "echo build tests >>$system/log" VERBATIM)
enable_testing()
add_test(NAME good COMMAND bash -c "exit 0")
add_test(NAME bad COMMAND bash -c "exit 1")
END
}

# start SCRIPT ARGS...: leaves $status, $out, $err, and in $log what the fakes saw, joined by commas.
start() {
    : >"$system/log"
    status=0
    out=$(env -u JSONGAUGE_CMAKE_ARGS PATH="$system/bin" "$@" 2>"$system/err" <<<input) || status=$?
    err=$(<"$system/err")
    log=$(paste -sd , "$system/log")
}

run() {
    start "$tree/packaging/run"
}

expect_a_silent_start() {
    run
    expect "$status|$err|$log" "0||"
}

test_installs_only_what_is_missing_and_only_once() {
    run
    expect "$status|$log" "0|update,install absent renamed2,configure,build"
    expect "$err" "*installing 2 missing packages*the first build takes about*"
    expect "$(grep -c noise <<<"$err" || true)|$(<"$tree/build/setup/apt.log")" "0|*noise*"
    expect_a_silent_start
}

test_leaves_the_application_its_streams_folder_and_status() {
    mkdir "$system/else where"
    ln -s "$tree/packaging/run" "$system/else where/link"
    cd "$system/else where"
    start STATUS=7 ./link "two words" ""
    expect "$status|$out" "7|$PWD|two words||input|"
}

test_uses_sudo_for_a_user() {
    fake id 'echo 1000'
    run
    expect "$status|$log" "0|sudo,update,sudo,install absent renamed2,configure,build"
}

test_without_sudo_gives_the_command_and_goes_on() {
    fake id 'echo 1000'
    rm "$system/bin/sudo"
    run
    expect "$status|$log|$err" "0|configure,build|*As root, run: apt-get install absent renamed1*"
    expect_a_silent_start
}

test_without_apt_names_the_packages_and_goes_on() {
    rm "$system"/bin/{apt-get,apt-cache,dpkg-query}
    run
    expect "$status|$log|$err" "0|configure,build|*no apt*present absent renamed1*"
    expect_a_silent_start
}

test_goes_on_without_a_package_that_apt_lacks() {
    sed -i /absent/d "$system/offered"
    run
    expect "$status|$log|$err" "0|update,install renamed2,configure,build|*apt offers no absent*"
    expect_a_silent_start
}

test_tries_again_when_the_package_lists_were_out_of_reach() {
    mv "$system/bin/apt-get" "$system/working"
    fake apt-get 'exit 100'
    run
    expect "$status|$err" "0|*could not update*"
    mv "$system/working" "$system/bin/apt-get"
    run
    expect "$status|$log" "0|update,install absent renamed2"
}

test_stops_when_installing_fails() {
    touch "$system/lists"
    fake apt-get 'exit 100'
    run
    expect "$status|$out|$log|$err" "1|||*could not install*absent renamed2*"
}

test_does_not_start_an_old_application_when_the_build_fails() {
    run
    rm "$tree/application"
    run
    expect "$status|$out|$err" "1||*the build failed*"
}

test_says_once_how_to_get_go_and_reconfigures_when_it_appears() {
    run
    expect "$err" "*need Go 1.21 or later. Get it from https://go.dev/dl/*"
    expect_a_silent_start
    fake_go 1.26.1
    run
    expect "$status|$log" "0|configure"
    expect_a_silent_start
}

test_finds_a_go_that_is_not_on_the_path() {
    run
    fake_go 1.26.1
    mkdir -p "$system/go/bin"
    mv "$system/bin/go" "$system/go/bin/"
    run
    expect "$status|$log" "0|configure"
}

test_says_that_an_installed_go_is_too_old() {
    fake_go 1.9.7
    run
    expect "$status|$err" "0|*Go 1.21 or later, not 1.9.7*"
}

test_installs_the_distributions_go_when_it_is_recent() {
    sed -i 's/2:1.19~1/2:1.21~2/' "$system/offered"
    run
    expect "$log" "update,install absent renamed2,install golang-go,configure,build"
}

test_builds_once_when_started_twice_at_once() {
    start bash -c '"$0" & first=$!; "$0" && wait "$first"' "$tree/packaging/run"
    expect "$status|$log" "0|update,install absent renamed2,configure,build"
}

test_works_after_the_tree_has_moved() {
    run
    mv "$tree" "$system/moved"
    start "$system/moved/packaging/run"
    expect "$status|$log" "0|configure*"
}

test_runs_ctest_with_its_arguments_and_status() {
    start "$tree/packaging/test" -R good
    expect "$status|$log" "0|update,install absent renamed2 for-deb for-tests,configure,build tests"
    expect "$out" "*0 tests failed out of 1*"
    start "$tree/packaging/test"
    expect "$status|$out" "8|*1 tests failed out of 2*"
}

test_deb_builds_and_prints_only_where_the_package_is() {
    fake cpack 'echo noise; [[ $6 == *=ON ]] && echo >"$4/tiny.deb"'
    cd "$system"
    start "$tree/packaging/deb"
    expect "$status|$out|$log|$err" "1||update,install absent renamed2 for-deb,configure,build|*no package was made*"
    start "$tree/packaging/deb" --output "out put" --allow-missing-engines
    expect "$status|$out" "0|$(pwd -P)/out put/tiny.deb"
    test -f "$out"
}

make_system
make_tree
"test_$1"
