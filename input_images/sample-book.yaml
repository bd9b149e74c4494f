title: Hidden Pictures
subtitle: A first book of nonograms
hints: true
order: difficulty
defaults: {size: 20}
sections:
  - title: Silhouettes
    puzzles: [silhouettes]
  - title: Drawings
    puzzles: [drawings]
  - title: In colour
    colors: 4
    puzzles: [colour/p*]
