"""Stories made up on the spot, from whole written pieces. Each is an ordinary adventure."""
