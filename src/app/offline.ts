/** Has the browser keep the site, for play with no network. Without that the game still plays, so a failure only warns. */
export function keepOffline(): void {
  // The development server has no built site to keep.
  if (import.meta.hot) return;
  // A page on plain http has no service workers, unless it is on the loopback address.
  navigator.serviceWorker?.register('sw.js').catch((error) => console.warn('The game will not play offline.', error));
}
