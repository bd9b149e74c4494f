hints.title: Pistas
hints.lead: >-
  Los mapas muestran cada cuadrícula en sus momentos más difíciles. Las casillas grises ya están resueltas, pintadas o
  vacías. Busca el último mapa cuyo gris hayas resuelto tú también, y mira la línea marcada. ¿Nada nuevo? Busca entonces
  donde el mapa siguiente es gris y a ti aún te falta. Lo que da cada línea está aparte, en «{cells}».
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
