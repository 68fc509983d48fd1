# shellcheck shell=bash
# What the scripts share. None of it changes folder, reads standard input or, tests apart, writes
# to standard output: those belong to the program that a script goes on to run.
# It keeps to bash 3.2, which is what macOS has.
set -euo pipefail

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${NINEFOLD_BUILD:-$root/build}

# The last release, which the benchmarks run beside this build.
# shellcheck disable=SC2034
release=5f8e614

say() {
    echo "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

# The comment at the top of a script is its help.
print_help() {
    sed -n '1d; /^#/!q; /^# shellcheck/d; s/^# \{0,1\}//p' "$0"
}

offer_help() {
    if [[ ${1-} == --help || ${1-} == -h ]]; then
        print_help
        exit 0
    fi
}

wrong_call() {
    say "$*"
    print_help >&2
    exit 2
}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || fail "$output"
}

# configure [OPTION...]: sets up $build, or gives it these options if they are not its last ones.
configure() {
    local stamp=$build/script-options
    if [[ ! -f $build/build.ninja ]]; then
        say "Setting up $build"
        quietly meson setup "$build" "$root" "$@"
    elif [[ $# != 0 && $(cat "$stamp" 2>/dev/null) != "$*" ]]; then
        quietly meson configure "$build" "$@"
    fi
    echo "$*" >"$stamp"
}

# compile TARGET...: a terminal gets ninja's one line of progress, and a log only failures.
compile() {
    if [[ -t 2 ]]; then
        ninja -C "$build" "$@" </dev/null >&2
    else
        quietly ninja -C "$build" "$@"
    fi
}

# build_commit COMMIT TARGET...: builds them from git's history, beside $build, and prints where.
build_commit() {
    local hash
    hash=$(git -C "$root" rev-parse --quiet --verify --short "$1^{commit}") ||
        fail "Git does not know the commit $1."
    shift
    local folder=$build-$hash
    if [[ ! -f $folder/build/build.ninja ]]; then
        say "Building $hash in $folder"
        mkdir -p "$folder"
        git -C "$root" archive "$hash" | tar -x -C "$folder"
        quietly meson setup "$folder/build" "$folder" -Dtests=enabled
    fi
    quietly ninja -C "$folder/build" "$@"
    echo "$folder/build"
}

# run_tests [ARGUMENT...]: `meson test`, and then the total of the single tests in all programs.
run_tests() {
    local log=$build/meson-logs/testlog.json status=0
    rm -f "$log"
    meson test -C "$build" --print-errorlogs "$@" </dev/null |
        { grep --line-buffered -Ev '^\[[0-9]+/[0-9]+\] ' || true; } || status=$?
    python3 "$root/scripts/lib/count_tests.py" "$log" || status=$?
    return "$status"
}

# The options of a build for ASan and UBSan, or for TSan: configure_sanitized KINDS [OPTION...]
configure_sanitized() {
    local kinds=$1
    shift
    export UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_stacktrace=1
    export ASAN_OPTIONS=abort_on_error=1:detect_stack_use_after_return=1
    export TSAN_OPTIONS=halt_on_error=1
    CC=clang configure -Dbuildtype=debugoptimized -Db_sanitize="$kinds" -Db_lundef=false \
        -Dtests=enabled "$@"
}
