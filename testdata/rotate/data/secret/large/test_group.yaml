max_score: 12
input_validator_args: [--max-n, '50', --max-cases, '100']
