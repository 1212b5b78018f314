"""Which issues hold a term: an inverted index in two sorted arrays, at eight bytes an occurrence."""

from math import isqrt

import numpy as np
from numpy.typing import NDArray

TERM_BITS = 23
NUMBER_BITS = 40
LAST_NUMBER = (1 << NUMBER_BITS) - 1

Integers = NDArray[np.int64]


def _merged(*runs: Integers) -> Integers:
    keys = np.concatenate(runs)
    keys.sort(kind="stable")  # finds the sorted runs, so this is a merge
    return keys


class Postings:
    """A key is a term above a number. New keys go to a short array, which is now and then merged into the long one."""

    def __init__(self) -> None:
        self._long: Integers = np.empty(0, np.int64)
        self._short: Integers = np.empty(0, np.int64)

    def add(self, number: int, terms: Integers) -> None:
        self._short = _merged(self._short, terms << NUMBER_BITS | number)
        if len(self._short) > 24 * isqrt(len(self._long)):
            self._long, self._short = _merged(self._long, self._short), self._short[:0]

    def remove(self, number: int, terms: Integers) -> None:
        keys = terms << NUMBER_BITS | number
        run = self._short if keys[0] in self._short else self._long  # an issue's keys move together
        kept = np.delete(run, run.searchsorted(keys))
        self._long, self._short = (self._long, kept) if run is self._short else (kept, self._short)

    def latest(self, terms: Integers, before: int, most: int) -> tuple[Integers, Integers]:
        """For each term, the `most` highest numbers below `before` in each array; and the position of their term."""
        numbers, positions = [], []
        lowest = terms << NUMBER_BITS
        for run in (self._long, self._short):
            ends = run.searchsorted(lowest | before)
            counts = np.minimum(ends - run.searchsorted(lowest), most)
            position = np.arange(len(terms)).repeat(counts)
            numbers.append(run[np.arange(len(position)) + (ends - counts.cumsum())[position]] & LAST_NUMBER)
            positions.append(position)
        return np.concatenate(numbers), np.concatenate(positions)
