"""What goes on paper, as plain values. `_ui/printing` paints them."""
