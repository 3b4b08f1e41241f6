"""Undo, redo and amend: one walk through the steps of later entries, whatever their commands were."""
