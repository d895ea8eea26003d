problem_format_version: 2025-09
type: [pass-fail, interactive]
name: The Hidden Page
uuid: 0e8a47b1-5d26-4f93-a7c0-3b64d9f1825e
limits:
  time_limit: 1
  memory: 256
# Contest systems show these, and ask for them.
# credits: Your Name
# source: Your Contest 2027
# license: cc by-sa
