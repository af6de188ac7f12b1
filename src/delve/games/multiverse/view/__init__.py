"""This package builds what each seat may see."""
