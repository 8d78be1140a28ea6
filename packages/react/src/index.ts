export { ActionButton, CancelButton, ConfirmButton, RedoButton, UndoButton } from './buttons.js';
export type { ActionButtonProps, ButtonProps } from './buttons.js';
export { createHooks, type TurnsmithHooks } from './create-hooks.js';
export type { Creator, CreatorCallbacks, Modes } from './participant-hooks.js';
export { TurnsmithProvider, type TurnsmithProviderProps } from './provider.js';
export type { CurtainProps } from './curtain.js';
export type { Reword } from './rewording.js';
export { useGame, useResumedGame, type ResumedGame, type RunningGame } from './use-game.js';
export { Inspector, type InspectorProps } from './inspector/inspector.js';
export type { HistoryControl } from './use-history.js';
export { shortcutKey } from './shortcut-key.js';
export { usePressGuard } from './use-press-guard.js';
export {
  LanguageProvider,
  useLanguage,
  useTranslate,
  type LanguageProviderProps,
} from './language/language-provider.js';
export { Sentence, type SentenceProps } from './language/sentence.js';
export type { Translations } from './language/translations.js';
/** @internal */
export { languagesOf, matchLanguage, PSEUDO_LANGUAGE } from './language/translations.js';
/** @internal */
export { FILE_TRANSLATIONS } from './language/base-translations.js';
