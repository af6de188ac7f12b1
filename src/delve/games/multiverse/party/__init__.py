"""This package keeps the party between fights: the lobby, levels, gear, silver, food and cards."""
