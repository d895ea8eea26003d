problem_format_version: 2025-09
name: Nearest Depot
uuid: fa92d433-ee58-59c2-8480-858554e5e007
limits: {time_limit: 2}
