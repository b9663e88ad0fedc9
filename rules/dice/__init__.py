"""Sources of dice, and the notation that /roll and /odds dice share."""

__all__: list[str] = []
