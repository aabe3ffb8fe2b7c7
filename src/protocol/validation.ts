import * as v from 'valibot';

/** Says what is wrong with a value, naming the field. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  return field ? `${field}: ${issue.message}` : issue.message;
}

/** Returns a value as its schema types it, or throws an error that starts with `subject` and names the fault. */
export function validated<Schema extends v.GenericSchema>(
  subject: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (!result.success) throw new TypeError(`${subject}: ${describeIssue(result.issues[0])}`);
  return result.output;
}

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const message = (issue: v.BaseIssue<unknown>): string =>
    `expected a whole number from ${least} to ${most.toLocaleString('en')}, not ${String(issue.input)}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}
