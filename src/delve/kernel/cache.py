"""This module holds a cache for values whose key is not their function's arguments."""

from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class BoundedCache(dict[Hashable, T], Generic[T]):
    """The cache is emptied when it is full, so that memory stays flat however many games are played."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity

    def put(self, key: Hashable, value: T) -> T:
        if len(self) >= self.capacity:
            self.clear()
        self[key] = value
        return value
