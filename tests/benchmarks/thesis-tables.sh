#!/bin/bash
# Trains the thesis's LSTM and CNN on raw and on stripped code, and prints the rows of its tables 3.1 to 3.3.
# Each run has 30 processor minutes on one core, and goes on from its checkpoint if it was stopped.
set -euo pipefail
if [ $# -lt 2 ]; then
    echo "usage: $0 CORPORA WORK [thesis-raw|thesis-stripped|cnn-raw|cnn-stripped]..." >&2
    exit 2
fi
corpora=$1
work=$2
train=${DUCTUS_TRAIN:-$(dirname "$0")/../../build/bin/ductus-train}
runs=("${@:3}")
[ ${#runs[@]} -gt 0 ] || runs=(thesis-raw thesis-stripped cnn-raw cnn-stripped)
export DUCTUS_THREADS=1

# As in the thesis, an author has twenty files for training and eight for validation.
first_files() {
    local split=$1 count=$2 author files
    for author in "$corpora/codeforces/$split"/*/; do
        files=("$author"*)
        mkdir -p "$work/$split/$(basename "$author")"
        cp --no-preserve=mode --update "${files[@]:0:count}" "$work/$split/$(basename "$author")"
    done
}
first_files train 20
first_files validation 8

for run in "${runs[@]}"; do
    model=$work/$run.safetensors
    resume=()
    [ ! -e "$model.checkpoint" ] || resume=(--resume)
    "$train" "$work/train" --validation "$work/validation" --preset "${run%-*}" --view "${run#*-}" \
        --cpu-minutes 30 --out "$model" "${resume[@]}"
    echo "$run"
    "$train" "$corpora/codeforces/pairs" "$corpora/gcj-cpp/test" --test "$model" --view "${run#*-}" 2>&1
done
