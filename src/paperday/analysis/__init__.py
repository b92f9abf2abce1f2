"""Writes and checks what is said about a paper, and the daily brief."""
