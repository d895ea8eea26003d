# 'joink-judge verify' checks that each partial solution earns these points.
time_limit_exceeded/every_stretch.py:
  score: 30
wrong_answer/whole_road.py:
  score: 20
