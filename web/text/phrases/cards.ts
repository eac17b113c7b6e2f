// The cards, and the reasons for a score.
import type { Phrases } from "../phrase.ts";

export const cards = {
  "rule.bear.A": [
    "Count your couples: exactly two bears together, with no third touching.",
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
    "Each straight line of up to four elk scores by length; no elk counts twice.",
    "一直線に並んだ4頭までの列ごとに得点します（1頭は1回だけ）。",
  ],
  "rule.elk.B": [
    "Elk score as singles, twos, triangles and diamonds; no elk counts twice.",
    "単独、2頭、3頭の三角形、4頭のひし形ごとに得点します（1頭は1回だけ）。",
  ],
  "rule.elk.C": [
    "Each herd of touching elk scores by size, in any shape; past eight it is split.",
    "つながった群れごとに得点します（形は自由、9頭以上は分割）。",
  ],
  "rule.elk.D": [
    "Each unbroken arc of elk round one hex scores by length; no elk counts twice.",
    "1つのマスを囲むように続く弧ごとに得点します（1頭は1回だけ）。",
  ],
  "rule.ring-gaps": [
    "Elk round one hex score by number, touching or not; no elk counts twice.",
    "1つのマスを囲む頭数で得点します（離れていても可、1頭は1回だけ）。",
  ],
  "rule.salmon.A": [
    "Each run, a chain of salmon with no fork, scores by length; past seven adds nothing.",
    "枝分かれのないサケの列ごとに、長さで得点します（7匹で頭打ち）。",
  ],
  "rule.salmon.B": [
    "Each run, a chain of salmon with no fork, scores by length; past five adds nothing.",
    "枝分かれのないサケの列ごとに、長さで得点します（5匹で頭打ち）。",
  ],
  "rule.salmon.C": [
    "Each run of three or more with no fork scores by length; past five adds nothing.",
    "枝分かれのない3匹以上の列ごとに、長さで得点します（5匹で頭打ち）。",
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
    "Every straight line of sight between two hawks scores; touching is not seeing.",
    "離れた2羽が直線上で見通せる組み合わせごとに得点します。",
  ],
  "rule.hawk.D": [
    "Hawks that see each other form couples, scored by the kinds of animal between.",
    "直線上で見通せる2羽をペアにし、間の動物の種類数で得点します。",
  ],
  "rule.fox.A": [
    "Each fox scores 1 per kind of animal beside it, other foxes included.",
    "キツネごとに、隣にいる動物の種類数（ほかのキツネも含む）で得点します。",
  ],
  "rule.fox.B": [
    "Each fox scores by how many other kinds have two or more discs beside it.",
    "キツネごとに、隣に2匹以上いるほかの動物の種類数で得点します。",
  ],
  "rule.fox.C": [
    "Each fox scores 1 per disc of the commonest other kind beside it.",
    "キツネごとに、隣でいちばん多いほかの動物の数が得点です。",
  ],
  "rule.fox.D": [
    "Touching foxes form couples, scored by how many other kinds have two or more round them.",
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

  "measure.couples": ["Number of couples", "ペアの数"],
  "measure.size": ["Size of group", "グループの大きさ"],
  "measure.line": ["Length of line", "列の長さ"],
  "measure.shape": ["Elk in the shape", "形を作る頭数"],
  "measure.herd": ["Size of herd", "群れの頭数"],
  "measure.ring": ["Elk round the hex", "囲む頭数"],
  "measure.run": ["Length of run", "列の長さ"],
  "measure.hawks": ["Number of hawks", "タカの数"],
  "measure.sight": ["For each line of sight", "見通し1本につき"],
  "measure.between": ["Kinds between", "間の種類数"],
  "measure.kinds": ["Kinds beside it", "隣の種類数"],
  "measure.doubles": ["Kinds with two or more", "2匹以上いる種類数"],
  "measure.commonest": ["Most of one kind", "最多の動物の数"],
  "group.couples": ["Couple {n}: {running} so far", "{n}組目のペア（計{running}点）"],
  "group.size": ["Group of {n}", "大きさ{n}のグループ"],
  "group.line": ["Line of {n}", "{n}頭の列"],
  "group.herd": ["Herd of {n}", "{n}頭の群れ"],
  "group.ring": ["{n} elk round one hex", "1マスを囲む{n}頭"],
  "group.run": ["Run of {n}", "{n}匹の列"],
  "group.hawks": ["Hawk {n}: {running} so far", "{n}羽目のタカ（計{running}点）"],
  "group.sight": ["Line of sight", "見通せる2羽"],
  "group.between": ["Couple with {names} between", "間に{names}がいるペア"],
  "group.kinds": ["Beside {names}", "隣に{names}"],
  "group.doubles": ["Two or more: {names}", "2匹以上：{names}"],
  "group.commonest": ["Beside {n} {names}", "隣に{names}が{n}匹"],
  "shape.single": ["Single elk", "単独の1頭"],
  "shape.two": ["Two together", "隣り合う2頭"],
  "shape.triangle": ["Triangle of three", "3頭の三角形"],
  "shape.diamond": ["Diamond of four", "4頭のひし形"],
  "why.all-sizes": ["Bonus for all three sizes", "3種類の大きさのボーナス"],
  "why.too-small": ["Group of {n}: too small", "大きさ{n}のグループ：小さすぎる"],
  "why.too-short": ["Run of {n}: too short", "{n}匹の列：短すぎる"],
  "why.too-large": ["Group of {n}: too large", "大きさ{n}のグループ：大きすぎる"],
  "why.table-full": ["More than the table pays for", "得点表の上限を超えている"],
  "why.needs-another": ["Hawk 1: scoring starts at two", "1羽目：得点は2羽から"],
  "why.forked": [
    "Group of {n}: a salmon touches three or more",
    "{n}匹：3匹以上と接するサケがいる",
  ],
  "why.ignored": ["Ignored: touches three or more", "3匹以上と接するので数えない"],
  "why.crowded": ["Touches another hawk", "ほかのタカと隣り合っている"],
  "why.sees-none": ["Sees no other hawk", "ほかのタカが見えない"],
  "why.only-touches": [
    "Sees no hawk: touching is not seeing",
    "見えるタカがいない（隣のタカは除く）",
  ],
  "why.unpaired": ["Left without a partner", "ペアの相手がいない"],
  "why.nothing-between": ["Couple with no animal between", "間に動物がいないペア"],
  "why.no-neighbours": ["No neighbour that counts", "数えられる動物が隣にいない"],
  "why.no-doubles": [
    "No two alike beside it, foxes aside",
    "隣に同じ動物が2匹いない（キツネ以外）",
  ],
  "card.escorted": [
    "Run of {n}, with {others} {others|animal|animals} beside it",
    "{n}匹の列と、隣の動物{others}匹",
  ],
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
  "corridor.bonus": ["{n} + bonus {bonus}", "{n}＋ボーナス{bonus}"],
  "bonus.solo": ["A corridor of {n} or more earns 2 extra.", "{n}枚以上の回廊にはボーナス2点。"],
  "bonus.two": [
    "The longer corridor earns 2 extra, or 1 each in a tie.",
    "長いほうにボーナス2点、同じ長さなら1点ずつ。",
  ],
  "bonus.many": [
    "The longest earns 3 extra, and the second longest 1 unless it is tied. Two tied for longest earn 2 each, three or four 1 each, and then nobody is second.",
    "最長にボーナス3点、単独2位に1点。最長が2人なら2点ずつ、3人以上なら1点ずつで、2位はなし。",
  ],
  "score.total": ["Total", "合計"],
  "score.bonus": ["Bonus", "ボーナス"],
  "score.token": ["Token", "トークン"],
  "score.category": ["Category", "項目"],
} satisfies Phrases;
