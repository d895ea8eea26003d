# 'joink-package build' makes data/ from this file. The format is that of BAPCtools.

# This submission makes the answers.
solution: /submissions/accepted/running_sum.cpp

# Every {seed} depends on this text, so a new one gives new tests.
random_salt: change-me

data:
  sample:
    data:
      - '':
          in: |
            6
            3 -5 4 -1 2 -7

  # Each folder is a subtask. It has its points, and tells the input validator its limits.
  secret:
    data:
      - short:
          test_group.yaml: {max_score: 30, input_validator_args: [--max-n, '500']}
          data:
            - one-loss:
                in: |
                  1
                  -4
            - mixed:
                generate: road.py {seed} 500 -1000000000 1000000000
                count: 2
      - gains:
          test_group.yaml: {max_score: 20, input_validator_args: [--min-a, '0']}
          data:
            - long: road.py {seed} 200000 0 1000000000
      - full:
          test_group.yaml: {max_score: 50, require_pass: [secret/1-short, secret/2-gains]}
          data:
            - mixed: road.py {seed} 200000 -1000000000 1000000000
            - losses: road.py {seed} 200000 -1000000000 -1
