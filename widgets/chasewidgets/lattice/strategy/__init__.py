"""Who gets away: the strategy chapter, and advice for the table."""
