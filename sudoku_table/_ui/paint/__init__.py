"""How things look: the themes, and the drawing of every piece in each of them."""
