# @EXPECTED_RESULTS@: CORRECT, TIMELIMIT
accepted: {permitted: [AC], use_for_time_limit: lower, language: cpp, entrypoint: a, authors: x}
"{accepted,wrong_{a,b}}/*.c":
  score: [0, 11]
  secret/*: {required: [WA, TLE], message: case, score: 3}
