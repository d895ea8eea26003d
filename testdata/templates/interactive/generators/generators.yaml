# 'joink-package build' makes data/ from this file. The format is that of BAPCtools.
# An input is "n p". Only the interactor reads it.

# This submission plays the dialogue of each sample, which the statement shows.
solution: /submissions/accepted/halve.py

# Every {seed} depends on this text, so a new one gives new tests.
random_salt: change-me

data:
  sample:
    data:
      - '': {in: 10 7}

  # The members of a list are numbered in order.
  secret:
    data:
      - one-page: {in: 1 1}
      - first: {in: 1000000000 1}
      - last: {in: 1000000000 1000000000}

      # A command runs a program of this folder, which prints the input.
      - small: book.py {seed} 100
      - large:
          generate: book.py {seed} 1000000000
          count: 3

  # 'joink-judge verify' checks that the input validator rejects these.
  invalid_input:
    data:
      no-pages: {in: 0 0}
      past-the-end: {in: 5 6}
