"""This package prints PDFs with Typst. Whatever people wrote reaches a template as data, and never as markup."""
