#!/bin/sh
# Runs a testlib validator as an ICPC input validator, which accepts with 42 and rejects with 43.
"$(dirname "$0")/input-validator" "$@"
case $? in
  0 | 42) exit 42 ;;
  *) exit 43 ;;
esac
