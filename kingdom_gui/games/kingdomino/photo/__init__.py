"""Reading a kingdom from a photo. NumPy loads with the modules below, never here."""
