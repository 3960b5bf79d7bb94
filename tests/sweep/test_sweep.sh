#!/usr/bin/env bash
# `launchbench sweep` from end to end, with no card: the real capturing library in a program with a
# simulated driver, and the real replay program on the simulated card.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../e2e/lib.sh"

mkdir -p "$scratch"/prefix/{bin,libexec/launchbench} "$scratch/tmp"
cp "$BIN/launchbench" "$scratch/prefix/bin"
cp "$BIN/../libexec/launchbench/libcapture.so" "$scratch/prefix/libexec/launchbench"
cp "$TEST_BIN/sim-replay" "$scratch/prefix/libexec/launchbench/replay"
export PATH=$scratch/prefix/bin:$PATH TMPDIR=$scratch/tmp

program=("$TEST_BIN/sim-program" "$TEST_BIN/scale.cubin")
stored=$FIXTURES/capture1

# sweep CODE ARGUMENT...: no sweep may leave a work folder behind.
sweep() {
    expect_exit "$1" launchbench sweep "${@:2}"
    expect_equal "$(ls "$TMPDIR")" ""
}

timed() {
    cells run/sweep-scale.csv value status=ok | xargs
}

# near FACT VALUE: within 3%.
near() {
    awk -v got="$(fact run "$1")" -v wanted="$2" 'BEGIN { exit !(got > 0.97 * wanted && got < 1.03 * wanted) }' ||
        fail "$1 is '$(fact run "$1")', expected about $2"
}

# The launches that the captures in a folder are of.
captured() {
    for each in "$1"/launch-*; do
        cells "$each/capture.csv" value key=launch
    done | sort -n | xargs
}

table() {
    grep -A 2 '^kernel  *share' "$1"
}

# `scale` takes 140.3 us at 641 threads. 608 is the fastest, and 256 is the first round size that ties.
test_the_program_runs_once_and_gets_one_table_everywhere() {
    sweep 0 --out run -- "${program[@]}" plain secret-word
    expect_equal "$(grep -c '^the result is 10800$' "$STDOUT")" 1
    expect_equal "$(timed)" "$({ seq 32 32 1024 && echo 641; } | sort -n | xargs)"
    expect_equal "$(fact run kernel.1.best) $(fact run kernel.2.name)" "<<<2504, 256>>> "
    near kernel.1.gain 1.35
    near gpu_us 431
    expect_said "98%" "323 us" "holds 1 of its blocks" "launches 1 and 3 of 3"
    ! grep -r secret-word run plots || fail "the program's arguments were stored"
    cp "$STDOUT" answer
    expect_exit 0 launchbench report run
    expect_equal "$(table "$STDOUT")" "$(table answer)"
    expect_in plots/run/index.html "&lt;&lt;&lt;2504, 256&gt;&gt;&gt;"
    expect_exit 0 launchbench compare run run
}

test_a_kernel_that_cannot_be_captured_is_named_and_the_rest_go_on() {
    sweep 0 --out run -a threads=608 -- "${program[@]}" two-kernels
    expect_equal "$(fact run kernel.1.name): $(fact run kernel.1.best)" "light: not swept"
    near kernel.2.gain 1.39
    expect_said "842 us" 1.16x
}

test_advice_is_confirmed_in_both_kinds_of_launch() {
    local kind
    for kind in plain extended; do
        sweep 0 --confirm --out run -a threads=608 -- "${program[@]}" "$kind"
        expect_equal "$(grep '^the' "$STDOUT" | grep -oE '[0-9]+' | xargs)" "10800 641 10800 608"
        near kernel.1.confirmed_us 300
        expect_equal "$(fact run confirmed_status)" "exit code 0"
        rm -r run
    done
}

test_advice_that_the_second_run_refutes_is_withdrawn() {
    sweep 1 --confirm -a threads=608 -- "${program[@]}" checks
    expect_said "Keep your launch" "exit code 0 exit code 7"
    sweep 1 --confirm -a threads=608 -- "${program[@]}" slows
    expect_said withdrawn "Keep your launch" 0.70x
    expect_not_in "$STDOUT" "would fall"
    sweep 1 --confirm -a threads=608 -- "${program[@]}" gains-little
    expect_said withdrawn 1.01x
}

test_a_second_run_that_is_not_like_the_first_is_said_to_be() {
    sweep 0 --confirm -a threads=608 -- "${program[@]}" ends-early
    expect_said "1 time and the first 3 times; each gained 1.40x"
    sweep 0 --confirm -a threads=608 -- "${program[@]}" warms-up
    expect_said "could not change all its launches" "Use 608 threads"
}

test_with_no_advice_there_is_no_second_run() {
    sweep 0 --confirm -a threads=1024 -- "${program[@]}"
    expect_equal "$(grep -c '^the result' "$STDOUT")" 1
    expect_said "none is faster"
}

test_the_first_the_longest_and_a_late_launch_are_kept() {
    sweep 0 --keep kept -a threads=608 -- "${program[@]}" peaks
    expect_equal "$(captured kept)" "1 3 5"
    sweep 0 --keep many -a threads=608 -- "${program[@]}" long
    [[ $(captured many) =~ ^1\ (3[2-9]|40)$ ]] || fail "kept $(captured many)"
}

test_a_launch_that_fails_on_any_capture_gets_no_time() {
    SIM_FLAW=first-differs sweep 0 --out run -a threads=608,672 -- "${program[@]}" frontier
    expect_equal "$(timed)" "641 672"
    expect_in run/sweep-scale.csv "in launch 1, its output differs"
}

test_a_launch_that_rewrites_its_output_is_swept_and_skipping_is_caught() {
    sweep 0 --keep kept --out run -a threads=608,672 -- "${program[@]}" rewrites
    expect_equal "$(timed) $(cat kept/*/after.bin | wc -c)" "608 641 672 0"
    rm -r run
    SIM_FLAW=skips sweep 0 kept --out run -a threads=608,672
    expect_equal "$(timed)" "641 672"
}

test_the_gain_is_for_the_cache_that_the_program_has() {
    SIM_FLAW=cached sweep 0 --out run -a threads=608 -- "${program[@]}"
    expect_equal "$(cells run/sweep-scale.csv cache | uniq)" cold
    near kernel.1.gain 1.39
}

test_managed_and_mapped_memory_are_captured() {
    sweep 0 --keep managed -a threads=608 -- "${program[@]}" managed
    sweep 0 --keep mapped -a threads=608 -- "${program[@]}" mapped
    expect_said "<<<1055, 608>>>"
    expect_equal "$(grep -l host=1 ./*/*/capture.csv | cut -d/ -f2 | uniq)" mapped
}

# One capture takes 20 kB, and the module's code 5 kB more.
test_without_room_for_every_capture_there_is_no_advice_unless_a_launch_is_named() {
    SIM_FLAW=first-differs sweep 2 --limit 5e-5 -a threads=608 -- "${program[@]}" frontier
    expect_said "not swept" --limit
    sweep 0 --keep kept --limit 5e-5 --launch 1 -a threads=608 -- "${program[@]}" peaks
    (($(cat kept/*/* | wc -c) < 50000)) || fail "the captures are over the limit"
}

test_a_kept_folder_that_lost_a_capture_gives_no_advice() {
    sweep 0 --keep kept -a threads=608 -- "${program[@]}" peaks
    local -r captures=(kept/launch-*)
    rm -r "${captures[0]}"
    sweep 2 kept -a threads=608
    expect_said missing
}

test_the_programs_own_files_in_a_kept_folder_stay() {
    sweep 2 --keep kept -- sh -c 'mkdir kept/launch-logs; echo x | tee kept/launch-1.txt kept/kernels-mine.csv'
    expect_equal "$(cd kept && echo *)" "kernels-mine.csv launch-1.txt launch-logs"
}

test_a_program_that_read_a_pipe_is_not_run_again_without_its_input() {
    # shellcheck disable=SC2016
    local -r reader=(sh -c 'cat >copy; exec "$@"' - "${program[@]}")
    sweep 1 --confirm -a threads=608 -- "${reader[@]}" < <(echo data)
    expect_equal "$(<copy)" data
    echo other >input
    sweep 0 --confirm -a threads=608 -- "${reader[@]}" <input
    expect_equal "$(<copy)" other
    sweep 0 --confirm -a threads=608 -- "${program[@]}" < <(echo unread)
}

test_an_argument_follows_only_by_a_formula_that_fits_the_program() {
    sweep 0 --confirm --argument '3=1200+0*threads' -a threads=608 -- "${program[@]}"
    expect_said "argument 3 to 1200+0*threads"
    sweep 0 --out run --argument '3=min(1200,threads+559)' -a threads=608,672 -- "${program[@]}"
    expect_equal "$(timed)" "641 672"
    sweep 2 --argument 3=threads -- "${program[@]}"
    expect_said 1200 641
    sweep 2 --argument 4=threads -- "${program[@]}"
    expect_said "no argument 4"
}

test_a_kept_capture_is_private_and_holds_only_what_the_kernel_can_reach() {
    sweep 0 --kernel 'sca+le' --launch 2 --keep kept -a threads=64 -- "${program[@]}"
    expect_equal "$(captured kept)" "1 2 3"
    expect_equal "$(find kept -perm /077)" ""
    expect_equal "$(stat -c %s kept/*/{before,after}.bin | uniq | xargs)" "$((2 * 4800 + 8 + 8)) 4800"
    sweep 0 kept --out run -a threads=96
    expect_equal "$(timed)" "96 641"
    sweep 0 --kernel scale --keep all --all-memory --out whole -a threads=64 -- "${program[@]}"
    expect_equal "$(grep -h ^regions, all/*/capture.csv | uniq)" regions,5
    sweep 0 all/launch-*-1 -a threads=64
}

test_newer_launch_attributes_are_carried_and_unknown_ones_refused() {
    sweep 0 --kernel scale --keep kept --out run -a threads=96 -- "${program[@]}" new-attributes
    expect_equal "$(grep -oE 'id=1[78] [^ ]+' kept/launch-*-1/capture.csv | xargs)" "id=17 0x2 id=18 0x1"
    # 641,000 threads need 6,678 blocks of 96, which is no multiple of the preferred cluster.
    expect_equal "$(cells run/sweep-scale.csv blocks value=96)" 6680
    sweep 2 --kernel scale -- "${program[@]}" unknown-attribute
    expect_said "attribute 99"
}

test_only_a_recording_that_is_still_open_stops_a_capture() {
    sweep 0 --kernel scale -a threads=64 -- "${program[@]}" recorded-before
    sweep 2 --kernel scale -- "${program[@]}" still-recording
    expect_said recording
}

test_a_capture_of_format_1_replays() {
    # A tool that the driver loads is in the way only of capturing.
    CUDA_INJECTION64_PATH=/a/profiler sweep 0 "$stored" --out run -a threads=64,608
    expect_equal "$(timed)" "64 608 641"
}

test_a_kept_folder_of_format_2_replays() {
    sweep 0 "$FIXTURES/capture2" --out run -a threads=64,608
    expect_equal "$(timed)" "64 608 641"
}

test_a_description_that_a_spreadsheet_saved_reads_the_same() {
    cp -r "$stored" saved
    { printf '\357\273\277' && sed 's/,/;/; s/$/\r/' "$stored/capture.csv"; } >saved/capture.csv
    sweep 0 saved --out run -a threads=64
    expect_equal "$(timed)" "64 641"
}

# damaged COMMAND...: runs it in a copy of the stored capture.
damaged() {
    rm -rf copy
    cp -r "$stored" copy
    (cd copy && "$@")
    sweep 2 copy
    expect_absent results
}

test_a_damaged_capture_is_refused() {
    damaged truncate -s 100 before.bin
    expect_said before.bin "100 bytes"
    damaged dd if=/dev/zero of=after.bin bs=1 seek=50 count=4 conv=notrunc status=none
    expect_said after.bin
    damaged rm code.cubin
    expect_said code.cubin
    damaged sed -i 's/^block_x,641/block_x,640/' capture.csv
    expect_said checksum
    damaged sed -i '/^region.2/Q' capture.csv
    expect_said capture.csv
    damaged sed -i 's/^capture_format,1/capture_format,3/' capture.csv
    expect_said "format 3"
    damaged rm capture.csv
    expect_said capture.csv
}

test_another_architecture_is_refused() {
    SIM_CARD=t4 sweep 2 "$stored"
    expect_said sm_90 sm_75
    expect_absent results
}

# refused ODDITY NAME [OPTION...]
refused() {
    sweep 2 --keep kept "${@:3}" -- "${program[@]}" "$1"
    expect_stdout "the result is"
    expect_said "$2"
    expect_absent kept
    expect_absent results
}

test_what_cannot_be_captured_is_refused_by_name() {
    refused other-card "another card"
    expect_said "argument 2"
    refused texture texture
    refused graph "CUDA graph"
    refused graph "CUDA graph" --kernel scale
    refused plain "5.00 kB" --limit 5e-6
    refused plain "'heavy'" --kernel heavy
    refused plain "launch 4" --launch 4
    expect_said "made 3"
    sweep 2 -- "${program[@]}" idle
    expect_said "writes nothing"
    expect_absent results
}

test_a_capture_that_cannot_be_written_leaves_the_program_unharmed() {
    (
        ulimit -f 8
        refused plain "File too large" --kernel scale
    )
}

# Each of the library's requests for memory fails in turn, until one run has no such request.
test_a_lack_of_memory_costs_the_capture_and_leaves_the_program_unharmed() {
    local nth=0 code=2
    while ((code == 2)); do
        nth=$((nth + 1)) code=0
        SIM_FAILED_REQUEST=$nth timeout 60 launchbench sweep --kernel scale --keep kept -a threads=64 \
            -- "${program[@]}" >"$STDOUT" 2>"$STDERR" || code=$?
        expect_stdout "the result is 10800"
        ((code == 0)) || { expect_said "host memory" && expect_absent kept; }
    done
    ((nth > 10)) || fail "only $((nth - 1)) requests were made to fail"
}

test_an_axis_that_the_block_lacks_is_refused_once_the_block_is_known() {
    sweep 2 --kernel scale -a threads_y=2 -- "${program[@]}"
    expect_said threads_y 1-D
}

test_a_program_that_fails_after_the_launch_is_still_swept() {
    sweep 0 --kernel scale -a threads=64 -- "${program[@]}" fails
    expect_said "code 7"
}

# shellcheck disable=SC2016
test_arguments_input_and_signals_reach_the_program_untouched() {
    sweep 2 -- printf '[%s]' '' 'a b' '$(touch x)' '--help' '*' -- ';'
    expect_equal "$(<"$STDOUT")" '[][a b][$(touch x)][--help][*][--][;]'
    expect_said printf
    sweep 2 -- grep SigIgn /proc/self/status
    expect_equal "$(<"$STDOUT")" "$(grep SigIgn /proc/self/status)"
    echo input >in
    sweep 0 --confirm -a threads=64 -- sh -c 'cat && exec "$@"' sh "${program[@]}" <in
    expect_equal "$(grep -c '^input$' "$STDOUT")" 2
}

# bad NAME OPTION...
bad() {
    sweep 2 "${@:2}" -- touch ran
    expect_said "$1"
    expect_absent ran
}

test_bad_options_are_found_before_the_program_runs() {
    mkdir full && touch full/file
    bad --kernel --kernel '('
    bad --launch --launch 0
    bad --tolerance --tolerance 1e-5
    bad warps -a warps=2
    bad "--shared '4*rows'" --shared '4*rows'
    bad --argument --argument threads
    bad rows --argument 2=rows
    bad --keep --keep full
    bad full --out full
    bad --keep --out same --keep same
    bad --keep --out ./other/ --keep other
    bad --keep --out outer --keep outer/kept
    bad --device --device cpu
    bad "warm" --cache warm
    bad " -- " stray
    CUDA_INJECTION64_PATH=/a/profiler bad CUDA_INJECTION64_PATH
    sweep 2 "$stored" --kernel scale
    expect_said --kernel
    sweep 2 -- ./absent
    expect_said ./absent
    expect_equal "$(ls full)" file
}

test_a_fault_costs_its_own_point() {
    SIM_FLAW=faults sweep 0 "$stored" --out run -a threads=64,960,992,1024
    expect_equal "$(timed)" "64 641 960"
    expect_in run/sweep-scale.csv "an illegal memory access"
}

test_so_do_a_hang_and_a_fault_that_comes_only_while_timing() {
    SIM_FLAW=hangs sweep 0 "$stored" --out run -a threads=32,64,96 --timeout 1
    expect_equal "$(timed)" "32 96 641"
    rm -r run
    SIM_FLAW=late-fault sweep 0 "$stored" --out run -a threads=32,64,96
    expect_equal "$(timed)" "32 96 641"
}

test_one_fault_of_the_original_is_put_down_to_a_shared_card() {
    SIM_FLAW=neighbour sweep 0 "$stored" --out run -a threads=608
    expect_equal "$(timed)" "608 641"
}

test_two_hangs_close_their_side() {
    SIM_FLAW=hangs-below sweep 0 "$stored" --out run --timeout 0.3
    expect_equal "$(grep -c restarting "$STDERR")" 2
    expect_equal "$(timed)" "641 $(seq 672 32 1024 | xargs)"
    expect_said "only from 641 threads"
}

test_a_kernel_with_no_bounds_test_gets_no_surplus_threads() {
    SIM_FLAW=no-bounds sweep 0 "$stored" --out run -a threads=500,608
    expect_equal "$(timed)" "500 641"
    SIM_FLAW=no-bounds sweep 0 "$stored" -a threads=608
    expect_said "cannot tell" "no bounds test"
}

test_ctrl_c_during_a_hang_reports_what_was_found() {
    set -m
    SIM_FLAW=hangs launchbench sweep "$stored" -a threads=32,64 --timeout 100 &>log &
    set +m
    wait_for grep -qs Sweeping log
    sleep 1
    kill -INT -- "-$!"
    local code=0
    wait "$!" || code=$?
    expect_equal "$code $(ls "$TMPDIR")" "130 "
    expect_in log stopped
    expect_in log "Of 1 other launch, 1"
}

test_a_point_that_matches_only_at_first_gets_no_time() {
    SIM_FLAW=race sweep 0 "$stored" --out run -a threads=32,64
    expect_equal "$(timed)" "32 641"
    expect_equal "$(cells run/sweep-scale.csv median_us value=64)" ""
}

test_rounding_gets_no_time_until_its_flag_is_added() {
    SIM_FLAW=rounds sweep 0 --keep kept --out run -a threads=32,64 -- "${program[@]}"
    expect_equal "$(timed)" 641
    expect_said "--tolerance float:1e-05"
    rm -r run
    SIM_FLAW=rounds sweep 0 kept --out run -a threads=32,64 --tolerance float:1e-05
    expect_equal "$(timed)" "32 64 641"
    expect_said "within float:1e-05"
}

# The stored capture's code only multiplies.
test_a_kernel_that_adds_no_reals_is_never_said_to_round() {
    SIM_FLAW=rounds sweep 0 "$stored" --out run -a threads=32,64
    expect_equal "$(timed)" 641
    ! grep -r tolerance run "$STDOUT" || fail "a tolerance was suggested"
}

test_a_kernel_that_is_right_at_one_size_is_said_to_be() {
    SIM_FLAW=one-size sweep 0 "$stored" --out run
    expect_equal "$(timed)" 641
    expect_equal "$(fact run kernel.1.best)" "no other is right"
}

test_nothing_is_timed_unless_the_original_reproduces_itself() {
    SIM_FLAW=never sweep 1 "$stored"
    expect_said --all-memory
    SIM_FLAW=no-addresses sweep 1 "$stored"
    expect_said addresses
    expect_absent results
}

test_an_original_that_differs_only_later_leaves_no_times() {
    SIM_FLAW=own-race sweep 1 "$stored" --out run -a threads=64
    expect_said --all-memory
    expect_absent run/sweep-scale.csv
}

# It differs in the last of nine checks: five in its trial, and two with each cache.
test_a_launch_that_differs_with_one_cache_gets_no_time_with_another() {
    SIM_FLAW=rare-race sweep 0 "$stored" --out run -a threads=64 --cache hot,cold --rounds 1 --counters off
    expect_equal "$(timed)" "641 641"
}

test_a_tolerance_that_covers_the_whole_launch_is_refused() {
    sweep 1 --kernel scale --keep kept --tolerance float:1e-4 -- "${program[@]}" small-step
    expect_said "--tolerance float:0.0001"
    expect_absent results
    sweep 0 kept --out run -a threads=64 --tolerance float:1e-5
    expect_equal "$(cells run/sweep-scale.csv value status=ok | sort -nu | xargs)" "64 641"
}

test_one_round_gives_no_verdict() {
    sweep 0 "$stored" --out run -a threads=608 --rounds 1
    expect_equal "$(fact run kernel.1.best)" "cannot tell"
    expect_said --rounds
}

test_fewer_threads_are_advised_for_a_kernel_that_loops() {
    SIM_FLAW=strides sweep 0 "$stored" -a threads=608 -a blocks=900
    expect_said "<<<900, 608>>>"
}

test_the_answer_says_that_the_card_was_busy() {
    SIM_FLAW=busy sweep 0 "$stored" -a threads=608 --allow-busy
    expect_in <(fact results/* kernel.1.note) busy
}

test_sweeps_that_start_together_get_a_folder_each() {
    for nth in 1 2 3; do
        launchbench sweep "$stored" -a threads=64 &>"log$nth" &
    done
    wait
    expect_equal "$(cat results/*/run.csv | grep -c '^state,complete')" 3
}

test_a_name_from_the_list_is_taken_as_it_stands() {
    sweep 0 --kernel $'scale(float const* const*,\n     float*, unsigned int)' --out run -a threads=64 -- "${program[@]}"
    refused plain "'sca()'" --kernel 'sca()'
    refused plain "'void each<main::{lambda(int)#1}>(int)'" --kernel 'void each<main::{lambda(int)#1}>(int)'
    refused plain "made 4" --kernel '(scale|light)' --launch 5
}

# shellcheck disable=SC2016
test_each_process_counts_its_own_launches() {
    sweep 2 --kernel scale --launch 4 -- sh -c '"$@" && "$@"' sh "${program[@]}"
    expect_said "launch 4" processes
}

# The terminal signals a whole process group. This program takes a while to save its work.
# shellcheck disable=SC2016
test_ctrl_c_reaches_the_program_once_and_it_may_take_its_time() {
    set -m
    launchbench sweep --kernel scale --keep kept -- bash -c 'trap "echo stop >>heard" INT; "$@"
        touch ready; until [[ -e heard ]]; do :; done
        for _ in {1..55}; do sleep 0.1; done; touch saved' bash "${program[@]}" &>log &
    set +m
    until [[ -e ready ]]; do sleep 0.05; done
    kill -INT -- "-$!"
    local code=0
    wait "$!" || code=$?
    expect_equal "$code $(xargs <heard)" "130 stop"
    [[ -e saved ]] || fail "the program was killed"
    expect_in log kept
    sweep 0 kept -a threads=64
}

run_tests
