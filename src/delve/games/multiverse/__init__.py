"""Delve Multiverse is played on a grid, with a d20 and three actions a round.

The sub-packages are layers, and each imports only those below it. Six modules of `combat` call on each other in circles
(a move sets off a reaction, whose shove is a move), so they import each other as modules and look names up only when
they run.
"""
