// Serves the app without a network, and takes what other apps share. It never touches the log.

import { shelf } from "./shelf";

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetch extends Lasting {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
  onfetch(event: Fetch): void;
};

/** Filled in by the build. A new version makes this file differ, and so the browser updates. */
declare const APP: { version: string; files: string[] };

// A host may serve other apps, or this one twice, and they all share its caches.
const { scope } = self.registration;
const prefix = `kfactor ${scope} `;
const cacheName = prefix + APP.version;

async function fill(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(APP.files.map((file) => new Request(file, { cache: "reload" })));
}

/** A browser may empty the cache and keep the worker, which is then not installed again. */
async function refill(): Promise<void> {
  const kept = await Promise.all(
    APP.files.map((file) => caches.match(file, { cacheName, ignoreVary: true })),
  );
  if (kept.includes(undefined)) {
    await fill().catch(() => undefined); // without a network, the next visit tries again
  }
}

async function install(): Promise<void> {
  await fill();
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function takeShared(request: Request): Promise<Response> {
  const form = await request.formData();
  const file = form.get("file");
  const text = ["text", "url"].map((name) => form.get(name) ?? "").join("\n");
  const shared = file instanceof File && file.size > 0 ? file : new File([text], "The shared text");
  const headers = { [shelf.nameHeader]: encodeURIComponent(shared.name) };
  await (await caches.open(shelf.cache)).put(shelf.entry, new Response(shared, { headers }));
  return Response.redirect(scope, 303);
}

async function serve(request: Request): Promise<Response> {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (
    (await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true })) ??
    fetch(request)
  );
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onfetch = (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === `${scope}share`) {
    event.respondWith(takeShared(request));
  } else if (request.method === "GET" && request.url.startsWith(scope)) {
    event.respondWith(serve(request));
    if (request.mode === "navigate") {
      event.waitUntil(refill());
    }
  }
};
