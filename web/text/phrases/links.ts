// Games by link, and scores to beat.
import type { Phrases } from "../phrase.ts";

export const links = {
  wait: ["One moment…", "少しお待ちください…"],
  "hand.copy": ["Copy", "コピー"],
  "hand.copied": ["Copied", "コピーしました"],
  "hand.by-hand": [
    "Copying is blocked here. Select the text and copy it yourself.",
    "自動でコピーできませんでした。文字を選択してコピーしてください。",
  ],
  "hand.share": ["Share", "共有"],
  "hand.qr": ["The link as a QR code", "リンクのQRコード"],

  "paste.title": ["Open a link", "リンクを開く"],
  "paste.about": ["Paste one that a friend has sent.", "友だちから届いたリンクを貼り付けます。"],
  "paste.detail": [
    "Paste the link, or the whole message that it came in.",
    "リンクを貼り付けてください。メッセージごと貼ってもかまいません。",
  ],
  "paste.clipboard": ["Paste", "貼り付け"],
  "paste.by-hand": [
    "The clipboard could not be read. Paste into the box yourself.",
    "クリップボードを読み取れませんでした。入力欄に直接貼り付けてください。",
  ],
  "paste.open": ["Open", "開く"],

  "link.title": ["Play by link", "リンクで対戦"],
  "link.about": ["Take turns with friends far away.", "離れた友だちと、1手ずつ送り合います。"],
  "link.where": ["Where do you play?", "遊び方"],
  "link.together": ["On this device", "この端末で"],
  "link.apart": ["By link", "リンクで"],
  "link.detail": [
    "After each turn you send a link, by any messenger or as a QR code, and the next player carries on.",
    "手番が終わるたびに、メッセージアプリやQRコードでリンクを送ると、次の人が続きを遊べます。",
  ],
  "link.trust": [
    "There is no server: the link holds the whole game. It trusts friends not to work out the deal or redo a turn.",
    "サーバーは使わず、ゲーム全体がリンクに入っています。山札を調べたり手をやり直したりしない、という信頼で成り立ちます。",
  ],
  "link.who": ["Who plays on this device?", "この端末で遊ぶのは？"],
  "link.here": ["On this device", "この端末"],
  "link.away": ["On another device", "別の端末"],
  "link.sender": ["sent this link", "リンクの送り主"],
  "link.both-ends": [
    "At least one person must play here, and at least one elsewhere.",
    "この端末と別の端末に、それぞれ1人以上必要です。",
  ],
  "link.from": ["A game with {names}", "{names}とのゲーム"],
  "link.join": ["Join the game", "参加する"],
  "link.over": ["Finished", "終了"],
  "link.elsewhere": ["Do you play in the installed app?", "ホーム画面のアプリで遊んでいる場合"],
  "link.elsewhere.detail": [
    "A tapped link may open in the browser, which does not see the app's games. Copy the link, then in the app choose “Rules and more”, “Open a link”.",
    "タップしたリンクはブラウザで開くことがあり、アプリ側のゲームとはつながりません。リンクをコピーして、アプリの「ルール・その他」→「リンクを開く」に貼り付けてください。",
  ],
  "link.label": ["Link", "リンク"],
  "link.send": ["Send link", "リンクを送る"],
  "link.prompt.send": [
    "{name} is next. Send the link to pass the turn.",
    "次は{name}の番です。リンクを送りましょう。",
  ],
  "link.prompt.wait": [
    "Waiting for {name}. Open their link when it comes.",
    "{name}の番です。リンクが届いたら開いてください。",
  ],
  "link.status.move": ["Your turn", "あなたの番"],
  "link.status.send": ["Send {name} the link", "{name}にリンクを送る"],
  "link.status.wait": ["Waiting for {name}", "{name}の手番待ち"],
  "link.turn.title": ["Send to {name}", "{name}に送る"],
  "link.turn.greeting": ["{name}, it's your turn in {app}.", "{app}：{name}の番です。"],
  "link.end.title": ["Send the result", "結果を送る"],
  "link.end.greeting": ["Our game of {app} is over.", "{app}のゲームが終わりました。"],
  "link.end.prompt": [
    "Send one last link, so that everyone sees the result.",
    "最後のリンクを送って、結果を知らせましょう。",
  ],

  "link.opening": ["Opening the link", "リンクを開いています"],
  "link.refused": ["This link cannot be opened", "このリンクは開けません"],
  "link.untouched": [
    "None of your games has been changed.",
    "保存済みのゲームは変更されていません。",
  ],
  "link.damaged-copy": [
    "This device's copy of the game is damaged. Delete it from the list, then open the link again.",
    "この端末にある同じゲームのデータが壊れています。一覧から削除して、もう一度リンクを開いてください。",
  ],
  "link.old": [
    "That link is an old one. Your game is further on, and stays as it is.",
    "古いリンクです。この端末のゲームのほうが進んでいるため、そのままにしました。",
  ],
  "link.repeated": [
    "You have opened that link before. Nothing has changed.",
    "このリンクはすでに開いています。変更はありません。",
  ],
  "link.own": [
    "That is the link you made. It is for your friends to open.",
    "自分で作ったリンクです。相手に開いてもらってください。",
  ],
  "link.fork.title": ["Two versions of this game", "ゲームが2つに分かれています"],
  "link.fork.detail": [
    "The link and this device disagree from turn {n} on. Perhaps a turn was played twice, or two people took the same seat.",
    "リンクとこの端末で、第{n}手番から内容が違います。同じ手番を2回遊んだか、2人が同じ席を選んだのかもしれません。",
  ],
  "link.fork.advice": [
    "Agree with your friends on one. If you take the link's, yours is kept as a separate game.",
    "どちらで続けるか相談してください。リンクのほうを選んでも、この端末のものは別のゲームとして残ります。",
  ],
  "link.trespass.title": ["Someone has moved for you", "あなたの席の手が入っています"],
  "link.trespass.detail": [
    "The link carries this game on, but includes moves for your seat that were not made on this device.",
    "このリンクはゲームの続きですが、この端末では打っていない、あなたの席の手を含んでいます。",
  ],
  "link.trespass.advice": [
    "If you made them yourself, in another browser or on another device, take the link's version.",
    "別のブラウザや端末で自分が打った手なら、リンクのほうを選んでください。",
  ],
  "link.keep": ["Keep my version", "この端末のほうで続ける"],
  "link.take": ["Take the link's version", "リンクのほうで続ける"],
  "link.set-aside": [
    "Your version has been kept as a separate game.",
    "この端末にあったものは、別のゲームとして残しました。",
  ],

  "dare.send": ["Beat my score", "挑戦状を送る"],
  "dare.send.detail": [
    "Your friend plays the same deal, and sees your board only after finishing.",
    "友だちが同じ配りで遊びます。あなたの盤面は、遊び終わるまで見えません。",
  ],
  "dare.to-beat": ["to beat", "目標"],
  "dare.name.optional": ["Optional", "省略できます"],
  "dare.name": ["Your name", "あなたの名前"],
  "dare.friend": ["A friend", "友だち"],
  "dare.greeting": [
    "I scored {n} in {app}. Can you beat it on the same deal?",
    "{app}で{n}点！同じ配りで超えられる？",
  ],
  "dare.title": ["A score to beat", "挑戦状"],
  "dare.from": ["{name} scored", "{name}の得点"],
  "dare.checked": ["Checked by replaying every move", "全手順を再生して確認済み"],
  "dare.assisted": ["The game was assisted.", "アシストありのゲームです。"],
  "dare.detail": [
    "You get the same tiles and cards. When you finish, the two boards are shown side by side.",
    "同じタイルとカードで遊びます。終わると、2人の盤面を並べて比べられます。",
  ],
  "dare.against": ["You face the same opponents: {names}.", "対戦相手も同じです：{names}"],
  "dare.daily": ["This is also the daily deal of {date}.", "{date}の日替わりの一局でもあります。"],
  "dare.target": ["To beat: {n}", "目標 {n}点"],
  "dare.own": ["That link is to your own game.", "自分のゲームのリンクです。"],
  "dare.played": [
    "You have played this deal already, so here are the two games.",
    "この配りはプレイ済みのため、2つのゲームを並べました。",
  ],
  "versus.title": ["Side by side", "並べて比べる"],
  "versus.open": ["Compare boards", "盤面を比べる"],
  "versus.friend": ["your friend", "友だち"],
  "versus.won": ["You beat {name}, {own} to {theirs}!", "{own}対{theirs}で{name}に勝ちました！"],
  "versus.lost": [
    "This one goes to {name}, {theirs} to {own}.",
    "{theirs}対{own}で{name}の勝ちです。",
  ],
  "versus.tied": [
    "You are level with {name}, {own} to {theirs}.",
    "{own}対{theirs}で{name}と同点です。",
  ],
  "versus.lead": ["Your lead", "差"],
  "versus.rival": ["Compare with", "比べる相手"],
  "versus.none": [
    "Nobody has sent you a score on this deal.",
    "この配りの挑戦状は届いていません。",
  ],
} satisfies Phrases;
