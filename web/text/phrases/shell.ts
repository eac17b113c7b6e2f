// Home, settings, saved games, and the state of the app.
import { name } from "../../generated/app.ts";
import type { Phrases } from "../phrase.ts";

export const shell = {
  "app.name": [name, "モスモリ"],
  "app.tagline": ["Lay the land. Settle the wild.", "土地をつなげて、動物のすみかをつくろう。"],
  "date.months": ["Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec", "1 2 3 4 5 6 7 8 9 10 11 12"],
  "date.this-year": ["{month} {day}", "{month}月{day}日"],
  "date.with-year": ["{month} {day}, {year}", "{year}年{month}月{day}日"],
  back: ["Back", "戻る"],
  close: ["Close", "閉じる"],
  cancel: ["Cancel", "やめる"],
  retry: ["Try again", "もう一度試す"],
  skip: ["Skip", "スキップ"],
  export: ["Export", "書き出す"],
  "home.continue": ["Continue", "つづきから"],
  "home.guide": ["Learn by playing", "遊びながら覚える"],
  "home.guide.detail": [
    "A guided game that teaches the rules in five minutes.",
    "ガイド付きのゲームで、5分でルールがわかります。",
  ],
  "home.more": ["Rules and more", "ルール・その他"],
  "home.others": ["Other open games", "ほかの進行中のゲーム"],
  "history.title": ["History", "履歴と成績"],
  "history.empty": [
    "Games that you finish will be kept here.",
    "最後まで遊んだゲームがここに残ります。",
  ],
  "games.saved": ["Saved game", "保存されたゲーム"],
  "games.turn": ["Turn {n} of {of}", "手番 {n}/{of}"],
  "games.delete": ["Delete this game", "このゲームを削除"],
  "games.deleted": ["The game was deleted.", "ゲームを削除しました。"],
  "games.restore": ["Undo", "元に戻す"],

  "trouble.title": ["This game cannot be opened", "このゲームは開けません"],
  "trouble.missing": [
    "There is no such game on this device.",
    "この端末にそのゲームはありません。",
  ],
  "trouble.damaged": [
    "A saved game is damaged. It has been kept as it is.",
    "保存されたゲームが壊れています。データはそのまま残してあります。",
  ],
  "trouble.newer": [
    "This game was saved by a newer version, and has been left untouched. Update the app to open it.",
    "新しいバージョンで保存されたゲームです。手を加えず残してあります。アプリを更新すると開けます。",
  ],
  "trouble.unreadable": [
    "This save is damaged, and has been kept as it is.",
    "この保存データは壊れています。データはそのまま残してあります。",
  ],
  "storage.full": [
    "Saving has stopped: storage is full or blocked. You can play on, but export before you close this page.",
    "保存領域がいっぱいか使えないため、保存できません。続けて遊べますが、閉じる前に書き出してください。",
  ],
  "storage.caught-up": [
    "This game moved on in another tab, and has caught up here.",
    "別のタブでゲームが進んだため、最新の状態に合わせました。",
  ],
  "engine.loading": ["Loading the game… {percent}%", "起動中… {percent}%"],
  "engine.starting": ["Almost ready…", "まもなく起動します…"],
  "engine.waiting": ["Waiting for the game to load", "起動を待っています"],
  "engine.fault": [
    "Something went wrong, and nothing was changed. Try again.",
    "問題が起きました。何も変更されていません。もう一度お試しください。",
  ],
  "engine.failed.unsupported": [
    "This browser is too old for the game. It needs Safari 16.4, Chrome 112, Firefox 115 or later.",
    "このブラウザでは動きません。Safari 16.4、Chrome 112、Firefox 115 以降が必要です。",
  ],
  "engine.failed.download": [
    "Part of the game could not be downloaded. Check your connection. Your games are safe.",
    "ゲームの一部をダウンロードできませんでした。接続を確認してください。保存したゲームは無事です。",
  ],
  "engine.failed.stalled": [
    "Loading has stalled. Check your connection. Your games are safe.",
    "ダウンロードが止まりました。接続を確認してください。保存したゲームは無事です。",
  ],
  "engine.failed.crashed": [
    "The game's engine stopped. Your games are safe.",
    "ゲームのエンジンが停止しました。保存したゲームは無事です。",
  ],
  "offline.caching": ["Getting ready for offline play…", "オフラインの準備中…"],
  "offline.ready": ["Ready offline", "オフラインで遊べます"],
  "offline.update": ["Update ready", "更新があります"],
  "offline.apply": ["Update now", "今すぐ更新"],
  "offline.failed": [
    "Not ready offline yet. It will try again next time.",
    "オフラインの準備ができませんでした。次回もう一度試します。",
  ],
  "offline.insecure": [
    "You can play here, but installing and offline play need an https address.",
    "このまま遊べますが、インストールとオフラインプレイには https のアドレスが必要です。",
  ],
  "offline.unsupported": [
    "This browser cannot keep the game for offline play.",
    "このブラウザではオフラインで遊べません。",
  ],

  "settings.title": ["Settings", "設定"],
  "settings.language": ["Language", "言語"],
  "settings.theme": ["Theme", "テーマ"],
  "settings.auto": ["Automatic", "自動"],
  "settings.light": ["Light", "ライト"],
  "settings.dark": ["Dark", "ダーク"],
  "switch.gains": ["Show gains", "得点の予告"],
  "switch.gains.detail": [
    "Points on each position and home, before you choose.",
    "置く前に、それぞれの場所の得点を表示します。",
  ],
  "switch.sound": ["Sound", "効果音"],
  "switch.sound.detail": ["A few soft tones.", "控えめな音を鳴らします。"],
  "switch.haptics": ["Vibration", "振動"],
  "switch.haptics.detail": ["On devices that allow it.", "対応している端末のみ。"],
  "switch.facing": ["Face each player", "手番の人に向ける"],
  "switch.facing.detail": [
    "For a tablet flat on the table: the screen turns to each seat, clockwise.",
    "テーブルに置いたタブレット向け。画面が時計回りに各席を向きます。",
  ],
  "switch.quick": ["Quick computer moves", "CPUの手を速く"],
  "switch.quick.detail": ["No pause to show each move.", "1手ごとに止まらず進めます。"],

  "about.title": ["About", "このアプリについて"],
  "about.origin": [
    "An unofficial, unaffiliated implementation of the rules of Cascadia, designed by Randy Flynn.",
    "Randy Flynn がデザインしたボードゲーム Cascadia のルールを実装した、非公式で権利者とは無関係のアプリです。",
  ],
  "about.privacy": [
    "It is free software under the MIT licence. Your games stay on this device, and nothing is sent anywhere.",
    "MIT ライセンスのフリーソフトウェアです。ゲームはこの端末にだけ保存され、どこにも送信されません。",
  ],
  "about.credits": ["Credits", "クレジット"],
  "about.credits.text": [
    "Animal glyphs from game-icons.net (CC BY 3.0), interface icons from Lucide (ISC), and the Fraunces typeface (SIL OFL). Python runs here through Pyodide (MPL 2.0).",
    "動物の絵は game-icons.net（CC BY 3.0）、アイコンは Lucide（ISC）、書体は Fraunces（SIL OFL）です。Python は Pyodide（MPL 2.0）で動いています。",
  ],
  "about.notices": ["Authors and licences", "作者とライセンス"],
} satisfies Phrases;
