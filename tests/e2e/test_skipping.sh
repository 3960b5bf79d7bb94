#!/usr/bin/env bash
# The tests that need a card are skipped for what a machine lacks, and never for a crash.
source "$(dirname "$0")/lib.sh"
source "$(dirname "$0")/../gpu/ncu.sh"

# pretend NAME CODE: a program on PATH that runs that shell code.
pretend() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
    PATH=$PWD:$PATH
}

profile() (
    under_ncu program
)

test_under_ncu_only_a_refusal_of_the_counters_is_a_skip() {
    local -r refusal='echo "==ERROR== ERR_NVGPUCTRPERM - The user does not have permission"'
    local -r crash='echo "==ERROR== The application returned an error code (11)."'
    pretend ncu true
    expect_exit 0 profile
    pretend ncu "$refusal; exit 1"
    expect_exit 77 profile
    pretend ncu "$crash; exit 11"
    expect_exit 1 profile
    pretend ncu "$refusal; $crash; exit 11"
    expect_exit 1 profile
    pretend ncu "$refusal; exit 139"
    expect_exit 1 profile
}

test_only_a_machine_without_a_card_skips_the_gpu_tests() {
    local -r with_gpu=(bash "$ROOT/tests/gpu/with_gpu.sh" "$PWD")
    pretend launchbench-ceilings 'echo device_index,cpu'
    expect_exit 77 "${with_gpu[@]}" true
    pretend launchbench-ceilings 'exit 3'
    expect_exit 3 "${with_gpu[@]}" true
    pretend launchbench-ceilings 'echo device_index,0'
    expect_exit 1 "${with_gpu[@]}" false
}

run_tests
