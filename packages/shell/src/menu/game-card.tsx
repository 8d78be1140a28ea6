import { useTranslate } from '@turnsmith/react';
import { Suspense, type ReactNode } from 'react';
import { Link } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import type { Listing } from '../games/catalog.js';
import type { SaveList } from '../saves/save-store.js';
import { Icon } from '../ui/icon.js';

interface GameCardProps {
  readonly listing: Listing;
  readonly list: SaveList | undefined;
  /** Other cards have links with the same words, so each link's name also gives the game. */
  readonly isOneOfSeveral: boolean;
}

export function GameCard({ listing, list, isOneOfSeveral }: GameCardProps): ReactNode {
  const t = useTranslate();
  const { id, facts, pitch, Art } = listing;
  const title = t(listing.title);
  const game = `game=${encodeURIComponent(id)}`;
  const ways = listing.links?.map(({ label, to }) => ({ label: t(label), to })) ?? [
    { label: t('Quick play'), to: game },
    { label: t('Set up a game'), to: `page=setup&${game}` },
    ...(listing.isSolo ? [] : [{ label: t('Play online'), to: `page=online&${game}` }]),
  ];
  const hasStudio = useServices().options.studio !== undefined;
  const links = hasStudio ? [...ways, { label: 'Studio', to: `page=studio&${game}` }] : ways;
  const latest = list?.readable.find(({ save }) => !save.finished && save.record.game === id);
  return (
    <section className="game-card" aria-label={title}>
      <div className="game-art">
        <Suspense>{Art && <Art />}</Suspense>
      </div>
      <div className="game-card-text">
        <h2>{title}</h2>
        <p className="game-card-facts">{facts && t(facts)}</p>
        <p className="soft">{pitch && t(pitch)}</p>
      </div>
      {latest && (
        <Link to={`save=${latest.id}`} className="button game-card-continue">
          <Icon name="play" /> {t('Continue')} <span className="visually-hidden">{title}</span>
        </Link>
      )}
      <div className="game-card-ways">
        {links.map(({ label, to }, index) => (
          <Link
            key={to}
            to={to}
            className={index === 0 ? 'button primary' : 'button'}
            aria-label={isOneOfSeveral && !label.includes(title) ? `${label}: ${title}` : undefined}
          >
            {label}
          </Link>
        ))}
      </div>
    </section>
  );
}
