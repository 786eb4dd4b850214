"""A stand-in. PyScript would compile and import its helpers at every start, but the app uses none."""
