name: Part 2: More
validation: custom score
output_validator_flags: float_tolerance 1e-6 case_sensitive
limits: {time_multiplier: 5, time_safety_margin: 2}
