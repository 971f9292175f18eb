"""The legend: its entries, their swatches and the columns that they are set in."""
