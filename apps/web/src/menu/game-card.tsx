import type { ReactNode } from 'react';
import { Link } from '../app/navigation.js';
import { titleOf } from '../games/catalog.js';
import type { SaveList } from '../saves/save-store.js';
import { Icon } from '../ui/icon.js';

interface GameCardProps {
  readonly game: string;
  readonly art: ReactNode;
  readonly facts: string;
  readonly pitch: string;
  readonly list: SaveList | undefined;
  /** The ways into the game. */
  readonly children: ReactNode;
}

export function GameCard({ game, art, facts, pitch, list, children }: GameCardProps): ReactNode {
  const title = titleOf(game);
  const latest = list?.readable.find(({ save }) => !save.finished && save.record.game === game);
  return (
    <section className="game-card" aria-label={title}>
      {art}
      <div className="game-card-text">
        <h2>{title}</h2>
        <p className="game-card-facts">{facts}</p>
        <p className="soft">{pitch}</p>
      </div>
      {latest && (
        <Link to={`save=${latest.id}`} className="button game-card-continue">
          <Icon name="play" /> Continue <span className="visually-hidden">{title}</span>
        </Link>
      )}
      <div className="game-card-ways">{children}</div>
    </section>
  );
}
