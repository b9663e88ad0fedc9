"""DragonQuest: the Swimming skill, armour, drowning and fighting in the water."""

__all__: list[str] = []
