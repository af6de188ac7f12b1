"""The DELVE Adventurer's Guide: a white and a black die, shared points, no map."""
