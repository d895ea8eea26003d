# shellcheck shell=bash disable=SC2154 # scripts/bench sets root and work.
# The solver, validator, checker and generator, against the baseline solution.

baseline() { "$work/baseline" <"$1"; }

# Google's large file 1,000 times over, or where that is absent, 100 boards of our own.
make_repeated_input() {
  local i official=${JOINK_OFFICIAL_DATA:-$root/../shared/official-rotate}/data/secret/subtask2/1.in
  if [[ -f $official ]]; then
    tail -n +2 "$official" >"$work/cases"
  else
    say "Google's data is absent, so generated boards stand in for it."
    joink-generate --seed 1 | tail -n +2 >"$work/cases"
  fi
  {
    echo 100000
    for ((i = 0; i < 1000; i++)); do cat "$work/cases"; done
  } >"$work/large.in"
}

# bench_generator LABEL TARGET ARGUMENT...
bench_generator() {
  local making solving
  joink-generate --seed 1 "${@:3}" >"$work/made.in"
  race making solving :: joink-generate --seed 1 "${@:3}" :: baseline "$work/made.in"
  row "generator time / baseline time: $1" "$(ratio "$making" "$solving")" "$2"
}

bench_programs() {
  local input=$work/large.in plain solver lines portable validator checker
  make_repeated_input
  baseline "$input" >"$work/large.ans"
  joink-solve "$input" | cmp - "$work/large.ans" || die "the solver and the baseline disagree"

  race plain solver lines portable validator checker \
    :: baseline "$input" \
    :: joink-solve "$input" \
    :: wc -l "$input" \
    :: joink-solve --method portable "$input" \
    :: joink-validate --max-cases 100000 "$input" \
    :: joink-check "$input" "$work/large.ans" "$work/large.ans"
  row "solver speed / baseline speed" "$(ratio "$plain" "$solver")" "at least 30, toward 60"
  row "solver time / wc -l time" "$(ratio "$solver" "$lines")"
  row "solver speed / baseline speed: portable path" "$(ratio "$plain" "$portable")"
  row "validator speed / baseline speed, with reachability" "$(ratio "$plain" "$validator")" "at least 4"
  row "checker speed / baseline speed" "$(ratio "$plain" "$checker")"

  bench_generator "random play" "at most 2" --cases 10000
  bench_generator "random play, N <= 7" "at most 2" --cases 100000 --n 3..7
  bench_generator "--answer both" "at most 20" --cases 2000 --answer both
  bench_generator "--only-line" "at most 20" --cases 2000 --only-line
  bench_generator "--only-line, N <= 7" "at most 20" --cases 20000 --n 3..7 --only-line
  bench_generator "--near-miss blocked" "at most 20" --cases 2000 --near-miss blocked
  bench_generator "--fill 0.9, N = 50, K = 3" "at most 20" --cases 500 --n 50 --k 3 --fill 0.9
}

# stream COPIES COMMAND...: feeds it that many copies of the 100,000 cases through a pipe, and prints
# its peak resident memory in KiB and its CPU time in hundredths of a second.
stream() {
  local i
  {
    echo $(($1 * 100000))
    for ((i = 0; i < $1; i++)); do tail -n +2 "$work/large.in"; done
  } | command time -o "$work/usage" -f '%M %U %S' "${@:2}" >"$work/streamed" 2>"$work/messages" ||
    die "${*:2} failed: $(cat "$work/messages")"
  LC_ALL=C awk '{ printf "%d %d\n", $1, 100 * ($2 + $3) + 0.5 }' "$work/usage"
}

bench_memory() {
  local program copies usage memory=() time=() arguments
  make_repeated_input
  for program in solve validate check; do
    for copies in 2 22; do
      case $program in
        solve) arguments=() ;;
        validate) arguments=(--max-cases 10000000) ;;
        check) arguments=(- "$work/$copies.ans") ;;
      esac
      usage=$(stream "$copies" "joink-$program" "${arguments[@]}")
      read -r "memory[$copies]" "time[$copies]" <<<"$usage"
      if [[ $program == solve ]]; then mv "$work/streamed" "$work/$copies.ans"; fi
    done
    row "$program: peak memory on 2 GB / 32 MiB" "$(ratio "${memory[22]}" 32768)" "under 1"
    row "$program: time on 2 GB / time on an eleventh of it" "$(ratio "${time[22]}" "${time[2]}")" "about 11"
  done
}
