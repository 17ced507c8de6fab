"""The two ways to paint everything: the kit, and large print."""
