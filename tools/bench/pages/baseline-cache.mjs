// Answers from the cache, and fills it with whatever is asked for.
async function answer(request) {
  const cache = await caches.open("baseline");
  if (!(await cache.match(request))) await cache.add(request);
  return cache.match(request);
}

addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
