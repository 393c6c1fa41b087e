# Polish, model-translated from en.ftl, which has the notes for translators.

language = Polski

## Small words

on = wł.
off = wył.
seconds = { $count ->
    [one] { $count } s
    [few] { $count } sekundy
   *[many] { $count } sekund
}
minutes = { $count ->
    [one] { $count } min
    [few] { $count } minuty
   *[many] { $count } minut
}
hours = { $count ->
    [one] { $count } godz.
    [few] { $count } godziny
   *[many] { $count } godzin
}
days = { $count ->
    [one] { $count } dzień
    [few] { $count } dni
   *[many] { $count } dni
}
local-time = { $weekday ->
    [1] poniedziałek
    [2] wtorek
    [3] środa
    [4] czwartek
    [5] piątek
    [6] sobota
   *[7] niedziela
} { $hour } ({ $zone })
computer = Komputer ({ $level })
former-player = były gracz
whoever-accepts = osoba przyjmująca wyzwanie
board-place = { $board ->
    [1] lewa górna
    [2] środkowa górna
    [3] prawa górna
    [4] lewa środkowa
    [5] środkowa
    [6] prawa środkowa
    [7] lewa dolna
    [8] środkowa dolna
   *[9] prawa dolna
}
cell-on-board = { $number } ({ board-place } plansza, pole { $cell })

level-easy = łatwy
level-medium = średni
level-hard = trudny
level-perfect = bezbłędny
level-adaptive = dopasowany
controls-buttons = Przyciski
controls-reactions = Reakcje
pace-live = na żywo (minuty na ruch)
pace-slow = powoli (doba na ruch)
first-random = losowo
first-me = ja
first-opponent = mój rywal
format-arena = Arena
format-knockout = Puchar
period-ratings = ranking
period-month = ten miesiąc
period-last-month = poprzedni miesiąc
layout-phone = telefon (1 2 3 u góry)
layout-numpad = kalkulator (7 8 9 u góry)

variant-classic = Klasyka
variant-misere = Na opak
variant-vanishing = Znikanie
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Ultimate
rules-classic = Trzy znaki w linii wygrywają.
rules-misere = Trzy znaki w linii przegrywają!
rules-vanishing = Trzy znaki w linii wygrywają, ale gdy stawiasz czwarty, twój najstarszy znika.
rules-4x4 = Cztery znaki w linii wygrywają.
rules-5x5 = Cztery znaki w linii wygrywają.
rules-ultimate = Wygraj trzy małe plansze w linii. Twoje pole wysyła rywala na planszę w tym samym miejscu.

## Buttons: a word or two, as three must fit across a phone.

button-accept = Przyjmij
button-decline = Odrzuć
button-resign = Poddaj się
button-yes-resign = Tak, poddaję się
button-offer-draw = Zaproponuj remis
button-accept-draw = Przyjmij remis
button-rematch = Rewanż
button-review = Przegląd
button-hint = Podpowiedź
button-undo = Cofnij
button-board = Plansza { $board }
button-other-board = Inna plansza
button-solo = Graj z komputerem
button-find-game = Znajdź grę
button-challenge-friend = Rzuć wyzwanie
button-my-games = Moje gry
button-leaderboard = Lista najlepszych
button-change-game = Zmień grę
button-how-to-play = Jak grać
button-words = Czytnik ekranu
button-turn-on = Włącz: { $name }
button-turn-off = Wyłącz: { $name }
button-start = Początek
button-previous = Wstecz
button-next = Dalej
button-end = Koniec
button-key-move = Ważny ruch
button-other-side = Druga strona
button-try-again = Spróbuj znowu
button-show-me = Pokaż mi
button-next-level = Następny poziom
button-next-lesson = Następna lekcja
button-lessons = Wszystkie lekcje
button-puzzle = Zagadka dnia
button-share = Udostępnij
button-join = Dołącz
button-leave = Opuść
button-start-now = Zacznij teraz
button-cancel = Odwołaj
button-yes-cancel = Tak, odwołaj
button-skip-week = Pomiń tydzień
button-yes-leave = Tak, opuść
button-lift-ban = Zdejmij bana
button-standings = Tabela
button-use-role = Użyj tej roli
button-forget = Usuń moje dane
button-reset = Usuń wszystkie wyniki

## The home card, which players know as the main menu

home =
    ❌⭕ **Kółko i krzyżyk**
    Zagraj z kimś stąd albo z komputerem. Jedno kliknięcie i grasz!
whom = Z kim chcesz zagrać? Gra: **{ $variant }**, { $pace }.
whom-pick = Wybierz znajomego
change-game = **Twoja ulubiona gra.** Zaczniesz ją przyciskami poniżej i w menu głównym, na każdym serwerze.
choice-pace = Z ludźmi: { $pace }
how-to-play =
    {"**"}Jak grać**
    Na zmianę stawiajcie swoje znaki na wolnych polach. Linie biegną poziomo, pionowo albo na ukos. Naciśnij **Zmień grę** w menu głównym, aby wybrać jeden z wariantów:
example-classic = X wygrywa: ma pola 1, 5 i 9.
example-misere = X przegrywa, bo ma cały górny rząd.
example-vanishing = X ma trzy znaki, więc najstarszy, na polu 1, zaraz zniknie.
example-4x4 = X wygrywa: ma linię od rogu do rogu.
example-5x5 = X wygrywa: ma cztery znaki w środkowym rzędzie.
example-ultimate = Środkowa plansza należy do X. O stawia znak na prawym dolnym polu, więc X musi zagrać na prawej dolnej planszy.
help =
    {"**"}Polecenia**, jeśli wolisz pisać
    `/ttt help` pokazuje menu główne
    `/ttt play` rzuca wyzwanie znajomemu albo wszystkim, na twoich warunkach
    `/ttt solo` to gra z komputerem, w której pomogą `/ttt hint` i `/ttt undo`
    `/ttt together` to gra dla dwóch osób na jednym telefonie
    `/ttt move` stawia znak na polu, a `/ttt board` przenosi twoją planszę na dół
    `/ttt draw` proponuje remis, a `/ttt resign` poddaje grę
    `/ttt tournament` urządza turniej
    `/ttt learn`, `/ttt puzzle`, `/ttt games` i `/ttt leaderboard` działają tak jak ich przyciski
    `/ttt profile`, `/ttt history`, `/ttt preferences` i `/ttt forget-me` dotyczą ciebie

## Challenges

challenge = { $guest }, { $host } rzuca ci wyzwanie! Zagrasz w kółko i krzyżyk?
challenge-open = { $host } chce zagrać w kółko i krzyżyk. Kto ma ochotę?
challenge-rematch = { $guest }, { $host } prosi o rewanż!
challenge-expires = To wyzwanie wygasa { $when }.
challenges-met = Chcecie zagrać w to samo, więc zaczynamy! { $link }
waiting = Oznaczę cię, gdy ktoś przyjmie wyzwanie. Na razie możesz zagrać z komputerem.
waiting-others = Ci gracze też czekają na grę:
terms-first-random = Pierwszy ruch: losowo
terms-first = Pierwszy ruch: { $player }
terms-match = { $games ->
    [one] Mecz: najwyżej { $games } gra
    [few] Mecz: najwyżej { $games } gry
   *[many] Mecz: najwyżej { $games } gier
}, zaczynacie na zmianę
terms-mark = { $player } gra jako { $mark }
terms-time = Czas na ruch: { $time }
terms-reactions = Ruchy robi się reakcjami z numerami
terms-numpad = Numery jak na kalkulatorze, 7 8 9 u góry
note-no-reactions-in-variant = Reakcje działają tylko w wariantach Klasyka i Na opak, więc gramy przyciskami.
note-no-reactions-here = Nie widzę tu reakcji, więc gramy przyciskami.
note-reactions-failed = Gramy przyciskami, bo nie mogę tu dodawać reakcji. Potrzebuję do tego uprawnień Dodawanie reakcji i Czytanie historii czatu.
note-no-reactions-in-private = Prywatna plansza nie może mieć reakcji, więc gramy przyciskami.
note-no-slow-pace-here = Powolne gry działają tylko na serwerach, na których jestem, więc gramy na żywo.

## The board

players-together = { $player } gra z kimś na jednym ekranie: stawiajcie na zmianę { $x } i { $o }.
score = Wynik: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , do tego { $draws } remis
    [few] , do tego { $draws } remisy
   *[many] , do tego { $draws } remisów
}
last-move = Ostatni ruch: { $mark } na polu { $cell }.
boards-won = { $fill } Plansze wygrane przez { $mark }: { $boards }
fading = { $face } na polu { $cell } to znak { $mark }, który zniknie przy następnym ruchu tego gracza.
play-on-board = Zagraj na planszy { $board }.
choose-board = Wolny wybór: wskaż planszę, a potem pole.
how-to-react = Aby zagrać na polu, dodaj reakcję z jego numerem. Zdjęcie reakcji też liczy się jako naciśnięcie.
reaction-too-early = ✋ { $player }, to jeszcze nie twoja kolej. Gdy nadejdzie, naciśnij { $cell } jeszcze raz.
reaction-taken = ✋ { $player }, pole { $cell } jest zajęte. Wybierz wolne.
draw-offered = 🤝 { $player } proponuje remis. Przyjmij go albo graj dalej, aby odmówić.
deadline = Czas mija { $when }.
turn = **Twoja kolej:** { $player } { $mark }
turn-computer = Myśli: { $player } { $mark }
board-moved = Ta gra jest teraz w nowszej wiadomości: { $link }
board-renewed = Ta plansza miała przyciski z mojej starszej wersji. Ma już nowe, więc naciśnij jeszcze raz.
posted-below = Gotowe! Spójrz niżej.

start = 🎲 Zaczyna { $starter } jako { $mark }, a po drugiej stronie gra { $other }. Miłej zabawy! { $link }
reminder = ⏰ { $player }, twoja kolej! Czas mija { $when }. { $link }
opponent-moved = { $player }, { $mark } gra na polu { $cell }.
tune = 🎵 Dzięki za grę!

## A board in words, for screen readers. The terminal shows these too, so they have no emoji or markup.
## $mark is X or O, $cells reads like "1, 5, 9", and $board like "5 (centre)".

position-top-row = Górny rząd ma numery { $cells }.
position-marks = { $mark } zajmuje: { $cells }.
position-free = Wolne: { $cells }.
position-empty = Nie ma jeszcze znaków.
position-fading = { $mark } na polu { $cell } zniknie przy następnym ruchu tego gracza.
position-board = Plansza { $board }.
position-board-in-play = Gramy na planszy { $board }.
position-won = Wygrana przez { $mark }.
position-full = Pełna, bez zwycięzcy.

## Endings

line = { $mark } ma linię: { $cells }.
line-of-boards = { $mark } ma linię plansz: { $cells }.
congratulations = 🎉 **Gratulacje**, { $player }, wygrywasz!
computer-wins = Tym razem wygrywa komputer. Naciśnij „Przegląd” i zobacz, jak można było go zatrzymać!
draw = 🤝 **Remis!** Brawa dla was za dobrą grę.
draw-dead = Nikt już nie ułoży linii.
draw-agreed = Gracze zgodzili się na remis.
resigned = { $player } poddaje się.
timed-out = { $player } przekracza czas na ruch.
called-off-declined = { $host }, { $guest } odrzuca twoje wyzwanie. Może innym razem!
called-off-withdrawn = { $host } wycofuje wyzwanie.
called-off-expired = Wyzwanie od gracza { $host } wygasło.
called-off-left = Gra odwołana, bez wyniku: ktoś ją opuścił, zanim obie strony zrobiły ruch.
called-off-no-move = Gra odwołana, bez wyniku: czas minął, zanim obie strony zrobiły ruch.
called-off-idle = Gra odwołana, bez wyniku: przez dobę nie było ruchu.
called-off-replaced = Gra odwołana, bez wyniku: jej miejsce zajęła nowsza.
called-off-admin = Gra odwołana przez administratora, bez wyniku.
called-off-unreachable = Gra odwołana, bez wyniku: nie udało mi się jej tu pokazać.
ratings = Ranking: { $host } · { $guest }
rating-settling = { $change }, jeszcze się ustala
unrated-outside-server = Poza rankingiem: prowadzę go tylko na serwerach, na których jestem.
unrated-starter-chosen = Poza rankingiem: nie było losowania, kto zaczyna.
unrated-daily-limit = Poza rankingiem: wasz dzisiejszy limit gier rankingowych ({ $limit }) się wyczerpał.
unrated-tie-break = Poza rankingiem: to była dogrywka.
unrated-erased = Poza rankingiem: po usunięciu danych przez dobę nie można grać o ranking.
unrated-forfeit = W turnieju liczy się to jako wygrana. Gra jest poza rankingiem i bez zapisu, bo skończyła się, zanim obie strony zrobiły ruch.
unrated-computer = Poza rankingiem: to była gra z komputerem.
unrated-helped = Poza rankingiem: to była gra z komputerem, z podpowiedzią lub cofniętym ruchem.
unrated-retry = Poza rankingiem i bez zapisu: to była druga próba.
unrated-together = Poza rankingiem i bez zapisu: to była gra na jednym koncie.

## Matches and tournaments. $hall is the tournament's channel.

match-game = **Gra { $number }** z { $games } w meczu
match-goes-on = Następna gra jest tuż poniżej.
match-won = 🏆 { $player } wygrywa mecz!
match-drawn = Mecz kończy się remisem.
match-called-off = Na tym mecz się kończy.
match-left = { $player } opuszcza mecz.
tournament-game = **Gra { $number } z { $games }** w turnieju na kanale { $hall }
tie-break-game = **Dogrywka { $number } z { $games }** w turnieju na kanale { $hall }
pairing-next = Jeśli czeka cię kolejna gra, zawołam cię. Tabela jest na kanale { $hall }.
pairing-withdrawn = { $player } na razie nie gra. Dopóki trwa arena, może wrócić, naciskając **Dołącz** na kanale { $hall }.
pairing-out = { $player } odpada z turnieju. Tabela jest na kanale { $hall }.
pairing-level = Nadal jest remis, więc pojedynek wygrywa osoba wyżej rozstawiona: { $player }.
table = Stolik { $number }

tournament = 🏆 **Turniej: { $format }** · { $variant }
tournament-starts = Start { $when }: { $time }
terms-arena = Przez { $time } rozgrywasz po dwie gry z każdym kolejnym rywalem. Wygrana to 2 punkty, a remis 1.
terms-knockout = Z każdym rywalem rozgrywasz dwie gry. Wygraj, a przejdziesz do następnej rundy!
terms-prize = Nagroda: { $role }
terms-weekly = Co tydzień
tournament-entries = { $count ->
    [0] Nikogo jeszcze nie ma. Naciśnij **Dołącz**, aby zagrać!
   *[other] **Zapisani ({ $count } z { $most }):** { $names }
}
tournament-call = Zaczynamy { $when }! Nie ma cię na liście? Naciśnij **Dołącz** tutaj: { $link }
started-without = Ten turniej zaczął się bez osób, które grają w innym ({ $players }): { $link }
join-later = Kto skończy grać, może nacisnąć tam **Dołącz**.
dropped-gone = Pominięci, bo nie ma ich już na serwerze: { $names }
dropped-busy = Pominięci, bo grali w innym turnieju: { $names }
arena-running = Turniej trwa i wciąż można dołączyć! Koniec { $when }.
arena-playing-out = Czas minął! Trwają ostatnie gry.
knockout-running = Turniej trwa!
round = { $left ->
    [1] Finał
    [2] Półfinał
    [3] Ćwierćfinał
    [4] 1/8 finału
    [5] 1/16 finału
    [6] 1/32 finału
   *[other] Runda dla { $players } graczy
}
waits = { $player } czeka na rywala
withdrawn = poza grą
points = { $count ->
    [one] { $count } punkt
    [few] { $count } punkty
   *[many] { $count } punktów
}
no-more-tables = Nie udało mi się utworzyć wątków lub z nich skorzystać, więc nowe gry toczą się na tym kanale. Administrator może sprawdzić przyczynę poleceniem `/ttt-admin check`.
finish-won = **Tabela końcowa**
finish-unplayed = Turniej skończył się bez zwycięzcy. Zwycięzca musi prowadzić i mieć za sobą choć jeden ruch.
finish-abandoned = Turniej skończył się bez zwycięzcy, bo nikt w nim nie został.
finish-too-few = Turniej skończył się bez zwycięzcy, bo było za mało graczy.
finish-missed = Turniej się nie odbył: w chwili startu i przez ponad dziesięć minut potem nie działał Discord albo nie było mnie.
finish-skipped = W tym tygodniu turniej pominięto.
finish-cancelled = Turniej odwołano, nie ma zwycięzcy.
finish-unreachable = Turniej skończył się bez zwycięzcy, bo nie udało mi się pokazać tu jego gier.
series-goes-on = Turniej odbywa się co tydzień, a następny jest poniżej.
series-ends = Za tydzień turnieju nie będzie. Nowy urządzisz poleceniem `/ttt tournament`.
decided-wins = Przy równej liczbie punktów wyżej jest ten, kto ma więcej wygranych.
decided-games-between = Przy równej liczbie punktów i wygranych decydują gry między tymi graczami.
decided-moved = Pierwsze miejsce może zająć tylko ktoś, kto zrobił ruch.
decided-level-final = W finale był remis, więc wygrała osoba wyżej rozstawiona. O rozstawieniu decyduje ranking, a potem kolejność zapisów.
decided-round = Wyżej jest ten, kto zaszedł dalej, bez względu na punkty.
decided-seed = Przy równej liczbie punktów w tej samej rundzie decyduje rozstawienie.
decided-earlier = Przy równej liczbie punktów i wygranych wyżej jest ten, kto zdobył je wcześniej.
tournament-congratulations = 🎉 **Gratulacje**, { $player }, wygrywasz turniej!
tournament-shared = 🎉 **Gratulacje**, { $players }, razem wygrywacie turniej!
tournament-thanks = Dziękuję wszystkim za grę. Tabela: { $link }
tournament-moved = Ten turniej jest teraz w nowszej wiadomości: { $link }
prize-not-given = Nie udało mi się wręczyć nagrody. { $why }
joined = Jesteś na liście! Zaczynamy { $when }. Oznaczę cię, gdy twoja plansza będzie gotowa.
joined-early = Jesteś na liście! Zaczynamy { $when }. Oznaczę cię dziesięć minut wcześniej i jeszcze raz, gdy twoja plansza będzie gotowa.
joined-late = Jesteś na liście! Oznaczę cię, gdy tylko znajdzie się rywal.
left = Nie bierzesz już udziału w turnieju.
started = Zaczynamy!
cancelled = Turniej odwołany.
skipped = Ten tydzień pomijamy. Zaraz ogłoszę następny turniej.
confirm-cancel = Odwołać ten turniej? Skończy się bez zwycięzcy i nie da się tego cofnąć.
confirm-cancel-weekly = **Pomiń tydzień** kończy tylko ten turniej, bez zwycięzcy. **Tak, odwołaj** odwołuje go też we wszystkich kolejnych tygodniach.
confirm-leave = Opuścić turniej pucharowy? Twój rywal przejdzie dalej i nie da się już wrócić.
weekly-by-utc = Ten serwer nie ma strefy czasowej, więc turniej powtarza się według UTC i przy zmianie czasu przesunie się o godzinę. Aby zachować jego porę, odwołaj go, ustaw `timezone` w `/ttt-admin settings` i urządź go od nowa.
suggest-wait = za { $time }
suggest-start = Wpisz, za ile lub kiedy (w ciągu 31 dni), np. 20m, 1h 30m albo fri 20:00
suggest-zone = Dopisz strefę czasową, np. Europe/Warsaw, albo wybierz ją poniżej
suggest-duration = Wpisz czas (najmniej { $least }, najwięcej { $most }), np. 90s albo 5m
no-threads-here = Kanały tego rodzaju nie mają wątków, więc gry odbędą się tutaj.
no-threads-allowed = Gry odbędą się na tym kanale, bo brakuje mi tu uprawnienia **Tworzenie wątków publicznych** lub **Wysyłanie wiadomości w wątkach**. Gdy dostanę oba, w następnym turnieju każda para będzie mieć swój wątek.
unfit-special = Wybierz zwykłą rolę. Nie może to być rola wspólna dla wszystkich, rola aplikacji ani rola usunięta.
unfit-powerful = Rola zwycięzcy może być tylko odznaką: bez uprawnień ponad te, które mają wszyscy, i bez żadnych nadanych na kanałach.
unfit-beyond-asker = Możesz wybrać tylko rolę, którą wolno ci nadać ręcznie: potrzebujesz uprawnienia **Zarządzanie rolami** i własnej roli wyżej od niej.
unfit-beyond-bot = Potrzebuję uprawnienia **Zarządzanie rolami**, a moja rola musi być nad nią na liście ról serwera.

## Months, and the results channel. $month reads like 2027-01.

month = 🏆 **Punkty za { $month }: { $variant }** · strona { $page }
all-variants = Wszystkie warianty
month-empty = W wybranym miesiącu nie rozegrano żadnej gry rankingowej.
month-rules = W grach rankingowych wygrana to 2 punkty, a remis 1. Liczą się tylko pierwsze gry każdej pary (najwyżej { $games }), a zwycięzca musi mieć { $rivals } różnych rywali.
month-ties = Przy równej liczbie punktów wyżej jest ten, kto ma więcej wygranych, a potem ten, kto zdobył je wcześniej.
opponents = { $count ->
    [one] { $count } rywal
    [few] { $count } rywali
   *[many] { $count } rywali
}
month-over = 🏆 **Najlepsi w miesiącu { $month }**
month-champion = 👑 { $player } zdobywa mistrzostwo miesiąca!
month-no-champion = Nie ma mistrza, bo nikt nie miał { $rivals } różnych rywali.
result-won = **{ $winner }** wygrywa z graczem { $loser }
result-drawn = { $one } i { $other } remisują
result-stopped = { $one } i { $other } przerywają grę
result-match = mecz, { $left } – { $right }
result-timed-out = { $player } przekracza czas na ruch
result-left = { $player } opuszcza mecz
result-tournament = wygrywa **{ $winner }**, liczba graczy: { $players }
result-shared = pierwsze miejsce dzielą **{ $winners }**, liczba graczy: { $players }

## Private answers

confirm-resign = Poddać tę grę? Będzie się liczyć jako przegrana.
confirm-resign-unrecorded = Poddać tę grę? Wygra druga strona i nic nie zostanie zapisane.
confirm-call-off = Opuścić tę grę? Dopiero się zaczęła, więc zostanie odwołana, bez wyniku.
confirm-forfeit = Poddać tę grę? Jeśli ją opuścisz, zanim obie strony zrobią ruch, wygra twój rywal, a ty odpadniesz z turnieju.
confirm-leave-match = Opuścić tę grę? Jeśli wyjdziesz, zanim obie strony zrobią ruch, przegrasz cały mecz.
which-game = O którą z twoich gier chodzi?
which-tournament = w turnieju na kanale { $hall }
which-private = widzisz ją tylko ty
board-at-table = Twoja gra toczy się przy stoliku: { $table }
done-move = Twój ruch: { $cell }. { $link }
done-reply = Ruch komputera: { $cell }.
done-won = Wygrywasz! 🎉
done-drawn = Remis!
done-lost = Tym razem przegrywasz. Następnym razem pójdzie lepiej!
done-undo = Twój ruch został cofnięty. { $link }
done-resign = Gra poddana. Następnym razem pójdzie lepiej!
done-call-off = Gra odwołana, bez wyniku.
done-forfeit = Gra została poddana, zanim obie strony zrobiły ruch, więc odpadasz z turnieju.
done-leave-match = Opuszczasz mecz, więc wygrywa go twój rywal.
done-offer-draw = Remis zaproponowany. { $link }
done-accept-draw = Remis przyjęty. { $link }
games = **Twoje gry**
games-none = Nie masz tu żadnych gier ani wyzwań. Chcesz zagrać?
games-your-turn = **Twoja kolej**
games-challenged = **Rzuca ci wyzwanie**
games-their-turn = Kolej rywala
games-challenging = Jeszcze nieprzyjęte

## The coach. The terminal shows these too, so they have no emoji or markup. A child of seven should know every word.
## $you and $them are the two marks.

hint = Zagraj na polu { $cell }. { $reason }
hint-lost = Jest trudno: komputer wygra, jeśli się nie pomyli. Każdemu się to zdarza!
hint-mistake = Błędem był twój ruch numer { $ply }, na pole { $cell }.
hint-undo = Możesz wybrać „Cofnij” i zagrać inaczej albo grać dalej.
hint-again = Poproś o podpowiedź jeszcze raz, a pokażę ci ruch.
idea-wins = Możesz wygrać już teraz! Widzisz gdzie?
idea-blocks = Uwaga: komputer może wygrać w następnym ruchu. Widzisz gdzie?
idea-only-move = Zostało tylko jedno pole. Znajdziesz je?
idea-two-threats = Jeden ruch da ci dwa sposoby na wygraną. Znajdziesz go?
idea-leads-to-win = Możesz wygrać, cokolwiek zrobi komputer! Od którego ruchu zacząć?
idea-takes-board = Możesz wygrać małą planszę. Widzisz gdzie?
idea-saves-board = Komputer prawie wygrał małą planszę. Zablokujesz go?
idea-stops-fork = Komputer chce mieć dwa sposoby na wygraną. Jak go zatrzymać?
idea-threatens = Czy umiesz zagrać tak, żeby być o ruch od wygranej?
idea-avoids-line = Ostrożnie: kto ułoży linię, przegrywa. Które pola dają ci linię?
idea-most-lines = Przez które wolne pole możesz jeszcze ułożyć najwięcej linii?
idea-spoils-line = Komputer zaczął układać linię. Możesz mu przeszkodzić?
idea-sends-well = Twój ruch wyśle komputer na małą planszę. Znajdź taką, której nie może jeszcze wygrać.
idea-only-safe = Tylko jeden ruch jest bezpieczny. Przy każdym polu pomyśl, co potem zrobi komputer.
idea-safe = Nikt nie prowadzi. Wybierz pole i pomyśl, co potem zrobi komputer.
idea-holds-out = Poszukaj ruchu, po którym gra potrwa najdłużej.
idea-promising = Zanim zagrasz, spójrz na planszę, na którą wyślesz komputer.
reason-wins = Ten ruch daje wygraną!
reason-blocks = Ten ruch blokuje linię, którą { $them } już prawie ma.
reason-only-move = Tylko tam można zagrać.
reason-two-threats = To daje dwa sposoby na wygraną, a { $them } zablokuje tylko jeden.
reason-leads-to-win = To droga do wygranej i { $them } cię nie zatrzyma.
reason-takes-board = Tak wygrywasz tę małą planszę.
reason-saves-board = Ten ruch blokuje { $them } na małej planszy.
reason-stops-fork = Dzięki temu { $them } nie będzie mieć dwóch sposobów na wygraną.
reason-threatens = Dzięki temu jesteś o ruch od wygranej.
reason-avoids-line = Po tym ruchu nie masz linii.
reason-most-lines = Żadne inne wolne pole nie daje ci więcej linii.
reason-spoils-line = Ten ruch psuje linię, którą układa { $them }.
reason-sends-well = Tak { $them } trafi na planszę, której nie może jeszcze wygrać.
reason-only-safe = To jedyny bezpieczny ruch: po każdym innym { $them } może wygrać.
reason-safe = To bezpieczny ruch: wciąż możesz zremisować.
reason-holds-out = Po tym ruchu gra trwa najdłużej.
reason-promising = To chyba najlepszy ruch.

review-side = Grasz jako { $you }.
review-start = Plansza przed pierwszym ruchem.
review-step = Ruch { $ply } z { $plies }: { $mark } na polu { $cell }.
point-missed-win = Twój ruch to { $cell }, a pole { $better } od razu dawało wygraną!
point-missed-block = Trzeba było zablokować { $dangers }: tam { $them } może wygrać.
point-made-line = Po ruchu na pole { $cell } masz linię, a linia to przegrana.
point-missed-fork = Można tu było mieć dwa sposoby na wygraną.
point-gave-away = Ruch na pole { $cell } był błędem.
point-lost-sooner = { $them } i tak wygrywa, a po ruchu na pole { $cell } ma łatwiej.
point-doubtful = Myślę, że ruch na pole { $cell } był błędem.
point-gave-choice = Myślę, że ruch na pole { $cell } był błędem: { $them } może po nim wybrać dowolną planszę.
point-forked = Stąd przegrana: { $them } ma dwa sposoby na wygraną, pola { $dangers }. Zablokujesz tylko jeden.
point-beaten = Stąd przegrana: { $them } może wygrać ruchem na { $dangers } i nic już na to nie poradzisz.
point-cornered = Stąd przegrana: każde wolne pole dawało ci linię.
would-win = Lepsze było pole { $better }: to droga do wygranej i { $them } cię nie zatrzyma.
would-draw = Lepsze było pole { $better }: wtedy wciąż możesz zremisować.
would-lose = Lepsze było pole { $better }, choć { $them } i tak może wygrać.
would-maybe = Myślę, że lepsze było pole { $better }.
review-praise = Najlepszy był twój ruch numer { $ply }, na pole { $cell }. { $reason }
review-faultless = Ani jednego błędu. Brawo!
review-no-fault-found = Nie widzę u ciebie żadnego dużego błędu.
review-lost-from-start = Nic więcej nie dało się zrobić! Pierwszy ruch należał do { $them }, a w tej grze ten, kto zaczyna, zawsze może wygrać.
review-stopped-early = Ta gra została przerwana i nie widzę w niej twoich błędów.
review-key-moves = Ważne ruchy: { $plies }
review-proven = Każdy ruch jest sprawdzony, więc wiem na pewno: to udowodnione.
review-estimate = To nie jest pewne: tak mi się tylko wydaje.
review-empty = W tej grze nie było ruchów.
chart-chances = Twoje szanse (mniej więcej)
chart-chances-line = Im wyżej, tym lepiej dla ciebie

punishment-wins = Wtedy { $them } gra na polu { $reply } i wygrywa.
punishment-forks = Wtedy { $them } gra na polu { $reply } i ma dwa sposoby na wygraną.
punishment-traps = Wtedy { $them } gra na polu { $reply } i zaraz wygra, a { $other } nic nie poradzi.
punishment-outlasts = Wtedy { $them } gra na polu { $reply }. Znak { $other }, który stoi na drodze, zaraz zniknie, więc { $them } wygra.
punishment-corners = Wtedy { $them } gra na polu { $reply }, a { $other } na każdym wolnym polu ułoży linię.
punishment-takes-board = Wtedy { $them } gra na polu { $reply } i wygrywa małą planszę.
punishment-blocks-and-threatens = Wtedy { $them } blokuje na polu { $reply } i jest o ruch od wygranej.
punishment-blocks = Wtedy { $them } blokuje na polu { $reply }.
punishment-threatens = Wtedy { $them } gra na polu { $reply } i jest o ruch od wygranej.
punishment-saves-board = Wtedy { $them } gra na polu { $reply } i blokuje { $other } na tej małej planszy.
punishment-threatens-board = Wtedy { $them } gra na polu { $reply } i jest o ruch od wygrania tej małej planszy.
punishment-sends = Wtedy { $them } gra na polu { $reply } i wysyła { $other } na planszę { $board }.
punishment-frees = Wtedy { $them } gra na polu { $reply }, a { $other } może wybrać dowolną planszę.
punishment-plays = Wtedy { $them } gra na polu { $reply }.
punishment-makes-line = Wtedy { $them } musi zagrać na polu { $reply }. Powstaje linia, więc wygrywa { $other }.
outlook-fork = Musisz blokować, a potem { $them } ma dwa sposoby na wygraną.
outlook-loss = { $moves ->
    [one] Potem { $them } może wygrać w { $moves } ruchu, cokolwiek zrobisz.
    [few] Potem { $them } może wygrać w { $moves } ruchach, cokolwiek zrobisz.
   *[many] Potem { $them } może wygrać w { $moves } ruchach, cokolwiek zrobisz.
}
outlook-own-line = Potem { $them } może grać tak długo, aż zmusi cię do ułożenia linii.
outlook-late-loss = Potem { $them } może wygrać, cokolwiek zrobisz.
outlook-no-win = Teraz { $them } może nie dać ci wygrać.
outlook-slower-win = Wciąż możesz wygrać, ale potrwa to dłużej.
outlook-lost-board = Myślę, że { $them } może niedługo wygrać małą planszę.
outlook-free-choice = Myślę, że niedługo { $them } wybierze dowolną planszę i nic na to nie poradzisz.
outlook-harder = Myślę, że przez to będzie ci trudniej.
show-start = Zobaczmy, co może się stać po tym ruchu.
show-step = Co może się stać: krok { $step } z { $steps }

rung = Drabina: szczebel { $number } z { $count }
rung-up = Wchodzisz na szczebel { $number } z { $count }!
rung-next = Następną grę zagrasz na szczeblu { $number } z { $count }.
rung-draws = Trzy remisy z rzędu, bez pomocy, też prowadzą w górę drabiny.

lessons = Lekcje
lessons-about = Każda uczy jednej rzeczy. Odpowiedz dobrze { $count } razy z rzędu, a dostaniesz gwiazdkę!
lessons-done = Masz wszystkie gwiazdki! Teraz zagraj z komputerem i zobacz, jak wysoko wejdziesz po jego drabinie.
lesson = Lekcja { $number }: { $name }
lesson-win = Wygraj
lesson-block = Zablokuj
lesson-win-first = Wygraj, zamiast blokować
lesson-fork = Zrób widełki
lesson-stop-fork = Nie daj zrobić widełek
lesson-first-move = Twój pierwszy ruch
lesson-small-board = Ultimate: małe plansze
lesson-sending = Ultimate: dokąd wysłać rywala
lesson-closed-board = Ultimate: skończone plansze
lesson-big-line = Ultimate: wielka linia
lesson-whole-rule = Trzy znaki w linii wygrywają małą planszę, a trzy małe plansze w linii wygrywają grę. Pole, które wybierzesz, wysyła rywala na planszę w tym samym miejscu. Jeśli jest wygrana albo pełna, rywal wybiera dowolną planszę.
your-move = Grasz jako { $you }. Twój ruch!
goal-win = Ułóż trzy znaki w linii i wygraj!
goal-block = { $them } zaraz ułoży trzy znaki w linii. Zablokuj!
goal-win-first = Macie po dwa znaki w linii. Lepiej blokować czy wygrać?
goal-fork = Widełki to dwa sposoby na wygraną naraz. Zrób je!
goal-stop-fork = { $them } chce zrobić widełki: dwa sposoby na wygraną naraz. Nie pozwól! Czasem warto zmusić { $them } do blokowania.
goal-first-move = { $them } zaczyna. Odpowiedz bezpiecznie: na środku, a gdy jest zajęty, w rogu.
goal-small-board = Wygraj małą planszę, na którą wysłał cię rywal!
goal-sending = Lewe górne pole wysyła { $them } na lewą górną planszę i tak dalej. Wyślij { $them } na planszę, której { $them } nie może jeszcze wygrać.
goal-closed-board = Jeśli wyślesz { $them } na wygraną albo pełną planszę, { $them } wybierze, którą zechce. Wyślij { $them } gdzie indziej!
goal-big-line = Możesz wybrać dowolną planszę. Wygraj tę, która da ci trzy małe plansze w linii!
lesson-right = Dobrze!
lesson-wrong = Nie do końca. Twój ruch to { $cell }. { $punishment } Dobry ruch to { $right }.
lesson-run = Dobre odpowiedzi z rzędu: { $run } z { $count }
lesson-star = { $count } z rzędu: zdobywasz gwiazdkę!
punishment-ends = Na tym gra się kończy.

practice = Trening
practice-run = Rozwiąż bez podpowiedzi jeszcze { $count ->
    [one] { $count } zagadkę
    [few] { $count } zagadki
   *[many] { $count } zagadek
}, a dostaniesz trudniejsze: z wygraną w { $moves } ruchach.
practice-hardest = To już moje najtrudniejsze zagadki!

puzzle = Zagadka dnia { $day }
puzzle-goal = { $moves ->
    [one] Wygraj tym ruchem!
    [few] Wygraj w { $moves } ruchach, cokolwiek zrobi { $them }.
   *[many] Wygraj w { $moves } ruchach, cokolwiek zrobi { $them }.
}
puzzle-goal-misere = { $moves ->
    [one] Tym ruchem zmuś { $them } do ułożenia linii!
    [few] Masz { $moves } ruchy, żeby zmusić { $them } do ułożenia linii.
   *[many] Masz { $moves } ruchów, żeby zmusić { $them } do ułożenia linii.
}
puzzle-right = Dobry ruch! { $them } odpowiada na polu { $reply }.
puzzle-slower = Masz dobre oko: pole { $cell } też wygrywa! Ale da się szybciej, więc cofam ten ruch. Nie liczy się jako błąd.
puzzle-wrong = Pole { $cell } nie daje wygranej. { $punishment }
puzzle-tries = { $count ->
    [one] Cofam ten ruch. Masz jeszcze { $count } próbę.
    [few] Cofam ten ruch. Masz jeszcze { $count } próby.
   *[many] Cofam ten ruch. Masz jeszcze { $count } prób.
}
puzzle-tries-left = { $count ->
    [one] Masz jeszcze { $count } próbę.
    [few] Masz jeszcze { $count } próby.
   *[many] Masz jeszcze { $count } prób.
}
puzzle-solved = Rozwiązane! Brawo.
puzzle-streak = { $days ->
    [one] Twoja seria: { $days } dzień.
    [few] Twoja seria: { $days } dni.
   *[many] Twoja seria: { $days } dni.
}
puzzle-failed = To była ostatnia próba. Oto rozwiązanie: { $solution }.
puzzle-next = Następna zagadka już { $when }!
puzzle-ready = Nowa zagadka już na ciebie czeka!

## The coach, in Discord alone.

exercise-stopped = To zadanie już się skończyło. Chcesz następne?
practice-about = **Trening** to tyle zagadek, ile zechcesz, w twojej ulubionej grze: { $variant }.
next-level = Czas na następny poziom!
share-solved = 🧩 { $player } rozwiązuje zagadkę z dnia { $day } w próbie { $number } z { $tries }! { $days ->
    [one] Seria: { $days } dzień.
    [few] Seria: { $days } dni.
   *[many] Seria: { $days } dni.
}
share-failed = 🧩 { $player } ma za sobą wszystkie próby ({ $tries }), a zagadka z dnia { $day } wciąż się broni. Może tobie się uda?
puzzle-posted = 🧩 **Zagadka dnia { $day }** · { $variant }: wygraj w { $moves } ruchach. Swoją planszę widzisz tylko ty.
puzzle-sharers = Wczorajszy wynik udostępniają: { $names }

## Refusals say why, and what to do. The terminal shows the first eight too.

refused-no-such-cell = Nie ma takiego pola. Wybierz numer od 1 do { $cells }.
refused-no-such-cell-ultimate = Nie ma takiego pola. Podaj dwie cyfry: najpierw planszę, potem pole, np. 53.
refused-taken = To pole jest zajęte. Wybierz wolne.
refused-wrong-board = Na tej planszy nie możesz teraz zagrać. Do wyboru masz: { $boards }.
refused-only-against-computer = Podpowiedzi i cofanie są tylko w grach z komputerem.
refused-nothing-to-undo = Nie ma jeszcze twojego ruchu, więc nie ma czego cofać.
refused-no-help-in-exercise = W lekcjach i zagadkach nie ma cofania, a podpowiedzi ma tylko Trening. Po prostu spróbuj zagrać!
refused-already-answered = Tu już jest twoja odpowiedź. Naciśnij „Dalej”, a dostaniesz nowe zadanie.
refused-nothing-to-share = Najpierw skończ zagadkę. Potem możesz ją udostępnić.
refused-nothing-to-retry = W tym miejscu gra była już przegrana, więc nie ma ruchu do poprawienia. Naciśnij „Rewanż”, aby zacząć nową!
refused-draw-needs-two-people = Remis można zaproponować tylko w grze dwóch osób. Graj dalej albo naciśnij **Poddaj się**, aby skończyć.
refused-draw-too-early = Remis możesz zaproponować, gdy obie strony zrobią ruch.
refused-own-draw-offer = To twoja własna propozycja remisu. Przyjąć ją może tylko rywal.
refused-draw-offered-lately = Remis możesz proponować tylko raz na { $moves ->
    [one] { $moves } swój ruch
    [few] { $moves } swoje ruchy
   *[many] { $moves } swoich ruchów
}. Na razie graj dalej!
refused-draw-offer-lapsed = Ta propozycja remisu wygasła, bo gra potoczyła się dalej.
refused-not-your-turn = To jeszcze nie twoja kolej. Poczekaj na ruch rywala.
refused-not-your-game = To nie twoja gra. Zacznij własną!
refused-not-your-challenge = To wyzwanie nie jest do ciebie. Rzuć własne!
refused-own-challenge = To twoje własne wyzwanie. Poczekaj, aż ktoś je przyjmie, albo naciśnij „Odrzuć”, aby je wycofać.
refused-already-accepted = To wyzwanie jest już przyjęte. Rzuć nowe!
refused-challenge-over = To wyzwanie jest już nieaktualne. Rzuć nowe!
refused-not-started = Twoja gra jeszcze się nie zaczęła: najpierw wyzwanie musi zostać przyjęte.
refused-not-accepted = Nie masz jeszcze gry, ale czeka na ciebie wyzwanie! Naciśnij **Przyjmij** tutaj: { $link }
refused-outdated = Plansza zmieniła się przed tym kliknięciem, więc ruchu nie było. Spójrz na nią teraz.
refused-game-over = Ta gra już się skończyła. Naciśnij „Rewanż” albo zacznij nową!
refused-not-over = Ta gra jeszcze trwa. Najpierw ją dokończ!
refused-opponent-gone = Tego gracza już tu nie ma. Poszukaj innego!
refused-tournament-over = Ten turniej się skończył albo trwają jego ostatnie gry. Wciąż możesz zacząć własną grę!
refused-tournament-started = Ten turniej już się zaczął.
refused-tournament-full = W tym turnieju nie ma już miejsc: limit graczy to { $limit }.
refused-too-few-players = Potrzeba co najmniej dwóch graczy. Samo utworzenie turnieju nie zapisuje cię do niego: naciśnij **Dołącz**, aby też zagrać.
refused-already-in = Już jesteś na liście. Oznaczę cię, gdy twoja następna plansza będzie gotowa.
refused-not-in = Nie bierzesz udziału w tym turnieju.
refused-withdrawn-too-often = Masz już za sobą dwa powroty, więc nie możesz dołączyć ponownie. Twoje punkty nadal się liczą.
refused-erased-lately = Twoje dane zostały niedawno usunięte, więc przez dobę nie możesz dołączać do turniejów. Będzie to możliwe { $when }.
refused-in-other-tournament = Grasz w turnieju na kanale { $hall }. Najpierw go opuść.
refused-channel-has-tournament = Na tym kanale jest już turniej: { $link }
    Odwołaj go albo wybierz inny kanał.
refused-not-organiser = To wymaga uprawnienia Zarządzanie wydarzeniami lub Zarządzanie serwerem. Poproś kogoś, kto ma jedno z nich.
refused-cannot-host = Do turnieju potrzebuję tu uprawnień **Wyświetlanie kanału** i **Wysyłanie wiadomości**, a w wątku **Wysyłanie wiadomości w wątkach**. Może mi je nadać administrator.
refused-no-match-here = Mecz jest dla dwóch osób, na serwerze, na którym jestem. Pomiń `games`, aby rozegrać jedną grę.
refused-bad-start = W `starts` podaj, za ile start, np. `20m` lub `1h 30m`, albo kiedy, np. `20:00`, `friday 8pm` lub `2027-01-15 20:00 Europe/Berlin`. Do startu musi zostać od 5 sekund do 31 dni.
refused-no-zone = Potrzebuję do tego strefy czasowej. Dopisz ją na końcu, np. `fri 20:00 Europe/Berlin`, albo poproś administratora o ustawienie `timezone` tego serwera w `/ttt-admin settings`.
refused-bad-length = W `length` podaj czas od 5 sekund do 3 godzin, np. `30m` lub `1h 15m`.
refused-bad-clock = W `clock` podaj czas od 2 sekund do 10 minut, np. `30s` lub `2m`.
refused-bad-role = Nie mogę nadawać tej roli zwycięzcom. { $why }
refused-bad-zone = Nie znam tej strefy czasowej. Wpisz po angielsku nazwę dużego miasta w pobliżu i wybierz je z listy albo podaj nazwę strefy, np. `Europe/Berlin`.
refused-bad-results = Nie mogę pisać na kanale { $channel }. Nadaj mi tam uprawnienia **Wyświetlanie kanału** i **Wysyłanie wiadomości** albo wybierz inny kanał.
refused-notify-everyone = Nie będę powiadamiać wszystkich. Utwórz rolę, którą mogą wziąć chętni na powiadomienia, i wybierz ją.
refused-cannot-mention = Nie mogę oznaczyć roli { $role }. Włącz w jej ustawieniach **Zezwól wszystkim na wzmianki o tej roli** albo nadaj mi uprawnienie do oznaczania wszystkich ról.
refused-vetoed = Ta gra jest tu teraz dla ciebie niedostępna.
refused-no-answer = Przepraszam, Discord mi nie odpowiedział. Spróbuj znowu za chwilę.
refused-busy = Masz już grę lub wyzwanie na tym kanale: { $link }
    Najpierw dokończ albo naciśnij tam **Poddaj się** lub **Odrzuć**.
refused-too-many-slow = Masz już trzy powolne gry na tym kanale. Najpierw dokończ jedną: { $link }
refused-channel-full = Na tym kanale nie ma już miejsca: limit gier naraz to { $limit }. Spróbuj, gdy któraś się skończy, albo na innym kanale.
refused-too-fast = Sporo tych wyzwań! Spróbuj znowu { $when }.
refused-unwanted = Z twoich dwóch ostatnich wyzwań dla gracza { $player } nie wyszła żadna gra. Następne możesz rzucić { $when }.
refused-left-too-often = Już drugi raz z rzędu opuszczasz grę tuż po przyjęciu wyzwania. Kolejne otwarte wyzwanie możesz przyjąć { $when }.
refused-challenges-off = { $player } ma wyłączone wyzwania. Możesz poszukać gry z kimś innym.
refused-unknown-game = Nie mogę już znaleźć tej gry. Zacznij nową!
refused-store-failed = Przepraszam, nie udało mi się tego zapisać lub odczytać. Spróbuj znowu za chwilę; nie przegrasz przez to na czas.
refused-bug = Przepraszam, coś u mnie poszło nie tak. Spróbuj znowu.
refused-yourself = Nie możesz rzucić wyzwania sobie. Aby zagrać z kimś na jednym ekranie, użyj `/ttt together`.
refused-other-bot = Inne boty nie mogą grać. Rzuć wyzwanie człowiekowi albo zagraj ze mną!
refused-cannot-play-here = { $player } nie może grać na tym kanale. Wybierz inny kanał albo innego rywala.
refused-cannot-play-now = { $player } nie może teraz grać na tym serwerze. Wybierz innego rywala.
refused-banned = Moderatorzy tego serwera dali ci bana na gry z innymi ludźmi. Nadal możesz grać z komputerem.
refused-no-audience = Nikt poza tobą nie zobaczyłby tu wyzwania. Chcesz zagrać z komputerem?
refused-no-game = Nie masz gry na tym kanale. Chcesz zagrać?
refused-repost-too-soon = To było przed chwilą. Spróbuj znowu { $when }.
refused-too-much = Sporo tego naraz! Złap oddech i spróbuj znowu { $when }.
refused-being-erased = Wciąż usuwam twoje dane. Przyjmij to wyzwanie, gdy skończę, albo już teraz rzuć nowe.
refused-unreadable = Nie znam już tego przycisku lub polecenia. Jeśli brakuje twojej planszy, `/ttt board` pokaże ją od nowa.
refused-wrong-channel = Na tym kanale nie wolno grać. Możesz grać tutaj: { $channels }
refused-wrong-role = Aby grać na tym serwerze, potrzebujesz jednej z tych ról: { $roles }
refused-nothing-allowed = Nikt nie może tu zacząć gry, bo wybrane do tego kanały lub role zostały usunięte. Administrator może wybrać nowe w `/ttt-admin settings`.
refused-would-be-private = Discord pokazałby tu nową planszę tylko tobie, więc gra zostaje na tej, którą widzą wszyscy.
refused-not-shown = Discord nie pozwolił mi tego tu pokazać. Jeśli był to twój ruch, nadal się liczy. Jeśli ten wątek jest zarchiwizowany, wyślij w nim wiadomość, a potem użyj `/ttt board`.
refused-not-admin = To wymaga uprawnienia Zarządzanie serwerem. Poproś administratora.
refused-not-moderator = To wymaga uprawnienia Zarządzanie serwerem lub Moderowanie członków (wysyłanie na przerwę). Poproś administratora.
refused-only-in-server = To działa tylko na serwerach, na których jestem.
refused-private-records = Poza serwerem możesz oglądać tylko własne gry.
refused-bad-emoji = To nie może być znakiem. Użyj jednego emoji, standardowego lub z tego serwera, ale nie takiego, którego używa sama plansza, np. cyfry.
refused-same-marks = Znaki muszą mieć różne emoji i żadne z nich nie może być tym, którego plansza używa dla drugiej strony.

## Records. The terminal shows `tally`, `record-…`, `progress-…` and `past-…` too, so those have no emoji or markup.

tally = { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
   *[many] { $wins } wygranych
}, { $draws ->
    [one] { $draws } remis
    [few] { $draws } remisy
   *[many] { $draws } remisów
}, { $losses ->
    [one] { $losses } przegrana
    [few] { $losses } przegrane
   *[many] { $losses } przegranych
}
record-people = Z ludźmi: { $tally }
record-rival = Z graczem { $name }: { $tally }
record-streaks = Seria wygranych: teraz { $now }, rekord { $best }
record-computer = Z komputerem ({ $level }): { $tally }
record-computer-helped = Z komputerem ({ $level }), z pomocą: { $tally }
progress-stars = Gwiazdki: { $stars } z { $count }
progress-rung = Drabina ({ $variant }): szczebel { $number } z { $count }
progress-streak = { $days ->
    [one] Seria zagadek: { $days } dzień
    [few] Seria zagadek: { $days } dni
   *[many] Seria zagadek: { $days } dni
}
past-won = Wygrana
past-won-by-resignation = Wygrana (rywal się poddał)
past-won-on-time = Wygrana na czas
past-lost = Przegrana
past-resigned = Przegrana (poddanie)
past-lost-on-time = Przegrana na czas
past-draw = Remis
past-called-off = Odwołana
past-helped = z pomocą

no-games = { $player } nie ma jeszcze żadnych gier.
profile = **Profil:** { $player }
profile-rating = Ranking ({ $variant }): { $standing }
tournaments-won = 🏆 Wygrane turnieje: { $count }
chart-ratings = Ranking, gra po grze
head-to-head = Bilans z graczem { $rival }: { $tally }
standing = **{ $rating }** po { $games ->
    [one] { $games } grze
    [few] { $games } grach
   *[many] { $games } grach
}
standing-provisional = { standing } (tymczasowy)
history = **Gry:** { $player } · strona { $page }
leaderboard = 🏆 **Lista najlepszych: { $variant }** · strona { $page }
leaderboard-empty = Nikogo tu jeszcze nie ma. Pierwsze miejsce czeka!
provisional = Miejsce dostaje się po grach rankingowych z { $rivals } różnymi rywalami, w tym jednej w ciągu ostatnich { $days } dni.
own-place = { $player }, zajmujesz miejsce **{ $place }**, a twój wynik to { $standing }.
own-place-provisional = { $player }, twój ranking to { $standing }.
own-place-unlisted = Nie ma cię na tej liście. Jeśli to twój wybór, zmienisz go w `/ttt preferences`.
own-place-none = Zagraj z kimś, aby tu trafić!

preferences = **Twoje ustawienia**
preference-challenges = inni mogą rzucać ci wyzwania
preference-challenges-off = nikt nie może rzucić ci wyzwania
preference-listed = widać cię na listach najlepszych
preference-listed-off = nie widać cię na listach najlepszych
preference-reminders = przypomnienie, gdy kończy ci się czas
preference-reminders-off = bez przypomnienia, gdy kończy ci się czas
preference-sounds = melodyjka na koniec gry
preference-sounds-off = nie masz włączonej melodyjki na koniec gry
preference-words = twoje plansze są opisane słowami, dla czytnika ekranu
preference-words-off = twoje plansze to obrazki z emoji
preferences-how = Układ numerów zmienisz opcją `layout` w `/ttt preferences`.
confirm-forget =
    Poddasz swoje gry, odpadniesz z turniejów i stracisz role nadane przeze mnie. Usunę też twoją nazwę, wyniki, rankingi, gwiazdki, serie i ustawienia na wszystkich serwerach. Nie da się tego cofnąć.

    Co zostanie: opublikowane już wiadomości, wyeksportowane pliki, wysłane wyniki oraz informacja, że serwer usunął cię z list najlepszych lub dał ci bana. Twoi rywale zachowają swoje wyniki, a zamiast ciebie będzie w nich „były gracz”.

    Przez następne 24 godziny twoje gry będą poza rankingiem i nie dołączysz do żadnego turnieju.
forget-under-way = Usuwam twoje dane. To chwilę potrwa i dokończy się samo, nawet po moim restarcie. Gry rozegrane od teraz zostaną zachowane.
forgotten = Gotowe: twoje dane są usunięte. Wracaj, kiedy zechcesz.

## For a server's admins

admin-settings = **Ustawienia tego serwera**
admin-pick = Wybierz, co chcesz zmienić
admin-pick-mark = Wybierz emoji dla { $mark }
all-channels = Wszystkie kanały
all-roles = Wszyscy
all-deleted = Brak: wszystkie wybrane zostały usunięte
usual-time = { $time } (domyślnie)
usual-language = Język serwera
no-zone = Brak
topic-channels = Kanały
topic-roles = Role
topic-variant = Wariant
topic-private = Domyślnie prywatnie
topic-controls = Sterowanie
topic-layout = Układ numerów
topic-challenge-time = Czas na przyjęcie
topic-move-time = Czas na ruch
topic-games = Limit gier na kanale
topic-language = Język
topic-marks = Znaki
topic-sounds = Dźwięki
topic-results = Kanał wyników
topic-game-lines = Wyniki gier
topic-champion = Rola mistrza
topic-timezone = Strefa czasowa
topic-notify = Rola do powiadomień
about-results = Na ten kanał trafia wpis o każdej zakończonej grze, meczu i turnieju, najlepsza trójka miesiąca oraz zagadka dnia. Aby to wyłączyć, nie wybieraj żadnego.
about-game-lines = Czy na kanał wyników trafia wpis o każdej grze i meczu. Turnieje, miesiące i zagadka dnia trafiają tam zawsze.
about-champion = Ta rola przechodzi na zwycięzcę każdego miesiąca. Nie może dawać żadnych uprawnień. Aby to wyłączyć, nie wybieraj żadnej.
about-timezone = Według tej strefy odczytuję godzinę nowego turnieju, a cotygodniowy trzyma się w niej swojej pory. Inną strefę ustawisz opcją `timezone` w `/ttt-admin settings`.
about-notify = Oznaczam tę rolę dziesięć minut przed turniejem oraz gdy ktoś szuka gry, najwyżej raz na 15 minut. Aby to wyłączyć, nie wybieraj żadnej.
about-channels = Gry można zaczynać na tych kanałach i w ich wątkach. Aby zezwolić na wszystkie, nie wybieraj żadnego.
about-roles = Grać mogą osoby z dowolną z tych ról. Aby zezwolić wszystkim, nie wybieraj żadnej.
about-variant = Wariant kółka i krzyżyka, w który się gra, o ile gracze nie wybiorą innego.
about-private = Czy gry z komputerem, profile i listy najlepszych widzi tylko ten, kto o nie prosi. W `/ttt solo` nadal można to wybrać opcją `private`.
about-controls = Jak gracze robią ruchy, o ile nie wybiorą inaczej. Reakcje działają w wariantach Klasyka i Na opak.
about-layout = Jak ponumerowana jest plansza 3×3, o ile gracze nie wybiorą inaczej.
about-challenge-time = Jak długo nowe wyzwanie do gry na żywo czeka na przyjęcie. Wyzwanie do gry powolnej czeka dobę.
about-move-time = Ile może trwać każdy ruch w nowej grze na żywo.
about-games = Ile gier na żywo i wyzwań mieści się naraz na kanale.
about-language = Język publicznych wiadomości. Prywatne odpowiedzi każdy dostaje w swoim języku.
about-marks = Inne emoji ustawisz opcjami `x` i `o` w `/ttt-admin settings`. Ultimate nie może pokazywać własnych emoji tego serwera.
about-sounds = Czy gra może kończyć się krótką melodyjką, gdy któryś z graczy włączył dźwięki.
admin-ended = { $count ->
    [0] { $player } nie ma na tym serwerze żadnej trwającej gry.
   *[other] Gry gracza { $player } odwołane, bez wyniku: { $count }.
}
admin-unlisted = { $player } znika z list najlepszych na tym serwerze. To samo polecenie przywraca na listy.
admin-posted = Przypnij menu główne, aby każdy mógł je znaleźć. Jego przyciski nigdy nie przestają działać.
admin-listed = { $player } wraca na listy najlepszych na tym serwerze, chyba że ma to wyłączone w swoich ustawieniach.
admin-banned = { $player } dostaje bana na gry z innymi ludźmi na tym serwerze, znika z jego list najlepszych i odpada z jego turniejów.
admin-ban-lifted = { $player } znów może grać z innymi na tym serwerze.
admin-exported = Oto wyniki z tego serwera, od najnowszych. Liczba gier: { $count }.
admin-exported-newest = Wyników jest za dużo na załącznik, więc w pliku są tylko najnowsze. Liczba gier: { $count }.
admin-export-needs-files = Potrzebuję do tego uprawnienia **Załączanie plików** na tym kanale.
admin-check-fine = ✅ Mam na tym kanale wszystkie potrzebne uprawnienia.
admin-check-language = Ten serwer nie ma własnego języka, więc publiczne wiadomości są po angielsku, chyba że wszyscy gracze przy planszy używają innego. Język wybierzesz w `/ttt-admin settings`.
admin-check-month-post = Nie udało mi się ogłosić najlepszej trójki poprzedniego miesiąca na kanale wyników. Sprawdź, czy go widzę i mogę na nim pisać. Ponawiam próbę co godzinę do końca tego miesiąca.
admin-check-month-role = Nie udało mi się nadać roli mistrza zwycięzcy poprzedniego miesiąca. Musi ona być tylko odznaką i znajdować się pod moją rolą. Ponawiam próbę co godzinę do końca tego miesiąca.
admin-check-missing = Na tym kanale brakuje tych uprawnień. Nadaj je mojej roli w ustawieniach kanału:
permission-view = **Wyświetlanie kanału**, aby widzieć reakcje i później odświeżać planszę
permission-send = **Wysyłanie wiadomości**, do przypomnień i powolnych gier
permission-threads = **Wysyłanie wiadomości w wątkach**, do przypomnień i powolnych gier w wątkach
permission-tables = **Tworzenie wątków publicznych**, aby każda para w turnieju miała swój stolik
permission-roles = **Zarządzanie rolami**, w ustawieniach serwera i z moją rolą ponad nadawanymi, aby nadawać rolę mistrza i nagrody
permission-reactions = **Dodawanie reakcji**, aby dodać numery pod planszą w grze reakcjami
permission-history = **Czytanie historii czatu**, którego Discord wymaga do dodawania reakcji
permission-files = **Załączanie plików**, do wykresów rankingu, melodyjek i eksportu
permission-connect = **Łączenie**, bez którego nie mogę pisać na czacie kanału głosowego
permission-private-thread = Miejsce w tym prywatnym wątku: oznacz mnie tu, aby mnie dodać
confirm-role = Niektóre kanały tego serwera mogą być przede mną ukryte, więc nie mogę sprawdzić, czy { $role } otwiera któryś z nich. Tę rolę dostanie każdy, kto wygra. Użyj jej tylko, jeśli masz pewność, że żaden kanał nie daje jej uprawnień.
confirm-reset = Wszystkie wyniki, rankingi i zakończone gry na tym serwerze zostaną usunięte, a turnieje odwołane. Ustawienia i pozostałe trwające gry się nie zmienią. Nie da się tego cofnąć.
admin-reset-done = Gotowe: wyniki tego serwera są usunięte.
admin-reset-under-way = Usuwam wyniki. To dokończy się samo, nawet po moim restarcie.

## Command descriptions: at most 100 characters each.

command-ttt = Graj w kółko i krzyżyk
command-play = Rzuć wyzwanie znajomemu lub wszystkim
command-solo = Graj z komputerem
command-together = Graj z kimś obok, na jednym koncie
command-tournament = Urządź tu turniej: arenę lub puchar
command-learn = Krótkie lekcje dobrej gry
command-puzzle = Rozwiąż zagadkę dnia
command-move = Zagraj, podając numer pola
command-resign = Poddaj grę lub wycofaj wyzwanie
command-draw = Zaproponuj lub przyjmij remis
command-games = Zobacz swoje gry i wyzwania tutaj
command-board = Pokaż swoją grę od nowa na dole kanału
command-hint = Podpowiedź w grze z komputerem
command-undo = Cofnij ostatni ruch w grze z komputerem
command-profile = Zobacz wyniki i ranking gracza
command-history = Zobacz i przejrzyj dawne gry
command-leaderboard = Zobacz najlepszych na tym serwerze
command-preferences = Zobacz i zmień swoje ustawienia
command-forget-me = Usuń wszystko, co bot o tobie wie
command-help = Pokaż menu główne z przyciskami
command-ttt-admin = Zarządzaj grą na tym serwerze
command-settings = Zobacz i zmień ustawienia serwera
command-post = Wyślij tu menu główne dla wszystkich, do przypięcia
command-end = Odwołaj czyjąś grę
command-check = Sprawdź uprawnienia bota na tym kanale
command-unlist = Usuń gracza z list najlepszych lub go przywróć
command-ban = Daj graczowi bana na gry z ludźmi tutaj lub go zdejmij
command-export = Pobierz wyniki serwera jako plik do arkusza
command-reset = Usuń wyniki tego serwera
option-opponent = Komu rzucić wyzwanie. Pomiń, aby zagrać z kimkolwiek
option-player = Czyje gry. Domyślnie twoje
option-whose-game = Czyją grę odwołać
option-mark = Twój znak. Domyślnie X ma ten, kto zaczyna
option-first = Kto zaczyna
option-first-unrated = Kto zaczyna. Wybór oznacza grę poza rankingiem
option-controls = Ruchy przyciskami lub reakcjami
option-layout = Numery pól: telefon ma u góry 1 2 3, kalkulator 7 8 9
option-variant = Wariant gry
option-pace = Na żywo: minuty na ruch. Powoli: doba
option-games = Najwyżej tyle gier w meczu
option-format = Na arenie wszyscy grają do końca. W pucharze dalej idą zwycięzcy
option-starts = Kiedy start, np. 20m, 20:00 lub fri 20:00. Domyślnie za 10 minut
option-length = Ile trwa arena, np. 45m. Domyślnie 30 minut
option-clock = Czas na ruch, np. 30s. Domyślnie 1 minuta
option-weekly = Czy powtarzać co tydzień
option-prize = Rola dla zwycięzcy
option-period = Ranking albo punkty z tego lub zeszłego miesiąca
option-results = Kanał wyników
option-champion = Rola dla zwycięzcy miesiąca
option-timezone = Strefa czasowa turniejów. Wpisz duże miasto, np. Warsaw
option-notify = Rola oznaczana, gdy ktoś szuka gry, i przed turniejem
option-whom-to-unlist = Kogo usunąć z list lub przywrócić
option-whom-to-ban = Komu dać lub zdjąć bana
option-private = Czy grę widzisz tylko ty
option-level = Jak dobrze gra komputer
option-cell = Numer pola. Gdy w Ultimate wybierasz planszę, podaj ją najpierw, np. 53
option-challenges = Czy można rzucać ci wyzwania
option-listed = Czy widać cię na listach najlepszych
option-reminders = Czy przypominać, gdy kończy ci się czas
option-sounds = Czy kończyć twoje gry melodyjką
option-words = Czy opisywać plansze słowami, dla czytnika ekranu
option-x = Emoji dla X
option-o = Emoji dla O

## The terminal: no emoji or markup.

terminal-welcome = Witaj w grze w kółko i krzyżyk! { $variant }: { $rules }
terminal-name = Graczu { $number }, jak masz na imię?
terminal-name-empty = Wpisz imię.
terminal-name-long = To imię jest za długie. Może mieć najwyżej { $limit ->
    [one] { $limit } literę
    [few] { $limit } litery
   *[many] { $limit } liter
}.
terminal-name-taken = To imię pierwszego gracza. Wybierz inne.
terminal-welcome-back = Witaj ponownie, { $name }! Do tej pory: { $tally }.
terminal-mark = { $name }, wolisz X czy O?
terminal-x-or-o = Wpisz X albo O.
terminal-starts = Zaczyna { $name }, jako { $mark }.
terminal-ready = Zaczynamy? (t/n)
terminal-again = Gramy jeszcze raz? (t/n)
terminal-yes-or-no = Wpisz t (tak) albo n (nie).
terminal-unreadable = Nie umiem tego przeczytać. Wpisz krótką odpowiedź.
terminal-help-words = Wpisz „podpowiedź”, jeśli chcesz pomocy, albo „cofnij”, żeby cofnąć ruch.
terminal-help = Wpisz numer pola, żeby na nim zagrać, „plansza”, żeby znów ją zobaczyć, albo „koniec”, żeby skończyć.
terminal-help-ultimate = Podaj planszę, a potem pole, np. 53. Gdy można grać tylko na jednej planszy, wystarczy pole.
terminal-puzzle-turn = Twój ruch:
terminal-turn = { $name } ({ $mark }), wybierz pole:
terminal-plays = { $name } gra na polu { $cell }.
terminal-fading = Znak w ( ) zniknie przy następnym ruchu tego gracza.
terminal-congratulations = Gratulacje, { $name }, wygrywasz!
terminal-computer-wins = Tym razem wygrywa komputer. Następnym razem ci się uda!
terminal-draw = Remis! Brawo, to była dobra gra.
terminal-thanks = Dziękuję za grę!
terminal-unrecorded = Tym razem nie da się zapisać wyników, ale możesz grać ({ $reason }).
terminal-no-scores = Nie było jeszcze żadnej gry. Żeby zagrać, wpisz: tictactoe play
terminal-unknown-name = { $name } nie ma jeszcze żadnych gier. Żeby zobaczyć wszystkich graczy, wpisz: tictactoe scores
terminal-only-computer = Jeszcze bez gier z ludźmi: { $names }
terminal-last-games = Ostatnie gry:

words-yes = y yes yeah yep ok okay sure ready t tak jasne pewnie dobrze dobra okej gramy zaczynamy
words-no = n no nope nie
words-x = x iks krzyżyk krzyzyk
words-o = o 0 kółko kolko
words-hint = hint podpowiedź podpowiedz
words-undo = undo cofnij
words-board = board plansza
words-quit = quit q exit koniec wyjdź wyjdz zakończ zakoncz
words-help = help ? pomoc pomocy

## The full-screen game: no emoji or markup. A line of keys must fit in 80 columns.

screen-title = Kółko i krzyżyk
screen-needs-terminal = gra na pełnym ekranie wymaga terminala. W potoku lub z czytnikiem ekranu użyj: tictactoe play
screen-too-small = To okno jest za małe. Powiększ je co najmniej do { $columns } na { $rows } albo naciśnij q, żeby wyjść.
menu-two-players = Dwie osoby
menu-computer = Graj z komputerem
menu-puzzle = Zagadka dnia
menu-scores = Wyniki
menu-players = Gracze
menu-welcome-back = Witaj ponownie, { $name }!
menu-welcome-back-both = Witajcie ponownie, { $one } i { $other }!
menu-discord = Aby włączyć bota Discorda, wpisz jego token do DISCORD_TOKEN i uruchom "tictactoe run".
menu-start = Start
menu-player = Gracz { $number }
menu-name = Imię gracza { $number }
menu-game = Gra
menu-level = Poziom
menu-mark = Znak gracza 1
menu-numbers = Numery
who = Kto gra?
who-pick = Graczu { $number }, wpisz swoje imię albo wybierz je z listy.
who-keeps = Albo po prostu naciśnij Enter i graj jako { $name }.
player-rename = Zmień imię
player-delete = Usuń
player-older-games = Starsze gry
player-new-name = Wpisz nowe imię dla gracza { $name }.
player-or-merge = Jeśli ten gracz jest tu dwa razy, wybierz jego inne imię. Z dwóch graczy zrobi się wtedy jeden.
confirm-rename = Zmienić imię { $name } na { $other }?
confirm-merge = Czy { $name } i { $other } to ta sama osoba? Wtedy { $other } dostanie wszystkie gry, gwiazdki i szczeble obu graczy. Nie da się tego cofnąć.
confirm-merge-rivals = Uwaga: te dwie osoby grały ze sobą. Ich wspólne gry nie będą się liczyć nikomu.
confirm-delete = Usunąć gracza { $name } razem z wynikami, gwiazdkami i szczeblami? Inni gracze zachowają swoje wyniki. Nie da się tego cofnąć.
answer-no = Nie, wróć
answer-rename = Tak, zmień imię
answer-merge = Tak, połącz w jednego gracza
answer-delete = Tak, usuń
scores-about = Tu liczą się tylko gry między ludźmi. Każdy ma swoją stronę w menu Gracze.
screen-no-scores = Nie było jeszcze żadnej gry. Zacznij pierwszą z menu!
screen-turn = { $name } ({ $mark }), twoja kolej.
screen-thinking = Komputer myśli...
screen-typed = Pole: { $digits }_
screen-next-level = Czas na następny poziom! Naciśnij n.
screen-show-me = Pokaż mi: naciśnij m.
keys-menu = Góra/Dół wybierz   Enter dalej   s dźwięk   q koniec
keys-list = Góra/Dół wybierz   Enter dalej   Esc wróć   q koniec
keys-setup = Góra/Dół wybierz   Lewo/Prawo zmień   Enter dalej   Esc wróć   q koniec
keys-name = Wpisz imię   Góra/Dół wybierz   Enter gotowe   Esc anuluj
keys-back = Góra/Dół przewiń   Esc wróć   q koniec
keys-play = Strzałki+Enter, numer lub klik: ruch   s dźwięk   Esc menu   q koniec
keys-play-helped = Strzałki+Enter/numer/klik  h podpowiedź  u cofnij  s dźwięk  Esc menu  q koniec
keys-practice = Strzałki+Enter, numer, klik: ruch  h podpowiedź  s dźwięk  Esc menu  q koniec
keys-over = Enter jeszcze raz   r przegląd   Esc menu   q koniec
keys-next = Enter dalej   Esc menu   q koniec
keys-review = Lewo/Prawo krok  Enter ważny ruch  t spróbuj  o druga strona  Esc wróć  q koniec
keys-show-me = Enter dalej   Lewo/Prawo krok   Esc wróć   q koniec
