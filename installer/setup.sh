#!/bin/bash
# Takes a fresh Debian 12 to a running Ductus. Only missing packages need root, which is asked of sudo.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

usage() {
    cat >&2 <<USAGE
usage: $0 COMMAND
  run [FILE...]   build, then open the window
  test            build, then run the tests without a display
  build           build the programs into build/bin
  package         build a .deb into build/
  lint            check the translations and the format of the code, and run clang-tidy and shellcheck
  prepare         only install what a build needs
USAGE
    exit 2
}

fail() {
    echo "$0: $*" >&2
    exit 1
}

apt_as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        DEBIAN_FRONTEND=noninteractive apt-get "$@"
    elif command -v sudo >/dev/null; then
        sudo DEBIAN_FRONTEND=noninteractive apt-get "$@"
    else
        fail "installing packages needs root, and there is no sudo. Run this once as root."
    fi
}

install_missing() {
    command -v apt-get >/dev/null || fail "this script needs Debian's apt. See docs/installing.md."
    local package missing=()
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}"
    # One unreachable third-party source must not stop us; if Debian's is missing, the next line says so.
    apt_as_root -q update || true
    apt_as_root -q install --yes --no-install-recommends "${missing[@]}"
}

# require_version PROGRAM MINIMUM ACTUAL
require_version() {
    printf '%s\n' "$2" "$3" | sort --version-sort --check=quiet ||
        fail "Ductus needs $1 $2 or later, and ${3:+version }${3:-none} was found. See docs/installing.md."
}

prepare() {
    require_version GCC 16 "$("${CXX:-c++}" -dumpfullversion 2>/dev/null)"
    require_version CMake 4.4 "$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p')"
    local packages
    mapfile -t packages < <(grep -v -e '^#' -e '^$' "$root/installer/packages.txt")
    install_missing "${packages[@]}"
    if ! dpkg-query --show libkf6syntaxhighlighting-dev &>/dev/null && [ ! -d "$root/build/syntax-highlighting" ]; then
        echo "Building KSyntaxHighlighting for Qt 6"
        apt-cache madison extra-cmake-modules | grep Packages >/dev/null || apt_as_root -q update || true
        "$root/installer/build-syntax-highlighting.sh" "$root/build/syntax-highlighting"
    fi
}

build() {
    prepare
    cmake -S "$root" --preset release --log-level=WARNING >/dev/null
    cmake --build "$root/build" --target "$1"
}

case ${1:-} in
run)
    build programs
    exec "$root/build/bin/ductus" "${@:2}"
    ;;
test)
    build all
    ctest --test-dir "$root/build" --output-on-failure --no-tests=error --parallel "$CMAKE_BUILD_PARALLEL_LEVEL"
    ;;
build) build programs ;;
package)
    build programs
    cpack --config "$root/build/CPackConfig.cmake" -B "$root/build"
    ;;
lint)
    install_missing clang-format-22 clang-tidy-22 libomp-22-dev python3 shellcheck
    build all
    "$root/.ci/lint"
    ;;
prepare) prepare ;;
*) usage ;;
esac
