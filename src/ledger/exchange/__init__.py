"""Import and export: other people's files in, and the campaign out."""
