# French, model-translated from en.ftl, which has the notes for translators.

language = Français

## Small words

on = activé
off = désactivé
seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
local-time = { $weekday ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
} { $hour } ({ $zone })
computer = Ordinateur ({ $level })
former-player = quelqu'un qui ne joue plus
whoever-accepts = la personne qui accepte
board-place = { $board ->
    [1] en haut à gauche
    [2] en haut au milieu
    [3] en haut à droite
    [4] au milieu à gauche
    [5] au centre
    [6] au milieu à droite
    [7] en bas à gauche
    [8] en bas au milieu
   *[9] en bas à droite
}
cell-on-board = { $number } (grille { board-place }, case { $cell })

level-easy = facile
level-medium = moyen
level-hard = difficile
level-perfect = parfait
level-adaptive = adaptatif
controls-buttons = Boutons
controls-reactions = Réactions
pace-live = en direct (quelques minutes par coup)
pace-slow = lente (un jour par coup)
first-random = au hasard
first-me = moi
first-opponent = mon adversaire
format-arena = Arène
format-knockout = Élimination directe
period-ratings = cotes
period-month = ce mois-ci
period-last-month = le mois dernier
layout-phone = téléphone (1 2 3 en haut)
layout-numpad = pavé numérique (7 8 9 en haut)

variant-classic = Classique
variant-misere = Misère
variant-vanishing = Éphémère
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Ultimate
rules-classic = Aligne trois pions pour gagner.
rules-misere = Si tu alignes trois pions, tu perds !
rules-vanishing = Aligne trois pions pour gagner, mais ton quatrième pion fait disparaître le plus ancien.
rules-4x4 = Aligne quatre pions pour gagner.
rules-5x5 = Aligne quatre pions pour gagner.
rules-ultimate = Gagne trois petites grilles alignées. Ta case envoie l'adversaire dans la grille du même numéro.

## Buttons

button-accept = Accepter
button-decline = Refuser
button-resign = Abandonner
button-yes-resign = Oui, abandonner
button-offer-draw = Proposer le nul
button-accept-draw = Accepter le nul
button-rematch = Revanche
button-review = Analyser
button-hint = Indice
button-undo = Annuler
button-board = Grille { $board }
button-other-board = Autre grille
button-solo = Défier l'ordi
button-find-game = Trouver une partie
button-challenge-friend = Défier un ami
button-my-games = Mes parties
button-leaderboard = Classement
button-change-game = Changer de jeu
button-how-to-play = Comment jouer
button-words = Mode lecteur d'écran
button-turn-on = Activer { $name }
button-turn-off = Couper { $name }
button-start = Début
button-previous = Précédent
button-next = Suivant
button-end = Fin
button-key-move = Coup clé
button-other-side = Autre camp
button-try-again = Réessayer
button-show-me = Montre-moi
button-next-level = Niveau suivant
button-next-lesson = Leçon suivante
button-lessons = Les leçons
button-puzzle = Énigme du jour
button-share = Partager
button-join = Participer
button-leave = Quitter
button-start-now = Commencer
button-cancel = Annuler
button-yes-cancel = Oui, annuler
button-skip-week = Sauter la semaine
button-yes-leave = Oui, quitter
button-lift-ban = Lever l'exclusion
button-standings = Classement
button-use-role = Utiliser ce rôle
button-forget = Effacer mes données
button-reset = Tout effacer

## The home card

home =
    ❌⭕ **Morpion**
    Joue contre quelqu'un d'ici, ou contre l'ordinateur. Un clic, et c'est parti !
whom = Contre qui veux-tu jouer ? Ce sera une partie **{ $variant }**, { $pace }.
whom-pick = Choisis quelqu'un
change-game = **Ton jeu habituel.** Lance-le avec les boutons ci-dessous ou ceux du menu principal, sur tous les serveurs.
choice-pace = Partie à deux : { $pace }
how-to-play =
    {"**"}Comment jouer**
    À ton tour, pose ton pion sur une case libre. Une ligne peut être horizontale, verticale ou diagonale. Appuie sur **Changer de jeu** dans le menu principal pour choisir un de ces jeux :
example-classic = X a gagné, avec 1, 5 et 9.
example-misere = X a perdu en remplissant la ligne du haut.
example-vanishing = X a trois pions, donc le plus ancien, en 1, s'efface.
example-4x4 = X a gagné, d'un coin à l'autre.
example-5x5 = X a gagné, avec quatre pions sur la ligne du milieu.
example-ultimate = X a gagné la grille du centre. O vient de jouer une case en bas à droite, donc X doit jouer dans la grille en bas à droite.
help =
    {"**"}Commandes**, si tu préfères écrire
    `/ttt help` pour voir le menu principal
    `/ttt play` pour défier quelqu'un, ou tout le monde, à ta façon
    `/ttt solo` pour affronter l'ordinateur, avec `/ttt hint` et `/ttt undo`
    `/ttt together` pour jouer à deux sur un seul téléphone
    `/ttt move` pour jouer une case, et `/ttt board` pour ramener ta grille en bas
    `/ttt draw` pour proposer le nul, et `/ttt resign` pour quitter ta partie
    `/ttt tournament` pour organiser un tournoi
    `/ttt learn`, `/ttt puzzle`, `/ttt games` et `/ttt leaderboard` font la même chose que leurs boutons
    `/ttt profile`, `/ttt history`, `/ttt preferences` et `/ttt forget-me` pour ce qui te concerne

## Challenges

challenge = { $guest }, { $host } te défie au morpion !
challenge-open = { $host } veut jouer au morpion. Qui relève le défi ?
challenge-rematch = { $guest }, { $host } te propose une revanche !
challenge-expires = Ce défi expire { $when }.
challenges-met = Vous avez eu la même idée, alors c'est parti ! { $link }
waiting = Je te mentionnerai dès que quelqu'un acceptera. En attendant, tu peux jouer contre l'ordinateur.
waiting-others = Ces personnes attendent aussi une partie :
terms-first-random = Premier coup : tiré au sort
terms-first = Premier coup : { $player }
terms-match = Un duel en { $games } parties au plus : on commence à tour de rôle
terms-mark = { $player } joue avec { $mark }
terms-time = Temps par coup : { $time }
terms-reactions = On joue avec les réactions numérotées
terms-numpad = Cases numérotées comme sur un pavé numérique, 7 8 9 en haut
note-no-reactions-in-variant = Les réactions ne marchent qu'en Classique et en Misère, alors on joue avec les boutons.
note-no-reactions-here = Je ne vois pas les réactions ici, alors on joue avec les boutons.
note-reactions-failed = On joue avec les boutons, car je ne peux pas réagir ici. Il me faut les permissions Ajouter des réactions et Voir les anciens messages.
note-no-reactions-in-private = Il n'y a pas de réactions sur une grille privée, alors on joue avec les boutons.
note-no-slow-pace-here = Pour les parties lentes, je dois être sur le serveur, donc celle-ci se joue en direct.

## The board

players-together = { $player } joue avec quelqu'un sur le même écran : { $x } et { $o }, chacun son tour.
score = Score : { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , et { $draws } match nul
   *[other] , et { $draws } matchs nuls
}
last-move = Dernier coup : { $mark } en { $cell }.
boards-won = { $fill } Grilles gagnées par { $mark } : { $boards }
fading = { $face } en { $cell } est un pion { $mark } qui s'efface : il disparaîtra quand son camp rejouera.
play-on-board = Joue dans la grille { $board }.
choose-board = Joue où tu veux : choisis une grille, puis une case.
how-to-react = Réagis avec le numéro d'une case pour y jouer. Retirer ta réaction revient à appuyer dessus.
reaction-too-early = ✋ { $player }, ce n'est pas encore ton tour. Quand ce sera à toi, appuie de nouveau sur { $cell }.
reaction-taken = ✋ { $player }, la case { $cell } est prise. Choisis une case libre.
draw-offered = 🤝 { $player } propose le match nul. Accepte, ou continue à jouer pour refuser.
deadline = Fin du chrono { $when }.
turn = **À toi de jouer :** { $player } { $mark }
turn-computer = En pleine réflexion : { $player } { $mark }
board-moved = Cette partie continue dans un message plus récent : { $link }
board-renewed = Cette grille avait des boutons d'une ancienne version. Elle en a de nouveaux : appuie encore une fois.
posted-below = Voilà ! C'est juste en dessous.

start = 🎲 { $starter } commence avec { $mark }, contre { $other }. Bonne partie ! { $link }
reminder = ⏰ { $player }, c'est à toi ! Fin du chrono { $when }. { $link }
opponent-moved = { $player }, { $mark } a joué en { $cell }.
tune = 🎵 Belle partie !

## A board in words, for screen readers

position-top-row = La ligne du haut porte les numéros { $cells }.
position-marks = { $mark } occupe { $cells }.
position-free = Cases libres : { $cells }.
position-empty = Pas encore de pion.
position-fading = Le pion { $mark } en { $cell } disparaîtra quand son camp rejouera.
position-board = Grille { $board }.
position-board-in-play = La grille { $board } est en jeu.
position-won = Gagnée par { $mark }.
position-full = Pleine, sans gagnant.

## Endings

line = { $mark } a fait une ligne : { $cells }.
line-of-boards = { $mark } a gagné trois grilles alignées : { $cells }.
congratulations = 🎉 **Bravo**, { $player }, tu as gagné !
computer-wins = L'ordinateur gagne cette fois. Appuie sur Analyser pour voir comment tu pouvais l'en empêcher !
draw = 🤝 **Match nul !** Bien joué à vous deux.
draw-dead = Plus personne ne peut faire de ligne.
draw-agreed = Les deux camps ont décidé d'en rester là.
resigned = { $player } a abandonné.
timed-out = { $player } n'a pas joué à temps.
called-off-declined = { $guest } a refusé le défi lancé par { $host }. Une autre fois, peut-être !
called-off-withdrawn = { $host } a retiré son défi.
called-off-expired = Le défi lancé par { $host } a expiré.
called-off-left = Partie annulée, sans résultat : quelqu'un l'a quittée avant que les deux camps aient joué.
called-off-no-move = Partie annulée, sans résultat : le temps s'est écoulé avant que les deux camps aient joué.
called-off-idle = Partie annulée, sans résultat, après un jour sans aucun coup.
called-off-replaced = Partie annulée, sans résultat, pour faire place à une nouvelle.
called-off-admin = Partie annulée par un admin, sans résultat.
called-off-unreachable = Partie annulée, sans résultat, car je n'ai pas pu l'afficher ici.
ratings = Cote : { $host } · { $guest }
rating-settling = { $change }, pas encore stable
unrated-outside-server = Partie non classée : il n'y a de cotes que sur les serveurs que j'ai rejoints.
unrated-starter-chosen = Partie non classée : on a choisi qui commençait.
unrated-daily-limit = Partie non classée : vous avez déjà joué ensemble vos { $limit } parties classées du jour.
unrated-tie-break = Partie non classée : elle servait à vous départager.
unrated-erased = Partie non classée : après avoir effacé ses données, on n'a pas de partie classée pendant un jour.
unrated-forfeit = Ça compte comme une victoire dans le tournoi. Partie ni classée ni enregistrée : elle s'est arrêtée avant que les deux camps aient joué.
unrated-computer = Partie non classée : c'était contre l'ordinateur.
unrated-helped = Partie non classée : c'était contre l'ordinateur, et tu as eu un indice ou annulé un coup.
unrated-retry = Partie ni classée ni enregistrée : c'était un deuxième essai.
unrated-together = Partie ni classée ni enregistrée : elle s'est jouée sur un seul compte.

## Matches and tournaments

match-game = **Partie { $number }** d'un duel en { $games } parties
match-goes-on = La partie suivante est juste en dessous.
match-won = 🏆 { $player } remporte le duel !
match-drawn = Le duel se termine à égalité.
match-called-off = Le duel s'arrête là.
match-left = { $player } a quitté le duel.
tournament-game = **Partie { $number } sur { $games }** du tournoi dans { $hall }
tie-break-game = **Départage { $number } sur { $games }** du tournoi dans { $hall }
pairing-next = Si tu as une autre partie à jouer, je te préviendrai. Le classement est dans { $hall }.
pairing-withdrawn = { $player } ne joue plus pour l'instant, et peut revenir avec **Participer** dans { $hall } tant que dure l'arène.
pairing-out = { $player } ne fait plus partie du tournoi. Le classement est dans { $hall }.
pairing-level = Toujours à égalité, donc la meilleure tête de série l'emporte : { $player }.
table = Table { $number }

tournament = 🏆 **Tournoi : { $format }** · { $variant }
tournament-starts = Début { $when } : { $time }
terms-arena = Pendant { $time }, joue deux parties contre chaque nouvel adversaire. Une victoire vaut 2 points, un match nul 1 point.
terms-knockout = Joue deux parties contre chaque adversaire. Gagne pour passer au tour suivant !
terms-prize = À gagner : { $role }
terms-weekly = Chaque semaine
tournament-entries = { $count ->
    [0] Il n'y a encore personne. Appuie sur **Participer** pour jouer !
   *[other] **Inscriptions ({ $count } sur { $most }) :** { $names }
}
tournament-call = Ça commence { $when } ! Envie de jouer aussi ? Appuie sur **Participer** ici : { $link }
started-without = { $players } : ce tournoi a commencé sans les personnes qui jouent déjà dans un autre. { $link }
join-later = Une fois l'autre tournoi fini ou quitté, il suffit d'appuyer sur **Participer** dans celui-ci.
dropped-gone = Hors tournoi, pour avoir quitté le serveur : { $names }
dropped-busy = Hors tournoi, car déjà dans un autre : { $names }
arena-running = C'est parti, et tu peux encore participer ! Le tournoi se termine { $when }.
arena-playing-out = Le temps est écoulé ! Les dernières parties se terminent.
knockout-running = C'est parti !
round = { $left ->
    [1] Finale
    [2] Demi-finale
    [3] Quart de finale
    [4] Huitième de finale
   *[other] Tableau de { $players }
}
waits = { $player } attend son adversaire
withdrawn = ne joue plus
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
no-more-tables = Je n'ai pas pu créer ou utiliser de fils, alors les prochaines parties se jouent dans ce salon. Un admin peut voir pourquoi avec `/ttt-admin check`.
finish-won = **Classement final**
finish-unplayed = Le tournoi se termine sans vainqueur. Pour gagner, il faut être en tête et avoir joué un coup.
finish-abandoned = Le tournoi se termine sans vainqueur, car il ne restait plus personne.
finish-too-few = Le tournoi se termine sans vainqueur, car il n'y avait pas assez de monde.
finish-missed = Le tournoi n'a pas eu lieu : Discord ou moi étions indisponibles à l'heure du début, et pendant plus de dix minutes.
finish-skipped = Pas de tournoi cette semaine.
finish-cancelled = Le tournoi a été annulé : il n'y a pas de vainqueur.
finish-unreachable = Le tournoi se termine sans vainqueur, car je n'ai pas pu afficher ses parties ici.
series-goes-on = Il revient chaque semaine, et le prochain est en dessous.
series-ends = Il ne reviendra pas la semaine prochaine. `/ttt tournament` en lance un nouveau.
decided-wins = À égalité de points, le nombre de victoires départage.
decided-games-between = À égalité de points et de victoires, les confrontations directes départagent.
decided-moved = Il faut avoir joué un coup pour prendre la première place.
decided-level-final = Finale à égalité : la meilleure tête de série l'emporte. L'ordre des têtes de série dépend de la cote, puis de l'ordre d'inscription.
decided-round = C'est le tour atteint qui compte d'abord, quels que soient les points.
decided-seed = À égalité de points au même tour, la meilleure tête de série passe devant.
decided-earlier = À égalité de points et de victoires, la première personne à les avoir obtenus passe devant.
tournament-congratulations = 🎉 **Bravo**, { $player }, tu as gagné le tournoi !
tournament-shared = 🎉 **Bravo**, { $players }, vous avez gagné le tournoi ensemble !
tournament-thanks = Merci à tout le monde d'avoir joué. Le classement : { $link }
tournament-moved = Ce tournoi continue dans un message plus récent : { $link }
prize-not-given = Je n'ai pas pu remettre la récompense. { $why }
joined = C'est noté ! Le tournoi commence { $when }, et je te mentionnerai quand ta grille sera prête.
joined-early = C'est noté ! Le tournoi commence { $when }. Je te mentionnerai dix minutes avant, puis quand ta grille sera prête.
joined-late = C'est noté ! Je te mentionnerai dès que tu auras un adversaire.
left = Tu as quitté le tournoi.
started = Ça commence !
cancelled = Le tournoi est annulé.
skipped = On saute cette semaine. Je publie tout de suite le prochain tournoi.
confirm-cancel = Annuler ce tournoi ? Il se terminera sans vainqueur, et c'est définitif.
confirm-cancel-weekly = **Sauter la semaine** arrête seulement ce tournoi, sans vainqueur. **Oui, annuler** l'arrête aussi pour toutes les semaines à venir.
confirm-leave = Quitter ce tournoi à élimination directe ? Ton adversaire se qualifie, et tu ne pourras pas revenir.
weekly-by-utc = Ce serveur n'a pas de fuseau horaire, alors le tournoi se répète en UTC et se décalera d'une heure au changement d'heure. Pour garder son horaire, annule-le, choisis un `timezone` dans `/ttt-admin settings`, puis recrée-le.
suggest-wait = dans { $time }
suggest-start = Tape un délai ou une heure d'ici 31 jours, comme 20m, 1h 30m ou fri 20:00
suggest-zone = Ajoute ton fuseau horaire, comme Europe/Berlin, ou choisis-en un ci-dessous
suggest-duration = Tape une durée de { $least } à { $most }, comme 90s ou 5m
no-threads-here = Ce type de salon n'a pas de fils, alors les parties se joueront ici même.
no-threads-allowed = Les parties se joueront dans ce salon, car il me manque ici **Créer des fils publics** ou **Envoyer des messages dans les fils**. Avec ces deux permissions, chaque paire aura son fil au prochain tournoi.
unfit-special = Choisis un rôle ordinaire : ni celui de tout le monde, ni celui d'une appli, ni un rôle supprimé.
unfit-powerful = Le rôle du vainqueur doit être un simple badge : aucune permission de plus que tout le monde, et aucune accordée par un salon.
unfit-beyond-asker = Tu ne peux choisir qu'un rôle que tu pourrais donner toi-même : il te faut **Gérer les rôles**, et un rôle placé au-dessus de celui-là.
unfit-beyond-bot = Il me faut **Gérer les rôles**, et mon rôle doit être au-dessus de celui-là dans la liste du serveur.

## Months, and the results channel

month = 🏆 **Points du mois { $month } : { $variant }** · page { $page }
all-variants = Toutes les variantes
month-empty = Aucune partie classée pour ce mois.
month-rules = En partie classée, une victoire vaut 2 points et un match nul 1 point. Seules les { $games } premières parties entre deux mêmes personnes comptent, et il faut { $rivals } adversaires différents pour gagner.
month-ties = À égalité de points, on regarde le nombre de victoires, puis qui a atteint ce total en premier.
opponents = { $count ->
    [one] { $count } adversaire
   *[other] { $count } adversaires
}
month-over = 🏆 **Le podium du mois { $month }**
month-champion = 👑 { $player } remporte le titre du mois !
month-no-champion = Personne ne remporte le titre : il fallait affronter { $rivals } adversaires différents.
result-won = **{ $winner }** a battu { $loser }
result-drawn = { $one } et { $other } ont fait match nul
result-stopped = { $one } et { $other } ont arrêté avant la fin
result-match = duel, { $left } – { $right }
result-timed-out = { $player } n'a pas joué à temps
result-left = { $player } a quitté le duel
result-tournament = **{ $winner }** a gagné, sur { $players } participants
result-shared = **{ $winners }** se partagent la première place, sur { $players } participants

## Private answers

confirm-resign = Abandonner cette partie ? Ça compte comme une défaite.
confirm-resign-unrecorded = Abandonner cette partie ? L'autre camp gagne, et rien n'est enregistré.
confirm-call-off = Quitter cette partie ? Elle vient de commencer, donc elle sera annulée, sans résultat.
confirm-forfeit = Abandonner cette partie ? Si tu pars avant que vous ayez joué un coup chacun, ton adversaire la gagne et tu ne fais plus partie du tournoi.
confirm-leave-match = Quitter cette partie ? Si tu pars avant que vous ayez joué un coup chacun, tu perds tout le duel.
which-game = De quelle partie parles-tu ?
which-tournament = dans le tournoi de { $hall }
which-private = visible par toi uniquement
board-at-table = Ta partie se joue à cette table : { $table }
done-move = Tu as joué en { $cell }. { $link }
done-reply = L'ordinateur a joué en { $cell }.
done-won = Tu as gagné ! 🎉
done-drawn = Match nul !
done-lost = Tu as perdu cette fois. Bonne chance pour la prochaine !
done-undo = Ton coup est annulé. { $link }
done-resign = Tu as abandonné. Tu auras plus de chance la prochaine fois !
done-call-off = C'est annulé, sans résultat.
done-forfeit = Tu as abandonné avant que les deux camps aient joué, donc tu ne fais plus partie du tournoi.
done-leave-match = Tu as quitté le duel, donc ton adversaire le remporte.
done-offer-draw = Tu as proposé le match nul. { $link }
done-accept-draw = Tu as accepté le match nul. { $link }
games = **Tes parties**
games-none = Tu n'as ni partie ni défi ici. Envie de jouer ?
games-your-turn = **À toi de jouer**
games-challenged = **Te lance un défi**
games-their-turn = À ton adversaire de jouer
games-challenging = Pas encore accepté

## The coach

hint = Essaie la case { $cell }. { $reason }
hint-lost = Aïe, c'est difficile : si l'ordinateur ne se trompe pas, il va gagner. Ça arrive à tout le monde !
hint-mistake = L'erreur, c'était au coup { $ply }, quand tu as joué en { $cell }.
hint-undo = Tu peux revenir en arrière avec « Annuler », ou continuer à jouer.
hint-again = Demande encore un indice, et je te montre.
idea-wins = Tu peux gagner tout de suite ! Tu vois où ?
idea-blocks = Attention : l'ordinateur peut gagner au prochain coup. Tu vois où ?
idea-only-move = Il ne reste qu'une case où jouer. Tu la vois ?
idea-two-threats = Il y a un coup qui te donne deux façons de gagner. Tu le vois ?
idea-leads-to-win = Tu peux gagner, même si l'ordinateur joue très bien ! Par quel coup faut-il commencer ?
idea-takes-board = Tu peux gagner une petite grille. Tu vois où ?
idea-saves-board = L'ordinateur a presque gagné une petite grille. Peux-tu le bloquer ?
idea-stops-fork = L'ordinateur veut avoir deux façons de gagner. Comment l'en empêcher ?
idea-threatens = Où jouer pour qu'il ne te manque plus qu'un coup pour gagner ?
idea-avoids-line = Attention : si tu fais une ligne, tu perds. Quelles cases faut-il éviter ?
idea-most-lines = Avec quelle case libre peux-tu encore faire le plus de lignes ?
idea-spoils-line = L'ordinateur a commencé une ligne. Peux-tu lui barrer la route ?
idea-sends-well = Ta case envoie l'ordinateur dans une petite grille. Trouves-en une où il ne peut pas encore gagner.
idea-only-safe = Ici, un seul coup est sans danger. Pour chaque case, imagine ce que l'ordinateur ferait après.
idea-safe = Personne n'a d'avance. Choisis une case, et imagine ce que l'ordinateur ferait après.
idea-holds-out = Cherche le coup qui fait durer la partie le plus longtemps.
idea-promising = Avant de jouer, regarde dans quelle grille ta case envoie l'ordinateur.
reason-wins = Ce coup te fait gagner la partie !
reason-blocks = Ce coup bloque la ligne de { $them }.
reason-only-move = C'est la seule case où jouer.
reason-two-threats = Ce coup te donne deux façons de gagner, et { $them } ne peut en bloquer qu'une.
reason-leads-to-win = Avec ce coup, tu peux gagner, et { $them } ne peut pas t'en empêcher.
reason-takes-board = Ce coup te fait gagner cette petite grille.
reason-saves-board = Ce coup bloque { $them } dans cette petite grille.
reason-stops-fork = Ce coup empêche { $them } d'avoir deux façons de gagner.
reason-threatens = Comme ça, il ne te manque plus qu'un coup pour gagner.
reason-avoids-line = Avec ce coup, tu ne fais pas de ligne.
reason-most-lines = Aucune autre case libre ne te permet de faire plus de lignes.
reason-spoils-line = Ce coup barre la route à { $them }, qui a commencé une ligne.
reason-sends-well = Ce coup envoie { $them } dans une grille où { $them } ne peut pas encore gagner.
reason-only-safe = C'est le seul coup sans danger : si tu joues ailleurs, { $them } peut gagner.
reason-safe = C'est un coup sans danger : tu peux encore faire match nul.
reason-holds-out = C'est le coup qui fait durer la partie le plus longtemps.
reason-promising = On dirait que c'est le meilleur coup.

review-side = Tu as les { $you }.
review-start = La grille avant le premier coup.
review-step = Coup { $ply } sur { $plies } : { $mark } en { $cell }.
point-missed-win = Tu as joué en { $cell }, mais en { $better }, tu gagnais tout de suite !
point-missed-block = { $them } allait gagner en { $dangers }, et tu ne l'as pas bloqué.
point-made-line = En jouant en { $cell }, tu as fait une ligne. Et ici, faire une ligne, c'est perdre.
point-missed-fork = Ici, tu pouvais avoir deux façons de gagner.
point-gave-away = Jouer en { $cell } était une erreur.
point-lost-sooner = { $them } était déjà en train de gagner, et tu l'as aidé en jouant en { $cell }.
point-doubtful = Je crois que jouer en { $cell } était une erreur.
point-gave-choice = Je crois que jouer en { $cell } était une erreur : tu as laissé { $them } choisir sa grille.
point-forked = Voilà pourquoi tu as perdu : { $them } avait deux façons de gagner, en { $dangers }. Tu ne pouvais en bloquer qu'une.
point-beaten = Voilà pourquoi tu as perdu : { $them } allait gagner en { $dangers }, et rien ne pouvait l'en empêcher.
point-cornered = Voilà pourquoi tu as perdu : toutes les cases libres t'obligeaient à faire une ligne.
would-win = Il valait mieux jouer en { $better } : là, tu peux gagner, et { $them } ne peut pas t'en empêcher.
would-draw = Il valait mieux jouer en { $better } : là, tu peux encore faire match nul.
would-lose = Il valait mieux essayer la case { $better }, même si { $them } pouvait encore gagner.
would-maybe = Je crois qu'il valait mieux jouer en { $better }.
review-praise = Ton meilleur coup, c'est le coup { $ply }, quand tu as joué en { $cell }. { $reason }
review-faultless = Tu n'as fait aucune erreur. Bien joué !
review-no-fault-found = Je n'ai pas trouvé de grosse erreur dans tes coups.
review-lost-from-start = Tu as fait tout ce qui était possible ! { $them } a commencé, et à ce jeu, celui qui commence peut toujours gagner.
review-stopped-early = Cette partie s'est arrêtée avant la fin, et je n'ai pas d'erreur à te montrer.
review-key-moves = Coups clés : { $plies }
review-proven = J'ai vérifié tous les coups, alors j'en suis sûr : c'est prouvé.
review-estimate = C'est ce que je pense, mais je peux me tromper.
review-empty = Aucun coup n'a été joué dans cette partie.
chart-chances = Tes chances (à peu près)
chart-chances-line = Plus c'est haut, mieux c'est

punishment-wins = Après ça, { $them } joue en { $reply } et gagne.
punishment-forks = Après ça, { $them } joue en { $reply } et a deux façons de gagner.
punishment-traps = Après ça, { $them } joue en { $reply }, et { $other } ne peut plus l'empêcher de gagner au prochain coup.
punishment-outlasts = Après ça, { $them } joue en { $reply }, et peut gagner juste après sur la case où le pion { $other } va disparaître.
punishment-corners = Après ça, { $them } joue en { $reply }, et il ne reste à { $other } que des cases qui font une ligne.
punishment-takes-board = Après ça, { $them } joue en { $reply } et gagne une petite grille.
punishment-blocks-and-threatens = Après ça, { $them } bloque en { $reply } et n'a plus qu'un coup à jouer pour gagner.
punishment-blocks = Après ça, { $them } bloque en { $reply }.
punishment-threatens = Après ça, { $them } joue en { $reply } et n'a plus qu'un coup à jouer pour gagner.
punishment-saves-board = Après ça, { $them } joue en { $reply } et bloque { $other } dans cette petite grille.
punishment-threatens-board = Après ça, { $them } joue en { $reply } et a presque gagné cette petite grille.
punishment-sends = Après ça, { $them } joue en { $reply } et envoie { $other } dans la grille { $board }.
punishment-frees = Après ça, { $them } joue en { $reply }, et { $other } peut choisir sa grille.
punishment-plays = Après ça, { $them } joue en { $reply }.
punishment-makes-line = Après ça, { $them } doit jouer en { $reply }. Ça fait une ligne, alors { $other } gagne.
outlook-fork = Tu dois bloquer, et ensuite { $them } a deux façons de gagner.
outlook-loss = { $moves ->
    [one] Ensuite, { $them } peut gagner en { $moves } coup, même si tu joues très bien.
   *[other] Ensuite, { $them } peut gagner en { $moves } coups, même si tu joues très bien.
}
outlook-own-line = Ensuite, { $them } peut continuer jusqu'à t'obliger à faire une ligne.
outlook-late-loss = Ensuite, { $them } peut gagner, même si tu joues très bien.
outlook-no-win = Maintenant, { $them } peut t'empêcher de gagner.
outlook-slower-win = Tu peux encore gagner, mais ce sera plus long.
outlook-lost-board = Je crois que { $them } pourra bientôt gagner une petite grille.
outlook-free-choice = Je crois que tu devras bientôt laisser { $them } choisir sa grille.
outlook-harder = Je crois que la partie devient plus difficile pour toi.
show-start = Regardons ce qui peut se passer après ce coup.
show-step = Ce qui peut se passer : étape { $step } sur { $steps }

rung = Échelle : barreau { $number } sur { $count }
rung-up = Tu grimpes au barreau { $number } sur { $count } !
rung-next = Tu joueras ta prochaine partie au barreau { $number } sur { $count }.
rung-draws = Trois matchs nuls de suite, sans aide, te font aussi grimper à l'échelle.

lessons = Leçons
lessons-about = Chaque leçon t'apprend une astuce. Réussis { $count } fois de suite pour gagner son étoile !
lessons-done = Tu as toutes les étoiles ! Maintenant, joue contre l'ordinateur et grimpe le plus haut possible à son échelle.
lesson = Leçon { $number } : { $name }
lesson-win = Gagner
lesson-block = Bloquer
lesson-win-first = Gagner plutôt que bloquer
lesson-fork = Faire une fourchette
lesson-stop-fork = Empêcher une fourchette
lesson-first-move = Ton premier coup
lesson-small-board = Les petites grilles, en Ultimate
lesson-sending = Où envoyer l'autre, en Ultimate
lesson-closed-board = Les grilles finies, en Ultimate
lesson-big-line = La grande ligne, en Ultimate
lesson-whole-rule = Aligne trois pions pour gagner une petite grille, et trois petites grilles pour gagner la partie. Ta case envoie ton adversaire dans la grille qui est à la même place. Si elle est déjà gagnée ou pleine, ton adversaire peut choisir sa grille.
your-move = Tu as les { $you }, et c'est à toi de jouer.
goal-win = Aligne trois pions pour gagner !
goal-block = { $them } va aligner trois pions. Bloque sa ligne !
goal-win-first = Vous avez chacun deux pions alignés. Vaut-il mieux bloquer, ou gagner ?
goal-fork = Une fourchette, c'est deux façons de gagner en même temps. Fais-en une !
goal-stop-fork = { $them } prépare une fourchette : deux façons de gagner en même temps. Ne te laisse pas faire ! Parfois, ça aide d'obliger { $them } à te bloquer.
goal-first-move = { $them } a commencé. Trouve un coup sans danger : le milieu s'il est libre, sinon un coin.
goal-small-board = Gagne la petite grille où tu dois jouer !
goal-sending = Une case en haut à gauche envoie { $them } dans la grille en haut à gauche, et c'est pareil pour les autres. Envoie { $them } là où { $them } ne peut pas encore gagner.
goal-closed-board = Si tu envoies { $them } dans une grille déjà gagnée ou pleine, { $them } peut choisir sa grille. Envoie { $them } ailleurs !
goal-big-line = Tu peux choisir ta grille. Gagne celle qui te manque pour aligner trois petites grilles !
lesson-right = Oui, c'est ça !
lesson-wrong = Pas tout à fait. Tu as joué en { $cell }. { $punishment } Il fallait jouer en { $right }, par exemple.
lesson-run = Bonnes réponses de suite : { $run } sur { $count }
lesson-star = { $count } de suite : tu as gagné une étoile !
punishment-ends = Après ça, la partie est finie.

practice = Entraînement
practice-run = { $count ->
    [one] Réussis encore une énigme sans indice, et tu en auras de plus difficiles, en { $moves } coups.
   *[other] Réussis encore { $count } énigmes sans indice, et tu en auras de plus difficiles, en { $moves } coups.
}
practice-hardest = Tu en es à mes énigmes les plus difficiles !

puzzle = Énigme du jour ({ $day })
puzzle-goal = { $moves ->
    [one] Gagne en un seul coup !
   *[other] Gagne en { $moves } coups, même si { $them } joue très bien.
}
puzzle-goal-misere = { $moves ->
    [one] Oblige { $them } à faire une ligne au prochain coup !
   *[other] Tu as { $moves } coups pour obliger { $them } à faire une ligne.
}
puzzle-right = Bien joué ! { $them } répond en { $reply }.
puzzle-slower = Bien vu : en { $cell }, tu gagnes aussi ! Mais on peut aller plus vite, alors j'ai annulé ton coup. Ça ne compte pas comme une erreur.
puzzle-wrong = La case { $cell } ne te fait pas gagner. { $punishment }
puzzle-tries = { $count ->
    [one] J'ai annulé ton coup. Il te reste { $count } essai.
   *[other] J'ai annulé ton coup. Il te reste { $count } essais.
}
puzzle-tries-left = { $count ->
    [one] Il te reste { $count } essai.
   *[other] Il te reste { $count } essais.
}
puzzle-solved = Tu as trouvé ! Bravo.
puzzle-streak = { $days ->
    [one] Ta série : { $days } jour.
   *[other] Ta série : { $days } jours.
}
puzzle-failed = C'était ton dernier essai. Voici la solution : { $solution }.
puzzle-next = La prochaine énigme arrive { $when }.
puzzle-ready = Une nouvelle énigme t'attend déjà !

## The coach, in Discord alone

exercise-stopped = Cet exercice s'est arrêté. Tu en veux un autre ?
practice-about = Dans **Entraînement**, il y a autant d'énigmes que tu veux, pour ton jeu habituel : { $variant }.
next-level = Tu peux passer au niveau suivant !
share-solved = 🧩 { $player } a résolu l'énigme du { $day } (essai { $number } sur { $tries }) ! { $days ->
    [one] Série : { $days } jour.
   *[other] Série : { $days } jours.
}
share-failed = 🧩 { $player } a utilisé ses { $tries } essais pour l'énigme du { $day }. Et toi, vas-tu trouver ?
puzzle-posted = 🧩 **Énigme du jour ({ $day })** · { $variant } : gagne en { $moves } coups. Personne d'autre ne voit ta grille.
puzzle-sharers = L'énigme d'hier a été partagée par : { $names }

## Refusals

refused-no-such-cell = Cette case n'existe pas. Choisis un nombre de 1 à { $cells }.
refused-no-such-cell-ultimate = Cette case n'existe pas. Donne deux chiffres, la grille puis la case, comme 53.
refused-taken = Cette case est prise. Choisis-en une libre.
refused-wrong-board = Tu ne peux pas jouer dans cette grille pour l'instant. Tu peux choisir : { $boards }.
refused-only-against-computer = Tu peux demander un indice ou annuler un coup seulement quand tu joues contre l'ordinateur.
refused-nothing-to-undo = Tu n'as pas encore joué, donc il n'y a rien à annuler.
refused-no-help-in-exercise = Dans les leçons et les énigmes, on ne peut pas annuler, et il n'y a d'indices que dans Entraînement. Essaie un coup !
refused-already-answered = Tu as déjà répondu. Appuie sur Suivant pour continuer.
refused-nothing-to-share = Termine d'abord l'énigme. Ensuite, tu pourras la partager.
refused-nothing-to-retry = Là, la partie était déjà perdue, donc il n'y a pas de coup à réessayer. Appuie sur Revanche pour en faire une autre !
refused-draw-needs-two-people = On ne peut proposer le match nul que dans une partie entre deux personnes. Continue, ou appuie sur **Abandonner** pour quitter.
refused-draw-too-early = Tu pourras proposer le match nul quand vous aurez joué un coup chacun.
refused-own-draw-offer = C'est toi qui as proposé le match nul. C'est à ton adversaire de l'accepter.
refused-draw-offered-lately = Tu dois jouer { $moves } coups entre deux propositions de match nul. Continue pour l'instant !
refused-draw-offer-lapsed = Cette proposition de match nul ne tient plus, car la partie a continué.
refused-not-your-turn = Ce n'est pas encore ton tour. Attends que ton adversaire joue.
refused-not-your-game = Ce n'est pas ta partie. Lance la tienne !
refused-not-your-challenge = Ce défi n'est pas pour toi. Lance le tien !
refused-own-challenge = C'est ton propre défi. Attends que quelqu'un l'accepte, ou appuie sur Refuser pour le retirer.
refused-already-accepted = Ce défi a déjà été accepté. Lances-en un autre !
refused-challenge-over = Ce défi est terminé. Lances-en un autre !
refused-not-started = Ta partie n'a pas commencé : le défi doit d'abord être accepté.
refused-not-accepted = Tu n'as pas encore de partie, mais on t'a lancé un défi ! Appuie sur **Accepter** ici : { $link }
refused-outdated = La grille a changé avant ce clic, donc il n'a pas compté. Regarde-la à nouveau.
refused-game-over = Cette partie est finie. Appuie sur Revanche, ou lances-en une autre !
refused-not-over = Cette partie n'est pas encore finie. Termine-la d'abord !
refused-opponent-gone = Cette personne n'est plus là. Trouve quelqu'un d'autre !
refused-tournament-over = Ce tournoi est fini, ou il en est aux dernières parties. Tu peux toujours lancer ta propre partie !
refused-tournament-started = Ce tournoi a déjà commencé.
refused-tournament-full = Ce tournoi est complet : il n'a que { $limit } places.
refused-too-few-players = Il faut au moins deux personnes. Créer un tournoi ne t'y inscrit pas : appuie sur **Participer** pour jouer aussi.
refused-already-in = Tu participes déjà. Je te mentionnerai quand ta prochaine grille sera prête.
refused-not-in = Tu ne participes pas à ce tournoi.
refused-withdrawn-too-often = Tu as déjà repris ta place deux fois, alors tu ne peux plus revenir. Tes points comptent quand même.
refused-erased-lately = Tu as effacé tes données récemment, donc tu ne peux rejoindre aucun tournoi pendant un jour. Ce sera de nouveau possible { $when }.
refused-in-other-tournament = Tu participes déjà au tournoi dans { $hall }. Quitte-le d'abord.
refused-channel-has-tournament = Il y a déjà un tournoi dans ce salon : { $link }
    Annule-le, ou choisis un autre salon.
refused-not-organiser = Il faut pour cela la permission Gérer les événements ou Gérer le serveur. Demande à quelqu'un qui a l'une des deux.
refused-cannot-host = Pour un tournoi, il me faut ici **Voir le salon** et **Envoyer des messages**, ou **Envoyer des messages dans les fils** si c'est un fil. Un admin peut me donner ces permissions.
refused-no-match-here = Un duel se joue entre deux personnes, sur un serveur que j'ai rejoint. Enlève `games` pour jouer une seule partie.
refused-bad-start = Pour `starts`, donne un délai comme `20m` ou `1h 30m`, ou une heure comme `20:00`, `friday 8pm` ou `2027-01-15 20:00 Europe/Berlin`. Le début doit être dans 5 secondes au plus tôt, et 31 jours au plus tard.
refused-no-zone = Il me faut un fuseau horaire. Ajoute-le à la fin, comme `fri 20:00 Europe/Berlin`, ou demande à un admin de choisir le `timezone` du serveur dans `/ttt-admin settings`.
refused-bad-length = Pour `length`, donne une durée de 5 secondes à 3 heures, comme `30m` ou `1h 15m`.
refused-bad-clock = Pour `clock`, donne une durée de 2 secondes à 10 minutes, comme `30s` ou `2m`.
refused-bad-role = Je ne peux pas donner ce rôle aux vainqueurs. { $why }
refused-bad-zone = Je ne connais pas ce fuseau horaire. Tape une grande ville près de chez toi et choisis dans la liste, ou donne un nom comme `Europe/Berlin`.
refused-bad-results = Je ne peux pas écrire dans { $channel }. Donne-moi **Voir le salon** et **Envoyer des messages** là-bas, ou choisis un autre salon.
refused-notify-everyone = Je ne vais pas notifier tout le monde. Crée un rôle que les membres peuvent prendre pour être prévenus, et choisis celui-là.
refused-cannot-mention = Je ne peux pas mentionner { $role }. Active **Permettre à tout le monde de @mentionner ce rôle** dans ses paramètres, ou donne-moi la permission de mentionner tous les rôles.
refused-vetoed = Tu ne peux pas jouer à ça ici pour le moment.
refused-no-answer = Pardon, Discord ne m'a pas répondu. Réessaie dans un instant.
refused-busy = Tu as déjà une partie ou un défi dans ce salon : { $link }
    Termine d'abord, ou arrête en appuyant sur **Abandonner** ou **Refuser** sous ce message-là.
refused-too-many-slow = Tu as déjà trois parties lentes dans ce salon. Finis-en une d'abord : { $link }
refused-channel-full = { $limit ->
    [one] Ce salon est plein : on ne peut y jouer que { $limit } partie à la fois. Réessaie quand elle sera finie, ou dans un autre salon.
   *[other] Ce salon est plein : on ne peut y jouer que { $limit } parties à la fois. Réessaie quand une partie sera finie, ou dans un autre salon.
}
refused-too-fast = Ça fait beaucoup de défis ! Réessaie { $when }.
refused-unwanted = Tes deux derniers défis à { $player } n'ont pas donné de partie. Tu pourras redemander { $when }.
refused-left-too-often = Tu as quitté tes deux dernières parties juste après les avoir acceptées. Tu pourras de nouveau accepter un défi ouvert à tous { $when }.
refused-challenges-off = { $player } a désactivé les défis. Tu peux trouver une partie avec quelqu'un d'autre.
refused-unknown-game = Je ne trouve plus cette partie. Lances-en une autre !
refused-store-failed = Pardon, je n'ai pas pu enregistrer ou lire ça. Réessaie dans un instant : le chrono ne te fera pas perdre pour autant.
refused-bug = Pardon, j'ai eu un problème. Réessaie, s'il te plaît.
refused-yourself = Tu ne peux pas te défier toi-même. Pour jouer à deux sur ton écran, utilise `/ttt together`.
refused-other-bot = Les autres bots ne peuvent pas jouer. Défie une personne, ou joue contre moi !
refused-cannot-play-here = { $player } ne peut pas jouer dans ce salon. Essaie un autre salon, ou quelqu'un d'autre.
refused-cannot-play-now = { $player } ne peut pas jouer sur ce serveur pour le moment. Essaie quelqu'un d'autre.
refused-banned = La modération de ce serveur t'a interdit de jouer ici avec d'autres personnes. Tu peux toujours jouer contre l'ordinateur.
refused-no-audience = Ici, personne d'autre ne verrait ton défi. Veux-tu jouer contre l'ordinateur ?
refused-no-game = Tu n'as pas de partie dans ce salon. Envie de jouer ?
refused-repost-too-soon = Tu viens juste de le faire. Réessaie { $when }.
refused-too-much = Ça fait beaucoup d'un coup ! Souffle un peu et réessaie { $when }.
refused-being-erased = Tes données sont encore en cours d'effacement. Tu pourras accepter ce défi ensuite, ou en lancer un nouveau dès maintenant.
refused-unreadable = Je ne reconnais plus ce bouton ou cette commande. Si ta grille a disparu, `/ttt board` la réaffiche.
refused-wrong-channel = On ne peut pas jouer dans ce salon. Tu peux jouer dans : { $channels }
refused-wrong-role = Pour jouer sur ce serveur, il te faut un de ces rôles : { $roles }
refused-nothing-allowed = Personne ne peut lancer de partie ici, car les salons ou rôles choisis ont été supprimés. Un admin peut en choisir d'autres avec `/ttt-admin settings`.
refused-would-be-private = Ici, Discord ne montrerait une nouvelle grille qu'à toi. La partie reste donc sur celle que tout le monde voit.
refused-not-shown = Discord ne m'a pas laissé afficher ça ici. Si tu as joué un coup, il compte quand même. Si ce fil est archivé, envoies-y un message, puis essaie `/ttt board`.
refused-not-admin = Il faut pour cela la permission Gérer le serveur. Demande aux admins du serveur.
refused-not-moderator = Il faut pour cela la permission Gérer le serveur ou Exclure temporairement des membres. Demande aux admins du serveur.
refused-only-in-server = Ça ne marche que sur un serveur que j'ai rejoint.
refused-private-records = En dehors d'un serveur, tu ne peux voir que tes propres parties.
refused-bad-emoji = Ça ne peut pas servir de pion. Prends un seul émoji, standard ou de ce serveur, mais aucun de ceux que la grille utilise, comme les chiffres.
refused-same-marks = Il faut des émojis différents pour les deux pions, et aucun ne doit être un de ceux que la grille utilise pour l'autre camp.

## Records

tally = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { $draws ->
    [one] { $draws } match nul
   *[other] { $draws } matchs nuls
}, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
}
record-people = Contre d'autres personnes : { $tally }
record-rival = Contre { $name } : { $tally }
record-streaks = Série de victoires : { $now } en ce moment, record de { $best }
record-computer = Contre l'ordinateur ({ $level }) : { $tally }
record-computer-helped = Contre l'ordinateur ({ $level }), avec aide : { $tally }
progress-stars = Étoiles : { $stars } sur { $count }
progress-rung = Échelle en { $variant } : barreau { $number } sur { $count }
progress-streak = { $days ->
    [one] Série d'énigmes : { $days } jour
   *[other] Série d'énigmes : { $days } jours
}
past-won = Victoire
past-won-by-resignation = Victoire (par abandon)
past-won-on-time = Victoire au temps
past-lost = Défaite
past-resigned = Défaite (par abandon)
past-lost-on-time = Défaite au temps
past-draw = Match nul
past-called-off = Annulée
past-helped = avec aide

no-games = Pas encore de partie pour { $player }.
profile = **Profil de** { $player }
profile-rating = Cote en { $variant } : { $standing }
tournaments-won = 🏆 Tournois gagnés : { $count }
chart-ratings = La cote, partie après partie
head-to-head = Face-à-face avec { $rival } : { $tally }
standing = **{ $rating }** après { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
standing-provisional = { standing } (provisoire)
history = **Parties de** { $player } · page { $page }
leaderboard = 🏆 **Classement : { $variant }** · page { $page }
leaderboard-empty = Il n'y a encore personne ici. Prends la première place !
provisional = Pour entrer au classement, il faut des parties classées contre { $rivals } adversaires différents, dont une dans les { $days } derniers jours.
own-place = { $player }, tu es numéro **{ $place }** au classement, avec { $standing }.
own-place-provisional = { $player }, tu en es à { $standing }.
own-place-unlisted = Tu n'apparais pas dans ce classement. Si c'est toi qui l'as choisi, tu peux changer ça avec `/ttt preferences`.
own-place-none = Joue une partie avec quelqu'un pour te lancer !

preferences = **Tes préférences**
preference-challenges = les autres peuvent te défier
preference-challenges-off = personne ne peut te défier
preference-listed = tu apparais dans les classements
preference-listed-off = tu n'apparais pas dans les classements
preference-reminders = un rappel quand il te reste peu de temps
preference-reminders-off = pas de rappel quand il te reste peu de temps
preference-sounds = une mélodie à la fin de la partie
preference-sounds-off = tu n'as pas demandé de mélodie à la fin de la partie
preference-words = tes grilles sont décrites en phrases, pour un lecteur d'écran
preference-words-off = tes grilles sont dessinées avec des émojis
preferences-how = Pour changer la numérotation, utilise l'option `layout` de `/ttt preferences`.
confirm-forget =
    Tu vas abandonner tes parties, quitter tes tournois, rendre les rôles que je t'ai donnés et effacer ton nom, tes résultats, tes cotes, tes étoiles, tes séries et tes préférences sur tous les serveurs. C'est définitif.

    Ce qui reste : les messages déjà publiés, les fichiers déjà exportés, les résultats déjà envoyés et la trace d'un retrait des classements ou d'une exclusion sur un serveur. Tes adversaires gardent leurs résultats, contre « quelqu'un qui ne joue plus ».

    Pendant 24 heures, tes parties ne seront pas classées et tu ne pourras rejoindre aucun tournoi.
forget-under-way = Tes données sont en cours d'effacement. Cela prend un moment et ira jusqu'au bout, même si je redémarre. Ce que tu joues à partir de maintenant est conservé.
forgotten = Voilà : tes données sont effacées. Reviens quand tu veux.

## For a server's admins

admin-settings = **Paramètres de ce serveur**
admin-pick = Choisis un paramètre à modifier
admin-pick-mark = Choisis l'émoji pour { $mark }
all-channels = Tous les salons
all-roles = Tout le monde
all-deleted = Aucun : ceux qui étaient choisis ont tous été supprimés
usual-time = { $time } (par défaut)
usual-language = Celle du serveur
no-zone = Aucun
topic-channels = Salons
topic-roles = Rôles
topic-variant = Variante
topic-private = Privé par défaut
topic-controls = Façon de jouer
topic-layout = Numérotation
topic-challenge-time = Temps pour accepter
topic-move-time = Temps par coup
topic-games = Parties par salon
topic-language = Langue
topic-marks = Pions
topic-sounds = Sons
topic-results = Salon des résultats
topic-game-lines = Résultats des parties
topic-champion = Rôle du vainqueur du mois
topic-timezone = Fuseau horaire
topic-notify = Rôle à prévenir
about-results = Ce salon reçoit une ligne à la fin de chaque partie, duel et tournoi, le podium de chaque mois et l'énigme du jour. N'en choisis aucun pour désactiver ces annonces.
about-game-lines = Publie une ligne par partie et par duel dans le salon des résultats. Les tournois, les podiums du mois et l'énigme du jour y paraissent toujours.
about-champion = Ce rôle passe au vainqueur de chaque mois. Il ne doit donner aucune permission. N'en choisis aucun pour t'en passer.
about-timezone = L'heure d'un nouveau tournoi est lue dans ce fuseau, et un tournoi hebdomadaire y garde son horaire. Pour un autre fuseau, utilise l'option `timezone` de `/ttt-admin settings`.
about-notify = Ce rôle est mentionné dix minutes avant un tournoi, et aussi quand quelqu'un cherche une partie, au plus une fois toutes les 15 minutes. N'en choisis aucun pour t'en passer.
about-channels = On peut lancer des parties dans ces salons et leurs fils. N'en choisis aucun pour tous les autoriser.
about-roles = Les membres qui ont un de ces rôles peuvent jouer. N'en choisis aucun pour autoriser tout le monde.
about-variant = La variante du morpion à laquelle on joue, sauf si on en choisit une autre.
about-private = Montre les parties contre l'ordinateur, les profils et les classements seulement à la personne qui les demande. Avec `/ttt solo`, on peut toujours choisir grâce à `private`.
about-controls = La façon de jouer ses coups, sauf si on en choisit une autre. Les réactions marchent en Classique et en Misère.
about-layout = La numérotation d'une grille 3×3, sauf si on en choisit une autre.
about-challenge-time = Le temps laissé pour accepter un nouveau défi en direct. Pour une partie lente, c'est un jour.
about-move-time = Le temps laissé pour chaque coup dans une nouvelle partie en direct.
about-games = Le nombre maximum de parties en direct et de défis en même temps dans un salon.
about-language = La langue des messages publics. Les réponses privées sont dans la langue de chaque personne.
about-marks = Pour un autre émoji, utilise les options `x` et `o` de `/ttt-admin settings`. Ultimate ne peut pas afficher les émojis propres à ce serveur.
about-sounds = Autorise une courte mélodie en fin de partie, quand une des personnes qui jouent a activé les sons.
admin-ended = { $count ->
    [0] { $player } n'a aucune partie en cours sur ce serveur.
   *[other] Parties de { $player } annulées, sans résultat : { $count }.
}
admin-unlisted = { $player } n'apparaît plus dans les classements de ce serveur. La même commande permet de l'y remettre.
admin-posted = Épingle le menu principal pour que tout le monde le trouve. Ses boutons marcheront toujours.
admin-listed = { $player } est de retour dans les classements de ce serveur, sauf si cette personne a choisi de ne pas y apparaître.
admin-banned = { $player } ne peut plus jouer avec d'autres personnes sur ce serveur, et quitte ses classements et ses tournois.
admin-ban-lifted = { $player } peut de nouveau jouer avec les autres sur ce serveur.
admin-exported = Voici les résultats de ce serveur, du plus récent au plus ancien. Parties : { $count }.
admin-exported-newest = Il y a trop de résultats pour tout joindre, alors le fichier ne contient que les plus récents. Parties : { $count }.
admin-export-needs-files = Pour cela, il me faut **Joindre des fichiers** dans ce salon.
admin-check-fine = ✅ J'ai toutes les permissions qu'il me faut dans ce salon.
admin-check-language = Ce serveur n'a pas de langue à lui : les messages publics sont donc en anglais, sauf si tous les joueurs d'une partie en utilisent une autre. Tu peux en choisir une dans `/ttt-admin settings`.
admin-check-month-post = Je n'ai pas pu publier le podium du mois dernier dans le salon des résultats. Vérifie que je peux le voir et y écrire. Je réessaie toutes les heures jusqu'à la fin de ce mois.
admin-check-month-role = Je n'ai pas pu donner son rôle au vainqueur du mois dernier. Ce rôle doit être un simple badge, placé sous le mien. Je réessaie toutes les heures jusqu'à la fin de ce mois.
admin-check-missing = Il manque ces permissions dans ce salon. Donne-les à mon rôle dans les paramètres du salon :
permission-view = **Voir le salon**, pour voir les réactions et mettre une grille à jour plus tard
permission-send = **Envoyer des messages**, pour les rappels et les parties lentes
permission-threads = **Envoyer des messages dans les fils**, pour les rappels et les parties lentes dans les fils
permission-tables = **Créer des fils publics**, pour donner une table à chaque paire d'un tournoi
permission-roles = **Gérer les rôles**, dans les paramètres du serveur, pour remettre le rôle du vainqueur du mois et les récompenses (mon rôle doit être au-dessus)
permission-reactions = **Ajouter des réactions**, pour mettre les numéros sous la grille quand on joue avec les réactions
permission-history = **Voir les anciens messages**, que Discord exige pour ajouter des réactions
permission-files = **Joindre des fichiers**, pour les courbes de cote, les mélodies et les exports
permission-connect = **Se connecter**, sans quoi je ne peux pas écrire dans le chat d'un salon vocal
permission-private-thread = L'accès à ce fil privé : mentionne-moi ici pour m'ajouter
confirm-role = Certains salons de ce serveur me sont peut-être cachés, donc je ne peux pas vérifier si { $role } en ouvre un. Ce rôle ira à la personne qui gagne. Ne l'utilise que si tu sais qu'aucun salon ne lui donne de permission.
confirm-reset = Cela efface tous les résultats, les cotes et les parties terminées de ce serveur, et annule ses tournois. Les paramètres et les autres parties en cours sont conservés. C'est définitif.
admin-reset-done = Voilà : les résultats de ce serveur sont effacés.
admin-reset-under-way = Les résultats sont en cours d'effacement. Cela ira jusqu'au bout, même si je redémarre.

## Command descriptions

command-ttt = Joue au morpion
command-play = Défie quelqu'un, ou tout le monde
command-solo = Joue contre l'ordinateur
command-together = Joue avec quelqu'un à côté de toi, sur un seul compte
command-tournament = Organise dans ce salon un tournoi en arène ou à élimination directe
command-learn = Apprends à bien jouer, avec de petites leçons
command-puzzle = Résous l'énigme du jour
command-move = Joue en écrivant le numéro d'une case
command-resign = Quitte ta partie, ou retire ton défi
command-draw = Propose ou accepte le match nul
command-games = Affiche tes parties et tes défis ici
command-board = Réaffiche ta partie en bas du salon
command-hint = Demande un indice (contre l'ordinateur)
command-undo = Annule ton dernier coup contre l'ordinateur
command-profile = Regarde les résultats et les cotes de quelqu'un
command-history = Retrouve les parties passées et analyse-les
command-leaderboard = Découvre qui joue le mieux sur ce serveur
command-preferences = Regarde et modifie tes préférences
command-forget-me = Efface tout ce que le bot sait de toi
command-help = Affiche le menu principal, avec un bouton pour tout
command-ttt-admin = Gère le morpion sur ce serveur
command-settings = Regarde et modifie les paramètres de ce serveur
command-post = Publie ici le menu principal pour tout le monde, à épingler
command-end = Annule la partie de quelqu'un
command-check = Vérifie les permissions du bot dans ce salon
command-unlist = Retire quelqu'un des classements, ou annule ce retrait
command-ban = Exclus quelqu'un des parties avec d'autres personnes ici, ou lève cette exclusion
command-export = Récupère les résultats de ce serveur dans un fichier pour tableur
command-reset = Efface les résultats de ce serveur
option-opponent = Qui défier. Ne précise rien pour trouver une partie avec n'importe qui
option-player = La personne dont tu veux voir les parties. Si tu ne précises pas, c'est toi
option-whose-game = La personne dont il faut annuler la partie
option-mark = Ton pion. Si tu ne précises pas, la personne qui commence a les X
option-first = Qui commence
option-first-unrated = Qui commence. Si tu choisis, la partie n'est pas classée
option-controls = Jouer avec des boutons ou des réactions numérotées
option-layout = La numérotation des cases : phone a 1 2 3 en haut, numpad a 7 8 9
option-variant = La variante du morpion
option-pace = live (en direct) laisse quelques minutes par coup, slow (lente) laisse un jour
option-games = Joue un duel, avec ce nombre de parties au plus
option-format = En arène, tout le monde joue jusqu'au bout. En élimination directe, il faut gagner pour continuer
option-starts = Quand commencer, comme 20m, 20:00 ou fri 20:00. Par défaut : dans 10 minutes
option-length = La durée d'une arène, comme 45m. Par défaut : 30 minutes
option-clock = Le temps par coup, comme 30s. Par défaut : 1 minute
option-weekly = Refaire ce tournoi chaque semaine
option-prize = Un rôle pour le vainqueur
option-period = Les cotes, ou les points de ce mois-ci ou du mois dernier
option-results = Un salon pour les résultats
option-champion = Un rôle pour le vainqueur de chaque mois
option-timezone = Le fuseau horaire des tournois. Tape une grande ville près de chez toi
option-notify = Un rôle à mentionner quand quelqu'un cherche une partie, et avant un tournoi
option-whom-to-unlist = La personne à retirer des classements, ou à y remettre
option-whom-to-ban = La personne à exclure des parties, ou à réintégrer
option-private = Ne montrer la partie qu'à toi
option-level = Le niveau de l'ordinateur
option-cell = Le numéro de la case. En Ultimate, si tu peux choisir la grille, mets-la d'abord, comme 53
option-challenges = Laisser les autres te défier
option-listed = Apparaître dans les classements
option-reminders = Recevoir un rappel quand il te reste peu de temps
option-sounds = Finir tes parties sur une mélodie
option-words = Décrire tes grilles en phrases, pour un lecteur d'écran
option-x = Un émoji pour X
option-o = Un émoji pour O

## The terminal

terminal-welcome = Bienvenue au morpion ! { $variant } : { $rules }
terminal-name = Joueur { $number }, comment t'appelles-tu ?
terminal-name-empty = Écris un nom, s'il te plaît.
terminal-name-long = Ce nom est trop long. Utilise { $limit } lettres au maximum.
terminal-name-taken = C'est le nom de ton adversaire. Choisis-en un autre, s'il te plaît.
terminal-welcome-back = Quel plaisir de te revoir, { $name } ! Jusqu'ici : { $tally }.
terminal-mark = { $name }, veux-tu jouer avec X ou O ?
terminal-x-or-o = Écris X ou O, s'il te plaît.
terminal-starts = { $name } commence, avec { $mark }.
terminal-ready = On y va ? (o/n)
terminal-again = On rejoue ? (o/n)
terminal-yes-or-no = Écris o pour oui ou n pour non.
terminal-unreadable = Je n'ai pas compris. Écris une réponse courte, s'il te plaît.
terminal-help-words = Écris « indice » pour avoir un indice, ou « annuler » pour annuler ton coup.
terminal-help = Écris le numéro d'une case pour y jouer, « grille » pour revoir la grille, ou « quitter » pour arrêter.
terminal-help-ultimate = Donne la grille puis la case, comme 53. Quand tu ne peux jouer que dans une grille, la case suffit.
terminal-puzzle-turn = À toi de jouer :
terminal-turn = { $name } ({ $mark }), choisis une case :
terminal-plays = { $name } joue en { $cell }.
terminal-fading = Un pion entre ( ) s'efface : il disparaîtra quand son camp rejouera.
terminal-congratulations = Bravo, { $name }, tu as gagné !
terminal-computer-wins = L'ordinateur gagne cette partie. Tu le battras la prochaine fois !
terminal-draw = Match nul ! Bien joué.
terminal-thanks = Merci d'avoir joué !
terminal-unrecorded = Impossible d'enregistrer les scores cette fois, mais tu peux quand même jouer ({ $reason }).
terminal-no-scores = Pas encore de partie. Joue la première avec : tictactoe play
terminal-unknown-name = Pas encore de partie pour { $name }. Pour voir qui a déjà joué : tictactoe scores
terminal-only-computer = Pas encore de partie contre d'autres personnes : { $names }
terminal-last-games = Dernières parties :

words-yes = y yes yeah yep ok okay sure ready o oui ouais d'accord d’accord daccord prêt pret prête prete
words-no = n no nope non nan
words-x = x croix
words-o = o 0 rond cercle
words-hint = hint indice
words-undo = undo annuler annule retour
words-board = board grille plateau
words-quit = quit q exit quitter quitte stop arrêter arreter
words-help = help ? aide

## The full-screen game

screen-title = Morpion
screen-needs-terminal = le jeu en plein écran a besoin d'un terminal. Avec une redirection ou un lecteur d'écran, utilise : tictactoe play
screen-too-small = Cette fenêtre est trop petite. Agrandis-la ({ $columns } sur { $rows } au moins), ou appuie sur q pour quitter.
menu-two-players = Jouer à deux
menu-computer = Défier l'ordi
menu-puzzle = Énigme du jour
menu-scores = Scores
menu-players = Joueurs
menu-welcome-back = Quel plaisir de te revoir, { $name } !
menu-welcome-back-both = Quel plaisir de vous revoir, { $one } et { $other } !
menu-discord = Pour lancer le bot Discord, mets son jeton dans DISCORD_TOKEN, puis tape « tictactoe run ».
menu-start = Commencer
menu-player = Joueur { $number }
menu-name = Nom du joueur { $number }
menu-game = Variante
menu-level = Niveau
menu-mark = Pion du joueur 1
menu-numbers = Numérotation
who = Qui joue ?
who-pick = Joueur { $number }, écris ton nom ou choisis-le dans la liste.
who-keeps = Ou appuie juste sur Entrée pour jouer avec le nom { $name }.
player-rename = Changer le nom
player-delete = Effacer
player-older-games = Parties plus anciennes
player-new-name = Écris un nouveau nom pour { $name }.
player-or-merge = Si cette personne est deux fois dans la liste, choisis son autre nom. Les deux ne feront plus qu'un seul joueur.
confirm-rename = Remplacer le nom { $name } par { $other } ?
confirm-merge = { $name } et { $other }, c'est la même personne ? Alors { $other } aura toutes les parties, les étoiles et les barreaux des deux. Tu ne pourras pas revenir en arrière.
confirm-merge-rivals = Attention : ces deux joueurs ont déjà joué l'un contre l'autre. Ces parties ne compteront plus pour personne.
confirm-delete = Effacer { $name }, avec ses résultats, ses étoiles et ses barreaux ? Les autres gardent leurs résultats. Tu ne pourras pas revenir en arrière.
answer-no = Non, retour
answer-rename = Oui, changer le nom
answer-merge = Oui, en faire un seul joueur
answer-delete = Oui, effacer
scores-about = Ici, seules les parties entre deux personnes comptent. Chaque joueur a sa page dans « Joueurs ».
screen-no-scores = Pas encore de partie. Lance la première depuis le menu !
screen-turn = { $name } ({ $mark }), à toi de jouer.
screen-thinking = L'ordinateur réfléchit...
screen-typed = Case : { $digits }_
screen-next-level = Tu peux passer au niveau suivant ! Appuie sur n.
screen-show-me = Montre-moi : appuie sur m.
keys-menu = Haut/Bas choisir   Entrée valider   s son   q quitter
keys-list = Haut/Bas choisir   Entrée valider   Échap retour   q quitter
keys-setup = Haut/Bas choisir  Gauche/Droite changer  Entrée valider  Échap retour  q quitter
keys-name = Écris un nom   Haut/Bas choisir   Entrée valider   Échap annuler
keys-back = Haut/Bas défiler   Échap retour   q quitter
keys-play = Flèches+Entrée, numéro ou clic : jouer   s son   Échap menu   q quitter
keys-play-helped = Flèches+Entrée/n°/clic jouer  h indice  u annuler  s son  Échap menu  q quitter
keys-practice = Flèches+Entrée, numéro ou clic : jouer  h indice  s son  Échap menu  q quitter
keys-over = Entrée rejouer   r analyser   Échap menu   q quitter
keys-next = Entrée suivant   Échap menu   q quitter
keys-review = ←/→ coups  Entrée coup clé  t réessayer  o autre camp  Échap retour  q quitter
keys-show-me = Entrée suivant   Gauche/Droite étape   Échap retour   q quitter
