hints.title: Tipps
hints.lead: >-
  Jede Karte zeigt eine knifflige Stelle. Graue Felder stehen dann schon fest, ob ausgemalt oder leer, und die markierte
  Reihe bringt den nächsten Zug. Hängst du fest, prüfe nacheinander die markierten Reihen. Nichts Neues? Nimm die erste
  Karte, die grau ist, wo dein Gitter noch offen ist, und suche dort. Was jede Reihe ergibt, steht unter „{cells}“.
hints.cells: Die Felder
hints.cells-lead: Zähle in einer Zeile von links, in einer Spalte von oben.
hints.row-short: Zeile {number}
hints.column-short: Sp. {number}
hints.try: teste {number}
hints.to-fill: voll {cells}
hints.to-cross: leer {cells}
hints.to-colour: "{colour} {cells}"
hints.start: Beginne mit {line}.
hints.row: Zeile {number}
hints.column: Spalte {number}
hints.probe: Das Gegenteil führt zu einem Widerspruch.
hints.start-after-empty: "Streiche jede Reihe mit einer 0, und sieh dir dann {line} an."
hints.given: "Nach den kreuzenden Zahlen gilt: {facts}."
hints.not-colour: "Feld {cells} ist nicht {colour}"
hints.not-colour-many: "die Felder {cells} sind nicht {colour}"
hints.not-empty: "Feld {cells} ist nicht leer"
hints.not-empty-many: "die Felder {cells} sind nicht leer"
hints.search: "Das zeigt erst langes Probieren."
