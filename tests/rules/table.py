"""A table that plays an encounter by the orders that a card would offer first."""

from rules.odds.playing import Player
from rules.odds.questions import with_first_orders


def lost(game, scene, dice, players=(), seconds=300):
    """How many are not safely out by the end. The players choose afresh at every tick."""
    player = Player(game)
    for _ in range(seconds // game.tick_seconds):
        scene = player.tick(with_first_orders(game, scene, players), dice)
        if "in" not in player.fates(scene):
            break
    return sum(fate != "out" for fate in player.fates(scene))
