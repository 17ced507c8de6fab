"""What the operating system provides: sound, camera, input, language, the date and threads."""
