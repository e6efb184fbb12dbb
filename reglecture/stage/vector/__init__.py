"""A frame as vector graphics, for print."""
