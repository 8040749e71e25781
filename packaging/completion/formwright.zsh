#compdef formwright formwright-cli

if [[ $service == formwright ]]; then
    _arguments '--entry:map:' '--import-scale:factor:' '--paused' '--screenshot:picture:_files' \
        '--help' '--version' '1:file:_files'
    return
fi

local -a offers=(${(f)"$(${~words[1]} __complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
if (($#offers == 0)); then
    compset -P '*=(@|)'
    _files
else
    compadd -Q -S '' -- ${(M)offers:#*=}
    compadd -Q -- ${offers:#*=}
fi
