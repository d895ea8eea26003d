problem_format_version: 2025-09
name: Best Streak
uuid: 1fd13f34-5ecc-5113-93db-9c70d6e0ec2e
limits: {time_limit: 2}
