on_reject: continue
grading: default
range: 0 inf
accept_score: 11
reject_score: 0
grader_flags: first_error min accept_if_any_accepted ignore_sample
input_validator_flags: {name: v, flags: --small}
max_score: 12
score_aggregation: sum
require_pass: [sample]
args: [a]
output_validator_args: [float_relative_tolerance, '0.5']
