# Ukrainian, model-translated from en.ftl, which has the notes for translators.

language = Українська

## Small words

on = увімкнено
off = вимкнено
seconds = { $count } с
minutes = { $count } хв
hours = { $count } год
days = { $count ->
    [one] { $count } день
    [few] { $count } дні
   *[many] { $count } днів
}
local-time = { $weekday ->
    [1] понеділок
    [2] вівторок
    [3] середа
    [4] четвер
    [5] п’ятниця
    [6] субота
   *[7] неділя
}, { $hour } ({ $zone })
computer = Комп’ютер ({ $level })
former-player = колишній гравець
whoever-accepts = хто прийме виклик
board-place = { $board ->
    [1] вгорі ліворуч
    [2] вгорі посередині
    [3] вгорі праворуч
    [4] посередині ліворуч
    [5] у центрі
    [6] посередині праворуч
    [7] внизу ліворуч
    [8] внизу посередині
   *[9] внизу праворуч
}
cell-on-board = { $number } (поле { board-place }, клітинка { $cell })

level-easy = легкий
level-medium = середній
level-hard = складний
level-perfect = ідеальний
level-adaptive = гнучкий
controls-buttons = Кнопки
controls-reactions = Реакції
pace-live = наживо (хвилини на хід)
pace-slow = повільно (день на хід)
first-random = за жеребом
first-me = я
first-opponent = суперник
format-arena = Арена
format-knockout = На вибування
period-ratings = рейтинги
period-month = цей місяць
period-last-month = минулий місяць
layout-phone = телефон (1 2 3 вгорі)
layout-numpad = калькулятор (7 8 9 вгорі)

variant-classic = Класика
variant-misere = Піддавки
variant-vanishing = Зникання
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Суперполе
rules-classic = Три в ряд — перемога.
rules-misere = Три в ряд — поразка!
rules-vanishing = Три в ряд — перемога, але твій четвертий знак стирає найстаріший.
rules-4x4 = Чотири в ряд — перемога.
rules-5x5 = Чотири в ряд — перемога.
rules-ultimate = Виграй три малі поля в ряд. Твоя клітинка вказує, на якому полі ходить суперник.

## Buttons: a word or two, as three must fit across a phone.

button-accept = Прийняти
button-decline = Відхилити
button-resign = Здатися
button-yes-resign = Так, здатися
button-offer-draw = Нічия?
button-accept-draw = Прийняти нічию
button-rematch = Реванш
button-review = Розбір
button-hint = Підказка
button-undo = Повернути хід
button-board = Поле { $board }
button-other-board = Інше поле
button-solo = Гра з комп’ютером
button-find-game = Знайти гру
button-challenge-friend = Викликати друга
button-my-games = Мої ігри
button-leaderboard = Таблиця лідерів
button-change-game = Змінити гру
button-how-to-play = Як грати
button-words = Читач екрана
button-turn-on = Увімкнути: { $name }
button-turn-off = Вимкнути: { $name }
button-start = Початок
button-previous = Назад
button-next = Далі
button-end = Кінець
button-key-move = Важливий хід
button-other-side = Інша сторона
button-try-again = Ще раз
button-show-me = Покажи
button-next-level = Наступний рівень
button-next-lesson = Наступний урок
button-lessons = Усі уроки
button-puzzle = Задача дня
button-share = Поділитися
button-join = Долучитися
button-leave = Вийти
button-start-now = Почати зараз
button-cancel = Скасувати
button-yes-cancel = Так, скасувати
button-skip-week = Пропустити тиждень
button-yes-leave = Так, вийти
button-lift-ban = Зняти бан
button-standings = Таблиця турніру
button-use-role = Обрати цю роль
button-forget = Видалити мої дані
button-reset = Стерти всі результати

## The home card, which players know as the main menu

home =
    ❌⭕ **Хрестики-нулики**
    Зіграй тут із кимось або з комп’ютером. Одне натискання — і ти в грі!
whom = З ким хочеш зіграти? Гра: **{ $variant }**, { $pace }.
whom-pick = Обери друга
change-game = **Твоя звична гра.** Її починають кнопки нижче та в головному меню, на всіх серверах.
choice-pace = З людьми: { $pace }
how-to-play =
    {"**"}Як грати**
    По черзі ставте свої знаки у вільні клітинки. Лінія може йти по горизонталі, вертикалі чи діагоналі. Натисни **Змінити гру** в головному меню й обери один із варіантів:
example-classic = X виграє: лінія на 1, 5 і 9.
example-misere = X програє, бо займає весь верхній ряд.
example-vanishing = X має три знаки, тож найстаріший, на 1, зникає.
example-4x4 = X виграє: лінія з кута в кут.
example-5x5 = X виграє: чотири знаки в середньому ряду.
example-ultimate = Поле в центрі — за X. Останній хід O — у клітинку внизу праворуч, тож X має ходити на полі внизу праворуч.
help =
    {"**"}Команди**, якщо тобі зручніше писати
    `/ttt help` — головне меню
    `/ttt play` — виклик другові чи будь-кому на твоїх умовах
    `/ttt solo` — гра з комп’ютером, де є `/ttt hint` і `/ttt undo`
    `/ttt together` — гра вдвох на одному телефоні
    `/ttt move` робить хід, а `/ttt board` переносить твоє поле вниз чату
    `/ttt draw` пропонує нічию, а `/ttt resign` виводить тебе з гри
    `/ttt tournament` — турнір для всієї компанії
    `/ttt learn`, `/ttt puzzle`, `/ttt games` і `/ttt leaderboard` роблять те саме, що й їхні кнопки
    `/ttt profile`, `/ttt history`, `/ttt preferences` і `/ttt forget-me` — усе про тебе

## Challenges

challenge = { $guest }, { $host } викликає тебе на гру в хрестики-нулики!
challenge-open = { $host } хоче зіграти в хрестики-нулики. Хто прийме виклик?
challenge-rematch = { $guest }, { $host } пропонує реванш!
challenge-expires = Час на відповідь спливе { $when }.
challenges-met = Ви хочете зіграти в ту саму гру, тож починаймо! { $link }
waiting = Я покличу тебе, щойно хтось прийме виклик. А поки можеш зіграти з комп’ютером.
waiting-others = Ці гравці теж чекають на гру:
terms-first-random = Перший хід: за жеребом
terms-first = Перший хід: { $player }
terms-match = Матч: щонайбільше { $games ->
    [one] { $games } гра
    [few] { $games } гри
   *[many] { $games } ігор
}, починаєте по черзі
terms-mark = { $player } грає за { $mark }
terms-time = Час на хід: { $time }
terms-reactions = Ходи — реакціями з цифрами
terms-numpad = Номери як на калькуляторі: 7 8 9 вгорі
note-no-reactions-in-variant = Реакції працюють лише в Класиці й Піддавках, тож граємо кнопками.
note-no-reactions-here = Тут я не бачу реакцій, тож граємо кнопками.
note-reactions-failed = Граємо кнопками, бо я не можу ставити тут реакції. Потрібні дозволи «Додавати реакції» та «Читати історію повідомлень».
note-no-reactions-in-private = На приватному полі реакцій не буває, тож граємо кнопками.
note-no-slow-pace-here = Для повільних ігор я маю бути на сервері, тож граємо наживо.

## The board

players-together = { $player } грає з кимось на одному екрані: ходіть по черзі за { $x } і { $o }.
score = Рахунок: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , а ще { $draws } нічия
    [few] , а ще { $draws } нічиї
   *[many] , а ще { $draws } нічиїх
}
last-move = Останній хід: { $mark } на { $cell }.
boards-won = { $fill } Виграні поля { $mark }: { $boards }
fading = { $face } на { $cell } — це { $mark }, що зникне з наступним ходом цього гравця.
play-on-board = Ходи на полі { $board }.
choose-board = Вільний вибір: обери поле, а тоді клітинку.
how-to-react = Щоб зробити хід, постав реакцію з номером клітинки. Зняти реакцію — те саме, що натиснути її.
reaction-too-early = ✋ { $player }, зараз не твій хід. Коли буде твій, натисни { $cell } ще раз.
reaction-taken = ✋ { $player }, клітинка { $cell } зайнята. Обери вільну.
draw-offered = 🤝 { $player } пропонує нічию. Прийми її або зроби хід, щоб відмовитися.
deadline = Час спливе { $when }.
turn = **Твій хід:** { $player } { $mark }
turn-computer = Думає: { $player } { $mark }
board-moved = Ця гра переїхала в новіше повідомлення: { $link }
board-renewed = На цьому полі були кнопки з моєї старої версії. Тепер вони нові, тож натисни ще раз.
posted-below = Готово! Дивися нижче.

start = 🎲 { $starter } починає за { $mark }, суперник — { $other }. Гарної гри! { $link }
reminder = ⏰ { $player }, твій хід! Час спливе { $when }. { $link }
opponent-moved = { $player }, { $mark } ходить на { $cell }.
tune = 🎵 Дякую за гру!

## A board in words, for screen readers. The terminal shows these too, so they have no emoji or markup.
## $mark is X or O, $cells reads like "1, 5, 9", and $board like "5 (centre)".

position-top-row = Номери верхнього ряду: { $cells }.
position-marks = { $mark } займає { $cells }.
position-free = Вільні: { $cells }.
position-empty = Знаків ще немає.
position-fading = { $mark } на { $cell } зникне з наступним ходом цього гравця.
position-board = Поле { $board }.
position-board-in-play = Поле { $board } зараз у грі.
position-won = Переможець: { $mark }.
position-full = Заповнене, без переможця.

## Endings

line = { $mark } складає лінію: { $cells }.
line-of-boards = { $mark } складає лінію з полів: { $cells }.
congratulations = 🎉 **Вітаю**, { $player }, перемога твоя!
computer-wins = Цього разу виграв комп’ютер. Натисни «Розбір» і дізнайся, як його можна було зупинити!
draw = 🤝 **Нічия!** Ви чудово зіграли.
draw-dead = Ніхто вже не складе лінію.
draw-agreed = Гравці погодилися на нічию.
resigned = { $player } здається.
timed-out = { $player } не встигає зробити хід.
called-off-declined = { $host }, { $guest } відхиляє твій виклик. Може, іншим разом!
called-off-withdrawn = { $host } скасовує свій виклик.
called-off-expired = { $host }, твій виклик більше не діє: час сплив.
called-off-left = Гру скасовано без результату: один із гравців вийшов, перш ніж обидва зробили хід.
called-off-no-move = Гру скасовано без результату: час сплив, перш ніж обидва гравці зробили хід.
called-off-idle = Гру скасовано без результату: цілу добу не було ходів.
called-off-replaced = Гру скасовано без результату, щоб звільнити місце для нової.
called-off-admin = Адміністратор скасував гру без результату.
called-off-unreachable = Гру скасовано без результату: мені не вдалося показати її тут.
ratings = Рейтинг: { $host } · { $guest }
rating-settling = { $change }, ще уточнюється
unrated-outside-server = Без рейтингу: я веду його лише на серверах, куди мене додали.
unrated-starter-chosen = Без рейтингу: ви самі обрали, хто починає.
unrated-daily-limit = Без рейтингу: на сьогодні ви вже зіграли всі рейтингові ігри між собою ({ $limit }).
unrated-tie-break = Без рейтингу: це був тайбрейк.
unrated-erased = Без рейтингу: після видалення даних добу не можна грати на рейтинг.
unrated-forfeit = У турнірі це перемога. Але гра без рейтингу й без запису, бо скінчилася, перш ніж обидва гравці зробили хід.
unrated-computer = Без рейтингу: це гра з комп’ютером.
unrated-helped = Без рейтингу: це гра з комп’ютером, і в ній була підказка або повернений хід.
unrated-retry = Без рейтингу й без запису: це була друга спроба.
unrated-together = Без рейтингу й без запису: грали з одного акаунта.

## Matches and tournaments. $hall is the tournament's channel.

match-game = **Гра { $number }** з { $games } можливих у матчі
match-goes-on = Наступна гра — нижче.
match-won = 🏆 { $player } виграє матч!
match-drawn = У матчі нічия.
match-called-off = На цьому матч закінчено.
match-left = { $player } виходить із матчу.
tournament-game = **Гра { $number } з { $games }** на турнірі в каналі { $hall }
tie-break-game = **Тайбрейк { $number } з { $games }** на турнірі в каналі { $hall }
pairing-next = Якщо в тебе буде ще гра, я покличу. Таблиця турніру — в каналі { $hall }.
pairing-withdrawn = { $player } поки поза грою, але може натиснути **Долучитися** в каналі { $hall } і повернутися, доки триває арена.
pairing-out = { $player } вибуває з турніру. Таблиця турніру — в каналі { $hall }.
pairing-level = Рахунок і досі рівний, тож двобій виграє той, у кого вищий посів: { $player }.
table = Стіл { $number }

tournament = 🏆 **Турнір «{ $format }»** · { $variant }
tournament-starts = Початок { $when }: { $time }
terms-arena = Протягом { $time } грай по дві гри з кожним новим суперником. Перемога — 2 очки, нічия — 1.
terms-knockout = Грай по дві гри з кожним суперником. Перемагай, щоб пройти в наступний раунд!
terms-prize = Приз: { $role }
terms-weekly = Щотижня
tournament-entries = { $count ->
    [0] Поки нікого немає. Натисни **Долучитися**, щоб грати!
   *[other] **Уже з нами ({ $count } з { $most }):** { $names }
}
tournament-call = Починаємо { $when }! Ще не з нами? Натисни **Долучитися** тут: { $link }
started-without = { $players }, цей турнір почався без вас, бо ви граєте в іншому: { $link }
join-later = Коли звільнитеся, можете натиснути там **Долучитися**.
dropped-gone = Не грають, бо їх уже немає на сервері: { $names }
dropped-busy = Не грають, бо були в іншому турнірі: { $names }
arena-running = Турнір триває, і ще можна долучитися! Кінець { $when }.
arena-playing-out = Час сплив! Тривають останні ігри.
knockout-running = Турнір триває!
round = { $left ->
    [1] Фінал
    [2] Півфінал
    [3] Чвертьфінал
    [4] 1/8 фіналу
    [5] 1/16 фіналу
    [6] 1/32 фіналу
   *[other] Раунд (місць: { $players })
}
waits = { $player } чекає на суперника
withdrawn = поза грою
points = { $count ->
    [one] { $count } очко
    [few] { $count } очки
   *[many] { $count } очок
}
no-more-tables = Мені не вдалося створити гілки чи писати в них, тож нові ігри йдуть у цьому каналі. Причину адміністратор побачить у `/ttt-admin check`.
finish-won = **Підсумкова таблиця турніру**
finish-unplayed = Турнір скінчився без переможця. Для перемоги треба лідирувати й зробити хоча б один хід.
finish-abandoned = Турнір скінчився без переможця: у ньому нікого не лишилося.
finish-too-few = Турнір скінчився без переможця: гравців було замало.
finish-missed = Турнір не відбувся: на його початку й понад десять хвилин по тому не було зв’язку з Discord або зі мною.
finish-skipped = Цього тижня турнір пропущено.
finish-cancelled = Турнір скасовано, переможця немає.
finish-unreachable = Турнір скінчився без переможця: мені не вдалося показати тут його ігри.
series-goes-on = Турнір повторюється щотижня, наступний — нижче.
series-ends = Наступного тижня турніру не буде. Почати новий: `/ttt tournament`.
decided-wins = Коли очок порівну, вище той, у кого більше перемог.
decided-games-between = Коли очок і перемог порівну, вирішують ігри між цими гравцями.
decided-moved = Першим може стати лише той, хто зробив хоча б один хід.
decided-level-final = У фіналі нічия, тож переміг той, у кого вищий посів. Посів залежить від рейтингу, а далі — від того, хто раніше долучився.
decided-round = Вище той, хто пройшов далі, незалежно від очок.
decided-seed = Коли в одному раунді очок порівну, вище той, у кого вищий посів.
decided-earlier = Коли очок і перемог порівну, вище той, хто набрав їх раніше.
tournament-congratulations = 🎉 **Вітаю**, { $player }, перемога в турнірі твоя!
tournament-shared = 🎉 **Вітаю**, { $players }, ви разом виграли турнір!
tournament-thanks = Дякую всім за гру. Таблиця турніру: { $link }
tournament-moved = Цей турнір переїхав у новіше повідомлення: { $link }
prize-not-given = Мені не вдалося вручити приз. { $why }
joined = Ти в турнірі! Початок { $when }. Я покличу тебе, коли твоє поле буде готове.
joined-early = Ти в турнірі! Початок { $when }. Я покличу тебе за десять хвилин до початку і ще раз, коли твоє поле буде готове.
joined-late = Ти в турнірі! Я покличу тебе, щойно знайдеться суперник.
left = Ти більше не в турнірі.
started = Починаємо!
cancelled = Турнір скасовано.
skipped = Цей тиждень пропускаємо. Зараз оголошу наступний турнір.
confirm-cancel = Скасувати цей турнір? Він скінчиться без переможця, і відновити його не вийде.
confirm-cancel-weekly = **Пропустити тиждень** — завершити без переможця лише цей турнір. **Так, скасувати** — скасувати ще й усі наступні.
confirm-leave = Вийти з турніру на вибування? Суперник пройде далі, а долучитися знову не вийде.
weekly-by-utc = На сервері не задано часовий пояс, тож турнір повторюється за UTC і зсунеться на годину, коли переведуть годинники. Щоб час не змінювався, скасуй турнір, обери `timezone` у `/ttt-admin settings` і створи його знову.
suggest-wait = через { $time }
suggest-start = Введи, через скільки або коли почати (до 31 дня): 20m, 1h 30m чи fri 20:00
suggest-zone = Додай свій часовий пояс, як-от Europe/Berlin, або обери нижче
suggest-duration = Введи час від { $least } до { $most }, як-от 90s чи 5m
no-threads-here = У таких каналах немає гілок, тож гратимемо просто тут.
no-threads-allowed = Гратимемо в цьому каналі, бо мені тут бракує дозволу **Створювати публічні гілки** або **Надсилати повідомлення в гілках**. З обома в наступному турнірі кожна пара матиме свою гілку.
unfit-special = Обери звичайну роль: не спільну для всіх, не роль застосунку й не видалену.
unfit-powerful = Роль переможця має бути лише відзнакою: без дозволів, яких немає в усіх, і без дозволів у каналах.
unfit-beyond-asker = Можна обрати лише роль, яку ти можеш видати власноруч: потрібні дозвіл **Керувати ролями** і власна роль, вища за неї.
unfit-beyond-bot = Для цього мені потрібен дозвіл **Керувати ролями**, а моя роль має стояти вище за цю в списку сервера.

## Months, and the results channel. $month reads like 2027-01.

month = 🏆 **Очки за { $month }: { $variant }** · сторінка { $page }
all-variants = Усі варіанти
month-empty = За цей місяць немає жодної рейтингової гри.
month-rules = У рейтингових іграх перемога — 2 очки, нічия — 1. Кожній парі { $games ->
    [one] зараховується лише { $games } перша гра
    [few] зараховуються лише перші { $games } гри
   *[many] зараховуються лише перші { $games } ігор
}, а переможець має зіграти з { $rivals } різними суперниками.
month-ties = Коли очок порівну, вище той, у кого більше перемог, а далі — хто набрав їх раніше.
opponents = { $count ->
    [one] { $count } суперник
    [few] { $count } суперники
   *[many] { $count } суперників
}
month-over = 🏆 **Найкращі за { $month }**
month-champion = 👑 { $player } здобуває титул чемпіона місяця!
month-no-champion = Чемпіона немає: ніхто не зіграв із { $rivals } різними суперниками.
result-won = **{ $winner }** перемагає, { $loser } програє
result-drawn = { $one } і { $other } зіграли внічию
result-stopped = { $one } і { $other } не дограли
result-match = матч, { $left } – { $right }
result-timed-out = { $player } не встигає зробити хід
result-left = { $player } виходить із гри
result-tournament = **{ $winner }** перемагає, усього гравців: { $players }
result-shared = **{ $winners }** ділять перше місце, усього гравців: { $players }

## Private answers

confirm-resign = Здатися? Це зарахується як поразка.
confirm-resign-unrecorded = Здатися? Суперник виграє, але гру не буде записано.
confirm-call-off = Вийти з гри? Вона щойно почалася, тож її буде скасовано без результату.
confirm-forfeit = Здатися? Якщо вийдеш, перш ніж кожен із вас зробить хід, суперник виграє, а ти вибудеш із турніру.
confirm-leave-match = Вийти з гри? Якщо вийдеш, перш ніж кожен із вас зробить хід, то програєш увесь матч.
which-game = Про яку з твоїх ігор ідеться?
which-tournament = на турнірі в каналі { $hall }
which-private = бачиш лише ти
board-at-table = Твоя гра — за цим столом: { $table }
done-move = Твій хід на { $cell } зроблено. { $link }
done-reply = Хід комп’ютера: { $cell }.
done-won = Перемога твоя! 🎉
done-drawn = Нічия!
done-lost = Цього разу поразка. Пощастить у наступній грі!
done-undo = Твій хід повернуто. { $link }
done-resign = Ти здаєшся. Наступного разу пощастить!
done-call-off = Гру скасовано без результату.
done-forfeit = Ти здаєшся, перш ніж обидва гравці зробили хід, тож вибуваєш із турніру.
done-leave-match = Ти виходиш із матчу, тож його виграє суперник.
done-offer-draw = Нічию запропоновано. { $link }
done-accept-draw = Нічию прийнято. { $link }
games = **Твої ігри**
games-none = Тут у тебе немає ні ігор, ні викликів. Хочеш зіграти?
games-your-turn = **Твій хід**
games-challenged = **Кидає тобі виклик**
games-their-turn = Хід суперника
games-challenging = Ще не прийнято

## The coach. The terminal shows these too, so they have no emoji or markup. A child of seven should know every word.
## $you and $them are the two marks.

hint = Спробуй клітинку { $cell }. { $reason }
hint-lost = Тут важко: комп’ютер виграє, якщо не помилиться. Таке буває з усіма!
hint-mistake = Помилка була раніше: хід { $ply }, клітинка { $cell }.
hint-undo = Можеш обрати «Повернути хід» або грати далі.
hint-again = Попроси підказку ще раз, і я покажу.
idea-wins = Ти можеш виграти просто зараз! Бачиш де?
idea-blocks = Обережно: комп’ютер може виграти наступним ходом. Бачиш де?
idea-only-move = Лишилася тільки одна клітинка. Знайдеш її?
idea-two-threats = Один хід дає тобі два шляхи до перемоги. Знайдеш його?
idea-leads-to-win = Ти можеш виграти, хоч би як ходив комп’ютер! З якого ходу почати?
idea-takes-board = Ти можеш виграти мале поле. Бачиш де?
idea-saves-board = Комп’ютер майже виграв мале поле. Зможеш перекрити лінію?
idea-stops-fork = Комп’ютер хоче мати два шляхи до перемоги. Як йому завадити?
idea-threatens = Куди піти, щоб до перемоги лишився один хід?
idea-avoids-line = Обережно: складеш лінію — програєш. У яких клітинках вона вийде?
idea-most-lines = Через яку вільну клітинку можна скласти найбільше ліній?
idea-spoils-line = Комп’ютер почав лінію. Зможеш йому завадити?
idea-sends-well = Твій хід відправить комп’ютер на мале поле. Знайди таке, де він поки не може виграти.
idea-only-safe = Тут лише один безпечний хід. Подумай, як комп’ютер відповість на кожен.
idea-safe = Поки сили рівні. Обери клітинку й подумай, як відповість комп’ютер.
idea-holds-out = Пошукай хід, з яким гра триватиме найдовше.
idea-promising = Перш ніж ходити, глянь, на яке поле ти відправиш комп’ютер.
reason-wins = Це перемога!
reason-blocks = Так { $them } не зможе закінчити свою лінію.
reason-only-move = Більше ходити нікуди.
reason-two-threats = Так у тебе буде два шляхи до перемоги, а { $them } перекриє лише один.
reason-leads-to-win = Це шлях до перемоги, і { $them } тебе вже не зупинить.
reason-takes-board = Так ти виграєш це мале поле.
reason-saves-board = Так { $them } не закінчить лінію на цьому малому полі.
reason-stops-fork = Так { $them } не матиме двох шляхів до перемоги.
reason-threatens = Так до перемоги лишиться один хід.
reason-avoids-line = Так ти не складеш лінії.
reason-most-lines = Жодна інша вільна клітинка не дає тобі більше ліній.
reason-spoils-line = Тут { $them } починає лінію, а ти станеш на заваді.
reason-sends-well = Так { $them } потрапить на поле, де поки не може виграти.
reason-only-safe = Це єдиний безпечний хід: після інших { $them } може виграти.
reason-safe = Це безпечний хід: ти ще можеш зіграти внічию.
reason-holds-out = Так гра триватиме найдовше.
reason-promising = Схоже, це найкращий хід.

review-side = Ти граєш за { $you }.
review-start = Поле перед першим ходом.
review-step = Хід { $ply } з { $plies }: { $mark } на { $cell }.
point-missed-win = Твій хід був на { $cell }, а хід на { $better } одразу дав би перемогу!
point-missed-block = Треба було перекрити { $dangers }: там { $them } може виграти.
point-made-line = Після ходу на { $cell } у тебе вийшла лінія, а це поразка.
point-missed-fork = Тут можна було отримати два шляхи до перемоги.
point-gave-away = Хід на { $cell } був помилкою.
point-lost-sooner = { $them } і так виграє, а після ходу на { $cell } це ще легше.
point-doubtful = Думаю, хід на { $cell } був помилкою.
point-gave-choice = Думаю, хід на { $cell } був помилкою: після нього { $them } може обрати будь-яке поле.
point-forked = Ось чому поразка: { $them } має два шляхи до перемоги, на { $dangers }. Перекрити можна лише один.
point-beaten = Ось чому поразка: { $them } виграє ходом на { $dangers }, і завадити вже не можна.
point-cornered = Ось чому поразка: у кожній вільній клітинці в тебе виходила лінія.
would-win = Краще було піти на { $better }: це шлях до перемоги, і { $them } тебе вже не зупинить.
would-draw = Краще було піти на { $better }: так ще можна зіграти внічию.
would-lose = Краще було спробувати { $better }, хоча { $them } може виграти й тоді.
would-maybe = Думаю, краще було піти на { $better }.
review-praise = Найкращим був твій хід номер { $ply }, на { $cell }. { $reason }
review-faultless = У тебе жодної помилки. Чудова гра!
review-no-fault-found = Великих помилок я в тебе не бачу.
review-lost-from-start = Краще зіграти було неможливо! Перший хід був у { $them }, а в цій грі хто починає, той завжди може виграти.
review-stopped-early = Цю гру не дограли, і помилок я тут не бачу.
review-key-moves = Важливі ходи: { $plies }
review-proven = Усі ходи перевірено, тож я знаю точно: це доведено.
review-estimate = Точно не знаю: це мій здогад.
review-empty = У цій грі не було ходів.
chart-chances = Твої шанси (приблизно)
chart-chances-line = Що вище, то краще для тебе

punishment-wins = Тоді { $them } ходить на { $reply } і виграє.
punishment-forks = Тоді { $them } ходить на { $reply } і має два шляхи до перемоги.
punishment-traps = Тоді { $them } ходить на { $reply } і наступним ходом виграє, а { $other } вже не завадить.
punishment-outlasts = Тоді { $them } ходить на { $reply }. Знак { $other }, що заважає, от-от зникне, і { $them } виграє наступним ходом.
punishment-corners = Тоді { $them } ходить на { $reply }, і { $other } у кожній вільній клітинці складе лінію.
punishment-takes-board = Тоді { $them } ходить на { $reply } і виграє мале поле.
punishment-blocks-and-threatens = Тоді { $them } перекриває лінію на { $reply } і от-от може виграти.
punishment-blocks = Тоді { $them } перекриває лінію на { $reply }.
punishment-threatens = Тоді { $them } ходить на { $reply } і от-от може виграти.
punishment-saves-board = Тоді { $them } ходить на { $reply } і перекриває лінію { $other } на цьому малому полі.
punishment-threatens-board = Тоді { $them } ходить на { $reply } і от-от може виграти це мале поле.
punishment-sends = Тоді { $them } ходить на { $reply } і відправляє { $other } на поле { $board }.
punishment-frees = Тоді { $them } ходить на { $reply }, і { $other } може обрати будь-яке поле.
punishment-plays = Тоді { $them } ходить на { $reply }.
punishment-makes-line = Тоді { $them } мусить ходити на { $reply }. Виходить лінія, тож { $other } виграє.
outlook-fork = Ти мусиш перекрити лінію, і тоді { $them } матиме два шляхи до перемоги.
outlook-loss = { $moves ->
    [one] Далі { $them } може виграти за { $moves } хід, і завадити вже не можна.
    [few] Далі { $them } може виграти за { $moves } ходи, і завадити вже не можна.
   *[many] Далі { $them } може виграти за { $moves } ходів, і завадити вже не можна.
}
outlook-own-line = Далі { $them } може грати так, що тобі доведеться скласти лінію.
outlook-late-loss = Далі { $them } може виграти, і завадити вже не можна.
outlook-no-win = Тепер { $them } може не дати тобі виграти.
outlook-slower-win = Ти ще можеш виграти, але не так швидко.
outlook-lost-board = Думаю, невдовзі { $them } зможе виграти мале поле.
outlook-free-choice = Думаю, скоро { $them } зможе обрати будь-яке поле, і завадити не вийде.
outlook-harder = Думаю, так тобі буде важче грати.
show-start = Подивімося, що може статися після цього ходу.
show-step = Що може статися: крок { $step } з { $steps }

rung = Драбинка: сходинка { $number } з { $count }
rung-up = Ти піднімаєшся на сходинку { $number } з { $count }!
rung-next = Наступна гра — на сходинці { $number } з { $count }.
rung-draws = Три нічиї поспіль без допомоги теж піднімуть тебе на сходинку вище.

lessons = Уроки
lessons-about = Кожен урок вчить чогось одного. Відповідай правильно { $count ->
    [one] { $count } раз
    [few] { $count } рази
   *[many] { $count } разів
} поспіль — і зірка твоя!
lessons-done = Усі зірки твої! Тепер зіграй із комп’ютером і дізнайся, як високо піднімешся драбинкою.
lesson = Урок { $number }: { $name }
lesson-win = Виграй
lesson-block = Перекрий лінію
lesson-win-first = Спершу шукай перемогу
lesson-fork = Зроби вилку
lesson-stop-fork = Не дай зробити вилку
lesson-first-move = Твій перший хід
lesson-small-board = Суперполе: малі поля
lesson-sending = Суперполе: куди відправити
lesson-closed-board = Суперполе: зіграні поля
lesson-big-line = Суперполе: велика лінія
lesson-whole-rule = Три знаки в ряд виграють мале поле, а три малі поля в ряд — усю гру. Твоя клітинка відправляє суперника на поле, що стоїть на такому самому місці. Якщо те поле вигране або заповнене, суперник обирає будь-яке.
your-move = Ти граєш за { $you }, і зараз твій хід.
goal-win = Склади три в ряд, щоб виграти!
goal-block = { $them } от-от складе три в ряд. Перекрий лінію!
goal-win-first = І в тебе, і в суперника по два в ряд. Що краще: перекрити чи виграти?
goal-fork = Вилка — це одразу два шляхи до перемоги. Зроби її!
goal-stop-fork = { $them } готує вилку: одразу два шляхи до перемоги. Не дай її зробити! Спробуй змусити { $them } перекрити твою лінію.
goal-first-move = { $them } починає. Знайди безпечну відповідь: центр, а якщо він зайнятий — кут.
goal-small-board = Виграй мале поле, на яке тебе відправили!
goal-sending = Клітинка вгорі ліворуч відправляє { $them } на поле вгорі ліворуч, і так далі. Відправ { $them } на поле, де { $them } поки не може виграти.
goal-closed-board = Якщо відправиш { $them } на вигране або заповнене поле, { $them } зможе обрати будь-яке. Відправ { $them } кудись інде!
goal-big-line = Можеш обрати будь-яке поле. Виграй те, що дасть тобі три малі поля в ряд!
lesson-right = Правильно!
lesson-wrong = Не зовсім. Твій хід був на { $cell }. { $punishment } А правильно було піти на { $right }.
lesson-run = Правильно поспіль: { $run } з { $count }
lesson-star = { $count } поспіль: зірка твоя!
punishment-ends = На цьому гра закінчується.

practice = Тренування
practice-run = Розв’яжи без підказки ще { $count ->
    [one] { $count } задачу
    [few] { $count } задачі
   *[many] { $count } задач
} — і будуть складніші, на { $moves ->
    [one] { $moves } хід
    [few] { $moves } ходи
   *[many] { $moves } ходів
}.
practice-hardest = Це вже мої найскладніші задачі!

puzzle = Задача дня { $day }
puzzle-goal = { $moves ->
    [1] Виграй цим ходом!
    [one] Виграй за { $moves } хід, хоч би як ходив { $them }.
    [few] Виграй за { $moves } ходи, хоч би як ходив { $them }.
   *[many] Виграй за { $moves } ходів, хоч би як ходив { $them }.
}
puzzle-goal-misere = { $moves ->
    [1] Зроби такий хід, щоб змусити { $them } одразу скласти лінію!
    [one] У тебе { $moves } хід, щоб змусити { $them } скласти лінію.
    [few] У тебе { $moves } ходи, щоб змусити { $them } скласти лінію.
   *[many] У тебе { $moves } ходів, щоб змусити { $them } скласти лінію.
}
puzzle-right = Гарний хід! { $them } відповідає ходом на { $reply }.
puzzle-slower = Молодець: хід на { $cell } теж виграє! Але є швидший шлях, тож я повертаю хід. Це не помилка.
puzzle-wrong = Ходом на { $cell } не виграти. { $punishment }
puzzle-tries = { $count ->
    [one] Я повертаю хід. У тебе ще { $count } спроба.
    [few] Я повертаю хід. У тебе ще { $count } спроби.
   *[many] Я повертаю хід. У тебе ще { $count } спроб.
}
puzzle-tries-left = { $count ->
    [one] У тебе ще { $count } спроба.
    [few] У тебе ще { $count } спроби.
   *[many] У тебе ще { $count } спроб.
}
puzzle-solved = Розв’язано! Молодець.
puzzle-streak = { $days ->
    [one] Твоя серія: { $days } день.
    [few] Твоя серія: { $days } дні.
   *[many] Твоя серія: { $days } днів.
}
puzzle-failed = Це була остання спроба. Ось відповідь: { $solution }.
puzzle-next = Наступна задача буде { $when }.
puzzle-ready = На тебе вже чекає нова задача!

## The coach, in Discord alone.

exercise-stopped = Це завдання вже закрите. Хочеш інше?
practice-about = **Тренування** — це скільки завгодно задач у твоїй звичній грі: { $variant }.
next-level = Тобі вже час на наступний рівень!
share-solved = 🧩 { $player } розв’язує задачу за { $day } зі спроби { $number } з { $tries }! { $days ->
    [one] Серія: { $days } день.
    [few] Серія: { $days } дні.
   *[many] Серія: { $days } днів.
}
share-failed = 🧩 { $player }: задача за { $day } не піддалася, усі спроби ({ $tries }) витрачено. А ти розв’яжеш?
puzzle-posted = 🧩 **Задача дня { $day }** · { $variant }: виграй за { $moves ->
    [one] { $moves } хід
    [few] { $moves } ходи
   *[many] { $moves } ходів
}. Твоє поле бачиш лише ти.
puzzle-sharers = Учорашнім результатом поділилися: { $names }

## Refusals say why, and what to do. The terminal shows the first eight too.

refused-no-such-cell = Такої клітинки немає. Обери число від 1 до { $cells }.
refused-no-such-cell-ultimate = Такої клітинки немає. Введи дві цифри: спершу поле, тоді клітинку, наприклад 53.
refused-taken = Ця клітинка зайнята. Обери вільну.
refused-wrong-board = На цьому полі зараз ходити не можна. Обери з таких: { $boards }.
refused-only-against-computer = Брати підказки й повертати ходи можна лише в грі з комп’ютером.
refused-nothing-to-undo = Твоїх ходів ще не було, тож нема чого повертати.
refused-no-help-in-exercise = В уроках і задачах ходи не повертають, а підказки є лише в Тренуванні. Просто спробуй зробити хід!
refused-already-answered = Тут твоя відповідь уже є. Натисни «Далі», щоб узяти нове завдання.
refused-nothing-to-share = Спершу закінчи задачу, а тоді зможеш нею поділитися.
refused-nothing-to-retry = Там гру вже було не врятувати, тож пробувати інший хід марно. Натисни «Реванш», щоб почати нову!
refused-draw-needs-two-people = Нічию можна пропонувати лише в грі двох людей. Грай далі або натисни **Здатися**, щоб вийти.
refused-draw-too-early = Нічию можна запропонувати, коли кожен із вас зробить хід.
refused-own-draw-offer = Цю нічию пропонуєш ти. Прийняти її може лише суперник.
refused-draw-offered-lately = Нічию можна пропонувати лише раз на { $moves ->
    [one] { $moves } твій хід
    [few] { $moves } твої ходи
   *[many] { $moves } твоїх ходів
}. Поки грай далі!
refused-draw-offer-lapsed = Ця пропозиція нічиєї вже не діє: гра пішла далі.
refused-not-your-turn = Зараз не твій хід. Зачекай на хід суперника.
refused-not-your-game = Це не твоя гра. Почни свою!
refused-not-your-challenge = Цей виклик не для тебе. Кинь свій!
refused-own-challenge = Це твій власний виклик. Зачекай, поки хтось його прийме, або натисни «Відхилити», щоб скасувати його.
refused-already-accepted = Цей виклик уже прийнято. Кинь новий!
refused-challenge-over = Цей виклик уже не діє. Кинь новий!
refused-not-started = Твоя гра ще не почалася: спершу виклик мають прийняти.
refused-not-accepted = Гри в тебе ще немає, але тобі кинули виклик! Натисни **Прийняти** тут: { $link }
refused-outdated = Поле змінилося ще до твого натискання, тож хід не зроблено. Глянь на нього ще раз.
refused-game-over = Ця гра скінчилася. Натисни «Реванш» або почни іншу!
refused-not-over = Ця гра ще триває. Спершу дограй її!
refused-opponent-gone = Цього гравця тут уже немає. Знайди іншого!
refused-tournament-over = Цей турнір скінчився, або в ньому тривають останні ігри. Але ти можеш почати власну гру!
refused-tournament-started = Цей турнір уже почався.
refused-tournament-full = У цьому турнірі зайняті всі місця: їх лише { $limit }.
refused-too-few-players = Потрібно щонайменше двоє гравців. Створити турнір — ще не означає бути в ньому: натисни **Долучитися**, щоб теж грати.
refused-already-in = Ти вже в турнірі. Я покличу тебе, коли твоє наступне поле буде готове.
refused-not-in = Тебе немає в цьому турнірі.
refused-withdrawn-too-often = Повернутися можна лише двічі, тож долучитися знову не вийде. Твої очки зберігаються.
refused-erased-lately = Після видалення даних добу не можна долучатися до турнірів. Знову зможеш { $when }.
refused-in-other-tournament = Ти граєш на турнірі в каналі { $hall }. Спершу вийди з нього.
refused-channel-has-tournament = У цьому каналі вже є турнір: { $link }
    Скасуй його або обери інший канал.
refused-not-organiser = Для цього потрібен дозвіл «Керувати подіями» або «Керувати сервером». Попроси того, хто його має.
refused-cannot-host = Для турніру мені тут потрібні дозволи **Переглядати канал** і **Надсилати повідомлення**, а в гілці — **Надсилати повідомлення в гілках**. Їх може дати адміністратор.
refused-no-match-here = Матч грають двоє людей на сервері, куди мене додали. Не вказуй `games`, щоб зіграти одну гру.
refused-bad-start = У `starts` вкажи, через скільки почати (`20m`, `1h 30m`) або коли саме (`20:00`, `friday 8pm`, `2027-01-15 20:00 Europe/Berlin`). До початку має бути від 5 секунд до 31 дня.
refused-no-zone = Для цього мені потрібен часовий пояс. Допиши його в кінці, як-от `fri 20:00 Europe/Berlin`, або попроси адміністратора обрати `timezone` сервера в `/ttt-admin settings`.
refused-bad-length = У `length` вкажи час від 5 секунд до 3 годин, як-от `30m` чи `1h 15m`.
refused-bad-clock = У `clock` вкажи час від 2 секунд до 10 хвилин, як-от `30s` чи `2m`.
refused-bad-role = Я не можу давати цю роль переможцям. { $why }
refused-bad-zone = Я не знаю такого часового поясу. Введи латинкою велике місто поруч і обери зі списку або вкажи назву, як-от `Europe/Berlin`.
refused-bad-results = Я не можу писати в каналі { $channel }. Дай мені там дозволи **Переглядати канал** і **Надсилати повідомлення** або обери інший канал.
refused-notify-everyone = Я не сповіщатиму всіх. Створи роль для тих, хто хоче, щоб їх кликали, і обери її.
refused-cannot-mention = Я не можу згадувати роль { $role }. Увімкни в її налаштуваннях **Дозволити всім згадувати цю роль** або дай мені дозвіл згадувати всі ролі.
refused-vetoed = Зараз тобі не можна тут у це грати.
refused-no-answer = Вибач, Discord щойно мені не відповів. Спробуй ще раз за мить.
refused-busy = У тебе вже є гра або виклик у цьому каналі: { $link }
    Спершу дограй або натисни там **Здатися** чи **Відхилити**.
refused-too-many-slow = У тебе вже три повільні гри в цьому каналі. Спершу дограй одну: { $link }
refused-channel-full = У цьому каналі забагато ігор: одночасно можна щонайбільше { $limit }. Спробуй, коли якась скінчиться, або в іншому каналі.
refused-too-fast = Ого, скільки викликів! Спробуй знову { $when }.
refused-unwanted = Після двох твоїх останніх викликів гравцеві { $player } гра так і не відбулася. Викликати знову можна { $when }.
refused-left-too-often = Ти вже двічі поспіль приймаєш виклик і одразу виходиш із гри. Прийняти відкритий виклик знову зможеш { $when }.
refused-challenges-off = { $player } не приймає викликів. Можеш знайти гру з кимось іншим.
refused-unknown-game = Я вже не можу знайти цю гру. Почни нову!
refused-store-failed = Вибач, мені щойно не вдалося зберегти чи прочитати дані. Спробуй ще раз за мить: поразки за часом через це не буде.
refused-bug = Вибач, у мене щось пішло не так. Спробуй ще раз.
refused-yourself = Собі виклик не кинеш. Щоб зіграти з кимось на одному екрані, є `/ttt together`.
refused-other-bot = Інші боти не грають. Кинь виклик людині або зіграй зі мною!
refused-cannot-play-here = { $player } не може грати в цьому каналі. Обери інший канал або іншого суперника.
refused-cannot-play-now = { $player } зараз не може грати на цьому сервері. Обери іншого суперника.
refused-banned = Модератори сервера заборонили тобі грати тут з іншими людьми. З комп’ютером грати можна.
refused-no-audience = Тут виклику не побачить ніхто, крім тебе. Хочеш зіграти з комп’ютером?
refused-no-game = У тебе немає гри в цьому каналі. Хочеш зіграти?
refused-repost-too-soon = Це щойно вже зроблено. Спробуй знову { $when }.
refused-too-much = Забагато за раз! Перепочинь і спробуй знову { $when }.
refused-being-erased = Твої дані ще видаляються. Прийняти цей виклик зможеш після того, а кинути новий — уже зараз.
refused-unreadable = Цієї кнопки чи команди я вже не знаю. Якщо твоє поле зникло, `/ttt board` покаже його знову.
refused-wrong-channel = У цьому каналі грати не можна. Можна тут: { $channels }
refused-wrong-role = Щоб грати на цьому сервері, потрібна одна з цих ролей: { $roles }
refused-nothing-allowed = Тут ніхто не може почати гру, бо обрані для цього канали чи ролі видалено. Адміністратор може обрати нові в `/ttt-admin settings`.
refused-would-be-private = Нове поле Discord показав би тут лише тобі, тож гра лишається на полі, яке бачать усі.
refused-not-shown = Discord не дав мені показати це тут. Якщо хід зроблено, він зараховується. Якщо гілка в архіві, напиши в неї щось, а тоді спробуй `/ttt board`.
refused-not-admin = Для цього потрібен дозвіл «Керувати сервером». Звернися до адміністратора сервера.
refused-not-moderator = Для цього потрібен дозвіл «Керувати сервером» або «Модерувати учасників» (тайм-аут для учасників). Звернися до адміністратора сервера.
refused-only-in-server = Це працює лише на сервері, куди мене додали.
refused-private-records = Поза сервером можна бачити лише свої ігри.
refused-bad-emoji = Це не може бути знаком. Візьми одне стандартне емодзі або емодзі цього сервера, але не з тих, що вже є на полі, як-от цифри.
refused-same-marks = Двом знакам потрібні різні емодзі, і жодне не може бути тим, яким поле позначає іншу сторону.

## Records. The terminal shows `tally`, `record-…`, `progress-…` and `past-…` too, so those have no emoji or markup.

tally = { $wins ->
    [one] { $wins } перемога
    [few] { $wins } перемоги
   *[many] { $wins } перемог
}, { $draws ->
    [one] { $draws } нічия
    [few] { $draws } нічиї
   *[many] { $draws } нічиїх
}, { $losses ->
    [one] { $losses } поразка
    [few] { $losses } поразки
   *[many] { $losses } поразок
}
record-people = Проти людей: { $tally }
record-rival = Суперник — { $name }: { $tally }
record-streaks = Серія перемог: зараз { $now }, найкраща { $best }
record-computer = Проти комп’ютера ({ $level }): { $tally }
record-computer-helped = Проти комп’ютера ({ $level }), з допомогою: { $tally }
progress-stars = Зірки: { $stars } з { $count }
progress-rung = Драбинка ({ $variant }): сходинка { $number } з { $count }
progress-streak = { $days ->
    [one] Серія задач: { $days } день
    [few] Серія задач: { $days } дні
   *[many] Серія задач: { $days } днів
}
past-won = Перемога
past-won-by-resignation = Перемога (суперник здався)
past-won-on-time = Перемога за часом
past-lost = Поразка
past-resigned = Поразка (гру здано)
past-lost-on-time = Поразка за часом
past-draw = Нічия
past-called-off = Скасовано
past-helped = з допомогою

no-games = { $player } ще не має ігор.
profile = **Профіль:** { $player }
profile-rating = Рейтинг ({ $variant }): { $standing }
tournaments-won = 🏆 Виграно турнірів: { $count }
chart-ratings = Рейтинг від гри до гри
head-to-head = Особисті зустрічі, суперник — { $rival }: { $tally }
standing = **{ $rating }** після { $games ->
    [one] { $games } гри
    [few] { $games } ігор
   *[many] { $games } ігор
}
standing-provisional = { standing } (попередньо)
history = **Ігри:** { $player } · сторінка { $page }
leaderboard = 🏆 **Таблиця лідерів: { $variant }** · сторінка { $page }
leaderboard-empty = Тут ще нікого немає. Перше місце чекає на тебе!
provisional = Щоб отримати місце, потрібні рейтингові ігри з { $rivals } різними суперниками, і одна з них — за останні { $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}.
own-place = { $player }, твоє місце — **{ $place }**, результат — { $standing }.
own-place-provisional = { $player }, твій рейтинг — { $standing }.
own-place-unlisted = Тебе немає в цій таблиці. Якщо це твій вибір, його можна змінити в `/ttt preferences`.
own-place-none = Зіграй із кимось, щоб потрапити сюди!

preferences = **Твої налаштування**
preference-challenges = інші можуть кидати тобі виклик
preference-challenges-off = ніхто не може кинути тобі виклик
preference-listed = тебе видно в таблицях лідерів
preference-listed-off = тебе не видно в таблицях лідерів
preference-reminders = нагадування, коли твій час спливає
preference-reminders-off = без нагадувань, коли твій час спливає
preference-sounds = мелодія наприкінці гри
preference-sounds-off = мелодію наприкінці гри в тебе не ввімкнено
preference-words = твої поля описано словами, для читача екрана
preference-words-off = твої поля намальовано з емодзі
preferences-how = Щоб змінити нумерацію, скористайся параметром `layout` у `/ttt preferences`.
confirm-forget =
    Ти здасися у своїх іграх, вибудеш із турнірів і втратиш усі ролі від мене. Твоє ім’я, результати, рейтинги, зірки, серії та налаштування буде стерто на всіх серверах. Відновити їх не вийде.

    Що лишиться: уже надіслані повідомлення й результати, уже експортовані файли та позначка сервера, що тебе прибрано з таблиць лідерів чи забанено. Суперники збережуть свої результати, а замість тебе там буде «колишній гравець».

    Наступні 24 години твої ігри будуть без рейтингу, і долучитися до турніру не вийде.
forget-under-way = Твої дані видаляються. Це триватиме якийсь час і завершиться автоматично, навіть якщо мене перезапустять. Усе, що зіграєш відтепер, збережеться.
forgotten = Готово: твої дані стерто. Повертайся будь-коли!

## For a server's admins

admin-settings = **Налаштування цього сервера**
admin-pick = Обери, що змінити
admin-pick-mark = Обери емодзі для { $mark }
all-channels = Усі канали
all-roles = Усі
all-deleted = Немає: усе обране видалено
usual-time = { $time } (типово)
usual-language = Мова сервера
no-zone = Немає
topic-channels = Канали
topic-roles = Ролі
topic-variant = Варіант
topic-private = Типово приватні відповіді
topic-controls = Керування
topic-layout = Нумерація
topic-challenge-time = Час на відповідь
topic-move-time = Час на хід
topic-games = Ігор на канал
topic-language = Мова
topic-marks = Знаки
topic-sounds = Звуки
topic-results = Канал результатів
topic-game-lines = Результати ігор
topic-champion = Роль чемпіона
topic-timezone = Часовий пояс
topic-notify = Роль для сповіщень
about-results = У цей канал надходять підсумки кожної гри, матчу й турніру, трійка найкращих за місяць і задача дня. Щоб вимкнути, не обирай нічого.
about-game-lines = Чи писати в канал результатів підсумок кожної гри й матчу. Турніри, підсумки місяця й задача дня з’являються там у будь-якому разі.
about-champion = Ця роль переходить до переможця кожного місяця. Вона не повинна давати жодних дозволів. Щоб вимкнути, не обирай нічого.
about-timezone = За цим поясом задається час нових турнірів і повторюються щотижневі. Інший пояс можна вказати параметром `timezone` у `/ttt-admin settings`.
about-notify = Я згадую цю роль за десять хвилин до турніру, а також коли хтось шукає гру, не частіше ніж раз на 15 хвилин. Щоб вимкнути, не обирай нічого.
about-channels = Ігри можна починати в цих каналах та їхніх гілках. Щоб дозволити всі, не обирай нічого.
about-roles = Грати можуть учасники з будь-якою з цих ролей. Щоб дозволити всім, не обирай нічого.
about-variant = У який варіант хрестиків-нуликів грають, якщо гравці не обрали інший.
about-private = Чи показувати ігри з комп’ютером, профілі й таблиці лідерів лише тому, хто їх відкрив. У `/ttt solo` це й далі можна обрати параметром `private`.
about-controls = Як гравці ходять, якщо не обрали інакше. Реакції працюють у Класиці й Піддавках.
about-layout = Як пронумеровано поле 3×3, якщо гравці не обрали інакше.
about-challenge-time = Скільки чекає на відповідь новий виклик на гру наживо. Виклик на повільну гру чекає добу.
about-move-time = Скільки часу дається на хід у новій грі наживо.
about-games = Скільки ігор наживо й викликів може бути в каналі одночасно.
about-language = Мова публічних повідомлень. Приватні відповіді кожен отримує своєю мовою.
about-marks = Інші емодзі можна вказати параметрами `x` і `o` у `/ttt-admin settings`. Суперполе не показує власних емодзі сервера.
about-sounds = Чи може гра закінчуватися короткою мелодією, якщо хтось із її гравців увімкнув звуки.
admin-ended = { $count ->
    [0] { $player } зараз не має ігор на цьому сервері.
   *[other] Ігри, у яких грає { $player }, скасовано без результату: { $count }.
}
admin-unlisted = { $player } більше не з’являється в таблицях лідерів сервера. Повернути можна тією самою командою.
admin-posted = Закріпи головне меню, щоб усі могли його знайти. Його кнопки працюватимуть завжди.
admin-listed = { $player } повертається в таблиці лідерів сервера, якщо не приховує себе в налаштуваннях.
admin-banned = { $player } отримує бан на ігри з людьми на цьому сервері, зникає з таблиць лідерів і вибуває з турнірів.
admin-ban-lifted = { $player } знову може грати з іншими на цьому сервері.
admin-exported = Ось результати сервера, спершу найновіші. Ігор: { $count }.
admin-exported-newest = Результатів забагато для вкладення, тож у файлі лише найновіші. Ігор: { $count }.
admin-export-needs-files = Для цього мені потрібен дозвіл **Прикріплювати файли** в цьому каналі.
admin-check-fine = ✅ У цьому каналі я маю всі потрібні дозволи.
admin-check-language = Сервер не має власної мови, тож публічні повідомлення будуть англійською, хіба що всі учасники гри користуються тією самою іншою мовою. Обрати мову можна в `/ttt-admin settings`.
admin-check-month-post = Мені не вдалося надіслати трійку найкращих за минулий місяць у канал результатів. Перевір, чи я бачу його й можу там писати. Пробуватиму щогодини до кінця цього місяця.
admin-check-month-role = Мені не вдалося дати роль чемпіона переможцеві минулого місяця. Вона має бути лише відзнакою і стояти нижче за мою роль. Пробуватиму щогодини до кінця цього місяця.
admin-check-missing = У цьому каналі мені бракує таких дозволів. Дай їх моїй ролі в налаштуваннях каналу:
permission-view = **Переглядати канал** — щоб бачити реакції та згодом оновлювати поле
permission-send = **Надсилати повідомлення** — для нагадувань і повільних ігор
permission-threads = **Надсилати повідомлення в гілках** — для нагадувань і повільних ігор у гілках
permission-tables = **Створювати публічні гілки** — щоб кожна пара на турнірі мала свій стіл
permission-roles = **Керувати ролями** (у налаштуваннях сервера) — щоб видавати роль чемпіона та призи; моя роль має стояти вище за них
permission-reactions = **Додавати реакції** — щоб ставити цифри під полем у грі з реакціями
permission-history = **Читати історію повідомлень** — без цього Discord не дає додавати реакції
permission-files = **Прикріплювати файли** — для графіків рейтингу, мелодій та експорту
permission-connect = **Підключатися** — без цього я не можу писати в чаті голосового каналу
permission-private-thread = Доступ до цієї приватної гілки: згадай мене тут, щоб додати
confirm-role = Деякі канали сервера можуть бути приховані від мене, тож я не можу перевірити, чи роль { $role } відкриває якийсь із них. Її отримає будь-хто, хто переможе. Обирай її, лише якщо точно знаєш, що жоден канал не дає їй дозволів.
confirm-reset = Це зітре всі результати, рейтинги й завершені ігри на сервері та скасує його турніри. Налаштування й інші ігри, що тривають, лишаться. Відновити стерте не вийде.
admin-reset-done = Готово: результати сервера стерто.
admin-reset-under-way = Результати стираються. Це завершиться автоматично, навіть якщо мене перезапустять.

## Command descriptions: at most 100 characters each.

command-ttt = Хрестики-нулики
command-play = Кинути виклик другові чи будь-кому
command-solo = Зіграти з комп’ютером
command-together = Зіграти вдвох з одного акаунта
command-tournament = Провести арену чи турнір на вибування
command-learn = Короткі уроки гарної гри
command-puzzle = Розв’язати задачу дня
command-move = Хід за номером клітинки
command-resign = Вийти з гри або скасувати свій виклик
command-draw = Запропонувати чи прийняти нічию
command-games = Твої ігри й виклики тут
command-board = Показати твою гру знову внизу каналу
command-hint = Підказка в грі з комп’ютером
command-undo = Повернути останній хід у грі з комп’ютером
command-profile = Результати й рейтинги гравця
command-history = Минулі ігри та їх розбір
command-leaderboard = Найкращі гравці цього сервера
command-preferences = Твої налаштування
command-forget-me = Стерти все, що бот про тебе знає
command-help = Головне меню з кнопками для всього
command-ttt-admin = Керувати грою на цьому сервері
command-settings = Налаштування цього сервера
command-post = Надіслати сюди головне меню, щоб закріпити для всіх
command-end = Скасувати чиюсь гру
command-check = Перевірити дозволи бота в цьому каналі
command-unlist = Прибрати гравця з таблиць лідерів або повернути
command-ban = Заборонити гравцеві грати тут із людьми або зняти бан
command-export = Отримати результати сервера у файлі-таблиці
command-reset = Стерти результати сервера
option-opponent = Кому кинути виклик. Не вказуй, щоб зіграти з будь-ким
option-player = Чиї ігри. Типово — твої
option-whose-game = Гравець, чию гру скасувати
option-mark = Твій знак. Типово X у того, хто починає
option-first = Хто починає
option-first-unrated = Хто починає. Якщо обереш, гра буде без рейтингу
option-controls = Ходити кнопками чи реакціями з цифрами
option-layout = Нумерація клітинок: на телефоні вгорі 1 2 3, на калькуляторі 7 8 9
option-variant = Варіант хрестиків-нуликів
option-pace = Наживо — хвилини на хід, повільно — день
option-games = Матч: найбільша кількість ігор
option-format = На арені всі грають до кінця. У турнірі на вибування далі йдуть переможці
option-starts = Коли початок: 20m, 20:00 чи fri 20:00. Типово — через 10 хвилин
option-length = Скільки триває арена, як-от 45m. Типово — 30 хвилин
option-clock = Час на хід, як-от 30s. Типово — 1 хвилина
option-weekly = Чи повторювати щотижня
option-prize = Роль для переможця
option-period = Рейтинги або очки за цей чи минулий місяць
option-results = Канал результатів
option-champion = Роль для переможця місяця
option-timezone = Часовий пояс турнірів. Введи латинкою велике місто поруч
option-notify = Яку роль згадувати, коли хтось шукає гру та перед турніром
option-whom-to-unlist = Кого прибрати або повернути
option-whom-to-ban = Кого забанити або з кого зняти бан
option-private = Чи бачиш гру лише ти
option-level = Як добре грає комп’ютер
option-cell = Номер клітинки. Якщо в Суперполі обираєш поле, вкажи спершу його, як-от 53
option-challenges = Чи можна кидати тобі виклик
option-listed = Чи видно тебе в таблицях лідерів
option-reminders = Чи нагадувати, коли твій час спливає
option-sounds = Чи грати мелодію наприкінці гри
option-words = Чи описувати поле словами, для читача екрана
option-x = Емодзі для X
option-o = Емодзі для O

## The terminal: no emoji or markup.

terminal-welcome = Привіт! Це хрестики-нулики. { $variant }: { $rules }
terminal-name = Гравцю { $number }, як тебе звати?
terminal-name-empty = Будь ласка, введи ім’я.
terminal-name-long = Це ім’я задовге. Літер має бути не більше ніж { $limit }.
terminal-name-taken = Так звати першого гравця. Будь ласка, обери інше ім’я.
terminal-welcome-back = З поверненням, { $name }! У тебе поки { $tally }.
terminal-mark = { $name }, хочеш грати за X чи за O?
terminal-x-or-o = Будь ласка, введи X або O.
terminal-starts = { $name } починає і грає за { $mark }.
terminal-ready = Починаємо? (так/ні)
terminal-again = Зіграємо ще? (так/ні)
terminal-yes-or-no = Будь ласка, введи «так» або «ні».
terminal-unreadable = Не можу це прочитати. Будь ласка, введи коротку відповідь.
terminal-help-words = Введи «підказка», щоб отримати підказку, або «назад», щоб повернути хід.
terminal-help = Введи номер клітинки, щоб зробити хід, «поле», щоб знову побачити поле, або «вихід», щоб закінчити.
terminal-help-ultimate = Введи спершу поле, а тоді клітинку, наприклад 53. Якщо ходити можна лише на одному полі, досить клітинки.
terminal-puzzle-turn = Твій хід:
terminal-turn = { $name } ({ $mark }), обери клітинку:
terminal-plays = { $name } ходить на { $cell }.
terminal-fading = Знак у ( ) зникне з наступним ходом цього гравця.
terminal-congratulations = Вітаю, { $name }, перемога твоя!
terminal-computer-wins = Цього разу виграв комп’ютер. У наступній грі в тебе вийде!
terminal-draw = Нічия! Чудова гра.
terminal-thanks = Дякую за гру!
terminal-unrecorded = Цього разу результати не збережуться, але грати можна ({ $reason }).
terminal-no-scores = Ігор ще не було. Щоб зіграти першу, введи: tictactoe play
terminal-unknown-name = { $name } ще не має ігор. Щоб побачити всіх, хто грав, введи: tictactoe scores
terminal-only-computer = Ще не грали з людьми: { $names }
terminal-last-games = Останні ігри:

words-yes = y yes yeah yep ok okay sure ready т так ага авжеж звісно добре гаразд ок давай починаємо
words-no = n no nope н ні нє
words-x = x х ікс хрестик хрестики
words-o = o 0 о нулик нулики
words-hint = hint підказка підкажи
words-undo = undo назад повернути
words-board = board поле
words-quit = quit q exit вихід вийти стоп
words-help = help ? допомога довідка

## The full-screen game: no emoji or markup. A line of keys must fit in 80 columns.

screen-title = Хрестики-нулики
screen-needs-terminal = для гри на весь екран потрібен термінал. У конвеєрі чи з читачем екрана запускай: tictactoe play
screen-too-small = Вікно замале. Збільш його хоча б до { $columns } на { $rows } або натисни q, щоб вийти.
menu-two-players = Гра вдвох
menu-computer = Гра з комп’ютером
menu-puzzle = Задача дня
menu-scores = Результати
menu-players = Гравці
menu-welcome-back = З поверненням, { $name }!
menu-welcome-back-both = З поверненням, { $one } і { $other }!
menu-discord = Щоб запустити бота для Discord, впиши його токен у DISCORD_TOKEN і введи "tictactoe run".
menu-start = Почати
menu-player = Гравець { $number }
menu-name = Ім’я гравця { $number }
menu-game = Гра
menu-level = Рівень
menu-mark = Знак гравця 1
menu-numbers = Номери
who = Хто грає?
who-pick = Гравцю { $number }, введи своє ім’я або обери його зі списку.
who-keeps = Або просто натисни Enter, якщо ти — { $name }.
player-rename = Змінити ім’я
player-delete = Видалити
player-older-games = Давніші ігри
player-new-name = Введи нове ім’я замість «{ $name }».
player-or-merge = Якщо цей гравець є тут двічі, обери його інше ім’я. Тоді з двох гравців вийде один.
confirm-rename = Змінити ім’я «{ $name }» на «{ $other }»?
confirm-merge = { $name } і { $other } — це та сама людина? Тоді { $other } отримає всі ігри, зірки й сходинки обох. Повернути як було не вийде.
confirm-merge-rivals = Обережно: ці двоє грали між собою. Ті ігри не зарахуються нікому.
confirm-delete = Видалити гравця «{ $name }» разом із результатами, зірками й сходинками? Інші гравці збережуть свої результати. Повернути як було не вийде.
answer-no = Ні, назад
answer-rename = Так, змінити ім’я
answer-merge = Так, це один гравець
answer-delete = Так, видалити
scores-about = Тут рахуються лише ігри між людьми. Кожен має свою сторінку в меню «Гравці».
screen-no-scores = Ігор ще не було. Почни першу з меню!
screen-turn = { $name } ({ $mark }), твій хід.
screen-thinking = Комп’ютер думає...
screen-typed = Клітинка: { $digits }_
screen-next-level = Тобі вже час на наступний рівень! Натисни n.
screen-show-me = Покажи: натисни m.
keys-menu = Вгору/Вниз вибір   Enter далі   s звук   q вихід
keys-list = Вгору/Вниз вибір   Enter далі   Esc назад   q вихід
keys-setup = Вгору/Вниз вибір   Вліво/Вправо змінити   Enter далі   Esc назад   q вихід
keys-name = Введи ім’я   Вгору/Вниз вибір   Enter готово   Esc скасувати
keys-back = Вгору/Вниз гортати   Esc назад   q вихід
keys-play = Стрілки+Enter, номер або клік: хід   s звук   Esc меню   q вихід
keys-play-helped = Стрілки+Enter/номер/клік  h підказка  u повернути хід  s звук  Esc меню  q вихід
keys-practice = Стрілки+Enter, номер або клік: хід   h підказка   s звук   Esc меню   q вихід
keys-over = Enter зіграти ще   r розбір   Esc меню   q вихід
keys-next = Enter далі   Esc меню   q вихід
keys-review = Вліво/Вправо  Enter важливий хід  t ще раз  o інша сторона  Esc назад  q вихід
keys-show-me = Enter далі   Вліво/Вправо крок   Esc назад   q вихід
