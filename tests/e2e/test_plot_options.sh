#!/usr/bin/env bash
# launchbench plot: choosing what to draw, titles, slides, and editing a script.
# shellcheck source=tests/e2e/runs.sh
source "$(dirname "$0")/runs.sh"

HEADER=format,device,scenario,workload,experiment,variant,params,axis,value,cache,job,role,status,reason,median_us,ci_low_us,ci_high_us

# curve EXPERIMENT VARIANT ROLE TIME: x from 101 to 140; TIME is arithmetic on x, in us.
curve() {
    local x
    for x in {101..140}; do
        echo "1,Card,demo,1,$1,$2,n=8,x,$x,hot,n=8,$3,ok,,$(($4)),,"
    done
}

# describe FOLDER KIND [MARK LABEL]
describe() {
    printf '%s\n' format,scenario,experiment,title,question,axis,axis_label,axis_kind,mark,mark_label \
        "1,demo,sweep,A sweep,Which x is fastest?,x,x,$2,${3:-},${4:-}" >"$1/demo.experiments.csv"
}

# In `sweep`, forum is fastest at 110 and steps by 50% at 121. tuned is far faster, and triples at 131.
write_run() {
    mkdir -p "$1"
    {
        echo "$HEADER"
        curve sweep forum forum 'x > 120 ? 1500 : x == 110 ? 990 : 1000'
        curve sweep twin control 'x > 120 ? 1500 : 1000'
        curve sweep tuned tuned 'x > 130 ? 30 : 10'
        curve other forum forum 5
    } >"$1/demo.csv"
    describe "$1" launch x=105 "your launch"
}

# xs SCRIPT DATABLOCK: its first and last axis values.
xs() {
    datablock "$1" "$2" | cut -d ' ' -f 1 | sed -n '1p;$p' | xargs
}

# words_astray PDF: those that cross the page's edge, or lie on another.
words_astray() {
    pdftotext -bbox "$1" - | awk -F '"' '
        /<page/ { width = $2; height = $4 }
        /<word/ {
            n++; left[n] = $2; top[n] = $4 + ($8 - $4) / 5; right[n] = $6; bottom[n] = $8 - ($8 - $4) / 5
            if ($2 < 0 || $4 < 0 || $6 > width + 0 || $8 > height + 0) print "clipped:", $9
            for (i = 1; i < n; i++)
                if (left[i] + 1 < right[n] && left[n] + 1 < right[i] && top[i] < bottom[n] && top[n] < bottom[i])
                    print "covered:", $9
        }
        END { if (n == 0) print "no words" }'
}

test_an_experiment_is_chosen_by_any_of_its_names() {
    write_run a
    local name
    for name in sweep demo/sweep demo-sweep ' Sweep , sweep'; do
        rm -rf out
        expect_exit 0 launchbench plot a --experiment "$name" --out out
        expect_equal "$(cd out && echo ./*.gp)" ./demo-sweep.gp
    done
    launchbench plot a --experiment other --out out
    expect_equal "$(cd out && echo ./*.gp)" "./demo-other.gp ./demo-sweep.gp"
}

test_variants_and_a_range_narrow_the_data() {
    write_run a
    expect_exit 0 launchbench plot a --variant tuned,twin --range 111:125 --out out
    expect_equal "$(cd out && echo ./*.gp)" ./demo-sweep.gp
    expect_equal "$(xs out/demo-sweep.gp tuned)" "111 125"
    expect_not_in out/demo-sweep.gp forum
    expect_not_in out/demo-sweep.gp "131"
}

test_a_range_is_written_as_the_axis_writes_it() {
    write_run a
    local range expected
    while read -r range expected; do
        launchbench plot a --range "$range" --out out
        expect_equal "$(xs out/demo-other.gp forum)" "$expected"
    done <<'END'
130: 130 140
:2^7 101 128
0.125k:1,024 125 140
1.1e2:1M 110 140
END
}

test_a_narrow_range_keeps_the_cliff_of_the_whole_curve() {
    write_run a
    launchbench plot a --variant forum --range 120:121 --out out
    expect_figures_in <(setting out/demo-sweep.gp title_text) 50% x=121
}

test_a_bad_choice_names_what_there_is_and_writes_nothing() {
    write_run a
    local options message
    while IFS='|' read -r options message; do
        # shellcheck disable=SC2086 # several words
        expect_exit 2 launchbench plot a $options
        expect_stderr "$message"
    done <<'END'
--experiment sweep,swoop|demo/other, demo/sweep
--experiment sweep,|''
--variant fast|forum, tuned, twin
--experiment other --variant tuned|'tuned'
--range 1:100 --experiment sweep|x=101:140
--range 130:110|130:110
--range 110|LOW:HIGH
--range :|LOW:HIGH
--range 1:2:3|LOW:HIGH
--range nan:x|LOW:HIGH
--style poster|page or slide
END
    expect_absent plots
}

test_slides_and_selections_replace_none_of_a_runs_plots() {
    write_run a
    launchbench plot a
    cp plots/a/demo-sweep.gp whole.gp
    launchbench plot a --variant tuned
    launchbench plot a --style slide
    cmp whole.gp plots/a/demo-sweep.gp
    expect_file plots/a/selection/demo-sweep.gp
    expect_file plots/a/slides/demo-sweep.gp
}

test_a_title_is_the_question_unless_one_is_given() {
    write_run a
    launchbench plot a --out .
    expect_equal "$(setting demo-sweep.gp title_text)" "Which x is fastest?"
    # shellcheck disable=SC2016 # for gnuplot to be tempted by, not the shell
    local -r title='100% of "a_b" `touch ran`'
    expect_exit 0 launchbench plot a --title "$title" --out .
    expect_absent ran
    need_command gnuplot
    expect_in demo-sweep.svg ">$title<"
}

test_a_given_title_takes_the_answer_away_with_the_question() {
    launchbench plot "$ROOT/results/h100/tile.csv" --experiment crowding --out asked
    expect_in asked/tile-crowding.gp "overflows the cache"
    launchbench plot "$ROOT/results/h100/tile.csv" --experiment crowding --title Tiles --out titled
    expect_not_in titled/tile-crowding.gp "overflows the cache"
}

test_a_title_names_what_is_fastest_among_the_curves_of_one_job() {
    {
        echo "$HEADER"
        curve sweep forum forum '1000 + (x - 110) ** 2'
        curve sweep better control '500 + (x - 130) ** 2 / 2 + (x != 130)'
        curve sweep copy ceiling 10
        curve sweep small control 20 | sed 's/n=8/n=1/g'
    } >demo.csv
    launchbench plot demo.csv --out .
    expect_figures_in <(setting demo-sweep.gp title_text) better fastest x=130
    curve sweep blas library 100 >>demo.csv
    launchbench plot demo.csv --out .
    expect_figures_in <(setting demo-sweep.gp title_text) blas fastest forum x=110
}

test_the_marked_setting_is_set_against_the_best() {
    write_run a
    describe a launch x=135 "your launch"
    launchbench plot a --out .
    expect_equal "$(key_of demo-sweep.gp)" "forum|twin|tuned|your launch"
    expect_in demo-sweep.gp 'set arrow from 135,'
    expect_in demo-sweep.gp '"x=135: 1.52x '
    expect_figures_in demo-sweep.gp "forum use x=112" "1.00 ms" "tuned use x=128" "10.0 us"
    expect_figures_in demo-sweep.gp tuned, 3.00x x=131
}

test_a_variant_keeps_its_colour_in_every_plot_and_slide() {
    write_run a
    { curve sweep able control 700 && curve other twin control 6 && curve other zed control 7; } >>a/demo.csv
    launchbench plot a --out all
    launchbench plot a --variant twin --range 110:120 --out one
    launchbench plot a/demo.csv --variant zed,twin --style slide --out slides
    local -r colour=$(setting all/demo-sweep.gp colour_twin)
    local script
    for script in all/demo-other.gp {one,slides}/demo-{sweep,other}.gp; do
        expect_equal "$(setting "$script" colour_twin)" "$colour"
    done
    expect_equal "$(grep -h '^colour_' all/*.gp | sort -u | cut -d '"' -f 2 | sort -u | wc -l)" 5
}

test_what_a_person_would_edit_is_set_once_in_the_first_40_lines() {
    write_run a
    local i runs
    for i in {1..40}; do
        curve sweep "v$i" control "900 + 90 * $i"
    done >>a/demo.csv
    for runs in a "a a"; do
        # shellcheck disable=SC2086 # one run or two
        launchbench plot $runs --out .
        expect_equal "$(setting demo-sweep.gp x_low) $(setting demo-sweep.gp x_high)" "100 141"
        expect_equal "$(grep -c 'Which x' demo-sweep.gp)" 1
        expect_equal "$(grep -oE '"#[0-9A-F]{6}"' demo-sweep.gp | sort | uniq -d)" ""
        tail -n +41 demo-sweep.gp >rest
        expect_exit 1 grep -E '"#[0-9A-F]{6}"|Which x|^(width|height) =|_(low|high) =|range \[[0-9-]' rest
    done
}

test_runs_are_named_by_their_folders() {
    write_run before
    write_run after
    expect_exit 0 launchbench plot before/demo.csv after/demo.csv
    expect_in plots/before-vs-after-*/demo-sweep.gp 'title "before"'
    expect_in plots/before-vs-after-*/demo-sweep.gp 'title "after"'
}

test_runs_on_two_cards_are_named_by_the_cards() {
    write_run a
    write_run b
    sed -i 's/,Card,/,NVIDIA H100,/' a/demo.csv
    sed -i 's/,Card,/,NVIDIA H200,/' b/demo.csv
    launchbench plot a b --out .
    expect_in demo-sweep.gp 'title "H100"'
    expect_in demo-sweep.gp "NVIDIA H100 and NVIDIA H200"
}

test_a_slide_of_two_runs_shows_the_curve_that_changed() {
    write_run before
    write_run after
    sed -i '/,twin,/s/,1000,,$/,1200,,/' after/demo.csv
    launchbench plot before after --style slide --out .
    expect_equal "$(grep -oP 'set title fold\("\K[^"]+' demo-sweep.gp | xargs)" "forum twin"
}

test_a_slide_is_16_by_9_with_large_type_in_every_format() {
    need_command gnuplot
    write_run a
    local format
    for format in svg png pdf; do
        expect_exit 0 launchbench plot a --style slide --format $format --out .
    done
    expect_in demo-sweep.svg 'viewBox="0 0 1280 720"'
    expect_equal "$(setting demo-sweep.gp font_size)" 21
    expect_equal "$(od -An -tu4 --endian=big -j16 -N8 demo-sweep.png | xargs)" "2560 1440"
    expect_equal "$(head -c 5 demo-sweep.pdf)" %PDF-
    need_command pdfinfo
    expect_exit 0 pdfinfo demo-sweep.pdf
    expect_stdout "960 x 540 pts"
}

test_no_word_is_clipped_or_covered_however_long_the_names() {
    need_command gnuplot
    need_command pdftotext
    write_run a
    local i runs style
    for i in {1..12}; do
        curve sweep "a_variant_with_a_name_that_goes_on_and_on_number_$i" control "(x > 125 ? 2000 : 900) + 90 * $i"
    done >>a/demo.csv
    sed -i "s/Which x is fastest?/$(printf 'Why on earth would it be so slow %.0s' {1..6})/" a/demo.experiments.csv
    cp -r a b
    for runs in a "a b"; do
        for style in page slide; do
            # shellcheck disable=SC2086 # one run or two
            launchbench plot $runs --experiment sweep --style $style --format pdf --out .
            expect_equal "$(words_astray demo-sweep.pdf)" ""
        done
    done
}

test_a_scripts_size_and_font_can_be_edited() {
    need_command gnuplot
    need_command pdftotext
    write_run a
    launchbench plot a --format pdf --out .
    local edit
    for edit in 's/font_size = 13/font_size = 16/' 's/^width = 900/width = 700/' \
        's/^width = .*/width = 2000; height = 1800; font_size = 28/'; do
        sed "$edit; s/demo-sweep.pdf/edited.pdf/" demo-sweep.gp >edited.gp
        expect_exit 0 gnuplot -d edited.gp
        expect_equal "$(words_astray edited.pdf)" ""
    done
}

run_tests
