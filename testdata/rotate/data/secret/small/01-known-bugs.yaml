description: Boards that expose bugs seen in public solutions.
