"""This package retells a log as a book, for both games. The log itself keeps every detail.

1. The chronicle hands a game's `Narrator` each event that one reader heard, with its line of the log.
2. The narrator keeps the story, leaves out bookkeeping, and gives a stock description only the first time.
3. A `Fight` gathers the blows, and tells them in a few lines when it is over.
4. `phrases` has the words, and `Phrasebook` deals them so that none comes again before the others have.
"""
