"""Everything between the fights: adventures, time, exploration, settlements and talk."""
