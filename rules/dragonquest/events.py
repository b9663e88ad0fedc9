"""The words for what happens in DragonQuest."""

from rules.scene.events import EventKind

_CHECK = "{outcome}. Needed {0} or less; rolled {dice}."


class Dq(EventKind):
    SWIM_ROLL = "{who} rolls to swim: " + _CHECK, "", False
    HOLD_ROLL = "{who} rolls to take hold: " + _CHECK, "", False
    PS_CHECK = "{who} strains against the armour (PS): " + _CHECK, "", False
    EN_CHECK = "{who} pushes past their limit (EN): " + _CHECK, "", False
    WP_CHECK = "{who} fights to stay conscious (WP): " + _CHECK, "", False
    WAKE_ROLL = "{who} rolls to come round (WP): " + _CHECK, "", False
    ATTACK = "{who} attacks at {1}% ({text}): " + _CHECK, "{who} attacks.", False
    DAMAGE = "{who} deals {0} damage: {dice}{text}.", "{who} lands the blow.", False
    REPULSE = "The target tries to repulse the grapple: " + _CHECK
    PAST_LIMIT = "{who} has reached their non-stop limit.", "{who} is tiring."
    LOST_POINTS = "{who} loses {0} points, leaving FT {1} and EN {2}.", "{who} weakens."
