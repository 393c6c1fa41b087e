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
computer = Computer ({ $level })
former-player = Unbekannt
whoever-accepts = wer annimmt
cell-on-board = { $number } (Brett { $board }, Feld { $cell })

level-easy = leicht
level-medium = mittel
level-hard = schwer
level-perfect = perfekt
controls-buttons = Buttons
controls-reactions = Reaktionen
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
rules-vanishing = Wer drei in einer Reihe hat, gewinnt. Aber dein viertes Zeichen löscht dein ältestes.
rules-4x4 = Wer vier in einer Reihe hat, gewinnt.
rules-5x5 = Wer vier in einer Reihe hat, gewinnt.
rules-ultimate = Gewinne drei kleine Bretter in einer Reihe. Dein Feld schickt dein Gegenüber auf das passende Brett.

## Buttons

button-accept = Annehmen
button-decline = Ablehnen
button-resign = Aufgeben
button-yes-resign = Ja, aufgeben
button-rematch = Revanche
button-review = Rückblick
button-hint = Tipp
button-undo = Zug zurück
button-board = Brett { $board }
button-other-board = Anderes Brett
button-solo = Gegen Computer
button-start = Anfang
button-previous = Zurück
button-next = Weiter
button-end = Ende
button-key-move = Wendepunkt
button-forget = Daten löschen
button-reset = Ergebnisse löschen

## Challenges

challenge = { $guest }, { $host } fordert dich zu Tic-Tac-Toe heraus!
challenge-open = { $host } möchte Tic-Tac-Toe spielen. Wer macht mit?
challenge-rematch = { $guest }, { $host } möchte eine Revanche!
challenge-expires = Diese Herausforderung endet { $when }.
challenges-met = Ihr wolltet beide dasselbe Spiel, also los! { $link }
terms-first-random = Erster Zug: wird ausgelost
terms-first = Erster Zug: { $player }
terms-mark = { $player } spielt mit { $mark }
terms-time = Zeit pro Zug: { $time }
terms-reactions = Gespielt wird mit Zahlen-Reaktionen
terms-numpad = Nummeriert wie ein Ziffernblock, 7 8 9 oben
note-no-reactions-in-variant = Reaktionen gehen nur bei Klassisch und Misère, darum hat dieses Spiel Buttons.
note-no-reactions-here = Ich kann hier keine Reaktionen sehen, darum hat dieses Spiel Buttons.
note-reactions-failed = Dieses Spiel hat Buttons, weil ich hier nicht reagieren kann. Dafür brauche ich „Reaktionen hinzufügen“ und „Nachrichtenverlauf anzeigen“.
note-no-slow-pace-here = Für langsame Spiele muss ich auf dem Server sein, darum läuft dieses live.

## The board

players-together = { $player } spielt zu zweit: Wechselt euch mit { $x } und { $o } ab.
score = Spielstand: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] , dazu { $draws } Unentschieden
}
last-move = Letzter Zug: { $mark } auf { $cell }.
boards-won = { $fill } Von { $mark } gewonnene Bretter: { $boards }
fading = { $face } auf { $cell } ist ein verblassendes { $mark }: Es verschwindet beim nächsten Zug dieser Seite.
play-on-board = Spiel auf Brett { $board }.
choose-board = Freie Wahl: Wähle ein Brett und dann ein Feld.
how-to-react = Reagiere mit der Nummer eines Feldes, um dort zu setzen.
deadline = Die Zeit endet { $when }.
turn = **Du bist dran:** { $player } { $mark }
turn-computer = Denkt nach: { $player } { $mark }
board-moved = Dieses Spiel geht in einer neueren Nachricht weiter: { $link }
posted-below = Fertig! Schau gleich hier unten.

start = 🎲 { $starter } beginnt mit { $mark }, gegen { $other }. Viel Spaß! { $link }
reminder = ⏰ { $player }, du bist dran! Die Zeit endet { $when }. { $link }
tune = 🎵 Gutes Spiel!

## Endings

line = { $mark } hat eine Reihe: { $cells }.
line-of-boards = { $mark } hat eine Reihe von Brettern gewonnen: { $cells }.
congratulations = 🎉 **Glückwunsch**, { $player }, du hast gewonnen!
computer-wins = Diesmal gewinnt der Computer. Drück auf „Rückblick“ und sieh, was ihn gestoppt hätte!
draw = 🤝 **Unentschieden!** Gut gespielt, ihr zwei.
resigned = { $player } hat aufgegeben.
timed-out = Für { $player } ist die Zeit abgelaufen.
called-off-declined = { $guest } hat die Herausforderung von { $host } abgelehnt. Vielleicht ein andermal!
called-off-withdrawn = { $host } hat die Herausforderung zurückgezogen.
called-off-expired = Die Herausforderung von { $host } ist abgelaufen. Starte eine neue mit `/ttt play`.
called-off-left = Ohne Ergebnis abgebrochen: Jemand ist gegangen, bevor beide gezogen hatten.
called-off-no-move = Ohne Ergebnis abgebrochen: Die Zeit war um, bevor beide gezogen hatten.
called-off-idle = Ohne Ergebnis abgebrochen, nach einem Tag ohne Zug.
called-off-replaced = Ohne Ergebnis abgebrochen, um Platz für ein neueres Spiel zu machen.
called-off-admin = Vom Admin-Team ohne Ergebnis abgebrochen.
called-off-unreachable = Ohne Ergebnis abgebrochen, weil ich das Spiel hier nicht zeigen konnte.
ratings = Wertung: { $host } · { $guest }
unrated-outside-server = Nicht gewertet: Wertungen gibt es nur auf Servern, denen ich beigetreten bin.
unrated-starter-chosen = Nicht gewertet: Es wurde festgelegt, wer anfängt.
unrated-daily-limit = Nicht gewertet: Ihr zwei hattet heute schon eure { $limit } gewerteten Spiele.
unrated-computer = Nicht gewertet: Es war ein Spiel gegen den Computer.
unrated-helped = Nicht gewertet: Es war ein Spiel gegen den Computer und wird als „mit Hilfe“ gespeichert.
unrated-together = Nicht gewertet und nicht gespeichert: Es wurde mit nur einem Konto gespielt.

## Private answers

confirm-resign = Willst du aufgeben? Das zählt als Niederlage.
confirm-call-off = Willst du das Spiel verlassen? Es hat gerade erst begonnen und wird darum ohne Ergebnis abgebrochen.
which-game = Welches deiner Spiele meinst du?
done-move = Du hast auf { $cell } gesetzt. { $link }
done-undo = Dein Zug ist zurückgenommen. { $link }
done-resign = Du hast aufgegeben. Viel Glück beim nächsten Mal!
done-call-off = Abgebrochen, ohne Ergebnis.

## Hints

hint = Versuch es mit { $cell }. { $reason }
reason-wins = Damit gewinnst du das Spiel!
reason-takes-board = Damit gewinnst du dieses kleine Brett.
reason-leads-to-win = Das führt zum Sieg, wenn du weiter gut spielst.
reason-safe = Das ist sicher: Wenn du danach gut spielst, kannst du nicht verlieren.

## Review

review-start = Das Brett vor dem ersten Zug.
review-empty = In diesem Spiel gab es keine Züge.

## Refusals

refused-no-such-cell = Dieses Feld gibt es nicht. Wähle eine Zahl von 1 bis { $cells }.
refused-no-such-cell-ultimate = Dieses Feld gibt es nicht. Gib zwei Ziffern an, erst das Brett, dann das Feld, etwa 53.
refused-taken = Dieses Feld ist besetzt. Wähle ein freies.
refused-wrong-board = Auf diesem Brett kannst du gerade nicht spielen. Zur Wahl: { $boards }.
refused-only-against-computer = Tipps holen und Züge zurücknehmen kannst du nur gegen den Computer.
refused-nothing-to-undo = Du hast noch nicht gezogen, also gibt es nichts zurückzunehmen.
refused-not-your-turn = Du bist noch nicht dran. Warte, bis dein Gegenüber gezogen hat.
refused-not-your-game = Das ist nicht dein Spiel. Starte dein eigenes mit `/ttt play`!
refused-not-your-challenge = Diese Herausforderung ist nicht für dich. Starte deine eigene mit `/ttt play`!
refused-own-challenge = Das ist deine eigene Herausforderung. Warte, bis jemand sie annimmt, oder zieh sie mit „Ablehnen“ zurück.
refused-already-accepted = Diese Herausforderung wurde schon angenommen. Starte eine neue mit `/ttt play`!
refused-challenge-over = Diese Herausforderung ist vorbei. Starte eine neue mit `/ttt play`!
refused-not-started = Dein Spiel hat noch nicht begonnen: Erst muss die Herausforderung angenommen werden.
refused-outdated = Das Brett hatte sich vor deinem Klick geändert, darum zählt er nicht. Schau es dir noch mal an.
refused-game-over = Dieses Spiel ist vorbei. Drück auf „Revanche“ oder starte ein neues mit `/ttt play`!
refused-not-over = Das Spiel ist noch nicht vorbei. Spiel es erst zu Ende!
refused-opponent-gone = Diese Person ist nicht mehr hier. Finde mit `/ttt play` eine andere!
refused-busy = Du hast in diesem Kanal schon ein Spiel oder eine Herausforderung: { $link }
    Spiel erst zu Ende oder steig mit `/ttt resign` aus.
refused-too-many-slow = Du hast in diesem Kanal schon drei langsame Spiele. Beende erst eins: { $link }
refused-channel-full = Dieser Kanal ist voll: Das Limit liegt bei { $limit } gleichzeitig. Versuch es, wenn ein Spiel endet, oder in einem anderen Kanal.
refused-too-fast = Das sind aber viele Herausforderungen! Versuch es { $when } wieder.
refused-unwanted = { $player } hat deine letzten zwei Herausforderungen nicht angenommen. Du kannst { $when } wieder fragen.
refused-challenges-off = { $player } hat Herausforderungen ausgeschaltet. Nutze `/ttt play`, ohne jemanden auszuwählen, dann können alle annehmen.
refused-unknown-game = Ich finde dieses Spiel nicht mehr. Starte ein neues mit `/ttt play`!
refused-store-failed = Tut mir leid, ich konnte das gerade nicht speichern oder lesen. Versuch es gleich noch mal; du verlierst deswegen nicht auf Zeit.
refused-bug = Tut mir leid, bei mir ist etwas schiefgegangen. Bitte versuch es noch mal.
refused-yourself = Du kannst dich nicht selbst herausfordern. Probier `/ttt solo`, oder `/ttt together` für zwei an einem Bildschirm.
refused-other-bot = Andere Bots können nicht mitspielen. Fordere einen Menschen heraus oder spiel mit `/ttt solo` gegen mich!
refused-cannot-play-here = { $player } kann in diesem Kanal nicht spielen. Versuch es in einem anderen Kanal oder mit einer anderen Person.
refused-no-audience = Hier könnte sonst niemand eine Herausforderung von mir sehen. Möchtest du gegen den Computer spielen?
refused-no-game = Du hast kein Spiel in diesem Kanal. Starte eins mit `/ttt play` oder `/ttt solo`!
refused-repost-too-soon = Das hast du gerade erst gemacht. Versuch es { $when } wieder.
refused-too-much = Das war viel auf einmal! Hol kurz Luft und versuch es { $when } wieder.
refused-unreadable = Diesen Button oder Befehl kenne ich nicht mehr. `/ttt board` zeigt dein Spiel neu an und `/ttt help` die Befehle.
refused-wrong-channel = In diesem Kanal sind Spiele nicht erlaubt. Hier kannst du spielen: { $channels }
refused-wrong-role = Um auf diesem Server zu spielen, brauchst du eine dieser Rollen: { $roles }
refused-nothing-allowed = Hier kann niemand ein Spiel starten, weil die dafür gewählten Kanäle oder Rollen gelöscht wurden. Ein Admin kann mit `/ttt-admin settings` neu wählen.
refused-would-be-private = Discord würde ein neues Brett hier nur dir zeigen. Das Spiel bleibt deshalb auf dem Brett, das alle sehen.
refused-not-shown = Discord hat mich das hier nicht anzeigen lassen. Ein Zug von dir zählt trotzdem. Ist dies ein archivierter Thread, schreib eine Nachricht hinein und versuch dann `/ttt board`.
refused-not-admin = Dafür brauchst du die Berechtigung „Server verwalten“. Frag das Admin-Team des Servers.
refused-only-in-server = Das geht nur auf einem Server, dem ich beigetreten bin.
refused-private-records = Außerhalb eines Servers kannst du nur deine eigenen Spiele sehen.
refused-bad-emoji = Das geht nicht als Zeichen. Nimm ein einzelnes Standard-Emoji oder eins von diesem Server, aber keins, das das Brett selbst nutzt, etwa Zahlen.
refused-same-marks = Die beiden Zeichen brauchen verschiedene Emojis.

## Records

tally = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}, { $draws } Unentschieden, { $losses ->
    [one] { $losses } Niederlage
   *[other] { $losses } Niederlagen
}
record-people = Gegen Menschen: { $tally }
record-streaks = Siegesserie: aktuell { $now }, Rekord { $best }
record-computer = Gegen den Computer ({ $level }): { $tally }
record-computer-helped = Gegen den Computer ({ $level }), mit Hilfe: { $tally }
past-won = Gewonnen
past-won-by-resignation = Gewonnen (durch Aufgabe)
past-won-on-time = Auf Zeit gewonnen
past-lost = Verloren
past-resigned = Verloren (aufgegeben)
past-lost-on-time = Auf Zeit verloren
past-draw = Unentschieden
past-called-off = Abgebrochen
past-helped = mit Hilfe

no-games = { $player } hat noch keine Spiele. Starte das erste mit `/ttt play` oder `/ttt solo`!
profile = **Profil von** { $player }
profile-rating = Wertung bei { $variant }: { $standing }
head-to-head = Direkter Vergleich mit { $rival }: { $tally }
standing = **{ $rating }** nach { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
}
standing-provisional = { standing } (vorläufig)
history = **Spiele von** { $player } · Seite { $page }
leaderboard = 🏆 **Bestenliste: { $variant }** · Seite { $page }
leaderboard-empty = Hier steht noch niemand. Mach mit `/ttt play` den Anfang!
provisional = Einen Platz bekommt, wer gewertete Spiele gegen { $rivals } verschiedene Personen hatte, eines davon in den letzten { $days } Tagen.
own-place = { $player }, du bist auf Platz **{ $place }**, mit { $standing }.
own-place-provisional = { $player }, du stehst bei { $standing }.
own-place-unlisted = Du wolltest nicht in der Liste stehen. Mit `/ttt preferences` kannst du das ändern.
own-place-none = Spiel eine Runde mit `/ttt play`, dann bist du dabei!

preferences = **Deine Einstellungen**
preference-challenges = andere können dich herausfordern
preference-listed = du stehst in Bestenlisten
preference-reminders = eine Erinnerung, wenn deine Zeit knapp wird
preference-sounds = eine Melodie am Ende des Spiels
preferences-how = So änderst du eine: `/ttt preferences` `sounds:True`
confirm-forget = Damit gibst du deine Spiele auf und löschst deine Ergebnisse, Wertungen und Einstellungen auf allen Servern. Das lässt sich nicht rückgängig machen.
forgotten = Fertig: Deine Daten sind gelöscht. Du bist jederzeit wieder willkommen.

help =
    {"**"}Tic-Tac-Toe**
    Setzt abwechselnd euer Zeichen auf ein freies Feld. Wer zuerst drei in einer Reihe hat, waagerecht, senkrecht oder schräg, gewinnt!

    {"**"}Spielen**
    `/ttt play` fordert eine bestimmte Person heraus, oder alle
    `/ttt solo` ist gegen den Computer, mit `/ttt hint` und `/ttt undo`
    `/ttt together` ist für zwei an einem Handy
    `/ttt move` setzt per Feldnummer, wenn du lieber schreibst als klickst
    `/ttt board` holt dein Brett im Kanal nach unten
    `/ttt resign` verlässt dein Spiel

    {"**"}Zurückschauen**
    `/ttt profile`, `/ttt history` und `/ttt leaderboard`
    `/ttt preferences` und `/ttt forget-me`

    {"**"}Weitere Spielarten**, mit der Option `variant`

## For a server's admins

admin-settings = **Einstellungen für diesen Server**
admin-pick = Wähle eine Einstellung zum Ändern
admin-pick-mark = Wähle das Emoji für { $mark }
all-channels = Alle Kanäle
all-roles = Alle
all-deleted = Keine: alle gewählten wurden gelöscht
usual-time = { $time } (Standard)
usual-language = Die des Servers
topic-channels = Kanäle
topic-roles = Rollen
topic-controls = Steuerung
topic-layout = Nummerierung
topic-challenge-time = Zeit zum Annehmen
topic-move-time = Zeit pro Zug
topic-games = Spiele pro Kanal
topic-language = Sprache
topic-marks = Zeichen
topic-sounds = Töne
about-channels = In diesen Kanälen und ihren Threads können Spiele starten. Wähle keinen, um alle zu erlauben.
about-roles = Mitglieder mit einer dieser Rollen können spielen. Wähle keine, damit alle spielen dürfen.
about-controls = Wie gezogen wird, wenn niemand etwas anderes wählt. Reaktionen gehen bei Klassisch und Misère.
about-layout = Wie ein 3×3-Brett nummeriert ist, wenn niemand etwas anderes wählt.
about-challenge-time = Wie lange eine neue Herausforderung angenommen werden kann.
about-move-time = Wie lange jeder Zug in einem neuen Live-Spiel dauern darf.
about-games = Wie viele Live-Spiele und Herausforderungen gleichzeitig in einen Kanal passen.
about-language = Die Sprache öffentlicher Nachrichten. Private Antworten kommen in der Sprache der jeweiligen Person.
about-marks = Für andere Emojis nutze die Optionen `x` und `o` von `/ttt-admin settings`. Ultimate kann die eigenen Emojis dieses Servers nicht zeigen.
about-sounds = Ob ein Spiel mit einer kurzen Melodie enden darf, wenn jemand im Spiel Töne eingeschaltet hat.
admin-ended = { $count ->
    [0] { $player } hat auf diesem Server kein laufendes Spiel.
   *[other] Ohne Ergebnis abgebrochene Spiele von { $player }: { $count }.
}
admin-check-fine = ✅ Ich habe in diesem Kanal alle Berechtigungen, die ich brauche.
admin-check-missing = Diese Berechtigungen fehlen in diesem Kanal. Gib sie meiner Rolle in den Kanaleinstellungen:
permission-view = **Kanal anzeigen**, um Reaktionen zu sehen und ein Brett später zu aktualisieren
permission-send = **Nachrichten senden**, für Erinnerungen und langsame Spiele
permission-threads = **Nachrichten in Threads senden**, für Erinnerungen und langsame Spiele in Threads
permission-reactions = **Reaktionen hinzufügen**, für die Zahlen an einem Brett, das mit Reaktionen gespielt wird
permission-history = **Nachrichtenverlauf anzeigen**, was Discord zum Hinzufügen von Reaktionen verlangt
permission-files = **Dateien anhängen**, für Wertungskurven und Melodien
permission-connect = **Verbinden**, sonst kann ich im Chat eines Sprachkanals nicht schreiben
permission-private-thread = Ein Platz in diesem privaten Thread: Erwähne mich hier, um mich hinzuzufügen
confirm-reset = Das löscht alle Ergebnisse, Wertungen und beendeten Spiele auf diesem Server. Einstellungen und laufende Spiele bleiben. Das lässt sich nicht rückgängig machen.
admin-reset-done = Fertig: Die Ergebnisse dieses Servers sind gelöscht.

## Command descriptions

command-ttt = Spiel Tic-Tac-Toe
command-play = Fordere eine bestimmte Person heraus, oder alle
command-solo = Spiel gegen den Computer
command-together = Spiel mit jemandem neben dir, mit nur einem Konto
command-move = Setze auf ein Feld, indem du seine Nummer angibst
command-resign = Verlass dein Spiel oder zieh deine Herausforderung zurück
command-board = Zeig dein Spiel unten im Kanal neu an
command-hint = Hol dir einen Tipp gegen den Computer
command-undo = Nimm deinen letzten Zug gegen den Computer zurück
command-profile = Sieh dir die Ergebnisse und Wertungen einer Person an
command-history = Sieh dir frühere Spiele an, auch Zug für Zug
command-leaderboard = Sieh dir die Besten auf diesem Server an
command-preferences = Sieh dir deine Einstellungen an und ändere sie
command-forget-me = Lösche alles, was der Bot über dich weiß
command-help = Lerne das Spiel und die Befehle kennen
command-ttt-admin = Verwalte Tic-Tac-Toe auf diesem Server
command-settings = Sieh dir die Einstellungen dieses Servers an und ändere sie
command-end = Brich das Spiel einer Person ab
command-check = Prüfe die Berechtigungen des Bots in diesem Kanal
command-reset = Lösche die Ergebnisse dieses Servers
option-opponent = Wen du herausforderst. Ohne Angabe können alle annehmen
option-player = Wessen Spiele. Ohne Angabe deine eigenen
option-whose-game = Wessen Spiel abgebrochen werden soll
option-mark = Dein Zeichen. Ohne Angabe bekommt X, wer anfängt
option-first = Wer anfängt
option-controls = Mit Buttons oder mit Zahlen-Reaktionen spielen
option-layout = Wie die Felder nummeriert sind: phone hat 1 2 3 oben, numpad hat 7 8 9
option-variant = Welche Art von Tic-Tac-Toe
option-pace = Bei live hast du Minuten pro Zug, bei slow (langsam) einen Tag
option-level = Wie gut der Computer spielt
option-cell = Die Nummer des Feldes. Bei Ultimate erst das Brett, dann das Feld, etwa 53
option-challenges = Ob andere dich herausfordern können
option-listed = Ob du in Bestenlisten stehst
option-reminders = Ob du erinnert wirst, wenn deine Zeit knapp wird
option-sounds = Ob deine Spiele mit einer Melodie enden
option-x = Ein Emoji für X
option-o = Ein Emoji für O

## The terminal

terminal-welcome = Willkommen bei Tic-Tac-Toe! { $variant }: { $rules }
terminal-name = Nummer { $number }, wie heißt du?
terminal-name-empty = Bitte gib einen Namen ein.
terminal-name-long = Der Name ist zu lang. Bitte nimm höchstens { $limit } Buchstaben.
terminal-name-taken = So heißt schon dein Gegenüber. Bitte wähle einen anderen Namen.
terminal-welcome-back = Willkommen zurück, { $name }! Bisher: { $tally }.
terminal-mark = { $name }, möchtest du X oder O sein?
terminal-x-or-o = Bitte gib X oder O ein.
terminal-starts = { $name } beginnt mit { $mark }.
terminal-ready = Bereit? (j/n)
terminal-again = Noch eine Runde? (j/n)
terminal-yes-or-no = Bitte gib j für ja oder n für nein ein.
terminal-unreadable = Das konnte ich nicht lesen. Bitte gib eine kurze Antwort ein.
terminal-help-words = Schreib "tipp" für einen Tipp oder "zurück", um deinen Zug zurückzunehmen.
terminal-turn = { $name } ({ $mark }), wähle ein Feld:
terminal-plays = { $name } setzt auf { $cell }.
terminal-fading = Ein Zeichen in ( ) verblasst: Es verschwindet beim nächsten Zug dieser Seite.
terminal-congratulations = Glückwunsch, { $name }, du hast gewonnen!
terminal-computer-wins = Diesmal gewinnt der Computer. Nächstes Mal schaffst du es!
terminal-draw = Unentschieden! Gut gespielt.
terminal-thanks = Danke fürs Spielen!
terminal-unrecorded = Die Ergebnisse können diesmal nicht gespeichert werden, aber du kannst trotzdem spielen ({ $reason }).
terminal-no-scores = Noch keine Spiele. Starte das erste mit: tictactoe play
terminal-unknown-name = { $name } hat noch keine Spiele. So siehst du, wer schon gespielt hat: tictactoe scores
terminal-last-games = Letzte Spiele:

words-yes = y yes yeah yep ok okay sure ready j ja jo jep klar gern gerne bereit los
words-no = n no nope nein nee ne nö noe
words-x = x kreuz
words-o = o 0 kreis
words-hint = hint tipp tip hinweis
words-undo = undo zurück zuruck zurueck rückgängig ruckgangig rueckgaengig
