# Roman Urdu, in words that Hindi shares, model-translated from en.ftl. Corrections are welcome.
# The length limits are in en.ftl.
# Nothing here assumes a player's gender. Colour names do not inflect, so no postposition follows one.

## The language itself

language-name = Roman Urdu / Hindi
language-direction = ltr
language-discord-locale = none
list-separator = {", "}

## Common words

colour-red = Laal
colour-green = Hara
colour-yellow = Peela
colour-blue = Neela
colour-purple = Jamni
colour-orange = Narangi
level-easy = aasaan
level-normal = normal
level-hard = mushkil
computer-red = Robo
computer-green = Chip
computer-yellow = Bolt
computer-blue = Gizmo
computer-purple = Pixel
computer-orange = Turbo
on = on
off = off
seconds = { $count } second
minutes = { $count } minute
hours = { $count ->
    [one] 1 ghanta
   *[other] { $count } ghante
}
days = { $count } din
sixes = { $sixes ->
    [one] 1 chhakka
   *[other] { $sixes } chhakke
} (umeed { $expected } ki thi)
captures = Gotiyan: { $made } maarin, { $suffered } pitwayin

## The lobby

lobby-title = 🎲 Ludo · { $mode }
lobby-rematch = 🎲 Ek baazi aur · { $mode }
lobby-host = { $player } (host)
lobby-awaited = { $player } (tayyar nahi)
lobby-invited = 📨 { $friend } ki jagah rakhi hai
lobby-waiting = 🙋 { $names } ko bhi khelna hai
lobby-long = ⏱️ Chhe hon: ~{ $minutes } min. { $shorter } chunein
lobby-fast-or-sprint = Tez ya Sprint
lobby-not-pinged = Ping nahi kiya: abhi bahut daawatein gayi hain.
lobby-company = 👋 Khelne ko saath mil gaya.
lobby-how = Ludo seekhna hai? `/ludo help` likhein. Host do minute kuch na kare to koi bhi khiladi shuru kar de. Yeh lobby band hogi: { $deadline }
lobby-closed = Yeh lobby band ho gayi hai. Nayi baazi ke liye `/ludo start` likhein.
lobby-begun = 🎲 Baazi shuru ho gayi.

## The board

board-begins = 🎲 Baazi shuru: { $players }
board-moved = ⬇️ Neeche dekhein
board-votes = 🛑 { $voters } ka vote: baazi rok dein. Options mein { $count } aur vote chahiye.
board-finish-votes = 🏁 { $voters } ka vote: abhi khatam karein. { $count } aur vote chahiye.
board-away = 💤 { $players } ghayab: computer khelega
board-left = 🚪 { $players } ne chhori: computer khelega
board-asks = 🙋 { $name } ko chahiye: { $seat }
board-plays-for = 🤝 { $owner } ki jagah: { $player }
board-restored = Backup se bahaal, is liye paase maloom ho sakte hain: na rating, na points, na title.
board-turns-left = ⏱️ { $count ->
    [1] Aakhri baari
   *[other] { $count } baariyan baaki
} · aage: { $player }
board-turns-level = ⏱️ { $count ->
    [1] Aakhri baari
   *[other] { $count } baariyan baaki
} · sab barabar
prompt-roll = { $player }, **aap ki baari**
prompt-roll-again = { $player }, **phir phenkein**
prompt-roll-on = { $player }, **phir phenkein** ({ $dice } baaki)
prompt-move = { $player }, **{ $die } ke liye goti chunein**
prompt-spend = { $player }, **{ $dice } ke liye gotiyan chunein**
prompt-automatic = { $player } ki baari…
prompt-paused = ⏸️ **Baazi ruki hai.** Koi khiladi “Main haazir hoon” dabaye, warna khatam: { $deadline }
missing-attach = ⚠️ Mujhe yahan **Attach Files** ki permission nahi, is liye board likh kar bataya hai.
missing-send = ⚠️ Mujhe yahan **View Channel** ya **Send Messages** ki permission nahi, is liye baari ka reminder nahi aayega.
missing-send-in-threads = ⚠️ Mujhe yahan **Send Messages in Threads** ki permission nahi, is liye baari ka reminder nahi aayega.

## What happened

news-captured = 💥 { $player } ne { $victim } ko maara
news-placed = { $medal } { $player } ki gotiyan ghar!
news-home-absent = 💤 { $player } ghar, lekin ghayab: jeet nahi
news-missed = ⏰ { $player } ka time khatam
news-back = 👋 { $player } ki wapsi
news-left = 🚪 { $player } ne baazi chhor di
news-took-over = 🤝 { $player } ne jagah li
news-removed = 🚪 Nikal diya gaya: { $player }
roll-played = { $player } ka { $die } aaya
roll-unused = { $player } ka { $die }: { $why }
roll-lost = { $player } ka { $die }: { $lost } ki chaal nahi
pass-needs-six = chhakka chahiye
pass-needs-six-or-one = 6 ya 1 chahiye
pass-blocked = raaste mein { $player } ka block
pass-too-high = { $needs ->
    [1] sirf 1 chahiye
   *[other] { $needs } ya us se kam chahiye
}
pass-third-six = teesra chhakka, baari khatam
pass-all-lost = teen chhakke, sab zaya
pass-home = pehle hi ghar mein hai

## The end, and the dice

end-won = 🏆 { $player } ne baazi jeet li!
end-team-won = 🏆 { $player } aur { $partner } ne baazi jeet li!
end-stopped = Baazi rok di gayi
end-move = Jeet ki chaal: { $die } se goti { $piece } ghar
end-turn-limit = Baariyan poori: jo aage, us ki jeet
end-by-vote = Vote se khatam: { $voters }
end-by-moderator = Moderator { $name } ne khatam ki
end-by-judge = Muqable ke organisers mein se { $name } ne khatam ki
end-replaced = Baazi ruki thi, aur { $name } ne nayi khol li
end-abandoned = Koi khelne wapas nahi aaya
end-too-long = Baazi had se zyada lambi ho gayi
end-nobody-played = Kisi ne aakhir tak nahi khela
end-ranked-by-to-go = Tarteeb bache hue qadmon se hai
end-walkover = Walkover: saamne koi aakhir tak nahi khela.
end-uncontested = Points aur title tabhi milte hain jab do log paanch paanch chaalein khud chunein.
end-to-go = { $count } qadam baaki
end-rating = rating { $points } ({ $gain })
end-rivalry = ⚔️ Ab tak: { $player } { $ahead } · { $rival } { $behind }
end-left = chhor di
end-took-over = beech mein shamil, bina rating
end-removed = nikal diya gaya
end-absent = ghair haazir
end-never-came = aana hi nahi hua
dice-commitment = Paase ki mohar { $commitment }
dice-seal = Paase ki mohar { $commitment } · salt { $salt }
dice-seed = Seed { $seed }
dice-title = 🎲 Paase ki jaanch
dice-explanation = Khel se pehle dikhayi gayi mohar sirf isi secret seed se banti hai. Seed aur salt se har paasa tay tha, is liye koi paasa chupke se nahi badal sakta tha.
dice-how-to-check = Har paasa check karna ho to `/ludo export` se record lein aur us par `ludo-bot verify` chalayein.

## Alt text, and the board in words

alt-to-roll = Ludo ka board. Ab { $colour } paasa phenkega.
alt-to-roll-on = Ludo ka board. { $colour } phir phenkega, aur { $dice } chalna baaki hai.
alt-to-move = Ludo ka board. Ab { $colour } { $die } chalega.
alt-over = Baazi khatam hone par Ludo ka board.
alt-chart = Poori baazi mein har khiladi ke jeetne ke andaazan chance ka chart.
alt-highlights = Baazi mein piti gotiyon, turning points aur end ki animation.
alt-replay = Poori baazi ki animation.
alt-podium = Podium: { $places }
where-colour = { $colour }: { $pieces }.
where-colour-locked = { $colour } (gali par taala): { $pieces }.
where-base = { $piece } band
where-ring = { $piece } khaana { $square } par ({ $left } baaki)
where-column = { $piece } gali mein ({ $left } baaki)
where-home = { $piece } ghar mein

## Buttons

button-roll = 🎲 Phenkein
button-rolled = 🎲 Paasa: { $die } aaya
button-rolling = 🎲 Baari jaari…
button-auto-roll = Auto paasa: { $state }
button-theme = Theme: { $theme }
button-hint = 💡 Hint
button-finish = 🏁 Abhi khatam karein
button-dice = Paasa check karein
button-back = Main haazir hoon
button-admit = { $name } ko bithayein
button-seat = 🙋 Jagah maangein
button-rematch = Ek baazi aur
button-review = Review
button-highlights = Jhalkiyan
button-ready = Tayyar
button-start = Shuru · ~{ $minutes } min
button-fast = ⚡ Tez baazi · ~{ $minutes } min
button-sprint = 🏁 Sprint · ~{ $minutes } min
button-ask-for-room = 🙋 Main bhi
button-make-room = Jagah banayein: 6 khiladi
button-seats = { $count } jagahein kar dein
button-options = Options
button-swap-partners = Saathi badlein
button-leave = Chhorein
button-leave-game = Baazi chhorein
button-stop-game = Baazi rokein
button-add-computer = Computer bithayein
button-add-level = Computer bithayein ({ $level })
button-remove-computer = Computer hatayein
button-hints = Hints: { $state }
button-hints-allowed = Hints: ijazat hai
button-hints-forbidden = Hints: ijazat nahi
button-thread = Thread mein khelein
button-replace = Ise khatam kar ke meri baazi kholein
button-forget = Mera data mita dein
button-league-remove = Hata dein
button-new-season = Naya season shuru karein
button-play = ▶️ Khelein
button-friends = 👥 Dost
button-solo = 🤖 Akele
button-notify = 🔔 Mujhe bulayein
button-mute = 🔕 Bulawe band
button-sit = 🪑 Baith jayein
button-play-again = ▶️ Phir khelein
button-enter = Shamil hon
button-draw = Draw
button-partner = 🤝 Saathi
button-pair-with = { $player } ke saath jori
button-any-partner = Koi bhi saathi chalega
button-withdraw = Naam wapas lein
button-manage = Manage
button-my-place = Meri position
button-end-night = Night khatam karein
button-cancel = Sab ke liye cancel
button-skip-week = Ek hafta chhodein
button-unskip = Na chhodein
button-ping-again = Phir ping karein
button-no-ping = Ping nahin
button-no-role = Champion ka role nahin
button-keep-schedule = Rehne dein
button-end-schedule = Schedule khatam karein
button-done = Ho gaya
button-contests-everybody = Night aur tournament: sab ke liye
button-contests-moderators = Night aur tournament: sirf moderators
label-capture = { $player } ko maarein
label-enter = kholein
label-home = ghar
label-column = ghar ki gali
label-star = sitaare par
label-block = block banayein
label-escape = bachayein
label-danger = khatre mein jayegi
label-to-go = phir ghar { $count } qadam door
label-from-home = ghar se { $count } qadam
label-pair = jori { $pieces }
menu-moves = Aur chaalein
thread-name = Ludo { $number } · { $host }
thread-plain-name = Ludo ki table
thread-opened = 🎲 { $host } ne { $thread } khola · khaali jagahein: { $count }
thread-rematch = 🎲 { $host } ne { $thread } mein ek baazi aur rakhi · khaali jagahein: { $count }
thread-begun = 🎲 { $thread } mein baazi shuru ho chuki
thread-closed = 🎲 { $thread } ki lobby band ho gayi

## Rules

menu-mode = Mode chunein
menu-rules = Apne rules milayein
menu-language = Language chunein
menu-turn = Baari ka time chunein
turn-length = Baari ka time: { $length }
mode-classic = Classic
mode-modern = Mobile wale rules
mode-quick = Jhatpat
mode-master = Master
mode-sprint = Sprint
mode-desi = Desi
mode-custom = Apne rules
seats-4 = 4: chaukor board
seats-6 = 6: chhe baazuon wala board
theme-classic = Classic
theme-night = Raat
theme-wood = Lakri
theme-contrast = High contrast
mode-length = Lagbhag { $minutes } min. { $meaning }
mode-classic-means = Jori raasta rokti hai, koi khaana safe nahi
mode-modern-means = Safe sitaare aur bonus baariyan
mode-quick-means = Do gotiyan ghar, aur jeet
mode-master-means = Pehle maaro, phir ghar
mode-sprint-means = Har ek ki 30 baariyan, jo aage us ki jeet
mode-desi-means = Pehle chhakke, phir chaal; jori saath chale; maar kar ghar
house-safe-squares = Safe sitaare
house-safe-squares-means = Aath khaanon par sitaara hai. Wahan na goti pitti hai, na raasta rukta hai.
house-blocks = Block nahi
house-blocks-means = Jori raasta nahi rokti, aur us par goti aaye to dono pit jaati hain.
house-capture-bonus = Maarne par baari
house-capture-bonus-means = Goti maarne par ek baari aur milti hai.
house-home-bonus = Ghar pahunchne par baari
house-home-bonus-means = Goti ghar pahunchane par ek baari aur milti hai.
house-enter-on-one = 1 par bhi khule
house-enter-on-one-means = Goti 1 aane par bhi khul jaati hai.
house-three-tries = Teen mauke
house-three-tries-means = Koi goti raaste mein na ho to kholne ke teen mauke milte hain.
house-capture-to-enter = Pehle maaro, phir ghar
house-capture-to-enter-means = Goti maarne tak ghar ki gali par taala rehta hai aur phir chakkar lagana parta hai.
house-teams = Teams
house-teams-means = Laal aur Peela vs Hara aur Neela. Jis team ki aathon gotiyan ghar pahunchein, woh jeeti.
house-first-home-ends = Pehli jeet par khatam
house-first-home-ends-means = Pehli jeet par baazi khatam. Baaki positions bache hue qadmon se tay hoti hain.
house-roll-first = Pehle paase, phir chaal
house-roll-first-means = Chhakke ke baad foran phir phenkein, phir kisi bhi tarteeb se chalein. Teen chhakkon par sab zaya.
house-roll-first-example = Jaise 6, 6, 3 aaye: do gotiyan khol kar ek ko 3 chalein, ya ek hi goti poore 15.
house-pairs = Chalti jori
house-pairs-means = 2, 4 ya 6 par ek khaane ki do gotiyan jori ban kar aadha chal sakti hain. Ise teen hi rokti hain.
house-pairs-example = Jaise 4 par jori 2 khaane chalti hai, aur wahan doosri jori ho to use bhi maar deti hai.
house-turn-limit = Har ek ki { $count } baariyan
house-turn-limit-means = Sab ki { $count } baariyon ke baad jis ke sab se kam qadam baaki hon, jeet usi ki.
house-start-out = { $count ->
    [one] Shuru se 1 goti khuli
   *[other] Shuru se { $count } gotiyan khuli
}
house-start-out-means = { $count ->
    [one] Ek goti shuru se hi pehle khaane par hoti hai.
   *[other] { $count } gotiyan shuru se hi pehle khaane par hoti hain.
}
house-pieces-to-win = { $count ->
    [one] 1 goti par jeet
   *[other] { $count } gotiyon par jeet
}
house-pieces-to-win-means = { $count ->
    [one] Ek goti ghar pahunchana kaafi hai.
   *[other] { $count } gotiyan ghar pahunchana kaafi hai.
}
rules-title = Rules: { $mode }
rules-summary = **Rules: { $mode }**
rules-classic = Jori raasta rokti hai, koi khaana safe nahi, teen chhakkon par baari khatam, aur ghar ke liye theek utna hi number chahiye.
rules-seats = { $count } jagahein
rules-pace = Har paase ya chaal ka time: { $length }. Auto paasa: { $auto_roll }.
rules-dropped = ⚠️ Nayi choice ki wajah se band hua: { $rules }
rule-enter = Goti chhakke par khulti hai. Khuli goti har number par chalti hai, aur chaal banti ho to chalni parti hai.
rule-six = Chhakke par ek baari aur milti hai, lekin lagataar teesra chhakka nahi chalta aur baari khatam ho jaati hai.
rule-capture = Aap ki goti kisi aur ki goti par aaye to woh pit kar phir band ho jaati hai.
rule-no-stars = Koi khaana safe nahi, pehla khaana bhi nahi.
rule-no-bonus = Goti maarne ya ghar pahunchane par aur baari nahi milti.
rule-block = Ek khaane par aap ki do gotiyan block hain: doosron ki goti na us par aa sakti hai, na aage nikal sakti hai.
rule-exact = Ghar pahunchne ke liye theek utna hi number chahiye.
rule-win = Jis ki chaaron gotiyan pehle ghar pahunchein, jeet usi ki.
rule-six-arms = Chhe tak khiladi khel sakte hain. Baazu chhote hain, is liye ghar ka raasta utna hi lamba hai.
rule-places = Baaki khiladi agli positions ke liye khelte rehte hain.

## Help

help =
    ### Ludo kaise khelein
    Apni chaaron gotiyon ko clockwise board ka ek chakkar lagwayein, phir apni gali se beech wale ghar tak pahunchayein. Goti chhakke par khulti hai. Kisi aur ki goti par aayein aur use wapas bhej dein!
    - `/ludo start` se baazi khulti hai. Dost apna rang dabayein aur host **Shuru** dabaye, ya **Tez baazi**, jo lagbhag ek tihai time leti hai. Akele khelna ho to `/ludo start computers:3` likhein.
    - Apni baari par **Phenkein** dabayein, phir jo goti chalni ho us ke number ka button. `/roll` aur `/move` se bhi yehi hota hai.
    - Ek hi chaal ho, ya koi na ho, to baari khud chal jaati hai. **Auto paasa** aap ka paasa bhi phenk deta hai, aur aap se tabhi poochha jaata hai jab goti chunni ho.
    - Time khatam ho jaye to woh baari computer chalta hai. Lagataar do baariyan chhoot jayein to **Main haazir hoon** dabane tak wahi khelta hai.
    - Baazi chhorni ho, ya rokne ka vote dena ho, to board ke neeche **Options** dabayein.
    ### Aur commands
    - `/ludo setup` saathi dhoondne wala panel lagata hai
    - `/ludo night` aur `/ludo tournament` poore server ko threads mein tables par bithate hain, aur `/ludo schedule` har hafte
    - `/ludo rules` is baazi ke rules · `/ludo hint` sab se achhi chaal
    - `/ludo board` board neeche layein · `/ludo leave` · `/ludo stop` · `/ludo remove`
    - `/ludo review` kismat aur hunar · `/ludo replay` animation · `/ludo export` paasa check karne ke liye record
    - `/ludo stats` · `/ludo leaderboard` · `/ludo league` · `/ludo settings` · `/ludo language` · `/ludo forget`

## Refusals

refuse-no-game = Yahan koi baazi nahi chal rahi. Kholne ke liye `/ludo start` likhein.
refuse-old-button = Yeh button pichhli baazi ka hai. Taaza board par khelein, ya `/ludo board` likhein.
refuse-over = Woh baazi khatam ho chuki. Nayi ke liye `/ludo start` likhein.
refuse-stale = Yeh chaal ho chuki hai. Taaza board par khelein, ya `/ludo board` likhein.
refuse-spectator = Aap is baazi mein nahi hain.
refuse-not-seated = Aap ne abhi jagah nahi li. Koi rang dabayein, ya `/ludo join` likhein.
refuse-not-host = Yeh sirf host ke haath mein hai. { $host } se kahein. Jawab na mile to har baithe khiladi ko yeh haq milega: { $when }
refuse-full = Sab jagahein bhar chuki hain.
refuse-full-for-four = Chaaron jagahein bhar chuki hain. Mezbaan se chhe wali mez maangne ke liye `/ludo join` likhein.
refuse-waiting = Aap pooch chuke hain. Mezbaan ke jagah banate hi, ya kisi ke jaate hi, aap ko jagah mil jayegi.
refuse-not-on-board = { $colour } rang sirf 6 jagahon wale board par hai. Koi aur rang chunein, ya mezbaan se kahein ke **Options** mein jagahein barha dein.
refuse-too-many-seated = Chaar se zyada jagahein bhari ya rakhi hui hain. Pehle koi uthe, ya ek computer hatayein.
advice-thread = Thread mein khelne ke liye `/ludo start` likhein.
advice-elsewhere = Agli baazi ka intezaar karein, ya kisi aur channel mein `/ludo start` likhein.
refuse-held = Jagahein pichhli baazi ke khiladiyon ke liye rakhi hain. Jo tayyar na hon un ki jagah khulegi: { $when }
refuse-kept = Aakhri jagah bulaye gaye dost ke liye rakhi hai. Woh na aayein to khulegi: { $when }
refuse-removed-from-table = Aap ko is table se nikala gaya tha, is liye yahan dobara baithna mumkin nahi.
refuse-friend-removed = Unhein is table se nikala gaya tha, is liye yahan bulana mumkin nahi.
refuse-friend-seated = Apne siwa kisi aise ko bulayein jis ki yahan na jagah ho, na rakhi gayi ho.
refuse-no-seat-for-friend = Aap ke dost ke liye jagah nahi bachi. Computer kam rakhein, ya pehle koi jagah khaali karayein.
refuse-taken = { $colour } rang kisi ne le liya hai. Koi khaali rang chunein.
refuse-seated = Aap ki jagah pehle se hai. Badalne ke liye koi khaali rang chunein, ya host ke shuru karne ka intezaar karein.
refuse-no-computer = Hatane ko koi computer hai hi nahi.
refuse-nobody-to-remove = Is table par un ki koi jagah nahi. Computer lobby mein **Options** se hat-ta hai.
refuse-remove-in-play = Baazi ke dauran sirf woh moderator (Manage Messages) kisi ko nikal sakta hai jis ki is baazi mein jagah na ho.
refuse-no-latecomers = Yeh table kisi night ya tournament ki hai, is liye is ki baazi mein beech se shamil hona mumkin nahi.
refuse-sat-here = Is baazi mein aap ki jagah reh chuki hai, is liye doosri nahi mil sakti.
refuse-no-open-seat = Baazi shuru ho chuki hai aur koi jagah khaali nahi: sirf computer ki jagah mil sakti hai, ya us ki jo paanch baariyon se ghayab ho.
refuse-seat-not-open = Yeh jagah nahi mil sakti: { $colour }. Rang chune bina maangein to koi khaali jagah milegi.
refuse-too-many-asking = Teen log pehle se jagah maang rahe hain.
refuse-only-players-admit = Naye khiladi ko bithana sirf yahan khelne walon ke haath mein hai.
refuse-nobody-to-admit = Woh ab jagah nahi maang rahe.
refuse-no-vote = Aap ne beech mein jagah li hai, is liye baazi khatam karne par aap ka vote nahi. Chhorna ho to **Options** dabayein.
refuse-game-changed = Agli baazi badal di gayi hai. Lobby dekhein, aur raazi hon to wahan **Tayyar** dabayein.
refuse-too-few-ready = Tayyar khiladi kam hain. Intezaar karein, ya `/ludo remove` se jagah khaali kar ke **Computer bithayein** dabayein.
refuse-alone = Kam se kam do khiladi chahiye. Kisi dost ka intezaar karein, ya **Computer bithayein** dabayein.
refuse-teams-need-four = Teams ke liye chaaron khiladi chahiye. Doston ka intezaar karein, ya **Computer bithayein** dabayein.
refuse-teams-need-four-arms = Teams sirf 4 jagahon wale board par khelti hain. Teams chunein ya 6 jagahein.
refuse-teams-need-all-pieces = Teams mein jeet ke liye chaaron gotiyan ghar pahunchani hoti hain, is liye un ke saath “Jhatpat” ya kam gotiyon par jeet nahi chalti. Dono mein se ek hata dein.
refuse-rule-twice = Har qisam mein se ek hi chunein: shuru se khuli gotiyan, jeet ki gotiyan, aur baariyon ki had. Doosre ka nishaan hata dein.
refuse-not-begun = Baazi abhi shuru nahi hui. Host **Shuru** dabaye, ya `/ludo begin` likhe.
refuse-begun = Baazi shuru ho chuki hai. Dekhne ke liye `/ludo board` likhein.
refuse-out-of-turn = Abhi aap ki baari nahi. { $player } ko chalne dein.
refuse-must-move = Aap ka { $die } aa chuka hai, ab yehi chalna hoga. Button se ya `/move` se goti chunein.
refuse-must-roll = Pehle paasa: **Phenkein** dabayein, ya `/roll` likhein.
refuse-cannot-move = { $die } aane par goti { $piece } nahi chal sakti: { $why }. Is ke bajaye yeh chalein: { $others }.
advice-pair = Jori chalne ke liye saath { $option } likhein.
refuse-no-place-won = Baazi tabhi jaldi khatam ho sakti hai jab kisi ne position jeet li ho.
refuse-no-pairs = Is game mein gotiyan ek ek kar ke chalti hain.
refuse-not-a-pair = Yeh goti jori mein nahi. Jori tab banti hai jab aap ki do gotiyan raaste ke ek hi khaane par hon.
refuse-odd-roll = Jori sirf 2, 4 ya 6 par chalti hai.
refuse-not-rolled = Aap ke paas chalne ko { $die } nahi, { $dice } hai.
refuse-which-die = Goti { $piece } in mein se kisi se bhi chal sakti hai: { $dice }. Batayein kis se, jaise { $command }.
refuse-placed = Aap ka khel poora hua aur position pakki hai. Ab chahein to jayein, chahein to dekhein.
refuse-voted = Aap ka vote gina ja chuka hai. Kaafi khiladi raazi hon to baazi khatam ho jayegi.
refuse-hints-off = Is baazi mein hints off hain. Agli ke liye host inhein **Options** mein on kar de.
refuse-hints-forbidden = Is server mein hints ki ijazat nahi. Jis ke paas Manage Server ho, woh ise `/ludo settings` mein badal de.
refuse-not-in-that-game = “Ek baazi aur” sirf usi baazi ke khiladiyon ke liye hai. Nayi baazi ke liye `/ludo start` likhein.
refuse-contest-table = Yeh tournament ki table hai, is ki jagahein aur rules tay hain. Is ke khiladi **Tayyar** dabayein, ya `/ludo leave` se naam wapas lein.
refuse-not-organiser = Yeh sirf organiser ya moderator ke haath mein hai.
refuse-removed = Aap ko is muqable se nikala gaya tha, is liye dobara shamil hona mumkin nahi.
refuse-has-stake = Aap khud muqable mein hain, is liye kisi aur ko nikalna ya table khatam karna aap ke haath mein nahi. Aise moderator se kahein jo muqable mein na ho.
refuse-has-judged = Aap ne is mein kisi ko nikala ya koi table roki hai, is liye ab khud is mein khelna mumkin nahi.
refuse-sitting-out = Aap ki pichhli baazi adhoori rahi, is liye paanch minute rukna hoga. **Khelein** phir dabayein: { $when }
refuse-contest-full = Jagah bhar chuki hai: had { $most } log hai. Kisi aur channel mein doosra muqabla khul sakta hai.
refuse-at-a-table = Baazi khatam hone tak aap ki table { $thread } mein hai.
refuse-table-to-come = Aap ki table tay hai. Us ka thread khulte hi aap ko bulaya jayega.
refuse-not-entered = Aap yahan khelne ke intezaar mein nahi hain, is liye chhorne ko kuch nahi.
refuse-night-closed = Ab nayi tables nahi khulengi. Aakhri baaziyon ke baad champion ka elaan hoga.
refuse-drawn = Draw ho chuka hai aur entry band hai.
refuse-too-few-entrants = Draw ke liye kam se kam do log chahiye. Un ke **Shamil hon** dabane ka intezaar karein.
refuse-no-such-entrant = Is channel mein na un ki koi jagah hai, na woh muqable mein shamil hain.
busy-lobby = Yahan pehle hi lobby khuli hai. `/ludo join` se jagah le lein.
busy-seated = Is channel ki baazi mein aap ki jagah pehle hi hai. Dekhne ke liye `/ludo board` likhein.
busy-idle-lobby = Yahan lobby khuli hai, lekin host khamosh hai. Chahein to use band kar ke apni khol lein.
busy-playing = Yahan pehle hi baazi chal rahi hai.
busy-paused = Is channel mein ek baazi ruki hui hai. Chahein to use hamesha ke liye khatam kar ke apni khol lein.

## Other private notes

note-flood = Ek saath bahut se button dab gaye, is liye yeh wala reh gaya. Zara ruk kar phir koshish karein.
note-overloaded = Abhi bahut rush hai, is liye kuch nahi badla. Zara der mein phir koshish karein.
note-restarting = Bot restart ho raha hai, is liye kuch nahi badla. Aap ki baazi safe hai: zara der mein phir koshish karein.
note-nothing-changed = Yeh save nahi ho saka, is liye kuch nahi badla. Zara der mein phir koshish karein.
note-unavailable = Yeh abhi nahi mil pa raha. Zara der mein phir koshish karein.
note-done = Ho gaya. Abhi board par nazar aa jayega.
note-delayed = Is mein bahut der lag rahi hai. Agar yeh ho gaya hai to board par jald nazar aa jayega.
note-board-is-here = Board abhi abhi neeche laya gaya tha. Woh yahan hai:
note-left-lobby = Ab is lobby mein aap ki jagah nahi.
note-left-game = Aap ne baazi chhor di.
note-seat-asked = Aap ne jagah maang li hai. Koi khiladi board ke neeche **bithayein** dabaye to jagah aap ki.
note-voted = Aap ka vote gin liya gaya. Board par dekhein ke aur kitne chahiye.
note-table-gone = Woh lobby ya baazi khatam ho chuki. Channel ki taaza baazi dekhne ke liye `/ludo board` likhein.
note-unknown = Yeh button ya command samajh nahi aayi; shayad kisi aur version ki hai. Chalti baazi ke liye `/ludo board` likhein, ya `/ludo help`.
note-bad-option = Option `{ $option }` ya to khaali hai ya us mein likhi cheez nahi chal sakti. Discord ki di hui list mein se chunein.
note-bot-invited = Bot jagah nahi le sakta. Kisi insaan ko bulayein, ya mujh se khelne ke liye option `computers` chunein.
note-no-finished-game = Yahan abhi koi baazi poori nahi hui. Khelne ke liye `/ludo start` likhein.
note-games-in-threads = Is night ya tournament ki baaziyan is ke threads mein hain. Yeh usi thread mein likhein jahan aap ki baazi hui.
note-servers-only = Yeh sirf server mein chalta hai.
note-bot-not-in-server = Is ke liye mujhe server mein add karna hoga. Jis ke paas Manage Server ho, woh meri profile par **Add App** dabaye.
note-forced-private = Yahan mere jawab sirf aap ko dikhte hain, is liye baazi kisi aur ko nahi dikhegi. Kisi moderator se **Use External Apps** ki permission lein ya mujhe server mein add karwayein, ya group DM mein khelein.
note-language-chosen = Ab har jagah aap ko mere private jawab Roman Urdu mein milenge. Har baazi ki apni zabaan wahi rahegi.
note-language-auto = Ab mere private jawab phir se Discord ya baazi ki zabaan mein honge.
note-managers-only = Is ke liye Manage Server ki permission chahiye.
note-moderators-only = Is server mein night aur tournament sirf moderators (Manage Messages) khol sakte hain. Ek table ke liye `/ludo start` likhein.
note-contest-over = Woh muqabla khatam ho chuka. Naye ke liye kisi channel mein `/ludo night` ya `/ludo tournament` likhein.
note-cannot-attach = Mujhe yahan **Attach Files** ki permission nahi. Kisi moderator se dilwa dein.
note-cannot-open-thread = Thread nahi khul saka; mujhe **Create Public Threads** ki permission chahiye. Aap khud thread khol kar wahan `/ludo start` likhein.
thread-may-not-post = Thread nahi khola, kyunke mujhe **Send Messages in Threads** ki permission nahi aur wahan baazi dikhai nahi ja sakti.
thread-too-many = Thread nahi khul saka: is server mein active threads Discord ki had tak pahunch gaye hain. Koi ek band karein, ya kisi aur channel mein khelein.
thread-censored = Thread nahi khul saka: AutoMod ne us ka naam rok diya. Aap khud thread khol kar wahan `/ludo start` likhein.
thread-limited = Discord abhi ek aur thread nahi kholne de raha. { $seconds } second baad dobara koshish karein, ya khud thread khol kar wahan `/ludo start` likhein.
thread-no-answer = Thread kholte waqt Discord ne jawab nahi diya. Dobara koshish karein.
thread-refused = Discord ne yahan thread nahi kholne diya. Kisi aur channel mein khelein, ya khud thread khol kar wahan `/ludo start` likhein.
note-opened-in-thread = Aap ki baazi { $thread } mein hai.
note-forgotten = Ho gaya. Aap ke stats mit gaye, aur har khatam hui baazi se aap ka naam aur id hat gayi.
note-league-changed = Ho gaya. Taaza league `/ludo leaderboard` mein dekhein.
note-league-usage = Ek option chunein: `remove` kisi ko leaderboard se hatata hai, aur `new_season` naya season shuru karta hai.
note-not-ranked = Un ka naam is server ke leaderboard par nahi.
forget-question = Is se har server mein aap ke Ludo stats, rating, bulawe aur chuni hui zabaan mit jayegi, aur khatam hui baaziyon se aap ka naam aur id hat jayegi. Yeh wapas nahi ho sakta. Aap ki jo baazi abhi chal rahi hai woh jaari rahegi, aur khatam hone par aap ke naam ke bina save hogi.
leave-question = Yeh baazi chhor dein? Wapsi nahi ho sakegi, aur aap ki position khelte rehne walon ke baad hogi.
stop-question = Yeh baazi kisi ki jeet ke bina rok dein? Aur log bhi khel rahe hon to yeh aap ka vote gina jayega.
finish-question = Baazi rok kar baaki positions bache qadmon se tay karein? Aur log bhi khel rahe hon to yeh aap ka vote gina jayega.

## Hints

hint = 💡 Sab se achhi chaal: **{ $label }**. { $reason }
hint-captures = Is se saamne wali goti pit jayegi.
hint-escapes = Is se khatre mein aayi goti bach niklegi.
hint-comes-home = Is se goti ghar pahunch jayegi.
hint-reaches-column = Goti apni gali mein pahunch jayegi, jahan woh pit nahi sakti.
hint-reaches-star = Goti sitaare par pahunch jayegi, jahan woh pit nahi sakti.
hint-makes-block = Is se block banega aur doosron ka raasta ruk jayega.
hint-enters = Is se ek aur goti khul jayegi.
hint-keeps-block = Is se aap ka block bana rahega.
hint-chases = Is se saamne wali goti nishaane par aa jayegi.
hint-avoids-risk = Is mein baaki chaalon se kam khatra hai.
hint-advances = Aage jaane ke liye yehi sab se kaam ki chaal hai.

## Review, replay and record

review-luckiest = 🎲 Sab se lucky: { $player }
review-even-luck = 🎲 Paase ne kisi ka saath nahi diya
review-best = 🧠 Behtareen khel: { $player }
review-best-with-hints = 🧠 Hints se best: { $player }
review-score = 🧠 { $player }: { $best }/{ $all } best chaal
review-few-choices = 🧠 Parakhne ko chaalein kam thin
review-captured = Goti piti
review-home = Goti ghar
review-rolled = { $die } aaya
review-stuck = Chaal band
review-left = Ek bahar
review-chance = { $player } chance ≈{ $percent }%
review-won = { $player } ki jeet
review-costliest = Ghalti: { $player } ne paasa no. { $roll } par goti { $played } chali. Goti { $better } behtar thi.
replay = 🎬 { $players }
highlights = Poori baazi: `/ludo replay`
export = Pichhli baazi ka record. Har paasa aur chaal check karne ke liye yeh chalayein: { $command }

## The welcome, the panel, the queue and its pings

welcome =
    ### 🎲 Ludo aa gaya!
    ▶️ **Khelein** saathi dhoondta hai. **Akele** se baazi abhi shuru.
    -# Managers: `/ludo setup` se club ka panel lagayein.
alt-welcome = Chaar players ke liye tayyar Ludo ka board.
club-title = Ludo club
club-nobody-waiting = **Khelein** dabayein, saathi main dhoond doon ga.
club-waiting-in = ⏳ { $channels } mein koi intezaar kar raha hai
club-lobbies = 🪑 Jagah khaali: { $channels }
club-games = 🎲 Baazi jaari: { $channels }
club-contests = 🎉 Muqabla jaari: { $channels }
club-posted = Panel lag gaya. Na chahiye ho to use delete kar dein.
club-not-posted = Discord ne panel nahi liya, is liye kuchh nahi badla.
club-figures = 📈 Pichhle chaar hafte: baaziyan **{ $games }**, players **{ $players }**.
club-lacks-posting = ⚠️ Yahan likhne ke liye mujhe **{ $permission }** chahiye.
club-lacks-pictures = ⚠️ **{ $permission }** ke baghair board likh kar aayega.
club-lacks-threads = ⚠️ **{ $permission }** ke baghair baaziyan isi channel mein baari baari hongi.
club-lacks-pins = ⚠️ **{ $permission }** ke baghair main panel pin nahi kar sakta.
club-not-pinned = ⚠️ Discord ne ise pin nahi kiya. Shayad channel mein pins bahut hain.
queue-wants = 🎲 { $player } ko baazi ke liye saathi chahiye
queue-wanted = Yahan kisi ko baazi khelni thi.
queue-empty = Ab koi intezaar mein nahi.
queue-alone = ⏳ Koi aaya to aap ko bula loon ga. Aap ki jagah khatam hogi: { $when }. Tab tak **Akele** daba kar computer se khelein, jagah qaim rahegi.
queue-matched = 🎲 Saathi mil gaya! Abhi aap ko table par bulata hoon.
queue-needs-room = ⏳ Jagah bante hi table khul jayegi.
queue-left = Aap ne line chhor di.
queue-seated = { $channel } mein aap ki jagah pakki
roll-call-how = **Tayyar** dabayein, warna jagah chali jayegi: { $when }
roll-call-failed = Kaafi log tayyar nahi the. Jo tayyar tha woh { $channel } ki line mein wapas hai
queue-thread-name = Ludo { $number }
notify-on = 🔔 Yahan kisi ko saathi chahiye hua to aap ko bulaoon ga, ghante mein zyada se zyada ek baar.
notify-off = 🔕 Is server se ab aisa bulawa nahi aayega.

## Game nights and tournaments

night-name = Ludo night
night-ends = { $rules } · khatam: { $when }
night-closing = { $rules } · aakhri baaziyan khatam ho rahi hain
night-nobody-waiting = **Khelein** dabayein, aap ko table mil jayegi.
night-waiting = ⏳ Intezaar mein: { $people }
night-seating = Tables khulengi: { $when }
night-needs-another = Koi aur bhi “Khelein” dabaye to table khul jayegi.
night-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
night-points-won = { $count ->
    [0] koi point nahi
    [1] **+1 point**
   *[other] **+{ $count } points**
}
night-how = Baazi poori khelein: jitne khiladi aap se peechhe, utne points.
night-you = Aap
night-unranked = Abhi aap ki koi position nahi. Us ke liye kisi ke saath ek baazi poori khelein.
tie-fewer-games = barabari mein aage: kam baaziyan
tie-finished-earlier = barabari mein aage: points pehle banaye
tie-last-game = barabari mein aage: aakhri baazi mein behtar
night-queued = ⏳ Aap line mein hain, ab tak { $points }. { $outlook }
night-back = ↩️ Aaj ke points: { $channel }
night-opened = Night shuru ho gayi. Khud khelna ho to **Khelein** dabayein. **Manage** se yeh khatam ya cancel hoti hai.
night-manage = **Night khatam karein** se nayi tables nahi khulengi, aur aakhri baaziyon ke baad champion ka elaan hoga.
night-manage-entrant = Aap khud muqable mein hain, is liye **Night khatam karein** se sab ko das minute ki mohlat milegi.
night-notice = Aap khud muqable mein hain, is liye sab ko das minute ki mohlat hai. Night khatam hogi: { $when }
night-notice-question = Night khatam kar dein? Aap khud muqable mein hain, is liye sab ko das minute ki mohlat milegi.
night-close-question = Night abhi khatam kar dein? Nayi tables nahi khulengi, aur aakhri baaziyon ke baad champion ka elaan hoga.
night-leave-question = Apni jaari baazi chhorni hai? Us ka koi point nahi milega, aur paanch minute rukna hoga.
tournament-name = Ludo tournament
tournament-sign-up = { $rules } · { $most } mein se **{ $count }** shamil
tournament-how = Organiser “Draw” dabaye to shuru hoga. Har table ke pehle do aage jayenge; table par do hi hon to sirf winner.
tournament-draws = ⏰ Draw: { $when }
tournament-how-scheduled = Har table ke pehle do aage jayenge; table par do hi hon to sirf winner.
tournament-round = Round { $round } / { $rounds }
tournament-final = Final
tournament-table = Table { $number }
tournament-through = Agle round mein: { $players }. Agli table par bulaya jayega.
tournament-restored = Is tournament ka koi title nahi: yeh backup se bahaal hua, is liye is ka draw ya paase maloom ho sakte thay.
tournament-back = ↩️ Tournament ka chart: { $channel }
tournament-opened = Entry shuru hai. Khud bhi khelna ho to **Shamil hon** dabayein, aur sab aa jayein to **Draw**.
tournament-entered = Aap shamil hain. Draw ke baad aap ko aap ki table par bulaya jayega.
tournament-withdraw-question = Tournament se hatna hai? Wapsi nahi ho sakegi, aur aap ki jagah aap ki table ke agle khiladi ko milegi.
ready-title = ⚔️ Aap ki table · { $mode }
ready-how = **Tayyar** dabayein. Warna baazi khud shuru hogi: { $when }
ready-walkover = Walkover: is table par ek ke siwa sab ne naam wapas le liya, is liye baazi nahi hogi.
ready-called-off = Tournament cancel hone se yeh table band ho gayi hai.
contest-more = aur { $count } mazeed
contest-awaits-threads = 🧵 Thread ke intezaar mein tables: { $count }
contest-champion = 🏆 Champion: **{ $player }**!
contest-walkover-champion = 🏆 Walkover se champion: **{ $player }**!
contest-walkover = Walkover: sirf { $player } baaki. Title nahi milega, kyunke us ke liye kisi se baazi khelna zaroori hai.
contest-won = 🏆 { $player } ne { $name } mein jeet paayi!
contest-called-off = Yeh muqabla cancel kar diya gaya.
contest-never-drawn = Muqabla cancel: ek hafte tak draw nahi hua.
contest-too-few = Muqabla cancel: bahut kam log shamil hue.
contest-missed-draw = Muqabla cancel: draw ke time bot offline tha.
contest-made-way = Is mein log kam the, is liye is ne haftawar muqable ko jagah de di.
contest-nobody-played = Muqabla bina champion ke khatam hua: faisle ke laayak koi baazi nahi kheli gayi.
contest-out-of-threads = Muqabla cancel: Discord ne khelne ke liye koi thread nahi diya.
contest-manage = **Sab ke liye cancel** se muqabla foran bina champion ke khatam hoga.
contest-cancel-question = Sab ke liye cancel kar dein? Muqabla foran bina champion ke khatam hoga, aur wapas nahi aa sakega.
contest-how-to-remove = Kisi ko nikalne ke liye is channel mein `/ludo remove` likhein. Us ke baad aap ko khud shamil hone ki ijazat nahi hogi.
contest-running = Is channel mein pehle hi ek night ya tournament chal raha hai. Us mein shamil hon, ya koi aur channel chunein.
contest-is-here = Is channel mein game night ya tournament jaari hai, aur abhi us mein aap ki koi table nahi. Woh yahan hai:
contest-left = Ho gaya. Ab yahan aap ki jagah nahi, aur aap ko table par nahi bithaya jayega.
contest-removed = Ho gaya. Woh bahar hain, un ki jagah khaali ho gayi, aur un ki wapsi nahi ho sakti.
contest-done = Ho gaya. Channel ke message mein abhi nazar aa jayega.
contest-lacks = Muqable ki baaziyan threads mein hoti hain, aur mujhe yahan **{ $permission }** ki permission nahi. Kisi moderator se kahein.
contest-wrong-channel = Muqable ki baaziyan threads mein hoti hain, aur yahan thread nahi khul sakta. Koi aam text channel istemal karein.
contest-censored = AutoMod is naam ka thread nahi kholne deta. Koi aur `name` chunein.

## The weekly schedule

schedule-none = Is channel ka koi schedule nahi. Har hafte Ludo night ke liye likhein:
schedule-next = Agli baar: { $date }
schedule-every = Har { $day }, { $time } baje, { $zone }
schedule-sign-up = Naam aadha ghanta pehle se likhe jayenge.
schedule-pings = 🔔 { $role } ko ping hoga.
schedule-quiet = 🔕 Chaar hafte se koi nahi khela, is liye ab { $role } ko ping nahi hota.
schedule-quiet-news = 🔕 Chaar hafte se koi nahi khela, is liye ping band hain. Yahan ek baazi ho jaye, ya manager `/ludo schedule` likh kar “Phir ping karein” dabaye, to phir shuru ho jayenge.
schedule-prize = 🏆 Champion ko { $role } milega.
schedule-trouble-downtime = ⚠️ Pichhli baar bot offline tha, is liye muqabla nahi khula.
schedule-trouble-channel-taken = ⚠️ Pichhli baar is ke time par is channel mein koi aur muqabla chal raha tha.
schedule-trouble-cannot-post = ⚠️ Pichhli baar mujhe yahan likhne ki permission nahi thi, is liye muqabla cancel hua.
schedule-no-event = Mujhe **Create Events** ki permission mile to yeh server ke events mein bhi dikhega.
schedule-how-to-change = Ek cheez badalni ho to `/ludo schedule` ke saath sirf wahi option likhein.
schedule-end-question = Schedule khatam karein? Aage koi muqabla nahi khulega. Jo abhi khula hai woh chalta rahega, magar role nahi milega.
schedule-ended = Schedule khatam ho gaya.
schedule-night-open = Is hafte ki Ludo night shuru!
schedule-tournament-open = Is hafte ke Ludo tournament mein naam likhwayein!
schedule-waiting = 📅 { $name } ka time ho gaya, magar yahan ek aur muqabla chal raha hai. Woh jaldi khatam hua to is ki baari aayegi.
schedule-event-night = Shuru hone par channel mein “Khelein” dabayein, aap ko table mil jayegi.
schedule-event-tournament = Shuru hone par channel mein “Shamil hon” dabayein. Draw aadhe ghante baad hoga.
schedule-not-set = Schedule set nahi hua:
schedule-needs = { $option } bhi batayein.
schedule-minutes = `minutes` sirf night ke liye hai. Tournament champion banne tak chalta hai.
schedule-lacks = ⚠️ Is channel mein mujhe { $permissions } ki permission chahiye.
time-ambiguous = { $time } subah bhi bajte hain aur raat bhi. { $pm } ya { $am } likhein.
time-midnight = Aadhi raat din ke shuru mein bhi hai aur aakhir mein bhi. Aakhir ke liye { $end } likhein, aur shuru ke liye { $start }.
time-unreadable = “{ $text }” koi time nahi. { $one } ya { $other } ki tarah likhein.
zone-nearest = “{ $text }” naam ka koi time zone nahi. Milte julte: { $zones }
zone-unknown = “{ $text }” naam ka koi time zone nahi. Paas ka koi bada shehar likh kar list se chunein, jaise { $zone }.
roles-unread = Discord ne abhi server ke roles nahi dikhaye. Ek minute baad phir try karein.
ping-everybody = Sab ko ping nahi ho sakta. Khelne walon ka koi role chunein.
ping-not-yours = Aap ko khud { $role } ko ping karne ki permission nahi. Ya to use koi bhi mention kar sake, ya aap ke paas **Mention Everyone** ho.
ping-not-mine = Mujhe { $role } ko ping karne ki permission nahi. Role ki settings mein sab ko mention karne dein, ya mujhe yahan **Mention Everyone** dein.
role-gone = Champion ka role delete ho chuka hai. Koi aur `champion_role` chunein.
role-automatic = Woh role Discord khud deta hai, koi aur nahi de sakta. Champion ke liye naya banayein.
role-powerful = { $role } ke paas **{ $permission }** ki permission hai. Champion ke role ke paas kisi bhi channel mein moderate ya manage karne ki power nahi honi chahiye.
role-you-lack = Aap ko khud { $role } dene ki permission nahi: is ke liye **Manage Roles** chahiye.
role-above-you = Aap ko khud { $role } dene ki permission nahi: yeh aap ke sab se oonche role se neeche nahi.
role-i-lack = { $role } dene ke liye mere role ko **Manage Roles** ki permission chahiye.
role-above-me = { $role } dene ke liye mera role us se upar hona chahiye. Server ki settings mein mera role upar karein.
role-forbidden = Mujhe **Manage Roles** ki permission aur { $role } se ooncha role chahiye.
role-not-given = ⚠️ Champion ka role nahi diya gaya. { $cause }
day-monday = Monday
day-tuesday = Tuesday
day-wednesday = Wednesday
day-thursday = Thursday
day-friday = Friday
day-saturday = Saturday
day-sunday = Sunday
kind-night = Ludo night
kind-tournament = Tournament
contest-options-how = Pehli table khulne se pehle rules chun lein. Us ke baad yeh nahi badlenge.
contest-rules-fixed = Khel shuru ho chuka hai, is liye rules ab nahi badal sakte.
contest-stop-menu = Atki hui table khatam karein
contest-stop-question = { $thread } ki baazi khatam kar dein? Tarteeb bache hue qadmon se hogi, aur us ke baad aap ko khud shamil hone ki ijazat nahi hogi.
contest-stopped = Ho gaya. Woh baazi khatam hui, aur muqabla us ke nateeje se aage barhega.
contest-champions = 🏆 Champions: **{ $player }** aur **{ $partner }**!
contest-walkover-champions = 🏆 Walkover se champions: **{ $player }** aur **{ $partner }**!
contest-won-by-pair = 🏆 { $player } aur { $partner } ne { $name } mein jeet paayi!
night-nobody-came = Night kisi baazi ke bina khatam hui: { $player } ke muqable par koi nahi aaya.
night-solo = Tab tak **Akele** daba kar computer se khelein: points nahi milenge, aur aap ki jagah bani rahegi.
news-nobody-came = { $people }: { $name } ka waqt khatam hua, aur aap ke muqable par koi nahi aaya. Intezaar ka shukriya.
news-closed = { $people }: aap ki table khulne se pehle { $name } ka waqt khatam ho gaya. Intezaar ka shukriya.
news-cancelled = { $people }: { $name } cancel, is liye ab koi table nahi khulegi.
news-round = { $tables ->
    [1] Ek table par { $people } khiladi
   *[other] { $tables } tables par { $people } khiladi
}
pairs-against = { $one } vs { $other }
pairs-computer = Computer
pairs-bye = { $players }: bina khele agle round mein
pairs-night-how = Do vs do: jitne opponents harayein, utne points. **Saathi** na chunein to koi aur, warna computer saathi banega. Jo jori ya khiladi bach jaye, agli table par pehli baari usi ki.
pairs-tournament-how = Joriyan aakhir tak saath rahengi, aur jeetne wali jori aage jayegi. Jin ka **Saathi** na ho, un ki jori draw se banegi. Akele bache khiladi ka saathi computer hoga, aur bachi hui jori bina khele aage jayegi.
pairs-held = Saathi ke intezaar mein: { $people }. Saathi na aaya to kisi aur se jori banegi: { $when }
pairs-too-few = Joriyon ke draw ke liye kam se kam teen log chahiye. Un ke **Shamil hon** dabane ka intezaar karein.
partner-how = Shamil logon mein se saathi chunein, ya `/ludo join partner:` se kisi ko bhi dawat dein. Dawat qubool hote hi jori ban jayegi.
partner-menu = Kisi ko saathi banne ki dawat dein
partner-asked = Aap ki dawat abhi qubool nahi hui.
partner-invitation = 🤝 { $partner }, { $name } mein { $player } ke saath jori banani hai?
partner-agreed = 🤝 { $player } aur { $partner } ki jori ban gayi.
partner-not-in-pairs = Is channel mein joriyon ki koi night ya tournament nahi, is liye saathi nahi chuna ja sakta.
partner-oneself = Saathi koi aur hona chahiye.
partner-taken = Un ki jori pehle hi ban chuki hai.
partner-has-one = Aap ka saathi maujood hai. Kisi aur se poochne ke liye pehle **Saathi** dabayein, phir **Koi bhi saathi chalega**.
partner-not-asked = Yeh dawat kisi aur ke liye hai, ya ab baaki nahi. Khud kisi ko dawat dene ke liye **Saathi** dabayein.

## The league

stats-title = Ludo stats: { $name }
stats-none = { $name } ne is server mein abhi koi baazi poori nahi ki.
stats-games = { $count ->
    [one] 1 baazi
   *[other] { $count } baaziyan
}
stats-streak = Lagataar jeet: abhi { $now }, sab se zyada { $best }
stats-rivalry = ⚔️ Aamne saamne: { $name } **{ $ahead }** · { $rival } **{ $behind }**
stats-no-rivalry = ⚔️ { $rival } se abhi rating wali baazi nahi hui
stats-rating = Rating wali { $count ->
    [one] 1 baazi
   *[other] { $count } baaziyon
} ke baad rating **{ $points }**
stats-unrated = Abhi rating nahi: us ke liye kisi insaan se baazi khelni hogi.
stats-rating-to-come = Rating baazi khatam hone par milegi.
stats-tournaments = 🏆 Jeete hue tournament: { $count }
stats-nights = 🏆 Jeeti hui nights: { $count }
leaderboard-title = 🏆 Ludo leaderboard
leaderboard-row = **{ $rank }.** { $name } · **{ $points }** · { $count ->
    [one] 1 baazi
   *[other] { $count } baaziyan
}
leaderboard-legend = Sirf insaanon ki aapas ki baaziyan gini jaati hain. Sab 1000 se shuru karte hain, aur doosron se aage rehne par rating upar jaati hai.
leaderboard-empty = Abhi kisi ki rating nahi. Kam se kam do log mil kar ek baazi poori karein.
leaderboard-last-season = Season { $season }: { $leaders }
season-ended = 🏁 Ludo ka season { $season } khatam hua
season-begins = Ab season { $season } shuru hai, aur har rating naye sire se chalegi.
league-remove-question = { $name } ko is server ke leaderboard se hata dein? Stats rahenge, aur agli rating wali baazi se rating phir 1000 se chalegi.
league-season-question = Season { $season } khatam kar dein? Pehle teen naam aur sab ke stats rahenge, aur har rating naye sire se chalegi. Yeh wapas nahi ho sakta.
settings-title = Is server mein nayi baaziyon ki settings
settings-legend = Jo badlein woh usi waqt save ho jaata hai. Lobby mein rules aur raftaar badalna phir bhi host ke haath mein hai.
settings-server-language = Server ki apni language
language-auto = Automatic: Discord aur baazi ke mutabiq

## Command descriptions

command-ludo = Ludo khelein
command-start = Is channel mein baazi kholein
command-night = Ludo night kholein: baazi par baazi, points aur ek champion
command-tournament = 2 se 64 logon ka knockout tournament kholein
command-schedule = Yahan har hafte night ya tournament kholein, ya schedule dekhein (Manage Server chahiye)
command-join = Jagah lein ya rang badlein; baazi ke dauran computer ki jagah maangein
command-begin = Khel shuru karein (sirf host)
command-board = Board ko channel mein sab se neeche layein
command-leave = Baazi chhorein
command-stop = Baazi khatam karein, ya khatam karne ka vote dein
command-remove = Kisi ko lobby, baazi, night ya tournament se nikalein (host ya Manage Messages)
command-export = Paasa check karne ke liye pichhli baazi ka record lein
command-rules = Is baazi ke rules
command-help = Khelne ka tareeka
command-hint = Sab se achhi chaal, aur us ki wajah
command-review = Pichhli baazi mein kismat aur hunar
command-replay = Pichhli baazi ki animation
command-stats = Is server mein kisi khiladi ke stats
command-leaderboard = Is server ke sab se achhe khiladi
command-settings = Is server ki settings (Manage Server chahiye)
command-setup = Is channel mein club ka panel lagayein (Manage Server chahiye)
command-league = Kisi ko leaderboard se hatayein, ya naya season shuru karein (Manage Server chahiye)
command-language = Aap ko milne wale private jawabon ki zabaan
command-forget = Apna Ludo ka data mitayein
command-roll = Paasa phenkein
command-move = Goti chalein
option-colour = Aap ka rang
option-with = Kis dost ko bulana hai; un ki jagah paanch minute rakhi jayegi
option-computers = Kitne computer khelein
option-seats = Kitne khel sakte hain: 4, ya bare board par 6
option-theme = Board ke rang
option-level = Computer kitna achha khelein
option-mode = Kin rules se khelna hai
option-teams = Do vs do: Laal aur Peela vs Hara aur Neela
option-auto-roll = Sab ka paasa khud phenke, aur tabhi poochhe jab goti chunni ho
option-fast = Auto paasa, aur pehle khiladi ke ghar pahunchte hi baazi khatam
option-turn-seconds = Har paase ya chaal ke liye kitne second
option-language = Kaun si zabaan chahiye
option-lucky = Kuch bhi likhein; yeh paase mein mil jayega taake number kisi ki marzi ke na hon
option-name = Muqable aur us ke threads ka naam
option-minutes = Night kitne minute chale (warna 120)
option-kind = Har hafte kya khule (warna night)
option-day = Hafte ka din
option-time = Time, jaise 20:00 ya 8:30 PM
option-zone = Aap ka time zone: shehar ka naam likhein
option-ping = Khulne par kis role ko ping ho
option-champion-role = Woh role jo har naye champion ko mile
option-piece = Goti ka number
option-die = Kaun sa number chalein, agar goti ek se zyada se chal sake
option-pair = Usi khaane ki doosri goti ke saath jori chalein
option-player = Kaun sa khiladi
option-partner = Joriyon ki night ya tournament mein kise saathi banne ki dawat deni hai
option-remove = Leaderboard se kise hatana hai
option-new-season = Yeh season khatam kar ke agla shuru karein
option-hints = Is server mein hints ki ijazat ho ya nahi
option-contests = Night aur tournament koi bhi khol sake, ya sirf moderators
