"""Endings small enough to play out in every way."""

from functools import cache

from tests.support import random_game


def late_games(rules):
    for seed in range(70):
        game = random_game(rules, seed)
        game = game.until(len(game.moves) - 3 - seed % 5)
        mine, theirs = game.position[:2]
        if sum(9 - (a | b).bit_count() for a, b in zip(mine, theirs, strict=True)) <= 13:
            yield game


@cache
def exhaustive(rules, position):
    if (outcome := rules.outcome(position)) is not None:
        return outcome
    return max(1 - exhaustive(rules, rules.play(position, m)) for m in rules.legal_moves(position))
