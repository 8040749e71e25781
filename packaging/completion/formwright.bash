# shellcheck shell=bash

# With nothing to offer, the shell completes the names of files.
_formwright() {
    local word=${COMP_WORDS[COMP_CWORD]}
    if [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(
            compgen -W '--entry --help --import-scale --paused --screenshot --version' -- "$word")
    fi
}

complete -o default -F _formwright formwright
