version: 1
extends: book
