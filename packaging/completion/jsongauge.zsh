#compdef jsongauge
# Completion for zsh. jsongauge itself says what fits: see `completionsOf` in its source.

local -a typed lines described
local line found=1
typed=("${(@Q)words[1,CURRENT-1]}")
typed=("${(@)typed/#\~\//$HOME/}")
lines=("${(@f)$("$typed[1]" --complete "${(@)typed[2,-1]}" "${(Q)PREFIX}" 2>/dev/null)}")

# _describe takes "word:meaning".
for line in "${(@)lines[2,-1]}"; do
    line=${${line//\\/\\\\}//:/\\:}
    described+=("${${line%$'\t'}/$'\t'/:}")
done
((${#described})) && _describe -t values jsongauge described && found=0

compset -P 1 '--*='
case $lines[1] in
    files) _files && found=0 ;;
    folders) _files -/ && found=0 ;;
esac
return found
