"""Who gets away: the strategy chapter, the encounter balancer and advice for the table."""
