#!/usr/bin/env bash
# `launchbench sweep`, on the programs of tests/programs. Mostly it tests which points get a time.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../e2e/lib.sh"
[[ -x $TEST_BIN/swept ]] || skip "this build has no CUPTI, and so no sweep"

briefly=(--rounds 1 --allow-busy --plots plots)
every_size=$(seq 32 32 1024 | xargs)

# sweep NAME [OPTION...]
sweep() {
    expect_exit 0 launchbench sweep "${briefly[@]}" --out run "${@:2}" -- "$TEST_BIN/${program:-swept}" "$1"
}

# rows COLUMN [COLUMN=VALUE...]
rows() {
    cells "run/$(fact run scenarios).csv" "$@" | xargs -d '\n'
}

expect_timed() {
    expect_equal "$(rows value status=ok "variant=$1")" "$2"
}

# confirm NAME: the program must print the same with the advice in place.
confirm() {
    expect_exit 0 launchbench sweep --confirm --allow-busy --plots plots --out run -- "$TEST_BIN/swept" "$1"
    expect_equal "$(grep ^digest "$STDOUT" | uniq -c | awk '{ print $1 }')" 2
}

# expect_gain N: the Nth kernel was promised at least 1.5x, and got it.
expect_gain() {
    awk -v promised="$(fact run "kernel.$1.gain")" -v first="$(fact run "kernel.$1.us")" \
        -v second="$(fact run "kernel.$1.confirmed_us")" \
        'BEGIN { exit !(promised > 1.5 && first > 1.5 * second) }' || fail "$(cat "$STDOUT")"
}

the_hint() {
    expect_said --tolerance
    sed -n 's/.*add --tolerance \([a-z]*:[^ ]*\) .*/\1/p' "$scratch/said"
}

test_a_map_has_its_grid_rescaled_under_a_shared_runtime_with_a_stream_for_each_thread() {
    program=swept-shared sweep map
    expect_timed rescaled "$every_size"
    expect_timed kept ""
    expect_timed chosen ""
    expect_equal "$(rows blocks value=1024)" 977
    expect_file plots/index.html
}

test_a_grid_stride_loop_takes_any_grid() {
    sweep stride
    expect_timed rescaled "$every_size"
    expect_timed kept "$every_size"
    expect_equal "$(rows status variant=chosen | xargs -n 1 | uniq)" ok
}

test_a_reduction_gets_more_shared_memory_with_a_larger_block() {
    sweep reduce
    expect_timed rescaled "32 64 128 256 512 1024"
    expect_equal "$(rows shared_bytes status=ok)" "1024 1024 1024 1024 2048 4096"
}

test_a_stencil_is_swept_in_both_dimensions() {
    sweep stencil
    expect_equal "$(rows status | xargs -n 1 | uniq -c | xargs)" "30 ok"
}

test_a_histogram_starts_from_empty_bins_each_time() {
    sweep histogram -a threads=32,1000 -a blocks=1,7
    expect_equal "$(rows status | xargs -n 1 | uniq -c | xargs)" "9 ok"
}

test_a_modules_variables_come_along_and_the_replay_prints_nothing() {
    sweep constant -a threads=64
    expect_timed rescaled "64 256"
    expect_equal "$(grep -c '^call' "$STDOUT")" 1
}

test_managed_memory_mapped_memory_and_memory_behind_pointers_are_captured() {
    local name
    for name in managed mapped struct mapped-in-struct; do
        sweep "$name" -a threads=64
        expect_timed rescaled "64 256"
        rm -r run
    done
}

test_a_few_faults_or_hangs_close_their_side() {
    sweep fragile --timeout 1
    expect_timed rescaled "$(seq 256 32 960 | xargs)"
    expect_equal "$(cells run/sweep-fragile.csv reason | grep -c '^"\?not tried')" 6
    expect_said "only from 256 threads to 960"
}

test_a_kernel_that_is_right_at_one_size_is_said_to_be() {
    sweep one-size
    expect_timed rescaled 256
    expect_in run/sweep-reverse_blocks.csv "at most 512 threads a block"
}

test_fewer_threads_get_no_time_without_a_loop() {
    sweep sparse
    expect_timed kept "$(seq 256 32 1024 | xargs)"
    expect_timed chosen 3907
}

test_without_a_bounds_test_a_block_must_divide_the_elements() {
    sweep unguarded
    expect_timed rescaled "32 64 96 192"
}

test_a_launch_that_skips_an_output_that_was_there_already_is_caught() {
    sweep rewrite -a threads=32,128
    expect_equal "$(rows value status=ok variant=rescaled) $(rows value status=ok variant=kept)" " 64 128"
}

test_more_warps_than_a_shared_array_may_hold_get_no_time() {
    sweep warp-array -a threads=64,256,1024
    expect_timed kept "64 128"
}

test_integers_are_not_called_rounding() {
    sweep integers
    expect_equal "$(rows threads status=ok | xargs -n 1 | sort -u)" 32
    expect_not_in "$STDOUT" tolerance
    expect_not_in run/sweep-whole_sum.csv tolerance
}

test_rounding_gets_no_time_until_its_tolerance_is_given() {
    sweep rounding --keep kept
    expect_timed kept 256
    local -r hint=$(the_hint)
    rm -r run
    expect_exit 0 launchbench sweep "${briefly[@]}" --out run kept --tolerance "$hint"
    expect_timed kept "$every_size"
}

test_so_does_a_double_that_was_summed_as_a_float() {
    expect_exit 1 launchbench sweep --keep kept -- "$TEST_BIN/swept" doubles
    expect_exit 0 launchbench sweep "${briefly[@]}" --out run kept --tolerance "$(the_hint)"
    expect_timed kept "$every_size"
}

test_two_kernels_gain_and_one_has_an_argument_that_follows() {
    confirm pair
    expect_equal "$(fact run kernel.1.name) $(fact run kernel.2.name)" "hop in_place"
    expect_said "argument 3 to threads*blocks"
    expect_gain 1
    expect_gain 2
}

test_an_extended_launch_on_a_pool_is_confirmed() {
    confirm pool
    expect_gain 1
}

test_a_cooperative_grid_that_does_not_fit_is_refused() {
    sweep cooperative -a blocks=2,100000
    expect_timed chosen "2 4"
}

test_kernels_that_wait_for_each_other_still_meet() {
    expect_exit 2 launchbench sweep --timeout 0.2 -- "$TEST_BIN/swept" streams
    expect_stdout "$("$TEST_BIN/swept" streams)"
}

# refused NAME TEXT
refused() {
    expect_exit 2 launchbench sweep --keep kept -- "$TEST_BIN/swept" "$1"
    expect_stdout digest
    expect_said "$2"
    expect_absent kept
    expect_absent results
}

test_textures_and_graphs_are_refused_by_name() {
    refused texture texture
    refused graph "CUDA graph"
}

run_tests
