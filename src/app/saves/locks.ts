/** Lets go of a lock, and resolves when it is free. */
export type Release = () => Promise<void>;

/**
 * Keeps other tabs off a farm until it is released or the page closes. Rejects if another tab has it.
 * An insecure origin has no locks and blocked storage refuses them; there the farm plays unlocked.
 */
export function lockFarm(id: string): Promise<Release> {
  return new Promise((resolve, reject) => {
    const held = Promise.withResolvers<void>();
    const release: Release = () => {
      held.resolve();
      return freed;
    };
    async function hold(): Promise<void> {
      await navigator.locks.request(`gravemoon.farm.${id}`, { ifAvailable: true }, (lock) => {
        if (!lock) return reject(new Error('This farm is open in another tab. Close it there first.'));
        resolve(release);
        return held.promise;
      });
    }
    const freed = hold().catch(() => resolve(release));
  });
}
