description: One board for each answer.
