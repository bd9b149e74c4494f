# Ten worksheets in German, their key, and a file to play on a screen:
#   bookmaker build arbeitsblaetter.yaml --play spielen.html
version: 1
title: Welches Bild versteckt sich hier?
language: de
layout: worksheet
page: a4
answers: separate
puzzles:
  - title: Herz
    grid: |
      .#.#.
      #####
      #####
      .###.
      ..#..
  - title: Stuhl
    grid: |
      #....
      #....
      #####
      #...#
      #...#
  - title: Tanne
    grid: |
      ...#...
      ..###..
      .#####.
      ..###..
      .#####.
      #######
      ...#...
  - title: Tasse
    grid: |
      .#.#....
      .#.#....
      ........
      ########
      ######.#
      ######.#
      ########
      .####...
  - {image: ../../input_images/silhouettes/house.png, title: Haus, size: 10}
  - {image: ../../input_images/silhouettes/cactus.png, title: Kaktus, size: 12}
  - {image: ../../input_images/silhouettes/ghost.png, title: Gespenst, size: 12}
  - {image: ../../input_images/silhouettes/anchor.png, title: Anker, size: 15}
  - {image: ../../input_images/silhouettes/duck.png, title: Ente, size: 15}
  - {image: ../../input_images/silhouettes/mushroom.png, title: Pilz, size: 15}
