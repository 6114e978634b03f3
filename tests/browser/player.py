"""A player at the last live cell of the notebook in front."""

from playwright.sync_api import expect


class Player:
    def __init__(self, lab):
        self.lab, self.clicks = lab, 0
        self.notebook = lab.page.locator(".jp-NotebookPanel:not([style*='z-index: -1'])")
        self.cell = self.notebook.locator(".un-live").last

    def settle(self):
        """Wait until the kernel has answered everything that the widget sent."""
        expect(self.cell).not_to_have_attribute("data-sending", "")

    def click(self, name, **options):
        self.cell.get_by_role("button", name=name, **options).first.click()
        self.clicks += 1
        expect(self.lab.page.locator(".un-live[data-sending]")).to_have_count(0)

    def field(self, label):
        fields = self.cell.locator("input, select, textarea")
        return self.cell.get_by_label(label).and_(fields).first

    def take_suggestions(self):
        self.settle()  # A cell that has just run may not have drawn its widget yet.
        suggestion = self.cell.locator(".un-prompt [data-autofocus]")
        while suggestion.count():
            suggestion.click()
            self.settle()
