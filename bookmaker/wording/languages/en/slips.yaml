# Why clues have no solution, when none of them is mistyped
slip.too-few: "A line seems to be missing."
slip.too-many: "There seems to be a line too many."
slip.wrong-starter: "The clues have a solution, but not with these starter cells."
slip.all: "These changes together give a solution:"
slip.missing: "{line} may have been skipped. It could read {clue}."
slip.repeated: "{line} ({typed}) repeats the one before it. Was it typed twice?"
slip.extra: "{line} ({typed}) may be one too many."
slip.starter: "The starter cell in row {row}, column {column} does not fit. Correct or remove it."
