"""Reading what people write, leniently and with errors that name the place."""
