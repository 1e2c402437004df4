#!/usr/bin/env bash
# Completes what `PROGRAM --help` and `stowage-cli fix` list, and file names otherwise.
_stowage() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=
    local help commands
    help=$(QT_QPA_PLATFORM=offscreen "$program" --help 2>/dev/null)
    commands=$(sed -nE 's/^  ([a-z]+) .*/\1/p' <<<"$help" | grep -vx command)
    case $word,$before in
    -*) choices=$(grep -oE '^ +(-., )?--[a-z-]+' <<<"$help" | grep -oE -- '--[a-z-]+') ;;
    *,--state) choices='present absent replaced' ;;
    *,-o | *,--output) choices='text json table wide csv yaml command terraform ansible' ;;
    *,fix) choices=$("$program" fix | sed -nE 's/^([a-z-]+) .*/\1/p') ;;
    *,credentials) choices='list import restore remove token' ;;
    *,-f | *,--filename | *,--kubeconfig) ;;
    *) printf '%s\n' "${COMP_WORDS[@]:0:COMP_CWORD}" | grep -qxF "$commands" || choices=$commands ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _stowage stowage stowage-cli
