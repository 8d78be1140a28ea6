export { ActionVerifier, type PlanVerdict } from './game/action-verifier.js';
/** @internal */
export { copyData, ViewCopier } from './game/copy-data.js';
export { defineGame, type GameRules, type SeveralSeatsRules } from './game/define-game.js';
export type { Forfeit } from './game/forfeits.js';
/** @internal */
export { forfeitsOf } from './game/forfeits.js';
export { ONLOOKER } from './game/game.js';
/** @internal */
export { requestsOf, standingOf } from './game/game.js';
export type {
  ActionRequest,
  EventOf,
  Game,
  GameRequest,
  MoveOf,
  Outcome,
  OutcomeOf,
  RewardRequest,
  SetupOf,
  StateOf,
  Transition,
  ViewOf,
} from './game/game.js';
/** @internal */
export { AnswerOrder, findWaitingFault, OPTIONAL_WAIT_MS, timedAnswerMs } from './game/requests.js';
export { createRandom, isSeed, type Random } from './game/random.js';
export { createSecureRandom, type SecureRandom } from './game/secure-random.js';
/** @internal */
export { findJsonFault } from './game/json-fault.js';
export { counted } from './game/counted.js';
export { messageOf } from './game/message-of.js';
export { describeWinners } from './game/teams.js';
/** @internal */
export { resultOf, sideOf, sidesOf, teamsOf } from './game/teams.js';
export { OK, refuse, type Refusal, type RefusalParams, type Verdict } from './game/verdict.js';

export { english } from './words/english.js';
/** @internal */
export { messageIdOf } from './words/message-id.js';
export { listIn, phrase } from './words/phrase.js';
export type { Phrase, PhraseValue, PhraseValues, Translate } from './words/phrase.js';
export { phraseOf } from './words/phrase-of.js';
export { nameOfSeat, namesInEntry, phraseOfSeat } from './words/seat-names.js';

/** @internal */
export { findSecret, type Secret } from './secrets/find-secret.js';

export { guardPlayer, type GuardOptions, type PlayerFault } from './players/guard-player.js';
export { HumanPlayer, type RequestEnd } from './players/human-player.js';
export { askPlayer, SILENCE } from './players/player.js';
export type { ActionPlayer, ActionPrompt, Player, Prompt, RewardPrompt } from './players/player.js';

export { GameActionProcessor } from './loop/game-action-processor.js';
export type { PlayedMove } from './loop/play-move.js';
export { GameAbortedError } from './loop/game-aborted-error.js';
export { GameSessionManager } from './loop/game-session-manager.js';
/** @internal */
export type { Question } from './loop/open-prompt.js';
/** @internal */
export { Run } from './loop/run.js';
/** @internal */
export type { DrivenFeed } from './loop/seat-driver.js';
/** @internal */
export { isFinal } from './loop/take-back.js';
export type { RefusedMove } from './loop/seat-driver.js';
export type { SessionOptions, SessionStart } from './loop/session-options.js';

export { GameFeed } from './feed/game-feed.js';
export type { FeedSource, GamePosition, LogEntry, SeatFeed, WaitingStep } from './feed/seat-feed.js';

export type { ActionActivity } from './action-creation/action-activity.js';
export { propose } from './action-creation/action-constructor.js';
export type {
  ActionConstructor,
  ActionConstructors,
  ActionContext,
  ActionOf,
  ActionType,
  ActionSpec,
  GameOf,
  IActionModification,
  PlanProgress,
  Proposal,
  RewardAction,
} from './action-creation/action-constructor.js';
export { HumanPlayerActionCreationManager } from './action-creation/action-creation-manager.js';
export type { ActionState, ActionStateBase, Plan } from './action-creation/action-state.js';
export { ActionZonesManager } from './action-creation/action-zones-manager.js';
export type {
  ActionButtonState,
  ActionZonesState,
  ButtonState,
} from './action-creation/action-zones-manager.js';
export { controlsFor } from './action-creation/controls-for.js';
export type { SeatControls } from './action-creation/seat-controls.js';
/** @internal */
export { copyDrafts } from './action-creation/copy-drafts.js';
/** @internal */
export {
  forgetPlan,
  isStoredPlan,
  resumePlan,
  storePlans,
  whyPlanDropped,
  type StoredPlan,
} from './action-creation/stored-plan.js';
export { Planner } from './planning/planner.js';
export { fixedAction } from './action-creation/fixed-action.js';
export { ActionMode, PlayerMode } from './action-creation/modes.js';
export type { IActionCreationController, IHumanPlayerActionCreator } from './action-creation/participants.js';

export { parseRecord, type RecordOptions } from './records/parse-record.js';
export { readRecord } from './records/record-file.js';
export type { GameRecord } from './records/record.js';
export type { RecordData, SeatInfo } from './records/record-data.js';
export { Replay } from './records/replay.js';
export { writeRecord } from './records/write-record.js';

export { decodeText, unwrapText } from './input/decode-text.js';
export { InputError, printable } from './input/input-error.js';
/** @internal */
export { isVisible } from './input/is-visible.js';
export { parseJson } from './input/parse-json.js';
export { tidyJson } from './input/tidy-json.js';
export { MAX_FILE_BYTES, tidyText } from './input/tidy-text.js';
