"""A dump as a web page or a spreadsheet."""
