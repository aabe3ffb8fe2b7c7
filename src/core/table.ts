/** The names in a table of content, in order. */
export function namesOf<Name extends string>(table: Record<Name, unknown>): Name[] {
  return Object.keys(table) as Name[];
}

/** A table with one row for each name. */
export function tableOf<Name extends string, Row>(
  names: readonly Name[],
  rowFor: (name: Name, index: number) => Row,
): Record<Name, Row> {
  return Object.fromEntries(names.map((name, index) => [name, rowFor(name, index)])) as Record<Name, Row>;
}
