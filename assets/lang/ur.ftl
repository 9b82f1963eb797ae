# Urdu, model-translated from en.ftl. Corrections are welcome.
# The length limits are in en.ftl, and direction marks count towards them.
# Nothing here assumes a player's gender. Colour names do not inflect, so no postposition follows one.

## Commands, each between the marks LRI and PDI: without them its slash lands on the right.
## Their spaces are no-break spaces, since a command wrapped over two lines reads backwards.
## Fluent allows a message 100 placeables, and each of these counts as three.

-ludo-begin = {"\u2066"}`/ludo begin`{"\u2069"}
-ludo-board = {"\u2066"}`/ludo board`{"\u2069"}
-ludo-export = {"\u2066"}`/ludo export`{"\u2069"}
-ludo-forget = {"\u2066"}`/ludo forget`{"\u2069"}
-ludo-help = {"\u2066"}`/ludo help`{"\u2069"}
-ludo-hint = {"\u2066"}`/ludo hint`{"\u2069"}
-ludo-join = {"\u2066"}`/ludo join`{"\u2069"}
-ludo-language = {"\u2066"}`/ludo language`{"\u2069"}
-ludo-leaderboard = {"\u2066"}`/ludo leaderboard`{"\u2069"}
-ludo-leave = {"\u2066"}`/ludo leave`{"\u2069"}
-ludo-setup = {"\u2066"}`/ludo setup`{"\u2069"}
-ludo-league = {"\u2066"}`/ludo league`{"\u2069"}
-ludo-night = {"\u2066"}`/ludo night`{"\u2069"}
-ludo-remove = {"\u2066"}`/ludo remove`{"\u2069"}
-ludo-replay = {"\u2066"}`/ludo replay`{"\u2069"}
-ludo-review = {"\u2066"}`/ludo review`{"\u2069"}
-ludo-rules = {"\u2066"}`/ludo rules`{"\u2069"}
-ludo-settings = {"\u2066"}`/ludo settings`{"\u2069"}
-ludo-schedule = {"\u2066"}`/ludo schedule`{"\u2069"}
-ludo-start = {"\u2066"}`/ludo start`{"\u2069"}
-ludo-start-alone = {"\u2066"}`/ludo start computers:3`{"\u2069"}
-ludo-stats = {"\u2066"}`/ludo stats`{"\u2069"}
-ludo-stop = {"\u2066"}`/ludo stop`{"\u2069"}
-ludo-tournament = {"\u2066"}`/ludo tournament`{"\u2069"}
-move = {"\u2066"}`/move`{"\u2069"}
-roll = {"\u2066"}`/roll`{"\u2069"}
-verify = {"\u2066"}`ludo-bot verify`{"\u2069"}

## The language itself

language-name = اردو
language-direction = rtl
language-discord-locale = none
# The mark RLM keeps two Latin names from joining into one left-to-right run.
list-separator = {"،\u200F "}

## Common words

colour-red = لال
colour-green = ہرا
colour-yellow = پیلا
colour-blue = نیلا
colour-purple = جامنی
colour-orange = نارنجی
level-easy = آسان
level-normal = درمیانہ
level-hard = مشکل
computer-red = روبو
computer-green = چپ
computer-yellow = بولٹ
computer-blue = گزمو
computer-purple = پکسل
computer-orange = ٹربو
on = چالو
off = بند
seconds = { $count } سیکنڈ
minutes = { $count } منٹ
hours = { $count ->
    [one] 1 گھنٹہ
   *[other] { $count } گھنٹے
}
days = { $count } دن
sixes = { $sixes ->
    [one] 1 چھکا
   *[other] { $sixes } چھکے
} (توقع { $expected } کی تھی)
captures = گوٹیاں: { $made } ماریں، { $suffered } پٹوائیں

## The lobby

lobby-title = 🎲 لڈو · { $mode }
lobby-rematch = 🎲 ایک بازی اور · { $mode }
lobby-host = { $player } (میزبان)
lobby-awaited = { $player } (تیار نہیں)
lobby-invited = 📨 { $friend } کی جگہ رکھی ہے
lobby-waiting = 🙋 { $names } کو بھی کھیلنا ہے
lobby-long = ⏱️ چھ ہوں تو ~{ $minutes } منٹ۔ { $shorter } چنیں
lobby-fast-or-sprint = تیز یا دوڑ
lobby-not-pinged = پنگ نہیں کیا: حال میں بہت دعوتیں گئی ہیں۔
lobby-company = 👋 کھیلنے کو ساتھ مل گیا۔
lobby-how = لڈو نہیں آتی؟ { -ludo-help } لکھیں۔ میزبان دو منٹ کچھ نہ کرے تو کوئی بھی کھلاڑی شروع کر دے۔ یہ لابی بند ہوگی: { $deadline }
lobby-closed = یہ لابی بند ہو گئی ہے۔ نئی بازی کے لیے { -ludo-start } لکھیں۔
lobby-begun = 🎲 بازی شروع ہو گئی۔

## The board

board-begins = 🎲 بازی شروع: { $players }
board-moved = ⬇️ نیچے دیکھیں
board-votes = 🛑 { $voters } کا ووٹ: بازی روک دیں۔ «آپشنز» میں مزید ووٹ درکار: { $count }
board-finish-votes = 🏁 { $voters } کا ووٹ: ابھی ختم کریں۔ مزید ووٹ درکار: { $count }
board-away = 💤 { $players } غیر حاضر: کمپیوٹر کھیلے گا
board-left = 🚪 { $players } نے چھوڑ دی: کمپیوٹر کھیلے گا
board-asks = 🙋 { $name } کو جگہ چاہیے: { $seat }
board-plays-for = 🤝 { $owner } کی جگہ: { $player }
board-restored = بیک اپ سے بحال، اس لیے پاسے معلوم ہو سکتے ہیں: نہ ریٹنگ، نہ پوائنٹ، نہ خطاب۔
board-turns-left = ⏱️ { $count ->
    [1] آخری باری
   *[other] { $count } باریاں باقی
} · آگے: { $player }
board-turns-level = ⏱️ { $count ->
    [1] آخری باری
   *[other] { $count } باریاں باقی
} · سب برابر
prompt-roll = { $player }، **آپ کی باری**
prompt-roll-again = { $player }، **پھر پھینکیں**
prompt-roll-on = { $player }، **پھر پھینکیں** ({ $dice } باقی)
prompt-move = { $player }، **{ $die } کے لیے گوٹی چنیں**
prompt-spend = { $player }، **{ $dice } کے لیے گوٹیاں چنیں**
prompt-automatic = { $player } کی باری…
prompt-paused = ⏸️ **بازی رکی ہے۔** کوئی کھلاڑی «میں حاضر ہوں» دبائے، ورنہ ختم: { $deadline }
missing-attach = ⚠️ مجھے یہاں **Attach Files** کی اجازت نہیں، اس لیے بورڈ لفظوں میں ہے۔
missing-send = ⚠️ مجھے یہاں **View Channel** یا **Send Messages** کی اجازت نہیں، اس لیے باری کی یاد دہانی نہیں آئے گی۔
missing-send-in-threads = ⚠️ مجھے یہاں **Send Messages in Threads** کی اجازت نہیں، اس لیے باری کی یاد دہانی نہیں آئے گی۔

## What happened

news-captured = 💥 { $player } نے { $victim } کو مارا
news-placed = { $medal } { $player } کی گوٹیاں گھر پہنچیں!
news-home-absent = 💤 { $player } کی گوٹیاں گھر، مگر غیر حاضری سے جیت نہیں
news-missed = ⏰ { $player } کا وقت ختم ہو گیا
news-back = 👋 { $player } کی واپسی
news-left = 🚪 { $player } نے بازی چھوڑ دی
news-took-over = 🤝 { $player } نے جگہ سنبھال لی
news-removed = 🚪 نکال دیا گیا: { $player }
roll-played = { $player } کا { $die } آیا
roll-unused = { $player } کا { $die }: { $why }
roll-lost = { $player } کا { $die }: { $lost } کی چال نہیں
pass-needs-six = چھکا چاہیے
pass-needs-six-or-one = 6 یا 1 چاہیے
pass-blocked = راستے میں { $player } کا جوڑا ہے
pass-too-high = { $needs ->
    [1] صرف 1 چاہیے
   *[other] { $needs } یا اس سے کم چاہیے
}
pass-third-six = تیسرا چھکا، باری ختم
pass-all-lost = تین چھکے، سب ضائع
pass-home = پہلے ہی گھر میں ہے

## The end, and the dice

end-won = 🏆 { $player } نے بازی جیت لی!
end-team-won = 🏆 { $player } اور { $partner } نے بازی جیت لی!
end-stopped = بازی روک دی گئی
end-move = جیت کی چال: { $die } سے گوٹی { $piece } گھر پہنچی
end-turn-limit = باریاں پوری: جو سب سے آگے، اس کی جیت
end-by-vote = ووٹ سے ختم: { $voters }
end-by-moderator = ماڈریٹر { $name } نے ختم کی
end-by-judge = مقابلے کی انتظامیہ سے { $name } نے ختم کی
end-replaced = بازی رکی تھی، اور { $name } نے نئی کھول لی
end-abandoned = کوئی کھیلنے واپس نہیں آیا
end-too-long = بازی حد سے زیادہ لمبی ہو گئی
end-nobody-played = کسی نے آخر تک نہیں کھیلا
end-ranked-by-to-go = ترتیب بچے ہوئے قدموں سے ہے
end-walkover = واک اوور: کوئی مخالف آخر تک نہیں کھیلا۔
end-uncontested = پوائنٹ اور خطاب تبھی ملتے ہیں جب دو لوگ پانچ پانچ چالیں خود چنیں۔
end-to-go = { $count } قدم باقی
end-rating = ریٹنگ { $points } ({ $gain })
end-rivalry = ⚔️ اب تک: { $player } { $ahead } · { $rival } { $behind }
end-left = چھوڑ دی
end-took-over = بیچ میں شامل، بغیر ریٹنگ
end-removed = نکال دیا گیا
end-absent = غیر حاضر
end-never-came = آمد ہی نہیں ہوئی
dice-commitment = پاسے کی مہر { $commitment }
dice-seal = پاسے کی مہر { $commitment } · سالٹ { $salt }
dice-seed = سیڈ { $seed }
dice-title = 🎲 پاسے کی جانچ
dice-explanation = کھیل سے پہلے دکھائی گئی مہر صرف اسی خفیہ سیڈ سے بنتی ہے۔ سیڈ اور سالٹ سے ہر پاسہ طے تھا، اس لیے کوئی پاسہ چپکے سے نہیں بدل سکتا تھا۔
dice-how-to-check = ہر پاسہ جانچنا ہو تو { -ludo-export } سے ریکارڈ لیں اور اس پر { -verify } چلائیں۔

## Alt text, and the board in words

alt-to-roll = لڈو کا بورڈ۔ اب { $colour } پاسہ پھینکے گا۔
alt-to-roll-on = لڈو کا بورڈ۔ { $colour } پھر پھینکے گا، اور { $dice } چلنا باقی ہے۔
alt-to-move = لڈو کا بورڈ۔ اب { $colour } { $die } چلے گا۔
alt-over = بازی ختم ہونے پر لڈو کا بورڈ۔
alt-chart = پوری بازی میں ہر کھلاڑی کی جیت کے اندازاً امکان کا چارٹ۔
alt-highlights = بازی میں پٹنے والی گوٹیوں، اہم موڑوں اور اختتام کی اینیمیشن۔
alt-replay = پوری بازی کی اینیمیشن۔
alt-podium = فاتحین کا چبوترہ: { $places }
where-colour = { $colour }: { $pieces }۔
where-colour-locked = { $colour } (گلی پر تالا): { $pieces }۔
where-base = { $piece } بند
where-ring = { $piece } خانہ { $square } پر ({ $left } باقی)
where-column = { $piece } گلی میں ({ $left } باقی)
where-home = { $piece } گھر میں

## Buttons

button-roll = 🎲 پھینکیں
button-rolled = 🎲 { $die } آیا ہے
button-rolling = 🎲 باری جاری…
button-auto-roll = آٹو پاسہ: { $state }
button-theme = تھیم: { $theme }
button-hint = 💡 مشورہ
button-finish = 🏁 ابھی ختم کریں
button-dice = پاسہ جانچیں
button-back = میں حاضر ہوں
button-admit = { $name } کو بٹھائیں
button-seat = 🙋 جگہ مانگیں
button-rematch = ایک بازی اور
button-review = جائزہ
button-highlights = جھلکیاں
button-ready = تیار
button-start = شروع · تقریباً { $minutes } منٹ
button-fast = ⚡ تیز بازی · تقریباً { $minutes } منٹ
button-sprint = 🏁 دوڑ · تقریباً { $minutes } منٹ
button-ask-for-room = 🙋 میں بھی
button-make-room = جگہ بنائیں: 6 کھلاڑی
button-seats = { $count } جگہیں کر دیں
button-options = آپشنز
button-swap-partners = ساتھی بدلیں
button-leave = چھوڑیں
button-leave-game = بازی چھوڑیں
button-stop-game = بازی روکیں
button-add-computer = کمپیوٹر بٹھائیں
button-add-level = کمپیوٹر بٹھائیں ({ $level })
button-remove-computer = کمپیوٹر ہٹائیں
button-hints = مشورے: { $state }
button-hints-allowed = مشورے: اجازت ہے
button-hints-forbidden = مشورے: اجازت نہیں
button-thread = تھریڈ میں کھیلیں
button-replace = اسے ختم کر کے میری بازی کھولیں
button-forget = میرا ڈیٹا مٹا دیں
button-league-remove = ہٹا دیں
button-new-season = نیا سیزن شروع کریں
button-play = ▶️ کھیلیں
button-friends = 👥 دوست
button-solo = 🤖 اکیلے
button-notify = 🔔 مجھے بلائیں
button-mute = 🔕 بلاوے بند
button-sit = 🪑 بیٹھ جائیں
button-play-again = ▶️ پھر کھیلیں
button-enter = شامل ہوں
button-draw = قرعہ
button-partner = 🤝 ساتھی
button-pair-with = { $player } کے ساتھ جوڑی
button-any-partner = کوئی بھی ساتھی چلے گا
button-withdraw = دستبردار ہوں
button-manage = انتظام
button-my-place = میری پوزیشن
button-end-night = نائٹ ختم کریں
button-cancel = سب کے لیے منسوخ کریں
button-skip-week = ایک ہفتہ چھوڑیں
button-unskip = نہ چھوڑیں
button-ping-again = پھر پنگ کریں
button-no-ping = پنگ نہیں
button-no-role = چیمپئن کا رول نہیں
button-keep-schedule = رہنے دیں
button-end-schedule = شیڈول ختم کریں
button-done = ہو گیا
button-contests-everybody = نائٹ اور ٹورنامنٹ: سب کے لیے
button-contests-moderators = نائٹ اور ٹورنامنٹ: صرف ماڈریٹر
label-capture = { $player } کو ماریں
label-enter = کھولیں
label-home = گھر
label-column = گھر کی گلی
label-star = ستارے پر
label-block = جوڑا بنائیں
label-escape = بچائیں
label-danger = خطرے میں جائے گی
label-to-go = پھر گھر { $count } قدم دور
label-from-home = گھر سے { $count } قدم
label-pair = جوڑا { $pieces }
menu-moves = مزید چالیں
# The closing RLM keeps the name right to left in a link, which is laid out left to right.
thread-name = لڈو { $number } · { $host }{"\u200F"}
thread-plain-name = لڈو کی میز
thread-opened = 🎲 { $host } نے { $thread } کھولا · خالی جگہیں: { $count }
thread-rematch = 🎲 { $host } نے { $thread } میں ایک بازی اور رکھی · خالی جگہیں: { $count }
thread-begun = 🎲 { $thread } میں بازی شروع ہو چکی
thread-closed = 🎲 { $thread } کی لابی بند ہو گئی

## Rules

menu-mode = کھیل کا انداز چنیں
menu-rules = اپنے اصول ملائیں
menu-language = زبان چنیں
menu-turn = باری کا وقت چنیں
turn-length = باری کا وقت: { $length }
mode-classic = کلاسک
mode-modern = موبائل والی لڈو
mode-quick = جھٹ پٹ
mode-master = ماسٹر
mode-sprint = دوڑ
mode-desi = دیسی
mode-custom = اپنے اصول
seats-4 = 4: چوکور بورڈ
seats-6 = 6: چھ بازوؤں والا بورڈ
theme-classic = کلاسک
theme-night = رات
theme-wood = لکڑی
theme-contrast = نمایاں رنگ
mode-length = تقریباً { $minutes } منٹ۔ { $meaning }
mode-classic-means = جوڑا راستہ روکتا ہے، کوئی خانہ محفوظ نہیں
mode-modern-means = محفوظ ستارے اور اضافی باریاں
mode-quick-means = دو گوٹیاں گھر، اور جیت
mode-master-means = پہلے مار، پھر گھر
mode-sprint-means = ہر ایک کی 30 باریاں، جو آگے اس کی جیت
mode-desi-means = پہلے چھکے، پھر چال؛ جوڑا ساتھ چلے؛ مار کر گھر
house-safe-squares = محفوظ ستارے
house-safe-squares-means = آٹھ خانوں پر ستارہ ہے۔ وہاں نہ گوٹی پٹتی ہے، نہ راستہ رکتا ہے۔
house-blocks = جوڑے کی روک نہیں
house-blocks-means = جوڑا راستہ نہیں روکتا، اور اس پر گوٹی آئے تو دونوں پٹ جاتی ہیں۔
house-capture-bonus = مارنے پر باری
house-capture-bonus-means = گوٹی مارنے پر ایک باری اور ملتی ہے۔
house-home-bonus = گھر پہنچنے پر باری
house-home-bonus-means = گوٹی گھر پہنچانے پر ایک باری اور ملتی ہے۔
house-enter-on-one = 1 پر بھی کھلے
house-enter-on-one-means = گوٹی 1 آنے پر بھی کھل جاتی ہے۔
house-three-tries = تین موقعے
house-three-tries-means = کوئی گوٹی راستے میں نہ ہو تو کھولنے کے تین موقعے ملتے ہیں۔
house-capture-to-enter = پہلے مار، پھر گھر
house-capture-to-enter-means = گوٹی مارنے تک گھر کی گلی پر تالا رہتا ہے اور پھر چکر لگانا پڑتا ہے۔
house-teams = ٹیمیں
house-teams-means = لال اور پیلا بمقابلہ ہرا اور نیلا۔ جس ٹیم کی آٹھوں گوٹیاں گھر پہنچیں، وہ جیتی۔
house-first-home-ends = پہلی جیت پر ختم
house-first-home-ends-means = پہلی جیت پر بازی ختم۔ باقی پوزیشنیں بچے ہوئے قدموں سے طے ہوتی ہیں۔
house-roll-first = پہلے پاسے، پھر چال
house-roll-first-means = چھکے کے بعد فوراً دوبارہ پھینکیں، پھر کسی بھی ترتیب سے چلیں۔ تین چھکوں پر سب ضائع۔
house-roll-first-example = مثلاً 6، 6، 3 آئے: دو گوٹیاں کھول کر ایک کو 3 چلیں، یا ایک ہی گوٹی پورے 15۔
house-pairs = چلتا جوڑا
house-pairs-means = 2، 4 یا 6 پر ایک خانے کی دو گوٹیاں جوڑا بن کر آدھا چل سکتی ہیں۔ اسے تین گوٹیاں ہی روکتی ہیں۔
house-pairs-example = مثلاً 4 پر جوڑا 2 خانے چلتا ہے، اور وہاں مخالف جوڑا ہو تو اسے بھی مار دیتا ہے۔
house-turn-limit = ہر ایک کی { $count } باریاں
house-turn-limit-means = سب کی { $count } باریوں کے بعد جس کے سب سے کم قدم باقی ہوں، جیت اسی کی۔
house-start-out = { $count ->
    [one] شروع سے 1 گوٹی کھلی
   *[other] شروع سے { $count } گوٹیاں کھلی
}
house-start-out-means = { $count ->
    [one] ایک گوٹی شروع ہی سے پہلے خانے پر ہوتی ہے۔
   *[other] { $count } گوٹیاں شروع ہی سے پہلے خانے پر ہوتی ہیں۔
}
house-pieces-to-win = { $count ->
    [one] 1 گوٹی پر جیت
   *[other] { $count } گوٹیوں پر جیت
}
house-pieces-to-win-means = { $count ->
    [one] ایک گوٹی گھر پہنچانا کافی ہے۔
   *[other] { $count } گوٹیاں گھر پہنچانا کافی ہے۔
}
rules-title = اصول: { $mode }
rules-summary = **اصول: { $mode }**
rules-classic = جوڑا راستہ روکتا ہے، کوئی خانہ محفوظ نہیں، تین چھکوں پر باری ختم، اور گھر کے لیے پورا نمبر چاہیے۔
rules-seats = { $count } جگہیں
rules-pace = ہر پاسے یا چال کا وقت: { $length }۔ آٹو پاسہ: { $auto_roll }۔
rules-dropped = ⚠️ نئے انتخاب کی وجہ سے بند ہوا: { $rules }
rule-enter = گوٹی چھکے پر کھلتی ہے۔ کھلی گوٹی ہر نمبر پر چلتی ہے، اور چال بنتی ہو تو چلنی پڑتی ہے۔
rule-six = چھکے پر ایک باری اور ملتی ہے، مگر لگاتار تیسرا چھکا نہیں چلتا اور باری ختم ہو جاتی ہے۔
rule-capture = آپ کی گوٹی مخالف کی گوٹی پر آئے تو وہ پٹ کر پھر بند ہو جاتی ہے۔
rule-no-stars = کوئی خانہ محفوظ نہیں، پہلا خانہ بھی نہیں۔
rule-no-bonus = گوٹی مارنے یا گھر پہنچانے پر اور باری نہیں ملتی۔
rule-block = ایک خانے پر آپ کی دو گوٹیاں جوڑا ہیں: مخالف گوٹی نہ اس پر آ سکتی ہے، نہ آگے نکل سکتی ہے۔
rule-exact = گھر پہنچنے کے لیے پورا نمبر چاہیے۔
rule-win = جس کی چاروں گوٹیاں پہلے گھر پہنچیں، جیت اسی کی۔
rule-six-arms = چھ تک کھلاڑی کھیل سکتے ہیں۔ بازو چھوٹے ہیں، اس لیے گھر کا راستہ اتنا ہی لمبا ہے۔
rule-places = باقی کھلاڑی اگلی پوزیشنوں کے لیے کھیلتے رہتے ہیں۔

## Help

help =
    ### لڈو کیسے کھیلیں
    اپنی چاروں گوٹیوں کو گھڑی کے رخ پر بورڈ کا ایک چکر لگوائیں، پھر اپنی گلی سے بیچ والے گھر تک پہنچائیں۔ گوٹی چھکے پر کھلتی ہے۔ مخالف کی گوٹی پر آئیں اور اسے واپس بھیج دیں!
    - { -ludo-start } سے بازی کھلتی ہے۔ دوست اپنا رنگ دبائیں اور میزبان **شروع** دبائے، یا **تیز بازی**، جو تقریباً ایک تہائی وقت لیتی ہے۔ اکیلے کھیلنا ہو تو { -ludo-start-alone } لکھیں۔
    - اپنی باری پر **پھینکیں** دبائیں، پھر جو گوٹی چلنی ہو اس کے نمبر کا بٹن۔ { -roll } اور { -move } سے بھی یہی ہوتا ہے۔
    - ایک ہی چال ہو، یا کوئی نہ ہو، تو باری خود چل جاتی ہے۔ **آٹو پاسہ** آپ کا پاسہ بھی پھینک دیتا ہے، اور آپ سے تبھی پوچھا جاتا ہے جب گوٹی چننی ہو۔
    - وقت ختم ہو جائے تو وہ باری کمپیوٹر چلتا ہے۔ لگاتار دو باریاں چھوٹ جائیں تو **میں حاضر ہوں** دبانے تک وہی کھیلتا ہے۔
    - بازی چھوڑنی ہو، یا روکنے کا ووٹ دینا ہو، تو بورڈ کے نیچے **آپشنز** دبائیں۔
    ### مزید کمانڈز
    - { -ludo-setup } ساتھی ڈھونڈنے والا پینل لگاتا ہے
    - { -ludo-night } اور { -ludo-tournament } پورے سرور کو تھریڈز میں میزوں پر بٹھاتے ہیں، اور { -ludo-schedule } ہر ہفتے
    - { -ludo-rules } اس بازی کے اصول · { -ludo-hint } بہترین چال
    - { -ludo-board } بورڈ نیچے لائیں · { -ludo-leave } · { -ludo-stop } · { -ludo-remove }
    - { -ludo-review } قسمت اور مہارت · { -ludo-replay } اینیمیشن · { -ludo-export } پاسہ جانچنے کے لیے ریکارڈ
    - { -ludo-stats } · { -ludo-leaderboard } · { -ludo-league } · { -ludo-settings } · { -ludo-language } · { -ludo-forget }

## Refusals

refuse-no-game = یہاں کوئی بازی نہیں چل رہی۔ کھولنے کے لیے { -ludo-start } لکھیں۔
refuse-old-button = یہ بٹن پچھلی بازی کا ہے۔ تازہ بورڈ پر کھیلیں، یا { -ludo-board } لکھیں۔
refuse-over = وہ بازی ختم ہو چکی۔ نئی کے لیے { -ludo-start } لکھیں۔
refuse-stale = یہ چال ہو چکی ہے۔ تازہ بورڈ پر کھیلیں، یا { -ludo-board } لکھیں۔
refuse-spectator = آپ اس بازی میں نہیں ہیں۔
refuse-not-seated = آپ نے ابھی جگہ نہیں لی۔ کوئی رنگ دبائیں، یا { -ludo-join } لکھیں۔
refuse-not-host = یہ صرف میزبان کے اختیار میں ہے۔ { $host } سے کہیں۔ جواب نہ ملے تو ہر بیٹھے کھلاڑی کو یہ اختیار ملے گا: { $when }
refuse-full = سب جگہیں بھر چکی ہیں۔
refuse-full-for-four = چاروں جگہیں بھر چکی ہیں۔ میزبان سے چھ والی میز مانگنے کے لیے `/ludo join` لکھیں۔
refuse-waiting = آپ پوچھ چکے ہیں۔ میزبان کے جگہ بناتے ہی، یا کسی کے جاتے ہی، آپ کو جگہ مل جائے گی۔
refuse-not-on-board = { $colour } رنگ صرف 6 جگہوں والے بورڈ پر ہے۔ کوئی اور رنگ چنیں، یا میزبان سے کہیں کہ **آپشنز** میں جگہیں بڑھا دیں۔
refuse-too-many-seated = چار سے زیادہ جگہیں بھری یا رکھی ہوئی ہیں۔ پہلے کوئی اٹھے، یا ایک کمپیوٹر ہٹائیں۔
advice-thread = تھریڈ میں کھیلنے کے لیے { -ludo-start } لکھیں۔
advice-elsewhere = اگلی بازی کا انتظار کریں، یا کسی اور چینل میں { -ludo-start } لکھیں۔
refuse-held = جگہیں پچھلی بازی کے کھلاڑیوں کے لیے رکھی ہیں۔ جو تیار نہ ہوں ان کی جگہ کھلے گی: { $when }
refuse-kept = آخری جگہ بلائے گئے دوست کے لیے رکھی ہے۔ وہ نہ آئیں تو کھلے گی: { $when }
refuse-removed-from-table = آپ کو اس میز سے نکالا گیا تھا، اس لیے یہاں دوبارہ بیٹھنا ممکن نہیں۔
refuse-friend-removed = انہیں اس میز سے نکالا گیا تھا، اس لیے یہاں بلانا ممکن نہیں۔
refuse-friend-seated = اپنے سوا کسی ایسے کو بلائیں جس کی یہاں نہ جگہ ہو، نہ رکھی گئی ہو۔
refuse-no-seat-for-friend = آپ کے دوست کے لیے جگہ نہیں بچی۔ کمپیوٹر کم رکھیں، یا پہلے کوئی جگہ خالی کرائیں۔
refuse-taken = { $colour } رنگ کسی نے لے لیا ہے۔ کوئی خالی رنگ چنیں۔
refuse-seated = آپ کی جگہ پہلے سے ہے۔ بدلنے کے لیے کوئی خالی رنگ چنیں، یا میزبان کے شروع کرنے کا انتظار کریں۔
refuse-no-computer = ہٹانے کو کوئی کمپیوٹر ہے ہی نہیں۔
refuse-nobody-to-remove = اس میز پر ان کی کوئی جگہ نہیں۔ کمپیوٹر لابی میں **آپشنز** سے ہٹتا ہے۔
refuse-remove-in-play = بازی کے دوران صرف وہ ماڈریٹر (Manage Messages) کسی کو نکال سکتا ہے جس کی اس بازی میں جگہ نہ ہو۔
refuse-no-latecomers = یہ میز کسی نائٹ یا ٹورنامنٹ کی ہے، اس لیے اس کی بازی میں بیچ سے شامل ہونا ممکن نہیں۔
refuse-sat-here = اس بازی میں آپ کی جگہ رہ چکی ہے، اس لیے دوسری نہیں مل سکتی۔
refuse-no-open-seat = بازی شروع ہو چکی ہے اور کوئی جگہ خالی نہیں: صرف کمپیوٹر کی جگہ مل سکتی ہے، یا اس کی جو پانچ باریوں سے غیر حاضر ہو۔
refuse-seat-not-open = یہ جگہ نہیں مل سکتی: { $colour }۔ رنگ چنے بغیر مانگیں تو کوئی خالی جگہ ملے گی۔
refuse-too-many-asking = تین لوگ پہلے سے جگہ مانگ رہے ہیں۔
refuse-only-players-admit = نئے کھلاڑی کو بٹھانا صرف یہاں کھیلنے والوں کے اختیار میں ہے۔
refuse-nobody-to-admit = وہ اب جگہ نہیں مانگ رہے۔
refuse-no-vote = آپ نے بیچ میں جگہ لی ہے، اس لیے بازی ختم کرنے پر آپ کا ووٹ نہیں۔ چھوڑنا ہو تو **آپشنز** دبائیں۔
refuse-game-changed = اگلی بازی بدل دی گئی ہے۔ لابی دیکھیں، اور راضی ہوں تو وہاں **تیار** دبائیں۔
refuse-too-few-ready = تیار کھلاڑی کم ہیں۔ انتظار کریں، یا { -ludo-remove } سے جگہ خالی کر کے **کمپیوٹر بٹھائیں** دبائیں۔
refuse-alone = کم از کم دو کھلاڑی چاہئیں۔ کسی دوست کا انتظار کریں، یا **کمپیوٹر بٹھائیں** دبائیں۔
refuse-teams-need-four = ٹیموں کے لیے چاروں کھلاڑی چاہئیں۔ دوستوں کا انتظار کریں، یا **کمپیوٹر بٹھائیں** دبائیں۔
refuse-teams-need-four-arms = ٹیمیں صرف 4 جگہوں والے بورڈ پر کھیلتی ہیں۔ ٹیمیں چنیں یا 6 جگہیں۔
refuse-teams-need-all-pieces = ٹیموں میں جیت کے لیے چاروں گوٹیاں گھر پہنچانی ہوتی ہیں، اس لیے ان کے ساتھ «جھٹ پٹ» یا کم گوٹیوں پر جیت نہیں چلتی۔ دونوں میں سے ایک ہٹا دیں۔
refuse-rule-twice = ہر قسم میں سے ایک ہی چنیں: شروع سے کھلی گوٹیاں، جیت کی گوٹیاں، اور باریوں کی حد۔ دوسرے کا نشان ہٹا دیں۔
refuse-not-begun = بازی ابھی شروع نہیں ہوئی۔ میزبان **شروع** دبائے، یا { -ludo-begin } لکھے۔
refuse-begun = بازی شروع ہو چکی ہے۔ دیکھنے کے لیے { -ludo-board } لکھیں۔
refuse-out-of-turn = ابھی آپ کی باری نہیں۔ { $player } کو چلنے دیں۔
refuse-must-move = آپ کا { $die } آ چکا ہے، اب یہی چلنا ہوگا۔ بٹنوں سے یا { -move } سے گوٹی چنیں۔
refuse-must-roll = پہلے پاسہ: **پھینکیں** دبائیں، یا { -roll } لکھیں۔
refuse-cannot-move = { $die } آنے پر گوٹی { $piece } نہیں چل سکتی: { $why }۔ اس کے بجائے یہ چلیں: { $others }۔
advice-pair = جوڑا چلنے کے لیے ساتھ { $option } لکھیں۔
refuse-no-place-won = بازی تبھی جلدی ختم ہو سکتی ہے جب کسی نے پوزیشن جیت لی ہو۔
refuse-no-pairs = اس کھیل میں گوٹیاں ایک ایک کر کے چلتی ہیں۔
refuse-not-a-pair = یہ گوٹی جوڑے میں نہیں۔ جوڑا تب بنتا ہے جب آپ کی دو گوٹیاں راستے کے ایک ہی خانے پر ہوں۔
refuse-odd-roll = جوڑا صرف 2، 4 یا 6 پر چلتا ہے۔
refuse-not-rolled = آپ کے پاس چلنے کو { $die } نہیں، { $dice } ہے۔
refuse-which-die = گوٹی { $piece } ان میں سے کسی سے بھی چل سکتی ہے: { $dice }۔ بتائیں کس سے، جیسے { $command }
refuse-placed = آپ کا کھیل پورا ہوا اور پوزیشن پکی ہے۔ اب چاہیں تو جائیں، چاہیں تو دیکھیں۔
refuse-voted = آپ کا ووٹ گنا جا چکا ہے۔ کافی کھلاڑی راضی ہوں تو بازی ختم ہو جائے گی۔
refuse-hints-off = اس بازی میں مشورے بند ہیں۔ اگلی کے لیے میزبان انہیں **آپشنز** میں چالو کر دے۔
refuse-hints-forbidden = اس سرور میں مشوروں کی اجازت نہیں۔ جس کے پاس Manage Server ہو، وہ اسے { -ludo-settings } میں بدل دے۔
refuse-not-in-that-game = «ایک بازی اور» صرف اسی بازی کے کھلاڑیوں کے لیے ہے۔ نئی بازی کے لیے { -ludo-start } لکھیں۔
refuse-contest-table = یہ ٹورنامنٹ کی میز ہے، اس کی جگہیں اور اصول طے ہیں۔ اس کے کھلاڑی **تیار** دبائیں، یا { -ludo-leave } سے دستبردار ہوں۔
refuse-not-organiser = یہ صرف منتظم یا ماڈریٹر کے اختیار میں ہے۔
refuse-removed = آپ کو اس مقابلے سے نکالا گیا تھا، اس لیے دوبارہ شامل ہونا ممکن نہیں۔
refuse-has-stake = آپ خود مقابلے میں ہیں، اس لیے کسی حریف کو نکالنا یا میز ختم کرنا آپ کے اختیار میں نہیں۔ ایسے ماڈریٹر سے کہیں جو مقابلے میں نہ ہو۔
refuse-has-judged = آپ نے اس میں کسی کو نکالا یا کوئی میز روکی ہے، اس لیے اب خود اس میں کھیلنا ممکن نہیں۔
refuse-sitting-out = آپ کی پچھلی بازی ادھوری رہی، اس لیے پانچ منٹ رکنا ہوگا۔ **کھیلیں** پھر دبائیں: { $when }
refuse-contest-full = جگہ بھر چکی ہے: حد { $most } لوگ ہے۔ کسی اور چینل میں دوسرا مقابلہ کھل سکتا ہے۔
refuse-at-a-table = بازی ختم ہونے تک آپ کی میز { $thread } میں ہے۔
refuse-table-to-come = آپ کی میز طے ہے۔ اس کا تھریڈ کھلتے ہی آپ کو بلایا جائے گا۔
refuse-not-entered = آپ یہاں کھیلنے کے انتظار میں نہیں ہیں، اس لیے چھوڑنے کو کچھ نہیں۔
refuse-night-closed = اب نئی میزیں نہیں کھلیں گی۔ آخری بازیوں کے بعد چیمپئن کا اعلان ہوگا۔
refuse-drawn = قرعہ نکل چکا ہے اور اندراج بند ہے۔
refuse-too-few-entrants = قرعے کے لیے کم از کم دو لوگ چاہئیں۔ ان کے **شامل ہوں** دبانے کا انتظار کریں۔
refuse-no-such-entrant = اس چینل میں نہ ان کی کوئی جگہ ہے، نہ وہ مقابلے میں شامل ہیں۔
busy-lobby = یہاں پہلے ہی لابی کھلی ہے۔ { -ludo-join } سے جگہ لے لیں۔
busy-seated = اس چینل کی بازی میں آپ کی جگہ پہلے ہی ہے۔ دیکھنے کے لیے { -ludo-board } لکھیں۔
busy-idle-lobby = یہاں لابی کھلی ہے، مگر میزبان خاموش ہے۔ چاہیں تو اسے بند کر کے اپنی کھول لیں۔
busy-playing = یہاں پہلے ہی بازی چل رہی ہے۔
busy-paused = اس چینل میں ایک بازی رکی پڑی ہے۔ چاہیں تو اسے ہمیشہ کے لیے ختم کر کے اپنی کھول لیں۔

## Other private notes

note-flood = ایک ساتھ بہت سے بٹن دب گئے، اس لیے یہ والا رہ گیا۔ ذرا رک کر پھر کوشش کریں۔
note-overloaded = ابھی بہت رش ہے، اس لیے کچھ نہیں بدلا۔ ذرا دیر میں پھر کوشش کریں۔
note-restarting = بوٹ ری اسٹارٹ ہو رہا ہے، اس لیے کچھ نہیں بدلا۔ آپ کی بازی محفوظ ہے: ذرا دیر میں پھر کوشش کریں۔
note-nothing-changed = یہ محفوظ نہیں ہو سکا، اس لیے کچھ نہیں بدلا۔ ذرا دیر میں پھر کوشش کریں۔
note-unavailable = یہ ابھی نہیں مل پا رہا۔ ذرا دیر میں پھر کوشش کریں۔
note-done = ہو گیا۔ ابھی بورڈ پر نظر آ جائے گا۔
note-delayed = اس میں بہت دیر لگ رہی ہے۔ اگر یہ ہو گیا ہے تو بورڈ پر جلد نظر آ جائے گا۔
note-board-is-here = بورڈ ابھی ابھی نیچے لایا گیا تھا۔ وہ یہاں ہے:
note-left-lobby = اب اس لابی میں آپ کی جگہ نہیں۔
note-left-game = آپ نے بازی چھوڑ دی۔
note-seat-asked = آپ نے جگہ مانگ لی ہے۔ کوئی کھلاڑی بورڈ کے نیچے **بٹھائیں** دبائے تو جگہ آپ کی۔
note-voted = آپ کا ووٹ گن لیا گیا۔ بورڈ پر دیکھیں کہ اور کتنے درکار ہیں۔
note-table-gone = وہ لابی یا بازی ختم ہو چکی۔ چینل کی تازہ بازی دیکھنے کے لیے { -ludo-board } لکھیں۔
note-unknown = یہ بٹن یا کمانڈ میری سمجھ میں نہیں آئی؛ شاید کسی اور ورژن کی ہے۔ چلتی بازی کے لیے { -ludo-board } لکھیں، یا { -ludo-help }۔
note-bad-option = آپشن `{ $option }` یا تو خالی ہے یا اس میں لکھی چیز نہیں چل سکتی۔ ڈسکورڈ کی دی ہوئی فہرست میں سے چنیں۔
note-bot-invited = بوٹ جگہ نہیں لے سکتا۔ کسی انسان کو بلائیں، یا مجھ سے کھیلنے کے لیے آپشن `computers` چنیں۔
note-no-finished-game = یہاں ابھی کوئی بازی پوری نہیں ہوئی۔ کھیلنے کے لیے { -ludo-start } لکھیں۔
note-games-in-threads = اس نائٹ یا ٹورنامنٹ کی بازیاں اس کے تھریڈز میں ہیں۔ یہ اسی تھریڈ میں لکھیں جہاں آپ کی بازی ہوئی۔
note-servers-only = یہ صرف سرور میں چلتا ہے۔
note-bot-not-in-server = اس کے لیے مجھے سرور میں شامل کرنا ہوگا۔ جس کے پاس Manage Server ہو، وہ میری پروفائل پر **Add App** دبائے۔
note-forced-private = یہاں میرے جواب صرف آپ کو دکھتے ہیں، اس لیے بازی کسی اور کو نہیں دکھے گی۔ کسی ماڈریٹر سے **Use External Apps** کی اجازت لیں یا مجھے سرور میں شامل کروائیں، یا گروپ چیٹ میں کھیلیں۔
note-language-chosen = اب ہر جگہ آپ کو میرے نجی جواب اردو میں ملیں گے۔ ہر بازی کی اپنی زبان وہی رہے گی۔
note-language-auto = اب میرے نجی جواب پھر سے ڈسکورڈ یا بازی کی زبان میں ہوں گے۔
note-managers-only = اس کے لیے Manage Server کی اجازت چاہیے۔
note-moderators-only = اس سرور میں نائٹ اور ٹورنامنٹ صرف ماڈریٹر (Manage Messages) کھول سکتے ہیں۔ ایک میز کے لیے { -ludo-start } لکھیں۔
note-contest-over = وہ مقابلہ ختم ہو چکا۔ نئے کے لیے کسی چینل میں { -ludo-night } یا { -ludo-tournament } لکھیں۔
note-cannot-attach = مجھے یہاں **Attach Files** کی اجازت نہیں۔ کسی ماڈریٹر سے دلوا دیں۔
note-cannot-open-thread = تھریڈ نہیں کھل سکا؛ مجھے **Create Public Threads** کی اجازت چاہیے۔ آپ خود تھریڈ کھول کر وہاں { -ludo-start } لکھیں۔
thread-may-not-post = تھریڈ نہیں کھولا، کیونکہ مجھے **Send Messages in Threads** کی اجازت نہیں اور وہاں بازی دکھائی نہیں جا سکتی۔
thread-too-many = تھریڈ نہیں کھل سکا: اس سرور میں فعال تھریڈ ڈسکورڈ کی حد تک پہنچ گئے ہیں۔ کوئی ایک بند کریں، یا کسی اور چینل میں کھیلیں۔
thread-censored = تھریڈ نہیں کھل سکا: AutoMod نے اس کا نام روک دیا۔ آپ خود تھریڈ کھول کر وہاں { -ludo-start } لکھیں۔
thread-limited = ڈسکورڈ ابھی ایک اور تھریڈ نہیں کھولنے دے رہا۔ { $seconds } سیکنڈ بعد دوبارہ کوشش کریں، یا خود تھریڈ کھول کر وہاں { -ludo-start } لکھیں۔
thread-no-answer = تھریڈ کھولتے وقت ڈسکورڈ نے جواب نہیں دیا۔ دوبارہ کوشش کریں۔
thread-refused = ڈسکورڈ نے یہاں تھریڈ نہیں کھولنے دیا۔ کسی اور چینل میں کھیلیں، یا خود تھریڈ کھول کر وہاں { -ludo-start } لکھیں۔
note-opened-in-thread = آپ کی بازی { $thread } میں ہے۔
note-forgotten = ہو گیا۔ آپ کے اعداد و شمار مٹ گئے، اور ہر ختم ہوئی بازی سے آپ کا نام اور آئی ڈی نکل گئی۔
note-league-changed = ہو گیا۔ تازہ لیگ { -ludo-leaderboard } میں دیکھیں۔
note-league-usage = ایک آپشن چنیں: `remove` کسی کو لیڈر بورڈ سے ہٹاتا ہے، اور `new_season` نیا سیزن شروع کرتا ہے۔
note-not-ranked = ان کا نام اس سرور کے لیڈر بورڈ پر نہیں۔
forget-question = اس سے ہر سرور میں آپ کے لڈو کے اعداد و شمار، ریٹنگ، بلاوے اور چنی ہوئی زبان مٹ جائے گی، اور ختم ہوئی بازیوں سے آپ کا نام اور آئی ڈی نکل جائے گی۔ یہ واپس نہیں ہو سکتا۔ آپ کی جو بازی ابھی چل رہی ہے وہ جاری رہے گی، اور ختم ہونے پر آپ کے نام کے بغیر محفوظ ہوگی۔
leave-question = یہ بازی چھوڑ دیں؟ واپسی نہیں ہو سکے گی، اور آپ کی پوزیشن کھیلتے رہنے والوں کے بعد ہوگی۔
stop-question = یہ بازی کسی کی جیت کے بغیر روک دیں؟ اور لوگ بھی کھیل رہے ہوں تو یہ آپ کا ووٹ گنا جائے گا۔
finish-question = بازی روک کر باقی پوزیشنیں بچے ہوئے قدموں سے طے کریں؟ اور لوگ بھی کھیل رہے ہوں تو یہ آپ کا ووٹ گنا جائے گا۔

## Hints

hint = 💡 بہترین چال: **{ $label }**۔ { $reason }
hint-captures = اس سے مخالف کی گوٹی پٹ جائے گی۔
hint-escapes = اس سے خطرے میں پڑی گوٹی بچ نکلے گی۔
hint-comes-home = اس سے گوٹی گھر پہنچ جائے گی۔
hint-reaches-column = گوٹی اپنی گلی میں پہنچ جائے گی، جہاں وہ پٹ نہیں سکتی۔
hint-reaches-star = گوٹی ستارے پر پہنچ جائے گی، جہاں وہ پٹ نہیں سکتی۔
hint-makes-block = اس سے جوڑا بنے گا اور مخالفوں کا راستہ رک جائے گا۔
hint-enters = اس سے ایک اور گوٹی کھل جائے گی۔
hint-keeps-block = اس سے آپ کا جوڑا بنا رہے گا۔
hint-chases = اس سے مخالف کی گوٹی نشانے پر آ جائے گی۔
hint-avoids-risk = اس میں باقی چالوں سے کم خطرہ ہے۔
hint-advances = آگے بڑھنے کے لیے یہی سب سے کام کی چال ہے۔

## Review, replay and record

review-luckiest = 🎲 سب سے خوش قسمت: { $player }
review-even-luck = 🎲 پاسے نے کسی کا ساتھ نہیں دیا
review-best = 🧠 بہترین کھیل: { $player }
review-best-with-hints = 🧠 مشوروں سے بہترین: { $player }
review-score = 🧠 { $player }: { $all } میں { $best } بہترین
review-few-choices = 🧠 پرکھنے کے لیے چالیں کم تھیں
review-captured = گوٹی پٹی
review-home = گوٹی گھر
review-rolled = { $die } آیا
review-stuck = چال بند
review-left = ایک باہر
review-chance = { $player } کا امکان ≈{ $percent }٪
review-won = { $player } کی جیت
review-costliest = بڑی غلطی: { $player } نے پاسہ نمبر { $roll } پر گوٹی { $played } چلی۔ گوٹی { $better } بہتر تھی۔
replay = 🎬 { $players }
highlights = پوری بازی: { -ludo-replay }
export = پچھلی بازی کا ریکارڈ۔ ہر پاسہ اور چال جانچنے کے لیے یہ چلائیں: { $command }

## The welcome, the panel, the queue and its pings

welcome =
    ### 🎲 لڈو آ گیا!
    ▶️ **کھیلیں** ساتھی ڈھونڈتا ہے۔ **اکیلے** سے بازی ابھی شروع۔
    -# منتظمین: { -ludo-setup } سے کلب کا پینل لگائیں۔
alt-welcome = چار کھلاڑیوں کے لیے تیار لڈو کا بورڈ۔
club-title = لڈو کلب
club-nobody-waiting = **کھیلیں** دبائیں، ساتھی میں ڈھونڈ دوں گا۔
club-waiting-in = ⏳ { $channels } میں کوئی انتظار کر رہا ہے
club-lobbies = 🪑 جگہ خالی: { $channels }
club-games = 🎲 بازی جاری: { $channels }
club-contests = 🎉 مقابلہ جاری: { $channels }
club-posted = پینل لگ گیا۔ نہ چاہیے ہو تو اسے ڈیلیٹ کر دیں۔
club-not-posted = ڈسکارڈ نے پینل نہیں لیا، اس لیے کچھ نہیں بدلا۔
club-figures = 📈 پچھلے چار ہفتے: بازیاں **{ $games }**، کھلاڑی **{ $players }**۔
club-lacks-posting = ⚠️ یہاں لکھنے کے لیے مجھے **{ $permission }** چاہیے۔
club-lacks-pictures = ⚠️ **{ $permission }** کے بغیر بورڈ لفظوں میں آئے گا۔
club-lacks-threads = ⚠️ **{ $permission }** کے بغیر بازیاں اسی چینل میں باری باری ہوں گی۔
club-lacks-pins = ⚠️ **{ $permission }** کے بغیر میں پینل پن نہیں کر سکتا۔
club-not-pinned = ⚠️ ڈسکارڈ نے اسے پن نہیں کیا۔ شاید چینل میں پن بہت ہیں۔
queue-wants = 🎲 { $player } کو بازی کے لیے ساتھی چاہیے
queue-wanted = یہاں کسی کو بازی کھیلنی تھی۔
queue-empty = اب کوئی انتظار میں نہیں۔
queue-alone = ⏳ کوئی آیا تو آپ کو بلا لوں گا۔ تب تک **اکیلے** دبا کر کمپیوٹر سے کھیلیں، جگہ قائم رہے گی۔ آپ کی جگہ ختم ہوگی: { $when }
queue-matched = 🎲 ساتھی مل گیا! ابھی آپ کو میز پر بلاتا ہوں۔
queue-needs-room = ⏳ جگہ بنتے ہی میز کھل جائے گی۔
queue-left = آپ نے قطار چھوڑ دی۔
queue-seated = { $channel } میں آپ کی جگہ پکی
roll-call-how = **تیار** دبائیں، ورنہ جگہ چلی جائے گی: { $when }
roll-call-failed = کافی لوگ تیار نہیں تھے۔ جو تیار تھا وہ { $channel } کی قطار میں واپس ہے
queue-thread-name = لڈو { $number }
notify-on = 🔔 یہاں کسی کو ساتھی چاہیے ہوا تو آپ کو بلاؤں گا، گھنٹے میں زیادہ سے زیادہ ایک بار۔
notify-off = 🔕 اس سرور سے اب ایسا بلاوا نہیں آئے گا۔

## Game nights and tournaments

night-name = لڈو نائٹ
night-ends = { $rules } · اختتام: { $when }
night-closing = { $rules } · آخری بازیاں ختم ہو رہی ہیں
night-nobody-waiting = **کھیلیں** دبائیں، آپ کو میز مل جائے گی۔
night-waiting = ⏳ انتظار میں: { $people }
night-seating = میزیں کھلیں گی: { $when }
night-needs-another = کوئی اور بھی «کھیلیں» دبائے تو میز کھل جائے گی۔
night-points = { $count ->
    [one] 1 پوائنٹ
   *[other] { $count } پوائنٹس
}
night-points-won = { $count ->
    [0] کوئی پوائنٹ نہیں
    [1] **1 پوائنٹ ملا**
   *[other] **{ $count } پوائنٹ ملے**
}
night-how = بازی پوری کھیلیں: جتنے کھلاڑی آپ سے پیچھے، اتنے پوائنٹ۔
night-you = آپ
night-unranked = ابھی آپ کی کوئی پوزیشن نہیں۔ اس کے لیے کسی کے ساتھ ایک بازی پوری کھیلیں۔
tie-fewer-games = برابری میں آگے: کم بازیاں
tie-finished-earlier = برابری میں آگے: پوائنٹ پہلے بنائے
tie-last-game = برابری میں آگے: آخری بازی میں بہتر
night-queued = ⏳ آپ قطار میں ہیں، اب تک { $points }۔ { $outlook }
night-back = ↩️ آج کے پوائنٹس: { $channel }
night-opened = نائٹ شروع ہو گئی۔ خود کھیلنا ہو تو **کھیلیں** دبائیں۔ **انتظام** سے یہ ختم یا منسوخ ہوتی ہے۔
night-manage = **نائٹ ختم کریں** سے نئی میزیں نہیں کھلیں گی، اور آخری بازیوں کے بعد چیمپئن کا اعلان ہوگا۔
night-manage-entrant = آپ خود مقابلے میں ہیں، اس لیے **نائٹ ختم کریں** سے سب کو دس منٹ کی مہلت ملے گی۔
night-notice = آپ خود مقابلے میں ہیں، اس لیے سب کو دس منٹ کی مہلت ہے۔ نائٹ ختم ہوگی: { $when }
night-notice-question = نائٹ ختم کر دیں؟ آپ خود مقابلے میں ہیں، اس لیے سب کو دس منٹ کی مہلت ملے گی۔
night-close-question = نائٹ ابھی ختم کر دیں؟ نئی میزیں نہیں کھلیں گی، اور آخری بازیوں کے بعد چیمپئن کا اعلان ہوگا۔
night-leave-question = اپنی جاری بازی چھوڑنی ہے؟ اس کا کوئی پوائنٹ نہیں ملے گا، اور پانچ منٹ رکنا ہوگا۔
tournament-name = لڈو ٹورنامنٹ
tournament-sign-up = { $rules } · { $most } میں سے **{ $count }** شامل
tournament-how = منتظم «قرعہ» دبائے تو شروع ہوگا۔ ہر میز کے پہلے دو آگے جائیں گے؛ میز پر دو ہی ہوں تو صرف فاتح۔
tournament-draws = ⏰ قرعہ: { $when }
tournament-how-scheduled = ہر میز کے پہلے دو آگے جائیں گے؛ میز پر دو ہی ہوں تو صرف فاتح۔
tournament-round = راؤنڈ { $round } از { $rounds }
tournament-final = فائنل
tournament-table = میز { $number }
tournament-through = اگلے راؤنڈ میں: { $players }۔ اگلی میز پر بلایا جائے گا۔
tournament-restored = اس ٹورنامنٹ کا کوئی خطاب نہیں: یہ بیک اپ سے بحال ہوا، اس لیے اس کا قرعہ یا پاسے معلوم ہو سکتے تھے۔
tournament-back = ↩️ ٹورنامنٹ کا چارٹ: { $channel }
tournament-opened = اندراج شروع ہے۔ خود بھی کھیلنا ہو تو **شامل ہوں** دبائیں، اور سب آ جائیں تو **قرعہ**۔
tournament-entered = آپ شامل ہیں۔ قرعے کے بعد آپ کو آپ کی میز پر بلایا جائے گا۔
tournament-withdraw-question = ٹورنامنٹ سے دستبردار ہونا ہے؟ واپسی نہیں ہو سکے گی، اور آپ کی جگہ آپ کی میز کے اگلے کھلاڑی کو ملے گی۔
ready-title = ⚔️ آپ کی میز · { $mode }
ready-how = **تیار** دبائیں۔ ورنہ بازی خود شروع ہوگی: { $when }
ready-walkover = واک اوور: اس میز پر ایک کے سوا سب دستبردار ہو گئے، اس لیے بازی نہیں ہوگی۔
ready-called-off = ٹورنامنٹ منسوخ ہونے سے یہ میز بند ہو گئی ہے۔
contest-more = اور { $count } مزید
contest-awaits-threads = 🧵 تھریڈ کی منتظر میزیں: { $count }
contest-champion = 🏆 چیمپئن: **{ $player }**!
contest-walkover-champion = 🏆 واک اوور سے چیمپئن: **{ $player }**!
contest-walkover = واک اوور: صرف { $player } باقی۔ خطاب نہیں ملے گا، کیونکہ اس کے لیے کسی سے بازی کھیلنا ضروری ہے۔
contest-won = 🏆 { $player } نے { $name } میں فتح پائی!
contest-called-off = یہ مقابلہ منسوخ کر دیا گیا۔
contest-never-drawn = مقابلہ منسوخ: ایک ہفتے تک قرعہ نہیں نکلا۔
contest-too-few = مقابلہ منسوخ: بہت کم لوگ شامل ہوئے۔
contest-missed-draw = مقابلہ منسوخ: قرعے کے وقت بوٹ آف لائن تھا۔
contest-made-way = اس میں لوگ کم تھے، اس لیے اس نے ہفتہ وار مقابلے کو جگہ دے دی۔
contest-nobody-played = مقابلہ بغیر چیمپئن کے ختم ہوا: فیصلے کے لائق کوئی بازی نہیں کھیلی گئی۔
contest-out-of-threads = مقابلہ منسوخ: ڈسکورڈ نے کھیلنے کے لیے کوئی تھریڈ نہیں دیا۔
contest-manage = **سب کے لیے منسوخ کریں** سے مقابلہ فوراً بغیر چیمپئن کے ختم ہوگا۔
contest-cancel-question = سب کے لیے منسوخ کر دیں؟ مقابلہ فوراً بغیر چیمپئن کے ختم ہوگا، اور واپس نہیں آ سکے گا۔
contest-how-to-remove = کسی کو نکالنے کے لیے اس چینل میں { -ludo-remove } لکھیں۔ اس کے بعد آپ کو خود شامل ہونے کی اجازت نہیں ہوگی۔
contest-running = اس چینل میں پہلے ہی ایک نائٹ یا ٹورنامنٹ چل رہا ہے۔ اس میں شامل ہوں، یا کوئی اور چینل چنیں۔
contest-is-here = اس چینل میں گیم نائٹ یا ٹورنامنٹ جاری ہے، اور ابھی اس میں آپ کی کوئی میز نہیں۔ وہ یہاں ہے:
contest-left = ہو گیا۔ اب یہاں آپ کی جگہ نہیں، اور آپ کو میز پر نہیں بٹھایا جائے گا۔
contest-removed = ہو گیا۔ وہ باہر ہیں، ان کی جگہ خالی ہو گئی، اور ان کی واپسی نہیں ہو سکتی۔
contest-done = ہو گیا۔ چینل کے پیغام میں ابھی نظر آ جائے گا۔
contest-lacks = مقابلے کی بازیاں تھریڈز میں ہوتی ہیں، اور مجھے یہاں **{ $permission }** کی اجازت نہیں۔ کسی ماڈریٹر سے کہیں۔
contest-wrong-channel = مقابلے کی بازیاں تھریڈز میں ہوتی ہیں، اور یہاں تھریڈ نہیں کھل سکتا۔ کوئی عام ٹیکسٹ چینل استعمال کریں۔
contest-censored = AutoMod اس نام کا تھریڈ نہیں کھولنے دیتا۔ کوئی اور `name` چنیں۔

## The weekly schedule

schedule-none = اس چینل کا کوئی شیڈول نہیں۔ ہر ہفتے لڈو نائٹ کے لیے لکھیں:
schedule-next = اگلی بار: { $date }
schedule-every = ہر { $day }، { $time } بجے، { $zone }
schedule-sign-up = نام آدھا گھنٹہ پہلے سے لکھے جائیں گے۔
schedule-pings = 🔔 { $role } کو پنگ ہوگا۔
schedule-quiet = 🔕 چار ہفتے سے کوئی نہیں کھیلا، اس لیے اب { $role } کو پنگ نہیں ہوتا۔
schedule-quiet-news = 🔕 چار ہفتے سے کوئی نہیں کھیلا، اس لیے پنگ بند ہیں۔ یہاں ایک بازی ہو جائے، یا مینیجر { -ludo-schedule } لکھ کر «پھر پنگ کریں» دبائے، تو پھر شروع ہو جائیں گے۔
schedule-prize = 🏆 چیمپئن کو { $role } ملے گا۔
schedule-trouble-downtime = ⚠️ پچھلی بار بوٹ آف لائن تھا، اس لیے مقابلہ نہیں کھلا۔
schedule-trouble-channel-taken = ⚠️ پچھلی بار اس کے وقت پر اس چینل میں کوئی اور مقابلہ چل رہا تھا۔
schedule-trouble-cannot-post = ⚠️ پچھلی بار مجھے یہاں لکھنے کی اجازت نہیں تھی، اس لیے مقابلہ منسوخ ہوا۔
schedule-no-event = مجھے **Create Events** کی اجازت ملے تو یہ سرور کے ایونٹس میں بھی دکھے گا۔
schedule-how-to-change = ایک چیز بدلنی ہو تو { -ludo-schedule } کے ساتھ صرف وہی آپشن لکھیں۔
schedule-end-question = شیڈول ختم کریں؟ آئندہ کوئی مقابلہ نہیں کھلے گا۔ جو ابھی کھلا ہے وہ جاری رہے گا، مگر رول نہیں ملے گا۔
schedule-ended = شیڈول ختم ہو گیا۔
schedule-night-open = اس ہفتے کی لڈو نائٹ شروع!
schedule-tournament-open = اس ہفتے کے لڈو ٹورنامنٹ میں نام لکھوائیں!
schedule-waiting = 📅 { $name } کا وقت ہو گیا، مگر یہاں ایک اور مقابلہ چل رہا ہے۔ وہ جلد ختم ہوا تو اس کی باری آئے گی۔
schedule-event-night = شروع ہونے پر چینل میں «کھیلیں» دبائیں، آپ کو میز مل جائے گی۔
schedule-event-tournament = شروع ہونے پر چینل میں «شامل ہوں» دبائیں۔ قرعہ آدھے گھنٹے بعد نکلے گا۔
schedule-not-set = شیڈول طے نہیں ہوا:
schedule-needs = { $option } بھی بتائیں۔
schedule-minutes = `minutes` صرف نائٹ کے لیے ہے۔ ٹورنامنٹ چیمپئن بننے تک چلتا ہے۔
schedule-lacks = ⚠️ اس چینل میں مجھے { $permissions } کی اجازت چاہیے۔
time-ambiguous = { $time } صبح بھی بجتے ہیں اور رات بھی۔ { $pm } یا { $am } لکھیں۔
time-midnight = آدھی رات دن کے شروع میں بھی ہے اور آخر میں بھی۔ آخر کے لیے { $end } لکھیں، اور شروع کے لیے { $start }۔
time-unreadable = «{ $text }» کوئی وقت نہیں۔ { $one } یا { $other } کی طرح لکھیں۔
zone-nearest = «{ $text }» نام کا کوئی ٹائم زون نہیں۔ ملتے جلتے: { $zones }
zone-unknown = «{ $text }» نام کا کوئی ٹائم زون نہیں۔ قریب کا کوئی بڑا شہر لکھ کر فہرست سے چنیں، جیسے { $zone }۔
roles-unread = ڈسکورڈ نے ابھی سرور کے رول نہیں دکھائے۔ ایک منٹ بعد پھر کوشش کریں۔
ping-everybody = سب کو پنگ نہیں ہو سکتا۔ کھیلنے والوں کا کوئی رول چنیں۔
ping-not-yours = آپ کو خود { $role } کو پنگ کرنے کی اجازت نہیں۔ یا تو اسے کوئی بھی مینشن کر سکے، یا آپ کے پاس **Mention Everyone** ہو۔
ping-not-mine = مجھے { $role } کو پنگ کرنے کی اجازت نہیں۔ رول کی سیٹنگز میں سب کو مینشن کرنے دیں، یا مجھے یہاں **Mention Everyone** دیں۔
role-gone = چیمپئن کا رول مٹ چکا ہے۔ کوئی اور `champion_role` چنیں۔
role-automatic = وہ رول ڈسکورڈ خود دیتا ہے، کوئی اور نہیں دے سکتا۔ چیمپئن کے لیے نیا بنائیں۔
role-powerful = { $role } کے پاس **{ $permission }** کی اجازت ہے۔ چیمپئن کے رول کے پاس کسی بھی چینل میں نگرانی یا انتظام کا اختیار نہیں ہونا چاہیے۔
role-you-lack = آپ کو خود { $role } دینے کی اجازت نہیں: اس کے لیے **Manage Roles** چاہیے۔
role-above-you = آپ کو خود { $role } دینے کی اجازت نہیں: یہ آپ کے سب سے اونچے رول سے نیچے نہیں۔
role-i-lack = { $role } دینے کے لیے میرے رول کو **Manage Roles** کی اجازت چاہیے۔
role-above-me = { $role } دینے کے لیے میرا رول اس سے اوپر ہونا چاہیے۔ سرور کی سیٹنگز میں میرا رول اوپر کریں۔
role-forbidden = مجھے **Manage Roles** کی اجازت اور { $role } سے اونچا رول چاہیے۔
role-not-given = ⚠️ چیمپئن کا رول نہیں دیا گیا۔ { $cause }
day-monday = پیر
day-tuesday = منگل
day-wednesday = بدھ
day-thursday = جمعرات
day-friday = جمعہ
day-saturday = ہفتہ
day-sunday = اتوار
kind-night = لڈو نائٹ
kind-tournament = ٹورنامنٹ
contest-options-how = پہلی میز کھلنے سے پہلے اصول چن لیں۔ اس کے بعد یہ نہیں بدلیں گے۔
contest-rules-fixed = کھیل شروع ہو چکا ہے، اس لیے اصول اب نہیں بدل سکتے۔
contest-stop-menu = اٹکی ہوئی میز ختم کریں
contest-stop-question = { $thread } کی بازی ختم کر دیں؟ ترتیب بچے ہوئے قدموں سے ہوگی، اور اس کے بعد آپ کو خود شامل ہونے کی اجازت نہیں ہوگی۔
contest-stopped = ہو گیا۔ وہ بازی ختم ہوئی، اور مقابلہ اس کے نتیجے سے آگے بڑھے گا۔
contest-champions = 🏆 چیمپئن: **{ $player }** اور **{ $partner }**!
contest-walkover-champions = 🏆 واک اوور سے چیمپئن: **{ $player }** اور **{ $partner }**!
contest-won-by-pair = 🏆 { $player } اور { $partner } نے { $name } میں فتح پائی!
night-nobody-came = نائٹ کسی بازی کے بغیر ختم ہوئی: { $player } کے مقابلے پر کوئی نہیں آیا۔
night-solo = تب تک **اکیلے** دبا کر کمپیوٹر سے کھیلیں: پوائنٹ نہیں ملیں گے، اور آپ کی جگہ برقرار رہے گی۔
news-nobody-came = { $people }: { $name } کا وقت ختم ہوا، اور آپ کے مقابلے پر کوئی نہیں آیا۔ انتظار کا شکریہ۔
news-closed = { $people }: آپ کی میز کھلنے سے پہلے { $name } کا وقت ختم ہو گیا۔ انتظار کا شکریہ۔
news-cancelled = { $people }: { $name } منسوخ، اس لیے اب کوئی میز نہیں کھلے گی۔
news-round = { $tables ->
    [1] ایک میز پر { $people } کھلاڑی
   *[other] { $tables } میزوں پر { $people } کھلاڑی
}
pairs-against = { $one } بمقابلہ { $other }
pairs-computer = کمپیوٹر
pairs-bye = { $players }: بغیر کھیلے اگلے راؤنڈ میں
pairs-night-how = دو بمقابلہ دو: جتنے حریف ہرائیں، اتنے پوائنٹ۔ **ساتھی** نہ چنیں تو کوئی اور، ورنہ کمپیوٹر ساتھی بنے گا۔ جو جوڑی یا فرد بچ جائے، اگلی میز پر پہلی باری اسی کی۔
pairs-tournament-how = جوڑیاں آخر تک ساتھ رہیں گی، اور جیتنے والی جوڑی آگے جائے گی۔ جن کا **ساتھی** نہ ہو، ان کی جوڑی قرعے سے بنے گی۔ اکیلے بچ جانے والے کا ساتھی کمپیوٹر ہوگا، اور بچ جانے والی جوڑی بغیر کھیلے آگے جائے گی۔
pairs-held = ساتھی کے انتظار میں: { $people }۔ ساتھی نہ آیا تو کسی اور سے جوڑی بنے گی: { $when }
pairs-too-few = جوڑیوں کے قرعے کے لیے کم از کم تین لوگ چاہییں۔ ان کے **شامل ہوں** دبانے کا انتظار کریں۔
partner-how = شامل لوگوں میں سے ساتھی چنیں، یا {"\u2066"}`/ludo join partner:`{"\u2069"} سے کسی کو بھی دعوت دیں۔ دعوت قبول ہوتے ہی جوڑی بن جائے گی۔
partner-menu = کسی کو ساتھی بننے کی دعوت دیں
partner-asked = آپ کی دعوت ابھی قبول نہیں ہوئی۔
partner-invitation = 🤝 { $partner }، { $name } میں { $player } کے ساتھ جوڑی بنانی ہے؟
partner-agreed = 🤝 { $player } اور { $partner } کی جوڑی بن گئی۔
partner-not-in-pairs = اس چینل میں جوڑیوں کی کوئی نائٹ یا ٹورنامنٹ نہیں، اس لیے ساتھی نہیں چنا جا سکتا۔
partner-oneself = ساتھی کوئی اور ہونا چاہیے۔
partner-taken = ان کی جوڑی پہلے ہی بن چکی ہے۔
partner-has-one = آپ کا ساتھی موجود ہے۔ کسی اور سے پوچھنے کے لیے پہلے **ساتھی** دبائیں، پھر **کوئی بھی ساتھی چلے گا**۔
partner-not-asked = یہ دعوت کسی اور کے لیے ہے، یا اب باقی نہیں۔ خود کسی کو دعوت دینے کے لیے **ساتھی** دبائیں۔

## The league

stats-title = لڈو کے اعداد و شمار: { $name }
stats-none = { $name } نے اس سرور میں ابھی کوئی بازی پوری نہیں کی۔
stats-games = { $count ->
    [one] 1 بازی
   *[other] { $count } بازیاں
}
stats-streak = لگاتار جیت: ابھی { $now }، سب سے زیادہ { $best }
stats-rivalry = ⚔️ آمنے سامنے: { $name } **{ $ahead }** · { $rival } **{ $behind }**
stats-no-rivalry = ⚔️ { $rival } سے ابھی ریٹنگ والی بازی نہیں ہوئی
stats-rating = ریٹنگ والی { $count ->
    [one] 1 بازی
   *[other] { $count } بازیوں
} کے بعد ریٹنگ **{ $points }**
stats-unrated = ابھی ریٹنگ نہیں: اس کے لیے کسی انسان سے بازی کھیلنی ہوگی۔
stats-rating-to-come = ریٹنگ بازی ختم ہونے پر ملے گی۔
stats-tournaments = 🏆 جیتے ہوئے ٹورنامنٹ: { $count }
stats-nights = 🏆 جیتی ہوئی نائٹس: { $count }
leaderboard-title = 🏆 لڈو لیڈر بورڈ
leaderboard-row = **{ $rank }.** { $name } · **{ $points }** · { $count ->
    [one] 1 بازی
   *[other] { $count } بازیاں
}
leaderboard-legend = صرف انسانوں کی آپس کی بازیاں گنی جاتی ہیں۔ سب 1000 سے شروع کرتے ہیں، اور دوسروں سے آگے رہنے پر ریٹنگ بڑھتی ہے۔
leaderboard-empty = ابھی کسی کی ریٹنگ نہیں۔ کم از کم دو لوگ مل کر ایک بازی پوری کریں۔
leaderboard-last-season = سیزن { $season }: { $leaders }
season-ended = 🏁 لڈو کا سیزن { $season } ختم ہوا
season-begins = اب سیزن { $season } شروع ہے، اور ہر ریٹنگ نئے سرے سے چلے گی۔
league-remove-question = { $name } کو اس سرور کے لیڈر بورڈ سے ہٹا دیں؟ اعداد و شمار رہیں گے، اور اگلی ریٹنگ والی بازی سے ریٹنگ پھر 1000 سے چلے گی۔
league-season-question = سیزن { $season } ختم کر دیں؟ پہلے تین نام اور سب کے اعداد و شمار رہیں گے، اور ہر ریٹنگ نئے سرے سے چلے گی۔ یہ واپس نہیں ہو سکتا۔
settings-title = اس سرور میں نئی بازیوں کی سیٹنگز
settings-legend = تبدیلی فوراً محفوظ ہو جاتی ہے۔ لابی میں اصول اور رفتار بدلنا پھر بھی میزبان کے اختیار میں ہے۔
settings-server-language = سرور کی اپنی زبان
language-auto = خودکار: ڈسکورڈ اور بازی کے مطابق

## Command descriptions

command-ludo = لڈو کھیلیں
command-start = اس چینل میں بازی کھولیں
command-night = لڈو نائٹ کھولیں: بازی پر بازی، پوائنٹس اور ایک چیمپئن
command-tournament = 2 سے 64 لوگوں کا ناک آؤٹ ٹورنامنٹ کھولیں
command-schedule = یہاں ہر ہفتے نائٹ یا ٹورنامنٹ کھولیں، یا شیڈول دیکھیں (Manage Server چاہیے)
command-join = جگہ لیں یا رنگ بدلیں؛ بازی کے دوران کمپیوٹر کی جگہ مانگیں
command-begin = کھیل شروع کریں (صرف میزبان)
command-board = بورڈ کو چینل میں سب سے نیچے لائیں
command-leave = بازی چھوڑیں
command-stop = بازی ختم کریں، یا ختم کرنے کا ووٹ دیں
command-remove = کسی کو لابی، بازی، نائٹ یا ٹورنامنٹ سے نکالیں (میزبان یا Manage Messages)
command-export = پاسہ جانچنے کے لیے پچھلی بازی کا ریکارڈ لیں
command-rules = اس بازی کے اصول
command-help = کھیلنے کا طریقہ
command-hint = بہترین چال، اور اس کی وجہ
command-review = پچھلی بازی میں قسمت اور مہارت
command-replay = پچھلی بازی کی اینیمیشن
command-stats = اس سرور میں کسی کھلاڑی کے اعداد و شمار
command-leaderboard = اس سرور کے بہترین کھلاڑی
command-settings = اس سرور کی سیٹنگز (Manage Server چاہیے)
command-setup = اس چینل میں کلب کا پینل لگائیں (Manage Server چاہیے)
command-league = کسی کو لیڈر بورڈ سے ہٹائیں، یا نیا سیزن شروع کریں (Manage Server چاہیے)
command-language = آپ کو ملنے والے نجی جوابوں کی زبان
command-forget = اپنا لڈو کا ڈیٹا مٹائیں
command-roll = پاسہ پھینکیں
command-move = گوٹی چلیں
option-colour = آپ کا رنگ
option-with = کس دوست کو بلانا ہے؛ ان کی جگہ پانچ منٹ رکھی جائے گی
option-computers = کتنے کمپیوٹر کھیلیں
option-seats = کتنے کھیل سکتے ہیں: 4، یا بڑے بورڈ پر 6
option-theme = بورڈ کے رنگ
option-level = کمپیوٹر کتنا اچھا کھیلیں
option-mode = کن اصولوں سے کھیلنا ہے
option-teams = دو بمقابلہ دو: لال اور پیلا بمقابلہ ہرا اور نیلا
option-auto-roll = سب کا پاسہ خود پھینکے، اور تبھی پوچھے جب گوٹی چننی ہو
option-fast = آٹو پاسہ، اور پہلے کھلاڑی کے گھر پہنچتے ہی بازی ختم
option-turn-seconds = ہر پاسے یا چال کے لیے کتنے سیکنڈ
option-language = کون سی زبان چاہیے
option-lucky = کچھ بھی لکھیں؛ یہ پاسے میں مل جائے گا تاکہ نمبر کسی کی مرضی کے نہ ہوں
option-name = مقابلے اور اس کے تھریڈز کا نام
option-minutes = نائٹ کتنے منٹ چلے (ورنہ 120)
option-kind = ہر ہفتے کیا کھلے (ورنہ نائٹ)
option-day = ہفتے کا دن
option-time = وقت، جیسے 20:00 یا 8:30 PM
option-zone = آپ کا ٹائم زون: شہر کا نام لکھیں
option-ping = کھلنے پر کس رول کو پنگ ہو
option-champion-role = وہ رول جو ہر نئے چیمپئن کو ملے
option-piece = گوٹی کا نمبر
option-die = کون سا نمبر چلیں، اگر گوٹی ایک سے زیادہ سے چل سکے
option-pair = اسی خانے کی دوسری گوٹی کے ساتھ جوڑا چلیں
option-player = کون سا کھلاڑی
option-partner = جوڑیوں کی نائٹ یا ٹورنامنٹ میں کسے ساتھی بننے کی دعوت دینی ہے
option-remove = لیڈر بورڈ سے کسے ہٹانا ہے
option-new-season = یہ سیزن ختم کر کے اگلا شروع کریں
option-hints = اس سرور میں مشوروں کی اجازت ہو یا نہیں
option-contests = نائٹ اور ٹورنامنٹ کوئی بھی کھول سکے، یا صرف ماڈریٹر
