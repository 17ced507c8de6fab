"""What the operating system provides: sound, keys, language and threads."""
