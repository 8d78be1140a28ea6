import type { Change, Comparison } from './compare.js';
import { contestantsOf } from './report.js';
import type { KindReport, PlaytestReport, Rate, SkillReport } from './report.js';
import type { Estimate } from './statistics.js';
import { counted, figure, nameOfSide, percent, withInterval } from './wording.js';

/** The answer to one of a designer's questions. */
export interface Finding {
  readonly topic: 'change' | 'seats' | 'length' | 'scores' | 'skill' | 'moves' | 'failures';
  readonly question: string;
  /** `null` where nothing is put to a test. */
  readonly verdict: 'significant' | 'noise' | 'fault' | null;
  readonly answer: string;
}

type Answer = Pick<Finding, 'verdict' | 'answer'>;

const KINDS_NAMED = 8;
const rate = ({ winRate, winRateInterval }: Rate): string => withInterval(winRate, winRateInterval, percent);
const amount = ({ mean, interval }: Estimate): string => withInterval(mean, interval, figure);

const nounOf = ({ teams }: PlaytestReport): string => (teams ? 'team' : 'seat');

function seats(report: PlaytestReport): Answer {
  const { sides, evenShare } = contestantsOf(report);
  const noun = nounOf(report);
  if (sides.length === 1)
    return { verdict: null, answer: `There is one ${noun}. It wins ${rate(sides[0]!)}.` };
  const even = `An even share is ${percent(evenShare)}.`;
  const edges = sides.flatMap((side) =>
    side.edge
      ? `${nameOfSide(side.seats)} has ${side.edge === 'ahead' ? 'an advantage' : 'a disadvantage'}: it wins ${rate(side)}.`
      : [],
  );
  if (edges.length > 0) return { verdict: 'significant', answer: `${edges.join(' ')} ${even}` };
  const highest = percent(Math.max(...sides.map(({ winRateInterval }) => winRateInterval[1])));
  return {
    verdict: 'noise',
    answer: `The differences are within what luck gives in ${counted(report.finished, 'game')}. ${even} The best ${noun} could still win up to ${highest}; more games would narrow that.`,
  };
}

function length({ length: moves }: PlaytestReport): Answer {
  const [shortest, longest] = [moves.counts[0]![0], moves.counts.at(-1)![0]];
  const answer =
    shortest === longest
      ? `Always ${counted(shortest, 'move')}, in ${amount(moves.turns)} turns.`
      : `${amount(moves)} moves on average, in ${amount(moves.turns)} turns. The shortest took ${shortest} moves, and the longest ${longest}.`;
  return { verdict: null, answer };
}

function scores(report: PlaytestReport): Answer {
  const { margin, draws, finished, teams } = report;
  const { sides } = contestantsOf(report);
  if (sides.length === 1)
    return { verdict: null, answer: `The score is ${amount(sides[0]!.score)} on average.` };
  const lead =
    margin.mean > 0
      ? `The best ${teams ? 'team' : 'score'} leads the next by ${amount(margin)} on average.`
      : 'The two best scores are always equal.';
  const winner = teams ? 'winning team' : 'winner';
  return {
    verdict: null,
    answer: `${lead} ${draws} of ${counted(finished, 'game')} had no single ${winner}.`,
  };
}

function skill(report: PlaytestReport): Answer {
  const played = report.skill.filter(({ games }) => games > 0);
  const sentence = (match: SkillReport): string => {
    const rivals = match.rivals === 'weak' ? 'a tenth of its search' : 'random play';
    const result =
      contestantsOf(report).sides.length === 1
        ? `outscores ${rivals} by ${amount(match.lead)}`
        : `wins ${rate(match)} against ${rivals}`;
    const verdicts = {
      ahead: 'a real edge',
      behind: 'worse than its rivals, so check `guess` and `evaluate`',
    };
    return `The strong bot ${result}: ${match.edge ? verdicts[match.edge] : 'no more than luck could give'}.`;
  };
  if (played.length === 0) return { verdict: null, answer: 'No game that tests skill came to its end.' };
  const verdict = played.some(({ edge }) => edge) ? 'significant' : 'noise';
  return { verdict, answer: played.map(sentence).join(' ') };
}

function moves({ kinds }: PlaytestReport): Answer {
  if (kinds.length === 0)
    return {
      verdict: null,
      answer: 'No choice was between kinds. Give the search a `kindOf` to tell moves apart.',
    };
  const listed = (lead: string, matching: readonly KindReport[]): string[] => {
    const names = matching
      .slice(0, KINDS_NAMED)
      .map(({ kind, offered }) => `${kind} (${counted(offered, 'offer')})`);
    const more = matching.length > KINDS_NAMED ? [`${matching.length - KINDS_NAMED} more`] : [];
    return matching.length > 0 ? [`${lead}: ${[...names, ...more].join(', ')}.`] : [];
  };
  const habits = [
    ...listed(
      'Never chosen',
      kinds.filter(({ habit }) => habit === 'never'),
    ),
    ...listed(
      'Always chosen',
      kinds.filter(({ habit }) => habit === 'always'),
    ),
  ];
  const rare = kinds.filter(({ habit, chosen, offered }) => !habit && chosen % offered === 0);
  const doubts = listed('On offer too seldom to tell', rare);
  if (habits.length > 0) return { verdict: 'significant', answer: [...habits, ...doubts].join(' ') };
  if (doubts.length > 0) return { verdict: 'noise', answer: doubts[0]! };
  return {
    verdict: null,
    answer: `None. Each of the ${kinds.length} kinds was both chosen and passed over.`,
  };
}

function failures({ failures: failed, searchErrors, played }: PlaytestReport): Answer {
  const all = counted(played, 'game');
  const real = failed[0]
    ? `${failed.length} of ${all} failed. The first: ${failed[0].message}`
    : `None of ${all} failed.`;
  const imagined =
    searchErrors.games > 0
      ? ` In ${counted(searchErrors.games, 'game')} a bot met an error as it looked ahead, and moved at random, which bends the figures. The first: ${searchErrors.first}`
      : '';
  return { verdict: failed.length + searchErrors.games > 0 ? 'fault' : null, answer: real + imagined };
}

/** A second set of rules, and how it differs. */
export interface Variant {
  readonly other: PlaytestReport;
  readonly comparison: Comparison;
}

function change({ other, comparison }: Variant): Answer {
  const sentence = ({ measure, isShare, before, after }: Change): string => {
    const show = isShare ? percent : figure;
    return `${measure}: ${after > before ? 'up' : 'down'} from ${show(before)} to ${show(after)}.`;
  };
  const real = comparison.filter(({ verdict }) => verdict === 'significant');
  const unsure = comparison.filter(({ verdict }) => verdict === 'unsure').map(({ measure }) => measure);
  const answer = [
    ...real.map(sentence),
    ...(unsure.length > 0 ? [`More games would settle these: ${unsure.join(', ')}.`] : []),
    `No ${real.length + unsure.length > 0 ? 'other ' : ''}figure moved by more than luck could give.`,
  ].join(' ');
  const faults = failures(other);
  if (faults.verdict) return { verdict: 'fault', answer: `${answer} With the other rules: ${faults.answer}` };
  return { verdict: real.length > 0 ? 'significant' : 'noise', answer };
}

/** What the figures say, in words. */
export function findingsOf(report: PlaytestReport, variant?: Variant): Finding[] {
  const ofFinished = (): Finding[] => [
    { topic: 'seats', question: `Does a ${nounOf(report)} have an advantage?`, ...seats(report) },
    { topic: 'length', question: 'How long is a game?', ...length(report) },
    { topic: 'scores', question: 'How close are the scores?', ...scores(report) },
    { topic: 'skill', question: 'How much does skill matter?', ...skill(report) },
    { topic: 'moves', question: 'Which kinds of move are never or always chosen?', ...moves(report) },
  ];
  return [
    ...(report.finished > 0 ? ofFinished() : []),
    { topic: 'failures', question: 'Does any game stall or throw?', ...failures(report) },
    ...(variant
      ? [{ topic: 'change', question: 'What did the change do?', ...change(variant) } as const]
      : []),
  ];
}
