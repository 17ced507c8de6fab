"""The steps of make_bundle.py."""
