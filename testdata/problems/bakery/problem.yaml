problem_format_version: 2025-09
name: Bakery Queue
uuid: b3cd3d7f-0911-5570-aabd-603057cc2f4e
limits: {time_limit: 2}
