# German, model-translated from en.ftl, which has the notes for translators.

language = Deutsch

## Small words

on = an
off = aus
seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
local-time = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
} { $hour } ({ $zone })
computer = Computer ({ $level })
former-player = Unbekannt
whoever-accepts = wer annimmt
board-place = { $board ->
    [1] oben links
    [2] oben Mitte
    [3] oben rechts
    [4] Mitte links
    [5] in der Mitte
    [6] Mitte rechts
    [7] unten links
    [8] unten Mitte
   *[9] unten rechts
}
cell-on-board = { $number } (Brett { board-place }, Feld { $cell })

level-easy = leicht
level-medium = mittel
level-hard = schwer
level-perfect = perfekt
level-adaptive = mitwachsend
controls-buttons = Buttons
controls-reactions = Reaktionen
pace-live = live (Minuten pro Zug)
pace-slow = langsam (ein Tag pro Zug)
first-random = auslosen
first-me = ich
first-opponent = mein Gegenüber
format-arena = Arena
format-knockout = K.-o.
period-ratings = Wertungen
period-month = dieser Monat
period-last-month = letzter Monat
layout-phone = Telefon (1 2 3 oben)
layout-numpad = Ziffernblock (7 8 9 oben)

variant-classic = Klassisch
variant-misere = Misère
variant-vanishing = Verschwindibus
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Ultimate
rules-classic = Wer drei in einer Reihe hat, gewinnt.
rules-misere = Wer drei in einer Reihe hat, verliert!
rules-vanishing = Wer drei in einer Reihe hat, gewinnt. Aber mit deinem vierten Zeichen verschwindet dein ältestes.
rules-4x4 = Wer vier in einer Reihe hat, gewinnt.
rules-5x5 = Wer vier in einer Reihe hat, gewinnt.
rules-ultimate = Gewinne drei kleine Bretter in einer Reihe. Dein Feld schickt dein Gegenüber aufs passende Brett.

## Buttons

button-accept = Annehmen
button-decline = Ablehnen
button-resign = Aufgeben
button-yes-resign = Ja, aufgeben
button-offer-draw = Unentschieden?
button-accept-draw = Ja, unentschieden
button-rematch = Revanche
button-review = Analyse
button-hint = Tipp
button-undo = Zug zurück
button-board = Brett { $board }
button-other-board = Anderes Brett
button-solo = Gegen Computer
button-find-game = Spiel finden
button-challenge-friend = Freund einladen
button-my-games = Meine Spiele
button-leaderboard = Bestenliste
button-change-game = Spiel ändern
button-how-to-play = So geht's
button-words = Screenreader nutzen
button-turn-on = Mach { $name } an
button-turn-off = Mach { $name } aus
button-start = Anfang
button-previous = Zurück
button-next = Weiter
button-end = Ende
button-key-move = Wichtiger Zug
button-other-side = Andere Seite
button-try-again = Noch mal
button-show-me = Zeig's mir
button-next-level = Nächste Stufe
button-next-lesson = Nächste Übung
button-lessons = Alle Übungen
button-puzzle = Tagesrätsel
button-share = Teilen
button-join = Mitmachen
button-leave = Aussteigen
button-start-now = Jetzt starten
button-cancel = Absagen
button-yes-cancel = Ja, absagen
button-skip-week = Woche auslassen
button-yes-leave = Ja, aussteigen
button-lift-ban = Sperre aufheben
button-standings = Tabelle
button-use-role = Rolle verwenden
button-forget = Daten löschen
button-reset = Ergebnisse löschen

## The home card

home =
    ❌⭕ **Tic-Tac-Toe**
    Spiel gegen jemanden hier oder gegen den Computer. Ein Klick, und los geht's!
whom = Gegen wen möchtest du spielen? Ihr spielt **{ $variant }**, { $pace }.
whom-pick = Wähle jemanden aus
change-game = **Dein Standardspiel.** Du startest es mit den Buttons hier unten oder im Hauptmenü, auf jedem Server.
choice-pace = Mit anderen: { $pace }
how-to-play =
    {"**"}So geht's**
    Setzt abwechselnd euer Zeichen auf ein freies Feld. Reihen gehen waagerecht, senkrecht oder schräg. Drück im Hauptmenü auf **Spiel ändern** und wähle eine Spielart:
example-classic = X hat gewonnen, mit 1, 5 und 9.
example-misere = X hat die obere Reihe gefüllt und verloren.
example-vanishing = X hat drei Zeichen, darum verblasst das älteste auf der 1.
example-4x4 = X hat gewonnen, von Ecke zu Ecke.
example-5x5 = X hat gewonnen, mit vier in der mittleren Reihe.
example-ultimate = X hat das Brett in der Mitte gewonnen. O hat gerade auf ein Feld unten rechts gesetzt, also muss X auf dem Brett unten rechts spielen.
help =
    {"**"}Befehle**, wenn du lieber tippst
    `/ttt help`: das Hauptmenü zeigen
    `/ttt play`: jemanden oder alle herausfordern, nach deinen Regeln
    `/ttt solo`: gegen den Computer spielen, mit `/ttt hint` und `/ttt undo`
    `/ttt together`: zu zweit an einem Handy spielen
    `/ttt move`: auf ein Feld setzen, `/ttt board`: dein Brett nach unten holen
    `/ttt draw`: ein Unentschieden anbieten, `/ttt resign`: aufgeben
    `/ttt tournament`: ein Turnier veranstalten
    `/ttt learn`, `/ttt puzzle`, `/ttt games` und `/ttt leaderboard` tun dasselbe wie ihre Buttons
    Bei `/ttt profile`, `/ttt history`, `/ttt preferences` und `/ttt forget-me` geht es um dich

## Challenges

challenge = { $guest }, { $host } fordert dich zu Tic-Tac-Toe heraus!
challenge-open = { $host } möchte Tic-Tac-Toe spielen. Wer macht mit?
challenge-rematch = { $guest }, { $host } möchte eine Revanche!
challenge-expires = Diese Herausforderung läuft { $when } ab.
challenges-met = Ihr wolltet beide dasselbe Spiel, also los! { $link }
waiting = Ich erwähne dich, sobald jemand annimmt. Bis dahin kannst du gegen den Computer spielen.
waiting-others = Diese Leute warten auch auf ein Spiel:
terms-first-random = Erster Zug: wird ausgelost
terms-first = Erster Zug: { $player }
terms-match = Ein Match mit bis zu { $games } Spielen, ihr fangt abwechselnd an
terms-mark = Mit { $mark } spielt: { $player }
terms-time = Zeit pro Zug: { $time }
terms-reactions = Gespielt wird mit Zahlen-Reaktionen
terms-numpad = Nummeriert wie ein Ziffernblock, 7 8 9 oben
note-no-reactions-in-variant = Reaktionen gehen nur bei Klassisch und Misère, darum wird mit Buttons gespielt.
note-no-reactions-here = Ich kann hier keine Reaktionen sehen, darum wird mit Buttons gespielt.
note-reactions-failed = Ich kann hier keine Reaktionen hinzufügen, darum wird mit Buttons gespielt. Ich bräuchte dafür „Reaktionen hinzufügen“ und „Nachrichtenverlauf anzeigen“.
note-no-reactions-in-private = Auf einem privaten Brett gehen keine Reaktionen, darum wird mit Buttons gespielt.
note-no-slow-pace-here = Langsame Spiele gehen nur, wenn ich auf dem Server bin. Darum wird live gespielt.

## The board

players-together = Bei { $player } spielen zwei an einem Bildschirm: Setzt abwechselnd { $x } und { $o }.
score = Spielstand: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] , dazu { $draws } Unentschieden
}
last-move = Letzter Zug: { $mark } auf { $cell }.
boards-won = { $fill } Von { $mark } gewonnene Bretter: { $boards }
fading = { $face } auf { $cell } ist ein { $mark }, das schon verblasst: Es verschwindet, sobald diese Seite wieder setzt.
play-on-board = Spiel auf Brett { $board }.
choose-board = Freie Wahl: Wähle ein Brett und dann ein Feld.
how-to-react = Reagiere mit der Nummer eines Feldes, um dort zu setzen. Auch wenn du deine Reaktion entfernst, setzt du dort.
reaction-too-early = ✋ { $player }, du bist noch nicht dran. Wenn es so weit ist, drück noch mal auf { $cell }.
reaction-taken = ✋ { $player }, { $cell } ist schon besetzt. Wähle ein freies Feld.
draw-offered = 🤝 { $player } bietet ein Unentschieden an. Nimm es an oder spiel einfach weiter, wenn du nicht willst.
deadline = Die Zeit läuft { $when } ab.
turn = **Du bist dran:** { $player } { $mark }
turn-computer = Denkt nach: { $player } { $mark }
board-moved = Dieses Spiel geht in einer neueren Nachricht weiter: { $link }
board-renewed = Dieses Brett hatte noch Buttons aus einer älteren Version von mir. Jetzt hat es neue, also drück bitte noch mal.
posted-below = Fertig! Du findest es direkt hier drunter.

start = 🎲 { $starter } spielt gegen { $other } und fängt mit { $mark } an. Viel Spaß! { $link }
reminder = ⏰ { $player }, du bist dran! Deine Zeit läuft { $when } ab. { $link }
opponent-moved = { $player }, { $mark } hat auf { $cell } gesetzt.
tune = 🎵 Gut gespielt!

## A board in words, for screen readers

position-top-row = Die obere Reihe hat die Nummern { $cells }.
position-marks = { $mark } hat { $cells }.
position-free = Frei: { $cells }.
position-empty = Noch keine Zeichen.
position-fading = { $mark } auf { $cell } verschwindet, sobald diese Seite wieder setzt.
position-board = Brett { $board }.
position-board-in-play = Brett { $board } ist spielbar.
position-won = Von { $mark } gewonnen.
position-full = Voll, niemand hat gewonnen.

## Endings

line = { $mark } hat eine Reihe: { $cells }.
line-of-boards = { $mark } hat drei Bretter in einer Reihe: { $cells }.
congratulations = 🎉 **Glückwunsch**, { $player }, du hast gewonnen!
computer-wins = Diesmal gewinnt der Computer. Unter „Analyse“ siehst du, wie du ihn hättest stoppen können!
draw = 🤝 **Unentschieden!** Gut gespielt, ihr zwei.
draw-dead = Jetzt kann niemand mehr eine Reihe schaffen.
draw-agreed = Beide haben sich auf ein Unentschieden geeinigt.
resigned = { $player } hat aufgegeben.
timed-out = Für { $player } ist die Zeit abgelaufen.
called-off-declined = { $guest } hat die Herausforderung von { $host } abgelehnt. Vielleicht ein andermal!
called-off-withdrawn = { $host } hat die Herausforderung zurückgezogen.
called-off-expired = Die Herausforderung von { $host } ist abgelaufen.
called-off-left = Ohne Ergebnis abgebrochen: Jemand ist ausgestiegen, bevor beide einen Zug gemacht hatten.
called-off-no-move = Ohne Ergebnis abgebrochen: Die Zeit war um, bevor beide einen Zug gemacht hatten.
called-off-idle = Ohne Ergebnis abgebrochen: Einen Tag lang hat niemand einen Zug gemacht.
called-off-replaced = Ohne Ergebnis abgebrochen, um Platz für ein neueres Spiel zu machen.
called-off-admin = Vom Admin-Team ohne Ergebnis abgebrochen.
called-off-unreachable = Ohne Ergebnis abgebrochen, weil ich das Spiel hier nicht zeigen konnte.
ratings = Wertung: { $host } · { $guest }
rating-settling = { $change }, pendelt sich noch ein
unrated-outside-server = Nicht gewertet: Wertungen gibt es nur auf Servern, denen ich beigetreten bin.
unrated-starter-chosen = Nicht gewertet: Wer anfängt, wurde nicht ausgelost.
unrated-daily-limit = Nicht gewertet: Ihr zwei hattet heute schon eure { $limit } gewerteten Spiele.
unrated-tie-break = Nicht gewertet: Es war ein Stechen.
unrated-erased = Nicht gewertet: Wer seine Daten löscht, spielt einen Tag lang ohne Wertung.
unrated-forfeit = Im Turnier zählt das als Sieg. Gewertet und gespeichert wird es nicht: Das Spiel war vorbei, bevor beide einen Zug gemacht hatten.
unrated-computer = Nicht gewertet: Es war ein Spiel gegen den Computer.
unrated-helped = Nicht gewertet: Es war ein Spiel gegen den Computer, und du hast einen Tipp geholt oder einen Zug zurückgenommen.
unrated-retry = Nicht gewertet und nicht gespeichert: Es war ein zweiter Versuch.
unrated-together = Nicht gewertet und nicht gespeichert: Es wurde mit nur einem Konto gespielt.

## Matches and tournaments

match-game = **Spiel { $number }** von höchstens { $games } in diesem Match
match-goes-on = Das nächste Spiel findet ihr direkt hier drunter.
match-won = 🏆 { $player } gewinnt das Match!
match-drawn = Das Match endet unentschieden.
match-called-off = Damit ist das Match beendet.
match-left = { $player } hat das Match verlassen.
tournament-game = **Spiel { $number } von { $games }** beim Turnier in { $hall }
tie-break-game = **Stechen { $number } von { $games }** beim Turnier in { $hall }
pairing-next = Wenn du noch ein Spiel hast, sage ich dir Bescheid. Die Tabelle steht in { $hall }.
pairing-withdrawn = { $player } ist erst mal raus und kann mit **Mitmachen** in { $hall } wieder einsteigen, solange die Arena läuft.
pairing-out = { $player } ist aus dem Turnier raus. Die Tabelle steht in { $hall }.
pairing-level = Es steht immer noch gleich, darum gewinnt, wer höher gesetzt ist: { $player }.
table = Tisch { $number }

tournament = 🏆 **{ $format }-Turnier** · { $variant }
tournament-starts = Beginnt { $when }: { $time }
terms-arena = Du triffst { $time } lang auf immer neue Gegner und spielst gegen jeden zweimal. Ein Sieg bringt 2 Punkte, ein Unentschieden 1.
terms-knockout = Du spielst gegen jeden Gegner zweimal. Wer gewinnt, kommt eine Runde weiter!
terms-prize = Preis: { $role }
terms-weekly = Jede Woche
tournament-entries = { $count ->
    [0] Noch ist niemand dabei. Drück auf **Mitmachen** und spiel mit!
   *[other] **Schon dabei ({ $count } von { $most }):** { $names }
}
tournament-call = Es geht { $when } los! Noch nicht dabei? Drück hier auf **Mitmachen**: { $link }
started-without = { $players }: Dieses Turnier hat begonnen. Wer gerade in einem anderen spielt, ist nicht dabei: { $link }
join-later = Wer wieder frei ist, kann dort auf **Mitmachen** drücken.
dropped-gone = Nicht dabei, da nicht mehr auf dem Server: { $names }
dropped-busy = Nicht dabei, da in einem anderen Turnier: { $names }
arena-running = Das Turnier läuft, und du kannst noch mitmachen! Es endet { $when }.
arena-playing-out = Die Zeit ist um! Die letzten Spiele laufen noch.
knockout-running = Das Turnier läuft!
round = { $left ->
    [1] Finale
    [2] Halbfinale
    [3] Viertelfinale
    [4] Achtelfinale
   *[other] Runde der letzten { $players }
}
waits = { $player } wartet auf einen Gegner
withdrawn = raus
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
no-more-tables = Ich konnte keine Threads erstellen oder nutzen, darum finden neue Spiele in diesem Kanal statt. Den Grund sehen Admins mit `/ttt-admin check`.
finish-won = **Endstand**
finish-unplayed = Niemand hat gewonnen. Dafür muss man vorn liegen und einen Zug gemacht haben.
finish-abandoned = Niemand hat gewonnen, weil niemand mehr dabei war.
finish-too-few = Niemand hat gewonnen, weil zu wenige mitgemacht haben.
finish-missed = Das Turnier ist ausgefallen: Zum Start und noch über zehn Minuten danach war Discord gestört oder ich war offline.
finish-skipped = Diese Woche wurde ausgelassen.
finish-cancelled = Das Turnier wurde abgesagt, niemand hat gewonnen.
finish-unreachable = Niemand hat gewonnen, weil ich die Spiele hier nicht zeigen konnte.
series-goes-on = Das Turnier gibt es jede Woche, das nächste steht unten.
series-ends = Nächste Woche findet es nicht mehr statt. `/ttt tournament` startet ein neues.
decided-wins = Bei Punktgleichheit liegt vorn, wer mehr Siege hat.
decided-games-between = Bei gleich vielen Punkten und Siegen zählt der direkte Vergleich.
decided-moved = Auf Platz 1 kommt nur, wer einen Zug gemacht hat.
decided-level-final = Das Finale endete unentschieden, darum gewinnt, wer höher gesetzt ist. Gesetzt wird nach Wertung, dann nach früherer Anmeldung.
decided-round = Wer weiter gekommen ist, liegt vorn, egal mit wie vielen Punkten.
decided-seed = Bei Punktgleichheit in derselben Runde liegt vorn, wer höher gesetzt ist.
decided-earlier = Bei gleich vielen Punkten und Siegen liegt vorn, wer sie zuerst hatte.
tournament-congratulations = 🎉 **Glückwunsch**, { $player }, du hast das Turnier gewonnen!
tournament-shared = 🎉 **Glückwunsch**, { $players }, ihr habt das Turnier gemeinsam gewonnen!
tournament-thanks = Danke an alle fürs Mitspielen! Hier ist die Tabelle: { $link }
tournament-moved = Dieses Turnier geht in einer neueren Nachricht weiter: { $link }
prize-not-given = Ich konnte den Preis nicht vergeben. { $why }
joined = Du bist dabei! Es geht { $when } los. Ich erwähne dich, sobald dein Brett bereit ist.
joined-early = Du bist dabei! Es geht { $when } los. Ich erwähne dich zehn Minuten vorher und noch mal, sobald dein Brett bereit ist.
joined-late = Du bist dabei! Ich erwähne dich, sobald du einen Gegner hast.
left = Du bist aus dem Turnier ausgestiegen.
started = Es geht los!
cancelled = Das Turnier ist abgesagt.
skipped = Diese Woche fällt aus. Ich kündige gleich das nächste Turnier an.
confirm-cancel = Willst du das Turnier absagen? Dann gewinnt niemand, und das lässt sich nicht rückgängig machen.
confirm-cancel-weekly = **Woche auslassen** beendet nur dieses Turnier, und niemand gewinnt. **Ja, absagen** beendet es auch für alle kommenden Wochen.
confirm-leave = Willst du aus dem K.-o.-Turnier aussteigen? Dein Gegner kommt weiter, und du kannst nicht wieder einsteigen.
weekly-by-utc = Dieser Server hat keine Zeitzone. Das Turnier wiederholt sich darum nach UTC und verschiebt sich bei der Zeitumstellung um eine Stunde. Soll die Uhrzeit bleiben, sag es ab, wähle in `/ttt-admin settings` eine `timezone` und erstelle es neu.
suggest-wait = noch { $time }
suggest-start = Gib eine Wartezeit oder einen Zeitpunkt innerhalb von 31 Tagen an, etwa 20m, 1h 30m oder fri 20:00
suggest-zone = Ergänze deine Zeitzone, etwa Europe/Berlin, oder wähle unten eine
suggest-duration = Gib eine Zeit von { $least } bis { $most } an, etwa 90s oder 5m
no-threads-here = In Kanälen dieser Art gibt es keine Threads, darum wird direkt hier gespielt.
no-threads-allowed = Gespielt wird in diesem Kanal, weil mir hier **Öffentliche Threads erstellen** oder **Nachrichten in Threads senden** fehlt. Wenn ich beides darf, bekommt beim nächsten Turnier jedes Paar einen eigenen Thread.
unfit-special = Wähle eine normale Rolle: nicht die für alle, nicht die einer App und keine gelöschte.
unfit-powerful = Die Rolle darf nur ein Abzeichen sein: ohne Berechtigungen, die nicht ohnehin alle haben, und ohne eigene Berechtigungen in einem Kanal.
unfit-beyond-asker = Du kannst nur eine Rolle wählen, die du auch selbst vergeben dürftest. Dafür brauchst du **Rollen verwalten** und eine eigene Rolle, die über ihr steht.
unfit-beyond-bot = Dafür brauche ich **Rollen verwalten**, und meine Rolle muss in der Liste des Servers über ihr stehen.

## Months, and the results channel

month = 🏆 **Punkte im Monat { $month }: { $variant }** · Seite { $page }
all-variants = Alle Spielarten
month-empty = In diesem Monat hat niemand ein gewertetes Spiel gespielt.
month-rules = In gewerteten Spielen bringt ein Sieg 2 Punkte und ein Unentschieden 1. Pro Paar zählen nur die ersten { $games } Spiele. Gewinnen kann nur, wer { $rivals } verschiedene Gegner hatte.
month-ties = Bei Punktgleichheit liegt vorn, wer mehr Siege hat, und dann, wer die Punkte zuerst hatte.
opponents = { $count } Gegner
month-over = 🏆 **Die Besten im Monat { $month }**
month-champion = 👑 { $player } ist Champion des Monats!
month-no-champion = Diesmal gibt es keinen Champion, weil niemand { $rivals } verschiedene Gegner hatte.
result-won = **{ $winner }** hat gegen { $loser } gewonnen
result-drawn = { $one } und { $other } haben unentschieden gespielt
result-stopped = { $one } und { $other } haben vorzeitig aufgehört
result-match = Match, { $left } – { $right }
result-timed-out = für { $player } ist die Zeit abgelaufen
result-left = { $player } ist ausgestiegen
result-tournament = **{ $winner }** hat gewonnen, { $players } waren dabei
result-shared = **{ $winners }** teilen sich Platz 1, { $players } waren dabei

## Private answers

confirm-resign = Willst du aufgeben? Das zählt als Niederlage.
confirm-resign-unrecorded = Willst du aufgeben? Die andere Seite gewinnt, und nichts wird gespeichert.
confirm-call-off = Willst du das Spiel verlassen? Es hat gerade erst begonnen und wird darum ohne Ergebnis abgebrochen.
confirm-forfeit = Willst du aufgeben? Wenn du gehst, bevor ihr beide einen Zug gemacht habt, gewinnt dein Gegner, und du bist aus dem Turnier raus.
confirm-leave-match = Willst du das Spiel verlassen? Wenn du gehst, bevor ihr beide einen Zug gemacht habt, verlierst du das ganze Match.
which-game = Welches deiner Spiele meinst du?
which-tournament = beim Turnier in { $hall }
which-private = nur für dich sichtbar
board-at-table = Dein Spiel läuft an diesem Tisch: { $table }
done-move = Du hast auf { $cell } gesetzt. { $link }
done-reply = Der Computer hat auf { $cell } gesetzt.
done-won = Du gewinnst! 🎉
done-drawn = Unentschieden!
done-lost = Diesmal hast du verloren. Viel Glück beim nächsten Mal!
done-undo = Du hast deinen Zug zurückgenommen. { $link }
done-resign = Du hast aufgegeben. Viel Glück beim nächsten Mal!
done-call-off = Das Spiel wurde ohne Ergebnis abgebrochen.
done-forfeit = Du hast aufgegeben, bevor beide einen Zug gemacht hatten, und bist darum aus dem Turnier raus.
done-leave-match = Du hast das Match verlassen, darum gewinnt es dein Gegner.
done-offer-draw = Du hast ein Unentschieden angeboten. { $link }
done-accept-draw = Du hast das Unentschieden angenommen. { $link }
games = **Deine Spiele**
games-none = Du hast hier keine Spiele oder Herausforderungen. Lust auf eine Runde?
games-your-turn = **Du bist dran**
games-challenged = **Fordert dich heraus**
games-their-turn = Dein Gegenüber ist dran
games-challenging = Noch nicht angenommen

## The coach

hint = Setz doch mal auf { $cell }. { $reason }
hint-lost = Jetzt wird es schwer: Wenn der Computer keinen Fehler macht, gewinnt er. Das passiert allen mal!
hint-mistake = Der Fehler war Zug { $ply }: Da hast du auf { $cell } gesetzt.
hint-undo = Mit „Zug zurück“ nimmst du deine Züge zurück. Oder du spielst weiter.
hint-again = Hol dir noch einen Tipp, dann zeige ich es dir.
idea-wins = Du kannst jetzt sofort gewinnen! Siehst du, wo?
idea-blocks = Pass auf: Der Computer kann im nächsten Zug gewinnen. Siehst du, wo?
idea-only-move = Du kannst nur noch auf ein Feld setzen. Findest du es?
idea-two-threats = Es gibt einen Zug, nach dem du an zwei Stellen gewinnen kannst. Findest du ihn?
idea-leads-to-win = Du kannst gewinnen, egal was der Computer macht! Mit welchem Zug fängst du an?
idea-takes-board = Du kannst ein kleines Brett gewinnen. Siehst du, wo?
idea-saves-board = Der Computer hat ein kleines Brett schon fast gewonnen. Kannst du ihn stoppen?
idea-stops-fork = Der Computer will dir eine Falle stellen: Dann kann er an zwei Stellen gewinnen. Was kannst du dagegen tun?
idea-threatens = Kannst du so setzen, dass dir nur noch ein Zug zum Sieg fehlt?
idea-avoids-line = Vorsicht: Mit drei in einer Reihe verlierst du. Auf welchen Feldern passiert das?
idea-most-lines = Mit welchem freien Feld kannst du noch die meisten Reihen bauen?
idea-spoils-line = Der Computer hat eine Reihe angefangen. Kannst du ihm den Weg versperren?
idea-sends-well = Dein Feld schickt den Computer auf ein kleines Brett. Such eins, wo er noch nicht gewinnen kann.
idea-only-safe = Hier ist nur ein Zug sicher. Überleg bei jedem Feld: Was macht der Computer danach?
idea-safe = Niemand liegt vorn. Such dir ein Feld aus und überleg: Was macht der Computer danach?
idea-holds-out = Such den Zug, mit dem du am längsten im Spiel bleibst.
idea-promising = Schau erst nach, auf welches Brett du den Computer mit deinem Feld schickst.
reason-wins = Damit gewinnst du das Spiel!
reason-blocks = So stoppst du die Reihe von { $them }.
reason-only-move = Ein anderes Feld geht nicht.
reason-two-threats = So kannst du an zwei Stellen gewinnen, und { $them } kann dich nur an einer stoppen.
reason-leads-to-win = So bist du auf dem Weg zum Sieg, und { $them } kann dich nicht stoppen.
reason-takes-board = Damit gewinnst du dieses kleine Brett.
reason-saves-board = So stoppst du { $them } auf diesem kleinen Brett.
reason-stops-fork = So verhinderst du, dass { $them } an zwei Stellen gewinnen kann.
reason-threatens = So fehlt dir nur noch ein Zug zum Sieg.
reason-avoids-line = So bekommst du keine drei in einer Reihe.
reason-most-lines = Mit keinem anderen freien Feld kannst du mehr Reihen bauen.
reason-spoils-line = { $them } hat dort eine Reihe angefangen, und so versperrst du den Weg.
reason-sends-well = So schickst du { $them } auf ein Brett, wo { $them } noch nicht gewinnen kann.
reason-only-safe = Nur dieser Zug ist sicher: Nach jedem anderen kann { $them } gewinnen.
reason-safe = Der Zug ist sicher: Du kannst noch ein Unentschieden schaffen.
reason-holds-out = So bleibst du am längsten im Spiel.
reason-promising = Das ist wohl der beste Zug.

review-side = Du spielst mit { $you }.
review-start = Das Brett vor dem ersten Zug.
review-step = Zug { $ply } von { $plies }: { $mark } auf { $cell }.
point-missed-win = Du hast auf { $cell } gesetzt, aber mit { $better } hättest du sofort gewonnen!
point-missed-block = { $them } konnte auf { $dangers } gewinnen, und du hast die Reihe nicht gestoppt.
point-made-line = Mit { $cell } hattest du drei in einer Reihe, und damit verliert man hier.
point-missed-fork = Du hast einen Zug übersehen, nach dem du an zwei Stellen gewinnen kannst.
point-gave-away = Dein Zug auf { $cell } war ein Fehler.
point-lost-sooner = { $them } lag schon vorn, und dein Zug auf { $cell } hat es { $them } noch leichter gemacht.
point-doubtful = Ich glaube, dein Zug auf { $cell } war ein Fehler.
point-gave-choice = Ich glaube, dein Zug auf { $cell } war ein Fehler: So durfte sich { $them } ein Brett aussuchen.
point-forked = Darum hast du verloren: { $them } konnte an zwei Stellen gewinnen, auf { $dangers }. Du konntest nur eine davon besetzen.
point-beaten = Darum hast du verloren: { $them } konnte auf { $dangers } gewinnen und war nicht mehr zu stoppen.
point-cornered = Darum hast du verloren: Mit jedem freien Feld hättest du drei in einer Reihe gehabt.
would-win = Besser war { $better }: Damit kannst du gewinnen, egal was { $them } macht.
would-draw = Besser war { $better }: Damit kannst du noch ein Unentschieden schaffen.
would-lose = Besser war { $better }, auch wenn { $them } dann immer noch gewinnen kann.
would-maybe = Ich glaube, { $better } war besser.
review-praise = Dein bester Zug war Zug { $ply }: Da hast du auf { $cell } gesetzt. { $reason }
review-faultless = Du hast keinen Fehler gemacht. Gut gespielt!
review-no-fault-found = Ich habe bei dir keinen großen Fehler gefunden.
review-lost-from-start = Besser ging es nicht! { $them } hat angefangen, und wer bei dieser Spielart anfängt, kann immer gewinnen.
review-stopped-early = Dieses Spiel war früh zu Ende, und ich kann dir keinen Fehler zeigen.
review-key-moves = Wichtige Züge: { $plies }
review-proven = Ich habe alle Züge geprüft und bin mir sicher: Das ist bewiesen.
review-estimate = Das ist nur geschätzt: Genau weiß ich es nicht.
review-empty = In diesem Spiel gab es keine Züge.
chart-chances = Deine Chancen (geschätzt)
chart-chances-line = Je höher, desto besser für dich

punishment-wins = Dann setzt { $them } auf { $reply } und gewinnt.
punishment-forks = Dann setzt { $them } auf { $reply } und kann an zwei Stellen gewinnen.
punishment-traps = Dann setzt { $them } auf { $reply } und kann im nächsten Zug gewinnen, egal was { $other } macht.
punishment-outlasts = Dann setzt { $them } auf { $reply } und kann danach auf dem Feld gewinnen, wo { $other } gleich verschwindet.
punishment-corners = Dann setzt { $them } auf { $reply }, und { $other } bekommt mit jedem freien Feld drei in einer Reihe.
punishment-takes-board = Dann setzt { $them } auf { $reply } und gewinnt ein kleines Brett.
punishment-blocks-and-threatens = Dann setzt { $them } auf { $reply }, stoppt die Reihe und braucht nur noch einen Zug zum Sieg.
punishment-blocks = Dann setzt { $them } auf { $reply } und stoppt die Reihe.
punishment-threatens = Dann setzt { $them } auf { $reply } und braucht nur noch einen Zug zum Sieg.
punishment-saves-board = Dann setzt { $them } auf { $reply } und stoppt { $other } auf diesem kleinen Brett.
punishment-threatens-board = Dann setzt { $them } auf { $reply } und hat dieses kleine Brett fast gewonnen.
punishment-sends = Dann setzt { $them } auf { $reply } und schickt { $other } auf Brett { $board }.
punishment-frees = Dann setzt { $them } auf { $reply }, und { $other } darf sich ein Brett aussuchen.
punishment-plays = Dann setzt { $them } auf { $reply }.
punishment-makes-line = Dann muss { $them } auf { $reply } setzen. Das sind drei in einer Reihe, also gewinnt { $other }.
outlook-fork = Du musst die Reihe stoppen, und danach kann { $them } an zwei Stellen gewinnen.
outlook-loss = { $moves ->
    [one] Danach kann { $them } mit dem nächsten Zug gewinnen, egal was du machst.
   *[other] Danach kann { $them } in { $moves } Zügen gewinnen, egal was du machst.
}
outlook-own-line = Danach kann { $them } so lange weiterspielen, bis du drei in eine Reihe setzen musst.
outlook-late-loss = Danach kann { $them } gewinnen, egal was du machst.
outlook-no-win = Jetzt kann { $them } verhindern, dass du gewinnst.
outlook-slower-win = Du kannst immer noch gewinnen, aber es dauert länger.
outlook-lost-board = Ich glaube, bald danach kann { $them } ein kleines Brett gewinnen.
outlook-free-choice = Ich glaube, bald musst du so setzen, dass sich { $them } ein Brett aussuchen darf.
outlook-harder = Ich glaube, so wird das Spiel schwerer für dich.
show-start = Mal sehen, was nach diesem Zug passieren kann.
show-step = Das kann passieren: Schritt { $step } von { $steps }

rung = Leiter: Sprosse { $number } von { $count }
rung-up = Du kletterst auf Sprosse { $number } von { $count }!
rung-next = Dein nächstes Spiel ist auf Sprosse { $number } von { $count }.
rung-draws = Auch drei Unentschieden hintereinander, ohne Hilfe, bringen dich die Leiter hoch.

lessons = Übungen
lessons-about = In jeder Übung lernst du einen Trick. Für { $count } richtige Antworten hintereinander gibt es einen Stern!
lessons-done = Du hast alle Sterne! Spiel jetzt gegen den Computer: Wie hoch kommst du auf seiner Leiter?
lesson = Übung { $number }: { $name }
lesson-win = Gewinnen
lesson-block = Stoppen
lesson-win-first = Gewinnen geht vor Stoppen
lesson-fork = Eine Falle stellen
lesson-stop-fork = Nicht in die Falle tappen
lesson-first-move = Dein erster Zug
lesson-small-board = Kleine Bretter bei Ultimate
lesson-sending = Schlau schicken bei Ultimate
lesson-closed-board = Fertige Bretter bei Ultimate
lesson-big-line = Die große Reihe bei Ultimate
lesson-whole-rule = Mit drei in einer Reihe gewinnst du ein kleines Brett, mit drei kleinen Brettern in einer Reihe das Spiel. Dein Feld schickt dein Gegenüber auf das Brett an derselben Stelle. Ist das schon gewonnen oder voll, darf sich dein Gegenüber eins aussuchen.
your-move = Du spielst mit { $you } und bist dran.
goal-win = Setz drei in eine Reihe und gewinne!
goal-block = { $them } hat gleich drei in einer Reihe. Stopp die Reihe!
goal-win-first = Ihr habt beide zwei in einer Reihe. Was ist besser: stoppen oder gewinnen?
goal-fork = Mit einer Falle kannst du an zwei Stellen zugleich gewinnen. Stell so eine Falle!
goal-stop-fork = { $them } will dir eine Falle stellen und dann an zwei Stellen gewinnen können. Lass das nicht zu! Oft hilft es, wenn { $them } erst dich stoppen muss.
goal-first-move = { $them } hat angefangen. Finde einen sicheren Zug: Nimm die Mitte, wenn sie frei ist, und sonst eine Ecke.
goal-small-board = Gewinne das kleine Brett, auf das du geschickt wurdest!
goal-sending = Ein Feld oben links schickt { $them } auf das Brett oben links, und so weiter. Schick { $them } auf ein Brett, wo { $them } noch nicht gewinnen kann.
goal-closed-board = Schickst du { $them } auf ein Brett, das schon gewonnen oder voll ist, darf sich { $them } eins aussuchen. Schick { $them } woandershin!
goal-big-line = Du darfst dir ein Brett aussuchen. Gewinne das, mit dem du drei kleine Bretter in einer Reihe hast!
lesson-right = Richtig!
lesson-wrong = Nicht ganz. Du hast auf { $cell } gesetzt. { $punishment } Richtig wäre zum Beispiel { $right } gewesen.
lesson-run = Hintereinander richtig: { $run } von { $count }
lesson-star = { $count }-mal hintereinander richtig: Dafür bekommst du einen Stern!
punishment-ends = Damit ist das Spiel vorbei.

practice = Training
practice-run = { $count ->
    [one] Löse noch ein Rätsel ohne Tipp, dann kommen schwerere mit { $moves } Zügen.
   *[other] Löse noch { $count } Rätsel ohne Tipp, dann kommen schwerere mit { $moves } Zügen.
}
practice-hardest = Du bist bei meinen schwersten Rätseln angekommen!

puzzle = Tagesrätsel vom { $day }
puzzle-goal = { $moves ->
    [one] Gewinne mit diesem Zug!
   *[other] Gewinne in { $moves } Zügen, egal was { $them } macht.
}
puzzle-goal-misere = { $moves ->
    [one] Setz so, dass { $them } danach drei in eine Reihe setzen muss!
   *[other] Sorge in { $moves } Zügen dafür, dass { $them } drei in eine Reihe setzen muss.
}
puzzle-right = Guter Zug! { $them } setzt auf { $reply }.
puzzle-slower = Gut gesehen: Mit { $cell } gewinnst du auch! Es geht aber schneller, darum habe ich den Zug zurückgenommen. Das zählt nicht als Fehler.
puzzle-wrong = Mit { $cell } gewinnst du nicht. { $punishment }
puzzle-tries = { $count ->
    [one] Ich habe den Zug zurückgenommen. Du hast noch { $count } Versuch.
   *[other] Ich habe den Zug zurückgenommen. Du hast noch { $count } Versuche.
}
puzzle-tries-left = { $count ->
    [one] Du hast noch { $count } Versuch.
   *[other] Du hast noch { $count } Versuche.
}
puzzle-solved = Gelöst! Gut gemacht.
puzzle-streak = { $days ->
    [one] Deine Serie: { $days } Tag.
   *[other] Deine Serie: { $days } Tage.
}
puzzle-failed = Das war der letzte Versuch. So geht die Lösung: { $solution }.
puzzle-next = Nächstes Rätsel: { $when }.
puzzle-ready = Ein neues Rätsel wartet schon auf dich!

## The coach, in Discord alone

exercise-stopped = Diese Aufgabe ist beendet. Möchtest du noch eine?
practice-about = Im **Training** gibt es so viele Rätsel, wie du magst, in deinem Standardspiel: { $variant }.
next-level = Du bist bereit für die nächste Stufe!
share-solved = 🧩 { $player } hat das Rätsel vom { $day } im { $number }. von { $tries } Versuchen gelöst! { $days ->
    [one] Serie: { $days } Tag.
   *[other] Serie: { $days } Tage.
}
share-failed = 🧩 { $player } hat beim Rätsel vom { $day } alle { $tries } Versuche aufgebraucht. Schaffst du es?
puzzle-posted = 🧩 **Tagesrätsel vom { $day }** · { $variant }: Gewinne in { $moves } Zügen. Dein Brett siehst nur du.
puzzle-sharers = Gestern haben ihr Ergebnis geteilt: { $names }

## Refusals

refused-no-such-cell = Dieses Feld gibt es nicht. Wähle eine Zahl von 1 bis { $cells }.
refused-no-such-cell-ultimate = Dieses Feld gibt es nicht. Gib zwei Ziffern an, erst das Brett, dann das Feld, etwa 53.
refused-taken = Dieses Feld ist besetzt. Wähle ein freies.
refused-wrong-board = Auf diesem Brett kannst du gerade nicht spielen. Hier geht es: { $boards }.
refused-only-against-computer = Tipps holen und Züge zurücknehmen kannst du nur gegen den Computer.
refused-nothing-to-undo = Du hast noch keinen Zug gemacht, also gibt es nichts zurückzunehmen.
refused-no-help-in-exercise = In Übungen und Rätseln gibt es kein „Zug zurück“, und Tipps gibt es nur im Training. Probier einfach einen Zug aus!
refused-already-answered = Diese Aufgabe hast du schon beantwortet. Mit „Weiter“ kommt die nächste.
refused-nothing-to-share = Spiel erst das Rätsel zu Ende. Dann kannst du dein Ergebnis teilen.
refused-nothing-to-retry = Da war das Spiel schon verloren, also gibt es keinen Zug zum Ausprobieren. Mit „Revanche“ startest du ein neues!
refused-draw-needs-two-people = Ein Unentschieden kannst du nur anbieten, wenn zwei Personen gegeneinander spielen. Spiel weiter oder steig mit **Aufgeben** aus.
refused-draw-too-early = Ein Unentschieden kannst du erst anbieten, wenn ihr beide einen Zug gemacht habt.
refused-own-draw-offer = Das Unentschieden hast du selbst angeboten. Annehmen kann es nur dein Gegenüber.
refused-draw-offered-lately = Zwischen zwei Angeboten für ein Unentschieden musst du { $moves } Züge machen. Spiel erst mal weiter!
refused-draw-offer-lapsed = Das Angebot für ein Unentschieden gilt nicht mehr, weil schon weitergespielt wurde.
refused-not-your-turn = Du bist noch nicht dran. Warte, bis dein Gegenüber gesetzt hat.
refused-not-your-game = Das ist nicht dein Spiel. Starte dein eigenes!
refused-not-your-challenge = Diese Herausforderung ist nicht für dich. Starte deine eigene!
refused-own-challenge = Das ist deine eigene Herausforderung. Warte, bis jemand sie annimmt, oder zieh sie mit „Ablehnen“ zurück.
refused-already-accepted = Diese Herausforderung wurde schon angenommen. Starte eine neue!
refused-challenge-over = Diese Herausforderung gilt nicht mehr. Starte eine neue!
refused-not-started = Dein Spiel hat noch nicht begonnen: Erst muss die Herausforderung angenommen werden.
refused-not-accepted = Du hast noch kein Spiel, aber jemand fordert dich heraus! Drück hier auf **Annehmen**: { $link }
refused-outdated = Das Brett hatte sich vor deinem Klick geändert, darum zählt er nicht. Schau es dir noch mal an.
refused-game-over = Dieses Spiel ist vorbei. Drück auf „Revanche“ oder starte ein neues!
refused-not-over = Das Spiel ist noch nicht vorbei. Spiel es erst zu Ende!
refused-opponent-gone = Diese Person ist nicht mehr hier. Such dir jemand anderen!
refused-tournament-over = Dieses Turnier ist vorbei, oder es laufen nur noch die letzten Spiele. Du kannst aber ein eigenes Spiel starten!
refused-tournament-started = Dieses Turnier hat schon begonnen.
refused-tournament-full = Dieses Turnier ist voll: Alle { $limit } Plätze sind vergeben.
refused-too-few-players = Es müssen mindestens zwei mitmachen. Wer ein Turnier erstellt, ist nicht automatisch dabei: Drück auf **Mitmachen**, um selbst mitzuspielen.
refused-already-in = Du bist schon dabei. Ich erwähne dich, sobald dein nächstes Brett bereit ist.
refused-not-in = Du bist bei diesem Turnier nicht dabei.
refused-withdrawn-too-often = Du bist schon zweimal wieder eingestiegen, öfter geht es nicht. Deine Punkte zählen trotzdem.
refused-erased-lately = Du hast vor Kurzem deine Daten gelöscht und kannst deshalb einen Tag lang an keinem Turnier teilnehmen. Du kannst { $when } wieder mitmachen.
refused-in-other-tournament = Du spielst schon beim Turnier in { $hall } mit. Steig dort erst aus.
refused-channel-has-tournament = In diesem Kanal gibt es schon ein Turnier: { $link }
    Sag es ab oder nimm einen anderen Kanal.
refused-not-organiser = Dafür brauchst du die Berechtigung „Events verwalten“ oder „Server verwalten“. Frag jemanden, der eine davon hat.
refused-cannot-host = Für ein Turnier brauche ich hier **Kanal anzeigen** und **Nachrichten senden**, in einem Thread **Nachrichten in Threads senden**. Ein Admin kann mir das erlauben.
refused-no-match-here = Ein Match geht nur zwischen zwei Personen und auf einem Server, dem ich beigetreten bin. Lass `games` weg, um ein einzelnes Spiel zu spielen.
refused-bad-start = Gib bei `starts` eine Wartezeit wie `20m` oder `1h 30m` an oder einen Zeitpunkt wie `20:00`, `friday 8pm` oder `2027-01-15 20:00 Europe/Berlin`. Bis dahin müssen es 5 Sekunden bis 31 Tage sein.
refused-no-zone = Dafür brauche ich eine Zeitzone. Schreib sie ans Ende, etwa `fri 20:00 Europe/Berlin`, oder bitte einen Admin, in `/ttt-admin settings` die `timezone` des Servers zu wählen.
refused-bad-length = Gib bei `length` eine Zeit von 5 Sekunden bis 3 Stunden an, etwa `30m` oder `1h 15m`.
refused-bad-clock = Gib bei `clock` eine Zeit von 2 Sekunden bis 10 Minuten an, etwa `30s` oder `2m`.
refused-bad-role = Diese Rolle kann ich nicht als Preis vergeben. { $why }
refused-bad-zone = Diese Zeitzone kenne ich nicht. Gib eine große Stadt in deiner Nähe ein und wähle aus der Liste, oder nimm einen Namen wie `Europe/Berlin`.
refused-bad-results = In { $channel } kann ich nicht schreiben. Gib mir dort **Kanal anzeigen** und **Nachrichten senden** oder wähle einen anderen Kanal.
refused-notify-everyone = Ich benachrichtige nicht den ganzen Server. Erstelle eine Rolle für alle, die Bescheid bekommen möchten, und wähle diese.
refused-cannot-mention = Ich kann { $role } nicht erwähnen. Schalte in ihren Einstellungen **Jedem erlauben, diese Rolle zu @erwähnen** ein oder erlaube mir, alle Rollen zu erwähnen.
refused-vetoed = Das kannst du hier gerade nicht spielen.
refused-no-answer = Tut mir leid, Discord hat mir gerade nicht geantwortet. Versuch es gleich noch mal.
refused-busy = Du hast in diesem Kanal schon ein Spiel oder eine Herausforderung: { $link }
    Spiel erst zu Ende oder steig dort mit **Aufgeben** oder **Ablehnen** aus.
refused-too-many-slow = Du hast in diesem Kanal schon drei langsame Spiele. Beende erst eins: { $link }
refused-channel-full = { $limit ->
    [one] Dieser Kanal ist voll: Hier kann immer nur { $limit } Spiel laufen. Warte, bis es vorbei ist, oder nimm einen anderen Kanal.
   *[other] Dieser Kanal ist voll: Hier können höchstens { $limit } Spiele gleichzeitig laufen. Warte, bis eins vorbei ist, oder nimm einen anderen Kanal.
}
refused-too-fast = Das sind aber viele Herausforderungen! Versuch es { $when } wieder.
refused-unwanted = Aus deinen letzten zwei Herausforderungen an { $player } ist kein Spiel geworden. Du kannst { $when } wieder fragen.
refused-left-too-often = Du hast deine letzten zwei Spiele gleich nach dem Annehmen verlassen. Offene Herausforderungen kannst du { $when } wieder annehmen.
refused-challenges-off = { $player } hat Herausforderungen ausgeschaltet. Du kannst dir ein Spiel mit jemand anderem suchen.
refused-unknown-game = Ich finde dieses Spiel nicht mehr. Starte ein neues!
refused-store-failed = Tut mir leid, ich konnte das gerade nicht speichern oder laden. Versuch es gleich noch mal. Deine Zeit läuft deswegen nicht ab.
refused-bug = Tut mir leid, bei mir ist etwas schiefgegangen. Bitte versuch es noch mal.
refused-yourself = Du kannst dich nicht selbst herausfordern. Zu zweit an einem Bildschirm spielt ihr mit `/ttt together`.
refused-other-bot = Andere Bots können nicht mitspielen. Fordere einen Menschen heraus oder spiel gegen mich!
refused-cannot-play-here = { $player } kann in diesem Kanal nicht spielen. Versuch es in einem anderen Kanal oder mit einer anderen Person.
refused-cannot-play-now = { $player } kann auf diesem Server gerade nicht spielen. Versuch es mit einer anderen Person.
refused-banned = Das Moderationsteam hat dich auf diesem Server für Spiele mit anderen gesperrt. Gegen den Computer kannst du weiter spielen.
refused-no-audience = Hier würde niemand außer dir die Herausforderung sehen. Möchtest du gegen den Computer spielen?
refused-no-game = Du hast kein Spiel in diesem Kanal. Lust auf eine Runde?
refused-repost-too-soon = Das hast du gerade erst gemacht. Versuch es { $when } wieder.
refused-too-much = Das war viel auf einmal! Hol kurz Luft und versuch es { $when } wieder.
refused-being-erased = Deine Daten werden noch gelöscht. Du kannst diese Herausforderung danach annehmen oder jetzt eine neue starten.
refused-unreadable = Diesen Button oder Befehl kenne ich nicht mehr. Falls dein Brett fehlt, zeigt `/ttt board` es neu an.
refused-wrong-channel = In diesem Kanal sind Spiele nicht erlaubt. Hier kannst du spielen: { $channels }
refused-wrong-role = Um auf diesem Server zu spielen, brauchst du eine dieser Rollen: { $roles }
refused-nothing-allowed = Hier kann niemand ein Spiel starten, weil die dafür gewählten Kanäle oder Rollen gelöscht wurden. Ein Admin kann mit `/ttt-admin settings` neu wählen.
refused-would-be-private = Discord würde ein neues Brett hier nur dir zeigen. Das Spiel bleibt deshalb auf dem Brett, das alle sehen.
refused-not-shown = Discord hat nicht zugelassen, dass ich das hier zeige. Falls du einen Zug gemacht hast, zählt er trotzdem. Wenn dieser Thread archiviert ist, schreib etwas hinein und versuch es dann mit `/ttt board`.
refused-not-admin = Dafür brauchst du die Berechtigung „Server verwalten“. Frag das Admin-Team des Servers.
refused-not-moderator = Dafür brauchst du die Berechtigung „Server verwalten“ oder „Mitglieder im Timeout“. Frag das Admin-Team des Servers.
refused-only-in-server = Das geht nur auf einem Server, dem ich beigetreten bin.
refused-private-records = Außerhalb eines Servers kannst du nur deine eigenen Spiele sehen.
refused-bad-emoji = Das geht nicht als Zeichen. Nimm ein einzelnes Standard-Emoji oder eins von diesem Server, aber keins, das das Brett selbst nutzt, etwa Zahlen.
refused-same-marks = Die beiden Zeichen brauchen verschiedene Emojis, und keins darf eins sein, das das Brett schon für die andere Seite nutzt.

## Records

tally = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}, { $draws } Unentschieden, { $losses ->
    [one] { $losses } Niederlage
   *[other] { $losses } Niederlagen
}
record-people = Gegen Menschen: { $tally }
record-rival = Gegen { $name }: { $tally }
record-streaks = Siegesserie: aktuell { $now }, Rekord { $best }
record-computer = Gegen den Computer ({ $level }): { $tally }
record-computer-helped = Gegen den Computer ({ $level }), mit Hilfe: { $tally }
progress-stars = Sterne: { $stars } von { $count }
progress-rung = Leiter bei { $variant }: Sprosse { $number } von { $count }
progress-streak = { $days ->
    [one] Rätselserie: { $days } Tag
   *[other] Rätselserie: { $days } Tage
}
past-won = Gewonnen
past-won-by-resignation = Gewonnen (durch Aufgabe)
past-won-on-time = Gewonnen (Zeit abgelaufen)
past-lost = Verloren
past-resigned = Verloren (aufgegeben)
past-lost-on-time = Verloren (Zeit abgelaufen)
past-draw = Unentschieden
past-called-off = Abgebrochen
past-helped = mit Hilfe

no-games = { $player } hat noch nicht gespielt.
profile = **Profil von** { $player }
profile-rating = Wertung bei { $variant }: { $standing }
tournaments-won = 🏆 Turniersiege: { $count }
chart-ratings = Wertung, Spiel für Spiel
head-to-head = Direkter Vergleich mit { $rival }: { $tally }
standing = **{ $rating }** nach { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
}
standing-provisional = { standing } (vorläufig)
history = **Spiele von** { $player } · Seite { $page }
leaderboard = 🏆 **Bestenliste: { $variant }** · Seite { $page }
leaderboard-empty = Hier steht noch niemand. Mach du den Anfang!
provisional = Einen Platz bekommt, wer gewertete Spiele gegen { $rivals } verschiedene Gegner hatte, eines davon in den letzten { $days } Tagen.
own-place = { $player }, du bist auf Platz **{ $place }**, mit { $standing }.
own-place-provisional = { $player }, du stehst bei { $standing }.
own-place-unlisted = Du stehst nicht in dieser Liste. Falls du das selbst so eingestellt hast, kannst du es mit `/ttt preferences` ändern.
own-place-none = Spiel eine Runde mit jemandem, dann bist du dabei!

preferences = **Deine Einstellungen**
preference-challenges = andere können dich herausfordern
preference-challenges-off = niemand kann dich herausfordern
preference-listed = du stehst in Bestenlisten
preference-listed-off = du stehst nicht in Bestenlisten
preference-reminders = eine Erinnerung, wenn deine Zeit knapp wird
preference-reminders-off = keine Erinnerung, wenn deine Zeit knapp wird
preference-sounds = eine Melodie am Ende des Spiels
preference-sounds-off = du hast dir keine Melodie am Ende des Spiels gewünscht
preference-words = deine Bretter werden in Sätzen beschrieben, für einen Screenreader
preference-words-off = deine Bretter sind Bilder aus Emojis
preferences-how = Die Nummerierung änderst du mit der Option `layout` von `/ttt preferences`.
confirm-forget =
    Damit gibst du deine Spiele auf, verlässt deine Turniere, verlierst jede Rolle, die ich dir gegeben habe, und löschst deinen Namen, deine Ergebnisse, Wertungen, Sterne, Serien und Einstellungen auf allen Servern. Das lässt sich nicht rückgängig machen.

    Was bleibt: bereits gesendete Nachrichten, exportierte Dateien, weitergegebene Ergebnisse und der Vermerk eines Servers, der dich aus seinen Bestenlisten genommen oder gesperrt hat. Deine Gegner behalten ihre Ergebnisse, dort heißt du dann „Unbekannt“.

    In den nächsten 24 Stunden werden deine Spiele nicht gewertet, und du kannst an keinem Turnier teilnehmen.
forget-under-way = Deine Daten werden gerade gelöscht. Das dauert etwas und läuft von selbst zu Ende, auch nach einem Neustart. Was du ab jetzt spielst, bleibt erhalten.
forgotten = Fertig: Deine Daten sind gelöscht. Du bist jederzeit wieder willkommen.

## For a server's admins

admin-settings = **Einstellungen für diesen Server**
admin-pick = Was möchtest du ändern?
admin-pick-mark = Wähle das Emoji für { $mark }
all-channels = Alle Kanäle
all-roles = Alle
all-deleted = Keine: alle gewählten wurden gelöscht
usual-time = { $time } (Standard)
usual-language = Sprache des Servers
no-zone = Keine
topic-channels = Kanäle
topic-roles = Rollen
topic-variant = Spielart
topic-private = Standardmäßig privat
topic-controls = Steuerung
topic-layout = Nummerierung
topic-challenge-time = Zeit zum Annehmen
topic-move-time = Zeit pro Zug
topic-games = Spiele pro Kanal
topic-language = Sprache
topic-marks = Zeichen
topic-sounds = Töne
topic-results = Ergebniskanal
topic-game-lines = Spielergebnisse
topic-champion = Champion-Rolle
topic-timezone = Zeitzone
topic-notify = Rolle für Aufrufe
about-results = In diesem Kanal erscheint eine Zeile zu jedem beendeten Spiel, Match und Turnier, dazu die besten drei jedes Monats und das Tagesrätsel. Wähle keinen, um das auszuschalten.
about-game-lines = Ob im Ergebniskanal zu jedem Spiel und Match eine Zeile erscheint. Turniere, Monatsergebnisse und das Tagesrätsel erscheinen immer.
about-champion = Diese Rolle geht jeweils an den Champion des Monats. Sie darf keine Berechtigungen verleihen. Wähle keine, um das auszuschalten.
about-timezone = In dieser Zone gilt die Startzeit neuer Turniere, und wöchentliche behalten darin ihre Uhrzeit. Für andere Zonen nutze die Option `timezone` von `/ttt-admin settings`.
about-notify = Diese Rolle wird zehn Minuten vor einem Turnier erwähnt. Außerdem, wenn jemand ein Spiel sucht, aber höchstens alle 15 Minuten. Wähle keine, um das auszuschalten.
about-channels = In diesen Kanälen und ihren Threads können Spiele starten. Wähle keinen, um alle zu erlauben.
about-roles = Mitglieder mit einer dieser Rollen können spielen. Wähle keine, damit alle spielen dürfen.
about-variant = Welche Art von Tic-Tac-Toe gespielt wird, wenn niemand etwas anderes wählt.
about-private = Ob Spiele gegen den Computer, Profile und Bestenlisten nur sieht, wer sie aufruft. Bei `/ttt solo` lässt sich das mit `private` trotzdem selbst wählen.
about-controls = Womit gespielt wird, wenn niemand etwas anderes wählt. Reaktionen gehen bei Klassisch und Misère.
about-layout = Wie ein 3×3-Brett nummeriert ist, wenn niemand etwas anderes wählt.
about-challenge-time = Wie lange eine neue Herausforderung zu einem Live-Spiel angenommen werden kann. Bei langsamen Spielen ist es ein Tag.
about-move-time = Wie lange jeder Zug in einem neuen Live-Spiel dauern darf.
about-games = Wie viele Live-Spiele und Herausforderungen gleichzeitig in einen Kanal passen.
about-language = Die Sprache öffentlicher Nachrichten. Private Antworten kommen in der Sprache der jeweiligen Person.
about-marks = Für andere Emojis nutze die Optionen `x` und `o` von `/ttt-admin settings`. Ultimate kann die eigenen Emojis dieses Servers nicht zeigen.
about-sounds = Ob ein Spiel mit einer kurzen Melodie enden darf, wenn jemand im Spiel Töne eingeschaltet hat.
admin-ended = { $count ->
    [0] { $player } hat auf diesem Server kein laufendes Spiel.
   *[other] Ohne Ergebnis abgebrochene Spiele von { $player }: { $count }.
}
admin-unlisted = { $player } steht nicht mehr in den Bestenlisten dieses Servers. Derselbe Befehl macht das rückgängig.
admin-posted = Hefte das Hauptmenü an, damit alle es finden. Seine Buttons funktionieren dauerhaft.
admin-listed = { $player } steht wieder in den Bestenlisten dieses Servers, außer die Person hat das selbst ausgeschaltet.
admin-banned = { $player } ist auf diesem Server für Spiele mit anderen gesperrt, steht nicht mehr in den Bestenlisten und ist aus den Turnieren raus.
admin-ban-lifted = { $player } kann auf diesem Server wieder mit anderen spielen.
admin-exported = Hier sind die Ergebnisse dieses Servers, die neuesten zuerst. Spiele: { $count }.
admin-exported-newest = Für einen Anhang sind es zu viele Ergebnisse, darum enthält die Datei nur die neuesten. Spiele: { $count }.
admin-export-needs-files = Dafür brauche ich in diesem Kanal **Dateien anhängen**.
admin-check-fine = ✅ Ich habe in diesem Kanal alle Berechtigungen, die ich brauche.
admin-check-language = Dieser Server hat keine eigene Sprache. Öffentliche Nachrichten sind darum auf Englisch, außer wenn alle an einem Brett dieselbe andere Sprache nutzen. Mit `/ttt-admin settings` kannst du eine wählen.
admin-check-month-post = Ich konnte die besten drei des letzten Monats nicht im Ergebniskanal posten. Prüfe, ob ich ihn sehen und dort schreiben darf. Bis zum Ende dieses Monats versuche ich es jede Stunde erneut.
admin-check-month-role = Ich konnte die Champion-Rolle für den letzten Monat nicht vergeben. Sie darf nur ein Abzeichen sein und muss unter meiner eigenen Rolle stehen. Bis zum Ende dieses Monats versuche ich es jede Stunde erneut.
admin-check-missing = Diese Berechtigungen fehlen in diesem Kanal. Gib sie meiner Rolle in den Kanaleinstellungen:
permission-view = **Kanal anzeigen**, um Reaktionen zu sehen und ein Brett später zu aktualisieren
permission-send = **Nachrichten senden**, für Erinnerungen und langsame Spiele
permission-threads = **Nachrichten in Threads senden**, für Erinnerungen und langsame Spiele in Threads
permission-tables = **Öffentliche Threads erstellen**, damit im Turnier jedes Paar einen eigenen Tisch bekommt
permission-roles = **Rollen verwalten**, in den Servereinstellungen, um die Champion-Rolle und Preise zu vergeben. Meine Rolle muss über diesen Rollen stehen
permission-reactions = **Reaktionen hinzufügen**, für die Zahlen an einem Brett, das mit Reaktionen gespielt wird
permission-history = **Nachrichtenverlauf anzeigen**, sonst lässt Discord mich keine Reaktionen hinzufügen
permission-files = **Dateien anhängen**, für Wertungskurven, Melodien und Exporte
permission-connect = **Verbinden**, sonst kann ich im Chat eines Sprachkanals nicht schreiben
permission-private-thread = Zugang zu diesem privaten Thread: Erwähne mich hier, um mich hinzuzufügen
confirm-role = Einige Kanäle dieses Servers sind für mich vielleicht verborgen. Darum kann ich nicht prüfen, ob { $role } einen davon öffnet. Wer gewinnt, bekommt diese Rolle. Verwende sie nur, wenn du sicher bist, dass kein Kanal ihr eine Berechtigung gibt.
confirm-reset = Das löscht alle Ergebnisse, Wertungen und beendeten Spiele auf diesem Server und sagt seine Turniere ab. Einstellungen und andere laufende Spiele bleiben. Das lässt sich nicht rückgängig machen.
admin-reset-done = Fertig: Die Ergebnisse dieses Servers sind gelöscht.
admin-reset-under-way = Die Ergebnisse werden gerade gelöscht. Das läuft von selbst zu Ende, auch nach einem Neustart.

## Command descriptions

command-ttt = Spiel Tic-Tac-Toe
command-play = Fordere jemanden heraus oder frag in die Runde, wer mitspielt
command-solo = Spiel gegen den Computer
command-together = Spielt zu zweit an einem Gerät, mit nur einem Konto
command-tournament = Veranstalte in diesem Kanal ein Arena- oder K.-o.-Turnier
command-learn = Lerne in kurzen Übungen, gut zu spielen
command-puzzle = Löse das Tagesrätsel
command-move = Setze auf ein Feld, indem du seine Nummer angibst
command-resign = Verlass dein Spiel oder zieh deine Herausforderung zurück
command-draw = Biete ein Unentschieden an oder nimm eins an
command-games = Sieh dir an, welche Spiele und Herausforderungen du hier hast
command-board = Zeig dein Spiel unten im Kanal neu an
command-hint = Hol dir im Spiel gegen den Computer einen Tipp
command-undo = Nimm im Spiel gegen den Computer deinen letzten Zug zurück
command-profile = Sieh dir die Ergebnisse und Wertungen einer Person an
command-history = Sieh dir frühere Spiele und ihre Analyse an
command-leaderboard = Sieh dir die Besten auf diesem Server an
command-preferences = Sieh dir deine Einstellungen an und ändere sie
command-forget-me = Lösche alles, was der Bot über dich weiß
command-help = Öffne das Hauptmenü, mit einem Button für alles
command-ttt-admin = Verwalte Tic-Tac-Toe auf diesem Server
command-settings = Sieh dir die Einstellungen dieses Servers an und ändere sie
command-post = Poste das Hauptmenü hier für alle, zum Anheften
command-end = Brich das Spiel einer Person ab
command-check = Prüfe die Berechtigungen des Bots in diesem Kanal
command-unlist = Nimm eine Person aus den Bestenlisten oder wieder hinein
command-ban = Sperre eine Person hier für Spiele mit anderen oder hebe die Sperre auf
command-export = Lade die Ergebnisse dieses Servers als Datei für eine Tabellenkalkulation herunter
command-reset = Lösche die Ergebnisse dieses Servers
option-opponent = Wen du herausforderst. Ohne Angabe suchst du ein Spiel mit irgendwem
option-player = Wessen Spiele du sehen willst. Ohne Angabe deine eigenen
option-whose-game = Wessen Spiel abgebrochen werden soll
option-mark = Dein Zeichen. Ohne Angabe bekommt X, wer anfängt
option-first = Wer anfängt
option-first-unrated = Wer anfängt. Wenn du das festlegst, wird das Spiel nicht gewertet
option-controls = Mit Buttons oder mit Zahlen-Reaktionen spielen
option-layout = Wie die Felder nummeriert sind: Bei phone steht 1 2 3 oben, bei numpad 7 8 9
option-variant = Welche Spielart gespielt wird
option-pace = Bei live hast du Minuten pro Zug, bei slow (langsam) einen Tag
option-games = Ein Match mit höchstens so vielen Spielen
option-format = In der Arena spielen alle bis zum Schluss. Beim K.-o.-Turnier kommt weiter, wer gewinnt
option-starts = Wann es losgeht, etwa 20m, 20:00 oder fri 20:00. Ohne Angabe in 10 Minuten
option-length = Wie lange eine Arena dauert, etwa 45m. Ohne Angabe 30 Minuten
option-clock = Die Zeit pro Zug, etwa 30s. Ohne Angabe 1 Minute
option-weekly = Ob das Turnier jede Woche stattfindet
option-prize = Eine Rolle als Preis für den Turniersieg
option-period = Wertungen oder die Punkte aus diesem oder dem letzten Monat
option-results = Ein Kanal für Ergebnisse
option-champion = Eine Rolle für den Champion des Monats
option-timezone = Die Zeitzone für Turniere. Gib eine große Stadt in deiner Nähe ein
option-notify = Eine Rolle, die erwähnt wird, wenn jemand ein Spiel sucht, und vor einem Turnier
option-whom-to-unlist = Wer aus den Bestenlisten heraus oder wieder hinein soll
option-whom-to-ban = Wer gesperrt oder entsperrt werden soll
option-private = Ob nur du das Spiel siehst
option-level = Wie gut der Computer spielt
option-cell = Die Nummer des Feldes. Darfst du bei Ultimate das Brett wählen, nenne es zuerst, etwa 53
option-challenges = Ob andere dich herausfordern können
option-listed = Ob du in Bestenlisten stehst
option-reminders = Ob du erinnert wirst, wenn deine Zeit knapp wird
option-sounds = Ob deine Spiele mit einer Melodie enden
option-words = Ob deine Bretter in Sätzen beschrieben werden, für einen Screenreader
option-x = Ein Emoji für X
option-o = Ein Emoji für O

## The terminal

terminal-welcome = Willkommen bei Tic-Tac-Toe! { $variant }: { $rules }
terminal-name = Spieler { $number }, wie heißt du?
terminal-name-empty = Bitte gib einen Namen ein.
terminal-name-long = Der Name ist zu lang. Bitte nimm höchstens { $limit } Buchstaben.
terminal-name-taken = So heißt schon dein Gegenüber. Bitte wähle einen anderen Namen.
terminal-welcome-back = Willkommen zurück, { $name }! Bisher: { $tally }.
terminal-mark = { $name }, möchtest du mit X oder O spielen?
terminal-x-or-o = Bitte gib X oder O ein.
terminal-starts = { $name } beginnt mit { $mark }.
terminal-ready = Bereit? (j/n)
terminal-again = Noch eine Runde? (j/n)
terminal-yes-or-no = Bitte gib j für ja oder n für nein ein.
terminal-unreadable = Das konnte ich nicht lesen. Bitte gib eine kurze Antwort ein.
terminal-help-words = Schreib „tipp“ für einen Tipp oder „zurück“, um deinen Zug zurückzunehmen.
terminal-help = Gib die Nummer des Feldes ein, auf das du setzen willst. Mit „brett“ siehst du das Brett noch mal, mit „ende“ hörst du auf.
terminal-help-ultimate = Gib erst das Brett und dann das Feld an, etwa 53. Wenn nur ein Brett infrage kommt, reicht das Feld.
terminal-puzzle-turn = Dein Zug:
terminal-turn = { $name } ({ $mark }), wähle ein Feld:
terminal-plays = { $name } setzt auf { $cell }.
terminal-fading = Ein Zeichen in ( ) verblasst: Es verschwindet, sobald diese Seite wieder setzt.
terminal-congratulations = Glückwunsch, { $name }, du hast gewonnen!
terminal-computer-wins = Diesmal gewinnt der Computer. Nächstes Mal schaffst du es!
terminal-draw = Unentschieden! Gut gespielt.
terminal-thanks = Danke fürs Spielen!
terminal-unrecorded = Die Ergebnisse können diesmal nicht gespeichert werden, aber du kannst trotzdem spielen ({ $reason }).
terminal-no-scores = Noch keine Spiele. Starte das erste mit: tictactoe play
terminal-unknown-name = { $name } hat noch nicht gespielt. So siehst du, wer schon gespielt hat: tictactoe scores
terminal-only-computer = Noch keine Spiele gegen Menschen: { $names }
terminal-last-games = Letzte Spiele:

words-yes = y yes yeah yep ok okay sure ready j ja jo jep klar gern gerne bereit los
words-no = n no nope nein nee ne nö noe
words-x = x kreuz
words-o = o 0 kreis
words-hint = hint tipp tip hinweis
words-undo = undo zurück zuruck zurueck rückgängig ruckgangig rueckgaengig
words-board = board brett spielbrett
words-quit = quit q exit ende beenden aufhören aufhoeren schluss stopp
words-help = help ? hilfe

## The full-screen game

screen-title = Tic-Tac-Toe
screen-needs-terminal = das Vollbildspiel braucht ein Terminal. In einer Pipe oder mit einem Screenreader nimm: tictactoe play
screen-too-small = Das Fenster ist zu klein. Zieh es auf mindestens { $columns } mal { $rows } Zeichen oder beende das Spiel mit q.
menu-two-players = Zu zweit
menu-computer = Gegen den Computer
menu-puzzle = Tagesrätsel
menu-scores = Ergebnisse
menu-players = Spieler
menu-welcome-back = Willkommen zurück, { $name }!
menu-welcome-back-both = Willkommen zurück, { $one } und { $other }!
menu-discord = Für den Discord-Bot: Trag sein Token in DISCORD_TOKEN ein und starte „tictactoe run“.
menu-start = Los
menu-player = Spieler { $number }
menu-name = Name von Spieler { $number }
menu-game = Spielart
menu-level = Stufe
menu-mark = Zeichen von Spieler 1
menu-numbers = Nummerierung
who = Wer spielt?
who-pick = Spieler { $number }, gib deinen Namen ein oder wähle ihn aus der Liste.
who-keeps = Oder drück einfach Enter, dann spielst du als { $name }.
player-rename = Namen ändern
player-delete = Löschen
player-older-games = Ältere Spiele
player-new-name = Gib einen neuen Namen für { $name } ein.
player-or-merge = Steht diese Person zweimal in der Liste? Wähle ihren anderen Namen, dann wird aus beiden ein Spieler.
confirm-rename = Soll { $name } ab jetzt { $other } heißen?
confirm-merge = Sind { $name } und { $other } dieselbe Person? Dann bekommt { $other } alle Spiele, Sterne und Sprossen von beiden. Das kannst du nicht rückgängig machen.
confirm-merge-rivals = Vorsicht: Die beiden haben schon gegeneinander gespielt. Diese Spiele zählen dann für niemanden mehr.
confirm-delete = Willst du { $name } löschen, mit allen Ergebnissen, Sternen und Sprossen? Die anderen behalten ihre Ergebnisse. Das Löschen kannst du nicht rückgängig machen.
answer-no = Nein, zurück
answer-rename = Ja, Namen ändern
answer-merge = Ja, einen Spieler daraus machen
answer-delete = Ja, löschen
scores-about = Hier zählen nur Spiele zwischen Menschen. Unter „Spieler“ hat jeder Name seine eigene Seite.
screen-no-scores = Noch keine Spiele. Starte das erste im Menü!
screen-turn = { $name } ({ $mark }), du bist dran.
screen-thinking = Der Computer denkt nach ...
screen-typed = Feld: { $digits }_
screen-next-level = Du bist bereit für die nächste Stufe! Drück n.
screen-show-me = Zeig's mir: Drück m.
keys-menu = ↑/↓ wählen   Enter los   s Ton   q Ende
keys-list = ↑/↓ wählen   Enter los   Esc zurück   q Ende
keys-setup = ↑/↓ wählen   ←/→ ändern   Enter los   Esc zurück   q Ende
keys-name = Namen eingeben   ↑/↓ wählen   Enter fertig   Esc abbrechen
keys-back = ↑/↓ blättern   Esc zurück   q Ende
keys-play = Pfeile+Enter, Zahl oder Klick: setzen   s Ton   Esc Menü   q Ende
keys-play-helped = Pfeile+Enter/Zahl/Klick: setzen  h Tipp  u Zug zurück  s Ton  Esc Menü  q Ende
keys-practice = Pfeile+Enter, Zahl oder Klick: setzen   h Tipp   s Ton   Esc Menü   q Ende
keys-over = Enter neues Spiel   r Analyse   Esc Menü   q Ende
keys-next = Enter weiter   Esc Menü   q Ende
keys-review = ←/→ Zug  Enter wichtiger Zug  t noch mal  o andere Seite  Esc zurück  q Ende
keys-show-me = Enter weiter   ←/→ Schritt   Esc zurück   q Ende
