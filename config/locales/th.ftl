# Thai, model-translated from en.ftl, which has the notes for translators.

language = ไทย

## Small words

on = เปิด
off = ปิด
seconds = { $count } วินาที
minutes = { $count } นาที
hours = { $count } ชั่วโมง
days = { $count } วัน
local-time = { $weekday ->
    [1] วันจันทร์
    [2] วันอังคาร
    [3] วันพุธ
    [4] วันพฤหัสบดี
    [5] วันศุกร์
    [6] วันเสาร์
   *[7] วันอาทิตย์
} { $hour } น. ({ $zone })
computer = คอมพิวเตอร์ ({ $level })
former-player = อดีตผู้เล่น
whoever-accepts = คนที่รับคำท้า
board-place = { $board ->
    [1] บนซ้าย
    [2] บนกลาง
    [3] บนขวา
    [4] กลางซ้าย
    [5] ตรงกลาง
    [6] กลางขวา
    [7] ล่างซ้าย
    [8] ล่างกลาง
   *[9] ล่างขวา
}
cell-on-board = { $number } (กระดาน{ board-place } ช่อง { $cell })

level-easy = ง่าย
level-medium = ปานกลาง
level-hard = ยาก
level-perfect = เก่งที่สุด
level-adaptive = ปรับตามฝีมือ
controls-buttons = ปุ่ม
controls-reactions = รีแอคชัน
pace-live = เล่นสด (ตาละไม่กี่นาที)
pace-slow = เล่นช้า (ตาละหนึ่งวัน)
first-random = สุ่ม
first-me = ฉัน
first-opponent = คู่แข่ง
format-arena = อารีนา
format-knockout = แพ้คัดออก
period-ratings = เรตติ้ง
period-month = เดือนนี้
period-last-month = เดือนที่แล้ว
layout-phone = โทรศัพท์ (1 2 3 อยู่บน)
layout-numpad = แป้นตัวเลข (7 8 9 อยู่บน)

variant-classic = คลาสสิก
variant-misere = กลับกติกา
variant-vanishing = หมากหาย
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = อัลติเมต
rules-classic = เรียงสามตัวเป็นแถว ก็ชนะ
rules-misere = ใครเรียงสามตัวเป็นแถว คนนั้นแพ้!
rules-vanishing = เรียงสามตัวเป็นแถว ก็ชนะ แต่พอลงหมากตัวที่สี่ ตัวเก่าสุดของคุณจะหายไป
rules-4x4 = เรียงสี่ตัวเป็นแถว ก็ชนะ
rules-5x5 = เรียงสี่ตัวเป็นแถว ก็ชนะ
rules-ultimate = ชนะกระดานเล็ก ให้เรียงกันสามกระดาน คุณลงช่องตรงไหน อีกฝ่ายต้องไปกระดานตรงนั้น

## Buttons

button-accept = รับคำท้า
button-decline = ปฏิเสธ
button-resign = ยอมแพ้
button-yes-resign = ใช่ ยอมแพ้
button-offer-draw = ขอเสมอ
button-accept-draw = ยอมเสมอ
button-rematch = เล่นอีกรอบ
button-review = ทบทวน
button-hint = คำใบ้
button-undo = ย้อนตา
button-board = กระดาน { $board }
button-other-board = กระดานอื่น
button-solo = เล่นกับคอมพิวเตอร์
button-find-game = หาเกม
button-challenge-friend = ท้าเพื่อน
button-my-games = เกมของฉัน
button-leaderboard = ตารางอันดับ
button-change-game = เปลี่ยนเกม
button-how-to-play = วิธีเล่น
button-words = ใช้โปรแกรมอ่านหน้าจอ
button-turn-on = เปิด: { $name }
button-turn-off = ปิด: { $name }
button-start = ต้นเกม
button-previous = ก่อนหน้า
button-next = ถัดไป
button-end = ท้ายเกม
button-key-move = ตาสำคัญ
button-other-side = อีกฝ่าย
button-try-again = ลองใหม่
button-show-me = ขอดูหน่อย
button-next-level = ระดับถัดไป
button-next-lesson = บทเรียนถัดไป
button-lessons = บทเรียนทั้งหมด
button-puzzle = ปริศนาประจำวัน
button-share = แชร์
button-join = เข้าร่วม
button-leave = ออก
button-start-now = เริ่มเลย
button-cancel = ยกเลิก
button-yes-cancel = ใช่ ยกเลิก
button-skip-week = งดสัปดาห์นี้
button-yes-leave = ใช่ ออกเลย
button-lift-ban = ปลดแบน
button-standings = ตารางคะแนน
button-use-role = ใช้บทบาทนี้
button-forget = ลบข้อมูลของฉัน
button-reset = ล้างสถิติทั้งหมด

## The home card, which players know as the main menu

home =
    ❌⭕ **เกมโอเอกซ์**
    เล่นกับใครสักคนที่นี่ หรือกับคอมพิวเตอร์ก็ได้ กดทีเดียวก็เริ่มเลย!
whom = อยากเล่นกับใคร? เกมนี้เป็นแบบ **{ $variant }** { $pace }
whom-pick = เลือกเพื่อน
change-game = **เกมประจำของคุณ** ปุ่มด้านล่างและปุ่มในเมนูหลัก จะเริ่มเกมแบบนี้ ในทุกเซิร์ฟเวอร์
choice-pace = เมื่อเล่นกับคน: { $pace }
how-to-play =
    {"**"}วิธีเล่น**
    ผลัดกันลงหมากในช่องว่าง เรียงเป็นแถวได้ทั้งแนวนอน แนวตั้ง และแนวทแยง กด **เปลี่ยนเกม** ในเมนูหลัก เพื่อเลือกเล่นแบบเหล่านี้:
example-classic = X ชนะด้วยช่อง 1, 5 และ 9
example-misere = X แพ้ เพราะลงจนเต็มแถวบน
example-vanishing = X มีหมากสามตัวแล้ว ตัวเก่าสุดที่ช่อง 1 จึงจางลง
example-4x4 = X ชนะในแนวทแยง
example-5x5 = X ชนะด้วยสี่ตัวในแถวกลาง
example-ultimate = X ชนะกระดานตรงกลางแล้ว O เพิ่งลงช่องล่างขวา X จึงต้องเล่นที่กระดานล่างขวา
help =
    {"**"}คำสั่ง** สำหรับคนชอบพิมพ์
    `/ttt help` เปิดเมนูหลัก
    `/ttt play` ท้าเพื่อนหรือใครก็ได้ ตามกติกาที่คุณเลือก
    `/ttt solo` เล่นกับคอมพิวเตอร์ ใช้ `/ttt hint` และ `/ttt undo` ได้
    `/ttt together` เล่นสองคน บนโทรศัพท์เครื่องเดียว
    `/ttt move` ลงหมาก ส่วน `/ttt board` ย้ายกระดานของคุณลงมาล่างสุด
    `/ttt draw` ขอเสมอ ส่วน `/ttt resign` ออกจากเกม
    `/ttt tournament` จัดทัวร์นาเมนต์
    `/ttt learn`, `/ttt puzzle`, `/ttt games` และ `/ttt leaderboard` ทำงานเหมือนปุ่มในเมนู
    `/ttt profile`, `/ttt history`, `/ttt preferences` และ `/ttt forget-me` ดูและจัดการข้อมูลของคุณ

## Challenges

challenge = { $guest } มีคำท้าเล่นโอเอกซ์จาก { $host }!
challenge-open = { $host } อยากเล่นโอเอกซ์ ใครเล่นด้วยบ้าง?
challenge-rematch = { $guest } มีคำท้าเล่นอีกรอบจาก { $host }!
challenge-expires = คำท้านี้จะหมดอายุ { $when }
challenges-met = ทั้งคู่อยากเล่นเกมเดียวกัน งั้นเริ่มเลย! { $link }
waiting = มีคนรับคำท้าเมื่อไร ฉันจะแท็กเรียกนะ ระหว่างรอ เล่นกับคอมพิวเตอร์ไปก่อนได้
waiting-others = ผู้เล่นเหล่านี้ก็รอเล่นอยู่:
terms-first-random = คนเริ่มก่อน: สุ่ม
terms-first = คนเริ่มก่อน: { $player }
terms-match = แมตช์ไม่เกิน { $games } เกม ผลัดกันเริ่มก่อน
terms-mark = { $player } เล่นเป็น { $mark }
terms-time = เวลาต่อตา: { $time }
terms-reactions = ลงหมากด้วยรีแอคชันตัวเลข
terms-numpad = เรียงเลขแบบแป้นตัวเลข 7 8 9 อยู่บน
note-no-reactions-in-variant = รีแอคชันใช้ได้แค่แบบคลาสสิก กับแบบกลับกติกา เกมนี้จึงใช้ปุ่ม
note-no-reactions-here = ฉันมองไม่เห็นรีแอคชันที่นี่ เกมนี้จึงใช้ปุ่ม
note-reactions-failed = เกมนี้ใช้ปุ่ม เพราะฉันเพิ่มรีแอคชันที่นี่ไม่ได้ ต้องมีสิทธิ์ เพิ่มรีแอคชัน และ อ่านประวัติข้อความ
note-no-reactions-in-private = กระดานส่วนตัวใช้รีแอคชันไม่ได้ เกมนี้จึงใช้ปุ่ม
note-no-slow-pace-here = ฉันต้องอยู่ในเซิร์ฟเวอร์ จึงจะเล่นช้าได้ เกมนี้เลยเป็นแบบเล่นสด

## The board

players-together = { $player } เล่นสองคนบนจอเดียว: ผลัดกันลง { $x } และ { $o }
score = คะแนน: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] {" "}(เสมอ { $draws })
}
last-move = ตาล่าสุด: { $mark } ที่ช่อง { $cell }
boards-won = { $fill } กระดานที่ { $mark } ชนะ: { $boards }
fading = { $face } ที่ช่อง { $cell } คือ { $mark } ที่จางลง จะหายไปเมื่อฝ่ายนั้นลงตาถัดไป
play-on-board = เล่นที่กระดาน { $board }
choose-board = เลือกได้ตามใจ: เลือกกระดานก่อน แล้วเลือกช่อง
how-to-react = กดรีแอคชันเลขช่องเพื่อลงหมาก การเอารีแอคชันออก ก็นับเป็นการกด
reaction-too-early = ✋ { $player } ยังไม่ถึงตาคุณนะ ถึงตาแล้วค่อยกด { $cell } อีกครั้ง
reaction-taken = ✋ { $player } ช่อง { $cell } มีหมากแล้ว เลือกช่องว่างนะ
draw-offered = 🤝 { $player } ขอเสมอ จะยอมเสมอก็ได้ หรือเล่นต่อถ้าไม่ตกลง
deadline = จะหมดเวลา { $when }
turn = **ตาคุณแล้ว:** { $player } { $mark }
turn-computer = กำลังคิด: { $player } { $mark }
board-moved = เกมนี้ย้ายไปข้อความใหม่แล้ว: { $link }
board-renewed = ปุ่มของกระดานนี้เป็นรุ่นเก่า ฉันเปลี่ยนให้ใหม่แล้ว กดอีกครั้งนะ
posted-below = เรียบร้อย! อยู่ข้างล่างนี้เลย

start = 🎲 { $starter } เริ่มก่อน เล่นเป็น { $mark } แข่งกับ { $other } ขอให้สนุกนะ! { $link }
reminder = ⏰ { $player } ตาคุณแล้ว! จะหมดเวลา { $when } { $link }
opponent-moved = { $player } ฝ่าย { $mark } ลงช่อง { $cell } แล้ว
tune = 🎵 เกมนี้สนุกดี!

## A board in words, for screen readers

position-top-row = แถวบนคือช่อง { $cells }
position-marks = { $mark } อยู่ที่ช่อง { $cells }
position-free = ช่องว่าง: { $cells }
position-empty = ยังไม่มีหมาก
position-fading = หมาก { $mark } ที่ช่อง { $cell } จะหายไป เมื่อฝ่ายนั้นลงตาถัดไป
position-board = กระดาน { $board }
position-board-in-play = กำลังเล่นที่กระดาน { $board }
position-won = { $mark } ชนะแล้ว
position-full = เต็มแล้ว ไม่มีใครชนะ

## Endings

line = { $mark } เรียงเป็นแถวแล้ว: { $cells }
line-of-boards = { $mark } ชนะกระดานเรียงเป็นแถว: { $cells }
congratulations = 🎉 **ยินดีด้วย** { $player } คุณชนะแล้ว!
computer-wins = เกมนี้คอมพิวเตอร์ชนะ กด ทบทวน เพื่อดูว่าจะกันได้ยังไง!
draw = 🤝 **เสมอกัน!** เก่งทั้งคู่เลย
draw-dead = ไม่มีใครเรียงเป็นแถวได้แล้ว
draw-agreed = ทั้งสองฝ่ายตกลงจบเกมตรงนี้
resigned = { $player } ยอมแพ้
timed-out = { $player } หมดเวลา
called-off-declined = { $guest } ปฏิเสธคำท้าของ { $host } ไว้คราวหน้านะ!
called-off-withdrawn = { $host } ถอนคำท้าแล้ว
called-off-expired = คำท้าของ { $host } หมดอายุแล้ว
called-off-left = ยกเลิกโดยไม่นับผล: มีผู้เล่นออกไป ก่อนจะได้ลงหมากครบทั้งสองฝ่าย
called-off-no-move = ยกเลิกโดยไม่นับผล: หมดเวลา ก่อนจะได้ลงหมากครบทั้งสองฝ่าย
called-off-idle = ยกเลิกโดยไม่นับผล เพราะไม่มีใครลงหมากมาหนึ่งวันแล้ว
called-off-replaced = ยกเลิกโดยไม่นับผล เพื่อเริ่มเกมใหม่แทน
called-off-admin = แอดมินยกเลิกเกมนี้ โดยไม่นับผล
called-off-unreachable = ยกเลิกโดยไม่นับผล เพราะฉันแสดงเกมที่นี่ไม่ได้
ratings = เรตติ้ง: { $host } · { $guest }
rating-settling = { $change } ยังไม่นิ่ง
unrated-outside-server = ไม่นับเรตติ้ง: เรตติ้งมีเฉพาะในเซิร์ฟเวอร์ที่ฉันอยู่
unrated-starter-chosen = ไม่นับเรตติ้ง: เลือกคนเริ่มก่อนเอง
unrated-daily-limit = ไม่นับเรตติ้ง: วันนี้คุณสองคน เล่นเกมนับเรตติ้งครบ { $limit } เกมแล้ว
unrated-tie-break = ไม่นับเรตติ้ง: เป็นเกมตัดสิน
unrated-erased = ไม่นับเรตติ้ง: หลังลบข้อมูล เกมของผู้เล่นคนนั้น จะไม่นับเรตติ้งเป็นเวลาหนึ่งวัน
unrated-forfeit = นับเป็นชนะในทัวร์นาเมนต์ แต่ไม่นับเรตติ้งและไม่บันทึก เพราะจบก่อนจะได้ลงหมากครบทั้งสองฝ่าย
unrated-computer = ไม่นับเรตติ้ง: เล่นกับคอมพิวเตอร์
unrated-helped = ไม่นับเรตติ้ง: เล่นกับคอมพิวเตอร์ และคุณใช้คำใบ้หรือย้อนตา
unrated-retry = ไม่นับเรตติ้งและไม่บันทึก: เป็นการลองใหม่
unrated-together = ไม่นับเรตติ้งและไม่บันทึก: เล่นด้วยบัญชีเดียว

## Matches and tournaments

match-game = **เกมที่ { $number }** ของแมตช์ { $games } เกม
match-goes-on = เกมถัดไปอยู่ข้างล่างนี้
match-won = 🏆 { $player } ชนะแมตช์นี้!
match-drawn = แมตช์นี้จบลงด้วยผลเสมอ
match-called-off = แมตช์จบลงเท่านี้
match-left = { $player } ออกจากแมตช์แล้ว
tournament-game = **เกมที่ { $number } จาก { $games }** ของทัวร์นาเมนต์ใน { $hall }
tie-break-game = **เกมตัดสินที่ { $number } จาก { $games }** ของทัวร์นาเมนต์ใน { $hall }
pairing-next = ถ้าคุณมีเกมต่อ ฉันจะเรียกนะ ตารางคะแนนอยู่ใน { $hall }
pairing-withdrawn = { $player } ออกจากการแข่งชั่วคราว ถ้าอารีนายังไม่จบ กด **เข้าร่วม** ใน { $hall } เพื่อกลับมาได้
pairing-out = { $player } ออกจากทัวร์นาเมนต์แล้ว ตารางคะแนนอยู่ใน { $hall }
pairing-level = ยังเสมอกันอยู่ คู่นี้จึงให้มือวางที่สูงกว่าชนะ: { $player }
table = โต๊ะ { $number }

tournament = 🏆 **ทัวร์นาเมนต์แบบ{ $format }** · { $variant }
tournament-starts = เริ่ม { $when }: { $time }
terms-arena = ในเวลา { $time } เล่นกับคู่แข่งใหม่คนละสองเกม ชนะได้ 2 คะแนน เสมอได้ 1 คะแนน
terms-knockout = เล่นกับคู่แข่งคนละสองเกม ชนะแล้วได้เข้ารอบต่อไป!
terms-prize = รางวัล: { $role }
terms-weekly = ทุกสัปดาห์
tournament-entries = { $count ->
    [0] ยังไม่มีใครเข้าร่วม กด **เข้าร่วม** มาเล่นกัน!
   *[other] **เข้าร่วมแล้ว ({ $count } จาก { $most }):** { $names }
}
tournament-call = จะเริ่ม { $when }! ยังไม่ได้ลงชื่อใช่ไหม? กด **เข้าร่วม** ที่นี่: { $link }
started-without = { $players } ทัวร์นาเมนต์นี้เริ่มไปโดยไม่มีคุณ เพราะคุณกำลังเล่นอีกทัวร์นาเมนต์อยู่: { $link }
join-later = ว่างเมื่อไร ก็กด **เข้าร่วม** ที่นั่นได้
dropped-gone = ไม่ได้ลงแข่ง เพราะไม่อยู่ในเซิร์ฟเวอร์แล้ว: { $names }
dropped-busy = ไม่ได้ลงแข่ง เพราะติดทัวร์นาเมนต์อื่น: { $names }
arena-running = เริ่มแล้ว และยังเข้าร่วมได้! จะจบ { $when }
arena-playing-out = หมดเวลาแล้ว! กำลังเล่นเกมท้าย ๆ กันอยู่
knockout-running = เริ่มแล้ว!
round = { $left ->
    [1] รอบชิงชนะเลิศ
    [2] รอบรองชนะเลิศ
    [3] รอบก่อนรองชนะเลิศ
   *[other] รอบ { $players } คน
}
waits = { $player } รอคู่แข่งอยู่
withdrawn = ออกแล้ว
points = { $count } คะแนน
no-more-tables = ฉันสร้างหรือใช้เธรดไม่ได้ เกมใหม่จึงเล่นในช่องแชทนี้ แอดมินดูสาเหตุได้ด้วย `/ttt-admin check`
finish-won = **สรุปตารางคะแนน**
finish-unplayed = จบโดยไม่มีผู้ชนะ ผู้ชนะต้องมีคะแนนนำ และต้องได้ลงหมากแล้ว
finish-abandoned = จบโดยไม่มีผู้ชนะ เพราะไม่เหลือผู้เล่นแล้ว
finish-too-few = จบโดยไม่มีผู้ชนะ เพราะผู้เล่นน้อยเกินไป
finish-missed = ไม่ได้จัดแข่ง เพราะ Discord หรือฉันขัดข้อง ตั้งแต่ถึงเวลาเริ่ม จนเลยไปเกินสิบนาที
finish-skipped = สัปดาห์นี้งดแข่ง
finish-cancelled = ยกเลิกแล้ว โดยไม่มีผู้ชนะ
finish-unreachable = จบโดยไม่มีผู้ชนะ เพราะฉันแสดงเกมที่นี่ไม่ได้
series-goes-on = มีแข่งทุกสัปดาห์ ครั้งถัดไปอยู่ข้างล่างนี้
series-ends = สัปดาห์หน้าไม่มีแข่งแล้ว เริ่มทัวร์นาเมนต์ใหม่ได้ด้วย `/ttt tournament`
decided-wins = ถ้าคะแนนเท่ากัน คนที่ชนะมากกว่าได้อันดับดีกว่า
decided-games-between = ถ้าคะแนนและจำนวนชนะเท่ากัน ตัดสินจากเกมที่เจอกันเอง
decided-moved = ต้องได้ลงหมากแล้ว จึงจะเป็นที่หนึ่งได้
decided-level-final = รอบชิงเสมอกัน มือวางที่สูงกว่าจึงชนะ มือวางจัดตามเรตติ้ง แล้วดูว่าใครเข้าร่วมก่อน
decided-round = คนที่เข้ารอบลึกกว่าได้อันดับดีกว่า ไม่ว่าคะแนนเท่าไร
decided-seed = ถ้าคะแนนเท่ากันในรอบเดียวกัน มือวางที่สูงกว่าได้อันดับดีกว่า
decided-earlier = ถ้าคะแนนและจำนวนชนะเท่ากัน คนที่ทำได้ก่อนได้อันดับดีกว่า
tournament-congratulations = 🎉 **ยินดีด้วย** { $player } คุณชนะทัวร์นาเมนต์!
tournament-shared = 🎉 **ยินดีด้วย** { $players } พวกคุณชนะทัวร์นาเมนต์ร่วมกัน!
tournament-thanks = ขอบคุณทุกคนที่มาเล่น ตารางคะแนน: { $link }
tournament-moved = ทัวร์นาเมนต์นี้ย้ายไปข้อความใหม่แล้ว: { $link }
prize-not-given = ฉันมอบรางวัลไม่ได้ { $why }
joined = เข้าร่วมแล้ว! จะเริ่ม { $when } กระดานพร้อมเมื่อไร ฉันจะแท็กเรียกนะ
joined-early = เข้าร่วมแล้ว! จะเริ่ม { $when } ฉันจะแท็กเรียกก่อนสิบนาที และอีกครั้งเมื่อกระดานพร้อม
joined-late = เข้าร่วมแล้ว! ได้คู่แข่งเมื่อไร ฉันจะแท็กเรียกทันที
left = คุณออกจากทัวร์นาเมนต์แล้ว
started = เริ่มกันเลย!
cancelled = ยกเลิกทัวร์นาเมนต์แล้ว
skipped = งดสัปดาห์นี้แล้ว ฉันจะโพสต์ครั้งถัดไปให้เลย
confirm-cancel = ยกเลิกทัวร์นาเมนต์นี้ไหม? จะจบโดยไม่มีผู้ชนะ และย้อนกลับไม่ได้
confirm-cancel-weekly = **งดสัปดาห์นี้** จะจบแค่ทัวร์นาเมนต์ครั้งนี้ โดยไม่มีผู้ชนะ ส่วน **ใช่ ยกเลิก** จะยกเลิกสัปดาห์ต่อ ๆ ไปทั้งหมดด้วย
confirm-leave = ออกจากการแข่งแบบแพ้คัดออกนี้ไหม? คู่แข่งจะได้เข้ารอบ และคุณจะเข้าร่วมอีกไม่ได้
weekly-by-utc = เซิร์ฟเวอร์นี้ยังไม่มีเขตเวลา ทัวร์นาเมนต์จึงจัดซ้ำตาม UTC และจะเลื่อนไปหนึ่งชั่วโมง หากที่ที่คุณอยู่ปรับเวลาตามฤดู ถ้าอยากให้ตรงเวลาเดิม ให้ยกเลิก เลือก `timezone` ใน `/ttt-admin settings` แล้วเปิดใหม่
suggest-wait = ในอีก { $time }
suggest-start = พิมพ์ระยะรอหรือเวลาเริ่ม ภายใน 31 วัน เช่น 20m, 1h 30m หรือ fri 20:00
suggest-zone = เติมเขตเวลาของคุณ เช่น Asia/Bangkok หรือเลือกด้านล่าง
suggest-duration = พิมพ์เวลาตั้งแต่ { $least } ถึง { $most } เช่น 90s หรือ 5m
no-threads-here = ช่องแชทแบบนี้ไม่มีเธรด จึงจะเล่นกันตรงนี้เลย
no-threads-allowed = จะเล่นกันในช่องแชทนี้ เพราะฉันไม่มีสิทธิ์ **สร้างเธรดสาธารณะ** หรือ **ส่งข้อความในเธรด** ที่นี่ ถ้ามีครบทั้งสอง แต่ละคู่จะได้เธรดของตัวเอง ในทัวร์นาเมนต์ครั้งหน้า
unfit-special = เลือกบทบาทธรรมดา ที่ไม่ใช่บทบาทของทุกคน บทบาทของแอป หรือบทบาทที่ถูกลบไปแล้ว
unfit-powerful = บทบาทของผู้ชนะต้องเป็นแค่ป้ายประดับ: ไม่มีสิทธิ์เกินกว่าที่ทุกคนมี และไม่ได้สิทธิ์จากช่องแชทใดเลย
unfit-beyond-asker = เลือกได้เฉพาะบทบาทที่คุณมอบเองได้: ต้องมีสิทธิ์ **จัดการบทบาท** และมีบทบาทที่สูงกว่านั้น
unfit-beyond-bot = ฉันต้องมีสิทธิ์ **จัดการบทบาท** และบทบาทของฉันต้องอยู่เหนือบทบาทนั้น ในรายการของเซิร์ฟเวอร์

## Months, and the results channel

month = 🏆 **คะแนนเดือน { $month }: { $variant }** · หน้า { $page }
all-variants = ทุกแบบ
month-empty = เดือนดังกล่าว ไม่มีใครเล่นเกมนับเรตติ้ง
month-rules = ในเกมนับเรตติ้ง ชนะได้ 2 คะแนน เสมอได้ 1 คะแนน นับแค่ { $games } เกมแรกของแต่ละคู่ และผู้ชนะต้องเจอคู่แข่งไม่ซ้ำกัน { $rivals } คน
month-ties = ถ้าคะแนนเท่ากัน ดูว่าใครชนะมากกว่า แล้วดูว่าใครทำได้ก่อน
opponents = คู่แข่ง { $count } คน
month-over = 🏆 **ผู้เล่นยอดเยี่ยมเดือน { $month }**
month-champion = 👑 { $player } คือแชมป์ประจำเดือน!
month-no-champion = ไม่มีแชมป์ เพราะไม่มีใครเจอคู่แข่งไม่ซ้ำกันถึง { $rivals } คน
result-won = **{ $winner }** ชนะ { $loser }
result-drawn = { $one } เสมอกับ { $other }
result-stopped = { $one } กับ { $other } หยุดเล่นก่อนจบ
result-match = แมตช์ { $left } – { $right }
result-timed-out = { $player } หมดเวลา
result-left = { $player } ออกไป
result-tournament = **{ $winner }** ชนะ จากผู้เล่น { $players } คน
result-shared = **{ $winners }** ได้ที่หนึ่งร่วมกัน จากผู้เล่น { $players } คน

## Private answers

confirm-resign = ยอมแพ้เกมนี้ไหม? จะนับว่าคุณแพ้
confirm-resign-unrecorded = ยอมแพ้เกมนี้ไหม? อีกฝ่ายจะชนะ และไม่มีการบันทึก
confirm-call-off = ออกจากเกมนี้ไหม? เกมเพิ่งเริ่ม จึงจะยกเลิกโดยไม่นับผล
confirm-forfeit = ยอมแพ้เกมนี้ไหม? ถ้าออกก่อนจะได้ลงหมากครบทั้งสองฝ่าย คู่แข่งจะชนะเกมนี้ และคุณต้องออกจากทัวร์นาเมนต์
confirm-leave-match = ออกจากเกมนี้ไหม? ถ้าออกก่อนจะได้ลงหมากครบทั้งสองฝ่าย คุณจะแพ้ทั้งแมตช์
which-game = หมายถึงเกมไหนของคุณ?
which-tournament = ในทัวร์นาเมนต์ที่ { $hall }
which-private = คุณเห็นคนเดียว
board-at-table = เกมของคุณอยู่ที่โต๊ะนี้: { $table }
done-move = คุณลงช่อง { $cell } แล้ว { $link }
done-reply = คอมพิวเตอร์ลงช่อง { $cell }
done-won = คุณชนะ! 🎉
done-drawn = เสมอกัน!
done-lost = เกมนี้คุณแพ้ คราวหน้าเอาใหม่นะ!
done-undo = ย้อนตาให้แล้ว { $link }
done-resign = คุณยอมแพ้แล้ว คราวหน้าเอาใหม่นะ!
done-call-off = ยกเลิกแล้ว โดยไม่นับผล
done-forfeit = คุณยอมแพ้ก่อนจะได้ลงหมากครบทั้งสองฝ่าย จึงต้องออกจากทัวร์นาเมนต์
done-leave-match = คุณออกจากแมตช์ คู่แข่งจึงชนะ
done-offer-draw = คุณขอเสมอแล้ว { $link }
done-accept-draw = คุณยอมเสมอแล้ว { $link }
games = **เกมของคุณ**
games-none = คุณไม่มีเกมหรือคำท้าที่นี่ เล่นสักเกมไหม?
games-your-turn = **ตาคุณ**
games-challenged = **ท้าคุณอยู่**
games-their-turn = ตาอีกฝ่าย
games-challenging = รอคนรับคำท้า

## The coach

hint = ลองช่อง { $cell } สิ { $reason }
hint-lost = ตอนนี้ยากหน่อยนะ ถ้าคอมพิวเตอร์ไม่พลาด มันจะชนะ ทุกคนก็เคยเจอแบบนี้!
hint-mistake = พลาดไปในตาที่ { $ply } ตอนที่คุณลงช่อง { $cell }
hint-undo = จะย้อนตาแล้วลงใหม่ หรือเล่นต่อก็ได้
hint-again = ขอคำใบ้อีกครั้ง แล้วฉันจะชี้ให้ดู
idea-wins = ตานี้คุณชนะได้เลย! เห็นไหมว่าตรงไหน?
idea-blocks = ระวังนะ คอมพิวเตอร์จะชนะได้ ในตาหน้า เห็นไหมว่าตรงไหน?
idea-only-move = เหลือให้ลงแค่ช่องเดียว หาเจอไหม?
idea-two-threats = มีช่องหนึ่ง ที่ลงแล้วชนะได้สองทาง หาเจอไหม?
idea-leads-to-win = เกมนี้คุณชนะได้ ไม่ว่าคอมพิวเตอร์ จะลงตรงไหน! เริ่มที่ช่องไหนดี?
idea-takes-board = คุณชนะกระดานเล็กได้ เห็นไหมว่าตรงไหน?
idea-saves-board = คอมพิวเตอร์ ใกล้ชนะกระดานเล็กแล้ว กันได้ไหม?
idea-stops-fork = คอมพิวเตอร์ อยากได้ทางชนะสองทาง จะกันยังไงดี?
idea-threatens = ลงตรงไหนดี ให้พร้อมชนะในตาหน้า?
idea-avoids-line = ระวังนะ ถ้าเรียงเป็นแถวจะแพ้ ลงช่องไหนแล้วเป็นแถว?
idea-most-lines = ช่องว่างช่องไหน ยังเรียงเป็นแถวได้ หลายทางที่สุด?
idea-spoils-line = คอมพิวเตอร์ เริ่มเรียงแถวแล้ว ขวางได้ไหม?
idea-sends-well = คุณลงช่องตรงไหน คอมพิวเตอร์ต้องไป กระดานเล็กตรงนั้น ส่งไปกระดาน ที่มันยังชนะไม่ได้สิ
idea-only-safe = มีช่องเดียวที่ปลอดภัย ลองคิดทีละช่อง ว่าคอมพิวเตอร์ จะทำอะไรต่อ
idea-safe = ยังไม่มีใครนำ เลือกสักช่อง แล้วคิดว่าคอมพิวเตอร์ จะทำอะไรต่อ
idea-holds-out = ลองหาช่อง ที่ทำให้เล่นได้นานที่สุด
idea-promising = ก่อนลง ดูให้ดีนะ ว่าคอมพิวเตอร์ จะได้ไปกระดานไหน
reason-wins = ลงแล้วชนะเลย!
reason-blocks = ช่องนี้กันแถวที่ { $them } เกือบเรียงครบแล้ว
reason-only-move = ลงได้แค่ช่องนี้ช่องเดียว
reason-two-threats = ลงแล้วชนะได้สองทาง และ { $them } กันได้แค่ทางเดียว
reason-leads-to-win = ลงแล้วชนะได้แน่ { $them } กันยังไงก็ไม่อยู่
reason-takes-board = ลงแล้วชนะกระดานเล็กนั้น
reason-saves-board = ช่องนี้กัน { $them } ในกระดานเล็กนั้น
reason-stops-fork = ช่องนี้กันไม่ให้ { $them } มีทางชนะสองทาง
reason-threatens = ลงแล้วพร้อมชนะในตาหน้า
reason-avoids-line = ลงแล้ว หมากของคุณไม่เป็นแถว
reason-most-lines = ไม่มีช่องว่างไหน เรียงเป็นแถวได้ หลายทางกว่านี้
reason-spoils-line = ช่องนี้ขวางแถวที่ { $them } เริ่มเรียงไว้
reason-sends-well = ช่องนี้ส่ง { $them } ไปกระดานที่ { $them } ยังชนะไม่ได้
reason-only-safe = มีแค่ช่องนี้ที่ปลอดภัย ถ้าลงช่องอื่น { $them } จะชนะได้
reason-safe = ช่องนี้ปลอดภัย คุณยังเสมอได้
reason-holds-out = ช่องนี้ทำให้เล่นได้นานที่สุด
reason-promising = ช่องนี้น่าจะดีที่สุด

review-side = คุณเป็น { $you }
review-start = กระดานก่อนลงตาแรก
review-step = ตาที่ { $ply } จาก { $plies }: { $mark } ที่ช่อง { $cell }
point-missed-win = คุณลงช่อง { $cell } แต่ถ้าลงช่อง { $better } จะชนะทันที!
point-missed-block = { $them } พร้อมชนะที่ช่อง { $dangers } แต่คุณไม่ได้กัน
point-made-line = พอลงช่อง { $cell } หมากคุณก็เรียงเป็นแถว เลยแพ้
point-missed-fork = คุณพลาดโอกาส ที่จะชนะได้สองทาง
point-gave-away = ตานี้พลาด ที่ไปลงช่อง { $cell }
point-lost-sooner = { $them } จะชนะอยู่แล้ว พอคุณลงช่อง { $cell } ก็ยิ่งแพ้ง่ายขึ้น
point-doubtful = ฉันคิดว่าตานี้พลาด ที่ไปลงช่อง { $cell }
point-gave-choice = ฉันคิดว่าตานี้พลาด ที่ไปลงช่อง { $cell } เพราะทำให้ { $them } เลือกกระดานไหนก็ได้
point-forked = คุณแพ้เพราะตรงนี้: { $them } ชนะได้สองทาง ที่ช่อง { $dangers } คุณกันได้แค่ทางเดียว
point-beaten = คุณแพ้เพราะตรงนี้: { $them } พร้อมชนะที่ช่อง { $dangers } และไม่มีทางกันได้
point-cornered = คุณแพ้เพราะตรงนี้: ทุกช่องที่เหลือ ทำให้หมากคุณเป็นแถว
would-win = ช่อง { $better } ดีกว่า เพราะชนะได้แน่ { $them } กันยังไงก็ไม่อยู่
would-draw = ช่อง { $better } ดีกว่า เพราะคุณยังเสมอได้
would-lose = ลงช่อง { $better } ยังดีกว่า ถึง { $them } จะชนะได้อยู่ดี
would-maybe = ฉันคิดว่าช่อง { $better } ดีกว่า
review-praise = คุณเล่นได้ดีที่สุด ในตาที่ { $ply } ตอนลงช่อง { $cell } { $reason }
review-faultless = คุณไม่พลาดเลย เก่งมาก!
review-no-fault-found = ฉันไม่เจอตาไหน ที่คุณพลาดมาก
review-lost-from-start = คุณทำเต็มที่แล้ว! { $them } ได้เริ่มก่อน และในเกมนี้ คนเริ่มก่อน มีทางชนะได้ทุกครั้ง
review-stopped-early = เกมนี้หยุดก่อนจบ และฉันยังไม่เจอ ตาที่คุณพลาด
review-key-moves = ตาสำคัญ: { $plies }
review-proven = ฉันตรวจครบทุกตา พิสูจน์แล้ว ไม่ผิดแน่นอน
review-estimate = อันนี้ฉันเดาเอานะ อาจไม่ถูกก็ได้
review-empty = เกมนี้ไม่มีใครลงหมากเลย
chart-chances = โอกาสชนะของคุณ (คาดเดา)
chart-chances-line = ยิ่งสูง ยิ่งดีกับคุณ

punishment-wins = จากนั้น { $them } ลงช่อง { $reply } แล้วชนะ
punishment-forks = จากนั้น { $them } ลงช่อง { $reply } แล้วชนะได้สองทาง
punishment-traps = จากนั้น { $them } ลงช่อง { $reply } แล้วตาหน้า { $them } จะชนะ โดยที่ { $other } กันไม่ได้
punishment-outlasts = จากนั้น { $them } ลงช่อง { $reply } หมาก { $other } ตัวจางที่ขวางอยู่ กำลังจะหายไป ตาหน้า { $them } จึงชนะ
punishment-corners = จากนั้น { $them } ลงช่อง { $reply } แล้วทุกช่องที่เหลือ จะทำให้ { $other } เรียงเป็นแถว
punishment-takes-board = จากนั้น { $them } ลงช่อง { $reply } แล้วชนะกระดานเล็ก
punishment-blocks-and-threatens = จากนั้น { $them } กันที่ช่อง { $reply } และพร้อมจะชนะ
punishment-blocks = จากนั้น { $them } กันที่ช่อง { $reply }
punishment-threatens = จากนั้น { $them } ลงช่อง { $reply } และพร้อมจะชนะ
punishment-saves-board = จากนั้น { $them } ลงช่อง { $reply } เพื่อกัน { $other } ในกระดานเล็กนั้น
punishment-threatens-board = จากนั้น { $them } ลงช่อง { $reply } และพร้อมจะชนะ กระดานเล็กนั้น
punishment-sends = จากนั้น { $them } ลงช่อง { $reply } ซึ่งส่ง { $other } ไปกระดาน { $board }
punishment-frees = จากนั้น { $them } ลงช่อง { $reply } แล้ว { $other } เลือกกระดานไหนก็ได้
punishment-plays = จากนั้น { $them } ลงช่อง { $reply }
punishment-makes-line = จากนั้น { $them } ต้องลงช่อง { $reply } จนเรียงเป็นแถว { $other } จึงชนะ
outlook-fork = คุณต้องกันไว้ แล้ว { $them } จะชนะได้สองทาง
outlook-loss = หลังจากนั้น { $them } ชนะได้ในอีก { $moves } ตา ไม่ว่าคุณจะลงตรงไหน
outlook-own-line = หลังจากนั้น { $them } เล่นต่อไปได้ จนคุณต้องเรียงเป็นแถว
outlook-late-loss = หลังจากนั้น { $them } ชนะได้ ไม่ว่าคุณจะลงตรงไหน
outlook-no-win = ทีนี้ { $them } ก็กันไม่ให้คุณชนะได้
outlook-slower-win = คุณยังชนะได้ แต่ต้องเล่นนานขึ้น
outlook-lost-board = ฉันคิดว่าอีกไม่นาน { $them } จะชนะกระดานเล็กได้
outlook-free-choice = ฉันคิดว่าอีกไม่นาน คุณต้องยอมให้ { $them } เลือกกระดานไหนก็ได้
outlook-harder = ฉันคิดว่าแบบนี้ คุณจะเล่นยากขึ้น
show-start = มาดูกันว่าหลังตานี้ อาจเกิดอะไรขึ้น
show-step = สิ่งที่อาจเกิดขึ้น: { $step } จาก { $steps }

rung = บันได: ขั้นที่ { $number } จาก { $count }
rung-up = คุณขึ้นมาถึงขั้นที่ { $number } จาก { $count } แล้ว!
rung-next = เกมหน้า คุณจะอยู่ขั้นที่ { $number } จาก { $count }
rung-draws = เสมอสามเกมติดกัน โดยไม่ใช้ตัวช่วย ก็ได้ขึ้นบันไดเหมือนกัน

lessons = บทเรียน
lessons-about = แต่ละบทสอนหนึ่งเรื่อง ตอบถูก { $count } ข้อติดกัน ก็ได้ดาว!
lessons-done = คุณได้ดาวครบแล้ว! ทีนี้ไปเล่นกับคอมพิวเตอร์ ดูสิว่าจะขึ้นบันได ได้สูงแค่ไหน
lesson = บทเรียนที่ { $number }: { $name }
lesson-win = เอาชนะ
lesson-block = กันไว้
lesson-win-first = ชนะได้ ไม่ต้องกัน
lesson-fork = วางกับดัก
lesson-stop-fork = กันกับดัก
lesson-first-move = ตาแรกของคุณ
lesson-small-board = อัลติเมต: กระดานเล็ก
lesson-sending = อัลติเมต: ส่งไปกระดานไหน
lesson-closed-board = อัลติเมต: กระดานที่จบแล้ว
lesson-big-line = อัลติเมต: แถวใหญ่
lesson-whole-rule = เรียงสามตัวเป็นแถว ก็ชนะกระดานเล็ก ถ้าชนะสามกระดานเรียงกัน ก็ชนะทั้งเกม คุณลงช่องตรงไหน อีกฝ่ายต้องไป กระดานที่อยู่ตรงนั้น ถ้ากระดานนั้น มีคนชนะหรือเต็มแล้ว อีกฝ่าย เลือกกระดานไหนก็ได้
your-move = คุณเป็น { $you } ถึงตาคุณแล้ว
goal-win = เรียงสามตัวเป็นแถว เพื่อเอาชนะ!
goal-block = { $them } จะเรียงครบสามตัวแล้ว กันไว้เร็ว!
goal-win-first = ทั้งสองฝ่าย เรียงได้สองตัวแล้ว จะกัน หรือจะชนะเลยดี?
goal-fork = กับดัก คือการมีทางชนะ สองทางพร้อมกัน ลองวางดูสิ!
goal-stop-fork = { $them } อยากวางกับดัก ให้ชนะได้สองทาง กันไว้นะ! ถ้าทำให้ { $them } ต้องมากันคุณ ก็อาจช่วยได้
goal-first-move = { $them } เริ่มแล้ว หาช่องที่ปลอดภัยนะ ถ้าตรงกลางว่าง ให้ลงตรงกลาง ถ้าไม่ว่าง ให้ลงมุม
goal-small-board = เอาชนะกระดานเล็ก ที่คุณต้องเล่นตานี้!
goal-sending = ช่องบนซ้ายจะส่ง { $them } ไปกระดานบนซ้าย ช่องอื่นก็เหมือนกัน ลองส่ง { $them } ไปกระดานที่ { $them } ยังชนะไม่ได้
goal-closed-board = ถ้าส่ง { $them } ไปกระดาน ที่มีคนชนะหรือเต็มแล้ว { $them } จะเลือกกระดานไหนก็ได้ ส่ง { $them } ไปที่อื่นนะ!
goal-big-line = คุณเลือกกระดานไหนก็ได้ เอาชนะกระดานเล็ก ให้เรียงกันสามกระดาน!
lesson-right = ถูกต้อง!
lesson-wrong = ยังไม่ใช่นะ คุณลงช่อง { $cell } { $punishment } คำตอบที่ถูกคือช่อง { $right }
lesson-run = ถูกติดกัน: { $run } จาก { $count }
lesson-star = ถูก { $count } ข้อติดกัน คุณได้ดาวแล้ว!
punishment-ends = เกมก็จบตรงนั้น

practice = ฝึกซ้อม
practice-run = แก้ได้อีก { $count } ข้อ โดยไม่ใช้คำใบ้ จะได้ปริศนาที่ยากขึ้น แบบชนะใน { $moves } ตา
practice-hardest = คุณมาถึงปริศนา ที่ยากที่สุดแล้ว!

puzzle = ปริศนาประจำวัน { $day }
puzzle-goal = { $moves ->
    [1] ชนะให้ได้ในตานี้!
   *[other] ชนะให้ได้ใน { $moves } ตา ไม่ว่า { $them } จะลงตรงไหน
}
puzzle-goal-misere = { $moves ->
    [1] ลงให้ { $them } ต้องเรียงเป็นแถว ในตาหน้า!
   *[other] คุณมี { $moves } ตา ที่จะทำให้ { $them } ต้องเรียงเป็นแถว
}
puzzle-right = ลงได้ดี! { $them } ลงต่อที่ช่อง { $reply }
puzzle-slower = ตาไวมาก ช่อง { $cell } ก็ชนะได้! แต่มีทางที่เร็วกว่า ฉันเลยย้อนตาให้ ไม่นับว่าพลาดนะ
puzzle-wrong = ลงช่อง { $cell } ไม่ชนะนะ { $punishment }
puzzle-tries = ฉันย้อนตาให้แล้ว ลองได้อีก { $count } ครั้ง
puzzle-tries-left = ลองได้อีก { $count } ครั้ง
puzzle-solved = แก้ได้แล้ว! เก่งมาก
puzzle-streak = แก้ได้ติดกัน: { $days } วัน
puzzle-failed = ลองครบทุกครั้งแล้ว นี่คือเฉลย: { $solution }
puzzle-next = ปริศนาข้อถัดไปจะมา { $when }
puzzle-ready = ปริศนาข้อใหม่ รอคุณอยู่แล้ว!

## The coach, in Discord alone

exercise-stopped = ข้อนี้จบไปแล้ว ลองข้อใหม่ไหม?
practice-about = **ฝึกซ้อม** มีปริศนาให้เล่นไม่จำกัด ในเกมประจำของคุณ: { $variant }
next-level = คุณพร้อมไประดับถัดไปแล้ว!
share-solved = 🧩 { $player } แก้ปริศนาของวันที่ { $day } ได้ในครั้งที่ { $number } จาก { $tries }! แก้ได้ติดกัน: { $days } วัน
share-failed = 🧩 { $player } ลองปริศนาของวันที่ { $day } ครบ { $tries } ครั้งแล้ว คุณแก้ได้ไหม?
puzzle-posted = 🧩 **ปริศนาประจำวัน { $day }** · { $variant }: ชนะให้ได้ใน { $moves } ตา กระดานของคุณ มีแค่คุณที่เห็น
puzzle-sharers = คนที่แชร์ปริศนาเมื่อวาน: { $names }

## Refusals

refused-no-such-cell = ไม่มีช่องนี้ เลือกเลข 1 ถึง { $cells } นะ
refused-no-such-cell-ultimate = ไม่มีช่องนี้ ใส่เลขสองตัว กระดานก่อน แล้วตามด้วยช่อง เช่น 53
refused-taken = ช่องนั้นมีหมากแล้ว เลือกช่องว่างนะ
refused-wrong-board = ตอนนี้ เล่นกระดานนั้นไม่ได้ เลือกจาก: { $boards }
refused-only-against-computer = คำใบ้และย้อนตา ใช้ได้เฉพาะ ตอนเล่นกับคอมพิวเตอร์
refused-nothing-to-undo = คุณยังไม่ได้ลงหมาก จึงไม่มีตาให้ย้อน
refused-no-help-in-exercise = บทเรียนและปริศนา ย้อนตาไม่ได้ ส่วนคำใบ้ มีแค่ตอนฝึกซ้อม ลองลงดูเลย!
refused-already-answered = คุณตอบข้อนี้แล้ว กด ถัดไป เพื่อทำข้อใหม่
refused-nothing-to-share = เล่นปริศนาให้จบก่อน แล้วจึงแชร์ได้
refused-nothing-to-retry = ถึงตรงนั้นเกมก็แพ้ไปแล้ว จึงไม่มีตาให้ลองใหม่ กด เล่นอีกรอบ เพื่อเริ่มเกมใหม่!
refused-draw-needs-two-people = ขอเสมอได้เฉพาะเกมที่เล่นกันสองคน เล่นต่อ หรือกด **ยอมแพ้** เพื่อออก
refused-draw-too-early = ขอเสมอได้ เมื่อลงหมากครบทั้งสองฝ่ายแล้ว
refused-own-draw-offer = คุณเป็นคนขอเสมอเอง ต้องให้อีกฝ่ายเป็นคนยอมเสมอ
refused-draw-offered-lately = ขอเสมอได้ครั้งเดียว ในทุก { $moves } ตาของคุณ ตอนนี้เล่นต่อก่อนนะ!
refused-draw-offer-lapsed = คำขอเสมอนั้นใช้ไม่ได้แล้ว เพราะมีคนลงหมากต่อไปแล้ว
refused-not-your-turn = ยังไม่ถึงตาคุณ รออีกฝ่ายลงก่อนนะ
refused-not-your-game = นี่ไม่ใช่เกมของคุณ เริ่มเกมของตัวเองได้เลย!
refused-not-your-challenge = คำท้านี้ไม่ได้ส่งถึงคุณ ลองท้าเองดูสิ!
refused-own-challenge = นี่เป็นคำท้าของคุณเอง รอคนอื่นมารับ หรือกด ปฏิเสธ เพื่อถอนคำท้า
refused-already-accepted = คำท้านี้มีคนรับแล้ว ท้าใหม่ได้เลย!
refused-challenge-over = คำท้านี้จบไปแล้ว ท้าใหม่ได้เลย!
refused-not-started = เกมของคุณยังไม่เริ่ม ต้องมีคนรับคำท้าก่อน
refused-not-accepted = คุณยังไม่มีเกม แต่มีคนท้าคุณอยู่! กด **รับคำท้า** ที่นี่: { $link }
refused-outdated = กระดานเปลี่ยนไปก่อนที่คุณจะกด จึงยังไม่ได้ลงหมาก ดูกระดานอีกทีนะ
refused-game-over = เกมนี้จบแล้ว กด เล่นอีกรอบ หรือเริ่มเกมใหม่ได้เลย!
refused-not-over = เกมนั้นยังไม่จบ เล่นให้จบก่อนนะ!
refused-opponent-gone = ผู้เล่นคนนั้นไม่อยู่ที่นี่แล้ว ลองหาคนอื่นดูนะ!
refused-tournament-over = ทัวร์นาเมนต์นี้จบแล้ว หรือเหลือแค่เกมท้าย ๆ แต่คุณยังเริ่มเกมของตัวเองได้นะ!
refused-tournament-started = ทัวร์นาเมนต์นี้เริ่มไปแล้ว
refused-tournament-full = ทัวร์นาเมนต์นี้เต็มแล้ว รับผู้เล่นได้ { $limit } คน
refused-too-few-players = ต้องมีผู้เล่นอย่างน้อยสองคน คนจัดยังไม่นับเป็นผู้เล่น กด **เข้าร่วม** ถ้าอยากเล่นด้วย
refused-already-in = คุณเข้าร่วมแล้ว กระดานถัดไปพร้อมเมื่อไร ฉันจะแท็กเรียกนะ
refused-not-in = คุณไม่ได้อยู่ในทัวร์นาเมนต์นี้
refused-withdrawn-too-often = คุณกลับเข้ามาสองครั้งแล้ว จึงเข้าร่วมอีกไม่ได้ แต่คะแนนของคุณยังนับอยู่
refused-erased-lately = คุณเพิ่งลบข้อมูล จึงเข้าร่วมทัวร์นาเมนต์ไม่ได้หนึ่งวัน จะเข้าร่วมได้อีกครั้ง { $when }
refused-in-other-tournament = คุณกำลังเล่นทัวร์นาเมนต์ใน { $hall } ออกจากที่นั่นก่อนนะ
refused-channel-has-tournament = ช่องแชทนี้มีทัวร์นาเมนต์อยู่แล้ว: { $link }
    ยกเลิกอันนั้นก่อน หรือใช้ช่องแชทอื่น
refused-not-organiser = ต้องมีสิทธิ์ จัดการกิจกรรม หรือ จัดการเซิร์ฟเวอร์ ลองขอให้คนที่มีสิทธิ์ช่วยนะ
refused-cannot-host = จะจัดทัวร์นาเมนต์ได้ ฉันต้องมีสิทธิ์ **ดูช่อง** และ **ส่งข้อความ** ที่นี่ หรือ **ส่งข้อความในเธรด** ถ้าอยู่ในเธรด แอดมินให้สิทธิ์เหล่านี้ได้
refused-no-match-here = แมตช์ต้องเล่นกันสองคน ในเซิร์ฟเวอร์ที่ฉันอยู่ ถ้าจะเล่นเกมเดียว ไม่ต้องใส่ `games`
refused-bad-start = `starts` ต้องเป็นระยะรอ เช่น `20m` หรือ `1h 30m` หรือเวลาเริ่ม เช่น `20:00`, `friday 8pm` หรือ `2027-01-15 20:00 Europe/Berlin` โดยห่างจากตอนนี้ 5 วินาที ถึง 31 วัน
refused-no-zone = ฉันต้องรู้เขตเวลาก่อน ใส่ต่อท้าย เช่น `fri 20:00 Europe/Berlin` หรือให้แอดมินเลือก `timezone` ของเซิร์ฟเวอร์ใน `/ttt-admin settings`
refused-bad-length = `length` ต้องเป็นเวลา 5 วินาที ถึง 3 ชั่วโมง เช่น `30m` หรือ `1h 15m`
refused-bad-clock = `clock` ต้องเป็นเวลา 2 วินาที ถึง 10 นาที เช่น `30s` หรือ `2m`
refused-bad-role = ฉันมอบบทบาทนั้นให้ผู้ชนะไม่ได้ { $why }
refused-bad-zone = ฉันไม่รู้จักเขตเวลานั้น พิมพ์ชื่อเมืองใหญ่ใกล้คุณเป็นภาษาอังกฤษ แล้วเลือกจากรายการ หรือใส่ชื่อแบบ `Europe/Berlin`
refused-bad-results = ฉันโพสต์ใน { $channel } ไม่ได้ ให้สิทธิ์ **ดูช่อง** และ **ส่งข้อความ** แก่ฉันที่นั่น หรือเลือกช่องแชทอื่น
refused-notify-everyone = ฉันจะไม่แท็กทุกคน ลองสร้างบทบาทให้สมาชิกรับเองได้ ถ้าเขาอยากให้เรียก แล้วเลือกบทบาทนั้น
refused-cannot-mention = ฉันแท็ก { $role } ไม่ได้ เปิด **อนุญาตให้ทุกคน @mention บทบาทนี้** ในการตั้งค่าบทบาท หรือให้สิทธิ์ฉันแท็กได้ทุกบทบาท
refused-vetoed = ตอนนี้คุณเล่นเกมนี้ที่นี่ไม่ได้
refused-no-answer = ขอโทษนะ เมื่อกี้ Discord ไม่ตอบฉัน อีกสักครู่ลองใหม่นะ
refused-busy = คุณมีเกมหรือคำท้าในช่องแชทนี้อยู่แล้ว: { $link }
    เล่นให้จบก่อน หรือออกโดยกด **ยอมแพ้** หรือ **ปฏิเสธ** ที่นั่น
refused-too-many-slow = ในช่องแชทนี้ คุณมีเกมแบบเล่นช้าสามเกมแล้ว เล่นให้จบสักเกมก่อนนะ: { $link }
refused-channel-full = ช่องแชทนี้มีเกมเต็มแล้ว เล่นพร้อมกันได้ { $limit } เกม ลองใหม่เมื่อมีเกมจบ หรือไปช่องแชทอื่น
refused-too-fast = ท้าเยอะจังเลย! ลองใหม่ได้ { $when }
refused-unwanted = สองครั้งล่าสุดที่คุณท้า { $player } ไม่ได้เล่นกันเลย ท้าใหม่ได้ { $when }
refused-left-too-often = สองเกมล่าสุด คุณออกทันทีหลังรับคำท้า จะรับคำท้าแบบเปิดได้อีกครั้ง { $when }
refused-challenges-off = { $player } ปิดรับคำท้าอยู่ ลองหาเกมเล่นกับคนอื่นนะ
refused-unknown-game = ฉันหาเกมนั้นไม่เจอแล้ว เริ่มเกมใหม่ได้เลย!
refused-store-failed = ขอโทษนะ เมื่อกี้ฉันบันทึกหรืออ่านข้อมูลไม่ได้ อีกสักครู่ลองใหม่นะ เรื่องนี้จะไม่ทำให้คุณแพ้เพราะหมดเวลา
refused-bug = ขอโทษนะ ทางฉันมีปัญหานิดหน่อย ลองใหม่อีกทีนะ
refused-yourself = ท้าตัวเองไม่ได้นะ ถ้าจะเล่นสองคนบนจอเดียว ใช้ `/ttt together`
refused-other-bot = บอทตัวอื่นเล่นไม่ได้ ลองท้าเพื่อนสักคน หรือมาเล่นกับฉันสิ!
refused-cannot-play-here = { $player } เล่นในช่องแชทนี้ไม่ได้ ลองช่องแชทอื่น หรือคู่แข่งคนอื่นนะ
refused-cannot-play-now = ตอนนี้ { $player } เล่นในเซิร์ฟเวอร์นี้ไม่ได้ ลองหาคู่แข่งคนอื่นนะ
refused-banned = ผู้ดูแลเซิร์ฟเวอร์นี้ แบนคุณจากการเล่นกับคนอื่นที่นี่ แต่คุณยังเล่นกับคอมพิวเตอร์ได้
refused-no-audience = ที่นี่ไม่มีใครเห็นคำท้าที่ฉันโพสต์ เล่นกับคอมพิวเตอร์แทนไหม?
refused-no-game = คุณไม่มีเกมในช่องแชทนี้ เล่นสักเกมไหม?
refused-repost-too-soon = คุณเพิ่งทำไปเมื่อกี้เอง ลองใหม่ได้ { $when }
refused-too-much = เยอะไปหน่อยนะ! พักสักนิด แล้วลองใหม่ { $when }
refused-being-erased = ยังลบข้อมูลของคุณไม่เสร็จ เสร็จแล้วจึงรับคำท้านี้ได้ หรือจะท้าใหม่ตอนนี้เลยก็ได้
refused-unreadable = ฉันไม่รู้จักปุ่มหรือคำสั่งนั้นแล้ว ถ้ากระดานของคุณหายไป ใช้ `/ttt board` เพื่อแสดงใหม่
refused-wrong-channel = ช่องแชทนี้ไม่อนุญาตให้เล่นเกม เล่นได้ที่: { $channels }
refused-wrong-role = จะเล่นในเซิร์ฟเวอร์นี้ได้ ต้องมีบทบาทใดบทบาทหนึ่งต่อไปนี้: { $roles }
refused-nothing-allowed = ไม่มีใครเริ่มเกมที่นี่ได้ เพราะช่องแชทหรือบทบาทที่เลือกไว้ ถูกลบไปแล้ว แอดมินเลือกใหม่ได้ด้วย `/ttt-admin settings`
refused-would-be-private = ที่นี่ Discord จะแสดงกระดานใหม่ให้คุณเห็นคนเดียว เกมจึงอยู่บนกระดานเดิมที่ทุกคนเห็น
refused-not-shown = Discord ไม่ให้ฉันโพสต์ที่นี่ แต่หมากที่คุณลงไปยังนับอยู่ ถ้าเธรดนี้ถูกเก็บถาวร ให้ส่งข้อความในเธรดก่อน แล้วลอง `/ttt board`
refused-not-admin = ต้องมีสิทธิ์ จัดการเซิร์ฟเวอร์ ลองขอให้แอดมินช่วยนะ
refused-not-moderator = ต้องมีสิทธิ์ จัดการเซิร์ฟเวอร์ หรือ หมดเวลาสมาชิก (Timeout Members) ลองขอให้แอดมินช่วยนะ
refused-only-in-server = ใช้ได้เฉพาะในเซิร์ฟเวอร์ที่ฉันอยู่
refused-private-records = นอกเซิร์ฟเวอร์ คุณดูได้แค่เกมของตัวเอง
refused-bad-emoji = ใช้อันนั้นเป็นหมากไม่ได้ ใช้อีโมจิมาตรฐาน หรืออีโมจิของเซิร์ฟเวอร์นี้หนึ่งตัว แต่ต้องไม่ใช่ตัวที่กระดานใช้อยู่ เช่น ตัวเลข
refused-same-marks = หมากสองฝ่ายต้องใช้อีโมจิต่างกัน และต้องไม่ใช่ตัวที่กระดานใช้กับอีกฝ่าย

## Records

tally = ชนะ { $wins } เสมอ { $draws } แพ้ { $losses }
record-people = เล่นกับคน: { $tally }
record-rival = เล่นกับ { $name }: { $tally }
record-streaks = ชนะติดกัน: ตอนนี้ { $now } สูงสุด { $best }
record-computer = เล่นกับคอมพิวเตอร์ ({ $level }): { $tally }
record-computer-helped = เล่นกับคอมพิวเตอร์ ({ $level }) ใช้ตัวช่วย: { $tally }
progress-stars = ดาว: { $stars } จาก { $count }
progress-rung = บันไดของ { $variant }: ขั้นที่ { $number } จาก { $count }
progress-streak = แก้ปริศนาได้ติดกัน: { $days } วัน
past-won = ชนะ
past-won-by-resignation = ชนะ (คู่แข่งยอมแพ้)
past-won-on-time = ชนะ (คู่แข่งหมดเวลา)
past-lost = แพ้
past-resigned = แพ้ (ยอมแพ้)
past-lost-on-time = แพ้ (หมดเวลา)
past-draw = เสมอ
past-called-off = ยกเลิก
past-helped = ใช้ตัวช่วย

no-games = { $player } ยังไม่เคยเล่น
profile = **โปรไฟล์ของ** { $player }
profile-rating = เรตติ้งแบบ { $variant }: { $standing }
tournaments-won = 🏆 ชนะทัวร์นาเมนต์: { $count } ครั้ง
chart-ratings = เรตติ้งหลังแต่ละเกม
head-to-head = ผลที่เจอกับ { $rival }: { $tally }
standing = **{ $rating }** จากการเล่น { $games } เกม
standing-provisional = { standing } (ชั่วคราว)
history = **เกมของ** { $player } · หน้า { $page }
leaderboard = 🏆 **ตารางอันดับ: { $variant }** · หน้า { $page }
leaderboard-empty = ยังไม่มีใครเลย มาเป็นคนแรกสิ!
provisional = ผู้เล่นจะมีอันดับ เมื่อเล่นเกมนับเรตติ้ง กับคู่แข่งไม่ซ้ำกัน { $rivals } คน โดยมีหนึ่งเกมในช่วง { $days } วันล่าสุด
own-place = { $player } คุณอยู่อันดับ **{ $place }** ได้ { $standing }
own-place-provisional = { $player } คุณมีเรตติ้ง { $standing }
own-place-unlisted = คุณไม่มีชื่อในตารางนี้ ถ้าคุณเลือกซ่อนไว้เอง เปลี่ยนได้ที่ `/ttt preferences`
own-place-none = เล่นกับใครสักเกม แล้วมาติดอันดับกัน!

preferences = **การตั้งค่าของคุณ**
preference-challenges = คนอื่นท้าคุณได้
preference-challenges-off = ไม่มีใครท้าคุณได้
preference-listed = แสดงชื่อคุณในตารางอันดับ
preference-listed-off = ไม่แสดงชื่อคุณในตารางอันดับ
preference-reminders = เตือนเมื่อใกล้หมดเวลา
preference-reminders-off = ไม่เตือนเมื่อใกล้หมดเวลา
preference-sounds = มีเพลงตอนจบเกม
preference-sounds-off = ยังไม่ได้เปิดเพลงตอนจบเกม
preference-words = แสดงกระดานเป็นข้อความ สำหรับโปรแกรมอ่านหน้าจอ
preference-words-off = แสดงกระดานเป็นภาพอีโมจิ
preferences-how = ถ้าจะเปลี่ยนการเรียงเลข ใช้ตัวเลือก `layout` ของ `/ttt preferences`
confirm-forget =
    คุณจะยอมแพ้ทุกเกมที่เล่นอยู่ ออกจากทัวร์นาเมนต์ และคืนบทบาทที่ฉันมอบให้ ส่วนชื่อ ผลการเล่น เรตติ้ง ดาว สถิติที่ทำได้ติดกัน และการตั้งค่าของคุณ จะถูกลบในทุกเซิร์ฟเวอร์ ทำแล้วย้อนกลับไม่ได้

    สิ่งที่ยังอยู่: ข้อความที่โพสต์แล้ว ไฟล์ที่ส่งออกแล้ว ผลที่ส่งไปแล้ว และบันทึกของเซิร์ฟเวอร์ ว่าเอาคุณออกจากตารางอันดับหรือแบนคุณ คู่แข่งยังเก็บผลของตัวเองไว้ โดยแสดงว่าเล่นกับ “อดีตผู้เล่น”

    ใน 24 ชั่วโมงต่อจากนี้ เกมของคุณจะไม่นับเรตติ้ง และคุณจะเข้าร่วมทัวร์นาเมนต์ไม่ได้
forget-under-way = กำลังลบข้อมูลของคุณ ต้องใช้เวลาสักพัก และจะเสร็จเอง แม้ฉันถูกรีสตาร์ต เกมที่คุณเล่นต่อจากนี้จะถูกเก็บไว้
forgotten = เรียบร้อย ลบข้อมูลของคุณแล้ว กลับมาเล่นได้ทุกเมื่อนะ

## For a server's admins

admin-settings = **การตั้งค่าของเซิร์ฟเวอร์นี้**
admin-pick = เลือกการตั้งค่าที่จะเปลี่ยน
admin-pick-mark = เลือกอีโมจิสำหรับ { $mark }
all-channels = ทุกช่องแชท
all-roles = ทุกคน
all-deleted = ไม่มี: ที่เลือกไว้ถูกลบหมดแล้ว
usual-time = { $time } (ค่าเริ่มต้น)
usual-language = ตามภาษาของเซิร์ฟเวอร์
no-zone = ไม่มี
topic-channels = ช่องแชท
topic-roles = บทบาท
topic-variant = แบบของเกม
topic-private = ส่วนตัวเป็นค่าเริ่มต้น
topic-controls = วิธีลงหมาก
topic-layout = การเรียงเลข
topic-challenge-time = เวลารอรับคำท้า
topic-move-time = เวลาต่อตา
topic-games = จำนวนเกมต่อช่องแชท
topic-language = ภาษา
topic-marks = หมาก
topic-sounds = เสียง
topic-results = ช่องแชทประกาศผล
topic-game-lines = ผลของแต่ละเกม
topic-champion = บทบาทของแชมป์
topic-timezone = เขตเวลา
topic-notify = บทบาทที่จะเรียก
about-results = ช่องแชทนี้จะได้รับผลของเกม แมตช์ และทัวร์นาเมนต์ที่จบแล้ว อย่างละบรรทัด รวมทั้งสามอันดับแรกของเดือน และปริศนาประจำวัน ถ้าจะปิด ไม่ต้องเลือกอะไร
about-game-lines = จะโพสต์ผลของแต่ละเกมและแมตช์ ในช่องแชทประกาศผลหรือไม่ ส่วนทัวร์นาเมนต์ ผลประจำเดือน และปริศนาประจำวัน จะโพสต์ทุกกรณี
about-champion = บทบาทนี้จะย้ายไปให้ผู้ชนะของแต่ละเดือน และต้องไม่ให้สิทธิ์ใด ๆ ถ้าจะปิด ไม่ต้องเลือกอะไร
about-timezone = เวลาของทัวร์นาเมนต์ใหม่จะใช้เขตเวลานี้ และทัวร์นาเมนต์รายสัปดาห์ จะเริ่มเวลาเดิมตามเขตนี้ ถ้าต้องการเขตอื่น ใช้ตัวเลือก `timezone` ของ `/ttt-admin settings`
about-notify = บทบาทนี้จะถูกแท็ก สิบนาทีก่อนทัวร์นาเมนต์เริ่ม และเมื่อมีคนหาเกม ไม่เกินหนึ่งครั้งใน 15 นาที ถ้าจะปิด ไม่ต้องเลือกอะไร
about-channels = เริ่มเกมได้ในช่องแชทเหล่านี้ และเธรดข้างใน ถ้าจะอนุญาตทุกช่องแชท ไม่ต้องเลือกอะไร
about-roles = สมาชิกที่มีบทบาทใดก็ได้ในนี้ จะเล่นได้ ถ้าจะอนุญาตทุกคน ไม่ต้องเลือกอะไร
about-variant = แบบของเกมโอเอกซ์ที่จะเล่น ถ้าผู้เล่นไม่ได้เลือกแบบอื่น
about-private = จะให้เกมกับคอมพิวเตอร์ โปรไฟล์ และตารางอันดับ เห็นเฉพาะคนที่ขอหรือไม่ `/ttt solo` ยังเลือกเองได้ด้วย `private`
about-controls = วิธีลงหมาก ถ้าผู้เล่นไม่ได้เลือกวิธีอื่น รีแอคชันใช้ได้ในแบบคลาสสิก และแบบกลับกติกา
about-layout = การเรียงเลขบนกระดาน 3×3 ถ้าผู้เล่นไม่ได้เลือกแบบอื่น
about-challenge-time = คำท้าใหม่แบบเล่นสด จะรอคนรับนานเท่าไร ส่วนแบบเล่นช้าจะรอหนึ่งวัน
about-move-time = แต่ละตาใช้เวลาได้เท่าไร ในเกมใหม่แบบเล่นสด
about-games = หนึ่งช่องแชท มีเกมและคำท้าแบบเล่นสด พร้อมกันได้เท่าไร
about-language = ภาษาของข้อความสาธารณะ ส่วนคำตอบส่วนตัว จะใช้ภาษาของผู้เล่นแต่ละคน
about-marks = ถ้าต้องการอีโมจิอื่น ใช้ตัวเลือก `x` และ `o` ของ `/ttt-admin settings` แบบอัลติเมตแสดงอีโมจิของเซิร์ฟเวอร์นี้ไม่ได้
about-sounds = จะให้มีเพลงสั้น ๆ ตอนจบเกมหรือไม่ เมื่อมีผู้เล่นในเกมเปิดเสียงไว้
admin-ended = { $count ->
    [0] { $player } ไม่มีเกมที่เล่นอยู่ในเซิร์ฟเวอร์นี้
   *[other] ยกเลิกเกมของ { $player } แล้ว { $count } เกม โดยไม่นับผล
}
admin-unlisted = เอา { $player } ออกจากตารางอันดับของเซิร์ฟเวอร์นี้แล้ว ใช้คำสั่งเดิมเพื่อใส่กลับ
admin-posted = ปักหมุดเมนูหลักไว้ ทุกคนจะได้หาเจอ ปุ่มในเมนูใช้ได้ตลอดไป
admin-listed = { $player } กลับมาอยู่ในตารางอันดับของเซิร์ฟเวอร์นี้แล้ว เว้นแต่เจ้าตัวเลือกซ่อนไว้
admin-banned = { $player } ถูกแบนจากการเล่นกับคนอื่นในเซิร์ฟเวอร์นี้ และถูกเอาออกจากตารางอันดับและทัวร์นาเมนต์
admin-ban-lifted = { $player } เล่นกับคนอื่นในเซิร์ฟเวอร์นี้ได้อีกครั้งแล้ว
admin-exported = นี่คือผลการเล่นของเซิร์ฟเวอร์นี้ เรียงจากใหม่สุด จำนวนเกม: { $count }
admin-exported-newest = ผลการเล่นมีมากเกินจะแนบได้ ไฟล์จึงมีแค่ส่วนที่ใหม่ที่สุด จำนวนเกม: { $count }
admin-export-needs-files = ฉันต้องมีสิทธิ์ **แนบไฟล์** ในช่องแชทนี้ก่อน
admin-check-fine = ✅ ฉันมีสิทธิ์ที่ต้องใช้ในช่องแชทนี้ครบแล้ว
admin-check-language = เซิร์ฟเวอร์นี้ไม่มีภาษาของตัวเอง ข้อความสาธารณะจึงเป็นภาษาอังกฤษ เว้นแต่ผู้เล่นทุกคนบนกระดาน ใช้ภาษาอื่นเหมือนกัน เลือกภาษาได้ใน `/ttt-admin settings`
admin-check-month-post = ฉันโพสต์สามอันดับแรกของเดือนที่แล้ว ในช่องแชทประกาศผลไม่ได้ ช่วยตรวจว่าฉันเห็นและโพสต์ที่นั่นได้ ฉันจะลองใหม่ทุกชั่วโมง จนสิ้นเดือนนี้
admin-check-month-role = ฉันมอบบทบาทของแชมป์ ให้ผู้ชนะเดือนที่แล้วไม่ได้ บทบาทนั้นต้องเป็นแค่ป้ายประดับ และอยู่ต่ำกว่าบทบาทของฉัน ฉันจะลองใหม่ทุกชั่วโมง จนสิ้นเดือนนี้
admin-check-missing = ในช่องแชทนี้ ฉันยังขาดสิทธิ์ต่อไปนี้ ช่วยเพิ่มให้บทบาทของฉัน ในการตั้งค่าช่องแชท:
permission-view = **ดูช่อง** เพื่อเห็นรีแอคชัน และอัปเดตกระดานภายหลัง
permission-send = **ส่งข้อความ** สำหรับการเตือน และเกมแบบเล่นช้า
permission-threads = **ส่งข้อความในเธรด** สำหรับการเตือน และเกมแบบเล่นช้าในเธรด
permission-tables = **สร้างเธรดสาธารณะ** เพื่อจัดโต๊ะให้แต่ละคู่ในทัวร์นาเมนต์
permission-roles = **จัดการบทบาท** เพื่อมอบบทบาทของแชมป์และรางวัล โดยเปิดในการตั้งค่าเซิร์ฟเวอร์ และให้บทบาทของฉันอยู่เหนือบทบาทเหล่านั้น
permission-reactions = **เพิ่มรีแอคชัน** เพื่อใส่ตัวเลข บนกระดานที่เล่นด้วยรีแอคชัน
permission-history = **อ่านประวัติข้อความ** ซึ่ง Discord กำหนดให้มี จึงจะเพิ่มรีแอคชันได้
permission-files = **แนบไฟล์** สำหรับกราฟเรตติ้ง เพลง และไฟล์ส่งออก
permission-connect = **เชื่อมต่อ** ถ้าไม่มี ฉันจะโพสต์ในแชทของช่องเสียงไม่ได้
permission-private-thread = การเข้าเธรดส่วนตัวนี้: แท็กฉันที่นี่ เพื่อเพิ่มฉันเข้ามา
confirm-role = บางช่องแชทในเซิร์ฟเวอร์นี้อาจซ่อนจากฉัน ฉันจึงตรวจไม่ได้ว่า { $role } เปิดให้เข้าช่องแชทเหล่านั้นหรือไม่ ใครชนะก็จะได้บทบาทนี้ ใช้เฉพาะเมื่อแน่ใจ ว่าไม่มีช่องแชทใดให้สิทธิ์แก่บทบาทนี้
confirm-reset = ผลการเล่น เรตติ้ง และเกมที่จบแล้วทั้งหมดในเซิร์ฟเวอร์นี้ จะถูกลบ และทัวร์นาเมนต์จะถูกยกเลิก ส่วนการตั้งค่า และเกมอื่นที่กำลังเล่น จะยังอยู่ ทำแล้วย้อนกลับไม่ได้
admin-reset-done = เรียบร้อย ล้างสถิติของเซิร์ฟเวอร์นี้แล้ว
admin-reset-under-way = กำลังล้างสถิติ และจะเสร็จเอง แม้ฉันถูกรีสตาร์ต

## Command descriptions

command-ttt = เล่นเกมโอเอกซ์
command-play = ท้าเพื่อน หรือใครก็ได้
command-solo = เล่นกับคอมพิวเตอร์
command-together = เล่นกับคนข้าง ๆ ด้วยบัญชีเดียว
command-tournament = จัดแข่งที่นี่ แบบอารีนาหรือแพ้คัดออก
command-learn = ฝึกให้เก่ง ด้วยบทเรียนสั้น ๆ
command-puzzle = แก้ปริศนาของวันนี้
command-move = ลงหมากด้วยเลขช่อง
command-resign = ออกจากเกม หรือถอนคำท้า
command-draw = ขอเสมอ หรือยอมเสมอ
command-games = ดูเกมและคำท้าของคุณที่นี่
command-board = โพสต์เกมของคุณใหม่ ที่ล่างสุดของช่องแชท
command-hint = ขอคำใบ้ ในเกมกับคอมพิวเตอร์
command-undo = ย้อนตาล่าสุด ในเกมกับคอมพิวเตอร์
command-profile = ดูผลและเรตติ้งของผู้เล่น
command-history = ดูและทบทวนเกมที่ผ่านมา
command-leaderboard = ดูผู้เล่นที่เก่งสุดในเซิร์ฟเวอร์นี้
command-preferences = ดูและเปลี่ยนการตั้งค่าของคุณ
command-forget-me = ลบทุกอย่างที่บอทรู้เกี่ยวกับคุณ
command-help = เปิดเมนูหลัก ที่มีปุ่มครบทุกอย่าง
command-ttt-admin = จัดการเกมโอเอกซ์ในเซิร์ฟเวอร์นี้
command-settings = ดูและเปลี่ยนการตั้งค่าเซิร์ฟเวอร์นี้
command-post = โพสต์เมนูหลักให้ทุกคนเห็น ไว้ปักหมุด
command-end = ยกเลิกเกมของผู้เล่น
command-check = ตรวจสิทธิ์ของบอทในช่องแชทนี้
command-unlist = เอาผู้เล่นออกจากตารางอันดับ หรือใส่กลับ
command-ban = แบนผู้เล่นจากการเล่นกับคนอื่นที่นี่ หรือปลดแบน
command-export = รับผลของเซิร์ฟเวอร์นี้ เป็นไฟล์สเปรดชีต
command-reset = ล้างสถิติของเซิร์ฟเวอร์นี้
option-opponent = จะท้าใคร เว้นไว้เพื่อหาเกมกับใครก็ได้
option-player = ดูเกมของใคร เว้นไว้เพื่อดูของคุณ
option-whose-game = ผู้เล่นที่จะถูกยกเลิกเกม
option-mark = หมากของคุณ ถ้าเว้นไว้ คนเริ่มก่อนเป็น X
option-first = ใครเริ่มก่อน
option-first-unrated = ใครเริ่มก่อน ถ้าเลือกเอง จะไม่นับเรตติ้ง
option-controls = ลงหมากด้วยปุ่ม หรือรีแอคชันตัวเลข
option-layout = การเรียงเลข: โทรศัพท์มี 1 2 3 อยู่บน แป้นตัวเลขมี 7 8 9
option-variant = เล่นโอเอกซ์แบบไหน
option-pace = เล่นสด ตาละไม่กี่นาที ส่วนเล่นช้า ตาละหนึ่งวัน
option-games = เล่นเป็นแมตช์ ไม่เกินกี่เกม
option-format = แบบอารีนา ทุกคนเล่นจนจบ ส่วนแบบแพ้คัดออก คนชนะได้เข้ารอบ
option-starts = เริ่มเมื่อไร เช่น 20m, 20:00, fri 20:00 ถ้าเว้นไว้: อีก 10 นาที
option-length = อารีนานานเท่าไร เช่น 45m ถ้าเว้นไว้: 30 นาที
option-clock = เวลาต่อตา เช่น 30s ถ้าเว้นไว้: 1 นาที
option-weekly = จัดซ้ำทุกสัปดาห์ไหม
option-prize = บทบาทสำหรับผู้ชนะ
option-period = เรตติ้ง หรือคะแนนเดือนนี้ หรือเดือนที่แล้ว
option-results = ช่องแชทประกาศผล
option-champion = บทบาทสำหรับผู้ชนะแต่ละเดือน
option-timezone = เขตเวลาของทัวร์นาเมนต์ พิมพ์เมืองใกล้คุณ เช่น Bangkok
option-notify = บทบาทที่จะแท็ก เมื่อมีคนหาเกม และก่อนทัวร์นาเมนต์
option-whom-to-unlist = ผู้เล่นที่จะเอาออก หรือใส่กลับ
option-whom-to-ban = ผู้เล่นที่จะแบน หรือปลดแบน
option-private = ให้คุณเห็นเกมคนเดียวไหม
option-level = คอมพิวเตอร์เก่งแค่ไหน
option-cell = เลขช่อง ถ้าอัลติเมตให้เลือกกระดาน ใส่เลขกระดานก่อน เช่น 53
option-challenges = ให้คนอื่นท้าคุณได้ไหม
option-listed = แสดงชื่อคุณในตารางอันดับไหม
option-reminders = ให้เตือนเมื่อใกล้หมดเวลาไหม
option-sounds = ให้มีเพลงตอนจบเกมไหม
option-words = แสดงกระดานเป็นข้อความ สำหรับโปรแกรมอ่านหน้าจอไหม
option-x = อีโมจิที่ใช้แทน X
option-o = อีโมจิที่ใช้แทน O

## The terminal

terminal-welcome = ยินดีต้อนรับสู่เกมโอเอกซ์! { $variant }: { $rules }
terminal-name = ผู้เล่นคนที่ { $number } ชื่ออะไร?
terminal-name-empty = พิมพ์ชื่อก่อนนะ
terminal-name-long = ชื่อนี้ยาวไป ใช้ได้ไม่เกิน { $limit } ตัวอักษรนะ
terminal-name-taken = ชื่อนี้ซ้ำกับผู้เล่นคนแรก เลือกชื่ออื่นนะ
terminal-welcome-back = ดีใจที่ได้เจอกันอีก { $name }! ที่ผ่านมา: { $tally }
terminal-mark = { $name } อยากเป็น X หรือ O?
terminal-x-or-o = พิมพ์ X หรือ O นะ
terminal-starts = { $name } เริ่มก่อน เล่นเป็น { $mark }
terminal-ready = พร้อมไหม? (ใช่/ไม่)
terminal-again = เล่นอีกรอบไหม? (ใช่/ไม่)
terminal-yes-or-no = พิมพ์ "ใช่" (y) หรือ "ไม่" (n) นะ
terminal-unreadable = ฉันอ่านไม่ออก พิมพ์คำตอบสั้น ๆ นะ
terminal-help-words = พิมพ์ "คำใบ้" เพื่อขอคำใบ้ หรือ "ย้อนตา" เพื่อลงใหม่
terminal-help = พิมพ์เลขช่องที่จะลง พิมพ์ "กระดาน" เพื่อดูกระดานอีกครั้ง หรือ "ออก" เพื่อเลิกเล่น
terminal-help-ultimate = ใส่เลขกระดาน แล้วตามด้วยเลขช่อง เช่น 53 ถ้าเล่นได้กระดานเดียว ใส่แค่เลขช่องก็พอ
terminal-puzzle-turn = ตาคุณ:
terminal-turn = { $name } ({ $mark }) เลือกช่อง:
terminal-plays = { $name } ลงช่อง { $cell }
terminal-fading = หมากใน ( ) กำลังจางลง และจะหายไป เมื่อฝ่ายนั้นลงตาถัดไป
terminal-congratulations = ยินดีด้วย { $name } คุณชนะแล้ว!
terminal-computer-wins = เกมนี้คอมพิวเตอร์ชนะ คราวหน้าคุณทำได้แน่!
terminal-draw = เสมอกัน! เก่งมาก
terminal-thanks = ขอบคุณที่มาเล่นด้วยกัน!
terminal-unrecorded = ครั้งนี้บันทึกคะแนนไม่ได้ แต่ยังเล่นได้นะ ({ $reason })
terminal-no-scores = ยังไม่มีเกมเลย เริ่มเกมแรกด้วย: tictactoe play
terminal-unknown-name = { $name } ยังไม่เคยเล่น ดูรายชื่อคนที่เคยเล่น ได้ด้วย: tictactoe scores
terminal-only-computer = ยังไม่เคยเล่นกับคน: { $names }
terminal-last-games = เกมล่าสุด:

words-yes = y yes yeah yep ok okay sure ready ใช่ พร้อม พร้อมแล้ว ตกลง โอเค ได้ เอา เล่น ครับ ค่ะ
words-no = n no nope ไม่ ไม่ใช่ ไม่เอา ไม่เล่น ไม่พร้อม ยัง
words-x = x เอกซ์ เอ็กซ์ กากบาท
words-o = o 0 โอ วงกลม
words-hint = hint คำใบ้ ใบ้
words-undo = undo ย้อนตา ย้อน ย้อนกลับ
words-board = board กระดาน
words-quit = quit q exit ออก เลิก เลิกเล่น จบ
words-help = help ? ช่วย ช่วยด้วย วิธีเล่น

## The full-screen game

screen-title = เกมโอเอกซ์
screen-needs-terminal = เกมแบบเต็มจอ ต้องใช้เทอร์มินัล ถ้าใช้ไปป์ หรือโปรแกรมอ่านหน้าจอ ให้ใช้: tictactoe play
screen-too-small = หน้าต่างเล็กเกินไป ขยายให้ได้อย่างน้อย { $columns } คูณ { $rows } หรือกด q เพื่อออก
menu-two-players = เล่นสองคน
menu-computer = เล่นกับคอมพิวเตอร์
menu-puzzle = ปริศนาประจำวัน
menu-scores = คะแนน
menu-players = ผู้เล่น
menu-welcome-back = ดีใจที่ได้เจอกันอีก { $name }!
menu-welcome-back-both = ดีใจที่ได้เจอกันอีก { $one } และ { $other }!
menu-discord = ถ้าจะเปิดบอท Discord ให้ใส่โทเคนใน DISCORD_TOKEN แล้วสั่ง "tictactoe run"
menu-start = เริ่ม
menu-player = ผู้เล่น { $number }
menu-name = ชื่อผู้เล่น { $number }
menu-game = เกม
menu-level = ระดับ
menu-mark = หมากของผู้เล่น 1
menu-numbers = การเรียงเลข
who = ใครจะเล่นบ้าง?
who-pick = ผู้เล่นคนที่ { $number } พิมพ์ชื่อ หรือเลือกจากรายชื่อ
who-keeps = หรือกด Enter เพื่อเล่นในชื่อ { $name }
player-rename = เปลี่ยนชื่อ
player-delete = ลบ
player-older-games = เกมที่เก่ากว่า
player-new-name = พิมพ์ชื่อใหม่ให้ { $name }
player-or-merge = ถ้าผู้เล่นคนนี้มีสองชื่อ ให้เลือกอีกชื่อหนึ่ง แล้วทั้งสองชื่อ จะรวมเป็นคนเดียว
confirm-rename = เปลี่ยนชื่อ { $name } เป็น { $other } ไหม?
confirm-merge = { $name } กับ { $other } เป็นคนเดียวกันใช่ไหม? ถ้าใช่ { $other } จะได้เกม ดาว และขั้นบันได ของทั้งสองชื่อ ทำแล้วย้อนกลับไม่ได้
confirm-merge-rivals = ระวังนะ สองคนนี้เคยแข่งกัน เกมเหล่านั้น จะไม่นับให้ใครเลย
confirm-delete = ลบ { $name } พร้อมผลการเล่น ดาว และขั้นบันไดไหม? ผลของผู้เล่นคนอื่นยังอยู่ ทำแล้วย้อนกลับไม่ได้
answer-no = ไม่ กลับหน้าเดิม
answer-rename = ใช่ เปลี่ยนชื่อ
answer-merge = ใช่ รวมเป็นคนเดียว
answer-delete = ใช่ ลบเลย
scores-about = ที่นี่นับเฉพาะ เกมที่คนเล่นกับคน ผลของแต่ละคน ดูได้ในเมนู "ผู้เล่น"
screen-no-scores = ยังไม่มีเกมเลย เริ่มเกมแรกจากเมนูสิ!
screen-turn = { $name } ({ $mark }) ตาคุณแล้ว
screen-thinking = คอมพิวเตอร์กำลังคิด...
screen-typed = ช่อง: { $digits }_
screen-next-level = คุณพร้อมไประดับถัดไปแล้ว! กด n
screen-show-me = ขอดูหน่อย: กด m
keys-menu = ขึ้น/ลง เลือก   Enter ตกลง   s เสียง   q ออก
keys-list = ขึ้น/ลง เลือก   Enter ตกลง   Esc กลับ   q ออก
keys-setup = ขึ้น/ลง เลือก   ซ้าย/ขวา เปลี่ยน   Enter ตกลง   Esc กลับ   q ออก
keys-name = พิมพ์ชื่อ   ขึ้น/ลง เลือก   Enter เสร็จ   Esc ยกเลิก
keys-back = ขึ้น/ลง เลื่อน   Esc กลับ   q ออก
keys-play = ลูกศร+Enter ตัวเลข หรือคลิก: ลงหมาก   s เสียง   Esc เมนู   q ออก
keys-play-helped = ลูกศร+Enter ตัวเลข หรือคลิก: ลงหมาก  h คำใบ้  u ย้อนตา  s เสียง  Esc เมนู  q ออก
keys-practice = ลูกศร+Enter ตัวเลข หรือคลิก: ลงหมาก   h คำใบ้   s เสียง   Esc เมนู   q ออก
keys-over = Enter เล่นอีกรอบ   r ทบทวน   Esc เมนู   q ออก
keys-next = Enter ถัดไป   Esc เมนู   q ออก
keys-review = ซ้าย/ขวา ทีละตา   Enter ตาสำคัญ   t ลองใหม่   o อีกฝ่าย   Esc กลับ   q ออก
keys-show-me = Enter ถัดไป   ซ้าย/ขวา ทีละตา   Esc กลับ   q ออก
