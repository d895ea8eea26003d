problem_format_version: 2025-09
name: Tidy Shelf
uuid: b25dffbc-88db-52a1-9926-1607182166b5
limits: {time_limit: 2}
