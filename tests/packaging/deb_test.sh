#!/usr/bin/env bash
# The Debian package of the real build. It is unpacked into a temporary folder, and never installed.
set -euo pipefail
# shellcheck source=tests/packaging/check.sh
source "$(dirname "${BASH_SOURCE[0]}")/check.sh"

usr=$scratch/files/usr

pack() {
    cpack --config "$BUILD_DIR/CPackConfig.cmake" -B "$scratch/out" "$@"
}

check_control() {
    expect "$(dpkg-deb --field "$package" Maintainer)" "Local build of jsongauge <*.invalid>"
    local depends loaded owner
    depends=", $(dpkg-deb --field "$package" Depends),"
    mapfile -t loaded < <(readelf -d "$usr/bin/jsongauge" "$usr"/libexec/jsongauge/jsongauge-* |
        sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p')
    loaded+=(qt6/plugins/{platforms/libqxcb,imageformats/libqsvg}.so)
    loaded=("${loaded[@]/#/*/lib/$(uname -m)-linux-gnu/}")
    for owner in fonts-dejavu-core $(dpkg-query --search "${loaded[@]}" | cut -d : -f 1); do
        expect "$depends" "*, ${owner//+/[+]}[ ,]*"
    done
    expect "$(grep -Eo -e '-dev|golang|g\+\+' <<<"$depends" || true)" ""
}

check_files() {
    expect "$(dpkg-deb --contents "$package" | grep -Ev '^(drwxr-xr-x|-rwxr-xr-x|-rw-r--r--) root/root' || true)" ""
    expect "$(ls "$scratch/files")" usr
    local file
    for file in icons/hicolor/scalable/apps/jsongauge.svg bash-completion/completions/jsongauge \
        zsh/vendor-completions/_jsongauge fish/vendor_completions.d/jsongauge.fish mime/packages/jsongauge.xml \
        doc/jsongauge/{copyright,README.md,licences/c++/{boost,nlohmann-json,protozero,rapidjson}.txt}; do
        test -s "$usr/share/$file" || expect "$file" "in the package"
    done
    expect "$(zcat "$usr/share/man/man1/jsongauge.1.gz")" ".TH JSONGAUGE 1*"
    expect "$(file -b "$usr/bin/jsongauge")" "*, stripped"
    for file in "$BUILD_DIR"/libexec/jsongauge/*; do
        [[ -d $file || $file == *.json ]] || cmp "$file" "$usr/libexec/jsongauge/${file##*/}"
    done
    expect "$("$usr/bin/jsongauge" engines --json | jq -c '[.engines[] | select(.available).id]')" \
        "$("$BUILD_DIR/bin/jsongauge" engines --json | jq -c '[.engines[] | select(.available).id]' | sed 's/\[/\\[/')"
}

# A Go program carries the list of its modules as text.
check_go_licences() {
    local folder=$usr/share/doc/jsongauge/licences/go modules module
    modules=$(grep -ahoP '^dep\t\K[^\t]+\t[^\t]+(?=\th1:)' "$usr"/libexec/jsongauge/{sonic,goccy,jsoniter,segmentio} |
        tr '/\t' '_@' | sort -u)
    expect "$modules" "*goccy_go-json@v*"
    for module in $modules $(jq -r '.go.toolchain // empty' "$usr"/libexec/jsongauge/*.json | sort -u); do
        expect "$(grep -ciE 'copyright|licen[cs]e' "$folder/$module.txt")" "[1-9]*"
    done
}

check_validators() {
    local entry=$usr/share/applications/jsongauge.desktop
    expect "$(desktop-file-validate "$entry")" ""
    expect "$(<"$entry")" "*Exec=jsongauge %F*MimeType=application/json;application/x-ndjson;*"
    # The project has no home page, which AppStream 1.0 warns of.
    local findings
    findings=$(LC_ALL=C.UTF-8 appstreamcli validate --no-net "$usr"/share/metainfo/*.xml || true)
    expect "$findings" "*Validation *"
    expect "$(grep '^[EW]:' <<<"$findings" | grep -v url-homepage-missing || true)" ""
    findings=$(lintian --dont-check-part binaries/spelling --fail-on error "$package") || expect "$findings" "no error"
    expect "$(grep '^W:' <<<"$findings" | grep -v appstream-metadata-validation-failed || true)" ""
}

# One test, because packing takes seconds.
test_the_package_is_whole_and_valid() {
    need desktop-file-validate appstreamcli lintian
    umask 077
    unset DEBFULLNAME DEBEMAIL
    if has_go_engines; then
        pack
    else
        pack -D CPACK_JSONGAUGE_ALLOW_MISSING_ENGINES=ON
    fi
    package=$(echo "$scratch"/out/jsongauge_*.deb)
    dpkg-deb --extract "$package" "$scratch/files"
    check_control
    check_files
    if has_go_engines; then
        check_go_licences
    fi
    check_validators
}

test_a_package_that_would_lack_an_engine_is_refused() {
    fail_to_build_an_engine "$scratch/engines"
    local status=0
    err=$(pack -D "CPACK_JSONGAUGE_ENGINE_DIR=$scratch/engines" 2>&1) || status=$?
    expect "$status|$err" "1|*absent: Go is not installed*--allow-missing-engines*"
    expect "$(find "$scratch" -name '*.deb')" ""
}

test_the_maintainer_is_the_packager() {
    printf '%s\n' "include([[$source_dir/packaging/debian/before-staging.cmake]])" \
        "message(\${CPACK_DEBIAN_PACKAGE_MAINTAINER})" >ask.cmake
    expect "$(DEBFULLNAME="A Team" DEBEMAIL=a@example.org cmake -P ask.cmake 2>&1)" "A Team <a@example.org>"
    expect "$(DEBFULLNAME="" DEBEMAIL="B Team <b@example.org>" cmake -P ask.cmake 2>&1)" "B Team <b@example.org>"
}

need dpkg-deb dpkg-shlibdeps file jq
dpkg-query --search '*/qt6/plugins/platforms/libqxcb.so' >/dev/null || skip "Qt is not from Debian's packages"
isolate
"test_$1"
