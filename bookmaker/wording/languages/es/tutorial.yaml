tutorial.moves: Jugadas para los más difíciles
tutorial.moves-text: Cuando se agoten los números grandes, parte de tus marcas. Tras cada jugada, mira las líneas que cruzan las casillas nuevas.
tutorial.before: Antes
tutorial.after: Después
tutorial.slack: Cuenta las casillas que sobran
tutorial.slack-text: "4, un hueco y 3 ocupan 8 casillas, y sobran 2. Empuja los bloques a la izquierda y luego a la derecha: cada uno es seguro, salvo 2 casillas."
tutorial.edge: Empieza por un borde
tutorial.edge-text: Una marca tan cerca del borde es del primer bloque. El 4 empieza en la casilla 1 o en la 2, así que cubre la 4.
tutorial.reach: Tacha lo que queda lejos
tutorial.reach-text: El 3 tiene que cubrir la marca, así que llega como mucho a dos casillas por cada lado. El resto queda vacío.
tutorial.gap: Cierra los huecos pequeños
tutorial.gap-text: El 3 no cabe en ninguno de los dos huecos de la izquierda, así que quedan vacíos.
tutorial.split: Separa dos marcas
tutorial.split-text: Pintar la casilla del medio daría un bloque de 3, y no hay ninguno. Así que cada marca crece hacia el otro lado.
tutorial.whole: Cierra un bloque completo
tutorial.whole-text: "Ningún bloque pasa de 3, así que este está completo: tacha sus dos extremos. Es el último, y no le sigue nada."
tutorial.whose: Pregunta qué bloque es
tutorial.whose-text: Dos casillas son demasiadas para el 1, así que son del 4. Este no alcanza las dos últimas casillas.
tutorial.either: Cuando sirve cualquiera
tutorial.either-text: La marca puede ser del primer 2 o del segundo. En ambos casos empieza en la cruz y acaba a las dos casillas.
tutorial.crossing-colours: Compara los colores
tutorial.crossing-colours-text: Una casilla solo admite un color que su fila y su columna permitan allí. Si no comparten ninguno, queda vacía.
tutorial.trial: Prueba una casilla
tutorial.trial-text: "Si ninguna línea ayuda, marca suavemente una casilla, mejor cerca de una esquina, y sigue sus consecuencias. Si hay una contradicción, bórralo todo: lo cierto es lo contrario."
