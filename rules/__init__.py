"""The games as pure functions: no Discord, database, clock or global randomness."""

__all__: list[str] = []
