"""All that passes between the page and the engine: keys and numbers, never sentences.

`calls` lists every call. The bridge checks each request against these types, and the build turns
them into TypeScript. A folder below `page` cannot import this one, so it types the plain data that
it makes itself: a record, a choice, a tile, a challenge and the coach's results.
"""
