// A file or a text from the system's share sheet. The service worker leaves it in a cache for the page.

/** As in manifest.json. */
export const SHARE_ACTION = "share";
export const MARK = "?shared";

export function sharedCache(scope: string): Promise<Cache> {
  return caches.open(`mossmori inbox ${scope}`);
}

/** Apps differ in the field that they put a link in. Anything else is meant as it stands. */
export function contentOf(form: FormData): Blob | string {
  const file = form.get("file");
  if (file instanceof Blob && file.size > 0) return file;
  const texts = ["url", "text", "title"].map((name) => String(form.get(name) ?? ""));
  const [url, text, title] = texts;
  return texts.some((one) => /#|%23/.test(one)) ? texts.join("\n") : text || url || title || "";
}

/** In the service worker: keep what was posted, and open the app. */
export async function acceptShared(request: Request, scope: string): Promise<Response> {
  try {
    const form = await request.formData();
    await (await sharedCache(scope)).put(scope, new Response(contentOf(form)));
  } catch {
    // With no room for it, the app still opens.
  }
  return Response.redirect(scope + MARK, 303);
}
