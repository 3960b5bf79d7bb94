#!/usr/bin/env bash
# Queues a measuring job on each node, and after them a job that names the outliers.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")

usage() {
    cat <<'END'
Usage: submit.sh --nodes LIST --base RUN --out DIR [OPTION...] [SCENARIO...]
                 [-- SBATCH-OPTION...]

Runs launchbench on each node under Slurm, then compares every run with a
known-good one. The outliers are named in DIR/summary.txt. Given the same DIR
again, it finishes what is missing.

Options:
  --nodes LIST              the nodes, as Slurm spells them: gpu[01-64],spare1
  --base RUN                the known-good run, made with the same preset
  --out DIR                 a folder that all the nodes can write to
  --gpus N                  cards to ask for and measure on each node; default: 1
  --device cpu              ask for no card, and time the C references
  --preset NAME             quick, default or full
  --fail-if-slower PERCENT  what makes a run an outlier; default: 10
  --launchbench PROGRAM     default: the one installed or built beside this script

Each job asks for 2 CPUs, 4 GB, and 15 minutes a card (45 for full), and is
tried up to ten times. The SBATCH-OPTIONs apply to the comparing job too.

In DIR:
  runs/, plots/    each card's run and plots, as NODE-gpuN
  compared/        each run against the base
  comparison.txt   all the runs together; also comparison.csv and plots/all/
  logs/            each job's output
  abandoned/       unfinished runs that could not be resumed

Example:
  submit.sh --nodes 'gpu[01-64]' --gpus 4 --base results/h100 --out fleet \
      -- --partition=gpu --account=physics
END
}

refuse() {
    echo "submit.sh: $*" >&2
    exit 2
}

parse() {
    while (($# > 0)); do
        case $1 in
        -h | --help) usage && exit 0 ;;
        --) sbatch_options=("${@:2}") && break ;;
        --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" ;;
        -*)
            [[ -v setting[$1] ]] || refuse "unknown option $1; --help lists the options"
            [[ -n ${2-} && $2 != --* ]] || refuse "$1 needs a value"
            setting[$1]=$2
            shift 2
            ;;
        *) scenarios+=("$1") && shift ;;
        esac
    done
}

find_launchbench() {
    local candidate
    for candidate in "$here/../../../../bin/launchbench" "$here/../../build/bin/launchbench"; do
        [[ -x $candidate ]] && echo "$candidate" && return
    done
    echo launchbench
}

# Whatever can be refused is refused here, rather than by each job after its wait in the queue.
check() {
    local option scenario i
    for option in --nodes --base --out; do
        [[ -n ${setting[$option]} ]] || refuse "$option is missing; --help shows an example"
    done
    [[ ${setting[--gpus]:-1} =~ ^[1-9][0-9]?$ ]] || refuse "--gpus takes a number from 1 to 99"
    [[ ${setting[--preset]} =~ ^(quick|default|full)$ ]] || refuse "--preset takes quick, default or full"
    [[ ${setting[--device]:-cpu} == cpu ]] || refuse "--device takes only cpu: Slurm chooses the cards"
    [[ -z ${setting[--device]} || -z ${setting[--gpus]} ]] || refuse "give --gpus or --device cpu, not both"
    command -v sbatch >/dev/null || refuse "sbatch was not found; run this where you submit jobs"

    launchbench=$(command -v -- "${setting[--launchbench]:-$(find_launchbench)}") ||
        refuse "launchbench was not found; build it, or name it with --launchbench"
    launchbench=$(realpath -- "$launchbench")
    for i in "${!scenarios[@]}"; do
        scenario=${scenarios[i]}
        if [[ $scenario == */* && -x $scenario ]]; then
            scenarios[i]=$(realpath -s -- "$scenario")
        elif [[ ! -x $launchbench-$scenario ]] && ! type -P "launchbench-$scenario" >/dev/null; then
            refuse "unknown scenario '$scenario'; launchbench list shows them"
        fi
    done
    out=$(realpath -m -- "${setting[--out]}")
    [[ $out != *[%\\]* ]] || refuse "Slurm rewrites % and \\ in a log's path; choose another --out than $out"
    base=$(realpath -m -- "${setting[--base]}")
    local status=0
    "$launchbench" compare "$base" "$base" --fail-if-slower "${setting[--fail-if-slower]}" >/dev/null || status=$?
    ((status <= 1)) || exit 2
}

# Prints the job's number. The user's options come last, so that they win.
submit() {
    local -r script=$1 log=$2
    local -n options=$3
    sbatch --parsable --nodes=1 --ntasks=1 "--chdir=$out" "--output=logs/$log.log" --open-mode=append \
        "${options[@]}" "${sbatch_options[@]}" "$here/$script" "${@:4}" | cut -d ';' -f 1
}

# shellcheck disable=SC2034 # submit reads `wanted` by name
submit_measuring() {
    local -r node=$1 cards=${setting[--gpus]:-1}
    local minutes=15
    [[ ${setting[--preset]} != full ]] || minutes=45
    # `singleton` keeps a second submission from writing to the folders of the first.
    local wanted=("--job-name=launchbench-$node" "--nodelist=$node" --dependency=singleton
        "--time=$((minutes * cards))" --cpus-per-task=2 --requeue --signal=B:USR1@60)
    [[ -n ${setting[--device]} ]] || wanted+=("--gres=gpu:$cards")
    submit measure.sh "$node" wanted "$launchbench" "$node" "${setting[--device]:-gpu}" \
        "${setting[--preset]}" "${scenarios[@]}"
}

declare -A setting=([--nodes]='' [--base]='' [--out]='' [--gpus]='' [--device]='' [--preset]=default
    [--fail-if-slower]=10 [--launchbench]='')
scenarios=()
sbatch_options=()
parse "$@"
check
# sbatch refuses --mem beside --mem-per-cpu, so this default cannot simply be overridden.
[[ " ${sbatch_options[*]}" == *" --mem"[=\ -]* ]] || sbatch_options+=(--mem=4G)
mapfile -t nodes < <(scontrol show hostnames "${setting[--nodes]}" | sort -u)
((${#nodes[@]} > 0)) || refuse "'${setting[--nodes]}' is not a list of nodes"
mkdir -p "$out/logs" "$out/runs" || refuse "cannot write to $out"

jobs=()
for node in "${nodes[@]}"; do
    if job=$(submit_measuring "$node"); then
        jobs+=("$job")
    else
        echo "submit.sh: Slurm refused the job for $node" >&2
    fi
done
((${#jobs[@]} > 0)) || refuse "nothing was queued"
echo "Queued ${#jobs[@]} of ${#nodes[@]} measuring jobs: ${jobs[*]}"

# `afterany`, because a node whose job failed is just what the summary should name.
# shellcheck disable=SC2034
comparing=(--job-name=launchbench-compare "--dependency=afterany$(printf ':%s' "${jobs[@]}")" --time=30)
arguments=("$launchbench" "$base" "${setting[--fail-if-slower]}" "${nodes[@]}")
if ! job=$(submit compare.sh compare comparing "${arguments[@]}"); then
    echo "submit.sh: Slurm refused the comparing job. When the others have ended, run:" >&2
    echo "  cd ${out@Q} && ${here@Q}/compare.sh ${arguments[*]@Q}" >&2
    exit 1
fi
echo "Job $job will write $out/summary.txt"
((${#jobs[@]} == ${#nodes[@]}))
