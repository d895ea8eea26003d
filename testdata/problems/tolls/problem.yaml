problem_format_version: 2025-09
name: Toll Roads
uuid: 5cfed14d-b985-5f91-b2ad-252ca9f1a2e8
limits: {time_limit: 2}
