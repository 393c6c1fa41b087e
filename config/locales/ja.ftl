# Japanese, model-translated from en.ftl, which has the notes for translators.

language = 日本語

## Small words

on = オン
off = オフ
seconds = { $count }秒
minutes = { $count }分
hours = { $count }時間
computer = コンピューター（{ $level }）
former-player = 元プレイヤー
whoever-accepts = 受けてくれた人
cell-on-board = { $number }（ボード{ $board }のマス{ $cell }）

level-easy = かんたん
level-medium = ふつう
level-hard = むずかしい
level-perfect = かんぺき
controls-buttons = ボタン
controls-reactions = リアクション
layout-phone = 電話（上が 1 2 3）
layout-numpad = テンキー（上が 7 8 9）

variant-classic = クラシック
variant-misere = さかさまルール
variant-vanishing = 消えるマルバツ
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = アルティメット
rules-classic = 3つならべたら勝ちです。
rules-misere = 3つならべたら負けです！
rules-vanishing = 3つならべたら勝ち。でも4つめを置くと、自分のいちばん古いマークが消えます。
rules-4x4 = 4つならべたら勝ちです。
rules-5x5 = 4つならべたら勝ちです。
rules-ultimate = 小さいボードを取って、3つならべたら勝ち。置いたマスと同じ番号のボードに、次は相手が置きます。

## Buttons

button-accept = 受ける
button-decline = ことわる
button-resign = こうさん
button-yes-resign = こうさんする
button-rematch = もう1回
button-review = ふりかえり
button-hint = ヒント
button-undo = もどす
button-board = ボード{ $board }
button-other-board = ほかのボード
button-solo = コンピューター戦
button-start = 最初
button-previous = 前へ
button-next = 次へ
button-end = 最後
button-key-move = カギの一手
button-forget = データを消す
button-reset = 全記録を消す

## Challenges

challenge = { $guest } さん、{ $host } さんからマルバツゲームのおさそいです！
challenge-open = { $host } さんがマルバツゲームの相手をさがしています。だれか遊びませんか？
challenge-rematch = { $guest } さん、{ $host } さんが「もう1回！」と言っています！
challenge-expires = おさそいのしめきり：{ $when }
challenges-met = ふたりとも同じゲームをえらんだので、スタートです！ { $link }
terms-first-random = 先手：ランダム
terms-first = 先手：{ $player }
terms-mark = { $player } のマークは { $mark }
terms-time = 1手の時間：{ $time }
terms-reactions = 数字のリアクションで置きます
terms-numpad = 番号はテンキーと同じで、上が 7 8 9
note-no-reactions-in-variant = リアクションはクラシックとさかさまルールでしか使えないので、ボタンで遊びます。
note-no-reactions-here = ここではリアクションが見えないので、ボタンで遊びます。
note-reactions-failed = ここではリアクションをつけられないので、ボタンで遊びます。「リアクションの追加」と「メッセージ履歴を読む」の権限が必要です。
note-no-slow-pace-here = ゆっくり対戦はわたしがいるサーバーでしかできないので、今回はリアルタイム対戦です。

## The board

players-together = { $player } さんがふたりで対戦中：{ $x } と { $o } をかわりばんこに置いてね。
score = スコア：{ $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] （引き分け{ $draws }回）
}
last-move = さっきの手：{ $cell } に { $mark }
boards-won = { $fill } { $mark } が取ったボード：{ $boards }
fading = { $cell } の { $face } は消えかけの { $mark } です。その人が次に置くと消えます。
play-on-board = ボード{ $board }に置いてね。
choose-board = どこでもOK：ボードをえらんでから、マスをえらんでね。
how-to-react = 置きたいマスの番号でリアクションしてね。
deadline = 時間切れ：{ $when }
turn = **あなたの番：** { $player } { $mark }
turn-computer = 考え中： { $player } { $mark }
board-moved = このゲームは新しいメッセージにうつりました： { $link }
posted-below = できました！すぐ下を見てね。

start = 🎲 { $starter } が { $mark } で先手、相手は { $other } です。楽しんでね！ { $link }
reminder = ⏰ { $player } さんの番です！時間切れは { $when } です。 { $link }
tune = 🎵 いい勝負でした！

## Endings

line = { $mark } が1列そろえました：{ $cells }
line-of-boards = { $mark } がボードを1列そろえました：{ $cells }
congratulations = 🎉 **おめでとう**！{ $player } さんの勝ちです！
computer-wins = 今回はコンピューターの勝ちです。「ふりかえり」をおして、どうすれば止められたか見てみよう！
draw = 🤝 **引き分けです！** ふたりとも、よくがんばりました。
resigned = { $player } さんがこうさんしました。
timed-out = { $player } さんが時間切れになりました。
called-off-declined = { $guest } さんは { $host } さんのおさそいをことわりました。また今度ね！
called-off-withdrawn = { $host } さんがおさそいを取り消しました。
called-off-expired = { $host } さんのおさそいは時間切れになりました。`/ttt play` でまたさそってね。
called-off-left = ふたりの1手めがそろう前にどちらかがやめたので、勝ち負けなしで中止です。
called-off-no-move = ふたりの1手めがそろう前に時間切れになったので、勝ち負けなしで中止です。
called-off-idle = まる1日だれも置かなかったので、勝ち負けなしで中止です。
called-off-replaced = 新しいゲームを始めるため、勝ち負けなしで中止です。
called-off-admin = 管理者が中止しました。勝ち負けはつきません。
called-off-unreachable = ここにゲームを表示できなかったので、勝ち負けなしで中止です。
ratings = レート：{ $host } · { $guest }
unrated-outside-server = レートなし：レートがつくのは、わたしがいるサーバーだけです。
unrated-starter-chosen = レートなし：先手をえらんだゲームです。
unrated-daily-limit = レートなし：このふたりのレート戦は、今日の分（{ $limit }回）が終わりました。
unrated-computer = レートなし：コンピューターとの対戦です。
unrated-helped = レートなし：コンピューターとの対戦で、「お助けあり」として記録されます。
unrated-together = レートも記録もなし：1つのアカウントで遊んだゲームです。

## Private answers

confirm-resign = こうさんしますか？このゲームは負けになります。
confirm-call-off = ゲームをやめますか？始まったばかりなので、勝ち負けなしで中止になります。
which-game = どのゲームのことですか？
done-move = { $cell } に置きました。 { $link }
done-undo = あなたの手をもどしました。 { $link }
done-resign = こうさんしました。次はうまくいきますように！
done-call-off = 勝ち負けなしで中止にしました。

## Hints

hint = { $cell } に置いてみよう。{ $reason }
reason-wins = これで勝てます！
reason-takes-board = その小さいボードを取れます。
reason-leads-to-win = このあともうまく置けば、勝てます。
reason-safe = 安全な手です。このあともうまく置けば、負けません。

## Review

review-start = 最初の手を置く前のボードです。
review-empty = このゲームでは1手も置かれていません。

## Refusals

refused-no-such-cell = そのマスはありません。1から{ $cells }までの数字をえらんでね。
refused-no-such-cell-ultimate = そのマスはありません。53のように、ボード、マスの順に2けたの数字を入れてね。
refused-taken = そのマスはうまっています。空いているマスをえらんでね。
refused-wrong-board = 今はそのボードに置けません。この中からえらんでね：{ $boards }
refused-only-against-computer = 「ヒント」と「もどす」は、コンピューターとの対戦でだけ使えます。
refused-nothing-to-undo = まだ置いていないので、もどせる手がありません。
refused-not-your-turn = まだあなたの番ではありません。相手が置くまで待ってね。
refused-not-your-game = これはほかの人のゲームです。`/ttt play` で自分のゲームを始めよう！
refused-not-your-challenge = これはほかの人へのおさそいです。`/ttt play` で自分からさそってみよう！
refused-own-challenge = これはあなたが出したおさそいです。だれかが受けるのを待つか、「ことわる」をおして取り消してね。
refused-already-accepted = このおさそいは、もう相手が決まりました。`/ttt play` で新しくさそってみよう！
refused-challenge-over = このおさそいは終わりました。`/ttt play` で新しくさそってみよう！
refused-not-started = ゲームはまだ始まっていません。おさそいを受けると始まります。
refused-outdated = おす前にボードが変わっていたので、何も置いていません。今のボードを見てね。
refused-game-over = このゲームは終わりました。「もう1回」をおすか、`/ttt play` で新しく始めよう！
refused-not-over = そのゲームはまだ終わっていません。先に最後まで遊んでね！
refused-opponent-gone = その人はもうここにいません。`/ttt play` でほかの相手をさがそう！
refused-busy = このチャンネルには、もうあなたのゲームかおさそいがあります： { $link }
    先に終わらせるか、`/ttt resign` でやめてね。
refused-too-many-slow = このチャンネルには、もうあなたのゆっくり対戦が3つあります。先に1つ終わらせてね： { $link }
refused-channel-full = このチャンネルはいっぱいです（同時に{ $limit }ゲームまで）。どれかが終わるのを待つか、ほかのチャンネルでためしてね。
refused-too-fast = たくさんさそいましたね！次にさそえるのは { $when } です。
refused-unwanted = { $player } さんは、おさそいを2回続けて受けませんでした。次にさそえるのは { $when } です。
refused-challenges-off = { $player } さんはおさそいをオフにしています。相手をえらばずに `/ttt play` を使うと、だれでも参加できます。
refused-unknown-game = そのゲームはもう見つかりません。`/ttt play` で新しく始めよう！
refused-store-failed = ごめんなさい、データの保存か読みこみができませんでした。少し待ってから、もう一度ためしてね。このせいで時間切れ負けにはなりません。
refused-bug = ごめんなさい、こちらで問題が起きました。もう一度ためしてね。
refused-yourself = 自分はさそえません。`/ttt solo` か、1つの画面でだれかと遊べる `/ttt together` をためしてね。
refused-other-bot = ほかのボットとは遊べません。人をさそうか、`/ttt solo` でわたしと遊ぼう！
refused-cannot-play-here = { $player } さんはこのチャンネルでは遊べません。ほかのチャンネルか、ほかの相手をためしてね。
refused-no-audience = ここでおさそいを出しても、ほかの人には見えません。コンピューターと対戦しますか？
refused-no-game = このチャンネルにあなたのゲームはありません。`/ttt play` か `/ttt solo` で始めよう！
refused-repost-too-soon = さっき使ったばかりです。次に使えるのは { $when } です。
refused-too-much = いちどにたくさんすぎます！ひと休みして、{ $when }にもう一度ためしてください。
refused-unreadable = そのボタンやコマンドはもう使えません。`/ttt board` でゲームを出しなおせます。コマンドは `/ttt help` で見てね。
refused-wrong-channel = このチャンネルでは遊べません。遊べるのはこちら：{ $channels }
refused-wrong-role = このサーバーで遊ぶには、次のロールのどれかが必要です：{ $roles }
refused-nothing-allowed = 選ばれていたチャンネルやロールが削除されたため、ここではゲームを始められません。管理者は `/ttt-admin settings` で選びなおせます。
refused-would-be-private = ここでは新しい盤面があなたにしか表示されないため、みんなに見える今の盤面でゲームを続けます。
refused-not-shown = Discordの制限で、ここには表示できませんでした。打った手は有効です。アーカイブされたスレッドなら、メッセージを送ってから `/ttt board` を試してください。
refused-not-admin = 「サーバー管理」の権限が必要です。サーバーの管理者にたのんでね。
refused-only-in-server = これは、わたしがいるサーバーでだけ使えます。
refused-private-records = サーバーの外では、自分のゲームだけ見られます。
refused-bad-emoji = それはマークにできません。ふつうの絵文字か、このサーバーの絵文字を1つえらんでね。数字など、ボードで使うものはえらべません。
refused-same-marks = 2つのマークは、ちがう絵文字にしてね。

## Records

tally = { $wins }勝 { $draws }引き分け { $losses }敗
record-people = 人との対戦：{ $tally }
record-streaks = 連勝：今は{ $now }、最高は{ $best }
record-computer = コンピューター（{ $level }）との対戦：{ $tally }
record-computer-helped = コンピューター（{ $level }）との対戦、お助けあり：{ $tally }
past-won = 勝ち
past-won-by-resignation = 勝ち（相手がこうさん）
past-won-on-time = 勝ち（相手が時間切れ）
past-lost = 負け
past-resigned = 負け（こうさん）
past-lost-on-time = 負け（時間切れ）
past-draw = 引き分け
past-called-off = 中止
past-helped = お助けあり

no-games = { $player } さんの記録はまだありません。`/ttt play` か `/ttt solo` で遊んでみよう！
profile = { $player } さんの**プロフィール**
profile-rating = { $variant }のレート：{ $standing }
head-to-head = { $rival } さんとの対戦：{ $tally }
standing = { $games }ゲームで **{ $rating }**
standing-provisional = { standing }（仮）
history = { $player } さんの**対戦記録** · { $page }ページ
leaderboard = 🏆 **ランキング：{ $variant }** · { $page }ページ
leaderboard-empty = まだだれもいません。`/ttt play` で一番乗りしよう！
provisional = { $rivals }人のちがう相手とレート戦をして、そのうち1回が{ $days }日以内なら、順位がつきます。
own-place = { $player } さんは **{ $place }位**、レートは { $standing } です。
own-place-provisional = { $player } さんのレートは { $standing } です。
own-place-unlisted = ランキングにのらない設定になっています。`/ttt preferences` で変えられます。
own-place-none = `/ttt play` で遊んで、ランキングに参加しよう！

preferences = **あなたの設定**
preference-challenges = ほかの人からおさそいを受ける
preference-listed = ランキングにのる
preference-reminders = 時間切れが近づいたらお知らせ
preference-sounds = ゲームの終わりにメロディー
preferences-how = こんなふうに変えられます：`/ttt preferences` `sounds:True`
confirm-forget = 対戦中のゲームはこうさんになり、すべてのサーバーであなたの結果、レート、設定が消えます。元にはもどせません。
forgotten = あなたのデータを消しました。またいつでも遊びに来てね。

help =
    {"**"}マルバツゲーム（三目ならべ）**
    空いているマスに、かわりばんこに自分のマークを置きます。たて・よこ・ななめのどれかに、先に3つならべた人の勝ち！

    {"**"}遊ぶ**
    `/ttt play` 友だちをさそう（相手は決めなくてもOK）
    `/ttt solo` コンピューターと対戦（`/ttt hint` と `/ttt undo` が使えます）
    `/ttt together` 1台のスマホでふたりで遊ぶ
    `/ttt move` ボタンのかわりに、マスの番号を入力して置く
    `/ttt board` ボードをチャンネルのいちばん下に出す
    `/ttt resign` ゲームをやめる

    {"**"}記録と設定**
    `/ttt profile`、`/ttt history`、`/ttt leaderboard`
    `/ttt preferences`、`/ttt forget-me`

    {"**"}ほかの遊び方**は `variant` オプションでえらべます

## For a server's admins

admin-settings = **このサーバーの設定**
admin-pick = 変えたい設定をえらんでください
admin-pick-mark = { $mark } の絵文字をえらんでください
all-channels = すべてのチャンネル
all-roles = 全員
all-deleted = なし（選んだものはすべて削除されました）
usual-time = { $time }（標準）
usual-language = サーバーと同じ
topic-channels = チャンネル
topic-roles = ロール
topic-controls = 操作方法
topic-layout = 番号のならび
topic-challenge-time = おさそいの待ち時間
topic-move-time = 1手の時間
topic-games = チャンネルごとのゲーム数
topic-language = 言語
topic-marks = マーク
topic-sounds = サウンド
about-channels = これらのチャンネルとそのスレッドでゲームを始められます。何もえらばなければ、どこでも遊べます。
about-roles = どれかのロールを持つメンバーが遊べます。何もえらばなければ、全員が遊べます。
about-controls = プレイヤーがえらばなかったときの操作方法です。リアクションはクラシックとさかさまルールで使えます。
about-layout = プレイヤーがえらばなかったときの、3×3ボードの番号のならびです。
about-challenge-time = 新しいおさそいが返事を待つ時間です。
about-move-time = 新しいリアルタイム対戦で、1手に使える時間です。
about-games = 1つのチャンネルで同時にできる、リアルタイム対戦とおさそいの数です。
about-language = みんなに見えるメッセージの言語です。本人だけに見える返事は、その人の言語になります。
about-marks = ほかの絵文字は、`/ttt-admin settings` の `x` と `o` オプションで設定できます。アルティメットでは、このサーバーだけの絵文字は表示できません。
about-sounds = プレイヤーのどちらかがサウンドをオンにしているとき、ゲームの終わりに短いメロディーをつけるかどうかです。
admin-ended = { $count ->
    [0] このサーバーに、{ $player } さんが対戦中のゲームはありません。
   *[other] { $player } さんのゲームを{ $count }件、勝ち負けなしで中止しました。
}
admin-check-fine = ✅ このチャンネルで必要な権限は、すべてそろっています。
admin-check-missing = このチャンネルでは次の権限が足りません。チャンネルの設定で、わたしのロールに追加してください：
permission-view = **チャンネルを見る**：リアクションを見たり、あとでボードを更新したりするため
permission-send = **メッセージを送信**：お知らせとゆっくり対戦のため
permission-threads = **スレッドでメッセージを送信**：スレッドでのお知らせとゆっくり対戦のため
permission-reactions = **リアクションの追加**：リアクションで遊ぶボードに数字をつけるため
permission-history = **メッセージ履歴を読む**：Discordでリアクションをつけるのに必要なため
permission-files = **ファイルを添付**：レートのグラフとメロディーのため
permission-connect = **接続**：ボイスチャンネルのチャットに投稿するため
permission-private-thread = このプライベートスレッドへの参加：ここでわたしをメンションして追加してください
confirm-reset = このサーバーの結果、レート、終わったゲームをすべて消します。設定と対戦中のゲームは残ります。元にはもどせません。
admin-reset-done = このサーバーの記録を消しました。

## Command descriptions

command-ttt = マルバツゲームで遊ぶ
command-play = 友だちやみんなをゲームにさそう
command-solo = コンピューターと対戦する
command-together = となりにいる人と、1つのアカウントで遊ぶ
command-move = マスの番号を入力して置く
command-resign = ゲームをやめる、またはおさそいを取り消す
command-board = ゲームをチャンネルのいちばん下に出しなおす
command-hint = コンピューターとの対戦でヒントをもらう
command-undo = コンピューターとの対戦で、自分の最後の手をもどす
command-profile = プレイヤーの結果とレートを見る
command-history = これまでのゲームを見て、ふりかえる
command-leaderboard = このサーバーのランキングを見る
command-preferences = 自分の設定を見る・変える
command-forget-me = ボットが持っているあなたのデータをすべて消す
command-help = 遊び方とコマンドを見る
command-ttt-admin = このサーバーのマルバツゲームを管理する
command-settings = このサーバーの設定を見る・変える
command-end = プレイヤーのゲームを中止する
command-check = このチャンネルでのボットの権限をたしかめる
command-reset = このサーバーの記録を消す
option-opponent = さそう相手。えらばなければ、だれでも受けられます
option-player = だれのゲームを見るか。えらばなければ自分です
option-whose-game = だれのゲームを中止するか
option-mark = 自分のマーク。えらばなければ、先手が X になります
option-first = どちらが先に置くか
option-controls = ボタンで置くか、数字のリアクションで置くか
option-layout = マスの番号のならび。phone は上が 1 2 3、numpad は上が 7 8 9
option-variant = マルバツゲームの種類
option-pace = 1手の時間。live（リアルタイム）は数分、slow（ゆっくり）は1日
option-level = コンピューターの強さ
option-cell = マスの番号。アルティメットでは、53のようにボード、マスの順
option-challenges = ほかの人からおさそいを受けるかどうか
option-listed = ランキングにのるかどうか
option-reminders = 時間切れが近づいたらお知らせするかどうか
option-sounds = ゲームの終わりにメロディーをつけるかどうか
option-x = X に使う絵文字
option-o = O に使う絵文字

## The terminal

terminal-welcome = マルバツゲームへようこそ！{ $variant }：{ $rules }
terminal-name = プレイヤー{ $number }さん、お名前は？
terminal-name-empty = 名前を入力してね。
terminal-name-long = 名前が長すぎます。{ $limit }文字までにしてね。
terminal-name-taken = 1人めと同じ名前です。ちがう名前にしてね。
terminal-welcome-back = おかえりなさい、{ $name }さん！これまでの記録：{ $tally }
terminal-mark = { $name }さん、X と O のどちらにしますか？
terminal-x-or-o = X か O を入力してね。
terminal-starts = { $name } が { $mark } で先手です。
terminal-ready = 始めますか？ (y/n)
terminal-again = もう1回遊びますか？ (y/n)
terminal-yes-or-no = 「はい」なら y、「いいえ」なら n を入力してね。
terminal-unreadable = うまく読めませんでした。短く入力してね。
terminal-help-words = ヒントがほしいときは「ヒント」、手をもどしたいときは「もどす」と入力してね。
terminal-turn = { $name }さん（{ $mark }）、マスをえらんでね：
terminal-plays = { $name } は { $cell } に置きました。
terminal-fading = ( ) の中のマークは消えかけです。その人が次に置くと消えます。
terminal-congratulations = おめでとう！{ $name }さんの勝ちです！
terminal-computer-wins = 今回はコンピューターの勝ちです。次はきっとうまくいくよ！
terminal-draw = 引き分けです！いい勝負でした。
terminal-thanks = 遊んでくれてありがとう！
terminal-unrecorded = 今回はスコアを保存できませんが、このまま遊べます（{ $reason }）。
terminal-no-scores = 記録はまだありません。遊んでみよう：tictactoe play
terminal-unknown-name = { $name }さんの記録はまだありません。遊んだ人みんなを見るには：tictactoe scores
terminal-last-games = 最近のゲーム：

words-yes = y yes yeah yep ok okay sure ready ｙ ｙｅｓ ｏｋ はい ハイ うん いいよ オーケー hai
words-no = n no nope ｎ ｎｏ いいえ イイエ ううん いや やめる iie
words-x = x ｘ × ✕ ばつ バツ ぺけ ペケ batsu
words-o = o 0 ｏ ０ ○ 〇 ◯ お まる マル 丸 maru
words-hint = hint ｈｉｎｔ ヒント ひんと
words-undo = undo ｕｎｄｏ もどす 戻す もどる 戻る まった 待った
