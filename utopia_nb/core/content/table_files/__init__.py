"""Random tables as people keep them: from a spreadsheet, a Markdown note, a PDF or a list."""
