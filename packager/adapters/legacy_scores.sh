#!/bin/sh
# Runs an output validator whose score is optional or a share, where score.txt is always required.
#
# The first flag gives the test's points: up_to=N if score.txt holds a number of points, share_of=N
# if it holds a share of them, and all_of=N if the test is all or nothing.
input=$1 answer=$2 feedback=$3 kind=${4%=*} worth=${4#*=}
shift 4
"$(dirname "$0")/output-validator" "$input" "$answer" "$feedback" "$@"
status=$?
if [ "$status" != 42 ] || [ -f "$feedback/nextpass.in" ]; then exit "$status"; fi

share=1
if [ "$kind" != all_of ] && [ -f "$feedback/score_multiplier.txt" ]; then
  share=$(cat "$feedback/score_multiplier.txt")
elif [ "$kind" != all_of ] && [ -f "$feedback/score.txt" ]; then
  [ "$kind" = share_of ] || exit 42
  share=$(cat "$feedback/score.txt")
fi
rm -f "$feedback/score_multiplier.txt"
awk -v share="$share" -v worth="$worth" 'BEGIN { printf "%.12g\n", share * worth }' > "$feedback/score.txt"
exit 42
