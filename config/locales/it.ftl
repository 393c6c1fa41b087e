# Italian, model-translated from en.ftl, which has the notes for translators.

language = Italiano

## Small words

on = sì
off = no
seconds = { $count ->
    [one] { $count } secondo
   *[other] { $count } secondi
}
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minuti
}
hours = { $count ->
    [one] { $count } ora
   *[other] { $count } ore
}
days = { $count ->
    [one] { $count } giorno
   *[other] { $count } giorni
}
local-time = { $weekday ->
    [1] lunedì
    [2] martedì
    [3] mercoledì
    [4] giovedì
    [5] venerdì
    [6] sabato
   *[7] domenica
} { $hour } ({ $zone })
computer = Computer ({ $level })
former-player = un ex giocatore
whoever-accepts = chi accetta
board-place = { $board ->
    [1] in alto a sinistra
    [2] in alto al centro
    [3] in alto a destra
    [4] in mezzo a sinistra
    [5] al centro
    [6] in mezzo a destra
    [7] in basso a sinistra
    [8] in basso al centro
   *[9] in basso a destra
}
cell-on-board = { $number } (griglia { board-place }, casella { $cell })

level-easy = facile
level-medium = medio
level-hard = difficile
level-perfect = perfetto
level-adaptive = su misura
controls-buttons = Pulsanti
controls-reactions = Reazioni
pace-live = veloce (minuti per mossa)
pace-slow = lenta (un giorno per mossa)
first-random = a caso
first-me = io
first-opponent = l'avversario
format-arena = Arena
format-knockout = Eliminazione diretta
period-ratings = rating
period-month = questo mese
period-last-month = mese scorso
layout-phone = telefono (1 2 3 in alto)
layout-numpad = tastierino (7 8 9 in alto)

variant-classic = Classico
variant-misere = Misère
variant-vanishing = Fantasma
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Ultimate
rules-classic = Chi ne mette tre in fila vince.
rules-misere = Chi ne mette tre in fila perde!
rules-vanishing = Con tre in fila vinci, ma il tuo quarto simbolo fa sparire il più vecchio.
rules-4x4 = Chi ne mette quattro in fila vince.
rules-5x5 = Chi ne mette quattro in fila vince.
rules-ultimate = Vinci tre griglie piccole in fila. La tua casella decide in quale griglia gioca l'avversario.

## Buttons

button-accept = Accetta
button-decline = Rifiuta
button-resign = Abbandona
button-yes-resign = Sì, abbandona
button-offer-draw = Offri pareggio
button-accept-draw = Accetta pareggio
button-rematch = Rivincita
button-review = Rivedi
button-hint = Indizio
button-undo = Annulla mossa
button-board = Griglia { $board }
button-other-board = Altra griglia
button-solo = Contro il computer
button-find-game = Trova partita
button-challenge-friend = Sfida un amico
button-my-games = Le mie partite
button-leaderboard = Classifica
button-change-game = Cambia gioco
button-how-to-play = Come si gioca
button-words = Usa screen reader
button-turn-on = Attiva: { $name }
button-turn-off = Disattiva: { $name }
button-start = Inizio
button-previous = Indietro
button-next = Avanti
button-end = Fine
button-key-move = Mossa chiave
button-other-side = Altro lato
button-try-again = Riprova
button-show-me = Mostrami
button-next-level = Prossimo livello
button-next-lesson = Prossima lezione
button-lessons = Tutte le lezioni
button-puzzle = Enigma del giorno
button-share = Condividi
button-join = Partecipa
button-leave = Esci
button-start-now = Inizia ora
button-cancel = Annulla
button-yes-cancel = Sì, annulla
button-skip-week = Salta settimana
button-yes-leave = Sì, esci
button-lift-ban = Revoca il ban
button-standings = Classifica
button-use-role = Usa questo ruolo
button-forget = Elimina i miei dati
button-reset = Azzera i risultati

## The home card

home =
    ❌⭕ **Tris**
    Gioca con qualcuno qui o contro il computer. Basta un tocco!
whom = Con chi vuoi giocare? Variante **{ $variant }**, partita { $pace }.
whom-pick = Scegli un amico
change-game = **Il tuo solito gioco.** Lo avvii con i pulsanti qui sotto e con quelli del menu principale, in ogni server.
choice-pace = Con le persone: partita { $pace }
how-to-play =
    {"**"}Come si gioca**
    A turno, ognuno mette il suo simbolo in una casella libera. Le linee valgono in orizzontale, in verticale e in diagonale. Premi **Cambia gioco** nel menu principale per scegliere una di queste varianti:
example-classic = X ha vinto con 1, 5 e 9.
example-misere = X ha perso perché ha riempito la riga in alto.
example-vanishing = X ha tre simboli, quindi il più vecchio, nella casella 1, sta per sparire.
example-4x4 = X ha vinto in diagonale.
example-5x5 = X ha vinto con quattro simboli nella riga centrale.
example-ultimate = X ha vinto la griglia al centro. O ha appena giocato in una casella in basso a destra, quindi X deve giocare nella griglia in basso a destra.
help =
    {"**"}Comandi**, se preferisci scrivere
    `/ttt help` mostra il menu principale
    `/ttt play` sfida un amico, o chiunque, alle tue condizioni
    `/ttt solo` ti fa giocare contro il computer, con `/ttt hint` e `/ttt undo`
    `/ttt together` è per giocare in due su un solo telefono
    `/ttt move` gioca in una casella e `/ttt board` riporta la tua griglia in fondo alla chat
    `/ttt draw` offre il pareggio e `/ttt resign` abbandona la partita
    `/ttt tournament` organizza un torneo
    `/ttt learn`, `/ttt puzzle`, `/ttt games` e `/ttt leaderboard` funzionano come i loro pulsanti
    `/ttt profile`, `/ttt history`, `/ttt preferences` e `/ttt forget-me` riguardano te

## Challenges

challenge = { $guest }, { $host } ti sfida a tris!
challenge-open = { $host } vuole giocare a tris. Chi ci sta?
challenge-rematch = { $guest }, { $host } ti propone la rivincita!
challenge-expires = La sfida scade { $when }.
challenges-met = Avete chiesto la stessa partita, quindi si gioca! { $link }
waiting = Ti menziono quando qualcuno accetta. Intanto puoi giocare contro il computer.
waiting-others = Anche loro aspettano di giocare:
terms-first-random = Prima mossa: a caso
terms-first = Prima mossa: { $player }
terms-match = Match di { $games } partite al massimo, si comincia a turno
terms-mark = { $player } gioca con { $mark }
terms-time = Tempo per mossa: { $time }
terms-reactions = Si gioca con le reazioni numerate
terms-numpad = Numeri come sul tastierino, 7 8 9 in alto
note-no-reactions-in-variant = Le reazioni funzionano solo in Classico e Misère, quindi questa partita usa i pulsanti.
note-no-reactions-here = Qui non vedo le reazioni, quindi questa partita usa i pulsanti.
note-reactions-failed = Questa partita usa i pulsanti, perché qui non posso mettere reazioni. Mi servono i permessi Aggiungere reazioni e Leggere la cronologia dei messaggi.
note-no-reactions-in-private = Una griglia privata non può avere reazioni, quindi questa partita usa i pulsanti.
note-no-slow-pace-here = Per le partite lente devo far parte del server, quindi questa è veloce.

## The board

players-together = { $player } divide lo schermo con qualcuno: fate a turno con { $x } e { $o }.
score = Punteggio: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , con { $draws } pareggio
   *[other] , con { $draws } pareggi
}
last-move = Ultima mossa: { $mark } nella casella { $cell }.
boards-won = { $fill } Griglie vinte da { $mark }: { $boards }
fading = { $face } nella casella { $cell } è un simbolo { $mark } che sta per sparire: se ne va alla prossima mossa di quel giocatore.
play-on-board = Gioca nella griglia { $board }.
choose-board = Scelta libera: scegli una griglia, poi una casella.
how-to-react = Per giocare, reagisci con il numero della casella. Togliere una reazione vale come premerla.
reaction-too-early = ✋ { $player }, non tocca ancora a te. Al tuo turno, premi di nuovo { $cell }.
reaction-taken = ✋ { $player }, la casella { $cell } è occupata. Scegline una libera.
draw-offered = 🤝 { $player } offre il pareggio. Accetta, o continua a giocare per dire di no.
deadline = Il tempo scade { $when }.
turn = **Tocca a te:** { $player } { $mark }
turn-computer = Sta pensando: { $player } { $mark }
board-moved = La partita continua in un messaggio più recente: { $link }
board-renewed = Questa griglia aveva i pulsanti di una mia vecchia versione. Ora ha quelli nuovi: premi ancora.
posted-below = Fatto! Guarda qui sotto.

start = 🎲 Comincia { $starter } con { $mark }, contro { $other }. Buon divertimento! { $link }
reminder = ⏰ { $player }, tocca a te! Il tempo scade { $when }. { $link }
opponent-moved = { $player }, { $mark } ha giocato nella casella { $cell }.
tune = 🎵 Bella partita!

## A board in words, for screen readers

position-top-row = La riga in alto ha i numeri { $cells }.
position-marks = { $mark } occupa { $cells }.
position-free = Caselle libere: { $cells }.
position-empty = Ancora nessun simbolo.
position-fading = { $mark } nella casella { $cell } sparisce alla prossima mossa di quel giocatore.
position-board = Griglia { $board }.
position-board-in-play = Si gioca nella griglia { $board }.
position-won = Vinta da { $mark }.
position-full = Piena, senza vincitore.

## Endings

line = { $mark } ha fatto una linea: { $cells }.
line-of-boards = { $mark } ha fatto una linea di griglie: { $cells }.
congratulations = 🎉 **Complimenti**, { $player }, hai vinto!
computer-wins = Stavolta vince il computer. Premi Rivedi per scoprire come potevi fermarlo!
draw = 🤝 **Pareggio!** Avete giocato bene.
draw-dead = Nessuno può più fare una linea.
draw-agreed = I giocatori hanno deciso insieme di fermarsi qui.
resigned = { $player } ha abbandonato.
timed-out = { $player } ha finito il tempo.
called-off-declined = { $guest } ha rifiutato la sfida di { $host }. Sarà per un'altra volta!
called-off-withdrawn = { $host } ha ritirato la sfida.
called-off-expired = La sfida di { $host } è scaduta.
called-off-left = Partita annullata, senza risultato: qualcuno l'ha lasciata prima che entrambi avessero fatto una mossa.
called-off-no-move = Partita annullata, senza risultato: il tempo è scaduto prima che entrambi avessero fatto una mossa.
called-off-idle = Partita annullata, senza risultato: nessuna mossa per un giorno intero.
called-off-replaced = Partita annullata, senza risultato, per far posto a una nuova.
called-off-admin = Partita annullata da un admin, senza risultato.
called-off-unreachable = Partita annullata, senza risultato: non ho potuto mostrarla qui.
ratings = Rating: { $host } · { $guest }
rating-settling = { $change }, ancora in assestamento
unrated-outside-server = Non classificata: il rating c'è solo nei server di cui faccio parte.
unrated-starter-chosen = Non classificata: è stato scelto chi cominciava.
unrated-daily-limit = Non classificata: per oggi voi due avete già fatto le vostre { $limit } partite classificate.
unrated-tie-break = Non classificata: era uno spareggio.
unrated-erased = Non classificata: chi elimina i propri dati resta un giorno senza partite classificate.
unrated-forfeit = Nel torneo vale come vittoria. Non è classificata né registrata, perché è finita prima che entrambi avessero fatto una mossa.
unrated-computer = Non classificata: era contro il computer.
unrated-helped = Non classificata: era contro il computer, e hai usato un indizio o annullato una mossa.
unrated-retry = Non classificata né registrata: era un secondo tentativo.
unrated-together = Non classificata né registrata: è stata giocata con un solo account.

## Matches and tournaments

match-game = **Partita { $number }** di un match da { $games }
match-goes-on = La prossima partita è qui sotto.
match-won = 🏆 { $player } vince il match!
match-drawn = Il match finisce in pareggio.
match-called-off = Il match finisce qui.
match-left = { $player } ha lasciato il match.
tournament-game = **Partita { $number } di { $games }** del torneo in { $hall }
tie-break-game = **Spareggio { $number } di { $games }** del torneo in { $hall }
pairing-next = Se hai un'altra partita, ti chiamo io. La classifica è in { $hall }.
pairing-withdrawn = { $player } per ora è fuori, ma può premere **Partecipa** in { $hall } per rientrare finché dura l'arena.
pairing-out = { $player } è fuori dal torneo. La classifica è in { $hall }.
pairing-level = Siete ancora pari, quindi lo scontro va alla testa di serie più alta: { $player }.
table = Tavolo { $number }

tournament = 🏆 **Torneo: { $format }** · { $variant }
tournament-starts = Inizia { $when }: { $time }
terms-arena = Per { $time }, giochi due partite contro ogni nuovo avversario. La vittoria vale 2 punti, il pareggio 1.
terms-knockout = Giochi due partite contro ogni avversario. Chi vince passa il turno!
terms-prize = Premio: { $role }
terms-weekly = Ogni settimana
tournament-entries = { $count ->
    [0] Non c'è ancora nessuno. Premi **Partecipa** per giocare!
   *[other] **In gara finora ({ $count } su { $most }):** { $names }
}
tournament-call = Si comincia { $when }! Non sei ancora in gara? Premi **Partecipa** qui: { $link }
started-without = Questo torneo è iniziato senza { $players }, perché non se ne possono giocare due alla volta: { $link }
join-later = Una volta finito l'altro, basta premere **Partecipa** in questo.
dropped-gone = Resta fuori chi non è più nel server: { $names }
dropped-busy = Resta fuori chi stava giocando un altro torneo: { $names }
arena-running = Si gioca, e puoi ancora partecipare! Finisce { $when }.
arena-playing-out = Tempo scaduto! Si giocano le ultime partite.
knockout-running = Si gioca!
round = { $left ->
    [1] Finale
    [2] Semifinale
    [3] Quarti di finale
    [4] Ottavi di finale
   *[other] Turno a { $players }
}
waits = { $player } aspetta un avversario
withdrawn = fuori
points = { $count ->
    [one] { $count } punto
   *[other] { $count } punti
}
no-more-tables = Non ho potuto creare o usare i thread, quindi le nuove partite si giocano in questo canale. Un admin può scoprire perché con `/ttt-admin check`.
finish-won = **Classifica finale**
finish-unplayed = È finito senza vincitore. Per vincere bisogna essere in testa e aver fatto almeno una mossa.
finish-abandoned = È finito senza vincitore, perché non era rimasto nessuno.
finish-too-few = È finito senza vincitore, perché c'erano troppo pochi giocatori.
finish-missed = Non si è svolto: all'ora di inizio, e per più di dieci minuti dopo, io o Discord eravamo offline.
finish-skipped = Questa settimana è stato saltato.
finish-cancelled = È stato annullato, senza vincitore.
finish-unreachable = È finito senza vincitore, perché non ho potuto mostrare qui le sue partite.
series-goes-on = Torna ogni settimana: il prossimo è qui sotto.
series-ends = La prossima settimana non tornerà. Puoi crearne uno nuovo con `/ttt tournament`.
decided-wins = A pari punti, è davanti chi ha più vittorie.
decided-games-between = A parità di punti e vittorie, decidono gli scontri diretti.
decided-moved = Il primo posto può andare solo a chi ha fatto almeno una mossa.
decided-level-final = La finale è finita in pareggio, quindi ha vinto la testa di serie più alta. Le teste di serie seguono il rating, poi l'ordine di iscrizione.
decided-round = È davanti chi ha passato più turni, a prescindere dai punti.
decided-seed = A pari punti nello stesso turno, è davanti la testa di serie più alta.
decided-earlier = A parità di punti e vittorie, è davanti chi li ha raggiunti prima.
tournament-congratulations = 🎉 **Complimenti**, { $player }, hai vinto il torneo!
tournament-shared = 🎉 **Complimenti**, { $players }, avete vinto il torneo a pari merito!
tournament-thanks = Grazie a tutti per aver giocato. La classifica: { $link }
tournament-moved = Il torneo continua in un messaggio più recente: { $link }
prize-not-given = Non ho potuto consegnare il premio. { $why }
joined = Sei in gara! Si comincia { $when }, e ti menziono quando la tua griglia è pronta.
joined-early = Sei in gara! Si comincia { $when }. Ti menziono dieci minuti prima, e di nuovo quando la tua griglia è pronta.
joined-late = Sei in gara! Ti menziono appena hai un avversario.
left = Hai lasciato il torneo.
started = Si comincia!
cancelled = Il torneo è annullato.
skipped = Questa settimana si salta. Pubblico subito il prossimo torneo.
confirm-cancel = Vuoi annullare il torneo? Finirà senza vincitore, e non si può tornare indietro.
confirm-cancel-weekly = **Salta settimana** chiude solo questo torneo, senza vincitore. **Sì, annulla** chiude anche quelli di tutte le prossime settimane.
confirm-leave = Vuoi uscire da questo torneo a eliminazione diretta? Il tuo avversario passa il turno, e tu non potrai rientrare.
weekly-by-utc = Questo server non ha un fuso orario, quindi il torneo si ripete secondo l'UTC e si sposterà di un'ora al cambio dell'ora legale. Per tenere l'orario fisso, annullalo, scegli un `timezone` in `/ttt-admin settings` e crealo di nuovo.
suggest-wait = tra { $time }
suggest-start = Scrivi tra quanto o a che ora (entro 31 giorni), come 20m, 1h 30m o fri 20:00
suggest-zone = Aggiungi il tuo fuso orario, come Europe/Rome, o scegline uno qui sotto
suggest-duration = Scrivi una durata da { $least } a { $most }, come 90s o 5m
no-threads-here = Questo tipo di canale non ha thread, quindi le partite si giocheranno qui.
no-threads-allowed = Le partite si giocheranno in questo canale, perché qui mi manca il permesso **Creare thread pubblici** o **Inviare messaggi nei thread**. Con entrambi, al prossimo torneo ogni coppia avrà il suo thread.
unfit-special = Scegli un ruolo normale: non quello di tutti, quello di un'app o uno eliminato.
unfit-powerful = Il ruolo di chi vince deve essere solo un distintivo: nessun permesso in più rispetto a tutti gli altri, e nessuno dato da un canale.
unfit-beyond-asker = Puoi scegliere solo un ruolo che potresti assegnare a mano: ti servono il permesso **Gestire i ruoli** e un ruolo più alto di quello.
unfit-beyond-bot = Mi serve il permesso **Gestire i ruoli**, e nell'elenco del server il mio ruolo deve stare sopra quello.

## Months, and the results channel

month = 🏆 **Punti del mese { $month }: { $variant }** · pagina { $page }
all-variants = Tutte le varianti
month-empty = Nessuno ha giocato partite classificate in questo mese.
month-rules = Nelle partite classificate la vittoria vale 2 punti e il pareggio 1. Contano solo le prime { $games } di ogni coppia, e per vincere servono { $rivals } avversari diversi.
month-ties = A pari punti, è davanti chi ha più vittorie, poi chi li ha raggiunti prima.
opponents = { $count ->
    [one] { $count } avversario
   *[other] { $count } avversari
}
month-over = 🏆 **I migliori del mese { $month }**
month-champion = 👑 { $player } conquista il titolo del mese!
month-no-champion = Il titolo non va a nessuno, perché nessuno ha avuto { $rivals } avversari diversi.
result-won = **{ $winner }** ha battuto { $loser }
result-drawn = { $one } e { $other } hanno pareggiato
result-stopped = { $one } e { $other } hanno smesso prima della fine
result-match = match, { $left } – { $right }
result-timed-out = { $player } ha finito il tempo
result-left = { $player } ha lasciato il match
result-tournament = Ha vinto **{ $winner }**, su { $players } partecipanti
result-shared = Primo posto a pari merito per **{ $winners }**, su { $players } partecipanti

## Private answers

confirm-resign = Vuoi abbandonare la partita? Vale come sconfitta.
confirm-resign-unrecorded = Vuoi abbandonare la partita? Vince l'avversario, e non viene registrato nulla.
confirm-call-off = Vuoi lasciare la partita? È appena iniziata, quindi viene annullata senza risultato.
confirm-forfeit = Vuoi abbandonare la partita? Se esci prima che abbiate fatto una mossa a testa, la vince il tuo avversario e tu sei fuori dal torneo.
confirm-leave-match = Vuoi lasciare la partita? Se esci prima che abbiate fatto una mossa a testa, perdi tutto il match.
which-game = Quale delle tue partite intendi?
which-tournament = nel torneo in { $hall }
which-private = la vedi solo tu
board-at-table = La tua partita è al suo tavolo: { $table }
done-move = Hai giocato nella casella { $cell }. { $link }
done-reply = Il computer ha giocato nella casella { $cell }.
done-won = Hai vinto! 🎉
done-drawn = Pareggio!
done-lost = Stavolta hai perso. La prossima andrà meglio!
done-undo = La tua mossa è annullata. { $link }
done-resign = Hai abbandonato. La prossima andrà meglio!
done-call-off = Partita annullata, senza risultato.
done-forfeit = Hai abbandonato prima che entrambi aveste fatto una mossa, quindi sei fuori dal torneo.
done-leave-match = Hai lasciato il match, quindi lo vince il tuo avversario.
done-offer-draw = Hai offerto il pareggio. { $link }
done-accept-draw = Hai accettato il pareggio. { $link }
games = **Le tue partite**
games-none = Qui non hai partite né sfide. Ti va di giocare?
games-your-turn = **Tocca a te**
games-challenged = **Ti sfida**
games-their-turn = Tocca all'avversario
games-challenging = Non ancora accettata

## The coach

hint = Prova la casella { $cell }. { $reason }
hint-lost = Qui è dura: se non sbaglia, il computer può vincere. Capita a tutti!
hint-mistake = L'errore è stato alla mossa { $ply }, quando hai giocato nella casella { $cell }.
hint-undo = Puoi tornare indietro con Annulla mossa, o continuare.
hint-again = Chiedi un altro indizio e ti mostro dove.
idea-wins = Puoi vincere subito! Vedi dove?
idea-blocks = Attenzione: il computer può vincere alla prossima mossa. Vedi dove?
idea-only-move = Resta una sola casella dove giocare. La trovi?
idea-two-threats = C'è una mossa che ti dà due modi per vincere. La trovi?
idea-leads-to-win = Puoi vincere, qualunque cosa faccia il computer! Da quale mossa cominci?
idea-takes-board = Puoi vincere una griglia piccola. Vedi dove?
idea-saves-board = Il computer sta per vincere una griglia piccola. Riesci a bloccarlo?
idea-stops-fork = Il computer vuole avere due modi per vincere. Come lo fermi?
idea-threatens = Riesci ad arrivare a una sola mossa dalla vittoria?
idea-avoids-line = Attenzione: se fai una linea, perdi. Con quali caselle la faresti?
idea-most-lines = Quale casella libera sta su più linee che puoi ancora fare?
idea-spoils-line = Il computer ha iniziato una linea. Riesci a metterti in mezzo?
idea-sends-well = La tua casella manda il computer in una griglia piccola. Trovane una dove non può ancora vincere.
idea-only-safe = Qui solo una mossa è sicura. Per ogni casella, pensa a cosa farebbe poi il computer.
idea-safe = Siete alla pari. Scegli una casella e pensa a cosa farebbe poi il computer.
idea-holds-out = Cerca la mossa che fa durare di più la partita.
idea-promising = Prima di giocare, guarda in quale griglia la tua casella manda il computer.
reason-wins = Così vinci la partita!
reason-blocks = Così blocchi una linea che { $them } aveva quasi finito.
reason-only-move = È l'unica casella dove giocare.
reason-two-threats = Così hai due modi per vincere, e { $them } può bloccarne solo uno.
reason-leads-to-win = Così vai verso la vittoria, e { $them } non può fermarti.
reason-takes-board = Così vinci quella griglia piccola.
reason-saves-board = Così blocchi { $them } in quella griglia piccola.
reason-stops-fork = Così non lasci a { $them } due modi per vincere.
reason-threatens = Così ti manca una sola mossa per vincere.
reason-avoids-line = Così non fai nessuna linea.
reason-most-lines = Nessun'altra casella libera ti serve per più linee.
reason-spoils-line = Così rovini una linea iniziata da { $them }.
reason-sends-well = Così mandi { $them } in una griglia dove non può ancora vincere.
reason-only-safe = È l'unica mossa sicura: con tutte le altre, { $them } può vincere.
reason-safe = È una mossa sicura: puoi ancora pareggiare.
reason-holds-out = È la mossa che fa durare di più la partita.
reason-promising = Sembra la mossa migliore.

review-side = Tu sei { $you }.
review-start = La griglia prima di cominciare.
review-step = Mossa { $ply } di { $plies }: { $mark } nella casella { $cell }.
point-missed-win = Hai scelto la casella { $cell }, ma con la { $better } vincevi subito!
point-missed-block = { $them } stava per vincere nella casella { $dangers }, e non hai bloccato la linea.
point-made-line = Con la casella { $cell } hai fatto una linea, e chi fa una linea perde.
point-missed-fork = Ti è sfuggita una mossa che dava due modi per vincere.
point-gave-away = Giocare nella casella { $cell } è stato un errore.
point-lost-sooner = { $them } stava già vincendo, e con la casella { $cell } hai reso tutto più facile.
point-doubtful = Secondo me giocare nella casella { $cell } è stato un errore.
point-gave-choice = Secondo me la casella { $cell } è stata un errore: così { $them } ha potuto scegliere la griglia.
point-forked = Hai perso qui: { $them } aveva due modi per vincere, nelle caselle { $dangers }. Potevi bloccarne solo uno.
point-beaten = Hai perso qui: { $them } stava per vincere nella casella { $dangers }, e non c'era più niente da fare.
point-cornered = Hai perso qui: tutte le caselle rimaste ti facevano fare una linea.
would-win = Era meglio la casella { $better }: porta alla vittoria, e { $them } non può fermarti.
would-draw = Era meglio la casella { $better }: così puoi ancora pareggiare.
would-lose = Era meglio provare la casella { $better }, anche se { $them } poteva vincere lo stesso.
would-maybe = Secondo me era meglio la casella { $better }.
review-praise = La tua mossa migliore è stata la numero { $ply }, nella casella { $cell }. { $reason }
review-faultless = Non hai fatto errori. Bella partita!
review-no-fault-found = Non ho trovato grossi errori nelle tue mosse.
review-lost-from-start = Hai fatto tutto il possibile! Ha cominciato { $them }, e in questo gioco chi comincia può sempre vincere.
review-stopped-early = La partita si è fermata prima della fine, e non ho errori da mostrarti.
review-key-moves = Mosse chiave: { $plies }
review-proven = Ho controllato ogni mossa, quindi non ho dubbi: è dimostrato.
review-estimate = È solo una stima: potrei sbagliarmi.
review-empty = In questa partita non ci sono state mosse.
chart-chances = Le tue possibilità (una stima)
chart-chances-line = Più sale, meglio è per te

punishment-wins = Poi { $them } gioca nella casella { $reply } e vince.
punishment-forks = Poi { $them } gioca nella casella { $reply } e ha due modi per vincere.
punishment-traps = Poi { $them } gioca nella casella { $reply }, e { $other } non può impedire a { $them } di vincere subito dopo.
punishment-outlasts = Poi { $them } gioca nella casella { $reply }. Il simbolo { $other } che blocca sta per sparire, e subito dopo { $them } vince.
punishment-corners = Poi { $them } gioca nella casella { $reply }, e ogni casella rimasta fa fare una linea a { $other }.
punishment-takes-board = Poi { $them } gioca nella casella { $reply } e vince una griglia piccola.
punishment-blocks-and-threatens = Poi { $them } blocca nella casella { $reply } ed è a una mossa dalla vittoria.
punishment-blocks = Poi { $them } blocca nella casella { $reply }.
punishment-threatens = Poi { $them } gioca nella casella { $reply } ed è a una mossa dalla vittoria.
punishment-saves-board = Poi { $them } gioca nella casella { $reply } e blocca { $other } in quella griglia piccola.
punishment-threatens-board = Poi { $them } gioca nella casella { $reply } e sta per vincere quella griglia piccola.
punishment-sends = Poi { $them } gioca nella casella { $reply } e manda { $other } nella griglia { $board }.
punishment-frees = Poi { $them } gioca nella casella { $reply }, e { $other } può scegliere la griglia che vuole.
punishment-plays = Poi { $them } gioca nella casella { $reply }.
punishment-makes-line = Poi { $them } deve giocare nella casella { $reply }. Così fa una linea, e vince { $other }.
outlook-fork = Tu devi bloccare, e poi { $them } ha due modi per vincere.
outlook-loss = { $moves ->
    [one] Da lì { $them } può vincere in { $moves } mossa, qualunque cosa tu faccia.
   *[other] Da lì { $them } può vincere in { $moves } mosse, qualunque cosa tu faccia.
}
outlook-own-line = Da lì { $them } può andare avanti fino a costringerti a fare una linea.
outlook-late-loss = Da lì { $them } può vincere, qualunque cosa tu faccia.
outlook-no-win = Ora { $them } può impedirti di vincere.
outlook-slower-win = Puoi ancora vincere, ma ci vuole di più.
outlook-lost-board = Secondo me, poco dopo { $them } può vincere una griglia piccola.
outlook-free-choice = Secondo me, presto dovrai lasciar scegliere la griglia a { $them }.
outlook-harder = Secondo me, così per te diventa più difficile.
show-start = Vediamo cosa può succedere dopo questa mossa.
show-step = Cosa può succedere: passo { $step } di { $steps }

rung = Scala: gradino { $number } di { $count }
rung-up = Sali al gradino { $number } di { $count }!
rung-next = La prossima partita è sul gradino { $number } di { $count }.
rung-draws = Anche tre pareggi di seguito, senza aiuti, ti fanno salire la scala.

lessons = Lezioni
lessons-about = Ognuna ti insegna una cosa. Fai { $count } mosse giuste di seguito per vincere la sua stella!
lessons-done = Hai tutte le stelle! Ora gioca contro il computer e vedi fin dove arrivi sulla sua scala.
lesson = Lezione { $number }: { $name }
lesson-win = Vinci
lesson-block = Blocca
lesson-win-first = Meglio vincere che bloccare
lesson-fork = Fai un attacco doppio
lesson-stop-fork = Ferma un attacco doppio
lesson-first-move = La tua prima mossa
lesson-small-board = Ultimate: le griglie piccole
lesson-sending = Ultimate: dove lo mandi?
lesson-closed-board = Ultimate: le griglie finite
lesson-big-line = Ultimate: la linea grande
lesson-whole-rule = Con tre in fila vinci una griglia piccola, e con tre griglie piccole in fila vinci la partita. La casella che scegli manda l'avversario nella griglia che sta nello stesso posto. Se è già vinta o piena, può scegliere la griglia che vuole.
your-move = Tu sei { $you }, e tocca a te.
goal-win = Mettine tre in fila per vincere!
goal-block = { $them } sta per metterne tre in fila. Blocca la linea!
goal-win-first = Tu ne hai due in fila, e l'avversario pure. Meglio bloccare o vincere?
goal-fork = Un attacco doppio ti dà due modi per vincere, con una mossa sola. Fanne uno!
goal-stop-fork = { $them } cerca un attacco doppio: due modi per vincere, con una mossa sola. Fermalo! Un trucco: costringi { $them } a bloccarti.
goal-first-move = Ha cominciato { $them }. Trova una risposta sicura: il centro se è libero, se no un angolo.
goal-small-board = Vinci la griglia piccola dove devi giocare!
goal-sending = La casella in alto a sinistra manda { $them } nella griglia in alto a sinistra, e così via. Manda { $them } in una griglia dove non può ancora vincere.
goal-closed-board = Se mandi { $them } in una griglia vinta o piena, può scegliere la griglia che vuole. Manda { $them } da un'altra parte!
goal-big-line = Puoi scegliere la griglia che vuoi. Vinci quella che ti dà tre griglie piccole in fila!
lesson-right = Giusto!
lesson-wrong = Non proprio. Hai giocato nella casella { $cell }. { $punishment } Andava bene la casella { $right }.
lesson-run = Mosse giuste di seguito: { $run } su { $count }
lesson-star = { $count } di seguito: hai vinto una stella!
punishment-ends = Così la partita finisce.

practice = Allenamento
practice-run = Risolvine ancora { $count } senza indizi e passi a enigmi più difficili, da { $moves } mosse.
practice-hardest = Hai raggiunto i miei enigmi più difficili!

puzzle = Enigma del giorno { $day }
puzzle-goal = { $moves ->
    [one] Vinci con questa mossa!
   *[other] Vinci in { $moves } mosse, qualunque cosa faccia { $them }.
}
puzzle-goal-misere = { $moves ->
    [one] Gioca in modo che poi { $them } debba fare una linea!
   *[other] Hai { $moves } mosse per costringere { $them } a fare una linea.
}
puzzle-right = Bella mossa! { $them } risponde nella casella { $reply }.
puzzle-slower = Che occhio: anche la casella { $cell } vince! Ma si può fare prima, quindi ho annullato la mossa. Non conta come errore.
puzzle-wrong = Con la casella { $cell } non vinci. { $punishment }
puzzle-tries = { $count ->
    [one] Ho annullato la mossa. Ti resta { $count } tentativo.
   *[other] Ho annullato la mossa. Ti restano { $count } tentativi.
}
puzzle-tries-left = { $count ->
    [one] Ti resta { $count } tentativo.
   *[other] Ti restano { $count } tentativi.
}
puzzle-solved = Risolto! Complimenti.
puzzle-streak = { $days ->
    [one] La tua serie: { $days } giorno.
   *[other] La tua serie: { $days } giorni.
}
puzzle-failed = Era l'ultimo tentativo. Ecco la soluzione: { $solution }.
puzzle-next = Il prossimo enigma arriva { $when }.
puzzle-ready = C'è già un nuovo enigma che ti aspetta!

## The coach, in Discord alone

exercise-stopped = Questo esercizio si è interrotto. Ne vuoi un altro?
practice-about = In **Allenamento** trovi tutti gli enigmi che vuoi, nel tuo solito gioco: { $variant }.
next-level = Puoi passare al prossimo livello!
share-solved = 🧩 { $player } ha risolto l'enigma del { $day } al tentativo { $number } di { $tries }! { $days ->
    [one] Serie: { $days } giorno.
   *[other] Serie: { $days } giorni.
}
share-failed = 🧩 { $player } ha usato tutti e { $tries } i tentativi per l'enigma del { $day }. Tu riesci a risolverlo?
puzzle-posted = 🧩 **Enigma del giorno { $day }** · { $variant }: vinci in { $moves } mosse. La tua griglia la vedi solo tu.
puzzle-sharers = Quello di ieri è stato condiviso da: { $names }

## Refusals

refused-no-such-cell = Questa casella non c'è. Scegli un numero da 1 a { $cells }.
refused-no-such-cell-ultimate = Questa casella non c'è. Scrivi due cifre, prima la griglia e poi la casella, come 53.
refused-taken = Quella casella è occupata. Scegline una libera.
refused-wrong-board = Ora non puoi giocare in quella griglia. Puoi scegliere: { $boards }.
refused-only-against-computer = Puoi chiedere indizi e annullare mosse solo contro il computer.
refused-nothing-to-undo = Non hai ancora fatto mosse, quindi non c'è niente da annullare.
refused-no-help-in-exercise = Nelle lezioni e negli enigmi non si annullano mosse, e gli indizi ci sono solo in Allenamento. Prova una mossa!
refused-already-answered = Hai già risposto. Premi Avanti per continuare.
refused-nothing-to-share = Prima finisci l'enigma. Poi potrai condividerlo.
refused-nothing-to-retry = A quel punto la partita era già persa, quindi non c'è una mossa da riprovare. Premi Rivincita per farne un'altra!
refused-draw-needs-two-people = Il pareggio si può offrire solo nelle partite tra due persone. Continua a giocare, o premi **Abbandona** per uscire.
refused-draw-too-early = Puoi offrire il pareggio dopo che avete fatto una mossa a testa.
refused-own-draw-offer = Il pareggio l'hai offerto tu. Può accettarlo solo l'avversario.
refused-draw-offered-lately = Puoi offrire il pareggio solo una volta ogni { $moves } tue mosse. Per ora continua a giocare!
refused-draw-offer-lapsed = Quell'offerta di pareggio non vale più, perché la partita è andata avanti.
refused-not-your-turn = Non tocca ancora a te. Aspetta la mossa dell'avversario.
refused-not-your-game = Questa non è la tua partita. Iniziane una tu!
refused-not-your-challenge = Questa sfida non è per te. Lanciane una tu!
refused-own-challenge = Questa sfida l'hai lanciata tu. Aspetta che qualcuno la accetti, o premi Rifiuta per ritirarla.
refused-already-accepted = Questa sfida è già stata accettata. Lanciane un'altra!
refused-challenge-over = Questa sfida non vale più. Lanciane una nuova!
refused-not-started = La tua partita non è iniziata: prima la sfida deve essere accettata.
refused-not-accepted = Non hai ancora una partita, ma hai ricevuto una sfida! Premi **Accetta** qui: { $link }
refused-outdated = La griglia è cambiata prima del tuo clic, quindi la mossa non è stata giocata. Guarda com'è adesso.
refused-game-over = Questa partita è finita. Premi Rivincita, o iniziane un'altra!
refused-not-over = Quella partita è ancora in corso. Prima finiscila!
refused-opponent-gone = Quella persona non è più qui. Cerca un altro avversario!
refused-tournament-over = Questo torneo è finito, o è alle ultime partite. Puoi sempre fare una partita per conto tuo!
refused-tournament-started = Questo torneo è già iniziato.
refused-tournament-full = Questo torneo è al completo: c'è posto per { $limit } giocatori.
refused-too-few-players = Servono almeno due giocatori. Creare un torneo non basta per essere in gara: premi **Partecipa** per giocare anche tu.
refused-already-in = Sei già in gara. Ti menziono quando la tua prossima griglia è pronta.
refused-not-in = Non partecipi a questo torneo.
refused-withdrawn-too-often = Hai già usato i tuoi due rientri, quindi non puoi più partecipare. I tuoi punti restano validi.
refused-erased-lately = Hai eliminato da poco i tuoi dati, quindi per un giorno non puoi partecipare ai tornei. Potrai farlo di nuovo { $when }.
refused-in-other-tournament = Stai giocando nel torneo in { $hall }. Prima esci da quello.
refused-channel-has-tournament = In questo canale c'è già un torneo: { $link }
    Annullalo, o usa un altro canale.
refused-not-organiser = Serve il permesso Gestire gli eventi o Gestire il server. Chiedi a chi ne ha uno.
refused-cannot-host = Per un torneo qui mi servono **Visualizzare il canale** e **Inviare messaggi**, o **Inviare messaggi nei thread** se siamo in un thread. Un admin può darmi questi permessi.
refused-no-match-here = Un match si gioca tra due persone, in un server di cui faccio parte. Togli `games` per fare una sola partita.
refused-bad-start = In `starts` va un tempo di attesa come `20m` o `1h 30m`, oppure un orario come `20:00`, `friday 8pm` o `2027-01-15 20:00 Europe/Berlin`. Il torneo può iniziare tra 5 secondi come minimo e tra 31 giorni al massimo.
refused-no-zone = Mi serve un fuso orario. Scrivilo in fondo, come in `fri 20:00 Europe/Berlin`, o chiedi a un admin di scegliere il `timezone` del server in `/ttt-admin settings`.
refused-bad-length = In `length` va una durata da 5 secondi a 3 ore, come `30m` o `1h 15m`.
refused-bad-clock = In `clock` va una durata da 2 secondi a 10 minuti, come `30s` o `2m`.
refused-bad-role = Non posso dare quel ruolo a chi vince. { $why }
refused-bad-zone = Non conosco quel fuso orario. Scrivi una grande città vicina a te e scegli dall'elenco, o usa un nome come `Europe/Berlin`.
refused-bad-results = Non posso scrivere in { $channel }. Dammi i permessi **Visualizzare il canale** e **Inviare messaggi** in quel canale, o scegline un altro.
refused-notify-everyone = Non mando notifiche a tutti. Crea un ruolo che i membri possano prendere se vogliono essere avvisati, e scegli quello.
refused-cannot-mention = Non posso menzionare { $role }. Attiva **Permetti a chiunque di @menzionare questo ruolo** nelle sue impostazioni, o dammi il permesso di menzionare tutti i ruoli.
refused-vetoed = Al momento non puoi fare questa partita qui.
refused-no-answer = Scusa, Discord non mi ha risposto. Riprova tra un attimo.
refused-busy = Hai già una partita o una sfida in questo canale: { $link }
    Prima finiscila, o lasciala da lì con **Abbandona** o **Rifiuta**.
refused-too-many-slow = Hai già tre partite lente in questo canale. Prima finiscine una: { $link }
refused-channel-full = Questo canale è pieno di partite: il limite è { $limit } alla volta. Riprova quando ne finisce una, o in un altro canale.
refused-too-fast = Quante sfide! Riprova { $when }.
refused-unwanted = Le tue ultime due sfide a { $player } non sono diventate partite. Puoi riprovare { $when }.
refused-left-too-often = Hai lasciato le ultime due partite subito dopo averle accettate. Potrai accettare di nuovo una sfida aperta { $when }.
refused-challenges-off = { $player } ha disattivato le sfide. Puoi cercare una partita con qualcun altro.
refused-unknown-game = Non trovo più quella partita. Iniziane una nuova!
refused-store-failed = Scusa, non ho potuto salvare o leggere i dati. Riprova tra un attimo: questo non ti farà perdere per tempo scaduto.
refused-bug = Scusa, ho avuto un problema. Riprova.
refused-yourself = Non puoi giocare contro di te. Per giocare in due sullo stesso schermo, usa `/ttt together`.
refused-other-bot = Gli altri bot non possono giocare. Sfida una persona, o gioca con me!
refused-cannot-play-here = { $player } non può giocare in questo canale. Prova un altro canale, o un altro avversario.
refused-cannot-play-now = Al momento { $player } non può giocare in questo server. Prova con un altro avversario.
refused-banned = I moderatori di questo server ti hanno dato un ban: qui non puoi giocare con altre persone. Puoi ancora giocare contro il computer.
refused-no-audience = Qui nessun altro vedrebbe una sfida pubblicata da me. Vuoi giocare contro il computer?
refused-no-game = Non hai partite in questo canale. Ti va di farne una?
refused-repost-too-soon = L'hai appena fatto. Riprova { $when }.
refused-too-much = Quante cose tutte insieme! Riprendi fiato e riprova { $when }.
refused-being-erased = Sto ancora eliminando i tuoi dati. Puoi accettare questa sfida quando ho finito, o lanciarne subito una nuova.
refused-unreadable = Non riconosco più quel pulsante o comando. Se la tua griglia è sparita, `/ttt board` la mostra di nuovo.
refused-wrong-channel = In questo canale non si può giocare. Puoi farlo in: { $channels }
refused-wrong-role = Per giocare in questo server ti serve uno di questi ruoli: { $roles }
refused-nothing-allowed = Qui nessuno può iniziare una partita, perché i canali o i ruoli scelti per giocare sono stati eliminati. Un admin può sceglierne altri con `/ttt-admin settings`.
refused-would-be-private = Qui Discord mostrerebbe una nuova griglia solo a te, quindi la partita resta su quella che vedono tutti.
refused-not-shown = Discord non mi ha permesso di mostrarlo qui. Se hai fatto una mossa, vale lo stesso. Se questo thread è archiviato, scrivici un messaggio e poi prova `/ttt board`.
refused-not-admin = Serve il permesso Gestire il server. Chiedi a un admin del server.
refused-not-moderator = Serve il permesso Gestire il server o Moderare i membri (Metti in time out i membri). Chiedi a un admin del server.
refused-only-in-server = Funziona solo nei server di cui faccio parte.
refused-private-records = Fuori da un server puoi vedere solo le tue partite.
refused-bad-emoji = Questo non può essere un simbolo. Usa una sola emoji, standard o di questo server, ma non una di quelle già usate dalla griglia, come i numeri.
refused-same-marks = I due simboli devono avere emoji diverse, e nessuna può essere tra quelle che la griglia usa per l'altro giocatore.

## Records

tally = { $wins ->
    [one] { $wins } vittoria
   *[other] { $wins } vittorie
}, { $draws ->
    [one] { $draws } pareggio
   *[other] { $draws } pareggi
}, { $losses ->
    [one] { $losses } sconfitta
   *[other] { $losses } sconfitte
}
record-people = Contro le persone: { $tally }
record-rival = Contro { $name }: { $tally }
record-streaks = Serie di vittorie: ora { $now }, record { $best }
record-computer = Contro il computer ({ $level }): { $tally }
record-computer-helped = Contro il computer ({ $level }), con aiuti: { $tally }
progress-stars = Stelle: { $stars } su { $count }
progress-rung = Scala in { $variant }: gradino { $number } di { $count }
progress-streak = { $days ->
    [one] Serie di enigmi: { $days } giorno
   *[other] Serie di enigmi: { $days } giorni
}
past-won = Vinta
past-won-by-resignation = Vinta (per abbandono)
past-won-on-time = Vinta (tempo scaduto)
past-lost = Persa
past-resigned = Persa (per abbandono)
past-lost-on-time = Persa (tempo scaduto)
past-draw = Pareggio
past-called-off = Annullata
past-helped = con aiuti

no-games = Ancora nessuna partita per { $player }.
profile = **Profilo di** { $player }
profile-rating = Rating in { $variant }: { $standing }
tournaments-won = 🏆 Tornei vinti: { $count }
chart-ratings = Rating, partita dopo partita
head-to-head = Scontri diretti con { $rival }: { $tally }
standing = **{ $rating }** dopo { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}
standing-provisional = { standing } (provvisorio)
history = **Partite di** { $player } · pagina { $page }
leaderboard = 🏆 **Classifica: { $variant }** · pagina { $page }
leaderboard-empty = Qui non c'è ancora nessuno. Comincia tu!
provisional = Per avere un posto servono partite classificate contro { $rivals } avversari diversi, di cui una negli ultimi { $days } giorni.
own-place = { $player }, sei in posizione **{ $place }**, con { $standing }.
own-place-provisional = { $player }, hai { $standing }.
own-place-unlisted = Non compari in questa classifica. Se l'hai scelto tu, puoi cambiare idea con `/ttt preferences`.
own-place-none = Fai una partita con qualcuno per entrare in classifica!

preferences = **Le tue preferenze**
preference-challenges = gli altri possono sfidarti
preference-challenges-off = nessuno può sfidarti
preference-listed = compari nelle classifiche
preference-listed-off = non compari nelle classifiche
preference-reminders = un promemoria quando il tuo tempo sta per scadere
preference-reminders-off = nessun promemoria quando il tuo tempo sta per scadere
preference-sounds = una musichetta a fine partita
preference-sounds-off = non hai chiesto la musichetta a fine partita
preference-words = le tue griglie sono descritte a parole, per uno screen reader
preference-words-off = le tue griglie sono disegnate con le emoji
preferences-how = Per cambiare la numerazione, usa l'opzione `layout` di `/ttt preferences`.
confirm-forget =
    Così abbandoni le tue partite, esci dai tuoi tornei e perdi i ruoli che ti ho dato. Il tuo nome, i risultati, i rating, le stelle, le serie e le preferenze vengono eliminati in ogni server. Non si può tornare indietro.

    Cosa resta: i messaggi già pubblicati, i file già esportati, i risultati già inviati e l'eventuale nota con cui un server ti ha dato un ban o ti tiene fuori dalle classifiche. I tuoi avversari conservano i loro risultati, contro «un ex giocatore».

    Per le prossime 24 ore le tue partite non saranno classificate e non potrai partecipare ai tornei.
forget-under-way = Sto eliminando i tuoi dati. Ci vuole un po', ma arriverò in fondo anche se mi riavviano. Le partite che giochi da ora in poi restano.
forgotten = Fatto: i tuoi dati sono stati eliminati. Torna quando vuoi!

## For a server's admins

admin-settings = **Impostazioni per questo server**
admin-pick = Scegli un'impostazione da cambiare
admin-pick-mark = Scegli l'emoji per { $mark }
all-channels = Tutti i canali
all-roles = Tutti
all-deleted = Nessuno: quelli scelti sono stati tutti eliminati
usual-time = { $time } (predefinito)
usual-language = Quella del server
no-zone = Nessuno
topic-channels = Canali
topic-roles = Ruoli
topic-variant = Variante
topic-private = Privato di default
topic-controls = Controlli
topic-layout = Numerazione
topic-challenge-time = Tempo per accettare
topic-move-time = Tempo per mossa
topic-games = Partite per canale
topic-language = Lingua
topic-marks = Simboli
topic-sounds = Suoni
topic-results = Canale dei risultati
topic-game-lines = Risultati delle partite
topic-champion = Ruolo del campione
topic-timezone = Fuso orario
topic-notify = Ruolo da avvisare
about-results = Questo canale riceve una riga alla fine di ogni partita, match e torneo, il podio di ogni mese e l'enigma del giorno. Lascia vuoto per disattivarlo.
about-game-lines = Se il canale dei risultati riceve una riga per ogni partita e match. I tornei, il podio del mese e l'enigma del giorno vengono pubblicati comunque.
about-champion = Questo ruolo passa ogni mese a chi vince. Non deve dare alcun permesso. Lascia vuoto per disattivarlo.
about-timezone = L'orario di un nuovo torneo si intende in questo fuso, e lì un torneo settimanale resta sempre alla stessa ora. Per altri fusi, usa l'opzione `timezone` di `/ttt-admin settings`.
about-notify = Questo ruolo viene menzionato dieci minuti prima di un torneo e, al massimo una volta ogni 15 minuti, quando qualcuno cerca una partita. Lascia vuoto per disattivarlo.
about-channels = Le partite possono iniziare in questi canali e nei loro thread. Lascia vuoto per consentirli tutti.
about-roles = Può giocare chi ha almeno uno di questi ruoli. Lascia vuoto per far giocare tutti.
about-variant = Il tipo di tris a cui si gioca, se i giocatori non ne scelgono un altro.
about-private = Se le partite contro il computer, i profili e le classifiche sono visibili solo a chi li chiede. In `/ttt solo` si può comunque scegliere con `private`.
about-controls = Come si fanno le mosse, se i giocatori non scelgono diversamente. Le reazioni funzionano in Classico e Misère.
about-layout = Come è numerata una griglia 3×3, se i giocatori non scelgono diversamente.
about-challenge-time = Quanto tempo c'è per accettare una nuova sfida veloce. Per una lenta c'è un giorno.
about-move-time = Quanto può durare ogni mossa in una nuova partita veloce.
about-games = Quante partite e sfide veloci possono esserci insieme in un canale.
about-language = La lingua dei messaggi pubblici. Le risposte private sono nella lingua di ogni giocatore.
about-marks = Per altre emoji, usa le opzioni `x` e `o` di `/ttt-admin settings`. Ultimate non può mostrare le emoji personalizzate del server.
about-sounds = Se una partita può finire con una musichetta, quando uno dei giocatori ha attivato i suoni.
admin-ended = { $count ->
    [0] { $player } non ha partite in corso in questo server.
   *[other] Partite di { $player } annullate, senza risultato: { $count }.
}
admin-unlisted = { $player } non compare più nelle classifiche di questo server. Con lo stesso comando ci torna.
admin-posted = Fissa il menu principale, così lo trovano tutti. I suoi pulsanti non scadono mai.
admin-listed = { $player } torna nelle classifiche di questo server, a meno che abbia scelto di non comparire.
admin-banned = { $player } ha ricevuto un ban: non può giocare con altre persone in questo server, ed è fuori dalle sue classifiche e dai suoi tornei.
admin-ban-lifted = { $player } può di nuovo giocare con gli altri in questo server.
admin-exported = Ecco i risultati di questo server, a partire dai più recenti. Partite: { $count }.
admin-exported-newest = I risultati sono troppi per allegarli tutti, quindi il file contiene solo i più recenti. Partite: { $count }.
admin-export-needs-files = Per farlo mi serve il permesso **Allegare file** in questo canale.
admin-check-fine = ✅ In questo canale ho tutti i permessi che mi servono.
admin-check-language = Questo server non ha una sua lingua, quindi i messaggi pubblici sono in inglese, a meno che i giocatori di una partita ne usino tutti un'altra. Puoi sceglierne una in `/ttt-admin settings`.
admin-check-month-post = Non ho potuto pubblicare il podio del mese scorso nel canale dei risultati. Controlla che io possa vederlo e scriverci. Riprovo ogni ora fino alla fine di questo mese.
admin-check-month-role = Non ho potuto dare il ruolo del campione a chi ha vinto il mese scorso. Deve essere solo un distintivo e stare sotto il mio ruolo. Riprovo ogni ora fino alla fine di questo mese.
admin-check-missing = In questo canale mancano questi permessi. Dalli al mio ruolo nelle impostazioni del canale:
permission-view = **Visualizzare il canale**, per vedere le reazioni e aggiornare una griglia in seguito
permission-send = **Inviare messaggi**, per i promemoria e le partite lente
permission-threads = **Inviare messaggi nei thread**, per i promemoria e le partite lente nei thread
permission-tables = **Creare thread pubblici**, per dare un tavolo a ogni coppia di un torneo
permission-roles = **Gestire i ruoli**, nelle impostazioni del server e con il mio ruolo sopra quelli da assegnare, per dare il ruolo del campione e i premi
permission-reactions = **Aggiungere reazioni**, per mettere i numeri sotto una griglia giocata con le reazioni
permission-history = **Leggere la cronologia dei messaggi**, che Discord richiede per aggiungere reazioni
permission-files = **Allegare file**, per i grafici del rating, le musichette e le esportazioni
permission-connect = **Collegarsi**, senza il quale non posso scrivere nella chat di un canale vocale
permission-private-thread = Accesso a questo thread privato: menzionami qui per aggiungermi
confirm-role = Potrei non vedere alcuni canali di questo server, quindi non posso controllare se { $role } dà accesso a qualcuno di essi. Chi vince riceve questo ruolo. Usalo solo se sai per certo che nessun canale gli dà permessi.
confirm-reset = Così elimini tutti i risultati, i rating e le partite finite di questo server, e annulli i suoi tornei. Le impostazioni e le altre partite in corso restano. Non si può tornare indietro.
admin-reset-done = Fatto: i risultati di questo server sono azzerati.
admin-reset-under-way = Sto azzerando i risultati. Arriverò in fondo anche se mi riavviano.

## Command descriptions

command-ttt = Gioca a tris
command-play = Sfida un amico, o chiunque
command-solo = Gioca contro il computer
command-together = Gioca con chi hai accanto, su un solo account
command-tournament = Crea un torneo in questo canale
command-learn = Impara a giocare bene con brevi lezioni
command-puzzle = Risolvi l'enigma di oggi
command-move = Gioca indicando la casella
command-resign = Abbandona la partita o ritira la sfida
command-draw = Offri o accetta il pareggio
command-games = Elenca le tue partite e sfide qui
command-board = Riporta la tua partita in fondo al canale
command-hint = Chiedi un indizio contro il computer
command-undo = Annulla la tua ultima mossa contro il computer
command-profile = Vedi risultati e rating di un giocatore
command-history = Sfoglia e rivedi le partite passate
command-leaderboard = Vedi i migliori di questo server
command-preferences = Vedi e cambia le tue preferenze
command-forget-me = Elimina tutto ciò che il bot sa di te
command-help = Mostra il menu principale, con tutti i pulsanti
command-ttt-admin = Gestisci il tris in questo server
command-settings = Vedi e cambia le impostazioni del server
command-post = Pubblica qui il menu principale, da fissare
command-end = Annulla la partita di qualcuno
command-check = Controlla i permessi del bot nel canale
command-unlist = Togli o rimetti un giocatore nelle classifiche
command-ban = Vieta a qualcuno di giocare qui con altri, o revoca il ban
command-export = Esporta i risultati del server per un foglio di calcolo
command-reset = Azzera i risultati del server
option-opponent = Chi sfidare. Lascia vuoto per giocare con chiunque
option-player = Di chi sono le partite. Se vuoto, le tue
option-whose-game = A chi annullare la partita
option-mark = Il tuo simbolo. Se vuoto, chi comincia è X
option-first = Chi comincia
option-first-unrated = Chi comincia. Se scegli, la partita non è classificata
option-controls = Gioca con pulsanti o reazioni numerate
option-layout = Numeri delle caselle: in alto 1 2 3 (telefono) o 7 8 9 (tastierino)
option-variant = Quale tipo di tris
option-pace = Veloce: minuti per mossa. Lenta: un giorno
option-games = Numero massimo di partite del match
option-format = Arena: tutti giocano fino alla fine. Eliminazione diretta: avanza chi vince
option-starts = Quando inizia, come 20m, 20:00 o fri 20:00. Se vuoto: tra 10 minuti
option-length = Quanto dura l'arena, come 45m. Se vuoto: 30 minuti
option-clock = Tempo per mossa, come 30s. Se vuoto: 1 minuto
option-weekly = Se si ripete ogni settimana
option-prize = Un ruolo per chi vince
option-period = Rating, o punti di questo mese o dello scorso
option-results = Un canale per i risultati
option-champion = Un ruolo per chi vince il mese
option-timezone = Fuso orario dei tornei. Scrivi una grande città vicina
option-notify = Ruolo da menzionare quando si cerca una partita e prima di un torneo
option-whom-to-unlist = Chi togliere o rimettere
option-whom-to-ban = A chi dare o revocare il ban
option-private = Se la partita la vedi solo tu
option-level = Quanto è forte il computer
option-cell = Numero della casella. In Ultimate, se scegli la griglia, mettila prima, come 53
option-challenges = Se gli altri possono sfidarti
option-listed = Se compari nelle classifiche
option-reminders = Se vuoi un promemoria quando il tempo sta per scadere
option-sounds = Se vuoi una musichetta finale
option-words = Se vuoi le griglie a parole, per uno screen reader
option-x = Un'emoji per X
option-o = Un'emoji per O

## The terminal

terminal-welcome = Ciao, giochiamo a tris! { $variant }: { $rules }
terminal-name = Giocatore { $number }, come ti chiami?
terminal-name-empty = Scrivi un nome, per favore.
terminal-name-long = Questo nome è troppo lungo. Usa al massimo { $limit } lettere.
terminal-name-taken = Questo è il nome del primo giocatore. Scegline un altro.
terminal-welcome-back = Che bello rivederti, { $name }! Finora: { $tally }.
terminal-mark = { $name }, vuoi essere X oppure O?
terminal-x-or-o = Scrivi X oppure O.
terminal-starts = Comincia { $name }, con { $mark }.
terminal-ready = Cominciamo? (s/n)
terminal-again = Un'altra partita? (s/n)
terminal-yes-or-no = Scrivi s per dire sì, oppure n per dire no.
terminal-unreadable = Non ho capito. Scrivi una risposta corta.
terminal-help-words = Scrivi "indizio" per avere un indizio, o "annulla" per annullare la tua mossa.
terminal-help = Scrivi il numero di una casella per giocare lì, "griglia" per rivedere la griglia, o "esci" per smettere.
terminal-help-ultimate = Scrivi prima la griglia e poi la casella, come 53. Se puoi giocare in una sola griglia, basta la casella.
terminal-puzzle-turn = La tua mossa:
terminal-turn = { $name } ({ $mark }), scegli una casella:
terminal-plays = { $name } gioca nella casella { $cell }.
terminal-fading = Un simbolo tra ( ) sta per sparire: se ne va alla prossima mossa di quel giocatore.
terminal-congratulations = Complimenti, { $name }, hai vinto!
terminal-computer-wins = Stavolta vince il computer. La prossima volta ce la farai!
terminal-draw = Pareggio! Bella partita.
terminal-thanks = Grazie per aver giocato!
terminal-unrecorded = Stavolta non posso salvare i punteggi, ma puoi giocare lo stesso ({ $reason }).
terminal-no-scores = Ancora nessuna partita. Gioca la prima con: tictactoe play
terminal-unknown-name = Ancora nessuna partita per { $name }. Per vedere chi ha già giocato: tictactoe scores
terminal-only-computer = Ancora nessuna partita contro altre persone: { $names }
terminal-last-games = Ultime partite:

words-yes = y yes yeah yep ok okay sure ready s sì si sí si' certo dai via pronto pronta pronti pronte
words-no = n no nope
words-x = x ics croce crocetta
words-o = o 0 cerchio cerchietto zero
words-hint = hint indizio suggerimento consiglio
words-undo = undo annulla indietro
words-board = board griglia
words-quit = quit q exit esci basta fine
words-help = help ? aiuto

## The full-screen game

screen-title = Tris
screen-needs-terminal = il gioco a schermo intero ha bisogno di un terminale. In una pipe o con uno screen reader, usa: tictactoe play
screen-too-small = La finestra è troppo piccola. Ingrandiscila almeno fino a { $columns } per { $rows }, o premi q per uscire.
menu-two-players = Due giocatori
menu-computer = Contro il computer
menu-puzzle = Enigma del giorno
menu-scores = Punteggi
menu-players = Giocatori
menu-welcome-back = Che bello rivederti, { $name }!
menu-welcome-back-both = Che bello rivedervi, { $one } e { $other }!
menu-discord = Per avviare il bot Discord, metti il suo token in DISCORD_TOKEN e lancia "tictactoe run".
menu-start = Inizia
menu-player = Giocatore { $number }
menu-name = Nome del giocatore { $number }
menu-game = Gioco
menu-level = Livello
menu-mark = Simbolo del giocatore 1
menu-numbers = Numeri
who = Chi gioca?
who-pick = Giocatore { $number }, scrivi il tuo nome o sceglilo dalla lista.
who-keeps = Oppure premi Invio per giocare con il nome { $name }.
player-rename = Cambia nome
player-delete = Elimina
player-older-games = Partite precedenti
player-new-name = Scrivi un nuovo nome per { $name }.
player-or-merge = Se questo giocatore c'è due volte, scegli il suo altro nome. I due diventeranno uno solo.
confirm-rename = Vuoi cambiare il nome { $name } in { $other }?
confirm-merge = { $name } e { $other } sono la stessa persona? Allora { $other } avrà tutte le partite, le stelle e i gradini dei due. Non si può tornare indietro.
confirm-merge-rivals = Attenzione: questi due hanno giocato tra loro. Quelle partite non conterebbero per nessuno.
confirm-delete = Vuoi eliminare { $name }, con i suoi risultati, le sue stelle e i suoi gradini? Gli altri giocatori tengono i loro risultati. Non si può tornare indietro.
answer-no = No, torna indietro
answer-rename = Sì, cambia nome
answer-merge = Sì, uniscili
answer-delete = Sì, elimina
scores-about = Qui contano solo le partite tra persone. Ognuno ha la sua pagina in Giocatori.
screen-no-scores = Ancora nessuna partita. Gioca la prima dal menu!
screen-turn = { $name } ({ $mark }), tocca a te.
screen-thinking = Il computer sta pensando...
screen-typed = Casella: { $digits }_
screen-next-level = Puoi passare al prossimo livello! Premi n.
screen-show-me = Mostrami: premi m.
keys-menu = Su/Giù scegli   Invio vai   s suoni   q esci
keys-list = Su/Giù scegli   Invio vai   Esc indietro   q esci
keys-setup = Su/Giù scegli   Sinistra/Destra cambia   Invio vai   Esc indietro   q esci
keys-name = Scrivi un nome   Su/Giù scegli   Invio fatto   Esc annulla
keys-back = Su/Giù scorri   Esc indietro   q esci
keys-play = Frecce+Invio, numero o clic: gioca   s suoni   Esc menu   q esci
keys-play-helped = Frecce+Invio, numero o clic  h indizio  u annulla  s suoni  Esc menu  q esci
keys-practice = Frecce+Invio, numero o clic: gioca   h indizio   s suoni   Esc menu   q esci
keys-over = Invio gioca ancora   r rivedi   Esc menu   q esci
keys-next = Invio avanti   Esc menu   q esci
keys-review = Frecce scorri  Invio mossa chiave  t riprova  o altro lato  Esc indietro  q esci
keys-show-me = Invio avanti   Sinistra/Destra scorri   Esc indietro   q esci
