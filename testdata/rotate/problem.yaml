problem_format_version: 2025-09
type: scoring
name: Rotate
uuid: a281de53-c530-4cbb-bfcb-0ffc45a6dfab
source: Google Code Jam 2010, Round 1A
limits:
  time_limit: 5
  memory: 1024
