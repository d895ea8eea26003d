problem_format_version: 2025-09
name: Ferry Loads
uuid: 22bdaf57-fdc0-5662-a1b6-4729b96a72ed
limits: {time_limit: 2}
