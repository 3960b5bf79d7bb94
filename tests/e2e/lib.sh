# shellcheck shell=bash
# Sourced by every test script, whose first argument is the folder of the built programs.
#
#     source "$(dirname "$0")/lib.sh"
#     test_an_unknown_flag_is_refused() {
#         expect_exit 2 launchbench run --fast
#         expect_stderr "unknown option --fast"
#     }
#     run_tests
#
# run_tests calls each function named test_*, in an empty folder of its own, and stops it at the
# first command that fails. Further arguments to the script name the tests to run.
set -euo pipefail
export LC_ALL=C

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
BIN=$(cd "${1:?usage: $0 FOLDER-OF-PROGRAMS [TEST...]}" && pwd)
TEST_BIN=$(dirname "$BIN")/test-bin # the scenarios of tests/scenarios
FIXTURES=$ROOT/tests/fixtures
export ROOT BIN TEST_BIN FIXTURES
export PATH=$BIN:$PATH

chosen_tests=("${@:2}")
scratch=$(mktemp -d)
trap 'chmod -R u+rwx "$scratch"; rm -rf "$scratch"' EXIT
STDOUT=$scratch/stdout # of the last expect_exit
STDERR=$scratch/stderr

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Within a test, skips that test; outside, the whole script.
skip() {
    echo "skipped: $*"
    exit 77
}

need_command() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

need_scenarios() {
    [[ -x $BIN/launchbench-ceilings ]] || skip "this build has no CUDA, and so no scenarios"
}

# expect_exit CODE COMMAND...
expect_exit() {
    local status=0
    "${@:2}" >"$STDOUT" 2>"$STDERR" || status=$?
    if ((status != $1)); then
        tail -n 30 "$STDOUT" "$STDERR" >&2
        fail "exit $status, not $1: ${*:2}"
    fi
}

# expect_in FILE TEXT, where TEXT is no pattern.
expect_in() {
    if ! grep -qF -- "$2" "$1"; then
        head -n 60 "$1" >&2
        fail "'$2' is not in $1"
    fi
}

expect_not_in() {
    [[ -r $1 ]] || fail "there is no $1"
    if grep -F -- "$2" "$1" >&2; then
        fail "'$2' is in $1"
    fi
}

expect_stdout() {
    expect_in "$STDOUT" "$1"
}

expect_stderr() {
    expect_in "$STDERR" "$1"
}

# expect_said TEXT...: on either stream, wherever its lines were folded.
expect_said() {
    local text
    cat "$STDOUT" "$STDERR" | tr -s ' \n' ' ' >"$scratch/said"
    for text; do
        expect_in "$scratch/said" "$text"
    done
}

# expect_equal ACTUAL EXPECTED
expect_equal() {
    [[ $1 == "$2" ]] || fail "got '$1', expected '$2'"
}

expect_file() {
    [[ -s $1 ]] || fail "$1 is missing or empty"
}

expect_absent() {
    [[ ! -e $1 ]] || fail "$1 exists"
}

# wait_for COMMAND...: tries for a minute, until it succeeds.
wait_for() {
    local -r deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        sleep 0.05
    done
}

# cells FILE COLUMN [COLUMN=VALUE...]: prints that column of the CSV's matching rows, one a line.
cells() {
    awk -f "$ROOT/tests/e2e/cells.awk" -- "${@:2}" <"$1"
}

# fact RUN KEY: prints a value of the run's run.csv.
fact() {
    cells "$1/run.csv" value "key=$2"
}

run_tests() {
    local name status passed=0 failed=0
    if ((${#chosen_tests[@]} == 0)); then
        mapfile -t chosen_tests < <(compgen -A function test_)
    fi
    ((${#chosen_tests[@]} > 0)) || fail "no function is named test_*"
    for name in "${chosen_tests[@]}"; do
        mkdir "$scratch/$name"
        # Not `( ... ) || status=$?`, which would switch off `set -e` inside the test.
        set +e
        (
            set -eE
            trap 'echo "FAILED: line $LINENO: $BASH_COMMAND" >&2' ERR
            cd "$scratch/$name"
            "$name"
        )
        status=$?
        set -e
        case $status in
        0) echo "ok      $name" && passed=$((passed + 1)) ;;
        77) echo "skipped $name" ;;
        *) echo "FAILED  $name" && failed=$((failed + 1)) ;;
        esac
    done
    ((failed == 0)) || exit 1
    ((passed > 0)) || exit 77
}
