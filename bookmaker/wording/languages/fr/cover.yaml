cover.levels: Du niveau {first} au niveau {last}
cover.tutorial: Une méthode pas à pas pour débuter
cover.hints: Des coups de pouce en cas de blocage
cover.answers: Toutes les solutions
cover.colour: Imprimé en couleurs
cover.large-print: Gros caractères
cover.levels-short: "{first} à {last}"
cover.one-sided: Imprimé au recto seul, pour les feutres
cover.pitch: Chaque grille cache une image. Suivez les nombres, coloriez les cases et regardez-la apparaître. Un peu de logique suffit.
