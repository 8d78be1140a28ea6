import { LanguageProvider, useTranslate, type Translations } from '@turnsmith/react';
import { IconButton, ICONS, Sheet, TableHeader } from '@turnsmith/table';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { ActionZone } from '../action-zone/action-zone.js';
import { usePosition, useIsLive } from '../hooks.js';
import { MoveLog } from '../log/move-log.js';
import { Motion } from '../motion/motion.js';
import { useNames } from '../names.js';
import { ReserveZone } from '../piece-zone/reserve-zone.js';
import { SupplyZone } from '../piece-zone/supply-zone.js';
import { PlayerZone } from '../player-zone/player-zone.js';
import { PuzzleZone } from '../puzzle-zone/puzzle-zone.js';
import { ScoreScreen } from '../score/score-screen.js';
import { useSounds } from '../sound/use-sounds.js';
import { FullBoard } from '../status/board.js';
import { PhaseBanner } from '../status/phase-banner.js';
import { Players } from '../status/players.js';
import { TurnStatus } from '../status/turn-status.js';
import { HELP_TRANSLATIONS, SCORE_TRANSLATIONS } from '../translations.js';
import { fetchHelp, useLaterPages } from './later-pages.js';
import type { InlayTableOptions } from './props.js';
import { Surface } from './surface.js';
import { ZoneGrid } from './zone-grid.js';

function HelpMissing(): ReactNode {
  const t = useTranslate();
  return <p role="alert">{t('The help could not be loaded. Reload the page.')}</p>;
}

const HelpPanel = lazy(async () => {
  const help = await fetchHelp();
  return { default: help?.HelpPanel ?? HelpMissing };
});

type Page = 'log' | 'help' | 'scores' | { readonly seat: number | null };

/** The page that lies over the table. The scores come up by themselves when a live game ends. */
function usePage(): readonly [Page | null, (page: Page | null) => void, isOver: boolean] {
  useLaterPages();
  const isLive = useIsLive();
  const isOver = usePosition(({ outcome }) => outcome !== null);
  const [chosen, setChosen] = useState<{ readonly page: Page | null; readonly isOver: boolean }>();
  const page = chosen?.isOver === isOver ? chosen.page : isOver && isLive ? 'scores' : null;
  return [page, (next) => setChosen({ page: next, isOver }), isOver];
}

/** The table stays in sight while a page's own words are fetched. */
function withCatalog(translations: Translations, page: ReactNode): ReactNode {
  return (
    <Suspense>
      <LanguageProvider translations={translations}>{page}</LanguageProvider>
    </Suspense>
  );
}

interface TabletopProps extends InlayTableOptions {
  /** Whether several people take turns at this screen. */
  readonly isShared?: boolean;
}

export function Tabletop({ isShared, ...options }: TabletopProps): ReactNode {
  const t = useTranslate();
  const { sound = false, onSoundChange, hint, autoReward, onRematch, controls, children } = options;
  const names = useNames();
  const [page, setPage, isOver] = usePage();
  const toggle = (next: Page) => () => setPage(page === next ? null : next);
  useSounds(sound);

  function contentOf(shown: Page): readonly [title: string, content: ReactNode] {
    if (shown === 'log') return [t('Move log'), <MoveLog key="log" />];
    if (shown === 'help') return [t('Help'), withCatalog(HELP_TRANSLATIONS, <HelpPanel />)];
    if (shown === 'scores')
      return [t('Scores'), withCatalog(SCORE_TRANSLATIONS, <ScoreScreen onRematch={onRematch} />)];
    return [
      shown.seat === null ? t('Opponent') : names[shown.seat]!,
      <FullBoard key="board" seat={shown.seat} />,
    ];
  }
  const sheet = page && contentOf(page);

  return (
    <Surface {...options}>
      <TableHeader className="inlay-bar" data-zone="status">
        <TurnStatus isShared={isShared} />
        {isOver && <IconButton icon={ICONS.scores} label={t('Scores')} onClick={toggle('scores')} />}
        <IconButton icon={ICONS.log} label={t('Move log')} aria-keyshortcuts="L" onClick={toggle('log')} />
        <IconButton icon={ICONS.help} label={t('Help')} aria-keyshortcuts="?" onClick={toggle('help')} />
        {onSoundChange && (
          <IconButton
            icon={sound ? ICONS.sound : ICONS.mute}
            className="inlay-mute"
            label={t('Mute')}
            aria-pressed={!sound}
            onClick={() => onSoundChange(!sound)}
          />
        )}
        {controls}
      </TableHeader>
      {/* A sheet covers only the zones, so the top bar and the host's children stay in reach. */}
      <div className="inlay-covered">
        <ZoneGrid>
          <PuzzleZone />
          <ReserveZone />
          <PlayerZone />
          <SupplyZone />
          <ActionZone hint={hint} autoReward={autoReward} onRematch={onRematch} />
          <div className="inlay-side">
            <Players onOpen={(seat) => setPage({ seat })} />
            <div className="inlay-side-log">{page !== 'log' && <MoveLog />}</div>
          </div>
        </ZoneGrid>
        {sheet && (
          <Sheet key={sheet[0]} title={sheet[0]} onClose={() => setPage(null)}>
            {sheet[1]}
          </Sheet>
        )}
      </div>
      <Motion />
      <PhaseBanner />
      {children}
    </Surface>
  );
}
