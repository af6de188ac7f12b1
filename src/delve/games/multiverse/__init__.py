"""Delve Multiverse is played on a grid, with a d20 and three actions a round.

The rules call on each other in circles (a move sets off a reaction, whose shove is a move), so the rule modules import
each other as modules and look names up only when they run.
"""
