export function cancelOnEscape(cancel: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    // While a word is being composed, Esc drops only that.
    if (event.key !== 'Escape' || event.isComposing) return;
    event.stopPropagation();
    cancel();
  };
}
