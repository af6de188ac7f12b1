"""This package is the automatic referee's long story, written once for both games.

1. `campaign` founds a saga from an arc, offers calls for help, and opens and closes each adventure.
2. At set moments of an adventure, a game asks `telling` for a storylet of some slot.
3. `selection` picks the storylet, and `roles` fills its cast from the cards that the saga remembers.
4. Its results change those cards, and the game turns the rest into its own silver, dice and fights (`rules`).
"""
