# Russian, model-translated from en.ftl, which has the notes for translators.

language = Русский

## Small words

on = вкл.
off = выкл.
seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
    [many] { $count } секунд
   *[other] { $count } секунды
}
minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
    [many] { $count } минут
   *[other] { $count } минуты
}
hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
    [many] { $count } часов
   *[other] { $count } часа
}
days = { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дня
}
local-time = { $weekday ->
    [1] понедельник
    [2] вторник
    [3] среда
    [4] четверг
    [5] пятница
    [6] суббота
   *[7] воскресенье
}, { $hour } ({ $zone })
computer = Компьютер ({ $level })
former-player = бывший игрок
whoever-accepts = тот, кто примет вызов
board-place = { $board ->
    [1] слева вверху
    [2] вверху посередине
    [3] справа вверху
    [4] слева посередине
    [5] в центре
    [6] справа посередине
    [7] слева внизу
    [8] внизу посередине
   *[9] справа внизу
}
cell-on-board = { $number } (поле { board-place }, клетка { $cell })

level-easy = лёгкий
level-medium = средний
level-hard = сложный
level-perfect = идеальный
controls-buttons = Кнопки
controls-reactions = Реакции
pace-live = быстрая (на ход минуты)
pace-slow = долгая (на ход сутки)
first-random = по жребию
first-me = я
first-opponent = соперник
format-arena = Арена
format-knockout = На вылет
period-ratings = рейтинг
period-month = этот месяц
period-last-month = прошлый месяц
layout-phone = телефон (1 2 3 сверху)
layout-numpad = калькулятор (7 8 9 сверху)

variant-classic = Классика
variant-misere = Поддавки
variant-vanishing = Исчезающие
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Суперполе
rules-classic = Собери три в ряд — и победишь.
rules-misere = Соберёшь три в ряд — проиграешь!
rules-vanishing = Собери три в ряд, но помни: когда ставишь четвёртый знак, твой самый старый исчезает.
rules-4x4 = Собери четыре в ряд — и победишь.
rules-5x5 = Собери четыре в ряд — и победишь.
rules-ultimate = Выиграй три малых поля в ряд. Твоя клетка отправляет соперника на поле с тем же номером.

## Buttons

button-accept = Принять
button-decline = Отклонить
button-resign = Сдаться
button-yes-resign = Да, сдаюсь
button-offer-draw = Ничья?
button-accept-draw = Да, ничья
button-rematch = Реванш
button-review = Разбор
button-hint = Подсказка
button-undo = Вернуть ход
button-board = Поле { $board }
button-other-board = Другое поле
button-solo = С компьютером
button-find-game = Найти игру
button-challenge-friend = Позвать друга
button-my-games = Мои игры
button-leaderboard = Лидеры
button-change-game = Сменить игру
button-how-to-play = Как играть
button-words = Для чтения с экрана
button-turn-on = Вкл. { $name }
button-turn-off = Выкл. { $name }
button-start = Начало
button-previous = Назад
button-next = Дальше
button-end = Конец
button-key-move = Важный ход
button-other-side = Другая сторона
button-try-again = Ещё раз
button-next-level = Уровень выше
button-next-lesson = Следующий урок
button-lessons = Все уроки
button-puzzle = Задача дня
button-share = Поделиться
button-join = Участвовать
button-leave = Выйти
button-start-now = Начать сейчас
button-cancel = Отменить
button-yes-cancel = Да, отменить
button-skip-week = Пропустить неделю
button-yes-leave = Да, выйти
button-lift-ban = Снять запрет
button-standings = Таблица
button-use-role = Выбрать эту роль
button-forget = Удалить данные
button-reset = Стереть результаты

## The home card

home =
    ❌⭕ **Крестики-нолики**
    Сыграй с кем-нибудь здесь или с компьютером. Одно нажатие — и ты в игре!
whom = С кем хочешь сыграть? Игра — **{ $variant }**, { $pace }.
whom-pick = Выбери друга
change-game = **Твоя обычная игра.** Её запускают кнопки ниже и в главном меню, на любом сервере.
choice-pace = Игра с людьми: { $pace }
how-to-play =
    {"**"}Как играть**
    По очереди ставьте свой знак в свободную клетку. Ряд можно собрать по горизонтали, вертикали или диагонали. Нажми **Сменить игру** в главном меню и выбери одну из этих:
example-classic = X побеждает: клетки 1, 5 и 9.
example-misere = X заполняет верхний ряд и проигрывает.
example-vanishing = У X три знака, поэтому самый старый, на клетке 1, тает.
example-4x4 = X побеждает: ряд из угла в угол.
example-5x5 = X побеждает: четыре знака в среднем ряду.
example-ultimate = X выиграл поле в центре. O только что пошёл в правую нижнюю клетку, поэтому X должен ходить на правом нижнем поле.
help =
    {"**"}Команды**, если удобнее печатать
    `/ttt help` — главное меню
    `/ttt play` — позвать друга или любого желающего на своих условиях
    `/ttt solo` — игра с компьютером, в ней есть `/ttt hint` и `/ttt undo`
    `/ttt together` — вдвоём на одном телефоне
    `/ttt move` — сделать ход, `/ttt board` — перенести твоё поле вниз
    `/ttt draw` — предложить ничью, `/ttt resign` — выйти из игры
    `/ttt tournament` — устроить турнир
    `/ttt learn`, `/ttt puzzle`, `/ttt games` и `/ttt leaderboard` — то же, что их кнопки
    `/ttt profile`, `/ttt history`, `/ttt preferences` и `/ttt forget-me` — всё о тебе

## Challenges

challenge = { $guest }, { $host } зовёт тебя сыграть в крестики-нолики!
challenge-open = { $host } хочет сыграть в крестики-нолики. Кто примет вызов?
challenge-rematch = { $guest }, { $host } предлагает реванш!
challenge-expires = Время на ответ закончится { $when }.
challenges-met = Вы выбрали одну и ту же игру, так что начинаем! { $link }
waiting = Я упомяну тебя, когда кто-нибудь примет вызов. А пока можно сыграть с компьютером.
waiting-others = Эти игроки тоже ждут игру:
terms-first-random = Первый ход: по жребию
terms-first = Первый ход: { $player }
terms-match = Матч, начинаете по очереди. Игр — не больше { $games }
terms-mark = За { $mark } играет { $player }
terms-time = Время на ход: { $time }
terms-reactions = Ходим реакциями с цифрами
terms-numpad = Номера как на калькуляторе: 7 8 9 сверху
note-no-reactions-in-variant = Реакции работают только в классике и поддавках, поэтому играем кнопками.
note-no-reactions-here = Здесь я не вижу реакций, поэтому играем кнопками.
note-reactions-failed = Играем кнопками: здесь я не могу ставить реакции. Нужны права «Добавлять реакции» и «Читать историю сообщений».
note-no-reactions-in-private = На личном поле реакции не работают, поэтому играем кнопками.
note-no-slow-pace-here = Для долгих игр меня нужно добавить на сервер, поэтому эта будет быстрой.

## The board

players-together = { $player }, вы играете вдвоём на одном экране: ходите по очереди за { $x } и { $o }.
score = Счёт: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , { $draws } ничья
    [few] , { $draws } ничьи
    [many] , { $draws } ничьих
   *[other] , { $draws } ничьей
}
last-move = Последний ход: { $mark } на { $cell }.
boards-won = { $fill } Поля, которые выиграл { $mark }: { $boards }
fading = { $face } на клетке { $cell } — это тающий { $mark }: он исчезнет со следующим ходом этого игрока.
play-on-board = Ходи на поле { $board }.
choose-board = Можно ходить куда угодно: выбери поле, а потом клетку.
how-to-react = Чтобы сделать ход, поставь реакцию с номером клетки. Если убрать свою реакцию, это тоже ход в эту клетку.
reaction-too-early = ✋ { $player }, сейчас не твой ход. Когда будет твой, нажми { $cell } ещё раз.
reaction-taken = ✋ { $player }, клетка { $cell } занята. Выбери свободную.
draw-offered = 🤝 { $player } предлагает ничью. Соглашайся или просто играй дальше, если не хочешь.
deadline = Время выйдет { $when }.
turn = **Твой ход:** { $player } { $mark }
turn-computer = Думает: { $player } { $mark }
board-moved = Игра продолжается в новом сообщении: { $link }
board-renewed = На этой доске были кнопки от моей старой версии. Теперь они новые, нажми ещё раз.
posted-below = Готово! Смотри чуть ниже.

start = 🎲 { $starter } начинает и играет за { $mark }, соперник — { $other }. Хорошей игры! { $link }
reminder = ⏰ { $player }, твой ход! Время выйдет { $when }. { $link }
opponent-moved = { $player }, { $mark } ходит на { $cell }.
tune = 🎵 Отличная игра!

## A board in words, for screen readers

position-top-row = Номера верхнего ряда: { $cells }.
position-marks = { $mark } занимает { $cells }.
position-free = Свободно: { $cells }.
position-empty = Знаков пока нет.
position-fading = { $mark } на клетке { $cell } исчезнет со следующим ходом этого игрока.
position-board = Поле { $board }.
position-board-in-play = На поле { $board } можно ходить.
position-won = Его выиграл { $mark }.
position-full = Заполнено, победителя нет.

## Endings

line = { $mark } собирает ряд: { $cells }.
line-of-boards = { $mark } собирает ряд из полей: { $cells }.
congratulations = 🎉 **Поздравляю**, { $player }, победа твоя!
computer-wins = На этот раз победил компьютер. Нажми «Разбор» и узнай, как его можно было остановить!
draw = 🤝 **Ничья!** Вы молодцы!
draw-dead = Собрать ряд уже никто не сможет.
draw-agreed = Игроки согласились на ничью.
resigned = { $player } сдаётся.
timed-out = { $player } не успевает сделать ход: время вышло.
called-off-declined = { $host } зовёт сыграть, но { $guest } отказывается. Может, в другой раз!
called-off-withdrawn = { $host } отменяет вызов.
called-off-expired = { $host }, твой вызов не успели принять.
called-off-left = Игра отменена без результата: кто-то вышел раньше, чем каждый сделал ход.
called-off-no-move = Игра отменена без результата: время вышло раньше, чем каждый сделал ход.
called-off-idle = Игра отменена без результата: целые сутки никто не ходил.
called-off-replaced = Игра отменена без результата, чтобы освободить место для новой.
called-off-admin = Игра отменена администратором, без результата.
called-off-unreachable = Игра отменена без результата: мне не удалось показать её здесь.
ratings = Рейтинг: { $host } · { $guest }
rating-settling = { $change }, ещё уточняется
unrated-outside-server = Без рейтинга: он ведётся только на серверах, куда меня добавили.
unrated-starter-chosen = Без рейтинга: первый ход был выбран не по жребию.
unrated-daily-limit = Без рейтинга: сегодня вы уже сыграли друг с другом { $limit ->
    [one] { $limit } рейтинговую игру
    [few] { $limit } рейтинговые игры
    [many] { $limit } рейтинговых игр
   *[other] { $limit } рейтинговой игры
}, а это предел на день.
unrated-tie-break = Без рейтинга: это была дополнительная игра.
unrated-erased = Без рейтинга: после удаления данных сутки нельзя играть на рейтинг.
unrated-forfeit = В турнире это считается победой. Без рейтинга и записи: игра закончилась раньше, чем каждый сделал ход.
unrated-computer = Без рейтинга: это была игра с компьютером.
unrated-helped = Без рейтинга: это была игра с компьютером, она записана с пометкой «с помощью».
unrated-retry = Без рейтинга и записи: это была тренировка.
unrated-together = Без рейтинга и записи: игра шла с одного аккаунта.

## Matches and tournaments

match-game = **Игра { $number }** из { $games } возможных в матче
match-goes-on = Следующая игра — чуть ниже.
match-won = 🏆 { $player } выигрывает матч!
match-drawn = Матч закончился вничью.
match-called-off = На этом матч окончен.
match-left = { $player } выходит из матча.
tournament-game = **Игра { $number } из { $games }**, турнир в { $hall }
tie-break-game = **Дополнительная игра { $number } из { $games }**, турнир в { $hall }
pairing-next = Если у тебя будет ещё игра, я позову. Таблица — в { $hall }.
pairing-withdrawn = { $player } пока вне игры, но до конца арены может вернуться, нажав **Участвовать** в { $hall }.
pairing-out = { $player } выбывает из турнира. Таблица — в { $hall }.
pairing-level = Счёт по-прежнему равный, поэтому побеждает тот, кто выше в посеве: { $player }.
table = Стол { $number }

tournament = 🏆 **Турнир «{ $format }»** · { $variant }
tournament-starts = Начало { $when }: { $time }
terms-arena = Время турнира — { $time }. С каждым новым соперником — по две игры. Победа даёт 2 очка, ничья — 1.
terms-knockout = С каждым соперником — по две игры. Побеждай и проходи в следующий раунд!
terms-prize = Приз: { $role }
terms-weekly = Каждую неделю
tournament-entries = { $count ->
    [0] Пока никого нет. Хочешь сыграть? Нажми **Участвовать**!
   *[other] **Участники ({ $count } из { $most }):** { $names }
}
tournament-call = Начало { $when }! Ещё не с нами? Нажми **Участвовать** здесь: { $link }
started-without = { $players }, этот турнир начался без тебя, ведь ты играешь в другом: { $link }
join-later = Когда освободишься, можешь нажать там **Участвовать**.
dropped-gone = Не участвуют (уже не на сервере): { $names }
dropped-busy = Не участвуют (играли в другом турнире): { $names }
arena-running = Турнир идёт, и ещё можно присоединиться! Он закончится { $when }.
arena-playing-out = Время вышло! Доигрываем последние игры.
knockout-running = Турнир идёт!
round = { $left ->
    [1] Финал
    [2] Полуфинал
    [3] Четвертьфинал
    [4] 1/8 финала
    [5] 1/16 финала
    [6] 1/32 финала
   *[other] Раунд (мест: { $players })
}
waits = { $player } ждёт соперника
withdrawn = вне игры
points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
    [many] { $count } очков
   *[other] { $count } очка
}
no-more-tables = У меня не получилось создать ветки или писать в них, поэтому новые игры пройдут в этом канале. Администратор может узнать причину: `/ttt-admin check`.
finish-won = **Итоговая таблица**
finish-unplayed = Победителя нет: для победы нужно быть впереди и сделать хотя бы один ход.
finish-abandoned = Победителя нет: в турнире никого не осталось.
finish-too-few = Победителя нет: собралось слишком мало игроков.
finish-missed = Турнир не состоялся: в момент начала и ещё больше десяти минут Discord или я были недоступны.
finish-skipped = На этой неделе турнир пропущен.
finish-cancelled = Турнир отменён, победителя нет.
finish-unreachable = Победителя нет: мне не удалось показать здесь игры турнира.
series-goes-on = Турнир проходит каждую неделю, следующий — ниже.
series-ends = На следующей неделе турнира не будет. Создать новый: `/ttt tournament`.
decided-wins = При равных очках выше тот, у кого больше побед.
decided-games-between = При равных очках и победах решают личные встречи.
decided-moved = Первым может стать только тот, кто сделал хотя бы один ход.
decided-level-final = В финале ничья, поэтому победил тот, кто выше в посеве. Посев идёт по рейтингу, а затем по порядку записи.
decided-round = Кто прошёл дальше, тот выше, независимо от очков.
decided-seed = При равных очках в одном раунде места идут по посеву.
decided-earlier = При равных очках и победах выше тот, кто набрал их раньше.
tournament-congratulations = 🎉 **Поздравляю**, { $player }, победа в турнире твоя!
tournament-shared = 🎉 **Поздравляю**, { $players }, это ваша общая победа в турнире!
tournament-thanks = Спасибо всем за игру! Таблица: { $link }
tournament-moved = Турнир продолжается в новом сообщении: { $link }
prize-not-given = Мне не удалось вручить приз. { $why }
joined = Ты в турнире! Начало { $when }. Я позову тебя, когда твоё поле будет готово.
joined-early = Ты в турнире! Начало { $when }. Я позову тебя за десять минут и ещё раз, когда твоё поле будет готово.
joined-late = Ты в турнире! Я позову тебя, как только найдётся соперник.
left = Ты больше не участвуешь в турнире.
started = Начинаем!
cancelled = Турнир отменён.
skipped = Эту неделю пропускаем. Сейчас объявлю следующий турнир.
confirm-cancel = Отменить турнир? Он закончится без победителя, и вернуть его будет нельзя.
confirm-cancel-weekly = **Пропустить неделю** завершит только этот турнир, без победителя. **Да, отменить** отменит его и на все следующие недели.
confirm-leave = Выйти из турнира на вылет? Соперник пройдёт дальше, а вернуться будет нельзя.
weekly-by-utc = У сервера не выбран часовой пояс, поэтому турнир повторяется по UTC и при переводе часов сдвинется на час. Чтобы время не менялось, отмени турнир, выбери `timezone` в `/ttt-admin settings` и создай его заново.
suggest-wait = до начала { $time }
suggest-start = Укажи, через сколько или когда начать (в пределах 31 дня), например 20m, 1h 30m или fri 20:00
suggest-zone = Добавь свой часовой пояс, например Europe/Berlin, или выбери ниже
suggest-duration = Укажи время, например 90s или 5m: минимум { $least }, максимум { $most }
no-threads-here = В таких каналах нет веток, поэтому играть будем прямо здесь.
no-threads-allowed = Играть будем в этом канале: у меня здесь нет права **Создавать публичные ветки** или **Отправлять сообщения в ветках**. Если выдать оба, в следующем турнире у каждой пары будет своя ветка.
unfit-special = Выбери обычную роль: общая роль для всех, роль приложения или удалённая роль не подойдут.
unfit-powerful = Роль победителя — просто знак отличия: у неё не должно быть ни прав сверх тех, что есть у всех, ни особых прав в каналах.
unfit-beyond-asker = Можно выбрать только роль, которую ты можешь выдать вручную: для этого нужно право **Управлять ролями**, а твоя роль должна стоять выше неё.
unfit-beyond-bot = Для этого мне нужно право **Управлять ролями**, а моя роль должна стоять выше неё в списке ролей сервера.

## Months, and the results channel

month = 🏆 **Очки за { $month }: { $variant }** · страница { $page }
all-variants = Все виды игры
month-empty = За этот месяц не сыграно ни одной рейтинговой игры.
month-rules = В рейтинговых играх победа даёт 2 очка, ничья — 1. У каждой пары считаются только первые игры (не больше { $games }), а чемпиону нужно сыграть с разными соперниками (не меньше { $rivals }).
month-ties = При равных очках выше тот, у кого больше побед, а затем — кто набрал очки раньше.
opponents = { $count ->
    [one] { $count } соперник
    [few] { $count } соперника
    [many] { $count } соперников
   *[other] { $count } соперника
}
month-over = 🏆 **Лучшие за { $month }**
month-champion = 👑 { $player } — чемпион месяца!
month-no-champion = Чемпиона нет: никто не сыграл с { $rivals ->
    [one] { $rivals } соперником
   *[other] { $rivals } разными соперниками
}.
result-won = **{ $winner }** побеждает, соперник — { $loser }
result-drawn = { $one } и { $other } сыграли вничью
result-stopped = { $one } и { $other } не доиграли
result-match = матч, { $left } – { $right }
result-timed-out = { $player } не успевает сделать ход
result-left = { $player } выходит из матча
result-tournament = **{ $winner }** побеждает, участников: { $players }
result-shared = **{ $winners }** делят первое место, участников: { $players }

## Private answers

confirm-resign = Сдаться? Это засчитается как поражение.
confirm-resign-unrecorded = Сдаться? Победит другая сторона, но результат не запишется.
confirm-call-off = Выйти из игры? Она только началась, поэтому отменится без результата.
confirm-forfeit = Сдаться? Игра только началась, поэтому соперник победит, а ты выбудешь из турнира.
confirm-leave-match = Выйти из игры? Она только началась, поэтому ты проиграешь весь матч.
which-game = О какой из твоих игр речь?
which-tournament = в турнире в { $hall }
which-private = видно только тебе
board-at-table = Твоя игра идёт за этим столом: { $table }
done-move = Твой ход сделан: { $cell }. { $link }
done-reply = Ход компьютера: { $cell }.
done-won = Ты побеждаешь! 🎉
done-drawn = Ничья!
done-lost = Эта партия проиграна. Удачи в следующий раз!
done-undo = Твой ход отменён. { $link }
done-resign = Игра сдана. Удачи в следующий раз!
done-call-off = Игра отменена без результата.
done-forfeit = Игра сдана раньше, чем каждый сделал ход, поэтому ты выбываешь из турнира.
done-leave-match = Ты выходишь из матча, поэтому побеждает соперник.
done-offer-draw = Ничья предложена. { $link }
done-accept-draw = Вы согласились на ничью. { $link }
games = **Твои игры**
games-none = Здесь у тебя нет ни игр, ни вызовов. Хочешь сыграть?
games-your-turn = **Твой ход**
games-challenged = **Зовёт тебя сыграть**
games-their-turn = Ход соперника
games-challenging = Вызов ещё не принят

## The coach

hint = Попробуй клетку { $cell }. { $reason }
hint-lost = Тут трудно: если компьютер не ошибётся, он выиграет. Такое бывает с каждым!
hint-undo = Можно выбрать «Вернуть ход» или играть дальше.
hint-again = Попроси подсказку ещё раз, и я покажу.
idea-wins = Ты можешь выиграть прямо сейчас! Видишь где?
idea-blocks = Осторожно: компьютер может выиграть следующим ходом. Видишь где?
idea-only-move = Осталась всего одна клетка для хода. Найдёшь её?
idea-two-threats = Есть ход, после которого у тебя будет сразу два пути к победе. Найдёшь его?
idea-leads-to-win = Ты можешь выиграть, как бы ни ходил компьютер! С какого хода начать?
idea-takes-board = Ты можешь выиграть малое поле. Видишь где?
idea-saves-board = Компьютер вот-вот выиграет малое поле. Сможешь ему помешать?
idea-stops-fork = Компьютер хочет получить сразу два пути к победе. Как ему помешать?
idea-threatens = Сможешь пойти так, чтобы до победы остался один ход?
idea-avoids-line = Осторожно: соберёшь ряд — проиграешь. В каких клетках он получится?
idea-most-lines = Через какую свободную клетку ты можешь собрать больше всего рядов?
idea-spoils-line = Компьютер начал собирать ряд. Сможешь ему помешать?
idea-sends-well = Твой ход отправит компьютер на одно из полей. Какое из них он пока не может выиграть?
idea-only-safe = Тут только один надёжный ход. Проверь каждую клетку: чем ответит компьютер?
idea-safe = Пока силы равны. Выбери клетку и подумай, чем ответит компьютер.
idea-holds-out = Поищи ход, с которым ты продержишься дольше всего.
idea-promising = Перед ходом посмотри, на какое поле ты отправишь компьютер.
reason-wins = Это победный ход!
reason-blocks = Так { $them } не сможет закончить свой ряд.
reason-only-move = Больше ходить некуда.
reason-two-threats = Так у тебя будет два пути к победе, а { $them } закроет только один.
reason-leads-to-win = Этот ход ведёт к победе, если и дальше играть хорошо.
reason-takes-board = Так ты выиграешь это малое поле.
reason-saves-board = Иначе { $them } может пойти сюда и выиграть это малое поле.
reason-stops-fork = Так { $them } не получит два пути к победе.
reason-threatens = Так до победы останется один ход.
reason-avoids-line = Так у тебя не получится ряд.
reason-most-lines = Ни через одну другую свободную клетку больше рядов не собрать.
reason-spoils-line = Тут { $them } начал собирать ряд, а ты ему помешаешь.
reason-sends-well = Так { $them } попадёт туда, где пока не выиграть малое поле.
reason-only-safe = Только этот ход надёжный: после любого другого { $them } может выиграть.
reason-safe = Это надёжный ход: играй дальше без ошибок — и не проиграешь.
reason-holds-out = Так ты продержишься дольше всего.
reason-promising = Похоже, это лучший ход.

review-side = Ты играешь за { $you }.
review-start = Поле перед первым ходом.
review-step = Ход { $ply } из { $plies }: { $mark } на { $cell }.
point-missed-win = Твой ход был на { $cell }, а ходом на { $better } можно было сразу выиграть!
point-missed-block = { $them } мог выиграть ходом на { $dangers }, и надо было ему помешать.
point-let-win = Твой ход был на { $cell }. После него { $them } мог пойти на { $dangers } и сразу выиграть.
point-made-line = После хода на { $cell } у тебя получился ряд, а кто собрал ряд, тот проиграл.
point-allowed-fork = Твой ход был на { $cell }. После него { $them } мог пойти на { $dangers } и получить два пути к победе.
point-missed-fork = Тут можно было получить сразу два пути к победе.
point-gave-away = Из-за хода на { $cell } игра пошла по-другому, хотя заметить это трудно.
point-swing = Точно не знаю, но думаю так: до хода на { $cell } твои шансы были { $before } из 100, а стали { $after }.
point-forked = Вот почему победил { $them }: у него было два пути к победе — { $dangers }. А закрыть можно только один.
point-beaten = Вот почему победил { $them }: ему оставалось пойти на { $dangers }, и помешать было уже нельзя.
point-cornered = Вот почему победил соперник: в любой свободной клетке у тебя получался ряд.
would-win = Ход на { $better } привёл бы к победе, если и дальше играть хорошо.
would-draw = Ход на { $better } привёл бы к ничьей, если и дальше играть хорошо.
would-lose = Лучше всего было пойти на { $better }, но и это бы уже не спасло.
would-maybe = Похоже, лучше было пойти на { $better }.
review-praise = Твой лучший ход — { $ply }-й, на { $cell }. { $reason }
review-faultless = У тебя ни одной ошибки. Молодец!
review-no-fault-found = Больших ошибок я у тебя не вижу.
review-key-moves = Важные ходы: { $plies }
review-proven = Я проверил все ходы, так что это точно.
review-empty = В этой игре не было ходов.
chart-chances = Твои шансы (примерно)
chart-chances-line = Из 100, ход за ходом

lessons = Уроки
lessons-about = В каждом уроке — одна хитрость. Ответь правильно { $count ->
    [few] { $count } раза
   *[other] { $count } раз
} подряд и получишь звезду!
lessons-done = Все звёзды твои! Проверь, сможет ли компьютер теперь обыграть тебя на сложном уровне.
lesson = Урок { $number }: { $name }
lesson-win = Выиграй
lesson-block = Помешай сопернику
lesson-win-first = Выиграть или помешать?
lesson-fork = Сделай вилку
lesson-stop-fork = Не дай сделать вилку
lesson-first-move = Твой первый ход
lesson-sending = Суперполе: куда отправить соперника
your-move = Ты играешь за { $you }, и сейчас твой ход.
goal-win = Собери три в ряд и выиграй!
goal-block = { $them } вот-вот соберёт три в ряд. Помешай ему!
goal-win-first = И у тебя, и у соперника по два в ряд. Что лучше: помешать или выиграть?
goal-fork = Вилка — это сразу два пути к победе. Сделай вилку!
goal-stop-fork = { $them } хочет сделать вилку — получить сразу два пути к победе. Помешай ему! Иногда помогает пойти так, чтобы { $them } сам стал защищаться.
goal-first-move = { $them } уже сделал ход. Найди надёжный ответ: займи середину, а если она занята — угол.
goal-sending = В какую клетку пойдёшь, на малое поле с тем же номером попадёт { $them }. Выбери такое, где { $them } не соберёт три в ряд.
lesson-right = Правильно!
lesson-wrong = Не совсем. Твой ход был на { $cell }. { $punishment } А правильный ход — например, на { $right }.
lesson-run = Правильно подряд: { $run } из { $count }
lesson-star = { $count } подряд — ты получаешь звезду!
punishment-wins = Тогда { $them } ходит на { $reply } и выигрывает.
punishment-takes-board = Тогда { $them } ходит на { $reply } и выигрывает малое поле.
punishment-forks = Тогда { $them } ходит на { $reply } и получает два пути к победе.
punishment-blocks = Тогда { $them } ходит на { $reply } и закрывает твой ряд.
punishment-presses = Тогда { $them } ходит на { $reply } и потом сможет сделать вилку.
punishment-escapes = Тогда { $them } ходит на { $reply }, и выиграть уже может не получиться.
punishment-ends = На этом игра заканчивается.

puzzle = Задача дня { $day }
puzzle-goal = { $moves ->
    [1] Выиграй этим ходом!
    [one] Выиграй за { $moves } ход, как бы ни ходил { $them }.
    [many] Выиграй за { $moves } ходов, как бы ни ходил { $them }.
   *[other] Выиграй за { $moves } хода, как бы ни ходил { $them }.
}
puzzle-right = Хороший ход! { $them } отвечает ходом на { $reply }.
puzzle-slower = Молодец: ход на { $cell } тоже ведёт к победе! Но можно быстрее, поэтому я вернул ход. Попытка не потрачена.
puzzle-wrong = Ходом на { $cell } не выиграть. { $punishment }
puzzle-tries = { $count ->
    [one] Я вернул ход. У тебя осталась { $count } попытка.
    [many] Я вернул ход. У тебя осталось { $count } попыток.
   *[other] Я вернул ход. У тебя осталось { $count } попытки.
}
puzzle-solved = Задача решена! Молодец!
puzzle-streak = { $days ->
    [one] Твоя серия: { $days } день.
    [many] Твоя серия: { $days } дней подряд.
   *[other] Твоя серия: { $days } дня подряд.
}
puzzle-failed = Это была последняя попытка. Вот решение: { $solution }.
puzzle-tomorrow = Каждый день тебя ждёт новая задача!

## The coach, in Discord alone

exercise-stopped = Это задание уже закрыто. Хочешь другое?
next-level = Тебе пора на уровень выше!
share-solved = 🧩 { $player } решает задачу за { $day } с { $number }-й попытки из { $tries }! { $days ->
    [one] Серия: { $days } день.
    [many] Серия: { $days } дней подряд.
   *[other] Серия: { $days } дня подряд.
}
share-failed = 🧩 { $player }: задача за { $day } не поддалась, все попытки ({ $tries }) потрачены. А у тебя получится?
puzzle-posted = 🧩 **Задача дня { $day }** · { $variant }: выиграй за { $moves ->
    [one] { $moves } ход
    [many] { $moves } ходов
   *[other] { $moves } хода
}. Твоё поле видно только тебе.
puzzle-sharers = Вчера результатом поделились: { $names }

## Refusals

refused-no-such-cell = Такой клетки нет. Выбери число от 1 до { $cells }.
refused-no-such-cell-ultimate = Такой клетки нет. Введи две цифры: сначала поле, потом клетку, например 53.
refused-taken = Эта клетка занята. Выбери свободную.
refused-wrong-board = На этом поле сейчас ходить нельзя. Выбери из этих: { $boards }.
refused-only-against-computer = Подсказки и возврат хода есть только в игре с компьютером.
refused-nothing-to-undo = Твоих ходов ещё не было, так что возвращать нечего.
refused-no-help-in-exercise = В уроках и задачах нет подсказок и нельзя вернуть ход. Просто попробуй!
refused-already-answered = На это задание ответ уже есть. Нажми «Дальше» — будет новое.
refused-nothing-to-share = Сначала закончи задачу. Потом можно будет поделиться результатом.
refused-draw-needs-two-people = Предложить ничью можно, только когда играют два человека. Играй дальше или нажми **Сдаться**, чтобы выйти.
refused-draw-too-early = Предложить ничью можно, когда каждый из вас сделает ход.
refused-own-draw-offer = Эту ничью предлагаешь ты. Согласиться может только соперник.
refused-draw-offered-lately = Предлагать ничью можно только раз в { $moves ->
    [one] { $moves } твой ход
    [many] { $moves } твоих ходов
   *[other] { $moves } твоих хода
}. Пока играй дальше!
refused-draw-offer-lapsed = Предложение ничьей уже не действует: игра пошла дальше.
refused-not-your-turn = Сейчас не твой ход. Подожди, пока соперник сделает свой.
refused-not-your-game = Это не твоя игра. Начни свою!
refused-not-your-challenge = Этот вызов не для тебя. Создай свой!
refused-own-challenge = Это твой вызов. Подожди, пока его примут, или нажми «Отклонить», чтобы отменить его.
refused-already-accepted = Этот вызов уже принят. Создай другой!
refused-challenge-over = Этот вызов уже не действует. Создай новый!
refused-not-started = Твоя игра ещё не началась: сначала вызов должны принять.
refused-not-accepted = Игры у тебя пока нет, но тебя зовут сыграть! Нажми **Принять** здесь: { $link }
refused-outdated = Поле изменилось ещё до нажатия, поэтому ход не сделан. Посмотри на него снова.
refused-game-over = Эта игра окончена. Нажми «Реванш» или начни другую!
refused-not-over = Эта игра ещё идёт. Сначала доиграй её!
refused-opponent-gone = Этого игрока здесь больше нет. Найди другого!
refused-tournament-over = Этот турнир закончился или в нём идут последние игры. Но можно начать свою игру!
refused-tournament-started = Этот турнир уже начался.
refused-tournament-full = В этом турнире заняты все места: их всего { $limit }.
refused-too-few-players = Нужно хотя бы два игрока. Тот, кто создал турнир, не попадает в него сам собой: нажми **Участвовать**, чтобы тоже сыграть.
refused-already-in = Ты уже в турнире. Я позову тебя, когда следующее поле будет готово.
refused-not-in = Ты не участвуешь в этом турнире.
refused-withdrawn-too-often = Вернуться в турнир можно только два раза, и оба уже использованы. Твои очки остаются в силе.
refused-erased-lately = Твои данные недавно были стёрты, поэтому сутки в турниры вступать нельзя. Снова можно будет { $when }.
refused-in-other-tournament = Ты уже играешь в турнире в { $hall }. Сначала выйди из него.
refused-channel-has-tournament = В этом канале уже есть турнир: { $link }
    Отмени его или выбери другой канал.
refused-not-organiser = Для этого нужно право «Управлять событиями» или «Управлять сервером». Попроси того, у кого оно есть.
refused-cannot-host = Для турнира мне нужны здесь права **Просматривать канал** и **Отправлять сообщения**, а в ветке — **Отправлять сообщения в ветках**. Их может выдать администратор.
refused-no-match-here = Матч играют два человека, и только на сервере, куда меня добавили. Не указывай `games`, чтобы сыграть одну игру.
refused-bad-start = В `starts` укажи, через сколько начать (`20m`, `1h 30m`) или когда (`20:00`, `friday 8pm`, `2027-01-15 20:00 Europe/Berlin`). До начала должно быть от 5 секунд до 31 дня.
refused-no-zone = Для этого мне нужен часовой пояс. Допиши его в конце, например `fri 20:00 Europe/Berlin`, или попроси администратора выбрать `timezone` сервера в `/ttt-admin settings`.
refused-bad-length = В `length` укажи время от 5 секунд до 3 часов, например `30m` или `1h 15m`.
refused-bad-clock = В `clock` укажи время от 2 секунд до 10 минут, например `30s` или `2m`.
refused-bad-role = Я не могу выдавать эту роль победителям. { $why }
refused-bad-zone = Я не знаю такого часового пояса. Введи латиницей ближайший крупный город и выбери из списка или укажи название вроде `Europe/Berlin`.
refused-bad-results = Я не могу писать в { $channel }. Выдай мне там права **Просматривать канал** и **Отправлять сообщения** или выбери другой канал.
refused-notify-everyone = Всех подряд я звать не буду. Создай роль, которую смогут взять желающие, и выбери её.
refused-cannot-mention = Я не могу упомянуть роль { $role }. Включи в её настройках **Позволить всем @упоминать эту роль** или выдай мне право упоминать все роли.
refused-vetoed = Сейчас здесь нельзя в это сыграть.
refused-no-answer = Извини, Discord мне сейчас не ответил. Попробуй чуть позже.
refused-busy = У тебя уже есть игра или вызов в этом канале: { $link }
    Сначала доиграй или нажми там **Сдаться** или **Отклонить**.
refused-too-many-slow = У тебя уже три долгие игры в этом канале. Сначала закончи одну: { $link }
refused-channel-full = В канале нет мест: игр здесь может идти не больше { $limit } сразу. Подожди, пока одна закончится, или попробуй в другом канале.
refused-too-fast = Ого, сколько вызовов! Попробуй снова { $when }.
refused-unwanted = Два твоих последних вызова игроку { $player } не дошли до игры. Позвать снова можно { $when }.
refused-left-too-often = Уже два раза подряд ты принимаешь вызов и сразу выходишь из игры. Снова принять открытый вызов можно { $when }.
refused-challenges-off = { $player } сейчас не принимает вызовы. Можно найти игру с кем-нибудь другим.
refused-unknown-game = Не могу найти эту игру. Начни новую!
refused-store-failed = Извини, не получилось сохранить или прочитать данные. Попробуй чуть позже: из-за этого ты не проиграешь по времени.
refused-bug = Извини, у меня что-то пошло не так. Попробуй ещё раз.
refused-yourself = Себя вызвать нельзя. Чтобы сыграть вдвоём на одном экране, набери `/ttt together`.
refused-other-bot = Другие боты играть не могут. Позови человека или сыграй со мной!
refused-cannot-play-here = { $player } не может играть в этом канале. Выбери другой канал или другого соперника.
refused-cannot-play-now = { $player } сейчас не может играть на этом сервере. Выбери другого соперника.
refused-banned = Модераторы сервера запретили тебе играть здесь с другими людьми. С компьютером играть по-прежнему можно.
refused-no-audience = Здесь вызов не увидит никто, кроме тебя. Хочешь сыграть с компьютером?
refused-no-game = У тебя нет игры в этом канале. Хочешь сыграть?
refused-repost-too-soon = Это было только что. Повторить можно { $when }.
refused-too-much = Не так быстро! Передохни и попробуй снова { $when }.
refused-being-erased = Твои данные ещё стираются. Этот вызов можно будет принять после, а новый можно бросить уже сейчас.
refused-unreadable = Эта кнопка или команда больше не работает. Если твоё поле пропало, `/ttt board` покажет его заново.
refused-wrong-channel = В этом канале играть нельзя. Можно здесь: { $channels }
refused-wrong-role = Чтобы играть на этом сервере, нужна одна из этих ролей: { $roles }
refused-nothing-allowed = Здесь нельзя начать игру: выбранные для неё каналы или роли удалены. Администратор может выбрать другие через `/ttt-admin settings`.
refused-would-be-private = Здесь Discord показал бы новое поле только тебе, поэтому игра остаётся на поле, которое видят все.
refused-not-shown = Discord не дал мне показать это здесь. Сделанный ход всё равно засчитан. Если ветка в архиве, напиши в неё сообщение, а потом попробуй `/ttt board`.
refused-not-admin = Для этого нужно право «Управлять сервером». Попроси кого-нибудь из администраторов.
refused-not-moderator = Для этого нужно право «Управлять сервером» или «Отправлять участников подумать о своём поведении». Попроси кого-нибудь из администраторов.
refused-only-in-server = Это работает только на сервере, куда меня добавили.
refused-private-records = Вне сервера можно смотреть только свои игры.
refused-bad-emoji = Такой знак не подойдёт. Выбери один обычный эмодзи или эмодзи этого сервера, но не из тех, что нужны самому полю, вроде цифр.
refused-same-marks = Для двух знаков нужны разные эмодзи, и нельзя брать те, которыми на поле отмечена другая сторона.

## Records

tally = { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
    [many] { $wins } побед
   *[other] { $wins } победы
}, { $draws ->
    [one] { $draws } ничья
    [few] { $draws } ничьи
    [many] { $draws } ничьих
   *[other] { $draws } ничьей
}, { $losses ->
    [one] { $losses } поражение
    [few] { $losses } поражения
    [many] { $losses } поражений
   *[other] { $losses } поражения
}
record-people = С людьми: { $tally }
record-streaks = Побед подряд: сейчас { $now }, рекорд — { $best }
record-computer = С компьютером ({ $level }): { $tally }
record-computer-helped = С компьютером ({ $level }), с помощью: { $tally }
past-won = Победа
past-won-by-resignation = Победа (соперник сдался)
past-won-on-time = Победа по времени
past-lost = Поражение
past-resigned = Поражение (игра сдана)
past-lost-on-time = Поражение по времени
past-draw = Ничья
past-called-off = Отменена
past-helped = с помощью

no-games = { $player }: игр пока нет.
profile = **Профиль:** { $player }
profile-rating = Рейтинг ({ $variant }): { $standing }
tournaments-won = 🏆 Побед в турнирах: { $count }
chart-ratings = Рейтинг от игры к игре
head-to-head = Личные встречи, соперник — { $rival }: { $tally }
standing = **{ $rating }** после { $games ->
    [one] { $games } игры
    [few] { $games } игр
    [many] { $games } игр
   *[other] { $games } игры
}
standing-provisional = { standing } (предварительно)
history = **Игры:** { $player } · страница { $page }
leaderboard = 🏆 **Таблица лидеров: { $variant }** · страница { $page }
leaderboard-empty = Здесь пока никого нет. Займи первое место!
provisional = Чтобы попасть в таблицу, нужны рейтинговые игры с разными соперниками (не меньше { $rivals }), и одна из них — за { $days ->
    [one] последний { $days } день
    [many] последние { $days } дней
   *[other] последние { $days } дня
}.
own-place = { $player }, твоё место: **{ $place }**, рейтинг: { $standing }.
own-place-provisional = { $player }, твой рейтинг: { $standing }.
own-place-unlisted = Тебя нет в этой таблице. Если это твой выбор, его можно изменить: `/ttt preferences`.
own-place-none = Хочешь в таблицу? Сыграй с кем-нибудь!

preferences = **Твои настройки**
preference-challenges = тебя можно вызвать на игру
preference-challenges-off = тебя нельзя вызвать на игру
preference-listed = тебя видно в таблицах лидеров
preference-listed-off = тебя не видно в таблицах лидеров
preference-reminders = напоминание, когда время на исходе
preference-reminders-off = без напоминания, когда время на исходе
preference-sounds = мелодия в конце игры
preference-sounds-off = мелодия в конце игры у тебя не включена
preference-words = поле описано словами, для программы чтения с экрана
preference-words-off = поле нарисовано с помощью эмодзи
preferences-how = Нумерацию можно изменить параметром `layout` в `/ttt preferences`.
confirm-forget =
    Ты сдашься во всех своих играх, выйдешь из турниров и лишишься ролей, которые я тебе выдал, а твоё имя, результаты, рейтинги, звёзды, серии и настройки сотрутся на всех серверах. Вернуть их будет нельзя.

    Что останется: уже опубликованные сообщения, выгруженные файлы, отправленные результаты и отметка сервера, который убрал тебя из своих таблиц или запретил тебе играть. У соперников сохранятся их результаты, но без твоего имени.

    Следующие 24 часа твои игры будут без рейтинга, а в турниры вступать будет нельзя.
forget-under-way = Твои данные стираются. Это займёт время и завершится само, даже если меня перезапустят. Всё, что ты сыграешь с этой минуты, сохранится.
forgotten = Готово: твои данные стёрты. Возвращайся, когда захочешь!

## For a server's admins

admin-settings = **Настройки этого сервера**
admin-pick = Выбери, что изменить
admin-pick-mark = Выбери эмодзи для { $mark }
all-channels = Все каналы
all-roles = Все
all-deleted = Нет: все выбранные удалены
usual-time = { $time } (по умолчанию)
usual-language = Язык сервера
no-zone = Не выбран
topic-channels = Каналы
topic-roles = Роли
topic-variant = Вид игры
topic-private = Личные ответы по умолчанию
topic-controls = Управление
topic-layout = Нумерация
topic-challenge-time = Время на ответ
topic-move-time = Время на ход
topic-games = Игр на канал
topic-language = Язык
topic-marks = Знаки
topic-sounds = Звуки
topic-results = Канал результатов
topic-game-lines = Итоги игр
topic-champion = Роль чемпиона
topic-timezone = Часовой пояс
topic-notify = Кого звать
about-results = В этот канал приходят итоги каждой игры, матча и турнира, тройка лучших за месяц и задача дня. Ничего не выбирай, чтобы отключить.
about-game-lines = Присылать ли в канал результатов итог каждой игры и матча. Итоги турниров, месяца и задача дня приходят всегда.
about-champion = Эта роль каждый месяц переходит к новому чемпиону. Она не должна давать никаких прав. Ничего не выбирай, чтобы отключить.
about-timezone = По этому поясу задаётся время новых турниров и повторяются еженедельные. Любой другой пояс можно задать параметром `timezone` команды `/ttt-admin settings`.
about-notify = Эту роль я упоминаю за десять минут до начала турнира, а ещё когда кто-то ищет игру, но не чаще раза в 15 минут. Ничего не выбирай, чтобы отключить.
about-channels = Игры можно начинать в этих каналах и их ветках. Ничего не выбирай, чтобы разрешить все.
about-roles = Играть могут участники с любой из этих ролей. Ничего не выбирай, чтобы разрешить всем.
about-variant = В какие крестики-нолики играют, если игроки не выберут другие.
about-private = Показывать ли игры с компьютером, профили и таблицы лидеров только тому, кто их открыл. В `/ttt solo` это всё равно можно выбрать параметром `private`.
about-controls = Как ходят игроки, если не выберут иначе. Реакции работают в классике и поддавках.
about-layout = Как пронумеровано поле 3×3, если игроки не выберут иначе.
about-challenge-time = Сколько времени даётся, чтобы принять новый вызов на быструю игру. На долгую даются сутки.
about-move-time = Сколько времени даётся на ход в новой быстрой игре.
about-games = Сколько быстрых игр и вызовов может быть в канале одновременно.
about-language = Язык общих сообщений. Личные ответы каждый игрок получает на своём языке.
about-marks = Любой другой эмодзи можно задать параметрами `x` и `o` команды `/ttt-admin settings`. В «Суперполе» эмодзи этого сервера не показываются.
about-sounds = Может ли в конце игры звучать короткая мелодия, если у кого-то из игроков включены звуки.
admin-ended = { $count ->
    [0] { $player } сейчас не играет на этом сервере.
   *[other] Игры участника { $player } отменены без результата. Всего: { $count }.
}
admin-unlisted = { $player } больше не показывается в таблицах лидеров этого сервера. Вернуть можно той же командой.
admin-posted = Закрепи главное меню, чтобы все могли его найти. Его кнопки работают всегда.
admin-listed = { $player } снова в таблицах лидеров этого сервера, если только это не отключено в личных настройках.
admin-banned = { $player } больше не может играть с другими людьми на этом сервере и выбывает из его таблиц лидеров и турниров.
admin-ban-lifted = { $player } снова может играть с другими на этом сервере.
admin-exported = Вот результаты этого сервера, от новых к старым. Игр: { $count }.
admin-exported-newest = Все результаты не помещаются в файл, поэтому в нём только самые новые. Игр: { $count }.
admin-export-needs-files = Для этого мне нужно право **Прикреплять файлы** в этом канале.
admin-check-fine = ✅ В этом канале у меня есть все нужные права.
admin-check-language = У этого сервера нет своего языка, поэтому общие сообщения пишутся по-английски, если только все игроки за доской не пользуются одним и тем же другим языком. Выбрать язык можно в `/ttt-admin settings`.
admin-check-month-post = Не удалось опубликовать тройку лучших за прошлый месяц в канале результатов. Проверь, что я вижу этот канал и могу в нём писать. Я пробую снова каждый час до конца этого месяца.
admin-check-month-role = Не удалось выдать роль чемпиона победителю прошлого месяца. Она должна быть только значком и стоять ниже моей роли. Я пробую снова каждый час до конца этого месяца.
admin-check-missing = В этом канале мне не хватает прав. Выдай их моей роли в настройках канала:
permission-view = **Просматривать канал** — чтобы видеть реакции и позже обновлять поле
permission-send = **Отправлять сообщения** — для напоминаний и долгих игр
permission-threads = **Отправлять сообщения в ветках** — для напоминаний и долгих игр в ветках
permission-tables = **Создавать публичные ветки** — чтобы у каждой пары в турнире был свой стол
permission-roles = **Управлять ролями** (в настройках сервера) — чтобы выдавать роль чемпиона и призы; моя роль должна стоять выше них
permission-reactions = **Добавлять реакции** — чтобы ставить цифры под полем в игре реакциями
permission-history = **Читать историю сообщений** — без этого Discord не даёт добавлять реакции
permission-files = **Прикреплять файлы** — для графиков рейтинга, мелодий и выгрузки результатов
permission-connect = **Подключаться** — без этого я не могу писать в чат голосового канала
permission-private-thread = Доступ к этой приватной ветке: упомяни меня здесь, чтобы добавить
confirm-role = Некоторые каналы этого сервера могут быть от меня скрыты, поэтому я не могу проверить, не открывает ли их роль { $role }. Её получит победитель. Выбирай её, только если точно знаешь, что ни один канал не даёт ей прав.
confirm-reset = Все результаты, рейтинги и законченные игры на этом сервере сотрутся, а турниры будут отменены. Настройки и остальные текущие игры останутся. Вернуть ничего будет нельзя.
admin-reset-done = Готово: результаты этого сервера стёрты.
admin-reset-under-way = Результаты стираются. Это завершится само, даже если меня перезапустят.

## Command descriptions

command-ttt = Сыграть в крестики-нолики
command-play = Позвать в игру кого-то из друзей или любого желающего
command-solo = Сыграть с компьютером
command-together = Сыграть вдвоём на одном экране, с одного аккаунта
command-tournament = Устроить в этом канале турнир: арену или на вылет
command-learn = Научиться хорошо играть на коротких уроках
command-puzzle = Решить задачу дня
command-move = Сделать ход по номеру клетки
command-resign = Выйти из игры или отменить свой вызов
command-draw = Предложить ничью или согласиться на неё
command-games = Посмотреть, какие у тебя здесь игры и вызовы
command-board = Показать твою игру заново в конце канала
command-hint = Получить подсказку в игре с компьютером
command-undo = Вернуть свой последний ход в игре с компьютером
command-profile = Посмотреть результаты и рейтинги игрока
command-history = Посмотреть и разобрать прошлые игры
command-leaderboard = Посмотреть лучших игроков этого сервера
command-preferences = Посмотреть и изменить свои настройки
command-forget-me = Стереть всё, что бот о тебе знает
command-help = Открыть главное меню с кнопками для всего
command-ttt-admin = Управлять крестиками-ноликами на этом сервере
command-settings = Посмотреть и изменить настройки этого сервера
command-post = Отправить сюда главное меню для всех, чтобы закрепить его
command-end = Отменить игру участника
command-check = Проверить права бота в этом канале
command-unlist = Убрать игрока из таблиц лидеров или вернуть в них
command-ban = Запретить игроку играть здесь с другими людьми или снять запрет
command-export = Скачать результаты этого сервера файлом для электронных таблиц
command-reset = Стереть результаты этого сервера
option-opponent = Кого позвать. Не указывай, чтобы найти игру с любым желающим
option-player = Чьи игры показать. Если не указать — твои
option-whose-game = Игрок, чью игру нужно отменить
option-mark = Твой знак. Если не указать, X достанется тому, кто начинает
option-first = Кто начинает
option-first-unrated = Кто начинает. Если выбрать, игра будет без рейтинга
option-controls = Ходить кнопками или реакциями с цифрами
option-layout = Нумерация клеток: phone — сверху 1 2 3, numpad — сверху 7 8 9
option-variant = Вид игры
option-pace = live — быстрая игра, на ход минуты; slow — долгая, на ход сутки
option-games = Сыграть матч: наибольшее число игр в нём
option-format = На арене все играют до конца. В турнире на вылет дальше проходят победители
option-starts = Когда начать, например 20m, 20:00 или fri 20:00. Если не указать — через 10 минут
option-length = Сколько длится арена, например 45m. Если не указать — 30 минут
option-clock = Время на ход, например 30s. Если не указать — 1 минута
option-weekly = Повторять ли турнир каждую неделю
option-prize = Роль для победителя
option-period = Рейтинг или очки за этот либо прошлый месяц
option-results = Канал для результатов
option-champion = Роль для чемпиона месяца
option-timezone = Часовой пояс для турниров. Введи латиницей ближайший крупный город
option-notify = Роль, которую нужно упомянуть, когда кто-то ищет игру, и перед турниром
option-whom-to-unlist = Игрок, которого нужно убрать или вернуть
option-whom-to-ban = Игрок, которому нужно запретить или снова разрешить играть
option-private = Показывать ли игру только тебе
option-level = Насколько хорошо играет компьютер
option-cell = Номер клетки. Если в «Суперполе» можно выбрать поле, сначала укажи его, например 53
option-challenges = Можно ли вызывать тебя на игру
option-listed = Показывать ли тебя в таблицах лидеров
option-reminders = Напоминать ли тебе, когда время на исходе
option-sounds = Включать ли мелодию в конце твоих игр
option-words = Описывать ли поле словами, для программы чтения с экрана
option-x = Эмодзи для X
option-o = Эмодзи для O

## The terminal

terminal-welcome = Добро пожаловать в крестики-нолики! { $variant }: { $rules }
terminal-name = Игрок { $number }, как тебя зовут?
terminal-name-empty = Пожалуйста, введи имя.
terminal-name-long = Это имя слишком длинное. Можно не больше { $limit ->
    [one] { $limit } буквы
    [few] { $limit } букв
    [many] { $limit } букв
   *[other] { $limit } буквы
}.
terminal-name-taken = Так зовут первого игрока. Пожалуйста, выбери другое имя.
terminal-welcome-back = С возвращением, { $name }! Твои результаты: { $tally }.
terminal-mark = { $name }, за кого будешь играть: X или O?
terminal-x-or-o = Пожалуйста, введи X или O.
terminal-starts = { $name } начинает и играет за { $mark }.
terminal-ready = Начинаем? (да/нет)
terminal-again = Сыграем ещё? (да/нет)
terminal-yes-or-no = Пожалуйста, введи «да» или «нет».
terminal-unreadable = Не получилось это прочитать. Пожалуйста, введи короткий ответ.
terminal-help-words = Введи «подсказка», если нужна помощь, или «назад», чтобы вернуть ход.
terminal-help = Введи номер клетки, чтобы сделать ход, или «выход», чтобы закончить.
terminal-help-ultimate = Введи сначала поле, потом клетку, например 53. Если ходить можно только на одном поле, хватит номера клетки.
terminal-puzzle-turn = Твой ход:
terminal-turn = { $name } ({ $mark }), выбери клетку:
terminal-plays = { $name } ходит на { $cell }.
terminal-fading = Знак в ( ) тает: он исчезнет со следующим ходом этого игрока.
terminal-congratulations = Поздравляю, { $name }, победа твоя!
terminal-computer-wins = На этот раз победил компьютер. В следующий раз у тебя получится!
terminal-draw = Ничья! Отличная игра.
terminal-thanks = Спасибо за игру!
terminal-unrecorded = В этот раз результаты не сохранятся, но играть можно ({ $reason }).
terminal-no-scores = Игр пока нет. Сыграй первую: tictactoe play
terminal-unknown-name = { $name }: игр пока нет. Список всех игроков: tictactoe scores
terminal-last-games = Последние игры:

words-yes = y yes yeah yep ok okay sure ready д да ага угу ок окей давай конечно хорошо готов готова
words-no = n no nope н нет не неа
words-x = x х икс крестик крестики
words-o = o 0 о ноль нолик нолики
words-hint = hint подсказка подскажи
words-undo = undo назад вернуть отмена отменить
words-quit = quit q exit выход выйти стоп хватит
words-help = help ? помощь справка помоги

## The full-screen game

screen-title = Крестики-нолики
screen-needs-terminal = для игры на весь экран нужен терминал. В конвейере или с программой чтения с экрана запускай: tictactoe play
screen-too-small = Окно слишком маленькое. Растяни его хотя бы до { $columns } на { $rows } или нажми q, чтобы выйти.
menu-two-players = Игра вдвоём
menu-computer = Игра с компьютером
menu-puzzle = Задача дня
menu-scores = Результаты
menu-start = Начать
menu-player = Игрок { $number }
menu-name = Имя игрока { $number }
menu-game = Вид игры
menu-level = Уровень
menu-mark = Знак игрока 1
menu-numbers = Нумерация
screen-no-scores = Игр пока нет. Начни первую из меню!
screen-turn = { $name } ({ $mark }), твой ход.
screen-thinking = Компьютер думает...
screen-typed = Клетка: { $digits }_
screen-next-level = Тебе пора на уровень выше! Нажми n.
keys-menu = ↑/↓ выбрать   Enter открыть   q выход
keys-setup = ↑/↓ выбрать   ←/→ изменить   Enter дальше   Esc назад   q выход
keys-name = Введи имя   Enter готово   Esc отмена
keys-back = ↑/↓ листать   Esc назад   q выход
keys-play = Стрелки+Enter, номер или клик: ход   s звук   Esc меню   q выход
keys-play-helped = Стрелки+Enter/номер/клик  h подсказка  u вернуть ход  s звук  Esc меню  q выход
keys-over = Enter сыграть ещё   r разбор   Esc меню   q выход
keys-next = Enter дальше   Esc меню   q выход
keys-review = ←/→ шаг  Enter важный ход  t ещё раз  o другая сторона  Esc назад  q выход
