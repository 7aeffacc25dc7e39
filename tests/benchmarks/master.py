"""Master beside an earlier Master: ``python -m tests.benchmarks.master FOLDER [PART ...]``.

FOLDER is as for ``tests.benchmarks.release``. All times are processor time.
"""

import gc
import re
import resource
import subprocess
import sys
import zlib
from functools import cache
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from tests.benchmarks.release import engine_command
from tests.browser.hosting import Host
from tests.browser.player import Player
from tests.platforms import chromium
from tests.support import ROOT, cases
from tictactoe.arena.score import Score
from tictactoe.engine.brain import Brain
from tictactoe.engine.levels import LEVELS
from tictactoe.engine.search import Budget, Limit, finish
from tictactoe.notation.moves import replay
from tictactoe.rules.game import Game
from tictactoe.rules.variants import ULTIMATE
from tictactoe.site import assemble

LEEWAY_GAMES = 400
SCRIPTS = {
    "the first legal move": lambda game: 0,
    "a move by checksum": lambda game: zlib.crc32(game.write().encode()) % len(game.legal_moves),
    "Hard with one seed": lambda game: game.legal_moves.index(_hard(game)),
}
INSTALL = """([files, code]) => {
    for (const [path, bytes] of Object.entries(files)) {
        pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        pyodide.FS.writeFile(path, new Uint8Array(bytes));
    }
    pyodide.runPython(code);
}"""
SEARCHERS = """
import random, sys
sys.path.insert(0, "/peer")
from earlier.engine.brain import Brain
from tictactoe.engine import brain
from tictactoe.engine.search import Budget, Limit, finish
from tictactoe.rules.variants import ULTIMATE
trees = [brain.Brain(lambda name: open("/peer/" + name, "rb").read()).tree(ULTIMATE), Brain().tree]

def think(side, moves):
    position = ULTIMATE.start
    for move in moves:
        position = ULTIMATE.play(position, move)
    budget = Budget(Limit(nodes=100_000), lambda: 0)
    return finish(trees[side].search(position, budget, random.Random(0))).nodes
"""


@cache
def _hard(game):
    hard = LEVELS["ultimate"]["hard"]
    return finish(hard.strategy(game, Budget(hard.limit, lambda: 0), Random(0), None)).move


class Engine:
    def __init__(self, checkout, kilobytes=None):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(engine_command(checkout), text=True, **pipes)
        if kilobytes:
            resource.prlimit(self.process.pid, resource.RLIMIT_AS, (1024 * kilobytes,) * 2)

    def go(self, moves, bound):
        """The search's positions, its milliseconds and its line; nothing if the engine dies."""
        lines = f"position startpos moves {moves}\nisready\ngo {bound}"
        print(lines, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if found := re.search(r"nodes (\d+) time (\d+) .* pv (.*)", line):
                return int(found[1]), int(found[2]), found[3].split()
        return None

    def close(self):
        """The most megabytes that it held."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        self.process.kill()
        self.process.wait()
        return int(found[1]) // 1024 if (found := re.search(r"VmHWM:\s*(\d+)", status)) else None


def _after(checkout, bound, milliseconds):
    engine = Engine(checkout)
    _, _, line = engine.go("55", bound)
    following = [" ".join(["55", *line[:length]]) for length in (0, 2, 4)]
    searches = [engine.go(moves, f"movetime {milliseconds}") for moves in [*following, "11"]]
    spent = ", ".join(f"{time} ms for {nodes} positions" for nodes, time, _ in searches)
    print(f"{checkout}: after go {bound}, go movetime {milliseconds} took {spent}")
    print(f"  at most {engine.close()} MB")


def clock(earlier):
    for checkout in (ROOT, earlier):
        _after(checkout, "nodes 1500000", 50)


def full(_):
    _after(ROOT, "nodes 999999999", 100)


def memory(earlier):
    for checkout in (ROOT, earlier):
        engine = Engine(checkout, kilobytes=300_000)
        answer = engine.go("55", "nodes 999999999")
        again = answer and engine.go("11", "movetime 100")
        print(f"{checkout} in 300 MB: {answer or 'died'}, then {again}")
        engine.close()


def variety(earlier):
    for checkout in (ROOT, earlier):
        engine = Engine(checkout)
        for name, script in SCRIPTS.items():
            for mark in "XO":
                openings = set()
                for seed in range(20):
                    print(f"setoption name Seed value {seed}", file=engine.process.stdin)
                    game = Game.start(ULTIMATE)
                    while len(game.moves) < 14:
                        if game.turn == mark:
                            game = replay(game, engine.go(game.write(), "nodes 20000")[2][:1])
                        else:
                            game = game.play(game.legal_moves[script(game)])
                    openings.add(game.moves)
                print(f"{checkout} as {mark} against {name}: {len(openings)} of 20", flush=True)
        engine.close()


def leeway(_):
    """What the variety costs: Master, from the empty board, against itself with no head starts."""
    gc.disable()
    varied, plain, points = Brain(), Brain(), []
    for number in range(LEEWAY_GAMES):
        game, mark, rng = Game.start(ULTIMATE), "XO"[number % 2], Random(number)
        while game.legal_moves:
            budget = Budget(Limit(nodes=5000), lambda: 0)
            if game.turn == mark:
                work = LEVELS["ultimate"]["master"].strategy(game, budget, rng, varied)
            else:
                work = plain.tree(ULTIMATE).search(game.position, budget, rng)
            game = game.play(finish(work).line[0])
        outcome = ULTIMATE.outcome(game.position)
        points.append(outcome if game.turn == mark else 1 - outcome)
    print(f"With head starts against without: {Score(points)}")


def page(earlier):
    """Both engines search the same positions by turns, in one page's interpreter."""
    package = earlier / "src/tictactoe"
    files = {
        f"/peer/earlier/{path.relative_to(package)}": path.read_bytes().replace(
            b"from tictactoe", b"from earlier"
        )
        for room in ("engine", "rules")
        for path in (package / room).glob("*.*")
    }
    files["/peer/weights.gz"] = (ROOT / "src/tictactoe/engine/weights.gz").read_bytes()
    game = replay(Game.start(ULTIMATE), cases("endgames.txt")[0][0].split())
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=chromium()).new_page()
        tab.goto(Host(assemble.build()).url)
        Player(tab).ready()
        tab.evaluate(INSTALL, [{path: list(data) for path, data in files.items()}, SEARCHERS])
        tools = tab.context.new_cdp_session(tab)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy():
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

        nodes, seconds = [0, 0], [0, 0]
        for length in range(1, 36, 2):
            for side in (0, 1):
                start, code = busy(), f"think({side}, {game.moves[:length]})"
                nodes[side] += tab.evaluate("code => pyodide.runPython(code)", code)
                seconds[side] += busy() - start
    ours, theirs = nodes[0] / seconds[0], nodes[1] / seconds[1]
    print(f"Evaluations a second: {ours:.0f} against {theirs:.0f}, {ours / theirs:.2f} times")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (clock, full, memory, variety, leeway, page)}
    for name in sys.argv[2:] or parts:
        parts[name](Path(sys.argv[1]))
