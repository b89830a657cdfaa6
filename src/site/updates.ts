import type { Updates } from '../play/updates.ts';

/** Resolves when a service worker has finished installing, or has failed to. */
function installed(worker: ServiceWorker | null | undefined): Promise<unknown> {
  return new Promise((resolve) =>
    worker?.state === 'installing' ? worker.addEventListener('statechange', resolve) : resolve(undefined),
  );
}

/** Registers the service worker that keeps the site offline, and reports the new releases that it downloads. */
export function serviceWorkerUpdates(): Updates {
  // There are no service workers on an insecure origin, and none is built for the development server.
  const workers: ServiceWorkerContainer | undefined = import.meta.env.PROD ? navigator.serviceWorker : undefined;
  const registering = (async () => {
    // Registering downloads the whole site, which must not compete with the first frame.
    await new Promise((resolve) => addEventListener('load', resolve));
    return workers?.register('sw.js').catch(() => undefined);
  })();
  return {
    async onReady(listener) {
      const registration = await registering;
      const check = async () => {
        const replaces = registration?.active;
        await installed(registration?.installing);
        if (replaces && (registration.waiting || registration.active !== replaces)) listener();
      };
      registration?.addEventListener('updatefound', check);
      check();
    },
    async install() {
      const registration = await registering;
      // Offline, this fails, and the reload gives the newest release that was downloaded.
      if (!registration?.waiting) await registration?.update().catch(() => undefined);
      await installed(registration?.installing);
      if (!registration?.waiting) return location.reload();
      workers?.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    },
  };
}
