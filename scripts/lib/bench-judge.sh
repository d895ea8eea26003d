# shellcheck shell=bash disable=SC2154 # scripts/bench sets root and work.
# Measures what the judge adds to the programs that it runs, and how that grows with the job.

# make_package FOLDER TESTS: the empty output is right for each test.
make_package() {
  local i
  mkdir -p "$1/data/secret"
  echo 'name: Nothing' >"$1/problem.yaml"
  echo 10 >"$1/.timelimit"
  for ((i = 0; i < $2; i++)); do
    echo "$i" >"$1/data/secret/$i.in"
    : >"$1/data/secret/$i.ans"
  done
}

# make_class FOLDER SUBMISSIONS: each submission is a program that does nothing.
make_class() {
  local i
  mkdir -p "$1"
  for ((i = 0; i < $2; i++)); do ln "$work/nothing" "$1/$i"; done
}

judge() { XDG_CACHE_HOME=$work/cache joink-judge run "$@"; }

# Prints the judge's peak resident memory in KiB, with every report written.
judge_memory() {
  XDG_CACHE_HOME=$work/cache command time -o "$work/usage" -f %M joink-judge run "$@" \
    --json "$work/report.json" --junit "$work/report.xml" --html "$work/report.html" >/dev/null
  cat "$work/usage"
}

bench_judge_overhead() {
  local tests forks one thousand ten_thousand
  for tests in 1 1001 10001; do make_package "$work/tests-$tests" "$tests"; done
  race forks thousand one ten_thousand \
    :: "$work/forks" 1000 "$work/nothing" \
    :: judge "$work/nothing.c" --jobs 1 --package "$work/tests-1001" \
    :: judge "$work/nothing.c" --jobs 1 --package "$work/tests-1" \
    :: judge "$work/nothing.c" --jobs 1 --package "$work/tests-10001"
  row "judge: one more sandboxed and checked test / bare fork and exec" \
    "$(ratio $((thousand - one)) "$forks")" "at most 1.5"
  row "judge: time for 10,000 tests / time for 1,000" \
    "$(ratio $((ten_thousand - one)) $((thousand - one)))" "about 10"
  thousand=$(judge_memory "$work/nothing.c" --package "$work/tests-1001")
  ten_thousand=$(judge_memory "$work/nothing.c" --package "$work/tests-10001")
  row "judge: memory for 10,000 tests / memory for 1,000" \
    "$(ratio "$ten_thousand" "$thousand")" "at most 10"
}

bench_judge_scale() {
  local hundred thousand one_job two_jobs
  make_class "$work/class-100" 100
  make_class "$work/class-1000" 1000
  race hundred thousand \
    :: judge "$work/class-100" --package "$work/tests-1" \
    :: judge "$work/class-1000" --package "$work/tests-1"
  row "judge: time for 1,000 submissions / time for 100" "$(ratio "$thousand" "$hundred")" "about 10"
  hundred=$(judge_memory "$work/class-100" --package "$work/tests-1")
  thousand=$(judge_memory "$work/class-1000" --package "$work/tests-1")
  row "judge: memory for 1,000 submissions / memory for 100" \
    "$(ratio "$thousand" "$hundred")" "at most 10"

  # Each division depends on the last, so that two threads of one core do not compete for it.
  echo 'int main(void) { volatile double x = 3; for (int i = 0; i < 1e7; i++) x = 9 / x; }' \
    >"$work/spin.c"
  make_package "$work/tests-20" 20
  race one_job two_jobs \
    :: judge "$work/spin.c" --jobs 1 --package "$work/tests-20" \
    :: judge "$work/spin.c" --jobs 2 --package "$work/tests-20"
  row "judge: speed with two jobs / one job, CPU-bound" "$(ratio "$one_job" "$two_jobs")" "at least 1.7"
}

# make_download ZIP STUDENTS: Moodle's zip of programs that do nothing, with a roster beside it.
make_download() {
  local i folder
  echo name >"$1.csv"
  for ((i = 0; i < $2; i++)); do
    folder="$1.unzipped/Zoë Lee${i}_${i}_assignsubmission_file"
    mkdir -p "$folder"
    ln "$work/nothing" "$folder/nothing"
    echo "Lee$i, Zoe" >>"$1.csv"
  done
  python3 -m zipfile -c "$1" "$1.unzipped"/*
}

grade_class() {
  XDG_CACHE_HOME=$work/cache joink-judge class "$1" --package "$work/tests-1" --roster "$1.csv" \
    --csv "$work/grades.csv" --html "$work/class.html" --feedback "$1.pages"
}

bench_judge_class() {
  local hundred thousand
  make_download "$work/moodle-100.zip" 100
  make_download "$work/moodle-1000.zip" 1000
  race hundred thousand \
    :: grade_class "$work/moodle-100.zip" :: grade_class "$work/moodle-1000.zip"
  row "judge: time to grade 1,000 students / time for 100" "$(ratio "$thousand" "$hundred")" "at most 12"
}

# --no-cache drops the results that the other runs of a race are to reuse, so it gets its own folder.
afresh() { XDG_CACHE_HOME=$work/unused-cache joink-judge "$@" --no-cache; }

bench_judge_cache() {
  local solution=$root/scripts/bench-programs/baseline.cpp first again fork
  race first again fork \
    :: afresh run "$solution" :: judge "$solution" :: "$work/forks" 100 "$work/nothing"
  row "judge: rejudging an unchanged submission / judging it with no cache" "$(ratio "$again" "$first")"
  row "judge: rejudging an unchanged submission / bare fork and exec" "$(ratio $((100 * again)) "$fork")"
}

verify() { XDG_CACHE_HOME=$work/cache joink-judge verify "$@"; }

# write_example NUMBER: writes a submission that no cache has seen, and that takes 25 ms a test.
write_example() {
  echo "int main(void) { volatile double x = ${EPOCHREALTIME/,/.}; for (int i = 0; i < 4e6; i++) x = 9 / x; }" \
    >"$work/reused/submissions/accepted/$1.c"
}

verify_after_edit() { write_example 1 && verify "$work/reused"; }

bench_judge_reuse() {
  local i first unchanged edited
  make_package "$work/reused" 20
  mkdir -p "$work/reused/submissions/accepted"
  for i in {1..8}; do write_example "$i"; done
  verify "$work/reused" >/dev/null 2>&1
  race first unchanged edited \
    :: afresh verify "$work/reused" :: verify "$work/reused" :: verify_after_edit
  row "verify: an unchanged package / its first run" "$(ratio "$unchanged" "$first")" "at most 0.05"
  row "verify: one of eight submissions edited / the first run" "$(ratio "$edited" "$first")" "at most 0.25"
}

bench_judge_interaction() {
  local trips one many bare rally=$work/rally-1/output_validators/rally/run
  for trips in 1 50001; do
    make_package "$work/rally-$trips" 1
    echo 'validation: custom interactive' >>"$work/rally-$trips/problem.yaml"
    echo "$trips" >"$work/rally-$trips/data/secret/0.in"
    mkdir -p "$work/rally-$trips/output_validators/rally"
    g++ -O2 -o "${rally/rally-1/rally-$trips}" "$root/scripts/bench-programs/rally.cpp"
  done
  race one many bare \
    :: judge "$rally" --time-limit 10 --package "$work/rally-1" \
    :: judge "$rally" --time-limit 10 --package "$work/rally-50001" \
    :: "$rally" --bare "$work/rally-50001/data/secret/0.in"
  row "judge: round trip to an interactor / between two bare processes" \
    "$(ratio $((many - one)) "$bare")" "at most 1.3"
}

# redirected PROGRAM TEST: does by hand what the judge does with a test.
redirected() { "$1" <"$2.in" >"$work/output" && cmp "$work/output" "$2.ans"; }

bench_judge_large_files() {
  local by_hand judged test=$work/large/data/secret/0
  make_package "$work/large" 1
  echo 'limits: {output: 200}' >>"$work/large/problem.yaml"
  seq 1000000000 1019000000 >"$test.in"
  awk 'NR % 2' "$test.in" >"$test.ans"
  gcc -O2 -o "$work/odd-lines" -include stdio.h -x c - <<<\
    'int main(void) { char s[99]; for (int n = 1; fgets(s, 99, stdin); n++) if (n % 2) fputs(s, stdout); }'
  race by_hand judged \
    :: redirected "$work/odd-lines" "$test" \
    :: judge "$work/odd-lines" --time-limit 10 --package "$work/large"
  row "judge: time with 200 MB in and 100 MB out / redirects and cmp" \
    "$(ratio "$judged" "$by_hand")" "at most 1.5"
  row "judge: peak memory on those files / 64 MiB" \
    "$(ratio "$(judge_memory "$work/odd-lines" --time-limit 10 --package "$work/large")" 65536)" "under 1"
}

bench_judge() {
  bench_judge_overhead
  bench_judge_scale
  bench_judge_class
  bench_judge_cache
  bench_judge_reuse
  bench_judge_interaction
  bench_judge_large_files
}
