# Fish completion for monkeymaze. The game itself lists what may come next.

function __monkeymaze_choices
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l typed (commandline --current-token --cut-at-cursor)
    # Fish has not yet expanded a ~ in the command.
    set -l program (string replace --regex '^~/' $HOME/ -- $words[1])
    set -l line (string escape -- $words) "$typed"
    command --query $program; and $program complete -- "$line" 2>/dev/null
end

complete --command monkeymaze --no-files --arguments '(__monkeymaze_choices | string match --invert :files)'
complete --command monkeymaze --force-files --condition 'contains :files (__monkeymaze_choices)'
