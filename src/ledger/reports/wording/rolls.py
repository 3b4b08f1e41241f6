SENTENCES: dict[type, object] = {}
