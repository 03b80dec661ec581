"""Files for people: charts, the review page and the packed extension."""
