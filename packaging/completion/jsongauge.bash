# shellcheck shell=bash
# Completion for bash. jsongauge itself says what fits: see `completionsOf` in its source.

_jsongauge() {
    # shellcheck disable=SC2034  # _init_completion sets them all.
    local cur prev words cword lines line
    _init_completion -n '=:@' || return
    words=("${words[@]/#\~\//$HOME/}")
    mapfile -t lines < <("${words[0]}" --complete "${words[@]:1:cword-1}" "$cur" 2>/dev/null)

    # Readline replaces only what follows the last = or :, which is $2.
    local kept=${cur%"$2"}
    for line in "${lines[@]:1}"; do
        line=${line%%$'\t'*}
        line=${line#"$kept"}
        [[ $line != *[^[:alnum:]_.,:=@/+-]* ]] || printf -v line %q "$line"
        COMPREPLY+=("$line")
    done

    [[ $cur != --*=* ]] || cur=${cur#*=}
    case ${lines[0]-} in
        files) _filedir ;;
        folders) _filedir -d ;;
    esac
}

complete -F _jsongauge jsongauge
