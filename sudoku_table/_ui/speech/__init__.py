"""Announcements for screen readers, and speech for those who have none."""

SPEECH_FLAG = "--speech-process"
"""Private. The program starts itself with it, to speak."""
