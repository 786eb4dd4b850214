"""The texts of made-up stories. A browser fetches them apart from the code that reads them."""
