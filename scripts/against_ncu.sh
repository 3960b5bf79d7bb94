#!/usr/bin/env bash
# Sets launchbench's counters against Nsight Compute's at ten points.
# Usage: scripts/against_ncu.sh BIN OUT, with the folder of the programs and a new folder.
# It writes OUT/agreement.csv.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
bin=$(realpath "$1")
mkdir "$2"
cd "$2"

# One kernel does nearly all of each of these jobs. They are cold, because ncu's replay keeps no hot
# cache: it restores memory between its launches.
points=(
    'atomic/threads/forum/.*threads=640/cold'
    'atomic/threads/forum/.*threads=641/cold'
    'blocksize/threads/forum/.*threads=64/cold'
    'blocksize/paths/divergent/.*paths=4/cold'
    'blocksize/stride/shared/.*stride=8/cold'
    'membership/events/forum/.*events=524289/cold'
    'membership/events/tuned/.*events=524288/cold'
    'sum/threads/forum/blocks=20/.*threads=32/cold'
    'tile/crowding/triples/.*tile=16/cold'
    'tile/crowding/interleaved/.*tile=32/cold'
)

# The project's own table gives the metrics, and the formula of each column.
cc -x c -D_GNU_SOURCE -I "$root/bench" -o table - "$root"/bench/{model/counter,base/{text,memory}}.c -lm <<'END'
#include "model/counter.h"
#include <stdio.h>
int main(void) {
    for (const lb_counter *c = lb_counters; c < lb_counters + LB_COUNTER_TOTAL; c++) {
        printf("%s %s %s %s\n", c->name, c->of, c->plus ? c->plus : "-", c->over ? c->over : "-");
    }
}
END
./table >formulas
metrics=$(cut -d ' ' -f 2- formulas | tr ' ' '\n' | grep -vx -- - | sort -u | paste -sd ,)
ncu=(ncu --clock-control none --csv --page raw --print-units base --metrics "$metrics")

cell() {
    awk -f "$root/tests/e2e/cells.awk" "${@:2}" <"$1"
}

# ncu_column FILE OF PLUS OVER: a formula's value. Sums are over the job's kernels, and a
# percentage is that of the kernel that ran longest.
ncu_column() {
    local term columns=()
    for term in sm__cycles_active.max "${@:2}"; do
        columns+=("$([[ $term == - ]] || cell "$1" "$term" | sed 1d | tr -d , | paste -sd ' ')")
    done
    printf '%s\n' "${columns[@]}" | awk -v metric="$2" '
        NR == 1 { for (i = top = 1; i <= NF; i++) if ($i + 0 > $top + 0) top = i; next }
        { term[NR] = NF ? 0 : NR == 4; for (i = 1; i <= NF; i++) term[NR] += metric ~ /\.sum/ || i == top ? $i : 0 }
        END { if (term[4] > 0) print (term[2] + term[3]) / term[4] / (metric ~ /\.pct/ ? 100 : 1) }'
}

filter=$(IFS='|' && echo "^(${points[*]})\$")
"$bin/launchbench" run --counters all --cache cold "--benchmark_filter=$filter" --out run --plots plots >run.log 2>&1

echo point,column,launchbench,ncu >agreement.csv
for point in "${points[@]}"; do
    IFS=/ read -r scenario experiment variant _ <<<"$point"
    IFS=/ read -r value _ <<<"${point##*=}"
    "${ncu[@]}" --cache-control all --nvtx --nvtx-include profile/ \
        "$bin/launchbench-$scenario" --profile --cache cold "--benchmark_filter=^$point\$" | grep '^"' >ncu.csv
    while read -r column of plus over; do
        if head -n 1 "run/$scenario.csv" | grep -qw "$column"; then
            echo "$point,$column,$(cell "run/$scenario.csv" "$column" "experiment=$experiment" \
                "variant=$variant" "value=$value"),$(ncu_column ncu.csv "$of" "$plus" "$over")"
        fi
    done <formulas >>agreement.csv
done
