# shellcheck shell=bash
# For corpuscle and corpuscle-cli. The options and presets come from the programs themselves.
_corpuscle() {
    local word=${COMP_LINE:0:COMP_POINT} command=() candidates=
    word=${word##* }
    [[ $1 == *-cli ]] && command=("${COMP_WORDS[1]}")
    if [[ $1 == *-cli ]] && ((COMP_CWORD == 1)); then
        candidates="run sweep list reference new-plugin check-plugin"
    elif [[ $word == -* ]]; then
        candidates=$(QT_QPA_PLATFORM=offscreen "$1" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+')
    elif [[ $word == preset:* ]]; then
        # Bash completes only what follows the colon.
        word=${word#preset:}
        candidates=$("${1%-cli}-cli" list presets | cut -d' ' -f1)
    elif [[ $3 == --units ]]; then
        candidates="cgs electron metal micro nano real si"
    elif [[ $3 == --encoding ]]; then
        candidates="windows-1252 ISO-8859-1 macintosh UTF-16LE"
    elif [[ $3 == list ]]; then
        candidates="presets species plugins devices forces solvers integrators processes generators formats visualizations formats"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$candidates" -- "$word")
}
complete -o default -F _corpuscle corpuscle corpuscle-cli
