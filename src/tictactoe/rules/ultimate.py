"""Ultimate Tic Tac Toe. A move is ``9 * board + square``, both counted from 0."""

from collections.abc import Sequence

from tictactoe.rules.grid import DRAW, FULL, HAS_LINE, LOSS, SQUARES, WIN

Boards = tuple[int, ...]

Position = tuple[Boards, Boards, int, int, int, int]
"""``(mine, theirs, won, lost, closed, target)``, seen by the player to move.

``mine`` and ``theirs`` hold one mask of marks for each small board. ``won``, ``lost`` and
``closed`` are masks of boards. ``target`` is the board to play in, or ``ANY``.

A closed board forgets its marks, so that positions with the same future are equal: it reads as
full for the player who won it and empty for the other, or as full for both if nobody did.
"""

ANY = 9
START: Position = ((0,) * 9, (0,) * 9, 0, 0, 0, ANY)

_BOARDS = SQUARES[FULL]
_MOVES = tuple(
    tuple(tuple([9 * board + square for square in SQUARES[free]]) for free in range(FULL + 1))
    for board in range(9)
)
_WINNABLE = tuple([line << board for line in reversed(HAS_LINE)] for board in range(9))
"""Each board's bit, for the opposing marks that leave a line free in it."""


def outcome(position: Position) -> float | None:
    """The score of the player to move if the game is over, under the standard rule."""
    _, _, won, lost, closed, _ = position
    if HAS_LINE[lost]:
        return LOSS
    if HAS_LINE[won]:  # Only in a position that was set up.
        return WIN
    return DRAW if closed == FULL else None


def playable_boards(position: Position) -> Sequence[int]:
    _, _, won, lost, closed, target = position
    if HAS_LINE[lost] or HAS_LINE[won]:
        return ()
    return SQUARES[FULL ^ closed] if target == ANY else (target,)


def legal_moves(position: Position) -> Sequence[int]:
    mine, theirs, _, _, _, _ = position
    moves: tuple[int, ...] = ()
    for board in playable_boards(position):
        moves += _MOVES[board][FULL ^ (mine[board] | theirs[board])]
    return moves


def play(position: Position, move: int) -> Position:
    """The position after a legal ``move``, seen by the other player."""
    mine, theirs, won, lost, closed, _ = position
    board, square = move // 9, move % 9
    marks = mine[board] | 1 << square
    if HAS_LINE[marks]:
        marks, theirs = FULL, (*theirs[:board], 0, *theirs[board + 1 :])
        won |= 1 << board
        closed |= 1 << board
    elif marks | theirs[board] == FULL:
        marks, theirs = FULL, (*theirs[:board], FULL, *theirs[board + 1 :])
        closed |= 1 << board
    after = list(mine)
    after[board] = marks
    return theirs, tuple(after), lost, won, closed, ANY if closed >> square & 1 else square


def winnable_boards(opposing: Boards) -> int:
    """The boards that a player has won or could still win against the ``opposing`` marks."""
    boards = 0
    for board in _BOARDS:
        boards += _WINNABLE[board][opposing[board]]
    return boards


def arrange(boards: Sequence[tuple[int, int]], target: int) -> Position:
    """The position with each board's marks: those of the player to move, then the other's."""
    mine, theirs, won, lost, closed = [0] * 9, [0] * 9, 0, 0, 0
    for board, (own, other) in enumerate(boards):
        if HAS_LINE[own]:
            mine[board] = FULL
            won |= 1 << board
        elif HAS_LINE[other]:
            theirs[board] = FULL
            lost |= 1 << board
        elif own | other == FULL:
            mine[board] = theirs[board] = FULL
        else:
            mine[board], theirs[board] = own, other
            continue
        closed |= 1 << board
    return tuple(mine), tuple(theirs), won, lost, closed, target
