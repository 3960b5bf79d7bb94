#!/usr/bin/env bash
# launchbench compare, on copies of a real run and on sweeps whose truth is known.
# shellcheck source=tests/e2e/runs.sh
source "$(dirname "$0")/runs.sh"

copy_run() {
    local name
    for name; do
        mkdir -p "$name"
        cp "$FIXTURES"/format1/*.csv "$name"
    done
}

# edit_rows FILE PROGRAM: runs awk over the rows, with col[NAME] as the columns' numbers.
edit_rows() {
    awk -F, -v OFS=, 'NR == 1 { for (i = 1; i <= NF; i++) col[$i] = i; print; next }'"$2"'{ print }' \
        "$1" >edited
    mv edited "$1"
}

# shellcheck disable=SC2016 # the dollars are awk's
scale_times() {
    edit_rows "$1" '{ for (i = col["median_us"]; i <= col["min_us"]; i++) $i *= '"$2"' }'
}

expect_narrow_output() {
    expect_equal "$(awk 'length > 80' "$STDOUT")" ""
}

test_a_copy_is_the_same_and_passes_the_gate() {
    copy_run before after
    expect_exit 0 launchbench compare before after --fail-if-slower 10
    expect_figures "copy, GB/s 3,034 3,034 1.00x"
    expect_figures "after 0 0 "
    expect_narrow_output
}

# best_us RUN SCENARIO VARIANT [COLUMN=VALUE...]
best_us() {
    cells "$ROOT/results/$1/$2.csv" median_us status=ok "variant=$3" "${@:4}" | sort -g | head -n 1
}

test_two_cards_fit_a_screen_and_lead_with_each_jobs_speed() {
    local -r job=(membership tuned "job=clusters=128 events=524288")
    expect_exit 0 launchbench compare "$ROOT"/results/{h100,h200}
    (($(wc -l <"$STDOUT") <= 60)) || fail "it takes more than 60 lines"
    expect_narrow_output
    expect_equal "$(head -n 12 "$STDOUT" | grep -cE '^  [a-z]+ (forum|tuned) ')" 10
    expect_figures "membership tuned" "$(awk -v a="$(best_us h100 "${job[@]}")" \
        -v b="$(best_us h200 "${job[@]}")" 'BEGIN { printf "%.2fx", a / b }')"
    expect_figures "h100 132 1,980 79 3,352 50" "h200 132 1,980 140 4,814 60"
}

test_cards_that_disagree_on_everything_still_fit_a_screen() {
    cp -r "$ROOT/results/h100-30sm" small
    sed -i 's/,holds,/,no-effect,/; s/,refuted,/,holds,/' small/*.claims.csv
    expect_exit 0 launchbench compare "$ROOT/results/h100" small
    (($(wc -l <"$STDOUT") <= 60)) || fail "it takes $(wc -l <"$STDOUT") lines"
    expect_figures "blocksize/threads/forum"
    local -r listed=$(grep -cE '^  (verdict|cliff) ' "$STDOUT")
    local -r counted=$(grep -m 1 -oP '^  and \K[0-9]+' "$STDOUT")
    ((listed >= 8 && listed + counted >= 25)) || fail "$listed are listed, and $counted counted"
    expect_exit 0 launchbench compare "$ROOT/results/h100" small --explain all
    expect_equal "$(sed '/^Points against/q' "$STDOUT" | grep -cE '^  (verdict|cliff) ')" $((listed + counted))
}

test_a_slowdown_outside_the_main_job_is_named() {
    make_run before && make_run after 2
    expect_exit 0 launchbench compare before after
    expect_figures "demo/size/forum" "2.00x slower"
}

test_a_claim_is_explained_by_its_short_name() {
    make_run before && make_run after
    echo 1,other.square,the tile is square,,holds,it is,size >>after/demo.claims.csv
    expect_exit 0 launchbench compare before after --explain square
    expect_figures "demo.square" "before: refuted" "after: refuted" "other.square" "after: holds" \
        "before: no verdict"
}

test_a_filter_ignores_case_as_the_reader_does() {
    make_run before && make_run after 2
    expect_exit 0 launchbench compare before after --fail-if-slower 10 --benchmark_filter=-Demo/SIZE
}

test_a_moved_cliff_is_placed_no_more_exactly_than_it_was_measured() {
    make_moved_cliffs
    sed -i '/,threads,19[3-9],/d' crowded.csv
    expect_exit 0 launchbench compare old.csv crowded.csv
    expect_figures "+30% from 192 to 200 threads"
}

test_eight_cards_get_a_column_each_whatever_their_names() {
    local prefix
    for prefix in n h100-80gb-hbm3-20261231-08404; do
        copy_run "$prefix"{1..8}
        scale_times "${prefix}7/membership.csv" 25
        expect_exit 0 launchbench compare "$prefix"{1..8}
        expect_narrow_output
        grep -qE '^  membership tuned +[0-9.]+ us( +1.00x){5} +0.04x +1.00x$' "$STDOUT"
    done
    expect_figures "G is ${prefix}7"
}

# short_job FILE MEDIAN_US [KERNEL_US]
short_job() {
    echo format,device,scenario,workload,experiment,variant,params,axis,value,cache,status,median_us,ci_low_us,ci_high_us,kernel_us,kernel_ci_low_us,kernel_ci_high_us >"$1"
    echo "1,Card,demo,1,spin,k,,threads,32,hot,ok,$2,$2,$2,${3-},${3-},${3-}" >>"$1"
}

test_a_short_job_is_gated_by_kernel_times_and_never_excused_without_them() {
    short_job base.csv 6 4.6
    short_job slower.csv 6 5.1
    short_job shifted.csv 6.5 4.6
    short_job untraced.csv 6.5
    expect_exit 1 launchbench compare base.csv slower.csv --fail-if-slower 5 --csv points.csv
    expect_figures "demo k 4.60 us 5.10 us 0.90x"
    expect_equal "$(cells points.csv verdict) $(cells points.csv other_kernel_us)" "slower 5.1"
    expect_exit 0 launchbench compare base.csv shifted.csv --fail-if-slower 5
    expect_not_in "$STDOUT" "0.7 us"
    expect_exit 1 launchbench compare base.csv untraced.csv --fail-if-slower 5
    expect_figures "demo k 6.00 us 6.50 us 0.92x"
    expect_figures "1 short point" "0.7 us"
    expect_figures demo/spin/k "6.00 us -> 6.50 us"
    expect_exit 0 launchbench compare untraced.csv untraced.csv --fail-if-slower 5
}

test_explain_takes_a_scenario_an_experiment_or_a_claim() {
    copy_run before after
    local name
    for name in powf membership/powf; do
        expect_exit 0 launchbench compare before after --explain $name
        expect_stdout powf-swapped
        expect_not_in "$STDOUT" two-pass
    done
    expect_exit 0 launchbench compare before after --explain membership
    expect_stdout two-pass
    expect_not_in "$STDOUT" GB/s
    expect_exit 0 launchbench compare before after --explain all
    expect_figures "reciprocal, "
    expect_narrow_output
    expect_exit 0 launchbench compare before after --explain membership.swap-helps
    expect_figures "before: refuted"
    expect_exit 2 launchbench compare before after --explain nothing --csv points.csv
    expect_stderr "'nothing'"
    expect_absent points.csv
}

test_a_slower_scenario_is_found_and_trips_the_gate() {
    copy_run before after
    scale_times after/membership.csv 1.1
    expect_exit 0 launchbench compare before after --fail-if-slower 20 --csv new/points.csv
    expect_figures "membership forum" 0.91x "membership tuned" 0.91x
    expect_figures "after 0 32 "
    expect_equal "$(cells new/points.csv verdict scenario=membership verdict=slower | wc -l)" 32
    expect_equal "$(cells new/points.csv ratio scenario=ceilings | sort -u)" 1
    expect_equal "$(cells new/points.csv base_median_us variant=powf-swapped)" 26347.2958
    expect_exit 1 launchbench compare before after --fail-if-slower 5
    expect_figures "32 points" membership/ " -> " 1.10x
    expect_narrow_output
    expect_exit 0 launchbench compare after before --fail-if-slower 5
    expect_figures "before 32 0 "
    expect_exit 0 launchbench compare before after --least-effect 15
    expect_figures "after 0 0 "
}

test_a_missing_interval_is_named_as_the_cause() {
    copy_run before after
    # shellcheck disable=SC2016 # the dollars are awk's
    edit_rows after/membership.csv '{ $col["ci_low_us"] = $col["ci_high_us"] = "" }'
    expect_exit 0 launchbench compare before after
    expect_figures "32 points" "6 rounds"
}

test_a_smaller_job_is_unmatched_and_shows_its_size() {
    copy_run before after
    sed -i '/,events,[0-9]/! s/events=524288/events=65536/g' after/membership.csv
    expect_exit 0 launchbench compare before after --explain membership
    expect_figures "8 points" events=65536
    expect_figures "3 points" powf/
}

test_set_ups_and_verdicts_that_differ_are_named() {
    copy_run before after
    sed -i 's/^driver,.*/driver,590.1/; s/^gated,yes/gated,no/' after/run.csv
    sed -i '2s/,0$/,100/' after/membership.csv
    sed -i '/swap-helps/s/,refuted,/,holds,/' after/membership.claims.csv
    expect_exit 0 launchbench compare before after
    expect_figures 580.178.04 590.1 gated yes no after " 100 of "
    expect_figures membership.swap-helps ": refuted on before; holds on after"
    sed -i '/swap-helps/s/,holds,/,not-run,/' after/membership.claims.csv
    expect_exit 0 launchbench compare before after
    expect_not_in "$STDOUT" swap-helps
}

test_a_lost_scenario_a_partial_run_and_a_wrong_point_each_trip_the_gate() {
    copy_run good lost partial wrong
    rm lost/membership.*
    sed -i 's/^state,complete/state,partial/' partial/run.csv
    sed -i '2s/,ok,,/,wrong,off by one,/' wrong/membership.csv
    expect_exit 1 launchbench compare good lost --fail-if-slower 10
    expect_figures "membership tuned" " - -"
    expect_figures "32 points" membership/clusters/
    expect_exit 1 launchbench compare good partial --fail-if-slower 10
    expect_stdout --resume
    expect_exit 1 launchbench compare good wrong --fail-if-slower 10
    expect_figures "1 point" "membership/clusters/copy at 128 clusters" "off by one"
    expect_exit 0 launchbench compare good lost partial wrong
}

test_another_workload_is_listed_and_never_compared() {
    copy_run before after
    scale_times after/membership.csv 2
    sed -i 's/,membership,1,/,membership,2,/' after/membership.csv
    expect_exit 1 launchbench compare before after --fail-if-slower 10 --csv points.csv
    expect_figures workload 1 2
    expect_equal "$(cells points.csv scenario | sort -u)" ceilings
    expect_exit 2 launchbench compare before/membership.csv after/membership.csv
    expect_stderr workload
}

test_whatever_of_the_base_goes_unchecked_fails_the_gate_until_it_is_filtered_out() {
    copy_run base
    sweep base/demo.csv "NVIDIA H100 80GB HBM3" 100
    sed -i 's/^scenarios,.*/& demo/' base/run.csv
    local edit
    for edit in 's/n=8/n=4/g' 's/,hot,/,cold,/' 's/,demo,1,/,demo,2,/' 's/,ok,.*/,skipped,,,/' \
        's/,99.9,100.1$/,,/' 's/,100,99.9,100.1$/,300,50,550/' 's/,1,threads,/,1,renamed,/' 2d; do
        rm -rf other
        cp -r base other
        sed -i 's/^preset,.*/preset,full/' other/run.csv
        sed -i "$edit" other/demo.csv
        expect_exit 1 launchbench compare base other --fail-if-slower 10
        sed -n '/--fail-if-slower 10/,$p' "$STDOUT" >gate
        expect_in gate demo/threads/forum
        expect_not_in gate membership
        expect_narrow_output
        expect_exit 0 launchbench compare base other --fail-if-slower 10 --benchmark_filter=-^demo/
    done
}

test_one_file_does_not_clear_a_folder() {
    copy_run before after
    expect_exit 1 launchbench compare before after/membership.csv --fail-if-slower 10
    expect_exit 0 launchbench compare before/membership.csv after --fail-if-slower 10
    expect_exit 1 launchbench compare before/ceilings.csv after --fail-if-slower 10
    expect_exit 0 launchbench compare before/ceilings.csv after/ceilings.csv --fail-if-slower 10
    expect_exit 1 launchbench compare before/ceilings.csv after/membership.csv --fail-if-slower 10
}

test_an_incomplete_base_fails_the_gate_unless_points_are_chosen() {
    copy_run partial lacking good
    sed -i 's/^state,complete/state,partial/' partial/run.csv
    sed -i 's/^scenarios,.*/& lost/' lacking/run.csv
    local base
    for base in partial lacking; do
        expect_exit 1 launchbench compare "$base" good --fail-if-slower 10
        expect_exit 0 launchbench compare "$base" good --fail-if-slower 10 --benchmark_filter=^membership/
    done
}

# on_input FILE DIGEST: adds that column, as an expression of t.
on_input() {
    awk -F, 'NR == 1 { print $0 ",input_digest"; next } { t = $9; print $0 "," '"$2"' }' "$1" >wider.csv
    mv wider.csv "$1"
}

test_points_that_read_another_input_are_never_compared() {
    sweep unrecorded.csv Card 100
    sweep old.csv Card 100
    sweep new.csv Card '(t > 200 ? 10 : 100)'
    on_input old.csv '"00000000000000aa"'
    on_input new.csv '(t > 200 ? "00000000000000bb" : "00000000000000aa")'
    expect_exit 1 launchbench compare old.csv new.csv --fail-if-slower 10 --csv points.csv --plots .
    expect_figures input_digest 00000000000000aa 00000000000000bb
    expect_not_in "$STDOUT" "10.0 us"
    expect_equal "$(cells points.csv ratio | uniq -c | xargs)" "200 1"
    expect_equal "$(sed -n '/_ratio << END/,/^END/p' demo-threads.gp | grep -c '^[0-9]')" 200
    expect_exit 2 launchbench compare unrecorded.csv old.csv
    expect_stderr "input_digest: none -> 00000000000000aa"
}

test_when_nothing_matches_a_key_from_each_side_is_shown() {
    sweep old.csv "Card" 100
    sed 's/,hot,/,cold,/' old.csv >new.csv
    expect_exit 2 launchbench compare old.csv new.csv
    expect_stderr "old.csv: demo/threads/forum/n=8/threads=256/hot"
    expect_stderr "new.csv: demo/threads/forum/n=8/threads=256/cold"
    expect_stderr "cache: hot -> cold"
}

test_a_filter_chooses_the_points_for_the_gate_and_the_csv() {
    sweep old.csv "Card" 100
    sweep new.csv "Card" '(t == 200 ? 150 : 100)'
    expect_exit 1 launchbench compare old.csv new.csv --fail-if-slower 10 --benchmark_filter=all
    expect_exit 0 launchbench compare old.csv new.csv --fail-if-slower 10 --benchmark_filter=-=200/
    expect_figures "new.csv 0 0 255 0 0"
    expect_exit 1 launchbench compare old.csv new.csv --fail-if-slower 10 --csv points.csv \
        --benchmark_filter='^demo/.*threads=(7|200)/hot$'
    expect_equal "$(cells points.csv value | xargs)" "7 200"
    expect_exit 2 launchbench compare old.csv new.csv --benchmark_filter=tile
    expect_stderr demo/threads/forum/n=8/
    expect_exit 2 launchbench compare old.csv new.csv --benchmark_filter='('
    expect_stderr "'('"
}

test_the_table_is_for_the_main_job_and_a_size_is_no_setting() {
    local us
    for us in 99 101; do
        cat >"$us.csv" <<END
format,device,scenario,workload,experiment,variant,params,axis,value,cache,job,role,status,median_us,ci_low_us,ci_high_us
1,Card,demo,1,rows,tuned,n=2,m,2,hot,m=2 n=2,tuned,ok,100,,
1,Card,demo,1,rows,tuned,n=2,m,9,hot,m=9 n=2,tuned,ok,450,,
1,Card,demo,1,columns,tuned,m=2,n,2,hot,m=2 n=2,tuned,ok,$us,,
1,Card,demo,1,columns,tuned,m=2,n,1,hot,m=2 n=1,tuned,ok,50,,
END
    done
    expect_exit 0 launchbench compare 99.csv 101.csv
    expect_figures "demo tuned 99.0 us 100 us 0.99x"
}

test_a_confined_card_is_another_model() {
    copy_run a b c small
    scale_times small/membership.csv 4
    sed -i 's/^sm_count,.*/sm_count,30\ncard_sm_count,132/' small/run.csv
    printf 'card_sm_count,132\ndefault_power_limit_w,750\n' >>b/run.csv
    expect_exit 0 launchbench compare a b c small --csv points.csv
    expect_figures "b 132 "
    expect_figures "small 30 of 132"
    expect_figures " b " "700 W" "750 W"
    expect_in points.csv "HBM3 (30 of 132 SMs),"
}

test_one_cards_best_setting_has_its_cost_on_the_other() {
    sweep old.csv "Old card" '100 + (t > 64 ? t - 64 : 64 - t)'
    sweep new.csv "New card" '50 + (t > 128 ? t - 128 : 128 - t) / 4'
    expect_exit 0 launchbench compare old.csv new.csv
    expect_figures "Old card" "New card"
    expect_figures "old.csv 64 threads" 64.0% "new.csv 128 threads" 32.0%
    expect_exit 0 launchbench compare old.csv new.csv old.csv new.csv
    expect_figures "64 threads" old.csv "128 threads" new.csv
}

test_a_broken_point_needs_no_counterpart_to_count() {
    local status
    for status in wrong failed skipped; do
        sweep "$status.csv" "Card" 100
        echo "1,Card,demo,1,extra,forum,n=8,threads,1,hot,n=8,forum,$status,,," >>"$status.csv"
    done
    sweep a.csv "Card" 100
    cp a.csv b.csv
    for status in wrong failed; do
        expect_exit 1 launchbench compare a.csv "$status.csv" --fail-if-slower 10
        expect_figures "1 point" demo/extra/forum
        expect_exit 1 launchbench compare skipped.csv "$status.csv" --fail-if-slower 10
        expect_exit 0 launchbench compare a.csv b.csv "$status.csv"
        expect_figures "$status.csv (1 point)"
        expect_exit 0 launchbench report "$status.csv" --short
        expect_figures "1 of 257"
    done
    sed -i 's/,extra,forum,/,threads,other,/' wrong.csv failed.csv
    expect_exit 0 launchbench compare wrong.csv failed.csv --fail-if-slower 10
    expect_exit 0 launchbench compare wrong.csv a.csv --fail-if-slower 10
}

test_the_defaults_of_write_table_in_r_are_named() {
    local first
    sweep clean.csv "Card" 100
    for first in 1 7; do
        awk -v first="$first" 'NR > 1 { $0 = NR - 2 + first "," $0 } 1' clean.csv >named.csv
        expect_exit 2 launchbench compare clean.csv named.csv
        expect_stderr named.csv:2:
    done
    sed '1s/^/"",/' named.csv >headed.csv
    expect_exit 0 launchbench compare clean.csv headed.csv
    sed 's/[^,]*/"&"/g; s/,/ /g' named.csv >spaced.csv
    expect_exit 2 launchbench compare clean.csv spaced.csv
    expect_stderr spaces
}

test_a_cliff_that_moved_is_named() {
    sweep old.csv "Old card" '(t > 128 ? 150 : 100)'
    sweep new.csv "New card" '(t > 192 ? 130 : 100)'
    sweep flat.csv "Third card" 100
    expect_exit 0 launchbench compare old.csv new.csv flat.csv
    expect_figures "+50% at 129" "+30% at 193"
    expect_figures "+50% at 129" old.csv flat.csv
}

test_a_cliff_moves_only_if_its_cause_stays() {
    make_moved_cliffs
    expect_exit 0 launchbench compare old.csv crowded.csv
    expect_figures "+50% at 129" "+30% at 193" "2 to 1"
    expect_exit 0 launchbench compare old.csv spilling.csv --explain demo
    expect_figures "+50% at 129" old.csv spilling.csv "2 to 1"
    expect_figures "+30% at 193" spilling.csv old.csv "0 to 64"
}

test_among_a_hundred_runs_the_odd_card_is_named() {
    copy_run node{00..99}
    scale_times node42/membership.csv 1.2
    rm node77/{ceilings,membership}.*
    expect_exit 1 launchbench compare node00 node* --fail-if-slower 10 --csv nodes.csv
    expect_figures node42 "100 runs" "NVIDIA H100 80GB HBM3" membership 1.20x
    expect_equal "$(grep -c 'among 100 runs' "$STDOUT")" 1
    expect_figures "membership tuned" "1.00x 1.00x 0.83x node42"
    expect_figures node77 run.csv
    expect_figures "2 of 99"
    expect_equal "$(cells nodes.csv other | wc -l)" $((98 * 58))
    expect_narrow_output
}

test_runs_of_one_name_are_told_apart_by_their_paths() {
    copy_run monday/gpu0 friday/gpu0
    launchbench compare monday/gpu0 friday/gpu0 --csv - >points.csv 2>words
    expect_equal "$(cells points.csv other | sort -u)" friday/gpu0
    expect_figures_in words "monday friday"
}

test_text_from_a_file_stays_text() {
    sweep old.csv "=1+1" 100
    sweep new.csv $'\e]0;title\a' 100
    expect_exit 0 launchbench compare old.csv new.csv --csv points.csv
    expect_not_in "$STDOUT" $'\e'
    expect_in points.csv ",'=1+1,"
}

test_plots_overlay_the_runs() {
    copy_run before after
    expect_exit 0 launchbench compare before after --plots overlaid
    expect_file overlaid/ceilings-bandwidth.gp
}

test_results_are_never_overwritten() {
    copy_run before after
    expect_exit 2 launchbench compare before after --csv after/membership.csv
    expect_stderr after/membership.csv
    cmp before/membership.csv after/membership.csv
    expect_exit 0 launchbench compare before after --csv after/points.csv
    expect_exit 0 launchbench compare before after --csv after/points.csv
    sed -i 's/,[^,]*,[^,]*$//' after/points.csv # as 1.0.0 wrote it
    expect_exit 0 launchbench compare before after --csv after/points.csv
}

test_a_failed_write_is_exit_1() {
    [[ -w /dev/full ]] || skip "there is no /dev/full"
    copy_run before after
    ln -s /dev/full full.csv
    expect_exit 1 launchbench compare before after --csv full.csv
    expect_stderr "No space left"
}

test_bad_usage_and_unreadable_runs_are_exit_2() {
    copy_run good cut
    expect_exit 2 launchbench compare good
    expect_exit 2 launchbench compare good good --fail-if-slower -1
    expect_exit 2 launchbench compare good good --least-effect much
    expect_exit 2 launchbench compare good good --csv good
    expect_exit 2 launchbench compare good good --plots good/run.csv
    expect_exit 2 launchbench compare good absent
    expect_stderr absent
    expect_exit 2 launchbench compare good/ceilings.csv good/membership.csv
    expect_stderr membership.csv
    truncate -s -40 cut/membership.csv
    expect_exit 2 launchbench compare good cut
    expect_stderr "cut/membership.csv:33: "
}

run_tests
