hints.title: Coups de pouce
hints.lead: >-
  Chaque plan montre un passage délicat. Les cases grises y sont déjà résolues, pleines ou vides, et la ligne marquée
  donne le coup suivant. Si vous bloquez, essayez tour à tour les lignes marquées. Rien de neuf ? Prenez le premier plan
  qui est gris là où votre grille est vierge, et cherchez à cet endroit. Ce que donne chaque ligne figure à part, sous
  « {cells} ».
hints.cells: Les cases
hints.cells-lead: Comptez depuis la gauche dans une ligne, et depuis le haut dans une colonne.
hints.row-short: Lig. {number}
hints.column-short: Col. {number}
hints.try: essai {number}
hints.to-fill: plein {cells}
hints.to-cross: vide {cells}
hints.to-colour: "{colour} {cells}"
hints.start: Commencez par {line}.
hints.row: la ligne {number}
hints.column: la colonne {number}
hints.probe: Le contraire mène à une contradiction.
hints.start-after-empty: "Barrez chaque ligne marquée 0, puis regardez {line}."
hints.given: "D’après les indices qui la croisent, {facts}."
hints.not-colour: "la case {cells} n’est pas en {colour}"
hints.not-colour-many: "les cases {cells} ne sont pas en {colour}"
hints.not-empty: "la case {cells} n’est pas vide"
hints.not-empty-many: "les cases {cells} ne sont pas vides"
hints.search: "Seul un long essai le montre."
