"""This package holds the referee's tools: the simulator, balancing, homebrew, map import and printed sheets."""
