// Hints and the review.
import type { Phrases } from "../phrase.ts";

export const coach = {
  "hint.title": ["Hint", "ヒント"],
  "hint.thinking": ["Looking for good moves…", "よい手を探しています…"],
  "hint.best": ["best", "最善"],
  "hint.level": ["as good", "互角"],
  "help.hint.question": ["Show a hint?", "ヒントを見ますか？"],
  "help.hint.detail": [
    "The game will be marked as assisted, and kept out of your records.",
    "このゲームは「アシストあり」になり、成績には入りません。",
  ],
  "help.hint.confirm": ["Show it", "見る"],
  "advice.replace": ["Replace {slots} in the market.", "場の{slots}を交換。"],
  "advice.slots": ["{n|disc|discs} {slots}", "{slots}番のディスク"],
  "advice.every-slot": ["all four discs", "ディスク4枚すべて"],
  "advice.redraw": ["Redraw the three alike, for free.", "同じ3枚を無料で引き直し。"],
  "reason.scores": ["Scores {points} for {animals} now.", "{animals}で今すぐ{points}点。"],
  "reason.prepares": [
    "Sets up {animals} for later ({points}).",
    "{animals}の次の得点につながる（{points}）。",
  ],
  "reason.corridor": [
    "{habitat} grows to {length} ({points}).",
    "{habitat}が{length}枚に伸びる（{points}）。",
  ],
  "reason.bonus": [
    "Better chances of {habitat}'s bonus ({points}).",
    "{habitat}のボーナスの見込みが上がる（{points}）。",
  ],
  "reason.wins-bonus": [
    "Wins {habitat}'s bonus ({points}).",
    "{habitat}のボーナスを獲得（{points}）。",
  ],
  "reason.open-corridors": [
    "Leaves corridors room to grow ({points}).",
    "回廊を伸ばす余地が残る（{points}）。",
  ],
  "reason.homes": [
    "Keeps homes ready for coming discs ({points}).",
    "この先のディスクの置き場が残る（{points}）。",
  ],
  "reason.earns-token": ["Earns a token ({points}).", "トークンを得る（{points}）。"],
  "reason.better-market": [
    "New discs should offer more ({points}).",
    "引き直したほうが期待できる（{points}）。",
  ],
  "reason.little-gain": ["Gains next to nothing.", "得るものがほとんどない。"],
  "reason.loses": ["Loses points for {animals} ({points}).", "{animals}の得点が減る（{points}）。"],
  "reason.no-better-market": [
    "New discs should offer no more than these.",
    "引き直してもよくなる見込みがない。",
  ],
  "reason.spends-token": ["Costs a token ({points}).", "トークンを使う（{points}）。"],
  "reason.regains-token": ["Spends a token and earns it back.", "トークンを使い、すぐ取り戻す。"],

  "review.title": ["Review", "ふりかえり"],
  "review.working": ["Going through the turns…", "1手ずつ調べています…"],
  "review.ready": ["The review is ready.", "ふりかえりができました。"],
  "review.unfinished": [
    "Only a seat in a finished game can be reviewed.",
    "ふりかえりができるのは、終わったゲームの席だけです。",
  ],
  "review.chart": ["Expected final score, turn by turn", "手番ごとの予想最終得点"],
  "review.key.actual": ["As played", "実際"],
  "review.key.luck": ["By luck alone", "運だけの場合"],
  "review.key.gap": ["Cost of choices", "選択による損"],
  "review.start": ["Strong play could expect", "上手に打った場合の見込み"],
  "review.luck": ["Luck", "運"],
  "review.choices": ["Choices", "選択"],
  "review.expected": ["Expected", "予想"],
  "review.end": ["End", "終了時"],
  "review.final": ["Final score", "最終得点"],
  "review.method": [
    "These are estimates. Each move is judged only by what could be known then, and small differences are not called mistakes.",
    "数値は推定です。その時点でわかっていた情報だけで判断し、誤差の範囲の差はミスとしません。",
  ],
  "review.flawless": [
    "No move was clearly worse than the best one. Well played!",
    "最善手よりはっきり劣る手はありませんでした。お見事！",
  ],
  "review.cost": ["Turn {turn} cost about {n}", "第{turn}手番：約{n}点の損"],
  "review.sides": ["Move to show", "表示する手"],
  "review.side.better": ["Better", "よりよい手"],
  "review.side.played": ["Played", "実際の手"],
  "review.took": [
    "The board after taking the {animal}, with {tile}",
    "{animal}とタイルを取ったあとの盤面。{tile}",
  ],
  "advice.released": ["The disc goes back in the bag.", "ディスクは布袋に戻します。"],
  "review.try": ["Try again from here", "ここからやり直す"],
  "review.numbers": ["Every turn in numbers", "すべての手番の数値"],
} satisfies Phrases;
