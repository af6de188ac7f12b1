"""The rules reference, made from our rules pages and from the packs."""
