"""Files for people: charts, the review page, the site and the extension."""
