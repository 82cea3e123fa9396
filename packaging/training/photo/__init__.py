"""Making the photo model from folders of labelled photos, and measuring it."""
