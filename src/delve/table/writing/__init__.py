"""This package handles what people write at a table: chat, whispers, Markdown and imported notes."""
