"""The positions that the best-first search has scored, and how it lets go of them.

Freeing a large tree takes seconds, so nothing is freed all at once. Each search is a new *era*.
``tidy`` marks the nodes that can be reached from its root with that era and then sweeps out the
others, a few at a time, between the slices of the search and on its clock.
"""

from collections import deque

from tictactoe.engine.network import Network
from tictactoe.engine.nodes import Node
from tictactoe.rules.ultimate import Position

CAPACITY = 80_000
"""The most nodes that a tree holds, unless told otherwise."""
_TABLES = 64
"""A dictionary stalls whenever it grows, so the nodes are spread over many small ones."""


class Store:
    """Orders of moves that reach one position share its node."""

    def __init__(self, network: Network, capacity: int) -> None:
        self._network, self._capacity = network, capacity
        self._tables: list[dict[Position, Node]] = [{} for _ in range(_TABLES)]
        self._all: deque[Node] = deque()
        self._era = self._oldest_era = 0
        """A node from before the oldest era is rubbish, whether or not it has been swept."""
        self._marked: deque[Node] = deque()
        """Nodes of this era whose children may not be."""
        self._unswept = 0
        self.evaluations = 0

    def __len__(self) -> int:
        return len(self._all)

    @property
    def untidy(self) -> bool:
        return self._unswept > 0 or self._oldest_era < self._era

    @property
    def room(self) -> int:
        """A tenth is held back, so that the next search can begin before anything is swept."""
        return (self._capacity if self.untidy else self._capacity * 9 // 10) - len(self._all)

    def get(self, position: Position, first: float | None = None) -> Node:
        table = self._tables[hash(position) % _TABLES]
        node = table.get(position)
        if node is None or node.era < self._oldest_era:
            node = Node(self._network, position, first, self._era)
            self._all.append(node)
            table[position] = node
            self.evaluations += len(node.scores)
        elif node.era < self._era:
            node.era = self._era
            self._marked.append(node)
        return node

    def root(self, position: Position) -> Node:
        """Begin an era that keeps only what can be reached from ``position``."""
        self._era += 1
        self._marked.clear()
        return self.get(position)

    def forget(self) -> None:
        self._era += 1
        self._marked.clear()
        self._oldest_era, self._unswept = self._era, len(self._all)

    def run_out(self) -> None:
        """There is no more memory: free a little to answer with, and hold fewer from here on."""
        self._network.drop_rows()
        self._capacity = len(self._all) * 9 // 10

    def tidy(self, count: int) -> None:
        """Mark or sweep up to ``count`` nodes."""
        if self._unswept:
            self._sweep(min(count, self._unswept))
        elif self._oldest_era < self._era:
            self._mark(count)

    def _mark(self, count: int) -> None:
        era, marked = self._era, self._marked
        while count > 0 and marked:
            count -= 1
            if marked[0].total:
                for edge in marked[0].edges:
                    if (child := edge.child).era < era:
                        child.era = era
                        marked.append(child)
            marked.popleft()
        if not marked:
            self._oldest_era, self._unswept = era, len(self._all)

    def _sweep(self, count: int) -> None:
        self._unswept -= count
        for _ in range(count):
            node = self._all.popleft()
            if node.era >= self._oldest_era:
                self._all.append(node)
                continue
            table = self._tables[hash(node.position) % _TABLES]
            if (listed := table.pop(node.position, node)) is not node:
                table[node.position] = listed
            if node.total:
                node.edges.clear()  # Or it would take all that is below it along, at once.
