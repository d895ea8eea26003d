# 'joink-package build' makes data/ from this file. The format is that of BAPCtools.
#
# You need no generator. Write the constraints in input_validators/ and one accepted solution, and
# 'joink-stress cover --adopt .' adds the secret tests that this list lacks.

# This submission makes the answers.
solution: /submissions/accepted/lookup.cpp

# Every {seed} depends on this text, so a new one gives new tests.
random_salt: change-me

data:
  sample:
    data:
      - '':
          in: |
            4 10
            2 3 5 7
      - '':
          in: |
            3 8
            4 1 6

  # The members of a list are numbered in order.
  secret:
    data:
      - smallest:
          in: |
            2 2
            1 1
      - longest:
          in: |
            2 2000000000
            1000000000 1000000000

      # A command runs a program of this folder, which prints the input.
      - small:
          generate: planks.py {seed} 10 20 possible
          count: 3
      - small-impossible: planks.py {seed} 10 20 impossible
      - large: planks.py {seed} 100000 1000000000 possible
      - large-impossible: planks.py {seed} 100000 1000000000 impossible

  # 'joink-judge verify' checks that the input validator rejects these.
  invalid_input:
    data:
      one-plank:
        in: |
          1 4
          2
      length-zero:
        in: |
          2 4
          0 4

  # It also checks that the output validator rejects this.
  invalid_output:
    data:
      same-plank-twice:
        in: |
          3 8
          4 2 6
        ans: 2 3
        out: 1 1
