#!/usr/bin/env bash
# shellcheck source=tests/e2e/runs.sh
source "$(dirname "$0")/runs.sh"

# A kernel with the warp zig-zag that is 28% slower from 641 threads; a tuned kernel and a library
# that do the same job, and two others, in another experiment.
write_rows() {
    awk 'function row(experiment, variant, role, params, axis, value, n, us, resident) {
            printf "1,Test card,demo,1,%s,%s,%s,%s,%d,hot,n=%d,%s,ok,,%.3f,%.3f,%.3f,%.3f,42,%s,%s,0\n",
                experiment, variant, params, axis, value, n, role, us, us * 0.995, us * 1.005,
                n / 12.5, resident, resident == "" ? "" : "registers"
        }
        BEGIN {
            print "format,device,scenario,workload,experiment,variant,params,axis,value,cache," \
                "job,role,status,reason,median_us,ci_low_us,ci_high_us,floor_us,registers," \
                "blocks_per_sm,limiter,throttled"
            for (t = 1; t <= 1024; t++) {
                warps = int((t + 31) / 32)
                us = (1000 + 640 / warps) * 32 * warps / t * (t > 640 ? 1.28 : 1)
                row("threads", "forum", "forum", "n=1000", "threads", t, 1000, us, int(40 / warps))
            }
            for (n = 100; n <= 10000; n *= 10) {
                row("size", "tuned", "tuned", "", "n", n, n, n / 10, "")
                row("size", "peer", "library", "", "n", n, n, n / 10 + 25, "")
            }
        }'
}

test_every_cliff_is_listed_or_counted() {
    awk 'BEGIN {
            print "format,device,scenario,workload,experiment,variant,params,axis,value,cache," \
                "status,reason,median_us,ci_low_us,ci_high_us"
            for (x = 1000; x < 1000 + 71 * 16; x++) {
                us = int((x - 1000) / 16) % 2 ? 160 : 100
                printf "1,Card,demo,1,sweep,forum,,x,%d,hot,ok,,%d,%d,%d\n", x, us, us - 1, us + 1
            }
        }' >steps.csv
    expect_exit 0 launchbench report steps.csv
    expect_equal "$(grep -c unexplained "$STDOUT")" 10
    expect_stdout "60 more"
    expect_exit 0 launchbench report steps.csv --explain all
    expect_equal "$(grep -c unexplained "$STDOUT")" 64
    expect_figures "listed: 6"
}

make_zigzag_run() {
    mkdir "$1"
    write_rows >"$1/demo.csv"
    printf '%s\n' key,value format,1 state,complete 'device,Test card' sm_count,132 gated,yes \
        preset,default >"$1/run.csv"
    cat >"$1/demo.experiments.csv" <<'END'
format,scenario,scenario_question,experiment,position,title,axis,axis_label,axis_kind
1,demo,Why is 641 slow?,size,2,Sizes,n,elements,size
1,demo,Why is 641 slow?,threads,1,Every block size,threads,threads a block,launch
END
    cat >"$1/demo.claims.csv" <<'END'
format,claim,text,posted,verdict,reason
1,demo.spills,registers spill,a guess on a K20m,refuted,no local bytes on either side
1,demo.step,the time steps up at 641,seen on a K20m,holds,1.32 ms against 1.03 ms
END
}

test_noise_does_not_choose_the_experiment_to_advise_or_the_side_of_a_spike() {
    local noise
    for noise in 0.995 1.005; do
        awk -v noise=$noise 'function row(scenario, experiment, variant, value, us) {
                printf "1,Card,%s,1,%s,%s,n=9,%s,%d,hot,n=9,%s,ok,%g,%g,%g\n", scenario, experiment,
                    variant, experiment, value, variant, us, us - 0.1, us + 0.1
            }
            BEGIN {
                print "format,device,scenario,workload,experiment,variant,params,axis,value,cache," \
                    "job,role,status,median_us,ci_low_us,ci_high_us"
                row("job", "blocks", "tuned", 64, 50)
                row("job", "blocks", "forum", 64, 100)
                row("job", "warps", "forum", 48, 100 * noise)
                for (x = 1001; x <= 1040; x++) {
                    row("spike", "a", "forum", x, x == 1020 ? 900 : x > 1020 ? 100 * noise : 100)
                    row("spike", "b", "forum", x, x < 1020 ? 100 : 200)
                    row("spike", "c", "forum", x, x < 1020 ? 100 : 200)
                }
            }' >rows.csv
        expect_exit 0 launchbench report rows.csv
        expect_said "spike/a: forum a=1,020"
        expect_not_in "$STDOUT" "48 warps"
    done
}

test_the_report_answers_the_question() {
    make_zigzag_run run
    expect_exit 0 launchbench report run
    expect_figures "demo: Why is 641 slow?"
    expect_figures "holds step: the time steps up at 641" "refuted spills: registers spill"
    expect_figures "forum 641 threads +34%" "2 to 1" 42
    expect_figures "forum 512" "1.03 ms 640"
    expect_figures "forum 1.03 ms 10.3x 512 threads" "peer 125 us 1.25x" "tuned 100 us 1.00x" "80.0 us"
    expect_not_in "$STDOUT" Warning
    expect_not_in "$STDOUT" K20m
}

test_a_shipped_run_fits_200_lines_of_80_columns_with_a_line_for_each_verdict() {
    local run claims
    for run in "$ROOT"/results/*/; do
        expect_exit 0 launchbench report "$run"
        (($(wc -l <"$STDOUT") <= 200 && $(wc -L <"$STDOUT") <= 80)) || fail "$run: $(wc -lL <"$STDOUT")"
        claims=$(cat "$run"/*.claims.csv | grep -c '^1,')
        expect_equal "$(sed -n '/^Verdicts/,/^Cliffs/p' "$STDOUT" | grep -c '^  .* ')" "$claims"
    done
}

test_explain_takes_a_claim_an_experiment_a_scenario_or_all() {
    local name
    make_run run
    for name in step demo.step; do
        expect_exit 0 launchbench report run --explain $name
        expect_figures "holds the time steps up" "seen once" "forty percent more" "--explain demo/"
        expect_not_in "$STDOUT" +40%
        expect_not_in "$STDOUT" quadratic
    done
    for name in size demo/size; do
        expect_exit 0 launchbench report run --explain $name
        expect_figures "the exponent is one" "100 us" "400 us"
        expect_not_in "$STDOUT" 641\ threads
    done
    expect_exit 0 launchbench report run --explain demo
    expect_figures "forty percent more"
    expect_figures "the exponent is one"
    expect_not_in "$STDOUT" fp32
    expect_exit 0 launchbench report run --explain all
    expect_figures "the exponent is one"
    expect_figures fp32 "1.00 ms"
    make_zigzag_run jobs
    expect_exit 0 launchbench report jobs --explain demo
    expect_figures "1.02x at n=10000" "3.50x at n=100"
}

test_explain_refuses_a_name_that_the_run_lacks() {
    make_run run
    expect_exit 2 launchbench report run --explain ceilings.step
    expect_stderr "'ceilings.step'"
    expect_stderr "all, demo, ceilings"
    expect_equal "$(<"$STDOUT")" ""
    expect_exit 2 launchbench report run --explain demo --short
}

test_the_tally_counts_the_rules_chosen_after_seeing_data() {
    make_run run
    printf '%s\n' format,claim,text,verdict,hindsight 1,demo.a,,holds,range 1,demo.b,,refuted,sizes \
        1,demo.c,,holds, 1,demo.d,,not-run,points >run/demo.claims.csv
    expect_exit 0 launchbench report run
    expect_figures "2 of the rules"
    expect_equal "$(grep -c '^  [a-z-]*\* ' "$STDOUT")" 2
}

test_it_says_which_clock_timed_short_jobs() {
    make_zigzag_run run
    expect_exit 0 launchbench report run
    expect_figures "No kernel times"
    echo "kernel_times,CUPTI is missing" >>run/run.csv
    expect_exit 0 launchbench report run
    expect_figures "between runs" "CUPTI is missing"
    sed -i 's/CUPTI is missing/on/' run/run.csv
    sed -i '1s/$/,kernel_us,kernel_ci_low_us,kernel_ci_high_us/
        2,$s/$/,,,/; /,tuned,,n,100,/s/,,,$/,7,7,7/' run/demo.csv
    expect_exit 0 launchbench report run
    expect_figures "own durations"
    expect_figures "tuned n=100 7.00 us"
    expect_not_in "$STDOUT" "No kernel times"
}

test_the_shipped_cliffs_have_their_known_causes() {
    expect_exit 0 launchbench report "$ROOT/results/h100"
    expect_figures "crowding: forum" "to 32" "DRAM traffic"
    expect_exit 0 launchbench report "$ROOT/results/h100-30sm" --explain atomic
    expect_figures "forum 33 threads" "warps a block rise from 1 to 2" "1 thread"
}

test_the_short_form_is_a_few_lines() {
    make_zigzag_run run
    expect_exit 0 launchbench report --short run
    expect_figures forum 641
    expect_figures "2 claims" 1 1
    expect_figures "forum 1.03 ms 10.3x" "peer 125 us 1.25x" "tuned 100 us" "80.0 us"
    (($(wc -l <"$STDOUT") <= 18)) || fail "the short form is long"
}

test_a_lone_csv_is_reported_plainly() {
    write_rows >mine.csv
    expect_exit 0 launchbench report mine.csv
    expect_figures "Test card"
    expect_figures "641 threads +34%"
    expect_figures "forum 512" "1.03 ms 640"
    expect_figures "tuned n=100 10.0 us 10,000 1.00 ms"
    expect_not_in "$STDOUT" Verdicts
}

test_the_order_of_rows_does_not_matter() {
    local file
    make_zigzag_run run
    launchbench report run >expected
    for file in run/*.csv; do
        { head -n 1 "$file" && tail -n +2 "$file" | tac; } >reversed
        mv reversed "$file"
    done
    expect_exit 0 launchbench report run
    diff expected "$STDOUT"
}

test_both_forms_say_what_casts_doubt_on_a_run() {
    local form
    make_zigzag_run run
    sed -i 's/complete/partial/; s/gated,yes/gated,no\nbusy,yes/' run/run.csv
    cat >>run/demo.csv <<'END'
1,Test card,demo,1,odd,a,,n,1,hot,n=1,tuned,wrong,off by 3,,,,,,,,
1,Test card,demo,1,odd,a,,n,2,hot,n=2,tuned,failed,illegal access,,,,,,,,
1,Test card,demo,1,odd,a,,n,3,hot,n=3,tuned,skipped,needs 9 GB,,,,,,,,
1,Test card,demo,1,odd,a,,n,4,hot,n=4,tuned,skipped,needs 12 GB,,,,,,,,
1,Test card,demo,1,odd,a,,n,5,hot,n=5,tuned,ok,ran a smaller job,1,1,1,,,,,4
1,Test card,demo,1,odd,a,,n,6,hot,n=6,tuned,ok,,,,,,,,,
END
    for form in --short --; do
        expect_exit 0 launchbench report "$form" run
        expect_figures partial
        expect_figures gated
        expect_figures busy
        expect_figures throttled "in 4 samples"
        expect_figures "a at n=6 [odd]"
        expect_figures "WRONG a at n=1 [odd]: off by 3"
        expect_figures "illegal access"
        expect_figures "needs 9 GB" "needs 12 GB"
        expect_figures "odd: ran a smaller job"
    done
}

test_another_algorithm_is_marked_since_it_may_beat_the_floor() {
    make_zigzag_run run
    echo 1,Test card,demo,1,threads,shortcut,n=1000,threads,64,hot,n=1000,alternative,ok,,9,9,9,,,,, \
        >>run/demo.csv
    expect_exit 0 launchbench report run
    expect_figures "shortcut 9.00 us 0.0900x 64 threads" algorithm
}

test_folding_keeps_a_time_with_its_unit() {
    make_zigzag_run run
    echo "1,demo.long,long,,holds,\"a$(printf ' 1.25 ms,%.0s' {1..20})"$'\tand\nmore"' >>run/demo.claims.csv
    expect_exit 0 launchbench report run --explain long
    expect_figures "1.25 ms, and more"
    expect_equal "$(grep -c '1\.25$' "$STDOUT" || true)" 0
}

test_control_characters_never_reach_the_terminal() {
    make_zigzag_run run
    sed -i $'s/K20m/K20m\e[2J/; s/641 slow/641 \e[2Jslow/; s/,forum,n=/,fo\e[2Jrum,n=/' run/*.csv
    expect_exit 0 launchbench report run
    expect_not_in "$STDOUT" $'\e'
    expect_exit 0 launchbench report run --explain all
    expect_stdout "K20m?[2J"
    expect_not_in "$STDOUT" $'\e'
}

test_bad_usage_is_one_message_and_exit_2() {
    expect_exit 2 launchbench report
    expect_exit 2 launchbench report a b
    expect_stderr compare
    expect_exit 2 launchbench report nowhere
    expect_stderr nowhere
    expect_exit 2 launchbench report --long a
    expect_stderr --long
    expect_exit 0 launchbench report --help
    expect_stdout --short
}

test_it_says_when_a_scenario_has_lost_its_description() {
    local source
    cp -r "$FIXTURES/format1" run
    expect_exit 0 launchbench report --short run
    expect_not_in "$STDOUT" .experiments.csv
    rm run/membership.experiments.csv
    for source in run run/membership.csv; do
        expect_exit 0 launchbench report --short "$source"
        expect_figures membership.experiments.csv
        expect_equal "$(grep -c '\.experiments\.csv' "$STDOUT")" 1
    done
    expect_exit 0 launchbench report run/ceilings.csv
    expect_not_in "$STDOUT" .experiments.csv
}

test_it_warns_of_a_scenario_that_the_folder_lacks() {
    cp -r "$FIXTURES/format1" run
    expect_exit 0 launchbench report run
    expect_not_in "$STDOUT" run.csv
    expect_exit 0 launchbench report run/ceilings.csv
    expect_not_in "$STDOUT" run.csv
    sed -i 's/^scenarios,.*/scenarios,ceiling ceilings membership/' run/run.csv
    rm run/membership.csv
    expect_exit 0 launchbench report run --short
    expect_figures "ceiling " run.csv
    expect_figures membership run.csv
    expect_equal "$(grep -c run.csv "$STDOUT")" 2
}

test_it_warns_of_a_power_limit_under_the_default() {
    cp -r "$FIXTURES/format1" run
    expect_exit 0 launchbench report run
    expect_not_in "$STDOUT" Warning
    echo default_power_limit_w,700 >>run/run.csv
    expect_exit 0 launchbench report run
    expect_not_in "$STDOUT" Warning
    sed -i 's/^power_limit_w,.*/power_limit_w,350/' run/run.csv
    expect_exit 0 launchbench report run --short
    expect_figures "350 W" "700 W"
}

test_a_confined_card_is_named_with_its_sms() {
    cp -r "$FIXTURES/format1" run
    sed -i 's/^sm_count,.*/sm_count,30\ncard_sm_count,132/' run/run.csv
    expect_exit 0 launchbench report run
    expect_figures "NVIDIA H100 80GB HBM3 (30 of 132 SMs)" 580.178.04
    expect_exit 0 launchbench report run --short
    expect_figures "NVIDIA H100 80GB HBM3 (30 of 132 SMs)"
}

run_tests
