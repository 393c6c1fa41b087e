# Brazilian Portuguese, model-translated from en.ftl, which has the notes for translators.

language = Português (Brasil)

## Small words

on = ligado
off = desligado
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
    [one] { $count } dia
   *[other] { $count } dias
}
local-time = { $weekday ->
    [1] segunda
    [2] terça
    [3] quarta
    [4] quinta
    [5] sexta
    [6] sábado
   *[7] domingo
}, { $hour } ({ $zone })
computer = Computador ({ $level })
former-player = alguém que já saiu
whoever-accepts = quem aceitar
board-place = { $board ->
    [1] em cima à esquerda
    [2] em cima no meio
    [3] em cima à direita
    [4] no meio à esquerda
    [5] no centro
    [6] no meio à direita
    [7] embaixo à esquerda
    [8] embaixo no meio
   *[9] embaixo à direita
}
cell-on-board = { $number } (tabuleiro { board-place }, casa { $cell })

level-easy = fácil
level-medium = médio
level-hard = difícil
level-perfect = perfeito
level-adaptive = adaptável
controls-buttons = Botões
controls-reactions = Reações
pace-live = ao vivo (minutos por jogada)
pace-slow = lenta (um dia por jogada)
first-random = sorteio
first-me = eu
first-opponent = meu oponente
format-arena = Arena
format-knockout = Mata-mata
period-ratings = pontuação geral
period-month = este mês
period-last-month = mês passado
layout-phone = telefone (1 2 3 em cima)
layout-numpad = teclado numérico (7 8 9 em cima)

variant-classic = Clássico
variant-misere = Misère
variant-vanishing = Sumiço
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Ultimate
rules-classic = Ganha quem fizer três em linha.
rules-misere = Perde quem fizer três em linha!
rules-vanishing = Ganha quem fizer três em linha, mas, quando você põe a quarta peça, a mais antiga some.
rules-4x4 = Ganha quem fizer quatro em linha.
rules-5x5 = Ganha quem fizer quatro em linha.
rules-ultimate = Ganhe três tabuleiros pequenos em linha. A casa que você escolhe decide o tabuleiro do oponente.

## Buttons

button-accept = Aceitar
button-decline = Recusar
button-resign = Desistir
button-yes-resign = Sim, desistir
button-offer-draw = Propor empate
button-accept-draw = Aceitar empate
button-rematch = Revanche
button-review = Rever partida
button-hint = Dica
button-undo = Desfazer
button-board = Tabuleiro { $board }
button-other-board = Outro tabuleiro
button-solo = Contra o computador
button-find-game = Buscar partida
button-challenge-friend = Desafiar alguém
button-my-games = Meus jogos
button-leaderboard = Ranking
button-change-game = Mudar o jogo
button-how-to-play = Como jogar
button-words = Usar leitor de tela
button-turn-on = Ligar { $name }
button-turn-off = Desligar { $name }
button-start = Início
button-previous = Anterior
button-next = Próximo
button-end = Fim
button-key-move = Jogada-chave
button-other-side = Outro lado
button-try-again = Tentar de novo
button-show-me = Me mostre
button-next-level = Próximo nível
button-next-lesson = Próxima lição
button-lessons = Lições
button-puzzle = Enigma do dia
button-share = Compartilhar
button-join = Participar
button-leave = Sair
button-start-now = Começar já
button-cancel = Cancelar
button-yes-cancel = Sim, cancelar
button-skip-week = Pular a semana
button-yes-leave = Sim, sair
button-lift-ban = Desbanir
button-standings = Classificação
button-use-role = Usar este cargo
button-forget = Apagar meus dados
button-reset = Apagar registros

## The home card

home =
    ❌⭕ **Jogo da velha**
    Jogue com alguém daqui ou contra o computador. É só apertar e jogar!
whom = Com quem você quer jogar? Variante **{ $variant }**, partida { $pace }.
whom-pick = Escolha alguém
change-game = **Seu jogo de sempre.** Os botões abaixo e os do menu principal começam este jogo, em qualquer servidor.
choice-pace = Partida com pessoas: { $pace }
how-to-play =
    {"**"}Como jogar**
    Na sua vez, coloque sua peça em uma casa livre. Vale linha na horizontal, na vertical ou na diagonal. Aperte **Mudar o jogo** no menu principal para escolher um destes:
example-classic = X ganhou, com 1, 5 e 9.
example-misere = X perdeu, porque completou a linha de cima.
example-vanishing = X tem três peças, então a mais antiga, na casa 1, vai sumir.
example-4x4 = X ganhou, de um canto ao outro.
example-5x5 = X ganhou, com quatro na linha do meio.
example-ultimate = X ganhou o tabuleiro do centro. A última jogada de O foi em uma casa de baixo à direita, então X tem que jogar no tabuleiro de baixo à direita.
help =
    {"**"}Comandos**, se você preferir digitar
    `/ttt help` mostra o menu principal
    `/ttt play` desafia alguém, ou quem quiser jogar, do seu jeito
    `/ttt solo` é contra o computador, com `/ttt hint` e `/ttt undo`
    `/ttt together` é para duas pessoas em um só celular
    `/ttt move` joga em uma casa, e `/ttt board` mostra seu tabuleiro de novo no fim do canal
    `/ttt draw` propõe empate, e com `/ttt resign` você sai da partida
    `/ttt tournament` organiza um torneio
    `/ttt learn`, `/ttt puzzle`, `/ttt games` e `/ttt leaderboard` fazem o mesmo que os botões
    `/ttt profile`, `/ttt history`, `/ttt preferences` e `/ttt forget-me` são sobre você

## Challenges

challenge = { $guest }, { $host } desafiou você para um jogo da velha!
challenge-open = { $host } quer uma partida de jogo da velha. Quem topa?
challenge-rematch = { $guest }, { $host } quer uma revanche!
challenge-expires = Este desafio expira { $when }.
challenges-met = Vocês pediram a mesma partida, então está valendo! { $link }
waiting = Eu marco você quando alguém aceitar. Enquanto espera, você pode jogar contra o computador.
waiting-others = Estas pessoas também estão esperando uma partida:
terms-first-random = Primeira jogada: por sorteio
terms-first = Primeira jogada: { $player }
terms-match = Série de até { $games } partidas, revezando quem começa
terms-mark = { $player } joga com { $mark }
terms-time = Tempo por jogada: { $time }
terms-reactions = Para jogar, reaja com os números
terms-numpad = Como no teclado numérico, com 7 8 9 em cima
note-no-reactions-in-variant = As reações só funcionam no Clássico e no Misère, então esta partida usa botões.
note-no-reactions-here = Não consigo ver reações aqui, então esta partida usa botões.
note-reactions-failed = Esta partida usa botões, pois não consigo reagir aqui. Preciso das permissões Adicionar reações e Ver histórico de mensagens.
note-no-reactions-in-private = Um tabuleiro privado não pode ter reações, então esta partida usa botões.
note-no-slow-pace-here = Para partidas lentas, preciso estar no servidor, então esta é ao vivo.

## The board

players-together = { $player } está dividindo a tela com alguém: revezem-se com { $x } e { $o }.
score = Placar: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , com { $draws } empate
   *[other] , com { $draws } empates
}
last-move = Última jogada: { $mark } na casa { $cell }.
boards-won = { $fill } Tabuleiros ganhos por { $mark }: { $boards }
fading = { $face } na casa { $cell } é uma peça { $mark } que vai sumir na próxima jogada de quem a colocou.
play-on-board = Jogue no tabuleiro { $board }.
choose-board = Você escolhe: primeiro um tabuleiro, depois uma casa.
how-to-react = Reaja com o número de uma casa para jogar nela. Tirar sua reação também faz essa jogada.
reaction-too-early = ✋ { $player }, ainda não é a sua vez. Quando for, aperte { $cell } de novo.
reaction-taken = ✋ { $player }, a casa { $cell } está ocupada. Escolha uma livre.
draw-offered = 🤝 { $player } propôs empate. Aceite, ou continue jogando para recusar.
deadline = O prazo para jogar termina { $when }.
turn = **Sua vez:** { $player } { $mark }
turn-computer = Pensando: { $player } { $mark }
board-moved = Esta partida continua em uma mensagem mais recente: { $link }
board-renewed = Este tabuleiro tinha botões de uma versão antiga minha. Agora tem novos, então aperte de novo.
posted-below = Pronto! Está logo abaixo.

start = 🎲 { $starter } começa com { $mark }, contra { $other }. Bom jogo! { $link }
reminder = ⏰ { $player }, é a sua vez! Seu prazo termina { $when }. { $link }
opponent-moved = { $player }, { $mark } jogou na casa { $cell }.
tune = 🎵 Belo jogo!

## A board in words, for screen readers

position-top-row = A linha de cima tem os números { $cells }.
position-marks = { $mark } tem { $cells }.
position-free = Livres: { $cells }.
position-empty = Ainda não há peças.
position-fading = A peça { $mark } na casa { $cell } vai sumir na próxima jogada de quem a colocou.
position-board = Tabuleiro { $board }.
position-board-in-play = O tabuleiro { $board } está em jogo.
position-won = Vitória de { $mark }.
position-full = Cheio, sem vencedor.

## Endings

line = { $mark } fez uma linha: { $cells }.
line-of-boards = { $mark } ganhou uma linha de tabuleiros: { $cells }.
congratulations = 🎉 **Parabéns**, { $player }, você ganhou!
computer-wins = Desta vez o computador ganhou. Aperte Rever partida para descobrir como dava para impedir!
draw = 🤝 **Deu empate!** Vocês jogaram bem.
draw-dead = Deu velha: ninguém mais consegue fazer uma linha.
draw-agreed = Os dois lados combinaram parar por aqui.
resigned = { $player } desistiu.
timed-out = O tempo de { $player } acabou.
called-off-declined = { $guest } recusou o desafio de { $host }. Quem sabe na próxima!
called-off-withdrawn = { $host } retirou o desafio.
called-off-expired = O desafio de { $host } expirou.
called-off-left = Partida cancelada sem resultado: alguém saiu antes de cada lado fazer uma jogada.
called-off-no-move = Partida cancelada sem resultado: o tempo acabou antes de cada lado fazer uma jogada.
called-off-idle = Partida cancelada sem resultado, depois de um dia sem jogadas.
called-off-replaced = Partida cancelada sem resultado, para dar lugar a uma nova.
called-off-admin = Um admin cancelou a partida, sem resultado.
called-off-unreachable = Partida cancelada sem resultado, pois não consegui mostrá-la aqui.
ratings = Pontuação: { $host } · { $guest }
rating-settling = { $change }, ainda se ajustando
unrated-outside-server = Não vale para o ranking: só há pontuação nos servidores em que estou.
unrated-starter-chosen = Não vale para o ranking: não houve sorteio de quem começava.
unrated-daily-limit = Não vale para o ranking: vocês já jogaram as { $limit } partidas ranqueadas de hoje.
unrated-tie-break = Não vale para o ranking: foi um desempate.
unrated-erased = Não vale para o ranking: quem apaga seus dados fica um dia sem partidas ranqueadas.
unrated-forfeit = Conta como vitória no torneio. Não vale para o ranking nem fica registrada: acabou antes de cada lado fazer uma jogada.
unrated-computer = Não vale para o ranking: foi contra o computador.
unrated-helped = Não vale para o ranking: foi contra o computador, e você pediu uma dica ou desfez uma jogada.
unrated-retry = Não vale para o ranking nem fica registrada: foi uma segunda tentativa.
unrated-together = Não vale para o ranking nem fica registrada: foi jogada em uma só conta.

## Matches and tournaments

match-game = **Partida { $number }** de uma série de { $games }
match-goes-on = A próxima partida está logo abaixo.
match-won = 🏆 { $player } ganhou a série!
match-drawn = A série terminou empatada.
match-called-off = A série termina aqui.
match-left = { $player } saiu da série.
tournament-game = **Partida { $number } de { $games }** do torneio em { $hall }
tie-break-game = **Desempate { $number } de { $games }** do torneio em { $hall }
pairing-next = Se você tiver outra partida, eu aviso. A classificação está em { $hall }.
pairing-withdrawn = { $player } está fora por enquanto, e pode apertar **Participar** em { $hall } para voltar até o fim da arena.
pairing-out = { $player } está fora do torneio. A classificação está em { $hall }.
pairing-level = O empate continua, então ganha o melhor cabeça de chave: { $player }.
table = Mesa { $number }

tournament = 🏆 **Torneio { $format }** · { $variant }
tournament-starts = Começa { $when }: { $time }
terms-arena = Durante { $time }, jogue duas partidas contra cada novo oponente. Vitória vale 2 pontos, e empate, 1.
terms-knockout = Jogue duas partidas contra cada oponente. Quem ganha passa para a próxima fase!
terms-prize = Prêmio: { $role }
terms-weekly = Toda semana
tournament-entries = { $count ->
    [0] Ninguém entrou ainda. Aperte **Participar** para jogar!
   *[other] **Participantes ({ $count } de { $most }):** { $names }
}
tournament-call = Começa { $when }! Ainda não entrou? Aperte **Participar** aqui: { $link }
started-without = Este torneio começou sem { $players }, pois não dá para jogar dois ao mesmo tempo: { $link }
join-later = Quando o outro acabar, é só apertar **Participar** neste.
dropped-gone = Ficou de fora quem não está mais no servidor: { $names }
dropped-busy = Ficou de fora quem estava jogando outro torneio: { $names }
arena-running = Já começou, e ainda dá para participar! Termina { $when }.
arena-playing-out = Acabou o tempo! As últimas partidas estão em andamento.
knockout-running = Já começou!
round = { $left ->
    [1] Final
    [2] Semifinal
    [3] Quartas de final
    [4] Oitavas de final
   *[other] Fase de { $players }
}
waits = { $player } espera um oponente
withdrawn = fora
points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
no-more-tables = Não consegui criar ou usar tópicos, então as novas partidas serão neste canal. Um admin pode ver o motivo com `/ttt-admin check`.
finish-won = **Classificação final**
finish-unplayed = Terminou sem vencedor. Para ganhar, é preciso estar na frente e ter feito uma jogada.
finish-abandoned = Terminou sem vencedor, pois não sobrou ninguém.
finish-too-few = Terminou sem vencedor, pois faltaram participantes.
finish-missed = Não aconteceu: o Discord ou eu ficamos fora do ar na hora de começar e por mais de dez minutos depois.
finish-skipped = Pulamos o torneio desta semana.
finish-cancelled = Foi cancelado, sem vencedor.
finish-unreachable = Terminou sem vencedor, pois não consegui mostrar as partidas aqui.
series-goes-on = Ele se repete toda semana, e o próximo está logo abaixo.
series-ends = Ele não volta na semana que vem. `/ttt tournament` cria um novo.
decided-wins = Com os mesmos pontos, fica na frente quem tem mais vitórias.
decided-games-between = Com os mesmos pontos e vitórias, vale o confronto direto.
decided-moved = Só quem fez uma jogada pode ficar em primeiro.
decided-level-final = A final empatou, então ganhou o melhor cabeça de chave. A ordem dos cabeças de chave segue a pontuação geral e, depois, quem entrou primeiro.
decided-round = Fica na frente quem foi mais longe, mesmo com menos pontos.
decided-seed = Com os mesmos pontos na mesma fase, fica na frente o melhor cabeça de chave.
decided-earlier = Com os mesmos pontos e vitórias, fica na frente quem chegou lá primeiro.
tournament-congratulations = 🎉 **Parabéns**, { $player }, você ganhou o torneio!
tournament-shared = 🎉 **Parabéns**, { $players }, vocês dividem o título do torneio!
tournament-thanks = Valeu por jogar, pessoal! A classificação: { $link }
tournament-moved = Este torneio continua em uma mensagem mais recente: { $link }
prize-not-given = Não consegui entregar o prêmio. { $why }
joined = Você está no torneio! Ele começa { $when }, e eu marco você quando seu tabuleiro estiver pronto.
joined-early = Você está no torneio! Ele começa { $when }. Eu marco você dez minutos antes, e de novo quando seu tabuleiro estiver pronto.
joined-late = Você está no torneio! Eu marco você assim que houver um oponente.
left = Você saiu do torneio.
started = Vai começar!
cancelled = O torneio foi cancelado.
skipped = Pulamos esta semana. Já vou publicar o próximo torneio.
confirm-cancel = Quer cancelar este torneio? Ele termina sem vencedor, e não dá para desfazer.
confirm-cancel-weekly = **Pular a semana** encerra só este torneio, sem vencedor. **Sim, cancelar** encerra também os de todas as próximas semanas.
confirm-leave = Quer sair deste mata-mata? Seu oponente passa de fase, e você não pode voltar.
weekly-by-utc = Este servidor não tem fuso horário, então o torneio se repete em UTC e muda uma hora se houver horário de verão. Para manter o horário, cancele o torneio, escolha um `timezone` em `/ttt-admin settings` e crie-o de novo.
suggest-wait = em { $time }
suggest-start = Digite quanto falta ou um horário (até 31 dias), como 20m, 1h 30m ou fri 20:00
suggest-zone = Acrescente seu fuso horário, como Europe/Berlin, ou escolha um abaixo
suggest-duration = Digite um tempo de { $least } a { $most }, como 90s ou 5m
no-threads-here = Este tipo de canal não tem tópicos, então as partidas serão aqui mesmo.
no-threads-allowed = As partidas serão neste canal, pois aqui me falta a permissão **Criar tópicos públicos** ou **Enviar mensagens em tópicos**. Com as duas, cada dupla terá um tópico no seu próximo torneio.
unfit-special = Escolha um cargo comum: não pode ser o de todo mundo, o de um app nem um que foi excluído.
unfit-powerful = O cargo de quem ganha deve ser só um distintivo: sem permissões além das que todo mundo tem, e sem nenhuma própria nos canais.
unfit-beyond-asker = Você só pode escolher um cargo que poderia dar por conta própria: é preciso ter **Gerenciar cargos** e um cargo acima dele.
unfit-beyond-bot = Preciso de **Gerenciar cargos**, e o meu cargo tem que estar acima desse na lista do servidor.

## Months, and the results channel

month = 🏆 **Pontos de { $month }: { $variant }** · página { $page }
all-variants = Todas as variantes
month-empty = Ninguém jogou partidas ranqueadas nesse mês.
month-rules = Nas partidas ranqueadas, vitória vale 2 pontos, e empate, 1. Só contam as { $games } primeiras contra cada oponente, e para ganhar o mês é preciso enfrentar { $rivals } pessoas diferentes.
month-ties = Com os mesmos pontos, fica na frente quem tem mais vitórias e, depois, quem chegou lá primeiro.
opponents = { $count ->
    [0] { $count } oponentes
    [one] { $count } oponente
   *[other] { $count } oponentes
}
month-over = 🏆 **O pódio de { $month }**
month-champion = 👑 { $player } levou o título do mês!
month-no-champion = Ninguém levou o título, pois ninguém enfrentou { $rivals } pessoas diferentes.
result-won = **{ $winner }** ganhou de { $loser }
result-drawn = { $one } e { $other } empataram
result-stopped = { $one } e { $other } pararam antes do fim
result-match = série, { $left } – { $right }
result-timed-out = o tempo de { $player } acabou
result-left = { $player } saiu
result-tournament = **{ $winner }** ganhou, entre { $players } participantes
result-shared = **{ $winners }** dividiram o primeiro lugar, entre { $players } participantes

## Private answers

confirm-resign = Quer desistir desta partida? Conta como derrota.
confirm-resign-unrecorded = Quer desistir desta partida? O outro lado ganha, e nada fica registrado.
confirm-call-off = Quer sair desta partida? Ela mal começou, então será cancelada sem resultado.
confirm-forfeit = Quer desistir desta partida? Se você sair antes de cada lado fazer uma jogada, seu oponente ganha e você fica fora do torneio.
confirm-leave-match = Quer sair desta partida? Se você sair antes de cada lado fazer uma jogada, perde a série inteira.
which-game = Qual das suas partidas?
which-tournament = no torneio em { $hall }
which-private = só você vê
board-at-table = Sua partida está nesta mesa: { $table }
done-move = Você jogou na casa { $cell }. { $link }
done-reply = O computador jogou na casa { $cell }.
done-won = Você ganhou! 🎉
done-drawn = Deu empate!
done-lost = Você perdeu desta vez. Mais sorte na próxima!
done-undo = Sua jogada foi desfeita. { $link }
done-resign = Você desistiu. Boa sorte na próxima!
done-call-off = Partida cancelada, sem resultado.
done-forfeit = Você desistiu antes de cada lado fazer uma jogada, então está fora do torneio.
done-leave-match = Você saiu da série, então a vitória é do seu oponente.
done-offer-draw = Você propôs empate. { $link }
done-accept-draw = Você aceitou o empate. { $link }
games = **Suas partidas**
games-none = Você não tem partidas nem desafios aqui. Quer jogar?
games-your-turn = **Sua vez**
games-challenged = **Desafiou você**
games-their-turn = Vez do oponente
games-challenging = Ainda não aceitou

## The coach

hint = Tente a casa { $cell }. { $reason }
hint-lost = Está difícil: o computador pode ganhar se não errar. Isso acontece com todo mundo!
hint-mistake = O erro foi na jogada { $ply }, quando você jogou na casa { $cell }.
hint-undo = Você pode voltar suas jogadas com Desfazer, ou continuar jogando.
hint-again = Peça outra dica, e eu mostro onde.
idea-wins = Você já pode ganhar! Consegue ver onde?
idea-blocks = Cuidado: o computador pode ganhar na próxima jogada. Consegue ver onde?
idea-only-move = Só sobrou uma casa para jogar. Consegue achar?
idea-two-threats = Tem uma jogada que deixa você com dois jeitos de ganhar. Consegue achar?
idea-leads-to-win = Você pode ganhar, não importa o que o computador faça! Com qual jogada você começaria?
idea-takes-board = Você pode ganhar um tabuleiro pequeno. Consegue ver onde?
idea-saves-board = O computador está quase ganhando um tabuleiro pequeno. Consegue bloquear?
idea-stops-fork = O computador quer ficar com dois jeitos de ganhar. O que você pode fazer para não deixar?
idea-threatens = Consegue deixar tudo pronto para ganhar na próxima jogada?
idea-avoids-line = Cuidado: se fizer uma linha, você perde. Em quais casas isso acontece?
idea-most-lines = Qual casa livre está em mais linhas que você ainda pode fazer?
idea-spoils-line = O computador começou uma linha. Consegue atrapalhar?
idea-sends-well = A casa que você escolhe manda o computador para um tabuleiro pequeno. Ache um que ele ainda não consiga ganhar.
idea-only-safe = Aqui só uma jogada é segura. Olhe cada casa e pense no que o computador faria depois.
idea-safe = Ninguém está na frente. Escolha uma casa e pense no que o computador faria depois.
idea-holds-out = Procure a jogada que faz a partida durar mais.
idea-promising = Antes de jogar, veja para qual tabuleiro você vai mandar o computador.
reason-wins = Assim você ganha a partida!
reason-blocks = Assim você bloqueia a linha de { $them }.
reason-only-move = É a única casa onde dá para jogar.
reason-two-threats = Assim você fica com dois jeitos de ganhar, e { $them } só consegue bloquear um.
reason-leads-to-win = Assim você abre caminho para ganhar, e { $them } não consegue impedir.
reason-takes-board = Assim você ganha esse tabuleiro pequeno.
reason-saves-board = Assim você bloqueia { $them } nesse tabuleiro pequeno.
reason-stops-fork = Assim você não deixa { $them } ficar com dois jeitos de ganhar.
reason-threatens = Assim fica faltando só uma jogada para você ganhar.
reason-avoids-line = Assim você não faz nenhuma linha.
reason-most-lines = Nenhuma outra casa livre ajuda você em mais linhas.
reason-spoils-line = Assim você atrapalha uma linha que { $them } começou.
reason-sends-well = Assim você manda { $them } para um tabuleiro onde { $them } ainda não consegue ganhar.
reason-only-safe = É a única jogada segura: com qualquer outra, { $them } pode ganhar.
reason-safe = É uma jogada segura: você ainda pode empatar.
reason-holds-out = Assim a partida dura o máximo possível.
reason-promising = Parece ser a melhor jogada.

review-side = Você joga com { $you }.
review-start = O tabuleiro antes da primeira jogada.
review-step = Jogada { $ply } de { $plies }: { $mark } na casa { $cell }.
point-missed-win = Você jogou na casa { $cell }, mas na { $better } teria ganhado na hora!
point-missed-block = { $them } ia ganhar na casa { $dangers }, e você não bloqueou.
point-made-line = Na casa { $cell } você fez uma linha, e quem faz uma linha perde.
point-missed-fork = Você deixou passar uma jogada que dava dois jeitos de ganhar.
point-gave-away = Jogar na casa { $cell } foi um erro.
point-lost-sooner = { $them } já estava ganhando, e jogar na casa { $cell } deixou isso mais fácil.
point-doubtful = Acho que jogar na casa { $cell } foi um erro.
point-gave-choice = Acho que jogar na casa { $cell } foi um erro: você deixou { $them } escolher o tabuleiro.
point-forked = Você perdeu por isto: { $them } ficou com dois jeitos de ganhar, nas casas { $dangers }. Só dava para bloquear um.
point-beaten = Você perdeu por isto: { $them } ia ganhar na casa { $dangers }, e não dava mais para impedir.
point-cornered = Você perdeu por isto: em todas as casas que sobraram, você fazia uma linha.
would-win = A casa { $better } era melhor: com ela, você pode ganhar, e { $them } não consegue impedir.
would-draw = A casa { $better } era melhor: com ela, você ainda pode empatar.
would-lose = Era melhor tentar a casa { $better }, mesmo que { $them } ainda pudesse ganhar.
would-maybe = Acho que a casa { $better } era melhor.
review-praise = Sua melhor jogada foi a número { $ply }, quando você jogou na casa { $cell }. { $reason }
review-faultless = Você não errou nenhuma vez. Mandou bem!
review-no-fault-found = Não achei nenhum erro grande nas suas jogadas.
review-lost-from-start = Você fez tudo o que dava! { $them } começou, e neste jogo quem começa sempre pode ganhar.
review-stopped-early = Esta partida parou antes do fim, e não tenho nenhum erro para mostrar.
review-key-moves = Jogadas-chave: { $plies }
review-proven = Conferi todas as jogadas, então tenho certeza: isso está provado.
review-estimate = Não tenho certeza: é o meu melhor palpite.
review-empty = Esta partida não teve jogadas.
chart-chances = Suas chances (um palpite)
chart-chances-line = Quanto mais alto, melhor para você

punishment-wins = Aí { $them } joga na casa { $reply } e ganha.
punishment-forks = Aí { $them } joga na casa { $reply } e fica com dois jeitos de ganhar.
punishment-traps = Aí { $them } joga na casa { $reply }, e { $other } não consegue impedir que { $them } ganhe na próxima jogada.
punishment-outlasts = Aí { $them } joga na casa { $reply } e pode ganhar logo depois, na casa onde a peça { $other } vai sumir.
punishment-corners = Aí { $them } joga na casa { $reply }, e para { $other } só sobram casas que fazem uma linha.
punishment-takes-board = Aí { $them } joga na casa { $reply } e ganha um tabuleiro pequeno.
punishment-blocks-and-threatens = Aí { $them } bloqueia na casa { $reply } e fica a uma jogada de ganhar.
punishment-blocks = Aí { $them } bloqueia na casa { $reply }.
punishment-threatens = Aí { $them } joga na casa { $reply } e fica a uma jogada de ganhar.
punishment-saves-board = Aí { $them } joga na casa { $reply } e bloqueia { $other } nesse tabuleiro pequeno.
punishment-threatens-board = Aí { $them } joga na casa { $reply } e fica a uma jogada de ganhar esse tabuleiro pequeno.
punishment-sends = Aí { $them } joga na casa { $reply } e manda { $other } para o tabuleiro { $board }.
punishment-frees = Aí { $them } joga na casa { $reply }, e { $other } pode escolher o tabuleiro.
punishment-plays = Aí { $them } joga na casa { $reply }.
punishment-makes-line = Aí { $them } tem que jogar na casa { $reply }. Isso faz uma linha, então { $other } ganha.
outlook-fork = Você tem que bloquear, e depois { $them } fica com dois jeitos de ganhar.
outlook-loss = { $moves ->
    [one] Depois, { $them } pode ganhar com mais uma jogada, não importa o que você faça.
   *[other] Depois, { $them } pode ganhar com mais { $moves } jogadas, não importa o que você faça.
}
outlook-own-line = Depois, { $them } pode continuar até você ter que fazer uma linha.
outlook-late-loss = Depois, { $them } pode ganhar, não importa o que você faça.
outlook-no-win = Agora { $them } pode impedir você de ganhar.
outlook-slower-win = Você ainda pode ganhar, mas vai demorar mais.
outlook-lost-board = Acho que logo depois { $them } pode ganhar um tabuleiro pequeno.
outlook-free-choice = Acho que logo você vai ter que deixar { $them } escolher o tabuleiro.
outlook-harder = Acho que assim a partida fica mais difícil para você.
show-start = Vamos ver o que pode acontecer depois desta jogada.
show-step = O que pode acontecer: passo { $step } de { $steps }

rung = Escada: degrau { $number } de { $count }
rung-up = Você subiu para o degrau { $number } de { $count }!
rung-next = Sua próxima partida vai ser no degrau { $number } de { $count }.
rung-draws = Com três empates seguidos, sem ajuda, você também sobe a escada.

lessons = Lições
lessons-about = Cada uma ensina uma ideia. Acerte { $count } vezes seguidas para ganhar a estrela dela!
lessons-done = Você tem todas as estrelas! Agora jogue contra o computador e veja até onde consegue subir na escada.
lesson = Lição { $number }: { $name }
lesson-win = Ganhe
lesson-block = Bloqueie
lesson-win-first = Melhor ganhar que bloquear
lesson-fork = Faça um ataque duplo
lesson-stop-fork = Evite um ataque duplo
lesson-first-move = Sua primeira jogada
lesson-small-board = Ultimate: tabuleiros pequenos
lesson-sending = Ultimate: para onde mandar
lesson-closed-board = Ultimate: tabuleiros terminados
lesson-big-line = Ultimate: a linha grande
lesson-whole-rule = Com três em linha você ganha um tabuleiro pequeno, e com três deles em linha, a partida. A casa que você escolhe manda o oponente para o tabuleiro que fica no mesmo lugar. Se esse tabuleiro já estiver ganho ou cheio, o oponente escolhe outro.
your-move = Você joga com { $you }, e é a sua vez.
goal-win = Faça três em linha para ganhar!
goal-block = { $them } está quase fazendo três em linha. Bloqueie!
goal-win-first = Você tem duas peças em linha, e o outro lado também. O que é melhor: bloquear ou ganhar?
goal-fork = Ataque duplo é ter dois jeitos de ganhar ao mesmo tempo. Faça um!
goal-stop-fork = { $them } quer um ataque duplo: dois jeitos de ganhar ao mesmo tempo. Não deixe! Um truque: faça { $them } ter que bloquear você.
goal-first-move = { $them } começou. Ache uma jogada segura: o meio, se estiver livre, ou então um canto.
goal-small-board = Ganhe o tabuleiro pequeno para onde mandaram você!
goal-sending = Uma casa de cima à esquerda manda { $them } para o tabuleiro de cima à esquerda, e assim por diante. Mande { $them } para onde { $them } ainda não consiga ganhar.
goal-closed-board = Se você mandar { $them } para um tabuleiro já ganho ou cheio, { $them } pode escolher qualquer outro. Mande { $them } para outro lugar!
goal-big-line = Você pode escolher o tabuleiro. Ganhe o que falta para ter três tabuleiros pequenos em linha!
lesson-right = Isso mesmo!
lesson-wrong = Quase. Você jogou na casa { $cell }. { $punishment } Uma jogada certa era a casa { $right }.
lesson-run = Acertos seguidos: { $run } de { $count }
lesson-star = { $count } acertos seguidos: você ganhou uma estrela!
punishment-ends = Assim a partida acaba.

practice = Treino
practice-run = { $count ->
    [one] Resolva mais um sem dica, e você passa para enigmas mais difíceis, de { $moves } jogadas.
   *[other] Resolva mais { $count } sem dica, e você passa para enigmas mais difíceis, de { $moves } jogadas.
}
practice-hardest = Você chegou aos meus enigmas mais difíceis!

puzzle = Enigma do dia { $day }
puzzle-goal = { $moves ->
    [one] Ganhe nesta jogada!
   *[other] Ganhe em { $moves } jogadas, não importa o que { $them } faça.
}
puzzle-goal-misere = { $moves ->
    [one] Deixe para { $them } só casas que fazem uma linha!
   *[other] Em { $moves } jogadas, deixe para { $them } só casas que fazem uma linha.
}
puzzle-right = Boa jogada! { $them } responde na casa { $reply }.
puzzle-slower = Boa: na casa { $cell } você também ganha! Mas tem um jeito mais rápido, então voltei sua jogada. Isso não conta como erro.
puzzle-wrong = Na casa { $cell } você não ganha. { $punishment }
puzzle-tries = { $count ->
    [one] Voltei sua jogada. Você ainda tem { $count } tentativa.
   *[other] Voltei sua jogada. Você ainda tem { $count } tentativas.
}
puzzle-tries-left = { $count ->
    [one] Você ainda tem { $count } tentativa.
   *[other] Você ainda tem { $count } tentativas.
}
puzzle-solved = Resolvido! Muito bem.
puzzle-streak = { $days ->
    [0] Sua sequência: { $days } dias.
    [one] Sua sequência: { $days } dia.
   *[other] Sua sequência: { $days } dias.
}
puzzle-failed = Essa foi a última tentativa. A solução é esta: { $solution }.
puzzle-next = O próximo enigma chega { $when }.
puzzle-ready = Já tem um enigma novo esperando você!

## The coach, in Discord alone

exercise-stopped = Este exercício já foi encerrado. Quer outro?
practice-about = No **Treino** tem quantos enigmas você quiser, no seu jogo de sempre: { $variant }.
next-level = Você já pode ir para o próximo nível!
share-solved = 🧩 { $player } resolveu o enigma de { $day } na tentativa { $number } de { $tries }! { $days ->
    [one] Sequência: { $days } dia.
   *[other] Sequência: { $days } dias.
}
share-failed = 🧩 { $player } usou as { $tries } tentativas no enigma de { $day }. Será que você consegue resolver?
puzzle-posted = 🧩 **Enigma do dia { $day }** · { $variant }: ganhe em { $moves } jogadas. Só você vê o seu tabuleiro.
puzzle-sharers = Quem compartilhou o de ontem: { $names }

## Refusals

refused-no-such-cell = Essa casa não existe. Escolha um número de 1 a { $cells }.
refused-no-such-cell-ultimate = Essa casa não existe. Use dois dígitos, o tabuleiro e depois a casa, como 53.
refused-taken = Essa casa está ocupada. Escolha uma livre.
refused-wrong-board = Você não pode jogar nesse tabuleiro agora. Pode escolher: { $boards }.
refused-only-against-computer = Só dá para pedir dicas e desfazer jogadas contra o computador.
refused-nothing-to-undo = Você ainda não jogou, então não há nada para desfazer.
refused-no-help-in-exercise = Nas lições e nos enigmas não dá para desfazer, e só o Treino tem dicas. É só tentar uma jogada!
refused-already-answered = Você já respondeu este exercício. Aperte Próximo para ver outro.
refused-nothing-to-share = Primeiro termine o enigma. Depois você pode compartilhar.
refused-nothing-to-retry = Ali a partida já estava perdida, então não há jogada para tentar de novo. Aperte Revanche para jogar outra!
refused-draw-needs-two-people = Só dá para propor empate em uma partida entre duas pessoas. Continue jogando, ou aperte **Desistir** para sair.
refused-draw-too-early = Você pode propor empate depois que cada lado fizer uma jogada.
refused-own-draw-offer = Foi você que propôs esse empate. Só a outra pessoa pode aceitar.
refused-draw-offered-lately = Você só pode propor empate uma vez a cada { $moves } jogadas suas. Por enquanto, continue jogando!
refused-draw-offer-lapsed = Essa proposta de empate não vale mais, pois a partida continuou.
refused-not-your-turn = Ainda não é a sua vez. Espere a outra pessoa jogar.
refused-not-your-game = Esta partida não é sua. Comece a sua!
refused-not-your-challenge = Este desafio não é para você. Crie o seu!
refused-own-challenge = Esse desafio é seu. Espere alguém aceitar, ou aperte Recusar para retirá-lo.
refused-already-accepted = Este desafio já foi aceito. Crie outro!
refused-challenge-over = Este desafio já acabou. Crie outro!
refused-not-started = Sua partida ainda não começou: primeiro o desafio precisa ser aceito.
refused-not-accepted = Você ainda não tem uma partida, mas recebeu um desafio! Aperte **Aceitar** aqui: { $link }
refused-outdated = O tabuleiro mudou antes desse clique, então ele não valeu. Veja como está agora.
refused-game-over = Esta partida acabou. Aperte Revanche ou comece outra!
refused-not-over = Essa partida ainda não acabou. Termine primeiro!
refused-opponent-gone = Essa pessoa não está mais aqui. Encontre outra!
refused-tournament-over = Este torneio já acabou ou está nas últimas partidas. Você ainda pode começar uma partida sua!
refused-tournament-started = Este torneio já começou.
refused-tournament-full = Este torneio está lotado: são { $limit } vagas.
refused-too-few-players = São necessárias pelo menos duas pessoas. Criar um torneio não inscreve você nele: aperte **Participar** para jogar também.
refused-already-in = Você já está no torneio. Eu marco você quando seu próximo tabuleiro estiver pronto.
refused-not-in = Você não está neste torneio.
refused-withdrawn-too-often = Você já voltou duas vezes, então não pode entrar de novo. Seus pontos continuam valendo.
refused-erased-lately = Você apagou seus dados há pouco, então não pode entrar em torneios por um dia. Vai poder entrar de novo { $when }.
refused-in-other-tournament = Você está jogando o torneio em { $hall }. Saia dele primeiro.
refused-channel-has-tournament = Este canal já tem um torneio: { $link }
    Cancele esse, ou use outro canal.
refused-not-organiser = Isso exige a permissão Gerenciar eventos ou Gerenciar servidor. Peça a alguém que tenha uma delas.
refused-cannot-host = Para um torneio, preciso de **Ver canal** e **Enviar mensagens** aqui, ou de **Enviar mensagens em tópicos** se for um tópico. Um admin pode me dar essas permissões.
refused-no-match-here = Uma série é para duas pessoas, em um servidor em que eu esteja. Tire `games` para jogar uma partida só.
refused-bad-start = `starts` aceita um tempo de espera, como `20m` ou `1h 30m`, ou um horário, como `20:00`, `friday 8pm` ou `2027-01-15 20:00 Europe/Berlin`. Devem faltar de 5 segundos a 31 dias.
refused-no-zone = Para isso, preciso de um fuso horário. Coloque um no final, como `fri 20:00 Europe/Berlin`, ou peça a um admin para escolher o `timezone` do servidor em `/ttt-admin settings`.
refused-bad-length = `length` aceita de 5 segundos a 3 horas, como `30m` ou `1h 15m`.
refused-bad-clock = `clock` aceita de 2 segundos a 10 minutos, como `30s` ou `2m`.
refused-bad-role = Não posso dar esse cargo como prêmio. { $why }
refused-bad-zone = Não conheço esse fuso horário. Digite uma cidade grande perto de você e escolha na lista, ou use um nome como `Europe/Berlin`.
refused-bad-results = Não consigo publicar em { $channel }. Me dê **Ver canal** e **Enviar mensagens** lá, ou escolha outro canal.
refused-notify-everyone = Não vou notificar todo mundo. Crie um cargo que os membros possam pegar se quiserem o aviso, e escolha esse.
refused-cannot-mention = Não consigo marcar { $role }. Ative **Permitir que qualquer um @mencione este cargo** nas configurações dele, ou me dê a permissão de mencionar todos os cargos.
refused-vetoed = Você não pode jogar isso aqui agora.
refused-no-answer = Desculpe, o Discord não me respondeu agora. Tente de novo daqui a pouco.
refused-busy = Você já tem uma partida ou um desafio neste canal: { $link }
    Termine primeiro, ou saia por lá com **Desistir** ou **Recusar**.
refused-too-many-slow = Você já tem três partidas lentas neste canal. Termine uma primeiro: { $link }
refused-channel-full = Não cabem mais partidas neste canal: o limite é de { $limit } por vez. Tente quando uma acabar, ou em outro canal.
refused-too-fast = Quantos desafios! Tente de novo { $when }.
refused-unwanted = Seus dois últimos desafios para { $player } não viraram partidas. Você pode desafiar de novo { $when }.
refused-left-too-often = Você saiu das suas duas últimas partidas logo depois de aceitar. Você pode aceitar um desafio aberto de novo { $when }.
refused-challenges-off = { $player } desativou os desafios. Você pode buscar uma partida com outra pessoa.
refused-unknown-game = Não encontro mais essa partida. Comece outra!
refused-store-failed = Desculpe, não consegui salvar ou ler isso agora. Tente de novo daqui a pouco; você não vai perder por tempo por causa disso.
refused-bug = Desculpe, tive um problema aqui. Tente de novo, por favor.
refused-yourself = Você não pode se desafiar. Para jogar com alguém na mesma tela, use `/ttt together`.
refused-other-bot = Outros bots não podem jogar. Desafie uma pessoa, ou jogue comigo!
refused-cannot-play-here = { $player } não pode jogar neste canal. Tente outro canal ou outra pessoa.
refused-cannot-play-now = { $player } não pode jogar neste servidor agora. Tente outra pessoa.
refused-banned = A moderação deste servidor baniu você das partidas com outras pessoas aqui. Você ainda pode jogar contra o computador.
refused-no-audience = Aqui ninguém mais veria um desafio enviado por mim. Quer jogar contra o computador?
refused-no-game = Você não tem nenhuma partida neste canal. Quer jogar uma?
refused-repost-too-soon = Você acabou de fazer isso. Tente de novo { $when }.
refused-too-much = Foi muita coisa de uma vez! Respire um pouco e tente de novo { $when }.
refused-being-erased = Seus dados ainda estão sendo apagados. Você pode aceitar este desafio depois disso, ou criar um novo agora.
refused-unreadable = Não reconheço mais esse botão ou comando. Se o seu tabuleiro sumiu, use `/ttt board` para vê-lo de novo.
refused-wrong-channel = Não é permitido jogar neste canal. Você pode jogar em: { $channels }
refused-wrong-role = Para jogar neste servidor, você precisa de um destes cargos: { $roles }
refused-nothing-allowed = Ninguém pode começar uma partida aqui, porque os canais ou cargos escolhidos foram excluídos. Um admin pode escolher outros com `/ttt-admin settings`.
refused-would-be-private = Aqui o Discord mostraria um tabuleiro novo só para você, então a partida continua no que todo mundo vê.
refused-not-shown = O Discord não me deixou mostrar isso aqui. Se você fez uma jogada, ela continua valendo. Se este tópico estiver arquivado, mande uma mensagem nele e depois tente `/ttt board`.
refused-not-admin = Isso exige a permissão Gerenciar servidor. Peça a alguém da administração.
refused-not-moderator = Isso exige a permissão Gerenciar servidor ou Membros de castigo. Peça a alguém da administração.
refused-only-in-server = Isso só funciona em um servidor em que eu esteja.
refused-private-records = Fora de um servidor, você só pode ver as suas partidas.
refused-bad-emoji = Isso não serve como peça. Use um só emoji, padrão ou deste servidor, mas nenhum dos que o tabuleiro já usa, como os números.
refused-same-marks = As duas peças precisam de emojis diferentes, e nenhum pode ser dos que o tabuleiro usa para o outro lado.

## Records

tally = { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}, { $draws ->
    [0] { $draws } empates
    [one] { $draws } empate
   *[other] { $draws } empates
}, { $losses ->
    [0] { $losses } derrotas
    [one] { $losses } derrota
   *[other] { $losses } derrotas
}
record-people = Contra pessoas: { $tally }
record-rival = Contra { $name }: { $tally }
record-streaks = Vitórias seguidas: { $now } agora, recorde de { $best }
record-computer = Contra o computador ({ $level }): { $tally }
record-computer-helped = Contra o computador ({ $level }), com ajuda: { $tally }
progress-stars = Estrelas: { $stars } de { $count }
progress-rung = Escada no { $variant }: degrau { $number } de { $count }
progress-streak = { $days ->
    [0] Sequência de enigmas: { $days } dias
    [one] Sequência de enigmas: { $days } dia
   *[other] Sequência de enigmas: { $days } dias
}
past-won = Vitória
past-won-by-resignation = Vitória (por desistência)
past-won-on-time = Vitória por tempo
past-lost = Derrota
past-resigned = Derrota (por desistência)
past-lost-on-time = Derrota por tempo
past-draw = Empate
past-called-off = Cancelada
past-helped = com ajuda

no-games = { $player } ainda não tem partidas.
profile = **Perfil de** { $player }
profile-rating = Pontuação no { $variant }: { $standing }
tournaments-won = 🏆 Torneios ganhos: { $count }
chart-ratings = Pontuação, partida a partida
head-to-head = Confronto direto com { $rival }: { $tally }
standing = **{ $rating }** após { $games ->
    [0] { $games } partidas
    [one] { $games } partida
   *[other] { $games } partidas
}
standing-provisional = { standing } (pontuação provisória)
history = **Partidas de** { $player } · página { $page }
leaderboard = 🏆 **Ranking: { $variant }** · página { $page }
leaderboard-empty = Ainda não há ninguém aqui. Inaugure o ranking!
provisional = Para entrar no ranking, é preciso jogar partidas ranqueadas contra { $rivals } pessoas diferentes, e pelo menos uma dessas partidas nos últimos { $days } dias.
own-place = { $player }, você está na posição **{ $place }**, com { $standing }.
own-place-provisional = { $player }, você tem { $standing }.
own-place-unlisted = Você não aparece neste ranking. Se foi escolha sua, dá para mudar com `/ttt preferences`.
own-place-none = Jogue uma partida com alguém para participar!

preferences = **Suas preferências**
preference-challenges = outras pessoas podem desafiar você
preference-challenges-off = ninguém pode desafiar você
preference-listed = você aparece nos rankings
preference-listed-off = você não aparece nos rankings
preference-reminders = um lembrete quando seu tempo está acabando
preference-reminders-off = sem lembrete quando seu tempo está acabando
preference-sounds = uma musiquinha no fim da partida
preference-sounds-off = você não pediu musiquinha no fim da partida
preference-words = seus tabuleiros são descritos em frases, para um leitor de tela
preference-words-off = seus tabuleiros são desenhos feitos de emojis
preferences-how = Para mudar a numeração, use a opção `layout` de `/ttt preferences`.
confirm-forget =
    Com isso, você desiste das suas partidas, sai dos seus torneios, perde os cargos que eu dei e apaga seu nome, resultados, pontuações, estrelas, sequências e preferências em todos os servidores. Não dá para desfazer.

    O que fica: mensagens já publicadas, arquivos já exportados, resultados já enviados e o registro de um servidor que tenha tirado você dos rankings ou banido você das partidas. Seus oponentes mantêm os resultados deles, contra “alguém que já saiu”.

    Nas próximas 24 horas, suas partidas não valem para o ranking e você não pode entrar em torneios.
forget-under-way = Seus dados estão sendo apagados. Isso leva um tempo e termina sozinho, mesmo que eu seja reiniciado. O que você jogar a partir de agora fica guardado.
forgotten = Pronto: seus dados foram apagados. Volte quando quiser.

## For a server's admins

admin-settings = **Configurações deste servidor**
admin-pick = Escolha uma configuração para mudar
admin-pick-mark = Escolha o emoji para { $mark }
all-channels = Todos os canais
all-roles = Todo mundo
all-deleted = Nenhum: todos os escolhidos foram excluídos
usual-time = { $time } (padrão)
usual-language = O do servidor
no-zone = Nenhum
topic-channels = Canais
topic-roles = Cargos
topic-variant = Variante
topic-private = Privado por padrão
topic-controls = Controles
topic-layout = Numeração
topic-challenge-time = Tempo para aceitar
topic-move-time = Tempo por jogada
topic-games = Partidas por canal
topic-language = Idioma
topic-marks = Peças
topic-sounds = Sons
topic-results = Canal de resultados
topic-game-lines = Resultados das partidas
topic-champion = Cargo de campeão
topic-timezone = Fuso horário
topic-notify = Cargo a avisar
about-results = Este canal recebe uma linha para cada partida, série e torneio que termina, os três primeiros de cada mês e o enigma do dia. Deixe vazio para desativar.
about-game-lines = Se o canal de resultados recebe uma linha para cada partida e série. Os torneios, os meses e o enigma do dia são publicados sempre.
about-champion = Este cargo passa para quem ganha cada mês. Ele não pode dar nenhuma permissão. Deixe vazio para desativar.
about-timezone = O horário de um novo torneio vale neste fuso, e um semanal mantém a hora nele. Para outros fusos, use a opção `timezone` de `/ttt-admin settings`.
about-notify = Este cargo é marcado dez minutos antes de cada torneio, e também quando alguém busca uma partida, no máximo uma vez a cada 15 minutos. Deixe vazio para desativar.
about-channels = As partidas podem começar nestes canais e nos tópicos deles. Deixe vazio para liberar todos.
about-roles = Quem tiver algum destes cargos pode jogar. Deixe vazio para liberar para todo mundo.
about-variant = O tipo de jogo da velha das partidas, a menos que as pessoas escolham outro.
about-private = Se as partidas contra o computador, os perfis e os rankings aparecem só para quem pediu. Em `/ttt solo` ainda dá para escolher, com `private`.
about-controls = Como as pessoas jogam, a menos que escolham outro jeito. As reações funcionam no Clássico e no Misère.
about-layout = Como o tabuleiro 3×3 é numerado, a menos que as pessoas escolham outro jeito.
about-challenge-time = O prazo para aceitar um novo desafio ao vivo. Para uma partida lenta, o prazo é de um dia.
about-move-time = Quanto tempo cada jogada pode levar em uma nova partida ao vivo.
about-games = Quantas partidas ao vivo e desafios cabem em um canal ao mesmo tempo.
about-language = O idioma das mensagens públicas. As respostas privadas seguem o de cada pessoa.
about-marks = Para outros emojis, use as opções `x` e `o` de `/ttt-admin settings`. O Ultimate não consegue mostrar os emojis próprios deste servidor.
about-sounds = Se uma partida pode terminar com uma musiquinha quando alguém que está jogando ligou os sons.
admin-ended = { $count ->
    [0] { $player } não tem partidas em andamento neste servidor.
   *[other] Partidas de { $player } canceladas sem resultado: { $count }.
}
admin-unlisted = { $player } saiu dos rankings deste servidor. O mesmo comando desfaz isso.
admin-posted = Fixe o menu principal, para todo mundo encontrar. Os botões dele nunca param de funcionar.
admin-listed = { $player } voltou aos rankings deste servidor, a menos que tenha escolhido não aparecer.
admin-banned = { $player } recebeu um banimento: não pode mais jogar com outras pessoas neste servidor, e saiu dos rankings e dos torneios daqui.
admin-ban-lifted = { $player } já pode voltar a jogar com outras pessoas neste servidor.
admin-exported = Aqui estão os resultados deste servidor, começando pelos mais recentes. Partidas: { $count }.
admin-exported-newest = Há resultados demais para anexar, então o arquivo traz só os mais recentes. Partidas: { $count }.
admin-export-needs-files = Para isso, preciso de **Anexar arquivos** neste canal.
admin-check-fine = ✅ Tenho todas as permissões de que preciso neste canal.
admin-check-language = Este servidor não tem idioma próprio, então as mensagens públicas ficam em inglês, a não ser que todos os jogadores de um tabuleiro usem outro. Você pode escolher um em `/ttt-admin settings`.
admin-check-month-post = Não consegui publicar o pódio do mês passado no canal de resultados. Confira se posso ver o canal e escrever nele. Tento de novo a cada hora até o fim deste mês.
admin-check-month-role = Não consegui dar o cargo de campeão a quem ganhou o mês passado. Ele deve ser só um distintivo e ficar abaixo do meu cargo. Tento de novo a cada hora até o fim deste mês.
admin-check-missing = Faltam estas permissões neste canal. Ative-as para o meu cargo nas configurações do canal:
permission-view = **Ver canal**, para ver as reações e atualizar um tabuleiro mais tarde
permission-send = **Enviar mensagens**, para lembretes e partidas lentas
permission-threads = **Enviar mensagens em tópicos**, para lembretes e partidas lentas em tópicos
permission-tables = **Criar tópicos públicos**, para dar uma mesa a cada dupla de um torneio
permission-roles = **Gerenciar cargos**, nas configurações do servidor, para dar o cargo de campeão e os prêmios. Meu cargo precisa estar acima deles
permission-reactions = **Adicionar reações**, para pôr os números em um tabuleiro jogado com reações
permission-history = **Ver histórico de mensagens**, que o Discord exige para adicionar reações
permission-files = **Anexar arquivos**, para gráficos de pontuação, musiquinhas e exportações
permission-connect = **Conectar**, sem a qual não posso escrever no chat de um canal de voz
permission-private-thread = Acesso a este tópico privado: me marque aqui para me adicionar
confirm-role = Alguns canais deste servidor podem estar ocultos para mim, então não consigo conferir se { $role } abre algum deles. Quem ganhar recebe este cargo. Use-o só se tiver certeza de que nenhum canal dá permissão a ele.
confirm-reset = Isso apaga todos os resultados, pontuações e partidas encerradas deste servidor e cancela os torneios dele. As configurações e as outras partidas em andamento são mantidas. Não dá para desfazer.
admin-reset-done = Pronto: os registros deste servidor foram apagados.
admin-reset-under-way = Os registros estão sendo apagados. Isso termina sozinho, mesmo que eu seja reiniciado.

## Command descriptions

command-ttt = Brinque de jogo da velha
command-play = Desafie alguém, ou quem quiser jogar
command-solo = Jogue contra o computador
command-together = Jogue com alguém ao seu lado, em uma só conta
command-tournament = Organize uma arena ou um mata-mata neste canal
command-learn = Aprenda a jogar bem com lições curtas
command-puzzle = Resolva o enigma do dia
command-move = Jogue em uma casa pelo número dela
command-resign = Saia da sua partida ou retire seu desafio
command-draw = Proponha ou aceite um empate
command-games = Veja as partidas e os desafios que você tem aqui
command-board = Mostre sua partida de novo no fim do canal
command-hint = Peça uma dica ao jogar contra o computador
command-undo = Desfaça sua última jogada contra o computador
command-profile = Veja os resultados e as pontuações de alguém
command-history = Veja as partidas anteriores e reveja as jogadas
command-leaderboard = Veja quem joga melhor neste servidor
command-preferences = Veja e mude suas preferências
command-forget-me = Apague tudo o que o bot sabe sobre você
command-help = Abra o menu principal, com um botão para cada coisa
command-ttt-admin = Gerencie o jogo da velha neste servidor
command-settings = Veja e mude as configurações deste servidor
command-post = Publique aqui o menu principal para todo mundo, pronto para fixar
command-end = Cancele a partida de alguém
command-check = Confira as permissões do bot neste canal
command-unlist = Tire alguém dos rankings, ou coloque de volta
command-ban = Impeça alguém de jogar com outras pessoas aqui, ou retire esse banimento
command-export = Baixe os resultados deste servidor para abrir em uma planilha
command-reset = Apague os registros deste servidor
option-opponent = Quem desafiar. Deixe em branco para buscar uma partida com qualquer pessoa
option-player = De quem são as partidas. Se não escolher, você vê as suas
option-whose-game = De quem é a partida a cancelar
option-mark = Sua peça. Se não escolher, quem começa joga com X
option-first = Quem começa
option-first-unrated = Quem começa. Se você escolher, a partida não vale para o ranking
option-controls = Jogar com botões ou reagindo com números
option-layout = Como as casas são numeradas: com 1 2 3 em cima (telefone) ou com 7 8 9 (teclado numérico)
option-variant = Qual tipo de jogo da velha
option-pace = Ao vivo são minutos por jogada; em uma partida lenta, um dia
option-games = O máximo de partidas, para jogar uma série
option-format = Na arena, todo mundo joga até o fim. No mata-mata, só continua quem ganha
option-starts = Quando começa, como 20m, 20:00 ou fri 20:00. Padrão: em 10 minutos
option-length = Quanto dura uma arena, como 45m. Padrão: 30 minutos
option-clock = O tempo por jogada, como 30s. Padrão: 1 minuto
option-weekly = Se o torneio se repete toda semana
option-prize = Um cargo para quem ganhar
option-period = A pontuação geral, ou os pontos deste mês ou do mês passado
option-results = Um canal para os resultados
option-champion = Um cargo para quem ganhar cada mês
option-timezone = O fuso horário dos torneios. Digite uma cidade grande perto de você
option-notify = Um cargo para marcar quando alguém busca uma partida e antes de um torneio
option-whom-to-unlist = Quem tirar, ou colocar de volta
option-whom-to-ban = Quem banir das partidas, ou desbanir
option-private = Se só você vê a partida
option-level = O nível do computador
option-cell = O número da casa. No Ultimate, se puder escolher o tabuleiro, ele vem primeiro, como 53
option-challenges = Se outras pessoas podem desafiar você
option-listed = Se você aparece nos rankings
option-reminders = Se você recebe um lembrete quando seu tempo está acabando
option-sounds = Se suas partidas terminam com uma musiquinha
option-words = Se seus tabuleiros são descritos em frases, para um leitor de tela
option-x = Um emoji para o X
option-o = Um emoji para o O

## The terminal

terminal-welcome = Boas-vindas ao jogo da velha! { $variant }: { $rules }
terminal-name = Jogador { $number }, qual é o seu nome?
terminal-name-empty = Digite um nome, por favor.
terminal-name-long = Esse nome é comprido demais. Use até { $limit } letras.
terminal-name-taken = Esse é o nome da outra pessoa. Escolha um diferente, por favor.
terminal-welcome-back = Que bom ver você de novo, { $name }! Até agora: { $tally }.
terminal-mark = { $name }, você quer jogar com X ou O?
terminal-x-or-o = Digite X ou O, por favor.
terminal-starts = { $name } começa, com { $mark }.
terminal-ready = Vamos começar? (s/n)
terminal-again = Jogar de novo? (s/n)
terminal-yes-or-no = Digite s para sim ou n para não.
terminal-unreadable = Não consegui ler isso. Digite uma resposta curta, por favor.
terminal-help-words = Digite "dica" para pedir uma dica, ou "desfazer" para voltar sua jogada.
terminal-help = Digite o número de uma casa para jogar nela, "tabuleiro" para ver o tabuleiro de novo, ou "sair" para parar.
terminal-help-ultimate = Digite o tabuleiro e depois a casa, como 53. Quando só dá para jogar em um tabuleiro, basta a casa.
terminal-puzzle-turn = Sua vez:
terminal-turn = { $name } ({ $mark }), escolha uma casa:
terminal-plays = { $name } joga na casa { $cell }.
terminal-fading = Uma peça entre ( ) vai sumir na próxima jogada de quem a colocou.
terminal-congratulations = Parabéns, { $name }, você ganhou!
terminal-computer-wins = Desta vez o computador ganhou. Na próxima você consegue!
terminal-draw = Deu empate! Belo jogo.
terminal-thanks = Valeu por jogar!
terminal-unrecorded = Desta vez não dá para salvar os resultados, mas você ainda pode jogar ({ $reason }).
terminal-no-scores = Ainda não há partidas. Jogue a primeira com: tictactoe play
terminal-unknown-name = { $name } ainda não tem partidas. Para ver todo mundo que já jogou: tictactoe scores
terminal-only-computer = Ainda sem partidas contra pessoas: { $names }
terminal-last-games = Últimas partidas:

words-yes = y yes yeah yep ok okay sure ready s sim claro bora vamos quero pronto pronta tá ta
words-no = n no nope não nao
words-x = x xis
words-o = o 0 bola bolinha círculo circulo
words-hint = hint dica
words-undo = undo desfazer voltar
words-board = board tabuleiro
words-quit = quit q exit sair
words-help = help ? ajuda

## The full-screen game

screen-title = Jogo da velha
screen-needs-terminal = o jogo em tela cheia precisa de um terminal. Em um pipe ou com um leitor de tela, use: tictactoe play
screen-too-small = Esta janela está muito pequena. Aumente para pelo menos { $columns } por { $rows }, ou aperte q para sair.
menu-two-players = Dois jogadores
menu-computer = Contra o computador
menu-puzzle = Enigma do dia
menu-scores = Resultados
menu-players = Jogadores
menu-welcome-back = Que bom ver você de novo, { $name }!
menu-welcome-back-both = Que bom ver vocês de novo, { $one } e { $other }!
menu-discord = Para iniciar o bot do Discord, coloque o token dele em DISCORD_TOKEN e execute "tictactoe run".
menu-start = Começar
menu-player = Jogador { $number }
menu-name = Nome do jogador { $number }
menu-game = Jogo
menu-level = Nível
menu-mark = Peça do jogador 1
menu-numbers = Números
who = Quem vai jogar?
who-pick = Jogador { $number }, digite seu nome ou escolha na lista.
who-keeps = Ou é só apertar Enter para jogar com o nome { $name }.
player-rename = Mudar o nome
player-delete = Apagar
player-older-games = Partidas mais antigas
player-new-name = Digite um nome novo para { $name }.
player-or-merge = Se esta pessoa aparece duas vezes, escolha o outro nome dela. Aí os dois viram um jogador só.
confirm-rename = Quer mudar o nome { $name } para { $other }?
confirm-merge = { $name } e { $other } são a mesma pessoa? Então { $other } fica com todas as partidas, estrelas e degraus dos dois. Não dá para desfazer.
confirm-merge-rivals = Cuidado: esses dois já jogaram um contra o outro. Essas partidas não contariam para ninguém.
confirm-delete = Quer apagar { $name }, com seus resultados, estrelas e degraus? Os outros jogadores não perdem os resultados deles. Não dá para desfazer.
answer-no = Não, voltar
answer-rename = Sim, mudar o nome
answer-merge = Sim, juntar os dois
answer-delete = Sim, apagar
scores-about = Aqui só contam as partidas entre pessoas. Cada um tem sua própria página em Jogadores.
screen-no-scores = Ainda não há partidas. Comece a primeira pelo menu!
screen-turn = { $name } ({ $mark }), é a sua vez.
screen-thinking = O computador está pensando...
screen-typed = Casa: { $digits }_
screen-next-level = Você já pode ir para o próximo nível! Aperte n.
screen-show-me = Me mostre: aperte m.
keys-menu = Cima/Baixo escolher   Enter entrar   s som   q sair
keys-list = Cima/Baixo escolher   Enter entrar   Esc voltar   q sair
keys-setup = Cima/Baixo escolher   Esq./Dir. mudar   Enter entrar   Esc voltar   q sair
keys-name = Digite um nome   Cima/Baixo escolher   Enter pronto   Esc cancelar
keys-back = Cima/Baixo rolar   Esc voltar   q sair
keys-play = Setas+Enter, número ou clique: jogar   s som   Esc menu   q sair
keys-play-helped = Setas+Enter, nº ou clique: jogar  h dica  u desfazer  s som  Esc menu  q sair
keys-practice = Setas+Enter, número ou clique: jogar   h dica   s som   Esc menu   q sair
keys-over = Enter jogar de novo   r rever partida   Esc menu   q sair
keys-next = Enter próximo   Esc menu   q sair
keys-review = Setas passo  Enter jogada-chave  t tentar  o outro lado  Esc voltar  q sair
keys-show-me = Enter próximo   Esq./Dir. passo   Esc voltar   q sair
