"""Risk Europe against three automatons, by the solo rules of Fabian Barock."""
