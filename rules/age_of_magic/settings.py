"""What an Age of Magic GM may set, besides the options that say so themselves."""

from rules.age_of_magic import tables, water
from rules.age_of_magic.state import AomStep, AomSwimmer
from rules.errors import RefusalError
from rules.options import Named, Number, Option, Switch
from rules.scene.overrule import GmSetting, modifier_setting

_WOUND = Named("wound", {name: level for level, name in enumerate(tables.WOUNDS)})
_TIREDNESS = Named("level of tiredness", {name: n for n, name in enumerate(tables.TIREDNESS)})


def _set_drowning(step: AomStep, me: AomSwimmer, drowning: bool) -> None:
    if not drowning:
        step.change(me, drowning=0)
    elif step.has_air(me) or me.dead:
        raise RefusalError(f"Only the living drown, and only under water. Set {me.name}'s depth.")
    elif not me.drowning:
        water.drown(step, me)


SETTINGS: tuple[GmSetting[AomSwimmer], ...] = (
    GmSetting(
        Option("wound", "Their worst wound", _WOUND),
        lambda me: me.harm.wound,
        lambda step, me, level: water.after_harm(step, me, step.harm(me, wound=level)),
    ),
    GmSetting(
        Option("tiredness", "How tired they are", _TIREDNESS),
        lambda me: me.harm.tiredness,
        lambda step, me, level: water.after_harm(step, me, step.harm(me, tiredness=level)),
    ),
    GmSetting(
        Option("drowning", "Start or stop drowning", Switch()),
        lambda me: me.is_drowning,
        _set_drowning,
    ),
    modifier_setting(
        "A bonus or penalty to every roll", Number(-20, 20, in_halves=True), "+1", "-1/2"
    ),
)
