"""Announcements for screen readers, and speech for those who have none."""

SPEECH_FLAG = "--speech-process"
"""The private flag with which the program starts itself as the speech process."""
