#compdef monkeymaze
# Zsh completion for monkeymaze. The game itself lists what may come next.

local -a choices
local command=${(Q)words[1]} result=1
local line="${words[1,CURRENT-1]} ${(q)${(Q)PREFIX}}"

# Zsh has not yet expanded a ~ in the command.
[[ $words[1] == '~'* ]] && command=${~command}
choices=(${(f)"$($command complete -- $line 2>/dev/null)"})

# No space follows a choice that ends with =, because a value comes next.
compadd -S '' -- ${(M)choices:#*=} && result=0
compadd -- ${choices:#(*=|:files)} && result=0
if (( ${choices[(Ie):files]} )); then
    compset -P 1 '--[^=]#='
    _files && result=0
fi
return result
