# shellcheck shell=bash
# What every script does first: install what is missing, then build.
#   JOINK_BUILD_DIR    the build folder (default: build)
#   JOINK_CMAKE_FLAGS  more arguments for CMake

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${JOINK_BUILD_DIR:-$root/build}

say() { printf '%s\n' "$*" >&2; }

die() {
  say "${0##*/}: $*"
  exit 2
}

# Prints the entries of packages.txt for the given jobs, with a blank between alternatives.
packages_for() {
  awk -v jobs=" $* " '!/^#/ && index(jobs, " " $1 " ") { gsub(/\|/, " ", $2); print $2 }' \
    "$root/scripts/packages.txt"
}

any_installed() {
  [[ $(dpkg-query --show --showformat='<${db:Status-Status}>' "$@" 2>/dev/null) == *'<installed>'* ]]
}

first_offered() {
  local package
  for package in "$@"; do
    if LC_ALL=C apt-cache policy "$package" | grep 'Candidate: [0-9]' >/dev/null; then break; fi
  done
  echo "$package"
}

# program_for JOB NAME: the first of that package's alternative names that is a program here.
program_for() {
  local name
  for name in $(packages_for "$1" | grep "^$2"); do
    if command -v "$name"; then return; fi
  done
  die "$2 is not installed"
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages JOB...: on Debian and Ubuntu, installs what those jobs lack.
install_packages() {
  jobs_wanted=("$@")
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local names entry missing=() chosen=()
  while read -ra names; do
    any_installed "${names[@]}" || missing+=("${names[*]}")
  done < <(packages_for "$@")
  ((${#missing[@]} > 0)) || return 0

  say "Missing packages: ${missing[*]// /|}"
  ((EUID == 0)) || command -v sudo >/dev/null || die "there is no sudo; install them as root"
  say "Installing them with apt-get."
  as_root apt-get update -qq >&2 || say "Could not refresh the package lists; using the old ones."
  for entry in "${missing[@]}"; do
    read -ra names <<<"$entry"
    chosen+=("$(first_offered "${names[@]}")")
  done
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${chosen[@]}" >&2 </dev/null ||
    die "could not install: ${chosen[*]}"
}

# configure [CMAKE_ARGUMENT...]: silent unless it fails.
configure() {
  local flags log
  read -ra flags <<<"${JOINK_CMAKE_FLAGS:-}"
  if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then flags+=(-G Ninja); fi
  log=$(cmake -S "$root" -B "$build" "${flags[@]}" "$@" 2>&1) && return 0
  say "$log"
  die "cannot configure the build. Of these packages, by their Debian names, install" \
    "those that the message above misses: $(packages_for "${jobs_wanted[@]}" | tr ' \n' '| ')"
}

# compile TARGET: shows progress on a terminal, and elsewhere only what went wrong.
compile() {
  local log command=(cmake --build "$build" --parallel "$(nproc)" --target "$1")
  if [[ -t 2 ]]; then
    "${command[@]}" >&2 || die "the build failed"
  elif ! log=$("${command[@]}" 2>&1); then
    say "$log"
    die "the build failed"
  fi
}

# Builds the programs, without the tests, and puts them first on the PATH.
build_programs() {
  install_packages build
  if [[ -f $build/build.ninja || -f $build/Makefile ]]; then
    configure
  else
    say "Building joink in $build; the first time takes a few minutes."
    configure -DBUILD_TESTING=OFF
  fi
  compile programs
  PATH=$build/bin:$PATH
}
