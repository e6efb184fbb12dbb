"""Chapters as files: where they are, what they read, and which of them a run takes."""
