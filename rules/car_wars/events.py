"""The words for what happens in Car Wars."""

from rules.scene.events import EventKind

_CHECK = "{outcome}. Needed {0}; rolled {dice}."


class Cw(EventKind):
    OUT_OF_AIR = "{who}'s air runs out, and they hold their breath.", "{who} is short of air."
    DROWNED = "{who} runs out of breath and drowns."
    TOO_DEEP = (
        "{who} is past the safe depth of {0} ft, and needs decompression.",
        "{who} is too deep, and needs decompression.",
    )
    TOO_LONG = "{who} is past the safe time below {0} ft, and needs decompression."
    DECOMPRESSED = "{who} has finished decompressing."
    BENDS = "{who} is up without decompressing, and risks the bends. The GM says what that costs."
    BEYOND_HELP = "It is too late for a Paramedic to help {who}."
    BOARDING_ROLL = "{who} tries to board the {text}: " + _CHECK, "{who} tries to board the {text}."
    BOARDED = "{who} is aboard the {text}."
    ON_SUB = "{who} is on the sub. Getting inside is another fight."
    MISSED_BOAT = "{who} is left in the water, unhurt."
    WET_ROLL = "{who} tries the wet {text}: " + _CHECK, "", False
    FIRES = "{who}'s {text} fires.", "{who}'s weapon fires."
    FOULED = "{who}'s {text} is dead until it is cleaned.", "{who}'s weapon is dead."
    CLEANED = "{who} cleans the {text}.", "{who} cleans their gear."
    FELL = (
        "{who} hits the water, which takes off {1} a die: {dice}, so {0} damage.",
        "{who} hits the water.",
    )
    RUN_OVER = (
        "{who} is run over, as at {1} mph: {dice}, times {text}, so {0} damage.",
        "{who} is run over.",
    )
    PASSED_OVER = "The boat passes over {who}."
    TOO_SLOW = "{who} comes to no harm at that speed."
    ARMOUR_HIT = "{who}'s armour takes {0}, and has {1} left.", "{who} is hit.", False
    LOST_DP = "{who} takes {0} damage, leaving {1} DP.", "{who} is hurt."
    REVIVAL_ROLL = "{who} works on {other}: " + _CHECK, "{who} works on {other}."
    REVIVED = "{who} is alive, and unconscious."
