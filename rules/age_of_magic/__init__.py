"""Age of Magic: encumbrance in the water, life-saving, breath and tiring."""

__all__: list[str] = []
