// The guided game.
import type { Phrases } from "../phrase.ts";

export const guide = {
  "guide.end": ["End the guide", "ガイドを終える"],
  "guide.begin": ["Guide me in this game", "このゲームでガイドを見る"],
  "guide.promise": [
    "New to {app}? You lay tiles and settle animals on them. A guide will teach you as you play.",
    "{app}は、タイルを並べて動物をすまわせるゲームです。はじめてでも、ガイドを見ながら遊べます。",
  ],
  "guide.animal": ["{card}: {rule}", "{card}：{rule}"],
  "guide.lesson.pair": [
    "Welcome! Each turn you take a pair: a tile and an animal disc. Tap any of the four pairs.",
    "ようこそ！毎手番、タイルと動物ディスクのセットを1つ取ります。好きなセットをタップ。",
  ],
  "guide.lesson.cell": [
    "Now tap a lit position next to your land. A number shows what the tile would score there.",
    "次に、土地の隣の光っている場所をタップ。数字はそこに置いたときの得点です。",
  ],
  "guide.lesson.home": [
    "A disc needs a tile that shows its animal. Tap a dashed circle, or use a button by the board.",
    "ディスクは同じ動物の絵があるタイルに置けます。点線の丸か、盤面のそばのボタンをタップしましょう。",
  ],
  "guide.lesson.done": [
    "You can still change anything. When you like it, tap Done.",
    "まだ何でもやり直せます。これでよければ「決定」をタップ。",
  ],
  "guide.lesson.corridor": [
    "Edges need not match, but each habitat scores its corridor: its largest joined area. Choose a pair.",
    "地形は合わせなくても置けますが、地形ごとに最大のつながり（回廊）が得点になります。次のセットへ。",
  ],
  "guide.lesson.rotate": [
    "The tile lands the way that helps most. Tap it to turn it, then find the disc a home.",
    "タイルはいちばん得な向きで置かれ、タップすると回ります。続けてディスクを置きましょう。",
  ],
  "guide.lesson.card": [
    "Animals score for how they are placed. Tap an animal's card to see its rule and what counts so far.",
    "動物は並べ方で得点します。動物のカードをタップすると、ルールと今の内訳が見られます。",
  ],
  "guide.lesson.keystone": [
    "A tile with a pine cone is a keystone. Put its animal on it and you earn a nature token.",
    "松ぼっくりのタイルはキーストーン。ディスクを置くと自然トークンを1個もらえます。",
  ],
  "guide.lesson.token": [
    "You have a token! Its button lets you mix any tile with any disc, or redraw discs. Kept, it is worth 1.",
    "トークン獲得！松ぼっくりのボタンで、セットの組み替えやディスクの交換ができます。残せば1点。",
  ],
  "guide.lesson.slide": [
    "Playing alone, the last tile and disc you leave are discarded each turn, and the rest slide along.",
    "ソロでは、残したうち最後のタイルとディスクが毎回捨てられ、残りがずれていきます。",
  ],
  "guide.lesson.bonus": [
    "Alone, a corridor of {n} tiles earns 2 extra. Against others, the longest corridors get the bonus.",
    "ソロでは、{n}枚以上の回廊にボーナス2点。対戦では、回廊が長い人がボーナスをもらいます。",
  ],
  "guide.lesson.end": [
    "That is the whole game! After {turns} turns, animals, corridors and tokens are added up. Play on.",
    "ルールはこれで全部です！{turns}手番が終わると、動物・回廊・トークンを合計します。最後まで遊んでみましょう。",
  ],
} satisfies Phrases;
