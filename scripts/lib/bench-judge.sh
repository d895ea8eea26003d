# shellcheck shell=bash disable=SC2154 # scripts/bench sets root and work.
# What the judge adds to the programs that it runs, and how that grows with the job.

# make_package FOLDER TESTS: the empty output is right for each test.
make_package() {
  local i
  mkdir -p "$1/data/secret"
  echo 'name: Nothing' >"$1/problem.yaml"
  for ((i = 0; i < $2; i++)); do
    echo "$i" >"$1/data/secret/$i.in"
    : >"$1/data/secret/$i.ans"
  done
}

# make_class FOLDER SUBMISSIONS
make_class() {
  local i
  mkdir -p "$1"
  for ((i = 0; i < $2; i++)); do ln "$work/nothing" "$1/$i"; done
}

judge() { XDG_CACHE_HOME=$work/cache joink-judge run "$@"; }

bench_judge_overhead() {
  local tests forks one thousand ten_thousand
  for tests in 1 1001 10001; do make_package "$work/tests-$tests" "$tests"; done
  one=$(best_time judge "$work/nothing.c" --jobs 1 --package "$work/tests-1")
  forks=$(best_time "$work/forks" 1000 "$work/nothing")
  thousand=$(best_time judge "$work/nothing.c" --jobs 1 --package "$work/tests-1001")
  ten_thousand=$(best_time judge "$work/nothing.c" --jobs 1 --package "$work/tests-10001")
  row "judge: one more sandboxed and checked test / bare fork and exec" \
    "$(ratio $((thousand - one)) "$forks")" "at most 2.5, toward 1.5"
  row "judge: time for 10,000 tests / time for 1,000" \
    "$(ratio $((ten_thousand - one)) $((thousand - one)))" "about 10"
}

bench_judge_scale() {
  local hundred thousand one_job two_jobs
  make_class "$work/class-100" 100
  make_class "$work/class-1000" 1000
  hundred=$(best_time judge "$work/class-100" --package "$work/tests-1")
  thousand=$(best_time judge "$work/class-1000" --package "$work/tests-1")
  row "judge: time for 1,000 submissions / time for 100" "$(ratio "$thousand" "$hundred")" "about 10"

  # A chain of dependent divisions, so that two threads of one core do not compete for it.
  echo 'int main(void) { volatile double x = 3; for (int i = 0; i < 1e7; i++) x = 9 / x; }' \
    >"$work/spin.c"
  make_package "$work/tests-20" 20
  one_job=$(best_time judge "$work/spin.c" --jobs 1 --package "$work/tests-20")
  two_jobs=$(best_time judge "$work/spin.c" --jobs 2 --package "$work/tests-20")
  row "judge: speed with two jobs / one job, CPU-bound" "$(ratio "$one_job" "$two_jobs")" "at least 1.7"
}

bench_judge_cache() {
  local solution=$root/scripts/bench-programs/baseline.cpp first again fork
  first=$(best_time judge "$solution" --no-cache)
  again=$(best_time judge "$solution")
  fork=$(best_time "$work/forks" 100 "$work/nothing")
  row "judge: rejudging an unchanged submission / judging it with no cache" "$(ratio "$again" "$first")"
  row "judge: rejudging an unchanged submission / bare fork and exec" "$(ratio $((100 * again)) "$fork")"
}

bench_judge() {
  bench_judge_overhead
  bench_judge_scale
  bench_judge_cache
}
