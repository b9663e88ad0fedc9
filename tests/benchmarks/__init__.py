"""Speed and memory, as ratios to a bot that does nothing."""
