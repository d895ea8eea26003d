max_score: 23
