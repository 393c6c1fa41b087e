# Turkish, model-translated from en.ftl, which has the notes for translators.

language = Türkçe

## Small words

on = açık
off = kapalı
seconds = { $count } saniye
minutes = { $count } dakika
hours = { $count } saat
computer = Bilgisayar ({ $level })
former-player = eski bir oyuncu
whoever-accepts = kim kabul ederse
cell-on-board = { $number } (tahta { $board }, kare { $cell })

level-easy = kolay
level-medium = orta
level-hard = zor
level-perfect = kusursuz
controls-buttons = Düğmeler
controls-reactions = Tepkiler
layout-phone = telefon (1 2 3 üstte)
layout-numpad = hesap makinesi (7 8 9 üstte)

variant-classic = Klasik
variant-misere = Ters
variant-vanishing = Kaybolan
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Süper
rules-classic = Üç işaretini sıraya dizen kazanır.
rules-misere = Üç işaretini sıraya dizen kaybeder!
rules-vanishing = Üç işaretini sıraya dizen kazanır ama dördüncü işaretin en eski işaretini siler.
rules-4x4 = Dört işaretini sıraya dizen kazanır.
rules-5x5 = Dört işaretini sıraya dizen kazanır.
rules-ultimate = Aynı sıradaki üç küçük tahtayı kazan. Seçtiğin kare, rakibini aynı numaralı tahtaya gönderir.

## Buttons

button-accept = Kabul et
button-decline = Reddet
button-resign = Pes et
button-yes-resign = Evet, pes
button-rematch = Rövanş
button-review = İncele
button-hint = İpucu
button-undo = Geri al
button-board = Tahta { $board }
button-other-board = Başka tahta
button-solo = Bilgisayarla oyna
button-start = Başa
button-previous = Önceki
button-next = Sonraki
button-end = Sona
button-key-move = Kilit hamle
button-forget = Verilerimi sil
button-reset = Kayıtları sil

## Challenges

challenge = { $guest }, { $host } seni XOX oynamaya davet ediyor!
challenge-open = { $host } XOX oynamak istiyor. Kim var?
challenge-rematch = { $guest }, { $host } rövanş istiyor!
challenge-expires = Bu davetin süresi { $when } doluyor.
challenges-met = İkiniz de aynı oyunu istediniz, haydi başlayalım! { $link }
terms-first-random = İlk hamle: kurayla belirlenir
terms-first = İlk hamle: { $player }
terms-mark = { $player }, { $mark } ile oynuyor
terms-time = Hamle süresi: { $time }
terms-reactions = Hamleler sayı tepkileriyle yapılır
terms-numpad = Numaralar hesap makinesindeki gibi, 7 8 9 üstte
note-no-reactions-in-variant = Tepkiler yalnızca Klasik ve Ters oyunlarda çalışır, bu yüzden düğmelerle oynuyoruz.
note-no-reactions-here = Burada tepkileri göremiyorum, bu yüzden düğmelerle oynuyoruz.
note-reactions-failed = Burada tepki ekleyemediğim için düğmelerle oynuyoruz. Tepki Ekle ve Mesaj Geçmişini Oku izinleri gerekiyor.
note-no-slow-pace-here = Yavaş oyunlar için sunucuda olmam gerekiyor, bu yüzden bu oyun canlı.

## The board

players-together = { $player } yanındaki kişiyle oynuyor: sırayla { $x } ve { $o } olun.
score = Skor: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
   *[other] , { $draws } beraberlik
}
last-move = Son hamle: { $mark }, kare { $cell }.
boards-won = { $fill } { $mark } şu tahtaları kazandı: { $boards }
fading = { $cell } numaralı karedeki { $face }, solan bir { $mark }: o oyuncunun sonraki hamlesinde kaybolacak.
play-on-board = { $board } numaralı tahtada oyna.
choose-board = Seçim senin: önce bir tahta, sonra bir kare seç.
how-to-react = Oynamak istediğin karenin numarasıyla tepki ver.
deadline = Süre { $when } doluyor.
turn = **Sıra sende:** { $player } { $mark }
turn-computer = Düşünüyor: { $player } { $mark }
board-moved = Bu oyun daha yeni bir mesaja taşındı: { $link }
posted-below = Tamam! Hemen aşağıda.

start = 🎲 { $starter }, { $mark } ile başlıyor. Rakibi: { $other }. İyi eğlenceler! { $link }
reminder = ⏰ { $player }, sıra sende! Süren { $when } doluyor. { $link }
tune = 🎵 Güzel oyundu!

## Endings

line = { $mark } bir sıra yaptı: { $cells }.
line-of-boards = { $mark } bir sıra tahta kazandı: { $cells }.
congratulations = 🎉 **Tebrikler** { $player }, kazandın!
computer-wins = Bu kez bilgisayar kazandı. Onu nasıl durdurabileceğini görmek için İncele düğmesine bas!
draw = 🤝 **Berabere!** İkiniz de iyi oynadınız.
resigned = { $player } pes etti.
timed-out = { $player } için süre doldu.
called-off-declined = { $host } davet etti ama { $guest } kabul etmedi. Belki başka zaman!
called-off-withdrawn = { $host } davetini geri çekti.
called-off-expired = { $host } tarafından gönderilen davetin süresi doldu. `/ttt play` ile yenisini gönder.
called-off-left = Oyun sonuçsuz iptal edildi: taraflardan biri henüz hamle yapmamışken bir oyuncu ayrıldı.
called-off-no-move = Oyun sonuçsuz iptal edildi: taraflardan biri henüz hamle yapmamışken süre doldu.
called-off-idle = Bir gün boyunca hamle yapılmadığı için oyun sonuçsuz iptal edildi.
called-off-replaced = Yeni bir oyuna yer açmak için oyun sonuçsuz iptal edildi.
called-off-admin = Bir yönetici oyunu sonuçsuz iptal etti.
called-off-unreachable = Burada gösteremediğim için oyun sonuçsuz iptal edildi.
ratings = Puan: { $host } · { $guest }
unrated-outside-server = Puansız: puanlar yalnızca katıldığım sunucularda tutulur.
unrated-starter-chosen = Puansız: kimin başlayacağı önceden seçildi.
unrated-daily-limit = Puansız: ikiniz bugünkü { $limit } puanlı oyun hakkınızı kullandınız.
unrated-computer = Puansız: bilgisayara karşı oynandı.
unrated-helped = Puansız: bilgisayara karşı oynandı ve yardımlı olarak kaydedildi.
unrated-together = Puansız ve kayıtsız: tek hesaptan oynandı.

## Private answers

confirm-resign = Pes etmek istiyor musun? Bu, yenilgi sayılır.
confirm-call-off = Oyundan ayrılmak istiyor musun? Daha yeni başladığı için sonuçsuz iptal edilir.
which-game = Hangi oyununu kastediyorsun?
done-move = Oynadığın kare: { $cell }. { $link }
done-undo = Hamlen geri alındı. { $link }
done-resign = Pes ettin. Bir dahaki sefere bol şans!
done-call-off = Oyun sonuçsuz iptal edildi.

## Hints

hint = Şu kareyi dene: { $cell }. { $reason }
reason-wins = Oyunu kazandırır!
reason-takes-board = O küçük tahtayı kazandırır.
reason-leads-to-win = İyi oynamaya devam edersen sana oyunu kazandırır.
reason-safe = Güvenli bir hamle: sonrasında iyi oynarsan kaybetmezsin.

## Review

review-start = İlk hamleden önceki tahta.
review-empty = Bu oyunda hiç hamle yapılmadı.

## Refusals

refused-no-such-cell = Böyle bir kare yok. 1 ile { $cells } arasında bir sayı seç.
refused-no-such-cell-ultimate = Böyle bir kare yok. İki rakam yaz: önce tahta, sonra kare. Örneğin 53.
refused-taken = O kare dolu. Boş bir kare seç.
refused-wrong-board = Şu an o tahtada oynayamazsın. Şunlardan birini seç: { $boards }.
refused-only-against-computer = İpucu ve geri alma yalnızca bilgisayara karşı oyunlarda var.
refused-nothing-to-undo = Henüz hamle yapmadın, geri alınacak bir şey yok.
refused-not-your-turn = Sıra henüz sende değil. Rakibinin hamlesini bekle.
refused-not-your-game = Bu senin oyunun değil. `/ttt play` ile kendi oyununu başlat!
refused-not-your-challenge = Bu davet sana değil. `/ttt play` ile kendi davetini gönder!
refused-own-challenge = Bu senin kendi davetin. Birinin kabul etmesini bekle ya da geri çekmek için Reddet düğmesine bas.
refused-already-accepted = Bu davet zaten kabul edildi. `/ttt play` ile yenisini gönder!
refused-challenge-over = Bu davet sona erdi. `/ttt play` ile yenisini gönder!
refused-not-started = Oyunun henüz başlamadı: önce davetin kabul edilmesi gerekiyor.
refused-outdated = Sen tıklamadan önce tahta değişmişti, bu yüzden hamle yapılmadı. Tahtaya bir daha bak.
refused-game-over = Bu oyun bitti. Rövanş düğmesine bas ya da `/ttt play` ile yenisini başlat!
refused-not-over = O oyun henüz bitmedi. Önce onu bitir!
refused-opponent-gone = O oyuncu artık burada değil. `/ttt play` ile başka birini bul!
refused-busy = Bu kanalda zaten bir oyunun ya da davetin var: { $link }
    Önce onu bitir ya da `/ttt resign` ile ayrıl.
refused-too-many-slow = Bu kanalda zaten üç yavaş oyunun var. Önce birini bitir: { $link }
refused-channel-full = Bu kanal dolu: aynı anda en fazla { $limit } oyun olabilir. Bir oyun bitince ya da başka bir kanalda tekrar dene.
refused-too-fast = Ne çok davet gönderdin! Lütfen { $when } tekrar dene.
refused-unwanted = { $player } son iki davetini kabul etmedi. Onu { $when } yeniden davet edebilirsin.
refused-challenges-off = { $player } davetleri kapatmış. Rakip seçmeden `/ttt play` yaz, isteyen katılsın.
refused-unknown-game = O oyunu artık bulamıyorum. `/ttt play` ile yenisini başlat!
refused-store-failed = Üzgünüm, bunu şu an kaydedemedim ya da okuyamadım. Birazdan tekrar dene; bu yüzden süreden kaybetmezsin.
refused-bug = Üzgünüm, bende bir şeyler ters gitti. Lütfen tekrar dene.
refused-yourself = Kendini davet edemezsin. `/ttt solo` ya da biriyle aynı ekranda oynamak için `/ttt together` komutunu dene.
refused-other-bot = Diğer botlar oynayamaz. Bir kişiyi davet et ya da `/ttt solo` ile benimle oyna!
refused-cannot-play-here = { $player } bu kanalda oynayamıyor. Başka bir kanal ya da başka bir rakip dene.
refused-no-audience = Burada göndereceğim daveti başka kimse göremez. Bilgisayarla oynamak ister misin?
refused-no-game = Bu kanalda oyunun yok. `/ttt play` ya da `/ttt solo` ile bir tane başlat!
refused-repost-too-soon = Bunu az önce yaptın. İstersen { $when } tekrar dene.
refused-too-much = Bir anda çok fazla oldu! Biraz soluklan ve { $when } tekrar dene.
refused-unreadable = Bu düğmeyi ya da komutu artık tanımıyorum. `/ttt board` oyununu yeniden gösterir, `/ttt help` ise komutları.
refused-wrong-channel = Bu kanalda oyun oynanamıyor. Şuralarda oynayabilirsin: { $channels }
refused-wrong-role = Bu sunucuda oynamak için şu rollerden biri gerekiyor: { $roles }
refused-nothing-allowed = Seçilen kanallar ya da roller silindiği için burada kimse oyun başlatamıyor. Bir yönetici `/ttt-admin settings` ile yeniden seçebilir.
refused-would-be-private = Discord burada yeni tahtayı yalnızca sana gösterirdi. Bu yüzden oyun herkesin gördüğü tahtada sürüyor.
refused-not-shown = Discord bunu burada göstermeme izin vermedi. Hamle yaptıysan yine de geçerli. Bu alt başlık arşivlendiyse içine bir mesaj yaz, sonra `/ttt board` komutunu dene.
refused-not-admin = Bunun için Sunucuyu Yönet izni gerekiyor. Sunucunun yöneticilerinden birine sor.
refused-only-in-server = Bu yalnızca katıldığım sunucularda çalışır.
refused-private-records = Sunucu dışında yalnızca kendi oyunlarını görebilirsin.
refused-bad-emoji = Bu, işaret olamaz. Tek bir standart emoji ya da bu sunucunun bir emojisini seç; sayılar gibi tahtanın kullandıkları olmaz.
refused-same-marks = İki işaretin emojileri farklı olmalı.

## Records

tally = { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
record-people = İnsanlara karşı: { $tally }
record-streaks = Galibiyet serisi: şu an { $now }, rekor { $best }
record-computer = Bilgisayara karşı ({ $level }): { $tally }
record-computer-helped = Bilgisayara karşı ({ $level }), yardımlı: { $tally }
past-won = Kazandı
past-won-by-resignation = Kazandı (rakip pes etti)
past-won-on-time = Süreden kazandı
past-lost = Kaybetti
past-resigned = Kaybetti (pes etti)
past-lost-on-time = Süreden kaybetti
past-draw = Berabere
past-called-off = İptal edildi
past-helped = yardımlı

no-games = { $player } henüz hiç oynamadı. İlk oyun için: `/ttt play` ya da `/ttt solo`!
profile = **Profil:** { $player }
profile-rating = Puan ({ $variant }): { $standing }
head-to-head = { $rival } ile karşılaşmalar: { $tally }
standing = { $games } oyun sonunda **{ $rating }**
standing-provisional = { standing } (geçici)
history = **Oyunlar:** { $player } · sayfa { $page }
leaderboard = 🏆 **Sıralama: { $variant }** · sayfa { $page }
leaderboard-empty = Burada henüz kimse yok. `/ttt play` ile ilk sen ol!
provisional = Sıralamaya girmek için { $rivals } farklı rakiple puanlı oyun oynamak gerekir; bunlardan biri son { $days } günde olmalı.
own-place = { $player }, sıran: **{ $place }**, puanın: { $standing }.
own-place-provisional = { $player }, puanın: { $standing }.
own-place-unlisted = Sıralamada görünmemeyi seçtin. Bunu `/ttt preferences` ile değiştirebilirsin.
own-place-none = Katılmak için `/ttt play` ile bir oyun oyna!

preferences = **Tercihlerin**
preference-challenges = başkaları seni davet edebilir
preference-listed = sıralamalarda görünürsün
preference-reminders = süren azalınca bir hatırlatma
preference-sounds = oyunun sonunda bir melodi
preferences-how = Şöyle değiştirebilirsin: `/ttt preferences` `sounds:True`
confirm-forget = Devam eden oyunlarında pes etmiş sayılırsın; tüm sunuculardaki sonuçların, puanların ve tercihlerin silinir. Bu geri alınamaz.
forgotten = Tamam, verilerin silindi. Ne zaman istersen yine gel!

help =
    {"**"}XOX**
    Sırayla boş bir kareye işaretinizi koyun. Üç işaretini yatay, dikey ya da çapraz olarak ilk dizen kazanır!

    {"**"}Oyna**
    `/ttt play` bir arkadaşını ya da isteyen herkesi davet eder
    `/ttt solo` bilgisayarla oyun başlatır; `/ttt hint` ve `/ttt undo` da var
    `/ttt together` tek telefonda iki kişi içindir
    `/ttt move` tıklamak yerine karenin numarasını yazarak oynamanı sağlar
    `/ttt board` tahtanı kanalın en altına getirir
    `/ttt resign` seni oyundan çıkarır

    {"**"}Sonuçlar ve tercihler**
    `/ttt profile`, `/ttt history` ve `/ttt leaderboard`
    `/ttt preferences` ve `/ttt forget-me`

    {"**"}Başka oyun türleri**, `variant` seçeneğiyle

## For a server's admins

admin-settings = **Bu sunucunun ayarları**
admin-pick = Değiştirmek istediğin ayarı seç
admin-pick-mark = { $mark } için emoji seç
all-channels = Tüm kanallar
all-roles = Herkes
all-deleted = Hiçbiri: seçilenlerin hepsi silindi
usual-time = { $time } (varsayılan)
usual-language = Sunucunun dili
topic-channels = Kanallar
topic-roles = Roller
topic-controls = Kontroller
topic-layout = Numara düzeni
topic-challenge-time = Kabul süresi
topic-move-time = Hamle süresi
topic-games = Kanal başına oyun
topic-language = Dil
topic-marks = İşaretler
topic-sounds = Sesler
about-channels = Oyunlar bu kanallarda ve alt başlıklarında başlatılabilir. Hepsine izin vermek için hiçbirini seçme.
about-roles = Bu rollerden birine sahip üyeler oynayabilir. Herkese izin vermek için hiçbirini seçme.
about-controls = Oyuncular başka bir şey seçmezse hamlelerin nasıl yapılacağı. Tepkiler Klasik ve Ters oyunlarda çalışır.
about-layout = Oyuncular başka bir şey seçmezse 3×3 tahtanın nasıl numaralanacağı.
about-challenge-time = Yeni bir davetin kabul edilmek için ne kadar bekleyeceği.
about-move-time = Yeni bir canlı oyunda her hamlenin ne kadar sürebileceği.
about-games = Bir kanalda aynı anda kaç canlı oyun ve davet olabileceği.
about-language = Herkese açık mesajların dili. Özel yanıtlar her oyuncunun kendi dilinde gelir.
about-marks = Başka bir emoji için `/ttt-admin settings` komutunun `x` ve `o` seçeneklerini kullan. Süper XOX, bu sunucunun kendi emojilerini gösteremez.
about-sounds = Oyunculardan biri sesleri açtıysa oyunun kısa bir melodiyle bitip bitemeyeceği.
admin-ended = { $count ->
    [0] { $player } şu an bu sunucuda oynamıyor.
   *[other] { $player } adlı oyuncunun { $count } oyunu sonuçsuz iptal edildi.
}
admin-check-fine = ✅ Bu kanalda gereken tüm izinlere sahibim.
admin-check-missing = Bu kanalda şu izinler eksik. Kanal ayarlarından rolüme bu izinleri ver:
permission-view = **Kanalı Görüntüle**: tepkileri görmek ve tahtayı sonradan güncellemek için
permission-send = **Mesaj Gönder**: hatırlatmalar ve yavaş oyunlar için
permission-threads = **Alt Başlıklarda Mesaj Gönder**: alt başlıklardaki hatırlatmalar ve yavaş oyunlar için
permission-reactions = **Tepki Ekle**: tepkilerle oynanan tahtaya sayıları koymak için
permission-history = **Mesaj Geçmişini Oku**: Discord, tepki eklemek için bunu istiyor
permission-files = **Dosya Ekle**: puan grafikleri ve melodiler için
permission-connect = **Bağlan**: bu olmadan ses kanalının sohbetine yazamam
permission-private-thread = Bu özel alt başlıkta bir yer: beni eklemek için burada benden bahset
confirm-reset = Bu sunucudaki tüm sonuçlar, puanlar ve bitmiş oyunlar silinir. Ayarlar ve devam eden oyunlar kalır. Bu geri alınamaz.
admin-reset-done = Tamam, bu sunucunun kayıtları silindi.

## Command descriptions

command-ttt = XOX oyna
command-play = Bir arkadaşını ya da isteyen herkesi oyuna davet et
command-solo = Bilgisayara karşı oyna
command-together = Yanındaki biriyle tek hesaptan oyna
command-move = Karenin numarasını yazarak hamle yap
command-resign = Oyunundan ayrıl ya da davetini geri çek
command-board = Oyununu kanalın en altında yeniden göster
command-hint = Bilgisayara karşı ipucu al
command-undo = Bilgisayara karşı son hamleni geri al
command-profile = Bir oyuncunun sonuçlarını ve puanlarını gör
command-history = Geçmiş oyunları gör ve incele
command-leaderboard = Bu sunucunun en iyi oyuncularını gör
command-preferences = Tercihlerini gör ve değiştir
command-forget-me = Botun senin hakkında bildiği her şeyi sil
command-help = Oyunu ve komutları öğren
command-ttt-admin = Bu sunucuda XOX oyununu yönet
command-settings = Bu sunucunun ayarlarını gör ve değiştir
command-end = Bir oyuncunun oyununu iptal et
command-check = Botun bu kanaldaki izinlerini kontrol et
command-reset = Bu sunucunun kayıtlarını sil
option-opponent = Davet edeceğin kişi. Boş bırakırsan herkes kabul edebilir
option-player = Kimin oyunları. Kendi oyunların için boş bırak
option-whose-game = Oyunu iptal edilecek oyuncu
option-mark = İşaretin. Boş bırakırsan ilk başlayan X olur
option-first = İlk hamleyi kim yapsın
option-controls = Düğmelerle ya da sayı tepkileriyle oyna
option-layout = Karelerin numaraları: phone düzeninde 1 2 3, numpad düzeninde 7 8 9 üstte
option-variant = Hangi XOX türü
option-pace = Hamle süresi: live (canlı) birkaç dakika, slow (yavaş) bir gün
option-level = Bilgisayar ne kadar iyi oynasın
option-cell = Karenin numarası. Süper XOX oyununda önce tahta, sonra kare: örneğin 53
option-challenges = Başkaları seni davet edebilsin mi
option-listed = Adın sıralamalarda görünsün mü
option-reminders = Süren azalınca hatırlatma gelsin mi
option-sounds = Oyunların bir melodiyle bitsin mi
option-x = X için kullanılacak emoji
option-o = O için kullanılacak emoji

## The terminal

terminal-welcome = XOX oyununa hoş geldin! { $variant }: { $rules }
terminal-name = Oyuncu { $number }, adın ne?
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
terminal-unreadable = Bunu okuyamadım. Lütfen kısa bir yanıt yaz.
terminal-help-words = İpucu için "ipucu", hamleni geri almak için "geri" yaz.
terminal-turn = { $name } ({ $mark }), bir kare seç:
terminal-plays = { $name } şu kareye oynadı: { $cell }.
terminal-fading = ( ) içindeki işaret soluyor: o oyuncunun sonraki hamlesinde kaybolacak.
terminal-congratulations = Tebrikler { $name }, kazandın!
terminal-computer-wins = Bu kez bilgisayar kazandı. Bir dahaki sefere başarırsın!
terminal-draw = Berabere! Güzel oyundu.
terminal-thanks = Oynadığın için teşekkürler!
terminal-unrecorded = Bu kez skorlar kaydedilemiyor ama yine de oynayabilirsin ({ $reason }).
terminal-no-scores = Henüz oyun yok. İlk oyun için: tictactoe play
terminal-unknown-name = { $name } henüz hiç oynamadı. Oynayan herkesi görmek için: tictactoe scores
terminal-last-games = Son oyunlar:

words-yes = y yes yeah yep ok okay sure ready e evet tamam olur peki tabii hazır hazir hazırım hazirim
words-no = n no nope h hayır hayir yok olmaz
words-x = x iks çarpı çarpi carpi
words-o = o 0 daire yuvarlak
words-hint = hint ipucu ıpucu i̇pucu
words-undo = undo geri geri̇ gerial
