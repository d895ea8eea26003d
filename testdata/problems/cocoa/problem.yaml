problem_format_version: 2025-09
name: Cocoa Count
uuid: b67cb0dd-3a6d-5f3b-a4f8-d1c852d19217
limits: {time_limit: 2}
