// The rules page.
import type { Phrases } from "../phrase.ts";

export const rules = {
  "rules.title": ["Rules", "ルール"],
  "rules.aim": ["The aim", "ゲームの目的"],
  "rules.aim.text": [
    "Over {turns} turns you grow a land of your own and settle animals in it. You score for the patterns the animals make and for large stretches of each habitat. The highest total wins.",
    "{turns}手番をかけて自分の土地を広げ、動物を住まわせます。動物の並び方と、地形のつながりの大きさが得点になり、合計がいちばん高い人の勝ちです。",
  ],
  "rules.pieces": ["The pieces", "使うもの"],
  "rules.pieces.tile": [
    "A tile shows one or two habitats, and small signs of the animals that can live on it. Of the 85, a game uses 43 at random, or 63 with three players and 83 with four.",
    "生息地タイルには1〜2種類の地形と、そこに住める動物の小さな絵があります。全85枚から、1〜2人なら43枚、3人なら63枚、4人なら83枚をランダムに使います。",
  ],
  "rules.pieces.disc": [
    "A disc is one animal. The bag starts with 20 of each of the five kinds.",
    "動物ディスクは1枚が1匹です。布袋には5種類が20枚ずつ入っています。",
  ],
  "rules.pieces.keystone": [
    "A keystone has one habitat, one animal and a pine cone. Settling its animal there earns a nature token.",
    "松ぼっくりのあるタイルは、地形も動物も1種類です。ここに動物を置くと自然トークンを1個もらえます。",
  ],
  "rules.pieces.start": [
    "Everyone begins with a different starter of three hexes, and no tokens. One card for each animal sets how it scores for all.",
    "全員が3マスのスタートタイルから、トークンなしで始めます。動物ごとに1枚の動物得点カードを全員で使います。",
  ],
  "rules.turn": ["A turn", "手番の流れ"],
  "rules.step.pick": [
    "The market offers four pairs, each a tile and a disc. Take one pair.",
    "場にはタイルとディスクのセットが4つあります。1セットを取ります。",
  ],
  "rules.step.tile": [
    "Lay the tile so that it touches your land, turned any way. Its habitats need not match their neighbours.",
    "タイルを自分の土地に接するように、好きな向きで置きます。地形を合わせる必要はありません。",
  ],
  "rules.step.disc": [
    "Put the disc on any empty tile of yours that shows its animal, the new one included. If you cannot, or would rather not, it goes back in the bag. Nothing moves once your turn is over.",
    "ディスクを、その動物の絵がある空きタイルに置きます（置いたばかりのタイルも可）。置けないときや置きたくないときは布袋に戻します。手番が終わったら、もう動かせません。",
  ],
  "rules.step.refill": [
    "The market is refilled from the stack and the bag, and the next player goes.",
    "山札と布袋から場を補充して、次の人の番になります。",
  ],
  "rules.tokens.text": [
    "Before you choose, you may spend any number of tokens. One token lets you take any tile with any disc, or redraws as many of the market's discs as you like. A token you earn can be used from your next turn, and each one left at the end is worth a point. There are 25: while players hold them all, a keystone earns none.",
    "セットを選ぶ前に、トークンを何個でも使えます。1個払うと、好きなタイルと好きなディスクを組み合わせて取るか、場のディスクを好きなだけ引き直せます。もらったトークンは次の手番から使え、最後に残れば1個1点です。全部で25個あり、残りがないときはもらえません。",
  ],
  "rules.crowding": ["Overpopulation", "過剰繁殖"],
  "rules.crowding.text": [
    "When all four discs in the market are alike they are redrawn, as often as it happens. Under the standard rules three alike are redrawn too, at the start of a turn and after you pay to replace discs, unless overpopulation itself drew them. Under the rulebook's rules you choose: you may redraw three alike for free, once a turn. The old discs go back in the bag afterwards. Tiles stay where they are.",
    "場のディスクが4枚とも同じなら、そろわなくなるまで引き直します。標準ルールでは、手番の始めやトークンで交換した直後に3枚が同じときも自動で引き直します（過剰繁殖の引き直しでそろった3枚はそのまま）。「説明書どおり」では、同じ3枚を1手番に1回、無料で引き直せます。よけたディスクは引き直しのあとで布袋に戻します。タイルはそのままです。",
  ],
  "rules.solo": ["Playing alone", "ソロで遊ぶ"],
  "rules.solo.text": [
    "After your turn, the last tile and the last disc still in the market, at its right or lower end, are out of the game. The other two of each slide to that end, and two new pairs come in.",
    "手番のあと、場に残ったうち最後（右端または下端）のタイルとディスクをゲームから除きます。残りの2つずつをそちらへずらし、新しいセットを2つ補充します。",
  ],
  "rules.end": ["The end", "ゲームの終了"],
  "rules.end.text": [
    "When everyone has had {turns} turns, add up your five animal cards, your five corridors, any habitat bonuses and your unspent tokens. In a tie, the most tokens wins; if those are level too, the win is shared.",
    "全員が{turns}手番を終えたら、5枚の動物得点カード、5つの回廊、地形ボーナス、残ったトークンを合計します。同点ならトークンが多い人の勝ちで、それも同じなら勝利を分け合います。",
  ],
  "rules.corridor.text": [
    "Two tiles join only where both show that habitat along the edge they share. Each hex of a starter counts as a tile. Each habitat also has a bonus.",
    "接する辺が両側とも同じ地形のときだけ、つながります。スタートタイルは1マスを1枚と数えます。地形ごとにボーナスもあります。",
  ],
  "rules.corridor.example": ["A forest corridor of {n} tiles", "タイル{n}枚の森林の回廊"],
  "rules.seats.solo": ["One player", "1人"],
  "rules.seats.two": ["Two players", "2人"],
  "rules.seats.many": ["Three or four players", "3〜4人"],
  "rules.cards.text": [
    "A group is all the discs of one animal that are connected by touching. In each table the small number is what you count and the large one is the points; “4+” means four or more. In the pictures a solid outline counts and a dashed one does not. Where a card counts couples or hawks, “+7” is what one more adds.",
    "グループとは、隣り合ってつながった同じ動物の全体です。表の小さな数字は数えるもの、大きな数字は得点で、「4+」は4以上のことです。図の実線は数え、点線は数えません。ペアやタカの数で得点するカードでは、「+7」は1つ増えた分の得点です。",
  ],
  "rules.animal.bear": [
    "Only whole groups count: three bears together are not a couple and one more.",
    "グループ全体の大きさで数えます。3頭のグループを「ペアと1頭」には分けられません。",
  ],
  "rules.animal.elk": [
    "Your elk are divided in whichever way scores most. Each elk counts once, and the parts may touch. On card D the middle hex can hold anything, or nothing.",
    "エルクは得点が最大になるように分けて数えます。1頭は1回だけ数え、分けた部分どうしは接していてもかまいません。Dの中心のマスは何でもよく、タイルがなくてもかまいません。",
  ],
  "rules.animal.salmon": [
    "A run is a whole group in which no salmon touches more than two others; bends, loops and triangles are fine. Any other group scores nothing. Under the standard rules you may not put a salmon beside three or more. On card D a disc counts once for each run that it touches.",
    "列とは、どのサケも隣のサケが2匹以下になっているグループです（曲がっていても、輪や三角形でも可）。それ以外のグループは0点です。標準ルールでは、サケ3匹以上と接する場所にサケを置けません。Dでは、隣の動物を列ごとに1回ずつ数えます。",
  ],
  "rules.animal.hawk": [
    "Two hawks see each other along a straight line of hexes if they do not touch and no hawk is between them. Other animals and missing tiles do not block the view. On card C a hawk can be in several lines. On card D it is in one couple at most, and the couples are formed in whichever way scores most.",
    "2羽が一直線上にあり、隣り合わず、間にタカがいなければ見通せます。ほかの動物やタイルのない場所は視線をさえぎりません。Cでは1羽を何本の見通しにも使えます。Dでは1羽が入れるペアは1つだけで、得点が最大になるように組みます。",
  ],
  "rules.animal.fox": [
    "Foxes look at the discs on the hexes that touch them. On card D a couple looks at the eight hexes round it. A fox is in one couple at most, and the couples are formed in whichever way scores most.",
    "キツネは隣のマスのディスクを数えます。Dではペアを囲む8マスを数えます。1匹が入れるペアは1つだけで、得点が最大になるように組みます。",
  ],
  "rules.variants": ["Simpler cards", "かんたんなカード"],
  "rules.variants.text": [
    "Either of these replaces all five animal cards.",
    "どちらかを、5枚の動物得点カードの代わりに使います。",
  ],
  "rules.house": ["House rules", "ハウスルール"],
} satisfies Phrases;
