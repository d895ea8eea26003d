problem_format_version: 2025-09
type: pass-fail
name: Two Planks
uuid: 6c1f0d52-3b7e-4a09-8d44-91f5e2a7b3c8
limits:
  time_limit: 1
  memory: 256
# Contest systems show these, and ask for them.
# credits: Your Name
# source: Your Contest 2027
# license: cc by-sa
