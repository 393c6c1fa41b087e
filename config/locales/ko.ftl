# Korean, model-translated from en.ftl, which has the notes for translators.

language = 한국어

## Small words

on = 켜짐
off = 꺼짐
seconds = { $count }초
minutes = { $count }분
hours = { $count }시간
days = { $count }일
local-time = { $weekday ->
    [1] 월요일
    [2] 화요일
    [3] 수요일
    [4] 목요일
    [5] 금요일
    [6] 토요일
   *[7] 일요일
} { $hour } ({ $zone })
computer = 컴퓨터({ $level })
former-player = 떠난 플레이어
whoever-accepts = 수락하는 사람
board-place = { $board ->
    [1] 왼쪽 위
    [2] 가운데 위
    [3] 오른쪽 위
    [4] 왼쪽 가운데
    [5] 한가운데
    [6] 오른쪽 가운데
    [7] 왼쪽 아래
    [8] 가운데 아래
   *[9] 오른쪽 아래
}
cell-on-board = { $number } ({ board-place } 보드의 { $cell }번 칸)

level-easy = 쉬움
level-medium = 보통
level-hard = 어려움
level-perfect = 완벽
level-adaptive = 실력 맞춤
controls-buttons = 버튼
controls-reactions = 반응
pace-live = 실시간(한 수에 몇 분)
pace-slow = 느긋하게(한 수에 하루)
first-random = 무작위
first-me = 나
first-opponent = 상대
format-arena = 아레나
format-knockout = 토너먼트
period-ratings = 레이팅
period-month = 이번 달
period-last-month = 지난달
layout-phone = 전화기(맨 위가 1 2 3)
layout-numpad = 숫자 키패드(맨 위가 7 8 9)

variant-classic = 클래식
variant-misere = 거꾸로
variant-vanishing = 사라지는 말
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = 얼티밋
rules-classic = 세 개를 한 줄로 놓으면 이겨요.
rules-misere = 세 개를 한 줄로 놓으면 져요!
rules-vanishing = 세 개를 한 줄로 놓으면 이겨요. 하지만 네 번째 말을 놓으면 가장 오래된 내 말이 사라져요.
rules-4x4 = 네 개를 한 줄로 놓으면 이겨요.
rules-5x5 = 네 개를 한 줄로 놓으면 이겨요.
rules-ultimate = 작은 보드 세 개를 한 줄로 따면 이겨요. 상대는 내가 고른 칸과 같은 자리의 보드에 놓아야 해요.

## Buttons

button-accept = 수락
button-decline = 거절
button-resign = 기권
button-yes-resign = 네, 기권할게요
button-offer-draw = 무승부 제안
button-accept-draw = 무승부 수락
button-rematch = 재대결
button-review = 돌아보기
button-hint = 힌트
button-undo = 되돌리기
button-board = 보드 { $board }
button-other-board = 다른 보드
button-solo = 컴퓨터와 하기
button-find-game = 게임 찾기
button-challenge-friend = 친구에게 도전
button-my-games = 내 게임
button-leaderboard = 순위표
button-change-game = 게임 바꾸기
button-how-to-play = 게임 방법
button-words = 화면 낭독기 사용
button-turn-on = 켜기: { $name }
button-turn-off = 끄기: { $name }
button-start = 처음
button-previous = 이전
button-next = 다음
button-end = 끝
button-key-move = 중요한 수
button-other-side = 상대 쪽
button-try-again = 다시 해 보기
button-show-me = 보여 주세요
button-next-level = 다음 레벨
button-next-lesson = 다음 수업
button-lessons = 모든 수업
button-puzzle = 오늘의 퍼즐
button-share = 공유
button-join = 참가
button-leave = 나가기
button-start-now = 지금 시작
button-cancel = 취소
button-yes-cancel = 네, 취소할게요
button-skip-week = 이번 주 쉬기
button-yes-leave = 네, 나갈게요
button-lift-ban = 차단 해제
button-standings = 대회 순위
button-use-role = 이 역할 사용
button-forget = 내 데이터 삭제
button-reset = 모든 기록 삭제

## The home card, which players know as the main menu

home =
    ❌⭕ **틱택토**
    여기 있는 사람이나 컴퓨터와 겨뤄 보세요. 한 번만 누르면 시작이에요!
whom = 누구와 할까요? 게임은 **{ $variant }**, 속도는 { $pace }.
whom-pick = 친구 고르기
change-game = **내가 늘 하는 게임이에요.** 어느 서버에서든 아래 버튼이나 메인 메뉴의 버튼을 누르면 이 게임이 시작돼요.
choice-pace = 사람과 할 때: { $pace }
how-to-play =
    {"**"}게임 방법**
    번갈아 가며 빈칸에 자기 말을 놓아요. 줄은 가로, 세로, 대각선으로 만들 수 있어요. 메인 메뉴에서 **게임 바꾸기**를 눌러 이 중 하나를 골라 보세요.
example-classic = X가 1, 5, 9번으로 이겼어요.
example-misere = X가 맨 윗줄을 채워서 졌어요.
example-vanishing = X의 말이 세 개라서, 가장 오래된 1번 말이 흐려졌어요.
example-4x4 = X가 대각선으로 이겼어요.
example-5x5 = X가 가운데 가로줄에 네 개를 놓아 이겼어요.
example-ultimate = X가 한가운데 보드를 땄어요. O가 방금 오른쪽 아래 칸에 놓았으니, X는 오른쪽 아래 보드에 놓아야 해요.
help =
    {"**"}명령어**, 직접 입력하고 싶다면
    `/ttt help` 메인 메뉴 보기
    `/ttt play` 원하는 조건으로 친구나 아무에게나 도전하기
    `/ttt solo` 컴퓨터와 하기, 힌트는 `/ttt hint`, 되돌리기는 `/ttt undo`
    `/ttt together` 휴대폰 하나로 둘이 하기
    `/ttt move` 칸에 말 놓기, `/ttt board` 내 보드를 맨 아래로 가져오기
    `/ttt draw` 무승부 제안하기, `/ttt resign` 게임에서 나가기
    `/ttt tournament` 대회 열기
    `/ttt learn`, `/ttt puzzle`, `/ttt games`, `/ttt leaderboard` 각 버튼과 같은 기능
    `/ttt profile`, `/ttt history`, `/ttt preferences`, `/ttt forget-me` 내 정보 보기와 관리

## Challenges

challenge = { $guest } 님, { $host } 님이 틱택토 도전장을 보냈어요!
challenge-open = { $host } 님이 틱택토 상대를 찾아요. 같이 할 사람?
challenge-rematch = { $guest } 님, { $host } 님이 재대결을 원해요!
challenge-expires = 이 도전은 { $when }에 만료돼요.
challenges-met = 둘 다 같은 게임을 원해서 바로 시작해요! { $link }
waiting = 누군가 수락하면 멘션할게요. 기다리는 동안 컴퓨터와 해도 돼요.
waiting-others = 이 플레이어들도 상대를 기다리고 있어요:
terms-first-random = 첫 수: 무작위로 정해요
terms-first = 첫 수: { $player }
terms-match = 최대 { $games }게임 매치, 첫 수는 번갈아 놓아요
terms-mark = { $player } 님의 말: { $mark }
terms-time = 한 수 제한 시간: { $time }
terms-reactions = 숫자 반응으로 말을 놓아요
terms-numpad = 번호는 숫자 키패드처럼 맨 위가 7 8 9
note-no-reactions-in-variant = 반응은 클래식과 거꾸로 게임에서만 쓸 수 있어서, 이번에는 버튼으로 해요.
note-no-reactions-here = 여기서는 제가 반응을 볼 수 없어서, 이 게임은 버튼으로 해요.
note-reactions-failed = 여기서는 제가 반응을 달 수 없어서, 이 게임은 버튼으로 해요. 반응을 달려면 반응 추가하기와 메시지 기록 보기 권한이 필요해요.
note-no-reactions-in-private = 비공개 보드에는 반응을 달 수 없어서, 이 게임은 버튼으로 해요.
note-no-slow-pace-here = 느긋한 게임은 제가 서버에 있어야 할 수 있어서, 이 게임은 실시간으로 해요.

## The board

players-together = { $player } 님의 화면을 함께 써요. { $x }, { $o } 말을 번갈아 놓으세요.
score = 점수: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] , 무승부 { $draws }번
}
last-move = 마지막 수: { $mark }, { $cell }.
boards-won = { $fill } { $mark } 쪽이 딴 보드: { $boards }
fading = { $cell }번의 { $face } 표시는 흐려진 { $mark } 말이에요. 말 주인이 다음 수를 놓으면 사라져요.
play-on-board = 보드 { $board }에 놓으세요.
choose-board = 마음대로 골라요. 보드를 먼저 고르고, 칸을 고르세요.
how-to-react = 놓고 싶은 칸의 숫자로 반응하세요. 반응을 취소해도 누른 것으로 쳐요.
reaction-too-early = ✋ { $player } 님, 아직 차례가 아니에요. 차례가 되면 { $cell }번을 다시 누르세요.
reaction-taken = ✋ { $player } 님, { $cell }번에는 이미 말이 있어요. 빈칸을 고르세요.
draw-offered = 🤝 { $player } 님이 무승부를 제안했어요. 수락하거나, 싫으면 계속 놓으세요.
deadline = 제한 시간은 { $when }에 끝나요.
turn = **놓을 차례:** { $player } { $mark }
turn-computer = 생각 중: { $player } { $mark }
board-moved = 이 게임은 새 메시지로 옮겼어요: { $link }
board-renewed = 이 보드의 버튼이 예전 버전이었어요. 새것으로 바꿨으니 다시 눌러 주세요.
posted-below = 됐어요! 바로 아래에 있어요.

start = 🎲 { $starter } 님이 { $mark } 말로 먼저 시작해요. 상대는 { $other } 님이에요. 재미있게 하세요! { $link }
reminder = ⏰ { $player } 님 차례예요! 제한 시간은 { $when }에 끝나요. { $link }
opponent-moved = { $player } 님, { $mark } 쪽이 { $cell }에 놓았어요.
tune = 🎵 좋은 게임이었어요!

## A board in words, for screen readers

position-top-row = 맨 윗줄의 번호: { $cells }.
position-marks = { $mark } 말: { $cells }.
position-free = 빈칸: { $cells }.
position-empty = 아직 말이 없어요.
position-fading = { $cell }번의 { $mark } 말은 말 주인이 다음 수를 놓으면 사라져요.
position-board = 보드 { $board }.
position-board-in-play = 보드 { $board }에 놓을 차례예요.
position-won = { $mark } 쪽이 땄어요.
position-full = 꽉 찼고, 딴 사람은 없어요.

## Endings

line = { $mark } 쪽이 줄을 만들었어요: { $cells }.
line-of-boards = { $mark } 쪽이 보드를 한 줄로 땄어요: { $cells }.
congratulations = 🎉 **축하해요**, { $player } 님이 이겼어요!
computer-wins = 이번에는 컴퓨터가 이겼어요. 돌아보기를 눌러 어떻게 막을 수 있었는지 보세요!
draw = 🤝 **무승부예요!** 둘 다 잘했어요.
draw-dead = 이제 아무도 줄을 만들 수 없어요.
draw-agreed = 두 사람이 여기서 끝내기로 했어요.
resigned = { $player } 님이 기권했어요.
timed-out = { $player } 님의 시간이 다 됐어요.
called-off-declined = { $guest } 님이 { $host } 님의 도전을 거절했어요. 다음에 같이 해요!
called-off-withdrawn = { $host } 님이 도전을 취소했어요.
called-off-expired = { $host } 님의 도전이 만료됐어요.
called-off-left = 둘 다 한 수씩 놓기 전에 한 사람이 나가서, 결과 없이 취소됐어요.
called-off-no-move = 둘 다 한 수씩 놓기 전에 시간이 다 돼서, 결과 없이 취소됐어요.
called-off-idle = 하루 동안 아무도 놓지 않아서, 결과 없이 취소됐어요.
called-off-replaced = 새 게임이 시작돼서, 결과 없이 취소됐어요.
called-off-admin = 관리자가 결과 없이 취소했어요.
called-off-unreachable = 여기에 게임을 보여 줄 수 없어서, 결과 없이 취소됐어요.
ratings = 레이팅: { $host } · { $guest }
rating-settling = { $change }, 아직 조정 중
unrated-outside-server = 레이팅 미반영: 레이팅은 제가 들어가 있는 서버에서만 매겨요.
unrated-starter-chosen = 레이팅 미반영: 먼저 할 사람을 직접 골랐어요.
unrated-daily-limit = 레이팅 미반영: 두 사람은 오늘 할 수 있는 레이팅 게임 { $limit }번을 다 했어요.
unrated-tie-break = 레이팅 미반영: 연장전이었어요.
unrated-erased = 레이팅 미반영: 데이터를 삭제한 플레이어는 하루 동안 레이팅 게임을 할 수 없어요.
unrated-forfeit = 대회에서는 승리로 쳐요. 둘 다 한 수씩 놓기 전에 끝나서 레이팅과 기록에는 남지 않아요.
unrated-computer = 레이팅 미반영: 컴퓨터와 한 게임이에요.
unrated-helped = 레이팅 미반영: 컴퓨터와 한 게임이고, 힌트나 되돌리기를 썼어요.
unrated-retry = 레이팅·기록 미반영: 다시 해 본 게임이에요.
unrated-together = 레이팅·기록 미반영: 한 계정으로 한 게임이에요.

## Matches and tournaments

match-game = { $games }게임 매치의 **{ $number }번째 게임**
match-goes-on = 다음 게임은 바로 아래에 있어요.
match-won = 🏆 { $player } 님이 매치에서 이겼어요!
match-drawn = 매치가 동점으로 끝났어요.
match-called-off = 매치는 여기서 끝나요.
match-left = { $player } 님이 매치에서 나갔어요.
tournament-game = { $hall } 대회의 **{ $games }게임 중 { $number }번째**
tie-break-game = { $hall } 대회의 **연장전 { $games }게임 중 { $number }번째**
pairing-next = 다음 게임이 있으면 불러 드릴게요. 대회 순위는 { $hall }에 있어요.
pairing-withdrawn = { $player } 님은 일단 빠졌어요. 아레나가 끝나기 전에 { $hall }에서 **참가**를 누르면 돌아올 수 있어요.
pairing-out = { $player } 님은 대회에서 탈락했어요. 대회 순위는 { $hall }에 있어요.
pairing-level = 여전히 동점이라, 이번 대진은 시드가 높은 { $player } 님이 이겨요.
table = { $number }번 테이블

tournament = 🏆 **{ $format } 대회** · { $variant }
tournament-starts = { $when } 시작: { $time }
terms-arena = { $time } 동안 새 상대를 만날 때마다 두 게임씩 해요. 승리는 2점, 무승부는 1점이에요.
terms-knockout = 상대마다 두 게임씩 해요. 이기면 다음 라운드로 올라가요!
terms-prize = 상품: { $role }
terms-weekly = 매주 열려요
tournament-entries = { $count ->
    [0] 아직 참가자가 없어요. **참가**를 눌러 함께해요!
   *[other] **지금까지 참가자({ $count }/{ $most }명):** { $names }
}
tournament-call = { $when }에 시작해요! 아직 참가 전이라면 여기서 **참가**를 누르세요: { $link }
started-without = 이 대회는 { $players } 님 없이 시작됐어요. 다른 대회에 참가 중이라서요: { $link }
join-later = 지금 하는 대회가 끝나면 거기서 **참가**를 누를 수 있어요.
dropped-gone = 서버에 없어서 빠진 사람: { $names }
dropped-busy = 다른 대회에 참가 중이라 빠진 사람: { $names }
arena-running = 진행 중이고, 지금도 참가할 수 있어요! { $when }에 끝나요.
arena-playing-out = 시간이 다 됐어요! 마지막 게임들이 진행 중이에요.
knockout-running = 진행 중이에요!
round = { $left ->
    [1] 결승
    [2] 준결승
    [3] 8강
   *[other] { $players }강
}
waits = { $player } 님은 상대를 기다리는 중
withdrawn = 빠짐
points = { $count }점
no-more-tables = 스레드를 만들거나 쓸 수 없어서, 새 게임은 이 채널에서 해요. 관리자는 `/ttt-admin check` 명령어로 이유를 볼 수 있어요.
finish-won = **최종 순위**
finish-unplayed = 우승자 없이 끝났어요. 우승하려면 선두여야 하고, 한 수라도 놓았어야 해요.
finish-abandoned = 남은 사람이 없어서 우승자 없이 끝났어요.
finish-too-few = 참가자가 너무 적어서 우승자 없이 끝났어요.
finish-missed = 열리지 못했어요. 시작 시각부터 10분 넘게 Discord나 제가 멈춰 있었어요.
finish-skipped = 이번 주는 쉬었어요.
finish-cancelled = 우승자 없이 취소됐어요.
finish-unreachable = 여기에 게임을 보여 줄 수 없어서 우승자 없이 끝났어요.
series-goes-on = 매주 열려요. 다음 대회는 아래에 있어요.
series-ends = 다음 주에는 열리지 않아요. `/ttt tournament` 명령어로 새 대회를 열 수 있어요.
decided-wins = 점수가 같으면 더 많이 이긴 사람이 앞서요.
decided-games-between = 점수와 승수가 같으면 맞대결 결과로 정해요.
decided-moved = 한 수라도 놓은 사람만 1위가 될 수 있어요.
decided-level-final = 결승이 동점이라 시드가 높은 사람이 이겼어요. 시드는 레이팅순이고, 같으면 먼저 참가한 순서예요.
decided-round = 점수와 상관없이 더 높이 올라간 사람이 앞서요.
decided-seed = 같은 라운드에서 점수가 같으면 시드가 높은 사람이 앞서요.
decided-earlier = 점수와 승수가 같으면 그 점수를 먼저 낸 사람이 앞서요.
tournament-congratulations = 🎉 **축하해요**, { $player } 님이 대회에서 우승했어요!
tournament-shared = 🎉 **축하해요**, { $players } 님이 대회에서 공동 우승했어요!
tournament-thanks = 모두 함께해 줘서 고마워요. 대회 순위: { $link }
tournament-moved = 이 대회는 새 메시지로 옮겼어요: { $link }
prize-not-given = 상품을 전하지 못했어요. { $why }
joined = 참가했어요! { $when }에 시작하고, 보드가 준비되면 멘션할게요.
joined-early = 참가했어요! { $when }에 시작해요. 10분 전에 한 번, 보드가 준비되면 또 한 번 멘션할게요.
joined-late = 참가했어요! 상대가 정해지면 바로 멘션할게요.
left = 대회에서 나왔어요.
started = 시작해요!
cancelled = 대회를 취소했어요.
skipped = 이번 주는 쉬어요. 다음 대회를 지금 올릴게요.
confirm-cancel = 이 대회를 취소할까요? 우승자 없이 끝나고, 되돌릴 수 없어요.
confirm-cancel-weekly = **이번 주 쉬기**를 누르면 이번 대회만 우승자 없이 끝나요. **네, 취소할게요**를 누르면 앞으로 매주 열릴 대회도 모두 끝나요.
confirm-leave = 이 토너먼트에서 나갈까요? 상대가 올라가고, 다시 참가할 수 없어요.
weekly-by-utc = 이 서버에는 시간대가 없어서 대회가 UTC 기준으로 반복돼요. 서머타임이 시작되거나 끝나면 한 시간 달라져요. 같은 시각에 열려면 대회를 취소하고, `/ttt-admin settings`에서 `timezone` 값을 고른 뒤 다시 여세요.
suggest-wait = { $time } 후
suggest-start = 31일 안에서 기다릴 시간이나 시각을 입력하세요. 예: 20m, 1h 30m, fri 20:00
suggest-zone = Asia/Seoul처럼 시간대를 덧붙이거나 아래에서 고르세요
suggest-duration = { $least }부터 { $most }까지의 시간을 입력하세요. 예: 90s, 5m
no-threads-here = 이런 채널에는 스레드가 없어서, 게임은 바로 여기서 해요.
no-threads-allowed = 여기서는 제게 **공개 스레드 만들기** 또는 **스레드에서 메시지 보내기** 권한이 없어서, 게임은 이 채널에서 해요. 둘 다 있으면 다음 대회부터 대진마다 스레드가 생겨요.
unfit-special = 일반 역할을 고르세요. 모두가 가진 역할, 앱의 역할, 삭제된 역할은 안 돼요.
unfit-powerful = 우승자 역할은 배지로만 쓰여야 해요. 모두가 가진 것 말고 다른 권한이 있거나, 채널에서 받는 권한이 있으면 안 돼요.
unfit-beyond-asker = 직접 줄 수 있는 역할만 고를 수 있어요. **역할 관리하기** 권한과 그보다 높은 역할이 있어야 해요.
unfit-beyond-bot = 제게 **역할 관리하기** 권한이 있어야 하고, 서버의 역할 목록에서 제 역할이 그보다 위에 있어야 해요.

## Months, and the results channel

month = 🏆 **{ $month } 점수: { $variant }** · { $page }페이지
all-variants = 모든 게임 종류
month-empty = 해당 월에는 레이팅 게임을 한 사람이 없어요.
month-rules = 레이팅 게임에서 승리는 2점, 무승부는 1점이에요. 같은 상대와는 처음 { $games }게임만 치고, 우승하려면 서로 다른 상대 { $rivals }명과 겨뤄야 해요.
month-ties = 점수가 같으면 더 많이 이긴 사람이, 그것도 같으면 그 점수를 먼저 낸 사람이 앞서요.
opponents = 상대 { $count }명
month-over = 🏆 **{ $month } 최고의 플레이어**
month-champion = 👑 { $player } 님이 이달의 챔피언이에요!
month-no-champion = 서로 다른 상대 { $rivals }명과 겨룬 사람이 없어서 챔피언이 없어요.
result-won = **{ $winner }** 님이 { $loser } 님을 이겼어요
result-drawn = { $one } 님과 { $other } 님의 무승부
result-stopped = { $one } 님과 { $other } 님이 도중에 멈췄어요
result-match = 매치, { $left } – { $right }
result-timed-out = { $player } 님 시간 초과
result-left = { $player } 님 나감
result-tournament = { $players }명 중 **{ $winner }** 님 우승
result-shared = { $players }명 중 **{ $winners }** 님 공동 우승

## Private answers

confirm-resign = 이 게임을 기권할까요? 진 것으로 기록돼요.
confirm-resign-unrecorded = 이 게임을 기권할까요? 상대가 이기고, 기록에는 남지 않아요.
confirm-call-off = 이 게임에서 나갈까요? 이제 막 시작해서 결과 없이 취소돼요.
confirm-forfeit = 이 게임을 기권할까요? 둘 다 한 수씩 놓기 전에 나가면, 이 게임은 상대가 이기고 나는 대회에서 빠져요.
confirm-leave-match = 이 게임에서 나갈까요? 둘 다 한 수씩 놓기 전에 나가면, 매치 전체를 진 것으로 쳐요.
which-game = 어느 게임을 말하는 건가요?
which-tournament = { $hall } 대회
which-private = 나만 보기
board-at-table = 게임은 이 테이블에 있어요: { $table }
done-move = { $cell }에 놓았어요. { $link }
done-reply = 컴퓨터가 { $cell }에 놓았어요.
done-won = 이겼어요! 🎉
done-drawn = 무승부예요!
done-lost = 이번에는 졌어요. 다음에는 잘될 거예요!
done-undo = 한 수 되돌렸어요. { $link }
done-resign = 기권했어요. 다음에는 잘될 거예요!
done-call-off = 결과 없이 취소됐어요.
done-forfeit = 둘 다 한 수씩 놓기 전에 기권해서 대회에서 빠졌어요.
done-leave-match = 매치에서 나와서 상대가 이겼어요.
done-offer-draw = 무승부를 제안했어요. { $link }
done-accept-draw = 무승부를 수락했어요. { $link }
games = **내 게임**
games-none = 여기에는 내 게임이나 도전이 없어요. 한 게임 할까요?
games-your-turn = **내 차례**
games-challenged = **받은 도전**
games-their-turn = 상대 차례
games-challenging = 수락 기다리는 중

## The coach

hint = { $cell }에 놓아 보세요. { $reason }
hint-lost = 어렵게 됐네요. 컴퓨터가 실수하지 않으면 컴퓨터가 이겨요. 누구나 그럴 때가 있어요!
hint-mistake = { $ply }번째 수에서 { $cell }에 놓은 게 실수였어요.
hint-undo = 되돌리기로 다시 놓아도 되고, 그냥 계속해도 돼요.
hint-again = 힌트를 한 번 더 보면 알려 줄게요.
idea-wins = 지금 바로 이길 수 있어요! 어디일까요?
idea-blocks = 조심해요! 컴퓨터가 다음에 이길 수 있어요. 어디일까요?
idea-only-move = 놓을 칸이 딱 하나 남았어요. 찾아볼까요?
idea-two-threats = 잘 놓으면 이길 자리가 두 군데 생겨요. 어디일까요?
idea-leads-to-win = 컴퓨터가 어떻게 해도 내가 이길 수 있어요! 어디부터 놓을까요?
idea-takes-board = 작은 보드를 딸 수 있어요. 어디일까요?
idea-saves-board = 컴퓨터가 작은 보드를 거의 다 땄어요. 막아 볼까요?
idea-stops-fork = 컴퓨터가 이길 자리를 두 군데 만들려고 해요. 어떻게 막을까요?
idea-threatens = 다음 수에 이길 준비를 해 볼까요?
idea-avoids-line = 조심해요! 내 줄을 만들면 져요. 어느 칸에 놓으면 줄이 될까요?
idea-most-lines = 내 줄을 가장 많이 만들 수 있는 빈칸은 어디일까요?
idea-spoils-line = 컴퓨터가 줄을 만들기 시작했어요. 길을 막아 볼까요?
idea-sends-well = 컴퓨터는 내가 고른 칸과 같은 자리의 보드로 가요. 아직 못 따는 보드로 보내 보세요.
idea-only-safe = 안전한 수는 하나뿐이에요. 칸마다 컴퓨터가 다음에 어떻게 할지 생각해 보세요.
idea-safe = 아직 비슷비슷해요. 칸을 하나 고르고, 컴퓨터가 어떻게 할지 생각해 보세요.
idea-holds-out = 가장 오래 버틸 수 있는 수를 찾아보세요.
idea-promising = 거기 놓으면 컴퓨터가 어느 보드로 가는지 먼저 살펴보세요.
reason-wins = 바로 이기는 수예요!
reason-blocks = { $them } 쪽이 거의 다 만든 줄을 막는 수예요.
reason-only-move = 놓을 칸이 거기뿐이에요.
reason-two-threats = 이길 자리가 두 군데 생기는데, { $them } 쪽은 하나만 막을 수 있어요.
reason-leads-to-win = { $them } 쪽이 아무리 막아도 내가 이기는 수예요.
reason-takes-board = 그 작은 보드를 따는 수예요.
reason-saves-board = 그 작은 보드에서 { $them } 쪽을 막아요.
reason-stops-fork = { $them } 쪽이 이길 자리를 두 군데 만들지 못하게 해요.
reason-threatens = 다음 수에 이길 준비가 돼요.
reason-avoids-line = 내 줄이 생기지 않아요.
reason-most-lines = 내 줄을 이보다 많이 만들 수 있는 빈칸은 없어요.
reason-spoils-line = { $them } 쪽이 만들기 시작한 줄을 막는 수예요.
reason-sends-well = { $them } 쪽을 아직 못 따는 보드로 보내요.
reason-only-safe = 하나뿐인 안전한 수예요. 다른 데 놓으면 { $them } 쪽이 이길 수 있어요.
reason-safe = 안전한 수예요. 아직 비길 수 있어요.
reason-holds-out = 가장 오래 버티는 수예요.
reason-promising = 가장 좋은 수 같아요.

review-side = 내 말: { $you }.
review-start = 첫 수를 놓기 전의 보드예요.
review-step = { $plies }수 중 { $ply }번째: { $mark }, { $cell }.
point-missed-win = { $cell }에 놓았는데, { $better }에 놓았으면 바로 이겼어요!
point-missed-block = { $them } 쪽이 { $dangers }에 놓아 이기려고 했는데, 막지 않았어요.
point-made-line = { $cell }에 놓아서 내 줄이 생겼어요. 줄을 만들면 져요.
point-missed-fork = 이길 자리를 두 군데 만들 기회를 놓쳤어요.
point-gave-away = { $cell }에 놓은 건 실수였어요.
point-lost-sooner = { $them } 쪽이 이미 이기고 있었는데, 내가 { $cell }에 놓아서 더 쉽게 이기게 됐어요.
point-doubtful = { $cell }에 놓은 건 실수였던 것 같아요.
point-gave-choice = { $cell }에 놓은 건 실수였던 것 같아요. { $them } 쪽이 아무 보드나 고르게 됐거든요.
point-forked = 이래서 졌어요. { $them } 쪽이 { $dangers } 두 군데에서 이길 수 있었는데, 나는 하나만 막을 수 있었어요.
point-beaten = 이래서 졌어요. { $them } 쪽이 { $dangers }에 놓아 이기려는데, 막을 수 없었어요.
point-cornered = 이래서 졌어요. 남은 칸 어디에 놓아도 내 줄이 생겼어요.
would-win = { $better }에 놓는 게 더 좋았어요. 그러면 { $them } 쪽이 아무리 막아도 내가 이겨요.
would-draw = { $better }에 놓는 게 더 좋았어요. 그러면 아직 비길 수 있어요.
would-lose = { $better }에 놓는 게 더 나았어요. 그래도 { $them } 쪽이 이길 수는 있지만요.
would-maybe = { $better }에 놓는 게 더 좋았을 것 같아요.
review-praise = { $ply }번째 수에서 { $cell }에 놓은 게 가장 좋았어요. { $reason }
review-faultless = 실수가 하나도 없었어요. 잘했어요!
review-no-fault-found = 큰 실수는 찾지 못했어요.
review-lost-from-start = 할 수 있는 건 다 했어요! { $them } 쪽이 먼저 시작했는데, 이 게임은 먼저 하는 쪽이 언제나 이길 수 있거든요.
review-stopped-early = 게임이 일찍 끝났고, 보여 줄 실수는 없어요.
review-key-moves = 중요한 수: { $plies }
review-proven = 모든 수를 살펴봐서 확실해요. 증명된 거예요.
review-estimate = 확실하지는 않고, 제 짐작이에요.
review-empty = 이 게임에서는 한 수도 놓지 않았어요.
chart-chances = 내가 이길 가능성(짐작)
chart-chances-line = 높을수록 나에게 좋아요

punishment-wins = 그러면 { $them } 쪽이 { $reply }에 놓아서 이겨요.
punishment-forks = 그러면 { $them } 쪽이 { $reply }에 놓아서 이길 자리를 두 군데 만들어요.
punishment-traps = 그러면 { $them } 쪽이 { $reply }에 놓아요. { $other } 쪽이 어디에 놓아도 다음에 { $them } 쪽이 이겨요.
punishment-outlasts = 그러면 { $them } 쪽이 { $reply }에 놓아요. 길을 막던 흐려진 { $other } 말이 곧 사라져서, 다음에 { $them } 쪽이 이겨요.
punishment-corners = 그러면 { $them } 쪽이 { $reply }에 놓고, { $other } 쪽은 남은 칸 어디에 놓아도 줄이 생겨요.
punishment-takes-board = 그러면 { $them } 쪽이 { $reply }에 놓아서 작은 보드를 따요.
punishment-blocks-and-threatens = 그러면 { $them } 쪽이 { $reply }에 놓아 막으면서 이길 준비를 해요.
punishment-blocks = 그러면 { $them } 쪽이 { $reply }에 놓아 막아요.
punishment-threatens = 그러면 { $them } 쪽이 { $reply }에 놓아서 이길 준비를 해요.
punishment-saves-board = 그러면 { $them } 쪽이 { $reply }에 놓아서 그 작은 보드에서 { $other } 쪽을 막아요.
punishment-threatens-board = 그러면 { $them } 쪽이 { $reply }에 놓아서 그 작은 보드를 딸 준비를 해요.
punishment-sends = 그러면 { $them } 쪽이 { $reply }에 놓고, { $other } 쪽은 보드 { $board }에 놓아야 해요.
punishment-frees = 그러면 { $them } 쪽이 { $reply }에 놓고, { $other } 쪽은 아무 보드나 고를 수 있어요.
punishment-plays = 그러면 { $them } 쪽이 { $reply }에 놓아요.
punishment-makes-line = 그러면 { $them } 쪽은 { $reply }에 놓아야 해요. 줄이 생기니까 { $other } 쪽이 이겨요.
outlook-fork = 그걸 막아야 하는데, 그러고 나면 { $them } 쪽이 이길 자리를 두 군데 만들어요.
outlook-loss = 그다음에는 내가 어떻게 해도 { $them } 쪽이 { $moves }수 만에 이길 수 있어요.
outlook-own-line = 그다음에는 내가 줄을 만들 수밖에 없을 때까지 { $them } 쪽이 버틸 수 있어요.
outlook-late-loss = 그다음에는 내가 어떻게 해도 { $them } 쪽이 이길 수 있어요.
outlook-no-win = 이제 내가 이기는 걸 { $them } 쪽이 막을 수 있어요.
outlook-slower-win = 아직 이길 수 있지만 더 오래 걸려요.
outlook-lost-board = 곧 { $them } 쪽이 작은 보드를 딸 수 있을 것 같아요.
outlook-free-choice = 곧 { $them } 쪽이 아무 보드나 고를 수 있게 될 것 같아요.
outlook-harder = 그러면 게임이 더 어려워질 것 같아요.
show-start = 이 수 다음에 어떻게 될 수 있는지 볼까요?
show-step = 이렇게 될 수 있어요: { $step }/{ $steps }

rung = 사다리: { $count }단 중 { $number }단
rung-up = { $count }단 중 { $number }단에 올라갔어요!
rung-next = 다음 게임은 { $count }단 중 { $number }단에서 해요.
rung-draws = 도움 없이 세 번 연속 비겨도 사다리를 올라가요.

lessons = 수업
lessons-about = 수업마다 한 가지씩 배워요. { $count }번 연속 맞히면 별을 받아요!
lessons-done = 별을 다 모았어요! 이제 컴퓨터와 겨루며 사다리를 어디까지 오를 수 있는지 보세요.
lesson = 수업 { $number }: { $name }
lesson-win = 이기기
lesson-block = 막기
lesson-win-first = 막기보다 이기기 먼저
lesson-fork = 양쪽 공격 만들기
lesson-stop-fork = 양쪽 공격 막기
lesson-first-move = 첫 수 놓기
lesson-small-board = 얼티밋의 작은 보드
lesson-sending = 얼티밋에서 상대 보내기
lesson-closed-board = 얼티밋의 끝난 보드
lesson-big-line = 얼티밋의 큰 줄
lesson-whole-rule = 세 개를 한 줄로 놓으면 작은 보드를 따고, 작은 보드 세 개를 한 줄로 따면 이겨요. 상대는 내가 고른 칸과 같은 자리의 보드에 놓아야 해요. 누가 이미 땄거나 꽉 찬 보드라면, 아무 보드나 고를 수 있어요.
your-move = 내 차례예요. { $you } 말을 놓으세요.
goal-win = 세 개를 한 줄로 놓아서 이겨 보세요!
goal-block = { $them } 쪽이 세 개를 한 줄로 놓으려고 해요. 막으세요!
goal-win-first = 둘 다 한 줄에 두 개씩 놓았어요. 막는 게 좋을까요, 이기는 게 좋을까요?
goal-fork = 이길 자리를 한 번에 두 군데 만드는 게 양쪽 공격이에요. 만들어 보세요!
goal-stop-fork = { $them } 쪽이 양쪽 공격으로 이길 자리를 두 군데 만들려고 해요. 막으세요! { $them } 쪽이 나를 막게 하는 것도 방법이에요.
goal-first-move = { $them } 쪽이 먼저 놓았어요. 안전한 칸을 찾으세요. 한가운데가 비었으면 한가운데, 아니면 구석이에요.
goal-small-board = 지금 놓아야 하는 작은 보드를 따 보세요!
goal-sending = 왼쪽 위 칸에 놓으면 { $them } 쪽은 왼쪽 위 보드로 가요. 다른 칸도 똑같아요. { $them } 쪽이 아직 못 따는 보드로 보내세요.
goal-closed-board = 누가 이미 땄거나 꽉 찬 보드로 보내면 { $them } 쪽은 아무 보드나 고를 수 있어요. 다른 곳으로 보내세요!
goal-big-line = 아무 보드나 고를 수 있어요. 작은 보드 세 개가 한 줄이 되도록 보드를 따세요!
lesson-right = 맞았어요!
lesson-wrong = 아쉬워요. { $cell }에 놓았네요. { $punishment } { $right }에 놓는 게 정답이에요.
lesson-run = 연속 정답: { $run }/{ $count }
lesson-star = { $count }번 연속 정답! 별을 받았어요!
punishment-ends = 그러면 게임이 끝나요.

practice = 연습
practice-run = 힌트 없이 { $count }개 더 풀면 더 어려운 { $moves }수짜리 퍼즐이 나와요.
practice-hardest = 가장 어려운 퍼즐까지 왔어요!

puzzle = 오늘의 퍼즐 { $day }
puzzle-goal = { $moves ->
    [1] 이번 수로 이겨 보세요!
   *[other] { $them } 쪽이 어떻게 해도 { $moves }수 만에 이겨 보세요.
}
puzzle-goal-misere = { $moves ->
    [1] { $them } 쪽이 다음에 줄을 만들 수밖에 없게 놓아 보세요!
   *[other] { $moves }수 만에 { $them } 쪽이 줄을 만들 수밖에 없게 해 보세요.
}
puzzle-right = 좋은 수예요! { $them } 쪽은 { $reply }에 놓았어요.
puzzle-slower = 잘 찾았어요. { $cell }에 놓아도 이겨요! 하지만 더 빠른 길이 있어서 되돌렸어요. 틀린 건 아니에요.
puzzle-wrong = { $cell }에 놓으면 못 이겨요. { $punishment }
puzzle-tries = 그 수는 되돌렸어요. 기회가 { $count }번 남았어요.
puzzle-tries-left = 기회가 { $count }번 남았어요.
puzzle-solved = 풀었어요! 잘했어요.
puzzle-streak = 연속 기록: { $days }일.
puzzle-failed = 마지막 기회였어요. 정답은 이거예요: { $solution }.
puzzle-next = 다음 퍼즐은 { $when }에 나와요.
puzzle-ready = 새 퍼즐이 벌써 기다리고 있어요!

## The coach, in Discord alone

exercise-stopped = 이 문제는 끝났어요. 다른 문제를 풀어 볼까요?
practice-about = **연습**에서는 늘 하는 게임({ $variant })의 퍼즐을 마음껏 풀 수 있어요.
next-level = 다음 레벨로 갈 준비가 됐어요!
share-solved = 🧩 { $player } 님이 { $day } 퍼즐을 기회 { $tries }번 중 { $number }번째에 풀었어요! 연속 기록: { $days }일.
share-failed = 🧩 { $player } 님이 { $day } 퍼즐에서 기회 { $tries }번을 다 썼어요. 한번 풀어 볼래요?
puzzle-posted = 🧩 **오늘의 퍼즐 { $day }** · { $variant }: { $moves }수 만에 이겨 보세요. 내 보드는 나만 볼 수 있어요.
puzzle-sharers = 어제 퍼즐을 공유한 사람: { $names }

## Refusals

refused-no-such-cell = 그런 칸은 없어요. 1부터 { $cells }까지의 숫자를 고르세요.
refused-no-such-cell-ultimate = 그런 칸은 없어요. 53처럼 보드, 칸 순서로 숫자 두 개를 쓰세요.
refused-taken = 그 칸에는 이미 말이 있어요. 빈칸을 고르세요.
refused-wrong-board = 지금은 그 보드에 놓을 수 없어요. 여기서 고르세요: { $boards }.
refused-only-against-computer = 힌트와 되돌리기는 컴퓨터와 할 때만 쓸 수 있어요.
refused-nothing-to-undo = 아직 놓은 말이 없어서 되돌릴 게 없어요.
refused-no-help-in-exercise = 수업과 퍼즐에는 되돌리기가 없고, 힌트는 연습에만 있어요. 일단 놓아 보세요!
refused-already-answered = 이미 답한 문제예요. "다음"을 눌러 다른 문제를 풀어 보세요.
refused-nothing-to-share = 퍼즐을 먼저 끝내세요. 그러면 공유할 수 있어요.
refused-nothing-to-retry = 그때는 이미 진 게임이라 다시 해 볼 만한 수가 없어요. 재대결을 눌러 새로 시작하세요!
refused-draw-needs-two-people = 무승부는 두 사람이 하는 게임에서만 제안할 수 있어요. 계속하거나, **기권**을 눌러 나가세요.
refused-draw-too-early = 둘 다 한 수씩 놓은 뒤에 무승부를 제안할 수 있어요.
refused-own-draw-offer = 내가 한 무승부 제안이에요. 상대만 수락할 수 있어요.
refused-draw-offered-lately = 무승부는 내가 { $moves }수를 놓을 때마다 한 번만 제안할 수 있어요. 지금은 계속하세요!
refused-draw-offer-lapsed = 게임이 계속돼서 그 무승부 제안은 끝났어요.
refused-not-your-turn = 아직 차례가 아니에요. 상대가 놓을 때까지 기다려 주세요.
refused-not-your-game = 다른 사람의 게임이에요. 내 게임을 시작해 보세요!
refused-not-your-challenge = 다른 사람에게 온 도전이에요. 직접 도전해 보세요!
refused-own-challenge = 내가 보낸 도전이에요. 다른 사람이 수락하기를 기다리거나, 거절을 눌러 취소하세요.
refused-already-accepted = 이미 수락된 도전이에요. 새로 도전해 보세요!
refused-challenge-over = 이미 끝난 도전이에요. 새로 도전해 보세요!
refused-not-started = 게임이 아직 시작되지 않았어요. 먼저 도전이 수락돼야 해요.
refused-not-accepted = 아직 게임은 없지만 받은 도전이 있어요! 여기서 **수락**을 누르세요: { $link }
refused-outdated = 누르기 전에 보드가 바뀌어서 말이 놓이지 않았어요. 보드를 다시 봐 주세요.
refused-game-over = 이미 끝난 게임이에요. 재대결을 누르거나 새 게임을 시작하세요!
refused-not-over = 그 게임은 아직 안 끝났어요. 먼저 끝내 주세요!
refused-opponent-gone = 그 플레이어는 이제 여기 없어요. 다른 상대를 찾아보세요!
refused-tournament-over = 이 대회는 끝났거나 마지막 게임만 남았어요. 따로 게임을 할 수는 있어요!
refused-tournament-started = 이 대회는 이미 시작했어요.
refused-tournament-full = 이 대회는 꽉 찼어요. { $limit }명까지만 참가할 수 있어요.
refused-too-few-players = 적어도 두 명이 필요해요. 대회를 열기만 해서는 참가되지 않으니, 함께하려면 **참가**를 누르세요.
refused-already-in = 이미 참가했어요. 다음 보드가 준비되면 멘션할게요.
refused-not-in = 이 대회에 참가하고 있지 않아요.
refused-withdrawn-too-often = 이미 두 번 돌아와서 다시 참가할 수 없어요. 얻은 점수는 그대로 남아요.
refused-erased-lately = 최근에 데이터를 삭제해서 하루 동안 대회에 참가할 수 없어요. { $when }에 다시 참가할 수 있어요.
refused-in-other-tournament = { $hall } 대회에 참가 중이에요. 먼저 그 대회에서 나가세요.
refused-channel-has-tournament = 이 채널에는 이미 대회가 있어요: { $link }
    그 대회를 취소하거나 다른 채널을 쓰세요.
refused-not-organiser = 이벤트 관리하기 또는 서버 관리하기 권한이 필요해요. 권한이 있는 사람에게 부탁하세요.
refused-cannot-host = 대회를 열려면 여기서 제게 **채널 보기**와 **메시지 보내기** 권한이, 스레드라면 **스레드에서 메시지 보내기** 권한이 필요해요. 관리자가 줄 수 있어요.
refused-no-match-here = 매치는 제가 들어가 있는 서버에서 두 사람이 하는 거예요. 한 게임만 하려면 `games` 옵션을 빼세요.
refused-bad-start = `starts`에는 `20m`, `1h 30m`처럼 기다릴 시간이나 `20:00`, `friday 8pm`, `2027-01-15 20:00 Europe/Berlin`처럼 시각을 넣으세요. 지금부터 5초에서 31일 사이여야 해요.
refused-no-zone = 시간대가 필요해요. `fri 20:00 Europe/Berlin`처럼 끝에 붙이거나, 관리자에게 `/ttt-admin settings`에서 이 서버의 `timezone` 값을 골라 달라고 하세요.
refused-bad-length = `length`에는 `30m`, `1h 15m`처럼 5초에서 3시간 사이의 시간을 넣으세요.
refused-bad-clock = `clock`에는 `30s`, `2m`처럼 2초에서 10분 사이의 시간을 넣으세요.
refused-bad-role = 그 역할은 우승자에게 줄 수 없어요. { $why }
refused-bad-zone = 모르는 시간대예요. 가까운 큰 도시를 영어로 입력해 목록에서 고르거나, `Europe/Berlin` 같은 이름을 넣으세요.
refused-bad-results = { $channel }에는 글을 올릴 수 없어요. 거기서 제게 **채널 보기**와 **메시지 보내기** 권한을 주거나, 다른 채널을 고르세요.
refused-notify-everyone = 모두에게 알림을 보내지는 않아요. 알림을 원하는 멤버가 가져갈 수 있는 역할을 만들어서 고르세요.
refused-cannot-mention = { $role } 역할을 멘션할 수 없어요. 역할 설정에서 **누구나 이 역할을 @mention할 수 있도록 허용**을 켜거나, 제게 모든 역할을 멘션할 권한을 주세요.
refused-vetoed = 지금은 여기서 이 게임을 할 수 없어요.
refused-no-answer = 미안해요, 방금 Discord가 응답하지 않았어요. 잠시 후 다시 해 주세요.
refused-busy = 이 채널에 이미 내 게임이나 도전이 있어요: { $link }
    먼저 끝내거나, 거기서 **기권** 또는 **거절**을 눌러 나가세요.
refused-too-many-slow = 이 채널에서 느긋한 게임을 벌써 세 개 하고 있어요. 하나를 먼저 끝내세요: { $link }
refused-channel-full = 이 채널은 게임이 꽉 찼어요. 한 번에 { $limit }개까지만 할 수 있어요. 게임이 하나 끝난 뒤나 다른 채널에서 다시 해 보세요.
refused-too-fast = 도전을 정말 많이 했네요! { $when }에 다시 해 보세요.
refused-unwanted = { $player } 님에게 보낸 최근 두 번의 도전이 게임으로 이어지지 않았어요. { $when }에 다시 도전할 수 있어요.
refused-left-too-often = 최근 두 번 모두 도전을 수락하자마자 나갔어요. 공개 도전은 { $when }에 다시 수락할 수 있어요.
refused-challenges-off = { $player } 님은 도전을 꺼 두었어요. 다른 사람과 할 게임을 찾아보세요.
refused-unknown-game = 그 게임을 더는 찾을 수 없어요. 새로 시작해 보세요!
refused-store-failed = 미안해요, 방금 저장하거나 읽지 못했어요. 잠시 후 다시 해 주세요. 이것 때문에 시간 초과로 지지는 않아요.
refused-bug = 미안해요, 제 쪽에 문제가 생겼어요. 다시 해 주세요.
refused-yourself = 나에게는 도전할 수 없어요. 한 화면으로 둘이 하려면 `/ttt together` 명령어를 쓰세요.
refused-other-bot = 다른 봇은 게임을 할 수 없어요. 사람에게 도전하거나 저와 해요!
refused-cannot-play-here = { $player } 님은 이 채널에서 게임을 할 수 없어요. 다른 채널이나 다른 상대를 골라 보세요.
refused-cannot-play-now = { $player } 님은 지금 이 서버에서 게임을 할 수 없어요. 다른 상대를 골라 보세요.
refused-banned = 이 서버의 운영진이 차단해서, 여기서는 다른 사람과 게임을 할 수 없어요. 컴퓨터와는 할 수 있어요.
refused-no-audience = 여기서는 제가 도전을 올려도 다른 사람이 볼 수 없어요. 컴퓨터와 할까요?
refused-no-game = 이 채널에는 내 게임이 없어요. 한 게임 할까요?
refused-repost-too-soon = 방금 했어요. { $when }에 다시 해 보세요.
refused-too-much = 한꺼번에 너무 많아요! 잠깐 쉬고 { $when }에 다시 해 보세요.
refused-being-erased = 아직 데이터를 삭제하는 중이에요. 끝난 뒤에 이 도전을 수락하거나, 지금 새로 도전할 수 있어요.
refused-unreadable = 이제는 쓰지 않는 버튼이나 명령어예요. 보드가 안 보이면 `/ttt board` 명령어로 다시 띄우세요.
refused-wrong-channel = 이 채널에서는 게임을 할 수 없어요. 할 수 있는 곳: { $channels }
refused-wrong-role = 이 서버에서 게임을 하려면 이 역할 중 하나가 필요해요: { $roles }
refused-nothing-allowed = 게임용으로 고른 채널이나 역할이 삭제돼서, 여기서는 아무도 게임을 시작할 수 없어요. 관리자가 `/ttt-admin settings`에서 다시 고를 수 있어요.
refused-would-be-private = 여기서는 Discord가 새 보드를 나에게만 보여 줘서, 모두가 볼 수 있는 원래 보드에서 계속해요.
refused-not-shown = Discord가 막아서 여기에 보여 주지 못했어요. 놓은 수는 그대로예요. 보관된 스레드라면 메시지를 하나 보낸 뒤 `/ttt board` 명령어를 써 보세요.
refused-not-admin = 서버 관리하기 권한이 필요해요. 서버 관리자에게 부탁하세요.
refused-not-moderator = 서버 관리하기 또는 타임아웃 멤버(멤버 관리) 권한이 필요해요. 서버 관리자에게 부탁하세요.
refused-only-in-server = 제가 들어가 있는 서버에서만 할 수 있어요.
refused-private-records = 서버 밖에서는 내 게임만 볼 수 있어요.
refused-bad-emoji = 그건 말로 쓸 수 없어요. 기본 이모지나 이 서버의 이모지 하나를 쓰세요. 숫자처럼 보드가 쓰는 이모지는 안 돼요.
refused-same-marks = 두 말은 이모지가 서로 달라야 하고, 보드가 상대 쪽에 쓰는 이모지여도 안 돼요.

## Records

tally = { $wins }승 { $draws }무 { $losses }패
record-people = 사람 상대: { $tally }
record-rival = { $name } 님 상대: { $tally }
record-streaks = 연속 승리: 지금 { $now }번, 최고 { $best }번
record-computer = 컴퓨터({ $level }) 상대: { $tally }
record-computer-helped = 컴퓨터({ $level }) 상대, 도움 받음: { $tally }
progress-stars = 별: { $count }개 중 { $stars }개
progress-rung = { $variant } 사다리: { $count }단 중 { $number }단
progress-streak = 퍼즐 연속 기록: { $days }일
past-won = 승리
past-won-by-resignation = 승리(상대 기권)
past-won-on-time = 승리(상대 시간 초과)
past-lost = 패배
past-resigned = 패배(기권)
past-lost-on-time = 패배(시간 초과)
past-draw = 무승부
past-called-off = 취소됨
past-helped = 도움 받음

no-games = { $player } 님은 아직 게임 기록이 없어요.
profile = { $player } 님의 **프로필**
profile-rating = { $variant } 레이팅: { $standing }
tournaments-won = 🏆 대회 우승: { $count }번
chart-ratings = 게임별 레이팅 변화
head-to-head = { $rival } 님과의 맞대결: { $tally }
standing = **{ $rating }** ({ $games }게임)
standing-provisional = { standing } (임시)
history = { $player } 님의 **게임 기록** · { $page }페이지
leaderboard = 🏆 **순위표: { $variant }** · { $page }페이지
leaderboard-empty = 아직 아무도 없어요. 첫 번째 주인공이 되어 보세요!
provisional = 서로 다른 상대 { $rivals }명과 레이팅 게임을 하고, 그중 한 게임이 최근 { $days }일 안에 있어야 순위가 생겨요.
own-place = { $player } 님의 순위: **{ $place }위**, { $standing }
own-place-provisional = { $player } 님의 레이팅: { $standing }.
own-place-unlisted = 이 순위표에는 내가 나오지 않아요. 직접 숨겼다면 `/ttt preferences`에서 바꿀 수 있어요.
own-place-none = 다른 사람과 한 게임 하고 이름을 올려 보세요!

preferences = **내 설정**
preference-challenges = 다른 사람이 나에게 도전할 수 있어요
preference-challenges-off = 아무도 나에게 도전할 수 없어요
preference-listed = 순위표에 내가 나와요
preference-listed-off = 순위표에 내가 나오지 않아요
preference-reminders = 시간이 얼마 안 남으면 알려 줘요
preference-reminders-off = 시간이 얼마 안 남아도 알려 주지 않아요
preference-sounds = 게임이 끝나면 음악이 나와요
preference-sounds-off = 게임이 끝날 때 나오는 음악을 켜지 않았어요
preference-words = 화면 낭독기에 맞게 보드를 문장으로 보여 줘요
preference-words-off = 보드를 이모지 그림으로 보여 줘요
preferences-how = 번호 배치를 바꾸려면 `/ttt preferences`의 `layout` 옵션을 쓰세요.
confirm-forget =
    하던 게임은 기권하게 되고, 대회에서 빠지고, 제가 준 역할도 없어져요. 그리고 모든 서버에서 이름, 결과, 레이팅, 별, 연속 기록, 설정을 삭제해요. 되돌릴 수 없어요.

    남는 것: 이미 올라간 메시지, 이미 내보낸 파일, 이미 전송된 결과, 서버가 순위표에서 빼거나 차단했다는 기록. 상대의 결과는 “떠난 플레이어”와 한 것으로 남아요.

    앞으로 24시간 동안은 게임이 레이팅에 반영되지 않고, 대회에도 참가할 수 없어요.
forget-under-way = 데이터를 삭제하고 있어요. 시간이 좀 걸리지만, 제가 다시 시작되더라도 알아서 끝나요. 지금부터 하는 게임은 남아요.
forgotten = 데이터를 모두 삭제했어요. 언제든 다시 놀러 오세요.

## For a server's admins

admin-settings = **이 서버의 설정**
admin-pick = 바꿀 설정 고르기
admin-pick-mark = { $mark } 말에 쓸 이모지 고르기
all-channels = 모든 채널
all-roles = 모두
all-deleted = 없음: 골라 둔 것이 모두 삭제됐어요
usual-time = { $time }(기본값)
usual-language = 서버의 언어
no-zone = 없음
topic-channels = 채널
topic-roles = 역할
topic-variant = 게임 종류
topic-private = 기본으로 비공개
topic-controls = 조작 방법
topic-layout = 번호 배치
topic-challenge-time = 수락 제한 시간
topic-move-time = 한 수 제한 시간
topic-games = 채널당 게임 수
topic-language = 언어
topic-marks = 말
topic-sounds = 소리
topic-results = 결과 채널
topic-game-lines = 게임별 결과
topic-champion = 챔피언 역할
topic-timezone = 시간대
topic-notify = 알림 받을 역할
about-results = 이 채널에는 끝난 게임, 매치, 대회의 결과가 한 줄씩 올라오고, 매달 상위 세 명과 오늘의 퍼즐도 올라와요. 끄려면 아무것도 고르지 마세요.
about-game-lines = 결과 채널에 게임과 매치마다 한 줄씩 올릴지 정해요. 대회, 월간 결과, 오늘의 퍼즐은 어느 쪽이든 올라가요.
about-champion = 이 역할은 매달 우승자에게 넘어가요. 아무 권한도 없는 역할이어야 해요. 끄려면 아무것도 고르지 마세요.
about-timezone = 새 대회의 시각은 이 시간대가 기준이고, 매주 열리는 대회도 이 시간대의 같은 시각에 열려요. 다른 시간대는 `/ttt-admin settings`의 `timezone` 옵션을 쓰세요.
about-notify = 대회 시작 10분 전에 이 역할을 멘션해요. 누군가 게임을 찾을 때도 15분에 한 번까지 멘션해요. 끄려면 아무것도 고르지 마세요.
about-channels = 이 채널들과 그 스레드에서 게임을 시작할 수 있어요. 모든 채널을 허용하려면 아무것도 고르지 마세요.
about-roles = 이 역할 중 하나라도 있는 멤버가 게임을 할 수 있어요. 모두 허용하려면 아무것도 고르지 마세요.
about-variant = 플레이어가 따로 고르지 않을 때 하는 틱택토 종류예요.
about-private = 컴퓨터와 하는 게임, 프로필, 순위표를 요청한 사람에게만 보여 줄지 정해요. `/ttt solo`에서는 `private` 옵션으로 따로 고를 수 있어요.
about-controls = 플레이어가 따로 고르지 않을 때 말을 놓는 방법이에요. 반응은 클래식과 거꾸로 게임에서 쓸 수 있어요.
about-layout = 플레이어가 따로 고르지 않을 때 3×3 보드에 번호를 매기는 방법이에요.
about-challenge-time = 새 실시간 도전이 수락을 기다리는 시간이에요. 느긋한 도전은 하루 동안 기다려요.
about-move-time = 새 실시간 게임에서 한 수에 쓸 수 있는 시간이에요.
about-games = 한 채널에서 동시에 열 수 있는 실시간 게임과 도전의 수예요.
about-language = 공개 메시지의 언어예요. 비공개 답변은 플레이어 각자의 언어를 따라요.
about-marks = 다른 이모지는 `/ttt-admin settings`의 `x`, `o` 옵션을 쓰세요. 얼티밋에서는 이 서버의 이모지를 보여 줄 수 없어요.
about-sounds = 플레이어 중 한 명이 소리를 켰을 때, 게임 끝에 짧은 음악을 내보낼지 정해요.
admin-ended = { $count ->
    [0] { $player } 님은 이 서버에서 하고 있는 게임이 없어요.
   *[other] { $player } 님의 게임 { $count }개를 결과 없이 취소했어요.
}
admin-unlisted = { $player } 님을 이 서버의 순위표에서 뺐어요. 같은 명령어로 되돌릴 수 있어요.
admin-posted = 누구나 찾을 수 있게 메인 메뉴를 고정해 주세요. 버튼은 언제까지나 작동해요.
admin-listed = { $player } 님이 이 서버의 순위표에 다시 나와요. 본인이 숨겨 두었다면 나오지 않아요.
admin-banned = { $player } 님을 차단했어요. 이 서버에서 다른 사람과 게임을 할 수 없고, 순위표와 대회에서도 빠져요.
admin-ban-lifted = { $player } 님은 이 서버에서 다시 다른 사람과 게임을 할 수 있어요.
admin-exported = 이 서버의 결과를 최신순으로 담았어요. 게임 수: { $count }.
admin-exported-newest = 결과가 너무 많아 다 첨부할 수 없어서, 최근 것만 담았어요. 게임 수: { $count }.
admin-export-needs-files = 그러려면 이 채널에서 제게 **파일 첨부** 권한이 필요해요.
admin-check-fine = ✅ 이 채널에서 필요한 권한이 모두 있어요.
admin-check-language = 이 서버에는 정해진 언어가 없어서 공개 메시지가 영어로 나와요. 한 보드의 플레이어가 모두 같은 언어를 쓰면 그 언어로 나와요. `/ttt-admin settings`에서 언어를 고를 수 있어요.
admin-check-month-post = 지난달 상위 세 명을 결과 채널에 올리지 못했어요. 제가 그 채널을 보고 글을 올릴 수 있는지 확인해 주세요. 이번 달이 끝날 때까지 한 시간마다 다시 해 볼게요.
admin-check-month-role = 지난달 우승자에게 챔피언 역할을 주지 못했어요. 배지로만 쓰이고 제 역할보다 아래에 있는 역할이어야 해요. 이번 달이 끝날 때까지 한 시간마다 다시 해 볼게요.
admin-check-missing = 이 채널에서 다음 권한이 없어요. 채널 설정에서 제 역할에 권한을 주세요:
permission-view = **채널 보기**: 반응을 보고, 나중에 보드를 갱신할 때 필요해요
permission-send = **메시지 보내기**: 알림과 느긋한 게임에 필요해요
permission-threads = **스레드에서 메시지 보내기**: 스레드에서의 알림과 느긋한 게임에 필요해요
permission-tables = **공개 스레드 만들기**: 대회에서 대진마다 테이블을 만들 때 필요해요
permission-roles = **역할 관리하기**: 챔피언 역할과 상품을 줄 때 필요해요. 서버 설정에서 켜고, 제 역할을 그 역할들보다 위에 두세요
permission-reactions = **반응 추가하기**: 반응으로 하는 보드에 숫자를 달 때 필요해요
permission-history = **메시지 기록 보기**: Discord에서 반응을 달려면 필요해요
permission-files = **파일 첨부**: 레이팅 그래프, 음악, 내보내기에 필요해요
permission-connect = **연결**: 음성 채널의 채팅에 글을 올리려면 필요해요
permission-private-thread = 이 비공개 스레드 참여: 여기서 저를 멘션해 추가해 주세요
confirm-role = 이 서버에는 제가 못 보는 채널이 있을 수 있어서, { $role } 역할로 열리는 채널이 있는지 확인할 수 없어요. 누구든 우승하면 이 역할을 받아요. 어떤 채널도 이 역할에 권한을 주지 않는 게 확실할 때만 쓰세요.
confirm-reset = 이 서버의 모든 결과, 레이팅, 끝난 게임을 삭제하고 대회를 취소해요. 설정과 그 밖의 진행 중인 게임은 남아요. 되돌릴 수 없어요.
admin-reset-done = 이 서버의 기록을 모두 삭제했어요.
admin-reset-under-way = 기록을 삭제하고 있어요. 제가 다시 시작되더라도 알아서 끝나요.

## Command descriptions

command-ttt = 틱택토 하기
command-play = 친구나 아무에게나 도전해요
command-solo = 컴퓨터와 겨뤄요
command-together = 한 계정으로 옆 사람과 함께 해요
command-tournament = 이 채널에서 아레나나 토너먼트를 열어요
command-learn = 짧은 수업으로 잘하는 법을 배워요
command-puzzle = 오늘의 퍼즐을 풀어요
command-move = 칸 번호로 말을 놓아요
command-resign = 게임에서 나가거나 도전을 취소해요
command-draw = 무승부를 제안하거나 수락해요
command-games = 여기 있는 내 게임과 도전을 봐요
command-board = 내 게임을 채널 맨 아래에 다시 올려요
command-hint = 컴퓨터와 할 때 힌트를 받아요
command-undo = 컴퓨터와 할 때 마지막 수를 되돌려요
command-profile = 플레이어의 결과와 레이팅을 봐요
command-history = 지난 게임을 찾아 돌아봐요
command-leaderboard = 이 서버 최고의 플레이어들을 봐요
command-preferences = 내 설정을 보고 바꿔요
command-forget-me = 봇이 가진 내 정보를 모두 삭제해요
command-help = 모든 버튼이 있는 메인 메뉴를 봐요
command-ttt-admin = 이 서버의 틱택토를 관리해요
command-settings = 이 서버의 설정을 보고 바꿔요
command-post = 고정해 둘 메인 메뉴를 모두가 보게 여기에 올려요
command-end = 플레이어의 게임을 취소해요
command-check = 이 채널에서 봇의 권한을 확인해요
command-unlist = 플레이어를 순위표에서 빼거나 되돌려요
command-ban = 여기서 다른 사람과 게임하지 못하게 차단하거나 해제해요
command-export = 이 서버의 결과를 스프레드시트용 파일로 받아요
command-reset = 이 서버의 기록을 삭제해요
option-opponent = 도전할 상대. 비워 두면 아무나와 할 게임을 찾아요
option-player = 누구의 게임을 볼지. 비워 두면 내 게임
option-whose-game = 게임을 취소할 플레이어
option-mark = 내 말. 비워 두면 먼저 하는 사람이 X
option-first = 먼저 할 사람
option-first-unrated = 먼저 할 사람. 직접 고르면 레이팅에 반영되지 않아요
option-controls = 버튼으로 할지, 숫자 반응으로 할지
option-layout = 칸 번호 배치. 맨 위가 전화기는 1 2 3, 숫자 키패드는 7 8 9
option-variant = 틱택토 종류
option-pace = 실시간은 한 수에 몇 분, 느긋하게는 하루
option-games = 매치에서 할 최대 게임 수
option-format = 아레나는 모두 끝까지 하고, 토너먼트는 이긴 사람이 올라가요
option-starts = 시작 시각. 예: 20m, 20:00, fri 20:00. 비워 두면 10분 후
option-length = 아레나 진행 시간. 예: 45m. 비워 두면 30분
option-clock = 한 수 제한 시간. 예: 30s. 비워 두면 1분
option-weekly = 매주 열지 여부
option-prize = 우승자에게 줄 역할
option-period = 레이팅, 또는 이번 달이나 지난달 점수
option-results = 결과를 올릴 채널
option-champion = 매달 우승자에게 줄 역할
option-timezone = 대회에 쓸 시간대. 가까운 큰 도시를 영어로 입력하세요
option-notify = 누군가 게임을 찾을 때와 대회 전에 멘션할 역할
option-whom-to-unlist = 순위표에서 빼거나 되돌릴 플레이어
option-whom-to-ban = 차단하거나 차단을 해제할 플레이어
option-private = 게임을 나만 볼지 여부
option-level = 컴퓨터의 실력
option-cell = 칸 번호. 얼티밋에서 보드를 고를 수 있으면 53처럼 보드부터 쓰세요
option-challenges = 다른 사람의 도전을 받을지 여부
option-listed = 순위표에 나올지 여부
option-reminders = 시간이 얼마 안 남았을 때 알림을 받을지 여부
option-sounds = 게임이 끝날 때 음악을 들을지 여부
option-words = 화면 낭독기에 맞게 보드를 문장으로 볼지 여부
option-x = X에 쓸 이모지
option-o = O에 쓸 이모지

## The terminal

terminal-welcome = 틱택토에 잘 왔어요! { $variant }: { $rules }
terminal-name = { $number }번 플레이어, 이름이 뭐예요?
terminal-name-empty = 이름을 써 주세요.
terminal-name-long = 이름이 너무 길어요. { $limit }글자까지만 써 주세요.
terminal-name-taken = 첫 번째 플레이어와 이름이 같아요. 다른 이름을 써 주세요.
terminal-welcome-back = { $name } 님, 또 만나서 반가워요! 지금까지: { $tally }.
terminal-mark = { $name } 님, X와 O 중에 뭘로 할래요?
terminal-x-or-o = X나 O를 써 주세요.
terminal-starts = { $name }부터 { $mark } 말로 시작해요.
terminal-ready = 준비됐나요? (네/아니요)
terminal-again = 한 번 더 할까요? (네/아니요)
terminal-yes-or-no = 좋으면 "네"(y), 싫으면 "아니요"(n)라고 써 주세요.
terminal-unreadable = 읽을 수가 없어요. 짧게 써 주세요.
terminal-help-words = 힌트를 보려면 "힌트", 놓은 말을 되돌리려면 "되돌리기"라고 쓰세요.
terminal-help = 놓고 싶은 칸의 번호를 쓰세요. 보드를 다시 보려면 "보드", 그만하려면 "그만"이라고 쓰세요.
terminal-help-ultimate = 53처럼 보드, 칸 순서로 쓰세요. 놓을 보드가 하나뿐이면 칸만 써도 돼요.
terminal-puzzle-turn = 내 차례:
terminal-turn = { $name } 님({ $mark }), 칸을 고르세요:
terminal-plays = { $name }: { $cell }에 놓았어요.
terminal-fading = ( ) 안의 말은 흐려진 말이에요. 말 주인이 다음 수를 놓으면 사라져요.
terminal-congratulations = 축하해요, { $name } 님이 이겼어요!
terminal-computer-wins = 이번에는 컴퓨터가 이겼어요. 다음에는 이길 수 있을 거예요!
terminal-draw = 무승부예요! 잘했어요.
terminal-thanks = 함께 놀아 줘서 고마워요!
terminal-unrecorded = 이번에는 점수를 저장할 수 없지만, 게임은 할 수 있어요({ $reason }).
terminal-no-scores = 아직 게임 기록이 없어요. 이렇게 시작해 보세요: tictactoe play
terminal-unknown-name = { $name } 님은 아직 게임 기록이 없어요. 게임을 한 사람을 모두 보려면: tictactoe scores
terminal-only-computer = 아직 사람과는 안 해 본 플레이어: { $names }
terminal-last-games = 최근 게임:

words-yes = y yes yeah yep ok okay sure ready 네 넵 예 응 그래 좋아 좋아요 오케이 준비 ㅇ ㅇㅇ ㅛ
words-no = n no nope 아니요 아니오 아니 아뇨 싫어 싫어요 ㄴ ㄴㄴ ㅜ
words-x = x 엑스 가위표 ㅌ
words-o = o 0 오 동그라미 ㅇ ㅐ
words-hint = hint 힌트
words-undo = undo 무르기 되돌리기
words-board = board 보드 판
words-quit = quit q exit 그만 끝 끝내기 종료 나가기 ㅂ
words-help = help ? 도움 도움말 도와줘

## The full-screen game

screen-title = 틱택토
screen-needs-terminal = 전체 화면 게임에는 터미널이 필요해요. 파이프나 화면 낭독기에서는 이렇게 실행하세요: tictactoe play
screen-too-small = 창이 너무 작아요. 가로 { $columns }, 세로 { $rows } 이상으로 키우거나, q 키를 눌러 그만하세요.
menu-two-players = 둘이서 하기
menu-computer = 컴퓨터와 하기
menu-puzzle = 오늘의 퍼즐
menu-scores = 점수
menu-players = 플레이어
menu-welcome-back = { $name } 님, 또 만나서 반가워요!
menu-welcome-back-both = { $one } 님, { $other } 님, 또 만나서 반가워요!
menu-discord = Discord 봇을 켜려면 DISCORD_TOKEN에 토큰을 넣고 "tictactoe run"을 실행하세요.
menu-start = 시작
menu-player = 플레이어 { $number }
menu-name = 플레이어 { $number } 이름
menu-game = 게임
menu-level = 레벨
menu-mark = 플레이어 1의 말
menu-numbers = 번호 배치
who = 누가 할까요?
who-pick = { $number }번 플레이어, 이름을 쓰거나 목록에서 고르세요.
who-keeps = { $name } 님이면 그냥 Enter를 누르세요.
player-rename = 이름 바꾸기
player-delete = 지우기
player-older-games = 더 예전 게임
player-new-name = { $name } 님의 새 이름을 쓰세요.
player-or-merge = 같은 사람이 두 번 있다면 그 사람의 다른 이름을 고르세요. 둘이 한 플레이어로 합쳐져요.
confirm-rename = { $name } 님의 새 이름: { $other }. 이대로 바꿀까요?
confirm-merge = { $name } 님과 { $other } 님이 같은 사람인가요? 그러면 둘의 게임, 별, 사다리 기록을 모두 { $other } 님이 가져요. 되돌릴 수 없어요.
confirm-merge-rivals = 조심해요! 이 둘은 서로 겨룬 적이 있어요. 그 게임들은 누구의 기록에도 들어가지 않게 돼요.
confirm-delete = { $name } 님을 결과, 별, 사다리 기록과 함께 지울까요? 다른 플레이어의 결과는 남아요. 되돌릴 수 없어요.
answer-no = 아니요, 돌아갈래요
answer-rename = 네, 이름을 바꿀래요
answer-merge = 네, 하나로 합칠래요
answer-delete = 네, 지울래요
scores-about = 여기에는 사람끼리 한 게임만 들어가요. 각자의 기록은 플레이어 메뉴에 있어요.
screen-no-scores = 아직 게임 기록이 없어요. 메뉴에서 첫 게임을 시작해 보세요!
screen-turn = { $name } 님({ $mark }) 차례예요.
screen-thinking = 컴퓨터가 생각하고 있어요...
screen-typed = 칸: { $digits }_
screen-next-level = 다음 레벨로 갈 준비가 됐어요! n 키를 누르세요.
screen-show-me = 보여 주세요: m 키를 누르세요.
keys-menu = 위/아래 고르기   Enter 확인   s 소리   q 그만
keys-list = 위/아래 고르기   Enter 확인   Esc 뒤로   q 그만
keys-setup = 위/아래 고르기   왼쪽/오른쪽 바꾸기   Enter 확인   Esc 뒤로   q 그만
keys-name = 이름 쓰기   위/아래 고르기   Enter 확인   Esc 취소
keys-back = 위/아래 넘기기   Esc 뒤로   q 그만
keys-play = 방향키+Enter, 숫자, 클릭: 놓기   s 소리   Esc 메뉴   q 그만
keys-play-helped = 방향키+Enter, 숫자, 클릭: 놓기  h 힌트  u 되돌리기  s 소리  Esc 메뉴  q 그만
keys-practice = 방향키+Enter, 숫자, 클릭: 놓기   h 힌트   s 소리   Esc 메뉴   q 그만
keys-over = Enter 한 번 더   r 돌아보기   Esc 메뉴   q 그만
keys-next = Enter 다음   Esc 메뉴   q 그만
keys-review = 왼쪽/오른쪽 이동  Enter 중요한 수  t 다시 해 보기  o 상대 쪽  Esc 뒤로  q 그만
keys-show-me = Enter 다음   왼쪽/오른쪽 이동   Esc 뒤로   q 그만
