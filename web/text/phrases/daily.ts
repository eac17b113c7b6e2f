// Today's deal.
import type { Phrases } from "../phrase.ts";

export const daily = {
  "daily.today": ["Today", "今日の一局"],
  "daily.title": ["Today's deal", "今日の一局"],
  "daily.kind": ["Daily deal", "日替わりの一局"],
  "daily.about": [
    "One solo game a day, with the same tiles and cards for everyone. Afterwards, see what the computer levels made of it.",
    "1日1回のソロゲーム。タイルもカードも全員同じです。終わったらCPUの各レベルの得点と比べられます。",
  ],
  "daily.missed": [
    "You can still play this day. It fills the calendar, but does not mend a streak.",
    "過ぎた日の一局も遊べます。カレンダーには残りますが、連続記録には入りません。",
  ],
  "daily.future": [
    "The deal for {date} is not out yet, so here is today's.",
    "{date}の一局はまだ遊べないため、今日の一局を開きました。",
  ],
  "daily.play": ["Play {date}", "{date}の一局を遊ぶ"],
  "daily.again": ["Play again, for practice", "練習でもう一度"],
  "daily.again.note": [
    "This was practice. Your result for the day is still your first, {n}.",
    "これは練習です。この日の記録は最初の{n}点のままです。",
  ],
  "daily.unrecorded": ["{why}: not counted in your records.", "{why}のため、成績には入りません。"],
  "daily.begun": ["In progress", "プレイ中"],
  "daily.late": ["Played later", "後日プレイ"],
  "daily.board": ["See the board", "盤面を見る"],
  "daily.streak": ["{n}-day streak", "{n}日連続"],
  "daily.totals": [
    "{n} {n|day|days} played. Longest streak: {longest}.",
    "遊んだ日数：{n}日　最長連続：{longest}日",
  ],
  "daily.legend": [
    "A dashed day was played later. A score with * is not in your records.",
    "点線は後日遊んだ日、* は成績に入らない得点です。",
  ],
  "daily.earlier": ["Previous month", "前の月"],
  "daily.later": ["Next month", "次の月"],
  "daily.ladder": ["Scores on this deal", "この一局の得点"],
  "daily.playing": ["{name} is playing this deal…", "{name}が同じ一局をプレイ中…"],
  "daily.beaten": ["Ahead of {n} of {of} computer levels", "CPU {of}レベル中{n}レベルに勝利"],
  "daily.share": ["Share result", "結果を共有"],
  "daily.share.detail": [
    "It gives away nothing about the tiles or your board.",
    "タイルや盤面のネタバレは含みません。",
  ],
} satisfies Phrases;
