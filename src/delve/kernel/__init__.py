"""Every game is built from the kernel's prompts, frames, events, seats and dice."""
