"""Reading a kingdom from a photo. NumPy and OpenCV load with the modules below, never here."""
