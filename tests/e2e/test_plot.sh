#!/usr/bin/env bash
# launchbench plot, on results written by hand.
# shellcheck source=tests/e2e/runs.sh
source "$(dirname "$0")/runs.sh"

HEADER=format,device,scenario,workload,experiment,variant,params,axis,value,cache,job,role,status,reason,median_us,ci_low_us,ci_high_us

quoted() {
    printf '"%s"' "${1//\"/\"\"}"
}

# write_run FOLDER CARD FACTOR: ten points of x * FACTOR us, the fifth of them skipped. SCENARIO,
# EXPERIMENT, VARIANT and REASON replace those cells.
write_run() {
    local x outcome
    mkdir -p -- "$1"
    echo "$HEADER" >"$1/demo.csv"
    for x in {1..10}; do
        outcome=ok,,$((x * $3))
        ((x != 5)) || outcome=skipped,$(quoted "${REASON:-too wide}"),
        printf '1,%s,%s,1,%s,%s,n=8,x,%s,hot,n=8,forum,%s,,\n' "$(quoted "$2")" "$(quoted "${SCENARIO:-demo}")" \
            "$(quoted "${EXPERIMENT:-sweep}")" "$(quoted "${VARIANT:-forum}")" "$x" "$outcome"
    done >>"$1/demo.csv"
}

test_a_run_is_drawn_into_its_own_folder() {
    need_command gnuplot
    write_run results/mine "Card A" 10
    expect_exit 0 launchbench plot results/mine/
    expect_figures " 1 " plots/mine
    expect_equal "$(cat "$STDERR")" ""
    expect_equal "$(ls -A plots/mine)" $'demo-sweep.gp\ndemo-sweep.svg'
    expect_in plots/mine/demo-sweep.svg "Card A; n=8, hot cache"
    expect_in plots/mine/demo-sweep.svg "time (us)"
}

test_a_run_on_some_of_the_sms_is_named_as_such() {
    local -r card="NVIDIA RTX PRO 6000 Blackwell Server Edition"
    write_run whole "$card" 10
    write_run part "$card" 40
    printf '%s\n' key,value "device,$card" sm_count,30 card_sm_count,188 >part/run.csv
    launchbench plot part --out one
    expect_in one/demo-sweep.gp "$card (30 of 188 SMs); n=8"
    launchbench plot whole part --out two
    expect_in two/demo-sweep.gp "title \"${card#NVIDIA }\""
    expect_in two/demo-sweep.gp "title \"${card#NVIDIA } (30 of 188 SMs)\""
    cp -r part again
    launchbench plot part again --out alike
    expect_figures_in alike/demo-sweep.gp "2 runs" "$card (30 of 188 SMs)"
}

unsealed_svg() {
    sed '${/^<!-- launchbench checksum /d}' "$1"
}

# The checksum's chunk has 49 bytes, and stands before the last 12.
unsealed_png() {
    head -c -61 "$1"
    tail -c 12 "$1"
}

test_a_script_alone_draws_the_same_bytes_without_a_warning() {
    need_command gnuplot
    write_run a "Card A" 10
    write_run b "Card B" 20
    local format runs
    for format in svg png; do
        for runs in a "a b"; do
            rm -rf first second alone
            # shellcheck disable=SC2086 # one run or two
            launchbench plot $runs --format "$format" --out first && launchbench plot $runs --format "$format" --out second
            diff -r first second
            mkdir alone
            cp first/demo-sweep.gp alone
            (cd alone && LC_ALL=C.UTF-8 expect_exit 0 gnuplot -d demo-sweep.gp)
            expect_not_in "$STDERR" demo-sweep.gp
            "unsealed_$format" "first/demo-sweep.$format" >picture
            mv picture "first/demo-sweep.$format"
            diff -r first alone
        done
    done
    expect_equal "$(head -c 4 first/demo-sweep.png | tail -c 3)" PNG
}

test_a_skipped_point_breaks_the_drawn_line() {
    need_command gnuplot
    write_run a "Card A" 10
    launchbench plot a --out .
    # Of the paths in forum's colour, the longest is the curve; each M lifts the pen.
    local -r curve=$(tr -d '\n\t' <demo-sweep.svg | grep -o "<path stroke='rgb(213, *94, *0)'[^>]*>" |
        awk 'length > length(longest) { longest = $0 } END { print longest }')
    expect_equal "$(grep -o ' L' <<<"${curve//L/ L}" | wc -l)" 7
    expect_equal "$(grep -oE 'M[0-9.,]+ *L' <<<"$curve" | wc -l)" 2
    expect_in demo-sweep.svg "1 skipped"
}

test_a_cliff_is_drawn_with_its_height() {
    need_command gnuplot
    local x
    echo "$HEADER" >demo.csv
    for x in {101..140}; do
        echo "1,Card,demo,1,sweep,forum,n=8,x,$x,hot,n=8,forum,ok,,$((x > 120 ? 150 : 100)),,"
    done >>demo.csv
    expect_exit 0 launchbench plot demo.csv --out out
    expect_in out/demo-sweep.svg ">+50% at x=121<"
    expect_in out/demo-sweep.gp "set label at 121, 150 front point"
}

test_two_runs_are_overlaid_with_their_ratio() {
    write_run a "Card A" 10
    write_run b "Card B" 25
    expect_exit 0 launchbench plot a b
    local -r script=plots/a-vs-b/demo-sweep.gp
    expect_in "$script" 'title "Card A"'
    expect_in "$script" 'title "Card B"'
    expect_equal "$(datablock "$script" forum_run_2_ratio | grep -v '^#')" \
        "$(printf '%s 2.5\n' 1 2 3 4 && echo && printf '%s 2.5\n' 6 7 8 9 10)"
}

test_of_a_hundred_runs_the_odd_one_is_named() {
    local i
    for i in {100..199}; do
        write_run "node$i" Card $((i == 163 ? 150 : 100 + i % 3))
    done
    expect_exit 0 launchbench plot node* --out .
    expect_in demo-sweep.gp 'title "node100"'
    expect_in demo-sweep.gp 'title "node163"'
    expect_in demo-sweep.gp '96 runs"'
    expect_equal "$(datablock demo-sweep.gp forum_others | head -n 1)" "1 101 100 102"
}

test_hostile_text_stays_text() {
    need_command gnuplot
    local text
    # shellcheck disable=SC2016 # for gnuplot to be tempted by, not the shell
    for text in '`touch ran`' '"; system("touch ran"); "' "'; system('touch ran'); '" \
        $'x\nEND\n!touch ran\n' $'x\\\n!touch ran' '@GPVAL_TERM $1 %s%n'; do
        VARIANT=$text REASON=$text EXPERIMENT=$text write_run a "$text" 10
        write_run b "$text" 10
        expect_exit 0 launchbench plot a --out out
        expect_exit 0 launchbench plot a b --out out
        expect_equal "$(find . -name ran)" ""
    done
}

test_odd_characters_are_drawn_as_they_are() {
    need_command gnuplot
    # shellcheck disable=SC2016
    write_run a 'H100, "1" `2` it'\''s a_b^c {\3} @4 <i> & µ &#x a[b[i]]>0' 10
    launchbench plot a --out .
    # shellcheck disable=SC2016
    expect_in demo-sweep.svg 'H100, "1" `2` it'\''s a_b^c {\3} @4 &lt;i> &amp; µ &#x26;#x a[b[i]]&#x3E;0'
}

test_no_text_breaks_the_svg() {
    need_command gnuplot
    need_command xmllint
    local text runs
    for text in 'a[b[i]]>0' ']]]>]]>' '<![CDATA[x]]>' '&#x0;&#0;&x;' '<!-- --></text>' $'\xB5\x01\xEF\xBF\xBE' '\U+0001'; do
        SCENARIO=$text VARIANT=$text EXPERIMENT=$text write_run a "$text" 10
        SCENARIO=$text VARIANT=$text EXPERIMENT=$text write_run b "2$text" 10
        for runs in a "a b"; do
            rm -rf out
            # shellcheck disable=SC2086 # one run or two
            expect_exit 0 launchbench plot $runs --out out
            expect_exit 0 xmllint --nonet --noout out/*.svg
        done
    done
}

test_zero_has_a_place_on_a_log_axis() {
    need_command gnuplot
    local x runs
    echo "$HEADER" >demo.csv
    for x in 0 1 10 100 1000 10000; do
        echo "1,Card,demo,1,sweep,forum,n=8,x,$x,hot,n=8,forum,ok,,100,,"
    done >>demo.csv
    printf '%s\n' format,scenario,experiment,title,axis_label,axis_kind,x_scale 1,demo,sweep,Sweep,x,size,log >demo.experiments.csv
    for runs in demo.csv "demo.csv demo.csv"; do
        # shellcheck disable=SC2086 # one run or two
        expect_exit 0 launchbench plot $runs --out out
        expect_in out/demo-sweep.gp "set logscale x"
        expect_in out/demo-sweep.gp 'set xtics add ("0" 0.5)'
    done
    launchbench plot demo.csv --out out
    # A marker for each of the six points, and one in the legend.
    expect_equal "$(grep -c "<use xlink:href='#gpPt6'.*rgb(213, *94, *0)" out/demo-sweep.svg)" 7
}

test_names_from_a_file_stay_inside_the_folder() {
    SCENARIO=../.. EXPERIMENT=/../x write_run a Card 10
    SCENARIO='|touch ran' EXPERIMENT='<touch ran' write_run b Card 10
    expect_exit 0 launchbench plot a b --out deep/er/out
    expect_equal "$(find . -type f -not -path './[ab]/*' -not -path './deep/er/out/*')" ""
    expect_equal "$(find deep/er/out -name '*.gp' | sort)" \
        $'deep/er/out/_____-____x.gp\ndeep/er/out/_touch_ran-_touch_ran.gp'
}

test_a_folder_is_never_taken_for_a_command_or_an_option() {
    need_command gnuplot
    write_run a Card 10
    local folder
    for folder in '<touch ran;' '|touch ran;' -e '~'; do
        expect_exit 0 launchbench plot a "--out=$folder"
        expect_file "./$folder/demo-sweep.svg"
    done
    expect_absent ran
}

test_the_users_gnuplot_settings_are_ignored() {
    need_command gnuplot
    write_run a Card 10
    echo 'set title "from home"' >.gnuplot
    HOME=$PWD launchbench plot a --out out
    expect_not_in out/demo-sweep.svg "from home"
}

test_without_gnuplot_the_scripts_are_still_written() {
    write_run a Card 10
    expect_exit 0 env PATH=/nowhere "$BIN/launchbench" plot a --out out
    expect_stderr gnuplot
    expect_equal "$(ls -A out)" demo-sweep.gp
}

test_a_failing_gnuplot_leaves_no_picture_of_other_results() {
    need_command gnuplot
    write_run a Card 10
    write_run b Card 20
    launchbench plot b --out out
    mkdir broken
    printf '#!/bin/sh\necho "<svg"\necho "out of ink" >&2\nexit 1\n' >broken/gnuplot
    chmod +x broken/gnuplot
    PATH=$PWD/broken:$PATH expect_exit 1 launchbench plot a --out out
    expect_stderr "out of ink"
    expect_equal "$(ls -A out)" demo-sweep.gp
}

test_a_picture_stays_only_while_it_shows_the_results() {
    need_command gnuplot
    write_run a Card 10
    launchbench plot a --out out && launchbench plot a --out out --format png
    expect_exit 0 env PATH=/nowhere "$BIN/launchbench" plot a --out out
    expect_equal "$(ls -A out)" $'demo-sweep.gp\ndemo-sweep.png\ndemo-sweep.svg'
    write_run a Card 20
    launchbench plot a --out out
    expect_equal "$(ls -A out)" $'demo-sweep.gp\ndemo-sweep.svg'
    write_run a Card 30
    expect_exit 0 env PATH=/nowhere "$BIN/launchbench" plot a --out out
    expect_equal "$(ls -A out)" demo-sweep.gp
}

test_an_experiment_that_lost_its_times_loses_its_plot() {
    write_run a Card 10
    launchbench plot a --out out
    sed -i '/,ok,/d' a/demo.csv
    echo "1,Card,demo,1,other,forum,n=8,x,1,hot,n=8,forum,ok,,100,," >>a/demo.csv
    launchbench plot a --out out
    expect_equal "$(find out -name 'demo-sweep*')" ""
    expect_file out/demo-other.gp
}

test_a_mark_and_a_setting_with_a_percent_sign_are_drawn_as_typed() {
    need_command gnuplot
    local label
    printf '%s\n' "$HEADER" 1,Card,demo,1,sweep,forum,,x,{1,2},hot,,forum,ok,,100,, >demo.csv
    for label in 100% '%d %s%n' %% '5%h'; do
        printf '%s\n' format,scenario,experiment,title,axis_label,axis_kind,mark,mark_label \
            "1,demo,sweep,Sweep $label,axis $label,launch,x=2,$label" >demo.experiments.csv
        expect_exit 0 launchbench plot demo.csv --out out
        expect_in out/demo-sweep.svg ">2 ($label)<"
        expect_in out/demo-sweep.svg "axis $label"
    done
    printf '%s\n' "$HEADER" 1,Card,demo,1,map,forum,fill={1,2,3,4}0%d,x,{1..4},hot,,forum,ok,,100,, >map.csv
    expect_exit 0 launchbench plot map.csv --out out
    expect_in out/demo-map.gp "set palette"
    expect_in out/demo-map.svg ">30%d<"
}

test_bad_usage_writes_nothing() {
    write_run a Card 10
    expect_exit 2 launchbench plot
    expect_exit 2 launchbench plot a --format gif
    expect_stderr svg
    expect_stderr png
    expect_stderr pdf
    expect_exit 2 launchbench plot a missing
    expect_stderr missing
    expect_exit 2 launchbench plot a --out a/demo.csv
    expect_stderr a/demo.csv
    sed -i '/,ok,/d' a/demo.csv
    expect_exit 2 launchbench plot a
    expect_absent plots
}

run_tests
