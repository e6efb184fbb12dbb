"""The built-in chapters, a folder each."""
