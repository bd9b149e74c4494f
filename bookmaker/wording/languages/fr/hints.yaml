hints.title: Coups de pouce
hints.lead: >-
  Les plans montrent chaque grille à ses passages les plus délicats. Les cases grises y sont déjà résolues, pleines ou
  vides. Cherchez le dernier plan dont vous avez résolu tout le gris, et regardez la ligne marquée. Rien de neuf ?
  Cherchez alors là où le plan suivant est gris et votre grille encore vierge. Ce que donne chaque ligne figure à part,
  sous « {cells} ».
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
