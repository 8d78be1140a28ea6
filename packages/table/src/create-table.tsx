import { english } from '@turnsmith/core';
import type {
  ActionConstructors,
  Game,
  MoveOf,
  SeatControls,
  SetupOf,
  Translate,
  ViewOf,
} from '@turnsmith/core';
import { LanguageProvider, useTranslate, type Translations } from '@turnsmith/react';
import type { GameOutline, Seat, Zones } from '@turnsmith/rules';
import { use, useMemo, type ComponentProps, type ReactNode } from 'react';
import { hooks, PlanContext, useNames, usePlan } from './context.js';
import { Frame, type KitTableProps } from './frame/frame.js';
import { Pickers } from './frame/pickers.js';
import { describeHint, draftHint } from './hints.js';
import { InputProvider, useInput, useOffering, type ZoneInput } from './input/use-input.js';
import type { Look, Piece } from './look.js';
import { planTable, type AnyConstructors, type AnyView, type Draft, type TablePlan } from './plan.js';
import { optionsOf, setupFrom, type SetupChoices, type SetupOption } from './setup-options.js';
import { KIT_TRANSLATIONS } from './translations.js';
import { derivedWords } from './words.js';
import { pickProps, PieceFace } from './zones/piece.js';
import { Zone } from './zones/zone.js';

/** A game's table, with all that `defineEntry` needs besides a title. */
export interface CreatedTable<Z extends Zones, G extends Game, C extends ActionConstructors> {
  readonly game: G;
  readonly constructors: C;
  readonly players: GameOutline['players'];
  /** The levels of the kit's search. */
  readonly bots: Readonly<Record<string, string>>;
  /** The game's `option`s, for the setup screen. */
  readonly options: Readonly<Record<string, SetupOption>>;
  /** The look's catalogs, and the kits'. */
  readonly translations: readonly Translations[];
  /** @internal For `turnsmith messages`. */
  derivedWords(this: void): string[];
  setupOf(this: void, choices: SetupChoices): SetupOf<G>;
  /** A score in the words of the look, or nothing for a game that counts only wins. */
  scoreText(this: void, score: number): string;
  /** A move with its pieces, places and seats by their names. */
  describeHint(this: void, move: MoveOf<G>, view: ViewOf<G>, names: readonly string[], t?: Translate): string;
  /** Shows a move on the table, as a draft to confirm. */
  draftHint(this: void, move: MoveOf<G>, controls: SeatControls<C>): void;
  /** The whole table. It fills its parent, and stands in a `TurnsmithProvider`. */
  Table(this: void, props: KitTableProps): ReactNode;
  /** One zone alone, for a page of your own or for `renderZone`. */
  Zone(this: void, props: { readonly name: keyof Z & string; readonly seat?: Seat }): ReactNode;
  /** The same for the pickers of the open action. */
  Pickers(this: void): ReactNode;
}

/** @translate */
const BOTS = { medium: 'Medium bot', easy: 'Easy bot', hard: 'Hard bot' };

/**
 * Makes the table of a game from the rules kit. It needs no `look`, and each part of one replaces one default.
 * @example
 * import * as rules from './rules.js';
 * const entry = defineEntry({ title: 'Three Hills', ...createTable(rules, { hide: ['stock'] }) });
 */
export function createTable<Z extends Zones, G extends Game, C extends ActionConstructors>(
  rules: {
    readonly game: G & { readonly zones: Z } & Pick<GameOutline, 'players'>;
    readonly constructors: C;
  },
  look: Look<NoInfer<Z>> = {},
): CreatedTable<Z, G, C> {
  const { game, constructors } = rules;
  if (!game.zones) throw new TypeError('createTable takes a game from defineRules.');
  const plan = planTable(rules, look, english);
  const translations = [...(look.translations ? [look.translations] : []), KIT_TRANSLATIONS];
  const planIn = (t: Translate): TablePlan => planTable(rules, look, t, plan);
  const isOwn = (outer: TablePlan | null): boolean => outer?.look === look;

  function Planned({ children }: { readonly children: ReactNode }): ReactNode {
    const t = useTranslate();
    return (
      <PlanContext value={useMemo(() => planIn(t), [t])}>
        <InputProvider>{children}</InputProvider>
      </PlanContext>
    );
  }

  function Within({ children }: { readonly children: ReactNode }): ReactNode {
    if (isOwn(use(PlanContext))) return children;
    return (
      <LanguageProvider translations={translations}>
        <Planned>{children}</Planned>
      </LanguageProvider>
    );
  }

  /** Outside a table, a part brings the table's colours and sizes with it. */
  function Part({ children }: { readonly children: ReactNode }): ReactNode {
    if (isOwn(use(PlanContext))) return children;
    return (
      <Within>
        <div className="tk-root tk tk-alone">{children}</div>
      </Within>
    );
  }

  function PresentZone({ name, seat }: { readonly name: string; readonly seat?: Seat }): ReactNode {
    const [view, names] = [hooks.useView(), useNames()];
    return (
      <Zone
        zone={usePlan().zones[name]!}
        view={view}
        seat={seat}
        owner={seat === undefined ? undefined : names[seat]}
      />
    );
  }

  return {
    game,
    constructors,
    players: game.players,
    bots: BOTS,
    options: optionsOf(plan),
    translations,
    derivedWords: () => derivedWords(rules, look),
    setupOf: (choices) => setupFrom(plan, choices),
    scoreText: (score) => (plan.game.hasScore ? (plan.scoreText ?? String)(score) : ''),
    describeHint: (move, view, names, t = english) =>
      describeHint(planIn(t), move as Draft, view as AnyView, names),
    draftHint: (move, controls) =>
      draftHint(move as Draft, controls as unknown as SeatControls<AnyConstructors>),
    Table: (props) => (
      <Within>
        <Frame {...props} />
      </Within>
    ),
    Zone: (props) => (
      <Part>
        <PresentZone {...props} />
      </Part>
    ),
    Pickers: () => (
      <Part>
        <Pickers />
      </Part>
    ),
  };
}

interface ZonePieceProps {
  readonly zone: string;
  readonly piece: Piece;
  /** Draws it faintly, as a piece that will lie there once the draft is confirmed. */
  readonly isDraft?: boolean;
}

/** For a zone of your own: one piece with the face that its zone gives it. A piece flies to and from it inside `data-spot="zone"`. */
export function ZonePiece({ zone, piece, isDraft }: ZonePieceProps): ReactNode {
  const { zones, t } = usePlan();
  const plan = zones[zone]!;
  const name = plan.nameOf(piece);
  return (
    <span role="img" aria-label={isDraft ? t('{name}, not yet confirmed', { name }) : name}>
      <PieceFace zone={plan} piece={piece} isDraft={isDraft} />
    </span>
  );
}

const OWN_PICK = { 'data-own-pick': '', 'data-press-once': '' };

/** What a zone of your own shows of the draft, and how it adds to it. */
export interface OwnZoneInput extends ZoneInput {
  /** The props of a button that picks `pick`. With them it glows, says that it is available, and takes the table's keys. */
  propsOf(this: void, pick: unknown, label: string): ComponentProps<'button'>;
}

/** For a zone of your own: joins the manager as a creator of each action that picks from the zone. */
export function useZoneInput(zone: string): OwnZoneInput {
  useOffering(zone);
  const t = useTranslate();
  const input = useInput({ zone }, true);
  const propsOf: OwnZoneInput['propsOf'] = (pick, label) => ({
    ...pickProps(t, label, input.targets.includes(pick), input.chosen.includes(pick)),
    ...OWN_PICK,
    onClick: () => input.pick(pick),
  });
  return { ...input, propsOf };
}
