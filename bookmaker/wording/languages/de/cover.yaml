cover.levels: "{first} bis {last}"
cover.tutorial: Mit Anleitung Schritt für Schritt
cover.hints: Tipps, wenn es nicht weitergeht
cover.answers: Mit allen Lösungen
cover.colour: In Farbe gedruckt
cover.large-print: Großdruck
cover.levels-short: "{first} bis {last}"
cover.one-sided: Einseitig bedruckt, auch für Filzstifte
cover.pitch: In jedem Gitter steckt ein Bild. Den Zahlen folgen, Kästchen ausmalen und zusehen, wie es erscheint. Etwas Logik genügt.
