"""What a scene is in any game, for /rules and the manual. None of the three games has scenes."""

from rules.scene.advance import MOST_TICKS
from rules.texts import ruling, topic

TOPICS = (
    topic(
        "The water",
        ruling(
            "A swimmer is at a distance from safety and a depth, never below the bottom. "
            "Reaching distance 0 at the surface takes them out, with anyone whom they hold. "
            "Open water has no safety.",
            why="Two figures are enough to run a rescue without a map.",
        ),
        ruling(
            "Drift is added to everyone's distance each tick, before they move.",
            why="It stands for any current, tide or departing boat.",
        ),
        ruling(
            "Monsters stay off the roster. The GM applies what they do with /scene set or a "
            "game's hit command.",
            why="The bot keeps the water's clocks, not the whole fight's.",
        ),
    ),
    topic(
        "Orders",
        ruling(
            "An order stands until it is changed or done. Swim comes up and makes for "
            "safety; tread comes up and stays; dive goes down to a depth and stays; rescue "
            "goes to someone, takes hold and tows them in; release lets go at once.",
            why="A table can then play a long swim without retyping anything.",
        ),
        ruling(
            "Drop discards all that is not worn, or one named thing, in one tick. Shed gets "
            "armour off in 15 s for leather, cloth or body armour, 30 s for mail or scale, "
            "and 60 s for plate. Either works on someone whom you hold and allows no "
            "headway; then the earlier order resumes, unless a new one cut it short.",
            why="Lightening a load is the first thing that players try, and no game times it.",
        ),
        ruling(
            "A rescuer who is too laden to tow keeps the order, and tows as soon as enough "
            "is dropped.",
            why="Dropping the victim's load is the usual next move.",
        ),
        ruling(
            "An order that the rules forbid is refused. One that becomes impossible falls "
            "back to tread. A rescuer whose victim is already out swims back.",
            why="Nobody should drown because of a stale order.",
        ),
    ),
    topic(
        "One tick",
        ruling(
            "The clock advances; swimmers roll and move in joining order; rescuers on their "
            "way do so next, covering the distance before they dive, and try to take hold on "
            "arriving; last comes air, for everyone.",
            why="A rescuer then chases where the victim really is, and a victim brought up "
            "in a tick takes no harm in it.",
        ),
        ruling(
            "Time in the water counts from when each swimmer went in, and their entry roll "
            "falls in their first tick.",
            why="People go in at different times.",
        ),
    ),
    topic(
        "Holding and hauling",
        ruling(
            "Someone held moves with their rescuer, makes no swimming rolls, and stops "
            "drowning once both are at the surface. They hold nobody themselves. A second "
            "rescuer keeps alongside, and takes over if the first lets go.",
            why="Chains of rescuers would have no one to do the swimming.",
        ),
        ruling(
            "A rescuer who faints, dies or leaves lets go. The dead sink, and can be brought "
            "in like anyone else.",
            why="A body may still be revived or buried.",
        ),
        ruling(
            "The GM can haul anyone out at once, or on a rope that draws them up and then "
            "in. They count as held, but a rescuer on a rope keeps hold of their victim.",
            why="A rope thrown to a rescuer is meant for both.",
        ),
    ),
    topic(
        "Advancing and undoing",
        ruling(
            "Next plays one tick, or a given time. Skip plays until something happens, up to "
            f"{MOST_TICKS} ticks: someone goes under or comes up, is hurt, takes hold, gets "
            "out, finishes an order, passes a safe limit, starts losing ground, or has just "
            "enough sure breath to come up.",
            why="Those are the moments at which a player would want to decide something.",
        ),
        ruling(
            "Undo restores the scene as it was before the last advance, GM's change or "
            "check, and orders and joins since then go with it. Ending is final, and "
            "someone's leaving empties the undo history.",
            why="Harm is written to a character as they leave, and cannot be unwritten.",
        ),
    ),
    topic(
        "Before and after",
        ruling(
            "Joining copies the sheet into the scene, and a character is in one running "
            "scene at most. On leaving, only their harm and fouled weapons are written back. "
            "/character rest clears all of it, death included.",
            why="No scene can then destroy a sheet.",
        ),
        ruling(
            "A check outside a scene changes the character, who is taken to be in the water. "
            "Inside one it changes the swimmer.",
            why="That is why anyone would ask this bot.",
        ),
    ),
)
