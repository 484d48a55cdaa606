"""Adding, editing, importing and exporting fighters."""
