problem_format_version: 2025-09
name: Mountain Passes
uuid: 4592891d-8a35-5441-bb1c-fc53c7b2e530
limits: {time_limit: 2}
