tutorial.moves: Züge für schwerere Rätsel
tutorial.moves-text: Sind die großen Zahlen verbraucht, arbeite von deinen Markierungen aus. Sieh dir nach jedem Zug die Reihen an, die die neuen Felder kreuzen.
tutorial.before: Vorher
tutorial.after: Nachher
tutorial.slack: Den Spielraum zählen
tutorial.slack-text: "4, eine Lücke und 3 brauchen 8 Felder, 2 bleiben übrig. Schiebe die Blöcke nach links, dann nach rechts: Bis auf 2 Felder ist jeder Block sicher."
tutorial.edge: Am Rand beginnen
tutorial.edge-text: Ein Feld so nah am Rand gehört zum ersten Block. Die 4 beginnt in Feld 1 oder 2 und deckt also Feld 4.
tutorial.reach: Unerreichbares streichen
tutorial.reach-text: Die 3 muss das volle Feld decken und reicht höchstens zwei Felder nach jeder Seite. Der Rest bleibt leer.
tutorial.gap: Kleine Lücken schließen
tutorial.gap-text: Die 3 passt in keine der beiden kleinen Lücken links, also bleiben sie leer.
tutorial.split: Zwei Felder trennen
tutorial.split-text: Mit dem Feld dazwischen entstünde eine 3, und die gibt es hier nicht. Also wächst jeder Block zur anderen Seite.
tutorial.whole: Einen ganzen Block abschließen
tutorial.whole-text: "Kein Block ist länger als 3, dieser ist also fertig: Kreuze beide Enden an. Er ist der letzte, danach kommt nichts mehr."
tutorial.whose: Fragen, welcher Block es ist
tutorial.whose-text: Zwei Felder sind zu viel für die 1, also gehören sie zur 4. Die reicht nicht bis zu den letzten zwei Feldern.
tutorial.either: Wenn beide Blöcke passen
tutorial.either-text: Das Feld kann zur ersten oder zur zweiten 2 gehören. In jedem Fall beginnt sie am Kreuz und endet nach zwei Feldern.
tutorial.crossing-colours: Die Farben vergleichen
tutorial.crossing-colours-text: Ein Feld kann nur eine Farbe haben, die seine Zeile und auch seine Spalte dort erlauben. Gibt es keine, bleibt es leer.
tutorial.trial: Ein Feld ausprobieren
tutorial.trial-text: "Hilft keine Reihe weiter, markiere zart ein Feld, am besten nahe einer Ecke, und verfolge, was daraus folgt. Kommt es zum Widerspruch, radiere alles aus: Das Gegenteil stimmt."
