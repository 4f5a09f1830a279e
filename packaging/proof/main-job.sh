# shellcheck shell=bash
# Checks for prove-clean-install that a jsongauge in a root does its main job, for a user who is not root.
# The X server and the tools that judge stay outside, so that they bring no library or font into the root.

# Gives ROOT's user a file to measure, and no stored run or setting.
start_afresh() {
    inside "$1" user rm -rf .local/share/jsongauge .config/jsongauge .cache/jsongauge
    # shellcheck disable=SC2016  # The inner shell expands it.
    inside "$1" user bash -c 'for id in {1..200}; do
        echo "{\"id\": $id, \"name\": \"order $id\", \"tags\": [\"a\", \"b\"], \"price\": $id.25}"
    done >"my orders.ndjson"'
}

# expect_figures ROOT PROGRAM ENGINE...
# The last run is complete, and each ENGINE has a verified decode with a throughput and a CPU share.
expect_figures() {
    local run engine
    run=$(inside "$1" user "$2" show last --json)
    [[ $(jq -r .state <<<"$run") == complete ]] || fail "the run is not complete"
    for engine in "${@:3}"; do
        jq -er --arg engine "$engine" '.results[]
            | select(.engine == $engine and .op == "decode" and .mb_per_s.median > 0 and .cpu_share.codec > 0)
            | "  \(.engine): \(.verdict), \(.mb_per_s.median | round) MB/s"' <<<"$run" ||
            fail "$engine has no figure"
    done
}

# check_terminal ROOT PROGRAM ENGINE...
check_terminal() {
    start_afresh "$1"
    inside "$1" user "$2" run "my orders.ndjson" --op decode --budget 10 >/dev/null
    expect_figures "$@"
    inside "$1" user "$2" export last -o charts.png
    say "the command line measured the file"
}

# check_window ROOT STARTER PROGRAM ENGINE...
# STARTER opens the window on a file, perhaps after building PROGRAM.
check_window() (
    local top=$1 starter=$2 program=$3 number application window started=$SECONDS
    start_afresh "$top"
    # A root reaches the server through its abstract socket.
    exec {answer}< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset)
    server=$!
    # The window ends when it loses its display.
    trap 'kill "$server"' EXIT
    read -r -u "$answer" number || fail "Xvfb did not start"
    export DISPLAY=:$number

    inside "$top" user env "DISPLAY=$DISPLAY" "$starter" "my orders.ndjson" &
    application=$!
    until window=$(xdotool search --onlyvisible --limit 1 --class '^jsongauge$'); do
        kill -0 "$application" 2>/dev/null || fail "$starter ended without a window"
        sleep 1
    done
    say "the window opened after $((SECONDS - started)) s"

    started=$SECONDS
    until [[ $(inside "$top" user "$program" runs --json | jq -r '.runs[0].state') == complete ]]; do
        kill -0 "$application" 2>/dev/null || fail "the window closed before its run was complete"
        ((SECONDS - started < 900)) || fail "the window completed no run"
        sleep 3
    done
    expect_figures "$top" "$program" "${@:4}"
    xdotool windowfocus --sync "$window" key ctrl+q
    timeout 60 tail --pid="$application" -f /dev/null || fail "the window did not close"
    wait "$application" || fail "the window ended with status $?"
    say "the window measured the file"
)
