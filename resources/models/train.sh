#!/bin/bash
# Trains the shipped models; docs/model-card.md describes the data and the configuration.
# A step that is stopped resumes from its checkpoint when it is run again.
set -euo pipefail
shopt -s nullglob
if [ $# -lt 2 ]; then
    echo "usage: $0 CORPORA WORK [data|contests|held-out|networks|calibrate]..." >&2
    exit 2
fi
corpora=$(realpath "$1")
mkdir -p "$2/models"
work=$(realpath "$2")
train=${DUCTUS_TRAIN:-$(dirname "$0")/../../build/bin/ductus-train}
steps=("${@:3}")
[ ${#steps[@]} -gt 0 ] || steps=(data contests held-out networks calibrate)

# Copies the first COUNT files of each author, and formats them with the styles in turn; - leaves a file as it is.
write_formatted_copy() {
    local set=$1 copy=$work/$2 count=$3 styles=("${@:4}") file_index=0 author file style
    local -A files_by_style
    rm -rf "$copy"
    for author in "$corpora/$set"/*/; do
        local files=("$author"*) directory
        directory=$copy/$(basename "$author")
        files=("${files[@]:0:count}")
        mkdir -p "$directory"
        cp --no-preserve=mode "${files[@]}" "$directory"
        for file in "${files[@]}"; do
            style=${styles[file_index++ % ${#styles[@]}]}
            files_by_style[$style]+="$directory/${file##*/}"$'\n'
        done
    done
    for style in "${!files_by_style[@]}"; do
        [ "$style" = - ] || printf %s "${files_by_style[$style]}" |
            xargs -d '\n' -n 200 -P "$(nproc)" clang-format-22 -i "--style=$style"
    done
}

# Sets the array `sets` to the training and validation sets whose path matches INCLUDE and not EXCLUDE.
select_sets() {
    local include=$1 exclude=${2:-^$} set
    sets=()
    for set in "$corpora"/{codeforces,gcj-*,homework-*,class-*,challenge-*,repo-*}/{train,validation} \
        "$work"/{formatted,calibration}/*; do
        [[ -d $set && ${set#"$work"} =~ $include && ! ${set#"$work"} =~ $exclude ]] || continue
        [[ $set != */validation && $set != "$work"/calibration/* ]] || sets+=(--validation)
        sets+=("$set")
    done
}

# train_network PRESET DIRECTORY [OPTION...]
train_network() {
    local model=$work/$2/$1.safetensors options=("${@:3}")
    mkdir -p "$work/$2"
    [ ! -e "$model.checkpoint" ] || options+=(--resume)
    "$train" "${sets[@]}" --preset "$1" --out "$model" "${options[@]}"
}

# fit_back_end DIRECTORY [OPTION...]
fit_back_end() {
    cp "$work/contests/lda.safetensors" "$work/$1"
    "$train" "${sets[@]}" --engine fused --calibrate-only --out "$work/$1" "${@:2}" \
        --kind 'coursework=class-|homework-|challenge-' --kind 'contest=codeforces|gcj-' --kind 'repository=repo-'
}

held_out_courses=('class-uw|class-spbspu' 'class-algo|class-coding2017|homework')

for step in "${steps[@]}"; do
    case $step in
    data)
        for entry in codeforces:11 gcj-cpp:4 gcj-java:1 homework-c:2 homework-cpp:1 class-algo-cpp:4 \
            class-algo-java:3 class-coding2017-java:3 class-spbspu-cpp:2; do
            write_formatted_copy "${entry%:*}/train" "formatted/${entry%:*}" "${entry#*:}" \
                LLVM Google Microsoft LLVM WebKit GNU Mozilla
        done
        # The fusion must also see cases under one formatter, and authors who use one now and then.
        write_formatted_copy codeforces/validation calibration/codeforces-llvm 8 LLVM
        write_formatted_copy codeforces/validation calibration/codeforces-half 8 LLVM -
        write_formatted_copy gcj-cpp/validation calibration/gcj-cpp-gnu 6 GNU
        write_formatted_copy gcj-java/validation calibration/gcj-java-half 5 Microsoft -
        write_formatted_copy class-algo-java/validation calibration/class-algo-java-google 8 Google
        write_formatted_copy homework-c/validation calibration/homework-c-webkit 8 WebKit
        ;;
    contests)
        select_sets 'codeforces|gcj-' '^/calibration/'
        train_network lstm contests --cpu-minutes 50 --task-penalty 0
        select_sets 'codeforces|gcj-' '^/(calibration|formatted)/'
        "$train" "${sets[@]}" --engine lda --out "$work/contests/lda.safetensors"
        ;;
    held-out)
        for fold in "${!held_out_courses[@]}"; do
            select_sets . "^/calibration/|${held_out_courses[fold]}"
            train_network ngram "held-out-$fold" --epochs 4 --task-penalty 12 --dropout 0.4
            cp "$work/contests/lstm.safetensors" "$work/held-out-$fold"
            select_sets . "^/formatted/|${held_out_courses[fold]}"
            fit_back_end "held-out-$fold"
        done
        ;;
    networks)
        select_sets . '^/calibration/'
        train_network ngram models
        train_network lstm models --from "$work/contests/lstm.safetensors" --learning-rate 0.002 --cpu-minutes 45
        ;;
    calibrate)
        select_sets . '^/formatted/'
        options=()
        for fold in "${!held_out_courses[@]}"; do
            options+=(--held-out-models "$work/held-out-$fold=${held_out_courses[fold]}")
        done
        fit_back_end models "${options[@]}"
        ;;
    *)
        echo "$0: there is no step $step" >&2
        exit 2
        ;;
    esac
done
