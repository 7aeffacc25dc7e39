"""A network's games: against itself, for positions labelled by search, or against another."""

import numpy as np
from numba import njit

from tictactoe.lab import compiled, search
from tictactoe.lab.compiled import STATE_SIZE, Array, Tables
from tictactoe.lab.search import Rows
from tictactoe.rules import ultimate

START = compiled.to_state(ultimate.START)

RANDOM_OPENING = 8
"""A game opens with fewer than this many random moves."""
RANDOM_MOVES = 0.05
"""The share of later moves that are random: the search has to judge bad positions too."""
NOISE = 0.015
"""The other moves are chosen with this much noise on their scores."""
HINDSIGHT = 0.85
"""How much of a label comes from the next position's label rather than from its own search."""
DUEL_OPENING = 4
"""Random moves before two networks take over. With fewer, games repeat."""


@njit(nogil=True)
def play_games(
    games: int, expansions: int, rows: Rows, known: Tables, rng: np.random.Generator
) -> tuple[Array, Array]:
    """The states met in ``games`` games, and the expected score of the player to move in each."""
    states, labels = np.zeros((81 * games, STATE_SIZE), np.int16), np.zeros(81 * games, np.float32)
    regrets, tree, size = np.zeros(81 * games), search.new_tree(expansions), 0
    for _ in range(games):
        start, opening, root = size, rng.integers(0, RANDOM_OPENING), 0
        search.plant(tree, START)
        state = tree.states[root]
        while compiled.evident_score(state, rows.most_boards) < 0:
            search.search(tree, root, expansions, rows, known)
            moves, merits = search.children(tree, root), search.merits(tree, root)
            if size - start < opening or rng.random() < RANDOM_MOVES:
                index = int(rng.integers(0, len(moves)))
            else:
                index = int(np.argmax(merits + rng.normal(0, NOISE, len(moves))))
            states[size], labels[size] = state, moves[merits.argmax()]["score"]
            # Hindsight says nothing about a position that was proved or whose best move was missed.
            proved = tree.nodes[root]["proved"]
            regrets[size] = 1 if proved else labels[size] - moves[index]["score"]
            size += 1
            root = tree.nodes[root]["first_child"] + index
            state = tree.states[search.reach(tree, root)]
        for index in range(size - 2, start - 1, -1):
            if regrets[index] < 2 * NOISE:
                later = min(1.0, 1 - labels[index + 1] + regrets[index])
                labels[index] += HINDSIGHT * (later - labels[index])
    return states[:size].copy(), labels[:size].copy()


@njit(nogil=True)
def _duel_game(opening: Array, expansions: int, mover: Rows, waiting: Rows, known: Tables) -> float:
    """The score of the first to move. ``opening`` picks the first moves, each from 0 to 1."""
    tree, state, played = search.new_tree(expansions), START.copy(), 0
    while compiled.evident_score(state, mover.most_boards) < 0:
        search.plant(tree, state)
        search.search(tree, 0, expansions, mover, known)
        merits = search.merits(tree, 0)
        index = int(opening[played] * len(merits) if played < len(opening) else merits.argmax())
        state = tree.states[search.reach(tree, 1 + index)].copy()
        mover, waiting, played = waiting, mover, played + 1
    score = compiled.evident_score(state, mover.most_boards)
    return 1 - score if played % 2 else score


def duel(pairs: int, expansions: int, one: Rows, other: Rows, rng: np.random.Generator) -> Array:
    """The score of ``one`` in pairs of games from one opening, with the sides swapped."""
    known, points = compiled.tables(), []
    for opening in rng.random((pairs, DUEL_OPENING)):
        points.append(_duel_game(opening, expansions, one, other, known))
        points.append(1 - _duel_game(opening, expansions, other, one, known))
    return np.array(points)
