#!/usr/bin/env bash
# What `launchbench run` keeps after a fault or a signal, and how --resume finishes it.
source "$(dirname "$0")/suite.sh"

crashed_run() {
    MISHAP=alpha:killed expect_exit 1 run --out out "$@"
}

expect_resume_finishes() {
    expect_equal "$(fact out state)" partial
    expect_exit 0 launchbench report out
    expect_exit 0 launchbench run --resume out
    expect_equal "$(fact out state)" complete
    expect_equal "$(cells out/alpha.csv status | xargs)" "ok ok ok ok"
    expect_equal "$(cells out/beta.csv status | xargs)" "ok ok ok ok"
    expect_equal "$(find out -name '.*')" ""
}

test_a_wrong_answer_gets_no_time_and_fails_a_complete_run() {
    MISHAP=alpha:wrong expect_exit 1 run --out out
    expect_equal "$(cells out/alpha.csv status experiment=second | xargs)" "wrong wrong"
    expect_equal "$(cells out/alpha.csv median_us experiment=second | xargs)" ""
    expect_equal "$(fact out state)" complete
    expect_exit 1 launchbench run --resume out
}

test_a_killed_scenario_keeps_finished_experiments_and_the_others_run() {
    crashed_run
    grep -q 'alpha.*\b9\b' "$STDERR"
    grep -q '^Partial:.* alpha$' "$STDOUT"
    expect_file plots/out/alpha-first.gp
    expect_stdout "launchbench run --resume out"
    expect_equal "$(cells out/alpha.csv experiment status=ok | xargs)" "first first"
    expect_file out/beta.claims.csv
    expect_resume_finishes
}

test_a_hang_fails_its_points_and_the_run_is_complete() {
    MISHAP=alpha:hang expect_exit 1 run --out out --timeout 1.5
    is_gone "$(<blocked)"
    expect_equal "$(cells out/alpha.csv status | xargs)" "ok ok failed failed"
    expect_equal "$(cells out/beta.csv status | xargs)" "ok ok ok ok"
    expect_equal "$(fact out state)" complete
}

test_a_resumed_run_gets_past_a_crash() {
    crashed_run
    MISHAP=alpha:crash expect_exit 1 launchbench run --resume out --timeout 30
    expect_equal "$(cells out/alpha.csv status | xargs)" "ok ok ok failed"
    expect_equal "$(cells out/alpha.samples.csv experiment | uniq | xargs)" "first second"
    expect_equal "$(fact out state)" complete
}

test_each_stop_signal_ends_with_its_number_and_a_partial_run() {
    local signal
    for signal in HUP:129 INT:130 TERM:143; do
        rm -rf out
        start alpha:wait
        kill -s "${signal%:*}" "$parent"
        expect_parent_exit "${signal#*:}"
        is_gone "$child"
        grep -q '^Partial:.* alpha beta$' started.out
        expect_absent out/beta.csv
        expect_resume_finishes
    done
}

test_ctrl_c_ends_a_scenario_that_ignores_it() {
    start alpha:hang
    kill -INT -- "-$parent" # the whole group, as a terminal does
    expect_parent_exit 130
    is_gone "$child"
}

test_sigkill_takes_the_scenario_along_and_leaves_a_run_that_resumes() {
    start alpha:hang
    kill -KILL "$parent"
    expect_parent_exit 137
    wait_for is_gone "$child"
    echo "half a fi" >"out/.alpha.csv.$child.tmp"
    expect_resume_finishes
}

test_a_full_disk_leaves_no_half_written_file() {
    crashed_run
    cp -r out before
    # Through a pipe, because the limit holds for a log file too.
    expect_exit 1 bash -c 'set -o pipefail; (ulimit -f 0; launchbench run --resume out) 2>&1 | cat'
    expect_stdout out/alpha.experiments.csv
    diff -r before out
    expect_resume_finishes
}

test_resume_reuses_the_options_and_does_not_measure_twice() {
    crashed_run --seed 5 --rounds 3 -a n=7,8 --plots pictures
    cp out/beta.csv beta-before.csv
    expect_exit 2 launchbench run --resume out --seed 6
    expect_stderr --seed
    expect_exit 0 launchbench run --resume out --seed 5
    cmp beta-before.csv out/beta.csv
    expect_equal "$(cells out/alpha.csv value | xargs)" "7 8 7 8"
    expect_equal "$(cells out/alpha.samples.csv round | sort -u | wc -l)" 3
    expect_file pictures/alpha-second.gp
    expect_stdout "/pictures/index.html"
}

test_resume_draws_what_is_missing_or_stale_and_keeps_the_rest() {
    need_command gnuplot
    expect_exit 0 run --out out
    echo "# edited" >>plots/out/beta-second.gp
    cp -r plots/out whole
    rm plots/out/alpha-first.svg plots/out/ceilings-*
    cp plots/out/{alpha-second,beta-first}.svg # of other results
    expect_exit 0 launchbench run --resume out
    diff -r -x '*.new.*' -x index.html whole plots/out
    expect_in plots/out/index.html beta-second.new.svg
}

test_resume_draws_for_a_run_that_was_stopped_while_drawing() {
    need_command gnuplot
    mkdir slow
    printf '#!/bin/sh\necho $$ >blocked\nexec sleep 60\n' >slow/gnuplot
    chmod +x slow/gnuplot
    PATH=$PWD/slow:$PATH start none
    kill -KILL "$parent"
    expect_parent_exit 137
    expect_file out/ceilings.claims.csv
    expect_absent plots/out/ceilings-first.svg
    mkdir elsewhere
    (cd elsewhere && expect_exit 0 launchbench run --resume ../out)
    expect_exit 0 launchbench plot out --out again
    expect_exit 0 launchbench report out --html again/index.html --linked
    diff -r again plots/out
}

test_resume_finds_the_plot_folder_from_anywhere() {
    local option
    for option in plots/out: pictures:--plots=pictures out:--plots=out out/in:--plots=out/in; do
        rm -rf home moved elsewhere
        mkdir home elsewhere
        # shellcheck disable=SC2086 # it may be no word at all
        (cd home && crashed_run ${option#*:})
        mv home moved
        (cd elsewhere && expect_exit 0 launchbench run --resume ../moved/out)
        expect_file "moved/${option%:*}/alpha-second.gp"
        expect_equal "$(ls -A elsewhere)" ""
        expect_absent home
    done
}

test_a_copy_or_another_plot_folder_gets_all_the_plots_and_spares_the_first() {
    crashed_run
    cp -r out copy
    expect_exit 0 launchbench run --resume copy
    expect_file plots/copy/beta-first.gp
    expect_exit 0 launchbench run --resume out --plots other
    expect_file other/beta-first.gp
    expect_absent plots/out/alpha-second.gp
}

test_resume_refuses_another_card_build_or_machine() {
    crashed_run
    local key
    for key in device uuid source_hash toolkit driver host; do
        rm -rf changed before
        cp -r out changed
        { grep -v "^$key," out/run.csv && echo "$key,other"; } >changed/run.csv
        cp -r changed before
        expect_exit 2 launchbench run --resume changed
        expect_stderr "$key"
        expect_stderr "'other'"
        diff -r before changed
    done
}

expect_resume_refused() {
    rm -rf before
    cp -r out before
    expect_exit 2 launchbench run --resume out
    expect_stderr "$1"
    diff -r before out
}

test_resume_refuses_input_files_that_have_changed() {
    mkdir data
    echo first >data/input
    export INPUT=$PWD/data/input
    start alpha:wait
    kill "$parent"
    expect_parent_exit 143
    cat out/* >stored
    expect_not_in stored "$PWD/data"
    echo second >data/input
    expect_resume_refused input
    rm data/input
    expect_resume_refused input
    echo first >moved
    INPUT=moved expect_resume_finishes
    expect_equal "$(cells out/beta.csv input_digest | sort -u)" "$(cells out/ceilings.csv input_digest | sort -u)"
    echo second >data/input
    expect_resume_refused input
}

test_resume_checks_the_file_of_each_job() {
    export JOB_INPUT=job
    echo a >job-1000
    echo b >job-2000
    expect_exit 0 run --out out
    expect_equal "$(cells out/alpha.csv input_digest | sort -u | grep -cxE '[0-9a-f]{16}')" 2
    expect_exit 0 launchbench run --resume out
    echo c >job-2000
    expect_resume_refused job-2000
    JOB_INPUT=other expect_resume_refused other-1000
}

test_a_folder_has_one_writer_at_a_time() {
    start alpha:wait
    expect_exit 2 launchbench run --resume out
    expect_exit 2 run --out out
    kill "$parent"
    expect_parent_exit 143
}

test_resume_takes_your_own_scenario_by_its_path_again() {
    cp "$suite/launchbench-alpha" launchbench-mine
    MISHAP=mine:killed expect_exit 1 run ./launchbench-mine --out out
    expect_stdout "launchbench run --resume out ./launchbench-mine"
    expect_exit 2 launchbench run --resume out
    expect_exit 2 launchbench run --resume out ./launchbench-mine beta
    expect_stderr beta
    expect_exit 0 launchbench run --resume out ./launchbench-mine
}

test_run_csv_cannot_name_a_program_to_execute() {
    crashed_run
    sed -i 's|^scenarios,.*|scenarios,ceilings ./script|' out/run.csv
    printf '#!/bin/sh\ntouch executed\n' >script
    chmod +x script
    expect_exit 2 launchbench run --resume out
    expect_absent executed
}

test_resume_needs_a_run_that_this_command_began() {
    expect_exit 2 launchbench run --resume nowhere
    expect_stderr nowhere
    expect_exit 0 launchbench-alpha --device cpu --out alone
    expect_exit 2 launchbench run --resume alone
    expect_stderr alone
}

run_tests
