#!/usr/bin/env bash
# Checks layout (clang-format), C, C++ and CUDA (clang-tidy) and shell scripts (shellcheck).
# Usage: scripts/lint.sh [FILE...]. With no files, the whole project. It needs no build.
#
# Releases of clang-tidy before 22 cannot parse CUDA 13's headers.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
clang_format=${CLANG_FORMAT:-clang-format-22}
clang_tidy=${CLANG_TIDY:-clang-tidy-22}

# The folder with cuda_runtime.h, as nvcc itself reports it.
cuda_headers() {
    PATH=$PATH:/usr/local/cuda/bin "${CUDACXX:-nvcc}" --dryrun -x cu -c /dev/null 2>&1 |
        sed -n 's/^#\$ INCLUDES="-I\([^"]*\)".*/\1/p'
}

tidy_one() {
    local flags=(-I "$root/include" -I "$root/bench" -I "$root/kernels" -I "$root/tests"
        -isystem "$CUDA_HEADERS" -D_GNU_SOURCE '-DLB_FIXTURES="tests/fixtures"'
        '-DLB_RESULTS="results"' '-DLB_CUDA_ARCHITECTURES="90"')
    # The analyser tries a function's unvisited branches first, and then their combinations, until it
    # has used up its steps. Its default, 225,000, takes four times as long and reaches 1% more code.
    flags+=(-Xclang -analyzer-config -Xclang max-nodes=50000)
    case $1 in
    *.c) flags+=(-std=c11 -Wall -Wextra -Wconversion -Wshadow -Wno-enum-float-conversion) ;;
    *.cpp) flags+=(-std=c++17) ;;
    *.cu) # Without an SDK version, clang gives <<<>>> the meaning that it had before CUDA 9.2.
        flags+=(-std=c++17 -x cuda --cuda-host-only --cuda-gpu-arch=sm_80 -nocudalib
            "--cuda-path=$CUDA_HEADERS/../../.." -isystem "$CUDA_HEADERS/cccl"
            -Wno-unknown-cuda-version -Xclang -target-sdk-version=12.4)
        ;;
    esac
    # What is meant for a slide goes without namespaces.
    local options=(--quiet)
    case /$1 in
    */forum.cu | */controls.cu | */puzzles/*)
        options+=('--checks=-misc-use-internal-linkage,-misc-use-anonymous-namespace')
        ;;
    esac
    local findings
    # Held back until the end, so that files checked side by side do not interleave.
    if ! findings=$("$clang_tidy" "${options[@]}" "$1" -- "${flags[@]}" 2>&1); then
        grep -v 'warnings\? generated' <<<"$findings"
        return 1
    fi
}

if [[ ${1-} == --tidy-one ]]; then
    tidy_one "$2"
    exit
fi

files=("$@")
if (($# == 0)); then
    cd "$root"
    mapfile -d '' files < <(find .ci bench examples include kernels scripts tests tools \
        -type f -not -path 'tests/fixtures/*' -not -path '*/build/*' -print0 | sort -z)
fi

formatted=() units=() scripts=()
for file in "${files[@]}"; do
    if [[ ! -f $file ]]; then
        echo "lint: $file is not a file" >&2
        exit 2
    fi
    case $file in
    *.c | *.cpp | *.cu) formatted+=("$file") units+=("$file") ;;
    *.h | *.cuh) formatted+=("$file") ;; # clang-tidy sees them through the files that include them
    *.sh | *.ci/run) scripts+=("$file") ;;
    esac
done

status=0
if ((${#formatted[@]} > 0)); then
    "$clang_format" --dry-run --Werror "--style=file:$root/.clang-format" "${formatted[@]}" || status=1
fi
if ((${#scripts[@]} > 0)); then
    shellcheck --external-sources --source-path=SCRIPTDIR "--source-path=$root/tests/e2e" \
        "${scripts[@]}" || status=1
fi
if ((${#units[@]} > 0)); then
    if ! CUDA_HEADERS=$(cuda_headers); then
        echo "lint: no nvcc found; put it on PATH or set CUDACXX" >&2
        exit 2
    fi
    export CUDA_HEADERS
    printf '%s\0' "${units[@]}" |
        xargs -0 -n 1 -P "${JOBS:-$(nproc)}" "$root/scripts/lint.sh" --tidy-one || status=1
fi
exit "$status"
