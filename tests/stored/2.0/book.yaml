version: 1
extends: first.yaml
subtitle: The keys that release 2.0 added
volume: 2
exclude: [first.yaml]
seed: 7
encoding: windows-1250
front_pages: [belongs-to.png]
back_pages: [belongs-to.png]
cover: {puzzles: [2, 1, 4]}
sections:
  - title: Chosen
    puzzles:
      - {theme: cats, count: 3, scenes: true}
      - {theme: [owls, foxes], count: 2, scenes: false}
      - {library: fox, scene: 1}
      - image: folder
        size: 15
        changes:
          anchor.png: {skip: true}
          key.png: {place: 1, title: The key}
          heart.png: {keep: true}
  - title: Pictures and names
    puzzles:
      - {image: sunflower.jpg, size: 30}
      - {image: house.png, size: 15, model_drawn: true}
      - {words: class.csv, column: Known as}
      - {words: class.xlsx, column: 2}
      - {grid: '###/.#./.#.', title: T, spells_title: true}
