"""This package reads a referee's notes as cards for the book.

`files` and `rich_text` turn what was pasted or picked into Markdown. `outline` cuts that into sections, `secrets` finds
what players must not read, `vocabulary` has the words that both go by, and `reading` makes cards of the sections.
`merging` lays those over the book's own, so that importing twice changes nothing.
"""
