# Bash completion for rowferry-cli. It reads the commands and options from --help, so it is never out of date.

_rowferry_cli() {
    local program=${1/#\~/$HOME} word=$2 choices=
    if ((COMP_CWORD == 1)); then
        choices="$("$program" --help 2>/dev/null | sed -nE 's/^  ([a-z]+) .*/\1/p') --help --version"
    elif [[ $word == -* ]]; then
        choices=$("$program" help "${COMP_WORDS[1]}" 2>/dev/null | sed -nE 's/^  (--[a-z-]+).*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# Anything else is completed as a file name.
complete -o default -F _rowferry_cli rowferry-cli
