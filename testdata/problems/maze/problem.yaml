problem_format_version: 2025-09
name: Hedge Maze
uuid: 7b356166-38d0-58f5-8d86-d5a2de43549c
limits: {time_limit: 2}
