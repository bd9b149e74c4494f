cover.levels: Del nivel {first} al {last}
cover.tutorial: Instrucciones paso a paso para empezar
cover.hints: Pistas por si te atascas
cover.answers: Con todas las soluciones
cover.colour: Impreso en color
cover.large-print: Letra grande
cover.levels-short: De {first} a {last}
cover.one-sided: Impreso por una cara, para rotuladores
cover.pitch: Cada cuadrícula esconde un dibujo. Sigue los números, rellena las casillas y míralo aparecer. Solo necesitas un poco de lógica.
