"""These rules hold between fights: the lobby, exploring, camping and leaving."""
