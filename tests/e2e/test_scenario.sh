#!/usr/bin/env bash
# A scenario program on its own, measuring on the CPU.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/lib.sh"
need_scenarios

faults() {
    "$TEST_BIN/launchbench-faults" --device cpu "$@"
}

test_a_wrong_answer_gets_no_time() {
    expect_exit 1 faults --experiment answers --out run
    expect_equal "$(cells run/faults.csv status | xargs)" "ok wrong wrong"
    expect_equal "$(cells run/faults.csv median_us status=wrong | xargs)" ""
    expect_stderr 0.0005
    expect_stderr 9999
    expect_not_in run/faults.samples.csv host-wrong
    expect_equal "$(fact run state)" complete
}

test_alone_it_writes_a_whole_run() {
    expect_exit 0 faults --experiment sound --out run
    for file in run/{run,faults,faults.experiments,faults.claims,faults.samples}.csv \
        plots/run/faults-sound.gp; do
        expect_file "$file"
    done
    expect_equal "$(cells run/faults.csv params value=32)" n=10000
    expect_equal "$(cells run/faults.csv samples | awk '{ all += $1 } END { print all }')" \
        "$(cells run/faults.samples.csv round | wc -l)"
    expect_equal "$(cells run/faults.samples.csv round | sort -nu | head -3 | xargs)" "1 2 3"
}

test_its_plots_are_those_of_the_plot_command() {
    expect_exit 0 faults --experiment sound --out run
    expect_exit 0 launchbench plot run --out again
    diff -r plots/run again
}

test_the_plots_may_lie_within_the_new_results() {
    expect_exit 0 faults --experiment sound --out new --plots new/plots
    expect_file new/plots/faults-sound.gp
    expect_exit 0 faults --experiment sound --out same --plots same
    expect_file same/faults-sound.gp
    expect_exit 2 faults --experiment sound --out new --plots unused
    expect_absent unused
}

test_five_rounds_give_no_interval() {
    expect_exit 0 faults --experiment sound --rounds 5 --out run
    expect_equal "$(cells run/faults.csv ci_low_us | xargs)" ""
    expect_equal "$(cells run/faults.csv median_us | wc -w)" 3
}

test_what_does_not_fit_is_skipped_or_shrunk_openly() {
    expect_exit 0 faults --experiment sizes,shrinks --out run
    expect_equal "$(cells run/faults.csv status experiment=sizes | xargs)" "ok skipped"
    expect_in run/faults.csv "4,504 TB"
    expect_equal "$(cells run/faults.csv job experiment=shrinks)" n=1000
    grep -q '^note: faults/shrinks' "$STDERR"
}

test_a_job_that_would_take_far_too_long_is_shrunk_openly() {
    expect_exit 0 faults --experiment slow --out run
    expect_equal "$(cells run/faults.csv job)" n=10
    cells run/faults.csv reason | grep -qE '[0-9] s\b'
}

test_overrides_multiply_and_the_filter_narrows() {
    expect_exit 0 faults --experiment sound -a threads=8:24:8 -a 'n[pow2]=[4,5]' \
        --benchmark_list_tests=true '--benchmark_filter=-threads=16'
    expect_equal "$(cut -d/ -f4,5 "$STDOUT" | xargs)" \
        "n=16/threads=8 n=16/threads=24 n=32/threads=8 n=32/threads=24"
}

test_bad_input_is_one_message_and_creates_nothing() {
    local words cause
    while IFS='|' read -r words cause; do
        # shellcheck disable=SC2086 # the words are meant to be split
        expect_exit 2 faults --out run $words
        expect_stderr "$cause"
        expect_equal "$(wc -l <"$STDERR")" 1
        expect_equal "$(ls)" ""
    done <<'CASES'
--fast|--fast
sound|'sound'
--experiment nope|'nope'
--variant nope|'nope'
--variant right|CPU
--preset slow|'slow'
--cache warm|'warm'
--rounds 0|--rounds
--seed -1|--seed
--sms 0|'0'
--sms -4|'-4'
--sms half|'half'
--sms 4|--sms
--plots|--plots
-a size=3|'size'
-a threads=|threads
-a threads=-4|-4
-a threads=0|threads
-a threads=99999999999999999999|99999999999999999999
-a threads=1:1000000000|1:1000000000
-a threads=1:9999 -a n=1:9999|100,000
-a n=1 -a n=2|-a n
--benchmark_filter=(|'('
--benchmark_filter=nothing|launchbench list
--list --verify|--verify
--profile|--profile
--part soon|--part
CASES
}

test_an_occupied_or_impossible_folder_is_left_alone() {
    mkdir run
    echo mine >run/faults.csv
    expect_exit 2 faults --experiment sound --out run
    expect_equal "$(cat run/*)" mine
    expect_exit 2 faults --experiment sound --out run/faults.csv/below
    expect_exit 2 faults --experiment sound --out fresh --plots run/faults.csv
    expect_absent fresh
}

test_checking_modes_write_nothing() {
    expect_exit 0 faults --verify --experiment sound
    expect_stdout "3 right, 0 wrong"
    expect_exit 1 faults --self-test
    expect_stdout "1 right, 2 wrong"
    expect_exit 2 "$TEST_BIN/launchbench-built" --self-test --device cpu
    expect_stderr "kernels need a GPU"
    expect_exit 0 faults --profile --experiment sound -a threads=32
    expect_exit 1 faults --profile --experiment answers --variant host-wrong
    expect_equal "$(ls)" ""
}

test_every_scenario_describes_and_tests_itself() {
    for program in "$BIN"/launchbench-*; do
        expect_exit 0 "$program" --help
        expect_stdout Examples
        expect_exit 0 "$program" --list
        expect_stdout Experiments
        expect_exit 0 "$program" --self-test --device cpu
        for preset in quick default full; do
            expect_exit 0 "$program" --plan --device 0 --preset "$preset"
        done
    done
}

test_a_card_that_was_asked_for_is_never_replaced_by_the_cpu() {
    expect_exit 3 launchbench-ceilings --device 999 --out run
    expect_absent run
}

run_tests
