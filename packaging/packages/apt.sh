# shellcheck shell=bash
# The part of setup.sh that installs what the lists in this folder name.

can_install() {
    have apt-get && { [[ $(id -u) == 0 ]] || have sudo; }
}

# What apt prints goes to a log, whose end is shown if it fails. sudo asks for a password on the terminal itself.
apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 "$@")
    [[ $(id -u) == 0 ]] || command=(sudo "${command[@]}")
    mkdir -p "${state_dir:?}"
    quietly "$state_dir/apt.log" "${command[@]}"
}

# One unreachable repository fails the update, though the others may have all that is needed.
update_package_lists() {
    if [[ -z ${package_lists:-} ]]; then
        package_lists=fresh
        apt_get -o APT::Update::Error-Mode=any update || package_lists=stale
        [[ $package_lists == fresh ]] || say "could not update all the package lists; going on"
    fi
}

# The version of package $1 that apt would install, if any.
candidate_of() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | awk '$1 == "Candidate:" && $2 != "(none)" && !seen++ { print $2 }'
}

# The lines of the given package lists that no installed package satisfies.
missing_packages() {
    local installed="" list names name release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release 2>/dev/null || true)
    if have dpkg-query; then
        installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
    fi
    for list in "$@"; do
        while read -ra names; do
            for name in "${names[@]}"; do
                [[ $'\n'$installed$'\n' != *$'\n'"$name"$'\n'* ]] || continue 2
            done
            echo "${names[*]}"
        done < <(sed -E "/^[[:space:]]*(#|\$)/d; / !$release\$/d; s/ !.*//" "${root:?}/packaging/packages/$list.txt")
    done
}

# Installs one package for each line of $1.
install_lines() {
    local names name wanted=()
    say "installing $(grep -c . <<<"$1") missing packages, which takes a minute or two; see $state_dir/apt.log"
    update_package_lists
    while read -ra names; do
        for name in "${names[@]}"; do
            if [[ -n $(candidate_of "$name") ]]; then
                wanted+=("$name")
                continue 2
            fi
        done
        say "apt offers no ${names[0]}; going on without it"
        all_were_offered=no
    done <<<"$1"
    if ((${#wanted[@]} > 0)); then
        apt_get install --no-install-recommends "${wanted[@]}" ||
            fail "could not install the packages. As root, run: apt-get install ${wanted[*]}"
    fi
}

install_packages() {
    local step="packages-$*" missing names all_were_offered=yes
    missing=$(missing_packages "$@")
    # What a working build has done without is not brought up at every start.
    if [[ -z $missing ]] || is_unchanged "$step" "$missing"; then
        return
    fi
    names=$(cut -d ' ' -f 1 <<<"$missing" | xargs)
    if can_install; then
        install_lines "$missing"
        [[ $all_were_offered == no && $package_lists == fresh ]] || return 0
    elif have apt-get; then
        say "packages are missing, and there is no sudo. As root, run: apt-get install $names"
    else
        say "this system has no apt. Install its equivalents of these Debian packages: $names"
    fi
    remember "$step" "$(missing_packages "$@")"
}
