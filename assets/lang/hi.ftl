# Hindi, model-translated from en.ftl. Corrections are welcome.
# The length limits are in en.ftl.
# Nothing here assumes a player's gender. Colour names do not inflect, so no postposition follows one.
# Plurals select on [1], since Hindi's category "one" also takes 0.

## The language itself

language-name = हिन्दी
language-direction = ltr
language-discord-locale = hi
list-separator = {", "}

## Common words

colour-red = लाल
colour-green = हरा
colour-yellow = पीला
colour-blue = नीला
colour-purple = बैंगनी
colour-orange = नारंगी
level-easy = आसान
level-normal = मध्यम
level-hard = मुश्किल
computer-red = रोबो
computer-green = चिप
computer-yellow = बोल्ट
computer-blue = गिज़मो
computer-purple = पिक्सल
computer-orange = टर्बो
on = चालू
off = बंद
seconds = { $count } सेकंड
minutes = { $count } मिनट
hours = { $count ->
    [1] 1 घंटा
   *[other] { $count } घंटे
}
days = { $count } दिन
sixes = { $sixes ->
    [1] 1 छक्का
   *[other] { $sixes } छक्के
} (उम्मीद { $expected } की थी)
captures = गोटियाँ: { $made } काटीं, { $suffered } कटवाईं

## The lobby

lobby-title = 🎲 लूडो · { $mode }
lobby-rematch = 🎲 एक बाज़ी और · { $mode }
lobby-host = { $player } (होस्ट)
lobby-awaited = { $player } (तैयार नहीं)
lobby-invited = 📨 { $friend } की जगह रखी है
lobby-waiting = 🙋 { $names } को भी खेलना है
lobby-long = ⏱️ छह हों तो ~{ $minutes } मिनट। { $shorter } चुनें
lobby-fast-or-sprint = तेज़ या दौड़
lobby-not-pinged = पिंग नहीं किया: हाल में बहुत न्योते गए हैं।
lobby-company = 👋 खेलने को साथ मिल गया।
lobby-how = लूडो नहीं आता? `/ludo help` लिखें। होस्ट दो मिनट कुछ न करे तो कोई भी खिलाड़ी शुरू कर दे। यह लॉबी बंद होगी: { $deadline }
lobby-closed = यह लॉबी बंद हो गई है। नई बाज़ी के लिए `/ludo start` लिखें।
lobby-begun = 🎲 बाज़ी शुरू हो गई।

## The board

board-begins = 🎲 बाज़ी शुरू: { $players }
board-moved = ⬇️ नीचे देखें
board-votes = 🛑 { $voters } का वोट: बाज़ी रोक दें। “विकल्प” में { $count } और वोट चाहिए।
board-finish-votes = 🏁 { $voters } का वोट: अभी खत्म करें। { $count } और वोट चाहिए।
board-away = 💤 { $players } गैरहाज़िर: कंप्यूटर खेलेगा
board-left = 🚪 { $players } ने छोड़ दी: कंप्यूटर खेलेगा
board-asks = 🙋 { $name } को जगह चाहिए: { $seat }
board-plays-for = 🤝 { $owner } की जगह: { $player }
board-restored = बैकअप से बहाल, इसलिए पासे पता हो सकते हैं: न रेटिंग, न अंक, न खिताब।
board-turns-left = ⏱️ { $count ->
    [1] आखिरी बारी
   *[other] { $count } बारियाँ बाकी
} · आगे: { $player }
board-turns-level = ⏱️ { $count ->
    [1] आखिरी बारी
   *[other] { $count } बारियाँ बाकी
} · सब बराबर
prompt-roll = { $player }, **आपकी बारी**
prompt-roll-again = { $player }, **फिर फेंकें**
prompt-roll-on = { $player }, **फिर फेंकें** ({ $dice } बाकी)
prompt-move = { $player }, **{ $die } के लिए गोटी चुनें**
prompt-spend = { $player }, **{ $dice } के लिए गोटियाँ चुनें**
prompt-automatic = { $player } की बारी…
prompt-paused = ⏸️ **बाज़ी रुकी है।** कोई खिलाड़ी “मैं हाज़िर हूँ” दबाए, वरना खत्म: { $deadline }
missing-attach = ⚠️ मुझे यहाँ **Attach Files** की अनुमति नहीं है, इसलिए बोर्ड शब्दों में है।
missing-send = ⚠️ मुझे यहाँ **View Channel** या **Send Messages** की अनुमति नहीं है, इसलिए बारी का रिमाइंडर नहीं आएगा।
missing-send-in-threads = ⚠️ मुझे यहाँ **Send Messages in Threads** की अनुमति नहीं है, इसलिए बारी का रिमाइंडर नहीं आएगा।

## What happened

news-captured = 💥 { $player } ने { $victim } को काटा
news-placed = { $medal } { $player } की गोटियाँ घर पहुँचीं!
news-home-absent = 💤 { $player } की गोटियाँ घर, पर गैरहाज़िरी से जीत नहीं
news-missed = ⏰ { $player } का समय खत्म हो गया
news-back = 👋 { $player } की वापसी
news-left = 🚪 { $player } ने बाज़ी छोड़ दी
news-took-over = 🤝 { $player } ने जगह सँभाल ली
news-removed = 🚪 निकाल दिया गया: { $player }
roll-played = { $player } का { $die } आया
roll-unused = { $player } का { $die }: { $why }
roll-lost = { $player } का { $die }: { $lost } की चाल नहीं
pass-needs-six = छक्का चाहिए
pass-needs-six-or-one = 6 या 1 चाहिए
pass-blocked = रास्ते में { $player } का जोड़ा है
pass-too-high = { $needs ->
    [1] सिर्फ़ 1 चाहिए
   *[other] { $needs } या उससे कम चाहिए
}
pass-third-six = तीसरा छक्का, बारी खत्म
pass-all-lost = तीन छक्के, सब बेकार
pass-home = पहले ही घर में है

## The end, and the dice

end-won = 🏆 { $player } ने बाज़ी जीत ली!
end-team-won = 🏆 { $player } और { $partner } ने बाज़ी जीत ली!
end-stopped = बाज़ी रोक दी गई
end-move = जीत की चाल: { $die } से गोटी { $piece } घर पहुँची
end-turn-limit = बारियाँ पूरी: जो सबसे आगे, उसकी जीत
end-by-vote = वोट से खत्म: { $voters }
end-by-moderator = मॉडरेटर { $name } ने खत्म की
end-by-judge = मुकाबले के आयोजकों में से { $name } ने खत्म की
end-replaced = बाज़ी रुकी थी, और { $name } ने नई खोल ली
end-abandoned = कोई खेलने वापस नहीं आया
end-too-long = बाज़ी हद से ज़्यादा लंबी हो गई
end-nobody-played = किसी ने आखिर तक नहीं खेला
end-ranked-by-to-go = क्रम बचे हुए कदमों से है
end-walkover = वॉकओवर: कोई विरोधी आखिर तक नहीं खेला।
end-uncontested = अंक और खिताब तभी मिलते हैं जब दो लोग पाँच-पाँच चालें खुद चुनें।
end-to-go = { $count } कदम बाकी
end-rating = रेटिंग { $points } ({ $gain })
end-rivalry = ⚔️ अब तक: { $player } { $ahead } · { $rival } { $behind }
end-left = छोड़ दी
end-took-over = बीच में शामिल, बिना रेटिंग
end-removed = निकाल दिया गया
end-absent = गैरहाज़िर
end-never-came = आना ही नहीं हुआ
dice-commitment = पासे की मुहर { $commitment }
dice-seal = पासे की मुहर { $commitment } · सॉल्ट { $salt }
dice-seed = सीड { $seed }
dice-title = 🎲 पासे की जाँच
dice-explanation = खेल से पहले दिखाई गई मुहर सिर्फ़ इसी गुप्त सीड से बनती है। सीड और सॉल्ट से हर पासा तय था, इसलिए कोई पासा चुपके से नहीं बदल सकता था।
dice-how-to-check = हर पासा जाँचना हो तो `/ludo export` से रिकॉर्ड लें और उस पर `ludo-bot verify` चलाएँ।

## Alt text, and the board in words

alt-to-roll = लूडो का बोर्ड। अब { $colour } पासा फेंकेगा।
alt-to-roll-on = लूडो का बोर्ड। { $colour } फिर फेंकेगा, और { $dice } चलना बाकी है।
alt-to-move = लूडो का बोर्ड। अब { $colour } { $die } चलेगा।
alt-over = बाज़ी खत्म होने पर लूडो का बोर्ड।
alt-chart = पूरी बाज़ी में हर खिलाड़ी की जीत की अनुमानित संभावना का चार्ट।
alt-highlights = बाज़ी में कटी गोटियों, अहम मोड़ों और अंत का एनिमेशन।
alt-replay = पूरी बाज़ी का एनिमेशन।
alt-podium = विजेताओं का मंच: { $places }
where-colour = { $colour }: { $pieces }।
where-colour-locked = { $colour } (गली पर ताला): { $pieces }।
where-base = { $piece } बंद
where-ring = { $piece } खाना { $square } पर ({ $left } बाकी)
where-column = { $piece } गली में ({ $left } बाकी)
where-home = { $piece } घर में

## Buttons

button-roll = 🎲 फेंकें
button-rolled = 🎲 { $die } आया है
button-rolling = 🎲 बारी जारी…
button-auto-roll = ऑटो पासा: { $state }
button-theme = थीम: { $theme }
button-hint = 💡 सुझाव
button-finish = 🏁 अभी खत्म करें
button-dice = पासा जाँचें
button-back = मैं हाज़िर हूँ
button-admit = { $name } को बिठाएँ
button-seat = 🙋 जगह माँगें
button-rematch = एक बाज़ी और
button-review = रिव्यू
button-highlights = झलकियाँ
button-ready = तैयार
button-start = शुरू · ~{ $minutes } मिनट
button-fast = ⚡ तेज़ बाज़ी · ~{ $minutes } मिनट
button-sprint = 🏁 दौड़ · ~{ $minutes } मिनट
button-ask-for-room = 🙋 मैं भी
button-make-room = जगह बनाएँ: 6 खिलाड़ी
button-seats = { $count } जगहें कर दें
button-options = विकल्प
button-swap-partners = साथी बदलें
button-leave = छोड़ें
button-leave-game = बाज़ी छोड़ें
button-stop-game = बाज़ी रोकें
button-add-computer = कंप्यूटर जोड़ें
button-add-level = कंप्यूटर जोड़ें ({ $level })
button-remove-computer = कंप्यूटर हटाएँ
button-hints = सुझाव: { $state }
button-hints-allowed = सुझाव: अनुमति है
button-hints-forbidden = सुझाव: अनुमति नहीं
button-thread = थ्रेड में खेलें
button-replace = इसे खत्म करके मेरी बाज़ी खोलें
button-forget = मेरा डेटा मिटा दें
button-league-remove = हटा दें
button-new-season = नया सीज़न शुरू करें
button-play = ▶️ खेलें
button-friends = 👥 दोस्त
button-solo = 🤖 अकेले
button-notify = 🔔 मुझे बुलाएँ
button-mute = 🔕 बुलावे बंद
button-sit = 🪑 बैठ जाएँ
button-play-again = ▶️ फिर खेलें
button-enter = शामिल हों
button-draw = ड्रॉ
button-partner = 🤝 साथी
button-pair-with = { $player } के साथ जोड़ी
button-any-partner = कोई भी साथी चलेगा
button-withdraw = नाम वापस लें
button-manage = प्रबंध
button-my-place = मेरा स्थान
button-end-night = नाइट खत्म करें
button-cancel = सबके लिए रद्द करें
button-skip-week = एक हफ़्ता छोड़ें
button-unskip = न छोड़ें
button-ping-again = फिर पिंग करें
button-no-ping = पिंग नहीं
button-no-role = चैंपियन का रोल नहीं
button-keep-schedule = रहने दें
button-end-schedule = शेड्यूल खत्म करें
button-done = हो गया
button-contests-everybody = नाइट और टूर्नामेंट: सबके लिए
button-contests-moderators = नाइट और टूर्नामेंट: सिर्फ़ मॉडरेटर
label-capture = { $player } को काटें
label-enter = खोलें
label-home = घर
label-column = घर की गली
label-star = सितारे पर
label-block = जोड़ा बनाएँ
label-escape = बचाएँ
label-danger = खतरे में जाएगी
label-to-go = फिर घर { $count } कदम दूर
label-from-home = घर से { $count } कदम
label-pair = जोड़ा { $pieces }
menu-moves = और चालें
thread-name = लूडो { $number } · { $host }
thread-plain-name = लूडो की टेबल
thread-opened = 🎲 { $host } ने { $thread } खोला · खाली जगहें: { $count }
thread-rematch = 🎲 { $host } ने { $thread } में एक बाज़ी और रखी · खाली जगहें: { $count }
thread-begun = 🎲 { $thread } में बाज़ी शुरू हो चुकी
thread-closed = 🎲 { $thread } की लॉबी बंद हो गई

## Rules

menu-mode = मोड चुनें
menu-rules = अपने नियम जोड़ें
menu-language = भाषा चुनें
menu-turn = बारी का समय चुनें
turn-length = बारी का समय: { $length }
mode-classic = क्लासिक
mode-modern = मोबाइल वाला लूडो
mode-quick = झटपट
mode-master = मास्टर
mode-sprint = दौड़
mode-desi = देसी
mode-custom = अपने नियम
seats-4 = 4: चौकोर बोर्ड
seats-6 = 6: छह भुजाओं वाला बोर्ड
theme-classic = क्लासिक
theme-night = रात
theme-wood = लकड़ी
theme-contrast = हाई कंट्रास्ट
mode-length = करीब { $minutes } मिनट। { $meaning }
mode-classic-means = जोड़ा रास्ता रोकता है, कोई खाना सुरक्षित नहीं
mode-modern-means = सुरक्षित सितारे और बोनस बारियाँ
mode-quick-means = दो गोटियाँ घर, और जीत
mode-master-means = पहले काटो, फिर घर
mode-sprint-means = हर एक की 30 बारियाँ, जो आगे उसकी जीत
mode-desi-means = पहले छक्के, फिर चाल; जोड़ा साथ चले; काटकर घर
house-safe-squares = सुरक्षित सितारे
house-safe-squares-means = आठ खानों पर सितारा है। वहाँ न गोटी कटती है, न रास्ता रुकता है।
house-blocks = जोड़े की रोक नहीं
house-blocks-means = जोड़ा रास्ता नहीं रोकता, और उस पर गोटी आए तो दोनों कट जाती हैं।
house-capture-bonus = काटने पर बारी
house-capture-bonus-means = गोटी काटने पर एक बारी और मिलती है।
house-home-bonus = घर पहुँचने पर बारी
house-home-bonus-means = गोटी घर पहुँचाने पर एक बारी और मिलती है।
house-enter-on-one = 1 पर भी खुले
house-enter-on-one-means = गोटी 1 आने पर भी खुल जाती है।
house-three-tries = तीन मौके
house-three-tries-means = कोई गोटी रास्ते में न हो तो खोलने के तीन मौके मिलते हैं।
house-capture-to-enter = पहले काटो, फिर घर
house-capture-to-enter-means = गोटी काटने तक घर की गली पर ताला रहता है और फिर चक्कर लगाना पड़ता है।
house-teams = टीमें
house-teams-means = लाल और पीला बनाम हरा और नीला। जिस टीम की आठों गोटियाँ घर पहुँचें, वह जीती।
house-first-home-ends = पहली जीत पर खत्म
house-first-home-ends-means = पहली जीत पर बाज़ी खत्म। बाकी स्थान बचे हुए कदमों से तय होते हैं।
house-roll-first = पहले पासे, फिर चाल
house-roll-first-means = छक्के के बाद तुरंत फिर फेंकें, फिर किसी भी क्रम में चलें। तीन छक्कों पर सब बेकार।
house-roll-first-example = जैसे 6, 6, 3 आए: दो गोटियाँ खोलकर एक को 3 चलें, या एक ही गोटी पूरे 15।
house-pairs = चलता जोड़ा
house-pairs-means = 2, 4 या 6 पर एक खाने की दो गोटियाँ जोड़ा बनकर आधा चल सकती हैं। इसे तीन गोटियाँ ही रोकती हैं।
house-pairs-example = जैसे 4 पर जोड़ा 2 खाने चलता है, और वहाँ विरोधी जोड़ा हो तो उसे भी काट देता है।
house-turn-limit = हर एक की { $count } बारियाँ
house-turn-limit-means = सबकी { $count } बारियों के बाद जिसके सबसे कम कदम बाकी हों, जीत उसी की।
house-start-out = { $count ->
    [1] शुरू से 1 गोटी खुली
   *[other] शुरू से { $count } गोटियाँ खुली
}
house-start-out-means = { $count ->
    [1] एक गोटी शुरू से ही पहले खाने पर होती है।
   *[other] { $count } गोटियाँ शुरू से ही पहले खाने पर होती हैं।
}
house-pieces-to-win = { $count ->
    [1] 1 गोटी पर जीत
   *[other] { $count } गोटियों पर जीत
}
house-pieces-to-win-means = { $count ->
    [1] एक गोटी घर पहुँचाना काफ़ी है।
   *[other] { $count } गोटियाँ घर पहुँचाना काफ़ी है।
}
rules-title = नियम: { $mode }
rules-summary = **नियम: { $mode }**
rules-classic = जोड़ा रास्ता रोकता है, कोई खाना सुरक्षित नहीं, तीन छक्कों पर बारी खत्म, और घर के लिए ठीक उतना ही नंबर चाहिए।
rules-seats = { $count } जगहें
rules-pace = हर पासे या चाल का समय: { $length }। ऑटो पासा: { $auto_roll }।
rules-dropped = ⚠️ नए चुनाव की वजह से बंद हुआ: { $rules }
rule-enter = गोटी छक्के पर खुलती है। खुली गोटी हर नंबर पर चलती है, और चाल बनती हो तो चलनी पड़ती है।
rule-six = छक्के पर एक बारी और मिलती है, पर लगातार तीसरा छक्का नहीं चलता और बारी खत्म हो जाती है।
rule-capture = आपकी गोटी विरोधी की गोटी पर आए तो वह कटकर फिर बंद हो जाती है।
rule-no-stars = कोई खाना सुरक्षित नहीं, पहला खाना भी नहीं।
rule-no-bonus = गोटी काटने या घर पहुँचाने पर और बारी नहीं मिलती।
rule-block = एक खाने पर आपकी दो गोटियाँ जोड़ा हैं: विरोधी गोटी न उस पर आ सकती है, न आगे निकल सकती है।
rule-exact = घर पहुँचने के लिए ठीक उतना ही नंबर चाहिए।
rule-win = जिसकी चारों गोटियाँ पहले घर पहुँचें, जीत उसी की।
rule-six-arms = छह तक खिलाड़ी खेल सकते हैं। भुजाएँ छोटी हैं, इसलिए घर का रास्ता उतना ही लंबा है।
rule-places = बाकी खिलाड़ी अगले स्थानों के लिए खेलते रहते हैं।

## Help

help =
    ### लूडो कैसे खेलें
    अपनी चारों गोटियों को घड़ी की दिशा में बोर्ड का एक चक्कर लगवाएँ, फिर अपनी गली से बीच वाले घर तक पहुँचाएँ। गोटी छक्के पर खुलती है। विरोधी की गोटी पर आएँ और उसे वापस भेज दें!
    - `/ludo start` से बाज़ी खुलती है। दोस्त अपना रंग दबाएँ और होस्ट **शुरू** दबाए, या **तेज़ बाज़ी**, जो करीब एक तिहाई समय लेती है। अकेले खेलना हो तो `/ludo start computers:3` लिखें।
    - अपनी बारी पर **फेंकें** दबाएँ, फिर जो गोटी चलनी हो उसके नंबर का बटन। `/roll` और `/move` से भी यही होता है।
    - एक ही चाल हो, या कोई न हो, तो बारी अपने आप चल जाती है। **ऑटो पासा** आपका पासा भी फेंक देता है, और आपसे तभी पूछा जाता है जब गोटी चुननी हो।
    - समय खत्म हो जाए तो वह बारी कंप्यूटर चलता है। लगातार दो बारियाँ छूट जाएँ तो **मैं हाज़िर हूँ** दबाने तक वही खेलता है।
    - बाज़ी छोड़नी हो, या रोकने का वोट देना हो, तो बोर्ड के नीचे **विकल्प** दबाएँ।
    ### और कमांड
    - `/ludo setup` साथी ढूँढने वाला पैनल लगाता है
    - `/ludo night` और `/ludo tournament` पूरे सर्वर को थ्रेड में टेबलों पर बिठाते हैं, और `/ludo schedule` हर हफ़्ते
    - `/ludo rules` इस बाज़ी के नियम · `/ludo hint` सबसे अच्छी चाल
    - `/ludo board` बोर्ड नीचे लाएँ · `/ludo leave` · `/ludo stop` · `/ludo remove`
    - `/ludo review` किस्मत और हुनर · `/ludo replay` एनिमेशन · `/ludo export` पासा जाँचने के लिए रिकॉर्ड
    - `/ludo stats` · `/ludo leaderboard` · `/ludo league` · `/ludo settings` · `/ludo language` · `/ludo forget`

## Refusals

refuse-no-game = यहाँ कोई बाज़ी नहीं चल रही। खोलने के लिए `/ludo start` लिखें।
refuse-old-button = यह बटन पिछली बाज़ी का है। ताज़ा बोर्ड पर खेलें, या `/ludo board` लिखें।
refuse-over = वह बाज़ी खत्म हो चुकी। नई के लिए `/ludo start` लिखें।
refuse-stale = यह चाल हो चुकी है। ताज़ा बोर्ड पर खेलें, या `/ludo board` लिखें।
refuse-spectator = आप इस बाज़ी में नहीं हैं।
refuse-not-seated = आपने अभी जगह नहीं ली। कोई रंग दबाएँ, या `/ludo join` लिखें।
refuse-not-host = यह सिर्फ़ होस्ट के हाथ में है। { $host } से कहें। जवाब न मिले तो हर बैठे खिलाड़ी को यह अधिकार मिलेगा: { $when }
refuse-full = सारी जगहें भर चुकी हैं।
refuse-full-for-four = चारों जगहें भर चुकी हैं। मेज़बान से छह वाली मेज़ माँगने के लिए `/ludo join` लिखें।
refuse-waiting = आप पूछ चुके हैं। मेज़बान के जगह बनाते ही, या किसी के जाते ही, आपको जगह मिल जाएगी।
refuse-not-on-board = { $colour } रंग सिर्फ़ 6 जगहों वाले बोर्ड पर है। कोई और रंग चुनें, या मेज़बान से कहें कि **विकल्प** में जगहें बढ़ा दें।
refuse-too-many-seated = चार से ज़्यादा जगहें भरी या रखी हुई हैं। पहले कोई उठे, या एक कंप्यूटर हटाएँ।
advice-thread = थ्रेड में खेलने के लिए `/ludo start` लिखें।
advice-elsewhere = अगली बाज़ी का इंतज़ार करें, या किसी और चैनल में `/ludo start` लिखें।
refuse-held = जगहें पिछली बाज़ी के खिलाड़ियों के लिए रखी हैं। जो तैयार न हों उनकी जगह खुलेगी: { $when }
refuse-kept = आखिरी जगह बुलाए गए दोस्त के लिए रखी है। वे न आएँ तो खुलेगी: { $when }
refuse-removed-from-table = आपको इस टेबल से निकाला गया था, इसलिए यहाँ दोबारा बैठना मुमकिन नहीं।
refuse-friend-removed = उन्हें इस टेबल से निकाला गया था, इसलिए यहाँ बुलाना मुमकिन नहीं।
refuse-friend-seated = अपने सिवा किसी ऐसे को बुलाएँ जिसकी यहाँ न जगह हो, न रखी गई हो।
refuse-no-seat-for-friend = आपके दोस्त के लिए जगह नहीं बची। कंप्यूटर कम रखें, या पहले कोई जगह खाली कराएँ।
refuse-taken = { $colour } रंग किसी ने ले लिया है। कोई खाली रंग चुनें।
refuse-seated = आपकी जगह पहले से है। बदलने के लिए कोई खाली रंग चुनें, या होस्ट के शुरू करने का इंतज़ार करें।
refuse-no-computer = हटाने को कोई कंप्यूटर है ही नहीं।
refuse-nobody-to-remove = इस टेबल पर उनकी कोई जगह नहीं है। कंप्यूटर लॉबी में **विकल्प** से हटता है।
refuse-remove-in-play = बाज़ी के दौरान सिर्फ़ वह मॉडरेटर (Manage Messages) किसी को निकाल सकता है जिसकी इस बाज़ी में जगह न हो।
refuse-no-latecomers = यह टेबल किसी नाइट या टूर्नामेंट की है, इसलिए इसकी बाज़ी में बीच से शामिल होना मुमकिन नहीं।
refuse-sat-here = इस बाज़ी में आपकी जगह रह चुकी है, इसलिए दूसरी नहीं मिल सकती।
refuse-no-open-seat = बाज़ी शुरू हो चुकी है और कोई जगह खाली नहीं: सिर्फ़ कंप्यूटर की जगह मिल सकती है, या उसकी जो पाँच बारियों से गैरहाज़िर हो।
refuse-seat-not-open = यह जगह नहीं मिल सकती: { $colour }। रंग चुने बिना माँगें तो कोई खाली जगह मिलेगी।
refuse-too-many-asking = तीन लोग पहले से जगह माँग रहे हैं।
refuse-only-players-admit = नए खिलाड़ी को बिठाना सिर्फ़ यहाँ खेलने वालों के हाथ में है।
refuse-nobody-to-admit = वे अब जगह नहीं माँग रहे।
refuse-no-vote = आपने बीच में जगह ली है, इसलिए बाज़ी खत्म करने पर आपका वोट नहीं है। छोड़ना हो तो **विकल्प** दबाएँ।
refuse-game-changed = अगली बाज़ी बदल दी गई है। लॉबी देखें, और राज़ी हों तो वहाँ **तैयार** दबाएँ।
refuse-too-few-ready = तैयार खिलाड़ी कम हैं। इंतज़ार करें, या `/ludo remove` से जगह खाली करके **कंप्यूटर जोड़ें** दबाएँ।
refuse-alone = कम से कम दो खिलाड़ी चाहिए। किसी दोस्त का इंतज़ार करें, या **कंप्यूटर जोड़ें** दबाएँ।
refuse-teams-need-four = टीमों के लिए चारों खिलाड़ी चाहिए। दोस्तों का इंतज़ार करें, या **कंप्यूटर जोड़ें** दबाएँ।
refuse-teams-need-four-arms = टीमें सिर्फ़ 4 जगहों वाले बोर्ड पर खेलती हैं। टीमें चुनें या 6 जगहें।
refuse-teams-need-all-pieces = टीमों में जीत के लिए चारों गोटियाँ घर पहुँचानी होती हैं, इसलिए उनके साथ “झटपट” या कम गोटियों पर जीत नहीं चलती। दोनों में से एक हटा दें।
refuse-rule-twice = हर तरह में से एक ही चुनें: शुरू से खुली गोटियाँ, जीत की गोटियाँ, और बारियों की सीमा। दूसरे का निशान हटा दें।
refuse-not-begun = बाज़ी अभी शुरू नहीं हुई। होस्ट **शुरू** दबाए, या `/ludo begin` लिखे।
refuse-begun = बाज़ी शुरू हो चुकी है। देखने के लिए `/ludo board` लिखें।
refuse-out-of-turn = अभी आपकी बारी नहीं है। { $player } को चलने दें।
refuse-must-move = आपका { $die } आ चुका है, अब यही चलना होगा। बटनों से या `/move` से गोटी चुनें।
refuse-must-roll = पहले पासा: **फेंकें** दबाएँ, या `/roll` लिखें।
refuse-cannot-move = { $die } आने पर गोटी { $piece } नहीं चल सकती: { $why }। इसके बजाय यह चलें: { $others }।
advice-pair = जोड़ा चलने के लिए साथ में { $option } लिखें।
refuse-no-place-won = बाज़ी तभी जल्दी खत्म हो सकती है जब किसी ने स्थान जीत लिया हो।
refuse-no-pairs = इस खेल में गोटियाँ एक-एक करके चलती हैं।
refuse-not-a-pair = यह गोटी जोड़े में नहीं है। जोड़ा तब बनता है जब आपकी दो गोटियाँ रास्ते के एक ही खाने पर हों।
refuse-odd-roll = जोड़ा सिर्फ़ 2, 4 या 6 पर चलता है।
refuse-not-rolled = आपके पास चलने को { $die } नहीं, { $dice } है।
refuse-which-die = गोटी { $piece } इनमें से किसी से भी चल सकती है: { $dice }। बताएँ किससे, जैसे { $command }
refuse-placed = आपका खेल पूरा हुआ और स्थान पक्का है। अब चाहें तो जाएँ, चाहें तो देखें।
refuse-voted = आपका वोट गिना जा चुका है। काफ़ी खिलाड़ी राज़ी हों तो बाज़ी खत्म हो जाएगी।
refuse-hints-off = इस बाज़ी में सुझाव बंद हैं। अगली के लिए होस्ट इन्हें **विकल्प** में चालू कर दे।
refuse-hints-forbidden = इस सर्वर में सुझावों की अनुमति नहीं है। जिसके पास Manage Server हो, वह इसे `/ludo settings` में बदल दे।
refuse-not-in-that-game = “एक बाज़ी और” सिर्फ़ उसी बाज़ी के खिलाड़ियों के लिए है। नई बाज़ी के लिए `/ludo start` लिखें।
refuse-contest-table = यह टूर्नामेंट की टेबल है, इसकी जगहें और नियम तय हैं। इसके खिलाड़ी **तैयार** दबाएँ, या `/ludo leave` से नाम वापस लें।
refuse-not-organiser = यह सिर्फ़ आयोजक या मॉडरेटर के हाथ में है।
refuse-removed = आपको इस मुकाबले से निकाला गया था, इसलिए दोबारा शामिल होना मुमकिन नहीं।
refuse-has-stake = आप खुद मुकाबले में हैं, इसलिए किसी विरोधी को निकालना या टेबल खत्म करना आपके हाथ में नहीं। ऐसे मॉडरेटर से कहें जो मुकाबले में न हो।
refuse-has-judged = आपने इसमें किसी को निकाला या कोई टेबल रोकी है, इसलिए अब खुद इसमें खेलना संभव नहीं।
refuse-sitting-out = आपकी पिछली बाज़ी अधूरी रही, इसलिए पाँच मिनट रुकना होगा। **खेलें** फिर दबाएँ: { $when }
refuse-contest-full = जगह भर चुकी है: सीमा { $most } लोग है। किसी और चैनल में दूसरा मुकाबला खुल सकता है।
refuse-at-a-table = बाज़ी खत्म होने तक आपकी टेबल { $thread } में है।
refuse-table-to-come = आपकी टेबल तय है। उसका थ्रेड खुलते ही आपको बुलाया जाएगा।
refuse-not-entered = आप यहाँ खेलने के इंतज़ार में नहीं हैं, इसलिए छोड़ने को कुछ नहीं।
refuse-night-closed = अब नई टेबलें नहीं खुलेंगी। आखिरी बाज़ियों के बाद चैंपियन का ऐलान होगा।
refuse-drawn = ड्रॉ हो चुका है और नाम लिखाना बंद है।
refuse-too-few-entrants = ड्रॉ के लिए कम से कम दो लोग चाहिए। उनके **शामिल हों** दबाने का इंतज़ार करें।
refuse-no-such-entrant = इस चैनल में न उनकी कोई जगह है, न वे मुकाबले में शामिल हैं।
busy-lobby = यहाँ पहले से लॉबी खुली है। `/ludo join` से जगह ले लें।
busy-seated = इस चैनल की बाज़ी में आपकी जगह पहले से है। देखने के लिए `/ludo board` लिखें।
busy-idle-lobby = यहाँ लॉबी खुली है, पर होस्ट चुप है। चाहें तो उसे बंद करके अपनी खोल लें।
busy-playing = यहाँ पहले से बाज़ी चल रही है।
busy-paused = इस चैनल में एक बाज़ी रुकी पड़ी है। चाहें तो उसे हमेशा के लिए खत्म करके अपनी खोल लें।

## Other private notes

note-flood = एक साथ बहुत सारे बटन दब गए, इसलिए यह वाला रह गया। ज़रा रुककर फिर कोशिश करें।
note-overloaded = अभी बहुत भीड़ है, इसलिए कुछ नहीं बदला। थोड़ी देर में फिर कोशिश करें।
note-restarting = बॉट रीस्टार्ट हो रहा है, इसलिए कुछ नहीं बदला। आपकी बाज़ी सुरक्षित है: थोड़ी देर में फिर कोशिश करें।
note-nothing-changed = यह सेव नहीं हो सका, इसलिए कुछ नहीं बदला। थोड़ी देर में फिर कोशिश करें।
note-unavailable = यह अभी नहीं मिल पा रहा। थोड़ी देर में फिर कोशिश करें।
note-done = हो गया। अभी बोर्ड पर दिख जाएगा।
note-delayed = इसमें बहुत देर लग रही है। अगर यह हो गया है तो बोर्ड पर जल्द दिख जाएगा।
note-board-is-here = बोर्ड अभी-अभी नीचे लाया गया था। वह यहाँ है:
note-left-lobby = अब इस लॉबी में आपकी जगह नहीं है।
note-left-game = आपने बाज़ी छोड़ दी।
note-seat-asked = आपने जगह माँग ली है। कोई खिलाड़ी बोर्ड के नीचे **बिठाएँ** दबाए तो जगह आपकी।
note-voted = आपका वोट गिन लिया गया। बोर्ड पर देखें कि और कितने चाहिए।
note-table-gone = वह लॉबी या बाज़ी खत्म हो चुकी। चैनल की ताज़ा बाज़ी देखने के लिए `/ludo board` लिखें।
note-unknown = यह बटन या कमांड मेरी समझ में नहीं आया; शायद किसी और वर्ज़न का है। चलती बाज़ी के लिए `/ludo board` लिखें, या `/ludo help`।
note-bad-option = विकल्प `{ $option }` या तो खाली है या उसमें लिखी चीज़ नहीं चल सकती। Discord की दी हुई सूची में से चुनें।
note-bot-invited = बॉट जगह नहीं ले सकता। किसी इंसान को बुलाएँ, या मुझसे खेलने के लिए विकल्प `computers` चुनें।
note-no-finished-game = यहाँ अभी कोई बाज़ी पूरी नहीं हुई। खेलने के लिए `/ludo start` लिखें।
note-games-in-threads = इस नाइट या टूर्नामेंट की बाज़ियाँ इसके थ्रेड में हैं। यह उसी थ्रेड में लिखें जहाँ आपकी बाज़ी हुई।
note-servers-only = यह सिर्फ़ सर्वर में चलता है।
note-bot-not-in-server = इसके लिए मुझे सर्वर में जोड़ना होगा। जिसके पास Manage Server हो, वह मेरी प्रोफ़ाइल पर **Add App** दबाए।
note-forced-private = यहाँ मेरे जवाब सिर्फ़ आपको दिखते हैं, इसलिए बाज़ी किसी और को नहीं दिखेगी। किसी मॉडरेटर से **Use External Apps** की अनुमति लें या मुझे सर्वर में जुड़वाएँ, या ग्रुप चैट में खेलें।
note-language-chosen = अब हर जगह आपको मेरे निजी जवाब हिंदी में मिलेंगे। हर बाज़ी की अपनी भाषा वही रहेगी।
note-language-auto = अब मेरे निजी जवाब फिर से Discord या बाज़ी की भाषा में होंगे।
note-managers-only = इसके लिए Manage Server की अनुमति चाहिए।
note-moderators-only = इस सर्वर में नाइट और टूर्नामेंट सिर्फ़ मॉडरेटर (Manage Messages) खोल सकते हैं। एक टेबल के लिए `/ludo start` लिखें।
note-contest-over = वह मुकाबला खत्म हो चुका। नए के लिए किसी चैनल में `/ludo night` या `/ludo tournament` लिखें।
note-cannot-attach = मुझे यहाँ **Attach Files** की अनुमति नहीं है। किसी मॉडरेटर से दिलवा दें।
note-cannot-open-thread = थ्रेड नहीं खुल सका; मुझे **Create Public Threads** की अनुमति चाहिए। आप खुद थ्रेड खोलकर वहाँ `/ludo start` लिखें।
thread-may-not-post = थ्रेड नहीं खोला, क्योंकि मुझे **Send Messages in Threads** की अनुमति नहीं है और वहाँ बाज़ी दिखाई नहीं जा सकती।
thread-too-many = थ्रेड नहीं खुल सका: इस सर्वर में सक्रिय थ्रेड Discord की सीमा तक पहुँच गए हैं। कोई एक बंद करें, या किसी और चैनल में खेलें।
thread-censored = थ्रेड नहीं खुल सका: AutoMod ने उसका नाम रोक दिया। आप खुद थ्रेड खोलकर वहाँ `/ludo start` लिखें।
thread-limited = Discord अभी एक और थ्रेड नहीं खोलने दे रहा। { $seconds } सेकंड बाद फिर कोशिश करें, या खुद थ्रेड खोलकर वहाँ `/ludo start` लिखें।
thread-no-answer = थ्रेड खोलते समय Discord ने जवाब नहीं दिया। फिर से कोशिश करें।
thread-refused = Discord ने यहाँ थ्रेड नहीं खोलने दिया। किसी और चैनल में खेलें, या खुद थ्रेड खोलकर वहाँ `/ludo start` लिखें।
note-opened-in-thread = आपकी बाज़ी { $thread } में है।
note-forgotten = हो गया। आपके आँकड़े मिट गए, और हर खत्म हुई बाज़ी से आपका नाम और आईडी हट गई।
note-league-changed = हो गया। ताज़ा लीग `/ludo leaderboard` में देखें।
note-league-usage = एक विकल्प चुनें: `remove` किसी को लीडरबोर्ड से हटाता है, और `new_season` नया सीज़न शुरू करता है।
note-not-ranked = उनका नाम इस सर्वर के लीडरबोर्ड पर नहीं है।
forget-question = इससे हर सर्वर में आपके लूडो के आँकड़े, रेटिंग, बुलावे और चुनी हुई भाषा मिट जाएगी, और खत्म हुई बाज़ियों से आपका नाम और आईडी हट जाएगी। यह वापस नहीं हो सकता। आपकी जो बाज़ी अभी चल रही है वह जारी रहेगी, और खत्म होने पर आपके नाम के बिना सेव होगी।
leave-question = यह बाज़ी छोड़ दें? वापसी नहीं हो सकेगी, और आपका स्थान खेलते रहने वालों के बाद आएगा।
stop-question = यह बाज़ी किसी की जीत के बिना रोक दें? और लोग भी खेल रहे हों तो यह आपका वोट गिना जाएगा।
finish-question = बाज़ी रोककर बाकियों के स्थान बचे कदमों से तय करें? और लोग भी खेल रहे हों तो यह आपका वोट गिना जाएगा।

## Hints

hint = 💡 सबसे अच्छी चाल: **{ $label }**। { $reason }
hint-captures = इससे विरोधी की गोटी कट जाएगी।
hint-escapes = इससे खतरे में पड़ी गोटी बच निकलेगी।
hint-comes-home = इससे गोटी घर पहुँच जाएगी।
hint-reaches-column = गोटी अपनी गली में पहुँच जाएगी, जहाँ वह कट नहीं सकती।
hint-reaches-star = गोटी सितारे पर पहुँच जाएगी, जहाँ वह कट नहीं सकती।
hint-makes-block = इससे जोड़ा बनेगा और विरोधियों का रास्ता रुक जाएगा।
hint-enters = इससे एक और गोटी खुल जाएगी।
hint-keeps-block = इससे आपका जोड़ा बना रहेगा।
hint-chases = इससे विरोधी की गोटी निशाने पर आ जाएगी।
hint-avoids-risk = इसमें बाकी चालों से कम खतरा है।
hint-advances = आगे बढ़ने के लिए यही सबसे काम की चाल है।

## Review, replay and record

review-luckiest = 🎲 सबसे खुशकिस्मत: { $player }
review-even-luck = 🎲 पासे ने किसी का साथ नहीं दिया
review-best = 🧠 सबसे अच्छा खेल: { $player }
review-best-with-hints = 🧠 सुझावों से अव्वल: { $player }
review-score = 🧠 { $player }: { $all } में { $best } बेहतरीन
review-few-choices = 🧠 परखने के लिए चालें कम थीं
review-captured = गोटी कटी
review-home = गोटी घर
review-rolled = { $die } आया
review-stuck = चाल बंद
review-left = एक बाहर
review-chance = { $player } का मौका ≈{ $percent }%
review-won = { $player } की जीत
review-costliest = बड़ी चूक: { $player } ने पासा नंबर { $roll } पर गोटी { $played } चली। गोटी { $better } बेहतर थी।
replay = 🎬 { $players }
highlights = पूरी बाज़ी: `/ludo replay`
export = पिछली बाज़ी का रिकॉर्ड। हर पासा और चाल जाँचने के लिए यह चलाएँ: { $command }

## The welcome, the panel, the queue and its pings

welcome =
    ### 🎲 लूडो आ गया!
    ▶️ **खेलें** साथी ढूँढता है। **अकेले** से बाज़ी अभी शुरू।
    -# मैनेजर: `/ludo setup` से क्लब का पैनल लगाएँ।
alt-welcome = चार खिलाड़ियों के लिए तैयार लूडो का बोर्ड।
club-title = लूडो क्लब
club-nobody-waiting = **खेलें** दबाएँ, साथी मैं ढूँढ दूँगा।
club-waiting-in = ⏳ { $channels } में कोई इंतज़ार कर रहा है
club-lobbies = 🪑 जगह खाली: { $channels }
club-games = 🎲 बाज़ी जारी: { $channels }
club-contests = 🎉 मुकाबला जारी: { $channels }
club-posted = पैनल लग गया। न चाहिए हो तो उसे डिलीट कर दें।
club-not-posted = Discord ने पैनल नहीं लिया, इसलिए कुछ नहीं बदला।
club-figures = 📈 पिछले चार हफ़्ते: बाज़ियाँ **{ $games }**, खिलाड़ी **{ $players }**।
club-lacks-posting = ⚠️ यहाँ लिखने के लिए मुझे **{ $permission }** चाहिए।
club-lacks-pictures = ⚠️ **{ $permission }** के बिना बोर्ड शब्दों में आएगा।
club-lacks-threads = ⚠️ **{ $permission }** के बिना बाज़ियाँ इसी चैनल में बारी-बारी होंगी।
club-lacks-pins = ⚠️ **{ $permission }** के बिना मैं पैनल पिन नहीं कर सकता।
club-not-pinned = ⚠️ Discord ने इसे पिन नहीं किया। शायद चैनल में पिन बहुत हैं।
queue-wants = 🎲 { $player } को बाज़ी के लिए साथी चाहिए
queue-wanted = यहाँ किसी को बाज़ी खेलनी थी।
queue-empty = अब कोई इंतज़ार में नहीं।
queue-alone = ⏳ कोई आया तो आपको बुला लूँगा। आपकी जगह खत्म होगी: { $when }। तब तक **अकेले** दबाकर कंप्यूटर से खेलें, जगह बनी रहेगी।
queue-matched = 🎲 साथी मिल गया! अभी आपको टेबल पर बुलाता हूँ।
queue-needs-room = ⏳ जगह बनते ही टेबल खुल जाएगी।
queue-left = आपने कतार छोड़ दी।
queue-seated = { $channel } में आपकी जगह पक्की
roll-call-how = **तैयार** दबाएँ, वरना जगह चली जाएगी: { $when }
roll-call-failed = काफ़ी लोग तैयार नहीं थे। जो तैयार था वह { $channel } की कतार में वापस है
queue-thread-name = लूडो { $number }
notify-on = 🔔 यहाँ किसी को साथी चाहिए हुआ तो आपको बुलाऊँगा, घंटे में ज़्यादा से ज़्यादा एक बार।
notify-off = 🔕 इस सर्वर से अब ऐसा बुलावा नहीं आएगा।

## Game nights and tournaments

night-name = लूडो नाइट
night-ends = { $rules } · समाप्ति: { $when }
night-closing = { $rules } · आखिरी बाज़ियाँ खत्म हो रही हैं
night-nobody-waiting = **खेलें** दबाएँ, आपको टेबल मिल जाएगी।
night-waiting = ⏳ इंतज़ार में: { $people }
night-seating = टेबलें खुलेंगी: { $when }
night-needs-another = कोई और भी “खेलें” दबाए तो टेबल खुल जाएगी।
night-points = { $count } अंक
night-points-won = { $count ->
    [0] कोई अंक नहीं
   *[other] **+{ $count } अंक**
}
night-how = बाज़ी पूरी खेलें: जितने खिलाड़ी आपसे पीछे, उतने अंक।
night-you = आप
night-unranked = अभी आपका कोई स्थान नहीं। उसके लिए किसी के साथ एक बाज़ी पूरी खेलें।
tie-fewer-games = बराबरी में आगे: कम बाज़ियाँ
tie-finished-earlier = बराबरी में आगे: अंक पहले बनाए
tie-last-game = बराबरी में आगे: आखिरी बाज़ी में बेहतर
night-queued = ⏳ आप कतार में हैं, अब तक { $points }। { $outlook }
night-back = ↩️ आज के अंक: { $channel }
night-opened = नाइट शुरू हो गई। खुद खेलना हो तो **खेलें** दबाएँ। **प्रबंध** से यह खत्म या रद्द होती है।
night-manage = **नाइट खत्म करें** से नई टेबलें नहीं खुलेंगी, और आखिरी बाज़ियों के बाद चैंपियन का ऐलान होगा।
night-manage-entrant = आप खुद मुकाबले में हैं, इसलिए **नाइट खत्म करें** से सबको दस मिनट की मोहलत मिलेगी।
night-notice = आप खुद मुकाबले में हैं, इसलिए सबको दस मिनट की मोहलत है। नाइट खत्म होगी: { $when }
night-notice-question = नाइट खत्म कर दें? आप खुद मुकाबले में हैं, इसलिए सबको दस मिनट की मोहलत मिलेगी।
night-close-question = नाइट अभी खत्म कर दें? नई टेबलें नहीं खुलेंगी, और आखिरी बाज़ियों के बाद चैंपियन का ऐलान होगा।
night-leave-question = अपनी चालू बाज़ी छोड़नी है? उसका कोई अंक नहीं मिलेगा, और पाँच मिनट रुकना होगा।
tournament-name = लूडो टूर्नामेंट
tournament-sign-up = { $rules } · { $most } में से **{ $count }** शामिल
tournament-how = आयोजक “ड्रॉ” दबाए तो शुरू होगा। हर टेबल के पहले दो आगे जाएँगे; टेबल पर दो ही हों तो सिर्फ़ विजेता।
tournament-draws = ⏰ ड्रॉ: { $when }
tournament-how-scheduled = हर टेबल के पहले दो आगे जाएँगे; टेबल पर दो ही हों तो सिर्फ़ विजेता।
tournament-round = राउंड { $round } / { $rounds }
tournament-final = फ़ाइनल
tournament-table = टेबल { $number }
tournament-through = अगले राउंड में: { $players }। अगली टेबल पर बुलाया जाएगा।
tournament-restored = इस टूर्नामेंट का कोई खिताब नहीं: यह बैकअप से बहाल हुआ, इसलिए इसका ड्रॉ या पासे पता हो सकते थे।
tournament-back = ↩️ टूर्नामेंट का चार्ट: { $channel }
tournament-opened = नाम लिखाना शुरू है। खुद भी खेलना हो तो **शामिल हों** दबाएँ, और सब आ जाएँ तो **ड्रॉ**।
tournament-entered = आप शामिल हैं। ड्रॉ के बाद आपको आपकी टेबल पर बुलाया जाएगा।
tournament-withdraw-question = टूर्नामेंट से हटना है? वापसी नहीं हो सकेगी, और आपकी जगह आपकी टेबल के अगले खिलाड़ी को मिलेगी।
ready-title = ⚔️ आपकी टेबल · { $mode }
ready-how = **तैयार** दबाएँ। वरना बाज़ी अपने आप शुरू होगी: { $when }
ready-walkover = वॉकओवर: इस टेबल पर एक को छोड़कर सबने नाम वापस ले लिया, इसलिए बाज़ी नहीं होगी।
ready-called-off = टूर्नामेंट रद्द होने से यह टेबल बंद हो गई है।
contest-more = और { $count } अन्य
contest-awaits-threads = 🧵 थ्रेड के इंतज़ार में टेबलें: { $count }
contest-champion = 🏆 चैंपियन: **{ $player }**!
contest-walkover-champion = 🏆 वॉकओवर से चैंपियन: **{ $player }**!
contest-walkover = वॉकओवर: सिर्फ़ { $player } बाकी। खिताब नहीं मिलेगा, क्योंकि उसके लिए किसी से बाज़ी खेलना ज़रूरी है।
contest-won = 🏆 { $player } ने { $name } में जीत पाई!
contest-called-off = यह मुकाबला रद्द कर दिया गया।
contest-never-drawn = मुकाबला रद्द: एक हफ़्ते तक ड्रॉ नहीं हुआ।
contest-too-few = मुकाबला रद्द: बहुत कम लोग शामिल हुए।
contest-missed-draw = मुकाबला रद्द: ड्रॉ के समय बॉट ऑफ़लाइन था।
contest-made-way = इसमें लोग कम थे, इसलिए इसने साप्ताहिक मुक़ाबले को जगह दे दी।
contest-nobody-played = मुकाबला बिना चैंपियन के खत्म हुआ: फ़ैसले लायक कोई बाज़ी नहीं खेली गई।
contest-out-of-threads = मुकाबला रद्द: Discord ने खेलने के लिए कोई थ्रेड नहीं दिया।
contest-manage = **सबके लिए रद्द करें** से मुकाबला तुरंत बिना चैंपियन के खत्म होगा।
contest-cancel-question = सबके लिए रद्द कर दें? मुकाबला तुरंत बिना चैंपियन के खत्म होगा, और वापस नहीं आ सकेगा।
contest-how-to-remove = किसी को निकालने के लिए इस चैनल में `/ludo remove` लिखें। उसके बाद आपको खुद शामिल होने की अनुमति नहीं होगी।
contest-running = इस चैनल में पहले से एक नाइट या टूर्नामेंट चल रहा है। उसमें शामिल हों, या कोई और चैनल चुनें।
contest-is-here = इस चैनल में गेम नाइट या टूर्नामेंट जारी है, और अभी उसमें आपकी कोई टेबल नहीं। वह यहाँ है:
contest-left = हो गया। अब यहाँ आपकी जगह नहीं है, और आपको टेबल पर नहीं बिठाया जाएगा।
contest-removed = हो गया। वे बाहर हैं, उनकी जगह खाली हो गई, और उनकी वापसी नहीं हो सकती।
contest-done = हो गया। चैनल के संदेश में अभी दिख जाएगा।
contest-lacks = मुकाबले की बाज़ियाँ थ्रेड में होती हैं, और मुझे यहाँ **{ $permission }** की अनुमति नहीं है। किसी मॉडरेटर से कहें।
contest-wrong-channel = मुकाबले की बाज़ियाँ थ्रेड में होती हैं, और यहाँ थ्रेड नहीं खुल सकता। कोई आम टेक्स्ट चैनल इस्तेमाल करें।
contest-censored = AutoMod इस नाम का थ्रेड नहीं खोलने देता। कोई और `name` चुनें।

## The weekly schedule

schedule-none = इस चैनल का कोई शेड्यूल नहीं है। हर हफ़्ते लूडो नाइट के लिए लिखें:
schedule-next = अगली बार: { $date }
schedule-every = हर { $day }, { $time } बजे, { $zone }
schedule-sign-up = नाम आधा घंटा पहले से लिखे जाएँगे।
schedule-pings = 🔔 { $role } को पिंग होगा।
schedule-quiet = 🔕 चार हफ़्ते से कोई नहीं खेला, इसलिए अब { $role } को पिंग नहीं होता।
schedule-quiet-news = 🔕 चार हफ़्ते से कोई नहीं खेला, इसलिए पिंग बंद हैं। यहाँ एक बाज़ी हो जाए, या मैनेजर `/ludo schedule` लिखकर “फिर पिंग करें” दबाए, तो फिर शुरू हो जाएँगे।
schedule-prize = 🏆 चैंपियन को { $role } मिलेगा।
schedule-trouble-downtime = ⚠️ पिछली बार बॉट ऑफ़लाइन था, इसलिए मुकाबला नहीं खुला।
schedule-trouble-channel-taken = ⚠️ पिछली बार इसके समय पर इस चैनल में कोई और मुकाबला चल रहा था।
schedule-trouble-cannot-post = ⚠️ पिछली बार मुझे यहाँ लिखने की अनुमति नहीं थी, इसलिए मुकाबला रद्द हुआ।
schedule-no-event = मुझे **Create Events** की अनुमति मिले तो यह सर्वर के इवेंट में भी दिखेगा।
schedule-how-to-change = एक चीज़ बदलनी हो तो `/ludo schedule` के साथ सिर्फ़ वही विकल्प लिखें।
schedule-end-question = शेड्यूल खत्म करें? आगे कोई मुकाबला नहीं खुलेगा। जो अभी खुला है वह चलता रहेगा, पर रोल नहीं मिलेगा।
schedule-ended = शेड्यूल खत्म हो गया।
schedule-night-open = इस हफ़्ते की लूडो नाइट शुरू!
schedule-tournament-open = इस हफ़्ते के लूडो टूर्नामेंट में नाम लिखवाएँ!
schedule-waiting = 📅 { $name } का समय हो गया, पर यहाँ एक और मुकाबला चल रहा है। वह जल्दी खत्म हुआ तो इसकी बारी आएगी।
schedule-event-night = शुरू होने पर चैनल में “खेलें” दबाएँ, आपको टेबल मिल जाएगी।
schedule-event-tournament = शुरू होने पर चैनल में “शामिल हों” दबाएँ। ड्रॉ आधे घंटे बाद होगा।
schedule-not-set = शेड्यूल तय नहीं हुआ:
schedule-needs = { $option } भी बताएँ।
schedule-minutes = `minutes` सिर्फ़ नाइट के लिए है। टूर्नामेंट चैंपियन बनने तक चलता है।
schedule-lacks = ⚠️ इस चैनल में मुझे { $permissions } की अनुमति चाहिए।
time-ambiguous = { $time } सुबह भी बजते हैं और रात भी। { $pm } या { $am } लिखें।
time-midnight = आधी रात दिन के शुरू में भी है और आखिर में भी। आखिर के लिए { $end } लिखें, और शुरू के लिए { $start }।
time-unreadable = “{ $text }” कोई समय नहीं है। { $one } या { $other } की तरह लिखें।
zone-nearest = “{ $text }” नाम का कोई टाइम ज़ोन नहीं है। मिलते-जुलते: { $zones }
zone-unknown = “{ $text }” नाम का कोई टाइम ज़ोन नहीं है। पास का कोई बड़ा शहर लिखकर सूची से चुनें, जैसे { $zone }।
roles-unread = Discord ने अभी सर्वर के रोल नहीं दिखाए। एक मिनट बाद फिर कोशिश करें।
ping-everybody = सबको पिंग नहीं हो सकता। खेलने वालों का कोई रोल चुनें।
ping-not-yours = आपको खुद { $role } को पिंग करने की अनुमति नहीं है। या तो उसे कोई भी मेंशन कर सके, या आपके पास **Mention Everyone** हो।
ping-not-mine = मुझे { $role } को पिंग करने की अनुमति नहीं है। रोल की सेटिंग में सबको मेंशन करने दें, या मुझे यहाँ **Mention Everyone** दें।
role-gone = चैंपियन का रोल मिट चुका है। कोई और `champion_role` चुनें।
role-automatic = वह रोल Discord खुद देता है, कोई और नहीं दे सकता। चैंपियन के लिए नया बनाएँ।
role-powerful = { $role } के पास **{ $permission }** की अनुमति है। चैंपियन के रोल के पास किसी भी चैनल में निगरानी या प्रबंध का अधिकार नहीं होना चाहिए।
role-you-lack = आपको खुद { $role } देने की अनुमति नहीं है: इसके लिए **Manage Roles** चाहिए।
role-above-you = आपको खुद { $role } देने की अनुमति नहीं है: यह आपके सबसे ऊँचे रोल से नीचे नहीं है।
role-i-lack = { $role } देने के लिए मेरे रोल को **Manage Roles** की अनुमति चाहिए।
role-above-me = { $role } देने के लिए मेरा रोल उससे ऊपर होना चाहिए। सर्वर की सेटिंग में मेरा रोल ऊपर करें।
role-forbidden = मुझे **Manage Roles** की अनुमति और { $role } से ऊँचा रोल चाहिए।
role-not-given = ⚠️ चैंपियन का रोल नहीं दिया गया। { $cause }
day-monday = सोमवार
day-tuesday = मंगलवार
day-wednesday = बुधवार
day-thursday = गुरुवार
day-friday = शुक्रवार
day-saturday = शनिवार
day-sunday = रविवार
kind-night = लूडो नाइट
kind-tournament = टूर्नामेंट
contest-options-how = पहली टेबल खुलने से पहले नियम चुन लें। उसके बाद ये नहीं बदलेंगे।
contest-rules-fixed = खेल शुरू हो चुका है, इसलिए नियम अब नहीं बदल सकते।
contest-stop-menu = अटकी हुई टेबल खत्म करें
contest-stop-question = { $thread } की बाज़ी खत्म कर दें? क्रम बचे हुए कदमों से तय होगा, और उसके बाद आपको खुद शामिल होने की अनुमति नहीं होगी।
contest-stopped = हो गया। वह बाज़ी खत्म हुई, और मुकाबला उसके नतीजे से आगे बढ़ेगा।
contest-champions = 🏆 चैंपियन: **{ $player }** और **{ $partner }**!
contest-walkover-champions = 🏆 वॉकओवर से चैंपियन: **{ $player }** और **{ $partner }**!
contest-won-by-pair = 🏆 { $player } और { $partner } ने { $name } में जीत पाई!
night-nobody-came = नाइट किसी बाज़ी के बिना खत्म हुई: { $player } के मुकाबले में कोई नहीं आया।
night-solo = तब तक **अकेले** दबाकर कंप्यूटर से खेलें: अंक नहीं मिलेंगे, और आपकी जगह बनी रहेगी।
news-nobody-came = { $people }: { $name } का समय खत्म हुआ, और आपके मुकाबले में कोई नहीं आया। इंतज़ार के लिए धन्यवाद।
news-closed = { $people }: आपकी टेबल खुलने से पहले { $name } का समय खत्म हो गया। इंतज़ार के लिए धन्यवाद।
news-cancelled = { $people }: { $name } रद्द, इसलिए अब कोई टेबल नहीं खुलेगी।
news-round = { $tables ->
    [1] एक टेबल पर { $people } खिलाड़ी
   *[other] { $tables } टेबलों पर { $people } खिलाड़ी
}
pairs-against = { $one } बनाम { $other }
pairs-computer = कंप्यूटर
pairs-bye = { $players }: बिना खेले अगले राउंड में
pairs-night-how = दो बनाम दो: जितने विरोधी हराएँ, उतने अंक। **साथी** न चुनें तो कोई और, वरना कंप्यूटर साथी बनेगा। जो जोड़ी या खिलाड़ी बच जाए, अगली टेबल पर पहली बारी उसी की।
pairs-tournament-how = जोड़ियाँ आखिर तक साथ रहेंगी, और जीतने वाली जोड़ी आगे जाएगी। जिनका **साथी** न हो, उनकी जोड़ी ड्रॉ से बनेगी। अकेले बचे खिलाड़ी का साथी कंप्यूटर होगा, और बची हुई जोड़ी बिना खेले आगे जाएगी।
pairs-held = साथी के इंतज़ार में: { $people }। साथी न आया तो किसी और से जोड़ी बनेगी: { $when }
pairs-too-few = जोड़ियों के ड्रॉ के लिए कम से कम तीन लोग चाहिए। उनके **शामिल हों** दबाने का इंतज़ार करें।
partner-how = शामिल लोगों में से साथी चुनें, या `/ludo join partner:` से किसी को भी न्योता दें। न्योता स्वीकार होते ही जोड़ी बन जाएगी।
partner-menu = किसी को साथी बनने का न्योता दें
partner-asked = आपका न्योता अभी स्वीकार नहीं हुआ।
partner-invitation = 🤝 { $partner }, { $name } में { $player } के साथ जोड़ी बनानी है?
partner-agreed = 🤝 { $player } और { $partner } की जोड़ी बन गई।
partner-not-in-pairs = इस चैनल में जोड़ियों की कोई नाइट या टूर्नामेंट नहीं है, इसलिए साथी नहीं चुना जा सकता।
partner-oneself = साथी कोई और होना चाहिए।
partner-taken = उनकी जोड़ी पहले ही बन चुकी है।
partner-has-one = आपका साथी है। किसी और से पूछने के लिए पहले **साथी** दबाएँ, फिर **कोई भी साथी चलेगा**।
partner-not-asked = यह न्योता किसी और के लिए है, या अब लागू नहीं। खुद किसी को न्योता देने के लिए **साथी** दबाएँ।

## The league

stats-title = लूडो के आँकड़े: { $name }
stats-none = { $name } ने इस सर्वर में अभी कोई बाज़ी पूरी नहीं की।
stats-games = { $count ->
    [1] 1 बाज़ी
   *[other] { $count } बाज़ियाँ
}
stats-streak = लगातार जीत: अभी { $now }, सबसे ज़्यादा { $best }
stats-rivalry = ⚔️ आमने-सामने: { $name } **{ $ahead }** · { $rival } **{ $behind }**
stats-no-rivalry = ⚔️ { $rival } से अभी रेटिंग वाली बाज़ी नहीं हुई
stats-rating = रेटिंग वाली { $count ->
    [1] 1 बाज़ी
   *[other] { $count } बाज़ियों
} के बाद रेटिंग **{ $points }**
stats-unrated = अभी रेटिंग नहीं: उसके लिए किसी इंसान से बाज़ी खेलनी होगी।
stats-rating-to-come = रेटिंग बाज़ी खत्म होने पर मिलेगी।
stats-tournaments = 🏆 जीते हुए टूर्नामेंट: { $count }
stats-nights = 🏆 जीती हुई नाइट: { $count }
leaderboard-title = 🏆 लूडो लीडरबोर्ड
leaderboard-row = **{ $rank }.** { $name } · **{ $points }** · { $count ->
    [1] 1 बाज़ी
   *[other] { $count } बाज़ियाँ
}
leaderboard-legend = सिर्फ़ इंसानों की आपस की बाज़ियाँ गिनी जाती हैं। सब 1000 से शुरू करते हैं, और दूसरों से आगे रहने पर रेटिंग बढ़ती है।
leaderboard-empty = अभी किसी की रेटिंग नहीं है। कम से कम दो लोग मिलकर एक बाज़ी पूरी करें।
leaderboard-last-season = सीज़न { $season }: { $leaders }
season-ended = 🏁 लूडो का सीज़न { $season } खत्म हुआ
season-begins = अब सीज़न { $season } शुरू है, और हर रेटिंग नए सिरे से चलेगी।
league-remove-question = { $name } को इस सर्वर के लीडरबोर्ड से हटा दें? आँकड़े रहेंगे, और अगली रेटिंग वाली बाज़ी से रेटिंग फिर 1000 से चलेगी।
league-season-question = सीज़न { $season } खत्म कर दें? पहले तीन नाम और सबके आँकड़े रहेंगे, और हर रेटिंग नए सिरे से चलेगी। यह वापस नहीं हो सकता।
settings-title = इस सर्वर में नई बाज़ियों की सेटिंग
settings-legend = बदलाव तुरंत सेव हो जाते हैं। लॉबी में नियम और रफ़्तार बदलना फिर भी होस्ट के हाथ में है।
settings-server-language = सर्वर की अपनी भाषा
language-auto = अपने आप: Discord और बाज़ी के अनुसार

## Command descriptions

command-ludo = लूडो खेलें
command-start = इस चैनल में बाज़ी खोलें
command-night = लूडो नाइट खोलें: बाज़ी पर बाज़ी, अंक और एक चैंपियन
command-tournament = 2 से 64 लोगों का नॉकआउट टूर्नामेंट खोलें
command-schedule = यहाँ हर हफ़्ते नाइट या टूर्नामेंट खोलें, या शेड्यूल देखें (Manage Server चाहिए)
command-join = जगह लें या रंग बदलें; बाज़ी के दौरान कंप्यूटर की जगह माँगें
command-begin = खेल शुरू करें (सिर्फ़ होस्ट)
command-board = बोर्ड को चैनल में सबसे नीचे लाएँ
command-leave = बाज़ी छोड़ें
command-stop = बाज़ी खत्म करें, या खत्म करने का वोट दें
command-remove = किसी को लॉबी, बाज़ी, नाइट या टूर्नामेंट से निकालें (होस्ट या Manage Messages)
command-export = पासा जाँचने के लिए पिछली बाज़ी का रिकॉर्ड लें
command-rules = इस बाज़ी के नियम
command-help = खेलने का तरीका
command-hint = सबसे अच्छी चाल, और उसकी वजह
command-review = पिछली बाज़ी में किस्मत और हुनर
command-replay = पिछली बाज़ी का एनिमेशन
command-stats = इस सर्वर में किसी खिलाड़ी के आँकड़े
command-leaderboard = इस सर्वर के सबसे अच्छे खिलाड़ी
command-settings = इस सर्वर की सेटिंग (Manage Server चाहिए)
command-setup = इस चैनल में क्लब का पैनल लगाएँ (Manage Server चाहिए)
command-league = किसी को लीडरबोर्ड से हटाएँ, या नया सीज़न शुरू करें (Manage Server चाहिए)
command-language = आपको मिलने वाले निजी जवाबों की भाषा
command-forget = अपना लूडो का डेटा मिटाएँ
command-roll = पासा फेंकें
command-move = गोटी चलें
option-colour = आपका रंग
option-with = किस दोस्त को बुलाना है; उनकी जगह पाँच मिनट रखी जाएगी
option-computers = कितने कंप्यूटर खेलें
option-seats = कितने खेल सकते हैं: 4, या बड़े बोर्ड पर 6
option-theme = बोर्ड के रंग
option-level = कंप्यूटर कितना अच्छा खेलें
option-mode = किन नियमों से खेलना है
option-teams = दो बनाम दो: लाल और पीला बनाम हरा और नीला
option-auto-roll = सबका पासा अपने आप फेंके, और तभी पूछे जब गोटी चुननी हो
option-fast = ऑटो पासा, और पहले खिलाड़ी के घर पहुँचते ही बाज़ी खत्म
option-turn-seconds = हर पासे या चाल के लिए कितने सेकंड
option-language = कौन सी भाषा चाहिए
option-lucky = कुछ भी लिखें; यह पासे में मिल जाएगा ताकि नंबर किसी की मर्ज़ी के न हों
option-name = मुकाबले और उसके थ्रेड का नाम
option-minutes = नाइट कितने मिनट चले (वरना 120)
option-kind = हर हफ़्ते क्या खुले (वरना नाइट)
option-day = हफ़्ते का दिन
option-time = समय, जैसे 20:00 या 8:30 PM
option-zone = आपका टाइम ज़ोन: शहर का नाम लिखें
option-ping = खुलने पर किस रोल को पिंग हो
option-champion-role = वह रोल जो हर नए चैंपियन को मिले
option-piece = गोटी का नंबर
option-die = कौन सा नंबर चलें, अगर गोटी एक से ज़्यादा से चल सके
option-pair = उसी खाने की दूसरी गोटी के साथ जोड़ा चलें
option-player = कौन सा खिलाड़ी
option-partner = जोड़ियों की नाइट या टूर्नामेंट में किसे साथी बनने का न्योता देना है
option-remove = लीडरबोर्ड से किसे हटाना है
option-new-season = यह सीज़न खत्म करके अगला शुरू करें
option-hints = इस सर्वर में सुझावों की अनुमति हो या नहीं
option-contests = नाइट और टूर्नामेंट कोई भी खोल सके, या सिर्फ़ मॉडरेटर
