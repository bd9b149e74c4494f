tutorial.moves: Pour les grilles difficiles
tutorial.moves-text: Une fois les grands nombres épuisés, partez de vos marques. Après chaque coup, regardez les lignes qui croisent les nouvelles cases.
tutorial.before: Avant
tutorial.after: Après
tutorial.slack: Compter les cases en trop
tutorial.slack-text: "4, un espace et 3 font 8 cases : il en reste 2. Poussez les blocs à gauche, puis à droite : chacun est sûr, à 2 cases près."
tutorial.edge: Partir d’un bord
tutorial.edge-text: Une case si près du bord appartient au premier bloc. Le 4 commence à la case 1 ou 2, et couvre donc la case 4.
tutorial.reach: Barrer ce qui est hors de portée
tutorial.reach-text: Le 3 doit couvrir la case pleine, et va donc au plus à deux cases de chaque côté. Le reste est vide.
tutorial.gap: Fermer les petits espaces
tutorial.gap-text: "Le 3 ne tient dans aucun des deux petits espaces de gauche : ils sont donc vides."
tutorial.split: Séparer deux cases
tutorial.split-text: Remplir la case du milieu ferait un bloc de 3, et il n’y en a pas. Chaque bloc s’étend donc de l’autre côté.
tutorial.whole: Fermer un bloc complet
tutorial.whole-text: "Aucun bloc ne dépasse 3, celui-ci est donc complet : barrez ses deux bouts. C’est le dernier, rien ne le suit."
tutorial.whose: Chercher de quel bloc il s’agit
tutorial.whose-text: "Deux cases, c’est trop pour le 1 : elles appartiennent au 4, qui ne peut pas atteindre les deux dernières cases."
tutorial.either: Quand les deux blocs conviennent
tutorial.either-text: La case peut être au premier 2 ou au second. Dans les deux cas, il part de la croix et finit après deux cases.
tutorial.crossing-colours: Comparer les couleurs
tutorial.crossing-colours-text: Une case ne prend qu’une couleur que sa ligne et sa colonne permettent toutes deux à cet endroit. S’il n’y en a aucune, elle est vide.
tutorial.trial: Essayer une case
tutorial.trial-text: "Si aucune ligne n’aide, marquez légèrement une case, de préférence près d’un coin, et suivez-en les effets. En cas de contradiction, effacez tout : c’est le contraire qui est vrai."
