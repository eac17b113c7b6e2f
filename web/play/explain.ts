// Why a card or a habitat scores what it does.

import { html, nothing, type TemplateResult } from "lit-html";
import { corridorMarks, groupMarks, type Mark } from "../board/scene.ts";
import { catalog } from "../generated/catalog.ts";
import type { Animal, Habitat, SeatView, View } from "../generated/messages.ts";
import { cardName, cardRule, groupText } from "../text/cards.ts";
import { t } from "../text/index.ts";
import { seatName } from "../text/seats.ts";
import { cardDiagram, cardTable } from "../ui/card.ts";
import { crownFor, discIcon, habitatIcon } from "../ui/icons.ts";

export type Topic = Animal | Habitat;

export function isAnimal(topic: string): topic is Animal {
  return topic in catalog.cards;
}

export function topicMarks(seat: SeatView, topic: Topic): Mark[] {
  return isAnimal(topic)
    ? groupMarks(seat.cards[topic].groups)
    : corridorMarks(seat.corridors[topic].cells);
}

export function topicIcon(topic: Topic): TemplateResult {
  return isAnimal(topic) ? discIcon(topic) : habitatIcon(topic);
}

export function topicName(view: View, topic: Topic): string {
  return isAnimal(topic) ? cardName(topic, view.faces[topic]) : t(`habitat.${topic}`);
}

/** What the topic adds to the seat's total. */
export function topicPoints(seat: SeatView, topic: Topic): number {
  return (isAnimal(topic) ? seat.cards[topic] : seat.corridors[topic]).points;
}

function bonusRule({ house, seats }: View): string {
  if (house.includes("no-majorities")) return t("house.no-majorities.detail");
  if (seats.length === 1) return t("bonus.solo", { n: catalog.solo_corridor });
  return t(seats.length === 2 ? "bonus.two" : "bonus.many");
}

export function topicRule(view: View, topic: Topic): string {
  if (isAnimal(topic)) return cardRule(topic, view.faces[topic], view.house);
  return `${t("corridor.rule")} ${bonusRule(view)}`;
}

/** One line for each group, so that the sum can be checked by eye. */
export function groupLines(view: View, seat: SeatView, animal: Animal): TemplateResult {
  const { groups, points } = seat.cards[animal];
  if (groups.length === 0) return html`<p class="quiet">${t("explain.none")}</p>`;
  return html`<ul class="lines" data-groups>
    ${groups.map(
      (group) => html`<li class=${group.counts ? "" : "fails"}>
        <span>${groupText(animal, view.faces[animal], group)}</span><b>${group.points}</b>
      </li>`,
    )}
    <li class="sum"><span>${t("score.total")}</span><b>${points}</b></li>
  </ul>`;
}

function standing(view: View, habitat: Habitat): TemplateResult {
  return html`<ul class="lines">
    ${view.seats.map(({ corridors }, seat) => {
      const { length, bonus, leads } = corridors[habitat];
      return html`<li>
        <span>${seatName(view.seats, seat)}
          ${leads ? crownFor(t("corridor.longest")) : nothing}
        </span>
        <span>${bonus ? t("corridor.bonus", { n: bonus }) : ""}</span><b>${length}</b>
      </li>`;
    })}
  </ul>`;
}

export function explanation(view: View, seat: SeatView, topic: Topic): TemplateResult {
  const rule = html`<p>${topicRule(view, topic)}</p>`;
  if (!isAnimal(topic)) return html`${rule}${standing(view, topic)}`;
  const face = view.faces[topic];
  return html`<div class="rule">${rule}${cardDiagram(topic, face)}</div>
    ${cardTable(topic, face, seat.cards[topic].rows)}${groupLines(view, seat, topic)}`;
}
