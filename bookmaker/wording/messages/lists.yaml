# What the summary says of a list of names or words
list-read:
  says: Read {names} from {file}.
column-read:
  says: Read {names} from {file}, in the column {columns}.
