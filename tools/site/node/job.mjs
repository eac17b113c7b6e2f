// How every script here talks to tools/site/nodejs.py: JSON in, JSON out.
import { json } from "node:stream/consumers";

export const job = await json(process.stdin);

export function reply(value) {
  process.stdout.write(JSON.stringify(value));
}
