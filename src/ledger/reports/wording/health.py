SENTENCES: dict[type, object] = {}

WARNINGS = {"overruled": "{objection} The Judge overrules that."}
