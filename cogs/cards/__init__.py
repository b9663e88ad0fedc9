"""Results laid out as Discord messages."""

__all__: list[str] = []
