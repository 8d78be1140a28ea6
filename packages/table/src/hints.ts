// A search's move for the shell's Hint: in the words of the look, and as a draft on the table.
import type { SeatControls } from '@turnsmith/core';
import { inSentence } from './context.js';
import { bundleText } from './frame/wording.js';
import type { Piece } from './look.js';
import {
  labelOf,
  type AnyConstructor,
  type AnyConstructors,
  type AnyView,
  type Draft,
  type TablePlan,
} from './plan.js';

/** “Offer: give 2 × wool; get iron” */
export function describeHint(plan: TablePlan, move: Draft, view: AnyView, names: readonly string[]): string {
  const { t } = plan;
  const { label, choices } = plan.constructors[move.type as string]!;
  const textOf = ({ name, kind, zone: zoneName = '' }: AnyConstructor['choices'][number]): string => {
    const [zone, picks] = [plan.zones[zoneName], [move[name]].flat()];
    if (kind === 'seat') return names[picks[0] as number]!;
    if (!zone) return picks.join(', ');
    if (zone.declared.shape) return picks.map((place) => zone.nameOfPlace(place as number, view)).join('–');
    return bundleText(
      t,
      picks.map((piece) => zone.nameOf(piece as Piece)),
    );
  };
  const parts = choices.map((choice) =>
    choices.length > 1 ? `${inSentence(t, t(labelOf(choice.name)))} ${textOf(choice)}` : textOf(choice),
  );
  return parts.length > 0 ? `${t(label!)}: ${parts.join('; ')}` : t(label!);
}

export function draftHint({ type, ...choices }: Draft, controls: SeatControls<AnyConstructors>): void {
  controls.suggest(type as string, [choices]);
}
