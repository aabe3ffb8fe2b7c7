/** Finds a thing in a list that is in order of id, as any list is that only ever has new things added to its end. */
export function byId<Thing extends { id: number }>(things: readonly Thing[], id: number): Thing | undefined {
  let low = 0;
  let high = things.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (things[middle].id < id) low = middle + 1;
    else high = middle;
  }
  return things[low]?.id === id ? things[low] : undefined;
}
