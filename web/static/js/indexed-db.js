// PyScript opens IndexedDB for a package cache that we do not use, and never starts where that is refused.
const TRIAL = "storytable-trial";
const PATIENCE = 3000;

function works() {
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE);
    const request = indexedDB.open(TRIAL);
    request.onerror = (event) => {
      event.preventDefault(); // Or Firefox reports it as uncaught.
      reject();
    };
    request.onsuccess = () => {
      request.result.close();
      resolve();
    };
  });
}

/** An empty database, with only the calls that PyScript makes. */
function standIn() {
  const request = (result) => {
    const pending = { result };
    queueMicrotask(() => pending.onsuccess?.({ target: pending }));
    return pending;
  };
  const store = { getAllKeys: () => request([]), clear: () => request() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => request(database) }, configurable: true });
}

export const provideIndexedDB = () => works().catch(standIn);
