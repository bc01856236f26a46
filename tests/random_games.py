"""The random games that the property tests read.

AKERAS_SEED=7 plays other games, and AKERAS_GAMES=200 more of them.
"""

import os
from functools import cached_property
from random import Random

from .playing import carried_out

SEED = os.environ.get("AKERAS_SEED", "0")
MANY = int(os.environ.get("AKERAS_GAMES", "0"))
# A game's number sets its settings. These first games have every setting, and must reach every goal.
USUAL = 4
NUMBERS = range(max(MANY, USUAL))
FAVOUR = 30
REPLAYS = 60


class RandomPlayer:
    """Plays every seat of one game, and favours the orders among the goals that are still `wanted`.

    A subclass gives `goals`, `opening()`, `is_over(world)`, `proposal(world, may_force)`, and
    `reached(played)` for the goals that are not orders. In half of the games the ORGA meddles:
    it forces orders, and corrects the map at awkward moments.
    """

    weights = {}  # of each kind of order; any other weighs 1
    forcing = 0.1

    def __init__(self, number, seed, wanted):
        self.number, self.meddling, self.wanted = number, number % 4 >= 2, set(wanted)
        self.random, self.dice = Random(f"{number} {seed}"), Random(f"dice {number} {seed}")
        self.played, self.found = [], set()

    def play(self):
        world = self.opening()
        while not self.is_over(world):
            order, forced = self.next_order(world)
            played = carried_out(world, order, self.dice, forced, key_seed=len(self.played))
            self.played.append(played)
            self.found |= {order.kind, "forced" if forced else "lawful", *self.reached(played)}
            self.wanted -= self.found
            world = played.after.read_again()
        return self

    def next_order(self, world):
        """An order that applies to the true world, and whether it has to be forced."""
        for _ in range(500):
            may_force = self.meddling and self.random.random() < self.forcing
            if order := self.proposal(world, may_force):
                refusals = order.refusals(world)
                if all(may_force and refusal.waivable for refusal in refusals):
                    return order, bool(refusals)
        raise AssertionError(f"The game is stuck at {world.table}")

    def weight(self, order):
        return self.weights.get(order.kind, 1) * (FAVOUR if order.kind in self.wanted else 1)

    def shuffled(self, kinds):
        """The heavier kinds of order tend to come first."""
        return sorted(kinds, key=lambda kind: self.random.expovariate(self.weight(kind)))

    def pick(self, orders):
        return self.random.choices(orders, [self.weight(order) for order in orders])[0] if orders else None


class RandomGames:
    """Played once and shared between tests: clone a world before changing it."""

    def __init__(self, player):
        self.player, self._more = player, {}

    @cached_property
    def _usual(self):
        """While a goal is missed, each game in turn is played anew, and kept if fewer are then missed."""
        games = []
        for number in range(USUAL):
            games.append(self.player(number, SEED, self._missed_by(games)).play())
        for replay in range(REPLAYS):
            if not (missed := self._missed_by(games)):
                break
            number = replay % USUAL
            others = games[:number] + games[number + 1 :]
            game = self.player(number, f"{SEED} {replay}", self._missed_by(others)).play()
            if len(game.wanted) <= len(missed):
                games[number] = game
        return games

    def _missed_by(self, games):
        return self.player.goals.difference(*(game.found for game in games))

    def missed(self):
        return self._missed_by(self._usual)

    def game_of(self, number):
        if number < USUAL:
            return self._usual[number].played
        if number not in self._more:
            self._more[number] = self.player(number, SEED, self.player.goals).play().played
        return self._more[number]

    def moments_of(self, number, every):
        """Some of a game's worlds, with more of those where a battle is open."""
        worlds = [played.before for played in self.game_of(number)]
        return [*worlds[number % every :: every], *[each for each in worlds if each.battles][:: every // 2]]
