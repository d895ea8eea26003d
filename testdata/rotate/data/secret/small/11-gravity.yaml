description: Pieces fall far, from every profile, and the direction of the turn matters.
