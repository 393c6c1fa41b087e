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
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
local-time = { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
} { $hour } ({ $zone })
computer = Máquina ({ $level })
former-player = alguien que ya no está
whoever-accepts = quien acepte
board-place = { $board ->
    [1] arriba a la izquierda
    [2] arriba en el medio
    [3] arriba a la derecha
    [4] en medio a la izquierda
    [5] en el centro
    [6] en medio a la derecha
    [7] abajo a la izquierda
    [8] abajo en el medio
   *[9] abajo a la derecha
}
cell-on-board = { $number } (tablero { board-place }, casilla { $cell })

level-easy = fácil
level-medium = medio
level-hard = difícil
level-perfect = perfecto
level-adaptive = adaptable
controls-buttons = Botones
controls-reactions = Reacciones
pace-live = en vivo (minutos por jugada)
pace-slow = lenta (un día por jugada)
first-random = al azar
first-me = yo
first-opponent = mi rival
format-arena = Arena
format-knockout = Eliminatoria
period-ratings = puntuación general
period-month = este mes
period-last-month = el mes pasado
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
rules-vanishing = Gana quien hace tres en raya, pero al poner tu cuarta ficha desaparece la más antigua.
rules-4x4 = Gana quien hace cuatro en raya.
rules-5x5 = Gana quien hace cuatro en raya.
rules-ultimate = Gana tres tableros pequeños en línea. Tu casilla manda a tu rival al tablero de ese número.

## Buttons

button-accept = Aceptar
button-decline = Rechazar
button-resign = Rendirme
button-yes-resign = Sí, rendirme
button-offer-draw = Ofrecer empate
button-accept-draw = Aceptar empate
button-rematch = Revancha
button-review = Repasar
button-hint = Pista
button-undo = Deshacer
button-board = Tablero { $board }
button-other-board = Otro tablero
button-solo = Contra la máquina
button-find-game = Buscar partida
button-challenge-friend = Retar a alguien
button-my-games = Partidas
button-leaderboard = Clasificación
button-change-game = Cambiar juego
button-how-to-play = Cómo jugar
button-words = Usar lector de pantalla
button-turn-on = Activar { $name }
button-turn-off = Quitar { $name }
button-start = Inicio
button-previous = Anterior
button-next = Siguiente
button-end = Final
button-key-move = Jugada clave
button-other-side = Otro lado
button-try-again = Reintentar
button-show-me = Muéstrame
button-next-level = Subir de nivel
button-next-lesson = Siguiente lección
button-lessons = Lecciones
button-puzzle = Acertijo del día
button-share = Compartir
button-join = Unirme
button-leave = Salir
button-start-now = Empezar ya
button-cancel = Cancelar
button-yes-cancel = Sí, cancelar
button-skip-week = Saltar semana
button-yes-leave = Sí, salir
button-lift-ban = Quitar el veto
button-standings = Posiciones
button-use-role = Usar este rol
button-forget = Borrar mis datos
button-reset = Borrar registros

## The home card

home =
    ❌⭕ **Tres en raya**
    Juega con alguien de aquí o contra la máquina. ¡Un toque y a jugar!
whom = ¿Con quién quieres jugar? Variante **{ $variant }**, partida { $pace }.
whom-pick = Elige a alguien
change-game = **Tu juego habitual.** Empiézalo con los botones de abajo o del menú principal, en cualquier servidor.
choice-pace = Partida con personas: { $pace }
how-to-play =
    {"**"}Cómo jugar**
    Por turnos, cada cual pone su ficha en una casilla libre. Valen las líneas horizontales, verticales y diagonales. Pulsa **Cambiar juego** en el menú principal para elegir uno de estos:
example-classic = X ganó con 1, 5 y 9.
example-misere = X perdió por llenar la fila de arriba.
example-vanishing = X tiene tres fichas, así que la más antigua, en el 1, va a desaparecer.
example-4x4 = X ganó de esquina a esquina.
example-5x5 = X ganó con cuatro en la fila del medio.
example-ultimate = X ganó el tablero del centro. La última jugada de O fue en una casilla de abajo a la derecha, así que X debe jugar en el tablero de abajo a la derecha.
help =
    {"**"}Comandos**, si prefieres escribir
    `/ttt help` muestra el menú principal
    `/ttt play` reta a alguien, o a quien quiera jugar, a tu manera
    `/ttt solo` es contra la máquina, con `/ttt hint` y `/ttt undo`
    `/ttt together` es para dos personas en un solo teléfono
    `/ttt move` juega en una casilla, y `/ttt board` vuelve a mostrar tu tablero al final del canal
    `/ttt draw` ofrece un empate, y con `/ttt resign` dejas tu partida
    `/ttt tournament` organiza un torneo
    `/ttt learn`, `/ttt puzzle`, `/ttt games` y `/ttt leaderboard` hacen lo mismo que sus botones
    `/ttt profile`, `/ttt history`, `/ttt preferences` y `/ttt forget-me` son para tus cosas

## Challenges

challenge = { $guest }, ¡{ $host } te reta al tres en raya!
challenge-open = { $host } quiere jugar al tres en raya. ¿Quién se anima?
challenge-rematch = { $guest }, ¡{ $host } quiere la revancha!
challenge-expires = Este reto caduca { $when }.
challenges-met = Tu rival pidió la misma partida que tú, ¡así que a jugar! { $link }
waiting = Te mencionaré cuando alguien acepte. Mientras esperas, puedes jugar contra la máquina.
waiting-others = Estas personas también buscan partida:
terms-first-random = Primera jugada: al azar
terms-first = Primera jugada: { $player }
terms-match = Serie de hasta { $games } partidas, alternando quién empieza
terms-mark = { $player } juega con { $mark }
terms-time = Tiempo por jugada: { $time }
terms-reactions = Se juega reaccionando con números
terms-numpad = Como en un teclado numérico, con 7 8 9 arriba
note-no-reactions-in-variant = Las reacciones solo funcionan en Clásico y Misère, así que esta partida usa botones.
note-no-reactions-here = Aquí no puedo ver las reacciones, así que esta partida usa botones.
note-reactions-failed = Esta partida usa botones porque aquí no puedo reaccionar. Necesito los permisos Añadir reacciones y Leer el historial de mensajes.
note-no-reactions-in-private = Un tablero privado no admite reacciones, así que esta partida usa botones.
note-no-slow-pace-here = Para las partidas lentas tengo que estar en el servidor, así que esta es en vivo.

## The board

players-together = { $player } comparte pantalla con alguien: se juega por turnos, con { $x } y { $o }.
score = Marcador: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , con { $draws } empate
   *[other] , con { $draws } empates
}
last-move = Última jugada: { $mark } en el { $cell }.
boards-won = { $fill } Tableros ganados por { $mark }: { $boards }
fading = { $face } en el { $cell } es una ficha { $mark } a punto de desaparecer: se irá cuando vuelva a jugar quien la puso.
play-on-board = Juega en el tablero { $board }.
choose-board = Tú eliges: primero un tablero y luego una casilla.
how-to-react = Para jugar, reacciona con el número de la casilla. Si quitas tu reacción, también juegas ahí.
reaction-too-early = ✋ { $player }, aún no te toca. Cuando sea tu turno, pulsa { $cell } otra vez.
reaction-taken = ✋ { $player }, la casilla { $cell } está ocupada. Elige una libre.
draw-offered = 🤝 { $player } ofrece un empate. Acéptalo, o sigue jugando para rechazarlo.
deadline = El turno termina { $when }.
turn = **Te toca:** { $player } { $mark }
turn-computer = Pensando: { $player } { $mark }
board-moved = Esta partida sigue en un mensaje más reciente: { $link }
board-renewed = Este tablero tenía los botones de mi versión anterior. Ya tiene los nuevos, así que pulsa otra vez.
posted-below = ¡Listo! Está justo debajo.

start = 🎲 { $starter } empieza con { $mark }, contra { $other }. ¡A divertirse! { $link }
reminder = ⏰ { $player }, ¡te toca! Tu turno termina { $when }. { $link }
opponent-moved = { $player }, { $mark } jugó en el { $cell }.
tune = 🎵 ¡Buena partida!

## A board in words, for screen readers

position-top-row = La fila de arriba tiene los números { $cells }.
position-marks = { $mark } tiene { $cells }.
position-free = Libres: { $cells }.
position-empty = Aún no hay fichas.
position-fading = La ficha { $mark } en el { $cell } se irá cuando vuelva a jugar quien la puso.
position-board = Tablero { $board }.
position-board-in-play = El tablero { $board } está en juego.
position-won = Lo ganó { $mark }.
position-full = Lleno, sin ganador.

## Endings

line = { $mark } hizo una línea: { $cells }.
line-of-boards = { $mark } ganó una línea de tableros: { $cells }.
congratulations = 🎉 ¡**Felicidades**, { $player }, ganaste!
computer-wins = Esta vez gana la máquina. ¡Pulsa Repasar para ver cómo podías frenarla!
draw = 🤝 **¡Empate!** ¡Qué buena partida!
draw-dead = Ya nadie puede hacer una línea.
draw-agreed = La partida se deja aquí de común acuerdo.
resigned = { $player } se rindió.
timed-out = { $player } se quedó sin tiempo.
called-off-declined = { $guest } rechazó el reto de { $host }. ¡Quizá en otro momento!
called-off-withdrawn = { $host } retiró el reto.
called-off-expired = El reto de { $host } caducó.
called-off-left = Partida cancelada sin resultado: alguien se fue antes de que cada cual hiciera una jugada.
called-off-no-move = Partida cancelada sin resultado: el tiempo se acabó antes de que cada cual hiciera una jugada.
called-off-idle = Partida cancelada sin resultado, tras un día sin jugadas.
called-off-replaced = Partida cancelada sin resultado, para dar paso a una nueva.
called-off-admin = Un admin canceló la partida, sin resultado.
called-off-unreachable = Partida cancelada sin resultado, porque no pude mostrarla aquí.
ratings = Puntuación: { $host } · { $guest }
rating-settling = { $change }, aún se está ajustando
unrated-outside-server = No puntúa: solo hay puntuaciones en los servidores donde estoy.
unrated-starter-chosen = No puntúa: se eligió quién empezaba.
unrated-daily-limit = No puntúa: hoy ya jugaste tus { $limit } partidas puntuadas contra esta persona.
unrated-tie-break = No puntúa: fue un desempate.
unrated-erased = No puntúa: quien borra sus datos pasa un día sin partidas puntuadas.
unrated-forfeit = Cuenta como victoria en el torneo. No puntúa ni se guarda: terminó antes de que cada cual hiciera una jugada.
unrated-computer = No puntúa: fue contra la máquina.
unrated-helped = No puntúa: fue contra la máquina, y pediste una pista o deshiciste una jugada.
unrated-retry = No puntúa ni se guarda: fue un segundo intento.
unrated-together = No puntúa ni se guarda: se jugó con una sola cuenta.

## Matches and tournaments

match-game = **Partida { $number }** de una serie de { $games }
match-goes-on = La siguiente partida está justo debajo.
match-won = 🏆 ¡{ $player } gana la serie!
match-drawn = La serie termina en empate.
match-called-off = La serie termina aquí.
match-left = { $player } dejó la serie.
tournament-game = **Partida { $number } de { $games }** del torneo de { $hall }
tie-break-game = **Desempate { $number } de { $games }** del torneo de { $hall }
pairing-next = Si te toca otra partida, te aviso. Las posiciones están en { $hall }.
pairing-withdrawn = { $player } queda fuera por ahora, y puede volver pulsando **Unirme** en { $hall } mientras dure la arena.
pairing-out = { $player } queda fuera del torneo. Las posiciones están en { $hall }.
pairing-level = Sigue el empate, así que gana el mejor cabeza de serie: { $player }.
table = Mesa { $number }

tournament = 🏆 **Torneo: { $format }** · { $variant }
tournament-starts = Empieza { $when }: { $time }
terms-arena = Durante { $time }, juegas dos partidas contra cada nuevo rival. Ganar da 2 puntos y empatar, 1.
terms-knockout = Juegas dos partidas contra cada rival. ¡Si ganas, pasas a la siguiente ronda!
terms-prize = Premio: { $role }
terms-weekly = Todas las semanas
tournament-entries = { $count ->
    [0] Aún no se ha unido nadie. ¡Pulsa **Unirme** para jugar!
   *[other] **Participantes ({ $count } de { $most }):** { $names }
}
tournament-call = ¡Empieza { $when }! ¿Aún no estás dentro? Pulsa **Unirme** aquí: { $link }
started-without = Este torneo empezó sin { $players }, porque no se pueden jugar dos a la vez: { $link }
join-later = Al terminar el otro, basta con pulsar **Unirme** en este.
dropped-gone = Se queda fuera quien ya no está en el servidor: { $names }
dropped-busy = Se queda fuera quien estaba jugando otro torneo: { $names }
arena-running = ¡Ya empezó, y todavía puedes unirte! Termina { $when }.
arena-playing-out = ¡Se acabó el tiempo! Se están jugando las últimas partidas.
knockout-running = ¡Ya empezó!
round = { $left ->
    [1] Final
    [2] Semifinal
    [3] Cuartos de final
    [4] Octavos de final
   *[other] Ronda de { $players }
}
waits = { $player } espera rival
withdrawn = fuera
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
no-more-tables = No pude crear o usar hilos, así que las nuevas partidas se juegan en este canal. Un admin puede ver por qué con `/ttt-admin check`.
finish-won = **Posiciones finales**
finish-unplayed = Terminó sin ganador. Para ganar hay que ir en cabeza y haber hecho alguna jugada.
finish-abandoned = Terminó sin ganador, porque no quedaba nadie.
finish-too-few = Terminó sin ganador, porque faltaron participantes.
finish-missed = No se jugó: Discord o yo no estuvimos disponibles a la hora de empezar, ni hasta más de diez minutos después.
finish-skipped = Nos saltamos el torneo de esta semana.
finish-cancelled = Se canceló, sin ganador.
finish-unreachable = Terminó sin ganador, porque no pude mostrar sus partidas aquí.
series-goes-on = Se repite todas las semanas, y el próximo está debajo.
series-ends = No se repetirá la próxima semana. Con `/ttt tournament` se crea uno nuevo.
decided-wins = A igualdad de puntos, va primero quien tiene más victorias.
decided-games-between = A igualdad de puntos y victorias, deciden las partidas entre esas personas.
decided-moved = Solo puede quedar en primer lugar quien haya hecho alguna jugada.
decided-level-final = La final quedó en empate, así que ganó el mejor cabeza de serie. Los cabezas de serie se ordenan por puntuación general, y luego por quién se unió antes.
decided-round = Va primero quien llegó más lejos, sin importar los puntos.
decided-seed = A igualdad de puntos en la misma ronda, va primero el mejor cabeza de serie.
decided-earlier = A igualdad de puntos y victorias, va primero quien los logró antes.
tournament-congratulations = 🎉 ¡**Felicidades**, { $player }, ganaste el torneo!
tournament-shared = 🎉 ¡**Felicidades**, { $players }, por compartir la victoria en el torneo!
tournament-thanks = Gracias a todo el mundo por jugar. Las posiciones: { $link }
tournament-moved = Este torneo sigue en un mensaje más reciente: { $link }
prize-not-given = No pude entregar el premio. { $why }
joined = ¡Ya estás dentro! Empieza { $when }, y te mencionaré cuando tu tablero esté listo.
joined-early = ¡Ya estás dentro! Empieza { $when }. Te mencionaré diez minutos antes, y otra vez cuando tu tablero esté listo.
joined-late = ¡Ya estás dentro! Te mencionaré en cuanto tengas rival.
left = Saliste del torneo.
started = ¡Empezamos!
cancelled = El torneo queda cancelado.
skipped = Nos saltamos esta semana. Ahora publico el próximo torneo.
confirm-cancel = ¿Quieres cancelar el torneo? Termina sin ganador, y no se puede deshacer.
confirm-cancel-weekly = **Saltar semana** termina solo este torneo, sin ganador. **Sí, cancelar** termina también los de todas las semanas siguientes.
confirm-leave = ¿Quieres salir de la eliminatoria? Tu rival pasa de ronda, y no podrás volver a unirte.
weekly-by-utc = Este servidor no tiene zona horaria, así que el torneo se repite según UTC y se moverá una hora con el cambio de horario. Para que mantenga su hora, cancélalo, elige una `timezone` en `/ttt-admin settings` y créalo de nuevo.
suggest-wait = en { $time }
suggest-start = Escribe cuánto falta o a qué hora (máximo 31 días), como 20m, 1h 30m o fri 20:00
suggest-zone = Añade tu zona horaria, como Europe/Berlin, o elige una de abajo
suggest-duration = Escribe un tiempo de { $least } a { $most }, como 90s o 5m
no-threads-here = Este tipo de canal no tiene hilos, así que las partidas se jugarán aquí mismo.
no-threads-allowed = Las partidas se jugarán en este canal, porque aquí me falta el permiso **Crear hilos públicos** o **Enviar mensajes en hilos**. Con los dos, cada pareja tendrá su hilo en tu próximo torneo.
unfit-special = Elige un rol normal: no sirve el de todo el mundo, el de una aplicación ni uno borrado.
unfit-powerful = El rol de quien gana debe ser solo una insignia: sin permisos que no tenga ya todo el mundo, y sin ninguno propio en los canales.
unfit-beyond-asker = Solo puedes elegir un rol que podrías dar tú: necesitas **Gestionar roles** y tener un rol por encima de ese.
unfit-beyond-bot = Necesito **Gestionar roles**, y mi rol debe estar por encima de ese en la lista del servidor.

## Months, and the results channel

month = 🏆 **Puntos de { $month }: { $variant }** · página { $page }
all-variants = Todas las variantes
month-empty = Nadie ha jugado partidas puntuadas en ese mes.
month-rules = En las partidas puntuadas, ganar da 2 puntos y empatar, 1. Solo cuentan las { $games } primeras contra cada rival, y para ganar el mes hay que jugar contra { $rivals } personas distintas.
month-ties = A igualdad de puntos, va primero quien tiene más victorias, y luego quien los logró antes.
opponents = { $count ->
    [one] { $count } rival
   *[other] { $count } rivales
}
month-over = 🏆 **El podio de { $month }**
month-champion = 👑 ¡{ $player } se lleva la corona del mes!
month-no-champion = Nadie se lleva la corona, porque nadie jugó contra { $rivals } personas distintas.
result-won = **{ $winner }** le ganó a { $loser }
result-drawn = { $one } y { $other } empataron
result-stopped = { $one } y { $other } no terminaron
result-match = serie, { $left } – { $right }
result-timed-out = { $player } se quedó sin tiempo
result-left = { $player } se fue
result-tournament = Ganó **{ $winner }**, entre { $players } participantes
result-shared = **{ $winners }** compartieron el primer puesto, entre { $players } participantes

## Private answers

confirm-resign = ¿Quieres rendirte? Cuenta como derrota.
confirm-resign-unrecorded = ¿Quieres rendirte? Gana el otro lado y no se guarda nada.
confirm-call-off = ¿Quieres dejar la partida? Acaba de empezar, así que se cancela sin resultado.
confirm-forfeit = ¿Quieres rendirte? Si sales antes de que cada cual haya hecho una jugada, tu rival gana la partida y quedas fuera del torneo.
confirm-leave-match = ¿Quieres dejar la partida? Si sales antes de que cada cual haya hecho una jugada, pierdes toda la serie.
which-game = ¿A cuál de tus partidas te refieres?
which-tournament = en el torneo de { $hall }
which-private = solo tú lo ves
board-at-table = Tu partida está en su mesa: { $table }
done-move = Jugaste en el { $cell }. { $link }
done-reply = La máquina jugó en el { $cell }.
done-won = ¡Ganaste! 🎉
done-drawn = ¡Empate!
done-lost = Esta vez perdiste. ¡Suerte en la próxima!
done-undo = Se deshizo tu jugada. { $link }
done-resign = Te rendiste. ¡Suerte la próxima vez!
done-call-off = Se canceló, sin resultado.
done-forfeit = Te rendiste antes de que cada cual hiciera una jugada, así que quedas fuera del torneo.
done-leave-match = Dejaste la serie, así que la gana tu rival.
done-offer-draw = Ofreciste un empate. { $link }
done-accept-draw = Aceptaste el empate. { $link }
games = **Tus partidas**
games-none = Aquí no tienes partidas ni retos. ¿Quieres jugar?
games-your-turn = **Te toca**
games-challenged = **Te reta**
games-their-turn = Le toca a tu rival
games-challenging = Aún sin aceptar

## The coach

hint = Prueba en la casilla { $cell }. { $reason }
hint-lost = Está difícil: la máquina puede ganar si no se equivoca. ¡Le pasa a todo el mundo!
hint-mistake = El error fue en la jugada { $ply }, cuando jugaste en el { $cell }.
hint-undo = Puedes volver atrás con Deshacer, o seguir jugando.
hint-again = Pide otra pista y te digo dónde.
idea-wins = ¡Ya puedes ganar! ¿Ves dónde?
idea-blocks = Cuidado: la máquina puede ganar en su próxima jugada. ¿Ves dónde?
idea-only-move = Solo queda una casilla donde jugar. ¿La encuentras?
idea-two-threats = Hay una jugada que te da dos formas de ganar. ¿La encuentras?
idea-leads-to-win = ¡Puedes ganar, haga lo que haga la máquina! ¿Con qué jugada empezarías?
idea-takes-board = Puedes ganar un tablero pequeño. ¿Ves dónde?
idea-saves-board = La máquina está a punto de ganar un tablero pequeño. ¿Puedes bloquearla?
idea-stops-fork = La máquina quiere tener dos formas de ganar. ¿Qué puedes hacer para que no lo logre?
idea-threatens = ¿Puedes quedarte a una sola jugada de ganar?
idea-avoids-line = Cuidado: si haces una línea, pierdes. ¿En qué casillas la harías?
idea-most-lines = ¿Qué casilla libre te sirve todavía para más líneas?
idea-spoils-line = La máquina empezó una línea. ¿Puedes cortarle el paso?
idea-sends-well = Tu casilla manda a la máquina a un tablero pequeño. Busca uno donde todavía no pueda ganar.
idea-only-safe = Aquí solo hay una jugada segura. Mira cada casilla y piensa qué haría la máquina después.
idea-safe = Nadie va ganando. Elige una casilla y piensa qué haría la máquina después.
idea-holds-out = Busca la jugada que haga durar más la partida.
idea-promising = Antes de jugar, mira a qué tablero vas a mandar a la máquina.
reason-wins = ¡Así ganas la partida!
reason-blocks = Así bloqueas la línea de { $them }.
reason-only-move = Es la única casilla donde se puede jugar.
reason-two-threats = Así tienes dos formas de ganar, y { $them } solo puede bloquear una.
reason-leads-to-win = Así vas camino de ganar, y { $them } no puede pararte.
reason-takes-board = Así ganas ese tablero pequeño.
reason-saves-board = Así bloqueas a { $them } en ese tablero pequeño.
reason-stops-fork = Así no dejas que { $them } tenga dos formas de ganar.
reason-threatens = Así te quedas a una sola jugada de ganar.
reason-avoids-line = Así no haces ninguna línea.
reason-most-lines = Ninguna otra casilla libre te sirve para más líneas.
reason-spoils-line = Así cortas una línea que { $them } había empezado.
reason-sends-well = Así mandas a { $them } a un tablero donde todavía no puede ganar.
reason-only-safe = Es la única jugada segura: con cualquier otra, { $them } puede ganar.
reason-safe = Es una jugada segura: todavía puedes empatar.
reason-holds-out = Así la partida dura lo más posible.
reason-promising = Parece la mejor jugada.

review-side = Juegas con { $you }.
review-start = El tablero antes de la primera jugada.
review-step = Jugada { $ply } de { $plies }: { $mark } en el { $cell }.
point-missed-win = Jugaste en el { $cell }, ¡pero con el { $better } ya habrías ganado!
point-missed-block = { $them } iba a ganar en el { $dangers }, y no bloqueaste su línea.
point-made-line = Al jugar en el { $cell } hiciste una línea, y quien hace una línea pierde.
point-missed-fork = Se te escapó una jugada que te daba dos formas de ganar.
point-gave-away = Jugar en el { $cell } fue un error.
point-lost-sooner = { $them } ya iba ganando, y al jugar en el { $cell } se lo pusiste más fácil.
point-doubtful = Creo que jugar en el { $cell } fue un error.
point-gave-choice = Creo que jugar en el { $cell } fue un error: dejaste que { $them } eligiera tablero.
point-forked = Por esto perdiste: { $them } tenía dos formas de ganar, en las casillas { $dangers }. Solo podías bloquear una.
point-beaten = Por esto perdiste: { $them } iba a ganar en el { $dangers }, y ya no se podía hacer nada.
point-cornered = Por esto perdiste: en todas las casillas que quedaban hacías una línea.
would-win = Era mejor jugar en el { $better }: ahí puedes ganar, haga lo que haga { $them }.
would-draw = Era mejor jugar en el { $better }: ahí todavía puedes empatar.
would-lose = Era mejor intentarlo en el { $better }, aunque { $them } todavía podía ganar.
would-maybe = Creo que era mejor jugar en el { $better }.
review-praise = Tu mejor jugada fue la número { $ply }, cuando jugaste en el { $cell }. { $reason }
review-faultless = No te equivocaste ni una vez. ¡Bien jugado!
review-no-fault-found = No encontré ningún error grande en tus jugadas.
review-lost-from-start = ¡Hiciste todo lo que se podía! Empezó { $them }, y en este juego quien empieza siempre puede ganar.
review-stopped-early = Esta partida terminó antes de tiempo, y no tengo ningún error que mostrarte.
review-key-moves = Jugadas clave: { $plies }
review-proven = Revisé todas las jugadas, así que no tengo dudas: está comprobado.
review-estimate = Es solo lo que me parece: puedo equivocarme.
review-empty = Esta partida no tuvo jugadas.
chart-chances = Tus posibilidades (más o menos)
chart-chances-line = Cuanto más arriba, mejor para ti

punishment-wins = Entonces { $them } juega en el { $reply } y gana.
punishment-forks = Entonces { $them } juega en el { $reply } y tiene dos formas de ganar.
punishment-traps = Entonces { $them } juega en el { $reply } y puede ganar en su próxima jugada, haga lo que haga { $other }.
punishment-outlasts = Entonces { $them } juega en el { $reply }, y luego puede ganar en la casilla donde va a desaparecer la ficha { $other }.
punishment-corners = Entonces { $them } juega en el { $reply }, y a { $other } solo le quedan casillas donde hace una línea.
punishment-takes-board = Entonces { $them } juega en el { $reply } y gana un tablero pequeño.
punishment-blocks-and-threatens = Entonces { $them } bloquea en el { $reply } y se queda a una jugada de ganar.
punishment-blocks = Entonces { $them } bloquea en el { $reply }.
punishment-threatens = Entonces { $them } juega en el { $reply } y se queda a una jugada de ganar.
punishment-saves-board = Entonces { $them } juega en el { $reply } y bloquea a { $other } en ese tablero pequeño.
punishment-threatens-board = Entonces { $them } juega en el { $reply } y se queda a una jugada de ganar ese tablero pequeño.
punishment-sends = Entonces { $them } juega en el { $reply } y manda a { $other } al tablero { $board }.
punishment-frees = Entonces { $them } juega en el { $reply }, y { $other } puede elegir tablero.
punishment-plays = Entonces { $them } juega en el { $reply }.
punishment-makes-line = Entonces { $them } tiene que jugar en el { $reply }. Con eso hace una línea, así que gana { $other }.
outlook-fork = Tienes que bloquear, y luego { $them } consigue dos formas de ganar.
outlook-loss = { $moves ->
    [one] Después, { $them } puede ganar con una jugada más, hagas lo que hagas.
   *[other] Después, { $them } puede ganar con { $moves } jugadas más, hagas lo que hagas.
}
outlook-own-line = Después, { $them } puede seguir hasta que tengas que hacer una línea.
outlook-late-loss = Después, { $them } puede ganar, hagas lo que hagas.
outlook-no-win = Ahora { $them } puede evitar que ganes.
outlook-slower-win = Todavía puedes ganar, pero vas a tardar más.
outlook-lost-board = Creo que poco después { $them } puede ganar un tablero pequeño.
outlook-free-choice = Creo que pronto tendrás que dejar que { $them } elija tablero.
outlook-harder = Creo que así la partida se te pone más difícil.
show-start = Vamos a ver qué puede pasar después de esta jugada.
show-step = Lo que puede pasar: paso { $step } de { $steps }

rung = Escalera: escalón { $number } de { $count }
rung-up = ¡Subes al escalón { $number } de { $count }!
rung-next = Tu próxima partida será en el escalón { $number } de { $count }.
rung-draws = Con tres empates seguidos, sin ayuda, también subes la escalera.

lessons = Lecciones
lessons-about = Cada una enseña una idea. ¡Acierta { $count } veces seguidas para ganar su estrella!
lessons-done = ¡Tienes todas las estrellas! Ahora juega contra la máquina, a ver hasta dónde subes por su escalera.
lesson = Lección { $number }: { $name }
lesson-win = Gana
lesson-block = Bloquea
lesson-win-first = Mejor ganar que bloquear
lesson-fork = Haz un ataque doble
lesson-stop-fork = Evita un ataque doble
lesson-first-move = Tu primera jugada
lesson-small-board = Ultimate: tableros pequeños
lesson-sending = Ultimate: a qué tablero mandar
lesson-closed-board = Ultimate: tableros terminados
lesson-big-line = Ultimate: la línea grande
lesson-whole-rule = Con tres en raya ganas un tablero pequeño, y con tres tableros pequeños en línea, la partida. La casilla que eliges manda a tu rival al tablero que está en el mismo lugar. Si ya está ganado o lleno, tu rival puede elegir tablero.
your-move = Juegas con { $you }, y te toca.
goal-win = ¡Haz tres en raya para ganar!
goal-block = { $them } está a punto de hacer tres en raya. ¡Bloquea su línea!
goal-win-first = Tienes dos en raya, y tu rival también. ¿Qué es mejor, bloquear o ganar?
goal-fork = Un ataque doble es tener dos formas de ganar a la vez. ¡Haz uno!
goal-stop-fork = { $them } busca un ataque doble: dos formas de ganar a la vez. ¡No dejes que lo haga! Un truco: haz que { $them } tenga que bloquearte.
goal-first-move = Empezó { $them }. Busca una jugada segura: el centro si está libre, y si no, una esquina.
goal-small-board = ¡Gana el tablero pequeño al que te mandaron!
goal-sending = Una casilla de arriba a la izquierda manda a { $them } al tablero de arriba a la izquierda, y así con todas. Manda a { $them } a donde todavía no pueda ganar.
goal-closed-board = Si mandas a { $them } a un tablero ya ganado o lleno, { $them } puede elegir el que quiera. ¡Manda a { $them } a otro lugar!
goal-big-line = Puedes elegir tablero. ¡Gana el que te falta para tener tres tableros pequeños en línea!
lesson-right = ¡Eso es!
lesson-wrong = Casi. Jugaste en el { $cell }. { $punishment } Una buena jugada era la casilla { $right }.
lesson-run = Aciertos seguidos: { $run } de { $count }
lesson-star = { $count } aciertos seguidos: ¡ganaste una estrella!
punishment-ends = Así se acaba la partida.

practice = Práctica
practice-run = { $count ->
    [one] Resuelve uno más sin pistas y pasarás a acertijos más difíciles, de { $moves } jugadas.
   *[other] Resuelve { $count } más sin pistas y pasarás a acertijos más difíciles, de { $moves } jugadas.
}
practice-hardest = ¡Llegaste a mis acertijos más difíciles!

puzzle = Acertijo del día { $day }
puzzle-goal = { $moves ->
    [one] ¡Gana con esta jugada!
   *[other] Gana en { $moves } jugadas, haga lo que haga { $them }.
}
puzzle-goal-misere = { $moves ->
    [one] ¡Déjale a { $them } solo casillas donde haga una línea!
   *[other] En { $moves } jugadas, déjale a { $them } solo casillas donde haga una línea.
}
puzzle-right = ¡Buena jugada! { $them } responde en el { $reply }.
puzzle-slower = ¡Bien visto: en el { $cell } también ganas! Pero hay una forma más rápida, así que quité tu ficha. No cuenta como error.
puzzle-wrong = Con el { $cell } no ganas. { $punishment }
puzzle-tries = { $count ->
    [one] Quité tu ficha. Te queda { $count } intento.
   *[other] Quité tu ficha. Te quedan { $count } intentos.
}
puzzle-tries-left = { $count ->
    [one] Te queda { $count } intento.
   *[other] Te quedan { $count } intentos.
}
puzzle-solved = ¡Resuelto! Muy bien.
puzzle-streak = { $days ->
    [one] Tu racha: { $days } día.
   *[other] Tu racha: { $days } días.
}
puzzle-failed = Ese era el último intento. Esta es la solución: { $solution }.
puzzle-next = El próximo acertijo llega { $when }.
puzzle-ready = ¡Ya te espera un acertijo nuevo!

## The coach, in Discord alone

exercise-stopped = Este ejercicio ya se cerró. ¿Quieres otro?
practice-about = En **Práctica** hay todos los acertijos que quieras, de tu juego habitual: { $variant }.
next-level = ¡Ya puedes subir de nivel!
share-solved = 🧩 ¡{ $player } resolvió el acertijo del { $day } en el intento { $number } de { $tries }! { $days ->
    [one] Racha: { $days } día.
   *[other] Racha: { $days } días.
}
share-failed = 🧩 { $player } gastó sus { $tries } intentos en el acertijo del { $day }. ¿Puedes resolverlo tú?
puzzle-posted = 🧩 **Acertijo del día { $day }** · { $variant }: gana en { $moves } jugadas. Solo tú ves tu tablero.
puzzle-sharers = Compartieron el de ayer: { $names }

## Refusals

refused-no-such-cell = Esa casilla no existe. Elige un número del 1 al { $cells }.
refused-no-such-cell-ultimate = Esa casilla no existe. Escribe dos cifras, el tablero y luego la casilla, como 53.
refused-taken = Esa casilla está ocupada. Elige una libre.
refused-wrong-board = Ahora no puedes jugar en ese tablero. Puedes elegir: { $boards }.
refused-only-against-computer = Solo puedes pedir pistas y deshacer jugadas contra la máquina.
refused-nothing-to-undo = Aún no has jugado, así que no hay nada que deshacer.
refused-no-help-in-exercise = En las lecciones y los acertijos no se puede deshacer, y solo hay pistas en Práctica. ¡Prueba una jugada!
refused-already-answered = Ya respondiste a este ejercicio. Pulsa Siguiente para ver otro.
refused-nothing-to-share = Primero termina el acertijo. Después podrás compartirlo.
refused-nothing-to-retry = Ahí la partida ya estaba perdida, así que no hay jugada que reintentar. ¡Pulsa Revancha para jugar otra!
refused-draw-needs-two-people = Solo se puede ofrecer un empate en una partida entre dos personas. Sigue jugando, o pulsa **Rendirme** para salir.
refused-draw-too-early = Podrás ofrecer un empate cuando cada cual haya hecho una jugada.
refused-own-draw-offer = Ese empate lo ofreciste tú. Solo tu rival puede aceptarlo.
refused-draw-offered-lately = Solo puedes ofrecer un empate cada { $moves } jugadas tuyas. ¡Por ahora, sigue jugando!
refused-draw-offer-lapsed = Esa oferta de empate ya no vale, porque la partida siguió.
refused-not-your-turn = Aún no te toca. Espera a que juegue tu rival.
refused-not-your-game = Esta partida no es tuya. ¡Empieza una tú!
refused-not-your-challenge = Este reto no es para ti. ¡Lanza el tuyo!
refused-own-challenge = Ese reto es tuyo. Espera a que alguien lo acepte, o pulsa Rechazar para retirarlo.
refused-already-accepted = Alguien ya aceptó este reto. ¡Lanza otro!
refused-challenge-over = Este reto ya terminó. ¡Lanza otro!
refused-not-started = Tu partida no ha empezado: primero hay que aceptar el reto.
refused-not-accepted = Aún no tienes partida, ¡pero alguien te retó! Pulsa **Aceptar** aquí: { $link }
refused-outdated = El tablero cambió antes de ese clic, así que no contó. Mira cómo está ahora.
refused-game-over = Esta partida ya terminó. ¡Pulsa Revancha o empieza otra!
refused-not-over = Esa partida aún no ha terminado. ¡Termínala primero!
refused-opponent-gone = Esa persona ya no está aquí. ¡Busca a otra!
refused-tournament-over = Este torneo ya terminó o está en sus últimas partidas. ¡Aún puedes jugar una por tu cuenta!
refused-tournament-started = Este torneo ya empezó.
refused-tournament-full = Este torneo está lleno: caben { $limit } participantes.
refused-too-few-players = Hacen falta al menos dos participantes. Crear un torneo no te inscribe en él: pulsa **Unirme** para jugar tú también.
refused-already-in = Ya estás dentro. Te mencionaré cuando tu próximo tablero esté listo.
refused-not-in = No estás en este torneo.
refused-withdrawn-too-often = Ya volviste dos veces, así que no puedes unirte de nuevo. Tus puntos siguen contando.
refused-erased-lately = Borraste tus datos hace poco, así que no puedes entrar en torneos durante un día. Podrás volver a entrar { $when }.
refused-in-other-tournament = Estás jugando el torneo de { $hall }. Sal de ese primero.
refused-channel-has-tournament = Este canal ya tiene un torneo: { $link }
    Cancélalo, o usa otro canal.
refused-not-organiser = Para eso hace falta el permiso Gestionar eventos o Gestionar servidor. Pídeselo a alguien que tenga uno de los dos.
refused-cannot-host = Para un torneo necesito aquí **Ver canal** y **Enviar mensajes**, o **Enviar mensajes en hilos** si es un hilo. Un admin puede darme esos permisos.
refused-no-match-here = Las series son para dos personas, en un servidor donde yo esté. Quita `games` para jugar una sola partida.
refused-bad-start = `starts` admite un tiempo de espera, como `20m` o `1h 30m`, o una hora, como `20:00`, `friday 8pm` o `2027-01-15 20:00 Europe/Berlin`. Deben faltar entre 5 segundos y 31 días.
refused-no-zone = Para eso necesito una zona horaria. Ponla al final, como en `fri 20:00 Europe/Berlin`, o pide a un admin que elija la `timezone` del servidor en `/ttt-admin settings`.
refused-bad-length = `length` admite de 5 segundos a 3 horas, como `30m` o `1h 15m`.
refused-bad-clock = `clock` admite de 2 segundos a 10 minutos, como `30s` o `2m`.
refused-bad-role = No puedo dar ese rol como premio. { $why }
refused-bad-zone = No conozco esa zona horaria. Escribe una ciudad grande cercana y elige de la lista, o usa un nombre como `Europe/Berlin`.
refused-bad-results = No puedo publicar en { $channel }. Dame allí **Ver canal** y **Enviar mensajes**, o elige otro canal.
refused-notify-everyone = No voy a avisar a todo el mundo. Crea un rol que pueda ponerse quien quiera recibir el aviso, y elige ese.
refused-cannot-mention = No puedo mencionar a { $role }. Activa **Permitir que cualquiera pueda @mencionar este rol** en sus ajustes, o dame el permiso para mencionar todos los roles.
refused-vetoed = Ahora mismo no puedes jugar a esto aquí.
refused-no-answer = Lo siento, Discord no me respondió. Inténtalo de nuevo en un momento.
refused-busy = Ya tienes una partida o un reto en este canal: { $link }
    Termina primero, o sal desde allí con **Rendirme** o **Rechazar**.
refused-too-many-slow = Ya tienes tres partidas lentas en este canal. Termina una primero: { $link }
refused-channel-full = En este canal no caben más partidas: el límite es de { $limit } a la vez. Prueba cuando termine una, o en otro canal.
refused-too-fast = ¡Cuántos retos! Vuelve a intentarlo { $when }.
refused-unwanted = Tus dos últimos retos a { $player } no llegaron a jugarse. Podrás enviarle otro { $when }.
refused-left-too-often = Dejaste tus dos últimas partidas justo después de aceptarlas. Podrás aceptar otro reto abierto { $when }.
refused-challenges-off = { $player } desactivó los retos. Puedes buscar partida con otra persona.
refused-unknown-game = Ya no encuentro esa partida. ¡Empieza otra!
refused-store-failed = Lo siento, no pude guardar o leer eso. Inténtalo de nuevo en un momento; no perderás por tiempo a causa de esto.
refused-bug = Lo siento, tuve un problema. Inténtalo de nuevo, por favor.
refused-yourself = No puedes jugar contra ti. Para jugar con alguien en tu pantalla, usa `/ttt together`.
refused-other-bot = Los otros bots no pueden jugar. ¡Reta a una persona, o juega conmigo!
refused-cannot-play-here = { $player } no puede jugar en este canal. Prueba en otro canal o con otra persona.
refused-cannot-play-now = { $player } no puede jugar en este servidor ahora mismo. Prueba con otra persona.
refused-banned = La moderación de este servidor te vetó: aquí no puedes jugar con otras personas. Aún puedes jugar contra la máquina.
refused-no-audience = Aquí nadie más vería un reto que yo publique. ¿Quieres jugar contra la máquina?
refused-no-game = No tienes ninguna partida en este canal. ¿Quieres jugar una?
refused-repost-too-soon = Acabas de hacerlo. Vuelve a intentarlo { $when }.
refused-too-much = ¡Son muchas cosas a la vez! Respira un poco y vuelve a intentarlo { $when }.
refused-being-erased = Tus datos aún se están borrando. Puedes aceptar este reto cuando se hayan borrado, o lanzar uno nuevo ahora.
refused-unreadable = Ya no reconozco ese botón o comando. Si no ves tu tablero, `/ttt board` lo muestra de nuevo.
refused-wrong-channel = En este canal no se puede jugar. Puedes jugar en: { $channels }
refused-wrong-role = Para jugar en este servidor, necesitas uno de estos roles: { $roles }
refused-nothing-allowed = Aquí nadie puede empezar una partida, porque se han borrado los canales o roles elegidos. Un admin puede elegir otros con `/ttt-admin settings`.
refused-would-be-private = Aquí Discord te mostraría el tablero nuevo solo a ti, así que la partida sigue en el que ve todo el mundo.
refused-not-shown = Discord no me dejó mostrar eso aquí. Si hiciste una jugada, sigue contando. Si este hilo está archivado, escribe un mensaje en él y luego prueba `/ttt board`.
refused-not-admin = Para eso hace falta el permiso Gestionar servidor. Pídeselo a alguien que lo administre.
refused-not-moderator = Para eso hace falta el permiso Gestionar servidor o Aislar temporalmente a miembros. Pídeselo a alguien que administre el servidor.
refused-only-in-server = Eso solo funciona en un servidor donde yo esté.
refused-private-records = Fuera de un servidor, solo puedes ver tus propias partidas.
refused-bad-emoji = Eso no sirve como ficha. Usa un solo emoji, estándar o de este servidor, pero ninguno de los que usa el tablero, como los números.
refused-same-marks = Las dos fichas necesitan emojis distintos, y ninguno puede ser de los que el tablero usa para la otra ficha.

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
record-rival = Contra { $name }: { $tally }
record-streaks = Racha de victorias: { $now } ahora, récord de { $best }
record-computer = Contra la máquina ({ $level }): { $tally }
record-computer-helped = Contra la máquina ({ $level }), con ayuda: { $tally }
progress-stars = Estrellas: { $stars } de { $count }
progress-rung = Escalera en { $variant }: escalón { $number } de { $count }
progress-streak = { $days ->
    [one] Racha de acertijos: { $days } día
   *[other] Racha de acertijos: { $days } días
}
past-won = Victoria
past-won-by-resignation = Victoria (por rendición)
past-won-on-time = Victoria por tiempo
past-lost = Derrota
past-resigned = Derrota (por rendición)
past-lost-on-time = Derrota por tiempo
past-draw = Empate
past-called-off = Cancelada
past-helped = con ayuda

no-games = { $player } aún no tiene partidas.
profile = **Perfil de** { $player }
profile-rating = Puntuación en { $variant }: { $standing }
tournaments-won = 🏆 Torneos ganados: { $count }
chart-ratings = Puntuación, partida a partida
head-to-head = Cara a cara con { $rival }: { $tally }
standing = **{ $rating }** tras { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
standing-provisional = { standing } (provisional)
history = **Partidas de** { $player } · página { $page }
leaderboard = 🏆 **Clasificación: { $variant }** · página { $page }
leaderboard-empty = Aún no hay nadie aquí. ¡Estrena la lista!
provisional = Para tener un puesto hay que jugar partidas puntuadas contra { $rivals } personas distintas, y al menos una de esas partidas en los últimos { $days } días.
own-place = { $player }, estás en el puesto **{ $place }**, con { $standing }.
own-place-provisional = { $player }, tienes { $standing }.
own-place-unlisted = No apareces en esta clasificación. Si lo elegiste tú, puedes cambiarlo con `/ttt preferences`.
own-place-none = ¡Juega una partida con alguien para participar!

preferences = **Tus preferencias**
preference-challenges = otras personas pueden retarte
preference-challenges-off = nadie puede retarte
preference-listed = apareces en las clasificaciones
preference-listed-off = no apareces en las clasificaciones
preference-reminders = un aviso cuando te queda poco tiempo
preference-reminders-off = sin aviso cuando te queda poco tiempo
preference-sounds = una melodía al final de la partida
preference-sounds-off = no has pedido una melodía al final de la partida
preference-words = tus tableros se describen con frases, para un lector de pantalla
preference-words-off = tus tableros son dibujos hechos con emojis
preferences-how = Para cambiar la numeración, usa la opción `layout` de `/ttt preferences`.
confirm-forget =
    Con esto te rindes en tus partidas, sales de tus torneos, pierdes los roles que te di y se borran tu nombre, resultados, puntuaciones, estrellas, rachas y preferencias en todos los servidores. No se puede deshacer.

    Lo que queda: los mensajes ya publicados, los archivos ya exportados, los resultados ya enviados y la nota de un servidor que te haya vetado o quitado de sus clasificaciones. Tus rivales conservan sus resultados, contra «alguien que ya no está».

    Durante 24 horas, tus partidas no puntúan y no puedes entrar en torneos.
forget-under-way = Se están borrando tus datos. Tarda un poco y terminará por sí solo, aunque me reinicien. Lo que juegues desde ahora se conserva.
forgotten = Listo: tus datos se borraron. Vuelve cuando quieras.

## For a server's admins

admin-settings = **Ajustes de este servidor**
admin-pick = Elige un ajuste para cambiarlo
admin-pick-mark = Elige el emoji para { $mark }
all-channels = Todos los canales
all-roles = Todo el mundo
all-deleted = Ninguno: se han borrado todos los elegidos
usual-time = { $time } (por defecto)
usual-language = El del servidor
no-zone = Ninguna
topic-channels = Canales
topic-roles = Roles
topic-variant = Variante
topic-private = Privado por defecto
topic-controls = Controles
topic-layout = Numeración
topic-challenge-time = Tiempo para aceptar
topic-move-time = Tiempo por jugada
topic-games = Partidas por canal
topic-language = Idioma
topic-marks = Fichas
topic-sounds = Sonidos
topic-results = Canal de resultados
topic-game-lines = Resultados de partidas
topic-champion = Rol de campeón
topic-timezone = Zona horaria
topic-notify = Rol al que avisar
about-results = En este canal se publican una línea por cada partida, serie y torneo que termina, los tres primeros puestos de cada mes y el acertijo del día. Déjalo vacío para desactivarlo.
about-game-lines = Si el canal de resultados recibe una línea por cada partida y serie. Los torneos, los meses y el acertijo del día se publican siempre.
about-champion = Este rol pasa a quien gana cada mes. No debe dar ningún permiso. Déjalo vacío para desactivarlo.
about-timezone = La hora de un torneo nuevo se entiende en esta zona, y uno semanal mantiene su hora en ella. Para otras zonas, usa la opción `timezone` de `/ttt-admin settings`.
about-notify = Este rol se menciona diez minutos antes de cada torneo, y también cuando alguien busca partida, como mucho una vez cada 15 minutos. Déjalo vacío para desactivarlo.
about-channels = Se pueden empezar partidas en estos canales y sus hilos. Déjalo vacío para permitirlos todos.
about-roles = Puede jugar quien tenga alguno de estos roles. Déjalo vacío para que juegue todo el mundo.
about-variant = El tipo de tres en raya que se juega, salvo que se elija otro.
about-private = Si las partidas contra la máquina, los perfiles y las clasificaciones se muestran solo a quien los pide. En `/ttt solo` se puede seguir eligiendo, con `private`.
about-controls = Cómo se hacen las jugadas, salvo que se elija otra forma. Las reacciones funcionan en Clásico y Misère.
about-layout = Cómo se numera el tablero de 3×3, salvo que quienes juegan elijan otra forma.
about-challenge-time = Cuánto tiempo hay para aceptar un nuevo reto en vivo. Para una partida lenta hay un día.
about-move-time = Cuánto puede durar cada jugada en una nueva partida en vivo.
about-games = Cuántas partidas en vivo y retos caben a la vez en un canal.
about-language = El idioma de los mensajes públicos. Las respuestas privadas usan el de cada persona.
about-marks = Para otros emojis, usa las opciones `x` y `o` de `/ttt-admin settings`. Ultimate no puede mostrar los emojis propios de este servidor.
about-sounds = Si una partida puede terminar con una breve melodía cuando alguien que la juega activó los sonidos.
admin-ended = { $count ->
    [0] { $player } no tiene partidas en curso en este servidor.
   *[other] Partidas de { $player } canceladas sin resultado: { $count }.
}
admin-unlisted = { $player } ya no aparece en las clasificaciones de este servidor. Con el mismo comando vuelve a aparecer.
admin-posted = Fija el menú principal para que todo el mundo lo encuentre. Sus botones nunca dejan de funcionar.
admin-listed = { $player } vuelve a aparecer en las clasificaciones de este servidor, salvo que haya elegido no aparecer.
admin-banned = { $player } tiene un veto: no puede jugar con otras personas en este servidor, y queda fuera de sus clasificaciones y torneos.
admin-ban-lifted = { $player } ya puede volver a jugar con otras personas en este servidor.
admin-exported = Aquí están los resultados de este servidor, empezando por los más recientes. Partidas: { $count }.
admin-exported-newest = Hay demasiados resultados para adjuntarlos, así que el archivo solo trae los más recientes. Partidas: { $count }.
admin-export-needs-files = Para eso necesito **Adjuntar archivos** en este canal.
admin-check-fine = ✅ Tengo todos los permisos que necesito en este canal.
admin-check-language = Este servidor no tiene idioma propio, así que los mensajes públicos van en inglés, salvo que todos los jugadores de un tablero usen otro. Puedes elegir uno en `/ttt-admin settings`.
admin-check-month-post = No pude publicar el podio del mes pasado en el canal de resultados. Comprueba que puedo ver ese canal y escribir en él. Lo reintento cada hora hasta que acabe este mes.
admin-check-month-role = No pude dar el rol de campeón a quien ganó el mes pasado. Debe ser solo una insignia y estar por debajo de mi rol. Lo reintento cada hora hasta que acabe este mes.
admin-check-missing = Faltan estos permisos en este canal. Dáselos a mi rol en los ajustes del canal:
permission-view = **Ver canal**, para ver las reacciones y actualizar un tablero más tarde
permission-send = **Enviar mensajes**, para los avisos y las partidas lentas
permission-threads = **Enviar mensajes en hilos**, para los avisos y las partidas lentas en hilos
permission-tables = **Crear hilos públicos**, para dar una mesa a cada pareja de un torneo
permission-roles = **Gestionar roles**, en los ajustes del servidor, para dar el rol de campeón y los premios. Mi rol debe estar por encima de ellos
permission-reactions = **Añadir reacciones**, para poner los números en un tablero que se juega con reacciones
permission-history = **Leer el historial de mensajes**, que Discord exige para añadir reacciones
permission-files = **Adjuntar archivos**, para los gráficos de puntuación, las melodías y las exportaciones
permission-connect = **Conectar**, sin el cual no puedo escribir en el chat de un canal de voz
permission-private-thread = Acceso a este hilo privado: mencióname aquí para añadirme
confirm-role = Puede que algunos canales de este servidor estén ocultos para mí, así que no puedo comprobar si { $role } abre alguno. Quien gane recibirá este rol. Úsalo solo si sabes que ningún canal le da un permiso.
confirm-reset = Esto borra todos los resultados, puntuaciones y partidas terminadas de este servidor, y cancela sus torneos. Los ajustes y las demás partidas en curso se conservan. No se puede deshacer.
admin-reset-done = Listo: se borraron los registros de este servidor.
admin-reset-under-way = Se están borrando los registros. Terminará por sí solo, aunque me reinicien.

## Command descriptions

command-ttt = Juega al tres en raya
command-play = Reta a alguien, o a quien quiera jugar
command-solo = Juega contra la máquina
command-together = Juega con alguien a tu lado, con una sola cuenta
command-tournament = Organiza una arena o una eliminatoria en este canal
command-learn = Aprende a jugar bien con lecciones cortas
command-puzzle = Resuelve el acertijo del día
command-move = Juega en una casilla por su número
command-resign = Deja tu partida o retira tu reto
command-draw = Ofrece un empate, o acéptalo
command-games = Mira las partidas y los retos que tienes aquí
command-board = Vuelve a mostrar tu partida al final del canal
command-hint = Pide una pista cuando juegas contra la máquina
command-undo = Deshaz tu última jugada contra la máquina
command-profile = Mira los resultados y las puntuaciones de alguien
command-history = Mira las partidas anteriores y repásalas
command-leaderboard = Mira quiénes juegan mejor en este servidor
command-preferences = Mira y cambia tus preferencias
command-forget-me = Borra todo lo que el bot sabe de ti
command-help = Abre el menú principal, con un botón para cada cosa
command-ttt-admin = Gestiona el tres en raya en este servidor
command-settings = Mira y cambia los ajustes de este servidor
command-post = Publica aquí el menú principal para todo el mundo, listo para fijarlo
command-end = Cancela la partida de alguien
command-check = Comprueba los permisos del bot en este canal
command-unlist = Quita a alguien de las clasificaciones, o haz que vuelva a aparecer
command-ban = Veta a alguien para que no juegue aquí con otros, o quita el veto
command-export = Descarga los resultados de este servidor para una hoja de cálculo
command-reset = Borra los registros de este servidor
option-opponent = A quién retar. Si no lo indicas, buscas partida con cualquiera
option-player = De quién son las partidas. Si no lo indicas, verás las tuyas
option-whose-game = De quién es la partida que quieres cancelar
option-mark = Tu ficha. Si no la indicas, quien empieza juega con X
option-first = Quién empieza
option-first-unrated = Quién empieza. Si lo eliges, la partida no puntúa
option-controls = Jugar con botones o reaccionando con números
option-layout = Cómo se numeran las casillas: con 1 2 3 arriba (teléfono) o con 7 8 9 (teclado numérico)
option-variant = Qué tipo de tres en raya
option-pace = En vivo hay minutos por jugada; en una partida lenta, un día
option-games = El máximo de partidas, para jugar una serie
option-format = En una arena todo el mundo juega hasta el final. En una eliminatoria sigue quien gana
option-starts = Cuándo empieza, como 20m, 20:00 o fri 20:00. Por defecto: en 10 minutos
option-length = Cuánto dura una arena, como 45m. Por defecto: 30 minutos
option-clock = El tiempo por jugada, como 30s. Por defecto: 1 minuto
option-weekly = Si se repite todas las semanas
option-prize = Un rol para quien gane
option-period = La puntuación general, o los puntos de este mes o del pasado
option-results = Un canal para los resultados
option-champion = Un rol para quien gane cada mes
option-timezone = La zona horaria de los torneos. Escribe una ciudad grande cercana
option-notify = Un rol al que mencionar cuando alguien busca partida y antes de un torneo
option-whom-to-unlist = A quién quitar, o volver a poner
option-whom-to-ban = A quién vetar, o quitarle el veto
option-private = Si solo tú ves la partida
option-level = El nivel de la máquina
option-cell = El número de la casilla. Si en Ultimate puedes elegir tablero, ponlo primero, como 53
option-challenges = Si otras personas pueden retarte
option-listed = Si apareces en las clasificaciones
option-reminders = Si recibes un aviso cuando te queda poco tiempo
option-sounds = Si tus partidas terminan con una melodía
option-words = Si tus tableros se describen con frases, para un lector de pantalla
option-x = Un emoji para la X
option-o = Un emoji para la O

## The terminal

terminal-welcome = ¡Vamos a jugar al tres en raya! { $variant }: { $rules }
terminal-name = Jugador { $number }, ¿cómo te llamas?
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
terminal-help = Escribe el número de una casilla para jugar ahí, "tablero" para ver el tablero otra vez, o "salir" para dejar de jugar.
terminal-help-ultimate = Escribe el tablero y luego la casilla, como 53. Si solo se puede jugar en un tablero, basta con la casilla.
terminal-puzzle-turn = Te toca:
terminal-turn = { $name } ({ $mark }), elige una casilla:
terminal-plays = { $name } juega en el { $cell }.
terminal-fading = Una ficha entre ( ) está a punto de desaparecer: se irá cuando vuelva a jugar quien la puso.
terminal-congratulations = ¡Felicidades, { $name }, ganaste!
terminal-computer-wins = Esta vez gana la máquina. ¡La próxima será tuya!
terminal-draw = ¡Empate! Bien jugado.
terminal-thanks = ¡Gracias por jugar!
terminal-unrecorded = Esta vez no se pueden guardar los resultados, pero puedes jugar igual ({ $reason }).
terminal-no-scores = Aún no hay partidas. Juega la primera con: tictactoe play
terminal-unknown-name = { $name } aún no tiene partidas. Para ver quiénes han jugado: tictactoe scores
terminal-only-computer = Aún sin partidas contra personas: { $names }
terminal-last-games = Últimas partidas:

words-yes = y yes yeah yep ok okay sure ready s sí si vale dale claro bueno vamos listo lista
words-no = n no nope nop
words-x = x equis
words-o = o 0 círculo circulo cero
words-hint = hint pista
words-undo = undo deshacer deshaz atrás atras
words-board = board tablero
words-quit = quit q exit salir
words-help = help ? ayuda

## The full-screen game

screen-title = Tres en raya
screen-needs-terminal = el juego a pantalla completa necesita una terminal. En una tubería o con un lector de pantalla, usa: tictactoe play
screen-too-small = Esta ventana es muy pequeña. Agrándala al menos a { $columns } por { $rows }, o pulsa q para salir.
menu-two-players = Dos jugadores
menu-computer = Contra la máquina
menu-puzzle = Acertijo del día
menu-scores = Resultados
menu-players = Jugadores
menu-welcome-back = ¡Hola de nuevo, { $name }!
menu-welcome-back-both = ¡Hola de nuevo, { $one } y { $other }!
menu-discord = Para iniciar el bot de Discord, pon su token en DISCORD_TOKEN y ejecuta "tictactoe run".
menu-start = Empezar
menu-player = Jugador { $number }
menu-name = Nombre del jugador { $number }
menu-game = Juego
menu-level = Nivel
menu-mark = Ficha del jugador 1
menu-numbers = Números
who = ¿Quién juega?
who-pick = Jugador { $number }, escribe tu nombre o elígelo de la lista.
who-keeps = O pulsa Enter para jugar con el nombre { $name }.
player-rename = Cambiar nombre
player-delete = Borrar
player-older-games = Partidas anteriores
player-new-name = Escribe un nombre nuevo para { $name }.
player-or-merge = Si esta persona aparece dos veces, elige su otro nombre. Así los dos se juntan en un solo jugador.
confirm-rename = ¿Quieres cambiar el nombre { $name } por { $other }?
confirm-merge = ¿{ $name } y { $other } son la misma persona? Entonces { $other } se queda con todas las partidas, estrellas y escalones de los dos. No se puede deshacer.
confirm-merge-rivals = Cuidado: estos dos jugadores ya jugaron entre sí. Esas partidas no contarían para nadie.
confirm-delete = ¿Quieres borrar a { $name }, con sus resultados, estrellas y escalones? Los demás jugadores no pierden sus resultados. No se puede deshacer.
answer-no = No, volver
answer-rename = Sí, cambiar el nombre
answer-merge = Sí, juntarlos
answer-delete = Sí, borrar
scores-about = Aquí solo cuentan las partidas entre personas. Cada cual tiene su propia página en Jugadores.
screen-no-scores = Aún no hay partidas. ¡Juega la primera desde el menú!
screen-turn = { $name } ({ $mark }), te toca.
screen-thinking = La máquina está pensando...
screen-typed = Casilla: { $digits }_
screen-next-level = ¡Ya puedes subir de nivel! Pulsa n.
screen-show-me = Muéstrame: pulsa m.
keys-menu = Arriba/Abajo elegir   Enter entrar   s sonido   q salir
keys-list = Arriba/Abajo elegir   Enter entrar   Esc volver   q salir
keys-setup = Arriba/Abajo elegir   Izq./Der. cambiar   Enter entrar   Esc volver   q salir
keys-name = Escribe un nombre   Arriba/Abajo elegir   Enter listo   Esc cancelar
keys-back = Arriba/Abajo mover   Esc volver   q salir
keys-play = Flechas+Enter, número o clic: jugar   s sonido   Esc menú   q salir
keys-play-helped = Flechas+Enter, número o clic  h pista  u deshacer  s sonido  Esc menú  q salir
keys-practice = Flechas+Enter, número o clic: jugar   h pista   s sonido   Esc menú   q salir
keys-over = Enter otra partida   r repasar   Esc menú   q salir
keys-next = Enter siguiente   Esc menú   q salir
keys-review = Flechas paso  Enter jugada clave  t reintentar  o otro lado  Esc volver  q salir
keys-show-me = Enter siguiente   Izq./Der. paso   Esc volver   q salir
