// A game's `option`s in the form that the shell's setup screen and start links take, where a choice is text.
import { textOf, type TablePlan, type ZonePlan } from './plan.js';

export interface SetupOption {
  readonly label: string;
  readonly default: string;
  readonly choices: Readonly<Record<string, string>>;
}

export interface SetupChoices {
  readonly players: number;
  readonly seed: number;
  readonly options: Readonly<Record<string, unknown>>;
}

function optionZones({ zones }: TablePlan): ZonePlan[] {
  return Object.values(zones).filter(({ declared }) => declared.isOption);
}

export function optionsOf(plan: TablePlan): Record<string, SetupOption> {
  return Object.fromEntries(
    optionZones(plan).map((zone) => {
      const values = zone.declared.items as string[];
      const choices = Object.fromEntries(values.map((value) => [textOf(value), zone.nameOf(value)]));
      return [zone.name, { label: zone.label, default: textOf(values[0]!), choices }];
    }),
  );
}

export function setupFrom(plan: TablePlan, { players, seed, options }: SetupChoices): object {
  const chosen = optionZones(plan).map(({ name, declared: { items } }) => [
    name,
    items.find((value) => String(value) === options[name]) ?? items[0],
  ]);
  return { players, seed, ...Object.fromEntries(chosen) };
}
