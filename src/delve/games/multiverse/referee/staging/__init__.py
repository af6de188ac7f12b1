"""The Delve Master puts the cards of the campaign's book on the stage, and edits show there at once."""
