# Model-drawn for Bookmaker, and free of any credit (CC0 1.0).
# A motif is parts in painting order, each an SVG path or a disc [x, y, radius], in a square of about 100 around 0,0.
# A part has an `ink` of its ornaments (deep, bright, third, or paper), and is filled unless it has a `pen`. It is repeated
# by `mirror`, by `turns` around the middle, and `at` each [x, y, degrees, scale]. `words` are what a solver would call it.

acorn:
  words: acorn eichel gland bellota
  parts:
    - {ink: third, path: M-27 -8 C-30 22 -14 40 0 48 C14 40 30 22 27 -8Z}
    - {ink: deep, path: M-35 -4 C-36 -26 -18 -35 0 -35 C18 -35 36 -26 35 -4 C20 2 -20 2 -35 -4Z}
    - {ink: deep, path: M-4 -33 C-4 -42 -1 -47 6 -52 L11 -46 C6 -43 4 -40 4 -33Z}
    - {ink: paper, path: M-18 8 C-17 19 -13 27 -7 33 C-11 24 -13 17 -13 8Z}
balloon:
  words: balloon luftballon ballon globo
  parts:
    - {ink: deep, pen: 2.5, path: M0 20 C-10 30 10 38 0 52}
    - {ink: bright, path: M0 17 C-16 12 -29 -4 -29 -22 C-29 -39 -16 -52 0 -52 C16 -52 29 -39 29 -22 C29 -4 16 12 0 17 L6 24 H-6Z}
    - {ink: paper, path: M-21 -22 C-21 -33 -15 -41 -6 -44 C-12 -38 -16 -31 -16 -22Z}
bat:
  words: bat fledermaus chauve murciélago
  parts:
    - {ink: deep, mirror: true, path: M-1 -12 H3 L8 -22 L10 -8 C18 -6 24 -14 27 -24 C42 -21 53 -9 56 8 C48 0 40 2 37 12 C30 4 22 6 19 16 C11 10 4 15 0 25 L-1 20Z}
    - {ink: paper, mirror: true, disc: [4, -5, 1.9]}
bauble:
  words: bauble ornament kugel christbaumkugel boule bola
  parts:
    - {ink: third, pen: 3.5, disc: [0, -43, 6]}
    - {ink: third, path: M-9 -38 H9 V-22 H-9Z}
    - {ink: bright, disc: [0, 11, 38]}
    - {ink: paper, path: M-37 -4 Q0 8 37 -4 L38 0 Q0 12 -38 0Z M-37 21 Q0 33 37 21 L35.5 25 Q0 37 -35.5 25Z}
    - {ink: paper, path: M0 -6 L4.5 0 L0 6 L-4.5 0Z, at: [[0, 16.5], [-14, 15.5], [14, 15.5], [-27, 13], [27, 13]]}
blossom:
  words: flower blossom daisy blume blüte fleur flor
  parts:
    - {ink: bright, turns: 5, path: M0 -6 C-14 -14 -23 -26 -19 -38 C-16 -48 -6 -51 0 -51 C6 -51 16 -48 19 -38 C23 -26 14 -14 0 -6Z}
    - {ink: paper, disc: [0, 0, 17]}
    - {ink: third, disc: [0, 0, 13]}
cherries:
  words: cherry cherries kirsche kirschen cerise cerises cereza cerezas
  parts:
    - {ink: deep, pen: 4, path: M-24 12 C-20 -14 -8 -32 6 -44 C6 -22 14 -2 24 14}
    - {ink: deep, path: M6 -44 C20 -52 38 -46 46 -30 C30 -24 14 -30 6 -44Z}
    - {ink: bright, disc: [0, 0, 21], at: [[-25, 25], [24, 30]]}
    - {ink: paper, path: M-15 0 C-15 -7 -11 -12 -5 -14 C-9 -10 -11 -6 -11 0Z, at: [[-25, 25], [24, 30]]}
cloud:
  words: cloud wolke nuage nube
  parts:
    - {ink: third, path: M-30 25 A19 19 0 0 1 -29 -13 A26 26 0 0 1 21 -14 A20 20 0 1 1 30 25Z}
compass:
  words: compass kompass boussole brújula
  parts:
    - {ink: third, pen: 4, disc: [0, 0, 32]}
    - {ink: third, turns: 4, path: M0 0 L5 -15 L27 -27 L15 -5Z}
    - {ink: deep, turns: 4, path: M0 0 V-52 L10 -10Z}
    - {ink: bright, turns: 4, path: M0 0 V-52 L-10 -10Z}
diamond:
  parts:
    - {ink: third, path: M0 -50 L36 0 L0 50 L-36 0Z}
bubbles:
  parts:
    - {ink: third, disc: [0, 0, 24], at: [[-20, 24], [28, -4, 0, 0.72], [-8, -34, 0, 0.52]]}
egg:
  words: egg ei osterei œuf oeuf huevo
  parts:
    - {ink: third, path: M0 -50 C20 -50 37 -14 37 12 C37 36 20 50 0 50 C-20 50 -37 36 -37 12 C-37 -14 -20 -50 0 -50Z}
    - {ink: paper, path: M-38 -4 L-25 -13 L-12.5 -4 L0 -13 L12.5 -4 L25 -13 L38 -4 V6 L25 -3 L12.5 6 L0 -3 L-12.5 6 L-25 -3 L-38 6Z}
    - {ink: bright, disc: [0, 0, 5.5], at: [[0, 26], [-19, 22], [19, 22], [-8, -27], [8, -27]]}
feather:
  words: feather feder plume pluma
  parts:
    - {ink: bright, path: M-28 30 C-36 4 -20 -20 -2 -33 L-1 -21 L5 -38 C18 -45 32 -49 44 -49 C45 -32 39 -16 30 -3 L16 -2 L25 4 C21 9 16 13 11 17 L-2 15 L4 21 C-6 27 -18 30 -28 30Z}
    - {ink: deep, pen: 3, path: M-42 48 C-24 20 0 -10 26 -32}
fir:
  words: tree fir tanne tannenbaum baum sapin arbre abeto árbol
  parts:
    - {ink: third, path: M-6 30 H6 V50 H-6Z}
    - {ink: deep, mirror: true, path: M-0.5 -50 C6 -36 14 -26 23 -19 L12 -18 C18 -7 25 1 33 7 L19 9 C26 19 33 27 42 33 C28 38 12 39 -0.5 39Z}
footprint:
  words: footprint fußabdruck empreinte huella
  parts:
    - {ink: deep, path: M0 -42 C10 -42 13 -30 11 -14 L20 14 C20 34 -20 34 -20 14 L-11 -14 C-13 -30 -10 -42 0 -42Z, at: [[0, 14]]}
    - {ink: deep, mirror: true, path: M0 -42 C10 -42 13 -30 11 -14 L8 6 H-8 L-11 -14 C-13 -30 -10 -42 0 -42Z, at: [[8, 26, 40]]}
    - {ink: bright, mirror: true, path: M-7 -43 Q0 -48 7 -43 L0 -62Z, at: [[0, 13], [8.6, 25.2, 40]]}
heart:
  words: heart herz cœur coeur corazón
  parts:
    - {ink: bright, path: M0 44 C-22 26 -48 8 -48 -17 C-48 -33 -37 -43 -24 -43 C-13 -43 -4 -36 0 -26 C4 -36 13 -43 24 -43 C37 -43 48 -33 48 -17 C48 8 22 26 0 44Z}
    - {ink: paper, path: M-39 -16 C-40 -27 -33 -34 -24 -35 C-31 -30 -34 -24 -34 -16Z}
holly:
  words: holly stechpalme houx acebo
  parts:
    - ink: deep
      path: M0 0 Q7 -2 10 -12 Q18 -7 25 -16 Q32 -7 42 -12 Q45 -3 57 0 Q45 3 42 12 Q32 7 25 16 Q18 7 10 12 Q7 2 0 0Z
      at: &leaves [[3, 2, 18], [-3, 2, 162], [0, -4, -82, 0.8]]
    - {ink: paper, path: M8 -1.2 L48 0 L8 1.2Z, at: *leaves}
    - {ink: paper, disc: [0, 0, 10.5], at: &berries [[-8, -2], [8, -3], [1, 11]]}
    - {ink: bright, disc: [0, 0, 8.6], at: *berries}
    - {ink: paper, disc: [-3, -3, 1.9], at: *berries}
leaf:
  words: leaf blatt feuille hoja
  parts:
    - {ink: deep, path: M-32 32 C-46 -8 -14 -44 44 -44 C44 14 8 46 -32 32Z}
    - {ink: deep, pen: 4.5, path: M-44 44 L-30 30}
    - {ink: paper, path: M-30 27 L28 -28 L-27 30Z M-12 12 L-12 -16 L-9 10Z M-12 12 L16 12 L-10 9Z M4 -4 L5 -26 L7 -6Z M4 -4 L26 -5 L6 -7Z}
maple:
  words: leaf maple blatt ahornblatt feuille hoja
  parts:
    - {ink: deep, pen: 4, path: M0 20 V50}
    - {ink: bright, mirror: true, path: M-0.5 -52 L10 -32 L21 -36 L16 -8 L30 -21 L33 -13 L48 -16 L43 1 L49 6 L25 23 L28 33 L-0.5 28Z}
    - {ink: paper, mirror: true, path: M0 -30 L1.3 22 L32 -3 L0 26Z}
moon:
  words: moon mond lune luna
  parts:
    - {ink: third, path: M8 -47 A48 48 0 1 0 45 17 A38 38 0 0 1 8 -47Z}
note:
  words: note notes noten nota notas
  parts:
    - {ink: deep, path: M-18 -36 L42 -48 V-30 L-18 -18Z M-18 -34 H-11 V32 H-18Z M35 -44 H42 V22 H35Z}
    - {ink: deep, path: M-17 0 A17 12.5 0 1 1 17 0 A17 12.5 0 1 1 -17 0Z, at: [[-27.5, 34, -20], [25.5, 24, -20]]}
quaver:
  words: note notes noten nota notas
  parts:
    - {ink: bright, path: M-2 -48 H5 C8 -30 36 -26 28 6 C28 -14 16 -20 5 -23 V32 H-2Z}
    - {ink: bright, path: M-19 0 A19 14 0 1 1 19 0 A19 14 0 1 1 -19 0Z, at: [[-13.5, 34, -20]]}
paw:
  words: paw pfote patte pata huella
  parts:
    - {ink: deep, path: M0 -2 C12 -2 17 8 24 16 C34 26 30 43 16 43 C9 43 6 40 0 40 C-6 40 -9 43 -16 43 C-30 43 -34 26 -24 16 C-17 8 -12 -2 0 -2Z}
    - {ink: deep, mirror: true, path: M0 -17 C7 -17 12 -5 12 3 C12 11 7 16 0 16 C-7 16 -12 11 -12 3 C-12 -5 -7 -17 0 -17Z, at: [[15, -27, 10], [37, -4, 26, 0.9]]}
planet:
  words: planet saturn planète saturne planeta saturno
  parts:
    - {ink: deep, pen: 5, path: M-50 0 A50 13 0 0 1 50 0, at: [[0, 0, -22]]}
    - {ink: bright, disc: [0, 0, 29]}
    - {ink: paper, pen: 10, path: M-30 10.4 A50 13 0 0 0 30 10.4, at: [[0, 0, -22]]}
    - {ink: deep, pen: 5, path: M-50 0 A50 13 0 0 0 50 0, at: [[0, 0, -22]]}
pumpkin:
  words: pumpkin lantern kürbis kürbislaterne citrouille calabaza
  parts:
    - {ink: deep, path: M-7 -24 C-5 -34 -2 -42 6 -47 L14 -41 C8 -37 6 -32 7 -24Z}
    - {ink: bright, path: M0 -26 C22 -38 50 -24 50 8 C50 36 24 48 0 41 C-24 48 -50 36 -50 8 C-50 -24 -22 -38 0 -26Z}
    - {ink: paper, mirror: true, path: M3 -27 C18 -14 18 28 4 42 C13 26 13 -12 3 -27Z M20 -29 C40 -14 39 28 21 42 C34 26 35 -12 20 -29Z}
shell:
  words: shell seashell muschel coquillage concha
  parts:
    - {ink: deep, path: M-18 30 H18 L15 44 H-15Z}
    - {ink: paper, path: M0 4 L-14 -56 C-17 -78 17 -78 14 -56Z, at: &ribs [[0, 36, -51, 0.82], [0, 36, 51, 0.82], [0, 36, -34, 0.96], [0, 36, 34, 0.96], [0, 36, -17, 1.06], [0, 36, 17, 1.06], [0, 36, 0, 1.1]]}
    - {ink: deep, path: M0 0 L-7.4 -58 C-9 -76 9 -76 7.4 -58Z, at: *ribs}
snowflake:
  words: snowflake schneeflocke flocon copo
  parts:
    - {ink: bright, pen: 5, turns: 6, path: M0 0 V-48 M-11 -42 L0 -32 L11 -42 M-8 -25 L0 -18 L8 -25}
sparkle:
  parts:
    - {ink: third, path: M0 -50 Q7 -7 50 0 Q7 7 0 50 Q-7 7 -50 0 Q-7 -7 0 -50Z}
sprig:
  words: sprig branch zweig rameau rama
  parts:
    - {ink: deep, pen: 2.6, path: M0 52 V-22}
    - ink: deep
      mirror: true
      path: M0 0 C-9 -9 -8 -22 0 -33 C8 -22 9 -9 0 0Z
      at: [[0, -20], [0, -4, 44, 0.92], [0, 16, 50], [0, 36, 56]]
star:
  words: star stern étoile estrella
  parts:
    - {ink: bright, path: M0 -50 L14 -18 L48 -15 L23 8 L30 42 L0 25 L-30 42 L-23 8 L-48 -15 L-14 -18Z}
starfish:
  words: starfish seestern étoile estrella
  parts:
    - {ink: bright, turns: 5, path: M-16 -13 C-10 -22 -8 -34 -5 -46 C-3 -53 3 -53 5 -46 C8 -34 10 -22 16 -13 L0 8Z}
    - {ink: paper, turns: 5, disc: [0, 0, 2.8], at: [[0, -12], [0, -24, 0, 0.85], [0, -35, 0, 0.7]]}
sweet:
  words: sweet candy bonbon caramelo
  parts:
    - {ink: bright, mirror: true, path: M20 -3 L46 -20 Q54 -10 48 0 Q54 10 46 20 L20 3Z}
    - {ink: paper, disc: [0, 0, 27]}
    - {ink: third, disc: [0, 0, 24]}
    - {ink: paper, turns: 5, path: M0 0 C2 -10 8 -18 16 -19 L21 -14 C12 -14 5 -8 0 0Z}
tulip:
  words: tulip tulpe tulipe tulipán
  parts:
    - {ink: deep, pen: 4.5, path: M0 0 V50}
    - {ink: deep, mirror: true, path: M0 50 C2 28 16 14 34 10 C32 32 20 46 0 50Z}
    - {ink: bright, path: M0 4 C-20 4 -28 -16 -24 -44 L-11 -32 L0 -51 L11 -32 L24 -44 C28 -16 20 4 0 4Z}
