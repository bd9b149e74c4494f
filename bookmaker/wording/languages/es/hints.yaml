hints.title: Pistas
hints.lead: >-
  Cada mapa muestra un momento difícil. Las casillas grises ya están resueltas, pintadas o vacías, y la línea marcada da
  la jugada siguiente. Si te atascas, prueba una a una las líneas marcadas. ¿Nada nuevo? Toma el primer mapa que sea
  gris donde a ti aún te falta, y busca ahí. Lo que da cada línea está aparte, en «{cells}».
hints.cells: Las casillas
hints.cells-lead: Cuenta desde la izquierda en una fila, y desde arriba en una columna.
hints.row-short: Fila {number}
hints.column-short: Col. {number}
hints.try: prueba {number}
hints.to-fill: pinta {cells}
hints.to-cross: tacha {cells}
hints.to-colour: "{colour} {cells}"
hints.start: Empieza por {line}.
hints.row: la fila {number}
hints.column: la columna {number}
hints.probe: Lo contrario lleva a una contradicción.
hints.start-after-empty: "Tacha cada línea con un 0 y luego mira {line}."
hints.given: "Por los números que la cruzan, {facts}."
hints.not-colour: "la casilla {cells} no es de color {colour}"
hints.not-colour-many: "las casillas {cells} no son de color {colour}"
hints.not-empty: "la casilla {cells} no queda vacía"
hints.not-empty-many: "las casillas {cells} no quedan vacías"
hints.search: "Solo una prueba larga lo demuestra."
