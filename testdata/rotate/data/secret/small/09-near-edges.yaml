description: A line is one piece short at an edge, where cells of an earlier board may linger.
