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
computer = Ordinateur ({ $level })
former-player = quelqu'un qui n'est plus là
whoever-accepts = la personne qui accepte
cell-on-board = { $number } (grille { $board }, case { $cell })

level-easy = facile
level-medium = moyen
level-hard = difficile
level-perfect = parfait
controls-buttons = Boutons
controls-reactions = Réactions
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
rules-vanishing = Aligne trois pions pour gagner, mais ton quatrième pion efface ton plus ancien.
rules-4x4 = Aligne quatre pions pour gagner.
rules-5x5 = Aligne quatre pions pour gagner.
rules-ultimate = Gagne trois petites grilles alignées. Ta case envoie ton adversaire dans la grille correspondante.

## Buttons

button-accept = Accepter
button-decline = Refuser
button-resign = Abandonner
button-yes-resign = Oui, abandonner
button-rematch = Revanche
button-review = Revoir
button-hint = Indice
button-undo = Annuler
button-board = Grille { $board }
button-other-board = Autre grille
button-solo = Défier l'ordi
button-start = Début
button-previous = Précédent
button-next = Suivant
button-end = Fin
button-key-move = Coup clé
button-forget = Tout effacer
button-reset = Tout effacer

## Challenges

challenge = { $guest }, { $host } te défie au morpion !
challenge-open = { $host } veut jouer au morpion. Qui relève le défi ?
challenge-rematch = { $guest }, { $host } te propose une revanche !
challenge-expires = Ce défi expire { $when }.
challenges-met = Vous avez demandé la même partie, alors c'est parti ! { $link }
terms-first-random = Premier coup : tiré au sort
terms-first = Premier coup : { $player }
terms-mark = { $player } joue avec { $mark }
terms-time = Temps par coup : { $time }
terms-reactions = On joue avec les réactions numérotées
terms-numpad = Comme sur un pavé numérique, 7 8 9 en haut
note-no-reactions-in-variant = Les réactions ne marchent qu'en Classique et en Misère, donc cette partie utilise des boutons.
note-no-reactions-here = Je ne vois pas les réactions ici, donc cette partie utilise des boutons.
note-reactions-failed = Cette partie utilise des boutons, car je ne peux pas réagir ici. Il me faut les permissions Ajouter des réactions et Voir les anciens messages.
note-no-slow-pace-here = Pour les parties lentes, je dois être sur le serveur, donc celle-ci se joue en direct.

## The board

players-together = { $player } joue à deux : à tour de rôle, avec { $x } et { $o }.
score = Score : { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , et { $draws } match nul
   *[other] , et { $draws } matchs nuls
}
last-move = Dernier coup : { $mark } en { $cell }.
boards-won = { $fill } Grilles gagnées par { $mark } : { $boards }
fading = { $face } en { $cell } est un pion { $mark } qui s'efface : il disparaît au prochain coup de son camp.
play-on-board = Joue dans la grille { $board }.
choose-board = Choix libre : choisis une grille, puis une case.
how-to-react = Réagis avec le numéro d'une case pour y jouer.
deadline = Fin du chrono { $when }.
turn = **À toi de jouer :** { $player } { $mark }
turn-computer = En pleine réflexion : { $player } { $mark }
board-moved = Cette partie continue dans un message plus récent : { $link }
posted-below = Voilà ! C'est juste en dessous.

start = 🎲 { $starter } commence avec { $mark }, contre { $other }. Bonne partie ! { $link }
reminder = ⏰ { $player }, c'est à toi ! Fin du chrono { $when }. { $link }
tune = 🎵 Belle partie !

## Endings

line = { $mark } a fait une ligne : { $cells }.
line-of-boards = { $mark } a gagné une ligne de grilles : { $cells }.
congratulations = 🎉 **Bravo**, { $player }, tu as gagné !
computer-wins = L'ordinateur gagne cette fois. Appuie sur Revoir pour découvrir comment l'arrêter !
draw = 🤝 **Match nul !** Bien joué à vous deux.
resigned = { $player } a abandonné.
timed-out = { $player } n'a pas joué à temps.
called-off-declined = { $guest } a refusé le défi lancé par { $host }. Une autre fois, peut-être !
called-off-withdrawn = { $host } a retiré son défi.
called-off-expired = Le défi lancé par { $host } a expiré. Lances-en un autre avec `/ttt play`.
called-off-left = Partie annulée, sans résultat : quelqu'un l'a quittée avant que les deux camps aient joué.
called-off-no-move = Partie annulée, sans résultat : le temps s'est écoulé avant que les deux camps aient joué.
called-off-idle = Partie annulée, sans résultat, après un jour sans aucun coup.
called-off-replaced = Partie annulée, sans résultat, pour faire place à une nouvelle.
called-off-admin = Partie annulée par l'équipe du serveur, sans résultat.
called-off-unreachable = Partie annulée, sans résultat, car je n'ai pas pu l'afficher ici.
ratings = Points : { $host } · { $guest }
unrated-outside-server = Partie non classée : il n'y a de points que sur les serveurs que j'ai rejoints.
unrated-starter-chosen = Partie non classée : on a choisi qui commençait.
unrated-daily-limit = Partie non classée : vous avez déjà joué ensemble vos { $limit } parties classées du jour.
unrated-computer = Partie non classée : c'était contre l'ordinateur.
unrated-helped = Partie non classée : c'était contre l'ordinateur, et elle est notée « avec aide ».
unrated-together = Partie ni classée ni enregistrée : elle s'est jouée sur un seul compte.

## Private answers

confirm-resign = Abandonner cette partie ? Ça compte comme une défaite.
confirm-call-off = Quitter cette partie ? Elle vient de commencer, donc elle sera annulée, sans résultat.
which-game = De quelle partie parles-tu ?
done-move = Tu as joué en { $cell }. { $link }
done-undo = Ton coup est annulé. { $link }
done-resign = Tu as abandonné. Tu auras plus de chance la prochaine fois !
done-call-off = C'est annulé, sans résultat.

## Hints

hint = Essaie la case { $cell }. { $reason }
reason-wins = Ce coup gagne la partie !
reason-takes-board = Ce coup gagne cette petite grille.
reason-leads-to-win = Ce coup mène à la victoire, si tu continues à bien jouer.
reason-safe = C'est sans risque : si tu joues bien ensuite, tu ne peux pas perdre.

## Review

review-start = La grille avant le premier coup.
review-empty = Aucun coup n'a été joué dans cette partie.

## Refusals

refused-no-such-cell = Cette case n'existe pas. Choisis un nombre de 1 à { $cells }.
refused-no-such-cell-ultimate = Cette case n'existe pas. Donne deux chiffres, la grille puis la case, comme 53.
refused-taken = Cette case est prise. Choisis-en une libre.
refused-wrong-board = Tu ne peux pas jouer dans cette grille pour l'instant. Tu peux choisir : { $boards }.
refused-only-against-computer = Tu ne peux demander un indice ou annuler un coup que contre l'ordinateur.
refused-nothing-to-undo = Tu n'as pas encore joué, donc il n'y a rien à annuler.
refused-not-your-turn = Ce n'est pas encore ton tour. Attends que ton adversaire joue.
refused-not-your-game = Ce n'est pas ta partie. Lance la tienne avec `/ttt play` !
refused-not-your-challenge = Ce défi n'est pas pour toi. Lance le tien avec `/ttt play` !
refused-own-challenge = C'est ton propre défi. Attends que quelqu'un l'accepte, ou appuie sur Refuser pour le retirer.
refused-already-accepted = Ce défi a déjà été accepté. Lances-en un autre avec `/ttt play` !
refused-challenge-over = Ce défi est terminé. Lances-en un autre avec `/ttt play` !
refused-not-started = Ta partie n'a pas commencé : le défi doit d'abord être accepté.
refused-outdated = La grille a changé avant ce clic, donc il n'a pas compté. Regarde-la à nouveau.
refused-game-over = Cette partie est finie. Appuie sur Revanche, ou lances-en une autre avec `/ttt play` !
refused-not-over = Cette partie n'est pas encore finie. Termine-la d'abord !
refused-opponent-gone = Cette personne n'est plus là. Trouve quelqu'un d'autre avec `/ttt play` !
refused-busy = Tu as déjà une partie ou un défi dans ce salon : { $link }
    Termine d'abord, ou arrête avec `/ttt resign`.
refused-too-many-slow = Tu as déjà trois parties lentes dans ce salon. Finis-en une d'abord : { $link }
refused-channel-full = Ce salon est plein : sa limite est de { $limit } à la fois. Réessaie à la fin d'une partie, ou dans un autre salon.
refused-too-fast = Ça fait beaucoup de défis ! Réessaie { $when }.
refused-unwanted = { $player } n'a pas accepté tes deux derniers défis. Tu pourras redemander { $when }.
refused-challenges-off = { $player } a désactivé les défis. Essaie `/ttt play` sans adversaire, pour que tout le monde puisse accepter.
refused-unknown-game = Je ne trouve plus cette partie. Lances-en une autre avec `/ttt play` !
refused-store-failed = Pardon, je n'ai pas pu enregistrer ou lire ça. Réessaie dans un instant ; ça ne te fera pas perdre au temps.
refused-bug = Pardon, j'ai eu un problème. Réessaie, s'il te plaît.
refused-yourself = Tu ne peux pas te défier toi-même. Essaie `/ttt solo`, ou `/ttt together` pour jouer à deux sur ton écran.
refused-other-bot = Les autres bots ne peuvent pas jouer. Défie une personne, ou joue contre moi avec `/ttt solo` !
refused-cannot-play-here = { $player } ne peut pas jouer dans ce salon. Essaie un autre salon, ou quelqu'un d'autre.
refused-no-audience = Ici, personne d'autre ne verrait un défi envoyé par moi. Veux-tu jouer contre l'ordinateur ?
refused-no-game = Tu n'as pas de partie dans ce salon. Lances-en une avec `/ttt play` ou `/ttt solo` !
refused-repost-too-soon = Tu viens juste de le faire. Réessaie { $when }.
refused-too-much = Ça fait beaucoup d’un coup ! Souffle un peu et réessaie { $when }.
refused-unreadable = Je ne reconnais plus ce bouton ou cette commande. `/ttt board` réaffiche ta partie, et `/ttt help` montre les commandes.
refused-wrong-channel = On ne peut pas jouer dans ce salon. Tu peux jouer dans : { $channels }
refused-wrong-role = Pour jouer sur ce serveur, il te faut un de ces rôles : { $roles }
refused-nothing-allowed = Personne ne peut lancer de partie ici, car les salons ou rôles choisis ont été supprimés. Un admin peut en choisir d'autres avec `/ttt-admin settings`.
refused-would-be-private = Ici, Discord ne montrerait une nouvelle grille qu'à toi. La partie reste donc sur celle que tout le monde voit.
refused-not-shown = Discord ne m'a pas laissé afficher ça ici. Si tu as joué un coup, il compte quand même. Si ce fil est archivé, envoies-y un message, puis essaie `/ttt board`.
refused-not-admin = Il faut pour cela la permission Gérer le serveur. Demande aux admins du serveur.
refused-only-in-server = Ça ne marche que sur un serveur que j'ai rejoint.
refused-private-records = En dehors d'un serveur, tu ne peux voir que tes propres parties.
refused-bad-emoji = Ça ne peut pas servir de pion. Prends un seul émoji, standard ou de ce serveur, mais aucun de ceux que la grille utilise, comme les chiffres.
refused-same-marks = Il faut des émojis différents pour les deux pions.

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
record-people = Contre des personnes : { $tally }
record-streaks = Série de victoires : { $now } en ce moment, record de { $best }
record-computer = Contre l'ordinateur ({ $level }) : { $tally }
record-computer-helped = Contre l'ordinateur ({ $level }), avec aide : { $tally }
past-won = Victoire
past-won-by-resignation = Victoire (par abandon)
past-won-on-time = Victoire au temps
past-lost = Défaite
past-resigned = Défaite (par abandon)
past-lost-on-time = Défaite au temps
past-draw = Match nul
past-called-off = Annulée
past-helped = avec aide

no-games = Pas encore de partie pour { $player }. Joue la première avec `/ttt play` ou `/ttt solo` !
profile = **Profil de** { $player }
profile-rating = Points en { $variant } : { $standing }
head-to-head = Face-à-face avec { $rival } : { $tally }
standing = **{ $rating }** après { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
standing-provisional = { standing } (provisoire)
history = **Parties de** { $player } · page { $page }
leaderboard = 🏆 **Classement : { $variant }** · page { $page }
leaderboard-empty = Il n'y a encore personne ici. Lance-toi avec `/ttt play` !
provisional = Pour avoir une place, il faut des parties classées contre { $rivals } personnes différentes, dont une dans les { $days } derniers jours.
own-place = { $player }, tu es à la place **{ $place }**, avec { $standing }.
own-place-provisional = { $player }, tu as { $standing }.
own-place-unlisted = Tu as choisi de ne pas apparaître au classement. Tu peux changer ça avec `/ttt preferences`.
own-place-none = Joue une partie avec `/ttt play` pour participer !

preferences = **Tes préférences**
preference-challenges = les autres peuvent te défier
preference-listed = tu apparais dans les classements
preference-reminders = un rappel quand il te reste peu de temps
preference-sounds = une mélodie à la fin de la partie
preferences-how = Pour en changer une : `/ttt preferences` `sounds:True`
confirm-forget = Tu vas abandonner tes parties et effacer tes résultats, tes points et tes préférences sur tous les serveurs. C'est définitif.
forgotten = Voilà : tes données sont effacées. Reviens quand tu veux.

help =
    {"**"}Morpion**
    À ton tour, pose ton pion sur une case libre. Pour gagner, aligne trois pions avant l'autre : en ligne, en colonne ou en diagonale !

    {"**"}Jouer**
    `/ttt play` pour défier quelqu'un que tu connais, ou tout le monde
    `/ttt solo` pour affronter l'ordinateur, avec `/ttt hint` et `/ttt undo`
    `/ttt together` pour jouer à deux sur un seul téléphone
    `/ttt move` pour jouer une case par son numéro, si tu préfères écrire
    `/ttt board` pour ramener ta grille en bas du salon
    `/ttt resign` pour quitter ta partie

    {"**"}Ton parcours**
    `/ttt profile`, `/ttt history` et `/ttt leaderboard`
    `/ttt preferences` et `/ttt forget-me`

    {"**"}D'autres façons de jouer**, avec l'option `variant`

## For a server's admins

admin-settings = **Paramètres de ce serveur**
admin-pick = Choisis un paramètre à modifier
admin-pick-mark = Choisis l'émoji pour { $mark }
all-channels = Tous les salons
all-roles = Tout le monde
all-deleted = Aucun : tous ceux choisis ont été supprimés
usual-time = { $time } (par défaut)
usual-language = Celle du serveur
topic-channels = Salons
topic-roles = Rôles
topic-controls = Façon de jouer
topic-layout = Numérotation
topic-challenge-time = Temps pour accepter
topic-move-time = Temps par coup
topic-games = Parties par salon
topic-language = Langue
topic-marks = Pions
topic-sounds = Sons
about-channels = On peut lancer des parties dans ces salons et leurs fils. N'en choisis aucun pour tous les autoriser.
about-roles = Les membres qui ont un de ces rôles peuvent jouer. N'en choisis aucun pour autoriser tout le monde.
about-controls = Comment on joue ses coups, sauf autre choix. Les réactions marchent en Classique et en Misère.
about-layout = Comment une grille 3×3 est numérotée, sauf autre choix des personnes qui jouent.
about-challenge-time = Combien de temps un nouveau défi attend d'être accepté.
about-move-time = Combien de temps peut durer chaque coup dans une nouvelle partie en direct.
about-games = Combien de parties en direct et de défis un salon accueille à la fois.
about-language = La langue des messages publics. Les réponses privées suivent celle de chaque personne.
about-marks = Pour un autre émoji, utilise les options `x` et `o` de `/ttt-admin settings`. Ultimate ne peut pas afficher les émojis propres à ce serveur.
about-sounds = Si une partie peut finir sur une courte mélodie, quand une des personnes qui jouent a activé les sons.
admin-ended = { $count ->
    [0] { $player } n'a aucune partie en cours sur ce serveur.
   *[other] Parties de { $player } annulées, sans résultat : { $count }.
}
admin-check-fine = ✅ J'ai toutes les permissions qu'il me faut dans ce salon.
admin-check-missing = Il manque ces permissions dans ce salon. Donne-les à mon rôle dans les paramètres du salon :
permission-view = **Voir le salon**, pour voir les réactions et mettre une grille à jour plus tard
permission-send = **Envoyer des messages**, pour les rappels et les parties lentes
permission-threads = **Envoyer des messages dans les fils**, pour les rappels et les parties lentes dans les fils
permission-reactions = **Ajouter des réactions**, pour mettre les numéros sur une grille jouée par réactions
permission-history = **Voir les anciens messages**, que Discord exige pour ajouter des réactions
permission-files = **Joindre des fichiers**, pour les courbes de points et les mélodies
permission-connect = **Se connecter**, sans quoi je ne peux pas écrire dans le chat d'un salon vocal
permission-private-thread = Une place dans ce fil privé : mentionne-moi ici pour m'ajouter
confirm-reset = Cela efface tous les résultats, les points et les parties terminées de ce serveur. Les paramètres et les parties en cours restent. C'est définitif.
admin-reset-done = Voilà : les résultats de ce serveur sont effacés.

## Command descriptions

command-ttt = Joue au morpion
command-play = Défie quelqu'un que tu connais, ou tout le monde
command-solo = Joue contre l'ordinateur
command-together = Joue avec quelqu'un à côté de toi, sur un seul compte
command-move = Joue une case par son numéro
command-resign = Quitte ta partie, ou retire ton défi
command-board = Réaffiche ta partie en bas du salon
command-hint = Demande un indice contre l'ordinateur
command-undo = Annule ton dernier coup contre l'ordinateur
command-profile = Regarde les résultats et les points de quelqu'un
command-history = Retrouve les parties passées et revois-les
command-leaderboard = Découvre qui joue le mieux sur ce serveur
command-preferences = Regarde et modifie tes préférences
command-forget-me = Efface tout ce que le bot sait de toi
command-help = Découvre le jeu et les commandes
command-ttt-admin = Gère le morpion sur ce serveur
command-settings = Regarde et modifie les paramètres de ce serveur
command-end = Annule la partie de quelqu'un
command-check = Vérifie les permissions du bot dans ce salon
command-reset = Efface les résultats de ce serveur
option-opponent = Qui défier. Si tu ne précises pas, tout le monde peut accepter
option-player = Les parties de qui. Si tu ne précises pas, ce sont les tiennes
option-whose-game = La personne dont il faut annuler la partie
option-mark = Ton pion. Si tu ne précises pas, la personne qui commence a les X
option-first = Qui commence
option-controls = Jouer avec des boutons ou des réactions numérotées
option-layout = La numérotation des cases : phone a 1 2 3 en haut, numpad a 7 8 9
option-variant = Quel type de morpion
option-pace = live (en direct) laisse quelques minutes par coup, slow (lente) laisse un jour
option-level = Le niveau de l'ordinateur
option-cell = Le numéro de la case. En Ultimate, la grille puis la case, comme 53
option-challenges = Si les autres peuvent te défier
option-listed = Si tu apparais dans les classements
option-reminders = Si tu reçois un rappel quand il te reste peu de temps
option-sounds = Si tes parties finissent sur une mélodie
option-x = Un émoji pour X
option-o = Un émoji pour O

## The terminal

terminal-welcome = Bienvenue au morpion ! { $variant } : { $rules }
terminal-name = Numéro { $number }, comment t'appelles-tu ?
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
terminal-unreadable = Je n'ai pas pu lire ça. Écris une réponse courte, s'il te plaît.
terminal-help-words = Écris "indice" pour avoir un indice, ou "annuler" pour reprendre ton coup.
terminal-turn = { $name } ({ $mark }), choisis une case :
terminal-plays = { $name } joue en { $cell }.
terminal-fading = Un pion entre ( ) s'efface : il disparaît au prochain coup de son camp.
terminal-congratulations = Bravo, { $name }, tu as gagné !
terminal-computer-wins = L'ordinateur gagne cette fois. Tu l'auras la prochaine fois !
terminal-draw = Match nul ! Bien joué.
terminal-thanks = Merci d'avoir joué !
terminal-unrecorded = Impossible d'enregistrer les scores cette fois, mais tu peux quand même jouer ({ $reason }).
terminal-no-scores = Pas encore de partie. Joue la première avec : tictactoe play
terminal-unknown-name = Pas encore de partie pour { $name }. Pour voir qui a déjà joué : tictactoe scores
terminal-last-games = Dernières parties :

words-yes = y yes yeah yep ok okay sure ready o oui ouais d'accord d’accord daccord prêt pret prête prete
words-no = n no nope non nan
words-x = x croix
words-o = o 0 rond cercle
words-hint = hint indice
words-undo = undo annuler annule retour
