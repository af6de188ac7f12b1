"""What every game is built from: prompts, frames, events, seats and dice."""
