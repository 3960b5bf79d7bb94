#!/usr/bin/env bash
# The programs of examples/puzzles. Their times depend on the card, and need only be positive.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../e2e/lib.sh"

# expect_times PUZZLE LABEL...: after the card's name, a line for each label with a positive time.
expect_times() {
    expect_exit 0 "$TEST_BIN/puzzle-$1"
    expect_equal "$(awk -F ': ' 'NR > 1 && $2 ~ /^[0-9.]+ [mu]s/ && $2 + 0 > 0 { print $1 }' "$STDOUT")" \
        "$(printf '%s\n' "${@:2}")"
}

test_atomic_times_both_sides_of_the_step() {
    expect_times atomic "640 threads" "641 threads"
}

test_tile_times_both_sizes() {
    expect_times tile "16x16 tiles" "32x32 tiles"
}

test_sum_is_right_with_few_blocks_and_with_many() {
    expect_exit 0 "$TEST_BIN/puzzle-sum"
    local -r sm_count=$(awk 'NR == 1 { print $(NF - 1) }' "$STDOUT")
    expect_times sum "20 blocks" "$((2 * sm_count)) blocks"
    expect_equal "$(grep -c 'sum: 1000000$' "$STDOUT")" 2
}

test_membership_times_the_spike_and_the_swap() {
    expect_times membership "124 clusters" "128 clusters" "128 clusters, swapped"
}

test_a_puzzle_says_when_it_finds_no_gpu() {
    CUDA_VISIBLE_DEVICES='' expect_exit 1 "$TEST_BIN/puzzle-sum"
    expect_stderr "needs an NVIDIA GPU"
}

test_the_readmes_sweep_says_to_leave_641_threads() {
    [[ -x $TEST_BIN/swept ]] || skip "this build has no CUPTI, and so no sweep"
    expect_exit 0 launchbench sweep --tolerance float:1e-3 -a threads=512:768:32 \
        --allow-busy --out run --plots plots -- "$TEST_BIN/puzzle-atomic"
    local -r table=run/$(fact run scenarios).csv
    expect_equal "$(cells "$table" value variant=kept status=ok | sort -nu | xargs)" \
        "512 544 576 608 640 641 672 704 736 768"
    [[ $(fact run compute_capability) == 9.0 ]] || skip "the step is known only on Hopper"
    expect_equal "$(cells "$table" blocks_per_sm variant=kept value=640)" 2
    expect_equal "$(cells "$table" blocks_per_sm variant=kept value=641)" 1
    expect_said "An SM holds 1 of its blocks"
}

run_tests
