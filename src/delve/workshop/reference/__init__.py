"""This package builds the rules reference from our rules pages and from the packs."""
