"""The games share the kernel and nothing else."""
