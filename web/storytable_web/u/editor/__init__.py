"""Writing an adventure on the device."""
