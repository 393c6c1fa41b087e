# Vietnamese, model-translated from en.ftl, which has the notes for translators.

language = Tiếng Việt

## Small words

on = bật
off = tắt
seconds = { $count } giây
minutes = { $count } phút
hours = { $count } giờ
days = { $count } ngày
local-time = { $hour } { $weekday ->
    [1] thứ Hai
    [2] thứ Ba
    [3] thứ Tư
    [4] thứ Năm
    [5] thứ Sáu
    [6] thứ Bảy
   *[7] Chủ nhật
} ({ $zone })
computer = Máy ({ $level })
former-player = một người chơi cũ
whoever-accepts = người nhận lời
board-place = { $board ->
    [1] góc trên bên trái
    [2] giữa hàng trên
    [3] góc trên bên phải
    [4] giữa bên trái
    [5] chính giữa
    [6] giữa bên phải
    [7] góc dưới bên trái
    [8] giữa hàng dưới
   *[9] góc dưới bên phải
}
cell-on-board = { $number } (bàn { board-place }, ô { $cell })

level-easy = dễ
level-medium = vừa
level-hard = khó
level-perfect = bất bại
level-adaptive = theo sức bạn
controls-buttons = Nút bấm
controls-reactions = Biểu cảm
pace-live = chơi nhanh (vài phút mỗi nước)
pace-slow = chơi chậm (một ngày mỗi nước)
first-random = ngẫu nhiên
first-me = tôi
first-opponent = đối thủ
format-arena = Đấu trường
format-knockout = Loại trực tiếp
period-ratings = điểm xếp hạng
period-month = tháng này
period-last-month = tháng trước
layout-phone = điện thoại (1 2 3 ở trên)
layout-numpad = bàn phím số (7 8 9 ở trên)

variant-classic = Cổ điển
variant-misere = Cờ ngược
variant-vanishing = Biến mất
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Siêu cấp
rules-classic = Ba quân thẳng hàng là thắng.
rules-misere = Ba quân thẳng hàng là thua!
rules-vanishing = Ba quân thẳng hàng là thắng, nhưng khi bạn đặt quân thứ tư, quân cũ nhất của bạn sẽ biến mất.
rules-4x4 = Bốn quân thẳng hàng là thắng.
rules-5x5 = Bốn quân thẳng hàng là thắng.
rules-ultimate = Hãy thắng ba bàn nhỏ thẳng hàng. Ô bạn đi sẽ đưa đối thủ đến bàn ở cùng vị trí.

## Buttons: a word or two, as three must fit across a phone.

button-accept = Nhận lời
button-decline = Từ chối
button-resign = Xin thua
button-yes-resign = Có, xin thua
button-offer-draw = Xin hòa
button-accept-draw = Đồng ý hòa
button-rematch = Đấu lại
button-review = Xem lại
button-hint = Gợi ý
button-undo = Đi lại
button-board = Bàn { $board }
button-other-board = Bàn khác
button-solo = Chơi với máy
button-find-game = Tìm đối thủ
button-challenge-friend = Thách đấu bạn bè
button-my-games = Ván của tôi
button-leaderboard = Bảng xếp hạng
button-change-game = Đổi kiểu chơi
button-how-to-play = Cách chơi
button-words = Dùng trình đọc màn hình
button-turn-on = Bật: { $name }
button-turn-off = Tắt: { $name }
button-start = Về đầu
button-previous = Trước
button-next = Tiếp
button-end = Đến cuối
button-key-move = Nước quan trọng
button-other-side = Đổi bên
button-try-again = Thử lại
button-show-me = Xem thử
button-next-level = Lên cấp
button-next-lesson = Bài tiếp theo
button-lessons = Các bài học
button-puzzle = Câu đố mỗi ngày
button-share = Chia sẻ
button-join = Tham gia
button-leave = Rời giải
button-start-now = Bắt đầu ngay
button-cancel = Hủy
button-yes-cancel = Có, hủy giải
button-skip-week = Nghỉ tuần này
button-yes-leave = Có, rời giải
button-lift-ban = Bỏ cấm
button-standings = Bảng điểm
button-use-role = Dùng vai trò này
button-forget = Xóa dữ liệu của tôi
button-reset = Xóa mọi thành tích

## The home card, which players know as the main menu

home =
    ❌⭕ **Cờ ca-rô**
    Chơi với mọi người ở đây, hoặc với máy. Bấm một cái là vào chơi!
whom = Bạn muốn chơi với ai? Kiểu chơi là **{ $variant }**, { $pace }.
whom-pick = Chọn một người bạn
change-game = **Kiểu chơi quen thuộc của bạn.** Các nút bên dưới và ở menu chính sẽ mở kiểu chơi này, trong mọi máy chủ.
choice-pace = Với người: { $pace }
how-to-play =
    {"**"}Cách chơi**
    Hai bên lần lượt đặt quân của mình vào một ô trống. Hàng ngang, hàng dọc hay hàng chéo đều được tính. Bấm **Đổi kiểu chơi** ở menu chính để chọn một trong các kiểu sau:
example-classic = X thắng với các ô 1, 5 và 9.
example-misere = X thua vì đã đi kín hàng trên cùng.
example-vanishing = X có ba quân, nên quân cũ nhất ở ô 1 đang mờ dần.
example-4x4 = X thắng với hàng chéo từ góc này sang góc kia.
example-5x5 = X thắng với bốn quân ở hàng giữa.
example-ultimate = X đã thắng bàn chính giữa. O vừa đi một ô ở góc dưới bên phải, nên X phải đi ở bàn góc dưới bên phải.
help =
    {"**"}Các lệnh**, nếu bạn thích gõ
    `/ttt help` mở menu chính
    `/ttt play` thách đấu bạn bè hay bất kỳ ai, theo luật bạn chọn
    `/ttt solo` chơi với máy, có thể dùng `/ttt hint` và `/ttt undo`
    `/ttt together` dành cho hai người chung một điện thoại
    `/ttt move` đi một ô, còn `/ttt board` đưa bàn cờ của bạn xuống cuối kênh
    `/ttt draw` để xin hòa, còn `/ttt resign` để rời ván
    `/ttt tournament` tổ chức giải đấu
    `/ttt learn`, `/ttt puzzle`, `/ttt games` và `/ttt leaderboard` giống như các nút tương ứng
    `/ttt profile`, `/ttt history`, `/ttt preferences` và `/ttt forget-me` dành cho thông tin của bạn

## Challenges

challenge = { $guest } ơi, { $host } thách bạn đấu cờ ca-rô!
challenge-open = { $host } muốn chơi cờ ca-rô. Ai chơi không?
challenge-rematch = { $guest } ơi, { $host } muốn đấu lại!
challenge-expires = Lời thách đấu sẽ hết hạn { $when }.
challenges-met = Hai bạn chọn giống hệt nhau, vậy vào ván luôn thôi! { $link }
waiting = Khi có người nhận lời, mình sẽ gọi bạn. Trong lúc chờ, bạn có thể chơi với máy.
waiting-others = Những người này cũng đang chờ đối thủ:
terms-first-random = Đi trước: chọn ngẫu nhiên
terms-first = Đi trước: { $player }
terms-match = Trận đấu tối đa { $games } ván, thay nhau đi trước
terms-mark = { $player } cầm quân { $mark }
terms-time = Thời gian mỗi nước: { $time }
terms-reactions = Đi bằng cách thả biểu cảm số
terms-numpad = Đánh số như bàn phím số, 7 8 9 ở trên
note-no-reactions-in-variant = Biểu cảm chỉ dùng được ở kiểu Cổ điển và Cờ ngược, nên ván này dùng nút bấm.
note-no-reactions-here = Mình không thấy được biểu cảm ở đây, nên ván này dùng nút bấm.
note-reactions-failed = Ván này dùng nút bấm, vì mình không thêm được biểu cảm ở đây. Việc đó cần quyền Thêm Biểu Cảm và Xem Lịch Sử Tin Nhắn.
note-no-reactions-in-private = Không thả được biểu cảm vào bàn cờ riêng tư, nên ván này dùng nút bấm.
note-no-slow-pace-here = Muốn chơi chậm thì mình phải có mặt trong máy chủ, nên ván này sẽ chơi nhanh.

## The board

players-together = { $player } đang chơi chung màn hình: hai bạn thay nhau đi { $x } và { $o } nhé.
score = Tỉ số: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] , hòa { $draws } ván
}
last-move = Nước vừa đi: { $mark } ở ô { $cell }.
boards-won = { $fill } Các bàn { $mark } đã thắng: { $boards }
fading = { $face } ở ô { $cell } là quân { $mark } đang mờ dần: nó sẽ biến mất khi bên đó đi nước tiếp theo.
play-on-board = Hãy đi ở bàn { $board }.
choose-board = Bạn được tự chọn: chọn bàn trước, rồi chọn ô.
how-to-react = Muốn đi ô nào thì thả biểu cảm số của ô đó. Gỡ biểu cảm cũng tính là một lần bấm.
reaction-too-early = ✋ { $player } ơi, chưa đến lượt bạn. Khi đến lượt, hãy bấm lại { $cell }.
reaction-taken = ✋ { $player } ơi, ô { $cell } có quân rồi. Hãy chọn ô trống.
draw-offered = 🤝 { $player } xin hòa. Bạn có thể đồng ý, hoặc đi tiếp để từ chối.
deadline = Sẽ hết giờ { $when }.
turn = **Đến lượt bạn:** { $player } { $mark }
turn-computer = Đang nghĩ: { $player } { $mark }
board-moved = Ván này đã chuyển sang tin nhắn mới hơn: { $link }
board-renewed = Các nút của bàn cờ này thuộc phiên bản cũ. Mình đã thay nút mới, bạn bấm lại nhé.
posted-below = Xong! Ở ngay bên dưới nhé.

start = 🎲 { $starter } cầm quân { $mark } đi trước, đấu với { $other }. Chơi vui nhé! { $link }
reminder = ⏰ { $player } ơi, đến lượt bạn rồi! Sẽ hết giờ { $when }. { $link }
opponent-moved = { $player } ơi, { $mark } vừa đi ô { $cell }.
tune = 🎵 Ván cờ hay lắm!

## A board in words, for screen readers. The terminal shows these too, so they have no emoji or markup.
## $mark is X or O, $cells reads like "1, 5, 9", and $board like "5 (centre)".

position-top-row = Hàng trên cùng được đánh số { $cells }.
position-marks = { $mark } ở ô { $cells }.
position-free = Ô trống: { $cells }.
position-empty = Chưa có quân nào.
position-fading = { $mark } ở ô { $cell } sẽ biến mất khi bên đó đi nước tiếp theo.
position-board = Bàn { $board }.
position-board-in-play = Đang chơi ở bàn { $board }.
position-won = { $mark } đã thắng bàn này.
position-full = Đã đầy, không ai thắng.

## Endings

line = { $mark } đã tạo một hàng: { $cells }.
line-of-boards = { $mark } đã thắng ba bàn thẳng hàng: { $cells }.
congratulations = 🎉 **Chúc mừng** { $player }, bạn thắng rồi!
computer-wins = Ván này máy thắng. Bấm Xem lại để biết cách chặn máy nhé!
draw = 🤝 **Hòa rồi!** Cả hai bạn đều chơi hay lắm.
draw-dead = Không bên nào tạo được hàng nữa.
draw-agreed = Hai bên đồng ý dừng ở đây.
resigned = { $player } đã xin thua.
timed-out = { $player } đã hết giờ.
called-off-declined = { $guest } đã từ chối lời thách đấu của { $host }. Hẹn lần sau nhé!
called-off-withdrawn = { $host } đã rút lời thách đấu.
called-off-expired = Lời thách đấu của { $host } đã hết hạn.
called-off-left = Ván bị hủy, không tính kết quả: có người rời đi trước khi cả hai bên kịp đi quân.
called-off-no-move = Ván bị hủy, không tính kết quả: hết giờ trước khi cả hai bên kịp đi quân.
called-off-idle = Ván bị hủy, không tính kết quả, vì cả ngày không có nước đi nào.
called-off-replaced = Ván bị hủy, không tính kết quả, để nhường chỗ cho ván mới.
called-off-admin = Quản trị viên đã hủy ván này, không tính kết quả.
called-off-unreachable = Ván bị hủy, không tính kết quả, vì mình không hiển thị được ván cờ ở đây.
ratings = Điểm xếp hạng: { $host } · { $guest }
rating-settling = { $change }, chưa ổn định
unrated-outside-server = Không tính xếp hạng: điểm xếp hạng chỉ có ở những máy chủ đã thêm bot này.
unrated-starter-chosen = Không tính xếp hạng: người đi trước đã được chọn sẵn.
unrated-daily-limit = Không tính xếp hạng: hôm nay hai bạn đã chơi đủ { $limit } ván xếp hạng với nhau.
unrated-tie-break = Không tính xếp hạng: đây là ván phụ.
unrated-erased = Không tính xếp hạng: ai vừa xóa dữ liệu sẽ không có ván xếp hạng trong một ngày.
unrated-forfeit = Ván này được tính là thắng trong giải, nhưng không tính xếp hạng và không được lưu, vì kết thúc trước khi cả hai bên kịp đi quân.
unrated-computer = Không tính xếp hạng: đây là ván với máy.
unrated-helped = Không tính xếp hạng: đây là ván với máy, và bạn đã dùng gợi ý hoặc đi lại.
unrated-retry = Không tính xếp hạng, không lưu: đây là lần thử lại.
unrated-together = Không tính xếp hạng, không lưu: ván này chơi trên cùng một tài khoản.

## Matches and tournaments. $hall is the tournament's channel.

match-game = **Ván { $number }** của trận { $games } ván
match-goes-on = Ván tiếp theo ở ngay bên dưới.
match-won = 🏆 { $player } thắng cả trận!
match-drawn = Trận đấu kết thúc với tỉ số hòa.
match-called-off = Trận đấu dừng ở đây.
match-left = { $player } đã rời trận.
tournament-game = **Ván { $number }/{ $games }** của giải đấu ở { $hall }
tie-break-game = **Ván phụ { $number }/{ $games }** của giải đấu ở { $hall }
pairing-next = Nếu bạn còn ván khác, mình sẽ gọi. Bảng điểm có ở { $hall }.
pairing-withdrawn = { $player } tạm rời giải, và có thể bấm **Tham gia** ở { $hall } để quay lại khi đấu trường còn mở.
pairing-out = { $player } đã bị loại khỏi giải. Bảng điểm có ở { $hall }.
pairing-level = Hai bạn vẫn hòa, nên hạt giống cao hơn thắng cặp đấu này: { $player }.
table = Phòng { $number }

tournament = 🏆 **Giải { $format }** · { $variant }
tournament-starts = Bắt đầu { $when }: { $time }
terms-arena = Trong { $time }, đấu hai ván với mỗi đối thủ mới. Thắng được 2 điểm, hòa được 1 điểm.
terms-knockout = Đấu hai ván với mỗi đối thủ. Ai thắng sẽ vào vòng trong!
terms-prize = Phần thưởng: { $role }
terms-weekly = Hằng tuần
tournament-entries = { $count ->
    [0] Chưa có ai cả. Bấm **Tham gia** để chơi nhé!
   *[other] **Đã tham gia ({ $count }/{ $most }):** { $names }
}
tournament-call = Giải sẽ bắt đầu { $when }! Bạn chưa vào giải? Bấm **Tham gia** ở đây: { $link }
started-without = { $players } ơi, giải này đã bắt đầu mà không có bạn, vì bạn đang đấu ở giải khác: { $link }
join-later = Khi nào đấu xong, bạn có thể bấm **Tham gia** ở đó.
dropped-gone = Không được xếp đấu vì đã rời máy chủ: { $names }
dropped-busy = Không được xếp đấu vì bận đấu giải khác: { $names }
arena-running = Giải đang diễn ra, bạn vẫn có thể tham gia! Giải kết thúc { $when }.
arena-playing-out = Hết giờ! Những ván cuối cùng đang diễn ra.
knockout-running = Giải đang diễn ra!
round = { $left ->
    [1] Chung kết
    [2] Bán kết
    [3] Tứ kết
   *[other] Vòng { $players } người
}
waits = { $player } đang chờ đối thủ
withdrawn = đã rời giải
points = { $count } điểm
no-more-tables = Mình không tạo hoặc không dùng được chủ đề, nên các ván mới sẽ chơi ngay trong kênh này. Quản trị viên có thể xem lý do bằng `/ttt-admin check`.
finish-won = **Bảng điểm chung cuộc**
finish-unplayed = Giải kết thúc mà không có người thắng. Người thắng phải dẫn đầu và đã đi ít nhất một nước.
finish-abandoned = Giải kết thúc mà không có người thắng, vì không còn ai ở lại.
finish-too-few = Giải kết thúc mà không có người thắng, vì quá ít người chơi.
finish-missed = Giải đã không diễn ra: Discord hoặc mình bị gián đoạn vào giờ bắt đầu và hơn mười phút sau đó.
finish-skipped = Tuần này giải tạm nghỉ.
finish-cancelled = Giải đã bị hủy, không có người thắng.
finish-unreachable = Giải kết thúc mà không có người thắng, vì mình không hiển thị được các ván ở đây.
series-goes-on = Giải diễn ra hằng tuần, và giải tiếp theo ở ngay bên dưới.
series-ends = Tuần sau sẽ không có giải này nữa. Dùng `/ttt tournament` để mở giải mới.
decided-wins = Nếu bằng điểm, ai thắng nhiều ván hơn sẽ xếp trên.
decided-games-between = Nếu bằng cả điểm lẫn số ván thắng thì xét kết quả đối đầu.
decided-moved = Phải đi ít nhất một nước mới được đứng đầu.
decided-level-final = Chung kết hòa, nên hạt giống cao hơn thắng. Hạt giống xếp theo điểm xếp hạng, rồi đến thứ tự tham gia.
decided-round = Ai vào sâu hơn sẽ xếp trên, dù được bao nhiêu điểm.
decided-seed = Nếu bằng điểm ở cùng một vòng, hạt giống cao hơn sẽ xếp trên.
decided-earlier = Nếu bằng cả điểm lẫn số ván thắng, ai đạt được trước sẽ xếp trên.
tournament-congratulations = 🎉 **Chúc mừng** { $player }, bạn đã vô địch giải đấu!
tournament-shared = 🎉 **Chúc mừng** { $players }, các bạn đã cùng vô địch giải đấu!
tournament-thanks = Cảm ơn mọi người đã tham gia. Bảng điểm: { $link }
tournament-moved = Giải này đã chuyển sang tin nhắn mới hơn: { $link }
prize-not-given = Mình không trao được phần thưởng. { $why }
joined = Bạn đã vào giải! Giải bắt đầu { $when }, mình sẽ gọi khi bàn cờ của bạn sẵn sàng.
joined-early = Bạn đã vào giải! Giải bắt đầu { $when }. Mình sẽ gọi bạn trước mười phút, và gọi lần nữa khi bàn cờ của bạn sẵn sàng.
joined-late = Bạn đã vào giải! Có đối thủ là mình gọi bạn ngay.
left = Bạn đã rời giải.
started = Bắt đầu thôi!
cancelled = Đã hủy giải đấu.
skipped = Tuần này nghỉ. Mình sẽ đăng giải tiếp theo ngay bây giờ.
confirm-cancel = Hủy giải này? Giải sẽ kết thúc mà không có người thắng. Hủy rồi là không khôi phục được.
confirm-cancel-weekly = **Nghỉ tuần này** chỉ kết thúc giải lần này, không có người thắng. **Có, hủy giải** sẽ hủy luôn mọi tuần sau.
confirm-leave = Rời giải loại trực tiếp này? Đối thủ của bạn sẽ đi tiếp, và bạn không thể tham gia lại.
weekly-by-utc = Máy chủ này chưa có múi giờ, nên giải lặp lại theo giờ UTC và sẽ lệch một tiếng nếu nơi bạn ở đổi giờ theo mùa. Để giữ đúng giờ, hãy hủy giải, chọn `timezone` trong `/ttt-admin settings`, rồi mở lại giải.
suggest-wait = sau { $time }
suggest-start = Gõ thời gian chờ hoặc giờ bắt đầu trong vòng 31 ngày, như 20m, 1h 30m hoặc fri 20:00
suggest-zone = Thêm múi giờ của bạn, như Asia/Ho_Chi_Minh, hoặc chọn bên dưới
suggest-duration = Gõ thời gian từ { $least } đến { $most }, như 90s hoặc 5m
no-threads-here = Loại kênh này không có chủ đề, nên các ván sẽ chơi ngay tại đây.
no-threads-allowed = Các ván sẽ chơi trong kênh này, vì ở đây mình thiếu quyền **Tạo Chủ Đề Công Khai** hoặc **Gửi Tin Nhắn trong Chủ Đề**. Nếu có đủ cả hai, ở giải sau mỗi cặp đấu sẽ có một chủ đề riêng.
unfit-special = Hãy chọn một vai trò bình thường: không phải vai trò chung của mọi người, của ứng dụng, hay vai trò đã bị xóa.
unfit-powerful = Vai trò cho người thắng chỉ được là danh hiệu: không có quyền nào hơn mọi người, và không được kênh nào cấp quyền.
unfit-beyond-asker = Bạn chỉ được chọn vai trò mà chính bạn có thể trao: bạn cần quyền **Quản Lý Vai Trò** và một vai trò cao hơn vai trò đó.
unfit-beyond-bot = Mình cần quyền **Quản Lý Vai Trò**, và vai trò của mình phải nằm trên vai trò đó trong danh sách của máy chủ.

## Months, and the results channel. $month reads like 2027-01.

month = 🏆 **Điểm tháng { $month }: { $variant }** · trang { $page }
all-variants = Mọi kiểu chơi
month-empty = Không có ai chơi ván xếp hạng nào trong tháng đó.
month-rules = Ở các ván xếp hạng, thắng được 2 điểm, hòa được 1 điểm. Chỉ tính { $games } ván đầu của mỗi cặp, và người thắng phải gặp { $rivals } đối thủ khác nhau.
month-ties = Nếu bằng điểm, ai thắng nhiều ván hơn sẽ xếp trên, rồi mới xét ai đạt được trước.
opponents = { $count } đối thủ
month-over = 🏆 **Những người giỏi nhất tháng { $month }**
month-champion = 👑 { $player } là nhà vô địch tháng!
month-no-champion = Không có nhà vô địch, vì không ai gặp đủ { $rivals } đối thủ khác nhau.
result-won = **{ $winner }** thắng { $loser }
result-drawn = { $one } hòa { $other }
result-stopped = { $one } và { $other } dừng sớm
result-match = tỉ số trận { $left } – { $right }
result-timed-out = { $player } hết giờ
result-left = { $player } rời trận
result-tournament = **{ $winner }** vô địch, trong số { $players } người chơi
result-shared = **{ $winners }** đồng hạng nhất, trong số { $players } người chơi

## Private answers

confirm-resign = Xin thua ván này? Bạn sẽ bị tính một ván thua.
confirm-resign-unrecorded = Xin thua ván này? Bên kia sẽ thắng, và kết quả không được lưu.
confirm-call-off = Rời ván này? Ván mới bắt đầu nên sẽ bị hủy, không tính kết quả.
confirm-forfeit = Xin thua ván này? Nếu bạn rời đi trước khi cả hai bên kịp đi quân, đối thủ sẽ thắng và bạn bị loại khỏi giải.
confirm-leave-match = Rời ván này? Nếu bạn rời đi trước khi cả hai bên kịp đi quân, bạn sẽ thua cả trận.
which-game = Bạn muốn chọn ván nào?
which-tournament = trong giải đấu ở { $hall }
which-private = chỉ bạn thấy
board-at-table = Ván của bạn đang ở phòng: { $table }
done-move = Bạn đã đi ô { $cell }. { $link }
done-reply = Máy đã đi ô { $cell }.
done-won = Bạn thắng rồi! 🎉
done-drawn = Hòa rồi!
done-lost = Ván này bạn thua mất rồi. Chúc may mắn lần sau!
done-undo = Bạn được đi lại nước vừa rồi. { $link }
done-resign = Bạn đã xin thua. Chúc may mắn lần sau!
done-call-off = Đã hủy ván, không tính kết quả.
done-forfeit = Bạn xin thua trước khi cả hai bên kịp đi quân, nên bạn bị loại khỏi giải.
done-leave-match = Bạn đã rời trận, nên đối thủ thắng cả trận.
done-offer-draw = Bạn đã xin hòa. { $link }
done-accept-draw = Bạn đã đồng ý hòa. { $link }
games = **Các ván của bạn**
games-none = Bạn chưa có ván hay lời thách đấu nào ở đây. Chơi một ván nhé?
games-your-turn = **Đến lượt bạn**
games-challenged = **Đang thách đấu bạn**
games-their-turn = Lượt đối thủ
games-challenging = Đang chờ nhận lời

## The coach. The terminal shows these too, so they have no emoji or markup. A child of seven should know every word.
## $you and $them are the two marks.

hint = Thử đi ô { $cell } nhé. { $reason }
hint-lost = Khó rồi đây: máy mà không đi sai thì máy sẽ thắng. Ai cũng có lúc như vậy mà!
hint-mistake = Bạn sai từ nước thứ { $ply }, khi đi ô { $cell }.
hint-undo = Bạn có thể dùng Đi lại để sửa, hoặc cứ chơi tiếp.
hint-again = Xin gợi ý lần nữa, mình sẽ chỉ cho bạn.
idea-wins = Bạn có thể thắng ngay! Đố bạn là ô nào?
idea-blocks = Coi chừng: nước sau máy có thể thắng. Đố bạn là ô nào?
idea-only-move = Chỉ còn một ô đi được thôi. Bạn tìm được không?
idea-two-threats = Có một nước giúp bạn có hai cách thắng. Bạn tìm được không?
idea-leads-to-win = Máy đi thế nào bạn cũng có thể thắng! Nên bắt đầu bằng nước nào nhỉ?
idea-takes-board = Bạn có thể thắng một bàn nhỏ. Đố bạn là ô nào?
idea-saves-board = Máy sắp thắng một bàn nhỏ. Bạn chặn được không?
idea-stops-fork = Máy đang muốn có hai cách thắng. Làm sao chặn đây?
idea-threatens = Đi đâu để nước sau bạn có thể thắng nhỉ?
idea-avoids-line = Cẩn thận: tạo thành hàng là bạn thua. Những ô nào sẽ tạo thành hàng?
idea-most-lines = Từ ô trống nào bạn còn tạo được nhiều hàng nhất?
idea-spoils-line = Máy đã bắt đầu xếp một hàng. Bạn chặn được không?
idea-sends-well = Ô bạn đi sẽ đưa máy đến một bàn nhỏ. Hãy tìm bàn mà máy chưa thắng ngay được.
idea-only-safe = Chỉ có một nước an toàn. Với mỗi ô, hãy nghĩ xem máy sẽ đi tiếp thế nào.
idea-safe = Hai bên đang ngang nhau. Chọn một ô, rồi nghĩ xem máy sẽ đi tiếp thế nào.
idea-holds-out = Hãy tìm nước giúp bạn chơi được lâu nhất.
idea-promising = Trước khi đi, hãy xem ô bạn chọn sẽ đưa máy đến bàn nào.
reason-wins = Nước này thắng luôn!
reason-blocks = Nước này chặn hàng mà { $them } sắp tạo xong.
reason-only-move = Chỉ còn ô này đi được.
reason-two-threats = Bạn sẽ có hai cách thắng, mà { $them } chỉ chặn được một.
reason-leads-to-win = Nước này mở đường thắng mà { $them } không chặn được.
reason-takes-board = Nước này thắng bàn nhỏ đó.
reason-saves-board = Nước này chặn { $them } ở bàn nhỏ đó.
reason-stops-fork = Nước này không cho { $them } có hai cách thắng.
reason-threatens = Đi thế thì nước sau bạn có thể thắng.
reason-avoids-line = Đi thế thì quân của bạn không thành hàng.
reason-most-lines = Từ ô này bạn tạo được nhiều hàng nhất.
reason-spoils-line = Nước này chặn hàng mà { $them } mới bắt đầu xếp.
reason-sends-well = Nước này đưa { $them } đến bàn mà { $them } chưa thắng ngay được.
reason-only-safe = Chỉ nước này là an toàn: đi ô khác thì { $them } có thể thắng.
reason-safe = Nước này an toàn: bạn vẫn có thể hòa.
reason-holds-out = Nước này giúp bạn chơi được lâu nhất.
reason-promising = Có vẻ đây là nước hay nhất.

review-side = Bạn cầm quân { $you }.
review-start = Bàn cờ trước nước đi đầu tiên.
review-step = Nước { $ply }/{ $plies }: { $mark } đi ô { $cell }.
point-missed-win = Bạn đi ô { $cell }, nhưng đi ô { $better } là thắng ngay rồi!
point-missed-block = { $them } sắp thắng ở ô { $dangers }, mà bạn không chặn.
point-made-line = Đi ô { $cell } thì quân của bạn thành hàng, mà thành hàng là thua.
point-missed-fork = Lẽ ra bạn đã có thể có hai cách thắng.
point-gave-away = Đi ô { $cell } là sai rồi.
point-lost-sooner = { $them } đã có đường thắng rồi, bạn đi ô { $cell } thì { $them } càng dễ thắng.
point-doubtful = Mình nghĩ đi ô { $cell } là sai.
point-gave-choice = Mình nghĩ đi ô { $cell } là sai, vì { $them } sẽ được tự chọn bàn.
point-forked = Bạn thua vì { $them } có hai cách thắng, ở ô { $dangers }. Bạn chỉ chặn được một.
point-beaten = Bạn thua vì { $them } sắp thắng ở ô { $dangers }, và không có cách nào chặn.
point-cornered = Bạn thua vì đi ô nào thì quân của bạn cũng thành hàng.
would-win = Đi ô { $better } hay hơn: bạn sẽ có đường thắng mà { $them } không chặn được.
would-draw = Đi ô { $better } hay hơn: bạn vẫn có thể hòa.
would-lose = Thử ô { $better } thì hay hơn, dù { $them } vẫn có thể thắng.
would-maybe = Mình nghĩ đi ô { $better } hay hơn.
review-praise = Nước hay nhất của bạn là nước thứ { $ply }, ở ô { $cell }. { $reason }
review-faultless = Bạn không sai nước nào. Giỏi lắm!
review-no-fault-found = Mình không thấy bạn mắc lỗi nào lớn.
review-lost-from-start = Bạn đã cố hết sức rồi! { $them } đi trước, mà ở kiểu chơi này, bên đi trước luôn có cách thắng.
review-stopped-early = Ván này dừng sớm, và mình chưa thấy nước sai nào để chỉ cho bạn.
review-key-moves = Các nước quan trọng: { $plies }
review-proven = Mình đã thử mọi nước nên mình chắc chắn: điều này đã được chứng minh.
review-estimate = Mình chỉ đoán thôi, chưa chắc đã đúng.
review-empty = Ván này không có nước đi nào.
chart-chances = Cơ hội của bạn (dự đoán)
chart-chances-line = Càng cao, bạn càng dễ thắng

punishment-wins = Rồi { $them } đi ô { $reply } và thắng.
punishment-forks = Rồi { $them } đi ô { $reply } và có hai cách thắng.
punishment-traps = Rồi { $them } đi ô { $reply }. Nước sau { $them } sẽ thắng, { $other } không chặn được.
punishment-outlasts = Rồi { $them } đi ô { $reply }. Quân { $other } chắn đường đang mờ dần và sắp biến mất, nên nước sau { $them } thắng.
punishment-corners = Rồi { $them } đi ô { $reply }, thế là { $other } đi ô nào cũng thành hàng.
punishment-takes-board = Rồi { $them } đi ô { $reply } và thắng một bàn nhỏ.
punishment-blocks-and-threatens = Rồi { $them } chặn ở ô { $reply } và sắp thắng.
punishment-blocks = Rồi { $them } chặn ở ô { $reply }.
punishment-threatens = Rồi { $them } đi ô { $reply } và sắp thắng.
punishment-saves-board = Rồi { $them } đi ô { $reply } và chặn { $other } ở bàn nhỏ đó.
punishment-threatens-board = Rồi { $them } đi ô { $reply } và sắp thắng bàn nhỏ đó.
punishment-sends = Rồi { $them } đi ô { $reply }, đưa { $other } đến bàn { $board }.
punishment-frees = Rồi { $them } đi ô { $reply }, và { $other } muốn chọn bàn nào cũng được.
punishment-plays = Rồi { $them } đi ô { $reply }.
punishment-makes-line = Rồi { $them } phải đi ô { $reply }. Thế là thành hàng, nên { $other } thắng.
outlook-fork = Bạn phải chặn, rồi { $them } sẽ có hai cách thắng.
outlook-loss = Sau đó, bạn đi thế nào { $them } cũng có thể thắng trong { $moves } nước nữa.
outlook-own-line = Sau đó, { $them } có thể đi tiếp đến khi bạn phải tạo thành hàng.
outlook-late-loss = Sau đó, bạn đi thế nào { $them } cũng có thể thắng.
outlook-no-win = Giờ { $them } có thể chặn không cho bạn thắng.
outlook-slower-win = Bạn vẫn có thể thắng, nhưng sẽ lâu hơn.
outlook-lost-board = Mình nghĩ chỉ ít nước nữa là { $them } có thể thắng một bàn nhỏ.
outlook-free-choice = Mình nghĩ bạn sắp phải để { $them } tự chọn bàn.
outlook-harder = Mình nghĩ đi thế thì bạn sẽ gặp khó hơn.
show-start = Cùng xem điều gì có thể xảy ra sau nước này nhé.
show-step = Điều có thể xảy ra: bước { $step }/{ $steps }

rung = Leo thang: bậc { $number }/{ $count }
rung-up = Bạn đã leo lên bậc { $number }/{ $count }!
rung-next = Ván sau bạn sẽ chơi ở bậc { $number }/{ $count }.
rung-draws = Hòa ba ván liền mà không cần giúp, bạn cũng được lên bậc.

lessons = Bài học
lessons-about = Mỗi bài dạy một điều. Đúng { $count } lần liền là bạn được một ngôi sao!
lessons-done = Bạn đã có đủ sao! Giờ hãy chơi với máy, xem bạn leo được đến bậc nào nhé.
lesson = Bài { $number }: { $name }
lesson-win = Thắng
lesson-block = Chặn
lesson-win-first = Thắng được thì đừng chặn
lesson-fork = Tạo nước đôi
lesson-stop-fork = Chặn nước đôi
lesson-first-move = Nước đầu tiên của bạn
lesson-small-board = Bàn nhỏ (Siêu cấp)
lesson-sending = Đưa sang bàn khác (Siêu cấp)
lesson-closed-board = Bàn đã xong (Siêu cấp)
lesson-big-line = Hàng lớn (Siêu cấp)
lesson-whole-rule = Ba quân thẳng hàng thì thắng một bàn nhỏ, ba bàn nhỏ thẳng hàng thì thắng cả ván. Ô bạn chọn sẽ đưa đối thủ đến bàn ở cùng vị trí. Nếu bàn đó đã có người thắng hoặc đã đầy, đối thủ muốn chọn bàn nào cũng được.
your-move = Bạn cầm quân { $you }. Đến lượt bạn rồi.
goal-win = Xếp ba quân thẳng hàng để thắng!
goal-block = { $them } sắp có ba quân thẳng hàng. Chặn lại nào!
goal-win-first = Bên nào cũng có hai quân thẳng hàng. Nên chặn hay thắng luôn nhỉ?
goal-fork = Nước đôi là nước giúp bạn có hai cách thắng cùng lúc. Hãy tạo nước đôi!
goal-stop-fork = { $them } muốn tạo nước đôi: hai cách thắng cùng lúc. Chặn lại nào! Bạn có thể thử ép { $them } phải chặn bạn.
goal-first-move = { $them } đã đi trước. Hãy tìm nước an toàn: ô chính giữa nếu còn trống, không thì ô ở góc.
goal-small-board = Bạn vừa được đưa đến một bàn nhỏ. Hãy thắng bàn đó!
goal-sending = Ô góc trên bên trái đưa { $them } đến bàn góc trên bên trái, các ô khác cũng vậy. Hãy đưa { $them } đến bàn mà { $them } chưa thắng ngay được.
goal-closed-board = Nếu bạn đưa { $them } đến bàn đã có người thắng hoặc đã đầy, { $them } sẽ được tự chọn bàn. Hãy đưa { $them } đi chỗ khác!
goal-big-line = Bạn được tự chọn bàn. Hãy thắng bàn giúp bạn có ba bàn nhỏ thẳng hàng!
lesson-right = Đúng rồi!
lesson-wrong = Chưa đúng. Bạn đã đi ô { $cell }. { $punishment } Đi ô { $right } thì đúng.
lesson-run = Đúng liền nhau: { $run }/{ $count } lần
lesson-star = Đúng { $count } lần liền: bạn được một ngôi sao!
punishment-ends = Thế là hết ván.

practice = Luyện tập
practice-run = Giải thêm { $count } câu mà không cần gợi ý, bạn sẽ gặp câu đố khó hơn, dài { $moves } nước.
practice-hardest = Bạn đã lên đến những câu đố khó nhất rồi!

puzzle = Câu đố ngày { $day }
puzzle-goal = { $moves ->
    [1] Hãy thắng ngay nước này!
   *[other] Hãy thắng trong { $moves } nước, dù { $them } đi thế nào.
}
puzzle-goal-misere = { $moves ->
    [1] Hãy đi sao cho nước sau { $them } phải tạo thành hàng!
   *[other] Bạn có { $moves } nước để ép { $them } phải tạo thành hàng.
}
puzzle-right = Nước hay! { $them } đáp lại ở ô { $reply }.
puzzle-slower = Tinh mắt lắm: đi ô { $cell } cũng thắng! Nhưng có cách nhanh hơn, nên mình cho bạn đi lại. Lần này không tính là sai.
puzzle-wrong = Đi ô { $cell } không thắng được. { $punishment }
puzzle-tries = Mình cho bạn đi lại. Bạn còn { $count } lần thử.
puzzle-tries-left = Bạn còn { $count } lần thử.
puzzle-solved = Giải được rồi! Giỏi lắm.
puzzle-streak = Chuỗi giải đố của bạn: { $days } ngày.
puzzle-failed = Hết lần thử rồi. Đáp án là: { $solution }.
puzzle-next = Câu đố mới sẽ có { $when }.
puzzle-ready = Đã có câu đố mới đang chờ bạn!

## The coach, in Discord alone.

exercise-stopped = Bài này đã dừng. Bạn làm bài khác nhé?
practice-about = Vào **Luyện tập** để giải đố thỏa thích, theo kiểu chơi quen thuộc của bạn: { $variant }.
next-level = Bạn đã sẵn sàng lên cấp rồi!
share-solved = 🧩 { $player } đã giải được câu đố ngày { $day } ở lần thử { $number }/{ $tries }! Chuỗi giải đố: { $days } ngày.
share-failed = 🧩 { $player } đã dùng hết { $tries } lần thử cho câu đố ngày { $day }. Bạn giải được không?
puzzle-posted = 🧩 **Câu đố ngày { $day }** · { $variant }: thắng trong { $moves } nước. Chỉ bạn thấy bàn cờ của bạn.
puzzle-sharers = Những người đã chia sẻ câu đố hôm qua: { $names }

## Refusals say why, and what to do. The terminal shows the first eight too.

refused-no-such-cell = Không có ô đó. Hãy chọn một số từ 1 đến { $cells }.
refused-no-such-cell-ultimate = Không có ô đó. Hãy gõ hai chữ số, số bàn rồi đến số ô, ví dụ 53.
refused-taken = Ô đó có quân rồi. Hãy chọn ô trống.
refused-wrong-board = Lúc này bạn không đi được ở bàn đó. Hãy chọn bàn: { $boards }.
refused-only-against-computer = Chỉ khi chơi với máy mới được xin gợi ý và đi lại.
refused-nothing-to-undo = Bạn chưa đi nước nào, nên chưa đi lại được.
refused-no-help-in-exercise = Bài học và câu đố không cho đi lại, và chỉ phần Luyện tập mới có gợi ý. Cứ thử một nước xem!
refused-already-answered = Bạn trả lời câu này rồi. Bấm Tiếp để sang câu khác.
refused-nothing-to-share = Hãy làm xong câu đố rồi mới chia sẻ nhé.
refused-nothing-to-retry = Đến nước đó thì bạn đã hết đường cứu, nên không có nước nào để thử lại. Bấm Đấu lại để chơi ván mới!
refused-draw-needs-two-people = Chỉ xin hòa được trong ván giữa hai người. Hãy chơi tiếp, hoặc bấm **Xin thua** để rời ván.
refused-draw-too-early = Khi cả hai bên đều đã đi quân, bạn mới xin hòa được.
refused-own-draw-offer = Đó là lời xin hòa của chính bạn. Chỉ đối thủ mới đồng ý được.
refused-draw-offered-lately = Cứ đi { $moves } nước bạn mới được xin hòa một lần. Giờ hãy chơi tiếp nhé!
refused-draw-offer-lapsed = Lời xin hòa đó không còn nữa, vì đã có nước đi mới.
refused-not-your-turn = Chưa đến lượt bạn. Chờ đối thủ đi đã nhé.
refused-not-your-game = Đây không phải ván của bạn. Hãy mở một ván riêng nhé!
refused-not-your-challenge = Lời thách đấu này không dành cho bạn. Hãy tự gửi một lời thách đấu nhé!
refused-own-challenge = Đó là lời thách đấu của chính bạn. Hãy chờ người khác nhận lời, hoặc bấm Từ chối để rút lại.
refused-already-accepted = Lời thách đấu này đã có người nhận. Hãy gửi lời thách đấu khác nhé!
refused-challenge-over = Lời thách đấu này không còn nữa. Hãy gửi lời thách đấu mới nhé!
refused-not-started = Ván của bạn chưa bắt đầu: phải có người nhận lời thách đấu đã.
refused-not-accepted = Bạn chưa có ván nào, nhưng đang có người thách đấu bạn! Bấm **Nhận lời** ở đây: { $link }
refused-outdated = Bàn cờ đã thay đổi trước khi bạn bấm, nên nước đó chưa được đi. Bạn nhìn lại bàn cờ nhé.
refused-game-over = Ván này xong rồi. Bấm Đấu lại, hoặc mở ván khác nhé!
refused-not-over = Ván đó chưa xong. Hãy chơi hết đã nhé!
refused-opponent-gone = Người đó không còn ở đây nữa. Hãy tìm người khác nhé!
refused-tournament-over = Giải này đã kết thúc, hoặc chỉ còn những ván cuối. Bạn vẫn có thể mở một ván riêng!
refused-tournament-started = Giải này đã bắt đầu rồi.
refused-tournament-full = Giải này đã đủ người: chỉ có chỗ cho { $limit } người chơi.
refused-too-few-players = Cần ít nhất hai người chơi. Tạo giải chưa có nghĩa là đã vào giải: hãy bấm **Tham gia** để cùng chơi.
refused-already-in = Bạn đã vào giải rồi. Mình sẽ gọi khi bàn cờ tiếp theo của bạn sẵn sàng.
refused-not-in = Bạn không có trong giải này.
refused-withdrawn-too-often = Bạn đã quay lại hai lần rồi, nên không thể tham gia nữa. Điểm của bạn vẫn được tính.
refused-erased-lately = Bạn vừa xóa dữ liệu, nên không thể vào giải trong một ngày. Bạn có thể tham gia lại { $when }.
refused-in-other-tournament = Bạn đang đấu giải ở { $hall }. Hãy rời giải đó trước.
refused-channel-has-tournament = Kênh này đã có một giải đấu: { $link }
    Hãy hủy giải đó, hoặc dùng kênh khác.
refused-not-organiser = Việc này cần quyền Quản Lý Sự Kiện hoặc Quản Lý Máy Chủ. Hãy nhờ người có một trong hai quyền đó.
refused-cannot-host = Để mở giải, mình cần quyền **Xem Kênh** và **Gửi Tin Nhắn** ở đây, hoặc **Gửi Tin Nhắn trong Chủ Đề** nếu ở trong chủ đề. Quản trị viên có thể cấp cho mình.
refused-no-match-here = Trận đấu dành cho hai người, trong máy chủ đã thêm bot này. Bỏ trống `games` để chơi một ván.
refused-bad-start = `starts` cần thời gian chờ như `20m` hoặc `1h 30m`, hay giờ bắt đầu như `20:00`, `friday 8pm` hoặc `2027-01-15 20:00 Europe/Berlin`. Phải cách lúc này từ 5 giây đến 31 ngày.
refused-no-zone = Mình cần biết múi giờ. Hãy thêm vào cuối, như `fri 20:00 Europe/Berlin`, hoặc nhờ quản trị viên chọn `timezone` cho máy chủ trong `/ttt-admin settings`.
refused-bad-length = `length` cần thời gian từ 5 giây đến 3 giờ, như `30m` hoặc `1h 15m`.
refused-bad-clock = `clock` cần thời gian từ 2 giây đến 10 phút, như `30s` hoặc `2m`.
refused-bad-role = Mình không thể trao vai trò đó cho người thắng. { $why }
refused-bad-zone = Mình không biết múi giờ đó. Hãy gõ tên một thành phố lớn gần bạn rồi chọn trong danh sách, hoặc nhập tên như `Europe/Berlin`.
refused-bad-results = Mình không đăng được trong { $channel }. Hãy cấp cho mình quyền **Xem Kênh** và **Gửi Tin Nhắn** ở đó, hoặc chọn kênh khác.
refused-notify-everyone = Mình sẽ không gọi tất cả mọi người. Hãy tạo một vai trò để ai muốn được gọi thì tự nhận, rồi chọn vai trò đó.
refused-cannot-mention = Mình không đề cập được { $role }. Hãy bật **Cho phép mọi người đề cập vai trò này** trong cài đặt của vai trò, hoặc cấp cho mình quyền đề cập tất cả vai trò.
refused-vetoed = Lúc này bạn không thể chơi ván này ở đây.
refused-no-answer = Xin lỗi, vừa rồi Discord không trả lời mình. Lát nữa bạn thử lại nhé.
refused-busy = Bạn đã có một ván hoặc lời thách đấu trong kênh này: { $link }
    Hãy chơi xong trước, hoặc vào đó bấm **Xin thua** hay **Từ chối** để rời đi.
refused-too-many-slow = Bạn đã có ba ván chơi chậm trong kênh này. Hãy chơi xong một ván trước: { $link }
refused-channel-full = Kênh này đã kín chỗ: tối đa { $limit } ván cùng lúc. Hãy thử lại khi có ván kết thúc, hoặc sang kênh khác.
refused-too-fast = Bạn thách đấu nhiều quá rồi! Hãy thử lại { $when }.
refused-unwanted = Hai lần gần nhất bạn thách đấu { $player } đều không thành. Bạn có thể thách đấu lại { $when }.
refused-left-too-often = Ở hai ván gần nhất, bạn vừa nhận lời đã rời đi. Bạn có thể tiếp tục nhận lời thách đấu công khai { $when }.
refused-challenges-off = { $player } đã tắt nhận thách đấu. Bạn có thể tìm đối thủ khác.
refused-unknown-game = Mình không tìm thấy ván đó nữa. Hãy mở ván mới nhé!
refused-store-failed = Xin lỗi, vừa rồi mình không lưu hoặc đọc được dữ liệu. Lát nữa bạn thử lại nhé. Nếu hết giờ vì lỗi này, bạn không bị xử thua đâu.
refused-bug = Xin lỗi, mình gặp trục trặc. Bạn thử lại nhé.
refused-yourself = Bạn không thể tự thách đấu chính mình. Để chơi chung màn hình với ai đó, hãy dùng `/ttt together`.
refused-other-bot = Các bot khác không chơi được. Hãy thách đấu một người, hoặc chơi với mình nhé!
refused-cannot-play-here = { $player } không chơi được trong kênh này. Hãy thử kênh khác hoặc đối thủ khác.
refused-cannot-play-now = Lúc này { $player } không chơi được trong máy chủ này. Hãy thử đối thủ khác.
refused-banned = Người điều hành máy chủ đã cấm bạn chơi với người khác ở đây. Bạn vẫn có thể chơi với máy.
refused-no-audience = Ở đây sẽ không ai khác thấy lời thách đấu mình đăng. Bạn chơi với máy nhé?
refused-no-game = Bạn chưa có ván nào trong kênh này. Chơi một ván nhé?
refused-repost-too-soon = Bạn vừa làm việc đó xong. Hãy thử lại { $when }.
refused-too-much = Dồn dập quá! Nghỉ một chút rồi thử lại { $when }.
refused-being-erased = Dữ liệu của bạn vẫn đang được xóa. Bạn có thể nhận lời thách đấu này khi xóa xong, hoặc gửi lời thách đấu mới ngay bây giờ.
refused-unreadable = Mình không còn nhận ra nút hay lệnh đó. Nếu không thấy bàn cờ, hãy dùng `/ttt board` để hiện lại.
refused-wrong-channel = Kênh này không cho phép chơi. Bạn có thể chơi ở: { $channels }
refused-wrong-role = Để chơi trong máy chủ này, bạn cần một trong các vai trò sau: { $roles }
refused-nothing-allowed = Không ai mở được ván ở đây, vì các kênh hoặc vai trò được phép chơi đã bị xóa. Quản trị viên có thể chọn lại bằng `/ttt-admin settings`.
refused-would-be-private = Ở đây Discord sẽ chỉ cho riêng bạn thấy bàn cờ mới, nên ván này vẫn ở bàn cờ mà mọi người đều thấy.
refused-not-shown = Discord không cho mình hiển thị nội dung đó ở đây. Nước bạn đã đi vẫn được tính. Nếu chủ đề này đã bị lưu trữ, hãy gửi một tin nhắn vào đó rồi thử `/ttt board`.
refused-not-admin = Việc này cần quyền Quản Lý Máy Chủ. Hãy nhờ quản trị viên của máy chủ.
refused-not-moderator = Việc này cần quyền Quản Lý Máy Chủ hoặc Hạn Chế Thành Viên. Hãy nhờ quản trị viên của máy chủ.
refused-only-in-server = Việc này chỉ làm được trong máy chủ đã thêm bot này.
refused-private-records = Ở ngoài máy chủ, bạn chỉ xem được các ván của chính bạn.
refused-bad-emoji = Không thể dùng cái đó làm quân. Hãy dùng một emoji có sẵn hoặc của máy chủ này, trừ những emoji bàn cờ đang dùng, như các chữ số.
refused-same-marks = Hai quân cần hai emoji khác nhau, và không được trùng với emoji mà bàn cờ dùng cho bên kia.

## Records. The terminal shows `tally`, `record-…`, `progress-…` and `past-…` too, so those have no emoji or markup.

tally = { $wins } thắng, { $draws } hòa, { $losses } thua
record-people = Đấu với người: { $tally }
record-rival = Đấu với { $name }: { $tally }
record-streaks = Chuỗi thắng: hiện tại { $now }, dài nhất { $best }
record-computer = Đấu với máy ({ $level }): { $tally }
record-computer-helped = Đấu với máy ({ $level }), có trợ giúp: { $tally }
progress-stars = Số sao: { $stars }/{ $count }
progress-rung = Leo thang kiểu { $variant }: bậc { $number }/{ $count }
progress-streak = Chuỗi giải đố: { $days } ngày
past-won = Thắng
past-won-by-resignation = Thắng (đối thủ xin thua)
past-won-on-time = Thắng (đối thủ hết giờ)
past-lost = Thua
past-resigned = Thua (xin thua)
past-lost-on-time = Thua (hết giờ)
past-draw = Hòa
past-called-off = Đã hủy
past-helped = có trợ giúp

no-games = { $player } chưa chơi ván nào.
profile = **Hồ sơ của** { $player }
profile-rating = Điểm xếp hạng kiểu { $variant }: { $standing }
tournaments-won = 🏆 Số lần vô địch giải: { $count }
chart-ratings = Điểm xếp hạng qua từng ván
head-to-head = Đối đầu với { $rival }: { $tally }
standing = **{ $rating }** sau { $games } ván
standing-provisional = { standing } (tạm tính)
history = **Các ván của** { $player } · trang { $page }
leaderboard = 🏆 **Bảng xếp hạng: { $variant }** · trang { $page }
leaderboard-empty = Chưa có ai ở đây. Hãy là người đầu tiên!
provisional = Để có thứ hạng, cần chơi ván xếp hạng với { $rivals } đối thủ khác nhau, trong đó có một ván trong { $days } ngày gần đây.
own-place = { $player }, bạn đang ở hạng **{ $place }**, với { $standing }.
own-place-provisional = { $player }, điểm xếp hạng của bạn là { $standing }.
own-place-unlisted = Bạn không có tên ở đây. Nếu bạn đã chọn ẩn tên, có thể đổi lại bằng `/ttt preferences`.
own-place-none = Hãy chơi một ván với ai đó để góp mặt nhé!

preferences = **Tùy chọn của bạn**
preference-challenges = người khác có thể thách đấu bạn
preference-challenges-off = không ai có thể thách đấu bạn
preference-listed = bạn có tên trên bảng xếp hạng
preference-listed-off = bạn được ẩn khỏi bảng xếp hạng
preference-reminders = nhắc bạn khi sắp hết giờ
preference-reminders-off = không nhắc bạn khi sắp hết giờ
preference-sounds = có đoạn nhạc khi hết ván
preference-sounds-off = bạn chưa bật đoạn nhạc khi hết ván
preference-words = bàn cờ được tả bằng lời, cho trình đọc màn hình
preference-words-off = bàn cờ được vẽ bằng emoji
preferences-how = Để đổi cách đánh số ô, hãy dùng mục `layout` của `/ttt preferences`.
confirm-forget =
    Bạn sẽ bị tính là xin thua các ván đang chơi, phải rời các giải đấu và mất mọi vai trò do bot trao. Tên, kết quả, điểm xếp hạng, sao, chuỗi và tùy chọn của bạn sẽ bị xóa ở mọi máy chủ. Xóa rồi là không khôi phục được.

    Những gì còn lại: tin nhắn đã đăng, tệp đã xuất, kết quả đã gửi đi, và ghi chú của máy chủ về việc đã ẩn tên hoặc cấm bạn. Các đối thủ vẫn giữ kết quả của họ, ghi là đấu với “một người chơi cũ”.

    Trong 24 giờ tới, các ván của bạn không tính xếp hạng và bạn không thể tham gia giải đấu.
forget-under-way = Dữ liệu của bạn đang được xóa. Việc này mất một lúc và sẽ tự hoàn tất, kể cả khi mình khởi động lại. Những gì bạn chơi từ giờ vẫn được lưu.
forgotten = Xong: dữ liệu của bạn đã được xóa. Bạn quay lại lúc nào cũng được nhé.

## For a server's admins

admin-settings = **Cài đặt cho máy chủ này**
admin-pick = Chọn cài đặt muốn đổi
admin-pick-mark = Chọn emoji cho quân { $mark }
all-channels = Mọi kênh
all-roles = Mọi người
all-deleted = Không có: các mục đã chọn đều bị xóa rồi
usual-time = { $time } (mặc định)
usual-language = Theo máy chủ
no-zone = Không có
topic-channels = Kênh
topic-roles = Vai trò
topic-variant = Kiểu chơi
topic-private = Mặc định riêng tư
topic-controls = Cách đi quân
topic-layout = Cách đánh số ô
topic-challenge-time = Thời gian nhận lời
topic-move-time = Thời gian mỗi nước
topic-games = Số ván mỗi kênh
topic-language = Ngôn ngữ
topic-marks = Quân cờ
topic-sounds = Âm thanh
topic-results = Kênh kết quả
topic-game-lines = Kết quả từng ván
topic-champion = Vai trò nhà vô địch
topic-timezone = Múi giờ
topic-notify = Vai trò được gọi
about-results = Mỗi ván, trận và giải đã xong được đăng thành một dòng ở kênh này, cùng với ba người dẫn đầu mỗi tháng và câu đố mỗi ngày. Để trống để tắt.
about-game-lines = Có đăng một dòng cho mỗi ván và mỗi trận vào kênh kết quả hay không. Giải đấu, kết quả tháng và câu đố mỗi ngày thì luôn được đăng.
about-champion = Vai trò này được chuyển cho người thắng mỗi tháng, và không được kèm quyền nào. Để trống để tắt.
about-timezone = Giờ của giải mới được tính theo múi giờ này, và giải hằng tuần cũng giữ đúng giờ theo đó. Muốn chọn múi giờ khác, hãy dùng mục `timezone` của `/ttt-admin settings`.
about-notify = Vai trò này được đề cập mười phút trước khi giải bắt đầu, và khi có người tìm đối thủ, tối đa 15 phút một lần. Để trống để tắt.
about-channels = Có thể mở ván trong các kênh này và chủ đề của chúng. Để trống để cho phép mọi kênh.
about-roles = Thành viên có một trong các vai trò này sẽ được chơi. Để trống để cho phép mọi người.
about-variant = Kiểu cờ ca-rô sẽ chơi, trừ khi người chơi chọn kiểu khác.
about-private = Khi bật, ván với máy, hồ sơ và bảng xếp hạng chỉ hiện cho người yêu cầu. Với `/ttt solo`, vẫn có thể tự chọn bằng `private`.
about-controls = Cách đi quân, trừ khi người chơi chọn cách khác. Biểu cảm dùng được ở kiểu Cổ điển và Cờ ngược.
about-layout = Cách đánh số bàn cờ 3×3, trừ khi người chơi chọn cách khác.
about-challenge-time = Thời hạn để nhận một lời thách đấu mới khi chơi nhanh. Chơi chậm thì thời hạn là một ngày.
about-move-time = Thời gian tối đa cho mỗi nước khi chơi nhanh, áp dụng cho các ván mới.
about-games = Số ván chơi nhanh và lời thách đấu có thể có cùng lúc trong một kênh.
about-language = Ngôn ngữ của tin nhắn công khai. Câu trả lời riêng thì theo ngôn ngữ của từng người chơi.
about-marks = Muốn dùng emoji khác, hãy dùng mục `x` và `o` của `/ttt-admin settings`. Kiểu Siêu cấp không hiện được emoji riêng của máy chủ.
about-sounds = Có cho phép phát đoạn nhạc ngắn lúc hết ván hay không, khi một người chơi đã bật âm thanh.
admin-ended = { $count ->
    [0] { $player } không có ván nào đang chơi trong máy chủ này.
   *[other] Đã hủy { $count } ván của { $player }, không tính kết quả.
}
admin-unlisted = Đã ẩn { $player } khỏi các bảng xếp hạng của máy chủ này. Dùng lại lệnh này để hiện lại.
admin-posted = Hãy ghim menu chính để ai cũng tìm thấy. Các nút trên đó không bao giờ hết hạn.
admin-listed = { $player } đã trở lại các bảng xếp hạng của máy chủ này, trừ khi người đó tự chọn ẩn tên.
admin-banned = { $player } đã bị cấm chơi với người khác trong máy chủ này, bị ẩn khỏi bảng xếp hạng và bị loại khỏi các giải đấu.
admin-ban-lifted = { $player } lại có thể chơi với mọi người trong máy chủ này.
admin-exported = Đây là kết quả của máy chủ này, mới nhất xếp trước. Số ván: { $count }.
admin-exported-newest = Có quá nhiều kết quả để đính kèm, nên tệp chỉ giữ những ván mới nhất. Số ván: { $count }.
admin-export-needs-files = Để làm việc đó, mình cần quyền **Đính Kèm Tập Tin** trong kênh này.
admin-check-fine = ✅ Mình có đủ mọi quyền cần thiết trong kênh này.
admin-check-language = Máy chủ này chưa có ngôn ngữ riêng, nên tin nhắn công khai sẽ bằng tiếng Anh, trừ khi mọi người chơi trong ván cùng dùng một ngôn ngữ khác. Bạn có thể chọn ngôn ngữ trong `/ttt-admin settings`.
admin-check-month-post = Mình chưa đăng được ba người dẫn đầu tháng trước vào kênh kết quả. Hãy kiểm tra xem mình có quyền xem và đăng ở đó không. Mỗi giờ mình sẽ thử lại, cho đến hết tháng này.
admin-check-month-role = Mình chưa trao được vai trò nhà vô địch cho người thắng tháng trước. Vai trò đó chỉ được là danh hiệu, và phải nằm dưới vai trò của mình. Mỗi giờ mình sẽ thử lại, cho đến hết tháng này.
admin-check-missing = Mình thiếu các quyền sau trong kênh này. Hãy cấp cho vai trò của mình trong cài đặt kênh:
permission-view = **Xem Kênh**, để thấy biểu cảm và cập nhật bàn cờ về sau
permission-send = **Gửi Tin Nhắn**, cho lời nhắc và ván chơi chậm
permission-threads = **Gửi Tin Nhắn trong Chủ Đề**, cho lời nhắc và ván chơi chậm trong chủ đề
permission-tables = **Tạo Chủ Đề Công Khai**, để mỗi cặp đấu trong giải có một phòng
permission-roles = **Quản Lý Vai Trò**, cấp trong cài đặt máy chủ, để trao vai trò nhà vô địch và phần thưởng; vai trò của mình phải nằm trên các vai trò đó
permission-reactions = **Thêm Biểu Cảm**, để gắn các số vào bàn cờ chơi bằng biểu cảm
permission-history = **Xem Lịch Sử Tin Nhắn**, vì Discord đòi quyền này khi thêm biểu cảm
permission-files = **Đính Kèm Tập Tin**, cho biểu đồ điểm xếp hạng, đoạn nhạc và tệp kết quả
permission-connect = **Kết Nối**, thiếu quyền này mình không đăng được trong phần trò chuyện của kênh thoại
permission-private-thread = Quyền vào chủ đề riêng tư này: hãy đề cập mình ở đây để thêm mình vào
confirm-role = Có thể mình không thấy một số kênh của máy chủ, nên không kiểm tra được { $role } có mở kênh nào trong số đó không. Ai thắng cũng sẽ nhận vai trò này. Chỉ dùng nếu bạn chắc chắn không kênh nào cấp quyền cho nó.
confirm-reset = Việc này xóa mọi kết quả, điểm xếp hạng và ván đã xong trong máy chủ này, đồng thời hủy các giải đấu. Cài đặt và các ván khác đang chơi vẫn được giữ. Không thể khôi phục.
admin-reset-done = Xong: đã xóa mọi thành tích của máy chủ này.
admin-reset-under-way = Đang xóa thành tích. Việc này sẽ tự hoàn tất, kể cả khi mình khởi động lại.

## Command descriptions: at most 100 characters each.

command-ttt = Chơi cờ ca-rô
command-play = Thách đấu bạn bè hay bất kỳ ai
command-solo = Chơi với máy
command-together = Chơi với người bên cạnh, chung tài khoản
command-tournament = Mở giải Đấu trường hay Loại trực tiếp ở đây
command-learn = Học chơi giỏi qua các bài ngắn
command-puzzle = Giải câu đố hôm nay
command-move = Đi quân bằng số của ô
command-resign = Rời ván, hoặc rút lời thách đấu
command-draw = Xin hòa, hoặc đồng ý hòa
command-games = Xem các ván và lời thách đấu của bạn ở đây
command-board = Đăng lại ván của bạn ở cuối kênh
command-hint = Xin gợi ý khi chơi với máy
command-undo = Đi lại nước vừa rồi khi chơi với máy
command-profile = Xem kết quả và điểm xếp hạng của một người
command-history = Xem lại các ván đã chơi
command-leaderboard = Xem những người giỏi nhất máy chủ
command-preferences = Xem và đổi tùy chọn của bạn
command-forget-me = Xóa mọi thứ bot biết về bạn
command-help = Mở menu chính, có nút cho mọi việc
command-ttt-admin = Quản lý cờ ca-rô trong máy chủ này
command-settings = Xem và đổi cài đặt của máy chủ này
command-post = Đăng menu chính ở đây cho mọi người, để ghim
command-end = Hủy ván của một người chơi
command-check = Kiểm tra quyền của bot trong kênh này
command-unlist = Ẩn hoặc hiện lại một người trên bảng xếp hạng
command-ban = Cấm ai đó đấu với người khác ở đây, hoặc bỏ cấm
command-export = Xuất kết quả của máy chủ ra tệp bảng tính
command-reset = Xóa thành tích của máy chủ này
option-opponent = Thách đấu ai. Bỏ trống để tìm đối thủ bất kỳ
option-player = Xem ván của ai. Bỏ trống để xem của bạn
option-whose-game = Hủy ván của ai
option-mark = Quân của bạn. Bỏ trống: ai đi trước cầm X
option-first = Ai đi trước
option-first-unrated = Ai đi trước. Nếu chọn, ván không tính xếp hạng
option-controls = Đi bằng nút bấm hay biểu cảm số
option-layout = Cách đánh số ô: hàng trên là 1 2 3 (điện thoại) hay 7 8 9 (bàn phím số)
option-variant = Kiểu chơi
option-pace = Chơi nhanh: vài phút mỗi nước. Chậm: một ngày
option-games = Số ván tối đa của trận đấu
option-format = Đấu trường: ai cũng chơi đến cuối. Loại trực tiếp: ai thắng đi tiếp
option-starts = Lúc bắt đầu, như 20m, 20:00 hoặc fri 20:00. Bỏ trống: sau 10 phút
option-length = Thời lượng đấu trường, như 45m. Bỏ trống: 30 phút
option-clock = Thời gian mỗi nước, như 30s. Bỏ trống: 1 phút
option-weekly = Có lặp lại hằng tuần không
option-prize = Vai trò cho người thắng
option-period = Điểm xếp hạng, điểm tháng này hay tháng trước
option-results = Kênh đăng kết quả
option-champion = Vai trò cho người thắng mỗi tháng
option-timezone = Múi giờ cho giải đấu. Gõ một thành phố lớn gần bạn
option-notify = Vai trò được gọi khi có người tìm đối thủ và trước giải đấu
option-whom-to-unlist = Người cần ẩn hoặc hiện lại
option-whom-to-ban = Người cần cấm hoặc bỏ cấm
option-private = Có để riêng bạn xem ván này không
option-level = Máy chơi giỏi đến đâu
option-cell = Số của ô. Ở kiểu Siêu cấp, nếu được chọn bàn thì gõ số bàn trước, như 53
option-challenges = Có cho người khác thách đấu không
option-listed = Có hiện tên trên bảng xếp hạng không
option-reminders = Có nhắc bạn khi sắp hết giờ không
option-sounds = Có phát nhạc khi hết ván không
option-words = Có tả bàn cờ bằng lời cho trình đọc màn hình không
option-x = Emoji dùng cho quân X
option-o = Emoji dùng cho quân O

## The terminal: no emoji or markup.

terminal-welcome = Chào mừng bạn đến với cờ ca-rô! { $variant }: { $rules }
terminal-name = Người chơi { $number } ơi, bạn tên là gì?
terminal-name-empty = Bạn gõ tên vào nhé.
terminal-name-long = Tên dài quá. Chỉ dùng nhiều nhất { $limit } chữ cái thôi nhé.
terminal-name-taken = Đó là tên của người chơi thứ nhất. Bạn chọn tên khác nhé.
terminal-welcome-back = Chào mừng { $name } trở lại! Kết quả của bạn: { $tally }.
terminal-mark = { $name } ơi, bạn chọn X hay O?
terminal-x-or-o = Bạn gõ X hoặc O nhé.
terminal-starts = { $name } cầm quân { $mark } và đi trước.
terminal-ready = Bạn có muốn bắt đầu không? (c/k)
terminal-again = Chơi nữa không? (c/k)
terminal-yes-or-no = Gõ c là có, gõ k là không nhé.
terminal-unreadable = Mình không đọc được. Bạn gõ một câu trả lời ngắn nhé.
terminal-help-words = Gõ "mách" để xin gợi ý, hoặc "lùi" để đi lại nước vừa rồi.
terminal-help = Gõ số của ô bạn muốn đi, gõ "bàn" để xem lại bàn cờ, hoặc "thoát" để dừng chơi.
terminal-help-ultimate = Gõ số bàn rồi đến số ô, ví dụ 53. Khi chỉ đi được ở một bàn, gõ số ô là đủ.
terminal-puzzle-turn = Nước đi của bạn:
terminal-turn = { $name } ({ $mark }), hãy chọn một ô:
terminal-plays = { $name } đi ô { $cell }.
terminal-fading = Quân trong ( ) đang mờ dần: nó sẽ biến mất khi bên đó đi nước tiếp theo.
terminal-congratulations = Chúc mừng { $name }, bạn thắng rồi!
terminal-computer-wins = Ván này máy thắng. Lần sau bạn sẽ thắng thôi!
terminal-draw = Hòa rồi! Chơi hay lắm.
terminal-thanks = Cảm ơn bạn đã chơi!
terminal-unrecorded = Lần này không lưu được kết quả, nhưng bạn vẫn chơi được ({ $reason }).
terminal-no-scores = Chưa có ván nào. Chơi ván đầu tiên bằng lệnh: tictactoe play
terminal-unknown-name = { $name } chưa chơi ván nào. Để xem những ai đã chơi: tictactoe scores
terminal-only-computer = Chưa đấu ván nào với người khác: { $names }
terminal-last-games = Các ván gần đây:

words-yes = y yes yeah yep ok okay sure ready c có co ừ ừm vâng vang dạ da rồi roi được duoc
words-no = n no nope k ko không khong chưa chua
words-x = x ích
words-o = o 0 tròn tron
words-hint = hint mách mach gợiý goiy
words-undo = undo lùi lui đilại dilai
words-board = board bàn ban bàncờ banco
words-quit = quit q exit thoát thoat dừng nghỉ nghi
words-help = help ? giúp giup

## The full-screen game: no emoji or markup. A line of keys must fit in 80 columns.

screen-title = Cờ ca-rô
screen-needs-terminal = trò chơi toàn màn hình cần có terminal. Khi dùng pipe hoặc trình đọc màn hình, hãy chạy: tictactoe play
screen-too-small = Cửa sổ nhỏ quá. Hãy kéo ra ít nhất { $columns } cột, { $rows } dòng, hoặc bấm q để thoát.
menu-two-players = Hai người chơi
menu-computer = Chơi với máy
menu-puzzle = Câu đố mỗi ngày
menu-scores = Bảng điểm
menu-players = Người chơi
menu-welcome-back = Chào mừng { $name } trở lại!
menu-welcome-back-both = Chào mừng { $one } và { $other } trở lại!
menu-discord = Để chạy bot Discord, đặt token vào DISCORD_TOKEN rồi chạy "tictactoe run".
menu-start = Bắt đầu
menu-player = Người chơi { $number }
menu-name = Tên người chơi { $number }
menu-game = Kiểu chơi
menu-level = Cấp độ
menu-mark = Quân người chơi 1
menu-numbers = Cách đánh số
who = Ai chơi nào?
who-pick = Người chơi { $number } ơi, hãy gõ tên hoặc chọn trong danh sách.
who-keeps = Hoặc chỉ cần bấm Enter để chơi với tên { $name }.
player-rename = Đổi tên
player-delete = Xóa
player-older-games = Các ván cũ hơn
player-new-name = Gõ tên mới cho { $name }.
player-or-merge = Nếu người này có hai tên ở đây, hãy chọn tên kia. Hai tên sẽ gộp thành một người chơi.
confirm-rename = Đổi tên { $name } thành { $other } nhé?
confirm-merge = { $name } và { $other } là một người phải không? Nếu vậy, { $other } sẽ nhận hết các ván, sao và bậc thang của cả hai. Gộp rồi là không tách lại được.
confirm-merge-rivals = Cẩn thận: hai người này đã từng đấu với nhau. Những ván đó sẽ không tính cho ai cả.
confirm-delete = Xóa { $name } cùng các kết quả, sao và bậc thang? Những người khác vẫn giữ kết quả của họ. Xóa rồi là không lấy lại được.
answer-no = Không, quay lại
answer-rename = Có, đổi tên
answer-merge = Có, gộp thành một người
answer-delete = Có, xóa
scores-about = Ở đây chỉ tính các ván giữa người với người. Mỗi người có một trang riêng trong mục Người chơi.
screen-no-scores = Chưa có ván nào. Hãy vào menu để chơi ván đầu tiên!
screen-turn = { $name } ({ $mark }), đến lượt bạn.
screen-thinking = Máy đang nghĩ...
screen-typed = Ô: { $digits }_
screen-next-level = Bạn đã sẵn sàng lên cấp rồi! Bấm n.
screen-show-me = Xem thử: bấm m.
keys-menu = Lên/Xuống chọn   Enter vào   s âm thanh   q thoát
keys-list = Lên/Xuống chọn   Enter vào   Esc quay lại   q thoát
keys-setup = Lên/Xuống chọn   Trái/Phải đổi   Enter vào   Esc quay lại   q thoát
keys-name = Gõ tên   Lên/Xuống chọn   Enter xong   Esc hủy
keys-back = Lên/Xuống cuộn   Esc quay lại   q thoát
keys-play = Mũi tên+Enter, số hoặc chuột: đi   s âm thanh   Esc menu   q thoát
keys-play-helped = Mũi tên+Enter, số, chuột: đi  h gợi ý  u đi lại  s âm thanh  Esc menu  q thoát
keys-practice = Mũi tên+Enter, số hoặc chuột: đi   h gợi ý   s âm thanh   Esc menu   q thoát
keys-over = Enter chơi nữa   r xem lại   Esc menu   q thoát
keys-next = Enter tiếp   Esc menu   q thoát
keys-review = Trái/Phải xem  Enter nước quan trọng  t thử lại  o đổi bên  Esc về  q thoát
keys-show-me = Enter tiếp   Trái/Phải xem từng bước   Esc quay lại   q thoát
