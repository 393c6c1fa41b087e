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
computer = Компьютер ({ $level })
former-player = бывший игрок
whoever-accepts = тот, кто примет вызов
cell-on-board = { $number } (поле { $board }, клетка { $cell })

level-easy = лёгкий
level-medium = средний
level-hard = сложный
level-perfect = идеальный
controls-buttons = Кнопки
controls-reactions = Реакции
layout-phone = телефон (1 2 3 сверху)
layout-numpad = калькулятор (7 8 9 сверху)

variant-classic = Классика
variant-misere = Поддавки
variant-vanishing = Исчезающие
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Суперполе
rules-classic = Собери три в ряд и победишь.
rules-misere = Соберёшь три в ряд — проиграешь!
rules-vanishing = Собери три в ряд, но помни: твой четвёртый знак стирает твой самый старый.
rules-4x4 = Собери четыре в ряд и победишь.
rules-5x5 = Собери четыре в ряд и победишь.
rules-ultimate = Выиграй три малых поля в ряд. Твоя клетка отправляет соперника на поле с тем же номером.

## Buttons

button-accept = Принять
button-decline = Отклонить
button-resign = Сдаться
button-yes-resign = Да, сдаюсь
button-rematch = Реванш
button-review = Разбор
button-hint = Подсказка
button-undo = Вернуть ход
button-board = Поле { $board }
button-other-board = Другое поле
button-solo = С компьютером
button-start = Начало
button-previous = Назад
button-next = Дальше
button-end = Конец
button-key-move = Главный ход
button-forget = Удалить данные
button-reset = Стереть результаты

## Challenges

challenge = { $guest }, { $host } зовёт тебя сыграть в крестики-нолики!
challenge-open = { $host } хочет сыграть в крестики-нолики. Кто в игре?
challenge-rematch = { $guest }, { $host } предлагает реванш!
challenge-expires = Вызов истекает { $when }.
challenges-met = Вы выбрали одну и ту же игру, так что начинаем! { $link }
terms-first-random = Первый ход: по жребию
terms-first = Первый ход: { $player }
terms-mark = { $player } играет за { $mark }
terms-time = Время на ход: { $time }
terms-reactions = Ходим реакциями с цифрами
terms-numpad = Номера как на калькуляторе: 7 8 9 сверху
note-no-reactions-in-variant = Реакции работают только в классике и поддавках, поэтому играем кнопками.
note-no-reactions-here = Здесь я не вижу реакций, поэтому играем кнопками.
note-reactions-failed = Играем кнопками: здесь я не могу ставить реакции. Нужны права «Добавлять реакции» и «Читать историю сообщений».
note-no-slow-pace-here = Для долгих игр меня нужно добавить на сервер, поэтому эта будет быстрой.

## The board

players-together = { $player } играет вдвоём с кем-то рядом: ходите по очереди за { $x } и { $o }.
score = Счёт: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , { $draws } ничья
    [few] , { $draws } ничьи
    [many] , { $draws } ничьих
   *[other] , { $draws } ничьей
}
last-move = Последний ход: { $mark } на { $cell }.
boards-won = { $fill } Поля, выигранные { $mark }: { $boards }
fading = { $face } на клетке { $cell } — это тающий { $mark }: он исчезнет со следующим ходом этого игрока.
play-on-board = Ходи на поле { $board }.
choose-board = Свободный ход: выбери поле, а потом клетку.
how-to-react = Чтобы сделать ход, поставь реакцию с номером клетки.
deadline = Время истекает { $when }.
turn = **Твой ход:** { $player } { $mark }
turn-computer = Думает: { $player } { $mark }
board-moved = Игра переехала в новое сообщение: { $link }
posted-below = Готово! Смотри чуть ниже.

start = 🎲 { $starter } начинает и играет за { $mark }, соперник — { $other }. Весёлой игры! { $link }
reminder = ⏰ { $player }, твой ход! Время истекает { $when }. { $link }
tune = 🎵 Отличная игра!

## Endings

line = { $mark } собирает ряд: { $cells }.
line-of-boards = { $mark } собирает ряд из полей: { $cells }.
congratulations = 🎉 **Поздравляю**, { $player }, победа твоя!
computer-wins = На этот раз победил компьютер. Нажми «Разбор» и узнай, как его можно было остановить!
draw = 🤝 **Ничья!** Вы молодцы!
resigned = { $player } сдаётся.
timed-out = { $player } не успевает сделать ход: время вышло.
called-off-declined = { $host } зовёт сыграть, но { $guest } отказывается. Может, в другой раз!
called-off-withdrawn = { $host } отменяет вызов.
called-off-expired = { $host }, время твоего вызова истекло. Создай новый: `/ttt play`.
called-off-left = Игра отменена без результата: кто-то вышел раньше, чем каждый сделал ход.
called-off-no-move = Игра отменена без результата: время вышло раньше, чем каждый сделал ход.
called-off-idle = Игра отменена без результата: целые сутки никто не ходил.
called-off-replaced = Игра отменена без результата, чтобы освободить место для новой.
called-off-admin = Игра отменена администратором, без результата.
called-off-unreachable = Игра отменена без результата: мне не удалось показать её здесь.
ratings = Рейтинг: { $host } · { $guest }
unrated-outside-server = Без рейтинга: он ведётся только на серверах, куда меня добавили.
unrated-starter-chosen = Без рейтинга: первый ход был выбран не по жребию.
unrated-daily-limit = Без рейтинга: сегодня вы уже сыграли друг с другом { $limit ->
    [one] { $limit } рейтинговую игру
    [few] { $limit } рейтинговые игры
    [many] { $limit } рейтинговых игр
   *[other] { $limit } рейтинговой игры
}, а это предел на день.
unrated-computer = Без рейтинга: это была игра с компьютером.
unrated-helped = Без рейтинга: это была игра с компьютером, она записана с пометкой «с помощью».
unrated-together = Без рейтинга и записи: игра шла с одного аккаунта.

## Private answers

confirm-resign = Сдаться? Это засчитается как поражение.
confirm-call-off = Выйти из игры? Она только началась, поэтому отменится без результата.
which-game = Какую из своих игр ты имеешь в виду?
done-move = Твой ход сделан: { $cell }. { $link }
done-undo = Твой ход отменён. { $link }
done-resign = Ты сдаёшься. Удачи в следующий раз!
done-call-off = Игра отменена без результата.

## Hints

hint = Попробуй клетку { $cell }. { $reason }
reason-wins = Это победный ход!
reason-takes-board = Так ты выиграешь это малое поле.
reason-leads-to-win = Этот ход ведёт к победе, если и дальше играть хорошо.
reason-safe = Это надёжный ход: играй дальше без ошибок, и не проиграешь.

## Review

review-start = Поле перед первым ходом.
review-empty = В этой игре не было ходов.

## Refusals

refused-no-such-cell = Такой клетки нет. Выбери число от 1 до { $cells }.
refused-no-such-cell-ultimate = Такой клетки нет. Введи две цифры: сначала поле, потом клетку, например 53.
refused-taken = Эта клетка занята. Выбери свободную.
refused-wrong-board = На этом поле сейчас ходить нельзя. Выбери из этих: { $boards }.
refused-only-against-computer = Подсказки и возврат хода есть только в игре с компьютером.
refused-nothing-to-undo = Твоих ходов ещё не было, так что возвращать нечего.
refused-not-your-turn = Сейчас не твой ход. Подожди, пока сходит соперник.
refused-not-your-game = Это не твоя игра. Начни свою: `/ttt play`!
refused-not-your-challenge = Этот вызов не для тебя. Создай свой: `/ttt play`!
refused-own-challenge = Это твой вызов. Подожди, пока его примут, или нажми «Отклонить», чтобы отменить его.
refused-already-accepted = Этот вызов уже принят. Создай другой: `/ttt play`!
refused-challenge-over = Этот вызов уже не действует. Создай новый: `/ttt play`!
refused-not-started = Твоя игра ещё не началась: сначала вызов должны принять.
refused-outdated = Поле изменилось ещё до нажатия, поэтому ход не сделан. Посмотри на него снова.
refused-game-over = Эта игра окончена. Нажми «Реванш» или начни другую: `/ttt play`!
refused-not-over = Эта игра ещё идёт. Сначала доиграй её!
refused-opponent-gone = Этого игрока здесь больше нет. Найди другого: `/ttt play`!
refused-busy = У тебя уже есть игра или вызов в этом канале: { $link }
    Сначала доиграй или выйди с помощью `/ttt resign`.
refused-too-many-slow = У тебя уже три долгие игры в этом канале. Сначала закончи одну: { $link }
refused-channel-full = В канале нет мест. Предел одновременных игр: { $limit }. Подожди, пока одна закончится, или попробуй в другом канале.
refused-too-fast = Ого, сколько вызовов! Попробуй снова { $when }.
refused-unwanted = { $player } не принимает твой вызов уже второй раз подряд. Позвать снова можно { $when }.
refused-challenges-off = { $player } сейчас не принимает вызовы. Попробуй `/ttt play` без соперника: тогда присоединиться сможет любой.
refused-unknown-game = Я больше не могу найти эту игру. Начни новую: `/ttt play`!
refused-store-failed = Извини, не получилось сохранить или прочитать данные. Попробуй чуть позже: из-за этого ты не проиграешь по времени.
refused-bug = Извини, у меня что-то пошло не так. Попробуй ещё раз.
refused-yourself = Себя вызвать нельзя. Попробуй `/ttt solo` или `/ttt together`, чтобы сыграть вдвоём на одном экране.
refused-other-bot = Другие боты играть не могут. Позови человека или сыграй со мной: `/ttt solo`!
refused-cannot-play-here = { $player } не может играть в этом канале. Выбери другой канал или другого соперника.
refused-no-audience = Здесь вызов от меня больше никто не увидит. Хочешь сыграть с компьютером?
refused-no-game = У тебя нет игры в этом канале. Начни её: `/ttt play` или `/ttt solo`!
refused-repost-too-soon = Это уже сделано только что. Попробуй снова { $when }.
refused-too-much = Слишком много сразу! Передохни и попробуй снова { $when }.
refused-unreadable = Я больше не знаю такой кнопки или команды. `/ttt board` покажет твою игру заново, а `/ttt help` — список команд.
refused-wrong-channel = В этом канале играть нельзя. Можно здесь: { $channels }
refused-wrong-role = Чтобы играть на этом сервере, нужна одна из этих ролей: { $roles }
refused-nothing-allowed = Здесь нельзя начать игру: выбранные для неё каналы или роли удалены. Администратор может выбрать другие через `/ttt-admin settings`.
refused-would-be-private = Здесь Discord показал бы новое поле только тебе, поэтому игра остаётся на поле, которое видят все.
refused-not-shown = Discord не дал мне показать это здесь. Сделанный ход всё равно засчитан. Если ветка в архиве, напиши в неё сообщение, а потом попробуй `/ttt board`.
refused-not-admin = Для этого нужно право «Управлять сервером». Попроси кого-нибудь из администраторов.
refused-only-in-server = Это работает только на сервере, куда меня добавили.
refused-private-records = Вне сервера можно смотреть только свои игры.
refused-bad-emoji = Такой знак не подойдёт. Выбери один обычный эмодзи или эмодзи этого сервера, но не из тех, что нужны самому полю, вроде цифр.
refused-same-marks = Для двух знаков нужны разные эмодзи.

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

no-games = { $player }: игр пока нет. Сыграй первую: `/ttt play` или `/ttt solo`!
profile = **Профиль:** { $player }
profile-rating = Рейтинг ({ $variant }): { $standing }
head-to-head = Личные встречи, соперник — { $rival }: { $tally }
standing = **{ $rating }** за { $games ->
    [one] { $games } игру
    [few] { $games } игры
    [many] { $games } игр
   *[other] { $games } игры
}
standing-provisional = { standing } (предварительно)
history = **Игры:** { $player } · страница { $page }
leaderboard = 🏆 **Таблица лидеров: { $variant }** · страница { $page }
leaderboard-empty = Здесь пока никого нет. Займи первое место: `/ttt play`!
provisional = Чтобы получить место, нужны рейтинговые игры с разными соперниками (не меньше { $rivals }), и одна из них — за последние { $days } дн.
own-place = { $player }, твоё место: **{ $place }**, рейтинг: { $standing }.
own-place-provisional = { $player }, твой рейтинг: { $standing }.
own-place-unlisted = По твоему выбору тебя нет в таблице. Это можно изменить: `/ttt preferences`.
own-place-none = Хочешь в таблицу? Сыграй: `/ttt play`!

preferences = **Твои настройки**
preference-challenges = тебя можно вызвать на игру
preference-listed = тебя видно в таблицах лидеров
preference-reminders = напоминание, когда время на исходе
preference-sounds = мелодия в конце игры
preferences-how = Изменить можно так: `/ttt preferences` `sounds:True`
confirm-forget = Ты сдашься во всех своих играх, а твои результаты, рейтинги и настройки сотрутся на всех серверах. Вернуть их будет нельзя.
forgotten = Готово: твои данные стёрты. Возвращайся, когда захочешь!

help =
    {"**"}Крестики-нолики**
    По очереди ставьте свой знак в свободную клетку. Кто раньше соберёт три в ряд — по горизонтали, вертикали или диагонали, — побеждает!

    {"**"}Играть**
    `/ttt play` — позвать кого-то из друзей или любого желающего
    `/ttt solo` — игра с компьютером, в ней есть `/ttt hint` и `/ttt undo`
    `/ttt together` — вдвоём на одном телефоне
    `/ttt move` — ход по номеру клетки, если удобнее печатать, чем нажимать
    `/ttt board` — перенести твоё поле в конец канала
    `/ttt resign` — выйти из игры

    {"**"}Результаты и настройки**
    `/ttt profile`, `/ttt history` и `/ttt leaderboard`
    `/ttt preferences` и `/ttt forget-me`

    {"**"}Другие виды игры** — с параметром `variant`

## For a server's admins

admin-settings = **Настройки этого сервера**
admin-pick = Выбери, что изменить
admin-pick-mark = Выбери эмодзи для { $mark }
all-channels = Все каналы
all-roles = Все
all-deleted = Нет: все выбранные удалены
usual-time = { $time } (по умолчанию)
usual-language = Язык сервера
topic-channels = Каналы
topic-roles = Роли
topic-controls = Управление
topic-layout = Нумерация
topic-challenge-time = Время на ответ
topic-move-time = Время на ход
topic-games = Игр на канал
topic-language = Язык
topic-marks = Знаки
topic-sounds = Звуки
about-channels = Игры можно начинать в этих каналах и их ветках. Ничего не выбирай, чтобы разрешить все.
about-roles = Играть могут участники с любой из этих ролей. Ничего не выбирай, чтобы разрешить всем.
about-controls = Как ходят игроки, если не выберут иначе. Реакции работают в классике и поддавках.
about-layout = Как пронумеровано поле 3×3, если игроки не выберут иначе.
about-challenge-time = Сколько новый вызов ждёт, пока его примут.
about-move-time = Сколько времени даётся на ход в новой быстрой игре.
about-games = Сколько быстрых игр и вызовов может быть в канале одновременно.
about-language = Язык общих сообщений. Личные ответы каждый игрок получает на своём языке.
about-marks = Любой другой эмодзи можно задать параметрами `x` и `o` команды `/ttt-admin settings`. В «Суперполе» эмодзи этого сервера не показываются.
about-sounds = Может ли в конце игры звучать короткая мелодия, если у кого-то из игроков включены звуки.
admin-ended = { $count ->
    [0] { $player } сейчас не играет на этом сервере.
   *[other] Отменено без результата игр, в которых участвует { $player }: { $count }.
}
admin-check-fine = ✅ В этом канале у меня есть все нужные права.
admin-check-missing = В этом канале мне не хватает прав. Выдай их моей роли в настройках канала:
permission-view = **Просматривать канал** — чтобы видеть реакции и позже обновлять поле
permission-send = **Отправлять сообщения** — для напоминаний и долгих игр
permission-threads = **Отправлять сообщения в ветках** — для напоминаний и долгих игр в ветках
permission-reactions = **Добавлять реакции** — чтобы ставить цифры под полем в игре реакциями
permission-history = **Читать историю сообщений** — без этого Discord не даёт добавлять реакции
permission-files = **Прикреплять файлы** — для графиков рейтинга и мелодий
permission-connect = **Подключаться** — без этого я не могу писать в чат голосового канала
permission-private-thread = Место в этой приватной ветке: упомяни меня здесь, чтобы добавить
confirm-reset = Все результаты, рейтинги и законченные игры на этом сервере сотрутся. Настройки и текущие игры останутся. Отменить это будет нельзя.
admin-reset-done = Готово: результаты этого сервера стёрты.

## Command descriptions

command-ttt = Сыграть в крестики-нолики
command-play = Позвать в игру кого-то из друзей или любого желающего
command-solo = Сыграть с компьютером
command-together = Сыграть с кем-то рядом, с одного аккаунта
command-move = Сделать ход по номеру клетки
command-resign = Выйти из игры или отменить свой вызов
command-board = Показать твою игру заново в конце канала
command-hint = Получить подсказку в игре с компьютером
command-undo = Вернуть свой последний ход в игре с компьютером
command-profile = Посмотреть результаты и рейтинги игрока
command-history = Посмотреть и разобрать прошлые игры
command-leaderboard = Посмотреть лучших игроков этого сервера
command-preferences = Посмотреть и изменить свои настройки
command-forget-me = Стереть всё, что бот о тебе знает
command-help = Узнать правила и команды
command-ttt-admin = Управлять крестиками-ноликами на этом сервере
command-settings = Посмотреть и изменить настройки этого сервера
command-end = Отменить игру участника
command-check = Проверить права бота в этом канале
command-reset = Стереть результаты этого сервера
option-opponent = Кого позвать. Если не указать, принять вызов сможет любой
option-player = Чьи игры показать. Если не указать — твои
option-whose-game = Игрок, чью игру нужно отменить
option-mark = Твой знак. Если не указать, X достанется тому, кто начинает
option-first = Кто начинает
option-controls = Ходить кнопками или реакциями с цифрами
option-layout = Нумерация клеток: phone — сверху 1 2 3, numpad — сверху 7 8 9
option-variant = Вид крестиков-ноликов
option-pace = live — быстрая игра, на ход минуты; slow — долгая, на ход сутки
option-level = Насколько хорошо играет компьютер
option-cell = Номер клетки. В «Суперполе» — сначала поле, потом клетка, например 53
option-challenges = Можно ли вызывать тебя на игру
option-listed = Показывать ли тебя в таблицах лидеров
option-reminders = Напоминать ли тебе, когда время на исходе
option-sounds = Включать ли мелодию в конце твоих игр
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
