joink_library(judge_cli . joink_classroom)
joink_program(joink-judge main.cpp joink_judge_cli joink_rotate)
joink_optimise_lightly(joink_judge_cli)
