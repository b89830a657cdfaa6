import type { PlainMaze } from '../../maze/plain.ts';
import type { Tiles } from '../../options/declare.ts';

/** What is too large for a link is kept in this browser, and the link holds its key. */
export interface Kept {
  readonly version: 1;
  readonly maze?: PlainMaze;
  readonly mask?: Tiles;
}

const STORE = 'kept';
const MOST_KEPT = 30;

function answerOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function withStore<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  const opening = indexedDB.open('mazewright-workshop', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await answerOf(opening);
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

/** Stores something, and lets the oldest go when there are many. */
export function keep(key: string, kept: Kept): Promise<void> {
  return withStore('readwrite', async (store) => {
    store.put(kept, key);
    const keys = await answerOf(store.getAllKeys());
    for (const old of keys.slice(0, -MOST_KEPT)) if (old !== key) store.delete(old);
  });
}

export function fetchKept(key: string): Promise<Kept | undefined> {
  return withStore('readonly', (store) => answerOf(store.get(key)));
}
