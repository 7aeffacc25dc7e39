"""The coach's sentences. ``count`` is never 1 in a sentence that makes it a plural."""

from tictactoe.rules.grid import NAMES
from tictactoe.rules.variants import AnyRules


def square(rules: AnyRules, move: int) -> str:
    board, place = rules.board_of(move), NAMES[move % 9]
    return place if board is None else f"{place} in the {NAMES[board]} board"


# Moves that are not errors

ONLY_MOVE = "This was the only legal move."
ALREADY_LOST = "The game was already lost against best play."
SLOWER_WIN = "This still wins by force, but there was a quicker way."
NO_BETTER = "The engine finds no better move."
NEARLY_BEST = "This is nearly as good as the best move."

# Errors

ALLOWS_WIN = {
    "by itself": "This ends the game while {opponent} has more boards.",
    "unblocked": "This ignores a threat: {opponent} wins at once with {square}.",
    "at once": "This lets {opponent} win the game at once, with {square}.",
    "fork": "This lets {opponent} make a fork with {square}: two threats, and a win in 2 moves.",
    "counted": "This lets {opponent} force a win within {count} moves, starting with {square}.",
    "uncounted": "This lets {opponent} force a win, starting with {square}.",
}
MISSES_WIN = {
    "at once": "{player} could have won the game at once, with {square}.",
    "fork": "{player} could have made a fork with {square}: two threats, and a win in 2 moves.",
    "counted": "{player} could have forced a win within {count} moves, starting with {square}.",
    "uncounted": "{player} could have forced a win, starting with {square}.",
}
CONTRASTS = {
    "gives-board": (
        "This lets {opponent} win the {board} board at once.",
        "This costs the {board} board: "
        "in the engine’s line {opponent} wins it {count} moves later.",
    ),
    "misses-board": (
        "{player} could have won the {board} board at once.",
        "The better move goes after the {board} board: "
        "in the engine’s line {player} wins it {count} moves later.",
    ),
    "free-choice": (
        "This points to the {board} board, which is closed, so {opponent} may play in any board.",
        "",
    ),
    "later-free-choice": (
        "This points to the {board} board, which is closed, so {opponent} may play in any board.",
        "This leads to a free choice of board for {opponent}: "
        "{count} moves later in the engine’s line, {player} points to the closed {board} board.",
    ),
    "misses-free-choice": (
        "The better move earns {player} a free choice of board: "
        "in the engine’s line the reply points to the closed {board} board.",
        "The better move earns {player} a free choice of board: "
        "{count} moves later in the engine’s line, {opponent} points to the closed {board} board.",
    ),
    "allows-fork": (
        "This lets {opponent} make a fork in the {board} board, with two ways to win it.",
        "This leads to a fork: {count} moves later in the engine’s line, "
        "{opponent} has two ways to win the {board} board.",
    ),
    "misses-fork": (
        "{player} could have made a fork in the {board} board, with two ways to win it.",
        "The better move prepares a fork: {count} moves later in the engine’s line, "
        "{player} has two ways to win the {board} board.",
    ),
    "allows-threat": (
        "This lets {opponent} make two in a line in the {board} board, and threaten to win it.",
        "This leads to a threat: {count} moves later in the engine’s line, "
        "{opponent} has two in a line in the {board} board.",
    ),
    "misses-threat": (
        "{player} could have made two in a line in the {board} board, and threatened to win it.",
        "The better move prepares a threat: {count} moves later in the engine’s line, "
        "{player} has two in a line in the {board} board.",
    ),
    "allows-block": (
        "This lets {opponent} block {player}’s two in a line in the {board} board.",
        "",
    ),
}
"""For what comes with the move or its reply, and for what comes later."""
POSITIONAL = (
    "The engine finds no board, fork or threat that explains this. "
    "It is the engine’s judgement that {player} stands worse for it."
)

WORTH = {
    "two in a line": "That gives {taker} two boards in a line, with the {third} board to go.",
    "stops a line": "That stops {rival}’s line of two boards.",
    "on one line": "That board lies on one line that {taker} can still complete.",
    "on lines": "That board lies on {count} lines that {taker} can still complete.",
    "closes one line": "That closes a line of boards to {rival}.",
    "closes lines": "That closes {count} lines of boards to {rival}.",
    "counts": "That board is on no open line, but it counts when the boards are added up.",
    "on no line": "That board is on no open line, but closing it changes where moves lead.",
}
WINS_WITH = "In the line shown, {winner} wins with the {first}, {second} and {third} boards."
WINS_ON_BOARDS = "In the line shown, {winner} wins by having more boards."
BY_FREE_CHOICE = "It gives {opponent} a free choice of board."

# Hints

HINTS = {
    "wins": "You can win now. Play {square}.",
    "wins by a fork": "Look for a fork. Try {square}: two threats at once, and a win in 2 moves.",
    "wins within": "You can force a win within {count} moves. Start with {square}.",
    "wins by force": "You can force a win. Start with {square}.",
    "lost at once": "The game is lost: whatever you play, {opponent} can win at once.",
    "lost within": "The game is lost against best play: {opponent} can win within {count} moves.",
    "lost": "The game is lost against best play: {opponent} can force a win.",
    "lost on boards": "The game is lost: whatever is played, {opponent} ends with more boards. "
    "Play {square}.",
    "block anyway": "Block with {square}, and hope for a slip.",
    "play on": "Try {square}, and hope for a slip.",
    "only move": "There is only one legal move: {square}.",
    # Classic
    "must block": "{opponent} has two in a line. Block it with {square}.",
    "forcing": "Make a threat. Try {square}: {opponent} has to block it.",
    "one loses": "Take care: one move here loses by force. Try {square}, which keeps the draw.",
    "some lose": "Take care: {count} moves here lose by force. Try {square}, which keeps the draw.",
    "all draw": "With best play every move here draws. Try {square}.",
    # Ultimate
    "board": "You can win the {here} board. Play {place} there.",
    "fork": "Look for a fork in the {here} board. Try {place}: it leaves two ways to win there.",
    "block": "{opponent} has two in a line in the {here} board. Block it with {place}.",
    "threat": "Build on the {here} board. Try {place}: it makes two in a line there.",
    "board later": "Aim for the {board} board. "
    "Try {square}: in the engine’s line you win it {count} moves later.",
    "fork later": "Aim for a fork in the {board} board. "
    "Try {square}: in the engine’s line it comes {count} moves later.",
    "threat later": "Aim for two in a line in the {board} board. "
    "Try {square}: in the engine’s line it comes {count} moves later.",
    "free-choice later": "Play for a free choice of board. "
    "Try {square}: in the engine’s line {opponent} soon gives one.",
    "avoids-loss": "Take care: {count} moves here lose the game at once. Try {square}.",
    "avoids-loss, one": "Take care: one move here loses the game at once. Try {square}.",
    "keeps-board": "Mind where you send {opponent}: {count} moves here let them win a board. "
    "Try {square}, which does not.",
    "keeps-board, one": "Mind where you send {opponent}: one move here lets them win a board. "
    "Try {square}, which does not.",
    "no-free-choice": "Keep {opponent} to one board: {count} moves here give a free choice. "
    "Try {square}, which does not.",
    "no-free-choice, one": "Keep {opponent} to one board: one move here gives a free choice. "
    "Try {square}, which does not.",
    "sends to nothing": "Send {opponent} to the {place} board, where they have no mark yet. "
    "By the engine’s judgement, {square} is best.",
    "sends": "Send {opponent} to the {place} board. By the engine’s judgement, {square} is best.",
    "judgement": "By the engine’s judgement, {square} is best.",
}
