# Indonesian, model-translated from en.ftl, which has the notes for translators.

language = Bahasa Indonesia

## Small words

on = aktif
off = nonaktif
seconds = { $count } detik
minutes = { $count } menit
hours = { $count } jam
days = { $count } hari
local-time = { $weekday ->
    [1] Senin
    [2] Selasa
    [3] Rabu
    [4] Kamis
    [5] Jumat
    [6] Sabtu
   *[7] Minggu
} { $hour } ({ $zone })
computer = Komputer ({ $level })
former-player = mantan pemain
whoever-accepts = siapa pun yang menerima
board-place = { $board ->
    [1] kiri atas
    [2] tengah atas
    [3] kanan atas
    [4] kiri tengah
    [5] tengah
    [6] kanan tengah
    [7] kiri bawah
    [8] tengah bawah
   *[9] kanan bawah
}
cell-on-board = { $number } (papan { board-place }, kotak { $cell })

level-easy = mudah
level-medium = sedang
level-hard = sulit
level-perfect = sempurna
level-adaptive = menyesuaikan
controls-buttons = Tombol
controls-reactions = Reaksi
pace-live = cepat (beberapa menit per langkah)
pace-slow = santai (sehari per langkah)
first-random = acak
first-me = aku
first-opponent = lawanku
format-arena = Arena
format-knockout = Sistem Gugur
period-ratings = rating
period-month = bulan ini
period-last-month = bulan lalu
layout-phone = telepon (1 2 3 di atas)
layout-numpad = numpad (7 8 9 di atas)

variant-classic = Klasik
variant-misere = Misère
variant-vanishing = Menghilang
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Ultimate
rules-classic = Buat tiga segaris untuk menang.
rules-misere = Yang membuat tiga segaris malah kalah!
rules-vanishing = Buat tiga segaris untuk menang, tapi saat kamu menaruh tanda keempat, tandamu yang terlama hilang.
rules-4x4 = Buat empat segaris untuk menang.
rules-5x5 = Buat empat segaris untuk menang.
rules-ultimate = Menangkan tiga papan kecil segaris. Kotak pilihanmu mengirim lawan ke papan yang sama letaknya.

## Buttons: a word or two, as three must fit across a phone.

button-accept = Terima
button-decline = Tolak
button-resign = Menyerah
button-yes-resign = Ya, menyerah
button-offer-draw = Tawarkan seri
button-accept-draw = Terima seri
button-rematch = Main lagi
button-review = Lihat ulang
button-hint = Petunjuk
button-undo = Tarik langkah
button-board = Papan { $board }
button-other-board = Papan lain
button-solo = Lawan komputer
button-find-game = Cari lawan
button-challenge-friend = Tantang teman
button-my-games = Permainanku
button-leaderboard = Peringkat
button-change-game = Ganti permainan
button-how-to-play = Cara main
button-words = Pakai pembaca layar
button-turn-on = Aktifkan: { $name }
button-turn-off = Nonaktifkan: { $name }
button-start = Awal
button-previous = Sebelumnya
button-next = Berikutnya
button-end = Akhir
button-key-move = Langkah penting
button-other-side = Sisi lawan
button-try-again = Coba lagi
button-show-me = Tunjukkan
button-next-level = Naik level
button-next-lesson = Pelajaran berikutnya
button-lessons = Semua pelajaran
button-puzzle = Teka-teki harian
button-share = Bagikan
button-join = Ikut
button-leave = Keluar
button-start-now = Mulai sekarang
button-cancel = Batalkan
button-yes-cancel = Ya, batalkan
button-skip-week = Lewati minggu ini
button-yes-leave = Ya, keluar
button-lift-ban = Cabut larangan
button-standings = Klasemen
button-use-role = Pakai role ini
button-forget = Hapus dataku
button-reset = Hapus semua catatan

## The home card, which players know as the main menu

home =
    ❌⭕ **Tic-tac-toe**
    Lawan teman di sini, atau komputer. Sekali tekan, langsung main!
whom = Mau main dengan siapa? Permainannya **{ $variant }**, { $pace }.
whom-pick = Pilih teman
change-game = **Permainan andalanmu.** Tombol di bawah dan di menu utama akan memulai permainan ini, di semua server.
choice-pace = Lawan orang: { $pace }
how-to-play =
    {"**"}Cara main**
    Taruh tandamu di kotak kosong secara bergiliran. Garis boleh mendatar, menurun, atau miring. Tekan **Ganti permainan** di menu utama untuk memilih salah satu dari ini:
example-classic = X menang di kotak 1, 5, dan 9.
example-misere = X kalah karena mengisi penuh baris atas.
example-vanishing = X punya tiga tanda, jadi yang paling lama, di kotak 1, hampir hilang.
example-4x4 = X menang dengan garis dari pojok ke pojok.
example-5x5 = X menang, dengan empat tanda di baris tengah.
example-ultimate = X sudah menang di papan tengah. O baru saja main di kotak kanan bawah, jadi X harus main di papan kanan bawah.
help =
    {"**"}Perintah**, kalau kamu suka mengetik
    `/ttt help` menampilkan menu utama
    `/ttt play` menantang teman, atau siapa saja, dengan aturan pilihanmu
    `/ttt solo` melawan komputer, bisa pakai `/ttt hint` dan `/ttt undo`
    `/ttt together` untuk main berdua di satu HP
    `/ttt move` mengisi kotak, dan `/ttt board` memindahkan papanmu ke paling bawah
    `/ttt draw` menawarkan seri, dan `/ttt resign` untuk keluar dari permainan
    `/ttt tournament` mengadakan turnamen untuk main bareng
    `/ttt learn`, `/ttt puzzle`, `/ttt games`, dan `/ttt leaderboard` sama seperti tombolnya
    `/ttt profile`, `/ttt history`, `/ttt preferences`, dan `/ttt forget-me` untuk urusan datamu

## Challenges

challenge = { $guest }, { $host } menantangmu main tic-tac-toe!
challenge-open = { $host } ingin main tic-tac-toe. Siapa yang mau?
challenge-rematch = { $guest }, { $host } mengajakmu main lagi!
challenge-expires = Tantangan ini berakhir { $when }.
challenges-met = Kalian meminta permainan yang sama, jadi langsung mulai! { $link }
waiting = Kamu akan kupanggil begitu ada yang menerima. Sambil menunggu, kamu bisa melawan komputer.
waiting-others = Mereka juga sedang menunggu lawan:
terms-first-random = Langkah pertama: diundi
terms-first = Langkah pertama: { $player }
terms-match = Pertandingan maksimal { $games } permainan, bergantian jalan duluan
terms-mark = { $player } memakai { $mark }
terms-time = Waktu per langkah: { $time }
terms-reactions = Melangkah dengan reaksi angka
terms-numpad = Susunan angka seperti numpad, 7 8 9 di atas
note-no-reactions-in-variant = Reaksi hanya bisa dipakai di Klasik dan Misère, jadi permainan ini memakai tombol.
note-no-reactions-here = Aku tidak bisa melihat reaksi di sini, jadi permainan ini memakai tombol.
note-reactions-failed = Permainan ini memakai tombol, karena aku tidak bisa menambahkan reaksi di sini. Aku perlu izin Add Reactions dan Read Message History.
note-no-reactions-in-private = Papan pribadi tidak bisa diberi reaksi, jadi permainan ini memakai tombol.
note-no-slow-pace-here = Permainan santai hanya bisa kalau aku ada di server, jadi yang ini permainan cepat.

## The board

players-together = { $player } main berdua di satu layar: bergiliranlah sebagai { $x } dan { $o }.
score = Skor: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] , dengan { $draws } kali seri
}
last-move = Langkah terakhir: { $mark } di { $cell }.
boards-won = { $fill } Papan yang dimenangkan { $mark }: { $boards }
fading = { $face } di { $cell } adalah { $mark } yang hampir hilang: tanda itu hilang saat pemiliknya melangkah lagi.
play-on-board = Main di papan { $board }.
choose-board = Bebas memilih: pilih papan, lalu kotak.
how-to-react = Untuk mengisi kotak, beri reaksi sesuai nomornya. Menghapus reaksi sama dengan menekannya.
reaction-too-early = ✋ { $player }, belum giliranmu. Saat giliranmu tiba, tekan { $cell } lagi.
reaction-taken = ✋ { $player }, kotak { $cell } sudah terisi. Pilih yang kosong.
draw-offered = 🤝 { $player } menawarkan seri. Terima tawarannya, atau lanjut main kalau tidak mau.
deadline = Waktu habis { $when }.
turn = **Giliranmu:** { $player } { $mark }
turn-computer = Sedang berpikir: { $player } { $mark }
board-moved = Permainan ini pindah ke pesan yang lebih baru: { $link }
board-renewed = Tombol di papan ini masih versi lama. Sudah kuganti, jadi tekan lagi, ya.
posted-below = Beres! Ada di bawah.

start = 🎲 { $starter } jalan duluan sebagai { $mark }, melawan { $other }. Selamat bermain! { $link }
reminder = ⏰ { $player }, giliranmu! Waktu habis { $when }. { $link }
opponent-moved = { $player }, { $mark } main di { $cell }.
tune = 🎵 Seru mainnya!

## A board in words, for screen readers. The terminal shows these too, so they have no emoji or markup.
## $mark is X or O, $cells reads like "1, 5, 9", and $board like "5 (centre)".

position-top-row = Baris atas bernomor { $cells }.
position-marks = { $mark } ada di { $cells }.
position-free = Kosong: { $cells }.
position-empty = Belum ada tanda.
position-fading = { $mark } di { $cell } akan hilang saat pemiliknya melangkah lagi.
position-board = Papan { $board }.
position-board-in-play = Papan { $board } sedang dimainkan.
position-won = Dimenangkan { $mark }.
position-full = Penuh, tanpa pemenang.

## Endings

line = { $mark } membuat garis: { $cells }.
line-of-boards = { $mark } memenangkan tiga papan segaris: { $cells }.
congratulations = 🎉 **Selamat**, { $player }, kamu menang!
computer-wins = Kali ini komputer menang. Tekan Lihat ulang untuk tahu cara menghentikannya!
draw = 🤝 **Seri!** Kalian berdua hebat.
draw-dead = Tidak ada lagi yang bisa membuat garis.
draw-agreed = Kedua pemain sepakat berhenti di sini.
resigned = { $player } menyerah.
timed-out = { $player } kehabisan waktu.
called-off-declined = { $guest } menolak tantangan dari { $host }. Mungkin lain kali!
called-off-withdrawn = { $host } menarik tantangannya.
called-off-expired = Tantangan dari { $host } sudah kedaluwarsa.
called-off-left = Dibatalkan tanpa hasil: ada pemain yang keluar sebelum keduanya melangkah.
called-off-no-move = Dibatalkan tanpa hasil: waktu habis sebelum kedua pemain melangkah.
called-off-idle = Dibatalkan tanpa hasil, karena seharian tidak ada yang melangkah.
called-off-replaced = Dibatalkan tanpa hasil, diganti permainan yang lebih baru.
called-off-admin = Dibatalkan oleh admin, tanpa hasil.
called-off-unreachable = Dibatalkan tanpa hasil, karena aku tidak bisa menampilkan permainannya di sini.
ratings = Rating: { $host } · { $guest }
rating-settling = { $change }, belum stabil
unrated-outside-server = Tanpa rating: rating hanya dicatat di server tempat aku bergabung.
unrated-starter-chosen = Tanpa rating: yang jalan duluan dipilih, bukan diundi.
unrated-daily-limit = Tanpa rating: hari ini kalian berdua sudah { $limit } kali main dengan rating, dan itu batasnya.
unrated-tie-break = Tanpa rating: ini permainan penentuan.
unrated-erased = Tanpa rating: pemain yang menghapus datanya tidak mendapat rating selama sehari.
unrated-forfeit = Ini dihitung menang di turnamen. Tanpa rating dan tidak dicatat, karena berakhir sebelum kedua pemain melangkah.
unrated-computer = Tanpa rating: lawannya komputer.
unrated-helped = Tanpa rating: lawannya komputer, dan kamu memakai petunjuk atau menarik langkah.
unrated-retry = Tanpa rating dan tidak dicatat: ini percobaan ulang.
unrated-together = Tanpa rating dan tidak dicatat: dimainkan di satu akun.

## Matches and tournaments. $hall is the tournament's channel.

match-game = **Permainan ke-{ $number }** dari { $games } dalam pertandingan ini
match-goes-on = Permainan berikutnya ada di bawah.
match-won = 🏆 { $player } memenangkan pertandingan!
match-drawn = Pertandingan berakhir seri.
match-called-off = Pertandingan berakhir di sini.
match-left = { $player } keluar dari pertandingan.
tournament-game = **Permainan ke-{ $number } dari { $games }** dalam turnamen di { $hall }
tie-break-game = **Penentuan ke-{ $number } dari { $games }** dalam turnamen di { $hall }
pairing-next = Kalau ada permainan lagi, kamu akan kupanggil. Klasemennya ada di { $hall }.
pairing-withdrawn = { $player } keluar untuk sementara, dan bisa menekan **Ikut** di { $hall } untuk kembali selama arena masih berlangsung.
pairing-out = { $player } keluar dari turnamen. Klasemennya ada di { $hall }.
pairing-level = Kalian masih seri, jadi yang menang adalah unggulan yang lebih tinggi: { $player }.
table = Meja { $number }

tournament = 🏆 **Turnamen { $format }** · { $variant }
tournament-starts = Mulai { $when }: { $time }
terms-arena = Selama { $time }, main dua kali melawan tiap lawan baru. Menang dapat 2 poin, seri 1.
terms-knockout = Main dua kali melawan tiap lawan. Yang menang maju ke babak berikutnya!
terms-prize = Hadiah: { $role }
terms-weekly = Setiap minggu
tournament-entries = { $count ->
    [0] Belum ada peserta. Tekan **Ikut** untuk main!
   *[other] **Sudah ikut ({ $count } dari { $most }):** { $names }
}
tournament-call = Mulai { $when }! Belum daftar? Tekan **Ikut** di sini: { $link }
started-without = { $players }, turnamen ini dimulai tanpamu, karena kamu sedang main di turnamen lain: { $link }
join-later = Kalau sudah selesai, kamu bisa menekan **Ikut** di sana.
dropped-gone = Tidak diikutkan, karena sudah tidak ada di server: { $names }
dropped-busy = Tidak diikutkan, karena sedang main di turnamen lain: { $names }
arena-running = Sudah mulai, dan kamu masih bisa ikut! Berakhir { $when }.
arena-playing-out = Waktu habis! Tinggal menunggu permainan terakhir selesai.
knockout-running = Sudah mulai!
round = { $left ->
    [1] Final
    [2] Semifinal
    [3] Perempat final
   *[other] Babak { $players } besar
}
waits = { $player } menunggu lawan
withdrawn = keluar
points = { $count } poin
no-more-tables = Aku tidak bisa membuat atau memakai thread, jadi permainan baru diadakan di channel ini. Admin bisa melihat sebabnya dengan `/ttt-admin check`.
finish-won = **Klasemen akhir**
finish-unplayed = Berakhir tanpa pemenang. Pemenang harus memimpin klasemen dan sudah pernah melangkah.
finish-abandoned = Berakhir tanpa pemenang, karena tidak ada peserta yang tersisa.
finish-too-few = Berakhir tanpa pemenang, karena pemainnya terlalu sedikit.
finish-missed = Tidak jadi diadakan: aku atau Discord mengalami gangguan pada jam mulainya, sampai lebih dari sepuluh menit sesudahnya.
finish-skipped = Minggu ini dilewati.
finish-cancelled = Dibatalkan, tanpa pemenang.
finish-unreachable = Berakhir tanpa pemenang, karena aku tidak bisa menampilkan permainannya di sini.
series-goes-on = Turnamen ini diadakan setiap minggu, dan yang berikutnya ada di bawah.
series-ends = Minggu depan tidak diadakan lagi. Buat yang baru dengan `/ttt tournament`.
decided-wins = Kalau poinnya sama, yang lebih sering menang ada di atas.
decided-games-between = Kalau poin dan jumlah menangnya sama, hasil permainan di antara mereka yang menentukan.
decided-moved = Hanya pemain yang sudah melangkah yang bisa jadi juara.
decided-level-final = Finalnya seri, jadi unggulan yang lebih tinggi menang. Unggulan diurutkan menurut rating, lalu siapa yang ikut lebih dulu.
decided-round = Yang melaju lebih jauh ada di atas, berapa pun poinnya.
decided-seed = Kalau poinnya sama di babak yang sama, unggulan yang lebih tinggi ada di atas.
decided-earlier = Kalau poin dan jumlah menangnya sama, yang lebih dulu meraihnya ada di atas.
tournament-congratulations = 🎉 **Selamat**, { $player }, kamu juara turnamen ini!
tournament-shared = 🎉 **Selamat**, { $players }, kalian juara bersama turnamen ini!
tournament-thanks = Terima kasih semuanya, sudah ikut main. Klasemennya: { $link }
tournament-moved = Turnamen ini pindah ke pesan yang lebih baru: { $link }
prize-not-given = Aku tidak bisa memberikan hadiahnya. { $why }
joined = Kamu sudah terdaftar! Turnamen mulai { $when }, dan kamu akan kupanggil saat papanmu siap.
joined-early = Kamu sudah terdaftar! Turnamen mulai { $when }. Kamu akan kupanggil sepuluh menit sebelumnya, dan sekali lagi saat papanmu siap.
joined-late = Kamu sudah terdaftar! Kamu akan kupanggil begitu dapat lawan.
left = Kamu sudah keluar dari turnamen.
started = Turnamen dimulai!
cancelled = Turnamen dibatalkan.
skipped = Minggu ini dilewati. Yang berikutnya kukirim sekarang.
confirm-cancel = Batalkan turnamen ini? Turnamen akan berakhir tanpa pemenang, dan tidak bisa dilanjutkan lagi.
confirm-cancel-weekly = **Lewati minggu ini** hanya mengakhiri turnamen kali ini, tanpa pemenang. **Ya, batalkan** juga membatalkan turnamen minggu-minggu berikutnya.
confirm-leave = Keluar dari turnamen sistem gugur ini? Lawanmu akan maju, dan kamu tidak bisa ikut lagi.
weekly-by-utc = Server ini belum punya zona waktu, jadi turnamen diulang menurut UTC, dan akan bergeser satu jam kalau daerahmu memakai waktu musim panas. Agar jamnya tetap, batalkan, pilih `timezone` di `/ttt-admin settings`, lalu buka lagi.
suggest-wait = dalam { $time }
suggest-start = Ketik lama tunggu atau jam mulai (maksimal 31 hari lagi), misalnya 20m, 1h 30m, atau fri 20:00
suggest-zone = Tambahkan zona waktumu, misalnya Asia/Jakarta, atau pilih di bawah
suggest-duration = Ketik waktu dari { $least } sampai { $most }, misalnya 90s atau 5m
no-threads-here = Channel jenis ini tidak punya thread, jadi permainannya diadakan di sini saja.
no-threads-allowed = Permainan akan diadakan di channel ini, karena aku tidak punya izin **Create Public Threads** atau **Send Messages in Threads** di sini. Dengan keduanya, tiap pasangan mendapat thread di turnamen berikutnya.
unfit-special = Pilih role biasa: bukan role semua orang, role aplikasi, atau role yang sudah dihapus.
unfit-powerful = Role pemenang hanya boleh jadi lencana: izinnya tidak boleh melebihi izin semua orang, dan tidak boleh diberi izin di channel mana pun.
unfit-beyond-asker = Kamu hanya bisa memilih role yang bisa kamu berikan sendiri: perlu izin **Manage Roles**, dan role milikmu harus ada di atasnya.
unfit-beyond-bot = Aku perlu izin **Manage Roles**, dan role milikku harus ada di atas role itu dalam daftar server.

## Months, and the results channel. $month reads like 2027-01.

month = 🏆 **Poin bulan { $month }: { $variant }** · halaman { $page }
all-variants = Semua varian
month-empty = Tidak ada permainan dengan rating pada bulan tersebut.
month-rules = Dalam permainan dengan rating, menang dapat 2 poin dan seri 1. Hanya { $games } permainan pertama dengan tiap lawan yang dihitung, dan juaranya harus sudah menghadapi { $rivals } lawan berbeda.
month-ties = Kalau poinnya sama, yang lebih sering menang ada di atas, lalu yang lebih dulu meraihnya.
opponents = { $count } lawan
month-over = 🏆 **Yang terbaik di bulan { $month }**
month-champion = 👑 { $player } jadi juara bulanan!
month-no-champion = Tidak ada juara, karena tidak ada yang menghadapi { $rivals } lawan berbeda.
result-won = **{ $winner }** mengalahkan { $loser }
result-drawn = { $one } dan { $other } bermain seri
result-stopped = { $one } dan { $other } berhenti lebih awal
result-match = skor pertandingan { $left } – { $right }
result-timed-out = { $player } kehabisan waktu
result-left = { $player } keluar
result-tournament = **{ $winner }** jadi juara di antara { $players } pemain
result-shared = **{ $winners }** jadi juara bersama di antara { $players } pemain

## Private answers

confirm-resign = Mau menyerah? Kamu akan dihitung kalah.
confirm-resign-unrecorded = Mau menyerah? Lawan akan menang, dan tidak ada yang dicatat.
confirm-call-off = Keluar dari permainan ini? Karena baru dimulai, permainan dibatalkan tanpa hasil.
confirm-forfeit = Mau menyerah? Kalau kamu keluar sebelum kalian berdua melangkah, lawanmu menang dan kamu dikeluarkan dari turnamen.
confirm-leave-match = Keluar dari permainan ini? Kalau kamu keluar sebelum kalian berdua melangkah, kamu kalah di seluruh pertandingan.
which-game = Permainanmu yang mana?
which-tournament = dalam turnamen di { $hall }
which-private = hanya kamu yang melihatnya
board-at-table = Permainanmu ada di meja ini: { $table }
done-move = Kamu main di { $cell }. { $link }
done-reply = Komputer main di { $cell }.
done-won = Kamu menang! 🎉
done-drawn = Seri!
done-lost = Kali ini kamu kalah. Semoga lain kali menang!
done-undo = Langkahmu sudah ditarik. { $link }
done-resign = Kamu menyerah. Semoga lain kali menang!
done-call-off = Permainan dibatalkan, tanpa hasil.
done-forfeit = Kamu menyerah sebelum kedua pemain melangkah, jadi kamu keluar dari turnamen.
done-leave-match = Kamu keluar dari pertandingan, jadi lawanmu menang.
done-offer-draw = Kamu menawarkan seri. { $link }
done-accept-draw = Kamu menerima tawaran seri. { $link }
games = **Permainanmu**
games-none = Kamu tidak punya permainan atau tantangan di sini. Mau main?
games-your-turn = **Giliranmu**
games-challenged = **Menantangmu**
games-their-turn = Giliran lawan
games-challenging = Belum diterima

## The coach. The terminal shows these too, so they have no emoji or markup. A child of seven should know every word.
## $you and $them are the two marks.

hint = Coba kotak { $cell }. { $reason }
hint-lost = Wah, ini sulit: kalau komputer tidak salah langkah, dia bisa menang. Semua orang pernah begini, kok!
hint-mistake = Salahnya di langkah ke-{ $ply }, saat kamu main di { $cell }.
hint-undo = Kamu bisa mundur dengan Tarik langkah, atau terus main.
hint-again = Minta petunjuk lagi, nanti kutunjukkan.
idea-wins = Kamu bisa menang sekarang! Di mana, ya?
idea-blocks = Awas: komputer bisa menang setelah ini. Di mana, ya?
idea-only-move = Tinggal satu kotak yang bisa diisi. Yang mana, ya?
idea-two-threats = Ada langkah yang memberimu dua cara menang. Yang mana, ya?
idea-leads-to-win = Kamu bisa menang, apa pun langkah komputer! Mulai dari mana, ya?
idea-takes-board = Kamu bisa menang di satu papan kecil. Di mana, ya?
idea-saves-board = Komputer hampir menang di satu papan kecil. Bisa kamu halangi?
idea-stops-fork = Komputer ingin punya dua cara menang. Bagaimana menghentikannya?
idea-threatens = Main di mana, ya, supaya setelah ini kamu bisa menang?
idea-avoids-line = Hati-hati: kalau membuat garis, kamu kalah. Kotak mana saja yang bikin garis?
idea-most-lines = Dari kotak kosong mana kamu bisa membuat paling banyak garis?
idea-spoils-line = Komputer mulai membuat garis. Bisa kamu halangi?
idea-sends-well = Kotakmu mengirim komputer ke papan kecil. Cari yang belum bisa dia menangkan.
idea-only-safe = Hanya satu langkah yang aman. Untuk tiap kotak, pikirkan balasan komputer.
idea-safe = Kalian masih sama kuat. Pilih kotak, lalu pikirkan balasan komputer.
idea-holds-out = Cari langkah yang membuatmu bertahan paling lama.
idea-promising = Sebelum melangkah, lihat ke papan mana kotakmu mengirim komputer.
reason-wins = Kamu langsung menang!
reason-blocks = Garis { $them } yang hampir jadi pun terhalang.
reason-only-move = Hanya kotak itu yang bisa diisi.
reason-two-threats = Kamu jadi punya dua cara menang, dan { $them } hanya bisa menghalangi satu.
reason-leads-to-win = Itu jalan untuk menang, dan { $them } tidak bisa menghentikannya.
reason-takes-board = Papan kecil itu jadi milikmu.
reason-saves-board = { $them } jadi terhalang di papan kecil itu.
reason-stops-fork = Dengan itu, { $them } tidak bisa punya dua cara menang.
reason-threatens = Kamu jadi siap menang di langkah berikutnya.
reason-avoids-line = Di situ tandamu tidak jadi garis.
reason-most-lines = Dari kotak itu kamu bisa membuat paling banyak garis.
reason-spoils-line = Garis yang baru dimulai { $them } jadi terhalang.
reason-sends-well = { $them } jadi harus main di papan yang belum bisa dia menangkan.
reason-only-safe = Hanya itu yang aman: kalau pilih yang lain, { $them } bisa menang.
reason-safe = Itu langkah aman: kamu masih bisa seri.
reason-holds-out = Dengan itu, kamu bertahan paling lama.
reason-promising = Sepertinya itu langkah terbaik.

review-side = Kamu jadi { $you }.
review-start = Papan sebelum langkah pertama.
review-step = Langkah ke-{ $ply } dari { $plies }: { $mark } di { $cell }.
point-missed-win = Kamu main di { $cell }, padahal di { $better } bisa langsung menang!
point-missed-block = { $them } sudah siap menang di { $dangers }, tapi kamu tidak menghalanginya.
point-made-line = Di { $cell } tandamu jadi garis, dan garis berarti kalah.
point-missed-fork = Tadi kamu sebenarnya bisa punya dua cara menang.
point-gave-away = Main di { $cell } itu salah langkah.
point-lost-sooner = { $them } memang sudah bisa menang, dan main di { $cell } membuatnya makin mudah.
point-doubtful = Menurutku, main di { $cell } itu salah langkah.
point-gave-choice = Menurutku, main di { $cell } itu salah langkah: { $them } jadi bebas memilih papan.
point-forked = Ini yang membuatmu kalah: { $them } punya dua cara menang, di { $dangers }. Kamu hanya bisa menghalangi satu.
point-beaten = Ini yang membuatmu kalah: { $them } siap menang di { $dangers }, dan tidak bisa dihentikan.
point-cornered = Ini yang membuatmu kalah: kotak mana pun yang kamu isi, tandamu jadi garis.
would-win = Lebih baik main di { $better }: itu jalan untuk menang, dan { $them } tidak bisa menghentikannya.
would-draw = Lebih baik main di { $better }: kamu masih bisa seri.
would-lose = Lebih baik coba di { $better }, walaupun { $them } tetap bisa menang.
would-maybe = Menurutku, lebih baik main di { $better }.
review-praise = Langkah terbaikmu adalah main di { $cell }, pada langkah ke-{ $ply }. { $reason }
review-faultless = Kamu sama sekali tidak salah langkah. Hebat!
review-no-fault-found = Kulihat kamu tidak membuat kesalahan besar.
review-lost-from-start = Kamu sudah main sebaik mungkin! { $them } jalan duluan, dan di permainan ini yang duluan selalu bisa menang.
review-stopped-early = Permainan ini berhenti lebih awal, dan tidak ada kesalahan yang bisa kutunjukkan.
review-key-moves = Langkah penting: { $plies }
review-proven = Semua langkah sudah kuperiksa, jadi aku yakin: ini terbukti.
review-estimate = Ini hanya perkiraan: tebakan terbaikku.
review-empty = Tidak ada langkah di permainan ini.
chart-chances = Kesempatan menangmu (perkiraan)
chart-chances-line = Makin tinggi, makin baik untukmu

punishment-wins = Lalu { $them } main di { $reply } dan menang.
punishment-forks = Lalu { $them } main di { $reply }, dan punya dua cara menang.
punishment-traps = Lalu { $them } main di { $reply }. Setelah itu { $them } menang, dan { $other } tidak bisa menghalanginya.
punishment-outlasts = Lalu { $them } main di { $reply }. { $other } yang menghalangi hampir hilang, jadi setelah itu { $them } menang.
punishment-corners = Lalu { $them } main di { $reply }, dan kotak mana pun yang diisi { $other } akan jadi garis.
punishment-takes-board = Lalu { $them } main di { $reply } dan menang di satu papan kecil.
punishment-blocks-and-threatens = Lalu { $them } menghalangi di { $reply }, dan siap menang.
punishment-blocks = Lalu { $them } menghalangi di { $reply }.
punishment-threatens = Lalu { $them } main di { $reply }, dan siap menang.
punishment-saves-board = Lalu { $them } main di { $reply }, dan menghalangi { $other } di papan kecil itu.
punishment-threatens-board = Lalu { $them } main di { $reply }, dan siap menang di papan kecil itu.
punishment-sends = Lalu { $them } main di { $reply }, dan mengirim { $other } ke papan { $board }.
punishment-frees = Lalu { $them } main di { $reply }, dan { $other } bebas memilih papan.
punishment-plays = Lalu { $them } main di { $reply }.
punishment-makes-line = Lalu { $them } harus main di { $reply }. Itu membuat garis, jadi { $other } menang.
outlook-fork = Kamu harus menghalangi, lalu { $them } punya dua cara menang.
outlook-loss = Setelah itu, { $them } bisa menang dalam { $moves } langkah lagi, apa pun langkahmu.
outlook-own-line = Setelah itu, { $them } bisa terus main sampai kamu terpaksa membuat garis.
outlook-late-loss = Setelah itu, { $them } bisa menang, apa pun langkahmu.
outlook-no-win = Sekarang { $them } bisa membuatmu gagal menang.
outlook-slower-win = Kamu masih bisa menang, tapi lebih lama.
outlook-lost-board = Menurutku, tak lama lagi { $them } bisa menang di satu papan kecil.
outlook-free-choice = Menurutku, tak lama lagi kamu terpaksa membiarkan { $them } bebas memilih papan.
outlook-harder = Menurutku, permainan jadi lebih sulit untukmu.
show-start = Ayo lihat apa yang bisa terjadi setelah langkah ini.
show-step = Yang bisa terjadi: langkah ke-{ $step } dari { $steps }

rung = Tangga: tingkat { $number } dari { $count }
rung-up = Kamu naik ke tingkat { $number } dari { $count }!
rung-next = Berikutnya kamu main di tingkat { $number } dari { $count }.
rung-draws = Tiga kali seri berturut-turut, tanpa bantuan, juga membuatmu naik tangga.

lessons = Pelajaran
lessons-about = Tiap pelajaran mengajarkan satu hal. Jawab benar { $count } kali berturut-turut untuk dapat bintangnya!
lessons-done = Semua bintang sudah kamu dapat! Sekarang lawan komputer, dan lihat sampai tingkat berapa kamu bisa naik.
lesson = Pelajaran { $number }: { $name }
lesson-win = Menang
lesson-block = Menghalangi
lesson-win-first = Menang dulu, baru halangi
lesson-fork = Membuat jebakan
lesson-stop-fork = Menghentikan jebakan
lesson-first-move = Langkah pertamamu
lesson-small-board = Papan kecil, di Ultimate
lesson-sending = Mengirim lawan, di Ultimate
lesson-closed-board = Papan selesai, di Ultimate
lesson-big-line = Tiga papan segaris, di Ultimate
lesson-whole-rule = Buat tiga segaris untuk menang di papan kecil. Dapat tiga papan kecil segaris, kamu menang! Kotak pilihanmu mengirim lawan ke papan yang sama letaknya. Kalau papan itu sudah dimenangkan atau penuh, lawan bebas memilih papan.
your-move = Kamu jadi { $you }, dan sekarang giliranmu.
goal-win = Buat tiga segaris untuk menang!
goal-block = { $them } hampir dapat tiga segaris. Halangi!
goal-win-first = Kalian sama-sama punya dua segaris. Lebih baik menghalangi, atau menang?
goal-fork = Jebakan artinya punya dua cara menang sekaligus. Ayo buat!
goal-stop-fork = { $them } mau membuat jebakan: dua cara menang sekaligus. Hentikan! Kadang caranya dengan memaksa { $them } menghalangimu.
goal-first-move = { $them } sudah jalan. Cari balasan yang aman: pilih tengah kalau masih kosong. Kalau sudah terisi, pilih pojok.
goal-small-board = Kamu dikirim ke satu papan kecil. Menangkan papan itu!
goal-sending = Kotak kiri atas mengirim { $them } ke papan kiri atas, dan seterusnya. Kirim { $them } ke papan yang belum bisa { $them } menangkan.
goal-closed-board = Kalau dikirim ke papan yang sudah dimenangkan atau penuh, { $them } bebas memilih papan. Kirim { $them } ke tempat lain!
goal-big-line = Kamu bebas memilih papan. Menangkan satu lagi supaya tiga papan kecilmu segaris!
lesson-right = Benar!
lesson-wrong = Belum tepat. Kamu main di { $cell }. { $punishment } Yang benar misalnya kotak { $right }.
lesson-run = Benar berturut-turut: { $run } dari { $count }
lesson-star = { $count } kali berturut-turut: kamu dapat bintang!
punishment-ends = Permainan pun selesai.

practice = Latihan
practice-run = Pecahkan { $count } lagi tanpa petunjuk, dan kamu dapat teka-teki yang lebih sulit, dengan { $moves } langkah.
practice-hardest = Kamu sudah sampai di teka-tekiku yang paling sulit!

puzzle = Teka-teki harian { $day }
puzzle-goal = { $moves ->
    [1] Ayo menang dengan satu langkah!
   *[other] Ayo menang dalam { $moves } langkah, apa pun balasan { $them }.
}
puzzle-goal-misere = { $moves ->
    [1] Cari langkah yang memaksa { $them } membuat garis setelah ini!
   *[other] Kamu punya { $moves } langkah untuk memaksa { $them } membuat garis.
}
puzzle-right = Langkah bagus! { $them } membalas di { $reply }.
puzzle-slower = Pintar, main di { $cell } juga bisa menang! Tapi ada cara yang lebih cepat, jadi langkahmu kutarik. Ini tidak dihitung salah.
puzzle-wrong = Main di { $cell } tidak membuatmu menang. { $punishment }
puzzle-tries = Langkahmu kutarik. Kamu bisa mencoba { $count } kali lagi.
puzzle-tries-left = Kamu bisa mencoba { $count } kali lagi.
puzzle-solved = Berhasil! Hebat.
puzzle-streak = Berhasil berturut-turut: { $days } hari.
puzzle-failed = Itu kesempatan terakhir. Ini jawabannya: { $solution }.
puzzle-next = Teka-teki berikutnya muncul { $when }.
puzzle-ready = Teka-teki baru sudah menunggumu!

## The coach, in Discord alone.

exercise-stopped = Yang ini sudah berakhir. Mau yang lain?
practice-about = **Latihan** berisi teka-teki sebanyak yang kamu mau, dalam permainan andalanmu: { $variant }.
next-level = Kamu siap naik level!
share-solved = 🧩 { $player } memecahkan teka-teki { $day } pada percobaan ke-{ $number } dari { $tries }! Berhasil berturut-turut: { $days } hari.
share-failed = 🧩 { $player } sudah menghabiskan { $tries } percobaan untuk teka-teki { $day }. Kamu bisa memecahkannya?
puzzle-posted = 🧩 **Teka-teki harian { $day }** · { $variant }: cari cara menang dalam { $moves } langkah. Hanya kamu yang melihat papanmu.
puzzle-sharers = Teka-teki kemarin dibagikan oleh: { $names }

## Refusals say why, and what to do. The terminal shows the first eight too.

refused-no-such-cell = Kotak itu tidak ada. Pilih angka dari 1 sampai { $cells }.
refused-no-such-cell-ultimate = Kotak itu tidak ada. Ketik dua angka, papan lalu kotaknya, misalnya 53.
refused-taken = Kotak itu sudah terisi. Pilih yang kosong.
refused-wrong-board = Sekarang kamu tidak bisa main di papan itu. Pilih dari: { $boards }.
refused-only-against-computer = Petunjuk dan tarik langkah hanya ada saat melawan komputer.
refused-nothing-to-undo = Kamu belum melangkah, jadi tidak ada yang bisa ditarik.
refused-no-help-in-exercise = Di pelajaran dan teka-teki, langkah tidak bisa ditarik, dan petunjuk hanya ada di Latihan. Coba saja dulu!
refused-already-answered = Yang ini sudah kamu jawab. Tekan Berikutnya untuk soal lain.
refused-nothing-to-share = Selesaikan dulu teka-tekinya, baru kamu bisa membagikannya.
refused-nothing-to-retry = Di posisi itu kamu memang sudah kalah, jadi tidak ada langkah untuk dicoba lagi. Tekan Main lagi untuk permainan baru!
refused-draw-needs-two-people = Seri hanya bisa ditawarkan dalam permainan antara dua orang. Lanjut main, atau tekan **Menyerah** untuk keluar.
refused-draw-too-early = Kamu bisa menawarkan seri setelah kalian berdua melangkah.
refused-own-draw-offer = Itu tawaran seri darimu sendiri. Hanya lawanmu yang bisa menerimanya.
refused-draw-offered-lately = Kamu hanya bisa menawarkan seri sekali tiap { $moves } kali melangkah. Lanjut main dulu!
refused-draw-offer-lapsed = Tawaran seri itu tidak berlaku lagi, karena permainan sudah berlanjut.
refused-not-your-turn = Belum giliranmu. Tunggu lawanmu melangkah.
refused-not-your-game = Ini bukan permainanmu. Yuk, mulai permainanmu sendiri!
refused-not-your-challenge = Tantangan ini bukan untukmu. Yuk, buat tantanganmu sendiri!
refused-own-challenge = Itu tantanganmu sendiri. Tunggu orang lain menerimanya, atau tekan Tolak untuk menariknya.
refused-already-accepted = Tantangan ini sudah diterima. Yuk, buat yang lain!
refused-challenge-over = Tantangan ini sudah berakhir. Yuk, buat yang baru!
refused-not-started = Permainanmu belum dimulai: tantangannya harus diterima dulu.
refused-not-accepted = Kamu belum punya permainan, tapi ada yang menantangmu! Tekan **Terima** di sini: { $link }
refused-outdated = Papan sudah berubah sebelum kamu menekan, jadi langkahmu tidak dimainkan. Coba lihat papannya sekarang.
refused-game-over = Permainan ini sudah selesai. Tekan Main lagi, atau mulai yang lain!
refused-not-over = Permainan itu belum selesai. Selesaikan dulu, ya!
refused-opponent-gone = Pemain itu sudah tidak ada di sini. Cari yang lain, yuk!
refused-tournament-over = Turnamen ini sudah selesai, atau tinggal permainan terakhirnya. Kamu tetap bisa memulai permainanmu sendiri!
refused-tournament-started = Turnamen ini sudah dimulai.
refused-tournament-full = Turnamen ini penuh: hanya muat { $limit } pemain.
refused-too-few-players = Perlu setidaknya dua pemain. Pembuat turnamen tidak otomatis terdaftar: tekan **Ikut** kalau mau main juga.
refused-already-in = Kamu sudah terdaftar. Kamu akan kupanggil saat papan berikutnya siap.
refused-not-in = Kamu tidak ikut turnamen ini.
refused-withdrawn-too-often = Kamu sudah dua kali masuk kembali, jadi tidak bisa ikut lagi. Poinmu tetap dihitung.
refused-erased-lately = Kamu baru menghapus datamu, jadi tidak bisa ikut turnamen selama sehari. Kamu bisa ikut lagi { $when }.
refused-in-other-tournament = Kamu sedang ikut turnamen di { $hall }. Keluar dulu dari turnamen itu.
refused-channel-has-tournament = Channel ini sudah punya turnamen: { $link }
    Batalkan turnamen itu, atau pakai channel lain.
refused-not-organiser = Itu perlu izin Manage Events atau Manage Server. Minta bantuan orang yang punya salah satunya.
refused-cannot-host = Untuk turnamen, aku perlu izin **View Channel** dan **Send Messages** di sini, atau **Send Messages in Threads** kalau di thread. Admin bisa memberikannya.
refused-no-match-here = Pertandingan hanya untuk dua orang, di server tempat aku bergabung. Kosongkan `games` untuk main sekali.
refused-bad-start = Isi `starts` dengan lama tunggu seperti `20m` atau `1h 30m`, atau jam mulai seperti `20:00`, `friday 8pm`, atau `2027-01-15 20:00 Europe/Berlin`. Waktunya harus antara 5 detik dan 31 hari dari sekarang.
refused-no-zone = Aku perlu zona waktunya. Tambahkan di akhir, seperti `fri 20:00 Europe/Berlin`, atau minta admin memilih `timezone` server ini di `/ttt-admin settings`.
refused-bad-length = Isi `length` dengan waktu dari 5 detik sampai 3 jam, seperti `30m` atau `1h 15m`.
refused-bad-clock = Isi `clock` dengan waktu dari 2 detik sampai 10 menit, seperti `30s` atau `2m`.
refused-bad-role = Aku tidak bisa memberikan role itu kepada pemenang. { $why }
refused-bad-zone = Aku tidak kenal zona waktu itu. Ketik kota besar di dekatmu lalu pilih dari daftar, atau tulis nama seperti `Europe/Berlin`.
refused-bad-results = Aku tidak bisa mengirim pesan di { $channel }. Beri aku izin **View Channel** dan **Send Messages** di sana, atau pilih channel lain.
refused-notify-everyone = Aku tidak akan memanggil semua orang. Buat role yang bisa diambil anggota yang mau dipanggil, lalu pilih role itu.
refused-cannot-mention = Aku tidak bisa me-mention { $role }. Aktifkan **Allow anyone to mention this role** di pengaturannya, atau beri aku izin untuk me-mention semua role.
refused-vetoed = Saat ini kamu tidak bisa memainkannya di sini.
refused-no-answer = Maaf, barusan Discord tidak menjawabku. Coba sebentar lagi, ya.
refused-busy = Kamu sudah punya permainan atau tantangan di channel ini: { $link }
    Selesaikan dulu, atau tinggalkan dengan menekan **Menyerah** atau **Tolak** di sana.
refused-too-many-slow = Kamu sudah punya tiga permainan santai di channel ini. Selesaikan satu dulu: { $link }
refused-channel-full = Channel ini sudah penuh: batasnya { $limit } permainan sekaligus. Coba lagi setelah ada yang selesai, atau di channel lain.
refused-too-fast = Wah, banyak sekali tantanganmu! Coba lagi { $when }.
refused-unwanted = Dua tantangan terakhirmu untuk { $player } tidak jadi dimainkan. Kamu bisa menantang lagi { $when }.
refused-left-too-often = Kamu meninggalkan dua permainan terakhirmu tepat setelah menerimanya. Kamu bisa menerima tantangan terbuka lagi { $when }.
refused-challenges-off = { $player } menonaktifkan tantangan. Kamu bisa mencari lawan lain.
refused-unknown-game = Permainan itu tidak bisa kutemukan lagi. Yuk, mulai yang baru!
refused-store-failed = Maaf, barusan aku gagal menyimpan atau membaca data. Coba sebentar lagi, ya. Kamu tidak akan kalah karena kehabisan waktu gara-gara ini.
refused-bug = Maaf, aku sedang ada masalah. Coba lagi, ya.
refused-yourself = Kamu tidak bisa menantang diri sendiri. Untuk main berdua di satu layar, pakai `/ttt together`.
refused-other-bot = Bot lain tidak bisa main. Tantang orang, atau lawan aku!
refused-cannot-play-here = { $player } tidak bisa main di channel ini. Coba channel lain, atau lawan lain.
refused-cannot-play-now = { $player } sedang tidak bisa main di server ini. Coba lawan lain.
refused-banned = Moderator server ini melarangmu main dengan orang lain di sini. Kamu masih bisa melawan komputer.
refused-no-audience = Di sini, orang lain tidak bisa melihat tantangan dariku. Mau melawan komputer?
refused-no-game = Kamu tidak punya permainan di channel ini. Mau main?
refused-repost-too-soon = Kamu baru saja melakukannya. Coba lagi { $when }.
refused-too-much = Wah, banyak sekali! Tarik napas dulu, lalu coba lagi { $when }.
refused-being-erased = Datamu masih dalam proses penghapusan. Kamu bisa menerima tantangan ini setelah selesai, atau membuat yang baru sekarang.
refused-unreadable = Aku tidak lagi mengenali tombol atau perintah itu. Kalau papanmu hilang, `/ttt board` akan menampilkannya lagi.
refused-wrong-channel = Tidak boleh main di channel ini. Kamu bisa main di: { $channels }
refused-wrong-role = Untuk main di server ini, kamu perlu salah satu role ini: { $roles }
refused-nothing-allowed = Tidak ada yang bisa memulai permainan di sini, karena channel atau role yang dipilih untuk itu sudah dihapus. Admin bisa memilih lagi dengan `/ttt-admin settings`.
refused-would-be-private = Di sini, papan baru hanya akan terlihat olehmu, jadi permainan tetap di papan yang bisa dilihat semua orang.
refused-not-shown = Discord tidak mengizinkanku menampilkannya di sini. Langkah yang sudah kamu buat tetap dihitung. Kalau thread ini diarsipkan, kirim pesan di dalamnya, lalu coba `/ttt board`.
refused-not-admin = Itu perlu izin Manage Server. Minta bantuan admin server.
refused-not-moderator = Itu perlu izin Manage Server atau Moderate Members (Timeout Members). Minta bantuan admin server.
refused-only-in-server = Itu hanya bisa di server tempat aku bergabung.
refused-private-records = Di luar server, kamu hanya bisa melihat permainanmu sendiri.
refused-bad-emoji = Itu tidak bisa jadi tanda. Pakai satu emoji standar atau emoji server ini, tapi jangan yang sudah dipakai papan, seperti angka.
refused-same-marks = Kedua tanda harus memakai emoji yang berbeda, dan tidak boleh emoji yang dipakai papan untuk pihak lawan.

## Records. The terminal shows `tally`, `record-…`, `progress-…` and `past-…` too, so those have no emoji or markup.

tally = { $wins } menang, { $draws } seri, { $losses } kalah
record-people = Lawan orang: { $tally }
record-rival = Lawan { $name }: { $tally }
record-streaks = Menang berturut-turut: sekarang { $now }, terbaik { $best }
record-computer = Lawan komputer ({ $level }): { $tally }
record-computer-helped = Lawan komputer ({ $level }), dengan bantuan: { $tally }
progress-stars = Bintang: { $stars } dari { $count }
progress-rung = Tangga { $variant }: tingkat { $number } dari { $count }
progress-streak = Teka-teki berturut-turut: { $days } hari
past-won = Menang
past-won-by-resignation = Menang (lawan menyerah)
past-won-on-time = Menang (waktu lawan habis)
past-lost = Kalah
past-resigned = Kalah (menyerah)
past-lost-on-time = Kalah (waktu habis)
past-draw = Seri
past-called-off = Dibatalkan
past-helped = dengan bantuan

no-games = { $player } belum pernah main.
profile = **Profil** { $player }
profile-rating = Rating { $variant }: { $standing }
tournaments-won = 🏆 Juara turnamen: { $count } kali
chart-ratings = Rating setelah tiap permainan
head-to-head = Rekor pertemuan dengan { $rival }: { $tally }
standing = **{ $rating }** setelah { $games } permainan
standing-provisional = { standing } (sementara)
history = **Riwayat permainan** { $player } · halaman { $page }
leaderboard = 🏆 **Peringkat: { $variant }** · halaman { $page }
leaderboard-empty = Belum ada siapa-siapa. Jadilah yang pertama!
provisional = Untuk masuk peringkat, pemain harus main dengan rating melawan { $rivals } orang berbeda, dan salah satu permainannya dalam { $days } hari terakhir.
own-place = { $player }, kamu di peringkat **{ $place }**, dengan { $standing }.
own-place-provisional = { $player }, ratingmu { $standing }.
own-place-unlisted = Namamu tidak ditampilkan di sini. Kalau itu pilihanmu, kamu bisa mengubahnya di `/ttt preferences`.
own-place-none = Main dengan orang lain untuk masuk peringkat!

preferences = **Preferensimu**
preference-challenges = orang lain bisa menantangmu
preference-challenges-off = tidak ada yang bisa menantangmu
preference-listed = kamu tampil di peringkat
preference-listed-off = kamu tidak tampil di peringkat
preference-reminders = diingatkan saat waktumu hampir habis
preference-reminders-off = tidak diingatkan saat waktumu hampir habis
preference-sounds = ada musik di akhir permainan
preference-sounds-off = kamu tidak meminta musik di akhir permainan
preference-words = papanmu berupa kalimat, untuk pembaca layar
preference-words-off = papanmu berupa gambar dari emoji
preferences-how = Untuk mengubah susunan angka, pakai opsi `layout` di `/ttt preferences`.
confirm-forget =
    Kamu akan menyerah di semua permainanmu dan keluar dari turnamenmu. Role pemberianku dicabut, dan nama, hasil, rating, bintang, catatan berturut-turut, serta preferensimu dihapus di semua server. Ini tidak bisa dibatalkan.

    Yang tetap ada: pesan yang sudah tampil, file yang sudah diekspor, hasil yang sudah dikirim, dan catatan server bahwa kamu disembunyikan dari peringkat atau dilarang main. Hasil lawan-lawanmu tetap tersimpan, melawan “mantan pemain”.

    Selama 24 jam ke depan, permainanmu tanpa rating dan kamu tidak bisa ikut turnamen.
forget-under-way = Datamu sedang dihapus. Ini perlu waktu, dan akan selesai sendiri, walaupun aku dimulai ulang. Permainanmu mulai sekarang tetap disimpan.
forgotten = Beres: datamu sudah dihapus. Datang lagi kapan saja, ya.

## For a server's admins

admin-settings = **Pengaturan server ini**
admin-pick = Pilih pengaturan yang mau diubah
admin-pick-mark = Pilih emoji untuk { $mark }
all-channels = Semua channel
all-roles = Semua orang
all-deleted = Tidak ada: semua yang dipilih sudah dihapus
usual-time = { $time } (bawaan)
usual-language = Ikuti bahasa server
no-zone = Tidak ada
topic-channels = Channel
topic-roles = Role
topic-variant = Varian
topic-private = Otomatis pribadi
topic-controls = Kontrol
topic-layout = Susunan angka
topic-challenge-time = Waktu untuk menerima
topic-move-time = Waktu per langkah
topic-games = Permainan per channel
topic-language = Bahasa
topic-marks = Tanda
topic-sounds = Suara
topic-results = Channel hasil
topic-game-lines = Hasil permainan
topic-champion = Role juara
topic-timezone = Zona waktu
topic-notify = Role yang dipanggil
about-results = Tiap permainan, pertandingan, dan turnamen yang selesai diumumkan dalam satu baris di channel ini, begitu juga tiga besar tiap bulan dan teka-teki harian. Kosongkan untuk menonaktifkannya.
about-game-lines = Apakah tiap permainan dan pertandingan diumumkan di channel hasil. Turnamen, hasil bulanan, dan teka-teki harian tetap dikirim.
about-champion = Role ini berpindah ke juara tiap bulan, dan tidak boleh memberi izin apa pun. Kosongkan untuk menonaktifkannya.
about-timezone = Waktu turnamen baru dibaca menurut zona ini, dan jam turnamen mingguan tetap mengikutinya. Untuk zona lain, pakai opsi `timezone` di `/ttt-admin settings`.
about-notify = Role ini di-mention sepuluh menit sebelum turnamen dimulai, dan saat ada yang mencari lawan, paling sering sekali tiap 15 menit. Kosongkan untuk menonaktifkannya.
about-channels = Permainan bisa dimulai di channel-channel ini beserta thread-nya. Kosongkan untuk mengizinkan semuanya.
about-roles = Anggota yang punya salah satu role ini boleh main. Kosongkan untuk mengizinkan semua orang.
about-variant = Jenis tic-tac-toe yang dimainkan, kecuali pemain memilih yang lain.
about-private = Apakah permainan melawan komputer, profil, dan peringkat hanya ditampilkan kepada yang meminta. `/ttt solo` tetap bisa memilih, dengan `private`.
about-controls = Cara pemain melangkah, kecuali mereka memilih yang lain. Reaksi bisa dipakai di Klasik dan Misère.
about-layout = Cara papan 3×3 diberi nomor, kecuali pemain memilih yang lain.
about-challenge-time = Batas waktu untuk menerima tantangan baru dalam permainan cepat. Untuk permainan santai, batasnya sehari.
about-move-time = Batas waktu tiap langkah dalam permainan cepat yang baru.
about-games = Berapa banyak permainan cepat dan tantangan yang muat sekaligus di satu channel.
about-language = Bahasa untuk pesan publik. Jawaban pribadi mengikuti bahasa tiap pemain.
about-marks = Untuk emoji lain, pakai opsi `x` dan `o` di `/ttt-admin settings`. Ultimate tidak bisa menampilkan emoji milik server ini.
about-sounds = Apakah permainan boleh diakhiri dengan musik pendek, kalau salah satu pemainnya meminta suara.
admin-ended = { $count ->
    [0] { $player } tidak sedang main di server ini.
   *[other] Permainan { $player } yang dibatalkan tanpa hasil: { $count }.
}
admin-unlisted = { $player } disembunyikan dari peringkat server ini. Pakai perintah yang sama untuk menampilkannya lagi.
admin-posted = Sematkan menu utama agar mudah ditemukan semua orang. Tombolnya akan terus berfungsi.
admin-listed = { $player } tampil lagi di peringkat server ini, kecuali dia memilih untuk tidak tampil.
admin-banned = { $player } dilarang main dengan orang lain di server ini, disembunyikan dari peringkat, dan dikeluarkan dari turnamennya.
admin-ban-lifted = { $player } boleh main lagi dengan orang lain di server ini.
admin-exported = Ini hasil permainan di server ini, mulai dari yang terbaru. Jumlah permainan: { $count }.
admin-exported-newest = Hasilnya terlalu banyak untuk dilampirkan, jadi file ini hanya memuat yang terbaru. Jumlah permainan: { $count }.
admin-export-needs-files = Untuk itu, aku perlu izin **Attach Files** di channel ini.
admin-check-fine = ✅ Semua izin yang kuperlukan di channel ini sudah ada.
admin-check-language = Server ini belum punya bahasa sendiri, jadi pesan publik memakai bahasa Inggris, kecuali semua pemain di satu papan memakai bahasa lain yang sama. Kamu bisa memilihnya di `/ttt-admin settings`.
admin-check-month-post = Aku tidak bisa mengirim tiga besar bulan lalu ke channel hasil. Pastikan aku bisa melihatnya dan mengirim pesan di sana. Aku mencoba lagi tiap jam sampai bulan ini berakhir.
admin-check-month-role = Aku tidak bisa memberikan role juara kepada pemenang bulan lalu. Role itu hanya boleh jadi lencana, dan harus di bawah role milikku. Aku mencoba lagi tiap jam sampai bulan ini berakhir.
admin-check-missing = Izin berikut belum ada di channel ini. Berikan ke role milikku di pengaturan channel:
permission-view = **View Channel**, untuk melihat reaksi dan memperbarui papan nanti
permission-send = **Send Messages**, untuk pengingat dan permainan santai
permission-threads = **Send Messages in Threads**, untuk pengingat dan permainan santai di thread
permission-tables = **Create Public Threads**, untuk memberi meja kepada tiap pasangan di turnamen
permission-roles = **Manage Roles**, di pengaturan server, untuk memberikan role juara dan hadiah; role milikku harus ada di atasnya
permission-reactions = **Add Reactions**, untuk memasang angka di papan yang dimainkan dengan reaksi
permission-history = **Read Message History**, yang diwajibkan Discord untuk menambahkan reaksi
permission-files = **Attach Files**, untuk grafik rating, musik, dan ekspor
permission-connect = **Connect**, agar aku bisa mengirim pesan di chat channel suara
permission-private-thread = Akses ke thread pribadi ini: mention aku di sini untuk menambahkanku
confirm-role = Sebagian channel server ini mungkin tersembunyi dariku, jadi aku tidak bisa memeriksa apakah { $role } membuka salah satunya. Siapa pun yang menang akan mendapat role ini. Pakai hanya kalau kamu yakin tidak ada channel yang memberinya izin.
confirm-reset = Ini menghapus semua hasil, rating, dan permainan yang sudah selesai di server ini, serta membatalkan turnamennya. Pengaturan dan permainan lain yang sedang berjalan tetap ada. Ini tidak bisa dibatalkan.
admin-reset-done = Beres: catatan server ini sudah dihapus.
admin-reset-under-way = Catatan sedang dihapus. Ini akan selesai sendiri, walaupun aku dimulai ulang.

## Command descriptions: at most 100 characters each.

command-ttt = Main tic-tac-toe
command-play = Tantang teman, atau siapa saja
command-solo = Main melawan komputer
command-together = Main berdua di satu akun
command-tournament = Adakan arena atau sistem gugur di sini
command-learn = Jadi jago lewat pelajaran singkat
command-puzzle = Pecahkan teka-teki hari ini
command-move = Isi kotak sesuai nomornya
command-resign = Keluar dari permainan, atau tarik tantangan
command-draw = Tawarkan atau terima seri
command-games = Lihat permainan dan tantanganmu di sini
command-board = Kirim ulang papanmu di bagian bawah channel
command-hint = Minta petunjuk saat lawan komputer
command-undo = Tarik langkah terakhirmu saat lawan komputer
command-profile = Lihat hasil dan rating pemain
command-history = Lihat ulang permainan yang lalu
command-leaderboard = Lihat pemain terbaik di server ini
command-preferences = Lihat dan ubah preferensimu
command-forget-me = Hapus semua datamu dari bot ini
command-help = Tampilkan menu utama dengan semua tombolnya
command-ttt-admin = Kelola tic-tac-toe di server ini
command-settings = Lihat dan ubah pengaturan server ini
command-post = Kirim menu utama ke sini untuk disematkan
command-end = Batalkan permainan pemain
command-check = Periksa izin bot di channel ini
command-unlist = Sembunyikan atau tampilkan pemain di peringkat
command-ban = Larang pemain main dengan orang lain di sini, atau cabut larangan
command-export = Unduh hasil server ini sebagai file spreadsheet
command-reset = Hapus catatan server ini
option-opponent = Siapa yang ditantang. Kosongkan untuk lawan siapa saja
option-player = Permainan siapa. Kosongkan untuk milikmu
option-whose-game = Pemain yang permainannya dibatalkan
option-mark = Tandamu. Kalau kosong, yang jalan duluan jadi X
option-first = Siapa jalan duluan
option-first-unrated = Siapa jalan duluan. Kalau dipilih, tanpa rating
option-controls = Main dengan tombol atau reaksi angka
option-layout = Susunan angka: telepon 1 2 3 di atas, numpad 7 8 9 di atas
option-variant = Jenis tic-tac-toe
option-pace = Cepat: beberapa menit per langkah. Santai: sehari
option-games = Jumlah permainan maksimal
option-format = Arena: semua main sampai akhir. Sistem gugur: yang menang maju
option-starts = Kapan mulai, misalnya 20m, 20:00, fri 20:00. Bawaan: 10 menit lagi
option-length = Lama arena, misalnya 45m. Bawaan: 30 menit
option-clock = Waktu per langkah, misalnya 30s. Bawaan: 1 menit
option-weekly = Apakah diulang setiap minggu
option-prize = Role untuk pemenang
option-period = Rating, atau poin bulan ini atau bulan lalu
option-results = Channel untuk hasil
option-champion = Role untuk juara tiap bulan
option-timezone = Zona waktu turnamen. Ketik kota besar di dekatmu
option-notify = Role yang dipanggil saat ada yang cari lawan, dan sebelum turnamen
option-whom-to-unlist = Pemain yang disembunyikan/ditampilkan
option-whom-to-ban = Pemain yang dilarang atau diizinkan lagi
option-private = Apakah hanya kamu yang melihatnya
option-level = Seberapa jago komputernya
option-cell = Nomor kotak. Kalau bebas pilih papan di Ultimate, tulis papan dulu, misalnya 53
option-challenges = Apakah kamu bisa ditantang
option-listed = Apakah kamu tampil di peringkat
option-reminders = Apakah kamu diingatkan saat waktumu hampir habis
option-sounds = Apakah permainanmu diakhiri musik
option-words = Apakah papanmu berupa kalimat, untuk pembaca layar
option-x = Emoji untuk X
option-o = Emoji untuk O

## The terminal: no emoji or markup.

terminal-welcome = Selamat datang di tic-tac-toe! { $variant }: { $rules }
terminal-name = Pemain { $number }, siapa namamu?
terminal-name-empty = Ketik namamu, ya.
terminal-name-long = Nama itu terlalu panjang. Paling banyak { $limit } huruf, ya.
terminal-name-taken = Itu nama pemain pertama. Pilih nama lain, ya.
terminal-welcome-back = Halo lagi, { $name }! Hasilmu sejauh ini: { $tally }.
terminal-mark = { $name }, mau jadi X atau O?
terminal-x-or-o = Ketik X atau O, ya.
terminal-starts = { $name } jalan duluan, sebagai { $mark }.
terminal-ready = Siap? (y/t)
terminal-again = Main lagi? (y/t)
terminal-yes-or-no = Ketik y untuk ya, atau t untuk tidak.
terminal-unreadable = Aku tidak bisa membacanya. Ketik jawaban pendek, ya.
terminal-help-words = Ketik "petunjuk" untuk minta petunjuk, atau "tarik" untuk menarik langkahmu.
terminal-help = Ketik nomor kotak untuk main di sana, "papan" untuk melihat papan lagi, atau "keluar" untuk berhenti.
terminal-help-ultimate = Ketik papan lalu kotaknya, misalnya 53. Kalau hanya satu papan yang bisa dimainkan, cukup kotaknya saja.
terminal-puzzle-turn = Giliranmu:
terminal-turn = { $name } ({ $mark }), pilih kotak:
terminal-plays = { $name } main di { $cell }.
terminal-fading = Tanda di dalam ( ) hampir hilang: tanda itu hilang saat pemiliknya jalan lagi.
terminal-congratulations = Selamat, { $name }, kamu menang!
terminal-computer-wins = Kali ini komputer menang. Lain kali kamu pasti bisa!
terminal-draw = Seri! Bagus mainnya.
terminal-thanks = Terima kasih sudah bermain!
terminal-unrecorded = Kali ini skor tidak bisa disimpan, tapi kamu tetap bisa main ({ $reason }).
terminal-no-scores = Belum ada permainan. Mulai yang pertama dengan: tictactoe play
terminal-unknown-name = { $name } belum pernah main. Untuk melihat semua yang pernah main: tictactoe scores
terminal-only-computer = Belum pernah melawan orang: { $names }
terminal-last-games = Permainan terakhir:

words-yes = y yes yeah yep ok okay sure ready ya iya yoi oke siap mau boleh ayo yuk
words-no = n no nope t tidak tak nggak ngga enggak gak ga belum
words-x = x silang
words-o = o 0 bulat lingkaran
words-hint = hint petunjuk
words-undo = undo tarik mundur urungkan
words-board = board papan
words-quit = quit q exit keluar berhenti
words-help = help ? bantuan tolong

## The full-screen game: no emoji or markup. A line of keys must fit in 80 columns.

screen-title = Tic-tac-toe
screen-needs-terminal = permainan layar penuh perlu terminal. Lewat pipe atau dengan pembaca layar, pakai: tictactoe play
screen-too-small = Jendela ini terlalu kecil. Besarkan sampai { $columns } kali { $rows } atau lebih, atau tekan q untuk keluar.
menu-two-players = Dua pemain
menu-computer = Lawan komputer
menu-puzzle = Teka-teki harian
menu-scores = Skor
menu-players = Pemain
menu-welcome-back = Halo lagi, { $name }!
menu-welcome-back-both = Halo lagi, { $one } dan { $other }!
menu-discord = Untuk bot Discord, isi token di DISCORD_TOKEN lalu jalankan "tictactoe run".
menu-start = Mulai
menu-player = Pemain { $number }
menu-name = Nama pemain { $number }
menu-game = Permainan
menu-level = Level
menu-mark = Tanda pemain 1
menu-numbers = Angka
who = Siapa yang main?
who-pick = Pemain { $number }, ketik namamu atau pilih dari daftar.
who-keeps = Atau tekan Enter saja untuk main sebagai { $name }.
player-rename = Ganti nama
player-delete = Hapus
player-older-games = Permainan sebelumnya
player-new-name = Ketik nama baru untuk { $name }.
player-or-merge = Kalau pemain ini punya dua nama di sini, pilih nama satunya. Keduanya akan jadi satu pemain.
confirm-rename = Ganti nama { $name } jadi { $other }?
confirm-merge = Apakah { $name } dan { $other } orang yang sama? Kalau ya, { $other } mendapat semua permainan, bintang, dan tingkat keduanya. Ini tidak bisa dibatalkan.
confirm-merge-rivals = Hati-hati: mereka pernah main melawan satu sama lain. Hasilnya tidak akan dihitung untuk siapa pun.
confirm-delete = Hapus { $name }, juga hasil, bintang, dan tingkatnya? Hasil pemain lain tetap ada. Ini tidak bisa dibatalkan.
answer-no = Tidak, kembali
answer-rename = Ya, ganti nama
answer-merge = Ya, jadikan satu pemain
answer-delete = Ya, hapus
scores-about = Di sini hanya permainan melawan orang yang dihitung. Tiap pemain punya halaman sendiri di menu Pemain.
screen-no-scores = Belum ada permainan. Mulai yang pertama dari menu!
screen-turn = { $name } ({ $mark }), giliranmu.
screen-thinking = Komputer sedang berpikir...
screen-typed = Kotak: { $digits }_
screen-next-level = Kamu siap naik level! Tekan n.
screen-show-me = Tunjukkan: tekan m.
keys-menu = Atas/Bawah pilih   Enter buka   s suara   q keluar
keys-list = Atas/Bawah pilih   Enter buka   Esc kembali   q keluar
keys-setup = Atas/Bawah pilih   Kiri/Kanan ubah   Enter lanjut   Esc kembali   q keluar
keys-name = Ketik nama   Atas/Bawah pilih   Enter selesai   Esc batal
keys-back = Atas/Bawah geser   Esc kembali   q keluar
keys-play = Panah+Enter, angka, atau klik: main   s suara   Esc menu   q keluar
keys-play-helped = Panah+Enter/angka/klik: main  h petunjuk  u tarik  s suara  Esc menu  q keluar
keys-practice = Panah+Enter/angka/klik: main   h petunjuk   s suara   Esc menu   q keluar
keys-over = Enter main lagi   r lihat ulang   Esc menu   q keluar
keys-next = Enter berikutnya   Esc menu   q keluar
keys-review = Kiri/Kanan  Enter langkah penting  t coba lagi  o lawan  Esc kembali  q keluar
keys-show-me = Enter berikutnya   Kiri/Kanan langkah   Esc kembali   q keluar
