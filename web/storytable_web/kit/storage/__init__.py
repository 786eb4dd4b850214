"""Documents on the device: saving, deleting and backing up."""
