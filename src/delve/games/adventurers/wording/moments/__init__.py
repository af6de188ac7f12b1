"""This package words the moments of play: the beats that the stage marks, and the page that ends an adventure."""
