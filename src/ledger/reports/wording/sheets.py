SENTENCES: dict[type, object] = {}

WARNINGS = {
    "near-miss": "{name} is not on the list, and is kept as typed. Was it {near:or}?",
}
