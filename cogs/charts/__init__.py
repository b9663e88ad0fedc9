"""Pictures. Only the worker process imports the modules that draw."""

__all__: list[str] = []
