# shellcheck shell=bash disable=SC2154 # scripts/bench sets root, build and work.
# The stress tester's own cost, and how soon it finds each bug that we know of.

stress() { XDG_CACHE_HOME=$work/cache joink-stress find "$@"; }

# The longest time to find, over three seeds, as the tester reports it: compiling is not counted.
bench_finding() {
  local seed took longest=0
  for seed in 1 2 3; do
    took=$({ stress "$1" --seed "$seed" --shrink-seconds 0 2>&1 || true; } |
      sed -n 's/^Found in input .* after \([0-9.]*\) s.*/\1/p')
    [[ -n $took ]] || die "no counterexample for $1 from seed $seed"
    longest=$(printf '%s\n' "$longest" "$took" | LC_ALL=C sort -g | tail -n 1)
  done
  row "stress: seconds to find ${1##*/}" "$longest" "under 5"
}

# start_plainly COUNT COMMAND...
start_plainly() { "$work/forks" "$@" <"$work/example.in"; }

# bench_tries LABEL TARGET STARTS SUBMISSION REFERENCE VALIDATOR COMMAND...: the command starts the
# submission. Every input is a short list, and each program reads it.
bench_tries() {
  local starts few many inputs=$((20 * $3))
  local search=(stress "$4" --reference "$5" --validator "$6" --example "$work/example.in" --jobs 1 --seconds 600)
  race starts few many :: start_plainly "$3" "${@:7}" \
    :: "${search[@]}" --files "$inputs" :: "${search[@]}" --files $((3 * inputs))
  row "stress: one more input / a plain start, $1" "$(ratio $((many - few)) $((40 * starts)))" "at most $2"
}

bench_warm() {
  local programs=$root/testdata/fixtures/stress/sum python
  local validator=$root/scripts/bench-programs/short_list.c
  printf '3\n4 9 2\n' >"$work/example.in"
  g++ -O2 -o "$work/plain-sum" "$programs/sum.cpp"
  bench_tries 'all in C++' 0.3 200 "$programs"/sum.cpp{,} "$validator" "$work/plain-sum"
  python=$(python3 -c 'import sys; print(sys.executable)')
  bench_tries 'all in Python' 0.4 15 "$programs"/{sum,sum,validate}.py "$python" "$programs/sum.py"
  command -v javac >/dev/null || return 0
  javac -d "$work" "$programs/Sum.java"
  bench_tries 'Java, with a jury in C++' 0.05 40 "$programs"/{Sum.java,sum.cpp} "$validator" \
    "$(command -v java)" -cp "$work" Sum
}

# validate_numbers COMMAND...: succeeds if the command takes the long list for valid.
validate_numbers() { "$@" <"$work/numbers.in" || (($? == 42)); }

bench_constraints() {
  local loop ours validator=$build/libexec/joink/joink-constraints
  echo 'n <= 2e7; -1e9 <= a[n] <= 1e9' >"$work/list.constraints"
  { echo 10000000 && seq -s ' ' 100000001 71 810000000; } >"$work/numbers.in"
  gcc -O2 -o "$work/scanf_loop" "$root/scripts/bench-programs/scanf_loop.c"
  race loop ours :: validate_numbers "$work/scanf_loop" :: validate_numbers "$validator" "$work/list.constraints"
  row "constraints: speed on 100 MB of numbers / a scanf loop" "$(ratio "$loop" "$ours")" "at least 2"
  validate_numbers /usr/bin/time -q -o "$work/peak" -f %M "$validator" "$work/list.constraints"
  row "constraints: peak memory on those / 32 MiB" "$(ratio "$(cat "$work/peak")" 32768)" "under 1"
}

# Ten tests of a contest solution, of which the last is large. The cache has the precompiled header,
# and no mutant. It is timed once, since that takes as long as many compilations.
bench_mutate() {
  local solution=$root/testdata/fixtures/stress/routes.cpp towns plain start took mutants
  mkdir "$work/routes"
  for towns in 1 2 3 4 6 10 20 50 1000 20000; do
    awk -v n="$towns" 'function draw(most) { seed = seed * 16807 % 2147483647; return seed % most + 1 }
      BEGIN {
        seed = n; print 3
        for (t = 1; t <= 3; t++) {
          print n, t * n
          for (i = 0; i < t * n; i++) print draw(n), draw(n), draw(t == 3 ? 1000000000 : 3)
        }
      }' >"$work/routes/$towns.in"
  done
  for start in 1 2 3; do
    { cat "$solution" && echo "// $start"; } >"$work/routes.cpp"
    XDG_CACHE_HOME=$work/cache joink-stress replay "$work/routes.cpp" "$work/routes/1.in" \
      --reference "$work/routes.cpp" &>/dev/null
  done
  race plain :: g++ -O2 -std=gnu++20 -o "$work/routes.out" "$solution"
  start=${EPOCHREALTIME//[^0-9]/}
  XDG_CACHE_HOME=$work/cache joink-stress mutate "$work/routes.cpp" --example "$work/routes" \
    --constraints 't <= 3; t * { n <= 1e5, 0 <= m <= 1e5; m * { u, v <= n, w <= 1e9 } }' \
    --jobs 1 --files 20 --shrink-seconds 0 >"$work/mutants" || (($? == 1))
  took=$((${EPOCHREALTIME//[^0-9]/} - start))
  mutants=$(sed -n 's/^\([0-9]*\) mutants, .*/\1/p' "$work/mutants")
  row "mutate: one mutant of 100 lines of C++ / compiling those with g++" \
    "$(ratio $((took / mutants)) "$plain")" "at most 0.1"
}

bench_stress() {
  local solution=$root/scripts/bench-programs/baseline.cpp jobs forks one many submission
  for jobs in "$(nproc)" 1; do
    race forks one many \
      :: "$work/forks" 1000 "$work/nothing" \
      :: stress "$solution" --jobs "$jobs" --group small --files 1 \
      :: stress "$solution" --jobs "$jobs" --group small --files 2001
    row "stress: files of 100 small boards / 1,000 bare forks, --jobs $jobs" \
      "$(ratio $((2000 * forks)) $((many - one)))" "$( ((jobs == 1)) || echo at least 250, toward 700)"
  done
  for submission in "$root"/testdata/rotate/submissions/wrong_answer/*; do
    bench_finding "$submission"
  done
}
