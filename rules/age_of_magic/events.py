"""The words for what happens in Age of Magic."""

from rules.scene.events import Happening


class Aom(Happening):
    AFLOAT_ROLL = "{who} rolls to stay afloat: {dice}, needing {0}: {outcome}.", "", False
    RISING_ROLL = "{who} rolls to come up: {dice}, needing {0}: {outcome}.", "", False
    SPEED_ROLL = "{who} rolls for speed: {dice}, which makes {0} m.", "", False
    CURRENT_ROLL = "{who} fights the current: {dice}, needing {0}: {outcome}.", "", False
    BREATH_ROLL = "{who} holds their breath: {dice}, needing {0}: {outcome}.", "", False
    TIRING_ROLL = "{who} rolls against tiring: {dice}, needing {0}: {outcome}.", "", False
    LIMIT_ROLL = (
        "{who} rolls today's limit: 12 + {dice}, for a limit of {0}.",
        ("{who} rolls today's limit."),
    )
    PLAIN_ROLL = "{dice}."
    PLAIN_CHECK = "{dice}, needing {0}: {outcome}."
    WOUNDED = "{who} is hurt by drowning: {text}.", "{who} is hurt by drowning."
    TIRED = "{who} is now {text}.", "{who} is tiring."
