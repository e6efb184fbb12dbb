"""What the facts of two or more chapters are made from. Nothing here imports Manim."""
