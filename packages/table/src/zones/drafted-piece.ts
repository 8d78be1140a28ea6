import type { Owned } from '@turnsmith/rules';
import type { Piece } from '../look.js';
import type { AnyView, Draft, TablePlan, ZonePlan } from '../plan.js';

/** The piece that a draft would put on the last place that it has picked of a board, where that can be told. */
export function draftedPiece(
  plan: TablePlan,
  board: ZonePlan,
  view: AnyView,
  { type, draft }: { readonly type: string; readonly draft: Draft },
): Piece | null | undefined {
  const { choices } = plan.constructors[type]!;
  const places = choices.filter(({ zone }) => zone === board.name).flatMap(({ name }) => draft[name] ?? []);
  if (places.length === 0) return undefined;
  const items = board.declared.items as readonly Piece[];
  const own = items.filter((item) => (item as Owned).seat === view.seat);
  if (board.drafted) {
    const named = board.drafted(type, view);
    return own.find((item) => (item as Owned).kind === named) ?? named;
  }
  const pieces = view[board.name] as readonly (Piece | null)[];
  if (places.length > 1) return pieces[places[0] as number];
  if (pieces[places[0] as number] !== null) return undefined;

  const fromPile = choices.find(({ kind, zone = '' }) => {
    const source = plan.zones[zone]?.declared;
    return kind === 'one' && source?.kind !== 'board' && source?.items === items;
  });
  if (fromPile) return draft[fromPile.name] as Piece | undefined;
  return own.length === 1 ? own[0] : undefined;
}
