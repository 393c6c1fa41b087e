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
computer = Computador ({ $level })
former-player = alguém que já saiu
whoever-accepts = quem aceitar
cell-on-board = { $number } (tabuleiro { $board }, casa { $cell })

level-easy = fácil
level-medium = médio
level-hard = difícil
level-perfect = perfeito
controls-buttons = Botões
controls-reactions = Reações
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
rules-vanishing = Ganha quem fizer três em linha, mas sua quarta peça apaga a sua mais antiga.
rules-4x4 = Ganha quem fizer quatro em linha.
rules-5x5 = Ganha quem fizer quatro em linha.
rules-ultimate = Ganhe três tabuleiros pequenos em linha. Sua casa decide em qual tabuleiro a outra pessoa joga.

## Buttons

button-accept = Aceitar
button-decline = Recusar
button-resign = Desistir
button-yes-resign = Sim, desistir
button-rematch = Revanche
button-review = Rever
button-hint = Dica
button-undo = Desfazer
button-board = Tabuleiro { $board }
button-other-board = Outro tabuleiro
button-solo = Desafiar computador
button-start = Início
button-previous = Anterior
button-next = Próxima
button-end = Fim
button-key-move = Jogada-chave
button-forget = Apagar dados
button-reset = Apagar registros

## Challenges

challenge = { $guest }, { $host } desafiou você no jogo da velha!
challenge-open = { $host } quer jogar jogo da velha. Quem topa?
challenge-rematch = { $guest }, { $host } quer uma revanche!
challenge-expires = Este desafio expira { $when }.
challenges-met = Vocês pediram a mesma partida, então está valendo! { $link }
terms-first-random = Primeira jogada: por sorteio
terms-first = Primeira jogada: { $player }
terms-mark = { $player } joga com { $mark }
terms-time = Tempo por jogada: { $time }
terms-reactions = Jogue com as reações de números
terms-numpad = Como no teclado numérico, com 7 8 9 em cima
note-no-reactions-in-variant = As reações só funcionam no Clássico e no Misère, então esta partida usa botões.
note-no-reactions-here = Não consigo ver reações aqui, então esta partida usa botões.
note-reactions-failed = Esta partida usa botões, pois não consigo reagir aqui. Preciso das permissões Adicionar reações e Ver histórico de mensagens.
note-no-slow-pace-here = Para partidas lentas, preciso estar no servidor, então esta é ao vivo.

## The board

players-together = { $player } joga em dupla: revezem-se com { $x } e { $o }.
score = Placar: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , com { $draws } empate
   *[other] , com { $draws } empates
}
last-move = Última jogada: { $mark } na casa { $cell }.
boards-won = { $fill } Tabuleiros ganhos por { $mark }: { $boards }
fading = { $face } na casa { $cell } é uma peça { $mark } sumindo: ela sai na próxima jogada de quem a colocou.
play-on-board = Jogue no tabuleiro { $board }.
choose-board = Escolha livre: primeiro um tabuleiro, depois uma casa.
how-to-react = Reaja com o número de uma casa para jogar nela.
deadline = O tempo acaba { $when }.
turn = **Sua vez:** { $player } { $mark }
turn-computer = Pensando: { $player } { $mark }
board-moved = Esta partida continua em uma mensagem mais nova: { $link }
posted-below = Pronto! Está logo abaixo.

start = 🎲 { $starter } começa com { $mark }, contra { $other }. Bom jogo! { $link }
reminder = ⏰ { $player }, é a sua vez! O tempo acaba { $when }. { $link }
tune = 🎵 Boa partida!

## Endings

line = { $mark } fez uma linha: { $cells }.
line-of-boards = { $mark } ganhou uma linha de tabuleiros: { $cells }.
congratulations = 🎉 **Parabéns**, { $player }, você ganhou!
computer-wins = O computador ganhou esta. Aperte Rever para descobrir como dava para impedir!
draw = 🤝 **Deu velha!** Vocês jogaram bem.
resigned = { $player } desistiu.
timed-out = { $player } ficou sem tempo.
called-off-declined = { $guest } recusou o desafio de { $host }. Quem sabe na próxima!
called-off-withdrawn = { $host } retirou o desafio.
called-off-expired = O desafio de { $host } expirou. Crie outro com `/ttt play`.
called-off-left = Partida cancelada sem resultado: alguém saiu antes de as duas pessoas jogarem.
called-off-no-move = Partida cancelada sem resultado: o tempo acabou antes de as duas pessoas jogarem.
called-off-idle = Partida cancelada sem resultado, depois de um dia sem jogadas.
called-off-replaced = Partida cancelada sem resultado, para dar lugar a uma nova.
called-off-admin = Partida cancelada pela administração, sem resultado.
called-off-unreachable = Partida cancelada sem resultado, pois não consegui mostrá-la aqui.
ratings = Pontuação: { $host } · { $guest }
unrated-outside-server = Não vale pontos: só há pontuação nos servidores em que estou.
unrated-starter-chosen = Não vale pontos: alguém escolheu quem começava.
unrated-daily-limit = Não vale pontos: vocês já jogaram suas { $limit } partidas valendo pontos de hoje.
unrated-computer = Não vale pontos: foi contra o computador.
unrated-helped = Não vale pontos: foi contra o computador e fica registrada como partida com ajuda.
unrated-together = Não vale pontos nem fica registrada: foi jogada em uma só conta.

## Private answers

confirm-resign = Quer desistir desta partida? Conta como derrota.
confirm-call-off = Quer sair desta partida? Ela mal começou, então será cancelada sem resultado.
which-game = Qual das suas partidas?
done-move = Você jogou na casa { $cell }. { $link }
done-undo = Sua jogada foi desfeita. { $link }
done-resign = Você desistiu. Mais sorte na próxima!
done-call-off = Cancelado, sem resultado.

## Hints

hint = Tente a casa { $cell }. { $reason }
reason-wins = Ela ganha a partida!
reason-takes-board = Ela ganha esse tabuleiro pequeno.
reason-leads-to-win = Ela leva à vitória, se você continuar jogando bem.
reason-safe = Ela é segura: jogando bem depois, você não tem como perder.

## Review

review-start = O tabuleiro antes da primeira jogada.
review-empty = Esta partida não teve jogadas.

## Refusals

refused-no-such-cell = Essa casa não existe. Escolha um número de 1 a { $cells }.
refused-no-such-cell-ultimate = Essa casa não existe. Use dois dígitos, o tabuleiro e depois a casa, como 53.
refused-taken = Essa casa está ocupada. Escolha uma livre.
refused-wrong-board = Você não pode jogar nesse tabuleiro agora. Pode escolher: { $boards }.
refused-only-against-computer = Só dá para pedir dicas e desfazer jogadas contra o computador.
refused-nothing-to-undo = Você ainda não jogou, então não há nada para desfazer.
refused-not-your-turn = Ainda não é a sua vez. Espere a outra pessoa jogar.
refused-not-your-game = Esta partida não é sua. Comece uma com `/ttt play`!
refused-not-your-challenge = Este desafio não é para você. Crie o seu com `/ttt play`!
refused-own-challenge = Esse desafio é seu. Espere alguém aceitar, ou aperte Recusar para retirá-lo.
refused-already-accepted = Este desafio já foi aceito. Crie outro com `/ttt play`!
refused-challenge-over = Este desafio já acabou. Crie outro com `/ttt play`!
refused-not-started = Sua partida ainda não começou: primeiro o desafio precisa ser aceito.
refused-outdated = O tabuleiro mudou antes desse clique, então ele não valeu. Veja como está agora.
refused-game-over = Esta partida acabou. Aperte Revanche ou comece outra com `/ttt play`!
refused-not-over = Essa partida ainda não acabou. Termine primeiro!
refused-opponent-gone = Essa pessoa não está mais aqui. Encontre outra com `/ttt play`!
refused-busy = Você já tem uma partida ou um desafio neste canal: { $link }
    Termine primeiro, ou saia com `/ttt resign`.
refused-too-many-slow = Você já tem três partidas lentas neste canal. Termine uma primeiro: { $link }
refused-channel-full = Este canal está cheio: o limite é de { $limit } por vez. Tente quando uma partida acabar, ou em outro canal.
refused-too-fast = Quantos desafios! Tente de novo { $when }.
refused-unwanted = { $player } não aceitou seus dois últimos desafios. Você pode chamar de novo { $when }.
refused-challenges-off = { $player } desligou os desafios. Tente `/ttt play` sem oponente, para qualquer pessoa poder entrar.
refused-unknown-game = Não encontro mais essa partida. Comece outra com `/ttt play`!
refused-store-failed = Desculpe, não consegui salvar ou ler isso agora. Tente de novo daqui a pouco; você não vai perder por tempo por causa disso.
refused-bug = Desculpe, algo deu errado do meu lado. Tente de novo, por favor.
refused-yourself = Você não pode se desafiar. Tente `/ttt solo`, ou `/ttt together` para jogar com alguém na mesma tela.
refused-other-bot = Outros bots não podem jogar. Desafie uma pessoa, ou jogue comigo usando `/ttt solo`!
refused-cannot-play-here = { $player } não pode jogar neste canal. Tente outro canal ou outra pessoa.
refused-no-audience = Aqui ninguém mais veria um desafio enviado por mim. Quer jogar contra o computador?
refused-no-game = Você não tem nenhuma partida neste canal. Comece uma com `/ttt play` ou `/ttt solo`!
refused-repost-too-soon = Você acabou de fazer isso. Tente de novo { $when }.
refused-too-much = Foi muita coisa de uma vez! Respire um pouco e tente de novo { $when }.
refused-unreadable = Não reconheço mais esse botão ou comando. `/ttt board` mostra sua partida de novo, e `/ttt help`, os comandos.
refused-wrong-channel = Não é permitido jogar neste canal. Você pode jogar em: { $channels }
refused-wrong-role = Para jogar neste servidor, você precisa de um destes cargos: { $roles }
refused-nothing-allowed = Ninguém pode começar uma partida aqui, porque os canais ou cargos escolhidos foram excluídos. Um admin pode escolher outros com `/ttt-admin settings`.
refused-would-be-private = Aqui o Discord mostraria um tabuleiro novo só para você, então a partida continua no que todo mundo vê.
refused-not-shown = O Discord não me deixou mostrar isso aqui. Se você fez uma jogada, ela continua valendo. Se este tópico estiver arquivado, mande uma mensagem nele e depois tente `/ttt board`.
refused-not-admin = Isso exige a permissão Gerenciar servidor. Peça a alguém da administração.
refused-only-in-server = Isso só funciona em um servidor em que eu esteja.
refused-private-records = Fora de um servidor, você só pode ver as suas partidas.
refused-bad-emoji = Isso não serve como peça. Use um só emoji, padrão ou deste servidor, mas nenhum dos que o tabuleiro já usa, como os números.
refused-same-marks = As duas peças precisam de emojis diferentes.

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
record-streaks = Vitórias seguidas: { $now } agora, recorde de { $best }
record-computer = Contra o computador ({ $level }): { $tally }
record-computer-helped = Contra o computador ({ $level }), com ajuda: { $tally }
past-won = Vitória
past-won-by-resignation = Vitória (por desistência)
past-won-on-time = Vitória por tempo
past-lost = Derrota
past-resigned = Derrota (por desistência)
past-lost-on-time = Derrota por tempo
past-draw = Empate
past-called-off = Cancelada
past-helped = com ajuda

no-games = { $player } ainda não tem partidas. Jogue a primeira com `/ttt play` ou `/ttt solo`!
profile = **Perfil de** { $player }
profile-rating = Pontuação no { $variant }: { $standing }
head-to-head = Confronto direto com { $rival }: { $tally }
standing = **{ $rating }** após { $games ->
    [0] { $games } partidas
    [one] { $games } partida
   *[other] { $games } partidas
}
standing-provisional = { standing } (pontuação provisória)
history = **Partidas de** { $player } · página { $page }
leaderboard = 🏆 **Ranking: { $variant }** · página { $page }
leaderboard-empty = Ainda não há ninguém aqui. Estreie o ranking com `/ttt play`!
provisional = Para ter uma posição, é preciso jogar partidas ranqueadas contra { $rivals } pessoas diferentes, uma delas nos últimos { $days } dias.
own-place = { $player }, sua posição é **{ $place }**, com { $standing }.
own-place-provisional = { $player }, você tem { $standing }.
own-place-unlisted = Você escolheu não aparecer no ranking. Dá para mudar isso com `/ttt preferences`.
own-place-none = Jogue uma partida com `/ttt play` para participar!

preferences = **Suas preferências**
preference-challenges = outras pessoas podem desafiar você
preference-listed = você aparece nos rankings
preference-reminders = um lembrete quando seu tempo está acabando
preference-sounds = uma musiquinha no fim da partida
preferences-how = Mude uma assim: `/ttt preferences` `sounds:True`
confirm-forget = Com isso, você desiste das suas partidas e apaga seus resultados, pontuações e preferências em todos os servidores. Não dá para desfazer.
forgotten = Pronto: seus dados foram apagados. Volte quando quiser.

help =
    {"**"}Jogo da velha**
    Na sua vez, coloque sua peça em uma casa livre. Ganha quem fizer primeiro três em linha, na horizontal, na vertical ou na diagonal!

    {"**"}Jogar**
    `/ttt play` desafia alguém da sua turma, ou quem quiser jogar
    `/ttt solo` é contra o computador, com `/ttt hint` e `/ttt undo`
    `/ttt together` é para duas pessoas em um só celular
    `/ttt move` joga em uma casa pelo número, se você preferir digitar
    `/ttt board` traz seu tabuleiro para o fim do canal
    `/ttt resign` sai da sua partida

    {"**"}Seu histórico**
    `/ttt profile`, `/ttt history` e `/ttt leaderboard`
    `/ttt preferences` e `/ttt forget-me`

    {"**"}Mais jeitos de jogar**, com a opção `variant`

## For a server's admins

admin-settings = **Configurações deste servidor**
admin-pick = Escolha uma configuração para mudar
admin-pick-mark = Escolha o emoji para { $mark }
all-channels = Todos os canais
all-roles = Todo mundo
all-deleted = Nenhum: todos os escolhidos foram excluídos
usual-time = { $time } (padrão)
usual-language = O do servidor
topic-channels = Canais
topic-roles = Cargos
topic-controls = Controles
topic-layout = Numeração
topic-challenge-time = Tempo para aceitar
topic-move-time = Tempo por jogada
topic-games = Partidas por canal
topic-language = Idioma
topic-marks = Peças
topic-sounds = Sons
about-channels = As partidas podem começar nestes canais e nos tópicos deles. Não escolha nenhum para liberar todos.
about-roles = Quem tiver algum destes cargos pode jogar. Não escolha nenhum para liberar para todo mundo.
about-controls = Como as pessoas jogam, a menos que escolham outro jeito. As reações funcionam no Clássico e no Misère.
about-layout = Como o tabuleiro 3×3 é numerado, a menos que as pessoas escolham outro jeito.
about-challenge-time = Quanto tempo um novo desafio espera para ser aceito.
about-move-time = Quanto tempo cada jogada pode levar em uma nova partida ao vivo.
about-games = Quantas partidas ao vivo e desafios cabem em um canal ao mesmo tempo.
about-language = O idioma das mensagens públicas. As respostas privadas seguem o de cada pessoa.
about-marks = Para outros emojis, use as opções `x` e `o` de `/ttt-admin settings`. O Ultimate não consegue mostrar os emojis próprios deste servidor.
about-sounds = Se uma partida pode terminar com uma musiquinha quando alguém que está jogando ligou os sons.
admin-ended = { $count ->
    [0] { $player } não tem partidas em andamento neste servidor.
   *[other] Partidas de { $player } canceladas sem resultado: { $count }.
}
admin-check-fine = ✅ Tenho todas as permissões de que preciso neste canal.
admin-check-missing = Faltam estas permissões neste canal. Ative-as para o meu cargo nas configurações do canal:
permission-view = **Ver canal**, para ver as reações e atualizar um tabuleiro mais tarde
permission-send = **Enviar mensagens**, para lembretes e partidas lentas
permission-threads = **Enviar mensagens em tópicos**, para lembretes e partidas lentas em tópicos
permission-reactions = **Adicionar reações**, para pôr os números em um tabuleiro jogado com reações
permission-history = **Ver histórico de mensagens**, que o Discord exige para adicionar reações
permission-files = **Anexar arquivos**, para gráficos de pontuação e musiquinhas
permission-connect = **Conectar**, sem a qual não posso escrever no chat de um canal de voz
permission-private-thread = Um lugar neste tópico privado: me mencione aqui para me adicionar
confirm-reset = Isso apaga todos os resultados, pontuações e partidas encerradas deste servidor. As configurações e as partidas em andamento ficam. Não dá para desfazer.
admin-reset-done = Pronto: os registros deste servidor foram apagados.

## Command descriptions

command-ttt = Jogue o jogo da velha
command-play = Desafie alguém da sua turma, ou quem quiser jogar
command-solo = Jogue contra o computador
command-together = Jogue com alguém ao seu lado, em uma só conta
command-move = Jogue em uma casa pelo número dela
command-resign = Saia da sua partida ou retire seu desafio
command-board = Mostre sua partida de novo no fim do canal
command-hint = Peça uma dica contra o computador
command-undo = Desfaça sua última jogada contra o computador
command-profile = Veja os resultados e as pontuações de alguém
command-history = Veja as partidas anteriores e reveja as jogadas
command-leaderboard = Veja quem joga melhor neste servidor
command-preferences = Veja e mude suas preferências
command-forget-me = Apague tudo o que o bot sabe sobre você
command-help = Aprenda o jogo e os comandos
command-ttt-admin = Gerencie o jogo da velha neste servidor
command-settings = Veja e mude as configurações deste servidor
command-end = Cancele a partida de alguém
command-check = Confira as permissões do bot neste canal
command-reset = Apague os registros deste servidor
option-opponent = Quem desafiar. Se não escolher, qualquer pessoa pode aceitar
option-player = De quem são as partidas. Se não escolher, você vê as suas
option-whose-game = De quem é a partida a cancelar
option-mark = Sua peça. Se não escolher, quem começa joga com X
option-first = Quem começa
option-controls = Jogar com botões ou com reações de números
option-layout = Como as casas são numeradas: phone tem 1 2 3 em cima; numpad, 7 8 9
option-variant = Qual tipo de jogo da velha
option-pace = live (ao vivo) dá minutos por jogada; slow (lenta) dá um dia
option-level = O nível do computador
option-cell = O número da casa. No Ultimate, o tabuleiro e depois a casa, como 53
option-challenges = Se outras pessoas podem desafiar você
option-listed = Se você aparece nos rankings
option-reminders = Se você recebe um lembrete quando seu tempo está acabando
option-sounds = Se suas partidas terminam com uma musiquinha
option-x = Um emoji para o X
option-o = Um emoji para o O

## The terminal

terminal-welcome = Boas-vindas ao jogo da velha! { $variant }: { $rules }
terminal-name = Participante { $number }, qual é o seu nome?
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
terminal-turn = { $name } ({ $mark }), escolha uma casa:
terminal-plays = { $name } joga na casa { $cell }.
terminal-fading = Uma peça entre ( ) está sumindo: ela sai na próxima jogada de quem a colocou.
terminal-congratulations = Parabéns, { $name }, você ganhou!
terminal-computer-wins = O computador ganhou esta. Na próxima você consegue!
terminal-draw = Deu velha! Boa partida.
terminal-thanks = Valeu por jogar!
terminal-unrecorded = Desta vez não dá para salvar os resultados, mas você ainda pode jogar ({ $reason }).
terminal-no-scores = Ainda não há partidas. Jogue a primeira com: tictactoe play
terminal-unknown-name = { $name } ainda não tem partidas. Para ver todo mundo que já jogou: tictactoe scores
terminal-last-games = Últimas partidas:

words-yes = y yes yeah yep ok okay sure ready s sim claro bora vamos quero pronto pronta tá ta
words-no = n no nope não nao
words-x = x xis
words-o = o 0 bola bolinha círculo circulo
words-hint = hint dica
words-undo = undo desfazer voltar
