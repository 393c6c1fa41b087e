# Japanese, model-translated from en.ftl, which has the notes for translators.

language = 日本語

## Small words

on = オン
off = オフ
seconds = { $count }秒
minutes = { $count }分
hours = { $count }時間
days = { $count }日
local-time = { $weekday ->
    [1] 月曜日
    [2] 火曜日
    [3] 水曜日
    [4] 木曜日
    [5] 金曜日
    [6] 土曜日
   *[7] 日曜日
} { $hour }（{ $zone }）
computer = コンピューター（{ $level }）
former-player = 元プレイヤー
whoever-accepts = おさそいを受けた人
board-place = { $board ->
    [1] 左上
    [2] まんなかの上
    [3] 右上
    [4] まんなかの左
    [5] まんなか
    [6] まんなかの右
    [7] 左下
    [8] まんなかの下
   *[9] 右下
}
cell-on-board = { $number }（{ board-place }のボードのマス{ $cell }）

level-easy = かんたん
level-medium = ふつう
level-hard = むずかしい
level-perfect = かんぺき
level-adaptive = ぴったり
controls-buttons = ボタン
controls-reactions = リアクション
pace-live = リアルタイム（1手に数分）
pace-slow = ゆっくり（1手に1日）
first-random = ランダム
first-me = 自分
first-opponent = 相手
format-arena = アリーナ
format-knockout = トーナメント
period-ratings = レート
period-month = 今月
period-last-month = 先月
layout-phone = 電話（上が 1 2 3）
layout-numpad = テンキー（上が 7 8 9）

variant-classic = クラシック
variant-misere = さかさまルール
variant-vanishing = 消えるマルバツ
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = アルティメット
rules-classic = 3つ ならべたら かち。
rules-misere = 3つ ならべたら まけ！
rules-vanishing = 3つ ならべたら かち。でも 4つめを おくと、自分の いちばん 古い マークが きえるよ。
rules-4x4 = 4つ ならべたら かち。
rules-5x5 = 4つ ならべたら かち。
rules-ultimate = 小さいボードを とって、3つ ならべたら かち。あいては つぎに、あなたが おいた マスと 同じ ばしょの ボードに 行くよ。

## Buttons

button-accept = 受ける
button-decline = ことわる
button-resign = こうさん
button-yes-resign = こうさんする
button-offer-draw = 引き分けにする？
button-accept-draw = 引き分けOK
button-rematch = もう1回
button-review = ふりかえり
button-hint = ヒント
button-undo = もどす
button-board = ボード{ $board }
button-other-board = ほかのボード
button-solo = コンピューター戦
button-find-game = 相手をさがす
button-challenge-friend = 友だちをさそう
button-my-games = マイゲーム
button-leaderboard = ランキング
button-change-game = ゲームを変える
button-how-to-play = 遊び方
button-words = 読み上げを使う
button-turn-on = { $name } をオン
button-turn-off = { $name } をオフ
button-start = さいしょ
button-previous = まえへ
button-next = つぎへ
button-end = さいご
button-key-move = だいじな手
button-other-side = あいてがわ
button-try-again = やりなおす
button-show-me = 見せて
button-next-level = つぎのレベル
button-next-lesson = つぎのレッスン
button-lessons = レッスンいちらん
button-puzzle = 今日のパズル
button-share = シェア
button-join = 参加する
button-leave = ぬける
button-start-now = すぐ始める
button-cancel = 中止する
button-yes-cancel = はい、中止する
button-skip-week = 今週はお休み
button-yes-leave = はい、ぬける
button-lift-ban = 禁止をとく
button-standings = 順位表
button-use-role = このロールを使う
button-forget = データを消す
button-reset = 全記録を消す

## The home card

home =
    ❌⭕ **マルバツゲーム**
    ここにいる人や、コンピューターと遊ぼう。ボタンひとつで始められます！
whom = だれと遊びますか？ゲームは「**{ $variant }**」、ペースは{ $pace }です。
whom-pick = 友だちをえらんでね
change-game = **いつものゲーム**：下のボタンやメインメニューのボタンをおすと、どのサーバーでもこのゲームが始まります。
choice-pace = 人と遊ぶとき：{ $pace }
how-to-play =
    {"**"}遊び方**
    空いているマスに、かわりばんこに自分のマークを置きます。列は、たて・よこ・ななめのどれでもOK。メインメニューの「**ゲームを変える**」をおすと、この中からえらべます：
example-classic = 1、5、9 をそろえて、X の勝ち。
example-misere = 上の列をそろえてしまったので、X の負け。
example-vanishing = X が3つあるので、いちばん古い 1 のマークが消えかけています。
example-4x4 = かどからかどまでそろえて、X の勝ち。
example-5x5 = まんなかの列に4つならべて、X の勝ち。
example-ultimate = X がまんなかのボードを取りました。いま O が右下のマスに置いたので、X は右下のボードに置きます。
help =
    {"**"}コマンド**（入力して遊びたい人へ）
    `/ttt help` メインメニューを出す
    `/ttt play` すきなルールで友だちをさそう（相手は決めなくてもOK）
    `/ttt solo` コンピューターと対戦（`/ttt hint` と `/ttt undo` が使えます）
    `/ttt together` 1台のスマホでふたりで遊ぶ
    `/ttt move` マスに置く、`/ttt board` ボードをいちばん下に出す
    `/ttt draw` 引き分けを申しこむ、`/ttt resign` ゲームをやめる
    `/ttt tournament` 大会をひらく
    `/ttt learn`、`/ttt puzzle`、`/ttt games`、`/ttt leaderboard` それぞれのボタンと同じ
    `/ttt profile`、`/ttt history`、`/ttt preferences`、`/ttt forget-me` 自分の記録と設定

## Challenges

challenge = { $guest } さん、{ $host } さんからマルバツゲームのおさそいです！
challenge-open = { $host } さんがマルバツゲームの相手をさがしています。だれか遊びませんか？
challenge-rematch = { $guest } さん、{ $host } さんが「もう1回！」と言っています！
challenge-expires = おさそいのしめきり：{ $when }
challenges-met = ふたりとも同じゲームをえらんだので、スタートです！ { $link }
waiting = だれかが受けたら、メンションでお知らせします。待っている間、コンピューターと遊べます。
waiting-others = この人たちも相手を待っています：
terms-first-random = 先手：ランダム
terms-first = 先手：{ $player }
terms-match = 最大{ $games }ゲームのマッチ（先手はかわりばんこ）
terms-mark = { $player } のマークは { $mark }
terms-time = 1手の時間：{ $time }
terms-reactions = 数字のリアクションで置きます
terms-numpad = 番号はテンキーと同じで、上が 7 8 9
note-no-reactions-in-variant = リアクションはクラシックとさかさまルールでしか使えないので、ボタンで遊びます。
note-no-reactions-here = ここではリアクションが見えないので、ボタンで遊びます。
note-reactions-failed = ここではリアクションをつけられないので、ボタンで遊びます。「リアクションの追加」と「メッセージ履歴を読む」の権限が必要です。
note-no-reactions-in-private = 自分だけに見えるボードではリアクションが使えないので、ボタンで遊びます。
note-no-slow-pace-here = ゆっくり対戦はわたしがいるサーバーでしかできないので、今回はリアルタイム対戦です。

## The board

players-together = { $player } さんの画面でふたり対戦：{ $x } と { $o } をかわりばんこに置いてね。
score = スコア：{ $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] （引き分け{ $draws }回）
}
last-move = さっきの手：{ $cell } に { $mark }
boards-won = { $fill } { $mark } が取ったボード：{ $boards }
fading = { $cell } の { $face } は消えかけの { $mark } です。その人が次に置くと消えます。
play-on-board = ボード{ $board }に置いてね。
choose-board = どこでもOK：ボードをえらんでから、マスをえらんでね。
how-to-react = 置きたいマスの番号でリアクションしてね。リアクションを外しても、そのマスに置けます。
reaction-too-early = ✋ { $player } さんの番はまだです。番が来たら、もう一度 { $cell } をおしてね。
reaction-taken = ✋ { $player } さん、{ $cell } はもううまっています。空いているマスをえらんでね。
draw-offered = 🤝 { $player } さんが「引き分けにしない？」と言っています。よければ「引き分けOK」をおしてね。そのまま続けると、ことわったことになります。
deadline = { $when }に時間切れになります。
turn = **あなたの番：** { $player } { $mark }
turn-computer = 考え中： { $player } { $mark }
board-moved = このゲームは新しいメッセージにうつりました： { $link }
board-renewed = このボードのボタンは古いバージョンのものでした。新しくしたので、もう一度おしてね。
posted-below = すぐ下に出しました！

start = 🎲 { $starter } が { $mark } で先手、相手は { $other } です。楽しんでね！ { $link }
reminder = ⏰ { $player } さんの番です！{ $when }に時間切れになります。 { $link }
opponent-moved = { $player } さん、{ $mark } が { $cell } に置きました。
tune = 🎵 いい勝負でした！

## A board in words, for screen readers

position-top-row = いちばん上の列の番号は { $cells } です。
position-marks = { $mark } のマスは { $cells } です。
position-free = 空いているマスは { $cells } です。
position-empty = まだマークはありません。
position-fading = { $cell } の { $mark } は、その人が次に置くと消えます。
position-board = ボード{ $board }。
position-board-in-play = ボード{ $board }に置けます。
position-won = { $mark } が取りました。
position-full = 全部うまって、引き分けです。

## Endings

line = { $mark } が1列そろえました：{ $cells }
line-of-boards = { $mark } がボードを1列そろえました：{ $cells }
congratulations = 🎉 **おめでとう**！{ $player } さんの勝ちです！
computer-wins = 今回はコンピューターの勝ちです。「ふりかえり」をおして、どうすれば止められたか見てみよう！
draw = 🤝 **引き分けです！** ふたりとも、よくがんばりました。
draw-dead = もう、どちらも れつを そろえられません。
draw-agreed = ふたりで決めて、引き分けにしました。
resigned = { $player } さんがこうさんしました。
timed-out = { $player } さんが時間切れになりました。
called-off-declined = { $guest } さんは { $host } さんのおさそいをことわりました。また今度ね！
called-off-withdrawn = { $host } さんがおさそいを取り消しました。
called-off-expired = { $host } さんのおさそいは時間切れになりました。
called-off-left = ふたりが1手ずつ置く前にどちらかがやめたので、勝ち負けなしで中止です。
called-off-no-move = ふたりが1手ずつ置く前に時間切れになったので、勝ち負けなしで中止です。
called-off-idle = まる1日だれも置かなかったので、勝ち負けなしで中止です。
called-off-replaced = 新しいゲームを始めるため、勝ち負けなしで中止です。
called-off-admin = 管理者が中止しました。勝ち負けはつきません。
called-off-unreachable = ここにゲームを表示できなかったので、勝ち負けなしで中止です。
ratings = レート：{ $host } · { $guest }
rating-settling = { $change }、まだ調整中
unrated-outside-server = レートなし：レートがつくのは、わたしがいるサーバーだけです。
unrated-starter-chosen = レートなし：先手をえらんだゲームです。
unrated-daily-limit = レートなし：このふたりのレート戦は、今日の分（{ $limit }回）が終わりました。
unrated-tie-break = レートなし：延長戦です。
unrated-erased = レートなし：データを消した人は、1日のあいだレート戦ができません。
unrated-forfeit = 大会では1勝と数えます。ふたりが1手ずつ置く前に終わったので、レートも記録もつきません。
unrated-computer = レートなし：コンピューターとの対戦です。
unrated-helped = レートなし：コンピューターとの対戦で、「ヒント」か「もどす」を使いました。
unrated-retry = レートも記録もなし：やりなおしのゲームです。
unrated-together = レートも記録もなし：1つのアカウントで遊んだゲームです。

## Matches and tournaments

match-game = マッチの**第{ $number }ゲーム**（最大{ $games }ゲーム）
match-goes-on = 次のゲームはすぐ下です。
match-won = 🏆 このマッチは { $player } さんの勝ちです！
match-drawn = このマッチは引き分けです。
match-called-off = マッチはここで終わりです。
match-left = { $player } さんがマッチからぬけました。
tournament-game = { $hall } の大会：**第{ $number }ゲーム**（全{ $games }ゲーム）
tie-break-game = { $hall } の大会：**延長戦の第{ $number }ゲーム**（全{ $games }ゲーム）
pairing-next = 次のゲームがあれば、またよびますね。順位表は { $hall } にあります。
pairing-withdrawn = { $player } さんはいったん大会からぬけました。アリーナが終わるまでは、{ $hall } の「**参加する**」でもどれます。
pairing-out = { $player } さんは大会からぬけました。順位表は { $hall } にあります。
pairing-level = まだ同点なので、シードが上の { $player } さんの勝ちです。
table = テーブル{ $number }

tournament = 🏆 **{ $format }大会** · { $variant }
tournament-starts = { $when }にスタート：{ $time }
terms-arena = { $time }のあいだ、相手をかえながら2ゲームずつ対戦します。勝ちは2ポイント、引き分けは1ポイントです。
terms-knockout = 同じ相手と2ゲームずつ対戦します。勝った人が次に進めます！
terms-prize = 賞品：{ $role }
terms-weekly = 毎週ひらきます
tournament-entries = { $count ->
    [0] まだだれもいません。「**参加する**」をおして遊ぼう！
   *[other] **参加者（{ $count }/{ $most }人）：** { $names }
}
tournament-call = { $when }にスタート！まだの人は、ここで「**参加する**」をおしてね： { $link }
started-without = { $players } さんはほかの大会に出ているので、この大会はほかのメンバーで始めました： { $link }
join-later = 終わったら、リンク先の「**参加する**」で入れます。
dropped-gone = サーバーにいないため不参加：{ $names }
dropped-busy = ほかの大会に出ていたため不参加：{ $names }
arena-running = ただいま大会中！今からでも参加できます。終わるのは{ $when }です。
arena-playing-out = 時間になりました！残りのゲームが終わるのを待っています。
knockout-running = ただいま大会中！
round = { $left ->
    [1] 決勝
    [2] 準決勝
    [3] 準々決勝
   *[other] ベスト{ $players }
}
waits = { $player } さんは相手を待っています
withdrawn = ぬけました
points = { $count }ポイント
no-more-tables = スレッドを作れないか使えないため、新しいゲームはこのチャンネルで行います。管理者は `/ttt-admin check` で理由をたしかめられます。
finish-won = **最終順位**
finish-unplayed = 優勝者なしで終わりました。優勝するには、トップに立ち、1手以上置いている必要があります。
finish-abandoned = だれもいなくなったので、優勝者なしで終わりました。
finish-too-few = 参加者が足りなかったので、優勝者なしで終わりました。
finish-missed = スタートの時刻から10分をすぎても Discord かわたしが止まっていたので、ひらけませんでした。
finish-skipped = 今週はお休みになりました。
finish-cancelled = 中止になったので、優勝者はいません。
finish-unreachable = ここにゲームを表示できなかったので、優勝者なしで終わりました。
series-goes-on = この大会は毎週ひらきます。次の大会は下にあります。
series-ends = 来週はひらきません。新しい大会は `/ttt tournament` でひらけます。
decided-wins = ポイントが同じなら、勝ちの多い人が上です。
decided-games-between = ポイントも勝ち数も同じなら、その人どうしの対戦で決まります。
decided-moved = 1位になれるのは、1手以上置いた人だけです。
decided-level-final = 決勝が同点だったので、シードが上の人の優勝です。シードはレート順で、同じなら参加した順です。
decided-round = ポイントに関係なく、先まで勝ち進んだ人が上です。
decided-seed = 同じラウンドでポイントも同じなら、シードが上の人が上位です。
decided-earlier = ポイントも勝ち数も同じなら、先にとどいた人が上です。
tournament-congratulations = 🎉 **おめでとう**！{ $player } さんの優勝です！
tournament-shared = 🎉 **おめでとう**！{ $players } のみなさんが、そろって優勝です！
tournament-thanks = みなさん、参加してくれてありがとう！順位表はこちら： { $link }
tournament-moved = この大会は新しいメッセージにうつりました： { $link }
prize-not-given = 賞品をわたせませんでした。{ $why }
joined = 参加を受けつけました！スタートは{ $when }です。ボードの用意ができたら、メンションでお知らせします。
joined-early = 参加を受けつけました！スタートは{ $when }です。10分前と、ボードの用意ができたときに、メンションでお知らせします。
joined-late = 参加を受けつけました！相手が決まったら、メンションでお知らせします。
left = 大会からぬけました。
started = 大会スタート！
cancelled = 大会を中止しました。
skipped = 今週はお休みにしました。次の大会をこれから投稿します。
confirm-cancel = 大会を中止しますか？優勝者なしで終わり、元にはもどせません。
confirm-cancel-weekly = 「**今週はお休み**」は、今回の大会だけを優勝者なしで終わりにします。「**はい、中止する**」は、来週からの大会もすべて中止します。
confirm-leave = トーナメントからぬけますか？相手が次に進み、あなたはもう参加できません。
weekly-by-utc = このサーバーにはタイムゾーンがないので、大会は UTC でくり返します。夏時間のある地域では、切りかえのときに1時間ずれます。同じ時刻にするには、大会を中止し、`/ttt-admin settings` で `timezone` をえらんでから、ひらき直してね。
suggest-wait = { $time }後
suggest-start = 31日以内の待ち時間か時刻を入れてね（例：20m、1h 30m、fri 20:00）
suggest-zone = タイムゾーン（例：Europe/Berlin）をつけるか、下からえらんでね
suggest-duration = { $least }から{ $most }までの時間を入れてね（例：90s、5m）
no-threads-here = この種類のチャンネルにはスレッドがないので、このままここで対戦します。
no-threads-allowed = ここでは「**公開スレッドの作成**」か「**スレッドでメッセージを送信**」の権限がないので、このチャンネルで対戦します。両方あれば、次の大会からペアごとにスレッドを作れます。
unfit-special = ふつうのロールをえらんでください。全員のロール、アプリのロール、削除されたロールは使えません。
unfit-powerful = 優勝者のロールにできるのは、バッジがわりのロールだけです。全員にはない権限や、チャンネルごとの権限がついたものは使えません。
unfit-beyond-asker = えらべるのは、あなたが自分でつけられるロールだけです。「**ロールの管理**」の権限と、それより上のロールが必要です。
unfit-beyond-bot = わたしに「**ロールの管理**」の権限をつけて、サーバーのロール一覧でわたしのロールをそれより上にしてください。

## Months, and the results channel

month = 🏆 **{ $month } のポイント：{ $variant }** · { $page }ページ
all-variants = すべての種類
month-empty = この月には、レート戦の記録がありません。
month-rules = レート戦の勝ちは2ポイント、引き分けは1ポイントです。同じ相手とは最初の{ $games }ゲームだけ数えます。チャンピオンになるには、{ $rivals }人のちがう相手との対戦が必要です。
month-ties = ポイントが同じなら勝ちの多い人が、それも同じなら先にとどいた人が上です。
opponents = 相手{ $count }人
month-over = 🏆 **{ $month } のトッププレイヤー**
month-champion = 👑 月間チャンピオンは { $player } さんです！
month-no-champion = { $rivals }人のちがう相手と対戦した人がいなかったので、チャンピオンはいません。
result-won = **{ $winner }** さんが { $loser } さんに勝ちました
result-drawn = { $one } さんと { $other } さんは引き分けでした
result-stopped = { $one } さんと { $other } さんはとちゅうでやめました
result-match = マッチ { $left } – { $right }
result-timed-out = { $player } さんが時間切れ
result-left = { $player } さんがぬけました
result-tournament = **{ $winner }** さんが優勝（{ $players }人参加）
result-shared = **{ $winners }** のみなさんが同点で優勝（{ $players }人参加）

## Private answers

confirm-resign = こうさんしますか？このゲームは負けになります。
confirm-resign-unrecorded = こうさんしますか？相手の勝ちになりますが、記録には残りません。
confirm-call-off = ゲームをやめますか？始まったばかりなので、勝ち負けなしで中止になります。
confirm-forfeit = こうさんしますか？ふたりが1手ずつ置く前にやめると、このゲームは相手の勝ちになり、あなたは大会からぬけることになります。
confirm-leave-match = ゲームをやめますか？ふたりが1手ずつ置く前にやめると、マッチ全体があなたの負けになります。
which-game = どのゲームのことですか？
which-tournament = { $hall } の大会
which-private = あなたにだけ表示
board-at-table = あなたのゲームはこのテーブルです：{ $table }
done-move = { $cell } に置きました。 { $link }
done-reply = コンピューターは { $cell } に置きました。
done-won = あなたの勝ちです！🎉
done-drawn = 引き分けです！
done-lost = 今回は負けでした。次はがんばろう！
done-undo = 1手もどしました。 { $link }
done-resign = こうさんしました。次はがんばろう！
done-call-off = 勝ち負けなしで中止にしました。
done-forfeit = ふたりが1手ずつ置く前にこうさんしたので、大会からぬけました。
done-leave-match = マッチからぬけたので、相手の勝ちです。
done-offer-draw = 引き分けを申しこみました。 { $link }
done-accept-draw = 引き分けにしました。 { $link }
games = **あなたのゲーム**
games-none = ここには、あなたのゲームもおさそいもありません。遊んでみますか？
games-your-turn = **あなたの番**
games-challenged = **おさそいが来ています**
games-their-turn = 相手の番
games-challenging = 返事待ち

## The coach

hint = { $cell } に おいてみよう。{ $reason }
hint-lost = ピンチ！コンピューターが まちがえなければ、まけてしまいそう。でも、だれにでも あることだよ！
hint-mistake = { $ply }手めで { $cell } に おいたのが、まちがいだったよ。
hint-undo = 「もどす」で 前に もどっても いいし、このまま つづけても いいよ。
hint-again = もう1回 ヒントを つかうと、こたえを おしえるよ。
idea-wins = 今すぐ かてるよ！どこか わかるかな？
idea-blocks = 気をつけて！コンピューターは あと1手で かてるよ。どこか わかるかな？
idea-only-move = おける マスは あと1つだけ。見つけられるかな？
idea-two-threats = かてる マスが いちどに 2つ できる 手が あるよ。見つけられるかな？
idea-leads-to-win = コンピューターが どこに おいても、あなたが かてるよ！まず どこに おけば いいかな？
idea-takes-board = 小さいボードを 1つ とれるよ。どこか わかるかな？
idea-saves-board = コンピューターに 小さいボードを とられそう。とめられるかな？
idea-stops-fork = コンピューターは、かてる マスを 2つ 作ろうと しているよ。どうすれば とめられるかな？
idea-threatens = あと1手で かてる 形を 作れるかな？
idea-avoids-line = 気をつけて！3つ ならべたら まけだよ。ならんでしまう マスは どこかな？
idea-most-lines = あいている マスの 中で、そろえられる れつが いちばん 多いのは どこかな？
idea-spoils-line = コンピューターが ならべはじめたよ。じゃま できるかな？
idea-sends-well = おく マスで、コンピューターの 行く 小さいボードが きまるよ。コンピューターが まだ 3つ ならべられない ボードを さがそう。
idea-only-safe = だいじょうぶな マスは 1つだけ。コンピューターが つぎに どうするか、1マスずつ 考えてみよう。
idea-safe = 今は いい しょうぶだよ。マスを えらんで、コンピューターが つぎに どうするか 考えてみよう。
idea-holds-out = いちばん 長く ねばれる 手を さがそう。
idea-promising = おく 前に、コンピューターが つぎに 行く ボードを 見てみよう。
reason-wins = これで かちだよ！
reason-blocks = { $them } が そろうのを とめられるよ。
reason-only-move = おける マスは ここだけだよ。
reason-two-threats = かてる マスが 2つ できるよ。{ $them } は 1つしか とめられないね。
reason-leads-to-win = ここから かちに いけるよ。{ $them } には とめられないんだ。
reason-takes-board = その 小さいボードを とれるよ。
reason-saves-board = その 小さいボードで { $them } を とめられるよ。
reason-stops-fork = { $them } に、かてる マスを 2つ 作らせない 手だよ。
reason-threatens = あと1手で かてる 形に なるよ。
reason-avoids-line = ここなら、自分の マークが 3つ ならばないよ。
reason-most-lines = あいている マスの 中で、そろえられる れつが いちばん 多いよ。
reason-spoils-line = { $them } が ならべはじめた れつを じゃま できるよ。
reason-sends-well = { $them } は、つぎに 行く ボードで まだ 3つ ならべられないよ。
reason-only-safe = だいじょうぶなのは ここだけ。ほかに おくと、{ $them } に まけてしまうかも。
reason-safe = ここなら だいじょうぶ。まだ 引き分けに できるよ。
reason-holds-out = ここが いちばん 長く ねばれるよ。
reason-promising = ここが いちばん よさそうだよ。

review-side = あなたは { $you } だよ。
review-start = まだ 何も おいていない ボードだよ。
review-step = { $ply }手め（ぜんぶで { $plies }手）：{ $cell } に { $mark }
point-missed-win = { $cell } に おいたけど、{ $better } なら すぐに かてたよ！
point-missed-block = { $them } が { $dangers } で かちそうだったのに、とめなかったね。
point-made-line = { $cell } で 3つ ならんでしまったね。ならべたら まけなんだ。
point-missed-fork = かてる マスを 2つ 作る チャンスが あったよ。
point-gave-away = { $cell } に おいたのは まちがいだったよ。
point-lost-sooner = もう { $them } が かちそうだったけど、{ $cell } に おいたので、{ $them } は もっと らくに なったね。
point-doubtful = { $cell } は まちがいだったと 思うよ。
point-gave-choice = { $cell } は まちがいだったと 思うよ。{ $them } が すきな ボードを えらべるように なったからね。
point-forked = まけた わけ：{ $them } の かてる マスが、{ $dangers } の 2つに なったよ。とめられるのは 1つだけだったね。
point-beaten = まけた わけ：{ $them } が { $dangers } で かてる 形に なって、もう とめられなかったよ。
point-cornered = まけた わけ：のこりの どの マスに おいても、3つ ならんでしまったんだ。
would-win = { $better } の ほうが よかったよ。そこから かちに いけて、{ $them } には とめられないんだ。
would-draw = { $better } の ほうが よかったよ。そこなら、まだ 引き分けに できるんだ。
would-lose = { $better } の ほうが よかったよ。それでも { $them } が かつかもしれないけどね。
would-maybe = { $better } の ほうが よかったと 思うよ。
review-praise = いちばん よかったのは、{ $ply }手めに おいた { $cell } だよ。{ $reason }
review-faultless = まちがいは 1つも なかったよ。すごい！
review-no-fault-found = 大きな まちがいは 見つからなかったよ。
review-lost-from-start = できることは ぜんぶ やったね！先に おいたのは { $them }。この ゲームは、先に おく 人が まちがえなければ、かならず かてるんだ。
review-stopped-early = この ゲームは とちゅうで おわったね。見せたい まちがいは ないよ。
review-key-moves = だいじな手：{ $plies }
review-proven = ぜんぶの 手を しらべて しょうめい したから、ぜったいだよ。
review-estimate = これは よそうだよ。たぶん こうだと 思うんだ。
review-empty = この ゲームでは、だれも おかなかったよ。
chart-chances = かてる チャンス（だいたい）
chart-chances-line = 上に いくほど かちやすい

punishment-wins = すると、{ $them } が { $reply } に おいて かつよ。
punishment-forks = すると、{ $them } が { $reply } に おいて、かてる マスを 2つ 作るよ。
punishment-traps = すると、{ $them } が { $reply } に おくよ。{ $other } が どこに おいても、つぎに { $them } が かてるんだ。
punishment-outlasts = すると、{ $them } が { $reply } に おくよ。じゃまな { $other } が きえるから、つぎに { $them } が かてるんだ。
punishment-corners = すると、{ $them } が { $reply } に おくよ。{ $other } は、のこりの どの マスに おいても 3つ ならんでしまうんだ。
punishment-takes-board = すると、{ $them } が { $reply } に おいて、小さいボードを とるよ。
punishment-blocks-and-threatens = すると、{ $them } が { $reply } で とめて、あと1手で かてる 形に するよ。
punishment-blocks = すると、{ $them } が { $reply } で とめるよ。
punishment-threatens = すると、{ $them } が { $reply } に おいて、あと1手で かてる 形に するよ。
punishment-saves-board = すると、{ $them } が { $reply } に おいて、その 小さいボードで { $other } を とめるよ。
punishment-threatens-board = すると、{ $them } が { $reply } に おいて、その 小さいボードを あと1手で とれる 形に するよ。
punishment-sends = すると、{ $them } が { $reply } に おくから、{ $other } は ボード{ $board }に 行くよ。
punishment-frees = すると、{ $them } が { $reply } に おくから、{ $other } は すきな ボードを えらべるよ。
punishment-plays = すると、{ $them } が { $reply } に おくよ。
punishment-makes-line = すると、{ $them } は { $reply } に おくしか ないよ。3つ ならんでしまうから、{ $other } の かちだね。
outlook-fork = あなたは とめるしか ないね。その つぎに、{ $them } は かてる マスを 2つ 作るよ。
outlook-loss = そのあとは、あなたが どこに おいても、{ $them } は あと{ $moves }手で かてるよ。
outlook-own-line = そのあと { $them } は、あなたが 3つ ならべるしか なくなるまで つづけられるよ。
outlook-late-loss = そのあとは、あなたが どこに おいても、{ $them } が かてるよ。
outlook-no-win = これだと、{ $them } が まちがえなければ、あなたは かてないよ。
outlook-slower-win = あなたは まだ かてるけど、とおまわりに なるよ。
outlook-lost-board = そのあと すぐ、{ $them } に 小さいボードを とられそうだよ。
outlook-free-choice = もうすぐ、{ $them } に すきな ボードを えらばせる ことに なりそうだよ。
outlook-harder = そうなると、あなたは かちにくく なると 思うよ。
show-start = この 手の あと、どんな ことが おこりそうか 見てみよう。
show-step = こうなるかも：{ $step }手め（ぜんぶで { $steps }手）

rung = はしご：{ $number }だんめ（ぜんぶで { $count }だん）
rung-up = { $number }だんめに のぼったよ！（ぜんぶで { $count }だん）
rung-next = つぎの ゲームは { $number }だんめだよ（ぜんぶで { $count }だん）。
rung-draws = おたすけなしで 3回 つづけて 引き分けに しても、はしごを のぼれるよ。

lessons = レッスン
lessons-about = レッスンごとに、コツを 1つ おぼえよう。{ $count }回 つづけて せいかいすると、星が もらえるよ！
lessons-done = 星が ぜんぶ そろったね！こんどは コンピューターと しょうぶして、はしごを どこまで のぼれるか ためそう。
lesson = レッスン{ $number }：{ $name }
lesson-win = そろえて かとう
lesson-block = あいてを とめよう
lesson-win-first = とめるより 先に かとう
lesson-fork = ダブルリーチを 作ろう
lesson-stop-fork = ダブルリーチを とめよう
lesson-first-move = さいしょの 1手
lesson-small-board = アルティメットの 小さいボード
lesson-sending = アルティメットの 行き先えらび
lesson-closed-board = アルティメットの おわった ボード
lesson-big-line = アルティメットの 大きな れつ
lesson-whole-rule = 3つ ならべると 小さいボードが とれて、とった ボードが 3つ ならぶと かちだよ。あいては つぎに、あなたが おいた マスと 同じ ばしょの ボードに 行くよ。そこが もう とられていたり、いっぱいだったり したら、あいては すきな ボードを えらべるんだ。
your-move = あなたは { $you }。あなたの 番だよ。
goal-win = 3つ ならべて かとう！
goal-block = { $them } が あと1つで そろいそう。とめよう！
goal-win-first = どちらも 2つ ならんでいるね。とめるのと かつのと、どっちが いいかな？
goal-fork = かてる マスが いちどに 2つ できるのが「ダブルリーチ」。作ってみよう！
goal-stop-fork = { $them } は ダブルリーチ（かてる マスが 2つ）を ねらっているよ。とめよう！先に 2つ ならべて、{ $them } に とめさせるのも いい手だよ。
goal-first-move = { $them } が 先に おいたよ。だいじょうぶな マスを さがそう。まんなかが あいていたら まんなか、うまっていたら かどだよ。
goal-small-board = 今 来ている 小さいボードを とろう！
goal-sending = 左上の マスに おくと、{ $them } は 左上の ボードに 行くよ。ほかの マスも 同じ。{ $them } が まだ 3つ ならべられない ボードに 行かせよう。
goal-closed-board = もう とられた ボードや いっぱいの ボードに 行かせると、{ $them } は すきな ボードを えらべるよ。ほかの ボードに 行かせよう！
goal-big-line = すきな ボードを えらべるよ。小さいボードが 3つ ならぶように、あと1つを とろう！
lesson-right = せいかい！
lesson-wrong = おしい！{ $cell } に おいたね。{ $punishment }{ $right } なら せいかいだったよ。
lesson-run = つづけて せいかい：{ $run }/{ $count }
lesson-star = { $count }回 つづけて せいかい！星を もらったよ！
punishment-ends = それだと、ゲームが おわってしまうよ。

practice = れんしゅう
practice-run = ヒントなしで あと{ $count }もん とくと、{ $moves }手で かつ パズルに すすめるよ。
practice-hardest = いちばん むずかしい パズルまで 来たよ！

puzzle = 今日のパズル { $day }
puzzle-goal = { $moves ->
    [1] この 1手で かとう！
   *[other] { $them } が どこに おいても、{ $moves }手で かとう。
}
puzzle-goal-misere = { $moves ->
    [1] { $them } が どこに おいても 3つ ならぶように しよう！
   *[other] { $moves }手で、{ $them } が どこに おいても 3つ ならぶように しよう。
}
puzzle-right = いい手だね！{ $them } は { $reply } に おいたよ。
puzzle-slower = よく 見つけたね！{ $cell } でも かてるよ。でも、もっと 早く かてる 手が あるから、1手 もどしたよ。まちがいには ならないよ。
puzzle-wrong = { $cell } では かてないよ。{ $punishment }
puzzle-tries = 1手 もどしたよ。あと { $count }回 ためせるよ。
puzzle-tries-left = あと { $count }回 ためせるよ。
puzzle-solved = とけたね！おみごと！
puzzle-streak = パズルを つづけて { $days }日めだよ。
puzzle-failed = ざんねん、今のが さいごの 1回だったよ。こたえは これ：{ $solution }
puzzle-next = つぎの パズルは { $when }に 出るよ。
puzzle-ready = 新しい パズルが もう 出ているよ！

## The coach, in Discord alone

exercise-stopped = この もんだいは おしまい。ほかのも やってみる？
practice-about = 「**れんしゅう**」では、いつものゲーム（{ $variant }）の パズルを すきなだけ とけるよ。
next-level = もう つぎのレベルに すすめるよ！
share-solved = 🧩 { $player } さんが { $day } のパズルを{ $number }回め（{ $tries }回まで）でときました！パズルをつづけて{ $days }日めです。
share-failed = 🧩 { $player } さんは { $day } のパズルに{ $tries }回ちょうせんしたけれど、とけませんでした。あなたはとけるかな？
puzzle-posted = 🧩 **今日のパズル { $day }** · { $variant }：{ $moves }手でかとう。あなたのボードは、ほかの人には見えません。
puzzle-sharers = きのうのパズルをシェアした人：{ $names }

## Refusals

refused-no-such-cell = その マスは ないよ。1から { $cells }までの 数字を えらんでね。
refused-no-such-cell-ultimate = その マスは ないよ。53のように、ボード、マスの じゅんに 数字を 2つ 入れてね。
refused-taken = その マスは うまっているよ。あいている マスを えらんでね。
refused-wrong-board = 今は その ボードには おけないよ。この 中から えらんでね：{ $boards }
refused-only-against-computer = 「ヒント」と「もどす」は、コンピューターと あそぶ ときだけ つかえるよ。
refused-nothing-to-undo = まだ おいていないから、もどせないよ。
refused-no-help-in-exercise = レッスンと パズルでは「もどす」は つかえないよ。「ヒント」は「れんしゅう」だけで つかえるんだ。まずは おいてみよう！
refused-already-answered = この もんだいには もう こたえたよ。「つぎへ」を おしてね。
refused-nothing-to-share = 先にパズルを終わらせてね。そのあとでシェアできます。
refused-nothing-to-retry = そこではもう負けが決まっていたので、やりなおせる手がありません。「もう1回」をおして、新しく始めよう！
refused-draw-needs-two-people = 引き分けを申しこめるのは、人どうしの対戦だけです。このまま続けるか、「**こうさん**」をおしてやめてね。
refused-draw-too-early = 引き分けは、ふたりが1手ずつ置いてから申しこめます。
refused-own-draw-offer = これはあなたが申しこんだ引き分けです。受けられるのは相手だけです。
refused-draw-offered-lately = 引き分けを申しこめるのは、自分が{ $moves }手置くごとに1回だけです。今はこのまま続けよう！
refused-draw-offer-lapsed = ゲームが進んだので、その引き分けの申しこみはもう受けられません。
refused-not-your-turn = まだあなたの番ではありません。相手が置くまで待ってね。
refused-not-your-game = これはほかの人のゲームです。自分のゲームを始めよう！
refused-not-your-challenge = これはほかの人へのおさそいです。自分からさそってみよう！
refused-own-challenge = これはあなたが出したおさそいです。だれかが受けるのを待つか、「ことわる」をおして取り消してね。
refused-already-accepted = このおさそいは、もう相手が決まりました。新しくさそってみよう！
refused-challenge-over = このおさそいは終わりました。新しくさそってみよう！
refused-not-started = ゲームはまだ始まっていません。おさそいを受けると始まります。
refused-not-accepted = ゲームはまだありませんが、おさそいが来ています！ここで「**受ける**」をおしてね：{ $link }
refused-outdated = おす前にボードが変わっていたので、何も置いていません。今のボードを見てね。
refused-game-over = このゲームは終わりました。「もう1回」をおすか、新しく始めよう！
refused-not-over = そのゲームはまだ終わっていません。先に最後まで遊んでね！
refused-opponent-gone = その人はもうここにいません。ほかの相手をさがそう！
refused-tournament-over = この大会は、もう終わったか、最後のゲームをしているところです。ふつうのゲームなら遊べます！
refused-tournament-started = この大会はもう始まっています。
refused-tournament-full = この大会は満員です（{ $limit }人まで）。
refused-too-few-players = 参加者が2人以上必要です。大会を作っただけでは参加したことにならないので、自分も遊ぶなら「**参加する**」をおしてね。
refused-already-in = もう参加しています。次のボードの用意ができたら、メンションでお知らせします。
refused-not-in = この大会には参加していません。
refused-withdrawn-too-often = もう2回もどってきたので、これ以上は参加しなおせません。今までのポイントは残ります。
refused-erased-lately = データを消したあと1日は、大会に参加できません。{ $when }にまた参加できます。
refused-in-other-tournament = 今は { $hall } の大会に参加しています。先にそちらからぬけてね。
refused-channel-has-tournament = このチャンネルには、もう大会があります： { $link }
    その大会を中止するか、ほかのチャンネルを使ってね。
refused-not-organiser = 「イベントの管理」か「サーバー管理」の権限が必要です。権限のある人にたのんでね。
refused-cannot-host = 大会をひらくには、わたしに「**チャンネルを見る**」と「**メッセージを送信**」（スレッドなら「**スレッドでメッセージを送信**」）の権限が必要です。管理者にたのんでね。
refused-no-match-here = マッチができるのは、わたしがいるサーバーでの、人どうしの対戦だけです。`games` をつけなければ、1ゲームだけ遊べます。
refused-bad-start = `starts` には、待ち時間（例：`20m`、`1h 30m`）か時刻（例：`20:00`、`friday 8pm`、`2027-01-15 20:00 Europe/Berlin`）を入れてね。5秒後から31日後までえらべます。
refused-no-zone = タイムゾーンが必要です。`fri 20:00 Europe/Berlin` のように最後につけるか、管理者に `/ttt-admin settings` でサーバーの `timezone` をえらんでもらってね。
refused-bad-length = `length` には、5秒から3時間までの時間を入れてね（例：`30m`、`1h 15m`）。
refused-bad-clock = `clock` には、2秒から10分までの時間を入れてね（例：`30s`、`2m`）。
refused-bad-role = そのロールは優勝者にわたせません。{ $why }
refused-bad-zone = そのタイムゾーンはわかりません。近くの大きな都市をアルファベットで入れて一覧からえらぶか、`Europe/Berlin` のような名前を入れてね。
refused-bad-results = { $channel } には投稿できません。そこでわたしに「**チャンネルを見る**」と「**メッセージを送信**」の権限をつけるか、ほかのチャンネルをえらんでね。
refused-notify-everyone = 全員への通知はしません。よんでほしい人が自分でつけられるロールを作って、それをえらんでね。
refused-cannot-mention = { $role } にメンションできません。ロールの設定で「**このロールに対して@mentionを許可する**」をオンにするか、すべてのロールにメンションする権限をわたしにつけてね。
refused-vetoed = 今ここでは遊べません。
refused-no-answer = ごめんなさい、Discordから返事がありませんでした。少し待ってから、もう一度ためしてね。
refused-busy = このチャンネルには、もうあなたのゲームかおさそいがあります： { $link }
    先に終わらせるか、そこで「**こうさん**」か「**ことわる**」をおしてやめてね。
refused-too-many-slow = このチャンネルには、もうあなたのゆっくり対戦が3つあります。先に1つ終わらせてね： { $link }
refused-channel-full = このチャンネルはいっぱいです（同時に{ $limit }ゲームまで）。どれかが終わるのを待つか、ほかのチャンネルでためしてね。
refused-too-fast = たくさんさそいましたね！次にさそえるのは { $when } です。
refused-unwanted = { $player } さんへのおさそいは、2回続けてゲームになりませんでした。次にさそえるのは { $when } です。
refused-left-too-often = 2回続けて、受けたゲームをすぐにやめています。だれでも参加できるおさそいを次に受けられるのは { $when } です。
refused-challenges-off = { $player } さんはおさそいをオフにしています。ほかの相手をさがしてみてね。
refused-unknown-game = そのゲームはもう見つかりません。新しく始めよう！
refused-store-failed = ごめんなさい、データの保存か読みこみができませんでした。少し待ってから、もう一度ためしてね。このせいで時間切れ負けにはなりません。
refused-bug = ごめんなさい、こちらで問題が起きました。もう一度ためしてね。
refused-yourself = 自分はさそえません。1つの画面でだれかと遊ぶなら、`/ttt together` を使ってね。
refused-other-bot = ほかのボットとは遊べません。人をさそうか、わたしと遊ぼう！
refused-cannot-play-here = { $player } さんはこのチャンネルでは遊べません。ほかのチャンネルか、ほかの相手をためしてね。
refused-cannot-play-now = { $player } さんは、今このサーバーでは遊べません。ほかの相手をさそってね。
refused-banned = このサーバーでは、モデレーターがあなたとほかの人との対戦を禁止しています。コンピューターとなら遊べます。
refused-no-audience = ここでおさそいを出しても、ほかの人には見えません。コンピューターと対戦しますか？
refused-no-game = このチャンネルにあなたのゲームはありません。遊んでみますか？
refused-repost-too-soon = さっき使ったばかりです。次に使えるのは { $when } です。
refused-too-much = ちょっと急ぎすぎかも！ひと休みして、{ $when }にもう一度ためしてね。
refused-being-erased = あなたのデータをまだ消しているところです。このおさそいは、それが終わってから受けられます。自分からさそうことは、今すぐできます。
refused-unreadable = そのボタンやコマンドはもう使えません。ボードが見つからないときは、`/ttt board` で出しなおせます。
refused-wrong-channel = このチャンネルでは遊べません。遊べるのはこちら：{ $channels }
refused-wrong-role = このサーバーで遊ぶには、次のロールのどれかが必要です：{ $roles }
refused-nothing-allowed = 遊べるチャンネルやロールが削除されたので、ここではゲームを始められません。管理者は `/ttt-admin settings` でえらびなおせます。
refused-would-be-private = ここでは新しいボードがあなたにしか見えないので、みんなに見える今のボードでゲームを続けます。
refused-not-shown = Discordの制限で、ここには表示できませんでした。置いた手はそのまま残っています。アーカイブされたスレッドなら、メッセージを送ってから `/ttt board` をためしてね。
refused-not-admin = 「サーバー管理」の権限が必要です。サーバーの管理者にたのんでね。
refused-not-moderator = 「サーバー管理」か「メンバーをタイムアウト」の権限が必要です。サーバーの管理者にたのんでね。
refused-only-in-server = これは、わたしがいるサーバーでだけ使えます。
refused-private-records = サーバーの外では、自分のゲームだけ見られます。
refused-bad-emoji = それはマークにできません。ふつうの絵文字か、このサーバーの絵文字を1つえらんでね。数字など、ボードで使うものはえらべません。
refused-same-marks = 2つのマークは、ちがう絵文字にしてね。ボードで相手側に使っている絵文字もえらべません。

## Records

tally = かち{ $wins }・引き分け{ $draws }・まけ{ $losses }
record-people = 人との たいせん：{ $tally }
record-rival = { $name }さんとの たいせん：{ $tally }
record-streaks = つづけて かった 数：今は { $now }回、さいこうは { $best }回
record-computer = コンピューター（{ $level }）との たいせん：{ $tally }
record-computer-helped = コンピューター（{ $level }）との たいせん、おたすけあり：{ $tally }
progress-stars = 星：{ $stars }/{ $count }
progress-rung = { $variant }の はしご：{ $number }だんめ（ぜんぶで { $count }だん）
progress-streak = パズルをつづけた日数：{ $days }日
past-won = かち
past-won-by-resignation = かち（あいてが こうさん）
past-won-on-time = かち（あいてが 時間切れ）
past-lost = まけ
past-resigned = まけ（こうさん）
past-lost-on-time = まけ（時間切れ）
past-draw = 引き分け
past-called-off = 中止
past-helped = おたすけあり

no-games = { $player } さんの記録はまだありません。
profile = { $player } さんの**プロフィール**
profile-rating = { $variant }のレート：{ $standing }
tournaments-won = 🏆 大会での優勝：{ $count }回
chart-ratings = レートのうつりかわり
head-to-head = { $rival } さんとの対戦：{ $tally }
standing = **{ $rating }**（{ $games }戦）
standing-provisional = 仮の { standing }
history = { $player } さんの**対戦記録** · { $page }ページ
leaderboard = 🏆 **ランキング：{ $variant }** · { $page }ページ
leaderboard-empty = まだだれもいません。一番乗りしよう！
provisional = { $rivals }人のちがう相手とレート戦をして、そのうち1回が{ $days }日以内なら、順位がつきます。
own-place = { $player } さんは **{ $place }位**、{ $standing } です。
own-place-provisional = { $player } さんのレートは { $standing } です。
own-place-unlisted = このランキングにはのっていません。自分でのらない設定にした場合は、`/ttt preferences` で変えられます。
own-place-none = だれかと遊んで、ランキングに参加しよう！

preferences = **あなたの設定**
preference-challenges = ほかの人からおさそいを受ける
preference-challenges-off = だれからもおさそいを受けない
preference-listed = ランキングにのる
preference-listed-off = ランキングにのらない
preference-reminders = 時間切れが近づいたらお知らせ
preference-reminders-off = 時間切れが近づいてもお知らせなし
preference-sounds = ゲームの終わりにメロディー
preference-sounds-off = ゲームの終わりのメロディーを希望しない
preference-words = ボードを読み上げ用の文章で表示
preference-words-off = ボードを絵文字で表示
preferences-how = 番号のならびは、`/ttt preferences` の `layout` オプションで変えられます。
confirm-forget =
    対戦中のゲームはこうさんになり、大会からもぬけます。わたしがつけたロールは外れ、すべてのサーバーであなたの名前、結果、レート、星、連続記録、設定が消えます。元にはもどせません。

    残るもの：投稿ずみのメッセージ、書き出しずみのファイル、送信ずみの結果、サーバーがあなたをランキングから外したり対戦禁止にしたりした記録。対戦相手の結果は、「元プレイヤー」との対戦として残ります。

    これから24時間は、ゲームにレートがつかず、大会にも参加できません。
forget-under-way = あなたのデータを消しているところです。少し時間がかかりますが、再起動しても自動で最後まで続きます。これから遊ぶ分は残ります。
forgotten = あなたのデータを消しました。またいつでも遊びに来てね。

## For a server's admins

admin-settings = **このサーバーの設定**
admin-pick = 変えたい設定をえらんでください
admin-pick-mark = { $mark } の絵文字をえらんでください
all-channels = すべてのチャンネル
all-roles = 全員
all-deleted = なし（えらんだものはすべて削除されました）
usual-time = { $time }（標準）
usual-language = サーバーと同じ
no-zone = なし
topic-channels = チャンネル
topic-roles = ロール
topic-variant = ゲームの種類
topic-private = 標準で本人だけに表示
topic-controls = 操作方法
topic-layout = 番号のならび
topic-challenge-time = おさそいの待ち時間
topic-move-time = 1手の時間
topic-games = チャンネルごとのゲーム数
topic-language = 言語
topic-marks = マーク
topic-sounds = サウンド
topic-results = 結果チャンネル
topic-game-lines = ゲームの結果
topic-champion = チャンピオンのロール
topic-timezone = タイムゾーン
topic-notify = お知らせするロール
about-results = 終わったゲーム・マッチ・大会の結果、毎月のトップ3、今日のパズルをこのチャンネルに投稿します。何もえらばなければオフになります。
about-game-lines = ゲームやマッチごとの結果を、結果チャンネルに投稿するかどうかです。大会、毎月の結果、今日のパズルはいつも投稿します。
about-champion = 毎月のチャンピオンに引きつがれるロールです。権限のないロールにしてください。何もえらばなければオフになります。
about-timezone = 新しい大会の時刻はこのタイムゾーンで決まり、毎週の大会も同じ時刻にひらきます。ほかのタイムゾーンは、`/ttt-admin settings` の `timezone` オプションで設定できます。
about-notify = 大会が始まる10分前と、だれかが相手をさがしているとき（15分に1回まで）に、このロールにメンションします。何もえらばなければオフになります。
about-channels = これらのチャンネルとそのスレッドでゲームを始められます。何もえらばなければ、どこでも遊べます。
about-roles = どれかのロールを持つメンバーが遊べます。何もえらばなければ、全員が遊べます。
about-variant = プレイヤーがえらばなかったときの、ゲームの種類です。
about-private = コンピューターとの対戦、プロフィール、ランキングを、コマンドを使った本人だけに表示するかどうかです。`/ttt solo` では `private` でそのつどえらべます。
about-controls = プレイヤーがえらばなかったときの操作方法です。リアクションはクラシックとさかさまルールで使えます。
about-layout = プレイヤーがえらばなかったときの、3×3ボードの番号のならびです。
about-challenge-time = リアルタイム対戦の新しいおさそいで、返事を待つ時間です。ゆっくり対戦では1日待ちます。
about-move-time = 新しいリアルタイム対戦で、1手に使える時間です。
about-games = 1つのチャンネルで同時にできる、リアルタイム対戦とおさそいの数です。
about-language = みんなに見えるメッセージの言語です。本人だけに見える返事は、その人の言語になります。
about-marks = ほかの絵文字は、`/ttt-admin settings` の `x` と `o` オプションで設定できます。アルティメットでは、このサーバーだけの絵文字は表示できません。
about-sounds = プレイヤーのどちらかがサウンドをオンにしているとき、ゲームの終わりに短いメロディーをつけるかどうかです。
admin-ended = { $count ->
    [0] このサーバーに、{ $player } さんが対戦中のゲームはありません。
   *[other] { $player } さんのゲームを{ $count }件、勝ち負けなしで中止しました。
}
admin-unlisted = { $player } さんをこのサーバーのランキングから外しました。同じコマンドで元にもどせます。
admin-posted = みんなが見つけられるように、メインメニューをピン留めしてね。ボタンはずっと使えます。
admin-listed = { $player } さんをこのサーバーのランキングにもどしました。本人がのらない設定にしている場合は表示されません。
admin-banned = { $player } さんを、このサーバーでほかの人と対戦できないようにして、ランキングと大会からも外しました。
admin-ban-lifted = { $player } さんは、このサーバーでまたほかの人と対戦できます。
admin-exported = このサーバーの結果です（新しい順、{ $count }ゲーム）。
admin-exported-newest = 結果が多すぎて添付しきれないため、新しいものから{ $count }ゲーム分をファイルにしました。
admin-export-needs-files = このチャンネルで、わたしに「**ファイルを添付**」の権限が必要です。
admin-check-fine = ✅ このチャンネルで必要な権限は、すべてそろっています。
admin-check-language = このサーバーには言語の設定がないため、みんなに見えるメッセージは英語になります（ボードのプレイヤーが全員同じ言語なら、その言語です）。言語は `/ttt-admin settings` でえらべます。
admin-check-month-post = 先月のトップ3を結果チャンネルに投稿できませんでした。わたしがそのチャンネルを見られるか、投稿できるかをたしかめてください。今月末まで、1時間ごとにやりなおします。
admin-check-month-role = 先月のチャンピオンにロールをわたせませんでした。権限のないバッジがわりのロールにして、わたしのロールより下に置いてください。今月末まで、1時間ごとにやりなおします。
admin-check-missing = このチャンネルでは次の権限が足りません。チャンネルの設定で、わたしのロールに追加してください：
permission-view = **チャンネルを見る**：リアクションを見たり、あとでボードを更新したりするため
permission-send = **メッセージを送信**：お知らせとゆっくり対戦のため
permission-threads = **スレッドでメッセージを送信**：スレッドでのお知らせとゆっくり対戦のため
permission-tables = **公開スレッドの作成**：大会でペアごとのテーブルを用意するため
permission-roles = **ロールの管理**：チャンピオンのロールや賞品をわたすため（サーバー設定で許可し、わたしのロールをそれらより上にしてください）
permission-reactions = **リアクションの追加**：リアクションで遊ぶボードに数字をつけるため
permission-history = **メッセージ履歴を読む**：Discordでリアクションをつけるのに必要なため
permission-files = **ファイルを添付**：レートのグラフ、メロディー、結果の書き出しのため
permission-connect = **接続**：ボイスチャンネルのチャットに投稿するため
permission-private-thread = このプライベートスレッドへの参加：ここでわたしをメンションして追加してください
confirm-role = このサーバーには、わたしに見えないチャンネルがあるかもしれません。そのため、{ $role } でそこに入れるようになるかどうかは、たしかめられません。このロールは、優勝した人ならだれにでもつきます。どのチャンネルでも権限がついていないとわかっているときだけ、使ってください。
confirm-reset = このサーバーの結果、レート、終わったゲームをすべて消し、大会を中止します。設定と、大会以外の対戦中のゲームは残ります。元にはもどせません。
admin-reset-done = このサーバーの記録を消しました。
admin-reset-under-way = 記録を消しているところです。再起動しても、自動で最後まで続きます。

## Command descriptions

command-ttt = マルバツゲームで遊ぶ
command-play = 友だちやみんなをゲームにさそう
command-solo = コンピューターと対戦する
command-together = となりにいる人と、1つのアカウントで遊ぶ
command-tournament = このチャンネルで大会（アリーナかトーナメント）をひらく
command-learn = 短いレッスンで、勝つコツをおぼえる
command-puzzle = 今日のパズルをとく
command-move = マスの番号を入力して置く
command-resign = ゲームをやめる、またはおさそいを取り消す
command-draw = 引き分けを申しこむ、または受ける
command-games = ここでの自分のゲームとおさそいの一覧を見る
command-board = ゲームをチャンネルのいちばん下に出しなおす
command-hint = コンピューターとの対戦でヒントをもらう
command-undo = コンピューターとの対戦で、自分の最後の手をもどす
command-profile = プレイヤーの結果とレートを見る
command-history = これまでのゲームを見て、ふりかえる
command-leaderboard = このサーバーのランキングを見る
command-preferences = 自分の設定を見る・変える
command-forget-me = ボットが持っているあなたのデータをすべて消す
command-help = メインメニューを出す。なんでもボタンでできます
command-ttt-admin = このサーバーのマルバツゲームを管理する
command-settings = このサーバーの設定を見る・変える
command-post = ピン留め用に、みんなが使えるメインメニューをここに出す
command-end = プレイヤーのゲームを中止する
command-check = このチャンネルでのボットの権限をたしかめる
command-unlist = プレイヤーをランキングから外す、またはもどす
command-ban = プレイヤーがここでほかの人と対戦するのを禁止する、または禁止をとく
command-export = このサーバーの結果を、表計算ソフト用のファイルに書き出す
command-reset = このサーバーの記録を消す
option-opponent = さそう相手。えらばなければ、遊んでくれる人をさがします
option-player = だれのゲームを見るか。えらばなければ自分です
option-whose-game = だれのゲームを中止するか
option-mark = 自分のマーク。えらばなければ、先手が X になります
option-first = どちらが先に置くか
option-first-unrated = どちらが先に置くか。えらぶと、レートなしのゲームになります
option-controls = ボタンで置くか、数字のリアクションで置くか
option-layout = マスの番号のならび。phone は上が 1 2 3、numpad は上が 7 8 9
option-variant = マルバツゲームの種類
option-pace = 1手の時間。live（リアルタイム）は数分、slow（ゆっくり）は1日
option-games = マッチにするときの、最大のゲーム数
option-format = アリーナは全員が最後まで対戦。トーナメントは勝った人が次に進みます
option-starts = いつ始めるか（例：20m、20:00、fri 20:00）。入れなければ10分後です
option-length = アリーナの長さ（例：45m）。入れなければ30分です
option-clock = 1手の時間（例：30s）。入れなければ1分です
option-weekly = 毎週ひらくかどうか
option-prize = 優勝者にわたすロール
option-period = レート、今月のポイント、先月のポイントのどれを見るか
option-results = 結果を投稿するチャンネル
option-champion = 毎月のチャンピオンにわたすロール
option-timezone = 大会のタイムゾーン。近くの大きな都市をアルファベットで入れてね
option-notify = だれかが相手をさがしているときと、大会の前にメンションするロール
option-whom-to-unlist = ランキングから外す、またはもどすプレイヤー
option-whom-to-ban = 対戦を禁止する、または禁止をとくプレイヤー
option-private = ゲームを自分だけに表示するかどうか
option-level = コンピューターの強さ
option-cell = マスの番号。アルティメットでボードをえらべるときは、53のようにボード、マスの順
option-challenges = ほかの人からおさそいを受けるかどうか
option-listed = ランキングにのるかどうか
option-reminders = 時間切れが近づいたらお知らせするかどうか
option-sounds = ゲームの終わりにメロディーをつけるかどうか
option-words = ボードを読み上げ（スクリーンリーダー）用の文章にするかどうか
option-x = X に使う絵文字
option-o = O に使う絵文字

## The terminal

terminal-welcome = マルバツゲームへ ようこそ！{ $variant }：{ $rules }
terminal-name = プレイヤー{ $number }さん、お名前は？
terminal-name-empty = 名前を 入れてね。
terminal-name-long = 名前が 長すぎるよ。{ $limit }文字までに してね。
terminal-name-taken = 1人めと 同じ 名前だよ。ちがう 名前に してね。
terminal-welcome-back = おかえりなさい、{ $name }さん！これまでの きろく：{ $tally }
terminal-mark = { $name }さん、X と O の どっちに する？
terminal-x-or-o = X か O を 入れてね。
terminal-starts = さいしょは { $name } の 番だよ。マークは { $mark }。
terminal-ready = じゅんびは いい？ (y/n)
terminal-again = もう1回 あそぶ？ (y/n)
terminal-yes-or-no = 「はい」なら y、「いいえ」なら n を 入れてね。
terminal-unreadable = うまく 読めなかったよ。みじかく こたえてね。
terminal-help-words = ヒントが ほしい ときは「ヒント」、1手 もどしたい ときは「もどす」と 入れてね。
terminal-help = おきたい マスの 数字を 入れてね。ボードを もう1回 見る ときは「ボード」、おわる ときは「やめる」と 入れてね。
terminal-help-ultimate = 53のように、ボード、マスの じゅんに 入れてね。おける ボードが 1つの ときは、マスの 数字だけで いいよ。
terminal-puzzle-turn = あなたの番：
terminal-turn = { $name }さん（{ $mark }）、マスをえらんでね：
terminal-plays = { $name } が { $cell } に おいたよ。
terminal-fading = ( ) の 中の マークは きえかけだよ。その 人が つぎに おくと きえるよ。
terminal-congratulations = おめでとう！{ $name }さんの かちだよ！
terminal-computer-wins = 今回は コンピューターの かち。つぎは きっと かてるよ！
terminal-draw = 引き分け！いい しょうぶだったね。
terminal-thanks = あそんでくれて ありがとう！
terminal-unrecorded = 今回は きろくを のこせないけど、このまま あそべるよ（{ $reason }）。
terminal-no-scores = きろくは まだ ないよ。あそんでみよう：tictactoe play
terminal-unknown-name = { $name }さんの きろくは まだ ないよ。みんなの きろくを 見るには：tictactoe scores
terminal-only-computer = まだ 人と たいせんしていない プレイヤー：{ $names }
terminal-last-games = さいきんの ゲーム：

words-yes = y yes yeah yep ok okay sure ready ｙ ｙｅｓ ｏｋ はい ハイ うん いいよ オーケー hai
words-no = n no nope ｎ ｎｏ いいえ イイエ ううん いや やめる iie
words-x = x ｘ × ✕ ばつ バツ ぺけ ペケ batsu
words-o = o 0 ｏ ０ ○ 〇 ◯ お まる マル 丸 maru
words-hint = hint ｈｉｎｔ ヒント ひんと
words-undo = undo ｕｎｄｏ もどす 戻す もどる 戻る まった 待った
words-board = board ｂｏａｒｄ ボード ぼーど
words-quit = quit q exit ｑｕｉｔ ｑ ｅｘｉｔ やめる おわり 終わり おわる 終わる 終了
words-help = help ? ｈｅｌｐ ？ ヘルプ へるぷ

## The full-screen game

screen-title = マルバツゲーム
screen-needs-terminal = 全画面のゲームにはターミナルが必要です。パイプやスクリーンリーダーではこちらを使ってください：tictactoe play
screen-too-small = ウィンドウが 小さすぎるよ。よこ{ $columns }、たて{ $rows }まで 広げてね。やめる ときは q を おしてね。
menu-two-players = ふたりで たいせん
menu-computer = コンピューターと たいせん
menu-puzzle = 今日のパズル
menu-scores = きろく
menu-players = プレイヤー
menu-welcome-back = おかえりなさい、{ $name }さん！
menu-welcome-back-both = おかえりなさい、{ $one }さん、{ $other }さん！
menu-discord = Discord の ボットを うごかすには、DISCORD_TOKEN に トークンを 入れて "tictactoe run" で スタートしてね。
menu-start = スタート
menu-player = プレイヤー{ $number }
menu-name = プレイヤー{ $number }の名前
menu-game = ゲームの しゅるい
menu-level = レベル
menu-mark = プレイヤー1のマーク
menu-numbers = 数字の ならび
who = だれが あそぶ？
who-pick = プレイヤー{ $number }さん、名前を 入れるか、リストから えらんでね。
who-keeps = そのまま Enter を おすと、「{ $name }」で あそべるよ。
player-rename = 名前を かえる
player-delete = けす
player-older-games = もっと 前の ゲーム
player-new-name = { $name }さんの 新しい 名前を 入れてね。
player-or-merge = 同じ 人の 名前が 2つ ある ときは、もう1つの 名前を えらんでね。1人に まとめられるよ。
confirm-rename = 名前を「{ $name }」から「{ $other }」に かえる？
confirm-merge = { $name }さんと { $other }さんは 同じ 人かな？まとめると、ふたりの ゲームの きろく、星、はしごの だんは、ぜんぶ { $other }さんの ものに なるよ。もとには もどせないよ。
confirm-merge-rivals = 気をつけて！この ふたりは たいせんした ことが あるよ。まとめると、その ゲームは かちにも まけにも 引き分けにも 数えないよ。
confirm-delete = { $name }さんを プレイヤーから けす？きろく、星、はしごの だんも きえるよ。ほかの 人の きろくは のこるよ。けしたら、もとには もどせないよ。
answer-no = いいえ、もどる
answer-rename = はい、名前を かえる
answer-merge = はい、1人に まとめる
answer-delete = はい、けす
scores-about = ここで 数えるのは、人どうしの たいせんだけだよ。ひとりひとりの きろくは「プレイヤー」で 見られるよ。
screen-no-scores = きろくは まだ ないよ。メニューから あそんでみよう！
screen-turn = { $name }さん（{ $mark }）の 番だよ。
screen-thinking = コンピューターが 考えているよ...
screen-typed = マス：{ $digits }_
screen-next-level = もう つぎのレベルに すすめるよ！n を おしてね。
screen-show-me = 見せてほしいときは m を おしてね。
keys-menu = 上下 えらぶ   Enter きめる   s 音   q やめる
keys-list = 上下 えらぶ   Enter きめる   Esc もどる   q やめる
keys-setup = 上下 えらぶ   左右 かえる   Enter きめる   Esc もどる   q やめる
keys-name = 名前を 入れる   上下 えらぶ   Enter きめる   Esc キャンセル
keys-back = 上下 スクロール   Esc もどる   q やめる
keys-play = やじるし+Enter/数字/クリックで おく   s 音   Esc メニュー   q やめる
keys-play-helped = やじるし+Enter/数字/クリック  h ヒント  u もどす  s 音  Esc メニュー  q やめる
keys-practice = やじるし+Enter/数字/クリックで おく   h ヒント   s 音   Esc メニュー   q やめる
keys-over = Enter もう1回   r ふりかえり   Esc メニュー   q やめる
keys-next = Enter つぎへ   Esc メニュー   q やめる
keys-review = 左右 1手  Enter だいじな手  t やりなおす  o あいてがわ  Esc もどる  q やめる
keys-show-me = Enter つぎへ   左右 1手   Esc もどる   q やめる
