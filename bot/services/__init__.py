"""What each command does, without Discord: check permission, load, call the rules, save."""

__all__: list[str] = []
