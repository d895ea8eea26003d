input_validator_args: [--max-n, '7', --max-cases, '100']
