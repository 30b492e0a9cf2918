#!/bin/bash
# Builds KSyntaxHighlighting for Qt 6, as a static library, from Debian's source package.
# Debian 12 packages it for Qt 5 only. The system's own apt lists are left as they are.
set -euo pipefail

if [ $# -ne 1 ]; then
    echo "usage: $0 PREFIX" >&2
    exit 2
fi
prefix=$(realpath -m "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The source code comes from the archive that gives this system its KDE packages.
apt-cache madison extra-cmake-modules | awk '{ sub("/", " ", $6); print "deb-src", $5, $6 }' >sources.list
mkdir -p lists/partial
apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$work/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
    -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
"${apt[@]}" source --download-only ksyntax-highlighting
dpkg-source --no-check --extract ksyntax-highlighting_*.dsc source >/dev/null

cmake -S source -B build -G Ninja --log-level=WARNING -Wno-author >build.log \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DKDE_INSTALL_LIBDIR=lib \
    -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF -DQT_MAJOR_VERSION=6 -DEXCLUDE_DEPRECATED_BEFORE_AND_AT=5.99.0 \
    -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Widgets=ON
cmake --build build >build.log || { cat build.log; exit 1; }
# Installed apart and then moved, so that an interrupted run leaves no half of a library behind.
cmake --install build --prefix "$prefix.partial" >/dev/null
mv --no-target-directory "$prefix.partial" "$prefix"
