"""Turning clicks, drags and keys into actions."""
