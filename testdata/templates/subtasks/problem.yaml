problem_format_version: 2025-09
type: scoring
name: The Best Stretch
uuid: 2f8a47c9-5d16-4e83-b0a2-7c93e1d4f658
limits:
  time_limit: 1
  memory: 256
# Contest systems show these, and ask for them.
# credits: Your Name
# source: Your Olympiad 2027
# license: cc by-sa
