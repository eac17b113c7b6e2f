// Why the engine refused, by its key.
import type { Phrases } from "../phrase.ts";

export const errors = {
  "error.game-over": ["The game is over.", "ゲームは終了しています。"],
  "error.draw-due": ["A draw is missing before this step.", "この手の前に補充の記録がありません。"],
  "error.no-draw-due": ["Nothing was due to be drawn here.", "ここでは補充は起きません。"],
  "error.wrong-draw": ["The deal does not give this draw.", "この補充は配り番号と一致しません。"],
  "error.no-token": [
    "That costs a token, and there is none to spend.",
    "トークンが必要ですが、持っていません。",
  ],
  "error.bad-slots": ["There is no such place in the market.", "場にその位置はありません。"],
  "error.no-free-redraw": [
    "The free redraw needs three discs alike, and comes once a turn.",
    "無料の引き直しは、同じディスクが3枚のとき1手番に1回だけです。",
  ],
  "error.bad-rotation": ["A tile cannot be turned that way.", "タイルの向きが正しくありません。"],
  "error.position-taken": ["There is a tile there already.", "そこにはすでにタイルがあります。"],
  "error.position-apart": [
    "A tile must touch the rest of the land.",
    "タイルは土地に接するように置いてください。",
  ],
  "error.no-tile-there": [
    "There is no tile there for the disc.",
    "そこにはディスクを置くタイルがありません。",
  ],
  "error.home-taken": [
    "That tile holds a disc already.",
    "そのタイルにはすでにディスクがあります。",
  ],
  "error.wrong-home": ["That tile shows no {animal}.", "そのタイルに{animal}は置けません。"],
  "error.salmon-crowded": [
    "Under the standard rules a salmon may not be put beside three salmon.",
    "標準ルールでは、サケ3匹以上と接する場所にサケは置けません。",
  ],
  "error.nothing-to-undo": ["There is no move to take back.", "取り消せる手がありません。"],
  "error.unreadable-step": ["“{text}” is not a move.", "「{text}」は手として読めません。"],
  "error.bad-seats": ["A game has one to four players.", "プレイヤーは1〜4人です。"],
  "error.bad-player": [
    "“{text}” is not a known kind of player.",
    "「{text}」というプレイヤーの種類はありません。",
  ],
  "error.bad-name": [
    "A name is one line of at most {limit} characters.",
    "名前は1行で{limit}文字までです。",
  ],
  "error.bad-cards": [
    "“{text}” is not a set of cards.",
    "「{text}」はカードの指定として読めません。",
  ],
  "error.bad-rules": ["“{text}” is not a rule set.", "「{text}」というルールセットはありません。"],
  "error.bad-house": [
    "“{text}” is not a house rule.",
    "「{text}」というハウスルールはありません。",
  ],
  "error.bad-first": ["The first player is not one of the seats.", "先手に当たる席がありません。"],
  "error.bad-deal": [
    "A deal is a whole number from 0 to {limit}.",
    "配り番号は0〜{limit}の整数です。",
  ],
  "error.not-a-record": ["This is not a saved game.", "これは保存されたゲームではありません。"],
  "error.newer-record": [
    "This game was saved by a newer version. Update the app to open it.",
    "新しいバージョンで保存されたゲームです。アプリを更新してください。",
  ],
  "error.bad-field": [
    "Its part “{field}” is missing or damaged.",
    "「{field}」の部分が欠けているか、壊れています。",
  ],
  "error.too-large": [
    "This is too large or too deeply nested to be a saved game.",
    "保存されたゲームとしては大きすぎるか、入れ子が深すぎます。",
  ],
  "error.damaged": [
    "The game is cut short or damaged.",
    "ゲームのデータが途中で切れているか、壊れています。",
  ],
  "error.bad-request": [
    "The engine did not understand the request ({field}). Reload the page.",
    "エンジンが要求（{field}）を理解できませんでした。ページを読み込み直してください。",
  ],
  "error.unknown-game": [
    "The engine lost track of the game. Try again.",
    "エンジンがゲームを見失いました。もう一度お試しください。",
  ],
  "error.stale": ["The game has moved on since then.", "ゲームはすでに先へ進んでいます。"],
  "error.bad-date": ["“{text}” is not a date.", "「{text}」は日付として読めません。"],
  "error.no-link": [
    "There is no link to a game in this text. Copy the whole link, including the part after the #.",
    "ゲームのリンクが見つかりません。# より後ろも含めて、リンク全体をコピーしてください。",
  ],
  "error.link-cut": [
    "The link is cut short. Copy the whole message and paste it, or ask for the link again.",
    "リンクが途中で切れています。メッセージ全体をコピーして貼り付けるか、送り直してもらってください。",
  ],
  "error.link-damaged": [
    "Part of the link is missing or was changed on the way. Ask for it again.",
    "リンクの一部が欠けているか、途中で書き換わっています。送り直してもらってください。",
  ],
  "error.link-too-long": [
    "This is over 16 KB, far longer than any link to a game. Paste the link alone.",
    "16 KB を超えています。ゲームのリンクとしては長すぎます。リンクだけを貼り付けてください。",
  ],
  "error.newer-link": [
    "This link was made by a newer version. Update the app to open it.",
    "新しいバージョンで作られたリンクです。アプリを更新すると開けます。",
  ],
  "error.bad-link": [
    "The link does not fit the game that it carries. Ask for it again.",
    "リンクの内容がゲームと合いません。送り直してもらってください。",
  ],
} satisfies Phrases;
