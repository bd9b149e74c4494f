# An edition with nothing under 16 pt. Its pages hold only the smaller grids, so it has a plan of its own.
extends: paperback.yaml
layout: large-print
subtitle: Easy on the eyes
introduction: Every grid in this book hides an animal. You need no arithmetic beyond counting, and you never need to guess.
sections:
  - title: Easy
    puzzles:
      - {theme: animals, count: 36, difficulty: easy}
  - title: Medium
    puzzles:
      - {theme: animals, count: 28, difficulty: medium}
