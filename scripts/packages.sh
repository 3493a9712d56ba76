# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages they need, and how to get them.

# shellcheck disable=SC2034 # the lists are used by the scripts that source this file
build_packages=(
  g++ cmake ninja-build libfmt-dev nlohmann-json3-dev libfast-float-dev libicu-dev
  libarchive-dev libxml2-dev libgumbo-dev zlib1g-dev robin-map-dev
  libeigen3-dev unicode-data
)
# shellcheck disable=SC2034
page_packages=(
  clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32
  zopfli
)
# shellcheck disable=SC2034
python_packages=(python3-dev python3-hatchling)
# shellcheck disable=SC2034
packaging_packages=(
  dpkg-dev patchelf nettle-dev libacl1-dev liblzma-dev libzstd-dev liblz4-dev libbz2-dev
)
# shellcheck disable=SC2034
test_packages=(
  git libgtest-dev libgmock-dev librapidcheck-dev clang-format-19 clang-tidy-22 shellcheck chromium
  libclang-rt-19-dev zstd bzip2 xz-utils unzip openssl curl
  flake8 mypy python3-venv python3-pandas python3-pytest
)
# shellcheck disable=SC2034
slow_test_packages=(
  zsh groff-base firefox-esr webkit2gtk-driver xvfb xauth wine wine64 g++-mingw-w64-x86-64-posix
)

# Installs those of the named packages that are missing. Says everything on standard error, and
# leaves standard input for the program.
need_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so nothing is installed. The equivalents of these are needed:" >&2
    echo "  $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing and there is no sudo. As root, run:" >&2
      echo "  apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing Debian packages${as_root:+ with sudo}: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Installs the page's npm packages. Their versions are chosen to run on Debian 12's Node.js 18.
need_node() {
  command -v npm >/dev/null || need_packages npm ca-certificates
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    echo "Installing the page's npm packages" >&2
    npm ci --silent >&2 </dev/null
  fi
}

# Configures a CMake preset if that is still to do, and builds it. Silent if nothing has changed.
build_preset() {
  local preset=$1 folder=$2
  if [[ ! -f $folder/build.ninja || CMakePresets.json -nt $folder/build.ninja ]]; then
    cmake --preset "$preset" >&2 </dev/null
  fi
  cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" </dev/null |
    sed -u -e '/no work to do/d' -e '/Re-checking globbed/d' >&2
}
