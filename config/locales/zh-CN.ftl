# Simplified Chinese, model-translated from en.ftl, which has the notes for translators.

language = 简体中文

## Small words

on = 开
off = 关
seconds = { $count } 秒
minutes = { $count } 分钟
hours = { $count } 小时
days = { $count } 天
local-time = { $weekday ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
} { $hour }（{ $zone }）
computer = 电脑（{ $level }）
former-player = 以前的玩家
whoever-accepts = 接受挑战的人
board-place = { $board ->
    [1] 左上
    [2] 中上
    [3] 右上
    [4] 左中
    [5] 正中
    [6] 右中
    [7] 左下
    [8] 中下
   *[9] 右下
}
cell-on-board = { $number }（{ board-place }棋盘，第 { $cell } 格）

level-easy = 简单
level-medium = 中等
level-hard = 困难
level-perfect = 完美
level-adaptive = 自动调整
controls-buttons = 按钮
controls-reactions = 反应
pace-live = 实时（每步几分钟）
pace-slow = 慢棋（每步一天）
first-random = 随机
first-me = 我
first-opponent = 对手
format-arena = 竞技场
format-knockout = 淘汰赛
period-ratings = 等级分
period-month = 本月
period-last-month = 上月
layout-phone = 手机键盘（1 2 3 在上）
layout-numpad = 小键盘（7 8 9 在上）

variant-classic = 经典
variant-misere = 反着玩
variant-vanishing = 消失棋
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = 终极
rules-classic = 三子连成一线就赢。
rules-misere = 三子连成一线就输！
rules-vanishing = 三子连成一线就赢，但下第四颗棋子时，你最早的那颗会消失。
rules-4x4 = 四子连成一线就赢。
rules-5x5 = 四子连成一线就赢。
rules-ultimate = 赢下三个连成一线的小棋盘。你下哪一格，就把对手送到同样位置的棋盘。

## Buttons

button-accept = 接受
button-decline = 拒绝
button-resign = 认输
button-yes-resign = 确定认输
button-offer-draw = 提议平局
button-accept-draw = 同意平局
button-rematch = 再来一局
button-review = 回顾
button-hint = 提示
button-undo = 悔棋
button-board = 棋盘 { $board }
button-other-board = 换个棋盘
button-solo = 和电脑玩
button-find-game = 找人对战
button-challenge-friend = 挑战好友
button-my-games = 我的对局
button-leaderboard = 排行榜
button-change-game = 换玩法
button-how-to-play = 怎么玩
button-words = 使用读屏软件
button-turn-on = 开启：{ $name }
button-turn-off = 关闭：{ $name }
button-start = 开头
button-previous = 上一个
button-next = 下一个
button-end = 结尾
button-key-move = 关键一步
button-other-side = 看另一方
button-try-again = 再试一次
button-show-me = 下给我看
button-next-level = 下一难度
button-next-lesson = 下一课
button-lessons = 全部课程
button-puzzle = 每日一题
button-share = 分享
button-join = 参加
button-leave = 退出
button-start-now = 立即开始
button-cancel = 取消
button-yes-cancel = 确定取消
button-skip-week = 跳过本周
button-yes-leave = 确定退出
button-lift-ban = 解除禁赛
button-standings = 排名
button-use-role = 使用此身份组
button-forget = 删除我的数据
button-reset = 清空所有记录

## The home card

home =
    ❌⭕ **井字棋**
    和大家玩，或者和电脑玩。点一下就开始！
whom = 想和谁玩？这局是**{ $variant }**，{ $pace }。
whom-pick = 选一位好友
change-game = **你的常用玩法。**不管在哪个服务器，下面和主菜单上的按钮都会按它开局。
choice-pace = 和别人玩：{ $pace }
how-to-play =
    {"**"}怎么玩**
    两人轮流在空格里放一颗棋子，横着、竖着、斜着都能连成一线。在主菜单点**换玩法**，可以从这些玩法里选一种：
example-classic = X 连起 1、5、9，赢了。
example-misere = X 下满了最上面一行，输了。
example-vanishing = X 已经有三颗棋子，最早下在 1 的那颗快消失了。
example-4x4 = X 斜着连成一线，赢了。
example-5x5 = X 在中间一行连起四颗，赢了。
example-ultimate = X 赢下了正中的棋盘。O 刚下了右下角的格子，所以 X 必须下在右下的棋盘。
help =
    {"**"}命令**，喜欢打字就用这些
    `/ttt help` 打开主菜单
    `/ttt play` 挑战好友或任何人，规则你来定
    `/ttt solo` 和电脑玩，可以用 `/ttt hint` 看提示、`/ttt undo` 悔棋
    `/ttt together` 两个人用一部手机玩
    `/ttt move` 下一步棋，`/ttt board` 把棋盘移到最下面
    `/ttt draw` 提议平局，`/ttt resign` 退出对局
    `/ttt tournament` 办一场锦标赛
    `/ttt learn`、`/ttt puzzle`、`/ttt games` 和 `/ttt leaderboard` 的作用和对应的按钮一样
    `/ttt profile`、`/ttt history`、`/ttt preferences` 和 `/ttt forget-me` 用来查看和管理你的资料

## Challenges

challenge = { $guest }，{ $host } 向你发起了井字棋挑战！
challenge-open = { $host } 想玩井字棋，谁来？
challenge-rematch = { $guest }，{ $host } 想和你再来一局！
challenge-expires = 挑战将在 { $when }过期。
challenges-met = 你们俩想到一块儿了，直接开局！{ $link }
waiting = 有人接受时我会提醒你。等的时候可以先和电脑玩。
waiting-others = 这些玩家也在等对手：
terms-first-random = 先手：随机决定
terms-first = 先手：{ $player }
terms-match = 多局赛，最多 { $games } 局，轮流先手
terms-mark = { $player } 用 { $mark }
terms-time = 每步限时：{ $time }
terms-reactions = 用数字反应下棋
terms-numpad = 格子按小键盘编号，7 8 9 在上
note-no-reactions-in-variant = 只有“经典”和“反着玩”能用反应，所以这局用按钮。
note-no-reactions-here = 我在这里看不到反应，所以这局用按钮。
note-reactions-failed = 我在这里没法添加反应，所以这局用按钮。要用反应，需要“添加反应”和“阅读消息历史”权限。
note-no-reactions-in-private = 私密棋盘不能添加反应，所以这局用按钮。
note-no-slow-pace-here = 我加入服务器后才能下慢棋，所以这局是实时对局。

## The board

players-together = { $player } 正和别人共用屏幕：请轮流下 { $x } 和 { $o }。
score = 比分：{ $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] ，平局 { $draws } 次
}
last-move = 上一步：{ $mark } 下在 { $cell }。
boards-won = { $fill } { $mark } 赢下的棋盘：{ $boards }
fading = { $cell } 上的 { $face } 是快消失的 { $mark }：这一方再下一步，它就不见了。
play-on-board = 请下在棋盘 { $board }。
choose-board = 随便选：先选棋盘，再选格子。
how-to-react = 点格子编号对应的反应就能下棋。取消反应也算点了一次。
reaction-too-early = ✋ { $player }，还没轮到你。轮到你时，再点一次 { $cell }。
reaction-taken = ✋ { $player }，{ $cell } 已经有棋子了，选个空格吧。
draw-offered = 🤝 { $player } 提议平局。你可以同意，接着下就算拒绝。
deadline = 将在 { $when }超时。
turn = **轮到你了：** { $player } { $mark }
turn-computer = 思考中：{ $player } { $mark }
board-moved = 这局已移到新消息：{ $link }
board-renewed = 这个棋盘的按钮是旧版的，已经换成新的了，请再点一次。
posted-below = 好了！就在下面。

start = 🎲 { $starter } 用 { $mark } 先下，对手是 { $other }。玩得开心！{ $link }
reminder = ⏰ { $player }，轮到你了！将在 { $when }超时。{ $link }
opponent-moved = { $player }，{ $mark } 下在了 { $cell }。
tune = 🎵 这局真精彩！

## A board in words, for screen readers

position-top-row = 最上面一行的编号是 { $cells }。
position-marks = { $mark } 在 { $cells }。
position-free = 空格：{ $cells }。
position-empty = 还没有棋子。
position-fading = { $mark } 再下一步，在 { $cell } 的那颗就会消失。
position-board = 棋盘 { $board }。
position-board-in-play = 现在要下在棋盘 { $board }。
position-won = { $mark } 已赢下。
position-full = 下满了，没有人赢。

## Endings

line = { $mark } 连成了一线：{ $cells }。
line-of-boards = { $mark } 赢下的棋盘连成了一线：{ $cells }。
congratulations = 🎉 **恭喜**，{ $player }，你赢了！
computer-wins = 这局电脑赢了。点“回顾”，看看怎么才能挡住它！
draw = 🤝 **平局！**你们都下得很好。
draw-dead = 谁都连不成一线了。
draw-agreed = 双方同意就下到这里。
resigned = { $player } 认输了。
timed-out = { $player } 超时了。
called-off-declined = { $guest } 拒绝了 { $host } 的挑战。下次再约吧！
called-off-withdrawn = { $host } 撤回了挑战。
called-off-expired = { $host } 的挑战已过期。
called-off-left = 对局取消，不计胜负：还没等双方都下过一步，就有人退出了。
called-off-no-move = 对局取消，不计胜负：还没等双方都下过一步，就超时了。
called-off-idle = 对局取消，不计胜负：一整天都没人下棋。
called-off-replaced = 对局取消，不计胜负：新的一局开始了。
called-off-admin = 管理员取消了对局，不计胜负。
called-off-unreachable = 对局取消，不计胜负：我没法在这里显示棋盘。
ratings = 等级分：{ $host } · { $guest }
rating-settling = { $change }，还未稳定
unrated-outside-server = 不计等级分：只有我加入的服务器才有等级分。
unrated-starter-chosen = 不计等级分：先手是指定的。
unrated-daily-limit = 不计等级分：你们俩今天已经下满 { $limit } 局计分对局了。
unrated-tie-break = 不计等级分：这是加赛。
unrated-erased = 不计等级分：玩家删除数据后，一天内的对局都不计分。
unrated-forfeit = 这局在锦标赛中算获胜。但还没等双方都下过一步就结束了，所以不计等级分，也不留记录。
unrated-computer = 不计等级分：对手是电脑。
unrated-helped = 不计等级分：对手是电脑，而且你用了提示或悔棋。
unrated-retry = 不计等级分，也不留记录：这是重试的一局。
unrated-together = 不计等级分，也不留记录：这局是用同一个账号下的。

## Matches and tournaments

match-game = 多局赛**第 { $number } 局**（最多 { $games } 局）
match-goes-on = 下一局就在下面。
match-won = 🏆 { $player } 赢得了多局赛！
match-drawn = 这场多局赛打成了平局。
match-called-off = 多局赛到此结束。
match-left = { $player } 退出了多局赛。
tournament-game = { $hall } 的锦标赛：**第 { $number } 局，共 { $games } 局**
tie-break-game = { $hall } 的锦标赛：**加赛第 { $number } 局，共 { $games } 局**
pairing-next = 如果还有你的对局，我会叫你。排名见 { $hall }。
pairing-withdrawn = { $player } 暂时退出了。竞技场结束前，到 { $hall } 点**参加**就能回来。
pairing-out = { $player } 已从锦标赛出局。排名见 { $hall }。
pairing-level = 还是不分胜负，所以这组对阵由种子排位更高的 { $player } 胜出。
table = { $number } 号桌

tournament = 🏆 **锦标赛：{ $format }** · { $variant }
tournament-starts = { $when }开始：{ $time }
terms-arena = 在 { $time }内，和每位新对手各下两局。获胜得 2 分，平局得 1 分。
terms-knockout = 和每位对手下两局，赢了就能进入下一轮！
terms-prize = 奖品：{ $role }
terms-weekly = 每周举行
tournament-entries = { $count ->
    [0] 还没有人报名。点**参加**一起玩吧！
   *[other] **已报名（{ $count }/{ $most }）：** { $names }
}
tournament-call = { $when }开始！还没报名？到这里点**参加**：{ $link }
started-without = { $players }，这场锦标赛已经开始了。因为还在参加另一场，这次没能排上：{ $link }
join-later = 等有空了，可以去那里点**参加**。
dropped-gone = 已不在服务器，未能参赛：{ $names }
dropped-busy = 正在参加另一场锦标赛，未能参赛：{ $names }
arena-running = 比赛进行中，现在还能参加！{ $when }结束。
arena-playing-out = 时间到！最后几局还在进行。
knockout-running = 比赛进行中！
round = { $left ->
    [1] 决赛
    [2] 半决赛
    [3] 四分之一决赛
   *[other] { $players } 强赛
}
waits = { $player } 正在等对手
withdrawn = 已退出
points = { $count } 分
no-more-tables = 我没法创建或使用子区，所以新对局会在本频道进行。管理员可以用 `/ttt-admin check` 查看原因。
finish-won = **最终排名**
finish-unplayed = 比赛结束，没有冠军。冠军必须排名领先，而且至少下过一步。
finish-abandoned = 比赛结束，没有冠军：所有人都退出了。
finish-too-few = 比赛结束，没有冠军：参赛人数太少。
finish-missed = 比赛没能举行：开赛时 Discord 或我不在线，过了十多分钟还没恢复。
finish-skipped = 本周的比赛已跳过。
finish-cancelled = 比赛已取消，没有冠军。
finish-unreachable = 比赛结束，没有冠军：我没法在这里显示对局。
series-goes-on = 比赛每周举行，下一场就在下面。
series-ends = 下周不再举行。用 `/ttt tournament` 可以新办一场。
decided-wins = 积分相同时，胜局多的排在前面。
decided-games-between = 积分和胜局都相同时，看相互之间的战绩。
decided-moved = 至少下过一步才能排第一。
decided-level-final = 决赛不分胜负，所以种子排位高的获胜。种子排位先看等级分，再看报名先后。
decided-round = 不论积分多少，晋级更远的排在前面。
decided-seed = 止步同一轮且积分相同时，种子排位高的排在前面。
decided-earlier = 积分和胜局都相同时，先拿到这个成绩的排在前面。
tournament-congratulations = 🎉 **恭喜**，{ $player }，你是锦标赛冠军！
tournament-shared = 🎉 **恭喜**，{ $players }，你们并列锦标赛冠军！
tournament-thanks = 谢谢大家来参赛。排名：{ $link }
tournament-moved = 这场锦标赛已移到新消息：{ $link }
prize-not-given = 我没能发出奖品。{ $why }
joined = 报名成功！比赛 { $when }开始，棋盘准备好后我会提醒你。
joined-early = 报名成功！比赛 { $when }开始。我会提前十分钟提醒你，棋盘准备好后再提醒一次。
joined-late = 报名成功！一有对手我就提醒你。
left = 你已退出锦标赛。
started = 开赛啦！
cancelled = 锦标赛已取消。
skipped = 已跳过本周。我这就发布下一场。
confirm-cancel = 要取消这场锦标赛吗？比赛会就此结束，没有冠军，而且无法恢复。
confirm-cancel-weekly = **跳过本周**只结束这一场，不产生冠军。**确定取消**会连以后每周的比赛一起取消。
confirm-leave = 要退出这场淘汰赛吗？对手会晋级，你也不能再参加了。
weekly-by-utc = 本服务器没有设置时区，所以锦标赛按 UTC 重复，遇到夏令时切换会差一小时。想固定在当地时间，请先取消，在 `/ttt-admin settings` 里设置 `timezone`，再重新创建。
suggest-wait = { $time }后
suggest-start = 输入多久后开始，或 31 天内的时间，如 20m、1h 30m 或 fri 20:00
suggest-zone = 加上你的时区，如 Asia/Shanghai，或从下面选一个
suggest-duration = 输入 { $least }到 { $most }之间的时长，如 90s 或 5m
no-threads-here = 这类频道没有子区，所以对局就在这里进行。
no-threads-allowed = 我在这里缺少**创建公共子区**或**在子区内发送消息**权限，所以对局会在本频道进行。两项都有的话，下次锦标赛每组对阵都会有自己的子区。
unfit-special = 请选普通的身份组：不能是所有人都有的、应用专用的或已删除的。
unfit-powerful = 冠军的身份组只能是个头衔：不能有普通成员没有的权限，也不能从任何频道获得权限。
unfit-beyond-asker = 只能选你自己也能授予的身份组：你需要有**管理身份组**权限，还要有一个排在它上面的身份组。
unfit-beyond-bot = 我需要**管理身份组**权限，而且在服务器的列表里，我的身份组必须排在它上面。

## Months, and the results channel

month = 🏆 **{ $month } 积分：{ $variant }** · 第 { $page } 页
all-variants = 所有玩法
month-empty = 这个月没有人下过计分对局。
month-rules = 计分对局中，获胜得 2 分，平局得 1 分。和同一位对手只算前 { $games } 局，冠军需要和 { $rivals } 位不同的对手下过。
month-ties = 积分相同时，先看谁胜局多，再看谁先拿到这个成绩。
opponents = { $count } 位对手
month-over = 🏆 **{ $month } 高手榜**
month-champion = 👑 { $player } 是月度冠军！
month-no-champion = 没有人和 { $rivals } 位不同的对手下过，所以没有冠军。
result-won = **{ $winner }** 战胜了 { $loser }
result-drawn = { $one } 和 { $other } 下成平局
result-stopped = { $one } 和 { $other } 提前结束
result-match = 多局赛，{ $left } – { $right }
result-timed-out = { $player } 超时
result-left = { $player } 退出
result-tournament = **{ $winner }** 夺冠，共 { $players } 人参赛
result-shared = **{ $winners }** 并列第一，共 { $players } 人参赛

## Private answers

confirm-resign = 要认输吗？这局会算你输。
confirm-resign-unrecorded = 要认输吗？这局算对方赢，但不留记录。
confirm-call-off = 要退出这局吗？才刚开始，所以会直接取消，不计胜负。
confirm-forfeit = 要认输吗？如果没等双方都下过一步就退出，这局算对手赢，你也会从锦标赛出局。
confirm-leave-match = 要退出这局吗？如果没等双方都下过一步就退出，你会输掉整场多局赛。
which-game = 你指的是哪一局？
which-tournament = { $hall } 的锦标赛
which-private = 仅你可见
board-at-table = 你的对局在这一桌：{ $table }
done-move = 你下在了 { $cell }。{ $link }
done-reply = 电脑下在了 { $cell }。
done-won = 你赢了！🎉
done-drawn = 平局！
done-lost = 这局你输了，下次加油！
done-undo = 已悔棋。{ $link }
done-resign = 你认输了，下次加油！
done-call-off = 已取消，不计胜负。
done-forfeit = 你没等双方都下过一步就认输了，所以已从锦标赛出局。
done-leave-match = 你退出了多局赛，对手获胜。
done-offer-draw = 你提议了平局。{ $link }
done-accept-draw = 你同意了平局。{ $link }
games = **你的对局**
games-none = 你在这里还没有对局或挑战。来一局吗？
games-your-turn = **轮到你了**
games-challenged = **向你挑战**
games-their-turn = 轮到对手
games-challenging = 还未接受

## The coach

hint = 试试 { $cell }。{ $reason }
hint-lost = 这下有点难：电脑只要不出错就能赢。没关系，谁都会遇到！
hint-mistake = 问题出在第 { $ply } 步，你下在了 { $cell }。
hint-undo = 你可以用“悔棋”退回去，也可以接着下。
hint-again = 再要一次提示，我就指给你看。
idea-wins = 你现在就能赢！看出下哪里了吗？
idea-blocks = 小心，电脑下一步就能赢。看出在哪里了吗？
idea-only-move = 只剩一个格子能下了。找得到吗？
idea-two-threats = 有一步棋能让你有两种赢法。找得到吗？
idea-leads-to-win = 不管电脑怎么下，你都能赢！该先下哪里呢？
idea-takes-board = 你能赢下一个小棋盘。看出下哪里了吗？
idea-saves-board = 电脑快赢下一个小棋盘了。你能挡住它吗？
idea-stops-fork = 电脑想下出两种赢法。怎么拦住它呢？
idea-threatens = 下在哪里，你离赢就只差一步了？
idea-avoids-line = 小心，你连成一线就输了。哪些格子会连成一线？
idea-most-lines = 下在哪个空格，你能连的线最多？
idea-spoils-line = 电脑开始连线了。你能挡住它的路吗？
idea-sends-well = 你下的格子会把电脑送到一个小棋盘。找个它还赢不了的吧。
idea-only-safe = 这里只有一步是安全的。每个格子都想一想，电脑接着会怎么下。
idea-safe = 现在谁也不领先。选个格子，想想电脑接着会怎么下。
idea-holds-out = 找一找，下哪里能坚持得最久。
idea-promising = 下之前，先看看这一格会把电脑送到哪个棋盘。
reason-wins = 下这里就赢了！
reason-blocks = 这一步挡住了 { $them } 快连成的线。
reason-only-move = 只有这个格子能下。
reason-two-threats = 这样你就有两种赢法，{ $them } 只能挡住一种。
reason-leads-to-win = 从这一步起，不管 { $them } 怎么下，你都能赢。
reason-takes-board = 这一步能赢下那个小棋盘。
reason-saves-board = 这一步在那个小棋盘上挡住了 { $them }。
reason-stops-fork = 这样 { $them } 就下不出两种赢法了。
reason-threatens = 这样你下一步就有机会赢。
reason-avoids-line = 这样你不会连成一线。
reason-most-lines = 下在这一格，你能连的线最多。
reason-spoils-line = 这一步挡住了 { $them } 刚开始连的线。
reason-sends-well = 这样 { $them } 会被送到一个还赢不了的棋盘。
reason-only-safe = 只有这一步安全：下别的地方，{ $them } 都能赢。
reason-safe = 这一步很安全：你还能下成平局。
reason-holds-out = 这样能坚持得最久。
reason-promising = 这一步看起来最好。

review-side = 你是 { $you }。
review-start = 这是还没开始下的棋盘。
review-step = 第 { $ply } 步（共 { $plies } 步）：{ $mark } 下在 { $cell }。
point-missed-win = 你下在了 { $cell }，其实下 { $better } 马上就赢了！
point-missed-block = { $them } 只要下在 { $dangers } 就能赢，可你没有挡。
point-made-line = 下 { $cell } 让你连成了一线，连成一线就输了。
point-missed-fork = 你本来有机会下出两种赢法。
point-gave-away = { $cell } 这一步下错了。
point-lost-sooner = { $them } 本来就能赢，你下 { $cell } 让对方赢得更容易了。
point-doubtful = 我觉得 { $cell } 这一步下错了。
point-gave-choice = 我觉得 { $cell } 这一步下错了：它让 { $them } 可以随便选棋盘。
point-forked = 你输在这里：{ $them } 有了两种赢法，下在 { $dangers } 都能赢，你只能挡住一种。
point-beaten = 你输在这里：{ $them } 只要下在 { $dangers } 就能赢，怎么也挡不住了。
point-cornered = 你输在这里：剩下的每个格子都会让你连成一线。
would-win = 下 { $better } 更好：不管 { $them } 怎么下，你都能赢。
would-draw = 下 { $better } 更好：你还能下成平局。
would-lose = 下 { $better } 会好一点，不过 { $them } 还是能赢。
would-maybe = 我觉得下 { $better } 更好。
review-praise = 你第 { $ply } 步下得最棒，下在了 { $cell }。{ $reason }
review-faultless = 你一步都没下错，真棒！
review-no-fault-found = 我没发现你有什么大错。
review-lost-from-start = 你已经尽力了！这局是 { $them } 先下，这种玩法里，先下的一方总有办法赢。
review-stopped-early = 这局提前结束了，我没找到下错的地方。
review-key-moves = 关键的几步：{ $plies }
review-proven = 每种下法我都算过了，不会错：这是证明过的。
review-estimate = 这只是我的估计，不一定准。
review-empty = 这局一步都没下。
chart-chances = 你赢的机会（估计）
chart-chances-line = 越高对你越好

punishment-wins = 接着 { $them } 下 { $reply }，就赢了。
punishment-forks = 接着 { $them } 下 { $reply }，就有两种赢法了。
punishment-traps = 接着 { $them } 下 { $reply }，再下一步就能赢，{ $other } 挡不住。
punishment-outlasts = 接着 { $them } 下 { $reply }。挡路的 { $other } 快消失了，所以 { $them } 下一步就赢。
punishment-corners = 接着 { $them } 下 { $reply }，剩下的每个格子都会让 { $other } 连成一线。
punishment-takes-board = 接着 { $them } 下 { $reply }，赢下一个小棋盘。
punishment-blocks-and-threatens = 接着 { $them } 挡在 { $reply }，而且只差一步就赢了。
punishment-blocks = 接着 { $them } 挡在 { $reply }。
punishment-threatens = 接着 { $them } 下 { $reply }，只差一步就赢了。
punishment-saves-board = 接着 { $them } 下 { $reply }，在那个小棋盘上挡住 { $other }。
punishment-threatens-board = 接着 { $them } 下 { $reply }，只差一步就能赢下那个小棋盘。
punishment-sends = 接着 { $them } 下 { $reply }，把 { $other } 送到棋盘 { $board }。
punishment-frees = 接着 { $them } 下 { $reply }，{ $other } 就可以随便选棋盘。
punishment-plays = 接着 { $them } 下 { $reply }。
punishment-makes-line = 接着 { $them } 只能下 { $reply }。这样就连成了一线，所以 { $other } 赢。
outlook-fork = 你只好去挡，然后 { $them } 就有两种赢法了。
outlook-loss = 之后不管你怎么下，{ $them } 再下 { $moves } 步就能赢。
outlook-own-line = 之后 { $them } 能一步一步逼你连成一线。
outlook-late-loss = 之后不管你怎么下，{ $them } 都能赢。
outlook-no-win = 这下 { $them } 就能拦住你，不让你赢了。
outlook-slower-win = 你还是能赢，只是要多下几步。
outlook-lost-board = 我觉得 { $them } 很快就能赢下一个小棋盘。
outlook-free-choice = 我觉得你很快就只好让 { $them } 随便选棋盘了。
outlook-harder = 我觉得这样你会更难下。
show-start = 来看看这一步之后可能会怎样。
show-step = 可能会这样：第 { $step } 步，共 { $steps } 步

rung = 天梯：第 { $number } 级，共 { $count } 级
rung-up = 你爬到第 { $number } 级啦（共 { $count } 级）！
rung-next = 你的下一局在第 { $number } 级（共 { $count } 级）。
rung-draws = 不用提示和悔棋，连续三局下成平局，也能在天梯上往上爬。

lessons = 课程
lessons-about = 每课学一招。连续答对 { $count } 题，就能得到一颗星星！
lessons-done = 星星都到手啦！去和电脑玩吧，看看你能在天梯上爬多高。
lesson = 第 { $number } 课：{ $name }
lesson-win = 一步就赢
lesson-block = 挡住对手
lesson-win-first = 能赢就先赢
lesson-fork = 下出“两头赢”
lesson-stop-fork = 拦住“两头赢”
lesson-first-move = 你的第一步
lesson-small-board = 终极：小棋盘
lesson-sending = 终极：把对手送到哪
lesson-closed-board = 终极：下完的棋盘
lesson-big-line = 终极：棋盘连成线
lesson-whole-rule = 三子连成一线，就赢下一个小棋盘；三个小棋盘连成一线，就赢下整局。你下哪一格，就把对手送到同样位置的棋盘。如果那个棋盘已经有人赢了或者下满了，对手就可以随便选棋盘。
your-move = 你是 { $you }，轮到你了。
goal-win = 把三颗棋子连成一线，赢下这局！
goal-block = { $them } 快连成一线了，快挡住！
goal-win-first = 你们都连起两颗了。是先挡好，还是先赢好？
goal-fork = “两头赢”就是同时有两种赢法。你也来试试！
goal-stop-fork = { $them } 想下出“两头赢”，也就是同时有两种赢法。快拦住！可以试试逼 { $them } 来挡你。
goal-first-move = { $them } 已经先下了。找个安全的格子：中间空着就下中间，不然就下角上。
goal-small-board = 你被送到了这个小棋盘，赢下它！
goal-sending = 下左上的格子，就把 { $them } 送到左上的棋盘，别的格子也一样。找个 { $them } 还赢不了的棋盘，把对手送过去吧。
goal-closed-board = 把 { $them } 送到有人赢了或者下满了的棋盘，{ $them } 就能随便选棋盘。把 { $them } 送到别处去！
goal-big-line = 你可以随便选棋盘。赢下那个能让三个小棋盘连成一线的！
lesson-right = 答对了！
lesson-wrong = 还差一点。你下在了 { $cell }。{ $punishment }下 { $right } 就对了。
lesson-run = 连续答对：{ $run }/{ $count }
lesson-star = 连续答对 { $count } 题，你得到了一颗星星！
punishment-ends = 这样这局就结束了。

practice = 练习
practice-run = 不用提示再做对 { $count } 题，就能做更难的题，要下 { $moves } 步才能赢。
practice-hardest = 你已经做到我最难的题啦！

puzzle = 每日一题 { $day }
puzzle-goal = { $moves ->
    [1] 这一步就赢下来！
   *[other] 不管 { $them } 怎么下，你都要用 { $moves } 步赢下来。
}
puzzle-goal-misere = { $moves ->
    [1] 想办法让 { $them } 下一步只能连成一线！
   *[other] 用 { $moves } 步，让 { $them } 只能连成一线。
}
puzzle-right = 好棋！{ $them } 接着下在 { $reply }。
puzzle-slower = 好眼力，下 { $cell } 也能赢！不过还有更快的办法，所以我把这一步退回去了。这次不算错。
puzzle-wrong = 下 { $cell } 赢不了。{ $punishment }
puzzle-tries = 我把这一步退回去了。你还有 { $count } 次机会。
puzzle-tries-left = 你还有 { $count } 次机会。
puzzle-solved = 做出来啦！真棒。
puzzle-streak = 你已连续解题 { $days } 天。
puzzle-failed = 机会用完了。答案是：{ $solution }。
puzzle-next = { $when }就有新题目。
puzzle-ready = 新题目已经在等你啦！

## The coach, in Discord alone

exercise-stopped = 这道题已经结束了。再来一道吗？
practice-about = **练习**里的题想做多少都行，用的是你的常用玩法：{ $variant }。
next-level = 你可以试试下一难度啦！
share-solved = 🧩 { $player } 第 { $number } 次就解出了 { $day } 的每日一题（共 { $tries } 次机会）！已连续解题 { $days } 天。
share-failed = 🧩 { $player } 在 { $day } 的每日一题上用完了 { $tries } 次机会。你能解出来吗？
puzzle-posted = 🧩 **每日一题 { $day }** · { $variant }：{ $moves } 步取胜。你的棋盘仅你可见。
puzzle-sharers = 分享了昨天那道题的有：{ $names }

## Refusals

refused-no-such-cell = 没有这个格子。请从 1 到 { $cells } 里选一个数。
refused-no-such-cell-ultimate = 没有这个格子。请输入两个数字，先棋盘后格子，比如 53。
refused-taken = 这个格子已经有棋子了，选个空格吧。
refused-wrong-board = 现在不能下在那个棋盘上。可以选：{ $boards }。
refused-only-against-computer = 只有和电脑玩时才能用提示和悔棋。
refused-nothing-to-undo = 你还没下过，不用悔棋。
refused-no-help-in-exercise = 上课和做题时不能悔棋，只有“练习”里有提示。大胆下一步吧！
refused-already-answered = 这道题你已经答过了。按“下一个”换一道吧。
refused-nothing-to-share = 先把题做完，才能分享。
refused-nothing-to-retry = 下到那里时已经输定了，没有可以重试的一步。点“再来一局”重新开始吧！
refused-draw-needs-two-people = 只有两个人对战时才能提议平局。接着下，或者点**认输**退出。
refused-draw-too-early = 双方都下过一步之后，才能提议平局。
refused-own-draw-offer = 平局是你自己提议的，只有对手才能同意。
refused-draw-offered-lately = 你每下 { $moves } 步只能提议一次平局。先接着下吧！
refused-draw-offer-lapsed = 对局已经继续，那次平局提议失效了。
refused-not-your-turn = 还没轮到你，等对手下完吧。
refused-not-your-game = 这不是你的对局。自己开一局吧！
refused-not-your-challenge = 这个挑战不是发给你的。自己发起一个吧！
refused-own-challenge = 这是你自己发起的挑战。等别人来接受，或者点“拒绝”撤回。
refused-already-accepted = 这个挑战已经有人接受了。再发起一个吧！
refused-challenge-over = 这个挑战已经结束了。发起一个新的吧！
refused-not-started = 对局还没开始：要先有人接受挑战才行。
refused-not-accepted = 你还没有对局，不过有人向你挑战了！到这里点**接受**：{ $link }
refused-outdated = 你点之前棋盘已经变了，所以这一步没下成。看看现在的棋盘吧。
refused-game-over = 这局已经结束了。点“再来一局”，或者另开一局吧！
refused-not-over = 那局还没结束，先下完吧！
refused-opponent-gone = 那位玩家已经不在这里了。换个对手吧！
refused-tournament-over = 这场锦标赛已经结束，或者只剩最后几局了。你还是可以自己开一局！
refused-tournament-started = 这场锦标赛已经开始了。
refused-tournament-full = 这场锦标赛满员了：最多 { $limit } 人。
refused-too-few-players = 至少需要两位玩家。创建锦标赛不等于报名：你也想玩的话，请点**参加**。
refused-already-in = 你已经报名了。下一个棋盘准备好后我会提醒你。
refused-not-in = 你没有参加这场锦标赛。
refused-withdrawn-too-often = 你已经回来过两次，不能再参加了。你的积分仍然有效。
refused-erased-lately = 你刚删除过数据，一天内不能参加锦标赛。{ $when }就可以了。
refused-in-other-tournament = 你正在参加 { $hall } 的锦标赛，请先退出那一场。
refused-channel-has-tournament = 本频道已经有一场锦标赛了：{ $link }
    请先取消那一场，或者换个频道。
refused-not-organiser = 这需要“管理活动”或“管理服务器”权限。请找有权限的人帮忙。
refused-cannot-host = 要办锦标赛，我在这里需要**查看频道**和**发送消息**权限，在子区里则需要**在子区内发送消息**。可以请管理员给我这些权限。
refused-no-match-here = 多局赛只能由两个人在我已加入的服务器里进行。不填 `games` 就可以只下一局。
refused-bad-start = `starts` 可以填多久后开始，如 `20m` 或 `1h 30m`；也可以填具体时间，如 `20:00`、`friday 8pm` 或 `2027-01-15 20:00 Europe/Berlin`。最早是 5 秒后，最晚是 31 天后。
refused-no-zone = 我还需要知道时区。请加在末尾，如 `fri 20:00 Europe/Berlin`，或者请管理员在 `/ttt-admin settings` 里设置本服务器的 `timezone`。
refused-bad-length = `length` 要填 5 秒到 3 小时之间的时长，如 `30m` 或 `1h 15m`。
refused-bad-clock = `clock` 要填 2 秒到 10 分钟之间的时长，如 `30s` 或 `2m`。
refused-bad-role = 我不能把这个身份组发给冠军。{ $why }
refused-bad-zone = 我不认识这个时区。请输入附近大城市的英文名，再从列表里选，或者填写 `Europe/Berlin` 这样的名称。
refused-bad-results = 我没法在 { $channel } 发消息。请在那里给我**查看频道**和**发送消息**权限，或者换个频道。
refused-notify-everyone = 我不会通知所有人。请建一个身份组，让想收到通知的成员自己领取，然后选它。
refused-cannot-mention = 我没法提及 { $role }。请在它的设置里开启**允许任何人@提及此身份组**，或者给我提及所有身份组的权限。
refused-vetoed = 你现在不能在这里玩这个。
refused-no-answer = 抱歉，Discord 刚才没有响应。请稍后再试。
refused-busy = 你在本频道已经有对局或挑战了：{ $link }
    请先下完，或者去那里点**认输**或**拒绝**退出。
refused-too-many-slow = 你在本频道已经有三局慢棋了。先下完一局吧：{ $link }
refused-channel-full = 本频道的对局满了：最多同时进行 { $limit } 局。等有对局结束再试，或者换个频道。
refused-too-fast = 挑战发得有点多啦！请 { $when }再试。
refused-unwanted = 你最近两次挑战 { $player } 都没能开局。{ $when }可以再发起。
refused-left-too-often = 你最近两局都是刚接受就退出了。{ $when }才能再接受公开挑战。
refused-challenges-off = { $player } 关闭了挑战。你可以找别人对战。
refused-unknown-game = 我找不到那局了。新开一局吧！
refused-store-failed = 抱歉，我刚才没能保存或读取数据。请稍后再试，你不会因此超时判负。
refused-bug = 抱歉，我这边出了点问题。请再试一次。
refused-yourself = 不能挑战自己哦。想和别人共用屏幕玩，请用 `/ttt together`。
refused-other-bot = 别的机器人不能玩。挑战一位玩家，或者和我玩吧！
refused-cannot-play-here = { $player } 不能在本频道玩。换个频道或对手吧。
refused-cannot-play-now = { $player } 现在不能在本服务器玩。换个对手吧。
refused-banned = 本服务器的管理员已将你禁赛，你不能在这里和别人对战，但还可以和电脑玩。
refused-no-audience = 我在这里发的挑战别人看不到。要和电脑玩吗？
refused-no-game = 你在本频道没有对局。来一局吗？
refused-repost-too-soon = 你刚刚才用过。请 { $when }再试。
refused-too-much = 一下子太多啦！歇口气，{ $when }再试。
refused-being-erased = 你的数据还在删除中。删完就能接受这个挑战，你也可以现在发起一个新的。
refused-unreadable = 我已经认不出这个按钮或命令了。如果棋盘不见了，可以用 `/ttt board` 重新显示。
refused-wrong-channel = 本频道不能开局。你可以去这些频道玩：{ $channels }
refused-wrong-role = 要在本服务器玩，你需要有其中一个身份组：{ $roles }
refused-nothing-allowed = 之前选定的频道或身份组都被删除了，所以这里没人能开局。管理员可以用 `/ttt-admin settings` 重新选择。
refused-would-be-private = 在这里，Discord 只会把新棋盘显示给你一个人，所以对局还是留在大家都能看到的棋盘上。
refused-not-shown = Discord 不让我在这里显示。你下过的棋仍然有效。如果这是已归档的子区，请先在里面发条消息，再试试 `/ttt board`。
refused-not-admin = 这需要“管理服务器”权限。请找服务器管理员帮忙。
refused-not-moderator = 这需要“管理服务器”或“管理成员”（禁言成员）权限。请找服务器管理员帮忙。
refused-only-in-server = 只有在我已加入的服务器里才能用。
refused-private-records = 在服务器之外，你只能查看自己的对局。
refused-bad-emoji = 这个不能当棋子。请用一个标准表情或本服务器的表情，但不能是棋盘本身用到的，比如数字。
refused-same-marks = 两种棋子要用不同的表情，也不能用棋盘上代表另一方的表情。

## Records

tally = { $wins } 胜 { $draws } 平 { $losses } 负
record-people = 对战玩家：{ $tally }
record-rival = 对战 { $name }：{ $tally }
record-streaks = 连胜：现在 { $now } 局，最多 { $best } 局
record-computer = 对战电脑（{ $level }）：{ $tally }
record-computer-helped = 对战电脑（{ $level }），用过提示或悔棋：{ $tally }
progress-stars = 星星：{ $stars }/{ $count }
progress-rung = 天梯（{ $variant }）：第 { $number } 级，共 { $count } 级
progress-streak = 连续解题：{ $days } 天
past-won = 赢了
past-won-by-resignation = 赢了（对手认输）
past-won-on-time = 赢了（对手超时）
past-lost = 输了
past-resigned = 输了（认输）
past-lost-on-time = 输了（超时）
past-draw = 平局
past-called-off = 已取消
past-helped = 用过提示或悔棋

no-games = { $player } 还没有对局。
profile = { $player } **的资料**
profile-rating = 等级分（{ $variant }）：{ $standing }
tournaments-won = 🏆 锦标赛夺冠：{ $count } 次
chart-ratings = 每局后的等级分
head-to-head = 与 { $rival } 的交手战绩：{ $tally }
standing = **{ $rating }** 分，已下 { $games } 局
standing-provisional = { standing }（暂定）
history = { $player } **的对局** · 第 { $page } 页
leaderboard = 🏆 **排行榜：{ $variant }** · 第 { $page } 页
leaderboard-empty = 还没有人上榜。来当第一个吧！
provisional = 和 { $rivals } 位不同的对手下过计分对局，且其中一局在最近 { $days } 天内，才会有名次。
own-place = { $player }，你排第 **{ $place }** 名：{ $standing }。
own-place-provisional = { $player }，你目前是 { $standing }。
own-place-unlisted = 你不在榜上。如果是你自己选了不上榜，可以用 `/ttt preferences` 改回来。
own-place-none = 找人下一局，你也能上榜！

preferences = **你的偏好设置**
preference-challenges = 别人可以挑战你
preference-challenges-off = 谁都不能挑战你
preference-listed = 你会出现在排行榜上
preference-listed-off = 你不会出现在排行榜上
preference-reminders = 快超时的时候提醒你
preference-reminders-off = 快超时的时候不提醒你
preference-sounds = 对局结束时有一段音乐
preference-sounds-off = 你没有开启对局结束时的音乐
preference-words = 棋盘用文字描述，方便读屏软件朗读
preference-words-off = 棋盘用表情拼成图案
preferences-how = 想改格子的编号方式，请用 `/ttt preferences` 的 `layout` 选项。
confirm-forget =
    你进行中的对局都会算认输，你会退出锦标赛，我给你的身份组也会收回。你在所有服务器的名字、战绩、等级分、星星、连胜和连续解题记录以及偏好设置都会删除，而且无法恢复。

    会保留的有：已发布的消息、已导出的文件、已发送的结果，以及服务器将你移出排行榜或禁赛的记录。对手的战绩也会保留，其中的你会显示为“以前的玩家”。

    接下来 24 小时内，你的对局不计等级分，你也不能参加锦标赛。
forget-under-way = 正在删除你的数据。这需要一点时间，即使我重启也会自动完成。从现在起的新对局会保留。
forgotten = 好了，你的数据已删除。随时欢迎回来。

## For a server's admins

admin-settings = **本服务器的设置**
admin-pick = 选择要更改的设置
admin-pick-mark = 选择 { $mark } 用的表情
all-channels = 所有频道
all-roles = 所有人
all-deleted = 无：之前选的都已被删除
usual-time = { $time }（默认）
usual-language = 跟随服务器
no-zone = 无
topic-channels = 频道
topic-roles = 身份组
topic-variant = 玩法
topic-private = 默认私密
topic-controls = 操作方式
topic-layout = 编号方式
topic-challenge-time = 接受挑战限时
topic-move-time = 每步限时
topic-games = 每个频道的对局数
topic-language = 语言
topic-marks = 棋子
topic-sounds = 声音
topic-results = 战报频道
topic-game-lines = 对局战报
topic-champion = 冠军身份组
topic-timezone = 时区
topic-notify = 要通知的身份组
about-results = 每场对局、多局赛和锦标赛结束后，都会在这个频道发一行战报，还会发每月前三名和每日一题。不选即关闭。
about-game-lines = 是否在战报频道为每场对局和多局赛发一行战报。锦标赛、每月排名和每日一题不受影响，照常发布。
about-champion = 这个身份组每月会转给当月的冠军，不能带有任何权限。不选即关闭。
about-timezone = 新锦标赛的时间按这个时区计算，每周锦标赛也会固定在当地的同一时间。要用其他时区，请用 `/ttt-admin settings` 的 `timezone` 选项。
about-notify = 锦标赛开始前十分钟会提及这个身份组；有人找对手时也会，但每 15 分钟最多一次。不选即关闭。
about-channels = 可以在这些频道及其子区里开局。不选则所有频道都可以。
about-roles = 有其中任一身份组的成员就可以玩。不选则所有人都可以。
about-variant = 玩家没有另选时，使用哪种井字棋玩法。
about-private = 和电脑的对局、个人资料和排行榜是否只给发起的人看。`/ttt solo` 仍可以用 `private` 另选。
about-controls = 玩家没有另选时，用什么方式下棋。反应只能用于“经典”和“反着玩”。
about-layout = 玩家没有另选时，3×3 棋盘如何编号。
about-challenge-time = 新的实时挑战等待接受的时长。慢棋挑战会等一天。
about-move-time = 新的实时对局中，每步可以用多长时间。
about-games = 一个频道最多同时有多少实时对局和挑战。
about-language = 公开消息使用的语言。私密回复使用每位玩家自己的语言。
about-marks = 要用其他表情，请用 `/ttt-admin settings` 的 `x` 和 `o` 选项。“终极”玩法无法显示本服务器的自定义表情。
about-sounds = 有玩家开启了声音时，对局结束后是否可以附上一小段音乐。
admin-ended = { $count ->
    [0] { $player } 在本服务器没有进行中的对局。
   *[other] 已取消 { $player } 的 { $count } 场对局，不计胜负。
}
admin-unlisted = 已将 { $player } 移出本服务器的排行榜。再用一次这个命令即可恢复。
admin-posted = 把主菜单置顶，方便大家找到。上面的按钮一直有效。
admin-listed = { $player } 已回到本服务器的排行榜，除非本人选择了不上榜。
admin-banned = { $player } 已被禁赛，不能在本服务器和别人对战，也已被移出排行榜和锦标赛。
admin-ban-lifted = { $player } 又可以在本服务器和别人对战了。
admin-exported = 这是本服务器的战绩，最新的在前，共 { $count } 局。
admin-exported-newest = 战绩太多，附件放不下，所以文件里只有最新的 { $count } 局。
admin-export-needs-files = 我需要本频道的**添加附件**权限才能导出。
admin-check-fine = ✅ 我在本频道需要的权限都有了。
admin-check-language = 本服务器没有设定语言，所以公开消息使用英语，除非一局里的玩家都用另一种语言。你可以在 `/ttt-admin settings` 里选择语言。
admin-check-month-post = 我没能在战报频道发布上月的前三名。请确认我能查看该频道并在那里发消息。本月结束前，我每小时都会重试。
admin-check-month-role = 我没能把冠军身份组发给上月的冠军。它只能是个头衔，而且要排在我的身份组下面。本月结束前，我每小时都会重试。
admin-check-missing = 本频道缺少以下权限。请在频道设置里授予我的身份组：
permission-view = **查看频道**，用于看到反应，以及之后更新棋盘
permission-send = **发送消息**，用于提醒和慢棋
permission-threads = **在子区内发送消息**，用于子区里的提醒和慢棋
permission-tables = **创建公共子区**，用于给锦标赛的每组对阵开一桌
permission-roles = **管理身份组**，用于发放冠军身份组和奖品；要在服务器设置里授予，并把我的身份组排在它们上面
permission-reactions = **添加反应**，用于在用反应下棋时给棋盘加上数字
permission-history = **阅读消息历史**，Discord 要求有它才能添加反应
permission-files = **添加附件**，用于等级分图表、音乐和导出
permission-connect = **连接**，没有它我就不能在语音频道的聊天里发消息
permission-private-thread = 加入这个私密子区：在这里提及我，就能把我加进来
confirm-role = 本服务器可能有我看不到的频道，所以我没法确认 { $role } 会不会开放这些频道。谁夺冠谁就会得到这个身份组。请确定没有任何频道给它权限后再使用。
confirm-reset = 这会删除本服务器的所有战绩、等级分和已结束的对局，并取消锦标赛。设置和其他进行中的对局会保留。删除后无法恢复。
admin-reset-done = 好了，本服务器的记录已清空。
admin-reset-under-way = 正在清空记录。即使我重启也会自动完成。

## Command descriptions

command-ttt = 玩井字棋
command-play = 向好友或任何人发起挑战
command-solo = 和电脑玩
command-together = 和身边的人用一个账号玩
command-tournament = 在本频道举办竞技场或淘汰赛
command-learn = 上几节小课，学会下好棋
command-puzzle = 做今天的每日一题
command-move = 输入格子编号下棋
command-resign = 退出对局，或撤回挑战
command-draw = 提议或同意平局
command-games = 列出你在这里的对局和挑战
command-board = 把你的棋盘重新发到频道最下面
command-hint = 和电脑玩时要个提示
command-undo = 和电脑玩时悔一步棋
command-profile = 查看玩家的战绩和等级分
command-history = 查看并回顾以前的对局
command-leaderboard = 看看本服务器的高手
command-preferences = 查看和更改你的偏好设置
command-forget-me = 删除机器人保存的你的所有数据
command-help = 打开主菜单，所有功能都有按钮
command-ttt-admin = 管理本服务器的井字棋
command-settings = 查看和更改本服务器的设置
command-post = 在这里公开发布主菜单，方便置顶
command-end = 取消某位玩家的对局
command-check = 检查机器人在本频道的权限
command-unlist = 将玩家移出排行榜，或恢复上榜
command-ban = 禁止玩家在这里和别人对战，或解除禁赛
command-export = 把本服务器的战绩导出为表格文件
command-reset = 清空本服务器的记录
option-opponent = 要挑战谁。不填则谁都可以应战
option-player = 看谁的对局。不填则看自己的
option-whose-game = 要取消谁的对局
option-mark = 你的棋子。不填则先手用 X
option-first = 谁先手
option-first-unrated = 谁先手。指定后不计等级分
option-controls = 用按钮还是数字反应下棋
option-layout = 格子的编号方式：手机键盘 1 2 3 在上，小键盘 7 8 9 在上
option-variant = 井字棋的玩法
option-pace = 实时每步几分钟，慢棋每步一天
option-games = 下多局赛，最多下这么多局
option-format = 竞技场里人人都能下到最后，淘汰赛里胜者晋级
option-starts = 何时开始，如 20m、20:00 或 fri 20:00。默认 10 分钟后
option-length = 竞技场的时长，如 45m。默认 30 分钟
option-clock = 每步限时，如 30s。默认 1 分钟
option-weekly = 是否每周举行
option-prize = 发给冠军的身份组
option-period = 等级分，或本月、上月的积分
option-results = 发布战报的频道
option-champion = 发给月度冠军的身份组
option-timezone = 锦标赛的时区。输入附近大城市的英文名
option-notify = 有人找对手时和锦标赛开始前要提及的身份组
option-whom-to-unlist = 要移出排行榜或恢复上榜的玩家
option-whom-to-ban = 要禁赛或解除禁赛的玩家
option-private = 对局是否仅你可见
option-level = 电脑的难度
option-cell = 格子编号。终极玩法里能选棋盘时，先写棋盘，如 53
option-challenges = 别人是否可以挑战你
option-listed = 你是否出现在排行榜上
option-reminders = 快超时的时候是否提醒你
option-sounds = 对局结束时是否有音乐
option-words = 是否用文字描述棋盘，方便读屏软件朗读
option-x = X 用的表情
option-o = O 用的表情

## The terminal

terminal-welcome = 欢迎来玩井字棋！{ $variant }：{ $rules }
terminal-name = 玩家 { $number }，你叫什么名字？
terminal-name-empty = 请输入名字。
terminal-name-long = 名字太长了，最多 { $limit } 个字。
terminal-name-taken = 第一位玩家已经用了这个名字，换一个吧。
terminal-welcome-back = 欢迎回来，{ $name }！你的成绩：{ $tally }。
terminal-mark = { $name }，你想用 X 还是 O？
terminal-x-or-o = 请输入 X 或 O。
terminal-starts = { $name } 先下，用 { $mark }。
terminal-ready = 准备好了吗？(y/n)
terminal-again = 再来一局吗？(y/n)
terminal-yes-or-no = “是”请输入 y，“不是”请输入 n。
terminal-unreadable = 我没看懂。请输入短一点的回答。
terminal-help-words = 输入“提示”看提示，输入“悔棋”退回你的上一步。
terminal-help = 输入格子的编号就能下棋。输入“棋盘”再看一次棋盘，输入“退出”结束游戏。
terminal-help-ultimate = 先输入棋盘，再输入格子，比如 53。只有一个棋盘能下时，输入格子就行。
terminal-puzzle-turn = 轮到你了：
terminal-turn = { $name }（{ $mark }），选个格子：
terminal-plays = { $name } 下在 { $cell }。
terminal-fading = ( ) 里的棋子快消失了：这一方再下一步，它就不见了。
terminal-congratulations = 恭喜，{ $name }，你赢了！
terminal-computer-wins = 这局电脑赢了。下次你一定行！
terminal-draw = 平局！下得不错。
terminal-thanks = 谢谢你来玩！
terminal-unrecorded = 这次没法保存成绩，不过还是可以玩（{ $reason }）。
terminal-no-scores = 还没有对局。要下第一局，请输入：tictactoe play
terminal-unknown-name = { $name } 还没有对局。想看谁玩过，请输入：tictactoe scores
terminal-only-computer = 还没和别人下过：{ $names }
terminal-last-games = 最近的对局：

words-yes = y yes yeah yep ok okay sure ready ｙ 是 是的 好 好的 好了 好啊 好呀 要 对 行 可以 嗯 准备好了 shi hao
words-no = n no nope ｎ 不 不是 不要 不用 不了 不好 不玩了 否 没 没有 还没 bu
words-x = x ｘ × 叉 叉叉 cha
words-o = o 0 ｏ ０ ○ 〇 圈 圈圈 圆圈 quan
words-hint = hint 提示 tishi
words-undo = undo 悔棋 撤销 退回 huiqi
words-board = board 棋盘 qipan
words-quit = quit q exit ｑ 退出 结束 离开 tuichu
words-help = help ? ？ 帮助 bangzhu

## The full-screen game

screen-title = 井字棋
screen-needs-terminal = 全屏游戏需要在终端里运行。使用管道或读屏软件时，请用：tictactoe play
screen-too-small = 窗口太小了。请调到至少 { $columns } 列、{ $rows } 行，或者按 q 退出。
menu-two-players = 两个人玩
menu-computer = 和电脑玩
menu-puzzle = 每日一题
menu-scores = 成绩
menu-players = 玩家
menu-welcome-back = 欢迎回来，{ $name }！
menu-welcome-back-both = 欢迎回来，{ $one } 和 { $other }！
menu-discord = 要运行 Discord 机器人，请把令牌填入 DISCORD_TOKEN，再运行 "tictactoe run"。
menu-start = 开始
menu-player = 玩家 { $number }
menu-name = 玩家 { $number } 的名字
menu-game = 玩法
menu-level = 难度
menu-mark = 玩家 1 的棋子
menu-numbers = 编号方式
who = 谁来玩？
who-pick = 玩家 { $number }，输入你的名字，或者从名单里选。
who-keeps = 也可以直接按回车，用 { $name } 这个名字玩。
player-rename = 改名
player-delete = 删除
player-older-games = 更早的对局
player-new-name = 给 { $name } 输入一个新名字。
player-or-merge = 如果这位玩家还用过别的名字，就选那个名字，把两个合成一位玩家。
confirm-rename = 要把 { $name } 改名为 { $other } 吗？
confirm-merge = { $name } 和 { $other } 是同一个人吗？是的话，两边的对局、星星和天梯级数都归 { $other }。合起来就不能再分开了。
confirm-merge-rivals = 注意：这两位互相下过棋。合起来以后，那几局就都不算了。
confirm-delete = 要删除 { $name } 吗？成绩、星星和天梯级数会一起删掉，其他玩家的成绩不变。删了就找不回来了。
answer-no = 不，返回
answer-rename = 是，改名
answer-merge = 是，合成一位玩家
answer-delete = 是，删除
scores-about = 这里只算人和人下的对局。在“玩家”里，每个人都有自己的一页。
screen-no-scores = 还没有对局。从菜单开始第一局吧！
screen-turn = { $name }（{ $mark }），轮到你了。
screen-thinking = 电脑正在想……
screen-typed = 格子：{ $digits }_
screen-next-level = 你可以试试下一难度啦！请按 n。
screen-show-me = 下给我看：请按 m。
keys-menu = 上/下 选择   回车 确定   s 声音   q 退出
keys-list = 上/下 选择   回车 确定   Esc 返回   q 退出
keys-setup = 上/下 选择   左/右 更改   回车 确定   Esc 返回   q 退出
keys-name = 输入名字   上/下 选择   回车 完成   Esc 取消
keys-back = 上/下 滚动   Esc 返回   q 退出
keys-play = 方向键+回车、数字或点击：下棋   s 声音   Esc 菜单   q 退出
keys-play-helped = 方向键+回车、数字或点击：下棋  h 提示  u 悔棋  s 声音  Esc 菜单  q 退出
keys-practice = 方向键+回车、数字或点击：下棋   h 提示   s 声音   Esc 菜单   q 退出
keys-over = 回车 再来一局   r 回顾   Esc 菜单   q 退出
keys-next = 回车 下一个   Esc 菜单   q 退出
keys-review = 左/右 逐步看   回车 关键一步   t 再试一次   o 看另一方   Esc 返回   q 退出
keys-show-me = 回车 下一个   左/右 逐步看   Esc 返回   q 退出
