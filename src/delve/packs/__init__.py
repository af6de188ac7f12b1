"""This package loads and checks TOML content. It knows no game."""
