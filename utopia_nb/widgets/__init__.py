"""The widgets. Python renders every view; the JavaScript paints it and sends intents back."""
