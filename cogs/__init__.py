"""Slash commands, and the cards, buttons and charts that they send."""

__all__: list[str] = []
