# For the scripts that run other people's programs: Node, its packages, and a network to keep them in.

# install_peers FOLDER PACKAGE_JSON. Puts Node 22 and those packages in the folder, and Node on the path.
install_peers() {
    local work=$1 manifest=$2
    export PATH=$work/node/bin:$PATH
    mkdir -p "$work"
    if [[ ! -x $work/node/bin/node ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs Node 22, which is installed with micromamba. Install that first." >&2
            exit 1
        fi
        micromamba create --yes --quiet --prefix "$work/node" --override-channels --channel conda-forge nodejs=22
    fi
    if ! cmp -s "$manifest" "$work/installed.json"; then
        cp "$manifest" "$work/package.json"
        (cd "$work" && npm install --no-package-lock --ignore-scripts --no-audit --no-fund)
        cp "$manifest" "$work/installed.json"
    fi
}

# isolated COMMAND... Some peers listen on every interface or call home, so they get a network that has only loopback.
isolated() {
    local as_root=()
    ((EUID == 0)) || as_root=(--map-root-user)
    PATH=$PATH:/usr/sbin:/sbin unshare "${as_root[@]}" --net \
        sh -c 'ip link set lo up && exec timeout -s KILL "$@"' sh "${patience:-300}" "$@"
}
