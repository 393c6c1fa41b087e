# Dutch, model-translated from en.ftl, which has the notes for translators.

language = Nederlands

## Small words

on = aan
off = uit
seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } seconden
}
minutes = { $count ->
    [one] { $count } minuut
   *[other] { $count } minuten
}
hours = { $count ->
    [one] { $count } uur
   *[other] { $count } uur
}
days = { $count ->
    [one] { $count } dag
   *[other] { $count } dagen
}
local-time = { $weekday ->
    [1] maandag
    [2] dinsdag
    [3] woensdag
    [4] donderdag
    [5] vrijdag
    [6] zaterdag
   *[7] zondag
} { $hour } ({ $zone })
computer = Computer ({ $level })
former-player = een oud-speler
whoever-accepts = wie de uitdaging aanneemt
board-place = { $board ->
    [1] linksboven
    [2] middenboven
    [3] rechtsboven
    [4] links in het midden
    [5] in het midden
    [6] rechts in het midden
    [7] linksonder
    [8] middenonder
   *[9] rechtsonder
}
cell-on-board = { $number } (bord { board-place }, vakje { $cell })

level-easy = makkelijk
level-medium = gemiddeld
level-hard = moeilijk
level-perfect = perfect
level-adaptive = groeit mee
controls-buttons = Knoppen
controls-reactions = Reacties
pace-live = live (minuten per zet)
pace-slow = langzaam (een dag per zet)
first-random = willekeurig
first-me = ik
first-opponent = mijn tegenstander
format-arena = Arena
format-knockout = Knock-out
period-ratings = ratings
period-month = deze maand
period-last-month = vorige maand
layout-phone = telefoon (1 2 3 bovenaan)
layout-numpad = numpad (7 8 9 bovenaan)

variant-classic = Klassiek
variant-misere = Misère
variant-vanishing = Verdwijnspel
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Ultimate
rules-classic = Met drie op een rij win je.
rules-misere = Met drie op een rij verlies je!
rules-vanishing = Met drie op een rij win je, maar bij je vierde teken verdwijnt je oudste.
rules-4x4 = Met vier op een rij win je.
rules-5x5 = Met vier op een rij win je.
rules-ultimate = Win drie kleine borden op een rij. Jouw vakje stuurt de ander naar het bord op die plek.

## Buttons: a word or two, as three must fit across a phone.

button-accept = Aannemen
button-decline = Afwijzen
button-resign = Opgeven
button-yes-resign = Ja, opgeven
button-offer-draw = Gelijkspel aanbieden
button-accept-draw = Oké, gelijkspel
button-rematch = Revanche
button-review = Terugkijken
button-hint = Hint
button-undo = Zet terug
button-board = Bord { $board }
button-other-board = Ander bord
button-solo = Tegen de computer
button-find-game = Potje zoeken
button-challenge-friend = Iemand uitdagen
button-my-games = Mijn potjes
button-leaderboard = Ranglijst
button-change-game = Ander spel
button-how-to-play = Speluitleg
button-words = Schermlezer gebruiken
button-turn-on = Zet { $name } aan
button-turn-off = Zet { $name } uit
button-start = Begin
button-previous = Vorige
button-next = Volgende
button-end = Einde
button-key-move = Belangrijke zet
button-other-side = Andere kant
button-try-again = Opnieuw
button-show-me = Laat zien
button-next-level = Volgend niveau
button-next-lesson = Volgende les
button-lessons = Alle lessen
button-puzzle = Dagpuzzel
button-share = Delen
button-join = Meedoen
button-leave = Verlaten
button-start-now = Nu beginnen
button-cancel = Annuleren
button-yes-cancel = Ja, annuleren
button-skip-week = Week overslaan
button-yes-leave = Ja, verlaten
button-lift-ban = Ban opheffen
button-standings = Stand
button-use-role = Gebruik deze rol
button-forget = Wis mijn gegevens
button-reset = Wis alle uitslagen

## The home card, which players know as the main menu

home =
    ❌⭕ **Boter-kaas-en-eieren**
    Speel tegen iemand hier of tegen de computer. Eén druk op de knop en je doet mee!
whom = Tegen wie wil je spelen? Het wordt **{ $variant }**, { $pace }.
whom-pick = Kies iemand
change-game = **Je vaste spel.** Dit start je met de knoppen hieronder en in het hoofdmenu, op elke server.
choice-pace = Tegen mensen: { $pace }
how-to-play =
    {"**"}Speluitleg**
    Zet om de beurt je teken in een vrij vakje. Een rij loopt van links naar rechts, van boven naar beneden of schuin. Druk in het hoofdmenu op **Ander spel** en kies uit:
example-classic = X heeft gewonnen, met 1, 5 en 9.
example-misere = X heeft de bovenste rij gevuld en dus verloren.
example-vanishing = X heeft drie tekens, dus het oudste, op 1, is bijna weg.
example-4x4 = X heeft gewonnen, van hoek tot hoek.
example-5x5 = X heeft gewonnen, met vier in de middelste rij.
example-ultimate = X heeft het bord in het midden gewonnen. O heeft net een vakje rechtsonder gekozen, dus X moet op het bord rechtsonder spelen.
help =
    {"**"}Opdrachten**, als je liever typt
    `/ttt help` toont het hoofdmenu
    `/ttt play` daagt iemand uit of zoekt een tegenstander, met jouw regels
    `/ttt solo` is tegen de computer, met `/ttt hint` en `/ttt undo`
    `/ttt together` is voor twee mensen op één telefoon
    `/ttt move` doet een zet en `/ttt board` haalt je bord weer naar beneden
    `/ttt draw` biedt gelijkspel aan en met `/ttt resign` geef je op
    `/ttt tournament` regelt een spelavond
    `/ttt learn`, `/ttt puzzle`, `/ttt games` en `/ttt leaderboard` doen hetzelfde als hun knoppen
    `/ttt profile`, `/ttt history`, `/ttt preferences` en `/ttt forget-me` gaan over jou

## Challenges

challenge = { $guest }, { $host } daagt je uit voor boter-kaas-en-eieren!
challenge-open = { $host } wil boter-kaas-en-eieren spelen. Wie doet er mee?
challenge-rematch = { $guest }, { $host } wil graag revanche!
challenge-expires = Deze uitdaging verloopt { $when }.
challenges-met = Jullie willen allebei hetzelfde spelen, dus daar gaan we! { $link }
waiting = Ik roep je zodra iemand je uitdaging aanneemt. Intussen kun je tegen de computer spelen.
waiting-others = Deze spelers wachten ook op een potje:
terms-first-random = Eerste zet: wordt geloot
terms-first = Eerste zet: { $player }
terms-match = Een match van hoogstens { $games } potjes, waarin jullie om de beurt beginnen
terms-mark = { $player } speelt met { $mark }
terms-time = Tijd per zet: { $time }
terms-reactions = Zetten doe je met cijferreacties
terms-numpad = Genummerd als een numpad, met 7 8 9 bovenaan
note-no-reactions-in-variant = Reacties werken alleen bij Klassiek en Misère, dus dit potje gaat met knoppen.
note-no-reactions-here = Ik kan hier geen reacties zien, dus dit potje gaat met knoppen.
note-reactions-failed = Dit potje gaat met knoppen, want ik kan hier geen reacties plaatsen. Daarvoor heb ik ‘Reacties toevoegen’ en ‘Berichtgeschiedenis lezen’ nodig.
note-no-reactions-in-private = Op een privébord werken reacties niet, dus dit potje gaat met knoppen.
note-no-slow-pace-here = Voor langzame potjes moet ik lid zijn van de server, dus dit potje is live.

## The board

players-together = { $player } deelt een scherm: speel om de beurt met { $x } en { $o }.
score = Stand: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , met { $draws } keer gelijkspel
   *[other] , met { $draws } keer gelijkspel
}
last-move = Laatste zet: { $mark } op { $cell }.
boards-won = { $fill } Borden gewonnen door { $mark }: { $boards }
fading = { $face } op { $cell } is een { $mark } die verdwijnt zodra die speler weer een zet doet.
play-on-board = Speel op bord { $board }.
choose-board = Vrije keuze: kies een bord en dan een vakje.
how-to-react = Reageer met het nummer van een vakje om daar te spelen. Een reactie weghalen telt ook als drukken.
reaction-too-early = ✋ { $player }, je bent nog niet aan de beurt. Druk straks nog eens op { $cell }.
reaction-taken = ✋ { $player }, { $cell } is bezet. Kies een vrij vakje.
draw-offered = 🤝 { $player } biedt gelijkspel aan. Neem het aan, of speel gewoon door als je niet wilt.
deadline = De tijd loopt { $when } af.
turn = **Jouw beurt:** { $player } { $mark }
turn-computer = Denkt na: { $player } { $mark }
board-moved = Dit potje is verhuisd naar een nieuwer bericht: { $link }
board-renewed = Dit bord had nog knoppen van een oudere versie. Ik heb ze vernieuwd, dus druk nog een keer.
posted-below = Klaar! Het staat hieronder.

start = 🎲 { $starter } begint met { $mark }, tegen { $other }. Veel plezier! { $link }
reminder = ⏰ { $player }, jij bent aan de beurt! De tijd loopt { $when } af. { $link }
opponent-moved = { $player }, { $mark } heeft { $cell } gespeeld.
tune = 🎵 Goed gespeeld!

## A board in words, for screen readers. The terminal shows these too, so they have no emoji or markup.
## $mark is X or O, $cells reads like "1, 5, 9", and $board like "5 (centre)".

position-top-row = De bovenste rij heeft de nummers { $cells }.
position-marks = { $mark } heeft { $cells }.
position-free = Vrij: { $cells }.
position-empty = Nog geen tekens.
position-fading = { $mark } op { $cell } verdwijnt bij de volgende zet van die speler.
position-board = Bord { $board }.
position-board-in-play = Op bord { $board } wordt nu gespeeld.
position-won = Gewonnen door { $mark }.
position-full = Vol, zonder winnaar.

## Endings

line = { $mark } heeft een rij: { $cells }.
line-of-boards = { $mark } heeft een rij borden gewonnen: { $cells }.
congratulations = 🎉 **Gefeliciteerd**, { $player }, je hebt gewonnen!
computer-wins = Deze keer wint de computer. Druk op Terugkijken om te zien hoe je hem had kunnen tegenhouden!
draw = 🤝 **Gelijkspel!** Goed gespeeld, allebei.
draw-dead = Niemand kan nog een rij maken.
draw-agreed = Beide spelers wilden hier stoppen.
resigned = { $player } heeft opgegeven.
timed-out = De tijd van { $player } is om.
called-off-declined = { $guest } heeft de uitdaging van { $host } afgewezen. Misschien een andere keer!
called-off-withdrawn = { $host } heeft de uitdaging ingetrokken.
called-off-expired = De uitdaging van { $host } is verlopen.
called-off-left = Afgebroken zonder uitslag: een speler vertrok voordat beiden een zet hadden gedaan.
called-off-no-move = Afgebroken zonder uitslag: de tijd was om voordat beide spelers een zet hadden gedaan.
called-off-idle = Afgebroken zonder uitslag: er is een dag lang geen zet gedaan.
called-off-replaced = Afgebroken zonder uitslag, om plaats te maken voor een nieuw potje.
called-off-admin = Afgebroken door een beheerder, zonder uitslag.
called-off-unreachable = Afgebroken zonder uitslag, want ik kon het potje hier niet laten zien.
ratings = Rating: { $host } · { $guest }
rating-settling = { $change }, nog voorlopig
unrated-outside-server = Telt niet voor de rating: die houd ik alleen bij op servers waar ik lid van ben.
unrated-starter-chosen = Telt niet voor de rating: er is niet geloot wie mocht beginnen.
unrated-daily-limit = Telt niet voor de rating: jullie hebben vandaag samen al { $limit } potjes gespeeld die meetellen.
unrated-tie-break = Telt niet voor de rating: dit was een tiebreak.
unrated-erased = Telt niet voor de rating: wie gegevens laat wissen, speelt een dag zonder rating.
unrated-forfeit = In het toernooi telt dit als winst. Het telt niet voor de rating en wordt niet bewaard, want het stopte voordat beide spelers een zet hadden gedaan.
unrated-computer = Telt niet voor de rating: dit was tegen de computer.
unrated-helped = Telt niet voor de rating: dit was tegen de computer, en je kreeg een hint of nam een zet terug.
unrated-retry = Telt niet voor de rating en wordt niet bewaard: dit was een tweede poging.
unrated-together = Telt niet voor de rating en wordt niet bewaard: dit is op één account gespeeld.

## Matches and tournaments. $hall is the tournament's channel.

match-game = **Potje { $number }** in een match van { $games }
match-goes-on = Het volgende potje staat hieronder.
match-won = 🏆 { $player } wint de match!
match-drawn = De match eindigt gelijk.
match-called-off = De match stopt hier.
match-left = { $player } heeft de match verlaten.
tournament-game = **Potje { $number } van { $games }** in het toernooi in { $hall }
tie-break-game = **Tiebreak { $number } van { $games }** in het toernooi in { $hall }
pairing-next = Als je nog een potje hebt, roep ik je. De stand vind je in { $hall }.
pairing-withdrawn = { $player } ligt er even uit, maar kan in { $hall } op **Meedoen** drukken om terug te komen zolang de arena duurt.
pairing-out = { $player } ligt uit het toernooi. De stand vind je in { $hall }.
pairing-level = Het staat nog steeds gelijk, dus het duel gaat naar de hoogst geplaatste speler: { $player }.
table = Tafel { $number }

tournament = 🏆 **{ $format }toernooi** · { $variant }
tournament-starts = Begint { $when }: { $time }
terms-arena = Speel { $time } lang twee potjes tegen elke nieuwe tegenstander. Winst levert 2 punten op, gelijkspel 1.
terms-knockout = Speel twee potjes tegen elke tegenstander. Wie wint, gaat naar de volgende ronde!
terms-prize = Prijs: { $role }
terms-weekly = Elke week
tournament-entries = { $count ->
    [0] Er doet nog niemand mee. Druk op **Meedoen** om te spelen!
   *[other] **Deelnemers tot nu toe ({ $count } van { $most }):** { $names }
}
tournament-call = Het begint { $when }! Doe je nog niet mee? Druk hier op **Meedoen**: { $link }
started-without = { $players }, dit toernooi is al begonnen. Wie nog in een ander toernooi speelt, is niet ingedeeld: { $link }
join-later = Zodra je klaar bent, kun je daar op **Meedoen** drukken.
dropped-gone = Niet ingedeeld, want niet meer op de server: { $names }
dropped-busy = Niet ingedeeld, want bezig in een ander toernooi: { $names }
arena-running = Het is begonnen, en je kunt nog meedoen! Het eindigt { $when }.
arena-playing-out = De tijd is om! De laatste potjes worden nog uitgespeeld.
knockout-running = Het is begonnen!
round = { $left ->
    [1] Finale
    [2] Halve finale
    [3] Kwartfinale
   *[other] Laatste { $players }
}
waits = { $player } wacht op een tegenstander
withdrawn = ligt eruit
points = { $count ->
    [one] { $count } punt
   *[other] { $count } punten
}
no-more-tables = Ik kon geen threads maken of gebruiken, dus nieuwe potjes komen in dit kanaal. Met `/ttt-admin check` ziet een beheerder waarom.
finish-won = **Eindstand**
finish-unplayed = Er is geen winnaar. Om te winnen moet je aan kop staan en een zet hebben gedaan.
finish-abandoned = Er is geen winnaar, want er deed niemand meer mee.
finish-too-few = Er is geen winnaar, want er waren te weinig spelers.
finish-missed = Het ging niet door: Discord of ik was bij de start offline, en tien minuten later nog steeds.
finish-skipped = Het is deze week overgeslagen.
finish-cancelled = Het is geannuleerd, zonder winnaar.
finish-unreachable = Er is geen winnaar, want ik kon de potjes hier niet laten zien.
series-goes-on = Het komt elke week terug. Het volgende staat hieronder.
series-ends = Het komt volgende week niet terug. Met `/ttt tournament` start je een nieuw toernooi.
decided-wins = Bij evenveel punten gaat de speler voor die vaker won.
decided-games-between = Bij evenveel punten en gewonnen potjes beslist het onderlinge resultaat.
decided-moved = Alleen wie een zet heeft gedaan, kan eerste worden.
decided-level-final = De finale eindigde gelijk, dus de hoogst geplaatste speler won. De plaatsing gaat op rating, en daarna op wie zich het eerst aanmeldde.
decided-round = Wie verder kwam, gaat voor, ook met minder punten.
decided-seed = Bij evenveel punten in dezelfde ronde gaat de hoogst geplaatste speler voor.
decided-earlier = Bij evenveel punten en gewonnen potjes gaat de speler voor die het eerst zover was.
tournament-congratulations = 🎉 **Gefeliciteerd**, { $player }, je hebt het toernooi gewonnen!
tournament-shared = 🎉 **Gefeliciteerd**, { $players }, jullie hebben samen het toernooi gewonnen!
tournament-thanks = Allemaal bedankt voor het spelen. De stand: { $link }
tournament-moved = Dit toernooi is verhuisd naar een nieuwer bericht: { $link }
prize-not-given = Ik kon de prijs niet uitreiken. { $why }
joined = Je doet mee! Het begint { $when }, en ik roep je als je bord klaarstaat.
joined-early = Je doet mee! Het begint { $when }. Ik roep je tien minuten van tevoren, en nog eens als je bord klaarstaat.
joined-late = Je doet mee! Ik roep je zodra je een tegenstander hebt.
left = Je hebt het toernooi verlaten.
started = Het gaat beginnen!
cancelled = Het toernooi is geannuleerd.
skipped = Deze week slaan we over. Ik plaats nu het volgende toernooi.
confirm-cancel = Dit toernooi annuleren? Het eindigt dan zonder winnaar, en dat kun je niet terugdraaien.
confirm-cancel-weekly = Met **Week overslaan** stopt alleen dit toernooi, zonder winnaar. Met **Ja, annuleren** stopt het ook voor alle weken hierna.
confirm-leave = Dit knock-outtoernooi verlaten? Je tegenstander gaat door, en jij kunt niet opnieuw meedoen.
weekly-by-utc = Deze server heeft geen tijdzone, dus het toernooi herhaalt zich volgens UTC en verschuift een uur als de klok wordt verzet. Wil je dezelfde tijd houden? Annuleer het dan, kies een `timezone` in `/ttt-admin settings` en open het opnieuw.
suggest-wait = over { $time }
suggest-start = Typ een wachttijd of een tijdstip binnen 31 dagen, zoals 20m, 1h 30m of fri 20:00
suggest-zone = Zet je tijdzone erachter, zoals Europe/Amsterdam, of kies er hieronder een
suggest-duration = Typ een tijd van { $least } tot { $most }, zoals 90s of 5m
no-threads-here = Dit soort kanaal heeft geen threads, dus de potjes worden gewoon hier gespeeld.
no-threads-allowed = De potjes komen in dit kanaal, want ik mis hier **Openbare threads maken** of **Berichten versturen in threads**. Heb ik ze allebei, dan krijgt elk duel in je volgende toernooi een eigen thread.
unfit-special = Kies een gewone rol: niet die van iedereen of van een app, en geen rol die verwijderd is.
unfit-powerful = Een winnaarsrol mag alleen een eretitel zijn: zonder machtigingen die niet iedereen heeft, en zonder machtigingen in een kanaal.
unfit-beyond-asker = Je kunt alleen een rol kiezen die je ook zelf mag geven: daarvoor heb je **Rollen beheren** nodig, en een eigen rol die erboven staat.
unfit-beyond-bot = Ik heb daarvoor **Rollen beheren** nodig, en mijn eigen rol moet erboven staan in de lijst van de server.

## Months, and the results channel. $month reads like 2027-01.

month = 🏆 **Punten in { $month }: { $variant }** · pagina { $page }
all-variants = Alle varianten
month-empty = In deze maand heeft niemand een potje gespeeld dat voor de rating telt.
month-rules = In potjes die voor de rating tellen, levert winst 2 punten op en gelijkspel 1. Per tweetal tellen alleen de eerste { $games }, en de winnaar moet tegen { $rivals } verschillende tegenstanders hebben gespeeld.
month-ties = Bij evenveel punten telt wie vaker won, en daarna wie het eerst zover was.
opponents = { $count ->
    [one] { $count } tegenstander
   *[other] { $count } tegenstanders
}
month-over = 🏆 **De besten van { $month }**
month-champion = 👑 { $player } is kampioen van de maand!
month-no-champion = Er is geen kampioen, want niemand had { $rivals } verschillende tegenstanders.
result-won = **{ $winner }** won van { $loser }
result-drawn = { $one } en { $other } speelden gelijk
result-stopped = { $one } en { $other } zijn voortijdig gestopt
result-match = match, { $left } – { $right }
result-timed-out = de tijd van { $player } was om
result-left = { $player } vertrok
result-tournament = **{ $winner }** werd eerste van { $players } spelers
result-shared = **{ $winners }** werden samen eerste van { $players } spelers

## Private answers

confirm-resign = Dit potje opgeven? Het telt dan als verloren.
confirm-resign-unrecorded = Dit potje opgeven? De ander wint dan, en er wordt niets bewaard.
confirm-call-off = Dit potje verlaten? Het is nog maar net begonnen, dus het wordt afgebroken zonder uitslag.
confirm-forfeit = Dit potje opgeven? Als je stopt voordat jullie allebei een zet hebben gedaan, wint je tegenstander en lig jij uit het toernooi.
confirm-leave-match = Dit potje verlaten? Als je stopt voordat jullie allebei een zet hebben gedaan, verlies je de hele match.
which-game = Welk potje bedoel je?
which-tournament = in het toernooi in { $hall }
which-private = alleen jij ziet het
board-at-table = Je speelt aan deze tafel: { $table }
done-move = Je hebt { $cell } gespeeld. { $link }
done-reply = De computer heeft { $cell } gespeeld.
done-won = Je hebt gewonnen! 🎉
done-drawn = Gelijkspel!
done-lost = Deze keer heb je verloren. Volgende keer beter!
done-undo = Je zet is teruggenomen. { $link }
done-resign = Je hebt opgegeven. Volgende keer beter!
done-call-off = Het potje is afgebroken, zonder uitslag.
done-forfeit = Je gaf op voordat jullie allebei een zet hadden gedaan, dus je ligt uit het toernooi.
done-leave-match = Je hebt de match verlaten, dus je tegenstander wint.
done-offer-draw = Je hebt gelijkspel aangeboden. { $link }
done-accept-draw = Je hebt het gelijkspel aangenomen. { $link }
games = **Jouw potjes**
games-none = Je hebt hier geen potjes of uitdagingen. Zin om te spelen?
games-your-turn = **Jouw beurt**
games-challenged = **Daagt je uit**
games-their-turn = De ander is aan de beurt
games-challenging = Nog niet aangenomen

## The coach. The terminal shows these too, so they have no emoji or markup. A child of seven should know every word.
## $you and $them are the two marks.

hint = Probeer { $cell }. { $reason }
hint-lost = Dit is lastig: als de computer geen fout maakt, wint hij. Dat kan iedereen gebeuren!
hint-mistake = Het ging mis bij zet { $ply }, toen je { $cell } speelde.
hint-undo = Met ‘Zet terug’ neem je zetten terug. Doorspelen mag ook.
hint-again = Vraag nog een hint, dan laat ik het zien.
idea-wins = Je kunt nu winnen! Zie je waar?
idea-blocks = Pas op: de computer kan met de volgende zet winnen. Zie je waar?
idea-only-move = Je kunt nog maar één vakje kiezen. Zie je welk?
idea-two-threats = Er is een zet waarna je op twee manieren kunt winnen. Zie je welke?
idea-leads-to-win = Je kunt dit potje winnen, wat de computer ook doet! Met welke zet begin je?
idea-takes-board = Je kunt een klein bord winnen. Zie je waar?
idea-saves-board = De computer heeft bijna een klein bord gewonnen. Kun je hem tegenhouden?
idea-stops-fork = De computer wil op twee manieren kunnen winnen. Hoe houd je dat tegen?
idea-threatens = Kun je zorgen dat je met je volgende zet kunt winnen?
idea-avoids-line = Pas op: met een rij verlies je. Met welke vakjes maak je er een?
idea-most-lines = Welk vrij vakje ligt in de meeste rijen die je nog kunt maken?
idea-spoils-line = De computer is aan een rij begonnen. Kun je in de weg gaan staan?
idea-sends-well = Jouw vakje stuurt de computer naar een klein bord. Zoek er een dat hij nog niet kan winnen.
idea-only-safe = Hier is maar één zet veilig. Bedenk bij elk vakje wat de computer dan doet.
idea-safe = Niemand staat voor. Kies een vakje en bedenk wat de computer dan doet.
idea-holds-out = Zoek de zet waarmee het potje het langst duurt.
idea-promising = Kijk eerst naar welk bord jouw vakje de computer stuurt.
reason-wins = Daarmee win je!
reason-blocks = Zo houd je een rij tegen die { $them } bijna af had.
reason-only-move = Een ander vakje kun je niet kiezen.
reason-two-threats = Zo kun je op twee manieren winnen, en { $them } kan er maar één tegenhouden.
reason-leads-to-win = Zo kun je winnen, wat { $them } ook doet.
reason-takes-board = Daarmee win je dat kleine bord.
reason-saves-board = Zo houd je { $them } tegen op dat kleine bord.
reason-stops-fork = Zo kan { $them } straks niet op twee manieren winnen.
reason-threatens = Zo heb je nog maar één zet nodig om te winnen.
reason-avoids-line = Zo maak je zelf geen rij.
reason-most-lines = Met dit vakje kun je nog de meeste rijen maken.
reason-spoils-line = { $them } is aan een rij begonnen, en zo sta jij in de weg.
reason-sends-well = Zo stuur je { $them } naar een bord dat { $them } nog niet kan winnen.
reason-only-safe = Alleen deze zet is veilig: na elke andere kan { $them } winnen.
reason-safe = Dat is een veilige zet: je kunt nog gelijkspel halen.
reason-holds-out = Zo duurt het potje het langst.
reason-promising = Dat lijkt de beste zet.

review-side = Jij bent { $you }.
review-start = Het bord vóór de eerste zet.
review-step = Zet { $ply } van { $plies }: { $mark } op { $cell }.
point-missed-win = Je speelde { $cell }, maar met { $better } had je meteen gewonnen!
point-missed-block = { $them } kon winnen op { $dangers }, en dat hield je niet tegen.
point-made-line = Met { $cell } maakte je een rij, en met een rij verlies je.
point-missed-fork = Er was een zet waarna je op twee manieren kon winnen.
point-gave-away = Je zet op { $cell } was een fout.
point-lost-sooner = { $them } was al aan het winnen, en met { $cell } maakte je dat makkelijker.
point-doubtful = Ik denk dat { $cell } een fout was.
point-gave-choice = Ik denk dat { $cell } een fout was: zo mocht { $them } zelf een bord kiezen.
point-forked = Hierdoor verloor je: { $them } kon op twee manieren winnen, met { $dangers }. Je kon er maar één tegenhouden.
point-beaten = Hierdoor verloor je: { $them } kon winnen op { $dangers }, en daar was niets aan te doen.
point-cornered = Hierdoor verloor je: met elk vakje dat over was, maakte je een rij.
would-win = { $better } was beter: dan kun je winnen, wat { $them } ook doet.
would-draw = { $better } was beter: dan kun je nog gelijkspel halen.
would-lose = Je had beter { $better } kunnen proberen, al kon { $them } dan nog steeds winnen.
would-maybe = Ik denk dat { $better } beter was.
review-praise = Zet { $ply } was je beste zet: je speelde { $cell }. { $reason }
review-faultless = Je hebt geen fouten gemaakt. Goed gespeeld!
review-no-fault-found = Ik heb geen grote fout van jou gevonden.
review-lost-from-start = Je hebt gedaan wat je kon! { $them } mocht beginnen, en wie in dit spel begint, kan altijd winnen.
review-stopped-early = Dit potje is niet uitgespeeld, en ik heb geen fout gevonden.
review-key-moves = Belangrijke zetten: { $plies }
review-proven = Ik heb elke zet nagekeken, dus ik weet het zeker: dit is bewezen.
review-estimate = Dit is een schatting: ik weet het niet zeker.
review-empty = In dit potje is geen zet gedaan.
chart-chances = Jouw kansen (een schatting)
chart-chances-line = Hoger is beter voor jou

punishment-wins = Dan speelt { $them } op { $reply } en wint.
punishment-forks = Dan speelt { $them } op { $reply } en kan op twee manieren winnen.
punishment-traps = Dan speelt { $them } op { $reply } en wint met de zet daarna, wat { $other } ook doet.
punishment-outlasts = Dan speelt { $them } op { $reply }. De { $other } die in de weg staat, verdwijnt zo. Daarna wint { $them }.
punishment-corners = Dan speelt { $them } op { $reply }. Welk vakje { $other } daarna ook kiest, het wordt een rij.
punishment-takes-board = Dan speelt { $them } op { $reply } en wint een klein bord.
punishment-blocks-and-threatens = Dan houdt { $them } de rij tegen op { $reply } en kan met nog één zet winnen.
punishment-blocks = Dan houdt { $them } de rij tegen op { $reply }.
punishment-threatens = Dan speelt { $them } op { $reply } en kan met nog één zet winnen.
punishment-saves-board = Dan speelt { $them } op { $reply } en houdt { $other } tegen op dat kleine bord.
punishment-threatens-board = Dan speelt { $them } op { $reply } en kan met nog één zet dat kleine bord winnen.
punishment-sends = Dan speelt { $them } op { $reply } en stuurt { $other } naar bord { $board }.
punishment-frees = Dan speelt { $them } op { $reply }, en mag { $other } zelf een bord kiezen.
punishment-plays = Dan speelt { $them } op { $reply }.
punishment-makes-line = Dan moet { $them } wel op { $reply } spelen. Dat wordt een rij, dus { $other } wint.
outlook-fork = Dat moet je tegenhouden, en daarna kan { $them } op twee manieren winnen.
outlook-loss = { $moves ->
    [one] Daarna kan { $them } in { $moves } zet winnen, wat je ook doet.
   *[other] Daarna kan { $them } in { $moves } zetten winnen, wat je ook doet.
}
outlook-own-line = Daarna kan { $them } doorgaan tot jij een rij moet maken.
outlook-late-loss = Daarna kan { $them } winnen, wat je ook doet.
outlook-no-win = Nu kan { $them } zorgen dat je niet wint.
outlook-slower-win = Je kunt nog winnen, maar het duurt langer.
outlook-lost-board = Ik denk dat { $them } snel daarna een klein bord kan winnen.
outlook-free-choice = Ik denk dat je { $them } straks zelf een bord moet laten kiezen.
outlook-harder = Ik denk dat het zo moeilijker voor je wordt.
show-start = Eens kijken wat er na deze zet kan gebeuren.
show-step = Wat er kan gebeuren: stap { $step } van { $steps }

rung = Ladder: trede { $number } van { $count }
rung-up = Je klimt naar trede { $number } van { $count }!
rung-next = Je volgende potje is op trede { $number } van { $count }.
rung-draws = Speel je zonder hulp drie keer achter elkaar gelijk? Ook dan klim je hoger.

lessons = Lessen
lessons-about = In elke les leer je één ding. Doe er { $count } achter elkaar goed en je krijgt een ster!
lessons-done = Je hebt alle sterren! Speel nu tegen de computer en kijk hoe hoog je op de ladder komt.
lesson = Les { $number }: { $name }
lesson-win = Winnen
lesson-block = Tegenhouden
lesson-win-first = Winnen gaat voor tegenhouden
lesson-fork = Een vork maken
lesson-stop-fork = Een vork tegenhouden
lesson-first-move = Je eerste zet
lesson-small-board = Kleine borden, in Ultimate
lesson-sending = De ander sturen, in Ultimate
lesson-closed-board = Borden die klaar zijn, in Ultimate
lesson-big-line = De grote rij, in Ultimate
lesson-whole-rule = Met drie op een rij win je een klein bord, en met drie kleine borden op een rij win je het potje. Jouw vakje stuurt de ander naar het bord op dezelfde plek. Is dat bord al gewonnen of vol? Dan mag de ander zelf een bord kiezen.
your-move = Jij bent { $you } en je bent aan de beurt.
goal-win = Maak drie op een rij en win!
goal-block = { $them } heeft bijna drie op een rij. Houd dat tegen!
goal-win-first = Jullie hebben allebei twee op een rij. Wat is beter: tegenhouden of winnen?
goal-fork = Met een vork kun je op twee manieren winnen. Maak er een!
goal-stop-fork = { $them } wil een vork maken, om op twee manieren te kunnen winnen. Houd dat tegen! Tip: zorg dat { $them } jou moet tegenhouden.
goal-first-move = { $them } is begonnen. Zoek een veilige zet: het midden als dat vrij is, en anders een hoek.
goal-small-board = Win het kleine bord waar je naartoe bent gestuurd!
goal-sending = Een vakje linksboven stuurt { $them } naar het bord linksboven, enzovoort. Stuur { $them } naar een bord dat { $them } nog niet kan winnen.
goal-closed-board = Stuur je { $them } naar een bord dat gewonnen of vol is, dan mag { $them } zelf een bord kiezen. Stuur { $them } ergens anders heen!
goal-big-line = Je mag zelf een bord kiezen. Win het bord waarmee je drie kleine borden op een rij hebt!
lesson-right = Goed zo!
lesson-wrong = Net niet. Je speelde { $cell }. { $punishment } Een goede zet was { $right }.
lesson-run = Achter elkaar goed: { $run } van { $count }
lesson-star = { $count } achter elkaar goed: je hebt een ster verdiend!
punishment-ends = Dan is het potje voorbij.

practice = Oefenen
practice-run = Los er nog { $count } op zonder hint, dan krijg je moeilijkere puzzels, met { $moves } zetten.
practice-hardest = Je bent bij mijn moeilijkste puzzels!

puzzle = Dagpuzzel { $day }
puzzle-goal = { $moves ->
    [one] Win met deze zet!
   *[other] Win in { $moves } zetten, wat { $them } ook doet.
}
puzzle-goal-misere = { $moves ->
    [one] Speel zo dat { $them } hierna een rij moet maken!
   *[other] Zorg in { $moves } zetten dat { $them } een rij moet maken.
}
puzzle-right = Goede zet! { $them } speelt nu { $reply }.
puzzle-slower = Goed gezien: met { $cell } win je ook! Maar het kan sneller, dus ik heb je zet teruggenomen. Dit telt niet als fout.
puzzle-wrong = Met { $cell } win je niet. { $punishment }
puzzle-tries = { $count ->
    [one] Ik heb je zet teruggenomen. Je mag het nog { $count } keer proberen.
   *[other] Ik heb je zet teruggenomen. Je mag het nog { $count } keer proberen.
}
puzzle-tries-left = { $count ->
    [one] Je mag het nog { $count } keer proberen.
   *[other] Je mag het nog { $count } keer proberen.
}
puzzle-solved = Opgelost! Goed gedaan.
puzzle-streak = { $days ->
    [one] Je reeks: { $days } dag.
   *[other] Je reeks: { $days } dagen.
}
puzzle-failed = Dat was je laatste kans. Dit is de oplossing: { $solution }.
puzzle-next = De volgende puzzel komt { $when }.
puzzle-ready = Er staat al een nieuwe puzzel voor je klaar!

## The coach, in Discord alone.

exercise-stopped = Deze opgave is voorbij. Wil je er nog een?
practice-about = Bij **Oefenen** krijg je zoveel puzzels als je wilt, in je vaste spel: { $variant }.
next-level = Je bent klaar voor het volgende niveau!
share-solved = 🧩 { $player } heeft de puzzel van { $day } opgelost bij poging { $number } van { $tries }! { $days ->
    [one] Reeks: { $days } dag.
   *[other] Reeks: { $days } dagen.
}
share-failed = 🧩 { $player } heeft alle { $tries } pogingen voor de puzzel van { $day } gebruikt. Lukt het jou wel?
puzzle-posted = 🧩 **Dagpuzzel { $day }** · { $variant }: win in { $moves } zetten. Alleen jij ziet je bord.
puzzle-sharers = Die van gisteren is gedeeld door: { $names }

## Refusals say why, and what to do. The terminal shows the first eight too.

refused-no-such-cell = Dat vakje bestaat niet. Kies een nummer van 1 tot en met { $cells }.
refused-no-such-cell-ultimate = Dat vakje bestaat niet. Typ twee cijfers, eerst het bord en dan het vakje, zoals 53.
refused-taken = Dat vakje is bezet. Kies een vrij vakje.
refused-wrong-board = Op dat bord kun je nu niet spelen. Kies uit: { $boards }.
refused-only-against-computer = Een hint vragen of een zet terugnemen kan alleen tegen de computer.
refused-nothing-to-undo = Je hebt nog geen zet gedaan, dus je kunt niets terugnemen.
refused-no-help-in-exercise = In lessen en puzzels kun je geen zet terugnemen, en hints zijn er alleen bij Oefenen. Probeer gewoon een zet!
refused-already-answered = Deze heb je al gedaan. Druk op Volgende voor een nieuwe.
refused-nothing-to-share = Maak eerst de puzzel af. Dan kun je hem delen.
refused-nothing-to-retry = Daar was het potje al verloren, dus er is geen zet om opnieuw te proberen. Druk op Revanche voor een nieuw potje!
refused-draw-needs-two-people = Gelijkspel aanbieden kan alleen in een potje tussen twee mensen. Speel door, of druk op **Opgeven** om te stoppen.
refused-draw-too-early = Je kunt gelijkspel aanbieden zodra jullie allebei een zet hebben gedaan.
refused-own-draw-offer = Je hebt zelf gelijkspel aangeboden. Alleen de ander kan dat aannemen.
refused-draw-offered-lately = Je kunt maar één keer per { $moves } eigen zetten gelijkspel aanbieden. Speel nog even door!
refused-draw-offer-lapsed = Je kunt het gelijkspel niet meer aannemen, want er is al doorgespeeld.
refused-not-your-turn = Je bent nog niet aan de beurt. Wacht op de zet van de ander.
refused-not-your-game = Dit is niet jouw potje. Begin er zelf een!
refused-not-your-challenge = Deze uitdaging is niet voor jou. Daag zelf iemand uit!
refused-own-challenge = Dat is je eigen uitdaging. Wacht tot iemand anders die aanneemt, of druk op Afwijzen om die in te trekken.
refused-already-accepted = Deze uitdaging is al aangenomen. Begin een nieuwe!
refused-challenge-over = Deze uitdaging is voorbij. Begin een nieuwe!
refused-not-started = Je potje is nog niet begonnen: de uitdaging moet eerst worden aangenomen.
refused-not-accepted = Je hebt nog geen potje, maar je bent wel uitgedaagd! Druk hier op **Aannemen**: { $link }
refused-outdated = Het bord was al veranderd toen je klikte, dus er is geen zet gedaan. Kijk nog eens.
refused-game-over = Dit potje is voorbij. Druk op Revanche of begin een nieuw potje!
refused-not-over = Dat potje is nog niet voorbij. Speel het eerst uit!
refused-opponent-gone = Die speler is er niet meer. Zoek iemand anders!
refused-tournament-over = Dit toernooi is voorbij of aan de laatste potjes bezig. Je kunt wel zelf een potje beginnen!
refused-tournament-started = Dit toernooi is al begonnen.
refused-tournament-full = Dit toernooi zit vol: er is plaats voor { $limit } spelers.
refused-too-few-players = Er zijn minstens twee spelers nodig. Als je een toernooi maakt, doe je niet vanzelf mee: druk op **Meedoen** om ook te spelen.
refused-already-in = Je doet al mee. Ik roep je als je volgende bord klaarstaat.
refused-not-in = Je doet niet mee aan dit toernooi.
refused-withdrawn-too-often = Je bent al twee keer teruggekomen, dus je kunt niet opnieuw meedoen. Je punten blijven tellen.
refused-erased-lately = Je hebt pas je gegevens gewist, dus je kunt een dag niet meedoen aan toernooien. Het kan { $when } weer.
refused-in-other-tournament = Je speelt in het toernooi in { $hall }. Verlaat dat eerst.
refused-channel-has-tournament = Dit kanaal heeft al een toernooi: { $link }
    Annuleer dat of gebruik een ander kanaal.
refused-not-organiser = Daarvoor is de machtiging ‘Evenementen beheren’ of ‘Server beheren’ nodig. Vraag het iemand die er een heeft.
refused-cannot-host = Voor een toernooi heb ik hier **Kanaal bekijken** en **Berichten versturen** nodig, of in een thread **Berichten versturen in threads**. Een beheerder kan me die geven.
refused-no-match-here = Een match is voor twee mensen, op een server waar ik lid van ben. Laat `games` weg om één potje te spelen.
refused-bad-start = Geef bij `starts` een wachttijd zoals `20m` of `1h 30m`, of een tijdstip zoals `20:00`, `friday 8pm` of `2027-01-15 20:00 Europe/Berlin`. Het kan op zijn vroegst over 5 seconden beginnen, en op zijn laatst over 31 dagen.
refused-no-zone = Daarvoor heb ik een tijdzone nodig. Zet er een achter, zoals `fri 20:00 Europe/Berlin`, of laat een beheerder de `timezone` van deze server kiezen in `/ttt-admin settings`.
refused-bad-length = Geef bij `length` een tijd van 5 seconden tot 3 uur, zoals `30m` of `1h 15m`.
refused-bad-clock = Geef bij `clock` een tijd van 2 seconden tot 10 minuten, zoals `30s` of `2m`.
refused-bad-role = Die rol kan ik niet aan winnaars geven. { $why }
refused-bad-zone = Die tijdzone ken ik niet. Typ een grote stad in de buurt en kies uit de lijst, of geef een naam zoals `Europe/Berlin`.
refused-bad-results = Ik kan niets plaatsen in { $channel }. Geef me daar **Kanaal bekijken** en **Berichten versturen**, of kies een ander kanaal.
refused-notify-everyone = Ik stuur niet iedereen een melding. Maak een rol die leden kunnen nemen als ze geroepen willen worden, en kies die.
refused-cannot-mention = Ik kan { $role } niet vermelden. Zet **Iedereen toestaan deze rol te vermelden** aan in de instellingen van de rol, of geef me de machtiging om alle rollen te vermelden.
refused-vetoed = Je kunt dit hier nu niet spelen.
refused-no-answer = Sorry, Discord gaf daarnet geen antwoord. Probeer het zo nog eens.
refused-busy = Je hebt al een potje of uitdaging in dit kanaal: { $link }
    Maak dat eerst af, of stop daar met **Opgeven** of **Afwijzen**.
refused-too-many-slow = Je hebt al drie langzame potjes in dit kanaal. Speel er eerst een uit: { $link }
refused-channel-full = Dit kanaal zit vol met potjes: het maximum is { $limit } tegelijk. Probeer het opnieuw als er een klaar is, of in een ander kanaal.
refused-too-fast = Dat zijn veel uitdagingen! Probeer het { $when } opnieuw.
refused-unwanted = Van je laatste twee uitdagingen aan { $player } is geen potje gekomen. Je kunt het { $when } weer vragen.
refused-left-too-often = Je hebt je laatste twee potjes vlak na het aannemen verlaten. Je kunt { $when } weer een open uitdaging aannemen.
refused-challenges-off = { $player } heeft uitdagingen uitgezet. Je kunt een potje met iemand anders zoeken.
refused-unknown-game = Ik kan dat potje niet meer vinden. Begin een nieuw potje!
refused-store-failed = Sorry, opslaan of lezen lukte daarnet niet. Probeer het zo nog eens. Als je tijd hierdoor opraakt, verlies je niet.
refused-bug = Sorry, er ging bij mij iets mis. Probeer het nog eens.
refused-yourself = Je kunt jezelf niet uitdagen. Wil je met iemand op één scherm spelen? Gebruik dan `/ttt together`.
refused-other-bot = Andere bots kunnen niet meespelen. Daag een mens uit, of speel tegen mij!
refused-cannot-play-here = { $player } kan in dit kanaal niet spelen. Probeer een ander kanaal of een andere tegenstander.
refused-cannot-play-now = { $player } kan nu niet spelen op deze server. Probeer een andere tegenstander.
refused-banned = De moderators van deze server hebben je een ban gegeven: je mag hier niet tegen andere mensen spelen. Tegen de computer kan nog wel.
refused-no-audience = Niemand anders zou hier een uitdaging van mij zien. Wil je tegen de computer spelen?
refused-no-game = Je hebt geen potje in dit kanaal. Zin om te spelen?
refused-repost-too-soon = Dat heb je net al gedaan. Probeer het { $when } opnieuw.
refused-too-much = Dat is veel tegelijk! Kom even op adem en probeer het { $when } opnieuw.
refused-being-erased = Je gegevens worden nog gewist. Daarna kun je deze uitdaging aannemen. Je kunt ook nu een nieuwe beginnen.
refused-unreadable = Die knop of opdracht ken ik niet meer. Is je bord weg? Met `/ttt board` zie je het weer.
refused-wrong-channel = In dit kanaal mag niet gespeeld worden. Hier wel: { $channels }
refused-wrong-role = Om op deze server te spelen, heb je een van deze rollen nodig: { $roles }
refused-nothing-allowed = Niemand kan hier een potje beginnen, want de kanalen of rollen die daarvoor gekozen waren, zijn verwijderd. Een beheerder kan opnieuw kiezen met `/ttt-admin settings`.
refused-would-be-private = Discord zou een nieuw bord hier alleen aan jou laten zien, dus het potje blijft op het bord dat iedereen ziet.
refused-not-shown = Ik mocht dat hier niet laten zien van Discord. Als je een zet deed, telt die gewoon. Is dit een gearchiveerde thread? Stuur er dan een bericht in. Probeer daarna `/ttt board`.
refused-not-admin = Daarvoor is de machtiging ‘Server beheren’ nodig. Vraag het een beheerder van de server.
refused-not-moderator = Daarvoor is de machtiging ‘Server beheren’ of ‘Leden modereren’ (‘Leden een time-out geven’) nodig. Vraag het een beheerder van de server.
refused-only-in-server = Dat werkt alleen op een server waar ik lid van ben.
refused-private-records = Buiten een server kun je alleen je eigen potjes zien.
refused-bad-emoji = Dat kan geen teken zijn. Gebruik één standaardemoji of een emoji van deze server, maar geen die het bord zelf gebruikt, zoals cijfers.
refused-same-marks = De twee tekens moeten elk een andere emoji hebben, en geen emoji die het bord voor de andere kant gebruikt.

## Records. The terminal shows `tally`, `record-…`, `progress-…` and `past-…` too, so those have no emoji or markup.

tally = { $wins } keer gewonnen, { $draws } keer gelijkspel, { $losses } keer verloren
record-people = Tegen mensen: { $tally }
record-rival = Tegen { $name }: { $tally }
record-streaks = Winstreeks: nu { $now }, record { $best }
record-computer = Tegen de computer ({ $level }): { $tally }
record-computer-helped = Tegen de computer ({ $level }), met hulp: { $tally }
progress-stars = Sterren: { $stars } van { $count }
progress-rung = Ladder bij { $variant }: trede { $number } van { $count }
progress-streak = { $days ->
    [one] Puzzelreeks: { $days } dag
   *[other] Puzzelreeks: { $days } dagen
}
past-won = Gewonnen
past-won-by-resignation = Gewonnen (de ander gaf op)
past-won-on-time = Gewonnen (de ander was te laat)
past-lost = Verloren
past-resigned = Verloren (opgegeven)
past-lost-on-time = Verloren (te laat)
past-draw = Gelijkspel
past-called-off = Afgebroken
past-helped = met hulp

no-games = { $player } heeft nog geen potjes gespeeld.
profile = **Profiel van** { $player }
profile-rating = Rating bij { $variant }: { $standing }
tournaments-won = 🏆 Toernooien gewonnen: { $count }
chart-ratings = Rating, potje voor potje
head-to-head = Onderling tegen { $rival }: { $tally }
standing = **{ $rating }** na { $games ->
    [one] { $games } potje
   *[other] { $games } potjes
}
standing-provisional = { standing } (voorlopig)
history = **Potjes van** { $player } · pagina { $page }
leaderboard = 🏆 **Ranglijst: { $variant }** · pagina { $page }
leaderboard-empty = Hier staat nog niemand. Word jij de eerste?
provisional = Je krijgt een plaats na potjes tegen { $rivals } verschillende tegenstanders. Die potjes moeten voor de rating tellen, en één ervan moet in de laatste { $days } dagen zijn gespeeld.
own-place = { $player }, je staat op plaats **{ $place }**, met { $standing }.
own-place-provisional = { $player }, je hebt { $standing }.
own-place-unlisted = Je staat niet in deze lijst. Heb je daar zelf voor gekozen? Dan kun je dat wijzigen met `/ttt preferences`.
own-place-none = Speel een potje tegen iemand om mee te doen!

preferences = **Jouw voorkeuren**
preference-challenges = anderen kunnen je uitdagen
preference-challenges-off = niemand kan je uitdagen
preference-listed = je staat op ranglijsten
preference-listed-off = je staat niet op ranglijsten
preference-reminders = een seintje als je tijd bijna om is
preference-reminders-off = geen seintje als je tijd bijna om is
preference-sounds = een deuntje aan het eind van een potje
preference-sounds-off = je hebt niet om een deuntje aan het eind van een potje gevraagd
preference-words = je borden worden in zinnen beschreven, voor een schermlezer
preference-words-off = je borden zijn plaatjes van emoji's
preferences-how = De nummering wijzig je met de optie `layout` van `/ttt preferences`.
confirm-forget =
    Hiermee geef je je potjes op, verlaat je je toernooien en lever je alle rollen in die ik je gaf. Je naam, uitslagen, ratings, sterren, reeksen en voorkeuren worden op elke server gewist. Dat kun je niet terugdraaien.

    Wat blijft: berichten die al geplaatst zijn, bestanden die al geëxporteerd zijn, uitslagen die al verstuurd zijn, en de notitie van een server dat je van de ranglijst bent gehaald of een ban hebt. Je tegenstanders houden hun uitslagen, tegen ‘een oud-speler’.

    De komende 24 uur tellen je potjes niet voor de rating en kun je niet meedoen aan toernooien.
forget-under-way = Je gegevens worden gewist. Dat duurt even en gaat vanzelf door, ook als ik opnieuw word opgestart. Wat je vanaf nu speelt, wordt bewaard.
forgotten = Klaar: je gegevens zijn gewist. Je bent altijd weer welkom.

## For a server's admins

admin-settings = **Instellingen voor deze server**
admin-pick = Kies wat je wilt wijzigen
admin-pick-mark = Kies de emoji voor { $mark }
all-channels = Alle kanalen
all-roles = Iedereen
all-deleted = Geen: alles wat gekozen was, is verwijderd
usual-time = { $time } (standaard)
usual-language = Die van de server
no-zone = Geen
topic-channels = Kanalen
topic-roles = Rollen
topic-variant = Variant
topic-private = Standaard privé
topic-controls = Bediening
topic-layout = Nummering
topic-challenge-time = Tijd om aan te nemen
topic-move-time = Tijd per zet
topic-games = Potjes per kanaal
topic-language = Taal
topic-marks = Tekens
topic-sounds = Geluiden
topic-results = Uitslagenkanaal
topic-game-lines = Uitslagen van potjes
topic-champion = Kampioensrol
topic-timezone = Tijdzone
topic-notify = Rol voor oproepen
about-results = In dit kanaal komt een regel na elk potje, elke match en elk toernooi, plus de top drie van elke maand en de dagpuzzel. Kies niets om dit uit te zetten.
about-game-lines = Of het uitslagenkanaal een regel krijgt voor elk potje en elke match. Toernooien, maanden en de dagpuzzel komen er altijd in.
about-champion = Deze rol gaat elke maand naar de winnaar. De rol mag geen machtigingen geven. Kies niets om dit uit te zetten.
about-timezone = De tijd van een nieuw toernooi geldt in deze zone, en een wekelijks toernooi houdt daarin dezelfde tijd. Gebruik voor andere zones de optie `timezone` van `/ttt-admin settings`.
about-notify = Deze rol wordt tien minuten voor een toernooi vermeld, en als iemand een potje zoekt, hoogstens eens per 15 minuten. Kies niets om dit uit te zetten.
about-channels = In deze kanalen en hun threads kunnen potjes beginnen. Kies niets om ze allemaal toe te staan.
about-roles = Leden met een van deze rollen kunnen spelen. Kies niets om iedereen te laten spelen.
about-variant = Welk soort boter-kaas-en-eieren er gespeeld wordt, tenzij spelers iets anders kiezen.
about-private = Of potjes tegen de computer, profielen en ranglijsten alleen te zien zijn voor wie erom vraagt. Bij `/ttt solo` kun je nog steeds kiezen, met `private`.
about-controls = Hoe spelers een zet doen, tenzij ze iets anders kiezen. Reacties werken bij Klassiek en Misère.
about-layout = Hoe een bord van 3×3 genummerd is, tenzij spelers iets anders kiezen.
about-challenge-time = Hoelang een nieuwe live-uitdaging kan worden aangenomen. Bij een langzame is dat een dag.
about-move-time = Hoelang een zet mag duren in een nieuw livepotje.
about-games = Hoeveel livepotjes en uitdagingen er tegelijk in een kanaal passen.
about-language = De taal van openbare berichten. Privéantwoorden zijn in de taal van de speler.
about-marks = Gebruik voor andere emoji's de opties `x` en `o` van `/ttt-admin settings`. Ultimate kan de eigen emoji's van deze server niet tonen.
about-sounds = Of een potje met een kort deuntje mag eindigen, als een van de spelers om geluid heeft gevraagd.
admin-ended = { $count ->
    [0] { $player } heeft geen lopend potje op deze server.
   *[other] Potjes van { $player } afgebroken, zonder uitslag: { $count }.
}
admin-unlisted = { $player } is van de ranglijsten van deze server gehaald. Met dezelfde opdracht draai je dat terug.
admin-posted = Maak het hoofdmenu vast, zodat iedereen het kan vinden. De knoppen blijven altijd werken.
admin-listed = { $player } staat weer op de ranglijsten van deze server, tenzij die speler dat zelf heeft uitgezet.
admin-banned = { $player } heeft een ban: op deze server geen potjes tegen andere mensen, geen plaats op de ranglijsten en geen toernooien meer.
admin-ban-lifted = { $player } kan op deze server weer tegen anderen spelen.
admin-exported = Dit zijn de uitslagen van deze server, de nieuwste eerst. Potjes: { $count }.
admin-exported-newest = Er zijn te veel uitslagen om bij te voegen, dus het bestand bevat alleen de nieuwste. Potjes: { $count }.
admin-export-needs-files = Daarvoor heb ik in dit kanaal **Bestanden bijvoegen** nodig.
admin-check-fine = ✅ Ik heb alle machtigingen die ik in dit kanaal nodig heb.
admin-check-language = Deze server heeft geen eigen taal, dus openbare berichten zijn in het Engels, tenzij alle spelers van een bord dezelfde andere taal gebruiken. Je kunt een taal kiezen in `/ttt-admin settings`.
admin-check-month-post = Ik kon de top drie van vorige maand niet in het uitslagenkanaal plaatsen. Controleer of ik het kan zien en er berichten kan versturen. Ik probeer het elk uur opnieuw, tot het eind van deze maand.
admin-check-month-role = Ik kon de winnaar van vorige maand de kampioensrol niet geven. Die mag alleen een eretitel zijn en moet onder mijn eigen rol staan. Ik probeer het elk uur opnieuw, tot het eind van deze maand.
admin-check-missing = Deze machtigingen ontbreken in dit kanaal. Geef ze aan mijn rol in de kanaalinstellingen:
permission-view = **Kanaal bekijken**, om reacties te zien en een bord later bij te werken
permission-send = **Berichten versturen**, voor herinneringen en langzame potjes
permission-threads = **Berichten versturen in threads**, voor herinneringen en langzame potjes in threads
permission-tables = **Openbare threads maken**, om elk duel in een toernooi een tafel te geven
permission-roles = **Rollen beheren**, in de serverinstellingen, om de kampioensrol en prijzen te geven. Mijn rol moet boven die rollen staan
permission-reactions = **Reacties toevoegen**, om de cijfers bij een bord te zetten waarop met reacties wordt gespeeld
permission-history = **Berichtgeschiedenis lezen**, anders mag ik van Discord geen reacties toevoegen
permission-files = **Bestanden bijvoegen**, voor ratinggrafieken, deuntjes en exports
permission-connect = **Verbinden**, anders kan ik niets plaatsen in de chat van een spraakkanaal
permission-private-thread = Een plek in deze privéthread: vermeld me hier om me toe te voegen
confirm-role = Sommige kanalen van deze server zijn misschien voor mij verborgen, dus ik kan niet nagaan of { $role } er toegang toe geeft. Wie wint, krijgt deze rol. Gebruik de rol alleen als je zeker weet dat die in geen enkel kanaal een machtiging heeft.
confirm-reset = Dit wist alle uitslagen, ratings en afgelopen potjes op deze server, en annuleert de toernooien. Instellingen en andere lopende potjes blijven. Het wissen kun je niet terugdraaien.
admin-reset-done = Klaar: de uitslagen van deze server zijn gewist.
admin-reset-under-way = De uitslagen worden gewist. Dat gaat vanzelf door, ook als ik opnieuw word opgestart.

## Command descriptions: at most 100 characters each.

command-ttt = Speel boter-kaas-en-eieren
command-play = Daag iemand uit of zoek een tegenstander
command-solo = Speel tegen de computer
command-together = Speel met iemand naast je, op één account
command-tournament = Houd hier een arena- of knock-outtoernooi
command-learn = Leer goed spelen in korte lessen
command-puzzle = Los de dagpuzzel op
command-move = Doe een zet: typ het nummer
command-resign = Geef op, of trek je uitdaging in
command-draw = Bied gelijkspel aan of neem het aan
command-games = Bekijk je potjes en uitdagingen hier
command-board = Zet je potje opnieuw onder in het kanaal
command-hint = Vraag de computer om een hint
command-undo = Neem je laatste zet tegen de computer terug
command-profile = Bekijk iemands uitslagen en ratings
command-history = Kijk eerdere potjes terug
command-leaderboard = Bekijk de beste spelers van deze server
command-preferences = Bekijk en wijzig je voorkeuren
command-forget-me = Wis alles wat de bot over je weet
command-help = Toon het hoofdmenu, met knoppen voor alles
command-ttt-admin = Beheer het spel op deze server
command-settings = Bekijk en wijzig de serverinstellingen
command-post = Plaats hier het hoofdmenu, om vast te maken
command-end = Breek iemands potje af
command-check = Controleer de botmachtigingen in dit kanaal
command-unlist = Haal iemand van de ranglijsten, of zet die terug
command-ban = Sluit iemand hier uit van potjes tegen anderen, of hef de ban op
command-export = Download de uitslagen van deze server als spreadsheet
command-reset = Wis de uitslagen van deze server
option-opponent = Wie je uitdaagt. Leeg: iedereen mag de uitdaging aannemen
option-player = Van wie de potjes zijn. Leeg: van jou
option-whose-game = Van wie je het potje afbreekt
option-mark = Jouw teken. Leeg: wie begint, is X
option-first = Wie begint
option-first-unrated = Wie begint. Als je kiest, telt het niet voor de rating
option-controls = Speel met knoppen of cijferreacties
option-layout = De nummering: telefoon heeft 1 2 3 bovenaan, numpad 7 8 9
option-variant = Welke variant van het spel
option-pace = live geeft minuten per zet, langzaam een dag
option-games = Een match van hoogstens zoveel potjes
option-format = In een arena speelt iedereen tot het eind. Bij knock-out gaan winnaars door
option-starts = De start, zoals 20m, 20:00 of fri 20:00. Leeg: over 10 minuten
option-length = Hoelang een arena duurt, zoals 45m. Leeg: 30 minuten
option-clock = De tijd per zet, zoals 30s. Leeg: 1 minuut
option-weekly = Of het elke week terugkomt
option-prize = Een rol voor de winnaar
option-period = Ratings, of de punten van deze of vorige maand
option-results = Een kanaal voor uitslagen
option-champion = Een rol voor elke maandwinnaar
option-timezone = De tijdzone voor toernooien. Typ een grote stad dichtbij
option-notify = Een rol om te vermelden als iemand een potje zoekt, en vóór een toernooi
option-whom-to-unlist = Wie je eraf haalt of terugzet
option-whom-to-ban = Wie een ban krijgt, of juist niet meer
option-private = Of alleen jij het potje ziet
option-level = Hoe goed de computer speelt
option-cell = Het nummer van het vakje. Bij vrije keuze in Ultimate eerst het bord, zoals 53
option-challenges = Of anderen je kunnen uitdagen
option-listed = Of je op ranglijsten staat
option-reminders = Of je een seintje krijgt als je tijd bijna om is
option-sounds = Of je potjes met een deuntje eindigen
option-words = Of je borden in zinnen krijgt, voor een schermlezer
option-x = Een emoji voor X
option-o = Een emoji voor O

## The terminal: no emoji or markup.

terminal-welcome = Welkom bij boter-kaas-en-eieren! { $variant }: { $rules }
terminal-name = Speler { $number }, hoe heet je?
terminal-name-empty = Typ een naam.
terminal-name-long = Die naam is te lang. Gebruik niet meer dan { $limit } letters.
terminal-name-taken = Zo heet de eerste speler al. Kies een andere naam.
terminal-welcome-back = Welkom terug, { $name }! Tot nu toe: { $tally }.
terminal-mark = { $name }, wil je X of O zijn?
terminal-x-or-o = Typ X of O.
terminal-starts = { $name } begint, met { $mark }.
terminal-ready = Klaar om te beginnen? (j/n)
terminal-again = Nog een potje? (j/n)
terminal-yes-or-no = Typ j voor ja of n voor nee.
terminal-unreadable = Dat kon ik niet lezen. Typ een kort antwoord.
terminal-help-words = Typ "hint" voor een hint, of "terug" om je zet terug te nemen.
terminal-help = Typ het nummer van een vakje om daar te spelen, "bord" om het bord weer te zien, of "stop" om te stoppen.
terminal-help-ultimate = Typ eerst het bord en dan het vakje, zoals 53. Kun je maar op één bord spelen, dan is het vakje genoeg.
terminal-puzzle-turn = Jouw zet:
terminal-turn = { $name } ({ $mark }), kies een vakje:
terminal-plays = { $name } speelt { $cell }.
terminal-fading = Een teken tussen ( ) is bijna weg: het verdwijnt bij de volgende zet van die speler.
terminal-congratulations = Gefeliciteerd, { $name }, je hebt gewonnen!
terminal-computer-wins = Deze keer wint de computer. Volgende keer lukt het je vast!
terminal-draw = Gelijkspel! Goed gespeeld.
terminal-thanks = Bedankt voor het spelen!
terminal-unrecorded = Ik kan de scores nu niet bewaren, maar je kunt wel spelen ({ $reason }).
terminal-no-scores = Nog geen potjes. Speel het eerste met: tictactoe play
terminal-unknown-name = { $name } heeft nog geen potjes gespeeld. Zo zie je wie er al gespeeld heeft: tictactoe scores
terminal-only-computer = Nog geen potjes tegen mensen: { $names }
terminal-last-games = Laatste potjes:

words-yes = y yes yeah yep ok okay sure ready j ja jawel jazeker jep oké oke goed graag
words-no = n no nope nee neen
words-x = x kruis kruisje
words-o = o 0 rondje cirkel
words-hint = hint tip
words-undo = undo terug ongedaan
words-board = board bord
words-quit = quit q exit stop stoppen einde afsluiten
words-help = help ? hulp uitleg

## The full-screen game: no emoji or markup. A line of keys must fit in 80 columns.

screen-title = Boter-kaas-en-eieren
screen-needs-terminal = het spel op volledig scherm heeft een terminal nodig. Gebruik in een pipe of met een schermlezer: tictactoe play
screen-too-small = Dit venster is te klein. Maak het minstens { $columns } bij { $rows }, of druk op q om te stoppen.
menu-two-players = Twee spelers
menu-computer = Tegen de computer
menu-puzzle = Dagpuzzel
menu-scores = Scores
menu-players = Spelers
menu-welcome-back = Welkom terug, { $name }!
menu-welcome-back-both = Welkom terug, { $one } en { $other }!
menu-discord = Voor de Discord-bot: zet het token in DISCORD_TOKEN en start "tictactoe run".
menu-start = Beginnen
menu-player = Speler { $number }
menu-name = Naam van speler { $number }
menu-game = Spel
menu-level = Niveau
menu-mark = Teken van speler 1
menu-numbers = Nummers
who = Wie speelt er?
who-pick = Speler { $number }, typ je naam of kies hem uit de lijst.
who-keeps = Of druk gewoon op Enter om als { $name } te spelen.
player-rename = Naam veranderen
player-delete = Wissen
player-older-games = Oudere potjes
player-new-name = Typ een nieuwe naam voor { $name }.
player-or-merge = Staat deze speler er twee keer in? Kies dan de andere naam. De twee worden dan één speler.
confirm-rename = De naam { $name } veranderen in { $other }?
confirm-merge = Zijn { $name } en { $other } dezelfde persoon? Dan krijgt { $other } alle potjes, sterren en treden van allebei. Dat kun je niet terugdraaien.
confirm-merge-rivals = Pas op: deze twee hebben tegen elkaar gespeeld. Die potjes tellen dan voor niemand meer.
confirm-delete = { $name } wissen, met alle uitslagen, sterren en treden? De andere spelers houden hun eigen uitslagen. Dat kun je niet terugdraaien.
answer-no = Nee, ga terug
answer-rename = Ja, verander de naam
answer-merge = Ja, maak er één speler van
answer-delete = Ja, wissen
scores-about = Hier tellen alleen potjes tussen mensen. Bij Spelers heeft iedereen een eigen pagina.
screen-no-scores = Nog geen potjes. Begin het eerste in het menu!
screen-turn = { $name } ({ $mark }), jij bent aan de beurt.
screen-thinking = De computer denkt na...
screen-typed = Vakje: { $digits }_
screen-next-level = Je bent klaar voor het volgende niveau! Druk op n.
screen-show-me = Laat zien: druk op m.
keys-menu = ↑/↓ kiezen   Enter verder   s geluid   q stop
keys-list = ↑/↓ kiezen   Enter verder   Esc terug   q stop
keys-setup = ↑/↓ kiezen   ←/→ veranderen   Enter verder   Esc terug   q stop
keys-name = Typ een naam   ↑/↓ kiezen   Enter klaar   Esc terug
keys-back = ↑/↓ bladeren   Esc terug   q stop
keys-play = Pijltjes+Enter, nummer of klik: zet   s geluid   Esc menu   q stop
keys-play-helped = Pijltjes+Enter/nummer/klik: zet  h hint  u zet terug  s geluid  Esc menu  q stop
keys-practice = Pijltjes+Enter, nummer of klik: zet   h hint   s geluid   Esc menu   q stop
keys-over = Enter nog een potje   r terugkijken   Esc menu   q stop
keys-next = Enter volgende   Esc menu   q stop
keys-review = ←/→ stap  Enter belangrijke zet  t opnieuw  o andere kant  Esc terug  q stop
keys-show-me = Enter volgende   ←/→ stap   Esc terug   q stop
