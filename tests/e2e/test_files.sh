#!/usr/bin/env bash
# No command loses a file of the user's, or leaves a temporary one behind.
# shellcheck source=tests/e2e/runs.sh
source "$(dirname "$0")/runs.sh"

test_a_script_that_is_not_as_it_was_written_is_kept_with_its_picture() {
    need_command gnuplot
    make_run before
    make_run after 2
    local edit
    # shellcheck disable=SC2016 # the dollars are sed's
    # 2d leaves a script without a checksum, as 1.0.0 wrote them.
    for edit in '$a# mine' '1s/$/!/' '2s/$/ mine/' 2d 's/^width = .*/width = 999/' 's/$/\r/'; do
        rm -rf out kept
        launchbench plot before --out out
        sed -i "$edit" out/demo-size.gp
        cp -r out kept
        expect_exit 0 launchbench plot after --out out --format png
        expect_stderr out/demo-size
        expect_exit 0 launchbench compare before after --plots out --html out --linked
        cmp {kept,out}/demo-size.gp
        cmp {kept,out}/demo-size.svg
        expect_equal "$(cd out && echo demo* index*)" \
            "$(echo demo-size.{gp,new.gp,new.svg,svg} demo-threads.{gp,svg} index.html)"
        expect_in out/index.html 'src="demo-size.new.svg"'
    done
}

test_each_edited_script_stays_until_the_user_deletes_it() {
    make_run run
    local name
    for name in demo-size demo-size.new; do
        launchbench plot run --out out
        echo "# my $name" >>"out/$name.gp"
    done
    launchbench plot run --out out
    expect_in out/demo-size.new-2.gp 'set output "demo-size.new-2.svg"'
    sed -i.whole '/,size,/s/,ok,/,skipped,/' run/demo.csv
    launchbench plot run --out out
    expect_equal "$(grep -h '^# my' out/*.gp | xargs)" "# my demo-size # my demo-size.new"
    expect_absent out/demo-size.new-2.gp
    mv run/demo.csv{.whole,}
    rm out/demo-size.new.*
    launchbench plot run --out out
    rm out/demo-size.{gp,svg}
    launchbench plot run --out out
    expect_equal "$(find out -name '*.new*')" ""
    expect_file out/demo-size.gp
}

test_a_retouched_picture_is_kept_and_an_untouched_one_is_redrawn() {
    need_command gnuplot
    make_run before
    make_run after 2
    local format
    for format in svg png pdf; do
        rm -rf out kept
        launchbench plot before --out out --format $format
        printf X | dd of=out/demo-size.$format bs=1 seek=200 conv=notrunc status=none
        cp -r out kept
        expect_exit 0 launchbench plot after --out out
        expect_stderr out/demo-size
        cmp {kept,out}/demo-size.$format
        cmp {kept,out}/demo-size.gp
        expect_file out/demo-size.new.svg
        rm -r out
        launchbench plot before --out out --format $format
        launchbench plot after --out out
        expect_equal "$(cd out && echo demo-size*)" "demo-size.gp demo-size.svg"
    done
}

test_the_page_links_the_plot_that_was_written_last() {
    need_command gnuplot
    make_run run
    local file
    for file in demo-size.gp demo-size.new.svg; do
        launchbench plot run --out out
        echo "# mine" >>out/$file
    done
    launchbench report run --html out --linked
    expect_in out/index.html 'src="demo-size.new.svg"'
    launchbench plot run --out out
    rm out/demo-size.new.*
    launchbench report run --html out --linked
    expect_in out/index.html 'src="demo-size.new-2.svg"'
    rm out/demo-size.{gp,svg}
    launchbench plot run --out out
    expect_equal "$(cd out && echo demo-size*)" "demo-size.gp demo-size.svg"
}

test_a_picture_that_launchbench_did_not_draw_is_the_users() {
    make_run run
    mkdir out
    echo mine | tee out/demo-size.{svg,png}
    launchbench plot run --out out
    expect_equal "$(cat out/demo-size.{svg,png} | xargs)" "mine mine"
    expect_file out/demo-size.new.gp
}

test_html_and_csv_replace_only_their_own_output() {
    make_run run
    touch page.html points.csv
    local file option
    for option in 3 5; do
        expect_exit 0 launchbench compare run run --least-effect $option --html page.html --csv points.csv
        expect_in page.html "threshold of $option%"
    done
    mkdir mine
    launchbench plot run --out mine
    echo "<p>notes</p>" >mine/notes.html
    sed 's/<h1>/&Our /' page.html >mine/edited.html
    sed 2d page.html >mine/unsealed.html
    sed '1s/$/,remark/' points.csv >mine/remarks.csv
    ln -s notes.html mine/link.html
    cp -r mine kept
    for file in mine/*; do
        for option in --html --csv; do
            expect_exit 2 launchbench compare run run $option "$file"
            expect_stderr "$file"
        done
    done
    expect_exit 2 launchbench report run --html mine/notes.html --linked
    diff -r kept mine
}

test_make_plots_keeps_the_users_script_and_page() {
    mkdir results
    make_run results/mine
    "$ROOT/scripts/plots.sh" launchbench
    echo "# mine" >>plots/mine/demo-size.gp
    echo "my page" >plots/mine/index.html
    expect_exit 0 "$ROOT/scripts/plots.sh" launchbench
    expect_equal "$(tail -qn 1 plots/mine/{demo-size.gp,index.html} | xargs)" "# mine my page"
    expect_in plots/mine/launchbench.html "Use 640 threads"
}

test_runs_and_overlays_of_one_name_get_a_folder_each() {
    local runs count=0
    mkdir a b
    for runs in {a,b}/{run,new} run new other; do
        make_run "$runs"
    done
    for runs in {a,b}/run {a,b}/run/demo.csv "a/run a/new" "b/run b/new" "run new" "run new other" \
        "run new a/new" "run/demo.csv new/demo.csv"; do
        # shellcheck disable=SC2086 # one run or more
        expect_exit 0 launchbench plot $runs --experiment size
        expect_equal "$(find plots -name '*.gp' | wc -l)" $((++count))
    done
    expect_file plots/a/run/demo-size.gp
    expect_file plots/run-vs-new/demo-size.gp
}

test_a_page_that_is_interrupted_while_drawing_leaves_nothing() {
    make_run run
    mkdir stopping tmp out
    local signal
    for signal in HUP:129 INT:130 PIPE:141 TERM:143; do
        # shellcheck disable=SC2016 # for the stand-in to expand
        printf '#!/bin/sh\nkill -s %s $PPID\nexec sleep 60\n' "${signal%:*}" >stopping/gnuplot
        chmod +x stopping/gnuplot
        TMPDIR=$PWD/tmp PATH=$PWD/stopping:$PATH expect_exit "${signal#*:}" \
            env --default-signal launchbench report run --html out/page.html
        expect_equal "$(find tmp out -mindepth 1)" ""
    done
}

# A limit on the size of files is a signal that comes just when a draft is half written.
test_a_signal_during_a_write_leaves_no_draft() {
    make_run run
    (ulimit -c 0 -f 1 && expect_exit 153 env --default-signal launchbench plot run --out out)
    expect_equal "$(ls -A out)" ""
}

run_tests
