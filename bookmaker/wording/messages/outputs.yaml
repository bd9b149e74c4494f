name-changed:
  says: "{taken} was changed since Bookmaker wrote it, so it was left alone, and the book is {name}."
  fix: "--force replaces it."
old-listing-kept:
  says: "The listing's earlier text is kept as {name}, in case you had edited it."
