"""The words for what happens in Age of Magic."""

from rules.scene.events import EventKind

_CHECK = "{outcome}. Needed {0}; rolled {dice}."


class Aom(EventKind):
    AFLOAT_ROLL = "{who} rolls to stay afloat: " + _CHECK, "", False
    RISING_ROLL = "{who} rolls to come up: " + _CHECK, "", False
    SPEED_ROLL = "{who} swims {0} m: rolled {dice}.", "", False
    CURRENT_ROLL = "{who} fights the current: " + _CHECK, "", False
    BREATH_ROLL = "{who} holds their breath: " + _CHECK, "", False
    TIRING_ROLL = "{who} rolls against tiring: " + _CHECK, "", False
    LIMIT_ROLL = (
        "{who} rolls today's limit: {dice}. With 12, the limit is {0}.",
        "{who} rolls today's limit.",
    )
    PLAIN_ROLL = "Rolled {dice}."
    PLAIN_CHECK = "The roll " + _CHECK
    WOUNDED = "{who} is hurt by drowning: {text}.", "{who} is hurt by drowning."
    TIRED = "{who} is now {text}.", "{who} is tiring."
