import * as v from 'valibot';
import { forEachRule, type RuleName, type Rules, ruleTable } from '../game/rules.js';
import { MAX_SIDE, settingsWith } from '../game/settings.js';
import { InputError } from '../input/input-error.js';

/** Each kind of stored file has its own version. A change to a file raises it and adds a migration. */
export const FORMATS = {
  game: 4,
  clock: 1,
  index: 4,
  preferences: 1,
  memory: 1,
  answers: 2,
  losses: 3,
  daily: 1,
  imports: 2,
} as const;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const side = v.pipe(count, v.minValue(1), v.maxValue(MAX_SIDE));

const sizeEntries = { height: side, width: side, mines: count };

export const sizeSchema = v.pipe(
  v.object(sizeEntries),
  v.check(({ height, width, mines }) => mines < height * width),
);

type RuleSchemas = { [Name in RuleName]: v.GenericSchema<Rules[Name]> };

export const ruleSchemas = forEachRule((name) =>
  v.custom((input) => ruleTable[name].values.some(({ value }) => value === input)),
) as RuleSchemas;

/** A game that was stored before a rule existed was played under that rule's default. */
export const settingsSchema = v.pipe(
  v.object({ ...sizeEntries, ...v.partial(v.object(ruleSchemas)).entries }),
  v.transform((stored) => settingsWith(stored, stored)),
  v.check(({ height, width, mines }) => mines < height * width),
);

/** Parses one JSON value. `what` names it in the message if it is damaged or too new. */
export function parseStored<Schema extends v.GenericSchema>(
  kind: keyof typeof FORMATS,
  schema: Schema,
  text: string,
  what: string,
): v.InferOutput<Schema> {
  const value = parseJson(text);
  refuseNewerFormat(kind, (value as { format?: unknown } | null | undefined)?.format);
  const result = v.safeParse(schema, value);
  if (!result.success) throw new InputError(`${what} is damaged.`);
  return result.output;
}

export function refuseNewerFormat(kind: keyof typeof FORMATS, format: unknown): void {
  if (typeof format === 'number' && format > FORMATS[kind]) {
    throw new InputError(
      `It is in format ${format}, from a newer version; this one reads format ${FORMATS[kind]}.`,
    );
  }
}

/** Nothing if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
