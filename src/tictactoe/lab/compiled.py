"""Ultimate's rules and the network's inputs over arrays, compiled by Numba for self-play.

A state is 22 integers: the nine masks of the player to move, the other player's nine, then
``won``, ``lost``, ``closed`` and ``target`` as in ``rules.ultimate``. The input tables are filled
from ``engine.features``, so only the rules exist twice, and a test compares the two copies.
"""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tictactoe.engine import features
from tictactoe.rules import grid, ultimate
from tictactoe.rules.grid import FULL
from tictactoe.rules.ultimate import ANY

Array = NDArray[Any]

THEIRS, WON, LOST, CLOSED, TARGET, STATE_SIZE = 9, 18, 19, 20, 21, 22
MOST_INPUTS = 256

HAS_LINE = np.array(grid.HAS_LINE)
COMPLETING = np.array(grid.COMPLETING)
COUNTS = np.array([mask.bit_count() for mask in range(FULL + 1)])
_SYMMETRIES = np.array([(*symmetry, ANY) for symmetry in grid.SYMMETRIES])
_IMAGES = np.array([[grid.transform(m, s) for m in range(FULL + 1)] for s in grid.SYMMETRIES])

F = TypeVar("F", bound=Callable[..., object])


def inner(function: F) -> F:
    """Compile one of the innermost functions, which allocate nothing and so count no references."""
    options: dict[str, Any] = {"fastmath": True, "forceinline": True, "_nrt": False}
    return cast("F", njit(nogil=True, **options)(function))


class Tables(NamedTuple):
    """Lists of inputs, each ended by -1."""

    contents: Array
    """``[mine, theirs]``: the number under which the next two tables list a board's contents."""
    board: Array
    target: Array
    overall: Array
    """Indexed by ``overall_index``."""


def to_state(position: ultimate.Position) -> Array:
    mine, theirs, *rest = position
    return np.array([*mine, *theirs, *rest], np.int16)


def _padded(lists: list[list[int]]) -> Array:
    table = np.full((len(lists), max(map(len, lists)) + 1), -1, np.int16)
    for row, inputs in zip(table, lists, strict=True):
        row[: len(inputs)] = inputs
    return table


@cache
def tables() -> Tables:
    masks = range(FULL + 1)
    lineless = [mask for mask in masks if not grid.HAS_LINE[mask]]
    boards = [(FULL, FULL), (FULL, 0), (0, FULL)]
    boards += [(a, b) for a, b in product(lineless, lineless) if not a & b and a | b != FULL]
    contents = np.zeros((FULL + 1, FULL + 1), np.int16)
    contents[tuple(zip(*boards, strict=True))] = np.arange(len(boards))
    board, target = (
        _padded([part(b, *marks) for b in range(9) for marks in boards]).reshape(9, len(boards), -1)
        for part in (features.of_board, features.of_target)
    )
    overall = [features.of_overall(a & ~b, b & ~a, a | b) for a, b in product(masks, masks)]
    return Tables(contents, board, target, _padded(overall))


@njit(inline="always")
def overall_index(won: int, lost: int, closed: int) -> int:
    """A board that nobody won is marked as both players'."""
    return (closed & ~lost) * (FULL + 1) + (closed & ~won)


@inner
def legal_moves(state: Array, moves: Array) -> int:
    """Write the legal moves to ``moves`` and return their number."""
    count = 0
    if HAS_LINE[state[LOST]]:
        return count
    for board in range(9):
        if state[TARGET] == board or state[TARGET] == ANY:
            taken = state[board] | state[THEIRS + board]
            for square in range(9):
                if not taken >> square & 1:
                    moves[count] = 9 * board + square
                    count += 1
    return count


@inner
def play(state: Array, move: int, after: Array) -> None:
    """Write the state that ``move`` leads to into ``after``, which is not ``state``."""
    board, square = move // 9, move % 9
    for other in range(9):
        after[other], after[THEIRS + other] = state[THEIRS + other], state[other]
    after[WON], after[LOST], after[CLOSED] = state[LOST], state[WON], state[CLOSED]
    marks = state[board] | 1 << square
    after[THEIRS + board] = marks
    if HAS_LINE[marks]:
        after[board], after[THEIRS + board] = 0, FULL
        after[LOST] |= 1 << board
        after[CLOSED] |= 1 << board
    elif marks | after[board] == FULL:
        after[board], after[THEIRS + board] = FULL, FULL
        after[CLOSED] |= 1 << board
    after[TARGET] = ANY if after[CLOSED] >> square & 1 else square


@inner
def evident_score(state: Array, most_boards: bool) -> float:
    """The score for the player to move if it is plain without a search, else -1."""
    won, lost, closed = state[WON], state[LOST], state[CLOSED]
    if HAS_LINE[lost]:
        return 0.0
    may_win, may_lose = HAS_LINE[won | FULL ^ closed], HAS_LINE[lost | FULL ^ closed]
    if most_boards:
        lead, left = COUNTS[won] - COUNTS[lost], 9 - COUNTS[closed]
        if lead > left and not may_lose:
            return 1.0
        if -lead > left and not may_win:
            return 0.0
        if not left:
            return 0.5
    elif not may_win and not may_lose:
        return 0.5
    deciding = COMPLETING[won] & ~closed
    if state[TARGET] != ANY:
        deciding &= 1 << state[TARGET]
    if deciding:
        for board in range(9):
            if deciding >> board & 1 and COMPLETING[state[board]] & ~state[THEIRS + board]:
                return 1.0
    return -1.0


@inner
def transform(state: Array, symmetry: int, image: Array) -> None:
    """Write ``state``, turned or reflected, into ``image``."""
    for board in range(9):
        place = _SYMMETRIES[symmetry, board]
        image[place] = _IMAGES[symmetry, state[board]]
        image[THEIRS + place] = _IMAGES[symmetry, state[THEIRS + board]]
    for index in (WON, LOST, CLOSED):
        image[index] = _IMAGES[symmetry, state[index]]
    image[TARGET] = _SYMMETRIES[symmetry, state[TARGET]]


@njit(inline="always")
def _append(listed: Array, inputs: Array, count: int) -> int:
    for number in listed:
        if number < 0:
            break
        inputs[count] = number
        count += 1
    return count


@inner
def list_inputs(state: Array, known: Tables, inputs: Array) -> int:
    """Write the inputs that are set to ``inputs`` and return their number."""
    count = _append(known.overall[overall_index(state[WON], state[LOST], state[CLOSED])], inputs, 0)
    for board in range(9):
        contents = known.contents[state[board], state[THEIRS + board]]
        count = _append(known.board[board, contents], inputs, count)
        if board == state[TARGET]:
            count = _append(known.target[board, contents], inputs, count)
    if state[TARGET] == ANY:
        count = _append(known.target[0, known.contents[FULL, FULL]], inputs, count)
    return count
