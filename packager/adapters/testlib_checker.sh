#!/bin/sh
# Runs a testlib checker, an interactor, or one after the other, as an ICPC output validator.
#
# In a scored problem the first flag gives the test's points: up_to=N if the checker gives a number
# of points, share_of=N if it gives a percentage, and all_of=N if the test is all or nothing.
here=$(dirname "$0") input=$1 answer=$2 feedback=$3
shift 3
kind=pass_fail worth=0
case ${1-} in
  up_to=* | share_of=* | all_of=*) kind=${1%=*} worth=${1#*=} && shift ;;
esac
# BAPCtools passes these two flags of the default validator to every validator, and testlib would
# take them for its report file.
for flag; do
  shift
  case $flag in
    case_sensitive | space_change_sensitive) ;;
    *) set -- "$@" "$flag" ;;
  esac
done
output=$feedback/team_output message=$feedback/judgemessage.txt
trap 'rm -f "$output"' EXIT
trap '' PIPE

# Prints the number after the given words, on the last line of standard input that starts with them.
number_after() { sed -n "s/^$1\([-+.0-9eE]*\).*/\1/p" | tail -n 1; }

# Sets points or percent if the program gave any, and ends this script unless it accepted.
take_status() {
  partial=$(number_after 'partially correct (' < "$message")
  if [ -n "$partial" ] && { [ "$1" = "$partial" ] || [ "$1" = $((partial + 50)) ]; }; then
    points='' percent=$partial
    return
  fi
  case $1 in
    0) ;;
    7) points=$(number_after 'points ' < "$message") percent='' ;;
    1 | 2 | 4 | 8) exit 43 ;;
    *) exit 1 ;;
  esac
}

points='' percent=''
if [ -x "$here/testlib-interactor" ]; then
  : > "$output"
  "$here/testlib-interactor" "$input" "$output" "$answer" "$@" 2> "$message"
  take_status $?
else
  cat > "$output" || exit 1
fi
if [ -x "$here/testlib-checker" ]; then
  "$here/testlib-checker" "$input" "$output" "$answer" "$@" 2> "$message" < /dev/null >&2
  take_status $?
fi

score=$worth
if [ -n "$points$percent" ]; then
  # Where a test is all or nothing, the points must reach those of the jury's own answer.
  full=1
  if [ -n "$points" ] && [ -x "$here/testlib-checker" ]; then
    full=$("$here/testlib-checker" "$input" "$answer" "$answer" "$@" 2>&1 < /dev/null | number_after 'points ')
  fi
  score=$(awk -v kind="$kind" -v worth="$worth" -v points="$points" -v percent="$percent" -v full="$full" 'BEGIN {
    if (kind == "pass_fail" || kind == "all_of" || worth == 0) {
      if (percent != "" ? percent < 100 : full == "" || points * (1 + 1e-9) < full) exit 1
      score = worth
    } else {
      score = percent != "" ? worth * percent / 100 : kind == "share_of" ? worth * points / 100 : points
      if (score == 0) exit 1
    }
    printf "%.12g\n", score
  }') || exit 43
fi
[ "$kind" = pass_fail ] || echo "$score" > "$feedback/score.txt"
exit 42
