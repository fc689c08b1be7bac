"""Scored tasks on top of free flight."""
