# shellcheck shell=bash
# under_ncu ARGUMENT...: runs ncu, into ncu.log. The test is skipped only where ncu is absent, or
# may not read the counters of a program that itself ran well.
under_ncu() {
    need_command ncu
    local status=0
    ncu --clock-control none --metrics gpu__time_duration.sum "$@" >ncu.log 2>&1 || status=$?
    if ((status < 128)) && grep -q ERR_NVGPUCTRPERM ncu.log &&
        ! grep -q "application returned an error code" ncu.log; then
        skip "this user may not read the card's counters"
    fi
    if ((status != 0)); then
        tail -n 30 ncu.log >&2
        fail "exit $status: ncu $*"
    fi
}
