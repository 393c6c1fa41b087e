# Spanish, model-translated from en.ftl, which has the notes for translators.

language = Español

## Small words

on = sí
off = no
seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
computer = Máquina ({ $level })
former-player = alguien que ya no está
whoever-accepts = quien acepte
cell-on-board = { $number } (tablero { $board }, casilla { $cell })

level-easy = fácil
level-medium = medio
level-hard = difícil
level-perfect = perfecto
controls-buttons = Botones
controls-reactions = Reacciones
layout-phone = teléfono (1 2 3 arriba)
layout-numpad = teclado numérico (7 8 9 arriba)

variant-classic = Clásico
variant-misere = Misère
variant-vanishing = Fugaz
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Ultimate
rules-classic = Gana quien hace tres en raya.
rules-misere = ¡Pierde quien hace tres en raya!
rules-vanishing = Gana quien hace tres en raya, pero tu cuarta ficha borra la más antigua de las tuyas.
rules-4x4 = Gana quien hace cuatro en raya.
rules-5x5 = Gana quien hace cuatro en raya.
rules-ultimate = Gana tres tableros pequeños en raya. Tu casilla decide en qué tablero juega tu rival.

## Buttons

button-accept = Aceptar
button-decline = Rechazar
button-resign = Rendirse
button-yes-resign = Sí, rendirme
button-rematch = Revancha
button-review = Repasar
button-hint = Pista
button-undo = Deshacer
button-board = Tablero { $board }
button-other-board = Otro tablero
button-solo = Retar máquina
button-start = Inicio
button-previous = Anterior
button-next = Siguiente
button-end = Final
button-key-move = Jugada clave
button-forget = Borrar datos
button-reset = Borrar registros

## Challenges

challenge = { $guest }, ¡{ $host } te reta al tres en raya!
challenge-open = { $host } quiere jugar al tres en raya. ¿Quién se anima?
challenge-rematch = { $guest }, ¡{ $host } quiere la revancha!
challenge-expires = Este reto vence { $when }.
challenges-met = Tu rival pidió la misma partida que tú, ¡así que a jugar! { $link }
terms-first-random = Primera jugada: al azar
terms-first = Primera jugada: { $player }
terms-mark = { $player } juega con { $mark }
terms-time = Tiempo por jugada: { $time }
terms-reactions = Se juega con reacciones de números
terms-numpad = Como en un teclado numérico, con 7 8 9 arriba
note-no-reactions-in-variant = Las reacciones solo funcionan en Clásico y Misère, así que esta partida usa botones.
note-no-reactions-here = Aquí no puedo ver las reacciones, así que esta partida usa botones.
note-reactions-failed = Esta partida usa botones porque aquí no puedo reaccionar. Necesito los permisos Añadir reacciones y Leer el historial de mensajes.
note-no-slow-pace-here = Para las partidas lentas tengo que estar en el servidor, así que esta es en vivo.

## The board

players-together = { $player } juega en compañía: por turnos, con { $x } y { $o }.
score = Marcador: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , con { $draws } empate
   *[other] , con { $draws } empates
}
last-move = Última jugada: { $mark } en { $cell }.
boards-won = { $fill } Tableros ganados por { $mark }: { $boards }
fading = { $face } en { $cell } es una ficha { $mark } que se desvanece: se irá con la próxima jugada de quien la puso.
play-on-board = Juega en el tablero { $board }.
choose-board = Tú eliges: primero un tablero y luego una casilla.
how-to-react = Reacciona con el número de una casilla para jugarla.
deadline = El tiempo se acaba { $when }.
turn = **Te toca:** { $player } { $mark }
turn-computer = Pensando: { $player } { $mark }
board-moved = Esta partida sigue en un mensaje más nuevo: { $link }
posted-below = ¡Listo! Está justo debajo.

start = 🎲 { $starter } empieza con { $mark }, contra { $other }. ¡A divertirse! { $link }
reminder = ⏰ { $player }, ¡te toca! El tiempo se acaba { $when }. { $link }
tune = 🎵 ¡Buena partida!

## Endings

line = { $mark } hizo una línea: { $cells }.
line-of-boards = { $mark } ganó una línea de tableros: { $cells }.
congratulations = 🎉 **¡Felicidades**, { $player }, ganaste!
computer-wins = Esta vez gana la máquina. ¡Pulsa Repasar para ver cómo podías frenarla!
draw = 🤝 **¡Empate!** Bien jugado por ambas partes.
resigned = { $player } se rindió.
timed-out = { $player } se quedó sin tiempo.
called-off-declined = { $guest } rechazó el reto de { $host }. ¡Quizá en otro momento!
called-off-withdrawn = { $host } retiró el reto.
called-off-expired = El reto de { $host } venció. Lanza otro con `/ttt play`.
called-off-left = Partida cancelada sin resultado: alguien se fue antes de que jugaran las dos personas.
called-off-no-move = Partida cancelada sin resultado: el tiempo se acabó antes de que jugaran las dos personas.
called-off-idle = Partida cancelada sin resultado, tras un día sin jugadas.
called-off-replaced = Partida cancelada sin resultado, para dar paso a una nueva.
called-off-admin = Partida cancelada por la administración, sin resultado.
called-off-unreachable = Partida cancelada sin resultado, porque no pude mostrarla aquí.
ratings = Puntuación: { $host } · { $guest }
unrated-outside-server = No puntúa: solo hay puntuaciones en los servidores donde estoy.
unrated-starter-chosen = No puntúa: se eligió quién empezaba.
unrated-daily-limit = No puntúa: hoy ya jugaste tus { $limit } partidas con puntos contra esta persona.
unrated-computer = No puntúa: fue contra la máquina.
unrated-helped = No puntúa: fue contra la máquina y se guarda como partida con ayuda.
unrated-together = No puntúa ni se guarda: se jugó con una sola cuenta.

## Private answers

confirm-resign = ¿Quieres rendirte? Cuenta como derrota.
confirm-call-off = ¿Quieres dejar la partida? Acaba de empezar, así que se cancela sin resultado.
which-game = ¿A cuál de tus partidas te refieres?
done-move = Jugaste en { $cell }. { $link }
done-undo = Se deshizo tu jugada. { $link }
done-resign = Te rendiste. ¡Suerte la próxima vez!
done-call-off = Se canceló, sin resultado.

## Hints

hint = Prueba con { $cell }. { $reason }
reason-wins = ¡Así ganas la partida!
reason-takes-board = Así ganas ese tablero pequeño.
reason-leads-to-win = Te lleva a la victoria, si sigues jugando bien.
reason-safe = Es una jugada segura: si luego juegas bien, no puedes perder.

## Review

review-start = El tablero antes de la primera jugada.
review-empty = Esta partida no tuvo jugadas.

## Refusals

refused-no-such-cell = Esa casilla no existe. Elige un número del 1 al { $cells }.
refused-no-such-cell-ultimate = Esa casilla no existe. Escribe dos cifras, el tablero y luego la casilla, como 53.
refused-taken = Esa casilla está ocupada. Elige una libre.
refused-wrong-board = Ahora no puedes jugar en ese tablero. Puedes elegir: { $boards }.
refused-only-against-computer = Solo puedes pedir pistas y deshacer jugadas contra la máquina.
refused-nothing-to-undo = Aún no has jugado, así que no hay nada que deshacer.
refused-not-your-turn = Aún no te toca. Espera a que juegue tu rival.
refused-not-your-game = Esta partida no es tuya. ¡Empieza una con `/ttt play`!
refused-not-your-challenge = Este reto no es para ti. ¡Lanza el tuyo con `/ttt play`!
refused-own-challenge = Ese reto es tuyo. Espera a que alguien lo acepte, o pulsa Rechazar para retirarlo.
refused-already-accepted = Este reto ya fue aceptado. ¡Lanza otro con `/ttt play`!
refused-challenge-over = Este reto ya terminó. ¡Lanza otro con `/ttt play`!
refused-not-started = Tu partida no ha empezado: primero hay que aceptar el reto.
refused-outdated = El tablero cambió antes de ese clic, así que no contó. Mira cómo está ahora.
refused-game-over = Esta partida ya terminó. ¡Pulsa Revancha o empieza otra con `/ttt play`!
refused-not-over = Esa partida aún no ha terminado. ¡Termínala primero!
refused-opponent-gone = Esa persona ya no está aquí. ¡Busca a otra con `/ttt play`!
refused-busy = Ya tienes una partida o un reto en este canal: { $link }
    Termina primero, o sal con `/ttt resign`.
refused-too-many-slow = Ya tienes tres partidas lentas en este canal. Termina una primero: { $link }
refused-channel-full = Este canal está lleno: su límite es de { $limit } a la vez. Prueba cuando termine una partida, o en otro canal.
refused-too-fast = ¡Cuántos retos! Vuelve a intentarlo { $when }.
refused-unwanted = { $player } no aceptó tus dos últimos retos. Puedes volver a preguntar { $when }.
refused-challenges-off = { $player } desactivó los retos. Prueba `/ttt play` sin rival, para que se una quien quiera.
refused-unknown-game = Ya no encuentro esa partida. ¡Empieza otra con `/ttt play`!
refused-store-failed = Lo siento, no pude guardar o leer eso. Inténtalo de nuevo en un momento; no perderás por tiempo a causa de esto.
refused-bug = Lo siento, tuve un problema. Inténtalo de nuevo, por favor.
refused-yourself = No puedes jugar contra ti. Prueba `/ttt solo`, o `/ttt together` para jugar con alguien en tu pantalla.
refused-other-bot = Los otros bots no pueden jugar. ¡Reta a una persona, o juega conmigo con `/ttt solo`!
refused-cannot-play-here = { $player } no puede jugar en este canal. Prueba en otro canal o con otra persona.
refused-no-audience = Aquí nadie más vería un reto que yo publique. ¿Quieres jugar contra la máquina?
refused-no-game = No tienes ninguna partida en este canal. ¡Empieza una con `/ttt play` o `/ttt solo`!
refused-repost-too-soon = Acabas de hacerlo. Vuelve a intentarlo { $when }.
refused-too-much = ¡Eso es mucho de golpe! Respira un poco y vuelve a intentarlo { $when }.
refused-unreadable = Ya no reconozco ese botón o comando. `/ttt board` muestra tu partida de nuevo, y `/ttt help`, los comandos.
refused-wrong-channel = En este canal no se puede jugar. Puedes jugar en: { $channels }
refused-wrong-role = Para jugar en este servidor, necesitas uno de estos roles: { $roles }
refused-nothing-allowed = Aquí nadie puede empezar una partida, porque se han borrado los canales o roles elegidos. Un admin puede elegir otros con `/ttt-admin settings`.
refused-would-be-private = Aquí Discord te mostraría el tablero nuevo solo a ti, así que la partida sigue en el que ve todo el mundo.
refused-not-shown = Discord no me ha dejado mostrar eso aquí. Si has hecho una jugada, sigue contando. Si este hilo está archivado, escribe un mensaje en él y luego prueba `/ttt board`.
refused-not-admin = Para eso hace falta el permiso Gestionar servidor. Pídeselo a alguien que lo administre.
refused-only-in-server = Eso solo funciona en un servidor donde yo esté.
refused-private-records = Fuera de un servidor, solo puedes ver tus propias partidas.
refused-bad-emoji = Eso no sirve como ficha. Usa un solo emoji, estándar o de este servidor, pero ninguno de los que usa el tablero, como los números.
refused-same-marks = Las dos fichas necesitan emojis distintos.

## Records

tally = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}, { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
}, { $losses ->
    [one] { $losses } derrota
   *[other] { $losses } derrotas
}
record-people = Contra personas: { $tally }
record-streaks = Racha de victorias: { $now } ahora, récord de { $best }
record-computer = Contra la máquina ({ $level }): { $tally }
record-computer-helped = Contra la máquina ({ $level }), con ayuda: { $tally }
past-won = Victoria
past-won-by-resignation = Victoria (por abandono)
past-won-on-time = Victoria por tiempo
past-lost = Derrota
past-resigned = Derrota (por abandono)
past-lost-on-time = Derrota por tiempo
past-draw = Empate
past-called-off = Cancelada
past-helped = con ayuda

no-games = { $player } aún no tiene partidas. ¡Juega la primera con `/ttt play` o `/ttt solo`!
profile = **Perfil de** { $player }
profile-rating = Puntuación en { $variant }: { $standing }
head-to-head = Cara a cara con { $rival }: { $tally }
standing = **{ $rating }** tras { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
standing-provisional = { standing } (provisional)
history = **Partidas de** { $player } · página { $page }
leaderboard = 🏆 **Clasificación: { $variant }** · página { $page }
leaderboard-empty = Aún no hay nadie aquí. ¡Estrena la lista con `/ttt play`!
provisional = Para tener un puesto hay que jugar partidas puntuadas contra { $rivals } personas distintas, una de ellas en los últimos { $days } días.
own-place = { $player }, tu puesto es el **{ $place }**, con { $standing }.
own-place-provisional = { $player }, tienes { $standing }.
own-place-unlisted = Elegiste no aparecer en la lista. Puedes cambiarlo con `/ttt preferences`.
own-place-none = ¡Juega una partida con `/ttt play` para participar!

preferences = **Tus preferencias**
preference-challenges = otras personas pueden retarte
preference-listed = apareces en las clasificaciones
preference-reminders = un aviso cuando te queda poco tiempo
preference-sounds = una melodía al final de la partida
preferences-how = Cambia una así: `/ttt preferences` `sounds:True`
confirm-forget = Con esto te rindes en tus partidas y se borran tus resultados, puntuaciones y preferencias en todos los servidores. No se puede deshacer.
forgotten = Listo: tus datos se borraron. Vuelve cuando quieras.

help =
    {"**"}Tres en raya**
    Por turnos, cada quien pone su ficha en una casilla libre. ¡Gana quien primero ponga tres en línea, en horizontal, vertical o diagonal!

    {"**"}Jugar**
    `/ttt play` reta a alguien que conoces, o a quien quiera jugar
    `/ttt solo` es contra la máquina, con `/ttt hint` y `/ttt undo`
    `/ttt together` es para dos personas en un solo teléfono
    `/ttt move` juega una casilla por su número, si prefieres escribir
    `/ttt board` trae tu tablero al final del canal
    `/ttt resign` te saca de tu partida

    {"**"}Tu historial**
    `/ttt profile`, `/ttt history` y `/ttt leaderboard`
    `/ttt preferences` y `/ttt forget-me`

    {"**"}Más formas de jugar**, con la opción `variant`

## For a server's admins

admin-settings = **Ajustes de este servidor**
admin-pick = Elige un ajuste para cambiarlo
admin-pick-mark = Elige el emoji para { $mark }
all-channels = Todos los canales
all-roles = Todo el mundo
all-deleted = Ninguno: se han borrado todos los elegidos
usual-time = { $time } (por defecto)
usual-language = El del servidor
topic-channels = Canales
topic-roles = Roles
topic-controls = Controles
topic-layout = Numeración
topic-challenge-time = Tiempo para aceptar
topic-move-time = Tiempo por jugada
topic-games = Partidas por canal
topic-language = Idioma
topic-marks = Fichas
topic-sounds = Sonidos
about-channels = Se pueden empezar partidas en estos canales y sus hilos. No elijas ninguno para permitirlos todos.
about-roles = Puede jugar quien tenga alguno de estos roles. No elijas ninguno para que juegue todo el mundo.
about-controls = Cómo se hacen las jugadas, salvo que se elija otra forma. Las reacciones funcionan en Clásico y Misère.
about-layout = Cómo se numera el tablero de 3×3, salvo que quienes juegan elijan otra forma.
about-challenge-time = Cuánto espera un reto nuevo a que lo acepten.
about-move-time = Cuánto puede durar cada jugada en una nueva partida en vivo.
about-games = Cuántas partidas en vivo y retos caben a la vez en un canal.
about-language = El idioma de los mensajes públicos. Las respuestas privadas usan el de cada persona.
about-marks = Para otros emojis, usa las opciones `x` y `o` de `/ttt-admin settings`. Ultimate no puede mostrar los emojis propios de este servidor.
about-sounds = Si una partida puede terminar con una breve melodía cuando alguien que la juega activó los sonidos.
admin-ended = { $count ->
    [0] { $player } no tiene partidas en curso en este servidor.
   *[other] Partidas de { $player } canceladas sin resultado: { $count }.
}
admin-check-fine = ✅ Tengo todos los permisos que necesito en este canal.
admin-check-missing = Faltan estos permisos en este canal. Dáselos a mi rol en los ajustes del canal:
permission-view = **Ver canal**, para ver las reacciones y actualizar un tablero más tarde
permission-send = **Enviar mensajes**, para los avisos y las partidas lentas
permission-threads = **Enviar mensajes en hilos**, para los avisos y las partidas lentas en hilos
permission-reactions = **Añadir reacciones**, para poner los números en un tablero que se juega con reacciones
permission-history = **Leer el historial de mensajes**, que Discord exige para añadir reacciones
permission-files = **Adjuntar archivos**, para los gráficos de puntuación y las melodías
permission-connect = **Conectar**, sin el cual no puedo escribir en el chat de un canal de voz
permission-private-thread = Un sitio en este hilo privado: mencióname aquí para añadirme
confirm-reset = Esto borra todos los resultados, puntuaciones y partidas terminadas de este servidor. Los ajustes y las partidas en curso se conservan. No se puede deshacer.
admin-reset-done = Listo: se borraron los registros de este servidor.

## Command descriptions

command-ttt = Juega al tres en raya
command-play = Reta a alguien que conoces, o a quien quiera jugar
command-solo = Juega contra la máquina
command-together = Juega con alguien a tu lado, con una sola cuenta
command-move = Juega una casilla por su número
command-resign = Deja tu partida o retira tu reto
command-board = Vuelve a mostrar tu partida al final del canal
command-hint = Pide una pista contra la máquina
command-undo = Deshaz tu última jugada contra la máquina
command-profile = Mira los resultados y las puntuaciones de alguien
command-history = Mira las partidas anteriores y repásalas
command-leaderboard = Mira quiénes juegan mejor en este servidor
command-preferences = Mira y cambia tus preferencias
command-forget-me = Borra todo lo que el bot sabe de ti
command-help = Aprende el juego y los comandos
command-ttt-admin = Gestiona el tres en raya en este servidor
command-settings = Mira y cambia los ajustes de este servidor
command-end = Cancela la partida de alguien
command-check = Comprueba los permisos del bot en este canal
command-reset = Borra los registros de este servidor
option-opponent = A quién retar. Si no lo indicas, cualquiera puede aceptar
option-player = De quién son las partidas. Si no lo indicas, verás las tuyas
option-whose-game = De quién es la partida que quieres cancelar
option-mark = Tu ficha. Si no la indicas, quien empieza juega con X
option-first = Quién empieza
option-controls = Jugar con botones o con reacciones de números
option-layout = Cómo se numeran las casillas: phone tiene 1 2 3 arriba; numpad, 7 8 9
option-variant = Qué tipo de tres en raya
option-pace = live (en vivo) da minutos por jugada; slow (lenta) da un día
option-level = El nivel de la máquina
option-cell = El número de la casilla. En Ultimate, el tablero y luego la casilla, como 53
option-challenges = Si otras personas pueden retarte
option-listed = Si apareces en las clasificaciones
option-reminders = Si recibes un aviso cuando te queda poco tiempo
option-sounds = Si tus partidas terminan con una melodía
option-x = Un emoji para la X
option-o = Un emoji para la O

## The terminal

terminal-welcome = ¡Vamos a jugar al tres en raya! { $variant }: { $rules }
terminal-name = Participante { $number }, ¿cómo te llamas?
terminal-name-empty = Escribe un nombre, por favor.
terminal-name-long = Ese nombre es demasiado largo. Usa { $limit } letras o menos.
terminal-name-taken = Ese es el nombre de tu rival. Elige otro, por favor.
terminal-welcome-back = ¡Hola de nuevo, { $name }! Hasta ahora: { $tally }.
terminal-mark = { $name }, ¿quieres jugar con X o con O?
terminal-x-or-o = Escribe X u O, por favor.
terminal-starts = Empieza { $name }, con { $mark }.
terminal-ready = ¿Empezamos? (s/n)
terminal-again = ¿Otra partida? (s/n)
terminal-yes-or-no = Escribe s para sí o n para no.
terminal-unreadable = No pude leer eso. Escribe una respuesta corta, por favor.
terminal-help-words = Escribe "pista" para pedir una pista, o "deshacer" para deshacer tu jugada.
terminal-turn = { $name } ({ $mark }), elige una casilla:
terminal-plays = { $name } juega en { $cell }.
terminal-fading = Una ficha entre ( ) se desvanece: se irá con la próxima jugada de quien la puso.
terminal-congratulations = ¡Felicidades, { $name }, ganaste!
terminal-computer-wins = Esta vez gana la máquina. ¡La próxima será tuya!
terminal-draw = ¡Empate! Bien jugado.
terminal-thanks = ¡Gracias por jugar!
terminal-unrecorded = Esta vez no se pueden guardar los resultados, pero puedes jugar igual ({ $reason }).
terminal-no-scores = Aún no hay partidas. Juega la primera con: tictactoe play
terminal-unknown-name = { $name } aún no tiene partidas. Para ver quiénes han jugado: tictactoe scores
terminal-last-games = Últimas partidas:

words-yes = y yes yeah yep ok okay sure ready s sí si vale dale claro bueno vamos listo lista
words-no = n no nope nop
words-x = x equis
words-o = o 0 círculo circulo cero
words-hint = hint pista
words-undo = undo deshacer deshaz atrás atras
