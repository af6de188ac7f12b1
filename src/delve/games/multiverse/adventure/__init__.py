"""This package reads and changes an adventure's state: what is open, known, mapped, dealt with and ended.

It passes no time and starts no scene or fight. For those, a rule pushes one of the `requests`.
"""
