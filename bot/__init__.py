"""The process: settings, client, storage, and what each command does."""

__all__: list[str] = []
