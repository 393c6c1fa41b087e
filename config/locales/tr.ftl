# Turkish, model-translated from en.ftl, which has the notes for translators.

language = Türkçe

## Small words

on = açık
off = kapalı
seconds = { $count } saniye
minutes = { $count } dakika
hours = { $count } saat
days = { $count } gün
local-time = { $weekday ->
    [1] Pazartesi
    [2] Salı
    [3] Çarşamba
    [4] Perşembe
    [5] Cuma
    [6] Cumartesi
   *[7] Pazar
} { $hour } ({ $zone })
computer = Bilgisayar ({ $level })
former-player = eski bir oyuncu
whoever-accepts = daveti kabul eden
board-place = { $board ->
    [1] sol üst
    [2] üst orta
    [3] sağ üst
    [4] sol orta
    [5] orta
    [6] sağ orta
    [7] sol alt
    [8] alt orta
   *[9] sağ alt
}
cell-on-board = { $number } ({ board-place } tahta, kare { $cell })

level-easy = kolay
level-medium = orta
level-hard = zor
level-perfect = kusursuz
level-adaptive = uyarlanan
controls-buttons = Düğmeler
controls-reactions = Tepkiler
pace-live = canlı (hamle başına birkaç dakika)
pace-slow = yavaş (hamle başına bir gün)
first-random = rastgele
first-me = ben
first-opponent = rakibim
format-arena = Arena
format-knockout = Eleme
period-ratings = reytingler
period-month = bu ay
period-last-month = geçen ay
layout-phone = telefon (1 2 3 üstte)
layout-numpad = hesap makinesi (7 8 9 üstte)

variant-classic = Klasik
variant-misere = Ters
variant-vanishing = Kaybolan
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Süper
rules-classic = Üç işaretini aynı çizgiye dizen kazanır.
rules-misere = Üç işaretini aynı çizgiye dizen kaybeder!
rules-vanishing = Üç işaretini aynı çizgiye dizen kazanır ama dördüncüyü koyunca en eski işaretin kaybolur.
rules-4x4 = Dört işaretini aynı çizgiye dizen kazanır.
rules-5x5 = Dört işaretini aynı çizgiye dizen kazanır.
rules-ultimate = Aynı çizgideki üç küçük tahtayı kazan. Seçtiğin kare, rakibini aynı numaralı tahtaya gönderir.

## Buttons

button-accept = Kabul et
button-decline = Reddet
button-resign = Pes et
button-yes-resign = Evet, pes et
button-offer-draw = Beraberlik iste
button-accept-draw = Berabere bitir
button-rematch = Rövanş
button-review = İncele
button-hint = İpucu
button-undo = Geri al
button-board = Tahta { $board }
button-other-board = Başka tahta
button-solo = Bilgisayarla oyna
button-find-game = Oyun bul
button-challenge-friend = Arkadaş davet et
button-my-games = Oyunlarım
button-leaderboard = Sıralama
button-change-game = Oyunu değiştir
button-how-to-play = Nasıl oynanır
button-words = Ekran okuyucu kullan
button-turn-on = Aç: { $name }
button-turn-off = Kapat: { $name }
button-start = Başa
button-previous = Önceki
button-next = Sonraki
button-end = Sona
button-key-move = Kilit hamle
button-other-side = Diğer taraf
button-try-again = Tekrar dene
button-show-me = Göster
button-next-level = Sonraki seviye
button-next-lesson = Sonraki ders
button-lessons = Tüm dersler
button-puzzle = Günün bulmacası
button-share = Paylaş
button-join = Katıl
button-leave = Ayrıl
button-start-now = Hemen başlat
button-cancel = İptal et
button-yes-cancel = Evet, iptal et
button-skip-week = Bu haftayı atla
button-yes-leave = Evet, ayrıl
button-lift-ban = Yasağı kaldır
button-standings = Puan durumu
button-use-role = Bu rolü kullan
button-forget = Verilerimi sil
button-reset = Kayıtları sil

## The home card

home =
    ❌⭕ **XOX**
    Buradaki biriyle ya da bilgisayarla oyna. Tek dokunuşla oyundasın!
whom = Kiminle oynamak istersin? Oyun: **{ $variant }**, { $pace }.
whom-pick = Bir arkadaşını seç
change-game = **Her zamanki oyunun.** Aşağıdaki ve ana menüdeki düğmeler her sunucuda bu oyunu başlatır.
choice-pace = Başkalarıyla: { $pace }
how-to-play =
    {"**"}Nasıl oynanır**
    Sırayla boş bir kareye işaretinizi koyun. Çizgiler yatay, dikey ya da çapraz olabilir. Şunlardan birini seçmek için ana menüde **Oyunu değiştir** düğmesine bas:
example-classic = 1, 5 ve 9 numaralı kareleri alan X kazandı.
example-misere = X üst sırayı doldurduğu için kaybetti.
example-vanishing = X üç işaret koydu, bu yüzden 1 numaralı karedeki en eskisi kaybolmak üzere.
example-4x4 = X köşeden köşeye dizerek kazandı.
example-5x5 = X orta sıraya dört işaret dizerek kazandı.
example-ultimate = X orta tahtayı kazandı. Rakibi O az önce sağ alt kareye oynadığı için X sağ alt tahtada oynamalı.
help =
    {"**"}Komutlar**, yazmayı sevenler için
    `/ttt help` ile ana menüyü aç
    `/ttt play` ile bir arkadaşını ya da herkesi kendi kurallarınla davet et
    `/ttt solo` ile bilgisayara karşı oyna; `/ttt hint` ve `/ttt undo` da var
    `/ttt together` ile tek telefonda iki kişi oynayın
    `/ttt move` ile bir kareye oyna, `/ttt board` ile tahtanı en alta getir
    `/ttt draw` ile beraberlik teklif et, `/ttt resign` ile oyundan ayrıl
    `/ttt tournament` ile turnuva düzenle
    `/ttt learn`, `/ttt puzzle`, `/ttt games` ve `/ttt leaderboard` komutları, menüdeki düğmelerle aynı işi yapar
    `/ttt profile`, `/ttt history`, `/ttt preferences` ve `/ttt forget-me` ile kendi bilgilerini gör ve yönet

## Challenges

challenge = { $guest }, { $host } seni XOX oynamaya davet ediyor!
challenge-open = { $host } XOX oynamak istiyor. Var mısın?
challenge-rematch = { $guest }, { $host } rövanş istiyor!
challenge-expires = Bu davetin süresi { $when } doluyor.
challenges-met = İkiniz de aynı oyunu istediniz, haydi başlayalım! { $link }
waiting = Biri kabul edince seni etiketlerim. Beklerken bilgisayarla oynayabilirsin.
waiting-others = Bu oyuncular da oyun bekliyor:
terms-first-random = İlk hamle: kurayla belirlenir
terms-first = İlk hamle: { $player }
terms-match = En fazla { $games } oyunluk bir maç; oyunlara sırayla başlanır
terms-mark = { $player }, { $mark } ile oynuyor
terms-time = Hamle süresi: { $time }
terms-reactions = Hamleler sayı tepkileriyle yapılır
terms-numpad = Numaralar hesap makinesindeki gibi, 7 8 9 üstte
note-no-reactions-in-variant = Tepkiler yalnızca Klasik ve Ters oyunlarda çalışır, bu yüzden düğmelerle oynuyoruz.
note-no-reactions-here = Burada tepkileri göremiyorum, bu yüzden düğmelerle oynuyoruz.
note-reactions-failed = Burada tepki ekleyemediğim için düğmelerle oynuyoruz. Tepki Ekle ve Mesaj Geçmişini Oku izinleri gerekiyor.
note-no-reactions-in-private = Özel tahtaya tepki eklenemez, bu yüzden düğmelerle oynuyoruz.
note-no-slow-pace-here = Yavaş oyunlar için sunucuda olmam gerekiyor, bu yüzden bu oyun canlı.

## The board

players-together = { $player } yanındaki kişiyle oynuyor: sırayla { $x } ve { $o } olun.
score = Skor: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] , { $draws } beraberlik
}
last-move = Son hamle: { $mark }, kare { $cell }.
boards-won = { $fill } { $mark } şu tahtaları kazandı: { $boards }
fading = { $cell } numaralı karedeki { $face }, kaybolmak üzere olan bir { $mark }: sahibi yeniden oynayınca silinecek.
play-on-board = Şu tahtada oyna: { $board }.
choose-board = Seçim senin: önce bir tahta, sonra bir kare seç.
how-to-react = Oynamak istediğin karenin numarasıyla tepki ver. Tepkini kaldırınca da o kareye oynarsın.
reaction-too-early = ✋ { $player }, sıra henüz sende değil. Sıran gelince { $cell } tepkisine yeniden bas.
reaction-taken = ✋ { $player }, { $cell } numaralı kare dolu. Boş bir kare seç.
draw-offered = 🤝 { $player } beraberlik teklif ediyor. Kabul et ya da istemiyorsan oynamaya devam et.
deadline = Süre { $when } doluyor.
turn = **Sıra sende:** { $player } { $mark }
turn-computer = Düşünüyor: { $player } { $mark }
board-moved = Bu oyun daha yeni bir mesaja taşındı: { $link }
board-renewed = Bu tahtada eski bir sürümümden kalma düğmeler vardı. Artık yenileri var, lütfen tekrar bas.
posted-below = Tamam! Hemen aşağıda.

start = 🎲 { $starter }, { $mark } ile başlıyor. Rakibi: { $other }. İyi eğlenceler! { $link }
reminder = ⏰ { $player }, sıra sende! Süren { $when } doluyor. { $link }
opponent-moved = { $player }, { $mark } şu kareye oynadı: { $cell }.
tune = 🎵 Güzel oyundu!

## A board in words, for screen readers

position-top-row = Üst sıranın numaraları: { $cells }.
position-marks = { $mark } olan kareler: { $cells }.
position-free = Boş kareler: { $cells }.
position-empty = Henüz işaret yok.
position-fading = { $cell } numaralı karedeki { $mark }, sahibi yeniden oynayınca silinecek.
position-board = Tahta { $board }.
position-board-in-play = Tahta { $board }: burada oynanabilir.
position-won = { $mark } kazandı.
position-full = Dolu, kazanan yok.

## Endings

line = { $mark } bir çizgi tamamladı: { $cells }.
line-of-boards = { $mark } aynı çizgideki üç tahtayı kazandı: { $cells }.
congratulations = 🎉 **Tebrikler** { $player }, kazandın!
computer-wins = Bu kez bilgisayar kazandı. Onu nasıl durdurabileceğini görmek için İncele düğmesine bas!
draw = 🤝 **Berabere!** İkiniz de iyi oynadınız.
draw-dead = Artık kimse çizgi tamamlayamaz.
draw-agreed = İki oyuncu da oyunu burada bitirmeyi kabul etti.
resigned = { $player } pes etti.
timed-out = { $player } zamanında hamle yapmadı.
called-off-declined = { $host } davet etti ama { $guest } kabul etmedi. Belki başka zaman!
called-off-withdrawn = { $host } davetini geri çekti.
called-off-expired = { $host } davet göndermişti ama süresi doldu.
called-off-left = Oyun sonuçsuz iptal edildi: ilk hamleler tamamlanmadan bir oyuncu ayrıldı.
called-off-no-move = Oyun sonuçsuz iptal edildi: ilk hamleler tamamlanmadan süre doldu.
called-off-idle = Bir gün boyunca hamle yapılmadığı için oyun sonuçsuz iptal edildi.
called-off-replaced = Yeni bir oyuna yer açmak için oyun sonuçsuz iptal edildi.
called-off-admin = Bir yönetici oyunu sonuçsuz iptal etti.
called-off-unreachable = Oyunu burada gösteremediğim için sonuçsuz iptal ettim.
ratings = Reyting: { $host } · { $guest }
rating-settling = { $change }, henüz oturmadı
unrated-outside-server = Reytinge sayılmadı: reytingler yalnızca katıldığım sunucularda tutulur.
unrated-starter-chosen = Reytinge sayılmadı: kimin başlayacağı önceden seçildi.
unrated-daily-limit = Reytinge sayılmadı: ikiniz bugünkü { $limit } reytingli oyun hakkınızı kullandınız.
unrated-tie-break = Reytinge sayılmadı: bu bir uzatma oyunuydu.
unrated-erased = Reytinge sayılmadı: verilerini silen oyuncu bir gün boyunca reytingli oynayamaz.
unrated-forfeit = Turnuvada galibiyet sayılır. Oyun, ilk hamleler tamamlanmadan bittiği için reytinge sayılmadı ve kaydedilmedi.
unrated-computer = Reytinge sayılmadı: bilgisayara karşı oynandı.
unrated-helped = Reytinge sayılmadı: bilgisayara karşı oynadın, ipucu ya da geri alma da kullandın.
unrated-retry = Reytinge sayılmadı ve kaydedilmedi: bu ikinci bir denemeydi.
unrated-together = Reytinge sayılmadı ve kaydedilmedi: tek hesaptan oynandı.

## Matches and tournaments

match-game = { $games } oyunluk maçta **{ $number }. oyun**
match-goes-on = Sonraki oyun hemen aşağıda.
match-won = 🏆 { $player } maçı kazandı!
match-drawn = Maç berabere bitti.
match-called-off = Maç burada sona erdi.
match-left = { $player } maçtan ayrıldı.
tournament-game = { $hall } kanalındaki turnuva: **Oyun { $number }/{ $games }**
tie-break-game = { $hall } kanalındaki turnuva: **Uzatma { $number }/{ $games }**
pairing-next = Başka oyunun olursa seni çağırırım. Puan durumu { $hall } kanalında.
pairing-withdrawn = { $player } şimdilik turnuva dışında. Arena sürerken { $hall } kanalındaki **Katıl** düğmesiyle geri dönebilir.
pairing-out = { $player } artık turnuva dışında. Puan durumu { $hall } kanalında.
pairing-level = Eşitlik bozulmadı, bu yüzden eşleşmeyi üst sıradaki seri başı kazandı: { $player }.
table = Masa { $number }

tournament = 🏆 **{ $format } turnuvası** · { $variant }
tournament-starts = Turnuva { $when } başlıyor: { $time }
terms-arena = { $time } boyunca her yeni rakiple iki oyun oyna. Galibiyet 2, beraberlik 1 puan.
terms-knockout = Her rakiple iki oyun oyna. Kazanırsan sonraki tura geçersin!
terms-prize = Ödül: { $role }
terms-weekly = Her hafta
tournament-entries = { $count ->
    [0] Henüz katılan yok. Oynamak için **Katıl** düğmesine bas!
   *[other] **Katılanlar ({ $count }/{ $most }):** { $names }
}
tournament-call = Turnuva { $when } başlıyor! Henüz katılmadın mı? Buradaki **Katıl** düğmesine bas: { $link }
started-without = { $players }, başka bir turnuvada oynadığı için bu turnuvanın başlangıcını kaçırdı: { $link }
join-later = Diğer turnuva bitince bağlantıdaki **Katıl** düğmesine basmak yeterli.
dropped-gone = Artık sunucuda olmadığı için katılamayanlar: { $names }
dropped-busy = Başka turnuvada oynadığı için katılamayanlar: { $names }
arena-running = Turnuva başladı ama hâlâ katılabilirsin! Süre { $when } doluyor.
arena-playing-out = Süre doldu! Son oyunlar oynanıyor.
knockout-running = Turnuva başladı!
round = { $left ->
    [1] Final
    [2] Yarı final
    [3] Çeyrek final
   *[other] Son { $players } turu
}
waits = { $player } rakip bekliyor
withdrawn = turnuva dışı
points = { $count } puan
no-more-tables = Alt başlık açamadığım ya da kullanamadığım için yeni oyunlar bu kanalda oynanacak. Bir yönetici, nedenini `/ttt-admin check` ile görebilir.
finish-won = **Son puan durumu**
finish-unplayed = Turnuvayı kazanan olmadı. Kazanmak için önde olmak ve hamle yapmış olmak gerekir.
finish-abandoned = Kimse kalmadığı için turnuvayı kazanan olmadı.
finish-too-few = Yeterli oyuncu olmadığı için turnuvayı kazanan olmadı.
finish-missed = Turnuva yapılamadı: başlangıç saatinden itibaren on dakikadan uzun süre Discord ya da ben çevrim dışıydık.
finish-skipped = Turnuva bu hafta atlandı.
finish-cancelled = Turnuva iptal edildi, kazanan olmadı.
finish-unreachable = Oyunları burada gösteremediğim için turnuva bitti, kazanan olmadı.
series-goes-on = Turnuva her hafta tekrarlanır, sıradaki aşağıda.
series-ends = Haftaya tekrarlanmayacak. `/ttt tournament` ile yenisini açabilirsin.
decided-wins = Puanlar eşitse galibiyeti çok olan öne geçer.
decided-games-between = Puan ve galibiyetler eşitse aralarındaki oyunlara bakılır.
decided-moved = Yalnızca hamle yapmış biri birinci olabilir.
decided-level-final = Final berabere bitti, bu yüzden üst sıradaki seri başı kazandı. Bu sırayı önce reyting, sonra katılma sırası belirler.
decided-round = Puanı ne olursa olsun, daha çok tur geçen öndedir.
decided-seed = Aynı turda puanlar eşitse üst sıradaki seri başı öne geçer.
decided-earlier = Puan ve galibiyetler eşitse bunlara önce ulaşan öne geçer.
tournament-congratulations = 🎉 **Tebrikler** { $player }, turnuvayı kazandın!
tournament-shared = 🎉 **Tebrikler** { $players }, turnuvayı birlikte kazandınız!
tournament-thanks = Oynayan herkese teşekkürler. Puan durumu: { $link }
tournament-moved = Bu turnuva daha yeni bir mesaja taşındı: { $link }
prize-not-given = Ödülü veremedim. { $why }
joined = Katıldın! Turnuva { $when } başlıyor. Tahtan hazır olunca seni etiketlerim.
joined-early = Katıldın! Turnuva { $when } başlıyor. Seni on dakika önce, bir de tahtan hazır olunca etiketlerim.
joined-late = Katıldın! Rakibin belli olur olmaz seni etiketlerim.
left = Turnuvadan ayrıldın.
started = Turnuva başlıyor!
cancelled = Turnuva iptal edildi.
skipped = Bu hafta atlandı. Sıradaki turnuvayı şimdi duyuruyorum.
confirm-cancel = Turnuvayı iptal etmek istiyor musun? Kazanan olmadan biter ve bu geri alınamaz.
confirm-cancel-weekly = **Bu haftayı atla** yalnızca bu turnuvayı, kazanan olmadan bitirir. **Evet, iptal et** ise sonraki tüm haftaları da iptal eder.
confirm-leave = Eleme turnuvasından ayrılmak istiyor musun? Rakibin tur atlar, sen de yeniden katılamazsın.
weekly-by-utc = Bu sunucunun saat dilimi yok, bu yüzden turnuva UTC'ye göre tekrarlanır ve saatler ileri ya da geri alınırsa bir saat kayar. Saati sabit kalsın istersen turnuvayı iptal et, `/ttt-admin settings` ile bir `timezone` seç ve yeniden aç.
suggest-wait = { $time } sonra
suggest-start = 31 günü aşmayan bir süre ya da saat yaz: örneğin 20m, 1h 30m ya da fri 20:00
suggest-zone = Saat dilimini ekle (örneğin Europe/Berlin) ya da aşağıdan seç
suggest-duration = { $least } ile { $most } arasında bir süre yaz: örneğin 90s ya da 5m
no-threads-here = Bu tür kanallarda alt başlık olmaz, bu yüzden oyunlar burada oynanacak.
no-threads-allowed = Burada **Herkese Açık Alt Başlıklar Oluştur** ya da **Alt Başlıklarda Mesaj Gönder** iznim olmadığı için oyunlar bu kanalda oynanacak. İkisi de olursa sonraki turnuvada her eşleşmeye bir alt başlık açarım.
unfit-special = Normal bir rol seç: herkeste olan rol, bir uygulamanın rolü ya da silinmiş bir rol olmaz.
unfit-powerful = Kazananın rolü yalnızca bir rozet olmalı: herkeste olmayan bir izin vermemeli, hiçbir kanalda da ek izni olmamalı.
unfit-beyond-asker = Yalnızca kendin de verebileceğin bir rolü seçebilirsin: bunun için **Rolleri Yönet** iznin ve o rolün üstünde bir rolün olmalı.
unfit-beyond-bot = Bunun için **Rolleri Yönet** iznim olmalı, rolüm de sunucunun listesinde o rolün üstünde durmalı.

## Months, and the results channel

month = 🏆 **{ $month } ayının puanları: { $variant }** · sayfa { $page }
all-variants = Tüm oyun türleri
month-empty = Bu ayda hiç reytingli oyun oynanmamış.
month-rules = Reytingli oyunlarda galibiyet 2, beraberlik 1 puandır. Aynı iki oyuncunun yalnızca ilk { $games } oyunu sayılır. Şampiyon olmak için { $rivals } farklı rakiple oynamak gerekir.
month-ties = Puanlar eşitse galibiyeti çok olan, o da eşitse bu puana önce ulaşan öne geçer.
opponents = { $count } rakip
month-over = 🏆 **{ $month } ayının en iyileri**
month-champion = 👑 { $player } ayın şampiyonu oldu!
month-no-champion = Kimse { $rivals } farklı rakiple oynamadığı için şampiyon çıkmadı.
result-won = **{ $winner }**, { $loser } karşısında kazandı
result-drawn = { $one } ile { $other } berabere kaldı
result-stopped = { $one } ile { $other } yarıda bıraktı
result-match = maç, { $left } – { $right }
result-timed-out = { $player } zamanında hamle yapmadı
result-left = { $player } ayrıldı
result-tournament = **{ $winner }**, { $players } oyuncu arasında birinci oldu
result-shared = **{ $winners }**, { $players } oyuncu arasında birinciliği paylaştı

## Private answers

confirm-resign = Pes etmek istiyor musun? Bu, yenilgi sayılır.
confirm-resign-unrecorded = Pes etmek istiyor musun? Diğer taraf kazanır ve hiçbir şey kaydedilmez.
confirm-call-off = Oyundan ayrılmak istiyor musun? Daha yeni başladığı için sonuçsuz iptal edilir.
confirm-forfeit = Pes etmek istiyor musun? İkiniz de birer hamle yapmadan önce ayrılırsan oyunu rakibin kazanır, sen de turnuvadan çıkarılırsın.
confirm-leave-match = Oyundan ayrılmak istiyor musun? İkiniz de birer hamle yapmadan önce ayrılırsan maçın tamamını kaybedersin.
which-game = Hangi oyununu kastediyorsun?
which-tournament = { $hall } kanalındaki turnuvada
which-private = yalnızca sen görüyorsun
board-at-table = Oyunun şu masada: { $table }
done-move = Oynadığın kare: { $cell }. { $link }
done-reply = Bilgisayarın hamlesi: { $cell }.
done-won = Kazandın! 🎉
done-drawn = Berabere!
done-lost = Bu sefer kaybettin. Bir dahakine bol şans!
done-undo = Hamlen geri alındı. { $link }
done-resign = Pes ettin. Bir dahaki sefere bol şans!
done-call-off = Oyun sonuçsuz iptal edildi.
done-forfeit = İlk hamleler tamamlanmadan pes ettiğin için turnuva dışında kaldın.
done-leave-match = Maçtan ayrıldığın için maçı rakibin kazandı.
done-offer-draw = Beraberlik teklif ettin. { $link }
done-accept-draw = Beraberliği kabul ettin. { $link }
games = **Oyunların**
games-none = Burada oyunun ya da davetin yok. Oynamak ister misin?
games-your-turn = **Sıra sende**
games-challenged = **Seni davet ediyor**
games-their-turn = Sıra rakibinde
games-challenging = Henüz kabul edilmedi

## The coach

hint = Şu kareyi dene: { $cell }. { $reason }
hint-lost = İşin zor: bilgisayar hata yapmazsa kazanacak. Bu herkesin başına gelir!
hint-mistake = Hata { $ply }. hamledeydi: { $cell } numaralı kareye oynamıştın.
hint-undo = "Geri al" ile hamlelerini geri alabilir ya da oynamaya devam edebilirsin.
hint-again = Bir ipucu daha istersen yerini gösteririm.
idea-wins = Hemen şimdi kazanabilirsin! Nereye oynamalısın?
idea-blocks = Dikkat: bilgisayar sonraki hamlede kazanabilir. Hangi karede, görebiliyor musun?
idea-only-move = Oynayabileceğin tek bir kare kaldı. Bulabilir misin?
idea-two-threats = Sana iki kazanma yolu açan bir hamle var. Bulabilir misin?
idea-leads-to-win = Bilgisayar ne yaparsa yapsın bu oyunu kazanabilirsin! Hangi hamleyle başlamalısın?
idea-takes-board = Küçük bir tahtayı kazanabilirsin. Nereye oynamalısın?
idea-saves-board = Bilgisayar küçük bir tahtayı kazanmak üzere. Onu engelleyebilir misin?
idea-stops-fork = Bilgisayar kendine iki kazanma yolu açmak istiyor. Bunu nasıl engellersin?
idea-threatens = Nereye oynarsan kazanmana tek hamle kalır?
idea-avoids-line = Dikkat: çizgi tamamlarsan kaybedersin. Hangi karelerden uzak durmalısın?
idea-most-lines = Hâlâ tamamlayabileceğin çizgilere bak. En çok çizgi hangi boş kareden geçiyor?
idea-spoils-line = Bilgisayar bir çizgiye başladı. Önünü kesebilir misin?
idea-sends-well = Seçtiğin kare bilgisayarı küçük bir tahtaya gönderir. Üç işaretini hemen dizemeyeceği bir tahta bul.
idea-only-safe = Burada tek bir güvenli hamle var. Her kare için düşün: oraya oynarsan bilgisayar ne yapar?
idea-safe = Kimse önde değil. Bir kare seç ve düşün: oraya oynarsan bilgisayar ne yapar?
idea-holds-out = Oyunu en çok uzatan hamleyi ara.
idea-promising = Oynamadan önce bak: seçtiğin kare bilgisayarı hangi tahtaya gönderiyor?
reason-wins = Bu hamle oyunu kazandırır!
reason-blocks = { $them } çizgisini tamamlamak üzereydi, bu hamle onu engeller.
reason-only-move = Oynanacak başka kare yok.
reason-two-threats = Bu hamle sana iki kazanma yolu açar, { $them } ise yalnızca birini engelleyebilir.
reason-leads-to-win = Bu hamleden sonra { $them } ne yaparsa yapsın, sen kazanabilirsin.
reason-takes-board = Bu hamle o küçük tahtayı kazandırır.
reason-saves-board = Bu hamleden sonra { $them } o küçük tahtadaki çizgisini tamamlayamaz.
reason-stops-fork = Bu hamleden sonra { $them } kendine iki kazanma yolu açamaz.
reason-threatens = Bu hamleden sonra kazanmana tek hamle kalır.
reason-avoids-line = Bu hamleyle çizgi tamamlamış olmazsın.
reason-most-lines = Tamamlayabileceğin çizgiler en çok bu boş kareden geçiyor.
reason-spoils-line = { $them } bir çizgiye başlamış, bu hamle onun önünü keser.
reason-sends-well = Bu hamleyle { $them }, üç işaretini hemen dizemeyeceği bir tahtaya gider.
reason-only-safe = Tek güvenli hamle bu: başka yere oynarsan { $them } kazanabilir.
reason-safe = Güvenli bir hamle: hâlâ berabere kalabilirsin.
reason-holds-out = Oyunu en çok uzatan hamle bu.
reason-promising = En iyi hamle bu gibi görünüyor.

review-side = Senin işaretin: { $you }.
review-start = Tahtanın ilk hamleden önceki hâli.
review-step = Hamle { $ply }/{ $plies }: { $mark }, kare { $cell }.
point-missed-win = { $cell } numaralı kareye oynadın ama { $better } numaralı kare sana oyunu hemen kazandırırdı!
point-missed-block = { $them } kazanmak üzereydi ama onu engellemedin. Tehlike şuradaydı: { $dangers }.
point-made-line = { $cell } numaralı kareye oynayınca bir çizgi tamamladın. Bu oyunda çizgi tamamlayan kaybeder.
point-missed-fork = Burada kendine iki kazanma yolu açabilirdin.
point-gave-away = { $cell } numaralı kareye oynamak bir hataydı.
point-lost-sooner = { $them } zaten kazanıyordu, sen { $cell } numaralı kareye oynayınca işi kolaylaştı.
point-doubtful = Bence { $cell } numaralı kareye oynamak bir hataydı.
point-gave-choice = Bence { $cell } numaralı kareye oynamak bir hataydı: { $them } artık istediği tahtayı seçebilir.
point-forked = İşte bu yüzden yenildin. { $them } kendine iki kazanma yolu açtı: { $dangers }. Yalnızca birini engelleyebilirdin.
point-beaten = İşte bu yüzden yenildin: { $them } kazanmak üzereydi ve onu durdurmanın yolu yoktu. Tehlike şuradaydı: { $dangers }.
point-cornered = İşte bu yüzden yenildin: kalan karelerden hangisine oynasan bir çizgi tamamlıyordun.
would-win = { $better } numaralı kare daha iyiydi: { $them } ne yaparsa yapsın, sen kazanabilirdin.
would-draw = { $better } numaralı kare daha iyiydi: oraya oynasan berabere kalabilirdin.
would-lose = { $them } yine de kazanabilirdi ama { $better } numaralı kareyi denemek daha iyiydi.
would-maybe = Bence { $better } numaralı kare daha iyiydi.
review-praise = En iyi hamlen { $ply }. hamleydi: { $cell } numaralı kareye oynadın. { $reason }
review-faultless = Hiç hata yapmadın. Çok iyi oynadın!
review-no-fault-found = Büyük bir hatanı bulamadım.
review-lost-from-start = Elinden geleni yaptın! Önce { $them } başladı ve bu oyunda ilk başlayan her zaman kazanabilir.
review-stopped-early = Bu oyun erken bitti, sana gösterecek bir hata bulamadım.
review-key-moves = Kilit hamleler: { $plies }
review-proven = Bütün hamlelere baktım, o yüzden eminim: bu kanıtlandı.
review-estimate = Bu bir tahmin: bence böyle ama emin değilim.
review-empty = Bu oyunda hiç hamle yapılmadı.
chart-chances = Kazanma şansın (tahmin)
chart-chances-line = Yükseldikçe şansın artar

punishment-wins = Sonra { $them }, { $reply } numaralı kareye oynar ve kazanır.
punishment-forks = Sonra { $them }, { $reply } numaralı kareye oynar ve kendine iki kazanma yolu açar.
punishment-traps = Sonra { $them }, { $reply } numaralı kareye oynar. { $other } ne yaparsa yapsın, { $them } sonraki hamlede kazanabilir.
punishment-outlasts = Sonra { $them }, { $reply } numaralı kareye oynar. Yolu kapatan { $other } kaybolunca { $them } oraya oynayıp kazanır.
punishment-corners = Sonra { $them }, { $reply } numaralı kareye oynar. Artık { $other } hangi kareye oynasa bir çizgi tamamlar.
punishment-takes-board = Sonra { $them }, { $reply } numaralı kareye oynar ve küçük bir tahta kazanır.
punishment-blocks-and-threatens = Sonra { $them }, { $reply } numaralı kareye oynayıp yolu keser ve kazanmasına tek hamle kalır.
punishment-blocks = Sonra { $them }, { $reply } numaralı kareye oynayıp yolu keser.
punishment-threatens = Sonra { $them }, { $reply } numaralı kareye oynar ve kazanmasına tek hamle kalır.
punishment-saves-board = Sonra { $them }, { $reply } numaralı kareye oynar ve { $other } o küçük tahtadaki çizgisini tamamlayamaz.
punishment-threatens-board = Sonra { $them }, { $reply } numaralı kareye oynar ve o küçük tahtayı kazanmasına tek hamle kalır.
punishment-sends = Sonra { $them }, { $reply } numaralı kareye oynar ve { $other } şu tahtaya gider: { $board }.
punishment-frees = Sonra { $them }, { $reply } numaralı kareye oynar ve { $other } istediği tahtayı seçebilir.
punishment-plays = Sonra { $them }, { $reply } numaralı kareye oynar.
punishment-makes-line = Sonra { $them }, { $reply } numaralı kareye oynamak zorunda kalır. Çizgi tamamladığı için oyunu { $other } kazanır.
outlook-fork = Onu engellemek zorunda kalırsın, sonra da { $them } kendine iki kazanma yolu açar.
outlook-loss = Ondan sonra { $them }, sen ne yaparsan yap { $moves } hamlede kazanabilir.
outlook-own-line = Ondan sonra { $them }, sen çizgi tamamlamak zorunda kalana kadar oyunu uzatabilir.
outlook-late-loss = Ondan sonra sen ne yaparsan yap, { $them } kazanabilir.
outlook-no-win = Artık { $them } senin kazanmanı engelleyebilir.
outlook-slower-win = Yine kazanabilirsin ama daha uzun sürer.
outlook-lost-board = Bence { $them } az sonra küçük bir tahta kazanabilir.
outlook-free-choice = Bence az sonra { $them } istediği tahtayı seçecek, buna engel olamayacaksın.
outlook-harder = Bence bu senin işini zorlaştırır.
show-start = Bakalım bu hamleden sonra neler olabilir.
show-step = Neler olabilir: adım { $step }/{ $steps }

rung = Merdiven: basamak { $number }/{ $count }
rung-up = { $count } basamaklı merdivende { $number }. basamağa çıktın!
rung-next = Sonraki oyunun { $count } basamaklı merdivenin { $number }. basamağında.
rung-draws = Yardım almadan üst üste üç kez berabere kalırsan da merdivende yükselirsin.

lessons = Dersler
lessons-about = Her ders sana bir şey öğretir. Üst üste { $count } doğru yap, dersin yıldızını kazan!
lessons-done = Bütün yıldızları topladın! Bakalım bilgisayara karşı merdivende ne kadar yükseleceksin?
lesson = Ders { $number }: { $name }
lesson-win = Kazan
lesson-block = Engelle
lesson-win-first = Engellemek yerine kazan
lesson-fork = Çatal yap
lesson-stop-fork = Çatalı engelle
lesson-first-move = İlk hamlen
lesson-small-board = Süper XOX: küçük tahtalar
lesson-sending = Süper XOX: rakibini gönder
lesson-closed-board = Süper XOX: biten tahtalar
lesson-big-line = Süper XOX: büyük çizgi
lesson-whole-rule = Üç işaretini dizen küçük tahtayı, aynı çizgideki üç küçük tahtayı alan da oyunu kazanır. Seçtiğin kare, rakibini aynı yerdeki tahtaya gönderir. O tahta kazanılmış ya da dolmuşsa rakibin istediği tahtayı seçebilir.
your-move = Senin işaretin { $you } ve sıra sende.
goal-win = Üç işaretini aynı çizgiye diz ve kazan!
goal-block = { $them } üç işaretini dizmek üzere. Onu engelle!
goal-win-first = İkiniz de iki işaret dizdiniz. Engellemek mi daha iyi, kazanmak mı?
goal-fork = Çatal, aynı anda iki kazanma yolu demektir. Haydi bir çatal yap!
goal-stop-fork = { $them } çatal yapmak, yani aynı anda iki kazanma yolu açmak istiyor. Buna izin verme! { $them } seni engellemek zorunda kalırsa işin kolaylaşabilir.
goal-first-move = { $them } oyuna başladı. Güvenli bir hamle bul: boşsa ortaya, değilse bir köşeye oyna.
goal-small-board = Gönderildiğin küçük tahtayı kazan!
goal-sending = Sol üst kareye oynarsan { $them } sol üst tahtaya gider; öbür kareler de böyledir. Öyle bir kare seç ki { $them } gittiği tahtada üç işaretini hemen dizemesin.
goal-closed-board = { $them } kazanılmış ya da dolu bir tahtaya giderse istediği tahtayı seçebilir. Onu başka bir yere gönder!
goal-big-line = İstediğin tahtayı seçebilirsin. Öyle bir tahta kazan ki üç küçük tahtan aynı çizgide olsun!
lesson-right = Doğru!
lesson-wrong = Bu kez olmadı. { $cell } numaralı kareye oynadın. { $punishment } Şuraya oynayabilirdin: { $right }.
lesson-run = Üst üste doğru: { $run }/{ $count }
lesson-star = Üst üste { $count } doğru: bir yıldız kazandın!
punishment-ends = O zaman oyun biter.

practice = Antrenman
practice-run = İpucu almadan { $count } tane daha çözersen { $moves } hamlede kazanılan bulmacalara geçersin.
practice-hardest = En zor bulmacalarıma ulaştın!

puzzle = Günün bulmacası ({ $day })
puzzle-goal = { $moves ->
    [one] Bu hamlede kazan!
   *[other] { $them } ne yaparsa yapsın { $moves } hamlede kazan.
}
puzzle-goal-misere = { $moves ->
    [one] Öyle oyna ki { $them } hangi kareyi seçerse seçsin çizgi tamamlasın!
   *[other] Öyle { $moves } hamle yap ki sonunda { $them } hangi kareyi seçerse seçsin çizgi tamamlasın.
}
puzzle-right = Güzel hamle! { $them }, { $reply } numaralı kareye oynadı.
puzzle-slower = İyi gördün: { $cell } numaralı kare de kazandırır! Ama daha hızlı bir yol var, o yüzden hamleni geri aldım. Bu hata sayılmaz.
puzzle-wrong = { $cell } numaralı kare kazandırmıyor. { $punishment }
puzzle-tries = Hamleni geri aldım. { $count } hakkın kaldı.
puzzle-tries-left = { $count } hakkın kaldı.
puzzle-solved = Çözdün! Aferin.
puzzle-streak = Bulmaca serisi: { $days } gün.
puzzle-failed = Bu son hakkındı. İşte çözüm: { $solution }.
puzzle-next = Sonraki bulmaca { $when } geliyor.
puzzle-ready = Yeni bulmaca hazır, seni bekliyor!

## The coach, in Discord alone

exercise-stopped = Bu alıştırma sona erdi. Bir tane daha ister misin?
practice-about = **Antrenman** bölümünde istediğin kadar bulmaca var, hepsi her zamanki oyunundan: { $variant }.
next-level = Sonraki seviyeye hazırsın!
share-solved = 🧩 { $player }, { $day } tarihli bulmacayı { $tries } hakkından { $number } tanesini kullanarak çözdü! Seri: { $days } gün.
share-failed = 🧩 { $player }, { $day } tarihli bulmacada { $tries } hakkını da kullandı. Sen çözebilir misin?
puzzle-posted = 🧩 **Günün bulmacası ({ $day })** · { $variant }: { $moves } hamlede kazan. Tahtanı yalnızca sen görürsün.
puzzle-sharers = Dünkü bulmacayı paylaşanlar: { $names }

## Refusals

refused-no-such-cell = Böyle bir kare yok. 1 ile { $cells } arasında bir sayı seç.
refused-no-such-cell-ultimate = Böyle bir kare yok. İki rakam yaz: önce tahta, sonra kare. Örneğin 53.
refused-taken = Bu kare dolu. Boş bir kare seç.
refused-wrong-board = Şu an o tahtada oynayamazsın. Şunlardan birini seç: { $boards }.
refused-only-against-computer = İpucu ve geri alma yalnızca bilgisayara karşı oyunlarda var.
refused-nothing-to-undo = Henüz hamle yapmadın, geri alınacak bir şey yok.
refused-no-help-in-exercise = Derslerde ve bulmacalarda geri alma yok, ipucu da yalnızca Antrenman bölümünde var. Haydi bir hamle dene!
refused-already-answered = Bunu zaten yanıtladın. Yenisi için Sonraki düğmesine bas.
refused-nothing-to-share = Önce bulmacayı bitir. Sonra paylaşabilirsin.
refused-nothing-to-retry = Oyun orada zaten kaybedilmişti, bu yüzden tekrar denenecek bir hamle yok. Yeni bir oyun için Rövanş düğmesine bas!
refused-draw-needs-two-people = Beraberlik yalnızca iki kişi arasındaki oyunlarda teklif edilebilir. Devam et ya da ayrılmak için **Pes et** düğmesine bas.
refused-draw-too-early = İkiniz de birer hamle yaptıktan sonra beraberlik teklif edebilirsin.
refused-own-draw-offer = Beraberliği sen teklif ettin. Yalnızca rakibin kabul edebilir.
refused-draw-offered-lately = Yaptığın her { $moves } hamlede yalnızca bir kez beraberlik teklif edebilirsin. Şimdilik oynamaya devam et!
refused-draw-offer-lapsed = Oyun devam ettiği için o beraberlik teklifi artık geçerli değil.
refused-not-your-turn = Sıra henüz sende değil. Rakibinin hamlesini bekle.
refused-not-your-game = Bu senin oyunun değil. Kendi oyununu başlat!
refused-not-your-challenge = Bu davet sana değil. Kendi davetini gönder!
refused-own-challenge = Bu senin kendi davetin. Birinin kabul etmesini bekle ya da geri çekmek için Reddet düğmesine bas.
refused-already-accepted = Bu davet zaten kabul edildi. Yenisini gönder!
refused-challenge-over = Bu davet sona erdi. Yenisini gönder!
refused-not-started = Oyunun henüz başlamadı: önce davetin kabul edilmesi gerekiyor.
refused-not-accepted = Henüz oyunun yok ama bir davetin var! Şurada **Kabul et** düğmesine bas: { $link }
refused-outdated = Sen tıklamadan önce tahta değişmişti, bu yüzden hamle yapılmadı. Tahtaya bir daha bak.
refused-game-over = Bu oyun bitti. Rövanş düğmesine bas ya da yenisini başlat!
refused-not-over = O oyun henüz bitmedi. Önce onu bitir!
refused-opponent-gone = O oyuncu artık burada değil. Başka birini bul!
refused-tournament-over = Bu turnuva bitti ya da son oyunları oynanıyor. Yine de kendi oyununu başlatabilirsin!
refused-tournament-started = Bu turnuva zaten başladı.
refused-tournament-full = Bu turnuva dolu: en fazla { $limit } oyuncu katılabilir.
refused-too-few-players = En az iki oyuncu gerekiyor. Turnuvayı kurunca katılmış olmazsın: sen de oynamak için **Katıl** düğmesine bas.
refused-already-in = Zaten katıldın. Sonraki tahtan hazır olunca seni etiketlerim.
refused-not-in = Bu turnuvada değilsin.
refused-withdrawn-too-often = Zaten iki kez geri döndün, bu yüzden yeniden katılamazsın. Puanların yine de geçerli.
refused-erased-lately = Verilerini kısa süre önce sildiğin için turnuvalara bir gün ara vermen gerekiyor. Bu süre { $when } doluyor.
refused-in-other-tournament = { $hall } kanalındaki turnuvada oynuyorsun. Önce ondan ayrıl.
refused-channel-has-tournament = Bu kanalda zaten bir turnuva var: { $link }
    Onu iptal et ya da başka bir kanal kullan.
refused-not-organiser = Bunun için Etkinlikleri Yönet ya da Sunucuyu Yönet izni gerekiyor. İzni olan birinden yardım iste.
refused-cannot-host = Turnuva için burada **Kanalı Görüntüle** ve **Mesaj Gönder** (alt başlıktaysak **Alt Başlıklarda Mesaj Gönder**) izinlerim olmalı. Bir yönetici bunları bana verebilir.
refused-no-match-here = Maç, katıldığım bir sunucuda iki kişi arasında oynanır. Tek oyun için `games` seçeneğini boş bırak.
refused-bad-start = `starts` için `20m` ya da `1h 30m` gibi bir süre veya `20:00`, `friday 8pm` ya da `2027-01-15 20:00 Europe/Berlin` gibi bir saat yaz. Başlangıç en az 5 saniye, en çok 31 gün sonra olmalı.
refused-no-zone = Bunun için saat dilimi gerekiyor. `fri 20:00 Europe/Berlin` gibi sona ekle ya da bir yöneticiden `/ttt-admin settings` ile sunucunun `timezone` ayarını seçmesini iste.
refused-bad-length = `length` için 5 saniye ile 3 saat arasında bir süre yaz. Örneğin `30m` ya da `1h 15m`.
refused-bad-clock = `clock` için 2 saniye ile 10 dakika arasında bir süre yaz. Örneğin `30s` ya da `2m`.
refused-bad-role = O rolü kazananlara veremem. { $why }
refused-bad-zone = Bu saat dilimini bilmiyorum. Yakınındaki büyük bir şehri yazıp listeden seç ya da `Europe/Berlin` gibi bir ad yaz.
refused-bad-results = { $channel } kanalına yazamıyorum. Bana orada **Kanalı Görüntüle** ve **Mesaj Gönder** izinlerini ver ya da başka bir kanal seç.
refused-notify-everyone = Herkese bildirim göndermem. Çağrılmak isteyen üyelerin alabileceği bir rol oluştur ve onu seç.
refused-cannot-mention = { $role } rolünü etiketleyemiyorum. Rolün ayarlarında **Herkese bu rolden @bahsetme yetkisi tanı** seçeneğini aç ya da bana tüm rollerden bahsetme izni ver.
refused-vetoed = Bunu şu an burada oynayamazsın.
refused-no-answer = Üzgünüm, Discord az önce bana yanıt vermedi. Birazdan tekrar dene.
refused-busy = Bu kanalda zaten bir oyunun ya da davetin var: { $link }
    Önce onu bitir ya da orada **Pes et** veya **Reddet** düğmesiyle ayrıl.
refused-too-many-slow = Bu kanalda zaten üç yavaş oyunun var. Önce birini bitir: { $link }
refused-channel-full = Bu kanal dolu: aynı anda en fazla { $limit } oyun olabilir. Bir oyun bitince ya da başka bir kanalda tekrar dene.
refused-too-fast = Ne çok davet gönderdin! Lütfen { $when } tekrar dene.
refused-unwanted = { $player } adlı oyuncuya gönderdiğin son iki davetten sonuç çıkmadı. Onu { $when } yeniden davet edebilirsin.
refused-left-too-often = Son iki oyunundan, kabul ettikten hemen sonra ayrıldın. Herkese açık bir daveti { $when } yeniden kabul edebilirsin.
refused-challenges-off = { $player } davetleri kapatmış. Başka biriyle oyun bulabilirsin.
refused-unknown-game = O oyunu artık bulamıyorum. Yenisini başlat!
refused-store-failed = Üzgünüm, bunu şu an kaydedemedim ya da okuyamadım. Birazdan tekrar dene; bu arada süren doldu diye yenilmezsin.
refused-bug = Üzgünüm, bir sorun yaşadım. Lütfen tekrar dene.
refused-yourself = Kendini davet edemezsin. Biriyle aynı ekranda oynamak için `/ttt together` komutunu kullan.
refused-other-bot = Diğer botlar oynayamaz. Bir kişiyi davet et ya da benimle oyna!
refused-cannot-play-here = { $player } bu kanalda oynayamıyor. Başka bir kanal ya da başka bir rakip dene.
refused-cannot-play-now = { $player } şu an bu sunucuda oynayamıyor. Başka bir rakip dene.
refused-banned = Bu sunucunun moderatörleri burada başkalarıyla oynamanı yasakladı. Yine de bilgisayara karşı oynayabilirsin.
refused-no-audience = Burada göndereceğim daveti başka kimse göremez. Bilgisayarla oynamak ister misin?
refused-no-game = Bu kanalda oyunun yok. Oynamak ister misin?
refused-repost-too-soon = Bunu az önce yaptın. İstersen { $when } tekrar dene.
refused-too-much = Çok hızlı gidiyorsun! Biraz soluklan ve { $when } tekrar dene.
refused-being-erased = Verilerin hâlâ siliniyor. Bu daveti silme bitince kabul edebilir ya da şimdi kendi davetini gönderebilirsin.
refused-unreadable = Bu düğmeyi ya da komutu artık tanımıyorum. Tahtanı bulamıyorsan `/ttt board` onu yeniden gösterir.
refused-wrong-channel = Bu kanalda oyun oynanamıyor. Şuralarda oynayabilirsin: { $channels }
refused-wrong-role = Bu sunucuda oynamak için şu rollerden biri gerekiyor: { $roles }
refused-nothing-allowed = Seçilen kanallar ya da roller silindiği için burada kimse oyun başlatamıyor. Bir yönetici `/ttt-admin settings` ile yeniden seçebilir.
refused-would-be-private = Discord burada yeni tahtayı yalnızca sana gösterirdi. Bu yüzden oyun herkesin gördüğü tahtada sürüyor.
refused-not-shown = Discord bunu burada göstermeme izin vermedi. Hamle yaptıysan yine de geçerli. Bu alt başlık arşivlendiyse içine bir mesaj yaz, sonra `/ttt board` komutunu dene.
refused-not-admin = Bunun için Sunucuyu Yönet izni gerekiyor. Sunucunun yöneticilerinden yardım iste.
refused-not-moderator = Bunun için Sunucuyu Yönet ya da Üyelere Zaman Aşımı Uygula izni gerekiyor. Sunucunun yöneticilerinden yardım iste.
refused-only-in-server = Bu yalnızca katıldığım sunucularda çalışır.
refused-private-records = Sunucu dışında yalnızca kendi oyunlarını görebilirsin.
refused-bad-emoji = Bu, işaret olamaz. Tek bir standart emoji ya da bu sunucunun bir emojisini seç; sayılar gibi tahtanın kullandıkları olmaz.
refused-same-marks = İki işaretin emojileri farklı olmalı. Tahtanın diğer taraf için kullandığı emojiler de seçilemez.

## Records

tally = { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
record-people = İnsanlara karşı: { $tally }
record-rival = { $name } ile oyunlar: { $tally }
record-streaks = Galibiyet serisi: şu an { $now }, rekor { $best }
record-computer = Bilgisayara karşı ({ $level }): { $tally }
record-computer-helped = Bilgisayara karşı ({ $level }), yardımlı: { $tally }
progress-stars = Yıldızlar: { $stars }/{ $count }
progress-rung = Merdiven ({ $variant }): basamak { $number }/{ $count }
progress-streak = Bulmaca serisi: { $days } gün
past-won = Kazandı
past-won-by-resignation = Kazandı (rakip pes etti)
past-won-on-time = Süreden kazandı
past-lost = Kaybetti
past-resigned = Kaybetti (pes etti)
past-lost-on-time = Süreden kaybetti
past-draw = Berabere
past-called-off = İptal edildi
past-helped = yardımlı

no-games = { $player } henüz hiç oynamadı.
profile = **Profil:** { $player }
profile-rating = Reyting ({ $variant }): { $standing }
tournaments-won = 🏆 Kazanılan turnuvalar: { $count }
chart-ratings = Oyundan oyuna reyting
head-to-head = { $rival } ile karşılaşmalar: { $tally }
standing = { $games } oyun sonunda **{ $rating }**
standing-provisional = { standing } (geçici)
history = **Oyunlar:** { $player } · sayfa { $page }
leaderboard = 🏆 **Sıralama: { $variant }** · sayfa { $page }
leaderboard-empty = Burada henüz kimse yok. İlk sen ol!
provisional = Sıralamaya girmek için { $rivals } farklı rakiple reytingli oyun oynamak gerekir. Bu oyunlardan biri son { $days } gün içinde oynanmış olmalı.
own-place = { $player }, sıralamadaki yerin: **{ $place }** · { $standing }.
own-place-provisional = { $player }, şu anki durumun: { $standing }.
own-place-unlisted = Bu sıralamada görünmüyorsun. Bunu sen seçtiysen `/ttt preferences` ile değiştirebilirsin.
own-place-none = Katılmak için biriyle bir oyun oyna!

preferences = **Tercihlerin**
preference-challenges = başkaları seni davet edebilir
preference-challenges-off = kimse seni davet edemez
preference-listed = sıralamalarda görünürsün
preference-listed-off = sıralamalarda görünmezsin
preference-reminders = süren azalınca bir hatırlatma
preference-reminders-off = süren azalınca hatırlatma yok
preference-sounds = oyunun sonunda bir melodi
preference-sounds-off = oyunun sonunda melodi istemedin
preference-words = tahtaların ekran okuyucu için cümlelerle anlatılır
preference-words-off = tahtaların emojilerle çizilir
preferences-how = Numara düzenini değiştirmek için `/ttt preferences` komutunun `layout` seçeneğini kullan.
confirm-forget =
    Devam eden oyunlarında pes etmiş sayılırsın, turnuvalarından çıkarsın ve sana verdiğim roller geri alınır; tüm sunuculardaki adın, sonuçların, reytinglerin, yıldızların, serilerin ve tercihlerin silinir. Bu geri alınamaz.

    Kalanlar: daha önce gönderilen mesajlar, dışa aktarılan dosyalar, iletilen sonuçlar ve bir sunucunun seni sıralamalardan çıkardığına ya da yasakladığına dair kaydı. Rakiplerinin sonuçları da kalır, ama adının yerinde “eski bir oyuncu” yazar.

    Önümüzdeki 24 saat boyunca oyunların reytinge sayılmaz ve turnuvalara katılamazsın.
forget-under-way = Verilerin siliniyor. Bu biraz sürer ve yeniden başlatılsam bile kendiliğinden tamamlanır. Bundan sonra oynadıkların saklanır.
forgotten = Tamam, verilerin silindi. Ne zaman istersen yine gel!

## For a server's admins

admin-settings = **Bu sunucunun ayarları**
admin-pick = Değiştirmek istediğin ayarı seç
admin-pick-mark = { $mark } için emoji seç
all-channels = Tüm kanallar
all-roles = Herkes
all-deleted = Hiçbiri: seçilenlerin hepsi silindi
usual-time = { $time } (varsayılan)
usual-language = Sunucunun dili
no-zone = Yok
topic-channels = Kanallar
topic-roles = Roller
topic-variant = Oyun türü
topic-private = Varsayılan olarak özel
topic-controls = Oynama şekli
topic-layout = Numara düzeni
topic-challenge-time = Kabul süresi
topic-move-time = Hamle süresi
topic-games = Kanal başına oyun
topic-language = Dil
topic-marks = İşaretler
topic-sounds = Sesler
topic-results = Sonuç kanalı
topic-game-lines = Oyun sonuçları
topic-champion = Şampiyon rolü
topic-timezone = Saat dilimi
topic-notify = Çağrılacak rol
about-results = Biten her oyun, maç ve turnuva için bir satır, her ayın ilk üçü ve günün bulmacası bu kanala gönderilir. Kapatmak için hiçbirini seçme.
about-game-lines = Açıksa sonuç kanalına her oyun ve maç için bir satır gönderilir. Turnuvalar, ayın sonuçları ve günün bulmacası her durumda gönderilir.
about-champion = Bu rol her ayın şampiyonuna geçer. Hiçbir izin vermemelidir. Kapatmak için hiçbirini seçme.
about-timezone = Yeni turnuvaların saati bu dilime göredir; haftalık olanlar da saatini buna göre korur. Başka bir dilim için `/ttt-admin settings` komutunun `timezone` seçeneğini kullan.
about-notify = Bu rol, turnuva başlamadan on dakika önce etiketlenir. Biri oyun aradığında da en fazla 15 dakikada bir etiketlenir. Kapatmak için hiçbirini seçme.
about-channels = Oyunlar bu kanallarda ve alt başlıklarında başlatılabilir. Hepsine izin vermek için hiçbirini seçme.
about-roles = Bu rollerden birine sahip üyeler oynayabilir. Herkese izin vermek için hiçbirini seçme.
about-variant = Oyuncular başka bir şey seçmezse oynanacak oyun türü.
about-private = Açıksa bilgisayara karşı oyunları, profilleri ve sıralamaları yalnızca komutu yazan görür. `/ttt solo` komutunda `private` ile yine de seçim yapılabilir.
about-controls = Oyuncular başka bir şey seçmezse hamleler böyle yapılır. Tepkiler Klasik ve Ters oyunlarda çalışır.
about-layout = Oyuncular başka bir şey seçmezse 3×3 tahta böyle numaralanır.
about-challenge-time = Yeni bir canlı oyun davetini kabul etme süresi. Yavaş oyunlarda bu süre bir gündür.
about-move-time = Yeni bir canlı oyunda her hamle için verilen süre.
about-games = Bir kanalda aynı anda bulunabilecek en fazla canlı oyun ve davet sayısı.
about-language = Herkese açık mesajların dili. Özel yanıtlar her oyuncunun kendi dilinde gelir.
about-marks = Başka bir emoji için `/ttt-admin settings` komutunun `x` ve `o` seçeneklerini kullan. Süper XOX, bu sunucunun kendi emojilerini gösteremez.
about-sounds = Açıksa, oyunculardan biri sesleri açtığında oyun kısa bir melodiyle biter.
admin-ended = { $count ->
    [0] { $player } şu an bu sunucuda oynamıyor.
   *[other] { $player } adlı oyuncunun { $count } oyunu sonuçsuz iptal edildi.
}
admin-unlisted = { $player } bu sunucunun sıralamalarından çıkarıldı. Aynı komutla geri ekleyebilirsin.
admin-posted = Herkes bulabilsin diye ana menüyü sabitle. Düğmeleri her zaman çalışır.
admin-listed = { $player } bu sunucunun sıralamalarına geri eklendi. Kendisi görünmemeyi seçtiyse yine görünmez.
admin-banned = { $player } artık bu sunucuda başkalarıyla oynayamaz; sıralamalardan ve turnuvalardan da çıkarıldı.
admin-ban-lifted = { $player } bu sunucuda yeniden başkalarıyla oynayabilir.
admin-exported = İşte bu sunucunun sonuçları, yeniden eskiye doğru. Oyun sayısı: { $count }.
admin-exported-newest = Sonuçların hepsi sığmadığı için dosyada yalnızca en yeniler var. Oyun sayısı: { $count }.
admin-export-needs-files = Bunun için bu kanalda **Dosya Ekle** iznim olmalı.
admin-check-fine = ✅ Bu kanalda gereken tüm izinlerim var.
admin-check-language = Bu sunucunun kendi dili yok. Bu yüzden, bir tahtadaki bütün oyuncular aynı dili kullanmıyorsa herkese açık mesajlar İngilizce olur. `/ttt-admin settings` ile bir dil seçebilirsin.
admin-check-month-post = Geçen ayın ilk üçünü sonuç kanalında paylaşamadım. Kanalı görebildiğimi ve oraya yazabildiğimi kontrol et. Bu ay bitene kadar her saat yeniden deniyorum.
admin-check-month-role = Geçen ayın kazananına şampiyon rolünü veremedim. Rol yalnızca bir rozet olmalı ve benim rolümün altında durmalı. Bu ay bitene kadar her saat yeniden deniyorum.
admin-check-missing = Bu kanalda şu izinler eksik. Kanal ayarlarından rolüme bu izinleri ver:
permission-view = **Kanalı Görüntüle**: tepkileri görmek ve tahtayı sonradan güncellemek için
permission-send = **Mesaj Gönder**: hatırlatmalar ve yavaş oyunlar için
permission-threads = **Alt Başlıklarda Mesaj Gönder**: alt başlıklardaki hatırlatmalar ve yavaş oyunlar için
permission-tables = **Herkese Açık Alt Başlıklar Oluştur**: turnuvada her eşleşmeye bir masa açmak için
permission-roles = **Rolleri Yönet**: şampiyon rolünü ve ödülleri vermek için (sunucu ayarlarından verilir; rolüm o rollerin üstünde olmalı)
permission-reactions = **Tepki Ekle**: tepkilerle oynanan tahtaya sayıları koymak için
permission-history = **Mesaj Geçmişini Oku**: Discord, tepki eklemek için bunu istiyor
permission-files = **Dosya Ekle**: reyting grafikleri, melodiler ve sonuç dosyaları için
permission-connect = **Bağlan**: bu olmadan ses kanalının sohbetine yazamam
permission-private-thread = Bu özel alt başlığa erişim: eklemek için beni burada etiketle
confirm-role = Bu sunucunun bazı kanalları benden gizli olabilir, bu yüzden { $role } rolünün o kanallara erişim verip vermediğini göremiyorum. Kim kazanırsa bu rolü alır. Rolün hiçbir kanalda ek izni olmadığından emin değilsen kullanma.
confirm-reset = Bu sunucudaki tüm sonuçlar, reytingler ve bitmiş oyunlar silinir, turnuvalar iptal edilir. Ayarlar ve devam eden diğer oyunlar kalır. Bu geri alınamaz.
admin-reset-done = Tamam, bu sunucunun kayıtları silindi.
admin-reset-under-way = Kayıtlar siliniyor. Yeniden başlatılsam bile bu işlem kendiliğinden tamamlanır.

## Command descriptions

command-ttt = XOX oyna
command-play = Bir arkadaşını ya da isteyen herkesi oyuna davet et
command-solo = Bilgisayara karşı oyna
command-together = Yanındaki biriyle tek hesaptan oyna
command-tournament = Bu kanalda arena ya da eleme turnuvası düzenle
command-learn = Kısa derslerle iyi oynamayı öğren
command-puzzle = Günün bulmacasını çöz
command-move = Karenin numarasını yazarak hamle yap
command-resign = Oyunundan ayrıl ya da davetini geri çek
command-draw = Beraberlik teklif et ya da teklifi kabul et
command-games = Buradaki oyunlarını ve davetlerini gör
command-board = Oyununu kanalın en altında yeniden göster
command-hint = Bilgisayara karşı oynarken ipucu al
command-undo = Bilgisayara karşı oynarken son hamleni geri al
command-profile = Bir oyuncunun sonuçlarını ve reytinglerini gör
command-history = Geçmiş oyunları gör ve incele
command-leaderboard = Bu sunucunun en iyi oyuncularını gör
command-preferences = Tercihlerini gör ve değiştir
command-forget-me = Botun senin hakkında bildiği her şeyi sil
command-help = Tüm düğmelerin olduğu ana menüyü aç
command-ttt-admin = Bu sunucuda XOX oyununu yönet
command-settings = Bu sunucunun ayarlarını gör ve değiştir
command-post = Ana menüyü, sabitlemek üzere buraya herkes için gönder
command-end = Bir oyuncunun oyununu iptal et
command-check = Botun bu kanaldaki izinlerini kontrol et
command-unlist = Bir oyuncuyu sıralamalardan çıkar ya da geri ekle
command-ban = Bir oyuncunun burada başkalarıyla oynamasını yasakla ya da yasağı kaldır
command-export = Bu sunucunun sonuçlarını tablo dosyası olarak al
command-reset = Bu sunucunun kayıtlarını sil
option-opponent = Davet edeceğin kişi. Herhangi biriyle oyun bulmak için boş bırak
option-player = Oyunlarını görmek istediğin kişi. Kendi oyunların için boş bırak
option-whose-game = Oyunu iptal edilecek oyuncu
option-mark = İşaretin. Boş bırakırsan ilk başlayan X olur
option-first = İlk hamleyi kim yapsın
option-first-unrated = İlk hamleyi kim yapsın. Seçersen oyun reytinge sayılmaz
option-controls = Düğmelerle ya da sayı tepkileriyle oyna
option-layout = Karelerin numaraları: phone düzeninde 1 2 3, numpad düzeninde 7 8 9 üstte
option-variant = Oyun türü
option-pace = Hamle süresi: live (canlı) birkaç dakika, slow (yavaş) bir gün
option-games = Maç en fazla kaç oyun sürsün
option-format = Arenada herkes sonuna kadar oynar. Elemede kazananlar tur atlar
option-starts = Ne zaman başlasın: örneğin 20m, 20:00 ya da fri 20:00. Boş bırakırsan 10 dakika sonra
option-length = Arena ne kadar sürsün: örneğin 45m. Boş bırakırsan 30 dakika
option-clock = Hamle süresi: örneğin 30s. Boş bırakırsan 1 dakika
option-weekly = Her hafta tekrarlansın mı
option-prize = Kazanana verilecek rol
option-period = Reytingler ya da bu ayın veya geçen ayın puanları
option-results = Sonuçların gönderileceği kanal
option-champion = Her ayın şampiyonuna verilecek rol
option-timezone = Turnuvaların saat dilimi. Yakınındaki büyük bir şehri yaz
option-notify = Biri oyun aradığında ve turnuvadan önce etiketlenecek rol
option-whom-to-unlist = Çıkarılacak ya da geri eklenecek oyuncu
option-whom-to-ban = Yasaklanacak ya da yasağı kaldırılacak oyuncu
option-private = Oyun yalnızca sana mı görünsün
option-level = Bilgisayar ne kadar iyi oynasın
option-cell = Karenin numarası. Süper XOX oyununda tahtayı seçebiliyorsan önce onu yaz: örneğin 53
option-challenges = Başkaları seni davet edebilsin mi
option-listed = Adın sıralamalarda görünsün mü
option-reminders = Süren azalınca hatırlatma gelsin mi
option-sounds = Oyunların bir melodiyle bitsin mi
option-words = Tahtaların ekran okuyucu için cümlelerle anlatılsın mı
option-x = X için kullanılacak emoji
option-o = O için kullanılacak emoji

## The terminal

terminal-welcome = XOX oyununa hoş geldin! { $variant }: { $rules }
terminal-name = { $number }. oyuncu, adın ne?
terminal-name-empty = Lütfen bir ad yaz.
terminal-name-long = Bu ad çok uzun. Lütfen en fazla { $limit } harf kullan.
terminal-name-taken = Bu, ilk oyuncunun adı. Lütfen başka bir ad seç.
terminal-welcome-back = Yeniden hoş geldin { $name }! Şimdiye kadar: { $tally }.
terminal-mark = { $name }, X mi olmak istersin, O mu?
terminal-x-or-o = Lütfen X ya da O yaz.
terminal-starts = { $name }, { $mark } ile başlıyor.
terminal-ready = Hazır mısın? (e/h)
terminal-again = Bir daha oynayalım mı? (e/h)
terminal-yes-or-no = Lütfen evet için e, hayır için h yaz.
terminal-unreadable = Bunu anlayamadım. Lütfen kısa bir yanıt yaz.
terminal-help-words = İpucu için "ipucu", hamleni geri almak için "geri" yaz.
terminal-help = Oynamak istediğin karenin numarasını yaz. Tahtayı yeniden görmek için "tahta", çıkmak için "çık" yaz.
terminal-help-ultimate = Önce tahtayı, sonra kareyi yaz: örneğin 53. Tek bir tahtada oynanabiliyorsa kareyi yazman yeter.
terminal-puzzle-turn = Sıra sende:
terminal-turn = { $name } ({ $mark }), bir kare seç:
terminal-plays = { $name } şu kareye oynadı: { $cell }.
terminal-fading = ( ) içindeki işaret kaybolmak üzere: sahibi yeniden oynayınca silinecek.
terminal-congratulations = Tebrikler { $name }, kazandın!
terminal-computer-wins = Bu kez bilgisayar kazandı. Bir dahaki sefere sen yenersin!
terminal-draw = Berabere! Güzel oyundu.
terminal-thanks = Oynadığın için teşekkürler!
terminal-unrecorded = Bu kez skorlar kaydedilemiyor ama yine de oynayabilirsin ({ $reason }).
terminal-no-scores = Henüz oyun yok. İlk oyun için: tictactoe play
terminal-unknown-name = { $name } henüz hiç oynamadı. Oynayan herkesi görmek için: tictactoe scores
terminal-only-computer = Henüz bir insana karşı oynamayanlar: { $names }
terminal-last-games = Son oyunlar:

words-yes = y yes yeah yep ok okay sure ready e evet tamam olur peki tabii hazır hazir hazırım hazirim
words-no = n no nope h hayır hayir yok olmaz
words-x = x iks çarpı çarpi carpi
words-o = o 0 daire yuvarlak
words-hint = hint ipucu ıpucu i̇pucu
words-undo = undo geri geri̇ gerial
words-board = board tahta
words-quit = quit q exit çık çik cik cık çıkış çikiş cikis
words-help = help ? yardım yardim

## The full-screen game

screen-title = XOX
screen-needs-terminal = tam ekran oyun için terminal gerekiyor. Yönlendirme ya da ekran okuyucu kullanıyorsan şunu dene: tictactoe play
screen-too-small = Bu pencere çok küçük. En az { $columns } sütun ve { $rows } satır olacak kadar büyüt ya da çıkmak için q tuşuna bas.
menu-two-players = İki oyuncu
menu-computer = Bilgisayarla oyna
menu-puzzle = Günün bulmacası
menu-scores = Skorlar
menu-players = Oyuncular
menu-welcome-back = Yeniden hoş geldin { $name }!
menu-welcome-back-both = Yeniden hoş geldiniz { $one } ve { $other }!
menu-discord = Discord botu için botun token'ını DISCORD_TOKEN değişkenine yaz ve "tictactoe run" komutunu çalıştır.
menu-start = Başla
menu-player = { $number }. oyuncu
menu-name = { $number }. oyuncunun adı
menu-game = Oyun türü
menu-level = Seviye
menu-mark = 1. oyuncunun işareti
menu-numbers = Numara düzeni
who = Kim oynuyor?
who-pick = { $number }. oyuncu, adını yaz ya da listeden seç.
who-keeps = { $name } olarak oynamak için Enter tuşuna basman yeter.
player-rename = Adını değiştir
player-delete = Sil
player-older-games = Daha eski oyunlar
player-new-name = { $name } için yeni bir ad yaz.
player-or-merge = Bu oyuncunun listede bir adı daha varsa onu seç. Böylece ikisi tek oyuncu olur.
confirm-rename = { $name } adı { $other } olarak değişsin mi?
confirm-merge = { $name } ile { $other } aynı kişi mi? Öyleyse ikisinin bütün oyunları, yıldızları ve basamakları { $other } adında toplanır. Bunu geri alamazsın.
confirm-merge-rivals = Dikkat: bu ikisi birbiriyle oynamış. Birleştirirsen o oyunlar sayılmaz.
confirm-delete = { $name } silinsin mi? Sonuçları, yıldızları ve basamakları da silinir. Diğer oyuncuların sonuçları kalır. Bunu geri alamazsın.
answer-no = Hayır, geri dön
answer-rename = Evet, adını değiştir
answer-merge = Evet, birleştir
answer-delete = Evet, sil
scores-about = Burada yalnızca insanlar arasındaki oyunlar sayılır. Oyuncular bölümünde herkesin kendi sayfası var.
screen-no-scores = Henüz oyun yok. İlk oyunu menüden başlat!
screen-turn = { $name } ({ $mark }), sıra sende.
screen-thinking = Bilgisayar düşünüyor...
screen-typed = Kare: { $digits }_
screen-next-level = Sonraki seviyeye hazırsın! n tuşuna bas.
screen-show-me = Görmek için m tuşuna bas.
keys-menu = Yukarı/Aşağı seç   Enter tamam   s ses   q çık
keys-list = Yukarı/Aşağı seç   Enter tamam   Esc geri   q çık
keys-setup = Yukarı/Aşağı seç   Sol/Sağ değiştir   Enter tamam   Esc geri   q çık
keys-name = Bir ad yaz   Yukarı/Aşağı seç   Enter tamam   Esc iptal
keys-back = Yukarı/Aşağı kaydır   Esc geri   q çık
keys-play = Oklar+Enter, numara ya da fare: oyna   s ses   Esc menü   q çık
keys-play-helped = Oklar+Enter, numara ya da fare: oyna  h ipucu  u geri al  s ses  Esc menü  q çık
keys-practice = Oklar+Enter, numara ya da fare: oyna   h ipucu   s ses   Esc menü   q çık
keys-over = Enter tekrar oyna   r incele   Esc menü   q çık
keys-next = Enter sonraki   Esc menü   q çık
keys-review = Sol/Sağ adım  Enter kilit hamle  t tekrar dene  o diğer taraf  Esc geri  q çık
keys-show-me = Enter sonraki   Sol/Sağ adım   Esc geri   q çık
