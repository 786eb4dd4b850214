"""A stand-in. segno imports this through xml.sax and never calls it; it would bring http, email and ssl."""
