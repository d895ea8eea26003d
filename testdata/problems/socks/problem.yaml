problem_format_version: 2025-09
name: Sock Drawers
uuid: e17e8b14-866c-5a97-8615-6b0ddf61b9ac
limits: {time_limit: 2}
