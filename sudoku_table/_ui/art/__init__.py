"""Colours, lettering and painting that the table and the screens share."""
