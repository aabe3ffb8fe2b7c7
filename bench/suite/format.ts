/** Three significant digits, which is as much as a timing can bear. */
export function figure(value: number): string {
  return value.toLocaleString(
    'en',
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

export function count(value: number): string {
  return Math.round(value).toLocaleString('en');
}

export function bytes(value: number): string {
  if (value >= 2 ** 30) return `${figure(value / 2 ** 30)} GiB`;
  if (value >= 2 ** 20) return `${figure(value / 2 ** 20)} MiB`;
  return value >= 2 ** 10 ? `${figure(value / 2 ** 10)} KiB` : `${figure(value)} B`;
}
