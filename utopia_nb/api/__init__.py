"""The public Python interface. Widgets and pandas load only when they are used."""
