problem_format_version: 2025-09
name: Chore Order
uuid: 9fc16e5e-b74b-5018-8b9a-6e57c8610113
limits: {time_limit: 2}
