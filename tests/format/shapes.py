"""The stored shape of a type, without anything that is only for readers."""


def shape_of(kind):
    return _bare(kind.model_json_schema())


def _bare(schema, *, are_names=False):
    if isinstance(schema, list):
        return [_bare(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: _bare(value, are_names=not are_names and key in ("properties", "$defs"))
        for key, value in schema.items()
        if are_names or key not in ("title", "description")
    }
