# shellcheck shell=bash
# Bash completion for monkeymaze. Where it offers nothing, bash offers file names.

_monkeymaze_words() {
    local level='--seed --size --algorithm --braid --maze --monsters --difficulty --rain --fog
        --mod --level --daily'
    local screen='--speed --ascii --theme'
    local previous=${COMP_WORDS[COMP_CWORD - 1]}
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}

    case $previous in
    --algorithm) "$1" --help | sed -n 's/^ \{22\}\([a-z-]*\) .*/\1/p' ;;
    --difficulty) echo easy normal hard ;;
    --format) echo text blocks svg ;;
    --level) echo {1..16} ;;
    --monsters) echo guard= brute= sentry= hound= ;;
    --size) echo fit 19x10 ;;
    --speed) echo 0.125 0.25 0.5 1 2 4 ;;
    --theme) echo default light contrast mono ;;
    --maze | --mod | --record | --continue | --seed | --braid) ;;
    *)
        case $COMP_CWORD:${COMP_WORDS[1]}:$2 in
        1:*:-*) echo "$level $screen --continue --record --help --version" ;;
        1:*) echo maze stats autoplay replay scores fsm mod ;;
        2:fsm:*) echo check dot run --help ;;
        2:mod:*) echo init check --help ;;
        *:maze:*) echo "$level --solve --format --help" ;;
        *:stats:*) echo "$level --help" ;;
        *:autoplay:*) echo "$level $screen --record --watch --help" ;;
        *:replay:-*) echo "$screen --verify --help" ;;
        *:fsm:-*) echo --result --arguments --help ;;
        *:-*:*) echo "$level $screen --continue --record" ;;
        esac
        ;;
    esac
}

_monkeymaze() {
    mapfile -t COMPREPLY < <(compgen -W "$(_monkeymaze_words "$1" "$2")" -- "$2")
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

complete -o default -F _monkeymaze monkeymaze
