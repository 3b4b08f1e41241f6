"""The players' page: one set of views, saved as a file or served live."""
