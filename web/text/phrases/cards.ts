// The cards, and the reasons for a score.
import type { Phrases } from "../phrase.ts";

export const cards = {
  "rule.bear.A": [
    "Count your pairs: exactly two bears together, with no third touching.",
    "ちょうど2頭で隣り合うクマのペアの数で得点します。",
  ],
  "rule.bear.B": [
    "Each group of exactly three bears scores, in any shape.",
    "ちょうど3頭のグループごとに得点します（形は自由）。",
  ],
  "rule.bear.C": [
    "Groups of one, two or three score, with 3 extra for having all three sizes.",
    "1〜3頭のグループごとに得点し、3種類の大きさがそろうと＋3点です。",
  ],
  "rule.bear.D": [
    "Each group of two, three or four bears scores by its size.",
    "2〜4頭のグループごとに、頭数に応じて得点します。",
  ],
  "rule.elk.A": [
    "Each straight line of up to four elk scores by its length.",
    "一直線に並んだ4頭までの列ごとに、長さに応じて得点します。",
  ],
  "rule.elk.B": [
    "Elk score as singles, pairs, triangles of three and diamonds of four.",
    "単独、2頭、3頭の三角形、4頭のひし形ごとに得点します。",
  ],
  "rule.elk.C": [
    "Each herd of up to eight touching elk scores by its size, in any shape.",
    "つながった8頭までの群れごとに得点します（形は自由）。",
  ],
  "rule.elk.D": [
    "Each unbroken arc of elk round one hex scores by its length.",
    "1つのマスを囲むように続く弧ごとに、頭数に応じて得点します。",
  ],
  "rule.ring-gaps": [
    "Elk round one hex score by their number, touching or not.",
    "1つのマスを囲むエルクの頭数で得点します（離れていても可）。",
  ],
  "rule.salmon.A": [
    "Each run, a chain of salmon with no fork, scores by length up to seven.",
    "枝分かれのないサケの列ごとに、7匹までの長さで得点します。",
  ],
  "rule.salmon.B": [
    "Each run, a chain of salmon with no fork, scores by length up to five.",
    "枝分かれのないサケの列ごとに、5匹までの長さで得点します。",
  ],
  "rule.salmon.C": [
    "Each run of three or more salmon with no fork scores by length up to five.",
    "枝分かれのない3匹以上の列ごとに、5匹までの長さで得点します。",
  ],
  "rule.salmon.D": [
    "A run of three or more with no fork scores its salmon and the animals touching it.",
    "枝分かれのない3匹以上の列は、サケと隣のほかの動物の数が得点です。",
  ],
  "rule.hawk.A": [
    "Count the hawks that touch no other hawk.",
    "ほかのタカと隣り合っていないタカの数で得点します。",
  ],
  "rule.hawk.B": [
    "Count the hawks that touch no hawk but see one along a straight line.",
    "ほかのタカと隣り合わず、直線上にタカが見えるタカの数で得点します。",
  ],
  "rule.hawk.C": [
    "Each straight line of sight between two hawks that do not touch scores.",
    "離れた2羽が直線上で見通せる組み合わせごとに得点します。",
  ],
  "rule.hawk.D": [
    "Hawks in sight of each other pair off, scoring by the kinds of animal between.",
    "直線上で見通せる2羽をペアにし、間の動物の種類数で得点します。",
  ],
  "rule.fox.A": [
    "Each fox scores for every kind of animal beside it, foxes included.",
    "キツネごとに、隣にいる動物の種類数（キツネも含む）で得点します。",
  ],
  "rule.fox.B": [
    "Each fox scores by how many other kinds it has two or more of beside it.",
    "キツネごとに、隣に2匹以上いるほかの動物の種類数で得点します。",
  ],
  "rule.fox.C": [
    "Each fox scores the number of its most common neighbour, foxes aside.",
    "キツネごとに、隣でいちばん多いほかの動物の数が得点です。",
  ],
  "rule.fox.D": [
    "Touching foxes pair off, scoring by how many other kinds are round them twice or more.",
    "隣り合う2匹をペアにし、周りに2匹以上いるほかの動物の種類数で得点します。",
  ],
  "rule.family": [
    "Every group of one kind of animal scores by its size, in any shape.",
    "同じ動物のグループごとに、大きさに応じて得点します（形は自由）。",
  ],
  "rule.intermediate": [
    "Every group of two or more of one kind scores by its size, in any shape.",
    "同じ動物が2匹以上のグループごとに、大きさに応じて得点します（形は自由）。",
  ],

  "measure.pairs": ["Number of pairs", "ペアの数"],
  "measure.size": ["Size of group", "グループの大きさ"],
  "measure.line": ["Length of line", "列の長さ"],
  "measure.ring": ["Elk round the hex", "囲む頭数"],
  "measure.run": ["Length of run", "列の長さ"],
  "measure.hawks": ["Number of hawks", "タカの数"],
  "measure.sight": ["For each line of sight", "見通し1本につき"],
  "measure.between": ["Kinds between", "間の種類数"],
  "measure.kinds": ["Kinds beside it", "隣の種類数"],
  "measure.doubles": ["Kinds with two or more", "2匹以上いる種類数"],
  "measure.commonest": ["Most of one kind", "最多の動物の数"],
  "group.pairs": ["Pair number {n}", "{n}組目のペア"],
  "group.size": ["Group of {n}", "大きさ{n}のグループ"],
  "group.line": ["Line of {n}", "{n}頭の列"],
  "group.ring": ["{n} round one hex", "1マスを囲む{n}頭"],
  "group.run": ["Run of {n}", "{n}匹の列"],
  "group.hawks": ["Hawk number {n}", "{n}羽目のタカ"],
  "group.sight": ["Line of sight", "見通せる2羽"],
  "group.between": ["Pair with {n} {n|kind|kinds} between", "間に{n}種類いるペア"],
  "group.kinds": ["Fox beside {n} {n|kind|kinds}", "隣に{n}種類いるキツネ"],
  "group.doubles": ["Two or more of {n} {n|kind|kinds}", "2匹以上いる動物が{n}種類"],
  "group.commonest": ["Fox beside {n} of a kind", "隣に同じ動物が{n}匹"],
  "why.all-sizes": ["Bonus for all three sizes", "3種類の大きさのボーナス"],
  "why.too-small": ["Group of {n}: too small", "大きさ{n}：数が足りない"],
  "why.too-large": ["Group of {n}: too large", "大きさ{n}：多すぎる"],
  "why.table-full": ["Beyond the end of the table", "得点表の上限を超えている"],
  "why.needs-another": ["The first hawk: scoring starts at two", "1羽目：得点は2羽から"],
  "why.forked": [
    "Group of {n}: a salmon touches three or more",
    "{n}匹：3匹以上と接するサケがいる",
  ],
  "why.ignored": ["Ignored: touches three or more", "3匹以上と接するので数えない"],
  "why.crowded": ["Touches another hawk", "ほかのタカと隣り合っている"],
  "why.sees-none": ["Sees no other hawk", "ほかのタカが見えない"],
  "why.unpaired": ["Has no partner", "ペアの相手がいない"],
  "why.nothing-between": ["Pair with no animal between", "間に動物がいないペア"],
  "why.no-neighbours": ["No neighbour that counts", "数えられる動物が隣にいない"],
  "why.no-doubles": [
    "No two alike beside it, foxes aside",
    "隣に同じ動物が2匹いない（キツネ以外）",
  ],
  "card.escorted": ["Run of {n}, with {others} beside it", "{n}匹の列と、隣の動物{others}匹"],
  "card.formula": [
    "1 per salmon + 1 per animal beside the run",
    "サケ1匹につき1点＋隣の動物1匹につき1点",
  ],
  "card.example": ["Example. {lines}", "例。{lines}"],
  "card.example-line": ["{group}, {n} {n|point|points}", "{group}で{n}点"],
  "explain.none": ["None on this board yet.", "この盤面にはまだいません。"],

  "corridor.rule": [
    "A habitat scores 1 per tile in its corridor: its largest area joined edge to edge.",
    "同じ地形の辺どうしでつながった最大の区域が回廊で、タイル1枚につき1点です。",
  ],
  "corridor.longest": ["longest", "最長"],
  "corridor.bonus": ["bonus +{n}", "ボーナス +{n}"],
  "bonus.solo": ["A corridor of {n} or more earns 2 extra.", "{n}枚以上の回廊にはボーナス2点。"],
  "bonus.two": [
    "The longer corridor earns 2 extra, or 1 each in a tie.",
    "長いほうにボーナス2点、同じ長さなら1点ずつ。",
  ],
  "bonus.many": [
    "The longest earns 3 extra and a sole second 1. A tie for longest earns 2 each, or 1 each among three or four, with no second place.",
    "最長にボーナス3点、単独2位に1点。最長が2人なら2点ずつ、3人以上なら1点ずつで、2位はなし。",
  ],
  "score.total": ["Total", "合計"],
  "score.bonus": ["Bonus", "ボーナス"],
  "score.token": ["Token", "トークン"],
  "score.category": ["Category", "項目"],
} satisfies Phrases;
