# Traditional Chinese (Taiwan), model-translated from en.ftl, which has the notes for translators.

language = 繁體中文

## Small words

on = 開
off = 關
seconds = { $count } 秒
minutes = { $count } 分鐘
hours = { $count } 小時
days = { $count } 天
local-time = { $weekday ->
    [1] 星期一
    [2] 星期二
    [3] 星期三
    [4] 星期四
    [5] 星期五
    [6] 星期六
   *[7] 星期日
} { $hour }（{ $zone }）
computer = 電腦（{ $level }）
former-player = 以前的玩家
whoever-accepts = 接受挑戰的人
board-place = { $board ->
    [1] 左上
    [2] 中上
    [3] 右上
    [4] 左中
    [5] 中央
    [6] 右中
    [7] 左下
    [8] 中下
   *[9] 右下
}
cell-on-board = { $number }（{ board-place }棋盤，第 { $cell } 格）

level-easy = 簡單
level-medium = 普通
level-hard = 困難
level-perfect = 完美
level-adaptive = 自動調整
controls-buttons = 按鈕
controls-reactions = 反應
pace-live = 即時（每步幾分鐘）
pace-slow = 慢棋（每步一天）
first-random = 隨機
first-me = 我
first-opponent = 對手
format-arena = 競技場
format-knockout = 淘汰賽
period-ratings = 等級分
period-month = 這個月
period-last-month = 上個月
layout-phone = 電話按鍵（1 2 3 在上）
layout-numpad = 數字鍵盤（7 8 9 在上）

variant-classic = 經典
variant-misere = 顛倒
variant-vanishing = 消失
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = 終極
rules-classic = 三個連成一條線就贏。
rules-misere = 三個連成一條線就輸！
rules-vanishing = 三個連成一條線就贏，不過下第四個記號時，你最早下的那個會消失。
rules-4x4 = 四個連成一條線就贏。
rules-5x5 = 四個連成一條線就贏。
rules-ultimate = 拿下三個小棋盤，連成一條線就贏。你下哪一格，就會把對手送到同樣位置的棋盤。

## Buttons

button-accept = 接受
button-decline = 拒絕
button-resign = 認輸
button-yes-resign = 確定認輸
button-offer-draw = 提議平手
button-accept-draw = 同意平手
button-rematch = 再玩一局
button-review = 回顧
button-hint = 提示
button-undo = 悔棋
button-board = 棋盤 { $board }
button-other-board = 其他棋盤
button-solo = 跟電腦玩
button-find-game = 尋找對手
button-challenge-friend = 挑戰朋友
button-my-games = 我的棋局
button-leaderboard = 排行榜
button-change-game = 更換玩法
button-how-to-play = 遊戲說明
button-words = 使用螢幕閱讀器
button-turn-on = 開啟：{ $name }
button-turn-off = 關閉：{ $name }
button-start = 最前面
button-previous = 上一個
button-next = 下一個
button-end = 最後面
button-key-move = 關鍵一步
button-other-side = 換邊看
button-try-again = 再試一次
button-show-me = 示範給我看
button-next-level = 下一個難度
button-next-lesson = 下一課
button-lessons = 所有課程
button-puzzle = 每日謎題
button-share = 分享
button-join = 參加
button-leave = 退出
button-start-now = 馬上開始
button-cancel = 取消
button-yes-cancel = 確定取消
button-skip-week = 略過本週
button-yes-leave = 確定退出
button-lift-ban = 解除禁賽
button-standings = 排名
button-use-role = 使用此身分組
button-forget = 刪除我的資料
button-reset = 清除所有紀錄

## The home card

home =
    ❌⭕ **圈圈叉叉**
    找這裡的人玩，或是跟電腦玩。按一下就能開始！
whom = 你想跟誰玩？玩法是**{ $variant }**，{ $pace }。
whom-pick = 選一位朋友
change-game = **你的常用玩法。**不管在哪個伺服器，下方和主選單的按鈕都會用它開局。
choice-pace = 跟別人玩：{ $pace }
how-to-play =
    {"**"}遊戲說明**
    兩個人輪流在空格畫上自己的記號，直的、橫的、斜的都能連線。在主選單按**更換玩法**，就能從下面挑一種：
example-classic = X 把 1、5、9 連成一條線，贏了。
example-misere = X 填滿了最上面那一排，輸了。
example-vanishing = X 已經有三個記號，所以最早下在 1 的那個快消失了。
example-4x4 = X 連成一條斜線，贏了。
example-5x5 = X 在中間那一排連了四個，贏了。
example-ultimate = X 拿下了中央的棋盤。O 剛剛下在右下角的格子，所以 X 一定要下在右下的棋盤。
help =
    {"**"}指令**，習慣打字的話可以用
    `/ttt help` 開啟主選單
    `/ttt play` 挑戰朋友或任何人，規則由你決定
    `/ttt solo` 跟電腦玩，可以搭配 `/ttt hint` 看提示、`/ttt undo` 悔棋
    `/ttt together` 兩個人共用一支手機玩
    `/ttt move` 選格子下棋，`/ttt board` 把棋盤移到最下方
    `/ttt draw` 提議平手，`/ttt resign` 退出棋局
    `/ttt tournament` 揪大家來場錦標賽
    `/ttt learn`、`/ttt puzzle`、`/ttt games` 和 `/ttt leaderboard` 的功能跟對應的按鈕相同
    `/ttt profile`、`/ttt history`、`/ttt preferences` 和 `/ttt forget-me` 用來查看和管理你的資料

## Challenges

challenge = { $guest }，{ $host } 向你挑戰，來玩圈圈叉叉吧！
challenge-open = { $host } 想玩圈圈叉叉，有人要一起嗎？
challenge-rematch = { $guest }，{ $host } 想跟你再玩一局！
challenge-expires = 這個挑戰會在 { $when }過期。
challenges-met = 你們想玩的剛好一樣，那就開始吧！{ $link }
waiting = 有人接受時我會通知你。等待的時候可以先跟電腦玩。
waiting-others = 這些玩家也在等對手：
terms-first-random = 先手：隨機決定
terms-first = 先手：{ $player }
terms-match = 系列賽，最多 { $games } 局，輪流先手
terms-mark = { $player } 當 { $mark }
terms-time = 每步時間：{ $time }
terms-reactions = 按數字反應來下棋
terms-numpad = 編號和數字鍵盤一樣，7 8 9 在上
note-no-reactions-in-variant = 反應只適用於「經典」和「顛倒」，所以這局改用按鈕。
note-no-reactions-here = 我在這裡看不到反應，所以這局改用按鈕。
note-reactions-failed = 我沒辦法在這裡新增反應，所以這局改用按鈕。使用反應需要「新增反應」和「讀取訊息歷史」權限。
note-no-reactions-in-private = 私人棋盤不能加上反應，所以這局改用按鈕。
note-no-slow-pace-here = 要先把我加進伺服器才能下慢棋，所以這局改成即時。

## The board

players-together = { $player } 正在跟別人共用螢幕：請輪流下 { $x } 和 { $o }。
score = 比數：{ $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] ，平手 { $draws } 局
}
last-move = 上一步：{ $mark } 下在 { $cell }。
boards-won = { $fill } { $mark } 拿下的棋盤：{ $boards }
fading = { $cell } 上的 { $face } 是快消失的 { $mark }：那位玩家再下一步，它就會不見。
play-on-board = 請下在棋盤 { $board }。
choose-board = 自由選擇：先選棋盤，再選格子。
how-to-react = 想下哪一格，就按那個數字的反應。收回反應也算按一次。
reaction-too-early = ✋ { $player }，還沒輪到你喔。輪到你的時候，再按一次 { $cell }。
reaction-taken = ✋ { $player }，{ $cell } 已經有記號了，請選空的格子。
draw-offered = 🤝 { $player } 提議平手。你可以同意，繼續下就代表拒絕。
deadline = { $when }時間到。
turn = **輪到你了：** { $player } { $mark }
turn-computer = 思考中：{ $player } { $mark }
board-moved = 這局已經移到新的訊息：{ $link }
board-renewed = 這個棋盤原本用的是舊版按鈕，現在換新了，請再按一次。
posted-below = 好了！就在下方。

start = 🎲 { $starter } 當 { $mark } 先下，對手是 { $other }。祝你們玩得開心！{ $link }
reminder = ⏰ { $player }，輪到你囉！{ $when }時間到。{ $link }
opponent-moved = { $player }，{ $mark } 下在 { $cell }。
tune = 🎵 這局真精彩！

## A board in words, for screen readers

position-top-row = 最上面一排的編號是 { $cells }。
position-marks = { $mark } 在 { $cells }。
position-free = 空格：{ $cells }。
position-empty = 還沒有記號。
position-fading = { $mark } 再下一步，{ $cell } 上的記號就會消失。
position-board = 棋盤 { $board }。
position-board-in-play = 現在要下在棋盤 { $board }。
position-won = 被 { $mark } 拿下了。
position-full = 下滿了，沒有人贏。

## Endings

line = { $mark } 連成一條線了：{ $cells }。
line-of-boards = { $mark } 拿下的棋盤連成一條線了：{ $cells }。
congratulations = 🎉 **恭喜**，{ $player }，你贏了！
computer-wins = 這局是電腦贏了。按「回顧」看看怎樣才擋得住！
draw = 🤝 **平手！**兩位都下得很棒。
draw-dead = 兩邊都沒辦法連成一條線了。
draw-agreed = 雙方同意下到這裡就好。
resigned = { $player } 認輸了。
timed-out = { $player } 的時間用完了。
called-off-declined = { $guest } 婉拒了 { $host } 的挑戰。改天再玩吧！
called-off-withdrawn = { $host } 收回了挑戰。
called-off-expired = { $host } 的挑戰已經過期。
called-off-left = 棋局取消，不算輸贏：還沒等雙方都下過一步，就有人退出了。
called-off-no-move = 棋局取消，不算輸贏：還沒等雙方都下過一步，時間就到了。
called-off-idle = 棋局取消，不算輸贏：已經一整天沒有人下了。
called-off-replaced = 棋局取消，不算輸贏：已經開了新的一局。
called-off-admin = 管理員取消了棋局，不算輸贏。
called-off-unreachable = 棋局取消，不算輸贏：我沒辦法在這裡顯示棋盤。
ratings = 等級分：{ $host } · { $guest }
rating-settling = { $change }，尚未穩定
unrated-outside-server = 不計等級分：只有我加入的伺服器才會記錄等級分。
unrated-starter-chosen = 不計等級分：這局指定了先手。
unrated-daily-limit = 不計等級分：你們兩位今天的 { $limit } 場計分棋局已經下完了。
unrated-tie-break = 不計等級分：這局是延長賽。
unrated-erased = 不計等級分：玩家刪除資料後，一天內的棋局都不計分。
unrated-forfeit = 這局在錦標賽裡算一勝。不過還沒等雙方都下過一步就結束了，所以不計等級分，也不列入紀錄。
unrated-computer = 不計等級分：這局是跟電腦玩。
unrated-helped = 不計等級分：這局是跟電腦玩，而且你用過提示或悔棋。
unrated-retry = 不計等級分，也不列入紀錄：這局是重下的。
unrated-together = 不計等級分，也不列入紀錄：這局是用同一個帳號玩的。

## Matches and tournaments

match-game = 系列賽**第 { $number } 局**（最多 { $games } 局）
match-goes-on = 下一局就在下方。
match-won = 🏆 { $player } 贏得系列賽！
match-drawn = 系列賽以平手收場。
match-called-off = 系列賽到此結束。
match-left = { $player } 退出了系列賽。
tournament-game = { $hall } 的錦標賽：**第 { $number } 局，共 { $games } 局**
tie-break-game = { $hall } 的錦標賽：**延長賽第 { $number } 局，共 { $games } 局**
pairing-next = 如果你還有下一局，我會通知你。排名請看 { $hall }。
pairing-withdrawn = { $player } 暫時退出了。只要競技場還沒結束，到 { $hall } 按**參加**就能回來。
pairing-out = { $player } 在這場錦標賽出局了。排名請看 { $hall }。
pairing-level = 你們還是平手，所以這組對戰由種子序較前面的 { $player } 勝出。
table = 第 { $number } 桌

tournament = 🏆 **錦標賽：{ $format }** · { $variant }
tournament-starts = { $when }開始：{ $time }
terms-arena = 在 { $time }內，跟每位新對手各下兩局。贏一局得 2 分，平手得 1 分。
terms-knockout = 跟每位對手下兩局，贏了就晉級下一輪！
terms-prize = 獎品：{ $role }
terms-weekly = 每週舉辦
tournament-entries = { $count ->
    [0] 還沒有人報名。按**參加**一起玩吧！
   *[other] **目前報名（{ $count }/{ $most }）：** { $names }
}
tournament-call = { $when }就要開始了！還沒報名嗎？到這裡按**參加**：{ $link }
started-without = { $players }，這場錦標賽已經開始了。因為還在比另一場，這次沒有排進來：{ $link }
join-later = 等你有空，可以到那裡按**參加**。
dropped-gone = 已經不在伺服器，沒有排入比賽：{ $names }
dropped-busy = 正在比另一場錦標賽，沒有排入比賽：{ $names }
arena-running = 比賽進行中，現在參加還來得及！{ $when }結束。
arena-playing-out = 時間到！最後幾局還在進行中。
knockout-running = 比賽進行中！
round = { $left ->
    [1] 冠軍賽
    [2] 四強賽
    [3] 八強賽
   *[other] { $players } 強賽
}
waits = { $player } 正在等對手
withdrawn = 已退出
points = { $count } 分
no-more-tables = 我沒辦法建立或使用討論串，所以新的棋局會在這個頻道進行。管理員可以用 `/ttt-admin check` 查看原因。
finish-won = **最終排名**
finish-unplayed = 比賽結束，冠軍從缺。冠軍必須領先，而且至少下過一步。
finish-abandoned = 所有人都退出了，比賽結束，冠軍從缺。
finish-too-few = 參賽人數不足，比賽結束，冠軍從缺。
finish-missed = 比賽沒有辦成：開賽時 Discord 或我斷線了，超過十分鐘都沒恢復。
finish-skipped = 本週的比賽已略過。
finish-cancelled = 比賽已取消，冠軍從缺。
finish-unreachable = 我沒辦法在這裡顯示棋局，比賽結束，冠軍從缺。
series-goes-on = 這個比賽每週都有，下一場就在下方。
series-ends = 下週不會再舉辦。用 `/ttt tournament` 可以開一場新的。
decided-wins = 積分相同時，勝場多的排前面。
decided-games-between = 積分和勝場都相同時，比彼此的對戰成績。
decided-moved = 至少要下過一步，才能拿第一名。
decided-level-final = 冠軍賽平手，所以由種子序較前面的獲勝。種子序先比等級分，再比報名順序。
decided-round = 不論積分多少，晉級越多輪的排越前面。
decided-seed = 在同一輪止步且積分相同時，依種子序排名。
decided-earlier = 積分和勝場都相同時，先達成的排前面。
tournament-congratulations = 🎉 **恭喜**，{ $player }，你拿下錦標賽冠軍了！
tournament-shared = 🎉 **恭喜**，{ $players }，你們並列錦標賽冠軍！
tournament-thanks = 謝謝大家參賽。排名在這裡：{ $link }
tournament-moved = 這場錦標賽已經移到新的訊息：{ $link }
prize-not-given = 我沒辦法頒發獎品。{ $why }
joined = 報名成功！比賽 { $when }開始，棋盤準備好時我會通知你。
joined-early = 報名成功！比賽 { $when }開始。我會在開賽前十分鐘通知你，棋盤準備好時再通知一次。
joined-late = 報名成功！一排到對手，我就通知你。
left = 你已經退出錦標賽。
started = 比賽開始囉！
cancelled = 錦標賽已經取消。
skipped = 已略過本週，我現在就公告下一場。
confirm-cancel = 要取消這場錦標賽嗎？比賽會直接結束，冠軍從缺，而且無法復原。
confirm-cancel-weekly = **略過本週**只會結束這一場，冠軍從缺。**確定取消**則是連往後每週的比賽都不辦了。
confirm-leave = 要退出這場淘汰賽嗎？對手會晉級，你也不能再參加。
weekly-by-utc = 這個伺服器沒有設定時區，所以錦標賽會依 UTC 重複，遇到日光節約時間會差一小時。如果想固定在當地時間，請先取消，到 `/ttt-admin settings` 設定 `timezone`，再重開一場。
suggest-wait = { $time }後
suggest-start = 輸入要等多久，或 31 天內的時間，例如 20m、1h 30m 或 fri 20:00
suggest-zone = 加上你的時區，例如 Asia/Taipei，或從下方選一個
suggest-duration = 輸入 { $least }到 { $most }之間的時間，例如 90s 或 5m
no-threads-here = 這種頻道沒有討論串，所以棋局會直接在這裡進行。
no-threads-allowed = 我在這裡少了**建立公開討論串**或**在討論串中傳送訊息**權限，所以棋局會在這個頻道進行。兩項都有的話，下次錦標賽每組對戰都會有自己的討論串。
unfit-special = 請選一般的身分組：不能是所有人都有的、應用程式專用的，或是已經刪除的。
unfit-powerful = 冠軍的身分組只能當作頭銜：不能有一般成員沒有的權限，也不能有任何頻道給它權限。
unfit-beyond-asker = 你只能選自己也能手動指派的身分組：需要有**管理身分組**權限，還要有一個排序比它高的身分組。
unfit-beyond-bot = 我需要**管理身分組**權限，而且在伺服器的清單中，我的身分組要排在它上面。

## Months, and the results channel

month = 🏆 **{ $month } 積分：{ $variant }** · 第 { $page } 頁
all-variants = 所有玩法
month-empty = 這個月沒有人下過計分棋局。
month-rules = 計分棋局贏一局得 2 分，平手得 1 分。跟同一位對手只採計前 { $games } 局，冠軍必須跟 { $rivals } 位不同的對手下過。
month-ties = 積分相同時，先比勝場，再比誰先達成。
opponents = { $count } 位對手
month-over = 🏆 **{ $month } 風雲榜**
month-champion = 👑 { $player } 是當月冠軍！
month-no-champion = 沒有人跟 { $rivals } 位不同的對手下過，所以冠軍從缺。
result-won = **{ $winner }** 打敗了 { $loser }
result-drawn = { $one } 和 { $other } 平手
result-stopped = { $one } 和 { $other } 提早結束
result-match = 系列賽，{ $left } – { $right }
result-timed-out = { $player } 時間用完
result-left = { $player } 退出
result-tournament = **{ $winner }** 奪冠，共 { $players } 人參賽
result-shared = **{ $winners }** 並列第一，共 { $players } 人參賽

## Private answers

confirm-resign = 確定要認輸嗎？這局會記一敗。
confirm-resign-unrecorded = 確定要認輸嗎？這局算對方贏，但不會列入紀錄。
confirm-call-off = 要退出這局嗎？因為才剛開始，會直接取消，不算輸贏。
confirm-forfeit = 確定要認輸嗎？如果沒等雙方都下過一步就退出，這局算對手贏，你也會從錦標賽出局。
confirm-leave-match = 要退出這局嗎？如果沒等雙方都下過一步就退出，你會輸掉整個系列賽。
which-game = 你是指哪一局？
which-tournament = { $hall } 的錦標賽
which-private = 只有你看得到
board-at-table = 你的棋局在這一桌：{ $table }
done-move = 你下在 { $cell }。{ $link }
done-reply = 電腦下在 { $cell }。
done-won = 你贏了！🎉
done-drawn = 平手！
done-lost = 這局你輸了，下次再加油！
done-undo = 已經收回你的上一步。{ $link }
done-resign = 你認輸了，下次再加油！
done-call-off = 已經取消，不算輸贏。
done-forfeit = 你沒等雙方都下過一步就認輸，所以從錦標賽出局了。
done-leave-match = 你退出了系列賽，由對手獲勝。
done-offer-draw = 你已經提議平手。{ $link }
done-accept-draw = 你同意平手了。{ $link }
games = **你的棋局**
games-none = 你在這裡沒有棋局或挑戰。要不要玩一局？
games-your-turn = **輪到你了**
games-challenged = **向你挑戰**
games-their-turn = 輪到對手
games-challenging = 尚未接受

## The coach

hint = 試試看 { $cell }。{ $reason }
hint-lost = 現在有點難：電腦只要不出錯就會贏。沒關係，每個人都會遇到！
hint-mistake = 問題出在第 { $ply } 步，那時你下在 { $cell }。
hint-undo = 你可以用「悔棋」退回去，也可以繼續下。
hint-again = 再要一次提示，我就告訴你在哪裡。
idea-wins = 你現在就可以贏了！看得出來在哪裡嗎？
idea-blocks = 小心！電腦下一步就能贏。看得出來在哪裡嗎？
idea-only-move = 只剩一格可以下了。你找得到嗎？
idea-two-threats = 有一步可以讓你有兩種贏法。你找得到嗎？
idea-leads-to-win = 不管電腦怎麼下，你都能贏！要先下哪裡呢？
idea-takes-board = 你可以拿下一個小棋盤。看得出來在哪裡嗎？
idea-saves-board = 電腦快要拿下一個小棋盤了。你擋得住嗎？
idea-stops-fork = 電腦想做出兩種贏法。要怎麼阻止它呢？
idea-threatens = 下在哪裡，你離贏就只差一步了呢？
idea-avoids-line = 小心，連成一條線就輸了。哪幾格會讓你連線？
idea-most-lines = 下在哪一個空格，你能連的線最多？
idea-spoils-line = 電腦開始連線了。你可以擋住它的路嗎？
idea-sends-well = 你下的格子會把電腦送到一個小棋盤。找一個它還拿不下的吧。
idea-only-safe = 這裡只有一步是安全的。每一格都想想看，電腦接下來會怎麼下。
idea-safe = 現在沒有人領先。選一格，想想看電腦接下來會怎麼下。
idea-holds-out = 找找看，下哪裡可以撐最久。
idea-promising = 下之前，先看看這一格會把電腦送到哪個棋盤。
reason-wins = 下這裡就贏了！
reason-blocks = 這樣能擋住 { $them } 快要連好的線。
reason-only-move = 只有這一格可以下。
reason-two-threats = 這樣你會有兩種贏法，{ $them } 只擋得住一種。
reason-leads-to-win = 從這一步開始，不管 { $them } 怎麼下，你都能贏。
reason-takes-board = 這樣能拿下那個小棋盤。
reason-saves-board = 這樣能在那個小棋盤擋住 { $them }。
reason-stops-fork = 這樣 { $them } 就做不出兩種贏法。
reason-threatens = 這樣你下一步就有機會贏。
reason-avoids-line = 這樣你不會連成一條線。
reason-most-lines = 下這一格，你能連的線最多。
reason-spoils-line = 這樣能擋住 { $them } 剛開始連的線。
reason-sends-well = 這樣 { $them } 會被送到一個還拿不下的棋盤。
reason-only-safe = 只有這一步安全：下其他地方，{ $them } 都能贏。
reason-safe = 這一步很安全：你還是可以平手。
reason-holds-out = 這樣可以撐最久。
reason-promising = 看起來這一步最好。

review-side = 你是 { $you }。
review-start = 這是還沒開始下的棋盤。
review-step = 第 { $ply } 步（共 { $plies } 步）：{ $mark } 下在 { $cell }。
point-missed-win = 你下在 { $cell }，可是下 { $better } 就直接贏了！
point-missed-block = { $them } 只要下在 { $dangers } 就會贏，你卻沒有擋。
point-made-line = 下 { $cell } 讓你連成一條線，連線就輸了。
point-missed-fork = 你錯過了做出兩種贏法的機會。
point-gave-away = { $cell } 這一步下錯了。
point-lost-sooner = { $them } 本來就能贏，下 { $cell } 讓對方贏得更輕鬆。
point-doubtful = 我覺得 { $cell } 這一步下錯了。
point-gave-choice = 我覺得 { $cell } 這一步下錯了：它讓 { $them } 可以自由選棋盤。
point-forked = 你是輸在這裡：{ $them } 有兩種贏法，下在 { $dangers } 都會贏，你只擋得住一種。
point-beaten = 你是輸在這裡：{ $them } 只要下在 { $dangers } 就會贏，怎樣都擋不住。
point-cornered = 你是輸在這裡：剩下的每一格都會讓你連成一條線。
would-win = 下 { $better } 比較好：不管 { $them } 怎麼下，你都能贏。
would-draw = 下 { $better } 比較好：你還是可以平手。
would-lose = 下 { $better } 會好一點，雖然 { $them } 還是能贏。
would-maybe = 我覺得下 { $better } 比較好。
review-praise = 你第 { $ply } 步下得最棒，下在 { $cell }。{ $reason }
review-faultless = 你完全沒有下錯，好厲害！
review-no-fault-found = 我沒有發現你犯什麼大錯。
review-lost-from-start = 你已經盡力了！這局是 { $them } 先下，而這種玩法，先下的人一定有辦法贏。
review-stopped-early = 這局提早結束了，我沒有找到下錯的地方。
review-key-moves = 關鍵的幾步：{ $plies }
review-proven = 每一種下法我都檢查過，所以很確定：這已經證明過了。
review-estimate = 這只是我的估計，不一定準。
review-empty = 這局一步都沒有下。
chart-chances = 你贏的機會（估計）
chart-chances-line = 越高對你越好

punishment-wins = 然後 { $them } 下 { $reply } 就贏了。
punishment-forks = 然後 { $them } 下 { $reply }，就有兩種贏法。
punishment-traps = 然後 { $them } 下 { $reply }，再下一步就會贏，{ $other } 擋不住。
punishment-outlasts = 然後 { $them } 下 { $reply }。擋在路上的 { $other } 快消失了，所以 { $them } 下一步就會贏。
punishment-corners = 然後 { $them } 下 { $reply }，剩下的每一格都會讓 { $other } 連成一條線。
punishment-takes-board = 然後 { $them } 下 { $reply }，拿下一個小棋盤。
punishment-blocks-and-threatens = 然後 { $them } 擋在 { $reply }，而且差一步就贏了。
punishment-blocks = 然後 { $them } 擋在 { $reply }。
punishment-threatens = 然後 { $them } 下 { $reply }，差一步就贏了。
punishment-saves-board = 然後 { $them } 下 { $reply }，在那個小棋盤擋住 { $other }。
punishment-threatens-board = 然後 { $them } 下 { $reply }，差一步就能拿下那個小棋盤。
punishment-sends = 然後 { $them } 下 { $reply }，把 { $other } 送到棋盤 { $board }。
punishment-frees = 然後 { $them } 下 { $reply }，{ $other } 就可以自由選棋盤。
punishment-plays = 然後 { $them } 下 { $reply }。
punishment-makes-line = 然後 { $them } 只能下 { $reply }。這樣會連成一條線，所以是 { $other } 贏。
outlook-fork = 你一定得擋，接著 { $them } 就會有兩種贏法。
outlook-loss = 接下來不管你怎麼下，{ $them } 再下 { $moves } 步就能贏。
outlook-own-line = 接下來 { $them } 可以一步一步逼你連成一條線。
outlook-late-loss = 接下來不管你怎麼下，{ $them } 都能贏。
outlook-no-win = 現在 { $them } 有辦法不讓你贏了。
outlook-slower-win = 你還是能贏，只是會比較久。
outlook-lost-board = 我覺得 { $them } 很快就能拿下一個小棋盤。
outlook-free-choice = 我覺得再過不久，你就得讓 { $them } 自由選棋盤。
outlook-harder = 我覺得這樣你會比較難下。
show-start = 我們來看看，下了這一步可能會怎樣。
show-step = 可能會這樣：第 { $step } 步，共 { $steps } 步

rung = 階梯：第 { $number } 階，共 { $count } 階
rung-up = 你爬到第 { $number } 階了（共 { $count } 階）！
rung-next = 你的下一局在第 { $number } 階（共 { $count } 階）。
rung-draws = 不用提示和悔棋，連續平手三局，也可以往上爬喔。

lessons = 課程
lessons-about = 每一課教你一招。連續答對 { $count } 題，就能拿到星星！
lessons-done = 星星全部收集到了！去跟電腦玩，看看你能爬到第幾階吧。
lesson = 第 { $number } 課：{ $name }
lesson-win = 連線就贏
lesson-block = 擋住對手
lesson-win-first = 能贏就不用擋
lesson-fork = 做出「兩頭贏」
lesson-stop-fork = 阻止「兩頭贏」
lesson-first-move = 你的第一步
lesson-small-board = 終極：小棋盤
lesson-sending = 終極：送對手去哪裡
lesson-closed-board = 終極：下完的棋盤
lesson-big-line = 終極：棋盤大連線
lesson-whole-rule = 三個記號連成一條線，就能拿下小棋盤；三個小棋盤連成一條線，就贏了這一局。你下哪一格，就會把對手送到同樣位置的棋盤。如果那個棋盤已經被拿下或是下滿了，對手就可以自由選棋盤。
your-move = 你是 { $you }，輪到你了。
goal-win = 把三個連成一條線就贏了！
goal-block = { $them } 快要連成一條線了，趕快擋住！
goal-win-first = 你們都已經連了兩個。要先擋，還是直接贏呢？
goal-fork = 「兩頭贏」就是同時有兩種贏法。你也做做看！
goal-stop-fork = { $them } 想做出「兩頭贏」，也就是同時有兩種贏法。快阻止！可以試著讓 { $them } 不得不來擋你。
goal-first-move = { $them } 先下了。找一格安全的：中間是空的就下中間，不然就下角落。
goal-small-board = 你被送到這個小棋盤了，把它拿下來！
goal-sending = 下左上的格子，會把 { $them } 送到左上的棋盤，其他格也一樣。找一個 { $them } 還拿不下的棋盤，把對手送過去吧。
goal-closed-board = 如果把 { $them } 送到已經被拿下或下滿的棋盤，{ $them } 就能自由選棋盤。把 { $them } 送去別的地方吧！
goal-big-line = 你可以自由選棋盤。拿下能讓三個小棋盤連成一條線的那一個！
lesson-right = 答對了！
lesson-wrong = 差一點喔。你下在 { $cell }。{ $punishment }下 { $right } 就對了。
lesson-run = 連續答對：{ $run }/{ $count }
lesson-star = 連續答對 { $count } 題，你拿到一顆星星了！
punishment-ends = 這樣這一局就結束了。

practice = 練習
practice-run = 不看提示再解開 { $count } 題，就會有更難的謎題，要下 { $moves } 步才能贏。
practice-hardest = 你已經玩到我最難的謎題了！

puzzle = 每日謎題 { $day }
puzzle-goal = { $moves ->
    [1] 這一步就要贏！
   *[other] 不管 { $them } 怎麼下，都要在 { $moves } 步內贏。
}
puzzle-goal-misere = { $moves ->
    [1] 想辦法讓 { $them } 下一步只能連成一條線！
   *[other] 你有 { $moves } 步，要讓 { $them } 只能連成一條線。
}
puzzle-right = 下得好！{ $them } 接著下在 { $reply }。
puzzle-slower = 眼睛真尖，下 { $cell } 也能贏！不過還有更快的方法，所以我先幫你退回去。這次不算錯喔。
puzzle-wrong = 下 { $cell } 沒辦法贏。{ $punishment }
puzzle-tries = 我幫你退回去了。你還有 { $count } 次機會。
puzzle-tries-left = 你還有 { $count } 次機會。
puzzle-solved = 解開了！好棒。
puzzle-streak = 你已經連續解題 { $days } 天。
puzzle-failed = 機會用完了。答案是：{ $solution }。
puzzle-next = 下一道謎題會在 { $when }出現。
puzzle-ready = 新的謎題已經在等你囉！

## The coach, in Discord alone

exercise-stopped = 這一題已經結束了。要再來一題嗎？
practice-about = **練習**裡的謎題想解多少都可以，用的是你的常用玩法：{ $variant }。
next-level = 你可以試試下一個難度了！
share-solved = 🧩 { $player } 在第 { $number } 次解開了 { $day } 的謎題（共 { $tries } 次機會）！已經連續解題 { $days } 天。
share-failed = 🧩 { $player } 解 { $day } 的謎題，把 { $tries } 次機會都用完了。你解得開嗎？
puzzle-posted = 🧩 **每日謎題 { $day }** · { $variant }：{ $moves } 步內獲勝。你的棋盤只有你看得到。
puzzle-sharers = 分享昨天謎題的人：{ $names }

## Refusals

refused-no-such-cell = 沒有這一格喔。請選 1 到 { $cells } 的數字。
refused-no-such-cell-ultimate = 沒有這一格喔。請輸入兩個數字，先棋盤再格子，例如 53。
refused-taken = 那一格已經有記號了，請選空的格子。
refused-wrong-board = 現在不能下在那個棋盤。可以選的有：{ $boards }。
refused-only-against-computer = 提示和悔棋只有跟電腦玩的時候才能用。
refused-nothing-to-undo = 你還沒有下，所以不用悔棋。
refused-no-help-in-exercise = 課程和謎題不能悔棋，也只有「練習」才有提示。放心下下看吧！
refused-already-answered = 這一題你答過了。按「下一個」換一題吧。
refused-nothing-to-share = 要先玩完謎題，才能分享喔。
refused-nothing-to-retry = 那局下到那裡就已經輸定了，沒有哪一步可以重來。按「再玩一局」重新開始吧！
refused-draw-needs-two-people = 只有兩個人對戰時才能提議平手。請繼續下，或按**認輸**退出。
refused-draw-too-early = 雙方都下過一步之後，才能提議平手。
refused-own-draw-offer = 平手是你自己提議的，只有對手可以同意。
refused-draw-offered-lately = 你每下 { $moves } 步才能提議一次平手。先繼續下吧！
refused-draw-offer-lapsed = 棋局已經繼續進行，那次平手提議失效了。
refused-not-your-turn = 還沒輪到你喔，請等對手下完。
refused-not-your-game = 這不是你的棋局喔。自己開一局吧！
refused-not-your-challenge = 這個挑戰不是給你的喔。自己發一個吧！
refused-own-challenge = 這是你自己的挑戰。請等別人接受，或按「拒絕」收回。
refused-already-accepted = 這個挑戰已經有人接受了。另外發一個吧！
refused-challenge-over = 這個挑戰已經結束了。發一個新的吧！
refused-not-started = 你的棋局還沒開始：要先有人接受挑戰才行。
refused-not-accepted = 你還沒有棋局，不過有人向你挑戰！到這裡按**接受**：{ $link }
refused-outdated = 棋盤在你按之前就變了，所以這一步沒有下到。請看一下現在的棋盤。
refused-game-over = 這局已經結束了。按「再玩一局」，或另外開一局吧！
refused-not-over = 那一局還沒結束，先把它下完吧！
refused-opponent-gone = 那位玩家已經不在這裡了。找別人玩吧！
refused-tournament-over = 這場錦標賽已經結束，或只剩最後幾局了。你還是可以自己開一局！
refused-tournament-started = 這場錦標賽已經開始了。
refused-tournament-full = 這場錦標賽已經額滿：上限是 { $limit } 人。
refused-too-few-players = 至少要有兩位玩家。建立錦標賽不會自動報名：你也想玩的話，請按**參加**。
refused-already-in = 你已經報名了。下一個棋盤準備好時，我會通知你。
refused-not-in = 你沒有參加這場錦標賽。
refused-withdrawn-too-often = 你已經回來過兩次，所以不能再參加了。你的積分還是算數。
refused-erased-lately = 你最近刪除過資料，一天內不能參加錦標賽。{ $when }就可以再參加。
refused-in-other-tournament = 你正在比 { $hall } 的錦標賽，請先退出那一場。
refused-channel-has-tournament = 這個頻道已經有一場錦標賽：{ $link }
    請取消那一場，或改用別的頻道。
refused-not-organiser = 這需要「管理活動」或「管理伺服器」權限。請找有權限的人幫忙。
refused-cannot-host = 要辦錦標賽，我在這裡需要**檢視頻道**和**傳送訊息**權限，在討論串裡則需要**在討論串中傳送訊息**。可以請管理員幫我開啟。
refused-no-match-here = 系列賽要由兩個人在我已加入的伺服器裡進行。不填 `games` 就能只玩一局。
refused-bad-start = `starts` 可以填要等多久，例如 `20m` 或 `1h 30m`；或是填時間，例如 `20:00`、`friday 8pm` 或 `2027-01-15 20:00 Europe/Berlin`。最早是 5 秒後，最晚是 31 天後。
refused-no-zone = 我需要知道時區。請加在最後面，例如 `fri 20:00 Europe/Berlin`，或請管理員到 `/ttt-admin settings` 設定這個伺服器的 `timezone`。
refused-bad-length = `length` 請填 5 秒到 3 小時之間，例如 `30m` 或 `1h 15m`。
refused-bad-clock = `clock` 請填 2 秒到 10 分鐘之間，例如 `30s` 或 `2m`。
refused-bad-role = 我沒辦法把那個身分組頒給冠軍。{ $why }
refused-bad-zone = 我不認得那個時區。請用英文輸入附近的大城市，再從清單中選，或輸入像 `Europe/Berlin` 這樣的名稱。
refused-bad-results = 我沒辦法在 { $channel } 傳送訊息。請在那裡給我**檢視頻道**和**傳送訊息**權限，或改選別的頻道。
refused-notify-everyone = 我不會通知所有人。請建立一個身分組，讓想收到通知的成員自行領取，再選那個身分組。
refused-cannot-mention = 我沒辦法提及 { $role }。請到它的設定開啟**允許任何人 @mention 這個身分組**，或給我提及所有身分組的權限。
refused-vetoed = 你目前不能在這裡玩這個。
refused-no-answer = 不好意思，Discord 剛剛沒有回應。請稍後再試一次。
refused-busy = 你在這個頻道已經有棋局或挑戰了：{ $link }
    請先下完，或到那裡按**認輸**或**拒絕**退出。
refused-too-many-slow = 你在這個頻道已經有三局慢棋了。請先下完一局：{ $link }
refused-channel-full = 這個頻道的棋局已經滿了：同時最多 { $limit } 局。請等其中一局結束，或到別的頻道試試。
refused-too-fast = 你發的挑戰有點多喔！請 { $when }再試。
refused-unwanted = 你前兩次向 { $player } 挑戰都沒有開局。{ $when }可以再邀一次。
refused-left-too-often = 你前兩局都是一接受就退出。{ $when }才能再接受公開挑戰。
refused-challenges-off = { $player } 已經關閉挑戰。你可以找其他人玩。
refused-unknown-game = 我找不到那一局了。開一局新的吧！
refused-store-failed = 不好意思，我剛剛沒辦法儲存或讀取資料。請稍後再試一次，就算時間因此用完，也不會算你輸。
refused-bug = 不好意思，我這邊出了一點問題。請再試一次。
refused-yourself = 你不能挑戰自己喔。想跟別人共用螢幕玩，請用 `/ttt together`。
refused-other-bot = 其他機器人不能玩。找真人挑戰，或是跟我玩吧！
refused-cannot-play-here = { $player } 沒辦法在這個頻道玩。請換個頻道，或換個對手。
refused-cannot-play-now = { $player } 目前沒辦法在這個伺服器玩。請換個對手。
refused-banned = 你被這個伺服器的管理員禁賽了，不能在這裡跟別人對戰，但還是可以跟電腦玩。
refused-no-audience = 我在這裡發的挑戰，其他人都看不到。要不要跟電腦玩？
refused-no-game = 你在這個頻道沒有棋局。要不要玩一局？
refused-repost-too-soon = 你剛剛才用過喔。請 { $when }再試。
refused-too-much = 一次太多了啦！休息一下，{ $when }再試。
refused-being-erased = 你的資料還在刪除中。刪完就能接受這個挑戰，也可以現在就發一個新的。
refused-unreadable = 我已經不認得那個按鈕或指令了。如果棋盤不見了，可以用 `/ttt board` 重新顯示。
refused-wrong-channel = 這個頻道不開放遊戲。你可以到這些頻道玩：{ $channels }
refused-wrong-role = 要在這個伺服器玩，需要有其中一個身分組：{ $roles }
refused-nothing-allowed = 原本指定的頻道或身分組都被刪除了，所以這裡沒有人能開局。管理員可以用 `/ttt-admin settings` 重新選擇。
refused-would-be-private = 在這裡，Discord 只會讓你一個人看到新棋盤，所以棋局會留在大家都看得到的棋盤上。
refused-not-shown = Discord 不讓我在這裡顯示。你下過的每一步還是算數。如果這是已封存的討論串，請先在裡面傳一則訊息，再試試 `/ttt board`。
refused-not-admin = 這需要「管理伺服器」權限。請找伺服器的管理員幫忙。
refused-not-moderator = 這需要「管理伺服器」或「管理成員」（禁言成員）權限。請找伺服器的管理員幫忙。
refused-only-in-server = 這個功能只能在我已加入的伺服器使用。
refused-private-records = 在伺服器以外的地方，你只能看自己的棋局。
refused-bad-emoji = 那個不能當記號。請用一個標準表情符號，或這個伺服器的表情符號，但不能是棋盤本身會用到的，例如數字。
refused-same-marks = 兩種記號要用不同的表情符號，也不能用棋盤上代表另一方的表情符號。

## Records

tally = { $wins } 勝 { $losses } 敗 { $draws } 平手
record-people = 對上其他玩家：{ $tally }
record-rival = 對上 { $name }：{ $tally }
record-streaks = 連勝：目前 { $now } 局，最多 { $best } 局
record-computer = 對上電腦（{ $level }）：{ $tally }
record-computer-helped = 對上電腦（{ $level }），用過提示或悔棋：{ $tally }
progress-stars = 星星：{ $stars }/{ $count }
progress-rung = 階梯（{ $variant }）：第 { $number } 階，共 { $count } 階
progress-streak = 連續解題：{ $days } 天
past-won = 贏了
past-won-by-resignation = 贏了（對手認輸）
past-won-on-time = 贏了（對手時間用完）
past-lost = 輸了
past-resigned = 輸了（認輸）
past-lost-on-time = 輸了（時間用完）
past-draw = 平手
past-called-off = 已取消
past-helped = 用過提示或悔棋

no-games = { $player } 還沒有玩過。
profile = { $player } **的個人檔案**
profile-rating = 等級分（{ $variant }）：{ $standing }
tournaments-won = 🏆 錦標賽冠軍：{ $count } 次
chart-ratings = 每一局的等級分變化
head-to-head = 跟 { $rival } 的對戰成績：{ $tally }
standing = **{ $rating }** 分，累計 { $games } 局
standing-provisional = { standing }（暫定）
history = { $player } **的棋局** · 第 { $page } 頁
leaderboard = 🏆 **排行榜：{ $variant }** · 第 { $page } 頁
leaderboard-empty = 還沒有人上榜，快來搶頭香！
provisional = 跟 { $rivals } 位不同的對手下過計分棋局，而且其中一局在最近 { $days } 天內，才會有名次。
own-place = { $player }，你是第 **{ $place }** 名：{ $standing }。
own-place-provisional = { $player }，你目前是 { $standing }。
own-place-unlisted = 你不在榜上。如果是你自己選擇不上榜，可以用 `/ttt preferences` 改回來。
own-place-none = 找人玩一局，你也能上榜！

preferences = **你的偏好設定**
preference-challenges = 別人可以向你挑戰
preference-challenges-off = 沒有人能向你挑戰
preference-listed = 排行榜會列出你
preference-listed-off = 排行榜不會列出你
preference-reminders = 時間快到時提醒你
preference-reminders-off = 時間快到時不提醒你
preference-sounds = 棋局結束時有一段音樂
preference-sounds-off = 你沒有開啟棋局結束時的音樂
preference-words = 棋盤以文字描述，方便螢幕閱讀器報讀
preference-words-off = 棋盤以表情符號排成圖案
preferences-how = 要變更編號方式，請用 `/ttt preferences` 的 `layout` 選項。
confirm-forget =
    你進行中的棋局都會算認輸，你會退出錦標賽，我給過你的身分組也會收回。你在所有伺服器的名字、戰績、等級分、星星、連勝與連續解題紀錄，還有偏好設定都會刪除，而且無法復原。

    會留下來的有：已經發布的訊息、已經匯出的檔案、已經送出的結果，以及伺服器把你移出排行榜或禁賽的註記。對手的戰績也會保留，上面的你會顯示為「以前的玩家」。

    接下來 24 小時，你的棋局不計等級分，你也不能參加錦標賽。
forget-under-way = 正在刪除你的資料。這需要一點時間，就算我重新啟動也會自動完成。你從現在起玩的棋局會保留下來。
forgotten = 好了，你的資料已經刪除。隨時歡迎你回來。

## For a server's admins

admin-settings = **這個伺服器的設定**
admin-pick = 選擇要變更的設定
admin-pick-mark = 選擇 { $mark } 要用的表情符號
all-channels = 所有頻道
all-roles = 所有人
all-deleted = 無：原本選的都被刪除了
usual-time = { $time }（預設）
usual-language = 與伺服器相同
no-zone = 無
topic-channels = 頻道
topic-roles = 身分組
topic-variant = 玩法
topic-private = 預設為私人
topic-controls = 操作方式
topic-layout = 編號方式
topic-challenge-time = 接受挑戰的期限
topic-move-time = 每步時間
topic-games = 每個頻道的棋局數
topic-language = 語言
topic-marks = 記號
topic-sounds = 音效
topic-results = 戰績頻道
topic-game-lines = 棋局結果
topic-champion = 冠軍身分組
topic-timezone = 時區
topic-notify = 要通知的身分組
about-results = 每場棋局、系列賽和錦標賽結束時，都會在這個頻道公布一行結果，另外還有每月前三名和每日謎題。不選就是關閉。
about-game-lines = 是否在戰績頻道公布每場棋局和系列賽的結果。錦標賽、每月排名和每日謎題一律會公布。
about-champion = 這個身分組每個月會轉給當月冠軍，不能帶有任何權限。不選就是關閉。
about-timezone = 新錦標賽的時間以這個時區為準，每週舉辦的也會固定在當地同一時間。要用其他時區，請用 `/ttt-admin settings` 的 `timezone` 選項。
about-notify = 錦標賽開始前十分鐘會提及這個身分組；有人尋找對手時也會，但每 15 分鐘最多一次。不選就是關閉。
about-channels = 這些頻道和裡面的討論串可以開局。不選就是全部開放。
about-roles = 有其中任何一個身分組的成員就能玩。不選就是所有人都能玩。
about-variant = 玩家沒有另外選擇時，要玩哪一種圈圈叉叉。
about-private = 跟電腦的棋局、個人檔案和排行榜，是否只有開啟的人自己看得到。`/ttt solo` 還是可以用 `private` 自行選擇。
about-controls = 玩家沒有另外選擇時，要用什麼方式下棋。反應適用於「經典」和「顛倒」。
about-layout = 玩家沒有另外選擇時，3×3 棋盤要怎麼編號。
about-challenge-time = 新的即時挑戰會等人接受多久。慢棋的挑戰會等一天。
about-move-time = 新的即時棋局中，每一步可以想多久。
about-games = 一個頻道同時最多能有幾個即時棋局和挑戰。
about-language = 公開訊息的語言。私人回覆會依照每位玩家自己的語言。
about-marks = 要用其他表情符號，請用 `/ttt-admin settings` 的 `x` 和 `o` 選項。「終極」無法顯示這個伺服器的自訂表情符號。
about-sounds = 有玩家開啟音效時，棋局結束後是否可以附上一小段音樂。
admin-ended = { $count ->
    [0] { $player } 在這個伺服器沒有進行中的棋局。
   *[other] 已取消 { $player } 的 { $count } 場棋局，不算輸贏。
}
admin-unlisted = 已將 { $player } 移出這個伺服器的排行榜。再用一次同樣的指令就能放回去。
admin-posted = 請釘選主選單，讓大家都找得到。上面的按鈕永遠有效。
admin-listed = { $player } 已經回到這個伺服器的排行榜，除非本人選擇不上榜。
admin-banned = { $player } 已被禁賽，不能在這個伺服器跟別人對戰，也已移出排行榜和錦標賽。
admin-ban-lifted = { $player } 又可以在這個伺服器跟別人對戰了。
admin-exported = 這個伺服器的戰績在這裡，由新到舊排列，共 { $count } 局。
admin-exported-newest = 戰績太多，沒辦法全部附上，所以檔案只包含最新的 { $count } 局。
admin-export-needs-files = 我需要這個頻道的**附加檔案**權限才能匯出。
admin-check-fine = ✅ 我在這個頻道需要的權限都有了。
admin-check-language = 這個伺服器沒有設定語言，所以公開訊息會用英文，除非同一局的玩家都使用另一種語言。你可以到 `/ttt-admin settings` 選擇語言。
admin-check-month-post = 我沒辦法在戰績頻道公布上個月的前三名。請確認我看得到那個頻道，也能在那裡傳送訊息。到這個月底之前，我每小時都會再試一次。
admin-check-month-role = 我沒辦法把冠軍身分組頒給上個月的冠軍。它只能當作頭銜，而且要排在我的身分組下面。到這個月底之前，我每小時都會再試一次。
admin-check-missing = 這個頻道少了下列權限。請到頻道設定中，為我的身分組開啟：
permission-view = **檢視頻道**，用來看到反應，以及之後更新棋盤
permission-send = **傳送訊息**，用於提醒和慢棋
permission-threads = **在討論串中傳送訊息**，用於討論串裡的提醒和慢棋
permission-tables = **建立公開討論串**，用來幫錦標賽的每組對戰開一桌
permission-roles = **管理身分組**，用來頒發冠軍身分組和獎品；請在伺服器設定中開啟，並把我的身分組排在它們上面
permission-reactions = **新增反應**，用來在以反應下棋的棋盤加上數字
permission-history = **讀取訊息歷史**，Discord 規定要有這項才能新增反應
permission-files = **附加檔案**，用於等級分圖表、音樂和匯出
permission-connect = **連接**，少了它我就不能在語音頻道的聊天室傳送訊息
permission-private-thread = 加入這個私人討論串：在這裡提及我，就能把我加進來
confirm-role = 這個伺服器可能有我看不到的頻道，所以我無法確認 { $role } 會不會開放那些頻道。不管誰獲勝，都會拿到這個身分組。請確定沒有任何頻道給它權限，再使用它。
confirm-reset = 這會刪除這個伺服器所有的戰績、等級分和已結束的棋局，並取消錦標賽。設定和其他進行中的棋局會保留。這個動作無法復原。
admin-reset-done = 好了，這個伺服器的紀錄已經清除。
admin-reset-under-way = 正在清除紀錄。就算我重新啟動也會自動完成。

## Command descriptions

command-ttt = 玩圈圈叉叉
command-play = 向朋友或任何人挑戰一局
command-solo = 跟電腦玩
command-together = 跟身邊的人共用一個帳號玩
command-tournament = 在這個頻道舉辦競技場或淘汰賽
command-learn = 用簡短的課程學會致勝技巧
command-puzzle = 解今天的謎題
command-move = 輸入格子的編號來下棋
command-resign = 退出棋局，或收回挑戰
command-draw = 提議或同意平手
command-games = 列出你在這裡的棋局和挑戰
command-board = 把你的棋盤重新貼到頻道最下方
command-hint = 跟電腦玩時取得提示
command-undo = 跟電腦玩時悔棋一步
command-profile = 查看玩家的戰績和等級分
command-history = 查看並回顧過去的棋局
command-leaderboard = 看看這個伺服器誰最厲害
command-preferences = 查看及變更你的偏好設定
command-forget-me = 刪除機器人儲存的所有關於你的資料
command-help = 開啟主選單，每項功能都有按鈕
command-ttt-admin = 管理這個伺服器的圈圈叉叉
command-settings = 查看及變更這個伺服器的設定
command-post = 在這裡貼出主選單給大家，方便釘選
command-end = 取消某位玩家的棋局
command-check = 檢查機器人在這個頻道的權限
command-unlist = 把玩家移出排行榜，或放回去
command-ban = 禁止玩家在這裡跟別人對戰，或解除禁賽
command-export = 把這個伺服器的戰績匯出成試算表檔案
command-reset = 清除這個伺服器的紀錄
option-opponent = 要挑戰誰。不填就是開放給任何人
option-player = 要看誰的棋局。不填就是你自己
option-whose-game = 要取消哪位玩家的棋局
option-mark = 你的記號。不填就由先手當 X
option-first = 誰先手
option-first-unrated = 誰先手。指定的話就不計等級分
option-controls = 用按鈕或數字反應來下棋
option-layout = 格子的編號方式：電話按鍵是 1 2 3 在上，數字鍵盤是 7 8 9 在上
option-variant = 要玩哪一種圈圈叉叉
option-pace = 即時是每步幾分鐘，慢棋是每步一天
option-games = 進行系列賽，最多比這麼多局
option-format = 競技場是大家一路比到結束，淘汰賽是贏的人晉級
option-starts = 何時開始，例如 20m、20:00 或 fri 20:00。預設為 10 分鐘後
option-length = 競技場要比多久，例如 45m。預設為 30 分鐘
option-clock = 每步時間，例如 30s。預設為 1 分鐘
option-weekly = 是否每週舉辦
option-prize = 頒給冠軍的身分組
option-period = 等級分，或是這個月、上個月的積分
option-results = 公布戰績的頻道
option-champion = 頒給每月冠軍的身分組
option-timezone = 錦標賽的時區。請用英文輸入附近的大城市
option-notify = 有人尋找對手時，以及錦標賽開始前要提及的身分組
option-whom-to-unlist = 要移出或放回排行榜的玩家
option-whom-to-ban = 要禁賽或解除禁賽的玩家
option-private = 棋局是否只有你看得到
option-level = 電腦的難度
option-cell = 格子的編號。終極玩法可以選棋盤時，請先填棋盤，例如 53
option-challenges = 別人是否可以向你挑戰
option-listed = 排行榜是否列出你
option-reminders = 時間快到時是否提醒你
option-sounds = 棋局結束時是否有音樂
option-words = 是否以文字描述棋盤，方便螢幕閱讀器報讀
option-x = X 要用的表情符號
option-o = O 要用的表情符號

## The terminal

terminal-welcome = 歡迎來玩圈圈叉叉！{ $variant }：{ $rules }
terminal-name = 玩家 { $number }，你叫什麼名字？
terminal-name-empty = 請輸入名字。
terminal-name-long = 名字太長了，請不要超過 { $limit } 個字。
terminal-name-taken = 這是第一位玩家的名字喔，請換一個。
terminal-welcome-back = { $name }，歡迎回來！目前成績：{ $tally }。
terminal-mark = { $name }，你想當 X 還是 O？
terminal-x-or-o = 請輸入 X 或 O。
terminal-starts = { $name } 先下，當 { $mark }。
terminal-ready = 準備好了嗎？(y/n)
terminal-again = 要再玩一局嗎？(y/n)
terminal-yes-or-no = 「要」請輸入 y，「不要」請輸入 n。
terminal-unreadable = 我看不懂耶。請輸入短一點的回答。
terminal-help-words = 輸入「提示」可以看提示，輸入「悔棋」可以收回你的上一步。
terminal-help = 想下哪一格，就輸入它的編號。輸入「棋盤」可以再看一次棋盤，輸入「離開」可以結束遊戲。
terminal-help-ultimate = 先輸入棋盤，再輸入格子，例如 53。只有一個棋盤能下的時候，輸入格子就好。
terminal-puzzle-turn = 輪到你了：
terminal-turn = { $name }（{ $mark }），請選一格：
terminal-plays = { $name } 下在 { $cell }。
terminal-fading = ( ) 裡的記號快消失了：那位玩家再下一步，它就會不見。
terminal-congratulations = 恭喜，{ $name }，你贏了！
terminal-computer-wins = 這局是電腦贏了。下次你一定可以的！
terminal-draw = 平手！下得很棒。
terminal-thanks = 謝謝你來玩！
terminal-unrecorded = 這次沒辦法儲存成績，不過還是可以玩（{ $reason }）。
terminal-no-scores = 還沒有人玩過。要玩第一局，請輸入：tictactoe play
terminal-unknown-name = { $name } 還沒有玩過。想看有誰玩過，請輸入：tictactoe scores
terminal-only-computer = 還沒跟別人玩過：{ $names }
terminal-last-games = 最近的棋局：

words-yes = y yes yeah yep ok okay sure ready ｙ 是 是的 好 好的 好了 好啊 好喔 要 對 可以 嗯 準備好了
words-no = n no nope ｎ 不 不是 不要 不用 不了 不好 不玩了 否 沒有 還沒
words-x = x ｘ × 叉 叉叉
words-o = o 0 ｏ ０ ○ 〇 圈 圈圈 圓圈
words-hint = hint 提示
words-undo = undo 悔棋 復原 收回 上一步
words-board = board 棋盤
words-quit = quit q exit ｑ 離開 結束 退出
words-help = help ? ？ 說明 幫忙 幫助

## The full-screen game

screen-title = 圈圈叉叉
screen-needs-terminal = 全螢幕遊戲需要在終端機執行。透過管線或使用螢幕閱讀器時，請改用：tictactoe play
screen-too-small = 視窗太小了。請放大到至少寬 { $columns }、高 { $rows }，或按 q 離開。
menu-two-players = 兩個人玩
menu-computer = 跟電腦玩
menu-puzzle = 每日謎題
menu-scores = 成績
menu-players = 玩家
menu-welcome-back = { $name }，歡迎回來！
menu-welcome-back-both = { $one } 和 { $other }，歡迎回來！
menu-discord = 要執行 Discord 機器人，請把權杖填入 DISCORD_TOKEN，再執行 "tictactoe run"。
menu-start = 開始
menu-player = 玩家 { $number }
menu-name = 玩家 { $number } 的名字
menu-game = 玩法
menu-level = 難度
menu-mark = 玩家 1 的記號
menu-numbers = 編號方式
who = 誰要玩？
who-pick = 玩家 { $number }，請輸入你的名字，或從名單裡選。
who-keeps = 也可以直接按 Enter，用 { $name } 這個名字玩。
player-rename = 改名字
player-delete = 刪除
player-older-games = 更早的棋局
player-new-name = 請幫 { $name } 輸入新的名字。
player-or-merge = 如果這位玩家還用過別的名字，請選那個名字，把兩個合成一位玩家。
confirm-rename = 要把 { $name } 這個名字改成 { $other } 嗎？
confirm-merge = { $name } 和 { $other } 是同一個人嗎？是的話，兩邊的棋局、星星和爬到的階數都會給 { $other }。合起來就不能再分開囉。
confirm-merge-rivals = 注意：這兩位曾經一起玩過。合起來以後，那幾局就都不算了。
confirm-delete = 要刪除 { $name } 嗎？成績、星星和爬到的階數都會一起刪掉，其他玩家的成績不會變。刪掉就救不回來囉。
answer-no = 不要，返回
answer-rename = 好，改名字
answer-merge = 好，合成一位玩家
answer-delete = 好，刪除
scores-about = 這裡只算人跟人玩的棋局。在「玩家」裡，每個人都有自己的一頁。
screen-no-scores = 還沒有人玩過。從選單開始第一局吧！
screen-turn = { $name }（{ $mark }），輪到你了。
screen-thinking = 電腦正在想……
screen-typed = 格子：{ $digits }_
screen-next-level = 你可以試試下一個難度了！請按 n。
screen-show-me = 示範給我看：請按 m。
keys-menu = 上/下 選擇   Enter 確定   s 音效   q 離開
keys-list = 上/下 選擇   Enter 確定   Esc 返回   q 離開
keys-setup = 上/下 選擇   左/右 更改   Enter 確定   Esc 返回   q 離開
keys-name = 輸入名字   上/下 選擇   Enter 完成   Esc 取消
keys-back = 上/下 捲動   Esc 返回   q 離開
keys-play = 方向鍵+Enter、數字或滑鼠：下棋   s 音效   Esc 選單   q 離開
keys-play-helped = 方向鍵+Enter、數字或滑鼠：下棋  h 提示  u 悔棋  s 音效  Esc 選單  q 離開
keys-practice = 方向鍵+Enter、數字或滑鼠：下棋   h 提示   s 音效   Esc 選單   q 離開
keys-over = Enter 再玩一局   r 回顧   Esc 選單   q 離開
keys-next = Enter 下一個   Esc 選單   q 離開
keys-review = 左/右 逐步看   Enter 關鍵一步   t 再試一次   o 換邊看   Esc 返回   q 離開
keys-show-me = Enter 下一個   左/右 逐步看   Esc 返回   q 離開
