# shellcheck shell=bash

# With nothing to offer, the shell completes the names of files.
_formwright_cli() {
    local line=${COMP_LINE:0:COMP_POINT} words
    read -ra words <<<"$line"
    [[ $line != *' ' ]] || words+=('')
    mapfile -t COMPREPLY < <("${words[0]/#\~/$HOME}" __complete "${words[@]:1}" 2>/dev/null)

    # Bash takes what follows a colon or an equals sign for a word of its own.
    local before=${words[-1]%"${words[-1]##*[:=]}"}
    COMPREPLY=("${COMPREPLY[@]#"$before"}")
    if [[ ${words[-1]} == *=@* ]]; then
        compopt -o filenames
        mapfile -t COMPREPLY < <(compgen -f -P @ -- "${words[-1]#*=@}")
    elif [[ ${COMPREPLY[0]:-} == *= ]]; then
        compopt -o nospace
    fi
}

complete -o default -F _formwright_cli formwright-cli
