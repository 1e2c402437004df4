#compdef stowage stowage-cli
# Asks the completion for bash, so that the two agree.
local -a choices=(${(f)"$(bash -c '. "$1"; COMP_CWORD=$2 COMP_WORDS=("${@:3}"); _stowage; printf "%s\n" "${COMPREPLY[@]}"' \
    bash "${functions_source[_stowage]:h:h:h}/bash-completion/completions/stowage" $((CURRENT - 1)) "${words[@]}")"})
compadd -a choices || _files
