#!/usr/bin/env bash
# The time that a run says it has left. Scripts stand in for the card's ceilings and for the
# scenarios' own prices.
# shellcheck disable=SC2016 # the code in single quotes is for the wrappers to expand
source "$(dirname "$0")/suite.sh"

# wrap NAME <<<CODE: that scenario of ./wrapped logs its arguments to NAME.calls and runs the code.
wrap() {
    {
        printf '#!/usr/bin/env bash\nreal=%q\necho $* >>%s.calls\n' "$suite/launchbench-$1" "$1"
        cat
        echo 'exec "$real" "$@"'
    } >"wrapped/launchbench-$1"
}

# card FP32_US GB_PER_S: an H100 takes 1000 us for these multiply-adds, and reads 3000 GB/s.
card() {
    rm -rf wrapped out ./*.calls
    wrap_ceilings <<END
if [[ \$1 == --part ]]; then
    "\$real" "\$@"
    device=\$(sed -n 's/^device,//p' out/run.csv)
    cat >out/ceilings.csv <<CSV
format,device,scenario,workload,experiment,variant,params,axis,value,cache,job,role,status,median_us,work,gb_per_s,ci_low_us,ci_high_us
1,\$device,ceilings,1,arithmetic,fp32,,steps,1,hot,steps=1,ceiling,ok,$1,3e10,,,
1,\$device,ceilings,1,bandwidth,read,,mib,1,cold,mib=1,ceiling,ok,10,,100,,
1,\$device,ceilings,1,bandwidth,read,,mib,2,cold,mib=2,ceiling,ok,10,,$2,,
CSV
    exit
fi
END
    wrap alpha <<<'[[ $1 != --price ]] || { printf "first 100\nsecond 200\n" && exit; }'
    wrap beta <<<'[[ $1 != --price ]] || { printf "first 250\nsecond 49\n" && exit; }'
}

on_card() {
    expect_exit 0 wrapped/launchbench run --device cpu --out out "$@"
}

# expect_left EXPERIMENT LEAST MOST: the seconds in that experiment's first progress line.
expect_left() {
    local -r left=$(sed -nE "\|^$1:|{s|.* ([0-9]+):([0-9]+) left|\1 * 60 + 10#\2|p;q}" "$STDERR")
    ((${left:-0} >= $2 && ${left:-0} <= $3)) || fail "$1 had $((left)) s left, not $2 to $3"
}

test_a_fast_card_and_the_cpu_are_never_priced() {
    card 1000 3000
    on_card
    expect_in alpha.calls --part
    expect_not_in alpha.calls --price
    expect_left alpha/first 1 20
    expect_exit 0 "$BIN/launchbench" run ceilings sum --device cpu --preset quick --out host
    expect_not_in "$STDERR" Estimating
}

test_slow_arithmetic_or_slow_memory_has_each_scenario_priced_once_with_the_runs_options() {
    local rates
    for rates in "3100 3000" "1000 990"; do
        # shellcheck disable=SC2086 # two words
        card $rates
        on_card --rounds 3 -a n=5
        expect_equal "$(grep -h ^--price ./*.calls | uniq -c | xargs)" \
            "2 --price --device=cpu --preset=default --axis=n=5 --rounds=3 --seed=1"
        expect_left alpha/first 595 620
    done
}

# Here everything takes a fraction of its price.
test_prices_are_corrected_after_each_experiment_and_each_scenario() {
    card 30000 400
    on_card
    expect_left alpha/second 20 60
    expect_left beta/first 4 20
}

test_a_scenario_that_is_slower_than_it_says_raises_the_estimate_for_the_next() {
    card 1000 3000
    wrap alpha <<<'[[ $1 != --part ]] || sleep 8'
    wrap beta <<<'[[ $1 != --plan ]] || { "$real" "$@" | sed "s/^seconds,.*/seconds,100/" && exit; }'
    cp wrapped/launchbench-beta wrapped/launchbench-gamma
    cp "$suite/launchbench-beta" launchbench-gamma
    sed -i "s|^real=.*|real=$PWD/launchbench-gamma|" wrapped/launchbench-gamma
    on_card
    expect_left beta/first 170 1000
}

test_a_program_that_gives_no_price_keeps_its_nominal_time() {
    local answer
    for answer in 'echo "unknown option --price" >&2; exit 2' 'kill -SEGV $$' 'echo soon; exit'; do
        card 30000 400
        wrap beta <<<"[[ \$1 != --price ]] || { $answer; }"
        on_card
        expect_left alpha/first 300 320
        expect_not_in beta.calls --prices
        expect_not_in "$STDERR" unknown
    done
}

test_an_older_program_gets_only_the_options_that_it_knows() {
    card 30000 400
    wrap beta <<'END'
[[ $* != *--price* && $* != *--expected* && $* != *--spent* ]] || exit 2
[[ $1 != --plan ]] || { "$real" "$@" | grep -v ^paced, && exit; }
END
    on_card
    expect_in beta.calls --later=
}

test_a_resumed_run_prices_only_what_is_left() {
    card 30000 400
    MISHAP=beta:crash expect_exit 1 wrapped/launchbench run --device cpu --out out
    rm ./*.calls
    expect_exit 0 wrapped/launchbench run --resume out
    expect_not_in alpha.calls --price
    expect_left beta/first 295 305
}

run_tests
