"""The widgets that every screen is built from. All of them work in design units."""
