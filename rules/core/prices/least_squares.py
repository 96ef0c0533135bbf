"""Least squares with its uncertainty, for a few dozen unknowns and rows that are mostly zero.

NumPy has this, but would be over a quarter of the whole install.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from operator import mul
from random import Random
from typing import NamedTuple

Vector = list[float]
Row = Mapping[int, float]
"""The values that are not zero, by their columns."""

_NOTHING = 1e-10
"""A column of which so small a share is its own follows from the others."""


class Fit(NamedTuple):
    best: Vector
    spread: list[Vector]
    """Times its own transpose, the covariance of `best`."""

    def draw(self, chance: Random) -> Vector:
        """Return values that could be the true ones, each set as often as it is likely."""
        noise = [chance.gauss() for _ in self.best]
        return [mean + _dot(row, noise) for mean, row in zip(self.best, self.spread, strict=True)]


def fit(rows: Sequence[Row], values: Sequence[float], unknowns: int) -> Fit | None:
    """Return `None` if the rows cannot tell the unknowns apart.

    The uncertainty is the jackknife's (HC3), which lets each row have an error of its own size.
    """
    root, places = _root(_products(rows, [1] * len(rows), unknowns)), range(unknowns)
    if not all(root[n][n] for n in places):
        return None
    inverse = [_solve(root, [float(m == n) for m in places]) for n in places]
    totals = [_dot((row.get(n, 0) for row in rows), values) for n in places]
    best = [_dot(line, totals) for line in inverse]

    def squared_error(row: Row, value: float) -> float:
        leverage = sum(a * b * inverse[m][n] for m, a in row.items() for n, b in row.items())
        missed = value - sum(a * best[n] for n, a in row.items())
        return (missed / max(1 - leverage, 1e-6)) ** 2

    errors = _root(_products(rows, map(squared_error, rows, values), unknowns))
    columns = list(zip(*errors, strict=True))
    return Fit(best, [[_dot(line, column) for column in columns] for line in inverse])


def _dot(one: Iterable[float], other: Iterable[float]) -> float:
    total: float = sum(map(mul, one, other))
    return total


def _products(rows: Sequence[Row], weights: Iterable[float], size: int) -> list[Vector]:
    """Return the weighted sum of each row's product with itself, as a matrix."""
    matrix = [[0.0] * size for _ in range(size)]
    for row, weight in zip(rows, weights, strict=True):
        for m, a in row.items():
            for n, b in row.items():
                matrix[m][n] += weight * a * b
    return matrix


def _root(matrix: list[Vector]) -> list[Vector]:
    """Return Cholesky's lower triangle, with zeros for a column that follows from the others."""
    root = [[0.0] * len(matrix) for _ in matrix]
    for n, line in enumerate(matrix):
        if (own := line[n] - _dot(root[n], root[n])) > _NOTHING * line[n]:
            left = [line[m] - _dot(root[m], root[n]) for m in range(n, len(matrix))]
            for m, value in enumerate(left, n):
                root[m][n] = value / sqrt(own)
    return root


def _solve(root: list[Vector], wanted: Vector) -> Vector:
    """Return the vector that the root's matrix takes to the wanted one."""
    half: Vector = []
    for n, line in enumerate(root):
        half.append((wanted[n] - _dot(line, half)) / line[n])
    whole = [0.0] * len(root)
    for n in reversed(range(len(root))):
        whole[n] = (half[n] - _dot((line[n] for line in root), whole)) / root[n][n]
    return whole
