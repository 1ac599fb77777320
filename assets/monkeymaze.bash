# shellcheck shell=bash
# Bash completion for monkeymaze. Where it offers nothing, bash offers file names.

# Runs the command as it was typed. Bash has not yet expanded a ~ in it.
_monkeymaze_help() {
    local command=$1
    if [[ $command =~ ^(~[[:alnum:]_.-]*)(/.*)$ ]]; then
        eval "command=${BASH_REMATCH[1]}"
        command+=${BASH_REMATCH[2]}
    fi
    "$command" --help 2>/dev/null
}

# The word that the current one is a value of. Bash makes a word of each =, and may give the
# cursor to that word. In a list such as guard=2,brute=1 it is the option before the list.
_monkeymaze_previous() {
    local -i at=$((COMP_CWORD - 1))
    [[ ${COMP_WORDS[COMP_CWORD]} != = ]] || at=$COMP_CWORD
    while [[ ${COMP_WORDS[at]} == = && ${COMP_WORDS[at - 1]} != -* ]] && ((at > 1)); do
        at=$((at - 2))
    done
    [[ ${COMP_WORDS[at]} != = ]] || at=$((at - 1))
    echo "${COMP_WORDS[at]}"
}

_monkeymaze_follows_equals() {
    [[ ${COMP_WORDS[COMP_CWORD]} == = || ${COMP_WORDS[COMP_CWORD - 1]} == = ]]
}

# Completes the keys of a list such as guard=2,brute=1. A key comes first or follows a comma.
_monkeymaze_keys() {
    local before='' key
    if [[ $1 == *,* ]]; then
        before=${1%,*},
    elif [[ ${COMP_LINE:0:COMP_POINT} =~ [\ =,][[:alnum:]]+=[^\ ,]*$ ]]; then
        return
    fi
    for key in "${@:2}"; do
        printf '%q\n' "$before$key="
    done
}

_monkeymaze_words() {
    local level='--seed --size --algorithm --braid --halls --maze --marks --monsters --gems
        --difficulty --rain --fog --mod --pack --level --daily --expedition --floor'
    local screen='--speed --ascii --theme'

    case $(_monkeymaze_previous) in
    --algorithm) _monkeymaze_help "$1" | sed -n 's/^ \{22\}\([a-z-]*\) .*/\1/p' ;;
    --difficulty) echo easy normal hard ;;
    --format) echo text blocks svg ;;
    --level) echo {1..16} ;;
    --pack) echo heist classic ;;
    --floor) echo {1..10} ;;
    --marks) _monkeymaze_keys "$2" wall floor start exit ;;
    --monsters) _monkeymaze_keys "$2" guard brute sentry hound watchman ;;
    --size) echo fit 19x10 ;;
    --speed) echo 0.125 0.25 0.5 1 2 4 ;;
    --theme) echo default light contrast lines mono ;;
    --without) echo whistle banana echo bush rain ;;
    --maze | --mod | --record | --ghost | --continue | --seed | --braid | --halls | --gems) ;;
    *)
        _monkeymaze_follows_equals && return
        case $COMP_CWORD:${COMP_WORDS[1]}:$2 in
        1:*:-*) echo "$level $screen --continue --record --ghost --help --version" ;;
        1:*) echo maze stats autoplay replay bot scores level fsm mod ;;
        2:fsm:*) echo check dot run --help ;;
        2:level:* | 2:mod:*) echo init check --help ;;
        *:maze:*) echo "$level $screen --solve --format --watch --help" ;;
        *:stats:* | *:level:-*) echo "$level --help" ;;
        *:autoplay:*) echo "$level $screen --record --greedy --without --watch --help" ;;
        *:replay:-*) echo "$screen --floor --verify --moves --help" ;;
        *:bot:-*) echo "$level --record --help" ;;
        *:fsm:-*) echo --result --arguments --help ;;
        *:-*:*) echo "$level $screen --continue --record --ghost" ;;
        esac
        ;;
    esac
}

_monkeymaze() {
    mapfile -t COMPREPLY < <(compgen -W "$(_monkeymaze_words "$1" "$2")" -- "$2")
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
    case $(_monkeymaze_previous) in
    --marks | --monsters | --seed | --braid | --halls | --gems | --daily) compopt +o default 2>/dev/null || true ;;
    esac
}

complete -o default -F _monkeymaze monkeymaze
