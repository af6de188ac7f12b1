"""This package sets an encounter up around the rules of combat, with or without an adventure."""
