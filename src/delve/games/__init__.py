"""The games. They share the kernel and nothing else."""
