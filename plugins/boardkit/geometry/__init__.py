"""Cells, and the steps between them."""
