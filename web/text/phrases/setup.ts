// Setting up a game.
import type { Phrases } from "../phrase.ts";

export const setup = {
  "setup.title": ["New game", "新しいゲーム"],
  "setup.start": ["Start", "はじめる"],
  "setup.seats": ["Who is playing?", "プレイヤー"],
  "setup.player": ["Player {n}: person or computer", "プレイヤー{n}：人またはCPU"],
  "setup.name": ["Name of player {n}", "プレイヤー{n}の名前"],
  "setup.remove": ["Remove player {n}", "プレイヤー{n}を外す"],
  "setup.add-person": ["Add a person", "人を追加"],
  "setup.add-computer": ["Add a computer", "CPUを追加"],
  "setup.rules": ["Rule set", "ルールセット"],
  "setup.more": ["House rules, first player and deal", "ハウスルール・先手・配り番号"],
  "setup.first": ["First player", "先手"],
  "setup.deal": ["Deal number", "配り番号"],
  "setup.deal.detail": [
    "The same number gives the same tiles and cards on every device.",
    "同じ番号なら、どの端末でも同じタイルとカードになります。",
  ],
  "setup.link.seats": [
    "The link's seats, “{text}”, are not one to four known players, so they were not used.",
    "リンクのプレイヤー「{text}」は1〜4人の有効な指定ではないため、使いませんでした。",
  ],
  "setup.link.cards": [
    "The link's cards, “{text}”, are not five letters from A to D or a variant, so they were not used.",
    "リンクのカード「{text}」はA〜Dの5文字でもバリアントでもないため、使いませんでした。",
  ],
  "setup.link.rules": [
    "The link's rules, “{text}”, are neither standard nor rulebook, so they were not used.",
    "リンクのルール「{text}」は standard でも rulebook でもないため、使いませんでした。",
  ],
  "setup.link.house": [
    "The link's house rules, “{text}”, are unknown, so they were not used.",
    "リンクのハウスルール「{text}」は不明なため、使いませんでした。",
  ],
  "setup.link.first": [
    "The link's first player, “{text}”, is not one of the seats, so it was not used.",
    "リンクの先手「{text}」に当たる席がないため、使いませんでした。",
  ],
  "cards.random": ["Random", "ランダム"],
  "cards.random.detail": [
    "One of four cards is dealt for each animal.",
    "動物ごとに、4種類のカードから1枚が選ばれます。",
  ],
  "cards.chosen": ["Choose", "選ぶ"],
  "cards.family": ["Family", "ファミリー"],
  "cards.intermediate": ["Intermediate", "発展"],
  "ruleset.standard": ["Standard", "標準"],
  "ruleset.standard.detail": [
    "As often taught: three discs alike are redrawn automatically, and a salmon may not be put beside three salmon.",
    "よくある遊び方：同じディスク3枚は自動で引き直し、サケ3匹以上と接する場所にはサケを置けません。",
  ],
  "ruleset.rulebook": ["Rulebook", "説明書どおり"],
  "ruleset.rulebook.detail": [
    "As printed: you choose whether to redraw three discs alike, and a salmon may go beside three salmon at the cost of the run.",
    "説明書の遊び方：同じディスク3枚を引き直すかは自分で選び、サケ3匹以上と接する場所にもサケを置けます（列は無得点）。",
  ],
  "house.forgiving-salmon": ["Forgiving salmon", "やさしいサケ"],
  "house.forgiving-salmon.detail": [
    "A salmon that touches three or more is ignored, and the rest still score.",
    "3匹以上と接するサケは除き、残りの列で得点します。",
  ],
  "house.ring-gaps": ["Rings with gaps", "すき間のある輪"],
  "house.ring-gaps.detail": [
    "On elk card D, the elk round one hex need not touch.",
    "エルクDで、1マスを囲むエルクが離れていてもかまいません。",
  ],
  "house.no-majorities": ["No habitat bonuses", "地形ボーナスなし"],
  "house.no-majorities.detail": [
    "Corridors score their length and nothing more.",
    "回廊は長さの分だけ得点し、ボーナスはありません。",
  ],
} satisfies Phrases;
