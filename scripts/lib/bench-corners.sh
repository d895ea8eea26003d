# shellcheck shell=bash disable=SC2154 # scripts/bench sets root, build and work.
# Measures the work that is large only in some packages, each against an obvious baseline. Every
# function bench_NAME is also a part of its own.

# write_sum FILE TYPE [COMMENT]: a program that adds up "n, then n numbers" in that type.
write_sum() {
  cat >"$1" <<END
#include <stdio.h>
int main(void) {
  long n, x;
  $2 sum = 0;
  for (scanf("%ld", &n); n > 0 && scanf("%ld", &x) == 1; n--) sum += x;
  printf("%ld\n", (long)sum); /* ${3:-} */
}
END
}

make_sum_package() {
  local i
  mkdir -p "$1"/{data/{sample,secret},input_validators,submissions/accepted}
  echo 'name: Sum' >"$1/problem.yaml"
  echo 2 >"$1/.timelimit"
  echo 'INT(1, 10^7, n) NEWLINE REP(n, SPACE) INT(1, 10^9) END NEWLINE' >"$1/input_validators/list.ctd"
  write_sum "$1/submissions/accepted/sum.c" long
  printf '3\n4 9 2\n' >"$1/data/sample/1.in"
  echo 15 >"$1/data/sample/1.ans"
  for ((i = 1; i <= 20; i++)); do
    { echo 100000 && seq -s ' ' "$((i * 1000000 + 1))" "$((i * 1000000 + 100000))"; } >"$1/data/secret/$i.in"
    echo "$((i * 100000000000 + 5000050000))" >"$1/data/secret/$i.ans"
  done
}

bench_shrinking() {
  local seconds peak sum=$work/sum
  make_sum_package "$sum"
  write_sum "$work/overflow.c" int
  { echo 5000000 && seq -s ' ' 900000001 7 935000000; } >"$work/long-list.in"
  XDG_CACHE_HOME=$work/cache command time -q -o "$work/usage" -f '%e %M' \
    joink-stress shrink "$work/overflow.c" "$work/long-list.in" --out "$work/short-list.in" \
    --reference "$sum/submissions/accepted/sum.c" --validator "$sum/input_validators/list.ctd" \
    >/dev/null 2>&1 || true
  [[ $(head -n 1 "$work/short-list.in") == 3 ]] || die "the long list was not shrunk to three numbers"
  read -r seconds peak <"$work/usage"
  row "stress: seconds to shrink 50 MB to three numbers, with no example" "$seconds" "under 30"
  row "stress: peak memory for that / the input" "$(ratio $((peak * 1024)) 50000000)" "at most 10"
}

# grade_sums FOLDER [OPTION...]: the compiled programs are in the cache after the first round.
grade_sums() {
  XDG_CACHE_HOME=$work/cache joink-judge class "$@" --package "$work/sum" --feedback "$work/pages" ||
    (($? == 1))
}

bench_counterexamples() {
  local i grading different copies
  make_sum_package "$work/sum"
  mkdir -p "$work/different" "$work/copies"
  for i in {1..8}; do
    write_sum "$work/different/student$i.c" int "$i"
    write_sum "$work/copies/student$i.c" int
  done
  race grading different copies :: grade_sums "$work/different" \
    :: grade_sums "$work/different" --counterexample find :: grade_sums "$work/copies" --counterexample find
  row "class: eight wrong programs with counterexamples / grading alone" "$(ratio "$different" "$grading")"
  row "class: eight copies of one with counterexamples / grading alone" "$(ratio "$copies" "$grading")"
}

validate_moves() { "$@" <"$work/moves.in" || (($? == 42)); }

bench_regexes() {
  local loop ours
  awk 'BEGIN { split("UP DOWN LEFT RIGHT", words)
    for (i = 0; i < 5000000; i++) printf "%s", words[1 + int(4 * rand())]
    print "" }' >"$work/moves.in"
  echo 'REGEX("(UP|DOWN|LEFT|RIGHT)+") NEWLINE' >"$work/moves.ctd"
  gcc -O2 -o "$work/keyword_loop" "$root/scripts/bench-programs/keyword_loop.c"
  race loop ours :: validate_moves "$work/keyword_loop" \
    :: validate_moves "$build/libexec/joink/joink-checktestdata" "$work/moves.ctd"
  row "checktestdata: a regex with alternatives on 19 MB / a plain loop" "$(ratio "$ours" "$loop")" "at most 2"
}

zip_by_hand() { rm -f "$work/by-hand.zip" && zip -1 -q -r "$work/by-hand.zip" "$1"; }
export_package() { XDG_CACHE_HOME=$work/cache joink-package export "$1" --format domjudge --out "$1.zip"; }

bench_export() {
  local by_hand ours test package=$work/exported
  make_sum_package "$package"
  mkdir -p "$package/problem_statement"
  printf '%s\n' '\problemname{Sum}' 'Add the numbers.' >"$package/problem_statement/problem.en.tex"
  for test in "$package"/data/secret/*.in; do
    awk -v seed="$RANDOM" -v answer="${test%.in}.ans" 'BEGIN { srand(seed); print n = 200000
      while (n--) { sum += x = 1 + int(1e9 * rand()); printf "%d%s", x, n ? " " : "\n" }
      printf "%.0f\n", sum > answer }' >"$test"
  done
  race by_hand ours :: zip_by_hand "$package" :: export_package "$package"
  row "export: a verified package of 40 MB / zip -1" "$(ratio "$ours" "$by_hand")" "at most 2"
}

# The submission copies its input, so two runs differ only in whether the numbers must be parsed.
bench_floats() {
  local loop same close kind test=data/secret/0
  for kind in same close; do
    make_package "$work/$kind" 1
    printf '%s\n' 'validator_flags: float_tolerance 1e-6' 'limits: {output: 200}' >>"$work/$kind/problem.yaml"
    awk 'BEGIN { for (i = 1; i <= 3000000; i++) printf "%.9f\n", sqrt(i) }' >"$work/$kind/$test.in"
  done
  cp "$work/same/$test.in" "$work/same/$test.ans"
  awk '{ printf "%.7f\n", $1 }' "$work/close/$test.in" >"$work/close/$test.ans"
  printf '#!/bin/sh\nexec cat\n' >"$work/copy" && chmod +x "$work/copy"
  g++ -O2 -std=c++17 -o "$work/float_loop" "$root/scripts/bench-programs/float_loop.cpp"
  race loop same close :: "$work/float_loop" "$work/close/$test".{in,ans} \
    :: judge "$work/copy" --package "$work/same" :: judge "$work/copy" --package "$work/close"
  row "judge: comparing three million floats / a from_chars loop" \
    "$(ratio $((close - same)) "$loop")" "at most 2"
}

# make_polygon_package FOLDER: a standard package, which holds none of its twenty tests.
make_polygon_package() {
  mkdir -p "$1/files"
  write_sum "$1/files/sum.c" long
  printf '#!/bin/sh\n%s\n' "echo 100000; awk \"BEGIN { srand(\$1); for (i = 0; i < 100000; i++) print int(1e9 * rand()) }\"" \
    >"$1/files/gen" && chmod +x "$1/files/gen"
  cat >"$1/problem.xml" <<END
<problem short-name="sum"><names><name language="english" value="Sum"/></names>
<judging><testset name="tests"><time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%d</input-path-pattern><answer-path-pattern>tests/%d.a</answer-path-pattern>
<tests>$(printf '<test cmd="gen %d"/>' {1..20})</tests></testset></judging>
<files><executables><executable><source path="files/gen"/></executable></executables></files>
<assets><solutions><solution tag="main"><source path="files/sum.c"/></solution></solutions></assets></problem>
END
}

bench_polygon() {
  local i standard full
  make_polygon_package "$work/standard"
  make_polygon_package "$work/full"
  mkdir -p "$work/full/tests"
  gcc -O2 -w -o "$work/add" "$work/full/files/sum.c"
  for i in {1..20}; do
    "$work/full/files/gen" "$i" | tee "$work/full/tests/$i" | "$work/add" >"$work/full/tests/$i.a"
  done
  race standard full :: judge "$work/add" --package "$work/standard" :: judge "$work/add" --package "$work/full"
  row "judge: a standard Polygon package, again / the full package" "$(ratio "$standard" "$full")" "at most 2"
}

bench_included() {
  local group once five_times sum=$work/sum/submissions/accepted/sum.c
  make_sum_package "$work/sum"
  make_sum_package "$work/groups"
  rm "$work/groups"/data/secret/*
  for group in {1..5}; do cp -r "$work/sum/data/secret" "$work/groups/data/secret/group$group"; done
  race once five_times :: judge "$sum" --package "$work/sum" :: judge "$sum" --package "$work/groups"
  row "judge: five groups that include the same tests / one group" "$(ratio "$five_times" "$once")" "at most 2"
}

bench_corners() {
  local part
  for part in shrinking counterexamples regexes export floats polygon included pragmas; do "bench_$part"; done
}
