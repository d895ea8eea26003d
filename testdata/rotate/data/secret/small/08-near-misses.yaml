description: Nobody wins, by one piece or one gap.
