"""What the engine keeps between searches."""

from collections.abc import Callable
from pathlib import Path

from tictactoe.engine import weights
from tictactoe.engine.bestfirst import Tree
from tictactoe.engine.network import ROWS_KEPT, Network
from tictactoe.engine.store import CAPACITY
from tictactoe.rules.variants import AnyRules

DESKTOP_CAPACITY = 1_000_000
"""Nodes, for the command line: under 1.5 GB."""


def shipped_weights(name: str) -> bytes:
    return Path(__file__).with_name(name).read_bytes()


class Brain:
    """For each rule, a network that is read only when a search first needs it, and Master's tree.

    ``read_weights`` is given the name that ``weights.file_for`` has for the rule.
    """

    def __init__(
        self, read_weights: Callable[[str], bytes] = shipped_weights, capacity: int = CAPACITY
    ) -> None:
        self._read_weights, self._capacity = read_weights, capacity
        self._networks: dict[AnyRules, Network] = {}
        self._trees: dict[AnyRules, Tree] = {}

    def network(self, rules: AnyRules) -> Network:
        for other in self._networks.keys() - {rules}:
            self._networks[other].drop_rows()  # The page has no room for two sets.
        if rules not in self._networks:
            file = self._read_weights(weights.file_for(rules))
            self._networks[rules] = Network(rules, file, ROWS_KEPT * self._capacity // CAPACITY)
        return self._networks[rules]

    def tree(self, rules: AnyRules) -> Tree:
        """The tree that is kept from move to move."""
        if rules not in self._trees:
            self._trees[rules] = self.fresh_tree(rules)
        return self._trees[rules]

    def fresh_tree(self, rules: AnyRules) -> Tree:
        return Tree(self.network(rules), self._capacity)

    def forget(self) -> None:
        """Let no later search gain from an earlier one."""
        for tree in self._trees.values():
            tree.nodes.forget()
