"""This package is the HTTP API, with one module for each feature."""
