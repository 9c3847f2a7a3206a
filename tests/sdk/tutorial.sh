#!/usr/bin/env bash
# usage: tutorial.sh PAGE [HEADING]   Follows the page in the current folder, but for the section of that heading.
# A cpp or python block is saved under the name in its first line, a diff block changes the file so named, and an sh
# block is run. Each line of a text block must begin a line of the last output, blanks aside.
set -euo pipefail

kind='' block='' output='' blocks_run=0 section=''
finish_block() {
    case $kind in
    cpp | python)
        local file=${block%%$'\n'*}
        printf '%s' "$block" >"${file#* }"
        ;;
    diff)
        local heading=${block%%$'\n'*} before after source
        before=$(sed -n '1d; /^+/!s/^.\?//p' <<<"${block%$'\n'}")
        after=$(sed -n '1d; /^-/!s/^.\?//p' <<<"${block%$'\n'}")
        source=$(<"${heading##* }")
        [[ $source == *"$before"* ]] || { printf '%s lacks\n%s\n' "${heading##* }" "$before" && exit 1; }
        printf '%s\n' "${source/"$before"/"$after"}" >"${heading##* }"
        ;;
    sh)
        printf '%s' "$block"
        output=$(bash -e -c "$block" 2>&1 </dev/null) || { echo "$output" && exit 1; }
        blocks_run=$((blocks_run + 1))
        ;;
    text)
        local line
        while read -r line; do
            [[ $'\n'${output// /} == *$'\n'"${line// /}"* ]] && continue
            printf 'the page shows\n%s\nbut the output is\n%s\n' "$line" "$output"
            exit 1
        done <<<"$block"
        ;;
    esac
    kind='' block=''
}

while IFS= read -r line; do
    if [[ $line == '## '* ]]; then section=${line#'## '}; fi
    if [[ $section == "${2:-none}" ]]; then
        continue
    elif [[ $line == '```' ]]; then
        finish_block
    elif [[ $line == '```'* ]]; then
        kind=${line#'```'}
    elif [[ -n $kind ]]; then
        block+=$line$'\n'
    fi
done <"$1"
((blocks_run > 0))
