# shellcheck shell=bash
# Bash completion for monkeymaze. The game itself lists what may come next.

_monkeymaze() {
    local command=$1 line=${COMP_LINE:0:COMP_POINT} choice
    local typed=${line##*[[:space:]]}
    # Bash replaces only the part of the word after the last =.
    local kept=${typed%"${typed##*=}"}

    # Bash has not yet expanded a ~ in the command.
    if [[ $command =~ ^(~[[:alnum:]_.-]*)(/.*)$ ]]; then
        eval "command=${BASH_REMATCH[1]}"
        command+=${BASH_REMATCH[2]}
    fi

    COMPREPLY=()
    while IFS= read -r choice; do
        if [[ $choice == :files ]]; then
            compopt -o default
        else
            COMPREPLY+=("${choice#"$kept"}")
        fi
    done < <("$command" complete -- "$line" 2>/dev/null)
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

complete -F _monkeymaze monkeymaze
