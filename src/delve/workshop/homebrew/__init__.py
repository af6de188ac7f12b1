"""This package reads, edits, previews and stores homebrew packs."""
