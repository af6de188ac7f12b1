"""This package runs everything between the fights: adventures, time, exploration, settlements and talk."""
