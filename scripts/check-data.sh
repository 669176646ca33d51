#!/usr/bin/env bash
# Holds the command line to published answers that are too large, or not ours, to keep here.
# Usage: scripts/check-data.sh LEXIDOKU DATA_FOLDER
set -euo pipefail
lexidoku=$1 data=$2
passed=0 failed=0

# Passes where the command succeeds and prints exactly the expected file, which is not empty.
expect() {
  local name=$1 expected=$2
  shift 2
  cat "$expected" >"$scratch/expected"
  if [[ -s $scratch/expected ]] && "$@" >"$scratch/actual" && diff "$scratch/expected" "$scratch/actual" | head -n 20; then
    echo "ok     $name"
    passed=$((passed + 1))
  else
    echo "FAILED $name"
    failed=$((failed + 1))
  fi
}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

column() { tail -n +2 "$data/$1" | cut -f "$2"; }

# Prints "ok" for each line of solutions that keeps its puzzle's givens and breaks no rule.
judge_first_solutions() {
  "$lexidoku" solve --limit 1 --format line "$1" | paste "$1" - | awk '{
    good = $2 ~ /^[1-9]+$/ && length($2) == 81
    split("", seen)
    for (cell = 0; cell < 81; cell++) {
      digit = substr($2, cell + 1, 1); row = int(cell / 9); col = cell % 9
      if (index(digit ".", substr($1, cell + 1, 1)) == 0) good = 0
      if (seen["r" row digit]++ + seen["c" col digit]++ + seen["b" int(row / 3) int(col / 3) digit]++) good = 0
    }
    print good ? "ok" : "wrong"
  }'
}

# A puzzle file's solution as `solve --format json` writes it, or nothing.
stated_solution() { tr -d ' \t\r\n' <"$1" | grep -o '"solution":\[[][0-9,]*\]' | cut -d: -f2; }

for input in "$data"/judge/*.in; do
  expect "judge/${input##*/}" "${input%.in}.out" "$lexidoku" solve "$input"
done

tdoku=$data/classic/tdoku_test_counts.txt
expect "tdoku's counts" <(cut -d: -f2 "$tdoku") "$lexidoku" count <(cut -d: -f1 "$tdoku")
expect "tdoku's solutions" <(awk -F: '$2 == 1 { print $3 }' "$tdoku") \
  "$lexidoku" solve --format line <(awk -F: '$2 == 1 { print $1 }' "$tdoku")

bands=classic/band_counts_fj71.tsv
expect "Felgenhauer and Jarvis's bands" <(column $bands 2) "$lexidoku" count <(column $bands 1)

for set in 17clue:1 top1465:1 forum_hardest_1106:1 forum_hardest_11plus:1 serg_multi:2; do
  file=$data/classic/${set%:*}.txt
  for threads in 1 2; do
    expect "${set%:*}: uniqueness, threads $threads" <(sed "s/.*/${set#*:}/" "$file") \
      "$lexidoku" count --limit 2 --threads $threads "$file"
  done
  expect "${set%:*}: first solutions" <(sed 's/.*/ok/' "$file") judge_first_solutions "$file"
done

for file in "$data"/variants/*.json; do
  if [[ ! -f $file ]] || grep -q '"solution"' "$file"; then
    expect "variants/${file##*/}" <(stated_solution "$file") "$lexidoku" solve --limit 2 --format json "$file"
  fi
done

# These take seconds or more each.
readonly SLOW='anti-kropki-empty|factorial-cages|pencilmark-sudoku-3|zero-solution-(little-killer|renban)'
quick_rows() { tail -n +2 "$data/rules/$1" | grep -Ev "^[a-z-]*($SLOW)"; }

# A command's answer for a published puzzle, as one word.
answer() {
  local file=$1
  shift
  "$lexidoku" "$@" --time-limit 120 "$data/rules/$file" 2>/dev/null | tr -d ' \n'
}

# Names each row of index.tsv that gets the right answer, or is refused for a rule that is not supported.
judge_published() {
  local file in_scope count solution found
  while IFS=$'\t' read -r file _ in_scope count solution _; do
    if [[ $count != 1 ]]; then
      [[ $(answer "$file" count) == "$count" ]] || continue
    elif found=$(answer "$file" solve --limit 2 --format line); then
      [[ $found == "${solution//,/}" ]] || continue
    else
      [[ $? == 2 && $in_scope == no ]] || continue
    fi
    echo "$file"
  done < <(quick_rows index.tsv)
}
expect "published variants" <(quick_rows index.tsv | cut -f 1) judge_published

ends_and_counts() {
  local file
  while read -r file _; do
    echo "$(answer "$file" count) $(answer "$file" solve --limit 1 --format line)" \
      "$(answer "$file" solve --reverse --limit 1 --format line)"
  done < <(quick_rows multi.tsv)
}
expect "variants with many solutions" <(quick_rows multi.tsv | cut -f 3-5 | tr -d , | tr '\t' ' ') ends_and_counts

read_photos() { column photos/labels.tsv 1 | xargs -I {} "$lexidoku" convert --format line --ignore-unread "$data/photos/{}" 2>/dev/null; }
expect "newspaper photos" <(column photos/labels.tsv 2) read_photos

# Prints how many distinct vertices a cycle has, if each of its steps is an edge of the .hcp file.
judge_cycle() {
  "$lexidoku" lab hamilton --cycle --time-limit 60 "$1" | cut -d: -f2 | awk '
    NR == FNR { edge[$1, $2] = edge[$2, $1] = 1; next }
    { for (at = 1; at <= NF; at++) if (($at, $(at % NF + 1)) in edge && !seen[$at]++) good++ }
    END { print good }' "$1" -
}

for size in 1000 2000 4000; do
  expect "a cycle of alb$size" <(echo $size) judge_cycle "$data/hamiltonian/alb$size.hcp"
done
expect "myciel3's paths (OEIS A137890)" <(echo 980) "$lexidoku" lab hamilton --count "$data/colouring/myciel3.col"
expect "6x6 knight's tours (OEIS A165134)" <(echo 6637920) "$lexidoku" lab knight --board 6x6 --count
expect "6x6 maze paths (OEIS A007764)" <(echo 1262816) "$lexidoku" lab maze --count <(yes ...... | head -n 6)

echo "$passed passed, $failed failed"
[[ $failed == 0 ]]
