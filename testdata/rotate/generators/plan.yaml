# The test set. After a change, `joink-package build` brings the rest of the problem set up to date.
format: 1
seed: 2010
rotation: cw

groups:
  sample: {max-n: 7}
  small: {max-n: 7, max-cases: 100, points: 11}
  large: {max-n: 50, max-cases: 100, points: 12}

tests:
  - name: 1
    group: sample
    purpose: One board for each answer.
    cases:
      - k: 3
        board: |
          .R.
          .BR
          .BR
      - {n: 4, k: 4, fill: 0.5, answer: neither}
      - {n: 5, k: 4, fill: 0.5, answer: blue, only-line: true}
      - {n: 6, k: 3, fill: 0.35, answer: both, only-line: true}

  - name: 01-known-bugs
    group: small
    purpose: Boards that expose bugs seen in public solutions.
    seed: 1
    cases:
      - k: 3  # Diagonal wraps round edge.
        board: |
          ...
          .RB
          RBR
      - k: 3  # Half of diagonals.
        board: |
          .RB.
          .RBB
          RBRR
          RRBB
      - k: 3  # Skips after broken run.
        board: |
          ...R.
          ...BR
          ...BR
          ...RB
          ...BR
      - k: 3  # Top row.
        board: |
          B.BB
          B.BR
          R.RR
          R.RB

  - name: 02-short-edges
    group: small
    purpose: One line decides, in each colour and direction, at each edge and corner, for K = 3.
    seed: 2
    shuffle: true
    cases:
      - k: 3
        answer: &colours [red, blue]
        line: &directions [horizontal, vertical, rising, falling]
        touch: &places [none, left, right, top, bottom, top-left, bottom-left, bottom-right]
      - {k: 3, n: 3..4, answer: *colours, line: *directions, only-line: true, count: 5}

  - name: 03-edges
    group: small
    purpose: One line decides, at each edge and corner, for K above 3.
    seed: 3
    shuffle: true
    cases:
      - {k: 4..6, answer: *colours, line: *directions, touch: *places}
      - {k: [max-1, max], n: max, answer: *colours, line: *directions, only-line: true, count: 3}

  - name: 04-whole-width
    group: small
    purpose: The deciding line is as long as the board is wide, or one less.
    seed: 4
    shuffle: true
    cases:
      - {k: max, answer: *colours, line: *directions, touch: *places}
      - {k: max-1, answer: *colours, line: *directions, touch: *places}
      - {k: max, n: max, answer: [neither, both], count: 4}

  - name: 05-one-line
    group: small
    purpose: One line decides, anywhere on a board of the largest size.
    seed: 5
    shuffle: true
    cases:
      - {n: max, k: 3..4, answer: *colours, line: *directions, only-line: true, count: 12}

  - name: 06-longer
    group: small
    purpose: The only line is longer than K.
    seed: 6
    shuffle: true
    cases:
      - {k: [3, 4..6], answer: *colours, line: *directions, longer: true, count: 5}
      - {k: max-1, answer: *colours, line: *directions, longer: true, count: 4}

  - name: 07-both
    group: small
    purpose: Each colour has exactly one line.
    seed: 7
    shuffle: true
    cases:
      - {answer: both, line: *directions, only-line: true, k: [3, 4..max], count: 12}

  - name: 08-near-misses
    group: small
    purpose: Nobody wins, by one piece or one gap.
    seed: 8
    shuffle: true
    cases:
      - {near-miss: [short, blocked], line: *directions, count: 6}
      - {near-miss: gap, count: 28}
      - {near-miss: [short, blocked, gap], answer: *colours, count: 4}

  - name: 09-near-edges
    group: small
    purpose: A line is one piece short at an edge, where cells of an earlier board may linger.
    seed: 9
    shuffle: true
    cases:
      - {near-miss: short, line: *directions, touch: *places, count: 3}

  - name: 10-wrapping
    group: small
    purpose: A line would be whole if it wrapped round an edge.
    seed: 10
    shuffle: true
    cases:
      - {near-miss: wrap, line: *directions, count: 25}

  - name: 11-gravity
    group: small
    purpose: Pieces fall far, from every profile, and the direction of the turn matters.
    seed: 11
    shuffle: true
    cases:
      - {far-fall: true, answer: *colours, only-line: true, count: 12}
      - {turns-differ: true, answer: [neither, red, blue, both], count: 8}
      - {profile: [flat, stairs, towers, gaps], answer: *colours, only-line: true, count: 5}

  - name: 12-random
    group: small
    purpose: Random play, with empty and full boards among it.
    seed: 12
    shuffle: true
    cases:
      - {count: 88}
      - {fill: [0, 1], n: [3, 4..6, max], count: 2}

  - name: 01-one-case
    group: large
    purpose: A single case of the largest size, won along the whole diagonal.
    seed: 13
    cases:
      - {n: max, k: max, answer: blue, touch: top}  # Under any turn, only a diagonal can do that.

  - name: 02-edges-k3
    group: large
    purpose: One line decides, in each colour and direction and at each edge, for K = 3.
    seed: 14
    shuffle: true
    cases:
      - {n: 8..max, k: 3, answer: *colours, line: *directions, touch: *places}
      - {n: 8..max, k: 3, answer: *colours, line: *directions, longer: true}
      - {n: 8..max, k: 3, answer: [neither, both]}

  - name: 03-edges-k4-7
    group: large
    purpose: One line decides, in each colour and direction and at each edge, for K from 4 to 7.
    seed: 15
    shuffle: true
    cases:
      - {n: 8..max, k: 4..7, answer: *colours, line: *directions, touch: *places}
      - {n: 8..max, k: 4..7, answer: *colours, line: *directions, longer: true}
      - {n: 8..max, k: 4..7, answer: [neither, both]}

  - name: 04-edges-k8-15
    group: large
    purpose: One line decides, in each colour and direction and at each edge, for K from 8 to 15.
    seed: 16
    shuffle: true
    cases:
      - {n: 8..max, k: 8..15, answer: *colours, line: *directions, touch: *places}
      - {n: 8..max, k: 8..15, answer: *colours, line: *directions, longer: true}
      - {n: 8..max, k: 8..15, answer: [neither, both]}

  - name: 05-edges-k16-31
    group: large
    purpose: One line decides, in each colour and direction and at each edge, for K from 16 to 31.
    seed: 17
    shuffle: true
    cases:
      - {n: 8..max, k: 16..31, answer: *colours, line: *directions, touch: *places}
      - {n: 8..max, k: 16..31, answer: *colours, line: *directions, longer: true}
      - {n: 8..max, k: 16..31, answer: [neither, both]}

  - name: 06-edges-k32-49
    group: large
    purpose: One line decides, in each colour and direction and at each edge, for K from 32 to 49.
    seed: 18
    shuffle: true
    cases:
      - {n: 8..max, k: 32..49, answer: *colours, line: *directions, touch: *places}
      - {n: 8..max, k: 32..49, answer: *colours, line: *directions, longer: true}
      - {n: 8..max, k: 32..49, answer: [neither, both]}

  - name: 07-edges-max
    group: large
    purpose: One line decides, at each edge and corner of the largest board.
    seed: 19
    shuffle: true
    cases:
      - {n: max, k: 4..12, answer: *colours, line: *directions, touch: *places}
      - {n: max, k: 3, answer: *colours, line: *directions, only-line: true}

  - name: 08-whole-width
    group: large
    purpose: K is N or N - 1, up to the limit.
    seed: 20
    shuffle: true
    cases:
      - {n: max, k: max, answer: *colours, line: *directions, touch: *places}
      - {n: max, k: max-1, answer: *colours, line: *directions, only-line: true}
      - {n: max, k: max, answer: [neither, both]}
      - {n: max, k: max, near-miss: [short, blocked, gap]}
      - {n: 8..max, k: [max-1, max], answer: *colours, line: *directions, only-line: true, count: 3}

  - name: 09-word-sizes
    group: large
    purpose: N and K lie on either side of 8, 16 and 32.
    seed: 21
    shuffle: true
    cases:
      - {n: [8, 9, 16, 17, 31, 32, 33], answer: *colours, line: *directions, only-line: true}
      - {n: 34..max, k: [31, 32, 33], answer: *colours, line: *directions, only-line: true}
      - {n: 34..max, k: [16, 17, 32, 33], near-miss: [short, blocked]}

  - name: 10-one-line-medium
    group: large
    purpose: One short line decides, anywhere on a board of medium size.
    seed: 22
    shuffle: true
    cases:
      - {n: 8..20, k: 3..8, answer: *colours, line: *directions, only-line: true, count: 12}

  - name: 11-one-line-large
    group: large
    purpose: One line decides, anywhere on a large board.
    seed: 23
    shuffle: true
    cases:
      - {n: 21..max, k: [4..9, 10..max], answer: *colours, line: *directions, only-line: true, count: 6}

  - name: 12-both
    group: large
    purpose: Each colour has exactly one line.
    seed: 24
    shuffle: true
    cases:
      - {n: 8..max, k: [3..7, 8..max], answer: both, line: *directions, only-line: true, count: 8}

  - name: 13-near-misses
    group: large
    purpose: Nobody wins, by one piece or one gap.
    seed: 25
    shuffle: true
    cases:
      - {n: 8..max, k: [3..7, 8..max], near-miss: [short, blocked], line: *directions, count: 3}
      - {n: 8..max, k: [3..7, 8..max], near-miss: gap, count: 8}
      - {n: 8..30, near-miss: short, line: *directions, touch: *places}

  - name: 14-wrapping
    group: large
    purpose: A line would be whole if it wrapped round an edge.
    seed: 26
    shuffle: true
    cases:
      - {n: 8..16, near-miss: wrap, line: *directions, count: 16}
      - {n: max, k: 5..max, near-miss: wrap, line: *directions, count: 6}

  - name: 15-gravity
    group: large
    purpose: Pieces fall far, from every profile, and the direction of the turn matters.
    seed: 27
    shuffle: true
    cases:
      - {n: [8..40, max], far-fall: true, answer: *colours, only-line: true, count: 8}
      - {n: max, k: 3..6, far-fall: true, fill: 0.01, answer: *colours, only-line: true, count: 3}
      - {n: 8..max, turns-differ: true, answer: [neither, red, blue, both], count: 3}
      - {n: 8..max, profile: [flat, stairs, towers, gaps], answer: *colours, only-line: true, count: 2}

  - name: 16-most-work
    group: large
    purpose: As many boards of the largest size as are allowed, most of them crowded.
    seed: 28
    shuffle: true
    cases:
      - {n: max, k: [3, 4], fill: 0.9, answer: [neither, red, blue, both], count: 2}
      - {n: max, k: 6..max, fill: [0.5, 0.9], answer: [neither, red, blue, both], count: 8}
      - {n: max, fill: [0, 1], count: 2}
      - {n: max, count: 16}
