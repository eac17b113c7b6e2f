/** `text` without what typing adds: capitals, outer spaces and full-width forms. */
export function plain(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase();
}
