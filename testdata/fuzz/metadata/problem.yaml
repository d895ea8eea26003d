problem_format_version: 2025-09
name: {en: Rotate}
type: [scoring]
limits: {time_limit: 1.5, memory: 256, output: 8, code: 128, compilation_time: 9, validation_memory: 9,
         time_resolution: 0.5, time_multipliers: {ac_to_time_limit: 2, time_limit_to_tle: 1.5}}
constants: {n: 50, eps: {value: 1e-6, tex: "{{n}} {{eps.value}}"}}
