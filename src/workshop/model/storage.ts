import type { Mask } from '../../generate/mask.ts';
import type { PlainMaze } from '../../maze/plain.ts';

/** A maze or mask that is too large for a link. It is stored in IndexedDB, and the link holds its key. */
export interface Attachments {
  readonly version: 1;
  readonly maze?: PlainMaze;
  readonly mask?: Mask;
  readonly hidden?: boolean;
}

const STORE = 'kept';
const MOST_KEPT = 30;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function withStore<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  const opening = indexedDB.open('mazewright-workshop', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  const transaction = database.transaction(STORE, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  database.close();
  const [result] = await Promise.all([use(transaction.objectStore(STORE)), committed]);
  return result;
}

/** Keys sort by age. */
export function freshKey(): string {
  return `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

/** Stores a design's attachments, and deletes the oldest beyond the limit. */
export function storeAttachments(key: string, kept: Attachments): Promise<void> {
  return withStore('readwrite', async (store) => {
    store.put(kept, key);
    const keys = await resultOf(store.getAllKeys());
    for (const old of keys.slice(0, -MOST_KEPT)) if (old !== key) store.delete(old);
  });
}

export function loadAttachments(key: string): Promise<Attachments | undefined> {
  return withStore('readonly', (store) => resultOf(store.get(key)));
}
