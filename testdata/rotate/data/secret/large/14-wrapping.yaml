description: A line would be whole if it wrapped round an edge.
