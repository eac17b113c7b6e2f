// Finished games: the list, the records, replays and pictures.
import type { Phrases } from "../phrase.ts";

export const history = {
  "history.games": ["Games", "ゲーム"],
  "history.records": ["Records", "成績"],
  "history.older": ["Show older games ({n} more)", "さらに表示（残り{n}件）"],
  "history.unfinished": ["This game is not finished yet.", "このゲームはまだ終わっていません。"],
  "history.won": ["Won", "勝ち"],
  "excuse.assisted": ["Assisted", "アシストあり"],
  "excuse.repeat": ["Repeated deal", "プレイ済みの配り"],
  "excuse.trail": ["Trail", "森の小径"],

  "records.whose": ["Whose records", "表示する人"],
  "records.none": ["No game counts yet.", "成績に入るゲームはまだありません。"],
  "records.excluded": [
    "Records leave out assisted games, deals that you had played before, and the trail.",
    "アシストありのゲーム、プレイ済みの配り、森の小径は成績に含みません。",
  ],
  "records.games": ["Games", "ゲーム数"],
  "records.best": ["Best", "最高"],
  "records.average": ["Average", "平均"],
  "records.bests": ["Best scores", "自己ベスト"],
  "records.solo": ["Solo", "ソロ"],
  "records.table": ["{n} players", "{n}人戦"],
  "records.chart": ["Scores over time", "得点の推移"],
  "records.chart.label": [
    "A chart of {n} games from {from} to {to}. The earliest average {early} points, and the latest {late}.",
    "{from}から{to}までの{n}ゲームのグラフ。最初のころの平均は{early}点、最近は{late}点です。",
  ],
  "records.chart.legend": [
    "Each dot is a game. The line is the average of the last {n}.",
    "点は1ゲーム、線は直近{n}ゲームの平均です。",
  ],
  "records.averages": ["Averages by animal and card", "動物・カード別の平均"],
  "records.averages.legend": [
    "Average points, with the number of games below.",
    "上が平均点、下がゲーム数です。",
  ],
  "records.all": ["All", "全体"],
  "records.of": [", over {n} {n|game|games}", "（{n}ゲーム）"],
  "records.unplayed": ["Not played", "未プレイ"],
  "records.levels": ["Against the computer", "CPUとの対戦成績"],
  "records.levels.none": [
    "Add a computer to a new game, and your results will show here.",
    "CPUと対戦すると、ここに成績が出ます。",
  ],
  "records.tally": ["{won} won, {lost} lost", "{won}勝{lost}敗"],
  "records.tally.tied": ["{won} won, {tied} tied, {lost} lost", "{won}勝{lost}敗{tied}分"],

  "replay.title": ["Replay", "リプレイ"],
  "replay.start": ["The start", "開始時"],
  "replay.hint": [
    "Press play, or drag the slider to any turn.",
    "再生するか、スライダーで好きな手番へ動かしてください。",
  ],
  "replay.play": ["Play", "再生"],
  "replay.pause": ["Pause", "一時停止"],
  "replay.earlier": ["Previous turn", "前の手番"],
  "replay.later": ["Next turn", "次の手番"],
  "replay.review.of": ["Review: {name}", "{name}のふりかえり"],

  "postcard.open": ["Picture", "画像"],
  "postcard.title": ["A picture of the board", "盤面の画像"],
  "postcard.whose": ["Whose board", "だれの盤面"],
  "postcard.save": ["Save", "保存"],
} satisfies Phrases;
