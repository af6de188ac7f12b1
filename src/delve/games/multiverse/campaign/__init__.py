"""This package runs an adventure: scenes, consequences, time, travel, talk, and the way into and out of a fight.

Its modules import each other one way, with `dispatcher` on top.
"""
