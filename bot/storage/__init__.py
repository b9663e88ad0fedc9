"""SQLite, through one connection and one transaction at a time."""

__all__: list[str] = []
