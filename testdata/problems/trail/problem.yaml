problem_format_version: 2025-09
name: Longest Trail
uuid: ca251093-ed15-54bb-97b7-80ef5c31580d
limits: {time_limit: 2}
