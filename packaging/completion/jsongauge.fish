# Completion for fish. jsongauge itself says what fits: see `completionsOf` in its source.

function __jsongauge_complete
    set -l typed (commandline -opc | string replace -r '^~/' $HOME/)
    set -l word (commandline -ct)
    set -l lines (command $typed[1] --complete $typed[2..] "$word" 2>/dev/null)
    string join \n -- $lines[2..]

    set -l option (string match -r -- '^--[^=]*=' "$word")
    set -l path (string replace -r -- '^--[^=]*=' '' "$word")
    switch "$lines[1]"
        case files
            string join \n -- "$option"(__fish_complete_path "$path")
        case folders
            string join \n -- "$option"(__fish_complete_directories "$path")
    end
end

complete -c jsongauge -f -a '(__jsongauge_complete)'
