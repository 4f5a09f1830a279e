#!/usr/bin/env bash
# The man page, and completion: what the application answers, and what Tab then does in each shell.
set -euo pipefail
# shellcheck source=tests/packaging/check.sh
source "$(dirname "${BASH_SOURCE[0]}")/check.sh"

scripts=$source_dir/packaging/completion

commands() {
    jsongauge --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p'
}

options_of() {
    jsongauge "$@" --help | sed -n '/^Options:/,$s/^  \(-., \)\?\(--[a-z0-9-]*\).*/\2/p' | sort
}

# The kind of paths, then the words.
offers() {
    jsongauge --complete "$@" | cut -f 1 | xargs
}

test_the_man_page_has_every_command_with_its_options_and_no_warning() {
    need man
    local page command section option
    page=$(MANWIDTH=200 man --warnings=w --local-file "$BUILD_DIR/app/jsongauge.1" 2>warnings)
    expect "$(<warnings)" ""
    expect "$(commands | xargs)" "choose * export"
    for command in $(commands); do
        section=$(awk -v name="$command" '/^[A-Z]/ { on = $1 == "OPTIONS" } /^   [a-z]/ { on = $1 == name } on' \
            <<<"$page")
        expect "$section" "*   $command*"
        for option in $(options_of "$command"); do
            expect "$section" "*${option}[[:space:]]*"
        done
    done
    expect "$page" "*add ID -- COMMAND...*--header 'NAME: VALUE'*"
}

test_completion_has_every_command_with_its_options() {
    expect "$(offers "")" "none $(commands | sort | xargs)"
    expect "$(offers -)" "none $(options_of | xargs)"
    local command
    for command in $(commands); do
        expect "$(offers "$command" --)" "none $(options_of "$command" | xargs)"
    done
}

test_completion_leaves_an_older_database_as_it_is() {
    need python3
    python3 -c 'import sqlite3, sys; sqlite3.connect("old.db").executescript(sys.stdin.read())' \
        <"$source_dir/tests/core/store/schema-2.sql"
    cp old.db before
    expect "$(offers show --db old.db "")" "none last"
    cmp old.db before
    expect "$(echo old.db*)" old.db
    jsongauge runs --db old.db >/dev/null
    expect "$(offers show --db old.db "")" "none 1 2 3 last"
}

test_completion_knows_values_and_operands() {
    expect "$(offers run --op "")" "none decode encode"
    expect "$(offers run --io=stream,b)" "none --io=stream,buffer"
    expect "$(offers --db x.db run --engine rapid)" "none rapidjson rapidjson-strict"
    expect "$(offers run --budget "")" none
    expect "$(offers run --as-one sample:n)" "files sample:notes"
    expect "$(offers run -- --)" files
    expect "$(offers load n)" "files notes-read notes-write"
    expect "$(offers load a.json b)" files
    expect "$(offers show last "")" none
    expect "$(offers export last -o "")" files
    expect "$(offers export last --chart "")" "none all *flame latency memory *peak-rss *"
    expect "$(offers show --functions "")" "none last"
    expect "$(offers study "")" "none a b c d"
    expect "$(offers behave "")" folders
    expect "$(offers engines "")" "none add allow check remove setup"
    expect "$(offers engines setup msgspec or)" "none orjson"
    expect "$(find "$HOME" -mindepth 1)" ""
}

test_completion_reads_the_users_runs_and_engines_and_starts_none() {
    printf 'BenchmarkDecode-2 100 5 ns/op\n' >results.txt
    jsongauge import results.txt --db my.db >/dev/null
    jsongauge import results.txt --db my.db >/dev/null
    jsongauge annotate 1 --note $'a\ttab\nand a line' --db my.db
    jsongauge delete 2 --db my.db
    expect "$(offers show --db=my.db "")" "none 1 last"
    expect "$(offers --db my.db restore "")" "none 2"
    expect "$(offers show --db results.txt "" 2>&1)" none

    mkdir -p .config/jsongauge/engines
    echo "{\"id\": \"mine\", \"command\": [\"touch\", \"$HOME/started\"]}" >.config/jsongauge/engines/other-name.json
    expect "$(offers run --engine mi)" "none mine"
    test ! -e started
}

# expect_tab_to_complete SHELL SETUP: an interactive SHELL in a terminal, where each line is typed and followed by Tab.
expect_tab_to_complete() {
    need script
    mkdir folder
    touch "my orders.json" fox.json
    local lines=("insp" "run --thro" "run --op=dec" "run --op decode,e" "run sample:no" "run --engine nloh" "run my"
        "run --plan=my" "behave fo")
    local wanted=("inspect" "run|--throughput-only" "run|--op=decode" "run|--op|decode,encode" "run|sample:notes"
        "run|--engine|nlohmann" "run|my orders.json" "run|--plan=my orders.json" "behave|folder?(/)")
    # It completes as the application does, and otherwise writes down its arguments.
    mkdir "$scratch/bin"
    cat >"$scratch/bin/jsongauge" <<END
#!/bin/bash
[[ \$1 != --complete ]] || exec "$BUILD_DIR/bin/jsongauge" "\$@"
IFS='|'
echo "\$*" >>"$scratch/entered"
END
    chmod +x "$scratch/bin/jsongauge"
    : >"$scratch/entered"

    local keys index count=0
    exec {keys}> >(PATH=$scratch/bin:$PATH TERM=vt100 SHELL=/bin/sh exec timeout 200 script -qc "$1" /dev/null \
        >"$scratch/screen")
    local terminal=$!
    # Each line waits for the one before, as a person would.
    enter() {
        printf '%s\n' "$1" >&"$keys"
        count=$((count + 1))
        until (($(wc -l <"$scratch/entered") >= count)); do
            kill -0 "$terminal" || expect "$(<"$scratch/screen")" "a shell that runs line $count"
            sleep 0.05
        done
    }
    enter "$2; jsongauge ready"
    for index in "${!lines[@]}"; do
        enter "jsongauge ${lines[index]}"$'\t'
    done
    echo exit >&"$keys"
    wait "$terminal" || true
    mapfile -t -s 1 lines <"$scratch/entered"
    for index in "${!wanted[@]}"; do
        expect "${lines[index]}" "${wanted[index]}"
    done
}

test_tab_completes_in_bash() {
    local library=/usr/share/bash-completion/bash_completion
    [[ -f $library ]] || skip "bash-completion is not installed"
    cp "$scripts/jsongauge.bash" "$scratch/"
    expect_tab_to_complete "bash --norc" ". $library; . ../jsongauge.bash"
}

test_tab_completes_in_zsh() {
    need zsh
    mkdir "$scratch/functions"
    cp "$scripts/jsongauge.zsh" "$scratch/functions/_jsongauge"
    expect_tab_to_complete "zsh -f" "fpath+=(~/../functions); autoload compinit; compinit -u -D"
}

test_tab_completes_in_fish() {
    need fish
    # With this folder, fish does not start to read every man page in the background. Fish 4 seeks it in .cache.
    mkdir -p {.local/share,.cache}/fish/generated_completions .config/fish/completions
    cp "$scripts/jsongauge.fish" .config/fish/completions/
    expect_tab_to_complete fish true
}

isolate
PATH=$BUILD_DIR/bin:$PATH
"test_$1"
