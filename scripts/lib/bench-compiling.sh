# shellcheck shell=bash disable=SC2154 # scripts/bench sets root and work.
# Measures what judging a class's C++ costs, against compiling the same files with plain g++.

# write_cpp_class FOLDER: writes ten usual submissions that no cache has seen. Each
# starts with the lines in $prelude.
write_cpp_class() {
  local i
  mkdir -p "$1"
  for ((i = 0; i < 10; i++)); do
    cat >"$1/$i.cpp" <<END
// This is submission $i, written at $EPOCHREALTIME.
${prelude:-}
#include <bits/stdc++.h>
using namespace std;
int main() {
  vector<int> values;
  for (int value; cin >> value;) values.push_back(value + $i);
  sort(values.begin(), values.end());
  map<int, int> counts;
  for (int value : values) ++counts[value];
  if (counts.size() > 1) cout << counts.rbegin()->second << '\n';
}
END
  done
}

compile_cpp_class() {
  local source
  write_cpp_class "$work/cpp-class"
  for source in "$work"/cpp-class/*.cpp; do g++ -O2 -std=gnu++20 -o "$work/a.out" "$source"; done
}

judge_cpp_class() {
  write_cpp_class "$work/cpp-class"
  judge "$work/cpp-class" --jobs 1 --package "$work/cpp-package"
}

judge_first_cpp_class() {
  rm -rf "$work/cache"
  judge_cpp_class
}

bench_compiling() {
  local plain first later
  make_package "$work/cpp-package" 1
  race plain first later :: compile_cpp_class :: judge_first_cpp_class :: judge_cpp_class
  row "judge: ten new C++ submissions on one job / compiling them with g++" \
    "$(ratio "$later" "$plain")" "at most 0.4"
  row "judge: the same with an empty cache / compiling them with g++" "$(ratio "$first" "$plain")"
}

bench_pragmas() {
  local plain later prelude=$'#pragma GCC optimize("O3,unroll-loops")\n#pragma GCC target("avx2")'
  make_package "$work/cpp-package" 1
  race plain later :: compile_cpp_class :: judge_cpp_class
  row "judge: ten new C++ submissions with #pragma / compiling them with g++" \
    "$(ratio "$later" "$plain")" "at most 0.4"
}
