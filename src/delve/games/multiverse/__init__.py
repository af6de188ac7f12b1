"""Delve Multiverse: a d20, three actions, a grid.

The rules call on each other in circles (a move sets off a reaction, whose shove is a move), so the rule modules
import each other as modules and look names up only when they run.
"""
