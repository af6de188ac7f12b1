"""These are the rules for building a Hero, and for turning a Hero or a creature into an actor."""
