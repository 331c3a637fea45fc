# shellcheck shell=bash
# `step COMMAND...` runs a command, and each step's time is printed when the script ends, however it does.
step_times=()
trap 'printf "\nTimes:\n"; printf "%s\n" "${step_times[@]}" "$(clock_time "$SECONDS")  in all"' EXIT

clock_time() {
    printf '%3d:%02d' $(($1 / 60)) $(($1 % 60))
}

step() {
    local began=$SECONDS status=0
    "$@" || status=$?
    step_times+=("$(clock_time $((SECONDS - began)))  $*$( ((status == 0)) || echo ' (failed)')")
    return "$status"
}
