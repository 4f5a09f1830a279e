# shellcheck shell=bash
# Minimal Debian roots for prove-clean-install: making one, and running a command in it.

# What a command in a root inherits: only how this machine reaches the network.
proxy_variables=(http_proxy https_proxy no_proxy all_proxy HTTP_PROXY HTTPS_PROXY NO_PROXY ALL_PROXY)
index_variables=(GOPROXY GOSUMDB GONOSUMDB GONOPROXY GOPRIVATE PIP_INDEX_URL PIP_CERT)

# The archive that this machine's apt takes Debian from, or nothing for debootstrap's default.
host_mirror() {
    # shellcheck disable=SC2016  # apt expands it.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sed -n 1p
}

# make_root FOLDER SUITE [MIRROR]
make_root() {
    rm -rf --one-file-system "$1"
    unshare --mount debootstrap --variant=minbase "$2" "$1" ${3:+"$3"}
    cp --dereference --remove-destination /etc/resolv.conf /etc/hosts "$1/etc/"
    apt-config dump | sed -En '/^Acquire::(Retries |https?::)/p' >"$1/etc/apt/apt.conf.d/90host"
    # They take effect only once something in the root has installed ca-certificates, as it must.
    local authorities="$1/usr/local/share/ca-certificates"
    mkdir -p "$authorities"
    [[ ! -d /usr/local/share/ca-certificates ]] || cp -rL /usr/local/share/ca-certificates/. "$authorities"
    if [[ -f ${SSL_CERT_FILE:-} && ! $SSL_CERT_FILE -ef /etc/ssl/certs/ca-certificates.crt ]]; then
        cp "$SSL_CERT_FILE" "$authorities/host.crt"
    fi
    # No package may start a service.
    printf '#!/bin/sh\nexit 101\n' >"$1/usr/sbin/policy-rc.d"
    chmod +x "$1/usr/sbin/policy-rc.d"
    inside "$1" root useradd --create-home --shell /bin/bash user
    inside "$1" root apt-get -q update
}

# copy_root FROM TO
copy_root() {
    rm -rf --one-file-system "$2"
    cp -a "$1" "$2"
}

# inside ROOT USER COMMAND...
# Runs COMMAND in USER's home. The mounts belong to that command, and end with it.
inside() {
    local top=$1 user=$2 home=/root path=/usr/local/bin:/usr/bin:/bin name
    shift 2
    if [[ $user == root ]]; then
        path+=:/usr/sbin:/sbin
    else
        home=/home/$user
    fi
    local variables=("HOME=$home" "USER=$user" "PATH=$path" LANG=C.UTF-8
        JSONGAUGE_CMAKE_ARGS=-DJSONGAUGE_WERROR=ON)
    [[ $user != root ]] || variables+=(DEBIAN_FRONTEND=noninteractive)
    for name in "${proxy_variables[@]}" "${index_variables[@]}"; do
        [[ -z ${!name:-} ]] || variables+=("$name=${!name}")
    done
    # shellcheck disable=SC2016  # The inner shell expands them.
    unshare --mount --propagation private bash -ec '
        mount --bind "$0" "$0"
        mount -t proc proc "$0/proc"
        mount --rbind /sys "$0/sys"
        mount --rbind /dev "$0/dev"
        # Only below the root of its mounts may a user make a namespace, which the tests of k6 need.
        cd "$0"
        mount --move . /
        exec chroot --userspec="$1:$1" . "${@:2}"' \
        "$top" "$user" env --ignore-environment --chdir="$home" "${variables[@]}" "$@" </dev/null
}
