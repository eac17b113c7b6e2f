// Export, import, storage and installing.
import type { Phrases } from "../phrase.ts";

export const saves = {
  "storage.forked": [
    "This game went two ways in two tabs. Both are kept: the other is on the home screen, or with the finished games.",
    "2つのタブでゲームが別々に進んだため、両方を残しました。もう一方はホーム画面か、終わったゲームの中にあります。",
  ],
  "storage.rescued": [
    "This game’s save was damaged, so its spare copy was used.",
    "保存データが壊れていたため、予備のコピーから復元しました。",
  ],
  "storage.recovered": [
    "The latest moves had not been stored properly, and have been recovered.",
    "正しく保存されていなかった直前の手を復元しました。",
  ],
  "storage.crowded": [
    "Storage is nearly full. Export your games, then delete some finished ones.",
    "保存領域が残りわずかです。書き出してから、終わったゲームをいくつか削除してください。",
  ],

  "transfer.title": ["Export and import", "書き出しと読み込み"],
  "transfer.export": [
    "Your settings and {n} {n|game|games}, as a backup or for another device.",
    "設定とゲーム{n}件をまとめて書き出します。バックアップや機種変更にどうぞ。",
  ],
  "transfer.import": [
    "Adds one game or a whole export to what is here. No move is overwritten.",
    "書き出したデータをこの端末に追加します。今あるゲームの手が消えることはありません。",
  ],
  "transfer.device": ["On this device", "この端末での保存"],
  "transfer.kept": [
    "The browser has agreed to keep your games until you clear its data.",
    "ブラウザのデータを自分で消去しないかぎり、ゲームは保持されます。",
  ],
  "transfer.at-risk": [
    "The browser may clear your games when space is short or after a long absence, so export now and then.",
    "空き容量が少ないときや長く使わなかったときに、ブラウザがゲームを消すことがあります。ときどき書き出しておくと安心です。",
  ],

  "send.title": ["Send this game", "このゲームを送る"],
  "send.file": ["Save file", "ファイルに保存"],
  "send.share": ["Share", "共有"],
  "send.copy": ["Copy", "コピー"],
  "send.other": ["Share or copy", "共有・コピー"],
  "send.text": ["The exported text", "書き出したテキスト"],
  "send.saved": ["The file has been handed to your browser.", "ファイルを書き出しました。"],
  "send.copied": [
    "Copied. Paste it under Export and import.",
    "コピーしました。「書き出しと読み込み」に貼り付けて使えます。",
  ],
  "send.unshared": [
    "It could not be shared. Save or copy it instead.",
    "共有できませんでした。ファイルに保存するか、コピーしてください。",
  ],
  "send.uncopied": [
    "The browser would not copy it. Copy the text below yourself.",
    "自動でコピーできませんでした。下のテキストをコピーしてください。",
  ],

  "import.go": ["Import", "読み込む"],
  "import.file": ["Choose a file", "ファイルを選ぶ"],
  "import.paste": ["Or paste an export here", "またはここに貼り付け"],
  "import.text": ["Import this text", "このテキストを読み込む"],
  "import.shared": ["A file was shared with the app.", "共有されたファイルがあります。"],
  "import.reading": ["Reading…", "読み込み中…"],
  "import.checking": ["Checking games: {done} of {of}", "ゲームを確認中 {done}/{of}"],
  "import.storing": ["Saving games: {done} of {of}", "ゲームを保存中 {done}/{of}"],
  "import.refused": ["{cause} Nothing was imported.", "{cause}何も読み込んでいません。"],
  "import.at-line": ["Line {line}: {text}", "{line}行目：{text}"],
  "import.too-large": [
    "This is over {n} MB, too large to be an export.",
    "{n} MB を超えていて、書き出したデータとしては大きすぎます。",
  ],
  "import.unopened": [
    "The file could not be opened. If it is in the cloud, download it first.",
    "ファイルを開けませんでした。クラウド上にある場合は、先にダウンロードしてください。",
  ],
  "import.interrupted": [
    "The import stopped part-way. Import it again: no game will be doubled.",
    "読み込みが途中で止まりました。もう一度読み込んでください。ゲームが重複することはありません。",
  ],
  "import.faulty": [
    "{n} {n|game|games} cannot be read. Nothing has been imported yet.",
    "読み込めないゲームが{n}件あります。まだ何も読み込んでいません。",
  ],
  "import.fault": ["Game {nth}: {text}", "{nth}件目：{text}"],
  "import.rest": ["Import the rest ({n} {n|game|games})", "問題のない{n}件を読み込む"],
  "imported.added": ["{n} {n|game was|games were} added.", "ゲームを{n}件追加しました。"],
  "imported.advanced": [
    "{n} {n|game was|games were} further on, and caught up here.",
    "先へ進んでいた{n}件を、最新の状態にしました。",
  ],
  "imported.copied": [
    "{n} {n|game differs|games differ} from what is here, so both versions are kept.",
    "この端末と内容が異なる{n}件は、両方を残しました。",
  ],
  "imported.known": [
    "{n} {n|game was|games were} here already.",
    "{n}件はすでにこの端末にありました。",
  ],
  "imported.no-room": [
    "There was no room for {n} {n|game|games}. Keep the export, delete some finished games, and import it again.",
    "空きが足りず、{n}件を読み込めませんでした。書き出したデータは残したまま、終わったゲームを削除してから、もう一度読み込んでください。",
  ],
  "imported.settings": ["Your settings were restored.", "設定を復元しました。"],
  "imported.nothing": ["There was nothing new in it.", "新しい内容はありませんでした。"],

  "error.empty": ["There is nothing in it.", "中身が空です。"],
  "error.not-text": [
    "This is not UTF-8 or UTF-16 text. Unpack it if it is an archive, or save it again as UTF-8.",
    "UTF-8 か UTF-16 のテキストではありません。圧縮ファイルなら展開し、テキストなら UTF-8 で保存し直してください。",
  ],
  "error.rich-text": [
    "This is a formatted document or a web page. Copy its text and paste that here.",
    "書式付きの文書かウェブページです。中のテキストをコピーして貼り付けてください。",
  ],
  "error.cut-short": [
    "The end is missing. Messengers cut long texts, so try sending a file.",
    "途中で切れています。長いテキストは送信時に切れることがあるため、ファイルで送ってみてください。",
  ],
  "error.a-link": [
    "This is a link, not an export. Use “Open a link” in the same menu.",
    "これは書き出したデータではなく、リンクです。同じメニューの「リンクを開く」を使ってください。",
  ],
  "error.not-json": [
    "The text has been altered and cannot be read. Export it again.",
    "テキストが書き換わっていて読めません。もう一度書き出してください。",
  ],

  "install.title": ["Install the app", "アプリをインストール"],
  "install.detail": [
    "It opens full screen, and your games are safer.",
    "全画面で遊べて、ゲームも消えにくくなります。",
  ],
  "install.offer": [
    "Install the game to play full screen and keep your games safer.",
    "インストールすると全画面で遊べて、ゲームも消えにくくなります。",
  ],
  "install.go": ["Install", "インストール"],
  "install.menu": [
    "In the browser’s menu, choose “Install”, “Add to Home screen” or “Add to Dock”. If the installed app starts empty, export your games here and import them there.",
    "ブラウザのメニューから「インストール」「ホーム画面に追加」「Dock に追加」のいずれかを選びます。アプリにゲームが表示されない場合は、ここで書き出してアプリで読み込んでください。",
  ],
  "install.apple": [
    "Safari may delete your games after seven days without a visit. The installed app keeps them, but it starts empty, with storage of its own.",
    "Safari では、7日間開かないとゲームが消えることがあります。インストールしたアプリなら消えませんが、保存領域が別なので、最初は空の状態です。",
  ],
  "install.step.copy": [
    "Copy or save your games, to take them along.",
    "引き継ぐゲームをコピーするか、ファイルに保存します。",
  ],
  "install.step.share": [
    "Tap Safari’s Share button, a square with an arrow. It may be under “…”.",
    "Safari の共有ボタン（四角に上向きの矢印）をタップします。「…」の中にあることもあります。",
  ],
  "install.step.add": [
    "Choose “Add to Home Screen”, further down or under “View More”. Leave “Open as Web App” on if you are asked.",
    "一覧の下のほう（または「表示を増やす」の中）にある「ホーム画面に追加」を選びます。「Webアプリとして開く」はオンのままにします。",
  ],
  "install.step.paste": [
    "Open the new icon while online, and bring your games in under “Export and import”.",
    "オンラインのまま新しいアイコンから開き、「書き出しと読み込み」でゲームを読み込みます。",
  ],
} satisfies Phrases;
